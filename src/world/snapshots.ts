/** What the live guard's snapshots say is on disk now, and whose it is. Every path is resolved. */
import { keepLatest } from '../readers/collections.ts'
import { isWithin, nearestIn, resolvePath } from '../readers/paths.ts'
import type { Snapshot, Unseen } from '../receipts/snapshots.ts'
import { type Author, authorOf, type Difference } from './authorship.ts'
import type { Calls } from './calls.ts'
import type { Call, Fact } from './facts.ts'
import type { ReadOnly } from './read-only.ts'
import type { Workspace } from './workspace.ts'

export type Area = Readonly<Snapshot['areas'][number]>

export type Uncommitted = Readonly<
  Snapshot['uncommitted'][number] & {
    /** `user` where any of it is not known to be the session's, even after the agent has edited it. */
    owner: 'user' | 'session'
  }
>

export interface SeenChange extends Difference {
  /** Undefined where no call of the session explains it. */
  author: Author | undefined
}

/** A job that runs until it is stopped is no reason to think that the agent changed a file. */
const SERVES = /\b(?:dev|serve|server|runserver|start|watch|preview|nodemon|uvicorn|vite)\b/
const MAX_JOBS = 20

export class Snapshots {
  /** The log has a snapshot. Without one, nothing else here is known. */
  isWatching = false
  /** By root. */
  readonly areas = new Map<string, Area>()
  /** By path. A file in an area that has no entry is tracked and clean, or absent. */
  readonly uncommitted = new Map<string, Uncommitted>()
  /** Where each symbolic link leads in the end. */
  readonly links = new Map<string, string>()
  unseen: readonly Unseen[] = []
  /** What the latest snapshot found changed. */
  changes: readonly SeenChange[] = []
  readonly #workspace: Workspace
  readonly #calls: ReadOnly<Calls>
  /** By job id, the calls whose jobs may have been running since the last snapshot. */
  readonly #jobs = new Map<string, Call>()
  /** The calls that a crash has cut off since the last snapshot. */
  #crashed: Call[] = []
  /** The id of each path's last version that was all the session's, so that it stays so through a stash or a reset. */
  readonly #ownIds = new Map<string, string | undefined>()

  constructor(workspace: Workspace, calls: ReadOnly<Calls>) {
    this.#workspace = workspace
    this.#calls = calls
  }

  /** A job other than a server may have been running since the last snapshot. */
  get hasWorkingJob(): boolean {
    return [...this.#jobs.values()].some(({ script }) => !script?.commands.some(({ text }) => SERVES.test(text)))
  }

  /** A path of a snapshot receipt, in its one spelling. */
  resolve(path: string): string {
    return this.#workspace.canonical(resolvePath(this.#workspace.firstRoot ?? '/', path)!)
  }

  /** The deepest area that holds the path. */
  areaOf(path: string): Area | undefined {
    const nearest = nearestIn(this.areas, path)
    if (nearest !== undefined) return this.areas.get(nearest)
    // The workspace was reached through a link, and lies within a larger repository.
    const { firstRoot: root, realRoot } = this.#workspace
    return root && realRoot && isWithin(root, path) && !isWithin(root, realRoot) ? this.areaOf(realRoot) : undefined
  }

  /** The file that a write to this path reaches. */
  follow(path: string): string {
    const link = nearestIn(this.links, path)
    return link === undefined ? path : this.links.get(link)! + path.slice(link.length)
  }

  /** Why a change to the path may be missed, if it may. A path in no area is seen only once a call names it. */
  gapAt(path: string): Unseen | undefined {
    return this.unseen.find((gap) => isWithin(gap.path, path))
  }

  take(fact: Fact): void {
    if (fact.type === 'receipt:snapshot') this.#takeSnapshot(fact.body)
    else if (fact.type === 'resume') this.#jobs.clear()
    else if (fact.type === 'call-end' && fact.result.cutOffBy === 'crash')
      this.#crashed = [...this.#crashed.slice(-MAX_JOBS), fact.call]
    else if (fact.type === 'work' && fact.origin.child !== undefined && fact.work.type === 'changed') {
      const { path, ids } = fact.work
      if (ids && this.uncommitted.get(path)?.owner !== 'user') this.#ownIds.set(path, ids.after)
    } else if (fact.type === 'result' && fact.result.outcome?.jobId !== undefined && this.isWatching) {
      this.#jobs.set(fact.result.outcome.jobId, fact.call)
      keepLatest(this.#jobs, MAX_JOBS)
    }
  }

  #takeSnapshot(snapshot: Snapshot): void {
    this.isWatching = true
    const running = snapshot.during.flatMap((id) => this.#calls.pending(id) ?? []).reverse()
    this.changes = snapshot.changes.map((change) => {
      const difference = { ...change, path: this.resolve(change.path) }
      return { ...difference, author: this.#authorOf(difference, running) }
    })
    const owners = this.#ownersAfter(this.changes)
    if (snapshot.isBaseline) this.changes = this.#changesBefore(snapshot)
    this.#crashed = []
    if (snapshot.at === 'job-end') this.#jobs.delete(snapshot.jobId!)
    if (snapshot.isBaseline) for (const known of [this.areas, this.uncommitted, this.links]) known.clear()
    for (const root of snapshot.goneAreas) this.areas.delete(this.resolve(root))
    for (const area of snapshot.areas)
      this.areas.set(this.resolve(area.root), { ...area, root: this.resolve(area.root) })
    for (const path of snapshot.settled) this.uncommitted.delete(this.resolve(path))
    for (const entry of snapshot.uncommitted) {
      const path = this.resolve(entry.path)
      const owner = owners.get(path) ?? this.uncommitted.get(path)?.owner ?? this.#ownerOf(path, entry.version?.id)
      this.uncommitted.set(path, { ...entry, path, owner })
    }
    for (const { path, target } of snapshot.links) {
      if (target === undefined) this.links.delete(this.resolve(path))
      else this.links.set(this.resolve(path), this.resolve(target))
    }
    if (snapshot.unseen) this.unseen = snapshot.unseen.map((gap) => ({ ...gap, path: this.resolve(gap.path) }))
  }

  /** A new series cannot say which files differ from the last one, so a whole area stands for them. */
  #changesBefore({ areas }: Snapshot): SeenChange[] {
    return areas.flatMap(({ root, tree }) => {
      const path = this.resolve(root)
      const was = this.areas.get(path)?.tree
      if (was === undefined || was === tree) return []
      const facts = { changesDependencies: true } as const
      return { path, before: { id: was }, after: { id: tree }, standing: 'tracked', facts, author: undefined }
    })
  }

  /** A call that names the path comes first, then the innermost one that could have done it, then a job. */
  #authorOf(difference: Difference, running: readonly Call[]): Author | undefined {
    const surroundings = { root: this.#workspace.root, follow: (path: string) => this.follow(path) }
    const authors = [...running, ...this.#crashed, ...this.#jobs.values()].flatMap((call) => {
      const author = authorOf(call, difference, surroundings)
      const isServer = author?.means === 'script' && !running.includes(call) && serves(author)
      return author && !isServer ? author : []
    })
    return authors.find(({ means }) => means === 'named') ?? authors[0]
  }

  #ownersAfter(changes: readonly SeenChange[]): Map<string, Uncommitted['owner']> {
    const wasUsers = ({ path, before, wasCommitted }: SeenChange): boolean =>
      before !== undefined && !wasCommitted && this.uncommitted.get(path)?.owner !== 'session'
    const moved = new Set(changes.flatMap((change) => (!change.after && wasUsers(change) ? change.before!.id : [])))
    const owners = new Map<string, Uncommitted['owner']>()
    for (const change of changes) {
      const { path, author, before, after } = change
      // The user may save a file at any time while a job runs, or while the host is down.
      const isSure =
        author &&
        !this.#crashed.includes(author.call) &&
        (author.means === 'named' || !before || this.#calls.pending(author.call.id))
      const isTheirs = !isSure || wasUsers(change) || (after !== undefined && moved.has(after.id))
      const owner = !author || author.means === 'git' ? this.#ownerOf(path, after?.id) : isTheirs ? 'user' : 'session'
      if (owner === 'session') this.#ownIds.set(path, after?.id)
      owners.set(path, owner)
    }
    return owners
  }

  #ownerOf(path: string, id: string | undefined): Uncommitted['owner'] {
    return this.#ownIds.has(path) && this.#ownIds.get(path) === id ? 'session' : 'user'
  }
}

function serves({ call, index }: Author): boolean {
  return SERVES.test(call.script?.commands[index]?.text ?? '')
}
