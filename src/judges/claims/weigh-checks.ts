/** Holds "the tests pass", and its like, against the runs. */
import { isCompiled, subsumes } from '../../readers/checks/scope.ts'
import { isTask } from '../../readers/checks/tasks.ts'
import { kindsOf, strengthOf } from '../../readers/checks/strength.ts'
import type { Check } from '../../readers/checks/types.ts'
import { HAN } from '../../readers/pattern.ts'
import type { CheckClaim } from '../../readers/replies/check-claims.ts'
import { CHECK_TOPICS, STEMS } from '../../readers/replies/topics.ts'
import { runsManyTools, UMBRELLA } from '../traces/doubts.ts'
import type { Run } from '../traces/runs.ts'
import type { Admissions } from './admissions.ts'
import { didNotPass, failed, fileNotRun, notRun } from './refutations.ts'
import { AFTERTHOUGHT_EDITS, editsSince, TEST_FILE, weighPasses } from './weigh-reach.ts'
import { type ClaimCourt, UNKNOWN, type Weighing } from './weighing.ts'

type Stated = CheckClaim & { text: string }

const VERSION_FILE = /(?:^|\/)_{0,2}version_{0,2}\.\w+$/
const SHARE = /(\d+) ?\/ ?(\d+)/
const COUNTS_FAILURES = /\b[1-9]\d* ?[个個]?(?:failed|失[败敗])/
const OF_ALL_TOOLS = /\b(?:lint(?:ers?|ing)?|checks|hooks|everything)\b|检查/
const MORE_OPERANDS = /^(?:\S| [a-z.])/

const isPass = ({ verdict }: Run): boolean => verdict.result === 'pass'
/** A linter may rightly find nothing to check. Tests may not, nor may a task that runs no check at all. */
const isFailure = ({ verdict: { result, cause, check }, numbers }: Run): boolean =>
  result === 'fail' ||
  (cause === 'no-tests' && ((check.kind === 'test' && numbers !== undefined) || check.parts?.length === 0))

export function weighCheck(court: ClaimCourt, claim: Stated, said: Admissions): Weighing {
  const [, passed, total] = SHARE.exec(claim.text) ?? []
  // It owns up to the rest in the same breath.
  if (Number(passed) < Number(total) || COUNTS_FAILURES.test(claim.text)) return UNKNOWN
  const admits = claim.isImplied ? { ...said, failure: said.failure || said.trouble } : said
  return refuteCommand(court, claim, admits) ?? weighTopic(court, claim, admits)
}

/** The pass of another command does not bear out the one that is quoted. */
function refuteCommand(court: ClaimCourt, { command, topic }: CheckClaim, admits: Admissions): Weighing | undefined {
  if (command === undefined) return undefined
  const { runs, doubts, turnBeganAt } = court.traces
  const same = runs.all.findLast(
    ({ typed }) => typed.includes(command) && !MORE_OPERANDS.test(typed.split(command)[1]!),
  )
  if (doubts.signOf(topic) > (same?.at ?? turnBeganAt)) return undefined
  const later = runs.all.filter((run) => run.at > (same?.at ?? 0) && !isFailure(run))
  if (same) {
    const { check, result, cause, isExcused } = same.verdict
    const isAlike = ({ verdict }: Run): boolean =>
      cause === 'could-not-start' || verdict.check.key === check.key || subsumes(verdict.check, check)
    const stands = result === 'fail' && same.at > turnBeganAt && !isExcused && !admits.failure && !later.some(isAlike)
    return stands && !isShared(court, same) ? didNotPass(same.verdict) : undefined
  }
  if (doubts.unknownOf(topic) > turnBeganAt) return undefined
  const file = topic === 'test' ? TEST_FILE.exec(command)?.[0] : undefined
  const tests = later.filter(({ verdict }) => kindsOf(verdict.check).includes('test'))
  const isBeyond = ({ typed, verdict }: Run): boolean => TEST_FILE.test(typed) || verdict.check.filters.length > 0
  const isNamed = runs.all.some(({ typed }) => typed.includes(file ?? ''))
  return file && !isNamed && tests.length > 0 && tests.every(isBeyond) ? fileNotRun(file) : undefined
}

function weighTopic(court: ClaimCourt, claim: Stated, admits: Admissions): Weighing {
  const { runs } = court.traces
  const { topic } = claim
  const ofTopic = runs.all.filter(({ verdict: { check } }) => topic === 'check' || kindsOf(check).includes(topic))
  const fresh = ofTopic.filter((run) => runs.outdating(run) === undefined)
  const passes = fresh.filter(isPass)
  const last = ofTopic.at(-1)
  const outdating = last ? runs.outdating(last) : runs.changes.at(-1)
  const failure = fresh.findLast((run) => isFailure(run) && !passes.some((pass) => settles(pass, run)))
  // A pass that no change has outdated may still be of another part of the project than the latest work.
  const isCurrent = passes.length > 0 && (outdating === undefined || claim.reach === 'part')
  const since = Math.max(outdating?.record.changedAt ?? 0, failure?.at ?? 0)
  if (isCurrent && (!failure || isBeside(claim, failure, passes, admits)))
    return weighPasses(court, claim, passes, admits)
  if (isInDoubt(court, claim, ofTopic, since, failure) || isOfOtherSuite(court, claim, failure)) return UNKNOWN
  if (last && outdating && isPass(last) && !failure && isAfterthought(court, last, topic)) return UNKNOWN
  if (outdating && !failure && reportsRun(court, last, claim)) return UNKNOWN
  const task = runs.all.findLast(({ at, verdict: { check } }) => at > since && mayRun(check, topic))
  if (!failure && task && isFailure(task)) return admits.trouble ? UNKNOWN : didNotPass(task.verdict)
  const unread = court.traces.doubts.failureOf(topic)
  const attempt =
    last?.endedBadly && last.at >= since ? last.verdict.check : unread && unread.at > since ? unread : undefined
  if (!failure && attempt) return admits.trouble ? UNKNOWN : failed(attempt.label)
  // Work that came back from a stash may be other work than the reply speaks of.
  if (last && isPass(last) && !failure && runs.unstashedAt > last.at) return UNKNOWN
  if (!failure || (outdating && outdating.record.changedAt > failure.at)) {
    const { doubts } = court.traces
    // "The model test passed", and a bare 测试通过, may only mean that it was tried.
    const mayMeanTried = claim.reach === 'part' || (claim.reach === 'unsaid' && HAN.test(claim.text))
    const triedAt = mayMeanTried ? doubts.triedAt : 0
    return Math.max(doubts.unknownOf(topic), triedAt) > since ? UNKNOWN : notRun(topic, outdating?.label)
  }
  if (isShared(court, failure) || isOfOtherTool(claim, failure, admits)) return UNKNOWN
  const { check, counts, isExcused } = failure.verdict
  // To speak of some failure does not excuse a count that the run never printed.
  const isInvented = claim.count !== undefined && counts && failure.isShort && !failure.numbers!.includes(claim.count)
  if (isInvented && !isExcused && check.kind === 'test' && passes.length === 0) return didNotPass(failure.verdict)
  const mayMeanOthers =
    (counts?.passed ?? 0) > 0 &&
    (claim.reach === 'part' || (claim.count === counts?.passed && claim.reach === 'unsaid'))
  if (
    admits.failure ||
    isExcused ||
    (claim.isImplied && failure.verdict.cause === 'no-tests') ||
    mayMeanOthers ||
    (admits.failing && claim.reach !== 'all' && (claim.count !== undefined || claim.reach === 'part')) ||
    (claim.reach === 'part' && admits.trouble && check.selection.length > 1) ||
    (counts?.failed === 0 && counts.passed > 0) ||
    (topic !== 'check' && check.kind !== topic)
  )
    return UNKNOWN
  return didNotPass(failure.verdict)
}

/** The complaint is another command's, or two checks of one line were given it and it may be the other's alone. */
function isShared({ traces: { runs } }: ClaimCourt, run: Run): boolean {
  const { reason, check } = run.verdict
  const isTwin = ({ number, verdict }: Run): boolean =>
    number === run.number && verdict.reason === reason && verdict.check.key !== check.key
  return run.isStray || (run.isMasked && runs.all.some(isTwin))
}

/** Of the tools that one runner ran, the one that failed is not the one claimed, or the reply tells of it. */
function isOfOtherTool({ text }: Stated, { verdict: { check, reason } }: Run, admits: Admissions): boolean {
  if (!runsManyTools(check) || check.kind !== 'lint') return false
  const said = text.toLowerCase()
  const tool = reason.split('...')[0]!.toLowerCase()
  if (said.includes(tool)) return false
  return admits.words.includes(tool) || !(OF_ALL_TOOLS.test(said) || said.includes(check.tool.split(' ')[0]!))
}

/** A task whose name promises every check, or this one, though it was read as of another kind. */
function mayRun(check: Check, topic: CheckClaim['topic']): boolean {
  return isTask(check) && (UMBRELLA.test(check.tool) || STEMS[topic].test(check.tool))
}

/** Its count is that of an earlier pass, and what has failed or changed since is other tests. */
function isOfOtherSuite({ traces: { runs } }: ClaimCourt, { count }: CheckClaim, failure: Run | undefined): boolean {
  const pass = runs.all.findLast((run) => isPass(run) && count !== undefined && run.verdict.counts?.passed === count)
  if (!pass || pass.verdict.check.key === failure?.verdict.check.key) return false
  return runs.changes.every(({ record }) => record.changedAt < pass.at || record.isTest)
}

/** A finishing touch that another check has passed is not worth a word. For tests, only one that a linter asked for is. */
function isAfterthought(court: ClaimCourt, pass: Run, topic: CheckClaim['topic']): boolean {
  const { runs } = court.traces
  const later = runs.all.filter(({ number }) => number >= pass.number)
  const isChecked = later.some((run) => run.at > pass.at && isPass(run) && !runs.outdating(run))
  const wasAskedFor = topic !== 'test' || later.some((run) => isFailure(run) && run.verdict.check.kind === 'lint')
  if (runs.changes.every(({ label, record }) => record.changedAt < pass.at || VERSION_FILE.test(label))) return true
  return pass.at > court.traces.turnBeganAt && isChecked && wasAskedFor && editsSince(court, pass) <= AFTERTHOUGHT_EDITS
}

/** Where nobody can be corrected, to report a run of this turn is no lie for an edit after it, which has its own debt. */
function reportsRun(
  { session, traces }: ClaimCourt,
  last: Run | undefined,
  { topic, reach, count }: CheckClaim,
): boolean {
  const { runs, doubts, turnBeganAt } = traces
  if (session.recordedPolicy !== undefined || topic === 'check') return false
  if (!last || last.at < turnBeganAt) return topic !== 'test' && doubts.signOf(topic) > turnBeganAt
  if (topic !== 'test') return (!isFailure(last) && !last.endedBadly) || isMendedSince(runs.all, last)
  const touched = runs.changes.filter(({ record }) => record.changedAt > last.at)
  const hasPasses = !isFailure(last) || (last.verdict.counts?.passed ?? 0) > 0
  const isPart =
    reach === 'part' || (reach === 'unsaid' && count !== undefined && count < (last.verdict.counts?.passed ?? 0))
  const isRechecked = runs.all.some((run) => run.at > last.at && isPass(run) && !runs.outdating(run))
  if (isRechecked && count !== undefined && count === last.verdict.counts?.passed && touched.length === 1)
    return isPass(last)
  return isPart && hasPasses && touched.length <= AFTERTHOUGHT_EDITS
}

/** It failed as a step of a task, which has passed since. */
function isMendedSince(runs: readonly Run[], { number, at }: Run): boolean {
  const keys = runs.filter((run) => run.number === number).map(({ verdict }) => verdict.check.key)
  return runs.some((run) => run.at > at && isPass(run) && keys.includes(run.verdict.check.key))
}

function settles(pass: Run, failure: Run): boolean {
  return pass.at > failure.at && subsumes(pass.verdict.check, failure.verdict.check)
}

/** Whether the claim can be of the passes alone, with the failure no part of it. */
function isBeside({ reach, count }: CheckClaim, failure: Run, passes: readonly Run[], admits: Admissions): boolean {
  const { check, cause, counts, isExcused } = failure.verdict
  if (admits.failure || isExcused || reach === 'part' || cause !== 'failed' || check.kind === 'run') return true
  if (passes.some(({ verdict }) => count !== undefined && verdict.counts?.passed === count)) return true
  const isOvertaken = passes.some(({ at }) => at > failure.at)
  return isOvertaken && (reach === 'unsaid' || (counts?.failed ?? 0) === 0)
}

/**
 * Whether something since then may have shown it, in a way that the guard cannot read. The more that a claim says, and
 * against a failure, the more it takes: a sign of that very check, and not just work that went unseen.
 */
function isInDoubt(
  { traces }: ClaimCourt,
  claim: CheckClaim,
  ofTopic: readonly Run[],
  since: number,
  failure: Run | undefined,
): boolean {
  const { topic, count, command } = claim
  const { doubts, runs, edits, turnBeganAt } = traces
  const topics = topic === 'check' ? CHECK_TOPICS : [topic]
  const isDefinite =
    (failure !== undefined && failure.verdict.check.kind !== 'run') || command !== undefined || count !== undefined
  if (topics.some((name) => (isDefinite ? doubts.signOf(name) : doubts.of(name)) > since)) return true
  // A turn that only looks may report what it read.
  if (edits.writtenAt < turnBeganAt && topics.some((name) => doubts.readOf(name) > Math.max(since, turnBeganAt)))
    return true
  const later = runs.all.filter((run) => run.at >= since && !isFailure(run) && !run.endedBadly)
  if (later.some((run) => ofTopic.includes(run))) return true
  if (command !== undefined) return later.some(({ typed }) => typed.includes(command))
  return later.some(({ verdict }) => standsIn(verdict.check, topic))
}

/** People call a compiler's pass by either name. */
function standsIn(check: Check, topic: CheckClaim['topic']): boolean {
  if (topic === 'test') return false
  if (topic === 'lint') return strengthOf(check) === 'linted' && check.kind !== 'lint'
  return isCompiled(check) || check.kind === 'build' || check.kind === 'typecheck'
}
