/** Moves the session's versions between the tree, the index and the commits, as git's commands do. */
import { isWithin } from '../readers/paths.ts'
import type { ShellCommand } from '../readers/shell/types.ts'
import { runsUnknownProgram } from './authorship.ts'
import type { Fact, WorkOf } from './facts.ts'
import { type Files, isTracked, type TouchedFile, type Version } from './files.ts'
import type { ReadOnly } from './read-only.ts'
import type { Session } from './session.ts'
import type { Snapshots } from './snapshots.ts'
import type { Workspace } from './workspace.ts'

interface Commit {
  at: number
  /** What the commit before it held of each file that it changed. */
  before: Map<TouchedFile, Version>
}

export class Git {
  /** When the session last pushed, and last took a commit back. */
  pushedAt = 0
  rewoundAt = 0
  /** When it last went to another branch that already existed. */
  switchedAt = 0
  /** When a new file may last have reached the index. */
  #addedAt = 0
  readonly #session: ReadOnly<Session>
  readonly #workspace: Workspace
  readonly #files: Files
  readonly #snapshots: ReadOnly<Snapshots>
  readonly #commits: Commit[] = []

  constructor(session: ReadOnly<Session>, workspace: Workspace, files: Files, snapshots: ReadOnly<Snapshots>) {
    this.#snapshots = snapshots
    this.#session = session
    this.#workspace = workspace
    this.#files = files
  }

  /** When the latest commit that still stands was made. */
  get committedAt(): number {
    return this.#commits.at(-1)?.at ?? 0
  }

  get hasStagedChanges(): boolean {
    return [...this.#files.ofTurn].some(({ index, head }) => index !== head)
  }

  /** Whether it is a new file that nothing can have told git of, so that no commit holds it. */
  isUntracked(file: TouchedFile): boolean {
    if (this.#snapshots.areaOf(file.path)) return this.#snapshots.uncommitted.get(file.path)?.standing === 'untracked'
    return !isTracked(file) && file.latest.at > this.#addedAt
  }

  take(fact: Fact): void {
    const { clock } = this.#session
    // A script or an alias may run `git add` too.
    if (fact.type === 'result' && runsUnknownProgram(fact.call)) this.#addedAt = clock
    if (fact.type === 'result' && fact.call.script?.commands.some(switchesBranch)) this.switchedAt = clock
    if (fact.type !== 'work') return
    const { work, origin } = fact
    // A subagent's staging is not handed up.
    if (work.type === 'staged' || !origin.call) this.#addedAt = clock
    if (work.type === 'staged') for (const path of work.paths) this.#stage(this.#workspace.canonical(path))
    else if (work.type === 'restored') this.#restore(work.paths, work.isFromIndex)
    else if (work.type === 'uncommitted') fact.lost = this.#rewind(work).map(({ path }) => path)
    else if (work.type === 'acted' && work.succeeded !== false && !work.action.isDryRun) {
      if (work.action.action === 'commit') this.#commit()
      else if (work.action.action === 'push') this.pushedAt = clock
    }
  }

  /** It looks through the shorter list, so that `git add -A` does not cost more with each file of a long session. */
  #stage(folder: string): void {
    const files = this.#files
    const below = files.within(folder)
    const staged =
      files.unstaged.size < below.length ? [...files.unstaged].filter(({ path }) => isWithin(folder, path)) : below
    for (const file of staged) files.takeMove(file, { index: file.tree })
  }

  /** Without snapshots, the log does not show all that is staged, so a commit is taken to hold every change that git could know of. */
  #commit(): void {
    const committed = [...this.#files.uncommitted].filter(
      (file) => !this.isUntracked(file) && (!this.#snapshots.uncommitted.has(file.path) || file.index === file.tree),
    )
    this.#commits.push({ at: this.#session.clock, before: new Map(committed.map((file) => [file, file.head])) })
    for (const file of committed) this.#files.takeMove(file, { index: file.tree, head: file.tree })
  }

  /** Returns the files whose changes it took out. */
  #restore(paths: readonly string[], isFromIndex = false): TouchedFile[] {
    const reached = paths.flatMap((path) => this.#files.within(this.#workspace.canonical(path))).filter(isTracked)
    return reached.filter((file) => {
      const { tree } = file
      const index = isFromIndex ? file.index : file.head
      this.#files.takeMove(file, { index, tree: index })
      return tree !== index
    })
  }

  #rewind({ count, drops }: WorkOf<'uncommitted'>): TouchedFile[] {
    const reverted: string[] = []
    for (const { before } of this.#commits.splice(-count).reverse()) {
      for (const [file, head] of before) {
        if (file.tree === file.head) reverted.push(file.path)
        this.#files.takeMove(file, { head })
      }
    }
    this.rewoundAt = this.#session.clock
    return this.#restore(drops === 'all' ? [this.#workspace.root ?? '/'] : drops === 'theirs' ? reverted : [])
  }
}

export function switchesBranch({ git }: ShellCommand): boolean {
  return git?.switchesTo !== undefined && git.move !== undefined
}
