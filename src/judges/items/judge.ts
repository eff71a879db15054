/** The requirements and acceptances of the contract: where they come from, and which of them a turn answers for. */
import { requirementItem } from '../../../machines/requirement-item.ts'
import type { Demand, Request, StatefulAction } from '../../readers/instructions/types.ts'
import { clip, detach } from '../../readers/text.ts'
import type { Fact } from '../../world/facts.ts'
import type { Evidence } from '../evidence.ts'
import type { Gap, Judge } from '../judge.ts'
import { ActionProofs } from './action-proofs.ts'
import { Activity } from './activity.ts'
import { Answers } from './answers.ts'
import { type BindingPlan, planBinding } from './bindings.ts'
import { Capture } from './capture.ts'
import type { Contract, ItemCourt, Provenance } from './court.ts'
import { Coverage } from './coverage.ts'
import type { Lack } from './item-gaps.ts'
import { gradeOf, type Item, type ItemRecord } from './item.ts'
import { OwnEvidence } from './own-evidence.ts'
import { Proofs } from './proofs.ts'
import { Reversals } from './reversals.ts'
import { RunProofs } from './run-proofs.ts'
import { ItemScope } from './scope.ts'

const LABEL_LENGTH = 160
const NATURES: Partial<Record<Demand['type'], 'general' | 'question' | 'visual'>> = {
  general: 'general',
  answer: 'question',
  visual: 'visual',
}

export class ItemJudge implements Judge, Contract {
  readonly all: Item[] = []
  /** Rises with each message or command that adds, drops or rebinds an item. */
  revision = 0
  /** How many of the revisions only added questions. */
  questionRevisions = 0
  /** Rises each time the contract is switched on or off. */
  epoch = 0
  readonly #court: ItemCourt
  readonly #byId = new Map<string, Item>()
  readonly #counts = { requirement: 0, acceptance: 0 }
  readonly #scope = new ItemScope()
  readonly #proofs: Proofs
  readonly #actionProofs: ActionProofs
  readonly #coverage: Coverage
  readonly #reversals: Reversals
  readonly #answers: Answers
  /** In the order in which they take each fact. */
  readonly #parts: readonly { take(fact: Fact): void }[]
  readonly #ofTurn = new Set<Item>()
  /** Requests that only the human can judge, until they ask for other work. */
  #awaitingHuman: Item[] = []
  #wasOn: boolean

  constructor(earlier: Omit<ItemCourt, 'items'>) {
    const court = (this.#court = { ...earlier, items: this })
    this.#wasOn = court.activation.isContractOn
    const activity = new Activity(court)
    const proofs = (this.#proofs = new Proofs(court, activity))
    this.#actionProofs = new ActionProofs(court, proofs, activity)
    this.#coverage = new Coverage(court, activity, new OwnEvidence(court))
    this.#reversals = new Reversals(court, proofs, this.#coverage)
    this.#answers = new Answers(court, this.#ofTurn, {
      activity,
      proofs,
      coverage: this.#coverage,
      reversals: this.#reversals,
    })
    const runs = new RunProofs(court, proofs, activity)
    this.#parts = [
      activity,
      proofs,
      this.#actionProofs,
      this.#coverage,
      this.#reversals,
      runs,
      new Capture(court, this.#ofTurn),
      this.#answers,
    ]
  }

  take(fact: Fact): void {
    this.#actionProofs.takeSettled(fact)
    for (const part of this.#parts) part.take(fact)
    switch (fact.type) {
      case 'human':
        return fact.reading.asksForWork ? this.#moveOn() : undefined
      case 'goal':
        return this.#scope.followGoal(this.#court.session.goal?.id)
      case 'fork':
        // What the parent of a fork settled is no part of this session's certificates.
        return this.closeScope(true)
      case 'command':
      case 'receipt:policy':
        return this.#followSwitch()
      case 'waived':
        return fact.debt.chart === requirementItem.id ? this.#proofs.release(fact.debt as Item) : undefined
      case 'turn-ending':
        // The agent had no chance to finish a turn that was cut short.
        return fact.reason === 'completed' ? undefined : this.#ofTurn.clear()
      case 'turn-ended':
        return this.#ofTurn.clear()
    }
  }

  get(id: string): Item | undefined {
    return this.#byId.get(id)
  }

  /** The current goal's items, or else those since the last certificate or clear, with any that were open then. */
  inScope(): Item[] {
    return [...this.#scope.items]
  }

  /** A certificate has covered the items in scope. A goal keeps its own until it ends. */
  closeScope(evenForGoal = false): void {
    this.#scope.close(evenForGoal)
  }

  ofTurn(): Item[] {
    return [...this.#ofTurn]
  }

  /** Whether this turn was asked for it, directly or through its goal. */
  isOfTurn(item: Item): boolean {
    return this.#ofTurn.has(item)
  }

  /** Whether the next certificate will answer for it. */
  isCurrent(item: Item): boolean {
    return this.isOfTurn(item) || this.#scope.items.has(item)
  }

  /** Whether evidence of this action, on the resolved `path` for a file, could move an item. */
  wants(action: StatefulAction, path?: string): boolean {
    return this.#actionProofs.wants(action, path)
  }

  /** What an open item lacks, and the shortest way on. */
  lackOf(item: Item): Lack {
    return this.#answers.lackOf(item)
  }

  /** Changes nothing until `apply` is called. */
  planBinding(item: Item, evidence: readonly Evidence[]): BindingPlan {
    return planBinding(this.#court, this.#coverage, item, evidence, this.#reversals.undoingOf(item) !== undefined)
  }

  /** For `items` in an audit. */
  rows(): { id: string; kind: string; text: string; state: string }[] {
    return this.all.map((item) => ({
      id: item.id,
      kind: item.record.kind,
      text: item.record.text,
      state: gradeOf(item),
    }))
  }

  /** Adds an item under the present revision, as one that this turn answers for. */
  add(request: Request, provenance: Provenance, followsWork = false): Item {
    const { kind, text, demand, method, subjects } = request
    const { charts } = this.#court
    const id = `${kind === 'acceptance' ? 'A' : 'R'}${String(++this.#counts[kind]).padStart(3, '0')}`
    const record: ItemRecord = {
      kind,
      followsWork,
      isTentative: 'isTentative' in request && request.isTentative === true,
      text: detach(text),
      revision: this.revision,
      evidenceIds: [],
      supersededBy: [],
      ...structuredClone({ demand, method, subjects }),
      ...provenance,
    }
    const item = charts.start(requirementItem, id, clip(text, LABEL_LENGTH), record)
    const nature = NATURES[demand.type] ?? 'checkable'
    item.send({ type: 'CAPTURED', nature })
    if (nature === 'checkable') this.#proofs.watch(item)
    if (nature === 'general') for (const part of [this.#coverage, this.#coverage.own]) part.watch(item)
    if (nature === 'visual') this.#awaitingHuman.push(item)
    if (nature === 'general' || nature === 'question') this.#answers.awaitingReply.add(item)
    this.all.push(item)
    this.#byId.set(id, item)
    this.#scope.items.add(item)
    this.#ofTurn.add(item)
    return item
  }

  /** Does nothing to an item that is settled. */
  supersede(item: Item, successors: readonly string[]): void {
    if (!item.has('open')) return
    item.send({ type: 'SUPERSEDED' })
    item.update((record) => void (record.supersededBy = [...successors]))
    this.#proofs.release(item)
  }

  #moveOn(): void {
    for (const item of this.#awaitingHuman) if (!this.#ofTurn.has(item)) item.send({ type: 'MOVED_ON' })
    this.#awaitingHuman = this.#awaitingHuman.filter((item) => item.has('open'))
  }

  #followSwitch(): void {
    const isOn = this.#court.activation.isContractOn
    if (isOn === this.#wasOn) return
    this.#wasOn = isOn
    this.epoch++
  }

  gaps(): Gap[] {
    return this.#court.activation.isContractOn ? this.#answers.gaps() : []
  }
}
