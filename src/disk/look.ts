/** Looks at files by names that need not be UTF-8. A file that is missing or closed to us is never a fault. */
import { isUtf8 } from 'node:buffer'
import {
  closeSync,
  constants,
  type Dirent,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  type Stats,
} from 'node:fs'
import { basename, dirname, resolve, sep } from 'node:path'

const ESCAPE_BASE = 0xf700
const ESCAPED = /[\uf780-\uf7ff]/
const NOT_ASCII = /[\x80-\xff]/g

export function attempt<Result>(look: () => Result): Result | undefined {
  try {
    return look()
  } catch {
    return undefined
  }
}

/** A path from its bytes, one a character. A name that is not UTF-8, or that looks escaped, has its bytes escaped. */
export function nameOf(bytes: string): string {
  if (bytes.search(NOT_ASCII) < 0) return bytes
  return bytes.replace(/[^/]+/g, (name) => {
    const buffer = Buffer.from(name, 'latin1')
    return isUtf8(buffer) && !ESCAPED.test(buffer.toString())
      ? buffer.toString()
      : name.replace(NOT_ASCII, (byte) => String.fromCharCode(ESCAPE_BASE + byte.charCodeAt(0)))
  })
}

export function bytesOfName(path: string): Buffer {
  if (!ESCAPED.test(path)) return Buffer.from(path)
  const bytesOf = (character: string): Buffer =>
    ESCAPED.test(character) ? Buffer.of(character.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(character)
  return Buffer.concat(Array.from(path, bytesOf))
}

/** What `node:fs` takes for a path. */
export function onDisk(path: string): string | Buffer {
  return ESCAPED.test(path) ? bytesOfName(path) : path
}

/** Of a link itself, not its target. */
export function statOf(path: string): Stats | undefined {
  return attempt(() => lstatSync(onDisk(path), { throwIfNoEntry: false }))
}

export function entriesOf(folder: string): Dirent[] {
  return attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []
}

/** Changes whenever the file does. */
export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs} ${stats.ino}` : ''
}

export function stampsOf(paths: readonly string[]): string {
  return paths.map((path) => stampOf(statOf(path))).join()
}

/** Undefined for anything but a readable plain file of at most `maxBytes`. A pipe in its place does not block. */
export function bytesOf(path: string, maxBytes: number): Buffer | undefined {
  return attempt(() => {
    const file = openSync(onDisk(path), constants.O_RDONLY | constants.O_NONBLOCK)
    try {
      const stats = fstatSync(file)
      return stats.isFile() && stats.size <= maxBytes ? readFileSync(file) : undefined
    } finally {
      closeSync(file)
    }
  })
}

/** As `bytesOf`, decoded from UTF-8 and without a byte order mark. */
export function textOf(path: string, maxBytes = Infinity): string | undefined {
  const bytes = bytesOf(path, maxBytes)
  return bytes && new TextDecoder().decode(bytes)
}

/** The folder, then each one above it. */
export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))]
}

/** Absolute, with forward slashes. */
export function absolute(...parts: string[]): string {
  return resolve(...parts).replaceAll(sep, '/')
}

/** With links followed as far as the path exists. */
export function realPathOf(path: string): string {
  const real = attempt(() => nameOf(realpathSync.native(onDisk(path), 'latin1')))
  if (real !== undefined || dirname(path) === path) return absolute(real ?? path)
  return absolute(realPathOf(dirname(path)), basename(path))
}

/** Where a link leads, even if nothing is there. Undefined for any other path. */
export function linkTargetOf(path: string): string | undefined {
  const target = attempt(() => nameOf(readlinkSync(onDisk(path), 'latin1')))
  return target && realPathOf(absolute(dirname(path), target))
}

export function below(folder: string, name: string): string {
  return folder.endsWith('/') ? folder + name : `${folder}/${name}`
}
