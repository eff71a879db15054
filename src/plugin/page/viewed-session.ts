/** A session that a browser looks at. The host opens one only when it is used, so until then its stored log is read. */
import { createDecoder, type Decoder } from '../../hosts/dsh/decode.ts'
import type { LogEvent } from '../../hosts/events.ts'
import { Ledger } from '../../ledger/ledger.ts'
import { entryIn } from '../../readers/collections.ts'
import { feed } from '../../views/redact.ts'
import type { Guard } from '../guard.ts'
import type { HostRow } from '../host.ts'
import { headerOf, rowsOf } from '../later-hosts.ts'

export interface ViewedSession {
  ledger: Ledger
  header: object
  /** All that the ledger has been fed. */
  rows(): readonly HostRow[]
}

interface StoredSession {
  meta: object
  events: readonly HostRow[]
}

interface Persistence {
  inspect?(id: string): Promise<StoredSession>
}

/** By live session, or by stored one: the host gives the same object until its log changes. */
const viewed = new WeakMap<object, ViewedSession>()

/** Writes nothing, and opens no session. */
export async function viewedSession(guard: Guard, id: string): Promise<ViewedSession | undefined> {
  const agent = guard.ctx.agents.get(id)
  const live = agent && guard.find(agent.session)
  if (live) {
    const rows = (): readonly HostRow[] => rowsOf(live.agent.session)
    return entryIn(viewed, live, () => ({ ledger: live.ledger, header: headerOf(live.agent.session), rows }))
  }
  const persistence: Persistence | undefined = guard.ctx.get('sessionPersistence')
  const stored = await persistence?.inspect?.(id).catch(() => undefined)
  return stored && entryIn(viewed, stored, () => replayed(stored))
}

function replayed({ meta, events: rows }: StoredSession): ViewedSession {
  const decoder = createDecoder(meta)
  const ledger = new Ledger(decoder.header)
  const events = rows.flatMap((row) => decoder.decode(row))
  feed(ledger, events)
  return { ledger, header: meta, rows: () => rows }
}

/** Reads a session's events again, for what the ledger lets go. Each row is read once. */
export class Rereader {
  readonly #session: ViewedSession
  readonly #decoder: Decoder
  #rowsRead = 0

  constructor(session: ViewedSession) {
    this.#session = session
    this.#decoder = createDecoder(session.header)
  }

  *newEvents(): Generator<LogEvent> {
    for (const row of this.#session.rows().slice(this.#rowsRead)) {
      this.#rowsRead++
      yield* this.#decoder.decode(row)
    }
  }
}
