/** The session's calls: a record of each, and the whole of those that have no result yet. */
import { subjectOf } from '../hosts/requests.ts'
import { clip } from '../readers/text.ts'
import type { Call, CallResult, Fact, FactOf } from './facts.ts'
import type { ReadOnly } from './read-only.ts'
import type { Session } from './session.ts'

const SUMMARY_LENGTH = 200

/** What stays of a call once its text is let go. */
export interface CallRecord {
  ref: string
  id: string
  number: number
  turn: number
  seq: number
  name: string
  /** The command or the path. */
  summary: string
  status: CallResult['status'] | 'pending'
  /** It ran a check that passed, or read something back. */
  hasVerified: boolean
}

export class Calls {
  /** Call number `n` is at index `n - 1`. */
  readonly records: CallRecord[] = []
  readonly #session: ReadOnly<Session>
  readonly #pending = new Map<string, Call>()

  constructor(session: ReadOnly<Session>) {
    this.#session = session
  }

  /** The call with this host id that has no result yet. */
  pending(callId: string): Call | undefined {
    return this.#pending.get(callId)
  }

  allPending(): Call[] {
    return [...this.#pending.values()]
  }

  take(fact: Fact): void {
    if (fact.type === 'call') this.#begin(fact.call)
    else if (fact.type === 'call-end') this.#end(fact.call, fact.result)
    else if (fact.type === 'work' && fact.origin.call) {
      const { work, origin } = fact
      this.records[origin.number - 1]!.hasVerified ||=
        work.type === 'observed' || (work.type === 'checked' && work.verdict.result === 'pass')
    }
  }

  takeObjection(judge: string, { call, objection }: FactOf<'objection'>): void {
    const objections = new Map(call.objections)
    if (objection) objections.set(judge, objection)
    else objections.delete(judge)
    call.objections = objections
  }

  #begin(call: Call): void {
    const { ref, id, number, turn, name } = call
    const { seq } = this.#session.event!
    this.#pending.set(id, call)
    this.records.push({
      ref,
      id,
      number,
      turn,
      seq,
      name,
      summary: clip(subjectOf(call), SUMMARY_LENGTH),
      status: 'pending',
      hasVerified: false,
    })
  }

  #end({ id, number }: Call, { status }: CallResult): void {
    this.#pending.delete(id)
    this.records[number - 1]!.status = status
  }
}

/** A call about which the human is only asked may still run. */
export function isRefused({ objections }: Call): boolean {
  return [...objections.values()].some(({ asksHuman }) => !asksHuman)
}
