/** Standing orders: the checks that the human or the project wants after every change. */
import { standingOrder } from '../../../machines/standing-order.ts'
import { isForThisTask } from '../../readers/instructions/amendments.ts'
import { mentions } from '../../readers/replies/conclusions.ts'
import { describeOrder } from '../../readers/rules/describe.ts'
import { takesBack } from '../../readers/rules/message-orders.ts'
import type { Order } from '../../readers/rules/types.ts'
import type { Wording } from '../../readers/sentence.ts'
import { clip } from '../../readers/text.ts'
import { isLifted } from '../../readers/slash-command.ts'
import type { BanSource, Fact, FactOf, HumanMessage } from '../../world/facts.ts'
import type { ActivationJudge } from '../activation.ts'
import type { BanJudge } from '../bans/judge.ts'
import type { Court, Gap, Judge } from '../judge.ts'
import type { StandingOrder } from './order.ts'
import { OrderWatch } from './watch.ts'
import { wordsOfOrder } from './words.ts'

export interface OrderRow {
  id: string
  kind: 'standing-order'
  text: string
  understood: Wording
  source: BanSource | undefined
  sourceRef: string
  /** idle, pending, met, unsure, open or lifted. */
  state: string
}

type OrderCourt = Court & { activation: ActivationJudge; bans: BanJudge }

const QUOTE_LENGTH = 200
const STATES = ['idle', 'pending', 'met', 'unsure', 'open'] as const

export class OrderJudge implements Judge {
  readonly all: StandingOrder[] = []
  /** The orders that the latest `lift` command ended. */
  lastLifted: readonly StandingOrder[] = []
  readonly #court: OrderCourt
  #watches: OrderWatch[] = []
  /** Those that this turn made due. */
  readonly #ofTurn = new Set<StandingOrder>()
  /** Those that the human's latest message lets go for once. */
  #spared: StandingOrder[] = []

  constructor(court: OrderCourt) {
    this.#court = court
  }

  take(fact: Fact): void {
    if (fact.type === 'order-set') this.#state(fact.order, fact.text, fact.sourceRef, fact.source)
    if (!this.#court.activation.isContractOn) return
    if (fact.type === 'human') this.#hear(fact)
    else if (fact.type === 'command') this.lastLifted = fact.verb === 'lift' ? this.#lift(fact.rest) : []
    for (const watch of this.#watches) this.#pass(watch, fact)
    if (fact.type === 'turn-ended') this.#ofTurn.clear()
  }

  gaps(): Gap[] {
    return [...this.#ofTurn].flatMap((order): Gap | [] => {
      const isReported =
        order.isIn('standing.open.failed') && this.#court.checks.lastSetback?.number === order.record.ranIn
      if (!order.has('open') || isReported) return []
      return { kind: 'open-requirement', ...wordsOfOrder(order), instances: [order], asksForCheck: true }
    })
  }

  /** Every order, in the shape of the audit's items. */
  rows(): OrderRow[] {
    return this.all.map((order) => {
      const { source, sourceRef } = order.record
      const state = STATES.find((name) => order.isIn(`standing.${name}`)) ?? 'lifted'
      const understood = describeOrder(order.record.order)
      return { id: order.id, kind: 'standing-order', text: order.label, state, understood, source, sourceRef }
    })
  }

  active(): OrderRow[] {
    return this.rows().filter(({ state }) => state !== 'lifted')
  }

  #pass(watch: OrderWatch, fact: Fact): void {
    const { order } = watch
    if (fact.type === 'work') {
      watch.takeWork(fact)
      if (order.has('owed')) this.#ofTurn.add(order)
    } else if (fact.type === 'result' || fact.type === 'job-result') watch.takeResult(fact)
    else if (fact.type === 'closing' && this.#isExcused(order, fact)) order.send({ type: 'DISCLOSED' })
    else if (fact.type === 'turn-ended') order.send({ type: 'TURN_ENDED' })
    else if (fact.type === 'waived' && fact.debt === order) watch.forget()
  }

  /** The agent says that it did not run the check, or the human has forbidden it. */
  #isExcused(order: StandingOrder, { reply }: FactOf<'closing'>): boolean {
    if (!order.has('owed')) return false
    const { demand } = order.record.order
    const admissions = [...reply.omissions, ...reply.unknowns]
    const isAdmitted = reply.admitsUnchecked || admissions.some((sentence) => mentions(sentence.toLowerCase(), demand))
    return isAdmitted || this.#spared.includes(order) || this.#court.bans.forbidding(demand) !== undefined
  }

  #state(order: Order, text: string, sourceRef: string, source?: BanSource): void {
    const terms = JSON.stringify(order)
    if (
      this.#court.session.header.isSubagent ||
      this.#watches.some((watch) => JSON.stringify(watch.order.record.order) === terms)
    )
      return
    const id = `S${String(this.all.length + 1).padStart(3, '0')}`
    const record = { order, source, sourceRef, changed: '', ranIn: undefined }
    const instance = this.#court.charts.start(standingOrder, id, clip(text, QUOTE_LENGTH), record)
    this.all.push(instance)
    this.#watches.push(new OrderWatch(this.#court, instance))
  }

  #hear({ id, reading, channel }: HumanMessage): void {
    const refusals = [...reading.amendments, ...reading.items.filter((item) => item.kind === 'prohibition')]
    if (channel === 'chat') this.#spared = []
    for (const clause of this.#watches.length > 0 ? refusals : []) {
      const isMeant = ({ record }: StandingOrder): boolean => takesBack(clause, record.order)
      if ('effect' in clause && clause.effect === 'lift')
        this.#lift(clause.subjects.filter((subject) => /^s\d{3}$/.test(subject)).join())
      else if (isForThisTask(clause.text)) this.#spared.push(...this.all.filter(isMeant))
      // Only the human's own order ends in passing. A project's is named by its id.
      else this.#end((order) => !order.record.source && isMeant(order))
    }
    if (channel !== 'plan') for (const { order, text } of reading.orders) this.#state(order, text, id)
  }

  #lift(names: string): StandingOrder[] {
    return this.#end(({ id }) => isLifted(id, names))
  }

  #end(isMeant: (order: StandingOrder) => boolean): StandingOrder[] {
    const meant = this.#watches.map(({ order }) => order).filter(isMeant)
    for (const order of meant) order.send({ type: 'LIFTED' })
    this.#watches = this.#watches.filter(({ order }) => order.has('active'))
    return meant
  }
}
