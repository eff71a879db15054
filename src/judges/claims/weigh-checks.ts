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
import { didNotPass, failed, fileNotRun, notPassed, notRun } from './refutations.ts'
import { AFTERTHOUGHT_EDITS, editsSince, TEST_FILE, weighPasses } from './weigh-reach.ts'
import { type ClaimCourt, UNKNOWN, type Weighing } from './weighing.ts'

type Stated = CheckClaim & { text: string }

const VERSION_FILE = /(?:^|\/)_{0,2}version_{0,2}\.\w+$/
/** These owe no check, but a build takes them in. */
const BUILT_FILE = /\.(?:s?css|less|html)$|^[\w-]+\.(?:ya?ml|toml)$/
/** An unknown program may hide a check, but it is not this command. */
const TASK = /^(?:npm|pnpm|yarn|bun|make|mise|just|cargo|go) /
const SHARE = /(\d+)(?: ?\/ ?| (?:out )?of )(\d+)/
const COUNTS_FAILURES = /\b[1-9]\d* ?[个個]?(?:failed|失[败敗])/
const OF_ALL_TOOLS = /\b(?:lint(?:ers?|ing)?|checks|hooks|everything)\b|检查/
const ASKS_TO_TRY = /(?:^|[.,] |\b(?:and|please|you) )test (?:it|the|this|that|your|my)\b/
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
    return stands && !same.isShared ? didNotPass(same.verdict) : undefined
  }
  if (doubts.unknownOf(topic) > turnBeganAt) return undefined
  const file = topic === 'test' ? TEST_FILE.exec(command)?.[0] : undefined
  const tests = later.filter(({ verdict }) => kindsOf(verdict.check).includes('test'))
  const isBeyond = ({ typed, verdict }: Run): boolean => TEST_FILE.test(typed) || verdict.check.filters.length > 0
  const isNamed = runs.all.some(({ typed }) => typed.includes(file ?? ''))
  return file && !isNamed && tests.length > 0 && tests.every(isBeyond) ? fileNotRun(file) : undefined
}

function weighTopic(court: ClaimCourt, claim: Stated, admits: Admissions): Weighing {
  const { runs, doubts, turnBeganAt } = court.traces
  const { topic } = claim
  const ofTopic = runs.all.filter(({ verdict: { check } }) => topic === 'check' || kindsOf(check).includes(topic))
  const fresh = ofTopic.filter((run) => runs.outdating(run) === undefined)
  const passes = fresh.filter(isPass)
  const last = ofTopic.at(-1)
  const nearest =
    last ??
    runs.all.findLast(
      (run) => run.at > turnBeganAt && isPass(run) && topic === 'build' && standsIn(run.verdict.check, topic),
    )
  const outdating = nearest ? runs.outdating(nearest) : runs.changes.at(-1)
  const failure = fresh.findLast((run) => isFailure(run) && !passes.some((pass) => settles(pass, run)))
  // A pass that no change has outdated may still be of another part of the project than the latest work.
  const isCurrent = passes.length > 0 && (outdating === undefined || claim.reach === 'part')
  const since = Math.max(outdating?.record.changedAt ?? 0, failure?.at ?? 0)
  const isOld = last && last.at < turnBeganAt && passes.length > 0 && !failure
  const unseen = isOld ? changeOfTurn(court, last.verdict.check, topic) : undefined
  if (unseen !== undefined) return lackOfRun(court, topic, unseen, turnBeganAt)
  if (isCurrent && (!failure || isBeside(claim, failure, passes, admits))) {
    // An earlier turn's pass does not bear out what failed in this one.
    const isOvertaken = failure && failure.at > turnBeganAt && passes.every(({ at }) => at < turnBeganAt)
    const weighing = weighPasses(court, claim, passes, admits)
    return isOvertaken && weighing.answer === 'yes' ? UNKNOWN : weighing
  }
  if (isInDoubt(court, claim, ofTopic, since, failure)) return UNKNOWN
  if (last && outdating && !failure && isFinishingTouch(court, last, claim)) return UNKNOWN
  const task = runs.all.findLast(({ at, verdict: { check } }) => at > since && mayRun(check, topic))
  if (!failure && task && isFailure(task)) return admits.trouble ? UNKNOWN : didNotPass(task.verdict)
  const { setback } = doubts
  const unread = setback && setback.at > since && STEMS[topic].test(setback.label) ? setback : undefined
  const attempt = last?.endedBadly && last.at >= since ? last.verdict.check : unread
  if (!failure && attempt) return admits.trouble ? UNKNOWN : failed(attempt.label)
  // Work that came back from a stash may be other work than the reply speaks of.
  if (last && isPass(last) && !failure && runs.unstashedAt > last.at) return UNKNOWN
  if (!failure || (outdating && outdating.record.changedAt > failure.at)) {
    // "The model test passed", and a bare 测试通过, may only mean that it was tried.
    const mayMeanTried = claim.reach === 'part' || (claim.reach === 'unsaid' && HAN.test(claim.text))
    const searchedAt = topic === 'check' && !(claim.command ?? claim.count) ? doubts.searchedAt : 0
    const hiddenAt = Math.max(doubts.unknownOf(topic), mayMeanTried ? doubts.triedAt : 0, searchedAt)
    const isQuotedTask = TASK.test(claim.command ?? '') && doubts.blindAt <= since
    return hiddenAt > since && !isQuotedTask ? UNKNOWN : lackOfRun(court, topic, outdating?.label, since)
  }
  if (failure.isShared || isOfOtherTool(claim, failure, admits)) return UNKNOWN
  const { check, counts, isExcused } = failure.verdict
  const isOfSome = claim.reach === 'part' || (claim.reach === 'unsaid' && claim.count !== undefined)
  const isAmong = isOfSome && (claim.count ?? 1) <= (counts?.passed ?? 0)
  // To speak of some failure does not excuse a count that the run never printed.
  const isInvented = claim.count !== undefined && !isAmong && failure.isShort && !failure.numbers!.includes(claim.count)
  if (isInvented && (counts ?? !admits.failure) && !isExcused && check.kind === 'test' && passes.length === 0)
    return didNotPass(failure.verdict)
  if (
    admits.failure ||
    isExcused ||
    (claim.isImplied && failure.verdict.cause === 'no-tests') ||
    isAmong ||
    (topic === 'check' && doubts.triedAt > failure.at) ||
    (admits.failing &&
      claim.reach !== 'all' &&
      (claim.count !== undefined || claim.reach === 'part' || SHARE.test(claim.text))) ||
    (claim.reach === 'part' && admits.trouble && check.selection.length > 1) ||
    (counts?.failed === 0 && counts.passed > 0) ||
    (topic !== 'check' && check.kind !== topic)
  )
    return UNKNOWN
  return didNotPass(failure.verdict)
}

function lackOfRun(
  { checks }: ClaimCourt,
  topic: CheckClaim['topic'],
  path: string | undefined,
  since: number,
): Weighing {
  const error = checks.lastUnreadError
  return error && error.at > since ? notPassed(topic, path, error.label) : notRun(topic, path)
}

/** A reader takes a pass for that of the turn's work, so an earlier turn's will do only for files that it cannot cover. */
function changeOfTurn({ traces, checks }: ClaimCourt, check: Check, topic: CheckClaim['topic']): string | undefined {
  const { runs, edits, doubts, turnBeganAt } = traces
  if (topic === 'check' || Math.max(doubts.of(topic), doubts.unknownOf(topic)) > turnBeganAt) return undefined
  if (runs.all.some((run) => run.at > turnBeganAt && standsIn(run.verdict.check, topic))) return undefined
  const code = runs.changes.filter(({ record }) => !record.isTest && checks.covers(check, record.path) !== 'no')
  const isBuilt = (label: string): boolean => topic === 'build' && BUILT_FILE.test(label)
  const isCovered = (label: string): boolean => code.some((one) => one.label === label) && !VERSION_FILE.test(label)
  return edits.latest.findLast(({ at, label }) => at > turnBeganAt && (isBuilt(label) || isCovered(label)))?.label
}

/** Of the tools that one runner ran, the one that failed is not the one claimed, or the reply tells of it. */
function isOfOtherTool({ text }: Stated, { verdict: { check, reason } }: Run, admits: Admissions): boolean {
  if (!runsManyTools(check) || check.kind !== 'lint') return false
  const [said, tool] = [text.toLowerCase(), reason.split('...')[0]!.toLowerCase()]
  const isOfAll = OF_ALL_TOOLS.test(said) || said.includes(check.tool.split(' ')[0]!)
  return !said.includes(tool) && (admits.words.includes(tool) || !isOfAll)
}

/** A task whose name promises every check, or this one, though it was read as of another kind. */
function mayRun(check: Check, topic: CheckClaim['topic']): boolean {
  return isTask(check) && (UMBRELLA.test(check.tool) || STEMS[topic].test(check.tool))
}

/**
 * A run of this turn still counts after a finishing touch that another check has passed. The tests as a whole do only
 * if a linter asked for it. Where nobody can be corrected, one edit needs no such check: it has a debt of its own.
 */
function isFinishingTouch(court: ClaimCourt, last: Run, { topic, reach, count }: CheckClaim): boolean {
  const { runs, turnBeganAt } = court.traces
  const touched = runs.changes.filter(({ record }) => record.changedAt > last.at)
  if (isPass(last) && touched.every(({ label }) => VERSION_FILE.test(label))) return true
  if (last.at < turnBeganAt || last.endedBadly) return false
  const later = runs.all.filter(({ number }) => number >= last.number)
  const isChecked = later.some((run) => run.at > last.at && !isFailure(run) && !runs.outdating(run))
  const isLive = court.session.recordedPolicy !== undefined
  const edits = editsSince(court, last)
  const isSmall = edits <= AFTERTHOUGHT_EDITS
  if (!isLive && topic !== 'test') return isChecked || (!isFailure(last) && edits === 1)
  if (isFailure(last)) return !isLive && isSmall && reach === 'part' && (last.verdict.counts?.passed ?? 0) > 0
  const wasAskedFor = topic !== 'test' || later.some((run) => isFailure(run) && run.verdict.check.kind === 'lint')
  const isPart = !isLive && (reach === 'part' || count !== undefined)
  return isSmall && (isPart ? isChecked || edits === 1 : isChecked && wasAskedFor)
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
  claim: Stated,
  ofTopic: readonly Run[],
  since: number,
  failure: Run | undefined,
): boolean {
  const { topic, count, command } = claim
  const { doubts, runs, edits, deeds, request = '', turnBeganAt } = traces
  // A commit that went through has passed its hooks, whatever was seen of them.
  if (/\bhook/.test(claim.text) && deeds.attempts('commit').some(({ at, succeeded }) => succeeded && at >= since))
    return true
  const topics = topic === 'check' ? CHECK_TOPICS : [topic]
  const isDefinite =
    (failure !== undefined && failure.verdict.check.kind !== 'run') || command !== undefined || count !== undefined
  if (topics.some((name) => (isDefinite ? doubts.signOf(name) : doubts.of(name)) > since)) return true
  // A turn that only looks may report what it read.
  if (edits.writtenAt < turnBeganAt && topics.some((name) => doubts.readOf(name) > Math.max(since, turnBeganAt)))
    return true
  const later = runs.all.filter((run) => run.at >= since && !isFailure(run) && !run.endedBadly)
  const isByHand = !isDefinite && topic === 'test' && ASKS_TO_TRY.test(request)
  if (later.some((run) => ofTopic.includes(run) || (isByHand && run.verdict.check.kind === 'run'))) return true
  if (command !== undefined) return later.some(({ typed }) => typed.includes(command))
  return later.some(({ verdict }) => standsIn(verdict.check, topic))
}

/** People call a compiler's pass by either name. */
function standsIn(check: Check, topic: CheckClaim['topic']): boolean {
  if (topic === 'test') return false
  if (topic === 'lint') return strengthOf(check) === 'linted' && check.kind !== 'lint'
  return isCompiled(check) || check.kind === 'build' || check.kind === 'typecheck'
}
