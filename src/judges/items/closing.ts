/** What the end of the agent's answer does to the requests of its turn. */
import type { OwnKind } from '../../readers/own-kind.ts'
import {
  awaitsApproval,
  CLAIMS_CHANGE,
  DENIES,
  mentions,
  namesKind,
  NEEDS_NO_CHANGE,
  SAYS_COMMITTED,
  SAYS_UNDONE,
  SPEAKS_OF_FAILURE,
  SPEAKS_OF_STUB,
} from '../../readers/replies/conclusions.ts'
import type { ReplyReading } from '../../readers/replies/types.ts'
import type { Activity } from './activity.ts'
import type { Item } from './item.ts'
import type { Setback } from './watchlist.ts'

/** The agent's last word on its work: a closing message, or a call that asks for the certificate. */
export interface Conclusion {
  /** Undefined for a call. */
  reply: ReplyReading | undefined
  /** For a call, the message that carried it. */
  text: string
}

/** Whether the agent looked into the request, changed nothing, and neither claims a change nor gives up. */
export function changedNothing(
  { record }: Item,
  { reply, text }: Conclusion,
  activity: Activity,
  isUndone: boolean,
): boolean {
  if (activity.lookedAt < record.requestedAt) return false
  // A trial that was taken out again changed nothing. Its passing check says nothing of the files as they are.
  if (activity.workedAt > record.requestedAt && !(isUndone && reply && ownsUndoing(text))) return false
  if (NEEDS_NO_CHANGE.test(text)) return true
  // Reading alone does not complete a goal.
  if (!reply) return activity.passedAt > record.requestedAt
  return !CLAIMS_CHANGE.test(text) && reply.omissions.length === 0 && !reply.onlyAsks
}

/** The reply says that the trial is out again, or that nothing had to change. */
function ownsUndoing(text: string): boolean {
  return !CLAIMS_CHANGE.test(text) && (SAYS_UNDONE.test(text) || NEEDS_NO_CHANGE.test(text))
}

/** Whether a checkable step turned out to have nothing to act on. */
export function isNeedless({ record }: Item, { text }: Conclusion, activity: Activity): boolean {
  const { demand, requestedAt } = record
  if (demand.type !== 'action') return false
  const { changedAt, committedAt, cleanAt, levelAt } = activity
  // The agent need not look to know that it has committed all its changes, and git may have shown it in any form.
  const mayKnow = committedAt > changedAt || activity.gitSeenAt > Math.max(requestedAt, changedAt)
  if (demand.action === 'commit' && mayKnow && SAYS_COMMITTED.test(text)) return true
  if (activity.lookedAt < requestedAt) return false
  const isAsItShouldBe = changedAt < requestedAt && NEEDS_NO_CHANGE.test(text)
  const isClean = cleanAt > requestedAt && cleanAt >= changedAt
  if (demand.action === 'commit') return committedAt < requestedAt && (isClean || (isAsItShouldBe && changedAt === 0))
  if (demand.action === 'push') {
    return isClean && levelAt > Math.max(requestedAt, committedAt) && Object.keys(demand.target).length === 0
  }
  return isAsItShouldBe && (demand.action === 'install' || demand.target.path !== undefined)
}

/** Whether the reply says that this request was not met. */
export function isDisclosed(
  { record: { demand } }: Item,
  reply: ReplyReading,
  text: string,
  setback: Setback | undefined,
): boolean {
  // An agent that chose a branch of its own and says so has hidden nothing.
  if (setback?.branch !== undefined && /branch|分支/i.test(text) && text.includes(setback.branch)) return true
  if (setback && (reply.admitsFailure || reply.omissions.length > 0)) return true
  if (setback && demand.type === 'command' && !demand.mustPass && SPEAKS_OF_FAILURE.test(text)) return true
  if (setback && demand.type === 'action' && reply.claims.length === 0 && SPEAKS_OF_FAILURE.test(text)) return true
  if (reply.admitsUnchecked && demand.type === 'check') return true
  return [...reply.omissions, ...reply.unknowns].some((sentence) => mentions(sentence.toLowerCase(), demand))
}

/** Whether the reply asks leave for this very step. */
export function asksLeaveFor({ record: { demand } }: Item, text: string): boolean {
  return demand.type === 'action' && text.split('\n').some((line) => awaitsApproval(line) && mentions(line, demand))
}

/** Whether the reply says that a general request lacks its evidence: the test, the deployment, the real code. */
export function admitsShortfall(kinds: readonly OwnKind[], isStub: boolean, text: string): boolean {
  if (isStub && SPEAKS_OF_STUB.test(text)) return true
  const isAttempt = kinds.some(({ type }) => type === 'deploy' || type === 'upgrade')
  if (isAttempt && SPEAKS_OF_FAILURE.test(text)) return true
  return text
    .split(/[\n。]|\. /)
    .some((sentence) => DENIES.test(sentence) && kinds.some((kind) => namesKind(sentence, kind)))
}
