import type { EventBody } from '../hosts/events.ts'
import { Ledger } from '../ledger/ledger.ts'

/** `explain` sends its input through the fold itself, so that it says what a session would do. */
export function imaginedSession(cwd: string): { ledger: Ledger; apply: (body: EventBody) => void } {
  const ledger = new Ledger({
    id: 'explain',
    format: 0,
    createdAt: 0,
    cwd,
    isSubagent: false,
    parentSession: undefined,
  })
  let seq = 0
  return { ledger, apply: (body) => ledger.apply({ ...body, seq: ++seq, time: seq, isInherited: false }) }
}
