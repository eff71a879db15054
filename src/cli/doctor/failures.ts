/** What the host's code cannot show: whether a seam failed in a recent session, and whether sessions can be read. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { databaseUnder } from '../../hosts/dsh/database.ts'
import { findLogs, newestFirst } from '../../hosts/dsh/find-logs.ts'
import type { EventOf } from '../../hosts/events.ts'
import { LogError, readStoredLog } from '../../hosts/stored-log.ts'
import { parseReceipt } from '../../receipts/all.ts'
import type { Diagnosis } from './diagnosis.ts'

const RECENT_LOGS = 5
const FAILURE_RECEIPTS = new Set(['fault', 'review'])

export async function diagnoseSessions(home: string): Promise<Diagnosis[]> {
  const root = join(home, 'sessions')
  if (!existsSync(root)) return []
  const failures = new Map<string, Diagnosis>()
  for (const log of newestFirst(findLogs(root)).slice(0, RECENT_LOGS)) {
    await readStoredLog(log, () => (event) => {
      const fact = event.type === 'receipt' ? failureIn(event) : undefined
      if (fact === undefined || failures.has(fact)) return
      const remedy = `It is recorded in ${log}. If it happens again, upgrade the guard.`
      failures.set(fact, { subject: 'last sessions', status: 'off', fact, remedy })
    }).catch((error: unknown) => {
      if (!(error instanceof LogError)) throw error
    })
  }
  return [...diagnoseStorage(root), ...failures.values()]
}

function failureIn({ name, body }: EventOf<'receipt'>): string | undefined {
  const receipt = FAILURE_RECEIPTS.has(name) ? parseReceipt(name, body) : undefined
  if (receipt?.type === 'receipt:fault') return `${receipt.body.where} failed: ${receipt.body.message}`
  if (receipt?.type !== 'receipt:review' || receipt.body.outcome !== 'unavailable') return undefined
  return receipt.body.finding && `the reviewer could not start: ${receipt.body.finding}`
}

function diagnoseStorage(root: string): Diagnosis[] {
  const database = databaseUnder(root)
  if (database === undefined) return []
  const remedy = 'They are guarded, but dsh-guard cannot read them. Use /context-guard status, or have DSH write JSONL.'
  return [{ subject: 'storage', status: 'off', fact: `sessions are kept in ${database}`, remedy }]
}
