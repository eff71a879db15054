/** Trades a little speed for memory when a log is large. The plugin leaves the host's settings alone. */
import { existsSync, statSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { isCompressed } from '../log/zstd-frames.ts'

const LARGE_LOG_BYTES = 300e6
const USUAL_COMPRESSION = 10

export function limitHeapFor(log: string): void {
  const bytes = existsSync(log) ? statSync(log).size : 0
  if (bytes * (isCompressed(log) ? USUAL_COMPRESSION : 1) < LARGE_LOG_BYTES) return
  // Left alone, the heap grows to four times what is in use, and its young generation to 128 MB.
  setFlagsFromString('--heap-growing-percent=30')
  setFlagsFromString('--semi-space-growth-factor=1')
}
