/** The test runners, compilers and linters that are known by name. */

import type { Language } from '../files.ts'
import { wordList } from '../text.ts'
import type { CheckKind } from './types.ts'

export interface Runner {
  kind: CheckKind
  languages: readonly Language[] | undefined
  /** What an operand that does not look like a path is. A path, unless this says otherwise. */
  operands?: 'label' | 'filter' | 'ignored'
  /** It checks only with one of these flags; without, it rewrites files or does something else. */
  needs?: readonly string[]
  /** With one of these flags it checks nothing. */
  idle?: readonly string[]
  /** Flags that pick tests by name. */
  filters?: readonly string[]
  /** Flags that pick a package or a project. */
  selects?: readonly string[]
  /** Other short flags that take a value. */
  values?: readonly string[]
}

type FlagList = 'needs' | 'idle' | 'filters' | 'selects' | 'values'
type Details = Pick<Runner, 'operands'> & Partial<Record<FlagList, string>>
/** Names are separated by commas, since one may have a subcommand. */
type Row = readonly [kind: CheckKind, names: string, details?: Details]

const CARGO: Details = { operands: 'filter', selects: '-p --package --test --bin --example', values: '-j -F -Z' }
const GO: Details = {
  filters: '-run -skip',
  values:
    '-o -p -count -timeout -tags -parallel -cpu -ldflags -gcflags -coverprofile -coverpkg -covermode -bench -benchtime -mod',
}
const DOTNET: Details = { values: '-c -f -r -o -v -l -p -s', idle: '-t' }
const CHECKS_FORMAT: Details = {
  needs: '--check -c --list-different --check-only --dry-run --verify-no-changes --test',
}

const ROWS: Record<Language | 'any', readonly Row[]> = {
  javascript: [
    [
      'test',
      'vitest, vitest run, jest, bun test, react-scripts test, craco test',
      {
        operands: 'filter',
        filters: '-t --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns',
        selects: '--project --selectProjects',
        values: '-c -r',
      },
    ],
    [
      'test',
      'mocha, _mocha, ts-mocha, ava, tap, tape, uvu, jasmine, qunit, karma start, borp, lab, testcafe',
      { filters: '-g -f -m --fgrep --match', values: '-r -R -t -u -s' },
    ],
    ['test', 'node --test', { filters: '--test-name-pattern --test-skip-pattern', values: '-r' }],
    [
      'test',
      'playwright test, cypress run, ng test, deno test, ember test, wdio, wtr, hardhat test',
      { operands: 'filter', filters: '-g --grep-invert', selects: '--project --spec', values: '-c -j' },
    ],
    [
      'typecheck',
      'tsc, tsgo, vue-tsc, svelte-check, tsd, flow check, deno check, astro check, nuxi typecheck',
      { selects: '-p --project', idle: '-v --init --showConfig --listFilesOnly --clean' },
    ],
    [
      'lint',
      'eslint, oxlint, tslint, xo, standard, jshint, knip, biome check, biome lint, biome ci, deno lint, next lint, ng lint',
      { values: '-c -f -o', idle: '-v --init --print-config' },
    ],
    [
      'build',
      'vite build, next build, nuxt build, nuxi build, astro build, ng build, nest build, react-scripts build, parcel build, bun build, webpack, rollup, esbuild, tsup, tsdown, rspack, swc, babel',
      { operands: 'ignored' },
    ],
    ['build', 'node --check'],
  ],
  python: [
    [
      'test',
      'pytest, py.test',
      { filters: '-k -m', values: '-p -c -o -n -W -r', idle: '--co --fixtures --markers --setup-plan -V' },
    ],
    [
      'test',
      'unittest, unittest discover, nosetests, nose, nose2, green, trial, ward, behave, stestr run',
      { operands: 'label', filters: '-k -p', selects: '-s', values: '-t' },
    ],
    [
      'test',
      'runtests.py, manage.py test, django test, django-admin test, setup.py test',
      { operands: 'label', filters: '-k --tag --exclude-tag', values: '-v' },
    ],
    ['test', 'tox, nox, hatch test, doctest', { filters: '-k', values: '-e -s -c', idle: '-l -a --notest' }],
    [
      'typecheck',
      'mypy, dmypy run, pyright, basedpyright, pytype, pyre, ty check, pyrefly check',
      { selects: '-p -m' },
    ],
    ['lint', 'ruff, ruff check, flake8, pylint, pyflakes, pycodestyle, pydocstyle, bandit', { values: '-j -d -e -f' }],
    ['lint', 'black, isort, ruff format', CHECKS_FORMAT],
    ['build', 'py_compile, compileall'],
    [
      'build',
      'manage.py check, setup.py build, setup.py build_ext, maturin build, maturin develop',
      { operands: 'ignored' },
    ],
  ],
  go: [
    ['test', 'go test, gotestsum, ginkgo', { ...GO, idle: '-list -c -n' }],
    ['build', 'go build', GO],
    ['lint', 'go vet, staticcheck, golangci-lint run, revive', GO],
    ['run', 'go run', { operands: 'ignored' }],
  ],
  rust: [
    ['test', 'cargo test, cargo t, cargo nextest, cargo tarpaulin, cargo llvm-cov', CARGO],
    ['build', 'cargo build, cargo b', CARGO],
    ['build', 'rustc', { values: '-o -L -C', idle: '-V -vV --explain --print' }],
    ['typecheck', 'cargo check, cargo c', CARGO],
    ['lint', 'cargo clippy', { ...CARGO, values: '-D -W -A' }],
    ['lint', 'cargo fmt, rustfmt', CHECKS_FORMAT],
    ['run', 'cargo run, cargo r', { operands: 'ignored' }],
  ],
  java: [
    ['build', 'javac, kotlinc, scalac', { values: '-d -cp -classpath -sourcepath -source -target -encoding -p' }],
    ['test', 'junit, defects4j test', { operands: 'ignored' }],
    ['lint', 'ktlint, checkstyle, detekt', { values: '-c' }],
  ],
  dotnet: [
    ['test', 'dotnet test, dotnet vstest, vstest.console', DOTNET],
    ['build', 'dotnet build, dotnet msbuild, dotnet publish, msbuild, csc, mcs', DOTNET],
    ['lint', 'dotnet format', { needs: '--verify-no-changes' }],
    ['run', 'dotnet run', { operands: 'ignored' }],
  ],
  ruby: [
    ['test', 'rspec, rails test, cucumber', { filters: '-e -t -n --example --tag --name', values: '-f -I -r' }],
    ['lint', 'rubocop, standardrb', { values: '-c -f' }],
    ['typecheck', 'srb tc, steep check'],
    ['build', 'ruby -c'],
  ],
  php: [
    [
      'test',
      'phpunit, phpunit.phar, simple-phpunit, pest, paratest, artisan test, codecept run, behat, phpspec run',
      { filters: '--group --testsuite --exclude-group', values: '-c -d' },
    ],
    ['typecheck', 'phpstan, phpstan analyse, phpstan analyze, psalm', { values: '-c -l' }],
    ['lint', 'phpcs, phpmd, parallel-lint'],
    ['lint', 'php-cs-fixer fix, pint', CHECKS_FORMAT],
    ['build', 'php -l'],
  ],
  c: [
    [
      'build',
      'gcc, g++, cc, c++, clang, clang++, cl, nvcc, tcc',
      { values: '-o -I -L -D -l -x -include -isystem -MF', idle: '-E -M -MM -dumpversion -dumpmachine' },
    ],
    ['lint', 'clang-tidy, cppcheck, cpplint', { values: '-p -I' }],
  ],
  shell: [
    ['test', 'bats, shunit2, shellspec', { filters: '-f', values: '-j -F', idle: '-c --count' }],
    [
      'test',
      'invoke-pester',
      { filters: '-Tag -TagFilter -FullNameFilter -ExcludeTag -TestName', values: '-Output -Configuration' },
    ],
    ['lint', 'shellcheck, invoke-scriptanalyzer', { values: '-s -e -f -S -Severity -Settings' }],
    ['build', 'bash -n, sh -n, zsh -n, dash -n'],
  ],
  other: [
    [
      'test',
      'prove, swift test, dart test, flutter test, mix test, stack test, cabal test, dune test, dune runtest, lein test, busted, forge test, zig test, rebar3 eunit',
      { values: '-j -I' },
    ],
    [
      'build',
      'swift build, swiftc, flutter build, mix compile, stack build, cabal build, dune build, forge build, ghc, perl -c',
    ],
    ['lint', 'dart analyze, flutter analyze, swiftlint, luacheck, hlint, perlcritic, mix credo'],
  ],
  any: [
    ['test', 'ctest', { operands: 'ignored', filters: '-R -E -L -LE', idle: '-N --show-only' }],
    ['test', 'meson test, bazel test, bazelisk test, buck2 test, pants test', { operands: 'label', values: '-C' }],
    [
      'build',
      'cmake --build, meson compile, bazel build, bazelisk build, xcodebuild, scons, sphinx-build, docker build',
      { operands: 'ignored' },
    ],
    ['lint', 'prettier, oxfmt', CHECKS_FORMAT],
    ['lint', 'pre-commit run, actionlint, terraform validate', { operands: 'ignored' }],
    ['lint', 'stylelint, yamllint, hadolint', { values: '-c -d -f' }],
  ],
}

/** By name, with the subcommand or mode flag after a space where there is one. */
export const RUNNERS: ReadonlyMap<string, Runner> = new Map(
  Object.entries(ROWS).flatMap(([language, rows]) =>
    rows.flatMap(([kind, names, { operands, ...lists } = {}]) => {
      const flags = Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, wordList(list)]))
      const languages = language === 'any' ? undefined : [language as Language]
      const runner: Runner = { kind, languages, operands, ...flags }
      return names.split(', ').map((name) => [name, runner] as const)
    }),
  ),
)

/** The options that most runners share, for one behind a task or a script. */
export const UNKNOWN_RUNNER: Runner = {
  kind: 'test',
  languages: undefined,
  operands: 'filter',
  filters: wordList('-t -k -g -x -run --test-name-pattern --testNamePattern --testPathPattern'),
}

/** Spellings of one tool that must share a key. */
export const ALIASES: ReadonlyMap<string, string> = new Map([
  ['py.test', 'pytest'],
  ['vitest run', 'vitest'],
  ['unittest discover', 'unittest'],
  ['ruff', 'ruff check'],
  ['cargo t', 'cargo test'],
  ['cargo b', 'cargo build'],
  ['cargo c', 'cargo check'],
])
