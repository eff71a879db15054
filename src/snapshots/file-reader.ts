/** Reads a file's version and keeps a copy of it, once for each state of the file. */
import { hash } from 'node:crypto'
import { readlinkSync, type Stats } from 'node:fs'
import { attempt, bytesOf, onDisk, stampOf, statOf } from '../disk/look.ts'
import { asCommitted, type Attributes } from './attributes.ts'
import type { Budget } from './budget.ts'
import { type FileVersion, type HashName, MODES, objectId, UNREAD } from './version.ts'
import { MEGABYTE, type Store } from './store.ts'

/** For a file that is ignored or outside. */
const MAX_SMALL_BYTES = 10 * MEGABYTE

export interface Reading {
  budget: Budget
  hashName: HashName
  /** Absent for a file that git would not commit. */
  attributes?: Attributes | undefined
  /** Where the file system's own word on modes does not count. */
  mode?: string | undefined
}

export class FileReader {
  readonly #store: Store
  #known = new Map<string, FileVersion>()
  #met = new Map<string, FileVersion>()
  #doubtsCopies = false

  constructor(store: Store) {
    this.#store = store
  }

  /** Forgets the files that the last round did not meet. With `doubtsCopies`, each copy is looked for again. */
  startRound(doubtsCopies: boolean): void {
    this.#known = this.#met
    this.#met = new Map()
    this.#doubtsCopies = doubtsCopies
  }

  remember(path: string, version: FileVersion): FileVersion {
    this.#met.set(path, version)
    return version
  }

  /** Undefined where there is no file or link. */
  read(path: string, reading: Reading): FileVersion | undefined {
    const stats = statOf(path)
    if (!stats || !(stats.isFile() || stats.isSymbolicLink())) return undefined
    const known = this.#known.get(path)
    const stamp = `${stampOf(stats)} ${reading.attributes?.text ?? ''}`
    const isCurrent = known?.stamp === stamp && (!this.#doubtsCopies || this.#isSettled(known, stats))
    if (isCurrent) return this.remember(path, known)
    const isStampSafe = isOlderThanClockTick(stats)
    return this.remember(path, { ...this.#readAfresh(path, stats, reading), ...(isStampSafe && { stamp }) })
  }

  #isSettled({ copy, notKept }: FileVersion, { size }: Stats): boolean {
    return notKept === 'too-large' || (notKept === undefined && this.#store.renew(copy!, size))
  }

  #readAfresh(path: string, stats: Stats, { budget, hashName, attributes, mode: givenMode }: Reading): FileVersion {
    const isLink = stats.isSymbolicLink()
    const mode = isLink ? MODES.link : (givenMode ?? (stats.mode & 0o100 ? MODES.executable : MODES.plain))
    const limit = Math.min(this.#store.bounds.maxFileMegabytes * MEGABYTE, attributes ? Infinity : MAX_SMALL_BYTES)
    const fits = stats.size <= limit && (stats.size <= MEGABYTE || budget.takeLarge(stats.size))
    const bytes = isLink ? attempt(() => readlinkSync(onDisk(path), 'buffer')) : fits && bytesOf(path, limit)
    if (!bytes) return { id: UNREAD + hash('sha1', stampOf(stats)), mode, notKept: fits ? 'unreadable' : 'too-large' }
    const copy = objectId(hashName, 'blob', bytes)
    const committed = attributes && !isLink ? asCommitted(bytes, attributes) : bytes
    const id = committed === bytes ? copy : objectId(hashName, 'blob', committed)
    const notKept = this.#store.keep(copy, bytes)
    return { id, mode, copy, permissions: stats.mode & 0o777, ...(notKept && { notKept }) }
  }
}

/** A second write within one tick of the file system's clock would leave the stamp as it is. */
function isOlderThanClockTick({ ctimeMs }: Stats): boolean {
  return Date.now() - ctimeMs > (ctimeMs % 1000 === 0 ? 2000 : 20)
}
