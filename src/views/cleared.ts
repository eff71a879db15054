/** The HIGH and CRITICAL calls that the guard let run. They leave no finding, and an auditor still has to see them. */
import { riskClearance } from '../../machines/risk-clearance.ts'
import type { Instance } from '../charts/instance.ts'
import type { Ledger } from '../ledger/ledger.ts'

/** By the state from which the call ran. */
const GROUNDS: Record<string, Cleared['ground']> = {
  'pending.authorised': 'user',
  'pending.recoverable': 'way-back',
  'pending.planned': 'plan',
}

export interface Cleared {
  clearance: Instance
  /** The step of its trace. */
  ranAt: number
  turn: number
  ground: 'user' | 'way-back' | 'plan' | 'no-news'
}

export function clearedCalls({ charts, findings }: Ledger): Cleared[] {
  const unfinished = findings.oldNewsAt('').flatMap(({ calls }) => [...calls.keys()])
  const oldNews = new Set([...findings.oldNews, ...unfinished])
  return charts.all.flatMap((clearance) => {
    if (clearance.chart !== riskClearance.id) return []
    const ranAt = clearance.trace.findIndex(({ move }) => move.event.type === 'RAN')
    const run = clearance.trace[ranAt]
    const ground = run && (oldNews.has(clearance.id) ? 'no-news' : GROUNDS[run.move.from.headline])
    return ground ? { clearance, ranAt, turn: run.cause.turn, ground } : []
  })
}
