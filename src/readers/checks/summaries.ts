/** The lines in which test runners count their results. */

import { anyLine } from './any-line.ts'

export interface Summary {
  passed: number
  failed: number
  /** Where its line lies in the output. */
  start: number
  end: number
  /** How this runner would report a failure. A filter that drops such a line could be hiding one. */
  failureLine: string
  /** Counts one file, package or outcome of a run, so more may follow. */
  isPartial: boolean
  /** The runner counts some failures on an earlier line, which a short `tail` cuts off. */
  followsFailures?: boolean
  /** In no known runner's words, so a test may have printed it. */
  isGeneric?: boolean
}

type Counts = readonly [passed: number, failed: number]

interface Format {
  pattern: RegExp
  failureLine: string
  count(line: string): Counts
  isPartial?: boolean
  followsFailures?: boolean
  isGeneric?: boolean
}

const NUMBER_FIRST =
  /(?<![\w.])(\d+) (?:(?:tests?|specs?|examples?|test cases?|of them) )?(timed out|uncaught exception|unhandled rejection|[a-z]+)/gi
const NAME_FIRST = /\b([a-z]+(?: run| failures)?)(?: ?[:=] {0,8}| {1,8})(\d+)\b/gi
const ROLES = new Map(
  Object.entries({
    passed: 'passed,passing,pass,passes,succeeded,successful,success,successes,ok,flaky,xpassed',
    failed:
      'failed,failing,fail,failure,failures,error,errors,errored,exceptions,cancelled,aborted,uncaught exception,unhandled rejection,timed out',
    skipped: 'skipped,skip,skips,pending,ignored,incomplete,todo,omissions,pendings,excluded,undefined',
    total: 'total,tests,test,tests run,runs,run,examples,example,specs,spec,scenarios,scenario,completed',
  }).flatMap(([role, names]) => names.split(',').map((name) => [name, role] as const)),
)

/** Reads "2 passed, 1 failed" and "Tests: 3, Failures: 1" alike. A runner that names no passes implies them. */
function tally(pairs: Iterable<readonly [count: string | undefined, name: string | undefined]>): Counts {
  const sums = new Map<string | undefined, number>()
  for (const [count, name = ''] of pairs) {
    const role = ROLES.get(name.toLowerCase())
    sums.set(role, (sums.get(role) ?? 0) + Number(count))
  }
  const failed = sums.get('failed') ?? 0
  return [sums.get('passed') ?? Math.max((sums.get('total') ?? 0) - failed - (sums.get('skipped') ?? 0), 0), failed]
}

const numberFirst = (line: string): Counts =>
  tally(Array.from(line.matchAll(NUMBER_FIRST), ([, count, name]) => [count, name]))
const nameFirst = (line: string): Counts =>
  tally(Array.from(line.matchAll(NAME_FIRST), ([, name, count]) => [count, name]))
const firstNumber = (line: string): number => Number(/\d+/.exec(line)?.[0] ?? 0)
const allPassed = (line: string): Counts => [firstNumber(line), 0]
const failuresOnly = (line: string): Counts => [0, numberFirst(line)[1]]

function unittest(block: string): Counts {
  const ran = firstNumber(block)
  const details = block.slice(block.lastIndexOf('\n'))
  const sum = (pattern: RegExp): number =>
    Array.from(details.matchAll(pattern)).reduce((total, [, count]) => total + Number(count), 0)
  const failed = details.includes('FAILED') ? Math.max(sum(/(?:[(,] ?failures|errors)=(\d+)/g), 1) : 0
  return [Math.max(ran - failed - sum(/(?:skip(?:ped|s)?|expected failures)=(\d+)/gi), 0), failed]
}

const FORMATS: readonly Format[] = [
  // pytest
  {
    pattern:
      /(?:=+ )?\d+ (?:passed|failed|skipped|deselected|errors?|xfailed|xpassed|warnings?)(?:, \d+ [a-z ]{1,20}){0,9} in \d/,
    failureLine: '=== 1 failed, 1 passed in 1s',
    count: numberFirst,
  },
  // unittest, Django, nose, trial
  {
    pattern: /Ran \d+ tests? in [\d.]+s\n{1,2}(?:OK|FAILED|PASSED|NO TESTS RAN)\b/,
    failureLine: 'FAILED (failures=1)',
    count: unittest,
  },
  // Jest, Vitest, Pest
  {
    pattern: /(?:Test Suites:|Test Files|Errors) +\d+ /,
    failureLine: 'Test Files Test Suites: 1 failed 1 passed',
    count: failuresOnly,
    isPartial: true,
  },
  {
    pattern: /Tests:? +\d+ (?:passed|failed|skipped|todo|total)/,
    failureLine: 'Tests: 1 failed, 1 passed, 2 total',
    followsFailures: true,
    count: numberFirst,
  },
  // cargo, nextest, Deno
  {
    pattern: /test result: /,
    failureLine: 'test result: FAILED. 1 passed; 1 failed',
    count: numberFirst,
    isPartial: true,
  },
  {
    pattern: /Summary \[.{1,20}\] +\d+|(?:ok|FAILED) \| \d+ passed/,
    failureLine: 'Summary 1 passed, 1 failed',
    count: (line) => numberFirst(line.replace(/\d+ tests? run/, '')),
  },
  // Go
  {
    pattern: /ok {1,3}\t\S+[\t ]|ok +\S+ +(?:\(cached\)|\d+\.\d+s)|\? {1,4}\t?\S+\s+\[no test files/,
    failureLine: 'FAIL',
    count: (line) => [/\[no test/.test(line) ? 0 : 1, 0],
    isPartial: true,
  },
  // pytest -qq, which prints only its progress
  {
    pattern: /[.sxX]+ +\[100%\]$/,
    failureLine: 'F [100%]',
    count: (line) => [line.includes('.') ? 1 : 0, 0],
    isPartial: true,
    followsFailures: true,
  },
  // uvu
  {
    pattern: /Total: +\d+\n +Passed: +\d+\n +Skipped: /,
    failureLine: 'FAIL',
    count: (block) => [nameFirst(block)[0], firstNumber(block) - nameFirst(block)[0]],
  },
  // gotestsum
  {
    pattern: /DONE \d+ tests?\b/,
    failureLine: 'DONE 2 tests, 1 failure',
    count: (line) => numberFirst(line.replace(/ in .*/, '')),
  },
  // node --test, tape, AVA's TAP
  { pattern: /[#ℹ] (?:pass|fail|cancelled) +\d+$/, failureLine: '# ℹ fail 1', count: nameFirst, isPartial: true },
  // Mocha, AVA, Bun, Playwright
  {
    pattern: /\d+ (?:passing|failing|pending)(?: \(|$)/,
    failureLine: '1 failing',
    count: numberFirst,
    isPartial: true,
  },
  {
    pattern:
      /\d+ (?:(?:tests? )?(?:passed|failed|skipped|pass|fail|skip|todo)|uncaught exceptions?|unhandled rejections?)(?: \([\d.]+m?s?\))?$/,
    failureLine: '1 test failed',
    followsFailures: true,
    count: numberFirst,
    isPartial: true,
  },
  // RSpec, Minitest, test-unit, Jasmine, Bats, ExUnit, Gradle, Cucumber
  {
    pattern:
      /(?:\d+ doctests?, )?\d+ (?:examples?|runs?|tests?|specs?)(?: completed)?, \d+ (?:assertions?|failures?|failed|passed|skipped)|\d+ scenarios?(?: \(| passed|$)/,
    failureLine: '2 runs tests examples specs, 2 assertions, 1 failures',
    count: (line) => numberFirst(line.replace(/100% passed/, '')),
  },
  // PHPUnit, JUnit's own runner
  { pattern: /OK \(\d+ tests?\b/, failureLine: 'OK (', count: allPassed },
  { pattern: /Tests: \d+, Assertions: /, failureLine: 'Tests: 2, Assertions: 2, Failures: 1.', count: nameFirst },
  // Maven, Ant, TestNG
  {
    pattern: /(?:\[\w+\] )?(?:Total t|T)ests run: \d+, /,
    failureLine: '[ERROR] Tests run: 2, Failures: 1',
    count: nameFirst,
    isPartial: true,
  },
  {
    pattern: /\[ +\d+ tests (?:successful|failed) +\]/,
    failureLine: '[ 1 tests failed ]',
    count: numberFirst,
    isPartial: true,
  },
  // .NET, Pester, sbt
  {
    pattern:
      /(?:Passed|Failed|Skipped)! +- Failed:|Test summary: total:|Tests Passed: \d+,|(?:\[\w+\] )?Tests: succeeded \d/,
    failureLine: 'Failed! - Test summary: Tests Passed: 1, Failed: 1',
    count: nameFirst,
    isPartial: true,
  },
  // CTest, GoogleTest, Catch2, XCTest
  {
    pattern: /\d+% tests passed/,
    failureLine: '50% tests passed, 1 tests failed out of 2',
    count: (line) => [Number(/out of (\d+)/.exec(line)?.[1] ?? 0) - numberFirst(line)[1], numberFirst(line)[1]],
  },
  {
    pattern: /\[ {2}(?:PASSED|FAILED) {2}\] \d+ tests?\b/,
    failureLine: '[  FAILED  ] 1 test',
    count: (line) => (line.includes('FAILED') ? [0, firstNumber(line)] : allPassed(line)),
    followsFailures: true,
    isPartial: true,
  },
  { pattern: /All tests passed \(\d+ assertion/, failureLine: 'All tests passed', count: allPassed },
  {
    pattern: /Executed \d+ tests?, with /,
    failureLine: 'Executed 2 tests, with 1 failure',
    count: numberFirst,
    isPartial: true,
  },
  // prove
  {
    pattern: /Files=\d+, Tests=\d+,.*\nResult: /,
    failureLine: 'Result: FAIL',
    count: (block) => (block.includes('FAIL') ? [0, 1] : [firstNumber(block.slice(block.indexOf('Tests='))), 0]),
  },
  // Perl's Test::More
  { pattern: /# Looks like you failed \d+ /, failureLine: '# failed', count: (line) => [0, firstNumber(line)] },
  // Meson
  {
    pattern: /Ok: +\d+ *\n(?:Expected Fail: +\d+ *\n)?Fail: +\d+/,
    failureLine: 'Fail: 1',
    count: (block) => nameFirst(block.replace(/Expected.*/, '').replace(/ +/g, ' ')),
  },
  // doctest
  { pattern: /\d+ passed(?: and \d+ failed)?\.$/, failureLine: '1 passed and 1 failed.', count: numberFirst },
  // Mocha's JSON
  {
    pattern: /"passes": \d+,\n *"pending": \d+,\n *"failures": \d+/,
    failureLine: '"failures": 1',
    count: (block) => nameFirst(block.replaceAll('"', '')),
  },
  // SymPy
  {
    pattern: /=* ?tests finished: \d+ passed/,
    failureLine: 'tests finished: 1 passed, 1 failed',
    count: (line) => numberFirst(line.replace(/\d+ expected to fail/, '')),
  },
  // Any other runner or script that counts in the usual words
  {
    pattern:
      /(?:[\W_]{0,40}[A-Za-z ]{1,20}: +)?\d+ (?:tests? )?(?:passed|failed|succeeded)[,;/| ]{1,3}\d+ (?:tests? )?(?:passed|failed|skipped)\b/,
    failureLine: '1 passed, 1 failed',
    isGeneric: true,
    count: numberFirst,
  },
  {
    pattern: /(?:[A-Za-z ]{1,20}: +)?(?:Total: \d+, )?(?:Passed|Failed): \d+[,;| ]{1,3}(?:Passed|Failed): \d+/,
    failureLine: 'Passed: 1, Failed: 1',
    isGeneric: true,
    count: nameFirst,
  },
]

const SUMMARY_LINE = anyLine(
  FORMATS.map((format) => format.pattern),
  'g',
)
const ANCHORED = FORMATS.map((format) => ({ ...format, pattern: anyLine([format.pattern]) }))
/** No runner's summary is longer; counting is not linear in a line's length. */
const LINE_LIMIT = 400
const TAP_PLAN = /^1\.\.(\d+)/m
const TAP_RESULT = /^(not )?ok \d+\b.*/gm

export function readSummaries(output: string): Summary[] {
  const summaries: Summary[] = []
  SUMMARY_LINE.lastIndex = 0
  for (let match = SUMMARY_LINE.exec(output); match; match = SUMMARY_LINE.exec(output)) {
    const line = match[0].slice(0, LINE_LIMIT)
    const format = ANCHORED.find(({ pattern }) => pattern.test(line))
    if (!format) continue
    const [passed, failed] = format.count(line)
    const { failureLine, followsFailures, isGeneric, isPartial = false } = format
    summaries.push({
      passed,
      failed,
      start: match.index,
      end: SUMMARY_LINE.lastIndex,
      failureLine,
      isPartial,
      followsFailures,
      isGeneric,
    })
  }
  return summaries.length > 0 ? summaries : readTap(output)
}

/** Bare TAP has no summary, but its plan says how many results make a whole run. */
function readTap(output: string): Summary[] {
  const plan = output.includes('1..') ? TAP_PLAN.exec(output) : null
  if (!plan) return []
  const results = Array.from(output.matchAll(TAP_RESULT))
  const counted = results.filter(([line]) => !/# (?:skip|todo)/i.test(line))
  const failed = counted.filter(([, not]) => not).length
  if (failed === 0 && results.length < Number(plan[1])) return []
  return [
    {
      passed: counted.length - failed,
      failed,
      start: 0,
      end: output.length,
      failureLine: 'not ok 1',
      isPartial: false,
    },
  ]
}
