/** Looks at files that may be missing or closed to us, which is never a fault of the guard. */
import { type Dirent, lstatSync, readdirSync, readFileSync, type Stats } from 'node:fs'

function attempt<Result>(look: () => Result): Result | undefined {
  try {
    return look()
  } catch {
    return undefined
  }
}

/** Of a link itself, not its target. */
export function statOf(path: string): Stats | undefined {
  return attempt(() => lstatSync(path, { throwIfNoEntry: false }))
}

export function entriesOf(folder: string): Dirent[] {
  return attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []
}

/** Undefined for anything but a readable plain file of at most `maxBytes`. */
export function bytesOf(path: string, maxBytes: number): Buffer | undefined {
  const stats = statOf(path)
  return stats?.isFile() && stats.size <= maxBytes ? attempt(() => readFileSync(path)) : undefined
}

/** Nothing is at the path. A path that we may not look at is not known to be absent. */
export function isAbsent(path: string): boolean {
  return attempt(() => lstatSync(path, { throwIfNoEntry: false }) === undefined) ?? false
}
