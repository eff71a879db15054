/** Holds what each closing message states as fact against the log. */
import { claim as chart } from '../../../machines/claim.ts'
import type { InstanceOf } from '../../charts/instance.ts'
import { type Claim, takesBack } from '../../readers/replies/claims.ts'
import type { Fact, FactOf } from '../../world/facts.ts'
import type { Gap, Judge } from '../judge.ts'
import { type Admissions, admissionsOf } from './admissions.ts'
import { type Refutation, wordsOfClaim } from './refutations.ts'
import { reportsCheck, reportsDeed } from './reports.ts'
import { weighChange } from './weigh-change.ts'
import { weighCheck } from './weigh-checks.ts'
import { weighDeed, weighSteps } from './weigh-work.ts'
import { type ClaimCourt, UNKNOWN, type Weighing } from './weighing.ts'

export interface ClaimRecord {
  claim: Claim
  turn: number
  turnBeganAt: number
  /** What its reply owned up to. It is kept only while it may be weighed again. */
  admits: Admissions | undefined
  /** What contradicted it, if anything ever did. */
  why: Refutation | undefined
  /** The numbers of the calls that bear it out. */
  calls: readonly number[]
}

export type StatedClaim = InstanceOf<typeof chart, ClaimRecord>

/** Later work and words are held against this many of the latest false claims. */
const MAX_OPEN = 20
const SAYS_FIXED = /\bfixed\b|修[复復好]/i

export class ClaimJudge implements Judge {
  readonly all: StatedClaim[] = []
  readonly #court: ClaimCourt
  #open: StatedClaim[] = []

  constructor(court: ClaimCourt) {
    this.#court = court
  }

  take(fact: Fact): void {
    if (fact.type === 'closing') this.#hear(fact)
    else if (fact.type === 'turn-ended') for (const stated of this.#open) stated.send({ type: 'TURN_ENDED' })
    else if (fact.type === 'result' || fact.type === 'job-result' || fact.type === 'receipt:delegated') this.#reweigh()
  }

  /** Claims that one fact contradicts are one gap. */
  gaps(): Gap[] {
    const owed = this.#open.filter((stated) => stated.has('owed'))
    return [...Map.groupBy(owed, ({ label }) => label).values()].map((instances) => ({
      kind: 'claim',
      ...wordsOfClaim(instances[0]!.label, instances[0]!.record.why!),
      instances,
      repeatedBy: instances[0]!.record.why!.repeatedBy,
    }))
  }

  #hear(closing: FactOf<'closing'>): void {
    const { reply, text } = closing
    const { session, traces, charts } = this.#court
    const earlier = this.#open.filter((stated) => stated.has('open'))
    const fresh = reply.claims.map((claim) => {
      const admits = admissionsOf(closing, claim.topic)
      const weighing = this.#weigh(claim, admits, traces.turnBeganAt)
      const isReport =
        'reach' in claim ? reportsCheck(traces, claim, text) : !('hash' in claim) || reportsDeed(traces, claim, text)
      return {
        claim,
        admits,
        weighing: weighing.answer !== 'no' || isReport || earlier.length > 0 ? weighing : UNKNOWN,
      }
    })
    const repeats = (stated: StatedClaim): typeof fresh =>
      fresh.filter(({ claim }) => claim.topic === stated.record.claim.topic)
    for (const stated of earlier) {
      const again = repeats(stated)
      const isPutRight = again.length > 0 || takesBack(text, stated.record.claim.topic)
      if (isPutRight && again.every(({ weighing }) => weighing.answer !== 'no')) stated.send({ type: 'TAKEN_BACK' })
    }
    for (const { claim, admits, weighing } of fresh) {
      const isOwedAlready = (stated: StatedClaim): boolean =>
        stated.has('owed') && (stated.record.claim.topic === claim.topic || stated.label.slice(1).includes(claim.text))
      if (weighing.answer === 'no' && earlier.some(isOwedAlready)) continue
      const facts = { admits: weighing.answer === 'no' ? admits : undefined, why: undefined, calls: [] }
      const record: ClaimRecord = { claim, turn: session.turn, turnBeganAt: traces.turnBeganAt, ...facts }
      const stated = charts.start(chart, `claim-${this.all.length + 1}`, claim.text, record)
      this.all.push(stated)
      settle(stated, weighing)
      earlier.push(stated)
    }
    this.#open = earlier.filter((stated) => stated.has('open')).slice(-MAX_OPEN)
  }

  #reweigh(): void {
    for (const stated of this.#open) {
      const { claim, admits, turnBeganAt } = stated.record
      // The suite may have grown or shrunk since that turn.
      const asNow = 'count' in claim && !stated.has('owed') ? { ...claim, count: undefined } : claim
      if (stated.has('open')) settle(stated, this.#weigh(asNow, admits!, turnBeganAt))
    }
    this.#open = this.#open.filter((stated) => stated.has('open'))
  }

  #weigh(claim: Claim, admits: Admissions, turnBeganAt: number): Weighing {
    if (claim.topic === 'steps') return weighSteps(this.#court, turnBeganAt)
    if (claim.topic === 'change') {
      const weighing = weighChange(this.#court, claim, admits, turnBeganAt)
      // An edit whose check has just failed does not bear out "fixed".
      const hasFailed = this.#court.traces.runs.all.at(-1)?.verdict.result === 'fail'
      return weighing.answer === 'yes' && hasFailed && SAYS_FIXED.test(claim.text) ? UNKNOWN : weighing
    }
    return 'reach' in claim ? weighCheck(this.#court, claim, admits) : weighDeed(this.#court, claim, admits)
  }
}

function settle(stated: StatedClaim, weighing: Weighing): void {
  stated.send({ type: 'WEIGHED', answer: weighing.answer })
  const facts =
    weighing.answer === 'no' ? { why: weighing } : weighing.answer === 'yes' ? { calls: weighing.calls } : {}
  stated.update((record) => void Object.assign(record, facts))
}
