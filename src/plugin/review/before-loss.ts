import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import type { Ledger } from '../../ledger/ledger.ts'
import type { PendingRisk } from '../../ledger/risk/risk-book.ts'
import { scopeOf } from '../../ledger/risk/scope.ts'
import type { FileState } from '../../log/receipts/review.ts'
import { type Entry, filesBelow, statOf } from '../risk/files-below.ts'

const MAX_FILES = 20
const MAX_DIGESTED_BYTES = 16_000_000

/** The state of the first files that a call is about to delete or write over. */
export function observeBeforeLoss(ledger: Ledger, { hazards, script }: PendingRisk): Promise<FileState[]> {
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
  return Promise.all(entries.slice(0, MAX_FILES).map(stateOf))
}

async function stateOf({ path, stats }: Entry): Promise<FileState> {
  const type = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other'
  const bytes =
    type === 'file' && stats.size <= MAX_DIGESTED_BYTES ? await readFile(path).catch(() => undefined) : undefined
  return { path, type, size: stats.size, ...(bytes && { sha256: hash('sha256', bytes) }) }
}
