import { afterFailures, firstNumber, nameFirst, numberFirst, partial, rough, whole } from './counts.ts'
import { builds, checksTypes, lints, type Runner, tests } from './runner.ts'

export const JAVASCRIPT: readonly Runner[] = [
  tests('vitest or vitest run, jest, bun test, react-scripts test, craco test', {
    operands: 'filter',
    filters: '-t --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns',
    selects: '--project --selectProjects',
    values: '-c -r',
    summaries: [
      rough(
        partial(/(?:Test Suites:|Test Files|Errors) +\d+ /, 'Test Files Test Suites: 1 failed 1 passed', (line) => [
          0,
          numberFirst(line)[1],
        ]),
      ),
      afterFailures(whole(/Tests:? +\d+ (?:passed|failed|skipped|todo|total)/, 'Tests: 1 failed, 1 passed, 2 total')),
    ],
    failedTest: /FAIL +\S+\.[cm]?[jt]sx?\b|● (?!Console|Validation|Deprecation)\S|\(fail\) /,
    failedRun: /⎯+ (?:Unhandled|Failed|Startup Error)|Jest: .{0,80}threshold|ERROR: Coverage for/,
    nothing: /Tests +no tests/,
    example: ['jest -t tax', 'Tests:       2 passed, 2 total', 'Tests:       1 failed, 1 passed, 2 total'],
  }),
  tests('mocha, _mocha, ts-mocha, ava, tap, tape, uvu, jasmine, qunit, karma start, borp, lab, testcafe', {
    filters: '-g -f -m --fgrep --match',
    values: '-r -R -t -u -s',
    summaries: [
      partial(/\d+ (?:passing|failing|pending)(?: \(|$)/, '1 failing'),
      whole(/"passes": \d+,\n *"pending": \d+,\n *"failures": \d+/, '"failures": 1', (json) =>
        nameFirst(json.replaceAll('"', '')),
      ),
      whole(/Total: +\d+\n +Passed: +\d+\n +Skipped: /, 'FAIL', (uvu) => {
        const [passed] = nameFirst(uvu)
        return [passed, firstNumber(uvu) - passed]
      }),
    ],
    example: ['mocha -g tax', '  2 passing (6ms)', '  1 passing (6ms)\n  1 failing'],
  }),
  tests('node --test', {
    filters: '--test-name-pattern --test-skip-pattern',
    values: '-r',
    summaries: [
      // `tail` has cut off the count of passes. With `ℹ`, failed tests would be reported after the last line.
      rough(whole(/(?<![ℹ#] pass \d+\n)[ℹ#] fail 0\n. cancelled 0\n. skipped 0$/, '# ℹ fail 1', () => [1, 0])),
      rough(
        whole(
          /(?<!ℹ \w+ \d+\n)(?:ℹ cancelled 0\n)?ℹ skipped 0\nℹ todo 0\nℹ duration_ms [\d.]+(?=\s{0,9}(?![^]))/,
          '✖ failing tests:',
          () => [1, 0],
        ),
      ),
      partial(/[#ℹ] (?:pass|fail|cancelled) +\d+$/, '# ℹ fail 1', nameFirst),
    ],
    failedTest: /✖ (?!\d+ problems?|failing tests|.* # TODO)\S/,
    example: ['node --test test/', 'ℹ pass 2\nℹ fail 0', 'ℹ pass 1\nℹ fail 1'],
  }),
  tests('playwright test, cypress run, ng test, deno test, ember test, wdio, wtr, hardhat test', {
    operands: 'filter',
    filters: '-g --grep-invert',
    selects: '--project --spec',
    values: '-c -j',
    summaries: [whole(/(?:ok|FAILED) \| \d+ passed/, 'Summary 1 passed, 1 failed')],
    example: ['deno test', 'ok | 2 passed | 0 failed (4ms)', 'FAILED | 1 passed | 1 failed (4ms)'],
  }),
  checksTypes('tsc, tsgo, vue-tsc, svelte-check, tsd, flow check, deno check, astro check, nuxi typecheck', {
    selects: '-p --project',
    idle: '-v --init --showConfig --listFilesOnly --clean',
    compileError: /svelte-check found [1-9]/,
    cannotStart: /This is not the tsc command|error TS505[78]: /,
    nothing: /error TS18003/,
    success: /svelte-check found 0 errors/,
    example: ['tsc --noEmit', '', "tax.ts(1,7): error TS2322: Type 'string' is not assignable to type 'number'."],
  }),
  lints(
    'eslint, oxlint, tslint, xo, standard, jshint, knip, biome check, biome lint, biome ci, deno lint, next lint, ng lint',
    {
      values: '-c -f -o',
      idle: '-v --init --print-config',
      lintError:
        /\d+:\d+ +error |[×x] [\w-]+\([\w/-]+\): |Found \d+ warnings? and [1-9]|✖ \d+ problems? \([1-9]|ESLint found too many warnings|\[?\{"filePath":.*?"errorCount":[1-9]|Oops! Something went wrong/,
      cannotStart: /ESLint couldn't find/,
      success: /(?:[✓✔] )?No ESLint warnings|✖ \d+ problems? \(0 errors|Found \d+ warnings? and 0 errors/,
      example: ['oxlint src', 'Found 0 warnings and 0 errors.', 'Found 0 warnings and 2 errors.'],
    },
  ),
  builds(
    'vite build, next build, nuxt build, nuxi build, astro build, ng build, nest build, react-scripts build, parcel build, bun build, webpack, rollup, esbuild, tsup, tsdown, rspack, swc, babel',
    {
      operands: 'ignored',
      compileError: /error during build|Failed to compile|ERROR in |✘ \[ERROR\]|\[!\] |Type error: /,
      success: /(?:[✓✔] )?(?:built in|Compiled successfully)|webpack .{0,40}compiled|created \S+ in [\d.]+m?s/,
      example: ['next build', '✓ Compiled successfully', 'Failed to compile.'],
    },
  ),
  builds('node --check', { example: ['node --check tax.js', '', 'SyntaxError: Unexpected end of input'] }),
]
