/**
 * Turns what a transcript shows into events. Neither agent marks turns or closing messages in all its versions, so
 * both are told by what comes next: a turn runs from one message of the human to the next.
 */
import type { EventBody, LogEvent, ToolResult } from '../events.ts'
import type { ToolCall } from '../requests.ts'

type Ending = 'completed' | 'aborted' | 'error'

export class Conversation {
  #events: LogEvent[] = []
  #seq = 0
  #time: number
  #isInherited = false
  #turn = 0
  /** How the turn ends, unless the agent goes on. Undefined while it works. */
  #ending: Ending | undefined
  /** The agent's latest words, until it is clear whether it stops there. */
  #said: { id: string | undefined; text: string } | undefined
  #messages = 0

  constructor(createdAt: number) {
    this.#time = createdAt
  }

  get time(): number {
    return this.#time
  }

  /** Places the events that follow. */
  at(timestamp: string | undefined, isInherited = false): void {
    this.#time = Date.parse(timestamp ?? '') || this.#time
    this.#isInherited = isInherited
  }

  add(body: EventBody): void {
    const event = body as LogEvent
    event.seq = this.#seq++
    event.time = this.#time
    event.isInherited = this.#isInherited
    this.#events.push(event)
  }

  /** The human starts a turn. `plan` is the agent's own, which they approve. */
  prompt(text: string, plan?: string): void {
    this.stop()
    this.#endTurn(this.#ending ?? 'aborted')
    this.#ending = undefined
    this.add({ type: 'turn-start', turn: ++this.#turn })
    if (text !== '') this.add({ type: 'human', id: this.#nextId(), text, ...(plan !== undefined && { plan }) })
  }

  /** The human speaks while the agent works. */
  steer(text: string): void {
    if (this.#turn === 0) return this.prompt(text)
    this.#release(true)
    if (text !== '') this.add({ type: 'human', id: this.#nextId(), text })
  }

  notice(author: string, text: string): void {
    this.add({ type: 'notice', id: this.#nextId(), author, role: undefined, summary: '', text })
  }

  /** Another agent reports. What it did `isSeen` if its calls have joined the conversation. */
  report(text: string, isSeen: boolean): void {
    const notice = { type: 'notice', id: this.#nextId(), author: 'subagent', role: 'subagent-end' } as const
    this.add({ ...notice, summary: '', text, isOfUnseenWork: !isSeen })
  }

  /** Pieces with one `id` are one message. */
  say(text: string, id?: string): void {
    if (text.trim() === '') return
    const earlier = this.#said
    if (id !== undefined && earlier?.id === id) return void (earlier.text += `\n\n${text}`)
    this.#work()
    this.#said = { id, text }
  }

  /** A call that a subagent or a script makes does not tell whether the agent itself goes on. */
  call(callId: string, call: ToolCall, rootCallId?: string): void {
    if (rootCallId === undefined) this.#work()
    this.add({ type: 'call', callId, rootCallId, ...call })
  }

  result(callId: string, result: ToolResult): void {
    this.add({ type: 'result', callId, ...result })
  }

  /** The agent's latest words were no closing message. */
  goOn(): void {
    this.#release(true)
  }

  /** The agent's latest words, if it has done nothing since, were its closing message. */
  stop(): void {
    if (this.#said) this.#ending = 'completed'
    this.#release(false)
  }

  /** The turn is over, as far as the agent is concerned. */
  end(ending: Ending): void {
    this.#release(ending !== 'completed')
    this.#ending ??= ending
  }

  /** A transcript that stops in mid-work leaves its last turn open. */
  finish(): void {
    this.stop()
    if (this.#ending) this.#endTurn(this.#ending)
  }

  take(): LogEvent[] {
    return this.#events.splice(0)
  }

  #work(): void {
    if (this.#turn === 0) this.prompt('')
    this.#release(true)
    this.#ending = undefined
  }

  #release(hasCalls: boolean): void {
    if (this.#said) this.add({ type: 'reply', id: this.#nextId(), text: this.#said.text, hasCalls })
    this.#said = undefined
  }

  #endTurn(reason: Ending): void {
    if (this.#turn > 0) this.add({ type: 'turn-end', turn: this.#turn, reason })
  }

  #nextId(): string {
    return `m${++this.#messages}`
  }
}
