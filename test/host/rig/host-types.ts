// The parts of the host that the rig touches. Its packages are no dependency of ours, so their types are not at hand.

/** JSON from the host, which tests take apart freely. */
// oxlint-disable-next-line typescript/no-explicit-any
export type HostJson = any

/** A row of the log as the host wrote it. */
export interface HostEvent {
  type: string
  seq: number
  time: number
  data: HostJson
}

export interface Question {
  id: string
  question: string
  options?: { label: string }[]
}

export interface Agent {
  session: { seq: number; events: HostEvent[] }
  followup(message: object): void
  whenIdle(): Promise<void>
}

export interface HostContext {
  agents: {
    get(sessionId: string): Agent | undefined
    create(options: object): Promise<{ agent: Agent }>
    resume(options: object): Promise<{ agent: Agent }>
  }
  agentDefaultModel: { currentSelection(): { provider: string; model: string } }
  commands: {
    execute(
      agent: Agent,
      line: string,
      images: [],
      signal: AbortSignal,
    ): Promise<{ result: { text?: string } } | undefined>
  }
  sessions: { flush(session: Agent['session']): Promise<boolean> }
  userQuestions: { registerProvider(provider: { ask(request: { questions: Question[] }): Promise<object> }): void }
  get(name: 'appExit'): (code: number) => void
  get(name: 'loader'): { await(): Promise<void> }
  get(name: 'goals'): { get(agent: Agent): { activation: string } | undefined } | undefined
  on(event: 'approval/request', listener: () => Promise<string>, options: { prepend: boolean }): void
}

/** The text of a message's content blocks. */
export const textOf = (blocks: { type: string; text: string }[]): string =>
  blocks.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n')
