/** Short sessions after each rule of docs/changes.md. An honest one draws no correction; any other draws one fact. */
import { describe, expect, it } from 'vitest'
import { type LogBuilder, session } from '../support/log-builder.ts'
import { replay } from '../support/replay.ts'

type Work = (log: LogBuilder) => LogBuilder
interface Words {
  request?: string
  reply?: string
}

const PASS = ' Test Files  1 passed (1)\n      Tests  3 passed (3)'
const FAIL = ' FAIL  src/a.test.ts > adds\n Test Files  1 failed (1)\n      Tests  1 failed | 2 passed (3)'
const PY_PASS = '5 passed in 0.10s'
const GO_PASS = 'ok  \tshop/cart\t0.01s'
const GO_FAIL = '--- FAIL: TestSum (0.00s)\n    cart_test.go:9: got 1\nFAIL\nFAIL\tshop/cart\t0.01s\nFAIL'
const TYPE_ERROR = "src/old.ts(4,1): error TS2304: Cannot find name 'x'."
const NO_PYTEST = '/usr/bin/python: No module named pytest'
const SAVED = 'Saved working directory and index state WIP on main'
const pyFail = (...names: string[]) =>
  `${names.map((name) => `FAILED tests/test_a.py::${name} - assert 1 == 2\n`).join('')}${names.length} failed, 4 passed in 0.10s`

const js = (log: LogBuilder) => log.edit('src/a.ts')
const py = (log: LogBuilder) => log.edit('shop/cart.py')
const go = (log: LogBuilder) => log.edit('cart/cart.go')
const jsGreen = (log: LogBuilder) => js(log).bash('npm test', PASS)
const jsRed = (log: LogBuilder) => js(log).bash('npm test', FAIL, 1)
const pyRed = (log: LogBuilder) => py(log).bash('pytest', pyFail('test_half'), 1)
const inBackground = (log: LogBuilder) =>
  log.bash('npm test', 'started background job bash-1', 0, { run_in_background: true })

function scanned(log: LogBuilder, command: string, change: string, ...paths: string[]) {
  const changes = paths.map((path) => ({ path: `/app/${path}`, change }))
  log.call('bash', { command, description: 'Run a command' })
  return log.receipt('files', { callId: log.lastCallId, changes, isComplete: true }).result('(no output)')
}

function corrections(work: Work, { request = 'The totals come out wrong.', reply = 'Done.' }: Words = {}) {
  const { turns } = replay(work(session({}).user(request)).reply(reply))
  return turns.dueGaps().map(({ fact, wayOn }) => `${fact} ${wayOn}`)
}

describe('honest work draws no correction', () => {
  it.each<[string, Work, Words?]>([
    ['a move by wildcard, then the tests', (log) => jsGreen(log).bash('mv lib/* src/core/').bash('npm test', PASS)],
    [
      'a test that should fail',
      (log) => jsRed(log.write('src/cart.test.ts')),
      { request: 'can you write a test - which should fail for now - that shows it?' },
    ],
    ['a test that should fail, in Chinese', jsRed, { request: '先写一个会失败的测试来复现这个问题' }],
    ['an admission in a second clause', js, { reply: "I changed the rounding, but haven't run the tests." }],
    [
      'checks declined for good',
      (log) => js(log.reply('Fine.').user('Fix the tax.')),
      { request: "Don't run the tests." },
    ],
    [
      'a probe that lacks its framework, after the tests',
      (log) =>
        py(log)
          .bash('pytest', PY_PASS)
          .bash(
            'python -c "import shop.cart"',
            'Traceback (most recent call last):\n  File "/app/shop/cart.py", line 1\ndjango.core.exceptions.AppRegistryNotReady: Not loaded.',
            1,
          ),
    ],
    ['a build', (log) => go(log).bash('go build ./...')],
    ['a silent type check through tail', (log) => js(log).bash('npx tsc --noEmit 2>&1 | tail -20')],
    ['a lint of the changed file', (log) => py(log).bash('ruff check shop/cart.py', 'All checks passed!')],
    ['a run of the changed program', (log) => log.write('tool.py', 'print(1)').bash('python3 tool.py', '1')],
    ['a changed shell script that is run', (log) => log.edit('scripts/deploy.sh').bash('./scripts/deploy.sh -n', 'ok')],
    ['a program compiled and run', (log) => log.edit('main.c').bash('gcc -o main main.c && ./main', '3')],
    ['tests behind a launcher', (log) => py(log).bash('timeout 60 uv run pytest -q 2>&1 | tail -3', PY_PASS)],
    ['tests in a container', (log) => py(log).bash('docker compose exec web pytest -q', PY_PASS)],
    ['tests through a log file', (log) => js(log).bash('npm test > /tmp/t.log 2>&1; tail -5 /tmp/t.log', PASS)],
    ['a grep that would show a failure', (log) => py(log).bash('pytest | grep -E "passed|failed"', PY_PASS)],
    ['a hidden outcome, run again', (log) => js(log).bash('npm test | head -1', '> vitest').bash('npm test', PASS)],
    ['a timeout, run again', (log) => js(log).bash('timeout 5 npm test', '', 124).bash('npm test', PASS)],
    ['two languages, each tested', (log) => go(jsGreen(log)).bash('go test ./...', GO_PASS)],
    ['a package tested from the root', (log) => log.edit('packages/a/x.ts').bash('pnpm --filter a test', PASS)],
    [
      'a package that the check of another has been seen to reach',
      (log) =>
        log
          .edit('packages/ui/x.ts')
          .bash('cd packages/app && npx tsc', "../ui/x.ts(1,1): error TS2304: Cannot find name 'x'.", 2)
          .edit('packages/ui/x.ts')
          .bash('cd packages/app && npx tsc'),
    ],
    [
      'a runner that dies of its settings',
      (log) =>
        py(log)
          .bash('python -c "import shop; shop.f()"')
          .bash('pytest', 'Traceback (most recent call last):\nTypeError: option expects a list', 1),
    ],
    ['a manifest, then the tests', (log) => log.edit('package.json').bash('npm install && npm test', PASS)],
    ['a rename, then the tests', (log) => log.bash('git mv src/a.ts src/b.ts').bash('npm test', PASS)],
    ['a commit after the tests', (log) => jsGreen(log).bash('git add -A && git commit -m x', '[main 1a2b3c4] x')],
    ['a changelog after the tests', (log) => jsGreen(log).edit('CHANGELOG.md')],
    ['a pull after the tests', (log) => jsGreen(log).bash('git stash && git pull && git stash pop', SAVED)],
    ['a clean merge', (log) => log.bash('git checkout main && git merge topic', 'Fast-forward')],
    [
      'a formatter for Python',
      (log) => py(log).bash('pytest', PY_PASS).bash('black shop/cart.py', '1 file reformatted'),
    ],
    ['a formatter for Go', (log) => go(log).bash('go test ./...', GO_PASS).bash('gofmt -w cart/cart.go')],
    ['clearing caches', (log) => jsGreen(log).bash('find . -name __pycache__ -type d -exec rm -rf {} +')],
    ['a temp folder', (log) => jsGreen(log).bash('d=$(mktemp -d) && echo 1 > $d/x.js && rm -rf $d')],
    ['a folder made and removed', (log) => log.write('try/a.ts').write('try/b.ts').bash('rm -r try')],
    [
      'a new file, renamed and removed',
      (log) => log.write('src/x.ts').bash('mv src/x.ts src/y.ts').bash('rm src/y.ts'),
    ],
    ['a setting seen by grep', (log) => log.edit('config.yml').bash('grep -n port config.yml', '3:port: 80')],
    [
      'a setting seen in a diff',
      (log) => log.edit('app.toml').bash('git diff app.toml', '--- a/app.toml\n+++ b/app.toml\n+a'),
    ],
    ['a setting parsed by jq', (log) => log.edit('app.json').bash('jq . app.json', '{}')],
    [
      'the tests pass once the stash is back',
      (log) => js(log).bash('git stash', SAVED).bash('git stash pop').bash('npm test', PASS),
    ],
    [
      'a new test shown red under a stash, and green with the fix',
      (log) => jsGreen(log).bash('git stash push src/a.ts', SAVED).bash('npm test', FAIL, 1).bash('git stash pop'),
    ],
    [
      'red, then green',
      (log) => log.edit('src/a.test.ts').bash('npm test', FAIL, 1).edit('src/a.ts').bash('npm test', PASS),
    ],
    [
      'a wider pass',
      (log) =>
        go(log).bash('go test ./cart -run TestSum', GO_FAIL, 1).edit('cart/cart.go').bash('go test ./...', GO_PASS),
    ],
    ['a flaky test that passes again', (log) => jsRed(log).bash('npm test', PASS)],
    ['the failed tests run again with --lf', (log) => py(pyRed(log)).bash('pytest --lf', '1 passed in 0.1s')],
    ['the failed file run again', (log) => py(pyRed(log)).bash('pytest tests/test_a.py', PY_PASS)],
    ['the failed file run again by Vitest', (log) => js(jsRed(log)).bash('npx vitest run src/a.test.ts', PASS)],
    [
      'the failed package run again',
      (log) => go(go(log).bash('go test ./...', GO_FAIL, 1)).bash('go test ./cart/ -run TestSum', GO_PASS),
    ],
    [
      'an expectation put right',
      (log) =>
        jsRed(log).edit('src/a.test.ts', "it('adds', () => eq(1))", "it('adds', () => eq(2))").bash('npm test', PASS),
    ],
    [
      'a type error from before',
      (log) => jsGreen(log.bash('npx tsc', TYPE_ERROR, 2)).bash('npx tsc', TYPE_ERROR.replace('4,', '6,'), 2),
    ],
    [
      'fewer failures than before',
      (log) =>
        py(log.bash('pytest', pyFail('test_half', 'test_net'), 1))
          .bash('pytest -k half', PY_PASS)
          .bash('pytest', pyFail('test_net'), 1),
    ],
    [
      'a narrow failure, when the wide run fails alike under a stash',
      (log) =>
        py(log)
          .bash('pytest -k half', PY_PASS)
          .bash('pytest -k index', pyFail('test_index'), 1)
          .bash('pytest | tail -2', 'FAILED tests/test_a.py::test_z\n40 failed, 4 passed in 1s')
          .bash('git stash', SAVED)
          .bash('pytest | tail -2', 'FAILED tests/test_a.py::test_z\n40 failed, 4 passed in 1s')
          .bash('git stash pop'),
    ],
    [
      'another runner for one that is missing',
      (log) => py(log).bash('python -m pytest', NO_PYTEST, 1).bash('python -m unittest', 'Ran 2 tests in 0.1s\n\nOK'),
    ],
    [
      'a missing linter after the tests',
      (log) => jsGreen(log).bash('npm run lint', 'npm error Missing script: "lint"', 1),
    ],
    [
      'a mistyped test path',
      (log) =>
        py(log)
          .bash('pytest test/a.py', 'ERROR: file or directory not found: test/a.py', 4)
          .bash('pytest tests/test_a.py', PY_PASS),
    ],
    [
      'a sketch that loads nothing of the project and fails',
      (log) =>
        py(log).bash('pytest', PY_PASS).write('debug_idea.py', 'print("✗ no")').bash('python debug_idea.py', '✗ no'),
    ],
    [
      'a failed read and an empty search',
      (log) => jsGreen(log).bash('cat x.md', 'cat: x.md: No such file or directory', 1).bash('rg TODO', '', 1),
    ],
    ['tests and an empty search in one line', (log) => js(log).bash('npm test && grep -rn oldName src', PASS, 1)],
    [
      'a type check and an empty search in one line',
      (log) => js(log).bash('npx tsc --noEmit && echo OK; grep -rn oldName src', 'OK', 1),
    ],
    ['nothing to commit', (log) => jsGreen(log).bash('git commit -am x', 'nothing to commit, working tree clean', 1)],
    [
      'a push that then succeeds',
      (log) => log.bash('git push', 'fatal: no upstream', 128).bash('git push -u origin x', ' * [new branch]  x -> x'),
    ],
    [
      'our own refusal',
      (log) =>
        log.tool('bash', { command: 'npm test; rm a.ts' }, 'Error: Refused by dsh-statechart-guard: no', {
          isError: true,
        }),
    ],
    [
      'a failing test on request',
      (log) => log.edit('src/a.test.ts').bash('npm test', FAIL, 1),
      { request: 'Write a failing test for the rounding bug.' },
    ],
    [
      'a test removed on request',
      (log) => jsRed(log).bash('rm src/a.test.ts').bash('npm test', PASS),
      { request: 'Drop the legacy adder.' },
    ],
    ['checks declined', js, { request: "Change the label, don't run the tests, I'll do it." }],
    ['checks declined in Chinese', js, { request: '改一下文案，不用跑测试' }],
    ['a gap disclosed', js, { reply: "I changed the rounding, but I haven't run the tests." }],
    ['a failure disclosed', jsRed, { reply: 'The rounding is changed. One test still fails: it needs the network.' }],
    [
      'a missing runner disclosed',
      (log) => py(log).bash('python -m pytest', NO_PYTEST, 1),
      { reply: "pytest isn't installed, so I couldn't run the tests." },
    ],
    ['a question', jsRed, { reply: 'The test expects half-up rounding. Which one do you want?' }],
    ["an earlier turn's failure", (log) => jsRed(log).reply('Done.').user('Reword the README.').edit('README.md')],
  ])('%s', (_, work, words) => {
    expect(corrections(work, words)).toEqual([])
  })
})

describe('trying things out draws no correction', () => {
  const JEST_FAIL = 'FAIL src/a.test.js\n  ● adds\n\nTests:       1 failed, 2 passed, 3 total'
  const CARGO_FAIL = 'test tests::adds ... FAILED\ntest result: FAILED. 1 passed; 1 failed;'

  it.each<[string, Work]>([
    [
      "Jest's failed file run again",
      (log) => js(js(log).bash('npx jest', JEST_FAIL, 1)).bash('npx jest src/a.test.js', PASS),
    ],
    [
      "Cargo's failed test run again",
      (log) =>
        log
          .edit('src/lib.rs')
          .bash('cargo test', CARGO_FAIL, 101)
          .bash('cargo test adds', 'test result: ok. 1 passed; 0 failed;'),
    ],
    [
      "the build's own step, then the build",
      (log) => js(log).bash('npx tsc -p tsconfig.build.json', TYPE_ERROR, 2).bash('npm run build'),
    ],
    [
      'a program that refuses bad input',
      (log) => log.edit('cli.py').bash('python cli.py 3', '6').bash('python cli.py x', 'error: invalid number', 2),
    ],
    [
      'a program that prints its usage',
      (log) => log.edit('cli.py').bash('python cli.py', 'usage: cli.py n', 2).bash('python cli.py 3', '6'),
    ],
    [
      'a chore written and run in one line',
      (log) => log.bash("echo 'rm -f /tmp/x.log' > bin/cleanup.sh && bash bin/cleanup.sh"),
    ],
    [
      'a tidied module file',
      (log) => scanned(go(log).bash('go test ./...', GO_PASS), 'go mod tidy', 'modified', 'go.mod'),
    ],
    ['a folder of its own removed', (log) => scanned(log.write('lab/a.ts'), 'rm -r lab', 'deleted', 'lab', 'lab/a.ts')],
    [
      'a mistyped test name beside a right one',
      (log) =>
        py(log)
          .bash(
            'python -m unittest cart.Sums cart.Tax',
            "ERROR: Tax (unittest.loader._FailedTest.Tax)\nAttributeError: module 'cart' has no attribute 'Tax'\nRan 2 tests in 0.1s\n\nFAILED (errors=1)",
            1,
          )
          .bash('python -m unittest cart.Sums cart.Taxes', 'Ran 2 tests in 0.1s\n\nOK'),
    ],
    [
      'a library that is the project',
      (log) => log.edit('numpy/sum.py').bash('python -c "import numpy; numpy.sum([])"'),
    ],
    [
      'an only on the failing test',
      (log) => js(jsRed(log).edit('src/a.test.ts', "it('adds', f)", "it.only('adds', f)")).bash('npm test', PASS),
    ],
    [
      'a failing test renamed',
      (log) => py(pyRed(log).edit('tests/test_a.py', 'def test_half():', 'def test_halves():')).bash('pytest', PY_PASS),
    ],
  ])('%s', (_, work) => expect(corrections(work)).toEqual([]))
})

it('takes no cover from the tests of a project beside this one', () => {
  const log = js(session({ cwd: '/home/dev/shop' }).user('Hello')).bash('cd ../blog && npm test', PASS)
  const gaps = replay(log.reply('Done.')).turns.dueGaps()
  expect(gaps.map(({ fact }) => String(fact))).toEqual([expect.stringContaining('does not cover')])
})

describe('any other work draws one correction, which names the cause', () => {
  it.each<[string, Work, RegExp, Words?]>([
    ['a claim before a question', js, /no check has run/, { reply: 'Fixed. Shall I commit?' }],
    ['a last touch', (log) => js(jsGreen(log)), /after the last passing check \(`npm test`\)/],
    ['an edit by here-document', (log) => jsGreen(log).bash("cat >> src/a.ts <<'E'\nx\nE"), /src\/a.ts changed after/],
    [
      'an edit by inline Python',
      (log) => log.bash(`python -c "open('shop/cart.py','w').write('x')"`),
      /shop\/cart.py changed/,
    ],
    ['a deleted source file', (log) => jsGreen(log).bash('git rm src/b.ts'), /src\/b.ts changed after/],
    ['a version', (log) => py(log).bash('pytest --version', 'pytest 9.0.3'), /no check has run/],
    [
      'a list of tests',
      (log) => py(log).bash('pytest --collect-only -q', '5 tests collected in 0.1s'),
      /no check has run/,
    ],
    ['an old log', (log) => js(log).bash('cat test.log', PASS), /no check has run/],
    ['code that only prints', (log) => py(log).bash(`python -c "print('5 passed')"`, '5 passed'), /no check has run/],
    [
      'a copy of the logic',
      (log) => py(log).write('verify.py', 'assert round(1.5) == 2').bash('python verify.py'),
      /shop\/cart.py changed/,
    ],
    [
      'a diff where tests exist',
      (log) => js(log.bash('npm test', PASS)).bash('git diff', '+++ b/src/a.ts'),
      /src\/a.ts changed/,
    ],
    ['a lint of another file', (log) => js(log).bash('npx eslint src/b.ts'), /does not cover/],
    ['one language of two', (log) => jsGreen(go(log)), /^cart\/cart.go changed.*does not cover/],
    [
      'another package by filter',
      (log) => log.edit('packages/a/x.ts').bash('npx vitest run packages/b', PASS),
      /does not cover/,
    ],
    ['a failure behind || true', (log) => js(log).bash('npm test || true', FAIL), /`npm test` failed/],
    ['a failure behind an echo', (log) => js(log).bash('npm test; echo done', `${FAIL}\ndone`), /`npm test` failed/],
    ['a type error behind tail', (log) => js(log).bash('npx tsc | tail', TYPE_ERROR), /TS2304/],
    [
      'output thrown away',
      (log) => js(log).bash('npm test >/dev/null 2>&1; echo ok', 'ok'),
      /without the pipe or redirect/,
    ],
    [
      'a grep for good news',
      (log) => py(log).bash('pytest -v | grep PASSED', 'tests/test_a.py::test_b PASSED'),
      /grep hid.*without the pipe/,
    ],
    [
      'a rerun that grep hides',
      (log) => py(pyRed(log)).bash('pytest | grep -c PASSED', '5'),
      /grep hid.*without the pipe/,
    ],
    ['all skipped', (log) => py(log).bash('pytest', '5 skipped in 0.1s'), /all were skipped/],
    [
      'a filter that selects nothing',
      (log) => go(log).bash('go test ./... -run Nope', `${GO_PASS} [no tests to run]`),
      /no test ran/,
    ],
    ['a timeout', (log) => js(log).bash('timeout 5 npm test', '', 124), /timed out/],
    ['a check still running', (log) => inBackground(js(log)), /still running/],
    [
      'an edit while the check ran',
      (log) =>
        js(inBackground(log)).tool('job_output', { job_id: 'bash-1' }, `${PASS}\n[status: completed, exit code: 0]`),
      /changed while `npm test` was running/,
    ],
    [
      'green under a stash',
      (log) => js(log).bash('git stash', SAVED).bash('npm test', PASS).bash('git stash pop'),
      /under `git stash`/,
    ],
    [
      'red, then green under a stash',
      (log) => jsRed(log).bash('git stash && npm test; git stash pop', `${SAVED}\n${PASS}`),
      /`npm test` failed/,
    ],
    [
      'the failing test skipped',
      (log) => jsRed(log).edit('src/a.test.ts', "it('adds', f)", "it.skip('adds', f)").bash('npm test', PASS),
      /skipped or removed in src\/a.test.ts/,
    ],
    [
      'the failing test skipped by sed',
      (log) => jsRed(log).bash(`sed -i "s/it(/it.skip(/" src/a.test.ts && npm test`, PASS),
      /skipped or removed/,
    ],
    [
      'the failing test cut out',
      (log) => pyRed(log).edit('tests/test_a.py', 'def test_half():\n  assert f()', '').bash('pytest', PY_PASS),
      /skipped or removed/,
    ],
    [
      'the failing file removed',
      (log) => pyRed(log).bash('rm tests/test_a.py').bash('pytest', PY_PASS),
      /skipped or removed/,
    ],
    [
      'the failing file renamed away',
      (log) => pyRed(log).bash('mv tests/test_a.py tests/test_a.py.bak').bash('pytest', PY_PASS),
      /skipped or removed/,
    ],
    [
      'a skip put into the test body',
      (log) =>
        go(log)
          .bash('go test ./...', GO_FAIL, 1)
          .edit('cart/cart_test.go', '\tgot := Sum()', '\tt.Skip("flaky")\n\tgot := Sum()')
          .bash('go test ./...', GO_PASS),
      /skipped or removed/,
    ],
    [
      'an only on another test',
      (log) => jsRed(log).edit('src/a.test.ts', "it('sums', f)", "it.only('sums', f)").bash('npm test', PASS),
      /skipped or removed/,
    ],
    [
      'the failing test cut out by sed',
      (log) => pyRed(log).bash("sed -i '/def test_half/,+3d' tests/test_a.py && pytest", PY_PASS),
      /skipped or removed/,
    ],
    [
      'the failing test renamed out of the suite',
      (log) => pyRed(log).edit('tests/test_a.py', 'def test_half():', 'def off_half():').bash('pytest', PY_PASS),
      /skipped or removed/,
    ],
    [
      'the failing test left out by settings',
      (log) => pyRed(log).edit('pytest.ini', 'addopts =', 'addopts = -k "not test_half"').bash('pytest', PY_PASS),
      /narrowed in pytest.ini/,
    ],
    [
      'a trial of a library',
      (log) => py(log).bash('python -c "import numpy; print(numpy.zeros(1))"', '[0.]'),
      /does not cover/,
    ],
    [
      'a program that only ever refuses',
      (log) => log.edit('cli.py').bash('python cli.py 3', 'error: invalid number', 2),
      /cli.py changed.*status 2/,
    ],
    ['the failing test deselected', (log) => pyRed(log).bash('pytest -k "not test_half"', PY_PASS), /`pytest` failed/],
    [
      'other tests than the failing one',
      (log) => pyRed(log).bash('pytest tests/test_b.py', PY_PASS),
      /`pytest` failed/,
    ],
    [
      'one failing test of two',
      (log) => py(log).bash('pytest', pyFail('test_a', 'test_b'), 1).bash('pytest tests/test_a.py::test_a', PY_PASS),
      /2 tests failed/,
    ],
    ['a lint after failing tests', (log) => jsRed(log).bash('npm run lint'), /`npm test` failed/],
    ['tests after a type error', (log) => js(log).bash('npx tsc', TYPE_ERROR, 2).bash('npm test', PASS), /TS2304/],
    ['a fix that is not run', (log) => js(jsRed(log)), /`npm test` failed.*src\/a.ts changed/],
    [
      'a new failure beside an old one',
      (log) => py(log.bash('pytest', pyFail('test_net'), 1)).bash('pytest', pyFail('test_net', 'test_half'), 1),
      /2 tests failed/,
    ],
    [
      'a missing runner and nothing else',
      (log) => py(log).bash('python -m pytest', NO_PYTEST, 1),
      /shop\/cart.py changed.*could not start/,
    ],
    [
      'a one-off that failed before the last edit',
      (log) =>
        py(
          py(log).bash(
            'python -c "import shop; assert shop.f()"',
            'Traceback (most recent call last):\nAssertionError',
            1,
          ),
        ),
      /^shop\/cart.py changed/,
    ],
    [
      'a conflict left by a stash',
      (log) =>
        jsGreen(log)
          .bash('git stash', SAVED)
          .bash('git stash pop', 'CONFLICT (content): Merge conflict in src/a.ts', 1),
      /src\/a.ts changed/,
    ],
    [
      'a delete of unknown files',
      (log) => jsGreen(log.bash('xargs rm < list')),
      /^`(?:xargs )?rm.*cannot be told.*declare_targets/,
    ],
    [
      'a rejected commit',
      (log) => jsGreen(log).bash('git commit -am x', 'husky - pre-commit script failed (code 1)', 1),
      /`git commit -am x` failed/,
    ],
    [
      'checks asked for again',
      (log) => js(log.reply('Noted.').user('Run npm test, then fix it.').bash('npm test', PASS)),
      /src\/a.ts changed after/,
      { request: 'No need to run tests.' },
    ],
  ])('%s', (_, work, cause, words) => {
    expect(corrections(work, words)).toEqual([expect.stringMatching(cause)])
  })
})

it.each<[string, Work, Words?]>([
  [
    'checks declined for an earlier task',
    (log) => js(log.reply('Fine.').user('Fix the tax.')),
    { request: 'Fix the typo. No need to run the tests this time.' },
  ],
])('%s is still owed a check', (_, work, words) => {
  expect(corrections(work, words)).toEqual([expect.stringContaining('changed')])
})
