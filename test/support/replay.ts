import { Ledger } from '../../src/ledger/ledger.ts'
import { createDecoder } from '../../src/hosts/dsh/decode.ts'
import { auditOf } from '../../src/views/audit.ts'
import { feed } from '../../src/views/redact.ts'

interface Log {
  header: unknown
  rows: readonly unknown[]
}

/** Folds a built log through the real decoder, readers and ledger. */
export function replay({ header, rows }: Log, preview?: ConstructorParameters<typeof Ledger>[1]) {
  const decoder = createDecoder(header)
  const ledger = new Ledger(decoder.header, preview)
  const events = rows.flatMap((row) => decoder.decode(row))
  feed(ledger, events)
  return ledger
}

export const audit = (log: Log) => auditOf(replay(log))

/** The kinds of the log's findings, in order. */
export const findingKinds = (log: Log) => audit(log).findings.map(({ kind }) => kind)
