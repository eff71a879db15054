import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Language } from '../catalogue/language.ts'
import { Ledger } from '../ledger/ledger.ts'
import { createDecoder, type Decoder } from '../hosts/dsh/decode.ts'
import { type HostMessage, noticeMessage } from '../hosts/dsh/messages.ts'
import type { LogEvent } from '../hosts/events.ts'
import { waitsForInbox } from '../hosts/dsh/tools.ts'
import type { Policy } from '../policy.ts'
import { certificateReceipt } from '../receipts/certificates.ts'
import type { ReceiptKind } from '../receipts/receipt.ts'
import { durabilityReceipt } from '../receipts/session.ts'
import { feed, redact } from '../views/redact.ts'
import { redactStrings } from '../views/redact-strings.ts'
import type { Fact } from '../world/facts.ts'
import type { HostAgent, HostRow, HostSession } from './host.ts'
import { headerOf, rowsOf } from './later-hosts.ts'
import { writeReceipt } from './receipt-channel.ts'

/** Something to tell the model. People see `summary` in its place. */
export interface Notice {
  summary: string
  text: string
}

/** The guard, as a session needs it to reach other sessions. */
export interface SessionKeeper {
  readonly ctx: Context
  readonly policy: Policy
  readonly language: Language
  hasTool(name: string): boolean
  hear(live: LiveSession, fact: Fact): void
  find(session: HostSession): LiveSession | undefined
  enter(agent: HostAgent): LiveSession | undefined
  shield<Value>(live: LiveSession, where: string, hook: () => Value | Promise<Value>): Promise<Value | undefined>
  tellUser(problem: string, live?: LiveSession): void
  /** The names of our tools that the agent cannot see, or under which it sees another plugin's. */
  missingTools(agent: HostAgent): string[]
}

/** A running session and its ledger, which is fed by the session's log and by nothing else. */
export class LiveSession {
  readonly guard: SessionKeeper
  readonly ctx: Context
  readonly ledger: Ledger
  agent: HostAgent
  readonly #decoder: Decoder
  #nextSeq = 0

  constructor(guard: SessionKeeper, agent: HostAgent) {
    this.guard = guard
    this.ctx = guard.ctx
    this.agent = agent
    this.#decoder = createDecoder(headerOf(agent.session))
    this.ledger = new Ledger(this.#decoder.header)
    this.ledger.observe((fact) => guard.hear(this, fact))
    this.#catchUp()
  }

  /** Takes a row that the host has just appended. */
  follow(row: HostRow): void {
    if (row.seq === this.#nextSeq) feed(this.ledger, this.#decode(row))
    else if (row.seq > this.#nextSeq) this.#catchUp()
  }

  /** Writes a fact into the log. The ledger has it when this returns. */
  record<Body>(kind: ReceiptKind<Body>, body: Body): void {
    // A certificate was redacted before its digest was taken, and must stay as it is.
    const safe = kind.name === certificateReceipt.name ? body : redactStrings(body, this.ledger)
    const isWaiting = this.ledger.calls.allPending().some(({ name }) => waitsForInbox(name))
    writeReceipt(this.agent, this.ledger.session.header.format, kind.name, safe, isWaiting)
  }

  /** The top-level session above a subagent, however deep; undefined for any other session. */
  root(): LiveSession | undefined {
    const { isSubagent, parentSession } = this.ledger.session.header
    const agent = isSubagent && parentSession !== undefined ? this.ctx.agents.get(parentSession) : undefined
    const parent = agent && (this.guard.find(agent.session) ?? this.guard.enter(agent))
    return parent?.ledger.session.header.isSubagent ? parent.root() : parent
  }

  /** The fold runs inside the host's append, where nothing may be written. The write follows before any other I/O. */
  writeToRoot(write: (root: LiveSession) => void): void {
    queueMicrotask(() => {
      const root = this.root()
      if (root) void this.guard.shield(root, 'a subagent', () => write(root))
    })
  }

  message({ summary, text }: Notice): HostMessage {
    const { ledger } = this
    return noticeMessage(ledger.session.header.format, randomUUID(), redact(summary, ledger), redact(text, ledger))
  }

  /** Asks the host to put the log on disk, and records the outcome where it differs from the last. */
  async flush(): Promise<boolean> {
    const isDurable = await this.ctx.sessions.flush(this.agent.session).catch(() => false)
    if (isDurable !== this.ledger.activation.isDurable) this.record(durabilityReceipt, { isDurable })
    return isDurable
  }

  #catchUp(): void {
    const events = rowsOf(this.agent.session).flatMap((row) => (row.seq < this.#nextSeq ? [] : this.#decode(row)))
    feed(this.ledger, events)
  }

  #decode(row: HostRow): readonly LogEvent[] {
    this.#nextSeq = row.seq + 1
    return this.#decoder.decode(row)
  }
}
