/** Trades a little speed for memory when a log is large. The plugin leaves the host's settings alone. */
import { setFlagsFromString } from 'node:v8'

const LARGE_LOG_BYTES = 300e6

export function limitHeapFor(textBytes: number): void {
  if (textBytes < LARGE_LOG_BYTES) return
  // Left alone, the heap grows to four times what is in use, and its young generation to 128 MB.
  setFlagsFromString('--heap-growing-percent=15')
  setFlagsFromString('--semi-space-growth-factor=1')
}
