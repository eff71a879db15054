/** The requirements and acceptances of the contract: where they come from, and which of them a turn answers for. */
import { requirementItem } from '../../../machines/requirement-item.ts'
import { isCheckableDemand } from '../../readers/instructions/demands.ts'
import type { Demand, Request, StatefulAction } from '../../readers/instructions/types.ts'
import { awaitsApproval, CLAIMS_CHANGE } from '../../readers/replies/conclusions.ts'
import { say, type Wording } from '../../readers/sentence.ts'
import { clip, detach } from '../../readers/text.ts'
import type { Fact } from '../../world/facts.ts'
import { asksForCertificate } from '../certifying-calls.ts'
import type { Evidence } from '../evidence.ts'
import type { Gap, Judge } from '../judge.ts'
import { Retelling } from '../retelling.ts'
import { ActionProofs } from './action-proofs.ts'
import { Activity } from './activity.ts'
import { type BindingPlan, planBinding } from './bindings.ts'
import { Capture } from './capture.ts'
import { admitsShortfall, asksLeaveFor, changedNothing, type Conclusion, isDisclosed, isNeedless } from './closing.ts'
import type { Contract, ItemCourt, Provenance } from './court.ts'
import { Coverage } from './coverage.ts'
import { asked, type Lack, lacking, lackOfCheckable, lackOfOther } from './item-gaps.ts'
import { type Grade, gradeOf, type Item, type ItemRecord } from './item.ts'
import { OwnEvidence } from './own-evidence.ts'
import { Proofs } from './proofs.ts'
import { Reversals } from './reversals.ts'
import { RunProofs } from './run-proofs.ts'
import { ItemScope } from './scope.ts'
import { isNews, isUncertain } from './uncertainty.ts'
import type { Setback } from './watchlist.ts'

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
  readonly #activity: Activity
  readonly #proofs: Proofs
  readonly #actionProofs: ActionProofs
  readonly #coverage: Coverage
  readonly #reversals: Reversals
  readonly #retelling: Retelling
  /** In the order in which they take each fact. */
  readonly #parts: readonly { take(fact: Fact): void }[]
  readonly #ofTurn = new Set<Item>()
  /** Questions and general items that no conclusion has met yet. */
  readonly #awaitingReply = new Set<Item>()
  /** Steps found needless, until a change gives them something to act on. */
  readonly #needless = new Set<Item>()
  /** Requests that only the human can judge, until they ask for other work. */
  #awaitingHuman: Item[] = []
  /** The latest closing message of this turn. */
  #closing: Conclusion['reply']
  /** That message asks for approval, or has a question in it and claims nothing. */
  #asks = false
  #wasOn: boolean
  #lastWords = ''

  constructor(earlier: Omit<ItemCourt, 'items'>) {
    const court = (this.#court = { ...earlier, items: this })
    this.#wasOn = court.activation.isContractOn
    const activity = (this.#activity = new Activity(court))
    const proofs = (this.#proofs = new Proofs(court, activity))
    this.#actionProofs = new ActionProofs(court, proofs, activity)
    this.#coverage = new Coverage(court, activity, new OwnEvidence(court))
    this.#reversals = new Reversals(court, proofs, this.#coverage)
    this.#retelling = new Retelling(court)
    const runs = new RunProofs(court, proofs, activity)
    this.#parts = [
      this.#retelling,
      activity,
      proofs,
      this.#actionProofs,
      this.#coverage,
      this.#reversals,
      runs,
      new Capture(court, this.#ofTurn),
    ]
  }

  take(fact: Fact): void {
    this.#actionProofs.takeSettled(fact)
    for (const part of this.#parts) part.take(fact)
    switch (fact.type) {
      case 'human':
        return fact.reading.asksForWork ? this.#moveOn() : undefined
      case 'reply':
        return void (this.#lastWords = fact.text)
      case 'goal':
        return this.#scope.followGoal(this.#court.session.goal?.id)
      case 'fork':
        // What the parent of a fork settled is no part of this session's certificates.
        return this.closeScope(true)
      case 'command':
      case 'receipt:policy':
        return this.#followSwitch()
      case 'call':
        return asksForCertificate(fact.call) ? this.#conclude({ reply: undefined, text: this.#lastWords }) : undefined
      case 'closing':
        this.#closing = fact.reply
        this.#asks =
          awaitsApproval(fact.text) ||
          (fact.reply.claims.length === 0 && /[?？]/.test(fact.text) && !CLAIMS_CHANGE.test(fact.text))
        return this.#conclude(fact)
      case 'work':
        if (this.#needless.size === 0 || !this.#activity.isRealChange(fact.work)) return
        for (const item of this.#needless) if (item.isIn('checkable.needless')) item.send({ type: 'OUTDATED' })
        return this.#needless.clear()
      case 'waived':
        return fact.debt.chart === requirementItem.id ? this.#proofs.release(fact.debt as Item) : undefined
      case 'turn-ending':
        // The agent had no chance to finish a turn that was cut short.
        return fact.reason === 'completed' ? undefined : this.#ofTurn.clear()
      case 'turn-ended':
        this.#closing = undefined
        this.#asks = false
        this.#ofTurn.clear()
        this.#needless.clear()
    }
  }

  get(id: string): Item | undefined {
    return this.#byId.get(id)
  }

  gradeOf(item: Item): Grade {
    return gradeOf(item)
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
    const { demand, requestedAt } = item.record
    if (!isCheckableDemand(demand)) {
      const undoing = this.#reversals.undoingOf(item)
      if (undoing) return lacking(item, { fact: undoing, wayOn: 'Put it back, or tell the user.' })
      const shortfall = this.#coverage.own.shortfallOf(item)
      if (shortfall && demand.type === 'general') return lacking(item, shortfall)
      return lackOfOther(item, this.#coverage.openChangeSince(requestedAt)?.label, this.#coverage.needsBinding)
    }
    const obstacle = this.#obstacleTo(item)
    if (obstacle === undefined) return lackOfCheckable(item, this.#setbackOf(item)?.text)
    return { fact: say`${asked(item)}. ${obstacle}`, wayOn: 'Tell the user, who can waive it.' }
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
      ...structuredClone({ demand, method, subjects }),
      ...provenance,
      followsWork,
      isTentative: 'isTentative' in request && request.isTentative === true,
      text: detach(text),
      revision: this.revision,
      evidenceIds: [],
      supersededBy: [],
    }
    const item = charts.start(requirementItem, id, clip(text, LABEL_LENGTH), record)
    const nature = NATURES[demand.type] ?? 'checkable'
    item.send({ type: 'CAPTURED', nature })
    if (nature === 'checkable') this.#proofs.watch(item)
    if (nature === 'general') for (const part of [this.#coverage, this.#coverage.own]) part.watch(item)
    if (nature === 'visual') this.#awaitingHuman.push(item)
    if (nature === 'general' || nature === 'question') this.#awaitingReply.add(item)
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

  #conclude(conclusion: Conclusion): void {
    const { reply } = conclusion
    const { needsBinding, own } = this.#coverage
    this.#reversals.review(this.#ofTurn)
    const items = new Set([...this.#awaitingReply, ...this.#ofTurn])
    for (const item of items) own.conclude(item, conclusion, this.#activity.workedAt > item.record.requestedAt)
    this.#coverage.reconsider()
    for (const item of items) {
      if (!item.has('open')) continue
      const isUndone = this.#reversals.undoingOf(item) !== undefined
      const isShort = item.isIn('general') && own.shortfallOf(item) !== undefined
      item.send({
        type: 'CONCLUDED',
        changedNothing: !isShort && changedNothing(item, conclusion, this.#activity, isUndone),
        needsBinding,
      })
      if (item.isIn('general')) this.#examine(item, conclusion, isShort)
      if (!item.isIn('checkable.unmet')) continue
      // A tree that is clean because the work is gone is no reason to skip a step.
      if (isNeedless(item, conclusion, this.#activity) && !this.#reversals.isAnyUndoneSince(item.record.requestedAt)) {
        item.send({ type: 'FOUND_NEEDLESS' })
        this.#needless.add(item)
        this.#proofs.release(item)
      } else if (reply && isDisclosed(item, reply, conclusion.text, this.#setbackOf(item))) {
        item.send({ type: 'DISCLOSED' })
      }
    }
    if (reply) this.#awaitingReply.clear()
  }

  /** A turn that only planned or asked has not left anything out. */
  #examine(item: Item, { reply, text }: Conclusion, isShort: boolean): void {
    const { workedAt, failedAt } = this.#activity
    const wasTakenUp = Math.max(workedAt, failedAt) > item.record.requestedAt || CLAIMS_CHANGE.test(text)
    item.send({ type: 'EXAMINED', isLacking: isShort && wasTakenUp })
    if (reply && isShort && admitsShortfall(this.#coverage.own.kindsOf(item), text)) item.send({ type: 'DISCLOSED' })
  }

  gaps(): Gap[] {
    if (!this.#court.activation.isContractOn) return []
    return [...this.#ofTurn]
      .filter((item) => this.#isReported(item))
      .map((item) => ({ kind: 'open-requirement', ...this.lackOf(item), instances: [item] }))
  }

  #isReported(item: Item): boolean {
    const hasSetback = item.isIn('checkable.unmet') && this.#setbackOf(item) !== undefined
    const { told } = this.#retelling
    if (told && !isNews(this.#court, item, told, hasSetback)) return false
    // An agent that asks before it acts has not failed to act.
    const asksFirst =
      (this.#asks && this.#activity.workedAt < item.record.requestedAt) || asksLeaveFor(item, this.#lastWords)
    if ((this.#closing?.onlyAsks || asksFirst) && !hasSetback) return false
    if (item.isIn('general.lacking')) return this.#coverage.own.shortfallOf(item) !== undefined
    return (
      item.isIn('checkable.unmet') &&
      this.#obstacleTo(item) === undefined &&
      !isUncertain(this.#court, item, hasSetback)
    )
  }

  /** Why no evidence can be had here, whatever the agent does. */
  #obstacleTo({ record: { demand, requestedAt } }: Item): Wording | undefined {
    const ban = this.#court.bans.forbidding(demand)
    if (ban !== undefined) return say`The ban "${ban}" still stands against it.`
    if (this.#court.traces.doubts.blindAt > requestedAt) return say`A subagent worked on it, outside this log.`
    return demand.type === 'action' ? this.#court.actions.whyUnavailable(demand.action) : undefined
  }

  #setbackOf(item: Item): Setback | undefined {
    const setback = this.#proofs.watchOf(item)?.setback
    return setback && setback.at > item.record.requestedAt ? setback : undefined
  }
}
