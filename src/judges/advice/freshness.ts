/** Routes claims about the outside world, and the retrievals that answer them, to the open-question chart. */
import { openQuestion } from '../../../machines/open-question.ts'
import type { Instance, InstanceOf } from '../../charts/instance.ts'
import { type ExternalClaim, readExternalClaims } from '../../readers/advice/claims.ts'
import { answersClaim, readRetrieval, type Retrieval } from '../../readers/advice/retrievals.ts'
import { keepLatest } from '../../readers/collections.ts'
import { clip, detach } from '../../readers/text.ts'
import type { Call, CallResult, FactOf } from '../../world/facts.ts'
import type { Court } from '../judge.ts'

/** A retrieval is compared with this many of the latest unsourced claims. */
const MAX_UNSOURCED = 50
const LABEL_LENGTH = 200

const detached = <Reading extends Pick<Retrieval, 'subjects'>>(reading: Reading): Reading => ({
  ...reading,
  subjects: reading.subjects.map(detach),
})

export class Freshness {
  readonly #court: Court
  readonly #retrievals: (Retrieval & { time: number })[] = []
  readonly #unsourced = new Map<string, { claim: ExternalClaim; question: InstanceOf<typeof openQuestion, object> }>()
  #count = 0

  constructor(court: Court) {
    this.#court = court
  }

  /** Opens a question for each new claim of the reply that no recent retrieval answers. */
  unsourcedIn(reply: FactOf<'reply'>): Instance[] {
    const { enabled, topics, maxAgeMinutes } = this.#court.session.policy.freshnessGate
    if (!enabled || reply.text === '') return []
    const oldest = reply.time - maxAgeMinutes * 60_000
    const unsourced = this.#unsourced
    return readExternalClaims(reply.text, topics).flatMap((claim) => {
      const text = clip(claim.text, LABEL_LENGTH)
      if (unsourced.has(text) || this.#retrievals.some((found) => found.time >= oldest && answersClaim(found, claim)))
        return []
      const question = this.#court.charts.start(openQuestion, `claim-${++this.#count}`, text, {})
      question.send({ type: 'FACT_CLAIMED' })
      unsourced.set(text, { claim: detached({ ...claim, text }), question })
      keepLatest(unsourced, MAX_UNSOURCED)
      return question
    })
  }

  noteRetrieval({ name, args, script }: Call, { text, outcome }: CallResult): void {
    const { policy, event } = this.#court.session
    const { enabled, topics } = policy.freshnessGate
    const retrieval = enabled && readRetrieval(name, args, script, outcome?.output ?? text, topics)
    if (!retrieval) return
    this.#retrievals.push({ ...detached(retrieval), time: event!.time })
    this.#retrievals.splice(0, this.#retrievals.length - policy.evidence.maxRecords)
    for (const [key, { claim, question }] of this.#unsourced) {
      if (!answersClaim(retrieval, claim)) continue
      question.send({ type: 'SOURCE_RETRIEVED' })
      this.#unsourced.delete(key)
    }
  }
}
