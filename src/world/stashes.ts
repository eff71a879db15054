/** Git's stash: what went into each entry, of the session's work and of the user's, and what became of it. */
import { stash } from '../../machines/stash.ts'
import type { Charts, InstanceOf } from '../charts/instance.ts'
import { entryIn } from '../readers/collections.ts'
import { isWithin } from '../readers/paths.ts'
import { say, sayList } from '../readers/sentence.ts'
import type { Fact, WorkOf } from './facts.ts'
import { type Files, isTracked, type TouchedFile } from './files.ts'
import type { PriorPaths, PriorWork } from './prior-work.ts'
import type { ReadOnly } from './read-only.ts'
import type { Session } from './session.ts'
import type { Workspace } from './workspace.ts'

export interface Stash {
  readonly instance: InstanceOf<typeof stash, object>
  /** When the session made it; 0 for one that was there before. */
  readonly at: number
  readonly held: readonly TouchedFile[]
  /** The prior work that went into it; undefined where the log does not show whether any did. */
  readonly prior: PriorPaths | undefined
  /** It names paths, and so leaves the other changes where they are. */
  readonly isPartial: boolean
}

interface Parts {
  session: ReadOnly<Session>
  workspace: Workspace
  charts: Charts
  files: Files
  priorWork: PriorWork
}

export class Stashes {
  readonly #parts: Parts
  /** By the folder of a repository outside the workspace, or undefined for the workspace's own. The latest is last. */
  readonly #stacks = new Map<string | undefined, Stash[]>()
  #count = 0

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** When the latest stash that keeps something of the session's out of the files was made. */
  get stashedAt(): number {
    const hides = ({ instance, isPartial, held }: Stash): boolean =>
      instance.has('holds') && (!isPartial || held.length > 0)
    return this.#stacks.get(undefined)?.findLast(hides)?.at ?? 0
  }

  /** The entry that git would pop in this folder, if the session has made or tried one. */
  latestIn(folder: string | undefined): Stash | undefined {
    return this.#stacks.get(this.#parts.workspace.elsewhere(folder))?.at(-1)
  }

  /** Whether a check misses a change made at this time: that of `path`, or else any. */
  hides(changedAt: number, path?: string): boolean {
    if (changedAt >= this.stashedAt) return false
    const holdsPath = ({ instance, at, held, isPartial }: Stash): boolean =>
      instance.has('holds') && at > changedAt && (!isPartial || held.some((file) => file.path === path))
    return path === undefined || this.#stackOf(undefined).some(holdsPath)
  }

  take(fact: Fact): void {
    if (fact.type !== 'work') return
    const { work } = fact
    if (work.type === 'stashed') this.#stackOf(work.elsewhere).push(this.#stash(work))
    else if (work.type === 'unstashed') this.#unstash(work)
    else if (work.type === 'stash-dropped') {
      const dropped = this.#stackOf(work.elsewhere).splice(work.isAll ? 0 : -1)
      const lost = dropped.flatMap(({ instance, held }) =>
        instance.send({ type: 'DROPPED' }).includes('lose') ? held : [],
      )
      for (const file of lost) this.#parts.files.takeMove(file, { stashes: file.stashes - 1 })
      fact.lost = lost.map(({ path }) => path)
    }
  }

  #stash({ paths, takesUntracked = false, elsewhere }: WorkOf<'stashed'>): Stash {
    const { session, workspace, files, priorWork } = this.#parts
    const folders =
      elsewhere === undefined ? (paths ?? [workspace.root ?? '/']).map((path) => workspace.canonical(path)) : []
    const held = [...files.uncommitted].filter(
      (file) => (takesUntracked || isTracked(file)) && folders.some((folder) => isWithin(folder, file.path)),
    )
    for (const file of held) files.takeMove(file, { tree: file.head, index: file.head, stashes: file.stashes + 1 })
    const prior = priorWork.stashable(takesUntracked)
    priorWork.takeOut(prior)
    return { instance: this.#start(held), at: session.clock, held, prior, isPartial: paths !== undefined }
  }

  #unstash({ outcome = 'clean', keepsStash = false, elsewhere }: WorkOf<'unstashed'>): void {
    const { files, priorWork } = this.#parts
    const stack = this.#stackOf(elsewhere)
    if (stack.length === 0)
      stack.push({ instance: this.#start([]), at: 0, held: [], prior: undefined, isPartial: true })
    const { instance, held, prior } = stack.at(-1)!
    // A pop that aborts may still have put some untracked files back.
    priorWork.takeBack(prior)
    if (instance.send({ type: 'UNSTASHED', outcome, keepsStash }).includes('bringBack')) {
      for (const file of held) files.takeMove(file, { tree: file.latest, stashes: file.stashes - 1 })
    }
    if (instance.has('gone')) stack.pop()
  }

  #start(held: readonly TouchedFile[]): Stash['instance'] {
    const label = held.length > 0 ? say`Stash of ${sayList(held.map(({ label }) => label))}` : say`Stash`
    return this.#parts.charts.start(stash, `S${++this.#count}`, label, {})
  }

  #stackOf(elsewhere: string | undefined): Stash[] {
    return entryIn(this.#stacks, elsewhere, () => [])
  }
}
