/** The tools `reliability_guard` and `reliability_guard_reconcile`. */
import { z } from 'zod'
import { optional, optionalCount } from '../../judges/optional-arguments.ts'
import { planReconciliation, RECONCILE_TOOL, reconcileArguments } from '../../judges/reconcile.ts'
import { describeCall, diagnosticsReport } from '../../views/diagnostics.ts'
import { traceShellCalls } from '../../views/shell-trace.ts'
import type { Feature, GuardTool } from '../feature.ts'
import type { LiveSession } from '../live-session.ts'
import { canHideReceipts } from '../receipt-channel.ts'
import { loggedCall } from '../tools/logged-call.ts'
import { INTEGER, STRING } from '../tools/parameters.ts'
import { rejection } from '../tools/register.ts'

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

const reportArguments = z.object({ detail: optional(z.boolean()), call_seq: optionalCount() })

const shellTraces = new WeakMap<LiveSession, () => string[]>()

const reportTool: GuardTool<z.output<typeof reportArguments>> = {
  name: 'reliability_guard',
  description: 'Show what the guard has verified and what is open.',
  parameters: { type: 'object', properties: { detail: { type: 'boolean' }, call_seq: INTEGER } },
  schema: reportArguments,
  answers: 'text',
  isEnabled: (policy) => policy.diagnostics.enabled,
  run({ detail = false, call_seq: number }, { live }) {
    const { ledger, agent } = live
    if (number !== undefined) {
      const record = ledger.calls.records[number - 1]
      return record
        ? describeCall(ledger, record, loggedCall(agent.session, record))
        : rejection('text', 'unknown_call', `Calls run from 1 to ${ledger.calls.records.length}.`)
    }
    return diagnosticsReport(ledger, {
      detail,
      missingTools: live.guard.missingTools(agent),
      areReceiptsHidden: canHideReceipts(agent),
      shellTrace: shellTraces.get(live)?.() ?? [],
    })
  },
}

export const diagnosticsFeature: Feature = {
  tools: [reportTool, reconcileTool],
  attach: (live) => void shellTraces.set(live, traceShellCalls(live.ledger)),
}
