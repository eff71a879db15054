// What a scripted model can say.

export interface ToolCall {
  name: string
  /** A string is sent as it is, so that a test can send broken JSON. */
  args?: object | string
}

export interface ToolReply {
  text?: string
  calls?: ToolCall[]
  /** The host is killed as soon as this file of the workspace exists. */
  crashOnFile?: string
}

/** As a reply: the host is killed while it waits for the model. The next step resumes the session. */
export const CRASH = Symbol('crash')

export type Reply = string | ToolReply | typeof CRASH

interface Message {
  role: string
  content: string | null
}

export interface ModelRequest {
  messages: Message[]
  tools?: { function: { name: string; description: string; parameters: object } }[]
  /** Subagents and compaction use the same model: these two tell them apart. */
  sessionId: string
  isCompaction: boolean
}

export type Model = (messages: Message[], request: ModelRequest) => Reply | Promise<Reply>

/** A model that gives these replies in order, then says "Done." for ever. */
export function script(...replies: (Reply | Model)[]): Model {
  return (messages, request) => {
    const reply = replies.shift() ?? 'Done.'
    return typeof reply === 'function' ? reply(messages, request) : reply
  }
}

export const call = (name: string, args?: ToolCall['args']): ToolReply => ({ calls: [{ name, args }] })

/** The command really runs, and the host's sandbox lets it write to all temp folders: aim it only at the workspace. */
export const bash = (command: string, more?: object): ToolReply =>
  call('bash', { command, description: 'Run a command', ...more })

/** Several calls in one reply, which the host may run in parallel. */
export const calls = (...replies: ToolReply[]): ToolReply => ({ calls: replies.flatMap((reply) => reply.calls ?? []) })

/** Cuts a call off: `crashDuring(bash('touch begun; sleep 2'), 'begun')`. The next step resumes the session. */
export const crashDuring = (reply: ToolReply, file: string): ToolReply => ({ ...reply, crashOnFile: file })
