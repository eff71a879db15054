/** Says how each check of a finished line went. In doubt, never a pass. */

import type { ShellOutcome } from '../../log/events.ts'
import type { ShellCommand, ShellScript } from '../shell/types.ts'
import { findFailure, type Ruling } from './failures.ts'
import { cleanOutput, type Share, shareOutput } from './share-output.ts'
import { readSight, type Sight } from './sight.ts'
import { NOTHING_CHECKED, SUCCESS } from './signs.ts'
import { ownStatus } from './status.ts'
import { readSummaries, type Summary } from './summaries.ts'
import type { Check, CheckVerdict } from './types.ts'

/** All that is known of one check's run. */
export interface Evidence extends Share {
  check: Check
  command: ShellCommand
  status: number | undefined
  sight: Sight
  summaries: readonly Summary[]
}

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
const TIMEOUT_STATUS = 124
const SIGNAL_STATUSES = new Set([130, 137, 143])
const LOG_FILE = /\.(?:log|txt|out|tap|output)$|\/[^./]+$/

export function judgeChecks(script: ShellScript, checks: readonly Check[], outcome: ShellOutcome): CheckVerdict[] {
  if (checks.length === 0) return []
  const output = cleanOutput(outcome.output, checks)
  const shares = shareOutput(script, checks, output)
  let lines: string[] | undefined
  const linesOnce = (): string[] => (lines ??= output.split('\n').map((line) => line.trim()))
  const runs = checks.flatMap((check): Evidence[] => {
    const command = script.commands[check.index]
    const share = shares.get(check)
    if (!command || !share) return []
    const status = ownStatus(script, command, outcome.exit, linesOnce)
    const sight = readSight(script, command)
    const counts = check.kind === 'test' || !share.rivals.some((rival) => rival.kind === 'test')
    return [{ ...share, check, command, status, sight, summaries: counts ? readSummaries(share.text) : [] }]
  })
  let stoppedUntil = -1
  return runs.map((run, at) => {
    const next = runs[at + 1]
    // A later test run that shows its summary proves that all it depended on succeeded.
    if (
      run.status === undefined &&
      next &&
      next.summaries.length > 0 &&
      next.rivals.every((rival) => rival.kind !== 'test') &&
      chainEnd(script, run.command) >= next.command.index
    )
      run.status = 0
    const isStopped = run.command.index <= stoppedUntil && run.status !== 0
    const { cause, reason, failures = [] } = isStopped ? NOT_RUN : rule(script, run, outcome)
    const result = RESULTS[cause] ?? 'inconclusive'
    if (result === 'fail' && run.status !== 0) stoppedUntil = chainEnd(script, run.command)
    return { check: run.check, result, cause, reason, failures }
  })
}

/** The last command that runs only if this one succeeds. */
function chainEnd(script: ShellScript, command: ShellCommand): number {
  let end = command.index
  if (command.pipedTo && !command.successShowsInExit) return end
  while (script.commands[end + 1]?.runs === 'on-success' || script.commands[end + 1]?.pipedFrom) end++
  return end
}

function rule(script: ShellScript, run: Evidence, outcome: ShellOutcome): Ruling {
  const { command, status, text } = run
  if (outcome.ending !== 'exited') return UNFINISHED[outcome.ending]
  if (command.isBackground) return UNFINISHED.running
  if (status === TIMEOUT_STATUS) return UNFINISHED['timed-out']
  if (status !== undefined && SIGNAL_STATUSES.has(status)) return UNFINISHED.killed
  if (command.runs !== 'always' && status !== 0 && /^\S*(?:sh: )?(?:(?:line )?\d+: )?cd: /m.test(text)) return NOT_RUN
  const failure = findFailure(run)
  if (failure && outcome.isSandboxDenied)
    return { ...failure, cause: 'could-not-start', reason: 'the sandbox denied it' }
  if (failure) return failure
  const hasPasses = run.summaries.some((summary) => summary.passed > 0)
  if (!hasPasses && NOTHING_CHECKED.test(text))
    return { cause: 'no-tests', reason: run.check.kind === 'test' ? 'no tests ran' : 'it found nothing to check' }
  if (status !== undefined && status !== 0) {
    const isOwn = command.runs === 'always' || run.rivals.length === 0
    return isOwn
      ? { cause: 'failed', reason: `it exited with status ${status}` }
      : { cause: 'unclear', reason: `the line exited with status ${status}` }
  }
  if (status === undefined && outcome.exit !== 0 && command.successShowsInExit && !hasPasses && !SUCCESS.test(text)) {
    return { cause: 'unclear', reason: `the line exited with status ${outcome.exit ?? 'unknown'}` }
  }
  const isCounted = run.check.kind === 'test' || (run.check.kind === 'run' && run.summaries.length > 0)
  return isCounted ? ruleOnTests(script, run, outcome) : ruleOnSilence(run, outcome)
}

function ruleOnTests(script: ShellScript, run: Evidence, outcome: ShellOutcome): Ruling {
  const { summaries, status, sight, text } = run
  const passed = summaries.reduce((total, summary) => total + summary.passed, 0)
  const isCut = isCutAt(sight.firstLines, text)
  if (summaries.length > 0 && (passed === 0 || skippedAll(run))) {
    const mayHidePasses = isCut || sight.isFiltered || isCutAt(sight.lastLines, text)
    if (!mayHidePasses || summaries.some((summary) => !summary.isPartial))
      return { cause: 'no-tests', reason: 'no test ran, or all were skipped' }
    if (status !== 0) return hidden(sight)
  }
  const pass: Ruling = { cause: 'passed', reason: passed > 0 ? 'the tests passed' : 'it exited with status 0' }
  if (status === 0) return pass
  if (sight.isBlind) return hidden(sight)
  if (
    summaries.length === 0 &&
    SUCCESS.test(text) &&
    run.check.tool.startsWith('task ') &&
    /BUILD SUCCESSFUL/.test(text)
  )
    return pass
  if (summaries.length === 0)
    return sight.obstacle
      ? hidden(sight)
      : { cause: 'unclear', reason: 'it printed no result, and its exit status was lost' }
  const isWhole = summaries.some((summary) => !summary.isPartial)
  if ((isCut && !isWhole) || !summaries.some((summary) => summary.passed > 0 && sight.shows(summary.failureLine)))
    return hidden(sight)
  if (
    run.rivals.some((rival) => rival.kind === 'test') &&
    summaries.length <= run.rivals.filter((rival) => rival.kind === 'test').length
  ) {
    return { cause: 'unclear', reason: 'its result cannot be told from the others on the line' }
  }
  if (printsOldLog(script, run) || (outcome.isTruncated && !isWhole && !text.trim()))
    return { cause: 'unclear', reason: 'the summary may come from a file that the line prints' }
  return pass
}

/** Some runners count a skipped test, or a file in which none was selected, as a pass. */
function skippedAll({ text, check }: Evidence): boolean {
  if (text.includes('--- SKIP')) return !text.includes('--- PASS')
  if (text.includes('***Skipped') || text.includes('(Disabled)'))
    return !/ Passed +[\d.]+ sec/.test(text) && /Test +#1:/.test(text)
  if (check.tool === 'node --test' && check.filters.length > 0)
    return /^(?:✔|ok \d+ -) /m.test(text) && !/^ *(?:✔|ok \d+ -) (?!\S+\.[cm]?[jt]s\b)/m.test(text)
  return /^ok \d+ # skip/im.test(text) && !/^ok \d+(?!.*# skip)/im.test(text)
}

function printsOldLog(script: ShellScript, { command }: Evidence): boolean {
  const written = new Set<string>()
  return script.commands.some((other) => {
    for (const effect of other.effects)
      if (effect.kind === 'write' && effect.how === 'replace' && other.index >= command.index) written.add(effect.path)
    return (
      /^(?:cat|tail|head|get-content)$/.test(other.program) &&
      other.stdout !== 'file' &&
      other.effects.some((effect) => effect.kind === 'read' && LOG_FILE.test(effect.path) && !written.has(effect.path))
    )
  })
}

/** Builds, linters and scripts pass by not failing, so a failure must have been able to show. */
function ruleOnSilence(run: Evidence, outcome: ShellOutcome): Ruling {
  const { check, command, status, sight, text } = run
  if (status === 0) return { cause: 'passed', reason: 'it exited with status 0' }
  if (sight.isBlind || sight.losesErrors) return { ...hidden(sight), reason: 'a redirect hid the outcome' }
  const saysSuccess = check.kind !== 'run' && run.rivals.length === 0 && SUCCESS.test(text)
  const isCut = isCutAt(sight.firstLines, text)
  if (saysSuccess && !isCut) return { cause: 'passed', reason: 'it reported success' }
  const showsErrors = sight.shows('error: Error FAIL failed Traceback') && sight.shows('a.c:1:1')
  if (isCut || !showsErrors) return hidden(sight)
  const isQuietTool = check.kind !== 'run' && !check.tool.startsWith('task ')
  if (isQuietTool && run.rivals.length === 0 && text.trim() && isCutAt(sight.lastLines, text)) return hidden(sight)
  if (command.wrappers.includes('timeout') && !text.trim() && check.kind === 'run')
    return { cause: 'unclear', reason: 'it printed nothing and may have timed out' }
  const mayNotHaveRun = command.runs === 'on-failure' || (command.runs !== 'always' && outcome.exit !== 0)
  if (mayNotHaveRun) return { cause: 'unclear', reason: 'nothing shows that it ran' }
  return { cause: 'passed', reason: 'it showed no error' }
}

function isCutAt(limit: number, text: string): boolean {
  if (limit === Infinity) return false
  let lines = text === '' || text.endsWith('\n') ? 0 : 1
  for (let at = text.indexOf('\n'); at >= 0 && lines < limit; at = text.indexOf('\n', at + 1)) lines++
  return lines >= limit
}

function hidden(sight: Sight): Ruling {
  return { cause: 'hidden', reason: `${sight.obstacle ?? 'a redirect'} hid the outcome` }
}
