import { hash } from 'node:crypto'
import { bytesOf, statOf } from '../../disk/look.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { PendingRisk } from '../../judges/risk/pending.ts'
import { scopeOf } from '../../judges/risk/scope.ts'
import type { FileState } from '../../receipts/review.ts'
import { type Entry, filesBelow } from '../risk/files-below.ts'

const MAX_FILES = 20
const MAX_DIGESTED_BYTES = 16_000_000

/** The state of the first files that a call is about to delete or write over. */
export function observeBeforeLoss(ledger: Ledger, { hazards, script }: PendingRisk): FileState[] {
  const entries = hazards
    .filter(({ stake }) => stake === 'files')
    .flatMap((hazard) => {
      const scope = scopeOf(ledger, hazard, script)
      const named = scope.paths.flatMap((path): Entry[] => {
        const stats = statOf(path)
        return stats ? [{ path, stats }] : []
      })
      return [
        ...named,
        ...filesBelow(scope.bases, ledger.risk.context).filter(
          ({ path }) => scope.covers(path) && !scope.paths.includes(path),
        ),
      ]
    })
  return entries.slice(0, MAX_FILES).map(stateOf)
}

function stateOf({ path, stats }: Entry): FileState {
  const type = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other'
  const bytes = bytesOf(path, MAX_DIGESTED_BYTES)
  return { path, type, size: stats.size, ...(bytes && { sha256: hash('sha256', bytes) }) }
}
