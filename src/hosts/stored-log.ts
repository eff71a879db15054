/** Streams a stored session log of any agent, plain or compressed, in bounded memory. */
import { createReadStream } from 'node:fs'
import { type LogDecoder, NOT_A_LOG, Opening } from './formats.ts'
import type { LogEvent, SessionHeader } from './events.ts'
import { successorOf } from './dsh/database.ts'
import { canDecompress, decompressFile, isCompressed } from './dsh/zstd-frames.ts'

/** The longest real lines, which hold images, are far shorter. */
const MAX_LINE_MEGABYTES = 128
const READ_BYTES = 256 * 1024
const BATCH_CHARACTERS = 1e6
const MAX_NAMED_KINDS = 5
const MAX_KIND_LENGTH = 40
const NEWLINE = 0x0a

const FILE_PROBLEMS = new Map([
  ['ENOENT', 'There is no such file.'],
  ['EISDIR', 'This is a folder, not a log.'],
  ['EACCES', 'There is no permission to read this file.'],
])

/** A log that cannot be read to its end. `message` starts with the file and, where there is one, the line. */
export class LogError extends Error {
  override readonly name = 'LogError'
  readonly file: string
  readonly line: number | undefined

  constructor(file: string, line: number | undefined, problem: string) {
    super(`${file}${line === undefined ? '' : `:${line}`}: ${problem}`)
    this.file = file
    this.line = line
  }
}

/** A transcript in which nothing was said. */
export class EmptySession extends LogError {}

export interface LogEnd {
  header: SessionHeader
  warnings: string[]
  /** How many rows of a transcript were passed over. A warning names their kinds. */
  skippedRows: number
}

export type OnHeader<Given = LogEvent[]> = (header: SessionHeader) => (given: Given) => void

/** One pass through one log: bytes to lines, lines to events. */
class Reading {
  readonly #path: string
  readonly #onHeader: OnHeader
  readonly #opening: Opening
  #session: { decoder: LogDecoder; onBatch: ReturnType<OnHeader> } | undefined
  readonly #batch: LogEvent[] = []
  #batchCharacters = 0
  /** The number of the line being read. */
  #line = 1
  #unfinished: Buffer[] = []
  #unfinishedBytes = 0
  #isTorn = false

  constructor(path: string, onHeader: OnHeader) {
    this.#path = path
    this.#onHeader = onHeader
    this.#opening = new Opening(path)
  }

  giveBatch(): void {
    this.#batchCharacters = 0
    this.#session?.onBatch(this.#batch.splice(0))
  }

  async run(): Promise<LogEnd> {
    const database = await successorOf(this.#path)
    if (database !== undefined) {
      const problem = `DSH now keeps this session in ${database}, which this release cannot read, so this file may be out of date.`
      throw new LogError(this.#path, undefined, `${problem} To read it all the same, copy it to another folder.`)
    }
    for await (const bytes of this.#chunks()) this.#takeBytes(bytes)
    // Only a line with no line end can be one that a crash cut off.
    const last = Buffer.concat(this.#unfinished).toString()
    if (!this.#takeLine(last)) this.#isTorn = true
    if (this.#session === undefined) {
      if (!this.#opening.isEmptySession) throw new LogError(this.#path, 1, `${NOT_A_LOG}.`)
      throw new EmptySession(this.#path, undefined, 'Nothing was said in this Claude Code session.')
    }
    const { decoder } = this.#session
    for (const event of decoder.finish?.() ?? []) this.#batch.push(event)
    const skipped = [...(decoder.skipped ?? [])]
    const skippedRows = skipped.reduce((sum, [, count]) => sum + count, 0)
    const kinds = skipped.slice(0, MAX_NAMED_KINDS).map(([kind]) => kind.slice(0, MAX_KIND_LENGTH))
    const warnings = [
      skippedRows > 0 &&
        `${this.#path}: Rows that this release cannot read were skipped: ${skippedRows} (${kinds.join(', ')}).`,
      this.#isTorn &&
        `${this.#path}:${this.#line}: The log's last write is torn, as after a crash. It was read up to here.`,
    ].filter((warning) => warning !== false)
    return { header: decoder.header, warnings, skippedRows }
  }

  async *#chunks(): AsyncGenerator<Buffer> {
    const path = this.#path
    if (isCompressed(path) && !canDecompress()) {
      throw new LogError(path, undefined, `Reading a compressed log needs Node 22.19 or later, not ${process.version}.`)
    }
    try {
      if (isCompressed(path)) yield* decompressFile(path, () => (this.#isTorn = true))
      else yield* createReadStream(path, { highWaterMark: READ_BYTES })
    } catch (error) {
      const { code = '', syscall, message } = error as NodeJS.ErrnoException
      if (syscall !== undefined) throw new LogError(path, undefined, FILE_PROBLEMS.get(code) ?? message)
      const problem = this.#session ? 'The compressed data is damaged' : 'This is not a compressed session log'
      throw this.#error(`${problem}: ${message}.`)
    }
  }

  #takeBytes(bytes: Buffer): void {
    let start = 0
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
      if (!this.#takeLine(this.#finishLine(bytes, start, end))) this.#passDamagedLine()
      this.#line++
      start = end + 1
    }
    if (start === bytes.length) return
    this.#unfinished.push(bytes.subarray(start))
    this.#unfinishedBytes += bytes.length - start
    if (this.#unfinishedBytes > MAX_LINE_MEGABYTES * 2 ** 20) {
      throw this.#error(`This line is longer than the limit of ${MAX_LINE_MEGABYTES} MB.`)
    }
  }

  #finishLine(bytes: Buffer, start: number, end: number): string {
    if (this.#unfinishedBytes === 0) return bytes.toString('utf8', start, end)
    this.#unfinishedBytes = 0
    return Buffer.concat([...this.#unfinished.splice(0), bytes.subarray(start, end)]).toString()
  }

  /** The other agents go on writing after a torn line, and pass over it when they read. DSH does neither. */
  #passDamagedLine(): void {
    if (this.#session && !this.#session.decoder.skipped) throw this.#error('This line is damaged: it is not JSON.')
    if (this.#session) this.#decode(undefined)
  }

  /** Returns false for a line after the first that is not JSON. */
  #takeLine(line: string): boolean {
    // A byte order mark counts as white space here.
    const json = line.trim()
    if (json === '') return true
    let row: unknown
    try {
      row = JSON.parse(json)
    } catch {
      if (this.#session !== undefined || this.#opening.rows.length > 0) return false
      throw this.#error(`${NOT_A_LOG}: this line is not JSON, and each has one JSON object a line, in UTF-8.`)
    }
    if (this.#session) this.#decode(row)
    else this.#open(row)
    this.#batchCharacters += json.length
    if (this.#batchCharacters >= BATCH_CHARACTERS) this.giveBatch()
    return true
  }

  #open(row: unknown): void {
    const decoder = this.#decoderAfter(row)
    if (!decoder) return
    this.#session = { decoder, onBatch: this.#onHeader(decoder.header) }
    for (const waiting of this.#opening.rows.splice(0)) this.#decode(waiting)
  }

  #decode(row: unknown): void {
    for (const event of this.#session!.decoder.decode(row)) {
      if (event.type === 'damage') throw this.#error(`This line is damaged: ${event.problem}.`)
      this.#batch.push(event)
    }
  }

  #decoderAfter(row: unknown): LogDecoder | undefined {
    try {
      return this.#opening.take(row)
    } catch (error) {
      throw this.#error((error as Error).message)
    }
  }

  #error(problem: string): LogError {
    return new LogError(this.#path, this.#line, problem)
  }
}

/**
 * Gives the events in batches to the function that `onHeader` returns. Rejects with a `LogError` at the first thing that
 * cannot be read, after giving every event before it. A torn end is only a warning.
 */
export function readBatches(path: string, onHeader: OnHeader): Promise<LogEnd> {
  const reading = new Reading(path, onHeader)
  return reading.run().finally(() => reading.giveBatch())
}

/** The same, one event at a time. */
export function readStoredLog(path: string, onHeader: OnHeader<LogEvent>): Promise<LogEnd> {
  return readBatches(path, (header) => {
    const onEvent = onHeader(header)
    return (events) => events.forEach((event) => onEvent(event))
  })
}
