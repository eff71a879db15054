/** Streams a stored session log, plain or compressed, in bounded memory. */
import { closeSync, createReadStream, openSync } from 'node:fs'
import zlib from 'node:zlib'
import { createDecoder, type Decoder } from './decode.ts'
import type { LogEvent, SessionHeader } from './events.ts'
import { readFrames } from './zstd-frames.ts'

/** A log that cannot be read to its end. `message` starts with the file and the line. */
export class LogError extends Error {
  readonly file: string
  readonly line: number | undefined

  constructor(file: string, line: number | undefined, problem: string) {
    super(`${file}${line === undefined ? '' : `:${line}`}: ${problem}`)
    this.name = 'LogError'
    this.file = file
    this.line = line
  }
}

export async function readStoredLog(
  path: string,
  onHeader: (header: SessionHeader) => (event: LogEvent) => void,
): Promise<{ header: SessionHeader; warnings: string[] }> {
  let decoder: Decoder | undefined
  let onEvent: (event: LogEvent) => void
  let line = 0
  let rest = ''
  const warnings: string[] = []
  const text = new TextDecoder()
  function onRow(row: unknown): void {
    if (decoder === undefined) {
      try {
        decoder = createDecoder(row)
      } catch (error) {
        throw new LogError(path, line, (error as Error).message)
      }
      onEvent = onHeader(decoder.header)
      return
    }
    for (const event of decoder.decode(row)) {
      if (event.type === 'damage') throw new LogError(path, line, `This line is damaged: ${event.problem}.`)
      onEvent(event)
    }
  }
  function onLine(json: string, isLast: boolean): void {
    line++
    if (json.trim() === '') return
    let row: unknown
    try {
      row = JSON.parse(json)
    } catch {
      if (decoder !== undefined && isLast) return void warnings.push(`${path}:${line}: The last line is torn.`)
      if (decoder !== undefined) throw new LogError(path, line, 'This line is damaged: it is not JSON.')
    }
    onRow(row)
  }
  function onBytes(bytes: Buffer): void {
    const lines = (rest + text.decode(bytes, { stream: true })).split('\n')
    rest = lines.pop() ?? ''
    for (const json of lines) onLine(json, false)
  }
  if (path.endsWith('.zstd')) {
    if (!zlib.zstdDecompressSync)
      throw new LogError(path, undefined, 'Reading a compressed log needs Node 22.19 or later.')
    const file = openSync(path, 'r')
    try {
      if (await readFrames(file, onBytes)) warnings.push(`${path}: The last frame is torn.`)
    } finally {
      closeSync(file)
    }
  } else for await (const bytes of createReadStream(path)) onBytes(bytes)
  onLine(rest, true)
  if (decoder === undefined) throw new LogError(path, 1, 'This is not a DSH session log: it is empty.')
  return { header: decoder.header, warnings }
}
