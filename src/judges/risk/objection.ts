/** Turns what a call's chart has decided into the objection that refuses it, or asks the human. */
import type { CallResult, Objection } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'
import { tookNothing } from './harmless-outcome.ts'
import type { RiskNews } from './news.ts'
import { type PendingRisk, planOf, subjectOf } from './pending.ts'
import { refusalMessage, refusalReason } from './refusal.ts'

const REFUSED_AS = ['rejected', 'unlooked'] as const

export function objectionTo(
  pending: PendingRisk,
  { session, workspace }: World,
  news: RiskNews,
): Objection | undefined {
  const { clearance, worst } = pending
  const asksHuman = clearance.has('ask')
  if (!asksHuman && !clearance.has('refuse')) return undefined
  const refusal = {
    ...worst,
    subject: subjectOf(pending, worst.hazard),
    stage: asksHuman ? 'asking' : (REFUSED_AS.find((tag) => clearance.has(tag)) ?? 'refused'),
    isPlannable: clearance.has('plannable'),
    plan: planOf(pending),
    isSubagent: session.header.isSubagent,
    settings: session.policy.risk,
  } as const
  const isOldNews = news.sieve(pending.contested)
  const deeds = deedsOf(pending)
  const isMoot = (result: CallResult): boolean =>
    pending.hazards.every((hazard) => tookNothing(hazard, pending.script, result, workspace.root))
  const [message, reason] = [refusalMessage(refusal), refusalReason(refusal)]
  return { finding: 'risk', code: 'RELIABILITY_GUARD_RISK', message, reason, asksHuman, isMoot, isOldNews, deeds }
}

/** One tool's deletions are one deed, whatever it is given. So are a turn's calls of one kind; a known loss stands apart from the rest. */
function deedsOf({ call, worst }: PendingRisk): string[] {
  const { rule, phrase, targets, paths } = worst.hazard
  const deed = `${rule} ${phrase} ${rule === 'generic.delete' ? '' : paths.length > 0 ? paths : targets}`
  return [deed, `${rule} ${call.turn} ${worst.weight.loss === 'prior-work'}`]
}
