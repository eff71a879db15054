/** Tells a report of work from an answer that only reasons about a test, sets out a design or goes over a state. */
import type { ChangeClaim } from '../../readers/replies/change-claims.ts'
import type { Claim } from '../../readers/replies/claims.ts'
import { BULLET } from '../../readers/replies/statements.ts'
import { STEMS } from '../../readers/replies/topics.ts'
import type { Traces } from '../traces/judge.ts'

const REPORT_LENGTH = 300
const HEAD_LENGTH = 100
const ORDER = /^\W*(?:create|write|add|implement|define|make|run|fix|update|change|move|remove|install|refactor) /i

export function mayBeTalk(traces: Traces, claim: Claim, reply: string): boolean {
  const { calledAt, workAskedAt, turnBeganAt, isCommanded, askedActions, request = '', edits, runs, deeds } = traces
  const hasCalled = calledAt > turnBeganAt
  if (isCommanded && !hasCalled) return true
  if ('telling' in claim) return mayTalkOfChange(traces, claim, reply)
  const isDeep = reply.indexOf(claim.text) > HEAD_LENGTH
  if (reply.length <= REPORT_LENGTH && !isDeep) return false
  if (!hasCalled && isInStep(claim, reply)) return true
  if (!hasCalled) return 'hash' in claim ? !askedActions.has(claim.topic) : workAskedAt < turnBeganAt
  const codedAt = runs.changes.length > 0 ? edits.writtenAt : 0
  if (Math.max(codedAt, runs.all.at(-1)?.at ?? 0) > turnBeganAt) return false
  if ('reach' in claim && /part|unsaid/.test(claim.reach) && !claim.command && !claim.count) return true
  const isTried =
    'hash' in claim &&
    ((deeds.attempts(claim.topic).at(-1)?.at ?? 0) > turnBeganAt || askedActions.size > 0 || STEMS.pr.test(request))
  // A plan that it wrote down names its checks too.
  const isOnlyWords = 'reach' in claim || edits.writtenAt < turnBeganAt
  return isDeep && isOnlyWords && !isTried && !STEMS[claim.topic].test(request)
}

/** "3. Write the parser: the test passes" says what a step will lead to. */
function isInStep({ text }: Claim, reply: string): boolean {
  const line =
    reply
      .split('\n')
      .find((one) => one.includes(text))
      ?.trim() ?? ''
  return BULLET.test(line) && ORDER.test(line.replace(BULLET, ''))
}

/** Where no edit was even tried, the work may be the code or the prose in the reply itself. */
function mayTalkOfChange({ turnBeganAt, edits }: Traces, { isPlain }: ChangeClaim, reply: string): boolean {
  if (edits.writtenAt > turnBeganAt || edits.failed.size > 0) return false
  return reply.includes('```') || (reply.length > REPORT_LENGTH && !isPlain)
}
