/** Certifies finished work: at a checkpoint, before a goal completes, and unasked at a clean stop. */
import { completesGoal } from '../../judges/certifying-calls.ts'
import { boundaryTool, externalOperationTool } from '../certificates/boundary-tools.ts'
import { checkpointTool } from '../certificates/checkpoint-tool.ts'
import { enactWait } from '../certificates/disarm.ts'
import { issue, recordConditions } from '../certificates/issue.ts'
import type { Feature } from '../feature.ts'

export const certificatesFeature: Feature = {
  tools: [checkpointTool, boundaryTool, externalOperationTool],
  async beforeCall({ live, call }) {
    const { activation, session } = live.ledger
    if (!completesGoal(call) || !session.goal || !activation.isInForce) return
    await recordConditions(live)
    issue(live, 'goal')
  },
  async beforeStop(live, signal) {
    const { activation, certificates } = live.ledger
    const { header } = live.ledger.session
    if (header.isSubagent) return
    await recordConditions(live)
    enactWait(live, signal)
    if (activation.isInForce && certificates.hasNewWork) issue(live, 'work')
  },
}
