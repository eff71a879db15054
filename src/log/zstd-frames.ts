/**
 * Reads a file of Zstandard frames (RFC 8878). The host appends one frame for each write, and Node's decoders stop
 * after the first, so the frames are measured here and decoded one by one.
 */
import { createReadStream, fstatSync, readSync } from 'node:fs'
// A named import of a Zstandard function would stop this module from loading on Node 20.
import zlib from 'node:zlib'

const MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd])
const MAX_BLOCK_BYTES = 128 * 1024
const BLOCK_HEADER_BYTES = 3
const RUN_LENGTH_BLOCK = 1
const WINDOW_BYTES = 1024 * 1024
/** A frame of more blocks is streamed, which keeps memory bounded however well it was compressed. */
const MAX_BLOCKS_AT_ONCE = 4

interface Frame {
  end: number
  blocks: number
}

/** Reads forwards through a file, a window at a time. The bytes are good until the next call. */
function windowOn(file: number): (start: number, length: number) => Buffer {
  const buffer = Buffer.allocUnsafe(WINDOW_BYTES)
  let windowStart = 0
  let filled = 0
  return (start, length) => {
    if (start < windowStart || start + length > windowStart + filled) {
      windowStart = start
      filled = readSync(file, buffer, 0, WINDOW_BYTES, start)
    }
    return buffer.subarray(start - windowStart, Math.min(start - windowStart + length, filled))
  }
}

/** A frame that the end of the file cuts short ends at Infinity. */
function measureFrame(bytesAt: ReturnType<typeof windowOn>, start: number): Frame {
  const opening = bytesAt(start, MAGIC.length + 1)
  if (!opening.subarray(0, MAGIC.length).equals(MAGIC.subarray(0, opening.length)))
    throw new Error('no frame starts here')
  const descriptor = opening[MAGIC.length] ?? 0
  const isSingleSegment = (descriptor & 0x20) !== 0
  const contentSizeBytes = descriptor >> 6 ? 1 << (descriptor >> 6) : Number(isSingleSegment)
  const dictionaryBytes = (1 << (descriptor & 3)) >> 1
  const checksumBytes = descriptor & 4
  let end = start + MAGIC.length + 1 + Number(!isSingleSegment) + dictionaryBytes + contentSizeBytes
  for (let blocks = 1; ; blocks++) {
    const bytes = bytesAt(end, BLOCK_HEADER_BYTES)
    if (bytes.length < BLOCK_HEADER_BYTES) return { end: Infinity, blocks }
    const header = bytes.readUIntLE(0, BLOCK_HEADER_BYTES)
    if (header >> 3 > MAX_BLOCK_BYTES) throw new Error('a block is too long')
    end += BLOCK_HEADER_BYTES + (((header >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : header >> 3)
    if (header & 1) return { end: end + checksumBytes, blocks }
  }
}

/** Passes on the decoded bytes of the open `file`. Resolves to true if its last frame is torn. */
export async function readFrames(file: number, onBytes: (bytes: Buffer) => void): Promise<boolean> {
  const { size } = fstatSync(file)
  const bytesAt = windowOn(file)
  for (let start = 0; start < size;) {
    const { end, blocks } = measureFrame(bytesAt, start)
    if (end <= size && blocks <= MAX_BLOCKS_AT_ONCE) onBytes(zlib.zstdDecompressSync(bytesAt(start, end - start)))
    else {
      const source = createReadStream('', { fd: file, start, end: Math.min(end, size) - 1, autoClose: false })
      const decoder = zlib.createZstdDecompress({ finishFlush: zlib.constants.ZSTD_e_flush })
      for await (const bytes of source.pipe(decoder)) onBytes(bytes)
    }
    if (end > size) return true
    start = end
  }
  return false
}
