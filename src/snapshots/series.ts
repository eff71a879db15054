/** One session's snapshots, taken one at a time. Each is in the journal before its receipt is handed over. */
import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { absolute, attempt, realPathOf } from '../disk/look.ts'
import type { Snapshot } from '../receipts/snapshots.ts'
import { Budget } from './budget.ts'
import { describeChanges } from './changes.ts'
import { withObjects } from './commits.ts'
import { differencesOf } from './difference.ts'
import { Journal, stateAt } from './journal.ts'
import { Listing } from './listing.ts'
import { lossesOf } from './losses.ts'
import { type Named, Observer } from './observer.ts'
import { changedEntries, describeStep, type Step } from './receipt.ts'
import { type Move, movesOf } from './repository.ts'
import { type AreaFacts, areaOf, type State } from './state.ts'
import { isSameContent } from './version.ts'
import type { Store } from './store.ts'

const LOOK_MS = 15_000
const DESCRIBE_MS = 5000

export interface Moment extends Pick<Snapshot, 'at' | 'callId' | 'jobId' | 'during'> {
  /** The number of that call, and how many calls the session has made. */
  call?: number | undefined
  calls: number
  named?: Named | undefined
}

export class Series {
  readonly workspace: string
  /** The journal could not be written, so `restore` would not find the latest copies. */
  isUnrecorded = false
  readonly #store: Store
  readonly #observer: Observer
  readonly #journal: Journal
  /** Paths whose uncommitted content all came during this session's calls. */
  readonly #own = new Set<string>()
  #last: { id: string; state: State } | undefined
  #resumesFrom: string | undefined
  #epoch: string | undefined

  /** `resumesFrom` is the last snapshot that the session's log holds. */
  constructor(store: Store, workspace: string, session: string, resumesFrom?: string) {
    this.workspace = realPathOf(absolute(workspace))
    this.#store = store
    this.#observer = new Observer(store, this.workspace)
    this.#journal = Journal.of(store, this.workspace, session)
    this.#resumesFrom = resumesFrom
  }

  get problems(): ReadonlyMap<string, string> {
    return this.#observer.problems
  }

  /** The one before it must have ended. */
  async take(moment: Moment): Promise<Snapshot> {
    const { at, callId, jobId, during, named } = moment
    const [store, observer] = [this.#store, this.#observer]
    const budget = new Budget(LOOK_MS)
    if (at === 'turn-start') await store.sweepIfDue().catch(() => {})
    if (this.#resumesFrom !== undefined) await this.#resume(this.#resumesFrom, budget).catch(() => {})
    this.#resumesFrom = undefined
    const { epoch } = store
    const doubtsCopies = at === 'turn-start' || epoch !== this.#epoch
    this.#epoch = epoch
    store.settleUsage()
    if (named) observer.name(named)
    const was = this.#last?.state
    const is = await observer.look(budget, doubtsCopies)
    const moves = new Map(was && is.areas.map((area) => [area.root, this.#movesOf(area, was)]))
    const context = was && { store, observer, was, is, moves, budget: new Budget(DESCRIBE_MS) }
    const changes = context ? await describeChanges(differencesOf(context.was, is, moves), context) : []
    const losses = context ? await lossesOf(changes, context) : []
    const step = { was, is, changes, losses, moves }
    const id = randomBytes(6).toString('hex')
    this.#record(id, moment, step)
    this.#last = { id, state: is }
    store.settleUsage()
    return { id, at, callId, jobId, during, ...describeStep(store, this.workspace, step) }
  }

  async #resume(id: string, budget: Budget): Promise<void> {
    const recorded = stateAt(this.#journal.lines(), id)
    if (!recorded?.isWhole) return
    const areas: State['areas'] = []
    for (const area of recorded.areas) {
      const { objects, head } = area
      // A clean file is as HEAD has it, and every other has an entry.
      const listed =
        objects && head && withObjects(this.#store, objects, head, (shadow) => shadow.listCommit(head, budget))
      areas.push({ ...area, tracked: listed ? await listed : Listing.EMPTY })
    }
    this.#last = { id, state: { ...recorded, areas } }
    this.#observer.adopt(this.#last.state)
  }

  #movesOf({ root, reflogSize }: AreaFacts, was: State): Move[] {
    const repository = this.#observer.mirrorOf(root)?.repository
    const last = was.areas.find((area) => area.root === root)
    // A repository that a call has only now named has a past that is none of the session's.
    if (!repository || (!last && !areaOf(was.areas, root))) return []
    const moves = movesOf(repository, last?.reflogSize ?? 0, reflogSize)
    return last?.head === undefined || moves[0]?.from === last.head ? moves : []
  }

  #record(id: string, { at, call, calls, during }: Moment, step: Step): void {
    const { is, changes } = step
    // A journal that was emptied or missed a line starts again from the whole state.
    const was = this.isUnrecorded || !this.#journal.exists ? undefined : step.was
    const ifChanged = <Value>(valueOf: (state: State) => Value): Value | undefined =>
      was && isDeepStrictEqual(valueOf(was), valueOf(is)) ? undefined : valueOf(is)
    const line = {
      id,
      previous: was && this.#last?.id,
      time: is.time,
      at,
      call,
      calls,
      areas: ifChanged(({ areas }) => areas.map((area) => ({ ...area, tracked: undefined }))),
      links: ifChanged(({ links }) => [...links]),
      outside: ifChanged(({ outside }) => outside),
      unseen: ifChanged(({ unseen }) => unseen),
      entries: changedEntries(was, is),
      losses: step.losses.map((loss) => ({ ...loss, isOwn: this.#own.has(loss.path) })),
    }
    this.isUnrecorded = attempt(() => (this.#journal.add(line), true)) === undefined
    for (const { path, before, headBefore } of changes) {
      if (during.length === 0) this.#own.delete(path)
      else if (!before || isSameContent(before, headBefore)) this.#own.add(path)
    }
  }
}
