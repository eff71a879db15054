/** Where the fold stands in the log, and the terms that the session runs under. */
import { isDeepStrictEqual } from 'node:util'
import type { Cause } from '../charts/instance.ts'
import type { Goal, LogEvent, SessionHeader } from '../hosts/events.ts'
import { parsePolicy, type Policy } from '../policy.ts'
import type { HostIdentity } from '../receipts/certificates.ts'
import type { Fact } from './facts.ts'

const DEFAULT_POLICY = parsePolicy({})

export class Session {
  readonly header: SessionHeader
  /** The policy in force: the last one recorded, or the default, as a preview may have altered it. */
  policy: Policy
  /** The policy that the log recorded; undefined in a log that the plugin never saw. */
  recordedPolicy: Policy | undefined
  /** Some of the log has been judged by another policy than the one that it recorded. */
  isPreviewed = false
  /** Orders everything that happens. Unlike `seq`, it means nothing outside this fold. */
  clock = 0
  turn = 0
  /** The event being applied. */
  event: LogEvent | undefined
  /** The goal that is neither complete nor cleared. */
  goal: Goal | undefined
  /** As the live guard last recorded it. */
  host: HostIdentity | undefined
  readonly #preview: (policy: Policy) => Policy
  #cause: Cause | undefined

  /** `preview` turns each recorded policy into the one to judge by. */
  constructor(header: SessionHeader, preview: (policy: Policy) => Policy) {
    this.header = header
    this.#preview = preview
    this.policy = preview(DEFAULT_POLICY)
  }

  /** The event being applied, as a chart's trace keeps it. */
  get cause(): Cause {
    const { event } = this
    if (!event) return { seq: -1, time: this.header.createdAt, turn: 0, type: 'receipt' }
    const { seq, time, type } = event
    return (this.#cause ??= { seq, time, turn: this.turn, type })
  }

  takeEvent(event: LogEvent): void {
    this.event = event
    this.#cause = undefined
    this.clock++
    if (event.type === 'turn-start') this.turn = event.turn
  }

  take(fact: Fact): void {
    switch (fact.type) {
      case 'work':
        return void this.clock++
      case 'goal':
        return void (this.goal = fact.goal?.phase === 'complete' ? undefined : fact.goal)
      case 'receipt:host':
        return void (this.host = fact.body)
      case 'receipt:policy':
        this.recordedPolicy = parsePolicy(fact.body)
        return void (this.policy = this.#preview(this.recordedPolicy))
      case 'turn-start':
      case 'command':
      case 'receipt:certificate':
        this.isPreviewed ||= !isDeepStrictEqual(this.policy, this.recordedPolicy ?? DEFAULT_POLICY)
    }
  }
}
