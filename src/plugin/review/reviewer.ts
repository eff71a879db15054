/** Runs a fresh subagent on a prompt. */
import { type HostSubagents, startSubagent } from '../later-hosts.ts'
import type { LiveSession } from '../live-session.ts'

const PROVIDER = 'spawn'
const LABEL = 'Independent review'
const REVIEW_TIMEOUT_MS = 300_000

export interface Report {
  reviewer: string
  /** Empty unless the reviewer finished. */
  text: string
}

/** Undefined where the host has no subagents. Rejects where it fails to start one. */
export async function runReviewer(
  { ctx, agent }: Pick<LiveSession, 'ctx' | 'agent'>,
  prompt: string,
  turnSignal: AbortSignal,
): Promise<Report | undefined> {
  const subagents: HostSubagents | undefined = ctx.get('subagents')
  if (!subagents) return undefined
  const signal = AbortSignal.any([turnSignal, AbortSignal.timeout(REVIEW_TIMEOUT_MS)])
  const request = { parent: agent, prompt: [{ type: 'text', text: prompt }] }
  const run = await startSubagent(subagents, { provider: PROVIDER, label: LABEL, request, signal })
  const dispose = (): Promise<void> => run.dispose().catch(() => {})
  signal.addEventListener('abort', dispose)
  if (signal.aborted) await dispose()
  const result = await run.result.catch(() => undefined)
  signal.removeEventListener('abort', dispose)
  await dispose()
  const blocks = result?.stopReason === 'completed' ? result.output : []
  return { reviewer: run.id, text: blocks.flatMap(({ type, text }) => (type === 'text' ? text : [])).join('\n') }
}
