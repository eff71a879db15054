/** Follows background jobs through the two places where the host itself reports on them. */
import type { EventBody, ShellOutcome } from './events.ts'
import { parseShellResult } from './shell-result.ts'

/** A job's earlier reads are kept up to this many characters, from the end. */
const MAX_KEPT_OUTPUT = 200_000

const STATUS = '[status: '
const NOTICE_START = /^background job (\S+)/
const BEFORE_STATUS = ') finished '
const AFTER_STATUS = '. Read its output with job_output.'
/** What a notice still tells once the host has cut its status off. */
const ENDED_SOMEHOW: ShellOutcome = parseShellResult('[status: completed]', false)

/** Reads up to the last status, as one line: a failed job's quotes an error, which may have several. */
function parseReport(text: string): ShellOutcome | undefined {
  const start = `\n${text}`.lastIndexOf(`\n${STATUS}`)
  const end = text.lastIndexOf(']') + 1
  if (start < 0 || end < start) return undefined
  const report = text.slice(0, start) + text.slice(start, end).replace(/\s+/g, ' ')
  const outcome = parseShellResult(report, false)
  if (outcome.output.length > start) return undefined
  // What follows the status is the note on a spill.
  return { ...outcome, isTruncated: outcome.isTruncated || end < text.length }
}

export class Jobs {
  readonly #jobOfCall = new Map<string, string>()
  readonly #readSoFar = new Map<string, { output: string; isTruncated: boolean }>()
  readonly #readToEnd = new Set<string>()

  /** `text` must be the host's `tool-jobs` notice. It quotes the command, so only its last status counts. */
  onNotice(text: string): EventBody[] {
    const jobId = NOTICE_START.exec(text)?.[1]
    if (jobId === undefined || this.#readToEnd.has(jobId)) return []
    const start = text.lastIndexOf(BEFORE_STATUS + STATUS)
    const isWhole = start >= 0 && text.endsWith(AFTER_STATUS)
    const outcome = isWhole ? parseReport(text.slice(start + BEFORE_STATUS.length, -AFTER_STATUS.length)) : undefined
    return [{ type: 'job-end', jobId, outcome: outcome ?? ENDED_SOMEHOW }]
  }

  onCall(callId: string, name: string, args: Record<string, unknown>): void {
    if (name === 'job_output' && typeof args.job_id === 'string') this.#jobOfCall.set(callId, args.job_id)
  }

  /** Joins the pieces that `job_output` returns. The host sends no notice for a job that was waited for. */
  onResult(callId: string, text: string, isError: boolean): EventBody[] {
    const jobId = this.#jobOfCall.get(callId)
    if (jobId === undefined) return []
    this.#jobOfCall.delete(callId)
    const read = isError || this.#readToEnd.has(jobId) ? undefined : parseReport(text)
    if (read === undefined) return []

    const earlier = this.#readSoFar.get(jobId)
    const output = [earlier?.output, read.output].filter(Boolean).join('\n')
    const isTruncated = read.isTruncated || earlier?.isTruncated === true
    if (read.ending === 'running') {
      const kept = output.slice(-MAX_KEPT_OUTPUT)
      this.#readSoFar.set(jobId, { output: kept, isTruncated: isTruncated || kept.length < output.length })
      return []
    }
    this.#readSoFar.delete(jobId)
    this.#readToEnd.add(jobId)
    return [{ type: 'job-end', jobId, outcome: { ...read, output, isTruncated } }]
  }
}
