/** Runs a fresh subagent on a prompt, through whichever interface the host has. */
import type { LiveSession } from '../live-session.ts'

const PROVIDER = 'spawn'
const LABEL = 'Independent review'
const REVIEW_TIMEOUT_MS = 300_000

interface HostRun {
  id?: string
  childId?: string
  result: Promise<{ output: readonly { type: string; text?: string }[]; stopReason: string }>
  dispose(): Promise<void>
}

interface HostSubagents {
  start(provider: string, request: object): Promise<HostRun>
  /** Later hosts replace `start` with this. */
  startActivation?(spec: object): Promise<HostRun>
}

export interface Report {
  reviewer: string | undefined
  /** Empty unless the reviewer finished. */
  text: string
}

/** Undefined where the host cannot start one. */
export async function runReviewer(
  { ctx, agent }: Pick<LiveSession, 'ctx' | 'agent'>,
  prompt: string,
  turnSignal: AbortSignal,
): Promise<Report | undefined> {
  const subagents: HostSubagents | undefined = ctx.get('subagents')
  const signal = AbortSignal.any([turnSignal, AbortSignal.timeout(REVIEW_TIMEOUT_MS)])
  const request = { parent: agent, prompt: [{ type: 'text', text: prompt }] }
  const start = async (): Promise<HostRun | undefined> =>
    subagents?.startActivation
      ? subagents.startActivation({ provider: PROVIDER, label: LABEL, request, signal, delivery: 'caller' })
      : subagents?.start(PROVIDER, { ...request, label: LABEL, signal })
  const run = await start().catch(() => undefined)
  if (!run) return undefined
  // In later hosts the signal only covers the start, and disposal cancels the run.
  const dispose = (): Promise<void> => run.dispose().catch(() => {})
  signal.addEventListener('abort', dispose)
  if (signal.aborted) await dispose()
  const result = await run.result.catch(() => undefined)
  signal.removeEventListener('abort', dispose)
  await dispose()
  const blocks = result?.stopReason === 'completed' ? result.output : []
  return {
    reviewer: run.childId ?? run.id,
    text: blocks.flatMap(({ type, text }) => (type === 'text' ? text : [])).join('\n'),
  }
}
