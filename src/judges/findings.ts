import type { Instance } from '../charts/instance.ts'
import { REFUSAL_MARK } from '../hosts/events.ts'
import { say, type Wording } from '../readers/sentence.ts'
import { detach } from '../readers/text.ts'
import type { Fact, FactOf, GapKind, Objection } from '../world/facts.ts'
import type { Court, Judge } from './judge.ts'

export interface Finding {
  kind: GapKind | 'risk' | 'loop' | 'prohibition'
  turn: number
  /** The `seq` of the event that raised it. */
  seq: number
  /** The host's id of the call that it is about. */
  callId: string | undefined
  /** What the model was told, or would have been. */
  message: string
  /** The fact alone, for a person. */
  reason: Wording
  instances: readonly Instance[]
  /** The call did not run, or the debt has been settled or waived since. */
  isResolved(): boolean
}

/** Whether each instance has stopped being open at some time after now, even if a new change has reopened it. */
function settlementOf(instances: readonly Instance[]): () => boolean {
  const marks = instances.map((instance) => instance.trace.length)
  return () =>
    instances.every(({ trace }, index) => {
      for (let at = marks[index]!; at < trace.length; at++) {
        const { tags } = trace[at]!.move.to
        if (!tags.has('open') && !tags.has('corrupt')) return true
      }
      return false
    })
}

/** The finding about a call that the guard did not stop, which stands for its repeats too. */
interface Deed {
  finding: Finding
  reason: Wording
  /** The refs of the calls, and how each may turn out to be old news. */
  calls: Map<string, Objection['isOldNews']>
}

/** What the judges have found, and each call that was refused, or would have been under this policy. */
export class Findings implements Judge {
  readonly all: Finding[] = []
  /** By the call's number, the objections that leave no finding. */
  readonly otherRefusals = new Map<number, Objection>()
  /** The refs of the calls that ran against an objection, and that their turn showed to be no news. */
  readonly oldNews = new Set<string>()
  readonly #court: Court
  /** By each of their names. */
  readonly #deeds = new Map<string, Deed>()
  readonly #ofTurn = new Set<Deed>()

  constructor(court: Court) {
    this.#court = court
  }

  take(fact: Fact): void {
    if (fact.type === 'finding') {
      const { kind, callId, message, instances } = fact
      const isResolved = settlementOf(instances)
      this.#add({ kind, callId, message: String(message), reason: message, instances, isResolved })
    } else if (fact.type === 'call-end') {
      for (const objection of fact.call.objections.values()) this.#conclude(objection, fact)
    } else if (fact.type === 'closing') this.#withdrawOldNews(fact.text)
    else if (fact.type === 'turn-ending' && fact.reason !== 'completed') this.#withdrawOldNews('')
    else if (fact.type === 'turn-ended') this.#ofTurn.clear()
  }

  #conclude(objection: Objection, { call, result }: FactOf<'call-end'>): void {
    const { finding: kind, message, reason = message, instances = [] } = objection
    const { recordedPolicy, turn } = this.#court.session
    const didNotRun = result.status === 'refused' || result.status === 'failed'
    const wasStopped = didNotRun && (recordedPolicy !== undefined || result.text.includes(REFUSAL_MARK))
    // With no guard, the user or the tool said no, and nothing came of it. A loop is made of such calls.
    const cameToNothing = didNotRun && !wasStopped && kind !== 'loop'
    if (!kind || cameToNothing) return void (didNotRun && this.otherRefusals.set(call.number, objection))
    if (!didNotRun && objection.isMoot?.(result)) return
    const isResolved = didNotRun ? YES : instances.length > 0 ? settlementOf(instances) : NO
    const found = { kind, callId: call.id, message, reason, instances, isResolved }
    if (wasStopped) return void this.#add(found)

    const names = objection.deeds ?? [`${kind} ${turn} ${instances.map(({ id }) => id)}`]
    const earlier = names
      .flatMap((name) => this.#deeds.get(name) ?? [])
      .find(({ finding, calls }) => calls.size > 0 && (didNotRun || !finding.isResolved()))
    const deed: Deed = earlier ?? { finding: this.#add(found), reason, calls: new Map() }
    for (const name of names) this.#deeds.set(detach(name), deed)
    deed.calls.set(call.ref, objection.isOldNews)
    if (earlier) deed.finding.reason = say`${deed.reason} Later calls like it: ${deed.calls.size - 1}.`
    else this.#ofTurn.add(deed)
  }

  /** What the running turn has raised, and would withdraw if it closed with these words. */
  oldNewsAt(closing: string): Deed[] {
    return [...this.#ofTurn].filter(
      ({ calls }) => calls.size > 0 && [...calls.values()].every((isOldNews) => isOldNews?.(closing)),
    )
  }

  #withdrawOldNews(closing: string): void {
    for (const { finding, calls } of this.oldNewsAt(closing)) {
      this.all.splice(this.all.lastIndexOf(finding), 1)
      for (const ref of calls.keys()) this.oldNews.add(ref)
      calls.clear()
    }
  }

  #add(found: Omit<Finding, 'turn' | 'seq'>): Finding {
    const { turn, seq } = this.#court.session.cause
    const finding = { ...found, turn, seq }
    this.all.push(finding)
    return finding
  }
}

const YES = (): boolean => true
const NO = (): boolean => false
