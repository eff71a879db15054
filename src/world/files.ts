/** The files that the session has touched: who made each, its versions, and which of them the tree and git hold. */
import picomatch from 'picomatch'
import { classifyFile, type FileFacts, isOnlyNamedLikeOutput, isThrowawayName } from '../readers/files.ts'
import { baseName, folderOfGlob, isWithin, mentionsFile, parentOf } from '../readers/paths.ts'
import { detach } from '../readers/text.ts'
import { ABSENT, type Contents } from './contents.ts'
import type { Consequence, Fact, WorkOf } from './facts.ts'
import { keepIf, PathIndex } from './path-index.ts'
import type { ReadOnly } from './read-only.ts'
import type { Session } from './session.ts'
import type { Workspace } from './workspace.ts'

/** A file's content after one change. */
export interface Version {
  /** The session's clock at the change. */
  readonly at: number
  readonly isDeletion: boolean
  /** The content's key, which follows a formatter's work. */
  key?: number
}

/** The content as the session found it. For a file that the session made, that is none. */
export const FOUND: Version = { at: 0, isDeletion: false }

export interface FileState extends FileFacts {
  readonly path: string
  readonly label: string
  /** The session made it. */
  isOwn: boolean
  /** When anything of the session's last wrote it. Scratch, build output and by-products get no version. */
  touchedAt: number
  /** The session's latest version, wherever that now is. */
  latest: Version
  tree: Version
  index: Version
  head: Version
  /** The stashes that keep one of its versions out of the tree. */
  stashes: number
  /** When the tree last lost the latest version, to git or to a delete. */
  goneAt: number
  /** The latest version is committed on a branch that is not checked out. */
  isAway: boolean
}

export type TouchedFile = Readonly<FileState>

const MAX_LATEST = 30

/** The session made it and then deleted it. */
export const isRemoved = ({ isOwn, latest }: TouchedFile): boolean => isOwn && latest.isDeletion

/** Git leaves alone a new file that it was never told of. */
export const isTracked = ({ isOwn, index }: TouchedFile): boolean => !isOwn || index !== FOUND

/** Whether a change of the session's is in the tree, or waits in a stash. */
const isStanding = ({ tree, stashes }: TouchedFile): boolean => tree !== FOUND || stashes > 0

const factsOf = ({ kind, language, isTest, isLockfile }: FileFacts): FileFacts => ({
  kind,
  language,
  isTest,
  isLockfile,
})

export class Files {
  /** Those that got a version in this turn. */
  readonly ofTurn = new Set<FileState>()
  /** Those whose latest version left the tree in this turn, and is still out. */
  readonly gone = new Set<FileState>()
  /** Those whose tree differs from the index, and from the last commit. */
  readonly unstaged = new Set<FileState>()
  readonly uncommitted = new Set<FileState>()
  readonly #session: ReadOnly<Session>
  readonly #workspace: Workspace
  readonly #contents: Contents
  readonly #touched = new PathIndex<FileState>()
  readonly #seen = new Set<string>()
  /** Those that hold a file which the project keeps. */
  readonly #keptFolders = new Set<string>()
  readonly #times: { time: number; clock: number }[] = []
  #latest: TouchedFile[] = []
  #isSourceInFolders = false

  constructor(session: ReadOnly<Session>, workspace: Workspace, contents: Contents) {
    this.#session = session
    this.#contents = contents
    this.#workspace = workspace
  }

  get(path: string): TouchedFile | undefined {
    return this.#touched.get(path)
  }

  /** The touched file at `path`, and all below it. */
  within(path: string): readonly TouchedFile[] {
    return this.#touched.within(path)
  }

  /** A script that was written to be run once is scratch, wherever it is. */
  factsOf(path: string): FileFacts {
    return this.get(path) ?? this.#workspace.classify(path)
  }

  isThrowaway(path: string): boolean {
    return this.factsOf(path).kind === 'scratch'
  }

  /** Whether the session has read or changed the path, so that a write to it makes no new file. */
  hasSeen(path: string): boolean {
    return this.#seen.has(path) || this.get(path) !== undefined
  }

  /** Whether the session has touched something at or below the path, and made all of that. */
  isAllOwn(path: string): boolean {
    const members = this.within(path)
    return members.length > 0 && members.every(({ isOwn }) => isOwn)
  }

  /** The files that the session made and that a resolved glob matches. */
  ownFilesMatching(pattern: string): string[] {
    const matches = picomatch(pattern, { dot: true })
    return this.within(folderOfGlob(pattern)).flatMap(({ isOwn, path }) => (isOwn && matches(path) ? path : []))
  }

  /** Whether a check's output names one of the files that changed last. */
  isNamedIn(output: string): boolean {
    return this.#latest.some((file) => isStanding(file) && mentionsFile(output, file.path))
  }

  /** The clock at a time in another session's log, as far as changes can tell. */
  clockAt(time: number): number {
    const earlier = this.#times.findLastIndex((change) => change.time <= time)
    return this.#times[earlier + 1]?.clock ?? this.#session.clock + 1
  }

  take(fact: Fact): void {
    if (fact.type === 'receipt:existing') for (const path of fact.body.paths) this.#seen.add(path)
    else if (fact.type === 'turn-ended') for (const files of [this.ofTurn, this.gone]) files.clear()
    if (fact.type !== 'work') return
    const { work, origin } = fact
    this.#contents.takeAuthor(work.type === 'shifted' && work.by === 'others' ? undefined : origin.ref)
    if (work.type === 'shifted') return this.#shift(work, fact)
    if (!('path' in work)) return
    this.#isSourceInFolders ||=
      /^[^/]+\//.test(this.#workspace.show(work.path)) && this.#workspace.classify(work.path).kind === 'source'
    if (work.type === 'changed') this.#change(work, fact)
    else if (work.state === 'present' && !this.#seen.has(work.path)) this.#seen.add(detach(work.path))
  }

  /** The only way in which a version moves between the tree, the index, the last commit and the stash. */
  takeMove(
    file: TouchedFile,
    places: Partial<Pick<TouchedFile, 'latest' | 'tree' | 'index' | 'head' | 'stashes'>>,
  ): void {
    const before = file.tree
    const moved: FileState = Object.assign(file, places)
    const { tree, index, head, latest } = moved
    keepIf(this.unstaged, moved, tree !== index)
    keepIf(this.uncommitted, moved, tree !== head)
    if (tree === before) return
    this.#contents.takeReturn(file.path, tree.key)
    moved.isAway = false
    const isGone = tree !== latest || isRemoved(moved)
    moved.goneAt = isGone ? this.#session.clock : 0
    keepIf(this.gone, moved, isGone)
  }

  #change(work: WorkOf<'changed'>, outcome: Consequence): void {
    const { path, change, by } = work
    const { clock, event } = this.#session
    const facts = this.#factsAfter(work)
    const was = this.#contents.takeChange(work, facts, by === 'by-product')
    const { now, found } = this.#contents.of(path)!
    outcome.isInert = now.code === was.code
    if (change === 'deleted' && this.#removeOwnFiles(work)) return void (outcome.isTidying = true)
    const file = Object.assign(this.#touched.get(path) ?? this.#add(detach(path), change === 'created'), facts)
    file.touchedAt = clock
    if (by === 'by-product') {
      if (file.tree !== FOUND) file.tree.key = now.key
      return
    }
    this.#latest = [...this.#latest.slice(1 - MAX_LATEST), file]
    this.#times.push({ time: event!.time, clock })
    if (file.kind === 'scratch' || file.kind === 'generated') return
    outcome.isUndone = now.key === found.key && file.tree !== FOUND && file.head === FOUND
    const version = { at: clock, isDeletion: change === 'deleted', key: now.key }
    this.takeMove(file, outcome.isUndone ? { tree: FOUND } : { latest: version, tree: version })
    this.ofTurn.add(file)
  }

  #shift(work: WorkOf<'shifted'>, outcome: Consequence): void {
    const contents = this.#contents
    const was = contents.takeChange(work, this.#factsAfter(work), false)
    const { now, found } = contents.of(work.path)!
    outcome.isInert = now.code === was.code
    const file = this.#touched.get(work.path)
    const known = file && [file.latest, file.tree, file.head, file.index].find(({ key }) => key === now.key)
    if (!file || (!known && file.tree === FOUND && !file.isAway)) return contents.takeAsFound(work.path)
    const other = { at: 0, isDeletion: now.key === ABSENT, key: now.key }
    const tree = known ?? (now.key === found.key ? FOUND : work.leavesBranch ? other : undefined)
    // A merge, or the user's edit, builds on the session's version.
    const successor = { ...other, at: file.latest.at }
    const isAway = tree !== file.latest && tree !== undefined && (work.leavesBranch === true || file.isAway)
    this.takeMove(file, tree ? { tree } : { latest: successor, tree: successor })
    if (work.leavesBranch) this.takeMove(file, { index: file.tree, head: file.tree })
    file.isAway = isAway
    // The agent has not thrown it away.
    if (isAway || work.by === 'others') this.gone.delete(file)
  }

  /** A folder's name counts only where nothing shows that the project keeps the file. */
  #factsAfter(work: WorkOf<'changed' | 'shifted'>): FileFacts {
    const { path, change, by, standing, facts, isExecutable } = work
    const { root } = this.#workspace
    const file = this.get(path)
    const isOwn = file?.isOwn ?? change === 'created'
    const label = this.#workspace.show(path)
    if (file && by !== 'file-tool' && standing === undefined) return factsOf(file)
    // Git would commit it, and no build wrote it.
    const isNewSource = standing === 'untracked' && this.#workspace.classify(path).kind === 'generated'
    const isEditedByHand =
      (by === 'file-tool' || (work.type === 'changed' && work.isAuthored === true)) &&
      standing !== 'ignored' &&
      isWithin(root ?? '/', path) &&
      isOnlyNamedLikeOutput(label) &&
      (!isOwn || isNewSource || this.#keptFolders.has(parentOf(path)))
    const wasKept = file?.kind === 'source' && isOnlyNamedLikeOutput(label)
    const isKept = standing === 'tracked' || isEditedByHand || wasKept
    if (isKept && isOnlyNamedLikeOutput(label)) this.#keptFolders.add(parentOf(detach(path)))
    const named = classifyFile(path, root, isKept)
    const isBuilt = standing === 'ignored' && (by === 'by-product' || (named.kind === 'source' && by !== 'file-tool'))
    if (facts?.isGenerated || (isBuilt && named.kind !== 'scratch')) return { ...named, kind: 'generated' }
    const isThrowaway = file ? file.kind === 'scratch' : isThrowawayName(label, this.#isSourceInFolders)
    if (isOwn && isThrowaway && !isKept) return { ...named, kind: 'scratch' }
    return isExecutable && named.kind === 'data' && !baseName(path).includes('.') ? { ...named, kind: 'source' } : named
  }

  #add(path: string, isOwn: boolean): FileState {
    const label = this.#workspace.show(path)
    const versions = { latest: FOUND, tree: FOUND, index: FOUND, head: FOUND }
    const file = {
      ...this.#workspace.classify(path),
      path,
      label,
      isOwn,
      touchedAt: 0,
      ...versions,
      stashes: 0,
      goneAt: 0,
      isAway: false,
    }
    this.#touched.add(path, file)
    return file
  }

  /** Whether the delete took nothing but what the session had made and no commit holds. */
  #removeOwnFiles({ path, isRecursive }: WorkOf<'changed'>): boolean {
    const deleted = this.within(path).filter((file) => isRecursive || file.path === path)
    for (const file of deleted) {
      if (!file.isOwn || file.latest === FOUND) continue
      const latest = { at: file.latest.at, isDeletion: true, key: ABSENT }
      this.takeMove(file, { latest, tree: file.head === FOUND ? FOUND : latest })
    }
    return deleted.some(({ isOwn }) => isOwn) && deleted.every(({ tree }) => tree === FOUND)
  }
}
