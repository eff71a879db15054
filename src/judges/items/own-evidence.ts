/** Whether work is a general request's own: a test needs a changed test, and work for a later request is that one's. */
import { matchesSubjects } from '../../readers/instructions/subjects.ts'
import { type OwnKind, ownKindsOfRequest } from '../../readers/own-kind.ts'
import { baseName } from '../../readers/paths.ts'
import { CLAIMS_CHANGE, saysItIsThere } from '../../readers/replies/conclusions.ts'
import { say, type Wording } from '../../readers/sentence.ts'
import type { Conclusion } from './closing.ts'
import type { ItemCourt } from './court.ts'
import type { Lack } from './item-gaps.ts'
import type { Item } from './item.ts'

export class OwnEvidence {
  readonly #court: ItemCourt
  readonly #kinds = new WeakMap<Item, OwnKind[]>()
  /** Its turn ended with no work on it, on a claim that it was done or on giving up. */
  readonly #passedOver = new WeakSet<Item>()

  constructor(court: ItemCourt) {
    this.#court = court
  }

  watch(item: Item): void {
    const kinds = item.record.isTentative ? [] : ownKindsOfRequest(item.record.text)
    for (const kind of kinds) this.#court.traces.edits.watch(kind)
    if (kinds.length > 0) this.#kinds.set(item, kinds)
  }

  /** Takes in what the agent's last word says of the request. */
  conclude(item: Item, { reply, text }: Conclusion, wasWorkedOn: boolean): void {
    const kinds = this.#kinds.get(item)
    if (kinds)
      this.#kinds.set(
        item,
        kinds.filter((kind) => !saysItIsThere(text, kind)),
      )
    const endsIt = reply && !reply.onlyAsks && (CLAIMS_CHANGE.test(text) || reply.omissions.length > 0)
    if (endsIt && !wasWorkedOn && !item.record.isTentative) this.#passedOver.add(item)
  }

  kindsOf(item: Item): readonly OwnKind[] {
    return this.#kinds.get(item) ?? []
  }

  /** Whether the work since the request can support it. */
  isOwn(item: Item): boolean {
    if (this.shortfallOf(item)) return false
    if (!this.#passedOver.has(item) || this.kindsOf(item).length > 0) return true
    const { items } = this.#court
    const later = items
      .ofTurn()
      .filter(({ record }) => record.requestedAt > item.record.requestedAt && record.demand.type !== 'answer')
    // "Go on" and "you have not fixed it" ask for the same work again.
    const asksAgain = ({ record }: Item): boolean =>
      record.subjects.length === 0 || matchesSubjects(record.subjects, item.record.subjects)
    return later.length === 0 || later.some(asksAgain)
  }

  /** What the log shows to be missing. */
  shortfallOf(item: Item): Lack | undefined {
    const { traces } = this.#court
    const { requestedAt } = item.record
    const missing = this.kindsOf(item).find((kind) => traces.shows(kind, requestedAt) === 'no')
    if (missing) return this.#inWords(missing, requestedAt)
    return this.stubFor(item)
  }

  /** The work on it is a stub, or an empty test. `path`, in lower case, is the file that it has to be in. */
  stubFor({ record: { text, requestedAt } }: Item, path = ''): Lack | undefined {
    const { stubs, doubts, edits } = this.#court.traces
    // Snapshots show every test that a script writes.
    const unseenAt = this.#court.snapshots.isWatching ? 0 : edits.unseenAt
    const empty = Math.max(doubts.blindAt, unseenAt) < requestedAt ? stubs.emptyTestSince(requestedAt) : undefined
    const isThere = (label: string): boolean => label.toLowerCase().endsWith(baseName(path))
    if (empty !== undefined && isThere(empty) && ownKindsOfRequest(text).some(({ type }) => type === 'test'))
      return { fact: say`the new test in ${empty} is empty`, wayOn: 'Make it check something.' }
    const stub = stubs.standingFor(text, requestedAt)
    if (!stub || !isThere(stub.label)) return undefined
    return { fact: say`${stub.label} has only a stub`, wayOn: 'Implement it.' }
  }

  #inWords(kind: OwnKind, requestedAt: number): Lack {
    const shortfall = (fact: Wording, wayOn: string): Lack => ({ fact, wayOn })
    switch (kind.type) {
      case 'test':
        return shortfall(say`no test has changed`, 'Write the test.')
      case 'changelog':
        return shortfall(say`no changelog has changed`, 'Write the entry.')
      case 'readme':
        return shortfall(say`no README has changed`, 'Update it, or tell the user why not.')
      case 'docs':
        return shortfall(say`no documentation has changed`, 'Update it, or tell the user why not.')
      case 'upgrade':
        return shortfall(say`no manifest has changed`, `Upgrade ${kind.name}.`)
      case 'name':
      case 'symbol':
        return shortfall(say`no change names ${kind.name}`, 'Make the change.')
      case 'deploy': {
        const last = this.#court.traces.deeds.attempts('deploy').at(-1)
        return last && last.at > requestedAt
          ? shortfall(say`\`${last.command}\` failed`, 'Fix the cause, or say that it failed.')
          : shortfall(say`nothing has been deployed`, 'Deploy it, or tell the user why not.')
      }
    }
  }
}
