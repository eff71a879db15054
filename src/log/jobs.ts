/** Follows background jobs through the two places where the host itself reports on them. */
import type { EventBody } from './events.ts'
import { parseShellResult } from './shell-result.ts'

/** A job's earlier reads are kept up to this many characters, from the end. */
const MAX_KEPT_OUTPUT = 200_000

const NOTICE_START = /^background job (\S+)/
const BEFORE_STATUS = ') finished '
const AFTER_STATUS = '. Read its output with job_output.'

/** `text` must be the host's `tool-jobs` notice. It quotes the command, so only its last status counts. */
export function jobEndOfNotice(text: string): EventBody[] {
  const jobId = NOTICE_START.exec(text)?.[1]
  const start = text.lastIndexOf(`${BEFORE_STATUS}[status: `)
  if (jobId === undefined) return []
  const isWhole = start >= 0 && text.endsWith(AFTER_STATUS)
  const status = isWhole ? text.slice(start + BEFORE_STATUS.length, -AFTER_STATUS.length) : ''
  const outcome = parseShellResult(status, false)
  const exit = isWhole && outcome.output === '' ? outcome.exit : undefined
  return outcome.ending === 'running' ? [] : [{ type: 'job-end', jobId, outcome: { ...outcome, output: '', exit } }]
}

/** Joins the pieces of output that `job_output` calls return. A job that is waited for sends no notice. */
export class JobReads {
  readonly #jobOfCall = new Map<string, string>()
  readonly #readSoFar = new Map<string, { output: string; isTruncated: boolean }>()
  readonly #ended = new Set<string>()

  onCall(callId: string, name: string, args: Record<string, unknown>): void {
    if (name === 'job_output' && typeof args.job_id === 'string') this.#jobOfCall.set(callId, args.job_id)
  }

  /** Gives a job's end at the first read that finds it ended. */
  onResult(callId: string, text: string, isError: boolean): EventBody[] {
    const jobId = this.#jobOfCall.get(callId)
    if (jobId === undefined) return []
    this.#jobOfCall.delete(callId)
    if (isError || this.#ended.has(jobId) || !text.includes('[status: ')) return []

    const read = parseShellResult(text, false)
    const earlier = this.#readSoFar.get(jobId)
    const output = [earlier?.output, read.output].filter(Boolean).join('\n')
    const isTruncated = read.isTruncated || earlier?.isTruncated === true
    if (read.ending === 'running') {
      const kept = output.slice(-MAX_KEPT_OUTPUT)
      this.#readSoFar.set(jobId, { output: kept, isTruncated: isTruncated || kept.length < output.length })
      return []
    }
    this.#readSoFar.delete(jobId)
    this.#ended.add(jobId)
    return [{ type: 'job-end', jobId, outcome: { ...read, output, isTruncated } }]
  }
}
