import type { AnyStateMachine } from 'xstate'
import { activation } from '../machines/activation.ts'
import { banGuess } from '../machines/ban-guess.ts'
import { certificate } from '../machines/certificate.ts'
import { claim } from '../machines/claim.ts'
import { consent } from '../machines/consent.ts'
import { declinedChecks } from '../machines/declined-checks.ts'
import { evidenceRole } from '../machines/evidence-role.ts'
import { goalBoundary } from '../machines/goal-boundary.ts'
import { loopWatch } from '../machines/loop-watch.ts'
import { mandate } from '../machines/mandate.ts'
import { mutationObligation } from '../machines/mutation-obligation.ts'
import { openQuestion } from '../machines/open-question.ts'
import { prohibition } from '../machines/prohibition.ts'
import { rebindProposal } from '../machines/rebind-proposal.ts'
import { requirementItem } from '../machines/requirement-item.ts'
import { review } from '../machines/review.ts'
import { riskClearance } from '../machines/risk-clearance.ts'
import { standingOrder } from '../machines/standing-order.ts'
import { stash } from '../machines/stash.ts'
import { turnGate } from '../machines/turn-gate.ts'
import { readAsset } from './assets.ts'

/** Every chart that runs, from what was asked to what is certified. */
export const CHARTS: readonly AnyStateMachine[] = [
  requirementItem,
  mutationObligation,
  stash,
  openQuestion,
  claim,
  evidenceRole,
  prohibition,
  banGuess,
  standingOrder,
  rebindProposal,
  riskClearance,
  mandate,
  consent,
  loopWatch,
  review,
  goalBoundary,
  declinedChecks,
  turnGate,
  certificate,
  activation,
]

/**
 * The chart's SVG, as `npm run diagrams` drew it. A state's group has `data-state`, its dotted path. A transition's
 * arrows and label have `data-transition`, a list of ids divided by spaces, since equal transitions share a label.
 */
export function diagramOf(chart: string): string {
  return readAsset(`diagrams/${chart}.svg`)
}
