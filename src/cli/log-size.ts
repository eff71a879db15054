import { existsSync, statSync } from 'node:fs'
import { isCompressed } from '../log/zstd-frames.ts'

const USUAL_COMPRESSION = 10

/** About how many bytes of JSON a stored log holds. */
export function textBytesOf(log: string): number {
  const bytes = existsSync(log) ? statSync(log).size : 0
  return bytes * (isCompressed(log) ? USUAL_COMPRESSION : 1)
}
