/** Ties each chart instance's trace to the log entries that caused it. */
import type { Language } from '../../catalogue/language.ts'
import { inLanguage } from '../../catalogue/sentences/in-language.ts'
import type { Instance } from '../../charts/instance.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Move } from '../../charts/stepper.ts'
import { entryIn } from '../../readers/collections.ts'
import { shown } from '../redact.ts'
import type { Excerpts } from './excerpts.ts'
import type { Entry, InstanceView, MoveView, Place } from './types.ts'

function viewOf(move: Move): MoveView {
  const { event, from, to, transitions, actions } = move
  const { type, ...facts } = event
  const told = Object.entries(facts).flatMap(([name, value]) => {
    if (value === false || value === undefined) return []
    return value === true ? name : `${name}: ${String(value)}`
  })
  // Between untagged states, an action that stops no call only keeps books.
  const decides = actions.length > 0 && (objects(move) || from.tags.size + to.tags.size > 0)
  return {
    event: told.length > 0 ? `${type} (${told.join(', ')})` : type,
    from: from.leaves,
    to: to.leaves,
    transitions,
    actions,
    weight: decides ? 2 : Number(from.isOpen !== to.isOpen || from.tags.has('owed') !== to.tags.has('owed')),
  }
}

/** The step stops a call, or puts it to the human. */
function objects({ actions, to }: Move): boolean {
  return to.tags.has('refuse') || to.tags.has('ask') || actions.some((name) => /^(?:refuse|ask|await)/.test(name))
}

export class Timeline {
  readonly entries: Entry[]
  readonly instances: InstanceView[] = []
  readonly moves: MoveView[] = []
  readonly #calls = new Map<string, number>()
  readonly #excerpts: Excerpts
  /** By the entry of each call, the steps that objected to it. */
  readonly #objections = new Map<number, { instance: Instance; step: number }[]>()
  readonly #indices = new Map<Instance, number>()

  constructor(ledger: Ledger, excerpts: Excerpts, language: Language) {
    this.#excerpts = excerpts
    this.entries = excerpts.entries(ledger, language)
    this.#numberCalls(ledger)
    // Numbered as they first happened, so that a later event renumbers none and the live page's patch stays small.
    const taken = ledger.charts.all.flatMap(({ trace }) => trace).sort((a, b) => a.cause.seq - b.cause.seq)
    const moves = new Map<Move, number>()
    for (const { move } of taken) if (!moves.has(move)) moves.set(move, this.moves.push(viewOf(move)) - 1)
    for (const instance of ledger.charts.all) {
      const steps = instance.trace.map(({ move, cause }): [number, number] => [
        excerpts.at(cause.seq),
        moves.get(move)!,
      ])
      steps.forEach(([entry], step) => {
        if (!objects(instance.trace[step]!.move)) return
        entryIn(this.#objections, this.#callJudgedAt(entry), () => []).push({ instance, step })
      })
      this.#indices.set(instance, this.instances.length)
      const initial = (instance.trace[0]?.move.from ?? instance.state).leaves
      this.instances.push({
        chart: instance.chart,
        label: shown(inLanguage(instance.title, language), ledger),
        initial,
        steps,
      })
    }
  }

  /** The row with this `seq`, seen on the instance's chart. */
  at(seq: number, instance?: Instance): Place {
    return { entry: this.#excerpts.at(seq), instance: instance && this.#indices.get(instance) }
  }

  /** One of the instance's steps. -1 is its last. */
  stepOf(instance: Instance, position: number): Place {
    const step = position < 0 ? instance.trace.length + position : position
    const taken = instance.trace[step]
    return taken ? { ...this.at(taken.cause.seq, instance), step } : this.at(-1, instance)
  }

  /** The step that brought the instance into its present state. */
  arrivalOf(instance: Instance): Place {
    return this.stepOf(
      instance,
      instance.trace.findLastIndex(({ move }) => !move.from.paths.has(instance.state.headline)),
    )
  }

  turnAt({ entry }: Place): number {
    return this.entries[entry]!.turn
  }

  /** The number of the call that the place belongs to. */
  callNumberAt({ entry }: Place): number | undefined {
    return this.entries[this.entries[entry]!.call ?? entry]!.number
  }

  /** The message, command, receipt or call that a `ref` names. */
  entryOf(ref: string): number | undefined {
    return this.#excerpts.named(ref) ?? this.#calls.get(ref.replace(/:job$/, ''))
  }

  /** Like `entryOf`, but a call's result, which is where its evidence is. */
  sourceOf(ref: string, instance: Instance): Place {
    const entry = this.entryOf(ref) ?? 0
    return { entry: this.entries[entry]!.result ?? entry, instance: this.#indices.get(instance) }
  }

  /** The step of this chart that refused a call: at the call itself, or at a receipt or an answer that followed. */
  decisionOn(call: number, isDecider: (instance: Instance) => boolean): Place {
    const steps = this.#objections.get(call)?.filter(({ instance }) => isDecider(instance)) ?? []
    const last = steps.findLast(({ instance }) => instance === steps[0]!.instance)
    if (!last) return { entry: call, instance: null }
    // A receipt that changes nothing has the call judged again, to the same end.
    const { instance } = last
    const { transitions } = instance.trace[last.step]!.move
    const isSame = (step: number): boolean => String(instance.trace[step]!.move.transitions) === String(transitions)
    return this.stepOf(instance, steps.find((one) => one.instance === instance && isSame(one.step))!.step)
  }

  /** Some receipts name no call, and have the one that waits judged again. */
  #callJudgedAt(entry: number): number {
    let at = this.entries[entry]!.call ?? entry
    while (at > 0 && this.entries[at]!.kind !== 'call') at--
    return at
  }

  /** One row of a transcript may hold several calls, so they are counted off. */
  #numberCalls({ calls }: Ledger): void {
    const entries = this.entries.flatMap(({ kind }, index) => (kind === 'call' ? index : []))
    let next = 0
    for (const { ref, seq, number } of calls.records) {
      while (next < entries.length && this.entries[entries[next]!]!.seq < seq) next++
      const entry = entries[next++]
      if (entry === undefined) return
      this.entries[entry]!.number = number
      this.#calls.set(ref, entry)
    }
  }
}
