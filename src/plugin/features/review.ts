/** Starts the independent reviewer and records its verdict. */
import { asksForCertificate } from '../../judges/certifying-calls.ts'
import { readVerdict } from '../../judges/reviews/verdict.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { beforeLossReceipt, deferredWorkReceipt, reviewReceipt } from '../../receipts/review.ts'
import { reviewPrompt } from '../../views/review-prompt.ts'
import type { Feature } from '../feature.ts'
import { messageOf } from '../guard.ts'
import type { LiveSession } from '../live-session.ts'
import { observeBeforeLoss } from '../review/before-loss.ts'
import { runReviewer } from '../review/reviewer.ts'

export const reviewFeature: Feature = {
  attach(live) {
    const child = live.ledger.session.header.id
    live.ledger.observe((fact) => {
      if (fact.type === 'deferred')
        live.writeToRoot((root) => root.record(deferredWorkReceipt, { child, work: fact.work }))
    })
  },
  async beforeCall({ live, call, execution }) {
    if (asksForCertificate(call)) await reviewDueWork(live, execution.signal)
  },
  aroundCall({ live, call }) {
    const pending = live.ledger.risk.pending(call.id)
    if (!pending?.clearance.has('reviewable') || !live.ledger.reviews.isOn) return undefined
    const files = observeBeforeLoss(live.ledger, pending)
    if (files.length > 0) live.record(beforeLossReceipt, { callId: call.id, files })
    return undefined
  },
  async beforeStop(live, signal) {
    if (!canWait(live.ledger)) await reviewDueWork(live, signal)
  },
}

/** The agent is about to be sent back anyway, and a correction will be left for a review that fails after that. */
function canWait({ turns, session: { turn, policy } }: Ledger): boolean {
  if (turns.dueGaps().length === 0) return false
  const sent = turns.corrections.filter((correction) => correction.turn === turn).length
  return sent + 1 < policy.completionGate.maxInjectionsPerTurn
}

async function reviewDueWork(live: LiveSession, signal: AbortSignal): Promise<void> {
  const { ledger } = live
  for (const instance of ledger.reviews.isOn ? ledger.reviews.due() : []) {
    const review = instance.id
    live.record(reviewReceipt, { review, outcome: 'started' })
    const report = await runReviewer(live, reviewPrompt(ledger, instance), signal).catch(messageOf)
    if (signal.aborted) return
    if (typeof report === 'object') {
      live.record(reviewReceipt, { review, ...readVerdict(report.text), reviewer: report.reviewer })
    } else {
      if (report) live.guard.tellUser(`the reviewer could not start: ${report}`, live)
      live.record(reviewReceipt, { review, outcome: 'unavailable', finding: report })
    }
    await live.flush()
  }
}
