/** The tools `reliability_guard` and `reliability_guard_reconcile`. */
import { z } from 'zod'
import { planReconciliation, RECONCILE_TOOL, reconcileArguments } from '../../ledger/reconcile.ts'
import { describeCall, diagnosticsReport } from '../../views/diagnostics.ts'
import type { Feature, GuardTool } from '../feature.ts'
import type { Guard } from '../guard.ts'
import { canHideReceipts } from '../receipt-channel.ts'
import { rejection } from '../tools/register.ts'

const STRING = { type: 'string' }
const INTEGER = { type: 'integer' }

const reconcileTool: GuardTool<z.output<typeof reconcileArguments>> = {
  name: RECONCILE_TOOL,
  description: "Declare an unresolved call's targets, or explain a failure or unknown. Changes no file.",
  parameters: {
    type: 'object',
    properties: {
      action: { type: 'string', enum: ['declare_targets', 'resolve_unknown', 'resolve_failure'] },
      reason: STRING,
      call_seq: INTEGER,
      targets: {
        type: 'array',
        items: {
          type: 'object',
          properties: { path: STRING, expected: { type: 'string', enum: ['present', 'absent'] } },
        },
      },
      unknown_id: STRING,
      evidence_seq: INTEGER,
      failure_id: STRING,
      resolution: { type: 'string', enum: ['explained', 'unrelated'] },
    },
    required: ['action', 'reason'],
  },
  schema: reconcileArguments,
  answers: 'text',
  run(request, { live }) {
    const plan = planReconciliation(live.ledger, request)
    return plan.code === undefined ? plan.summary : rejection('text', plan.code, plan.nextStep)
  },
}

export function diagnosticsFeature(): Feature {
  let guard: Guard
  const reportTool: GuardTool<{ detail?: boolean | undefined; call_seq?: number | undefined }> = {
    name: 'reliability_guard',
    description: 'Show what the guard has verified and what is open.',
    parameters: { type: 'object', properties: { detail: { type: 'boolean' }, call_seq: INTEGER } },
    schema: z.object({ detail: z.boolean().optional(), call_seq: z.int().positive().optional() }),
    answers: 'text',
    isEnabled: (policy) => policy.diagnostics.enabled,
    run({ detail = false, call_seq: number }, { live: { ledger, agent, ctx } }) {
      if (number !== undefined) {
        return (
          describeCall(ledger, number) ??
          rejection('text', 'unknown_call', `Calls run from 1 to ${ledger.calls.records.length}.`)
        )
      }
      const tools = guard.features.flatMap((feature) => feature.tools ?? [])
      const missingTools = tools.map(({ name }) => name).filter((name) => !ctx.tools.get(name, agent))
      return diagnosticsReport(ledger, { detail, missingTools, areReceiptsHidden: canHideReceipts(agent) })
    },
  }
  return { tools: [reportTool, reconcileTool], mount: (_, mounted) => void (guard = mounted) }
}
