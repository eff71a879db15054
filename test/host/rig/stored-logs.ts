// Reads the host's stored logs without the product's decoder, so that tests can hold one against the other.
import fs from 'node:fs'
import path from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import type { HostEvent, HostJson } from './host-types.ts'

export interface StoredLog {
  logPath: string
  header: { id: string; cwd: string; parentSession?: string; origin?: string; createdAt: number }
  events: HostEvent[]
}

export function readLog(logPath: string): StoredLog {
  const bytes = fs.readFileSync(logPath)
  const text = String(logPath.endsWith('.zstd') ? decompressFrames(bytes) : bytes)
  // What follows the last line break is empty, or torn by a crash.
  const [header, ...rows] = text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))
  return { logPath, header, events: rows.flatMap(unpack) }
}

/** Every log of a home, oldest first. */
export function readLogs(home: string): StoredLog[] {
  return fs
    .globSync('sessions/**/*.{jsonl,jsonl.zstd}', { cwd: home })
    .map((name) => readLog(path.join(home, name)))
    .sort((a, b) => a.header.createdAt - b.header.createdAt)
}

type Frame = { buffer: Buffer; engine: { bytesWritten: number } }

// Node may stop after one frame, so go on from wherever it stopped.
function decompressFrames(bytes: Buffer): Buffer {
  const frames: Buffer[] = []
  for (let offset = 0; offset < bytes.length;) {
    const { buffer, engine } = zstdDecompressSync(bytes.subarray(offset), { info: true }) as unknown as Frame
    frames.push(buffer)
    offset += engine.bytesWritten
  }
  return Buffer.concat(frames)
}

// The host folds a run of streaming deltas into one row; each gets its own event back.
function unpack(row: HostJson): HostEvent[] {
  const kind = /^(text|reasoning|tool-call)-chunks$/.exec(row.type)?.[1]
  if (!kind) return [row]
  const { turn, step, dt, texts, args, ...shared } = row.data
  let time = row.time0
  return (texts ?? args).map((piece: string, index: number) => ({
    type: 'assistant/chunk',
    seq: row.seq0 + index,
    time: (time += dt[index - 1] ?? 0),
    data: { turn, step, chunk: { type: `${kind}-delta`, ...shared, [texts ? 'text' : 'argumentsDelta']: piece } },
  }))
}
