/** The one debt that stands for a pass which no longer speaks for the files. */
import { ASKS_TO_UNDO } from '../../readers/instructions/chores.ts'
import type { Fact, FactOf } from '../../world/facts.ts'
import type { Court, Gap } from '../judge.ts'
import type { Obligation, ObligationIndex } from './obligation-index.ts'
import type { PassLookup } from './outdating.ts'
import { citeAgain } from './verifications.ts'

const NAMES_STASH = /stash|暂存|贮藏/i

export class OutdatedPass {
  readonly #court: Court
  readonly #index: ObligationIndex
  readonly #lookup: PassLookup
  readonly #ofTurn: Set<Obligation>
  #debt: Obligation | undefined
  #isInStash = false
  /** Something has moved since the passes were last held against the files. */
  #isReviewDue = false
  #count = 0
  #blamedAt = 0
  #turnBeganAt = 0

  constructor(court: Court, index: ObligationIndex, lookup: PassLookup, ofTurn: Set<Obligation>) {
    this.#court = court
    this.#index = index
    this.#lookup = lookup
    this.#ofTurn = ofTurn
  }

  take(fact: Fact): void {
    const { clock } = this.#court.session
    if (fact.type === 'human') this.#lookup.isStashWanted = ASKS_TO_UNDO.test(fact.reading.ownText)
    else if (fact.type === 'waived' && fact.debt === this.#debt) this.#lookup.waivedAt = clock
    else if (fact.type === 'turn-ended') this.#turnBeganAt = clock
  }

  citeAgain({ pass }: FactOf<'work'>): void {
    if (pass && this.#debt?.has('open')) citeAgain(this.#court, this.#index, pass)
  }

  noteWork({ work, pass }: FactOf<'work'>): void {
    const { contents, session, passes } = this.#court
    const hasMovedCode = contents.journal.at(-1)?.at === session.clock
    // New code answers for itself.
    const isAnswered = work.type === 'changed' && this.#index.byPath.get(work.path)!.has('unchecked')
    this.#isReviewDue ||= hasMovedCode && !isAnswered
    this.#isReviewDue ||= pass !== undefined && (this.#debt?.has('open') || passes.driftOf(pass).size > 0)
  }

  hearClosing(text: string): void {
    this.reviewIfDue()
    if (this.#isInStash && NAMES_STASH.test(text))
      this.#debt!.send({ type: 'REPLIED', admitsUnchecked: true, admitsFailure: false, hasSetback: false })
  }

  reviewIfDue(): void {
    if (this.#isReviewDue) this.review()
  }

  review(): void {
    this.#isReviewDue = false
    const outdating = this.#index.checked.size > 0 ? this.#lookup.outdating() : undefined
    if (!outdating) return void this.#debt?.send({ type: 'PASS_HOLDS' })
    const { label, reason, causedAt, isStashed = false } = outdating
    this.#isInStash = isStashed
    if (!this.#debt?.has('open')) this.#debt = this.#index.startScope(`pass ${++this.#count}`, label)
    const debt = this.#debt
    debt.update((record) => void Object.assign(record, { reason, changedAt: this.#court.session.clock }))
    const hasChangedCode = [...this.#ofTurn].some((change) => change.record.isCode && change.has('standing'))
    const isAgents = hasChangedCode && causedAt > Math.max(this.#turnBeganAt, this.#blamedAt)
    if (isAgents) this.#blamedAt = causedAt
    debt.send({ type: 'PASS_OUTDATED', isAgents })
    if (hasChangedCode) this.#ofTurn.add(debt)
  }

  gaps(): Gap[] {
    const debt = this.#debt
    if (!debt?.has('open') || !this.#ofTurn.has(debt)) return []
    const wayOn = this.#isInStash ? 'Bring it back, or tell the user.' : 'Run it again.'
    return [{ kind: 'unverified', fact: debt.record.reason!, wayOn, instances: [debt] }]
  }
}
