/** Chooses, from the journals, which version of each file to bring back. */
import { below, statOf } from '../../disk/look.ts'
import { isWithin, relativeTo } from '../../readers/paths.ts'
import type { Budget } from '../budget.ts'
import { withObjects } from '../commits.ts'
import { type Line, type Loss, stateAt } from '../journal.ts'
import { areaOf, stagedVersionOf } from '../state.ts'
import type { Store } from '../store.ts'

export interface Found extends Omit<Loss, 'how'> {
  /** `seen` is a version that no snapshot saw go. */
  how: Loss['how'] | 'seen'
  line: Line
}

/** Lower is more likely what the user misses. */
export function rankOf({ how, wasCommitted, survives, isOwn }: Found): number {
  if (how === 'seen') return 4
  if (how === 'edited' || (how === 'overwritten' && isOwn) || (how === 'unstaged' && survives))
    return wasCommitted ? 5 : 3
  if (how === 'unstaged') return 1
  return wasCommitted || survives ? 2 : 0
}

export const LAST_DESTROYED_RANK = 2

/** For each path, the version that was last destroyed, or failing that the last that was replaced. */
export function lastDestroyed(journals: readonly Line[][], isStaged: boolean): Map<string, Found> {
  const all = journals.flatMap((lines) => [...lossesIn(lines), ...lastSeen(lines, isStaged)])
  const chosen = new Map<string, Found>()
  for (const found of all.toSorted((a, b) => a.line.time - b.line.time)) {
    const rival = chosen.get(found.path)
    if (isStaged && found.how !== 'unstaged' && found.how !== 'seen') continue
    if (!rival || rankOf(found) <= rankOf(rival)) chosen.set(found.path, found)
  }
  return chosen
}

function lossesIn(lines: readonly Line[]): Found[] {
  return lines.flatMap((line) => line.losses.map((loss) => ({ ...loss, line })))
}

/** A crash, or the end of the session, may have come between the last snapshot and the loss. */
function lastSeen(lines: readonly Line[], isStaged: boolean): Found[] {
  const line = lines.at(-1)
  return [...((line && stateAt(lines, line.id)?.entries) ?? [])].flatMap(([path, entry]) => {
    const version = isStaged ? stagedVersionOf(entry) : entry.disk
    const stats = statOf(path)
    const wasCutOff = line!.at === 'before-call' && (stats?.ctimeMs ?? 0) >= line!.time
    const how = isStaged ? 'seen' : !stats ? 'deleted' : wasCutOff ? 'overwritten' : 'seen'
    return version ? { path, version, how, line: line! } : []
  })
}

/** The last snapshot before that call ran. A call that only reads has none of its own. */
export function lineBefore(lines: readonly Line[], call: number): Line | undefined {
  if (lines.every(({ calls }) => calls < call)) return undefined
  return (
    lines.findLast((line) => line.at === 'before-call' && line.call === call) ??
    lines.findLast((line) => line.calls < call || (line.call ?? call) < call) ??
    lines[0]
  )
}

/** The files as they were at that line: all that have changed since, and all at and below `paths`. */
export async function filesAt(
  store: Store,
  lines: readonly Line[],
  line: Line,
  { paths, isStaged, budget }: { paths: readonly string[]; isStaged: boolean; budget: Budget },
): Promise<Map<string, Found>> {
  const { areas, entries } = stateAt(lines, line.id)!
  const files = new Map<string, Found>()
  for (const [path, entry] of entries) {
    const version = isStaged ? stagedVersionOf(entry) : entry.disk
    if (version) files.set(path, { path, version, how: 'seen', line })
  }
  if (isStaged) return files
  for (const area of areas) {
    const { root, objects, head } = area
    const list = async (): Promise<void> => {
      const listing = await withObjects(store, objects!, head!, (shadow) => shadow.listCommit(head!, budget))
      for (const path of listing.paths().map((name) => below(root, name))) {
        const version =
          entries.has(path) || areaOf(areas, path) !== area ? undefined : listing.get(relativeTo(root, path))
        if (version) files.set(path, { path, version, how: 'seen', wasCommitted: true, objects, line })
      }
    }
    if (objects && head && paths.some((path) => isWithin(root, path) || isWithin(path, root)))
      await list().catch(() => {})
  }
  // A later loss says how a version went, and knows a committed one even where the commit is gone.
  const met = new Set<string>()
  for (const later of lines.slice(lines.indexOf(line) + 1)) {
    for (const loss of later.losses) {
      if (loss.how === 'unstaged' || met.has(loss.path)) continue
      met.add(loss.path)
      const known = files.get(loss.path)
      if (known ? known.version.id === loss.version.id : loss.wasCommitted && !entries.has(loss.path))
        files.set(loss.path, { ...loss, line: later })
    }
    for (const [path] of later.entries) met.add(path)
  }
  return files
}
