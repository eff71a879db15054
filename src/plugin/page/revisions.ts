/** The last few versions of a view that browsers hold, so that each can be sent only what it lacks. */
import { randomUUID } from 'node:crypto'
import type { Language } from '../../catalogue/language.ts'
import { entryIn, keepLatest } from '../../readers/collections.ts'
import type { ViewedSession } from './viewed-session.ts'

/** A browser that is further behind gets the whole view. */
const KEPT = 4

export class Revisions<View> {
  /** Tells these revisions from those of the host's last run. */
  readonly #id = randomUUID()
  readonly #session: ViewedSession
  readonly #make: (language: Language) => View
  readonly #views = new Map<string, View>()

  constructor(session: ViewedSession, make: (language: Language) => View) {
    this.#session = session
    this.#make = make
  }

  latest(language: Language): { view: View; revision: string } {
    const revision = this.#revision(language)
    const view = entryIn(this.#views, revision, () => this.#make(language))
    keepLatest(this.#views, KEPT)
    return { view, revision }
  }

  /** Undefined if nothing is new. */
  after(held: string, language: Language): { before: View | undefined; view: View; revision: string } | undefined {
    return held === this.#revision(language) ? undefined : { before: this.#views.get(held), ...this.latest(language) }
  }

  #revision(language: Language): string {
    return `${this.#id}.${language}.${this.#session.ledger.session.clock}`
  }
}
