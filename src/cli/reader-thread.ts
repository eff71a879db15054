/** The thread behind `readAhead`. It sends a log's events and secrets in batches, and waits when it is too far ahead. */
import { parentPort, workerData } from 'node:worker_threads'
import type { LogEvent, SessionHeader } from '../hosts/events.ts'
import { type LogEnd, readBatches } from '../hosts/stored-log.ts'
import { SessionSecrets } from '../views/secrets/session.ts'

export interface Order {
  path: string
  /** Its one element counts the reports that the main thread has taken. */
  taken: Int32Array
}

export type Report = { header: SessionHeader; events: LogEvent[]; secrets: string[] } | LogEnd

const MAX_REPORTS_AHEAD = 4

/** It keeps nothing, and leaves what it finds for the next report. */
class SecretFinder extends SessionSecrets {
  override add(value: string): void {
    found.push(value)
  }
}

const { path, taken } = workerData as Order
const found: string[] = []
const secrets = new SecretFinder()
let sent = 0

function send(report: Report): void {
  const tooFew = sent++ - MAX_REPORTS_AHEAD
  while (Atomics.load(taken, 0) === tooFew) Atomics.wait(taken, 0, tooFew)
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread's port has no origin
  parentPort!.postMessage(report)
}

const end = await readBatches(path, (header) => (events) => {
  for (const event of events) secrets.hear(event)
  send({ header, events, secrets: found.splice(0) })
})
send(end)
