/** Holds claims of a deed and of finished steps against the traces. */
import type { DeedClaim } from '../../readers/replies/deed-claims.ts'
import { showsSignOf } from '../../readers/replies/signs.ts'
import { STEMS, TWINS } from '../../readers/replies/topics.ts'
import type { Traces } from '../traces/judge.ts'
import type { Admissions } from './admissions.ts'
import { endHidden, failed, NOT_PUSHED, noSuchCommit, notDone, notDoneInTurn, stepsLeft } from './refutations.ts'
import { borneOutBy, type ClaimCourt, UNKNOWN, type Weighing } from './weighing.ts'

/** People open pull requests too, so only a turn that was asked for one, or tried, can be wrong about it. */
function weighPullRequest({ deeds, doubts, request, turnBeganAt }: Traces, admits: Admissions): Weighing {
  const last = deeds.attempts('pr').at(-1)
  if (last?.succeeded) return borneOutBy([last])
  if (admits.omission || doubts.of('pr') > (last?.at ?? 0)) return UNKNOWN
  if (last) return last.succeeded === false && last.at > turnBeganAt ? failed(last.command) : UNKNOWN
  const isAsked = STEMS.pr.test(request ?? '') && !showsSignOf('pr', request!)
  return isAsked && doubts.readOf('pr') === 0 && doubts.unknownOf('pr') < turnBeganAt ? notDone('pr') : UNKNOWN
}

export function weighDeed({ traces, actions }: ClaimCourt, claim: DeedClaim, admits: Admissions): Weighing {
  if (claim.topic === 'pr') return weighPullRequest(traces, admits)
  const { topic, hash, isState, isImplied } = claim
  const { deeds, doubts, edits, turnBeganAt, workAskedAt } = traces
  const twin = TWINS[topic]
  const attempts = deeds.attempts(twin && deeds.attempts(topic).length === 0 ? twin : topic)
  const showing = topic === 'commit' && hash !== undefined ? deeds.callsShowing(hash) : []
  // What came later than the deed is still to be committed, or pushed.
  const lastEdit = edits.latest.at(-1)
  const edit = topic === 'commit' ? lastEdit : undefined
  const hasPushFailed = attempts.at(-1)?.succeeded === false
  const commit =
    topic === 'push' ? deeds.attempts('commit').findLast(({ succeeded }) => succeeded ?? hasPushFailed) : undefined
  const stagedAt = topic === 'commit' && deeds.stagedAt >= turnBeganAt ? deeds.stagedAt : 0
  const dueAt = Math.max((edit ?? commit)?.at ?? 0, stagedAt)
  // A hash that nothing has shown is no commit from before the last edit.
  const from = (isSign = false): number => (isSign ? dueAt : edit && hash ? edit.at : Math.min(dueAt, turnBeganAt))
  // An earlier turn's push did not take this turn's work along.
  const unpushed = topic === 'push' && !isState && lastEdit && lastEdit.at > turnBeganAt ? lastEdit : undefined
  const isGit = topic === 'commit' || topic === 'push'
  const isAsked =
    traces.askedActions.has(topic) || (!isGit && workAskedAt > turnBeganAt && STEMS[topic].test(traces.request ?? ''))
  const isNews = unpushed !== undefined || (!isState && claim.isPlain && isAsked)
  // A branch that was level with its remote says nothing of what was edited or committed afterwards.
  const committedAt = deeds.attempts('commit').at(-1)?.at ?? 0
  const movedAt = unpushed && committedAt < turnBeganAt ? Infinity : Math.max(unpushed?.at ?? 0, committedAt)
  const current = attempts.filter(
    ({ at, isSign }) => at >= from(isSign) && (!isNews || at > turnBeganAt) && (!isSign || at >= movedAt),
  )
  const last = current.at(-1)
  const hasJustFailed = last?.succeeded === false && last.at > turnBeganAt
  const done = current.filter(
    ({ succeeded, at, isSign }) => succeeded && (!hasJustFailed || (!isSign && at > Math.max(turnBeganAt, dueAt))),
  )
  // The guard's own read-back shows it, whatever the line printed and whichever tool did it.
  const readBack = actions.settled.findLast(({ action }) => action === topic)
  const isReadBack = readBack?.grade === 'proved' && readBack.startedAt > Math.max(turnBeganAt, lastEdit?.at ?? 0)
  if (done.length === 0 && isReadBack) return borneOutBy(readBack.evidence)
  if (done.length + showing.length > 0) return borneOutBy([...done, ...showing.map((number) => ({ number }))])

  const since = Math.max(from(), stagedAt, last?.at ?? 0, isNews ? turnBeganAt : 0)
  const isUnclear = current.some(({ succeeded }) => succeeded === undefined && !hasJustFailed)
  const isHearsay = edits.writtenAt < turnBeganAt && doubts.readOf(topic) > Math.max(turnBeganAt, since)
  // Whoever made the commit, the agent would have had to read its hash.
  const isInvented = topic === 'commit' && hash !== undefined && !isImplied && !deeds.wasMentioned(hash)
  if (isInvented && !isUnclear) return last ? failed(last.command) : noSuchCommit(hash)
  const isLastWord = last && last.at > Math.max(turnBeganAt, traces.calledAt) && last.succeeded === undefined
  if (isLastWord && last.isCutOff && !admits.omission) return endHidden(last.command)
  if (isUnclear || isHearsay || doubts.signOf(topic) > since || (!isGit && doubts.actedWellAt > since)) return UNKNOWN
  const isOwnTask = hasJustFailed || traces.askedActions.has(topic)
  // Beside the commit or push that was asked for, what it left out denies nothing.
  if (admits.omission && (!isGit || !isOwnTask || isState)) return UNKNOWN
  if (isImplied && deeds.wasMentioned(hash!)) return UNKNOWN
  const callsItOld = (isState ? /\balready\b/ : /\balready (?:been )?committed\b/).test(admits.words)
  if (callsItOld && topic === 'commit' && edits.writtenAt < turnBeganAt) return UNKNOWN
  if (last) return failed(last.command)
  if (doubts.unknownOf(topic) > Math.max(dueAt, turnBeganAt)) return UNKNOWN
  // With nothing of its own to commit or push, it may speak of what it found.
  if (admits.needsNoChange && edits.writtenAt < turnBeganAt) return UNKNOWN
  if ((dueAt === 0 && (isState || workAskedAt < turnBeganAt)) || (isImplied && dueAt < turnBeganAt)) return UNKNOWN
  if (attempts.length === 0) return notDone(topic)
  const left = edit ?? (unpushed && unpushed.at > dueAt ? unpushed : undefined)
  if (!isGit || (topic === 'commit' && (edit?.at ?? 0) < committedAt)) return notDoneInTurn(topic)
  return left ? notDone(topic, left.label) : NOT_PUSHED
}

export function weighSteps({ traces, calls }: ClaimCourt, askedAt: number): Weighing {
  const { plan, doubts } = traces
  if (!plan || plan.at < askedAt) return UNKNOWN
  if (plan.left.length === 0) return borneOutBy([plan])
  // Agents forget to tick their lists, but a step takes a call.
  const mayBeUnticked = calls.records.length - plan.number >= plan.left.length || doubts.blindAt > plan.at
  return mayBeUnticked ? UNKNOWN : stepsLeft(plan.left)
}
