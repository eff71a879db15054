import { Ledger } from '../ledger/ledger.ts'
import type { LogEvent } from '../hosts/events.ts'
import { LogError, type OnHeader } from '../hosts/stored-log.ts'
import { parsePolicy, type Policy } from '../policy.ts'
import { secretsOf } from '../views/redact.ts'
import { readConfig } from './config-file.ts'
import { readAhead } from './read-ahead.ts'

export interface PreviewOptions {
  mode?: string | undefined
  config?: string | undefined
}

export interface Replay {
  ledger: Ledger
  warnings: string[]
  skippedRows: number
  /** Why the log could not be read to its end. The ledger has all that came before. */
  damage: LogError | undefined
}

/** The policy to judge by in place of the recorded one, if the options name any. */
export async function previewOf({ mode, config }: PreviewOptions): Promise<((recorded: Policy) => Policy) | undefined> {
  if (mode === undefined && config === undefined) return undefined
  const configured = config === undefined ? undefined : await readConfig(config)
  const chosen = mode === undefined ? {} : { mode: parsePolicy({ mode: mode.toLowerCase() }).mode }
  return (recorded) => ({ ...(configured ?? recorded), ...chosen })
}

/** Folds a stored log. It throws if the file is no log at all. `onEvent` sees each event after the ledger has. */
export async function replay(
  file: string,
  preview?: (recorded: Policy) => Policy,
  onEvent?: (event: LogEvent, ledger: Ledger) => void,
): Promise<Replay> {
  let started: Ledger | undefined
  const start: OnHeader = (header) => {
    const ledger = (started = new Ledger(header, preview))
    return (events) => ledger.applyAll(events, (event) => onEvent?.(event, ledger))
  }
  try {
    const { warnings, skippedRows } = await readAhead(file, start, () => secretsOf(started!))
    return { ledger: started!, warnings, skippedRows, damage: undefined }
  } catch (error) {
    if (!started || !(error instanceof LogError)) throw error
    return { ledger: started, warnings: [], skippedRows: 0, damage: error }
  }
}
