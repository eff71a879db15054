/** Finds in a check's output the proof that it failed, and names what failed. */

import type { Evidence } from './judge-checks.ts'
import {
  CANNOT_START,
  CAUGHT_ERROR,
  CRASH,
  DIAGNOSTIC,
  EXCEPTION,
  EXPECTED_FAILURE,
  FAILED_RUN,
  FAILED_TEST,
  MISSING_DEPENDENCY,
  NOTHING_CHECKED,
  OWN_FAILURE,
  stabilise,
} from './signs.ts'
import type { CheckVerdict } from './types.ts'

export type Ruling = Pick<CheckVerdict, 'cause' | 'reason'> & Partial<Pick<CheckVerdict, 'failures'>>

const MOST_FAILURES = 200

export function findFailure(run: Evidence): Ruling | undefined {
  const { check, text, status, summaries, rivals, sight } = run
  // With status 0, an error in a shared output is another command's.
  if (status === 0 && rivals.length > 0 && check.kind !== 'test') return undefined
  if (sight.isBlind && run.command.stderr !== 'shown' && !status) return undefined
  const failed = summaries.reduce((most, summary) => Math.max(most, summary.failed), 0)
  const hasPasses = summaries.some((summary) => summary.passed > 0)
  const blocker =
    hasPasses || (status === 0 && check.kind === 'run')
      ? undefined
      : (CANNOT_START.exec(text) ?? (status === 0 ? null : MISSING_DEPENDENCY.exec(text)))
  if (blocker) {
    const line = stabilise(blocker[0])
    return { cause: 'could-not-start', reason: `it could not start (${line})`, failures: [line] }
  }
  if (failed > 0) {
    if (status === 0 && rivals.some((rival) => rival.kind === 'test')) return undefined
    const named = collect(text, FAILED_TEST)
    return {
      cause: 'failed',
      reason: `${failed} ${failed === 1 ? 'test' : 'tests'} failed`,
      failures: named.length > 0 ? named : collect(text, EXCEPTION),
    }
  }
  if (check.kind === 'run') return scriptFailure(run)
  return check.kind === 'test' ? testFailure(run, hasPasses) : toolFailure(run)
}

function testFailure({ text, status, summaries, check }: Evidence, hasPasses: boolean): Ruling | undefined {
  if (!hasPasses && NOTHING_CHECKED.test(text) && !CRASH.test(text)) return undefined
  const hasFinalPass = hasPasses && (status === 0 || summaries.some((summary) => !summary.isPartial))
  // Passing tests log errors and stack traces too, so after a pass only the runner's own word counts.
  const named = hasFinalPass ? [] : collect(text, FAILED_TEST)
  if (named.length > 0) return failure(named)
  const verdict = FAILED_RUN.exec(text)?.[0]
  if (verdict !== undefined && !(hasFinalPass && status === 0 && !verdict.includes('ignored')))
    return failure(errorsIn(text), verdict)
  if (hasPasses) return undefined
  const errors = status === 0 ? [] : errorsIn(text)
  if (errors.length > 0) return failure(errors)
  return summaries.length === 0 && !check.tool.startsWith('task ') ? ownFailure(text) : undefined
}

function toolFailure({ text, status, rivals, check }: Evidence): Ruling | undefined {
  if (NOTHING_CHECKED.test(text)) return undefined
  const isShared = rivals.some((rival) => rival.kind === 'test' || rival.kind === 'run')
  const errors =
    isShared && !/compile|^inline/.test(check.tool) ? collect(text, DIAGNOSTIC) : errorsIn(text, status !== 0)
  if (errors.length > 0) return failure(errors)
  const verdict = isShared ? undefined : FAILED_RUN.exec(text)?.[0]
  return verdict === undefined ? undefined : failure([], verdict)
}

function scriptFailure({ text, status, summaries, check }: Evidence): Ruling | undefined {
  if (summaries.some((summary) => summary.passed > 0) && !status) return undefined
  if (CRASH.test(text)) {
    const errors = errorsIn(text)
    if (status !== 0) return failure(errors)
    if (!EXPECTED_FAILURE.test(text)) return { cause: 'unclear', reason: 'it printed a stack trace', failures: errors }
  }
  const isCompiled = /^(?:go|cargo|dotnet) /.test(check.tool)
  const errors =
    status === 0 ? [] : isCompiled ? collect(text, DIAGNOSTIC) : status ? collect(text, EXCEPTION).slice(-1) : []
  return errors.length > 0 ? failure(errors) : ownFailure(text)
}

function ownFailure(text: string): Ruling | undefined {
  const failures = /FAIL|MISMATCH|[✗✘❌]|ests? failed/.test(text) ? collect(text, OWN_FAILURE, EXPECTED_FAILURE) : []
  if (failures.length > 0) return failure(failures)
  const [caught] = collect(text, CAUGHT_ERROR, EXPECTED_FAILURE)
  return caught === undefined ? undefined : { cause: 'unclear', reason: `it printed an error (${caught})` }
}

function errorsIn(text: string, countsCrashes = true): string[] {
  const diagnostics = collect(text, DIAGNOSTIC)
  const crash = diagnostics.length === 0 && countsCrashes ? CRASH.exec(text)?.[0] : undefined
  if (crash === undefined) return diagnostics
  return [collect(text, EXCEPTION).at(-1) ?? stabilise(crash)]
}

function collect(text: string, pattern: RegExp, except?: RegExp): string[] {
  const found = new Set<string>()
  for (const [line] of text.matchAll(pattern)) {
    if (!except?.test(line)) found.add(stabilise(line))
    if (found.size === MOST_FAILURES) break
  }
  return [...found]
}

function failure(failures: string[], verdict = 'it failed'): Ruling {
  return { cause: 'failed', reason: failures[0] ?? stabilise(verdict), failures }
}
