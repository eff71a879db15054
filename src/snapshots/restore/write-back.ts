/** Puts one version on disk: inside one folder, never in a repository's own files, and losing nothing. */
import { randomUUID } from 'node:crypto'
import { chmodSync, mkdirSync, readlinkSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { absolute, attempt, below, bytesOf, onDisk, realPathOf, statOf } from '../../disk/look.ts'
import { isWithin, parentOf, relativeTo } from '../../readers/paths.ts'
import { type FileVersion, hashNameOf, MODES, objectId } from '../version.ts'
import { MEGABYTE, type Store } from '../store.ts'
import { Obstacle } from './wording.ts'

/** The most that any setting lets the store keep of one file. */
export const MAX_FILE_BYTES = 1000 * MEGABYTE

function contentOf(path: string): Buffer | undefined {
  return statOf(path)?.isSymbolicLink()
    ? attempt(() => readlinkSync(onDisk(path), 'buffer'))
    : bytesOf(path, MAX_FILE_BYTES)
}

export function isOnDisk(path: string, { id, copy = id }: FileVersion): boolean {
  const bytes = contentOf(path)
  return bytes !== undefined && objectId(hashNameOf(copy), 'blob', bytes) === copy
}

/** Throws the reason if `path` may not be written. */
export function checkTarget(base: string, path: string): void {
  const folder = realPathOf(parentOf(absolute(path)))
  if (!isWithin(base, folder)) throw new Obstacle('escapes')
  if (/(?:^|\/)\.git(?:\/|$)/i.test(`${relativeTo(base, folder)}/${relativeTo(parentOf(path), path)}`))
    throw new Obstacle('in-git')
  if (statOf(path)?.isDirectory()) throw new Obstacle('folder')
}

/** Keeps what is at `path`. Undefined if nothing is, and it throws if that cannot be kept. */
export function keepCurrent(store: Store, path: string, sample: string): FileVersion | undefined {
  const stats = statOf(path)
  if (!stats) return undefined
  const bytes = contentOf(path)
  const id = bytes && objectId(hashNameOf(sample), 'blob', bytes)
  if (!id || store.keep(id, bytes)) throw new Obstacle('would-replace')
  return { id, copy: id, mode: stats.isSymbolicLink() ? MODES.link : MODES.plain, permissions: stats.mode & 0o777 }
}

/** A rename replaces a link in the file's place, where a write would follow it. */
export function writeVersion(path: string, { mode, permissions }: FileVersion, bytes: Buffer): void {
  const draft = onDisk(below(parentOf(path), `.restoring-${randomUUID()}`))
  mkdirSync(onDisk(parentOf(path)), { recursive: true })
  try {
    if (mode === MODES.link) symlinkSync(bytes, draft)
    else {
      writeFileSync(draft, bytes, { flag: 'wx', mode: permissions ?? (mode === MODES.executable ? 0o777 : 0o666) })
      if (permissions !== undefined) chmodSync(draft, permissions & 0o777)
    }
    renameSync(draft, onDisk(path))
  } finally {
    rmSync(draft, { force: true })
  }
}
