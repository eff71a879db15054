/** Looks at one area: git says which paths are not as committed, and only those are read. */
import { below } from '../disk/look.ts'
import { relativeTo } from '../readers/paths.ts'
import type { Unseen } from '../receipts/snapshots.ts'
import { Blind, type Budget } from './budget.ts'
import type { FileReader } from './file-reader.ts'
import { Finds, thinOut } from './finds.ts'
import type { Mirror } from './mirror.ts'
import { isOn, repositoryAt } from './repository.ts'
import { type Entry, stagedVersionOf, type State } from './state.ts'
import { type FileVersion, isSameContent, MODES } from './version.ts'
import type { Status } from './status.ts'
import { MEGABYTE, type Store } from './store.ts'

const MAX_CHANGED_FILES = 100_000
/** A nested repository's history goes with its folder, so a small one's committed files are kept too. */
const MAX_NESTED_FILES = 5000

export interface Round {
  store: Store
  reader: FileReader
  budget: Budget
  isOffLimits(path: string): boolean
  /** Copies may have been removed, or are due to be renewed. */
  doubtsCopies: boolean
}

export interface AreaSight {
  area: State['areas'][number]
  entries: Map<string, Entry>
  links: string[]
  nested: string[]
  unseen: Unseen[]
}

export async function lookAtArea(
  mirror: Mirror,
  last: AreaSight | undefined,
  isNested: boolean,
  round: Round,
): Promise<AreaSight> {
  const { root, repository } = mirror
  const { budget } = round
  const status = await mirror.status(budget)
  if (status.tracked.size > MAX_CHANGED_FILES) throw new Blind('too-many-files')
  const isFolder = (path: string): boolean => path.endsWith('/')
  const fromRoot = (path: string): string => below(root, path.replace(/\/$/, ''))
  const listed = status.untracked.filter((path) => !isFolder(path) && !status.tracked.has(path)).map(fromRoot)
  const untracked = thinOut(
    root,
    listed.filter((path) => !round.isOffLimits(path)),
  )
  const ignored = new Finds(round.isOffLimits, true)
  for (const path of status.ignored) if (!status.tracked.has(path)) ignored.addIgnored(root, path)

  const entries = await readCommittable(mirror, status, untracked.files, round)
  await keepStaged(mirror, entries, round)
  const tree = await treeOf(mirror, entries, last, budget)
  for (const path of ignored.files) {
    if (budget.needsPause) await budget.pause()
    const disk = round.reader.read(path, { budget, hashName: mirror.settings.hashName })
    if (disk) entries.set(path, { standing: 'ignored', disk })
  }
  const { tracked, objects, special } = mirror
  const kind = repository?.kind ?? 'folder'
  if (isNested && kind === 'repository' && tracked.size <= MAX_NESTED_FILES)
    if (round.doubtsCopies || tracked !== last?.area.tracked)
      await keepObjects(
        mirror,
        tracked.paths().flatMap((path) => tracked.get(path) ?? []),
        round,
      )

  const linked = [...entries].filter(([, { disk }]) => disk?.mode === MODES.link).map(([path]) => path)
  const inner = [...status.untracked.filter(isFolder), ...special.submodules].map(fromRoot).filter(repositoryAt)
  const unreadable = status.unreadable.map((path): Unseen => ({ path: fromRoot(path), why: 'unreadable' }))
  return {
    area: { root, kind, objects, ...mirror.position, tree, tracked },
    entries,
    links: [...special.links.map(fromRoot).filter((path) => !entries.has(path)), ...linked],
    nested: [...inner, ...ignored.repositories].filter((path) => !round.isOffLimits(path)),
    unseen: [...unreadable, ...untracked.unseen, ...ignored.unseen],
  }
}

async function readCommittable(
  mirror: Mirror,
  status: Status,
  untracked: readonly string[],
  { reader, budget }: Round,
): Promise<Map<string, Entry>> {
  const { root, settings } = mirror
  const names = [...status.tracked.keys(), ...untracked.map((path) => relativeTo(root, path))]
  await mirror.learnAttributes(names, budget)
  const trustsModes = isOn(settings.core.filemode, true)
  const entries = new Map<string, Entry>()
  const converted: { path: string; entry: Entry; indexId: string }[] = []
  for (const name of names) {
    if (budget.needsPause) await budget.pause()
    const path = below(root, name)
    const { head, index, isStaged, isConflict, isDeleted } = status.tracked.get(name) ?? {}
    const attributes = mirror.attributesOf(name)
    const mode = trustsModes ? undefined : (index?.mode ?? MODES.plain)
    const disk = isDeleted ? undefined : reader.read(path, { budget, hashName: settings.hashName, attributes, mode })
    const staged = isConflict ? 'conflict' : isStaged ? (index ?? 'removed') : undefined
    const entry: Entry = { standing: isStaged === undefined ? 'untracked' : 'tracked', disk, head, staged }
    entries.set(path, entry)
    if (index && disk?.copy && disk.copy !== disk.id && attributes.text === 'auto' && !attributes.filter)
      converted.push({ path, entry, indexId: index.id })
  }
  // Git converts no line ends of its own accord in a file that the index holds with CRLF.
  const withCrlf = new Set<string>()
  const indexIds = converted.map(({ indexId }) => indexId)
  await mirror.shadow.readObjects(
    indexIds,
    50 * MEGABYTE,
    budget,
    (id, bytes) => bytes.includes('\r\n') && withCrlf.add(id),
  )
  for (const { path, entry, indexId } of converted)
    if (withCrlf.has(indexId)) entry.disk = reader.remember(path, { ...entry.disk!, id: entry.disk!.copy! })
  for (const [path, { disk, head, staged }] of entries) if (!staged && isSameContent(disk, head)) entries.delete(path)
  return entries
}

/** The repository holds a staged version only until the next reset and `git gc`. */
async function keepStaged(mirror: Mirror, entries: ReadonlyMap<string, Entry>, round: Round): Promise<void> {
  const versions = [...entries.values()].flatMap((entry) => stagedVersionOf(entry) ?? [])
  const failures = await keepObjects(mirror, versions, round)
  for (const version of versions) {
    const notKept = failures.get(version.id)
    if (notKept) version.notKept = notKept
  }
}

async function keepObjects(
  { shadow }: Mirror,
  versions: readonly FileVersion[],
  { store, budget, doubtsCopies }: Round,
): Promise<Map<string, FileVersion['notKept']>> {
  const { keep, maxFileMegabytes } = store.bounds
  const missing = versions.map(({ id }) => id).filter((id) => !(doubtsCopies ? store.renew(id) : store.has(id)))
  const failures = new Map<string, FileVersion['notKept']>(missing.map((id) => [id, keep ? 'too-large' : 'turned-off']))
  if (keep)
    await shadow.readObjects([...failures.keys()], maxFileMegabytes * MEGABYTE, budget, (id, bytes) =>
      failures.set(id, store.keep(id, bytes)),
    )
  return failures
}

async function treeOf(
  { root, shadow, trees, position }: Mirror,
  entries: ReadonlyMap<string, Entry>,
  last: AreaSight | undefined,
  budget: Budget,
): Promise<string> {
  const earlier = [...(last?.entries ?? [])].filter(([, { standing }]) => standing !== 'ignored')
  const isAsBefore =
    earlier.length === entries.size &&
    earlier.every(([path, { disk }]) => entries.has(path) && isSameContent(disk, entries.get(path)!.disk))
  if (last && last.area.head === position.head && isAsBefore) return last.area.tree
  const files = new Map(Array.from(entries, ([path, { disk }]) => [relativeTo(root, path), disk]))
  // What a file held before its first change is wanted next, to compare the two.
  shadow.expect([...entries].flatMap(([path, { head }]) => (head && last && !last.entries.has(path) ? head.id : [])))
  return trees.of(shadow, position.head, files, budget)
}
