/** Hands a subagent's work up to the session that answers for it. */
import { childEndReceipt, delegatedReceipt, type DelegatedStep } from '../../receipts/work.ts'
import type { Call } from '../../world/facts.ts'
import { toDelegatedStep } from '../../world/read/delegation.ts'
import type { Feature } from '../feature.ts'
import type { LiveSession } from '../live-session.ts'

export const subagentsFeature: Feature = {
  attach(live) {
    const { ledger } = live
    if (!ledger.session.header.isSubagent) return
    const child = ledger.session.header.id
    let steps: DelegatedStep[] = []
    let hasHandedUp = false
    const handUp = ({ id: callId, time: startedAt }: Call): void => {
      const body = { child, callId, startedAt, steps }
      steps = []
      live.writeToRoot((root) => {
        // Most reads concern no change, and would only swell the parent's log.
        const isNeeded = (step: DelegatedStep): boolean =>
          step.type !== 'observed' || root.ledger.changes.within(step.path).length > 0
        if (!body.steps.some(isNeeded)) return
        hasHandedUp = true
        root.record(delegatedReceipt, body)
      })
    }
    const endTurn = (root: LiveSession): void => {
      if (hasHandedUp) root.record(childEndReceipt, { child })
      hasHandedUp = false
    }
    ledger.observe((fact) => {
      if (fact.type === 'result' || fact.type === 'job-result') handUp(fact.call)
      else if (fact.type === 'turn-ended') live.writeToRoot(endTurn)
      // A review closes no other obligation, so what the reviewer reads stays with it.
      else if (fact.type === 'work' && fact.origin.call && !ledger.reviews.isReviewer) {
        const step = toDelegatedStep(fact.work, fact.origin.call)
        if (step) steps.push(step)
      }
    })
  },
}
