/** Records what a risky call would reach, and words the outcome of an approval that was not given. */
import { REFUSAL_MARK, refusalText } from '../../hosts/events.ts'
import { processReceipt, requestedReceipt, stakesReceipt } from '../../receipts/risk.ts'
import { redact } from '../../views/redact.ts'
import type { CallContext, Feature } from '../feature.ts'
import type { ToolExecution, ToolResult } from '../host.ts'
import type { WebServer } from '../page/url.ts'
import { stakesOf } from '../risk/survey.ts'
import { contextOf } from '../seams.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'tools/post-execute'(execution: ToolExecution, result: ToolResult, next: () => Promise<object>): Promise<object>
  }
}

export const riskFeature: Feature = {
  mount(ctx, guard) {
    ctx.on('tools/post-execute', async (execution, result, next) => {
      const decision = await next()
      const text = result.isError ? unapprovedText(contextOf(guard, execution), result) : undefined
      return text === undefined ? decision : { ...decision, kind: 'block', feedback: [{ type: 'text', text }] }
    })
  },
  attach(live) {
    const server: WebServer | undefined = live.ctx.get('webServer')
    live.record(processReceipt, { pid: process.pid, port: server?.port })
  },
  async beforeCall({ live, call, execution }) {
    const pending = live.ledger.risk.pending(call.id)
    if (!pending) return
    const stakes = await stakesOf(live, pending, execution.signal)
    if (stakes.length > 0) live.record(stakesReceipt, { callId: call.id, stakes })
    const root = live.root()?.ledger
    if (!root) return
    const hazards = pending.hazards
      .filter((hazard) => root.risk.requests.includes(hazard, pending.script))
      .map(({ rule, index }) => ({ rule, ...(index !== undefined && { index }) }))
    const parentsWork = pending.usersFiles.filter((path) => root.snapshots.uncommitted.get(path)?.owner === 'session')
    if (hazards.length + parentsWork.length > 0)
      live.record(requestedReceipt, { callId: call.id, hazards, parentsWork })
  },
}

/** The host's own text says neither what was at stake nor how to go on. */
function unapprovedText(context: CallContext | undefined, { content }: ToolResult): string | undefined {
  const objection = ['bans', 'risk']
    .map((judge) => context?.call.objections.get(judge))
    .find((one) => one && !one.isGuess)
  if (!objection || content[0]?.text?.includes(REFUSAL_MARK)) return undefined
  // Still asking: another plugin denied the call first, or the host has no approval service at all.
  if (objection.asksHuman && context!.live.ctx.get('approval')) return undefined
  const wayOn = objection.asksHuman ? ' Ask the user in chat.' : ''
  return redact(`Error: ${refusalText(objection.message + wayOn, [objection.code])}`, context!.live.ledger)
}
