/** The one fold from log events to the guard's state, for a live session, a resumed one and an audit alike. */
import type { LogEvent, SessionHeader } from '../hosts/events.ts'
import { EvidenceRegister } from '../judges/evidence.ts'
import type { Court, Gap, Judge, Rulings } from '../judges/judge.ts'
import type { Policy } from '../policy.ts'
import { say, stock, type Wording } from '../readers/sentence.ts'
import type { Fact, FactOf } from '../world/facts.ts'
import { WorldModel } from '../world/model.ts'
import { type Judges, seatJudges } from './judges.ts'

const BATCH_EVENTS = 2000

/** Views and the plugin read each part of the world, and each judge, by its name. */
// oxlint-disable-next-line typescript/no-unsafe-declaration-merging -- the constructor assigns them all
export interface Ledger extends Court, Judges {}

// oxlint-disable-next-line typescript/no-unsafe-declaration-merging -- as above
export class Ledger {
  readonly #model: WorldModel
  readonly #judges: [name: string, judge: Judge][]
  readonly #observers: ((fact: Fact) => void)[] = []

  /** `preview` turns each recorded policy into the one to judge by. */
  constructor(header: SessionHeader, preview: (policy: Policy) => Policy = (policy) => policy) {
    const { world, charts } = (this.#model = new WorldModel(header, preview))
    const court = { ...world, charts, evidence: new EvidenceRegister(world.session) }
    const judges = seatJudges(court, () => this.gaps())
    this.#judges = Object.entries(judges)
    Object.assign(this, court, judges)
  }

  /** Never throws: a fault withholds the certificate instead. */
  apply(event: LogEvent): void {
    try {
      for (const fact of this.#model.follow(event)) this.#judge(fact)
    } catch (error) {
      this.#judge({ type: 'doubt', problem: problemOf(say`a ${event.type} event`, error), blinds: blindedBy(event) })
    }
  }

  /**
   * As `apply` for each in turn, with `onApplied` after it. The whole fold is too large for the processor's cache, so a
   * batch of calls is read first, in less than half the time.
   */
  applyAll(events: readonly LogEvent[], onApplied?: (event: LogEvent) => void): void {
    for (let start = 0; start < events.length; start += BATCH_EVENTS) {
      const batch = events.slice(start, start + BATCH_EVENTS)
      for (const event of batch) this.#model.readAhead(event)
      for (const event of batch) {
        this.apply(event)
        onApplied?.(event)
      }
    }
  }

  /** What is open of the current turn's work. */
  gaps(): Gap[] {
    return this.#judges.flatMap(([name, judge]) => {
      try {
        return judge.gaps?.() ?? []
      } catch (error) {
        // Only the words are lost: the open instances still withhold the certificate.
        return { kind: 'integrity', fact: problemOf(say`the open ${name}`, error), wayOn: '', instances: [] }
      }
    })
  }

  /** `observer` sees each later fact once the judges have had it. It decides nothing. */
  observe(observer: (fact: Fact) => void): void {
    this.#observers.push(observer)
  }

  #judge(fact: Fact): void {
    for (const [name, judge] of this.#judges) {
      const rulings = hear(name, judge, fact)
      if (!rulings) continue
      for (const ruling of rulings) {
        if (ruling.type === 'objection') this.#model.noteObjection(name, ruling)
        else this.#judge(ruling)
      }
    }
    for (const observer of this.#observers) observer(fact)
  }
}

function hear(name: string, judge: Judge, fact: Fact): Rulings {
  try {
    return judge.take(fact)
  } catch (error) {
    if (fact.type === 'doubt') return
    const blinds = judge.isSafeguard ? blindedBy(fact) : undefined
    return [{ type: 'doubt', problem: problemOf(say`a ${fact.type} event for ${name}`, error), blinds }]
  }
}

/** A fault over the human's words may have lost a ban, and any other a step in judging the calls that wait. */
const blindedBy = ({ type }: Fact | LogEvent): FactOf<'doubt'>['blinds'] =>
  type === 'human' ? 'all calls' : 'pending calls'

const problemOf = (matter: Wording, error: unknown): Wording =>
  say`The guard could not judge ${matter}: ${stock(String((error as Error).message))}`
