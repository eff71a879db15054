/** Finds the areas in and around a workspace, and looks at them all. A failure leaves one area unseen and no more. */
import { rmSync } from 'node:fs'
import { attempt, below, linkTargetOf, realPathOf, statOf } from '../disk/look.ts'
import { isWithin, parentOf, relativeTo } from '../readers/paths.ts'
import type { Unseen } from '../receipts/snapshots.ts'
import { type AreaSight, lookAtArea, type Round } from './area.ts'
import { Blind, type Budget } from './budget.ts'
import { FileReader } from './file-reader.ts'
import { Finds } from './finds.ts'
import { Mirror } from './mirror.ts'
import { isHomeOrAbove, repositoryAt, topAbove } from './repository.ts'
import { areaOf, type Entry, type State } from './state.ts'
import type { Store } from './store.ts'

const MAX_AREAS = 40
const AREAS_AT_ONCE = 4
const MAX_NAMED = 200
const MAX_LINKS = 2000
/** An area that used up a snapshot's time is left alone for this long, so that it does not hold up every call. */
const REST_MS = 10 * 60_000
const DEVICES = /^\/(?:dev|proc|sys)(?:\/|$)/

/** What a call names, by absolute paths. */
export interface Named {
  /** It may write these. */
  files: readonly string[]
  /** It may remove these, with all that is in them. */
  trees: readonly string[]
  /** It works in these, which matters where they lie in another repository. */
  folders: readonly string[]
}

export class Observer {
  readonly workspace: string
  /** What went wrong in each area that is unseen, in the words of git or the system. */
  readonly problems = new Map<string, string>()
  readonly #store: Store
  readonly #reader: FileReader
  readonly #work: string
  readonly #mirrors = new Map<string, Mirror>()
  readonly #resting = new Map<string, { why: Unseen['why']; until: number }>()
  #sights = new Map<string, AreaSight>()
  #otherRoots = new Set<string>()
  /** Each with whether it is watched as a tree. The latest comes last. */
  #named = new Map<string, boolean>()
  #ignoringTop: string | undefined
  #mirrorCount = 0

  constructor(store: Store, workspace: string) {
    this.workspace = workspace
    this.#store = store
    this.#reader = new FileReader(store)
    this.#work = store.workFolder()
  }

  mirrorOf(root: string): Mirror | undefined {
    return this.#mirrors.get(root)
  }

  /** Goes on from a state that another process saw. */
  adopt({ areas, entries, outside }: State): void {
    for (const [path, { disk }] of entries) if (disk) this.#reader.remember(path, disk)
    for (const area of areas) {
      const own = new Map([...entries].filter(([path]) => areaOf(areas, path) === area))
      this.#sights.set(area.root, { area, entries: own, links: [], nested: [], unseen: [] })
    }
    this.name({ files: [], trees: outside, folders: areas.map(({ root }) => root) })
  }

  /** Watches these from the next look on. */
  name({ files, trees, folders }: Named): void {
    for (const given of [...files, ...trees, ...folders]) {
      const [isTree, isFile] = [trees.includes(given), files.includes(given)]
      // Removing a link leaves its target alone.
      const path =
        isTree && !isFile ? below(realPathOf(parentOf(given)), relativeTo(parentOf(given), given)) : realPathOf(given)
      if (DEVICES.test(path) || this.#isOffLimits(path)) continue
      const top = isWithin(this.workspace, path) ? undefined : topAbove(path)
      if (top !== undefined) this.#otherRoots.add(top)
      else if (isTree || isFile) {
        const wasTree = this.#named.get(path) ?? false
        this.#named.delete(path)
        this.#named.set(path, isTree || wasTree)
      }
    }
    this.#named = new Map([...this.#named].slice(-MAX_NAMED))
  }

  async look(budget: Budget, doubtsCopies: boolean): Promise<State> {
    const time = Date.now()
    this.#reader.startRound(doubtsCopies)
    this.problems.clear()
    const isOffLimits = (path: string): boolean => this.#isOffLimits(path)
    const round: Round = { store: this.#store, reader: this.#reader, budget, isOffLimits, doubtsCopies }
    const sights = new Map<string, AreaSight>()
    const unseen: Unseen[] = []
    const met = new Set<string>()
    const visit = async (roots: readonly string[], areNested: boolean): Promise<void> => {
      const fresh = roots.filter((root) => !met.has(root) && met.add(root))
      for (let at = 0; at < fresh.length; at += AREAS_AT_ONCE) {
        const batch = fresh.slice(at, at + AREAS_AT_ONCE)
        const isFull = sights.size >= MAX_AREAS
        const results = await Promise.all(
          batch.map((root) => (isFull ? 'too-many-files' : this.#see(root, areNested, round))),
        )
        for (const [index, result] of results.entries()) {
          const root = batch[index]!
          if (typeof result === 'string') unseen.push({ path: root, why: result })
          const sight = typeof result === 'string' ? this.#sights.get(root) : result
          if (sight) sights.set(root, sight)
        }
      }
      if (fresh.length > 0)
        await visit(
          fresh.flatMap((root) => sights.get(root)?.nested ?? []),
          true,
        )
    }
    await visit([await this.#mainRoot(budget)], false)
    await visit(
      [...this.#otherRoots].filter((root) => root !== this.#ignoringTop && repositoryAt(root)),
      false,
    )
    const isInArea = (path: string): boolean => [...sights.keys()].some((root) => isWithin(root, path))
    const links = linksOf(sights)
    const watched = [...Array.from(links.values(), (path) => [path, false] as const), ...this.#named]
    const outside = new Map(watched.filter(([path]) => !isInArea(path) && !DEVICES.test(path) && !isOffLimits(path)))
    const found = await this.#seeOutside(outside, round)
    await visit(found.repositories, true)

    this.#sights = sights
    for (const root of this.#mirrors.keys()) if (!sights.has(root)) this.#closeMirror(root)
    const deepestFirst = [...sights.values()].toSorted((a, b) => b.area.root.length - a.area.root.length)
    const areas = deepestFirst.map(({ area }) => area)
    const { entries } = found
    for (const sight of deepestFirst)
      for (const [path, entry] of sight.entries) if (areaOf(areas, path) === sight.area) entries.set(path, entry)
    unseen.push(...deepestFirst.flatMap((sight) => sight.unseen), ...found.unseen)
    return { time, areas, entries, links, outside: found.watched, unseen }
  }

  /** The host's home changes with every event, unless the workspace is itself kept there. */
  #isOffLimits(path: string): boolean {
    const { hostHome, folder } = this.#store
    return isWithin(isWithin(hostHome, this.workspace) ? folder : hostHome, path)
  }

  /** A reset in a subfolder reaches the whole repository, so that is the area, unless it ignores the workspace. */
  async #mainRoot(budget: Budget): Promise<string> {
    const { workspace } = this
    const top = topAbove(workspace) ?? workspace
    if (top !== workspace && top !== this.#ignoringTop && !this.#sights.has(top) && !this.#resting.has(top)) {
      const isIgnored = await this.#mirror(top, budget)
        .then(({ shadow }) => shadow.runOnPaths(['check-ignore'], [`./${relativeTo(top, workspace)}`], budget))
        .then(Boolean, () => false)
      if (isIgnored) this.#ignoringTop = top
    }
    return top === this.#ignoringTop ? workspace : top
  }

  async #see(root: string, isNested: boolean, round: Round): Promise<AreaSight | Unseen['why'] | undefined> {
    if (!statOf(root)?.isDirectory()) return undefined
    if (root === this.workspace && isHomeOrAbove(root)) return 'too-many-files'
    const rest = this.#resting.get(root)
    if (rest && rest.until > Date.now()) return rest.why
    for (let isLastTry = !this.#mirrors.has(root); ; isLastTry = true) {
      try {
        return await lookAtArea(await this.#mirror(root, round.budget), this.#sights.get(root), isNested, round)
      } catch (error) {
        const why = error instanceof Blind ? error.why : 'failed'
        // The shadow may be what is damaged.
        this.#closeMirror(root)
        if (why === 'failed' && !isLastTry) continue
        if (why === 'too-slow' || why === 'too-many-files')
          this.#resting.set(root, { why, until: Date.now() + REST_MS })
        if (why === 'failed') this.problems.set(root, (error as Error).message)
        return why
      }
    }
  }

  async #mirror(root: string, budget: Budget): Promise<Mirror> {
    const repository = repositoryAt(root)
    const known = this.#mirrors.get(root)
    if (known?.fits(repository)) return known
    this.#closeMirror(root)
    const mirror = await Mirror.open(`${this.#work}/${this.#mirrorCount++}`, root, repository, budget)
    this.#mirrors.set(root, mirror)
    return mirror
  }

  #closeMirror(root: string): void {
    const folder = this.#mirrors.get(root)?.shadow.folder
    this.#mirrors.delete(root)
    if (folder) attempt(() => rmSync(folder, { recursive: true, force: true }))
  }

  async #seeOutside(
    paths: ReadonlyMap<string, boolean>,
    { reader, budget, isOffLimits }: Round,
  ): Promise<Pick<Finds, 'repositories' | 'unseen'> & { entries: Map<string, Entry>; watched: string[] }> {
    const finds = new Finds(isOffLimits, false)
    const watched: string[] = []
    for (const [path, isTree] of paths) {
      const isFolder = statOf(path)?.isDirectory()
      if (!isFolder) finds.files.push(path)
      else if (isTree && isHomeOrAbove(path)) finds.unseen.push({ path, why: 'too-many-files' })
      else if (isTree) finds.addFolder(path)
      if (!isFolder || isTree) watched.push(path)
    }
    // One that cannot be seen is named once, and does not weigh on the rest of the session.
    for (const { path, why } of finds.unseen) if (why !== 'by-products') this.#named.delete(path)
    const entries = new Map<string, Entry>()
    for (const path of finds.files) {
      if (budget.needsPause) await budget.pause().catch(() => {})
      const disk = reader.read(path, { budget, hashName: 'sha1' })
      if (disk) entries.set(path, { standing: 'outside', disk })
    }
    return { repositories: finds.repositories, unseen: finds.unseen, entries, watched }
  }
}

function linksOf(sights: ReadonlyMap<string, AreaSight>): Map<string, string> {
  const paths = [...sights.values()].flatMap(({ links }) => links).slice(0, MAX_LINKS)
  const pairs = paths.map((path) => [path, linkTargetOf(path)] as const)
  return new Map(pairs.filter((pair): pair is [string, string] => pair[1] !== undefined))
}
