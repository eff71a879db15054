import { readdirSync, type Stats } from 'node:fs'
import { attempt, statOf } from '../../disk/look.ts'
import { placeOf } from '../../readers/risk/places.ts'
import { resolvePath } from '../../readers/paths.ts'
import type { RiskContext } from '../../readers/risk/types.ts'

export interface Entry {
  path: string
  stats: Stats
}

/** How many entries one look at the files takes in. A folder past that stands for all that is in it. */
const MAX_ENTRIES = 2000

/** The files at and below `paths`, nearest first, without build output, caches and temporary files. */
export function filesBelow(paths: readonly string[], context: RiskContext): Entry[] {
  const entries: Entry[] = []
  const queue = [...paths]
  for (const path of queue) {
    const stats = placeOf(path, context) === 'disposable' ? undefined : statOf(path)
    if (!stats) continue
    const mayList = stats.isDirectory() && queue.length < MAX_ENTRIES && !path.endsWith('/.git')
    // A folder that cannot be listed must not pass for an empty one.
    const names = mayList && attempt(() => readdirSync(path))
    if (names && queue.length + names.length <= MAX_ENTRIES)
      queue.push(...names.map((name) => resolvePath(path, name)!))
    else entries.push({ path, stats })
  }
  return entries
}
