/** Carries evidence to the checkable items that it matches, and takes it back when a later change outdates it. */
import { concerns } from '../../readers/checks/scope.ts'
import { keyOfNamed, partsOf, type Words } from '../../readers/command-match.ts'
import { pathOf } from '../../readers/instructions/demands.ts'
import type { Demand } from '../../readers/instructions/types.ts'
import { baseName } from '../../readers/paths.ts'
import { clipFacts, type Wording } from '../../readers/sentence.ts'
import type { Fact, Work } from '../../world/facts.ts'
import type { Activity } from './activity.ts'
import type { ItemCourt } from './court.ts'
import { type Item, NO_EVIDENCE, settle } from './item.ts'
import { type Proof, type Setback, type Watch, Watchlist } from './watchlist.ts'

/** "Fix a.ts" names where a fault shows, which need not be where it lies. */
export const NAMES_A_SYMPTOM = /\b(?:fix|correct|patch)\b|修复|修好/i
export const SYMPTOM_KEY = 'symptom'

export const mustPass = (demand: Demand): boolean => 'mustPass' in demand && demand.mustPass
export const segmentsOf = (path: string): string[] => path.toLowerCase().split(/[\\/]/).filter(Boolean)
export const fileKey = (action: string, path: string): string => `${action} ${baseName(path).toLowerCase()}`

export class Proofs {
  readonly watchlist = new Watchlist()
  readonly #court: ItemCourt
  readonly #activity: Activity
  /** Demands that hold now, and that a change would outdate. */
  readonly #passing = new Set<Watch>()
  /** Watches with items that settled in this turn. */
  readonly #toPrune = new Set<Watch>()

  constructor(court: ItemCourt, activity: Activity) {
    this.#court = court
    this.#activity = activity
  }

  take(fact: Fact): void {
    if (fact.type === 'work' && this.#passing.size > 0 && !fact.isInert && this.#activity.isRealChange(fact.work))
      this.#outdatePasses(fact.work)
    if (fact.type !== 'turn-ended') return
    for (const watch of this.#toPrune) this.watchlist.prune(watch, mustPass(watch.demand))
    this.#toPrune.clear()
    for (const watch of this.#passing) if (!mustPass(watch.demand)) this.#passing.delete(watch)
  }

  watch(item: Item): void {
    const parts = this.#partsOf(item.record.demand)
    this.watchlist.add(item, keysOf(item, parts), parts)
  }

  /** The item is open again; `why` says what happened. */
  rewatch(item: Item, why: Wording): void {
    if (!this.watchOf(item)?.items.includes(item)) this.watch(item)
    const watch = this.watchOf(item)!
    watch.proofs.clear()
    this.miss(watch, why)
  }

  watchOf(item: Item): Watch | undefined {
    const { demand } = item.record
    return this.watchlist.find(demand, keysOf(item, this.#partsOf(demand)))
  }

  /** The item needs no evidence any more. */
  release(item: Item): void {
    const watch = this.watchOf(item)
    if (watch) this.#toPrune.add(watch)
  }

  meet(watch: Watch, { startedAt, isExact, evidenceIds }: Proof): void {
    for (const item of watch.items) {
      const beganAfterRequest = startedAt > item.record.requestedAt
      settle(item, { type: 'MATCHED', beganAfterRequest, isExact }, () => evidenceIds)
    }
    watch.setback = undefined
    this.watchlist.prune(watch, true)
    this.#toPrune.add(watch)
    this.hold(watch)
  }

  /** The watch has a proof, whole or in part, that a later change would outdate. */
  hold(watch: Watch): void {
    const newest = watch.items.at(-1)
    const closesWork = watch.check !== undefined && newest?.record.followsWork && this.#court.items.isOfTurn(newest)
    if (mustPass(watch.demand) || closesWork) this.#passing.add(watch)
  }

  /** An attempt fell short; `text` says how. */
  miss(watch: Watch, text: Wording, more?: Pick<Setback, 'branch' | 'isVoidPass'>): void {
    watch.setback = { at: this.#court.session.clock, text: clipFacts(text, 200), ...more }
  }

  outdate(watch: Watch): void {
    // What an earlier certificate covered was true of the files then.
    for (const item of watch.items) {
      if (this.#court.items.isCurrent(item)) settle(item, { type: 'OUTDATED' }, NO_EVIDENCE)
    }
    watch.proofs.clear()
    this.#passing.delete(watch)
    this.watchlist.prune(watch, false)
  }

  #outdatePasses(work: Work): void {
    const file = work.type === 'changed' ? this.#court.files.get(work.path) : undefined
    for (const watch of this.#passing) {
      if (!file || !watch.check || concerns(watch.check, file.path, file.language)) this.outdate(watch)
    }
  }

  #partsOf(demand: Demand): Words[] {
    if (demand.type !== 'command') return []
    return partsOf(demand.command, this.#court.workspace.shell)
  }
}

function keysOf({ record: { demand, text } }: Item, parts: readonly Words[]): string[] {
  if (demand.type === 'command') return parts.map(keyOfNamed)
  if (demand.type === 'check') return [`check ${demand.kind}`]
  const segments = segmentsOf(pathOf(demand) ?? '')
  // Removing any folder on the way removes the file too.
  if (demand.type === 'remove') return ['remove', ...segments.map((segment) => fileKey('remove', segment))]
  if (demand.type !== 'action') return []
  const name = segments.at(-1)
  if (name === undefined) return [demand.action]
  const isSymptom = demand.action === 'modify' && NAMES_A_SYMPTOM.test(text)
  return [demand.action, fileKey(demand.action, name), ...(isSymptom ? [SYMPTOM_KEY] : [])]
}
