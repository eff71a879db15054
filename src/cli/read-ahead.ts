/** Has a second thread parse and decode a long log, and look through it for secrets, while this one folds it. */
import { on } from 'node:events'
import { existsSync, statSync } from 'node:fs'
import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { LogEnd, OnHeader } from '../hosts/stored-log.ts'
import type { SessionSecrets } from '../views/secrets/session.ts'
import { isCompressed } from '../hosts/dsh/zstd-frames.ts'
import { limitHeapFor } from './heap.ts'
import type { Order, Report } from './reader-thread.ts'

/** Below this, starting a thread costs more than it saves. */
const LONG_LOG_BYTES = 8e6
const USUAL_COMPRESSION = 10
const THREAD = new URL(`reader-thread${extname(import.meta.url)}`, import.meta.url)

const started = new Map<string, AsyncGenerator<Report>>()

/** About how many bytes of JSON a stored log holds. */
function textBytesOf(log: string): number {
  const bytes = existsSync(log) ? statSync(log).size : 0
  return bytes * (isCompressed(log) ? USUAL_COMPRESSION : 1)
}

/** Starts on a log early, while the rest of the program loads. */
export function startReading(path: string): void {
  if (started.has(path)) return
  const textBytes = textBytesOf(path)
  if (textBytes < LONG_LOG_BYTES) return
  limitHeapFor(textBytes)
  const taken = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
  const workerData: Order = { path, taken }
  const thread = new Worker(THREAD, { workerData, resourceLimits: { maxYoungGenerationSizeMb: 8 } })
  const messages = on(thread, 'message', { close: ['exit', 'messageerror'] })
  // An error may come after `messages` has closed, and must not end the process.
  thread.on('error', () => {})
  // A command that fails before it reads must still end.
  thread.unref()
  started.set(path, reportsOf(thread, messages, taken))
}

async function* reportsOf(
  thread: Worker,
  messages: AsyncIterable<Report[]>,
  taken: Int32Array,
): AsyncGenerator<Report> {
  thread.ref()
  try {
    for await (const [report] of messages) {
      Atomics.add(taken, 0, 1)
      Atomics.notify(taken, 0)
      yield report!
    }
  } catch {
    // The thread failed, and so its reports end early.
  } finally {
    await thread.terminate()
  }
}

/**
 * As `readBatches`, with each batch's secrets learnt before it is given. Where the thread stops short, as at a
 * damaged line, this one reads on and names the cause.
 */
export async function readAhead(path: string, onHeader: OnHeader, secrets: () => SessionSecrets): Promise<LogEnd> {
  startReading(path)
  const reports = started.get(path) ?? []
  started.delete(path)
  let onBatch: ReturnType<OnHeader> | undefined
  let given = 0
  for await (const report of reports) {
    if ('warnings' in report) return report
    onBatch ??= onHeader(report.header)
    for (const secret of report.secrets) secrets().add(secret)
    onBatch(report.events)
    given += report.events.length
  }
  // Imported late, so that `startReading` does not wait for the decoder to load.
  const { readBatches } = await import('../hosts/stored-log.ts')
  return readBatches(path, (header) => {
    const give = onBatch ?? onHeader(header)
    return (events) => {
      const known = secrets()
      for (const event of events) known.hear(event)
      give(events.slice(given))
      given = Math.max(0, given - events.length)
    }
  })
}
