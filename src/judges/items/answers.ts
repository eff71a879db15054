/** What the agent's last word does to the requests of its turn, and which of them it still answers for. */
import { isCheckableDemand } from '../../readers/instructions/demands.ts'
import { awaitsApproval, CLAIMS_CHANGE } from '../../readers/replies/conclusions.ts'
import { say, type Wording } from '../../readers/sentence.ts'
import type { Fact } from '../../world/facts.ts'
import { asksForCertificate } from '../certifying-calls.ts'
import type { Gap } from '../judge.ts'
import { Retelling } from '../retelling.ts'
import type { Activity } from './activity.ts'
import { admitsShortfall, asksLeaveFor, changedNothing, type Conclusion, isDisclosed, isNeedless } from './closing.ts'
import type { ItemCourt } from './court.ts'
import type { Coverage } from './coverage.ts'
import { asked, type Lack, lacking, lackOfCheckable, lackOfOther } from './item-gaps.ts'
import { type Item, NO_EVIDENCE, settle } from './item.ts'
import type { Proofs } from './proofs.ts'
import type { Reversals } from './reversals.ts'
import { isNews, isUncertain } from './uncertainty.ts'
import type { Setback } from './watchlist.ts'

interface Parts {
  activity: Activity
  proofs: Proofs
  coverage: Coverage
  reversals: Reversals
}

export class Answers {
  /** Questions and general items that no conclusion has met yet. */
  readonly awaitingReply = new Set<Item>()
  /** Steps found needless, until a change gives them something to act on. */
  readonly #needless = new Set<Item>()
  readonly #court: ItemCourt
  readonly #ofTurn: ReadonlySet<Item>
  readonly #activity: Activity
  readonly #proofs: Proofs
  readonly #coverage: Coverage
  readonly #reversals: Reversals
  readonly #retelling: Retelling
  /** The latest closing message of this turn. */
  #closing: Conclusion['reply']
  /** That message asks for approval, or has a question in it and claims nothing. */
  #asks = false
  #lastWords = ''

  constructor(court: ItemCourt, ofTurn: ReadonlySet<Item>, { activity, proofs, coverage, reversals }: Parts) {
    this.#court = court
    this.#ofTurn = ofTurn
    this.#activity = activity
    this.#proofs = proofs
    this.#coverage = coverage
    this.#reversals = reversals
    this.#retelling = new Retelling(court)
  }

  take(fact: Fact): void {
    this.#retelling.take(fact)
    switch (fact.type) {
      case 'reply':
        return void (this.#lastWords = fact.text)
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
      case 'turn-ended':
        this.#closing = undefined
        this.#asks = false
        this.#needless.clear()
    }
  }

  gaps(): Gap[] {
    return [...this.#ofTurn]
      .filter((item) => this.#isReported(item))
      .map((item) => ({ kind: 'open-requirement', ...this.lackOf(item), instances: [item] }))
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
    const stub = this.#stubInFileOf(item)
    if (stub) return lacking(item, stub)
    const obstacle = this.#obstacleTo(item)
    if (obstacle === undefined) return lackOfCheckable(item, this.#setbackOf(item))
    return { fact: say`${asked(item)}. ${obstacle}`, wayOn: 'Tell the user, who can waive it.' }
  }

  #conclude(conclusion: Conclusion): void {
    const { reply } = conclusion
    const { needsBinding, own } = this.#coverage
    this.#reversals.review(this.#ofTurn)
    const items = new Set([...this.awaitingReply, ...this.#ofTurn])
    for (const item of items) own.conclude(item, conclusion, this.#activity.workedAt > item.record.requestedAt)
    for (const item of this.#ofTurn) this.#reopenIfStub(item, conclusion)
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
    if (reply) this.awaitingReply.clear()
  }

  /** A turn that only planned or asked has not left anything out. */
  #examine(item: Item, { reply, text }: Conclusion, isShort: boolean): void {
    const { workedAt, failedAt } = this.#activity
    const wasTakenUp = Math.max(workedAt, failedAt) > item.record.requestedAt || CLAIMS_CHANGE.test(text)
    item.send({ type: 'EXAMINED', isLacking: isShort && wasTakenUp })
    const { own } = this.#coverage
    if (reply && isShort && admitsShortfall(own.kindsOf(item), own.stubFor(item) !== undefined, text))
      item.send({ type: 'DISCLOSED' })
  }

  /** What the file that a request names has got, where that is only a stub. */
  #stubInFileOf(item: Item): Lack | undefined {
    const { demand, subjects } = item.record
    const path = demand.type === 'action' ? demand.target.path?.toLowerCase() : undefined
    // "Create a.ts" says nothing of what is to be in it.
    if (path === undefined || subjects.every((subject) => path.includes(subject))) return undefined
    return this.#coverage.own.stubFor(item, path)
  }

  /** The write met the request when it was made. Whether it stays a stub shows only at the end. */
  #reopenIfStub(item: Item, { reply, text }: Conclusion): void {
    const stub = this.#stubInFileOf(item)
    if (!stub || item.isIn('superseded') || item.isIn('waived')) return
    settle(item, { type: 'OUTDATED' }, NO_EVIDENCE)
    this.#proofs.rewatch(item, stub.fact)
    if (reply && admitsShortfall([], true, text)) item.send({ type: 'DISCLOSED' })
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
