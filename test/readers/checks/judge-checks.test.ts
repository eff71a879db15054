import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { explainCheck } from '../../../src/readers/checks/explain.ts'
import { causes, judge } from './read.ts'

const GREEN = '3 passed in 0.10s\n'
const RED = 'FAILED tests/test_cart.py::test_tax - assert 1 == 2\n1 failed, 2 passed in 0.10s\n'
const TRACE = 'Traceback (most recent call last):\n  File "/tmp/b.py", line 2, in <module>\nKeyError: 7\n'

type Case = readonly [title: string, command: string, output: string, exit: number, causes: string]

const CASES: Record<string, readonly Case[]> = {
  'whose status it is': [
    ['a discarded run that succeeded', 'pytest >/dev/null 2>&1', '', 0, 'passed'],
    ['a discarded run behind || true', 'pytest >/dev/null 2>&1 || true', '', 0, 'hidden'],
    ['an echoed status of 0', 'npx tsc >/dev/null; echo "status $?"', 'status 0\n', 0, 'passed'],
    ['an echoed status of 2', 'npx tsc >/dev/null; echo "status $?"', 'status 2\n', 0, 'failed'],
    ["the echoed status of a pipe's last stage", 'pytest | head -1; echo $?', 'start\n0\n', 0, 'hidden'],
    ["the echoed status of a pipe's first stage", 'pytest | head -1; echo ${PIPESTATUS[0]}', 'start\n1\n', 0, 'failed'],
    ['a status kept in a variable', 'npx tsc >/dev/null; rc=$?; echo "rc=$rc"', 'rc=2\n', 0, 'failed'],
    ['silence behind a condition', 'test -f tsconfig.json && npx tsc; echo done', 'done\n', 0, 'unclear'],
    ['silence in a branch', 'if [ -d src ]; then npx tsc; fi', '', 0, 'unclear'],
    ['the status of a filter that selects nothing', 'pytest -k tax', '=== 9 deselected in 0.02s ===\n', 5, 'no-tests'],
    ['the word after &&', 'npx tsc >/dev/null && echo good || echo bad', 'good\n', 0, 'passed'],
    ['the word after ||', 'npx tsc >/dev/null && echo good || echo bad', 'bad\n', 0, 'failed'],
    ['the status of a failed install', 'pip install -e . && pytest', 'no network\n', 1, 'unclear'],
    ['a failed cd', 'cd api && pytest', 'bash: line 1: cd: api: No such file or directory\n', 1, 'not-run'],
    ['a timeout', 'timeout 5 pytest', GREEN, 124, 'timed-out'],
    ['a timeout behind a pipe', 'timeout 5 cargo build 2>&1 | tail', '   Compiling shop\n', 0, 'hidden'],
    ['a run in the background', 'pytest &', GREEN, 0, 'running'],
    ['a wait before the run', 'wait; pytest &', GREEN, 0, 'running'],
    ['a wait for another job', 'pytest & redis-server & wait $!', GREEN, 0, 'running'],
    ['a wait for whichever ends first', 'pytest & sleep 1 & wait -n', GREEN, 0, 'running'],
    ['a server that is stopped', 'node app.js & sleep 2; kill $!; wait', 'listening\n', 0, 'running'],
    [
      'tests that are stopped',
      'cargo test & sleep 9; pkill cargo; wait',
      'test result: ok. 2 passed; 0 failed\n',
      0,
      'running',
    ],
    ['silence from a job out of reach of the wait', '(npx tsc &); wait', '', 0, 'running'],
    ['part of the results of such a job', '(go test ./... &); wait', 'ok  \tshop\t0.1s\n', 0, 'running'],
    ['a run that the line waits for', '(pytest) & wait', GREEN, 0, 'passed'],
    ['a failure that a wait swallows', 'pytest & wait $!; true', RED, 0, 'failed'],
    ['a missing runner', 'pytest 2>&1 | tail', 'bash: line 1: pytest: command not found\n', 0, 'could-not-start'],
  ],
  'what a filter hides': [
    ['a head that was filled', 'go test ./... | head -1', 'ok  \tshop\t0.1s\n', 0, 'hidden'],
    ['a head with room left', 'go test ./... | head -9', 'ok  \tshop\t0.1s\n', 0, 'passed'],
    ['a head before a grep', 'go test ./... | head -3 | grep -E "ok|FAIL"', 'ok  \tshop\t0.1s\n', 0, 'hidden'],
    ['a grep that drops failures', 'go test ./... | grep ok', 'ok  \tshop\t0.1s\n', 0, 'hidden'],
    ['a grep that keeps failures', 'go test ./... | grep -E "^(ok|FAIL)"', 'ok  \tshop\t0.1s\n', 0, 'passed'],
    ['a grep that keeps the whole summary', 'pytest | grep passed', GREEN, 0, 'passed'],
    ['a grep that keeps every result', 'pytest -v | grep -E "PASSED|FAILED"', 'a.py::test_a PASSED\n', 0, 'passed'],
    ['a grep with no hits', 'pytest | grep FAILED', '', 1, 'hidden'],
    ['a tail that cuts off the failures', 'npx playwright test | tail -1', '  3 passed (2s)\n', 0, 'hidden'],
    ["a tail of a compiler's messages", 'gcc a.c 2>&1 | tail -1', '      |     ^\n', 0, 'hidden'],
    ['a closing line that is no verdict', 'npx oxlint | tail -1', 'Finished in 9ms on 1 file\n', 0, 'hidden'],
    ['discarded errors', 'go build 2>/dev/null | tail', '', 0, 'hidden'],
    ['a log that the run wrote', 'pytest > run.log 2>&1; tail -3 run.log', GREEN, 0, 'passed'],
    ['a log that tee wrote', 'pytest | tee run.log; tail -1 run.log', GREEN + GREEN, 0, 'passed'],
  ],
  'words that are not results': [
    ['an echoed summary', 'pytest | head -0; echo "3 passed in 0.10s"', GREEN, 0, 'hidden'],
    ['an old log', 'pytest | tail -1; cat old.log', GREEN, 0, 'unclear'],
    ['a passing test that logs a stack trace', 'pytest -s | tail', TRACE + GREEN, 0, 'passed'],
    ['a make target that did nothing', 'make test', "make: 'test' is up to date.\n", 0, 'no-tests'],
    ['a test script that only echoes', 'npm test', '> shop@1.0.0 test\n> echo fine\n\nfine\n', 0, 'no-tests'],
    ['a file of tests that nothing calls', 'python tests/test_cart.py', '', 0, 'no-tests'],
  ],
  'several checks on a line': [
    ['two runs in a row', 'git stash; pytest; git stash pop; pytest', RED + GREEN, 0, 'failed passed'],
    [
      'two runs parted by an echo',
      'pytest a | tail; echo ==; pytest b | tail',
      `${GREEN}==\n${RED}`,
      0,
      'passed failed',
    ],
    ['two runs side by side', 'pytest a & pytest b & wait', GREEN + GREEN, 0, 'passed passed'],
    ['two runs in a row beside a server', 'node app.js & pytest a; pytest b', GREEN + RED, 1, 'running passed failed'],
    ['a failure of either run', 'pytest a & pytest b & wait', GREEN + RED, 0, 'unclear failed'],
    ['one summary for two runs', 'pytest a | tail; pytest b | tail', GREEN, 0, 'unclear unclear'],
    ['a build that stops the tests', 'npx tsc && pytest', 'a.ts(1,1): error TS1005: no\n', 2, 'failed not-run'],
    ['tests that fail after a build', 'npx tsc && pytest', RED, 1, 'passed failed'],
    ["a linter's error after a compiler", 'npx tsc && npx eslint .', '  1:1  error  no  semi\n', 1, 'unclear failed'],
    ["npm's banners", 'npm run lint && npm run build', '> a@1 lint\n> x\n> a@1 build\n> y\n', 1, 'passed failed'],
    ['the script that a trace names', 'python /tmp/a.py && python /tmp/b.py', TRACE, 1, 'unclear failed'],
  ],
  "the agent's own scripts": [
    ['plain output', 'python /tmp/b.py', 'total 12\n', 0, 'passed'],
    ['a crash behind a pipe', 'python /tmp/b.py 2>&1 | tail', TRACE, 0, 'failed'],
    ['a printed stack trace', 'python /tmp/b.py', TRACE, 0, 'unclear'],
    ['a case marked as failed', 'python /tmp/b.py', '✓ empty\n✗ tax: got 3\n', 0, 'failed'],
    ['a caught fault', 'python /tmp/b.py', "Error: 'NoneType' object is not iterable\n", 0, 'unclear'],
    ['an error that it expected', 'python /tmp/b.py', 'Error (as expected): empty\nFAIL before the fix\n', 0, 'passed'],
    ['a refusal of bad input', 'python /tmp/b.py', 'Error: price must be positive\n', 0, 'passed'],
    ['names that hold the word error', 'python /tmp/b.py', 'test_error_handling ok\ntest_FAIL_path ok\n', 0, 'passed'],
  ],
}

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  it.each(cases)('%s', (_title, command, output, exit, expected) => {
    expect(causes(command, output, exit)).toBe(expected)
  })
})

describe('failures', () => {
  it.each([
    ['go test', '--- FAIL: TestTax (0.01s)', '--- FAIL: TestTax (2.40s)', '--- FAIL: TestTax'],
    ['pytest', RED, RED.replace('1 == 2', '5 == 2'), 'tests/test_cart.py::test_tax'],
    ['npx tsc', 'a.ts(1,1): error TS1005: no', 'a.ts(9,4): error TS1005: no', 'a.ts: error TS1005: no'],
  ])('of %s are named alike in every run', (command, first, second, name) => {
    expect([first, second].map((output) => judge(command, output, 1)[0]?.failures)).toEqual([[name], [name]])
  })
})

describe('explainCheck', () => {
  it('answers for the worst check of a line', () => {
    const answer = explainCheck({ shell: 'bash', command: 'npx tsc && pytest', output: RED, exit: 1 })
    expect(answer).toEqual({ result: 'fail', reason: 'pytest: 1 test failed' })
  })

  it('is inconclusive for a command that is no check, or that did not exit', () => {
    expect(explainCheck({ shell: 'bash', command: 'ls', output: GREEN, exit: 0 }).result).toBe('inconclusive')
    expect(explainCheck({ shell: 'bash', command: 'pytest', output: GREEN, exit: null }).result).toBe('inconclusive')
  })
})

describe('for any output', () => {
  const SETTINGS = { seed: 7, numRuns: 300 }
  const line = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(GREEN, TRACE, 'OK', 'ok 1', '1..1', 'BUILD SUCCESSFUL'),
  )
  const output = fc.array(line, { maxLength: 8 }).map((lines) => `${lines.join('\n')}\n`)
  const command = fc.constantFrom('pytest', 'npm test', 'make check', './scripts/test.sh', 'python /tmp/b.py')
  const ending = fc.constantFrom('', ' | tail', ' 2>&1 | head -50', ' || true', '; echo done', ' | grep -v x')

  it('a run that counts a failure never passes', async () => {
    await fc.assert(
      fc.property(command, ending, output, output, (check, end, before, after) => {
        expect(causes(check + end, before + RED + after)).not.toBe('passed')
      }),
      SETTINGS,
    )
  })

  it('a run that did not finish never passes', async () => {
    const how = fc.constantFrom('timed-out', 'killed', 'running')
    await fc.assert(
      fc.property(command, ending, output, how, (check, end, text, unfinished) => {
        expect(causes(check + end, text, 0, { exit: undefined, ending: unfinished })).not.toBe('passed')
      }),
      SETTINGS,
    )
  })

  it('a run whose output and status are both lost never passes', async () => {
    await fc.assert(
      fc.property(command, output, (check, text) => {
        expect(causes(`${check} >/dev/null 2>&1; cat other`, text)).toBe('hidden')
      }),
      SETTINGS,
    )
  })
})
