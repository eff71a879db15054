import { describe, expect, it } from 'vitest'
import { causes } from './read.ts'

/** A command, then how its output ends on a pass, on a failure, and when no test ran. */
const TEST_RUNNERS = [
  [
    'pytest',
    '=== 4 passed, 1 warning in 0.31s ===',
    '=== 3 passed, 1 error in 0.31s ===',
    '=== 4 skipped in 0.01s ===',
  ],
  [
    'python -m unittest',
    'Ran 4 tests in 0.1s\n\nOK (skipped=1)',
    'Ran 4 tests in 0.1s\n\nFAILED (errors=1)',
    'Ran 4 tests in 0.1s\n\nOK (skipped=4)',
  ],
  [
    'bin/test',
    '== tests finished: 4 passed, 1 expected to fail, in 1 seconds ==',
    '== tests finished: 3 passed, 1 exceptions, in 1 seconds ==',
    '== tests finished: 0 passed, in 0 seconds ==',
  ],
  [
    'npx jest',
    'Tests:       4 passed, 4 total',
    'Test Suites: 1 failed, 1 passed, 2 total\nTests:       4 passed, 4 total',
    'No tests found, exiting with code 0',
  ],
  [
    'npx vitest run',
    '      Tests  4 passed (4)',
    '      Tests  4 passed (4)\n     Errors  1 error',
    '      Tests  4 skipped (4)',
  ],
  ['npx mocha', '  4 passing (9ms)', '  3 passing (9ms)\n  1 failing', '  0 passing (1ms)\n  4 pending'],
  ['npx jasmine', '4 specs, 0 failures', '4 specs, 1 failure', '4 specs, 0 failures, 4 pending specs'],
  ['npx playwright test', '  4 passed (3.1s)', '  1 failed\n  3 passed (3.1s)', '  4 skipped'],
  ['node --test', 'ℹ pass 4\nℹ fail 0', '# pass 3\n# fail 0\n# cancelled 1', '# pass 0\n# fail 0'],
  ['npx tape t.js', '# pass  4', '# pass  3\n# fail  1', '# pass  0'],
  ['bun test', ' 4 pass\n 0 fail', ' 3 pass\n 1 fail', ' 0 pass\n 4 skip\n 0 fail'],
  [
    'deno test',
    'ok | 4 passed | 0 failed (9ms)',
    'FAILED | 3 passed | 1 failed (9ms)',
    'ok | 0 passed | 0 failed | 4 ignored (1ms)',
  ],
  [
    'go test ./...',
    'ok  \tshop\t(cached)',
    'FAIL\tshop/tax\t0.1s\nok  \tshop\t0.1s\nFAIL',
    'ok  \tshop\t0.1s [no tests to run]',
  ],
  [
    'cargo test',
    'test result: ok. 4 passed; 0 failed; 0 ignored',
    'test result: FAILED. 3 passed; 1 failed; 0 ignored',
    'test result: ok. 0 passed; 0 failed; 9 filtered out',
  ],
  [
    'mvn test',
    '[INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0',
    '[ERROR] Tests run: 4, Failures: 0, Errors: 1, Skipped: 0',
    '[WARNING] Tests run: 4, Failures: 0, Errors: 0, Skipped: 4',
  ],
  [
    './gradlew test',
    'BUILD SUCCESSFUL in 2s',
    '4 tests completed, 1 failed',
    '> Task :test NO-SOURCE\nBUILD SUCCESSFUL in 1s',
  ],
  [
    'dotnet test',
    'Passed!  - Failed:     0, Passed:     4, Skipped:     0, Total:     4',
    'Test summary: total: 4, failed: 1, succeeded: 3, skipped: 0',
    'No test matches the given testcase filter `x`',
  ],
  [
    'rspec',
    '4 examples, 0 failures',
    '0 examples, 0 failures, 1 error occurred outside of examples',
    '4 examples, 0 failures, 4 pending',
  ],
  [
    'rake test',
    '4 runs, 9 assertions, 0 failures, 0 errors, 0 skips',
    '4 runs, 9 assertions, 0 failures, 1 errors, 0 skips',
    '4 runs, 0 assertions, 0 failures, 0 errors, 4 skips',
  ],
  [
    'phpunit',
    'OK (4 tests, 9 assertions)',
    'Tests: 4, Assertions: 9, Errors: 1.',
    'Tests: 4, Assertions: 0, Skipped: 4.',
  ],
  [
    'ctest',
    '100% tests passed, 0 tests failed out of 4',
    '75% tests passed, 1 tests failed out of 4',
    '100% tests passed, 0 tests failed out of 1\nThe following tests did not run:\n\t  1 - tax (Skipped)',
  ],
  [
    './cart_test',
    '[  PASSED  ] 4 tests.',
    '[  PASSED  ] 3 tests.\n[  FAILED  ] 1 test, listed below:',
    '[  PASSED  ] 0 tests.',
  ],
  ['bats test', '1..1\nok 1 tax', '1..1\nnot ok 1 tax', '1..1\nok 1 tax # skip'],
  [
    'invoke-pester',
    'Tests Passed: 4, Failed: 0, Skipped: 0',
    'Tests Passed: 3, Failed: 1, Skipped: 0',
    'Tests Passed: 0, Failed: 0, Skipped: 4',
  ],
  ['gleam test', '4 passed, 0 failed', '3 passed, 1 failed', '0 passed, 0 failed'],
] as const

/** A command, then what it prints on a pass and on a failure. */
const TOOLS = [
  ['npx tsc', '', "cart.ts(3,1): error TS2304: Cannot find name 'tax'."],
  ['npx eslint .', '✖ 1 problem (0 errors, 1 warning)', '✖ 1 problem (1 error, 0 warnings)'],
  ['npm run build', '✓ built in 1.2s', 'error during build:'],
  ['mypy .', 'Success: no issues found in 3 source files', 'Found 1 error in 1 file (checked 3 source files)'],
  ['flake8', '', "./cart.py:3:1: F821 undefined name 'tax'"],
  ['ruff check --fix', 'Found 1 error (1 fixed, 0 remaining).', 'Found 2 errors (1 fixed, 1 remaining).'],
  ['go build', '', './cart.go:3:1: undefined: tax'],
  ['cargo build', '    Finished `dev` profile in 1s', 'error[E0425]: cannot find value `tax`'],
  ['gcc cart.c', "cart.c:3:1: warning: unused variable 'error'", "cart.c:(.text+0x9): undefined reference to `tax'"],
  ['dotnet build', '    0 Error(s)', 'C:\\shop\\Cart.cs(3,1): error CS0103: no tax'],
  ['rubocop', '3 files inspected, no offenses detected', '3 files inspected, 1 offense detected'],
  ['php -l cart.php', 'No syntax errors detected in cart.php', 'Errors parsing cart.php'],
] as const

describe.each(TEST_RUNNERS)('%s', (command, pass, fail, nothing) => {
  const piped = `${command} 2>&1 | tail -20`

  it('is read from its summary when a pipe hides its status', () => {
    expect([pass, fail, nothing].map((output) => causes(piped, `${output}\n`))).toEqual([
      'passed',
      'failed',
      'no-tests',
    ])
  })

  it('is no pass on status 0 when it failed or ran nothing', () => {
    expect([fail, nothing].map((output) => causes(command, `${output}\n`))).toEqual(['failed', 'no-tests'])
  })

  it('reads the same in colour with Windows line ends', () => {
    const paint = (output: string) => `${output}\n`.replace(/.+/g, '\u001B[1m$&\u001B[0m').replaceAll('\n', '\r\n')
    expect([pass, fail].map((output) => causes(piped, paint(output)))).toEqual(['passed', 'failed'])
  })
})

it.each(TOOLS)('%s is read through tail', (command, pass, fail) => {
  expect([pass, fail].map((output) => causes(`${command} 2>&1 | tail`, output))).toEqual(['passed', 'failed'])
})
