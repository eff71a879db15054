/** Says how each check of a finished line went. In doubt, never a pass. */

import type { ShellOutcome } from '../../hosts/events.ts'
import type { ShellCommand, ShellScript } from '../shell/types.ts'
import { blame } from './blame.ts'
import { chainEnd, type Evidence, gatherEvidence, isTest, type Ruling } from './evidence.ts'
import { findFailure, foundNothing } from './failures.ts'
import { ruleOnSilence, ruleOnTests } from './passes.ts'
import { namesNothing } from './same-failure.ts'
import { isCutAt } from './sight.ts'
import { CRASH, END_OF_FAILED_TEST, FAILED_RUN, SUCCESS } from './signs.ts'
import { countsOf } from './summaries.ts'
import type { Check, CheckVerdict } from './types.ts'

const RESULTS: Partial<Record<CheckVerdict['cause'], CheckVerdict['result']>> = {
  passed: 'pass',
  failed: 'fail',
  'could-not-start': 'fail',
}
const UNFINISHED: Record<Exclude<ShellOutcome['ending'], 'exited'>, Ruling> = {
  running: { cause: 'running', reason: 'it is still running' },
  'timed-out': { cause: 'timed-out', reason: 'it timed out' },
  killed: { cause: 'timed-out', reason: 'it was killed before it finished' },
}
const NOT_RUN: Ruling = { cause: 'not-run', reason: 'an earlier command kept it from running' }
const MIXED_UP: Ruling = { cause: 'unclear', reason: 'a check that ran beside it failed, and their output is mixed' }
const CUT_OFF: Ruling = { cause: 'hidden', reason: 'the end of its output was cut off' }
const TOO_MANY: Ruling = { cause: 'unclear', reason: 'the line runs too many checks to tell their results apart' }
const MOST_CHECKS = 100
/** A runner prints little after its summary. */
const CLOSING_LENGTH = 300
const PYTEST_FOUND_NONE = 5
const TIMEOUT_STATUS = 124
/** SIGINT, SIGKILL, SIGPIPE and SIGTERM come from outside. Other signals are crashes. */
const STOPPED_STATUSES = new Set([130, 137, 141, 143])
const FAILED_ASSERTION = /assert|\bexpect\(|^(?:Error: |\+ )?expected\b/i
const LETS_GO = /^(?:p?kill|killall|disown)$/
const FAILED_CD = /^\S{0,40}(?:sh: (?:(?:line )?\d+: )?cd: |:cd:\d+: )|^zoxide: (?:no match found|you are already in)/m

export function judgeChecks(script: ShellScript, checks: readonly Check[], outcome: ShellOutcome): CheckVerdict[] {
  if (checks.length === 0) return []
  if (checks.length > MOST_CHECKS) {
    return checks.map((check) => verdict(check, TOO_MANY))
  }
  let stoppedUntil = -1
  const verdicts = gatherEvidence(script, checks, outcome).map((run) => {
    const isStopped = run.command.index <= stoppedUntil && run.status !== 0
    const judged = verdict(run.check, isStopped ? NOT_RUN : rule(script, run, outcome))
    if (run.summaries.length > 0 && !isStopped) judged.counts = countsOf(run.summaries)
    if (judged.counts && run.rivals.some(isTest)) judged.sharesCounts = true
    if (judged.result === 'fail' && run.status !== 0) stoppedUntil = chainEnd(script, run.command)
    if (judged.cause !== 'failed') return judged
    const { sight, text, hasPasses } = run
    const isCut = sight.isFiltered || isCutAt(Math.min(sight.firstLines, sight.lastLines), text)
    return { ...judged, ...blame(run), isCrash: isCrash(run, judged), isCut, hasPasses }
  })
  // Checks that run side by side print in any order, so a failure may be any one's.
  const isMixedUp =
    verdicts.some(({ check, cause }) => script.commands[check.index]!.isBackground && cause !== 'running') &&
    verdicts.some(({ result }) => result === 'fail')
  return verdicts.map((judged) => (isMixedUp && judged.result === 'pass' ? verdict(judged.check, MIXED_UP) : judged))
}

function verdict(check: Check, { cause, reason, failures = [] }: Ruling): CheckVerdict {
  return { check, result: RESULTS[cause] ?? 'inconclusive', cause, reason, failures }
}

function isCrash({ check, text, hasPasses, summaries }: Evidence, judged: CheckVerdict): boolean {
  const runsCode = check.kind === 'test' || check.kind === 'run'
  if (!runsCode || hasPasses || summaries.length > 0 || !namesNothing(judged)) return false
  if (isTest(check) && END_OF_FAILED_TEST.test(text)) return false
  return CRASH.test(text) && !FAILED_ASSERTION.test(judged.reason) && !text.includes('AssertionError')
}

function rule(script: ShellScript, run: Evidence, outcome: ShellOutcome): Ruling {
  const { check, command, status, text, hasPasses } = run
  if (outcome.ending !== 'exited') return UNFINISHED[outcome.ending]
  if (command.isBackground && !hasRunToItsEnd(script, run)) return UNFINISHED.running
  if (status === TIMEOUT_STATUS) return UNFINISHED['timed-out']
  if (status !== undefined && STOPPED_STATUSES.has(status)) return UNFINISHED.killed
  if (command.runs !== 'always' && status !== 0 && /cd:|zoxide:/.test(text) && FAILED_CD.test(text)) return NOT_RUN
  if (check.parts?.length === 0) return { cause: 'no-tests', reason: 'the task runs no check' }
  if (check.tool === 'pytest' && status === PYTEST_FOUND_NONE) return { cause: 'no-tests', reason: 'no tests ran' }
  const failure = findFailure(run)
  if (failure?.cause === 'failed' && outcome.isSandboxDenied && !hasPasses) {
    return { ...failure, cause: 'could-not-start', reason: 'the sandbox denied it' }
  }
  if (failure?.cause === 'failed' && outcome.isTruncated && mayHaveGoneOn(run)) return CUT_OFF
  if (failure) return failure
  if (!hasPasses && check.kind !== 'run' && foundNothing(run)) {
    return { cause: 'no-tests', reason: isTest(check) ? 'no tests ran' : 'it found nothing to check' }
  }
  if (status && isSureToHaveRun(script, run)) return { cause: 'failed', reason: `it exited with status ${status}` }
  const mayHaveFailedLine = status === undefined && outcome.exit !== 0 && command.successShowsInExit
  if (status || (mayHaveFailedLine && !hasPasses && !SUCCESS.test(text))) {
    return { cause: 'unclear', reason: `the line exited with status ${status ?? outcome.exit ?? 'unknown'}` }
  }
  const isCounted = isTest(check) || (check.kind === 'run' && run.summaries.length > 0 && !countsInPassing(run))
  return isCounted ? ruleOnTests(script, run) : ruleOnSilence(script, run, outcome)
}

/** A program that prints "0 passed, 0 failed" and goes on at length is no test runner. */
function countsInPassing({ summaries, text }: Evidence): boolean {
  return summaries.every(
    ({ passed, failed, end, format }) =>
      format.isGeneric && passed + failed === 0 && text.length - end > CLOSING_LENGTH,
  )
}

/** make stops at a step that fails, and says so. Without that word or a status, an error may be one that it allows. */
function mayHaveGoneOn({ command, status, text, summaries }: Evidence): boolean {
  return command.program === 'make' && status === undefined && summaries.length === 0 && !FAILED_RUN.test(text)
}

/** A background job has no exit status here, and its silence proves nothing: it may have been stopped. */
function hasRunToItsEnd(script: ShellScript, { command, summaries }: Evidence): boolean {
  const isStopped = script.commands.some(({ program, index }) => index > command.index && LETS_GO.test(program))
  return !isStopped && summaries.some(({ format }) => !format.isPartial) && isAwaited(script, command)
}

/** Whether the line goes on to wait for all its jobs: with a bare `wait`, or with as many named as it started. */
function isAwaited({ commands }: ShellScript, { index }: ShellCommand): boolean {
  const waits = commands.filter(
    (other) => other.program === 'wait' && other.index > index && other.runs === 'always' && !other.isBackground,
  )
  const named = waits.flatMap(({ args }) => args)
  if (named.some(({ text }) => text.startsWith('-'))) return false
  const jobs = commands.filter(({ isBackground, isOpaque }) => isBackground && isOpaque)
  return waits.some(({ args }) => args.length === 0) || named.length >= Math.max(jobs.length, 1)
}

/** After `install && test`, a failing status may be the install's. */
function isSureToHaveRun(script: ShellScript, { command, hasStarted, summaries, rivals }: Evidence): boolean {
  if (command.runs === 'always' || hasStarted || summaries.length > 0) return true
  const blockers = script.commands.filter((other) => other.index < command.index && other.isOpaque)
  return rivals.length === 0 && !blockers.some((other) => chainEnd(script, other) >= command.index)
}
