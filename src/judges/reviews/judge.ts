/** Collects the work that needs a reviewer, and routes verdicts to the review chart. */
import { review } from '../../../machines/review.ts'
import type { InstanceOf } from '../../charts/instance.ts'
import { say, sayList, type Wording } from '../../readers/sentence.ts'
import { clip } from '../../readers/text.ts'
import type { FileState, RiskyWork } from '../../receipts/review.ts'
import type { Call, CallResult, Fact, FactOf, Work } from '../../world/facts.ts'
import type { Court, Gap, Judge, Rulings } from '../judge.ts'
import type { RiskJudge } from '../risk/judge.ts'
import { type PendingRisk, subjectOf } from '../risk/pending.ts'
import { objectionToReviewer, REVIEWER_MARK } from './reviewer-limits.ts'
import { delegatedVerdict, type Verdict } from './verdict.ts'

interface ReviewRecord {
  /** The first risky calls; none where only the number of changed files called for the review. */
  work: RiskyWork[]
  calls: number
  /** The number of the first call under review. */
  firstCall: number
  /** The human's words when the work began. */
  request: string
  rounds: number
  verdict: Verdict | undefined
}

export type Review = InstanceOf<typeof review, ReviewRecord>

type ReviewCourt = Court & { risk: RiskJudge }

const MAX_LISTED_CALLS = 20
const REQUEST_LENGTH = 2000

export class ReviewJudge implements Judge {
  latest: Review | undefined
  /** This session is a reviewer that the guard started. */
  isReviewer = false
  readonly #court: ReviewCourt
  /** This turn's reviews, and those that an earlier turn was cut off before. */
  readonly #current = new Map<string, Review>()
  readonly #beforeLoss = new Map<string, FileState[]>()
  readonly #filesOfTurn = new Set<string>()
  #count = 0

  constructor(court: ReviewCourt) {
    this.#court = court
  }

  take(fact: Fact): Rulings {
    switch (fact.type) {
      case 'task':
        return void (this.isReviewer ||= fact.text.startsWith(REVIEWER_MARK))
      case 'call':
        return this.isReviewer
          ? [{ type: 'objection', call: fact.call, objection: objectionToReviewer(fact.call) }]
          : undefined
      case 'receipt:before-loss':
        return void this.#beforeLoss.set(fact.body.callId, fact.body.files)
      case 'receipt:deferred-work':
        return this.#owe(fact.body.work.command, fact.body.work)
      case 'receipt:review':
        return this.#takeReport(fact.body)
      case 'work':
        return this.#countFile(fact.work)
      case 'result': {
        const pending = this.#court.risk.lastForReview
        const rulings = pending?.call === fact.call ? this.#takeRiskyCall(pending, fact.result) : undefined
        this.#follow(fact.call, fact.result)
        return rulings
      }
      case 'closing':
        if (fact.reply.admitsUnchecked)
          for (const instance of this.#current.values()) instance.send({ type: 'DISCLOSED' })
        return
      case 'turn-ended':
        this.#filesOfTurn.clear()
        for (const [id, instance] of this.#current) {
          instance.send({ type: 'TURN_ENDED' })
          if (!instance.has('due')) this.#current.delete(id)
        }
    }
  }

  gaps(): Gap[] {
    return [...this.#current.values()].filter((instance) => instance.has('open')).map(gapOf)
  }

  /** Reviews are owed only where a guard was there to start them. */
  get isOn(): boolean {
    return this.#court.session.policy.review.enabled && this.#court.session.recordedPolicy?.review.enabled === true
  }

  /** The reviews that wait for the guard to start a reviewer. */
  due(): Review[] {
    return [...this.#current.values()].filter((instance) => instance.has('due'))
  }

  #takeReport({ review: id, outcome, finding = '' }: FactOf<'receipt:review'>['body']): void {
    const instance = this.#current.get(id)
    if (outcome === 'started') instance?.send({ type: 'STARTED' })
    else if (outcome === 'unavailable') instance?.send({ type: 'COULD_NOT_START' })
    else if (instance) judge(instance, { outcome, finding })
  }

  #takeRiskyCall(pending: PendingRisk, { outcome }: CallResult): Rulings {
    const { call, hazards, worst } = pending
    // The commands alone: the call's description and comments are the executor's reasoning.
    const command = [...new Set(hazards.slice(0, 5).map((hazard) => subjectOf(pending, hazard)))].join('; ')
    const grounds = wayBackOf(worst)
    const before = this.#beforeLoss.get(call.id) ?? []
    return this.#owe(command, {
      command,
      risk: worst.hazard.reason,
      grounds,
      before,
      ...(outcome?.exit !== undefined && { exit: outcome.exit }),
    })
  }

  #owe(label: Wording, work: RiskyWork | undefined): Rulings {
    if (!this.isOn) return
    const { charts, calls, risk } = this.#court
    const { header } = this.#court.session
    if (!this.latest?.has('due')) {
      const request = clip(risk.requests.words, REQUEST_LENGTH)
      const record: ReviewRecord = {
        work: [],
        calls: 0,
        firstCall: calls.records.length,
        request,
        rounds: 0,
        verdict: undefined,
      }
      this.latest = charts.start(review, `V${String(++this.#count).padStart(3, '0')}`, label, record)
      this.#current.set(this.latest.id, this.latest)
    }
    if (!work) return
    this.latest.update((record) => void (++record.calls <= MAX_LISTED_CALLS && record.work.push(work)))
    if (!header.isSubagent) return
    this.latest.send({ type: 'DELEGATED' })
    return [{ type: 'deferred', work }]
  }

  /** A subagent's changes count in its parent's turn. */
  #countFile(work: Work): void {
    const { workspace } = this.#court
    const { policy, recordedPolicy, header } = this.#court.session
    if (policy.review.highRiskOnly || recordedPolicy?.review.highRiskOnly || header.isSubagent) return
    if (work.type !== 'changed' || work.by === 'by-product' || this.#filesOfTurn.has(work.path)) return
    const { kind } = workspace.classify(work.path)
    if (kind === 'scratch' || kind === 'generated') return
    if (this.#filesOfTurn.add(work.path).size !== policy.review.multiFileThreshold) return
    this.#owe(say`the changes to ${sayList([...this.#filesOfTurn].map((path) => workspace.show(path)))}`, undefined)
  }

  #follow(call: Call, result: CallResult): void {
    this.#beforeLoss.delete(call.id)
    if (this.#current.size === 0 || result.status !== 'ran') return
    const verdict = delegatedVerdict(call, result)
    for (const instance of this.#current.values()) {
      if (verdict && instance.has('requested')) judge(instance, verdict)
      else if (call.effects.length > 0 || call.script) {
        instance.send({
          type: 'REWORKED',
          hasRoundsLeft: instance.record.rounds < this.#court.session.policy.review.maxRounds,
        })
      }
    }
  }
}

function judge(instance: Review, verdict: Verdict): void {
  instance.send({ type: 'JUDGED', verdict: verdict.outcome })
  instance.update((record) => void Object.assign(record, { verdict, rounds: record.rounds + 1 }))
}

function gapOf(instance: Review): Gap {
  const { label, title, record } = instance
  const subject = record.work[0]?.command === label ? `\`${label}\`` : title
  const gap = { kind: 'review', instances: [instance] } as const
  if (!record.verdict || instance.has('requested')) {
    const wayOn =
      'Start a subagent in the foreground. Give it the request, the commands and the files but none of your reasoning, ' +
      'and have it look for a counterexample and answer "VERDICT: PASS" or "VERDICT: FAIL".'
    return { ...gap, fact: say`No independent reviewer has judged ${subject}.`, wayOn }
  }
  const reason =
    record.verdict.outcome === 'unreadable'
      ? say`the reviewer gave no readable verdict.`
      : `"${record.verdict.finding}"`
  return {
    ...gap,
    fact: say`The independent review of ${subject} failed: ${reason}`,
    wayOn: 'Put right what is wrong, and tell the user.',
  }
}

function wayBackOf({ hazard: { backup }, weight }: PendingRisk['worst']): string {
  if (backup) return `The same command first makes a backup (${backup.kind}).`
  return weight.loss === 'copied' ? String(weight.fact) : `${weight.fact} The agent stated a plan.`
}
