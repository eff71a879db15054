/**
 * Reads what follows from the log's own text: a call's commands, its checks' verdicts, a receipt's body. It follows the
 * workspace and its projects for itself and asks nothing else of the world, so it can run far ahead of the judges.
 */
import type { EventOf, LogEvent } from '../../hosts/events.ts'
import type { ToolRequest } from '../../hosts/requests.ts'
import { judgeLine } from '../../readers/checks/printed-checks.ts'
import type { HookStep } from '../../readers/checks/hooks.ts'
import { parseReceipt, type Receipt } from '../../receipts/all.ts'
import { RECEIPT_FORMAT } from '../../receipts/receipt.ts'
import type { CallResult, ReadCall } from '../facts.ts'
import { Projects } from '../projects.ts'
import { type Workspace, WorkspaceState } from '../workspace.ts'
import { CallReader } from './call-reader.ts'
import { withHooks } from './hook-verdicts.ts'

export interface Scouted {
  call?: ReadCall
  verdicts?: CallResult['verdicts']
  receipt?: Receipt | undefined
  /** What the reading threw. It counts when the event's turn comes. */
  fault?: Error
}

export class Scout {
  readonly #workspace: WorkspaceState
  readonly #projects: Projects
  readonly #callReader: CallReader
  readonly #pending = new Map<string, ReadCall>()
  readonly #hooks = new WeakMap<ReadCall, readonly HookStep[]>()

  constructor(cwd: string | undefined) {
    this.#workspace = new WorkspaceState(cwd)
    this.#projects = new Projects(this.#workspace)
    this.#callReader = new CallReader(this.#workspace, this.#projects)
  }

  /** Takes each event once, in order. */
  read(event: LogEvent): Scouted {
    try {
      if (event.type === 'call') return { call: this.#begin(event.callId, event.request) }
      if (event.type === 'result') return { verdicts: this.#finish(event) }
      if (event.type === 'receipt') return { receipt: this.#readReceipt(event) }
      if (event.type === 'directory-change') this.#workspace.take(event)
      else if (event.type === 'turn-end') this.#pending.clear()
      else if (event.type === 'resume') this.#callReader.forgetShells()
      return {}
    } catch (error) {
      return { fault: error as Error }
    }
  }

  #begin(id: string, request: ToolRequest): ReadCall {
    this.#pending.delete(id)
    const { script, effects, checks } = this.#callReader.read(request)
    const call = { request, script, effects, checks }
    this.#pending.set(id, call)
    return call
  }

  #finish(result: EventOf<'result'>): CallResult['verdicts'] {
    const call = this.#pending.get(result.callId)
    if (!call) return []
    this.#pending.delete(result.callId)
    const printed = verdictsOf(this.#workspace, call, result.outcome)
    const steps = this.#hooks.get(call)
    const verdicts = steps
      ? withHooks(printed, call, result, steps, (request) => this.#callReader.read(request))
      : printed
    this.#callReader.learn(call, result)
    this.#projects.learn(call, result)
    return verdicts
  }

  #readReceipt({ id, seq, isInherited, name, format, body }: EventOf<'receipt'>): Receipt | undefined {
    if (format > RECEIPT_FORMAT) {
      throw new Error(`its format is ${format}, and this release reads up to ${RECEIPT_FORMAT}. Upgrade the guard.`)
    }
    const receipt = parseReceipt(name, body)
    if (receipt) for (const part of [this.#workspace, this.#projects]) part.take({ id, seq, isInherited, ...receipt })
    if (receipt?.type === 'receipt:hooks' && this.#pending.has(receipt.body.callId))
      this.#hooks.set(this.#pending.get(receipt.body.callId)!, receipt.body.steps)
    return receipt
  }
}

export function verdictsOf(
  { root }: Workspace,
  { script, checks }: ReadCall,
  outcome: CallResult['outcome'],
): CallResult['verdicts'] {
  return script && outcome ? judgeLine(script, checks, outcome, root) : []
}
