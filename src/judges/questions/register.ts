/** The session's open-question charts, by id, by what they are about, and by turn. */
import { openQuestion } from '../../../machines/open-question.ts'
import type { Origin } from '../../world/facts.ts'
import type { Court } from '../judge.ts'
import type { Question, QuestionRecord } from './question.ts'

/** A pass is compared with this many of the latest open failures, and with its own. It keeps the work per event bounded. */
const MAX_COMPARED = 50

export class Register {
  readonly byId = new Map<string, Question>()
  readonly ofTurn = new Set<Question>()
  /** The user's latest request for work, which says what a failure is about. */
  request = ''
  readonly #court: Court
  readonly #byKey = new Map<string, Question>()
  #recent: Question[] = []

  constructor(court: Court) {
    this.#court = court
  }

  /** The latest that was raised under this key. */
  get(key: string): Question | undefined {
    return this.#byKey.get(key)
  }

  openRecent(): Question[] {
    return this.#recent.filter((question) => question.has('open'))
  }

  openOfTurn(kind: QuestionRecord['kind']): Question[] {
    return [...this.ofTurn].filter((question) => question.record.kind === kind && question.has('open'))
  }

  raise(
    key: string,
    label: string,
    { number }: Pick<Origin, 'number'>,
    facts: Pick<QuestionRecord, 'kind' | 'reason' | 'failures'> & Partial<QuestionRecord>,
    continuesOpenOne = true,
  ): Question {
    const { charts } = this.#court
    const { clock } = this.#court.session
    const fresh: QuestionRecord = { isAboutChanges: false, explanation: undefined, ...facts, raisedAt: clock, number }
    let question = this.#byKey.get(key)
    if (question?.has('open') && continuesOpenOne) question.update(() => fresh)
    else {
      const id = `${facts.kind === 'unknown' ? 'unknown' : 'failure'}-${this.byId.size + 1}`
      question = charts.start(openQuestion, id, label, fresh)
      this.byId.set(id, question)
      if (continuesOpenOne) this.#byKey.set(key, question)
      this.#recent = [...this.openRecent().slice(1 - MAX_COMPARED), question]
    }
    this.ofTurn.add(question)
    return question
  }
}
