/** A digest of every log entry that a certificate could cite. Stored certificates hold them, so the recipes are fixed. */
import { createHash, hash } from 'node:crypto'
import type { LogEvent } from '../hosts/events.ts'
import type { Fact } from './facts.ts'

export class Digests {
  /** One byte a character, since a long log has a digest for each of its calls. */
  readonly #byRef = new Map<string, string>()

  readonly #log = createHash('sha256')

  /** The SHA-256 of all deciding entries so far, in their order. */
  get ofLog(): string {
    return this.#log.copy().digest('hex')
  }

  /** The SHA-256 of a finished call with its result, a receipt, a human message or a command. */
  of(ref: string): string | undefined {
    const digest = this.#byRef.get(ref)
    return digest && Buffer.from(digest, 'binary').toString('hex')
  }

  has(ref: string): boolean {
    return this.#byRef.has(ref)
  }

  takeEvent(event: LogEvent): void {
    let entry = ''
    for (const field of decidingFieldsOf(event)) entry += `${Buffer.byteLength(field)}:${field}`
    if (entry !== '') this.#log.update(entry)
    if (event.type === 'receipt') this.#seal(event.id, JSON.stringify([event.name, event.body]))
    else if (event.type === 'human') this.#seal(event.id, event.text)
    else if (event.type === 'command') this.#seal(event.id, `${event.name} ${event.args}`)
  }

  take(fact: Fact): void {
    if (fact.type === 'call-end') {
      const { ref, name, args } = fact.call
      this.#seal(ref, `${name}\n${JSON.stringify(args)}\n${fact.result.text}`)
    } else if (fact.type === 'job-result') {
      const { call, result } = fact
      this.#seal(`${call.ref}:job`, `${this.of(call.ref)}\n${result.outcome!.exit}\n${result.text}`)
    }
  }

  #seal(ref: string, content: string): void {
    this.#byRef.set(ref, hash('sha256', content, 'binary'))
  }
}

/** Only what the host's migrations keep, and nothing that a rule has read into it. Certificates form their own chain. */
function decidingFieldsOf(event: LogEvent): string[] {
  switch (event.type) {
    case 'human':
      return [event.type, event.text]
    case 'reply':
      return event.hasCalls || event.text === '' ? [] : [event.type, event.text]
    case 'call':
      return [event.type, event.callId, event.name, JSON.stringify(event.args)]
    case 'result':
      return [event.type, event.callId, String(event.status === 'ran'), event.text]
    case 'job-end':
      return [event.type, event.jobId, String(event.outcome.exit ?? '')]
    case 'command':
      return [event.type, event.name, event.args]
    case 'goal':
      return [event.type, event.operation]
    case 'approval-decided':
      return [event.type, String(event.decision === 'allowed')]
    case 'directory-change':
      return [event.type, event.cwd]
    case 'receipt':
      return event.name === 'certificate' ? [] : [event.type, event.name, JSON.stringify(event.body)]
    default:
      return []
  }
}
