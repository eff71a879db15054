/** The parts of the host that the guard uses. They are declared here since later hosts move and drop their exports. */
import type { HostMessage } from '../hosts/dsh/messages.ts'

export interface HostSession {
  id: string
  header: object
  /** A host has only some of these three: read them through later-hosts.ts. */
  events?: readonly HostRow[]
  snapshotEvents?(): readonly HostRow[]
  inheritedEventCount?: number
}

export interface HostRow {
  type: string
  seq: number
}

/** A message that is queued for the model, from any source. */
export interface QueuedMessage {
  id: string
  content: readonly { type: string; text?: string }[]
  source: { kind: string; plugin?: string; form?: string }
}

export interface HostAgent {
  session: HostSession
  inbox?: {
    nextStep?: readonly QueuedMessage[]
    nextTurn?: readonly QueuedMessage[]
    append?(target: 'next-turn', message: HostMessage): void
    remove?(id: string): unknown
  }
  /** Queues a message for the next step without waking the agent. */
  inject(message: HostMessage): void
  /** Queues a message and keeps the turn going. */
  steer(message: HostMessage): void
}

export interface ToolExecution {
  callId: string
  agent?: HostAgent
  signal: AbortSignal
}

export interface ApprovalService {
  request(question: ToolExecution & { toolName: string; reason: string }): Promise<string>
}

export interface ToolResult {
  isError: boolean
  content: readonly { type: string; text?: string }[]
}

/** Only later hosts know `cancel`, and log a denial's `info`. */
type ToolDecision =
  | { kind: 'allow' | 'cancel' }
  | { kind: 'ask'; reason: string }
  | { kind: 'deny'; reason: string; info?: { name: string; code: string } }
type StepDecision = { kind: 'enter'; messages: readonly QueuedMessage[] } | { kind: 'reject' }

declare module '@deepseek-ai/cordis' {
  interface Context {
    tools: { register(definition: object): () => void; get(name: string, agent?: HostAgent): object | undefined }
    systemPrompt: { section(section: { name: string; order: number; text: string }): () => void }
    sessions: { flush(session: HostSession): Promise<boolean> }
    agents: { get(sessionId: string): HostAgent | undefined; list(): HostAgent[] }
  }

  interface Events {
    'session/event'(session: HostSession, row: HostRow): void
    'settings/document-updated'(namespace: string): void
    'loader/volatile-update'(paths: readonly (readonly string[])[]): void
    'agent/session-start'(payload: { agent: HostAgent }): void
    'agent/created'(payload: { agent: HostAgent; source?: string }): void
    'agent/pre-step'(
      payload: { agent: HostAgent; step: number },
      next: () => Promise<StepDecision>,
    ): Promise<StepDecision>
    'agent/turn-stopping'(payload: { agent: HostAgent; signal: AbortSignal }): Promise<void>
    'tools/pre-execute'(execution: ToolExecution, next: () => Promise<ToolDecision>): Promise<ToolDecision>
    'tools/execute'(execution: ToolExecution, next: () => Promise<ToolResult>): Promise<ToolResult>
  }
}
