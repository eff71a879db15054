/** Which files differ between two states. It reads no content. */
import { below, stampOf, statOf } from '../disk/look.ts'
import { isWithin, relativeTo } from '../readers/paths.ts'
import type { Standing } from '../receipts/snapshots.ts'
import { isByProductFile } from './by-products.ts'
import { Listing } from './listing.ts'
import type { Move } from './repository.ts'
import { areaOf, type Entry, type State } from './state.ts'
import { type FileVersion, isSameContent } from './version.ts'

/** A file's times come from a coarser clock than ours. */
const FILE_CLOCK_LAG_MS = 10

export interface Difference {
  path: string
  standing: Standing
  before: FileVersion | undefined
  after: FileVersion | undefined
  /** What HEAD held and holds. */
  headBefore: FileVersion | undefined
  headAfter: FileVersion | undefined
}

/** `moves` are by the root of each area. */
export function differencesOf(was: State, is: State, moves: ReadonlyMap<string, readonly Move[]>): Difference[] {
  const paths = new Set([...was.entries.keys(), ...is.entries.keys()])
  const checkouts = new Set<string>()
  for (const root of new Set([...was.areas, ...is.areas].map((area) => area.root))) {
    const [before, after] = [was, is].map(({ areas }) => areas.find((area) => area.root === root))
    // Git put a new clone's or worktree's files there, and they are not lost when a worktree or submodule goes.
    const isCheckout = before ? !after && before.kind !== 'repository' : moves.get(root)?.[0]?.verb !== 'commit'
    if (isCheckout) checkouts.add(root)
    else
      for (const path of (before?.tracked ?? Listing.EMPTY).differences(after?.tracked ?? Listing.EMPTY))
        paths.add(below(root, path))
  }
  const differences: Difference[] = []
  for (const path of paths) {
    const [then, now] = [entryOf(was, path), entryOf(is, path)]
    if (isSameContent(then?.disk, now?.disk)) continue
    if (!then && !isNew(was, path)) continue
    // It has only left our sight, as under a new rule in .gitignore.
    if (!now && statOf(path)?.isDirectory() === false) continue
    if (then?.disk?.copy && isSameFile(path, then.disk, now?.disk)) continue
    const headBefore = then ? then.head : checkouts.has(areaOf(is.areas, path)?.root ?? '') ? now!.head : undefined
    const before = then ? then.disk : headBefore
    if (isSameContent(before, now?.disk)) continue
    const { standing } = now?.disk ? now : (then ?? now!)
    differences.push({ path, standing, before, after: now?.disk, headBefore, headAfter: now?.head })
  }
  return differences
}

/** Also for a clean file, which has no entry of its own. */
export function entryOf({ entries, areas }: Pick<State, 'entries' | 'areas'>, path: string): Entry | undefined {
  const entry = entries.get(path)
  const area = entry ? undefined : areaOf(areas, path)
  const committed = area?.tracked.get(relativeTo(area.root, path))
  return committed ? { standing: 'tracked', disk: committed, head: committed } : entry
}

/** Whether a file that the earlier state does not know is new, and not just newly in sight. */
function isNew({ areas, outside, unseen, time }: State, path: string): boolean {
  const root = areaOf(areas, path)?.root ?? outside.find((folder) => isWithin(folder, path))
  if (root === undefined) return false
  const wasLeftOut = unseen.some((gap) => isWithin(gap.path, path) && gap.why !== 'failed' && gap.why !== 'too-slow')
  return !(wasLeftOut || isByProductFile(path)) || (statOf(path)?.ctimeMs ?? time) >= time - FILE_CLOCK_LAG_MS
}

/** The same bytes get another id when a rule on line ends changes, or when git commits them through a filter. */
function isSameFile(path: string, before: FileVersion, after: FileVersion | undefined): boolean {
  if (!after || before.mode !== after.mode) return false
  return after.copy ? after.copy === before.copy : (before.stamp?.startsWith(`${stampOf(statOf(path))} `) ?? false)
}
