/** Finds the lines in which test runners count their results. */

import {
  afterFailures,
  allPassed,
  type Format,
  nameFirst,
  numberFirst,
  partial,
  rough,
  whole,
} from './runners/counts.ts'
import { OUTPUTS } from './runners/index.ts'
import { anyLine } from './signs.ts'

export interface Summary {
  passed: number
  failed: number
  /** Where its line lies in the output. */
  start: number
  end: number
  format: Omit<Format, 'pattern' | 'count'>
}

/** The first that fits a line reads it. */
const FORMATS: readonly Format[] = [
  ...OUTPUTS.flatMap(({ summaries = [] }) => summaries),
  // The end of Bun's summary, where `tail` has cut off its count of passes
  rough(whole(/(?<=(?<![^]) ?)0 fail\n *[1-9]\d* expect\(\) calls\nRan \d+ tests?/, '1 fail', () => [1, 0])),
  // AVA, Bun, Playwright
  afterFailures(
    partial(
      /\d+ (?:(?:tests? )?(?:passed|failed|skipped|pass|fail|skip|todo)|uncaught exceptions?|unhandled rejections?)(?: \([\d.]+m?s?\))?$/,
      '1 test failed',
    ),
  ),
  // RSpec, Minitest, test-unit, Jasmine, Bats, ExUnit, Gradle, Cucumber
  whole(
    /(?:\d+ doctests?, )?\d+ (?:examples?|runs?|tests?|specs?)(?: completed)?, \d+ (?:assertions?|failures?|failed|passed|skipped)|\d+ scenarios?(?: \(| passed|$)/,
    '2 runs tests examples specs, 2 assertions, 1 failures',
    (line) => numberFirst(line.replace(/100% passed/, '')),
  ),
  // PHPUnit, JUnit 4
  whole(/OK \(\d+ tests?\b/, 'OK (', allPassed),
  // Any other runner or script that counts in the usual words
  ...[
    whole(
      /(?:[\W_]{0,40}[A-Za-z ]{1,20}: +)?\d+ (?:tests? )?(?:passed|failed|succeeded)[,;/| ]{1,3}\d+ (?:tests? )?(?:passed|failed|skipped)\b/,
      '1 passed, 1 failed',
    ),
    whole(
      /(?:[A-Za-z ]{1,20}: +)?(?:Total: \d+, )?(?:[Pp]assed|[Ff]ailed): \d+[,;| ]{1,3}(?:[Pp]assed|[Ff]ailed): \d+/,
      'Passed: 1, Failed: 1',
      nameFirst,
    ),
  ].map((format) => ({ ...format, isGeneric: true })),
]

const SUMMARY_LINE = anyLine(
  FORMATS.map((format) => format.pattern),
  'g',
)
const ANCHORED = FORMATS.map((format) => ({ ...format, pattern: anyLine([format.pattern]) }))
/** No runner's summary is longer; counting is not linear in a line's length. */
const LINE_LIMIT = 400
const TAP = { failureLine: 'not ok 1', isPartial: false }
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
    summaries.push({ passed, failed, start: match.index, end: SUMMARY_LINE.lastIndex, format })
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
  return [{ passed: counted.length - failed, failed, start: 0, end: output.length, format: TAP }]
}

/** Undefined where the summaries count packages or lines of dots, and not tests. */
export function countsOf(summaries: readonly Summary[]): { passed: number; failed: number } | undefined {
  const whole = summaries.filter(({ format }) => !format.isPartial)
  const counted = whole.length > 0 ? whole : summaries
  if (counted.some(({ format }) => format.isRough)) return undefined
  const sum = (key: 'passed' | 'failed'): number => counted.reduce((total, summary) => total + summary[key], 0)
  return { passed: sum('passed'), failed: sum('failed') }
}
