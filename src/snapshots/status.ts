import { nameOf } from '../disk/look.ts'
import type { Budget } from './budget.ts'
import { outputOf } from './git.ts'
import type { Shadow } from './shadow.ts'
import { type FileVersion, MODES } from './version.ts'

// Git would look into a submodule under that submodule's own configuration.
const STATUS = 'status --porcelain=v2 -z --no-renames -uall --ignored=matching --ignore-submodules=all'.split(' ')

interface TrackedStatus {
  head: FileVersion | undefined
  index: FileVersion | undefined
  isStaged: boolean
  isConflict: boolean
  isDeleted: boolean
}

/** By paths from the area's root. A folder's ends in a slash. */
export interface Status {
  tracked: Map<string, TrackedStatus>
  untracked: string[]
  ignored: string[]
  unreadable: string[]
}

export async function statusOf(shadow: Shadow, budget: Budget): Promise<Status> {
  const run = await shadow.run(STATUS, { budget })
  const unreadable = Array.from(run.stderr.matchAll(/could not open directory '(.+)\/'/g), ([, path]) => nameOf(path!))
  const status: Status = { tracked: new Map(), untracked: [], ignored: [], unreadable }
  for (const row of outputOf(run).split('\0')) {
    if (row[0] === '?') status.untracked.push(nameOf(row.slice(2)))
    else if (row[0] === '!') status.ignored.push(nameOf(row.slice(2)))
    else if (row[0] === '1' || row[0] === 'u') {
      const fields = row.split(' ')
      const isConflict = row[0] === 'u'
      // In a conflict, the second of three stages is HEAD's.
      const head = isConflict ? versionOf(fields[4]!, fields[8]!) : versionOf(fields[3]!, fields[6]!)
      const index = isConflict ? undefined : versionOf(fields[4]!, fields[7]!)
      const path = nameOf(fields.slice(isConflict ? 10 : 8).join(' '))
      const isDeleted = !isConflict && row[3] === 'D'
      status.tracked.set(path, { head, index, isStaged: row[2] !== '.', isConflict, isDeleted })
    }
  }
  return status
}

function versionOf(mode: string, id: string): FileVersion | undefined {
  return Number(mode) === 0 || mode === MODES.submodule ? undefined : { id, mode }
}
