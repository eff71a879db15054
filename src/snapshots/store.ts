/**
 * The copies, under the host's home. Each is a file named by its content and put there in one step, so any number of
 * sessions share the store without a lock. Nothing in it decides a verdict.
 */
import { createHmac, hash, randomBytes, randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { lstat, readdir, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { absolute, attempt, bytesOf, entriesOf, realPathOf, stampsOf, statOf, textOf } from '../disk/look.ts'
import { type FileVersion, hashNameOf, objectId } from './version.ts'

export const PRIVATE_FILE = 0o600
export const PRIVATE_FOLDER = 0o700
export const MEGABYTE = 1_000_000
const DAY_MS = 86_400_000
const SWEEP_EVERY_MS = DAY_MS / 24
/** Past this share of the bound only small files are kept, so that a busy database cannot crowd out the source. */
const ROOM_FOR_LARGE = 0.8
const COPY_NAME = /^[\da-f]{40,64}$/

export interface Bounds {
  keep: boolean
  maxAgeDays: number
  maxStoreMegabytes: number
  maxFileMegabytes: number
}

export class Store {
  readonly hostHome: string
  readonly folder: string
  readonly #bounds: () => Bounds
  #key: Buffer | undefined
  #used = 0
  #unreported = 0

  constructor(hostHome: string, bounds: () => Bounds) {
    this.hostHome = realPathOf(absolute(hostHome))
    this.folder = `${this.hostHome}/statechart-guard/snapshots`
    this.#bounds = bounds
  }

  get bounds(): Bounds {
    return this.#bounds()
  }

  /** Changes whenever copies were removed, by any process. */
  get epoch(): string {
    return stampsOf([`${this.folder}/swept`])
  }

  /** A new folder's name, for work that lasts no longer than this process. */
  workFolder(): string {
    return `${this.folder}/work/${process.pid}-${randomUUID()}`
  }

  /** A session that still runs makes its folders again. */
  removeOwnWork(): void {
    const folder = `${this.folder}/work`
    for (const { name } of entriesOf(folder))
      if (name.startsWith(`${process.pid}-`)) attempt(() => fs.rmSync(`${folder}/${name}`, { recursive: true }))
  }

  journalsOf(workspace: string): string {
    return `${this.folder}/sessions/${hash('sha256', workspace).slice(0, 32)}`
  }

  /** An id that gives nothing away without the store's key. */
  keyed(id: string): string {
    this.#key ??= this.#loadKey()
    return `keyed:${createHmac('sha256', this.#key).update(id).digest('hex').slice(0, 32)}`
  }

  /** Whether a copy is there, and of that size. Asking makes it young again. */
  renew(name: string, size?: number): boolean {
    if (size !== undefined && statOf(this.#pathOf(name))?.size !== size) return false
    return attempt(() => (fs.utimesSync(this.#pathOf(name), new Date(), new Date()), true)) ?? false
  }

  has(name: string): boolean {
    return COPY_NAME.test(name) && statOf(this.#pathOf(name)) !== undefined
  }

  /** Gives the reason if it cannot. */
  keep(name: string, bytes: Buffer): FileVersion['notKept'] {
    const { keep, maxStoreMegabytes } = this.bounds
    if (!keep) return 'turned-off'
    const path = this.#pathOf(name)
    if (statOf(path) && bytesOf(path, bytes.length)?.equals(bytes) && this.renew(name)) return undefined
    const room = maxStoreMegabytes * MEGABYTE * (bytes.length > MEGABYTE ? ROOM_FOR_LARGE : 1)
    if (this.#used + bytes.length > room) return 'store-full'
    const draft = `${path}.${randomUUID()}`
    try {
      fs.mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER })
      fs.writeFileSync(draft, bytes, { mode: PRIVATE_FILE })
      fs.renameSync(draft, path)
    } catch {
      attempt(() => fs.rmSync(draft))
      return 'store-failed'
    }
    this.#count(bytes.length)
    return undefined
  }

  /** Undefined for a copy that is missing or damaged. */
  read(name: string, maxBytes = Infinity): Buffer | undefined {
    const bytes = COPY_NAME.test(name) ? bytesOf(this.#pathOf(name), maxBytes) : undefined
    return bytes && objectId(hashNameOf(name), 'blob', bytes) === name ? bytes : undefined
  }

  append(path: string, text: string): void {
    fs.mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER })
    fs.appendFileSync(path, text, { mode: PRIVATE_FILE })
    this.#count(text.length)
  }

  /** Trades sizes with the other processes, through a file of numbers whose sum is the store's size. */
  settleUsage(): void {
    const file = `${this.folder}/usage`
    if (this.#unreported > 0) attempt(() => fs.appendFileSync(file, `${this.#unreported}\n`, { mode: PRIVATE_FILE }))
    this.#unreported = 0
    const sizes = textOf(file, MEGABYTE)?.split('\n') ?? []
    this.#used = sizes.reduce((sum, size) => sum + (Number(size) || 0), 0)
  }

  /** Removes what is past the age, then the oldest until there is room. A copy used in the last day always stays. */
  async sweepIfDue(): Promise<void> {
    const now = Date.now()
    if (now - (statOf(`${this.folder}/swept`)?.mtimeMs ?? 0) < SWEEP_EVERY_MS) return
    for (const { name } of entriesOf(`${this.folder}/work`)) {
      const folder = `${this.folder}/work/${name}`
      const isLeft = !isRunning(Number.parseInt(name)) || now - (statOf(folder)?.mtimeMs ?? now) > DAY_MS
      if (isLeft) await rm(folder, { recursive: true, force: true })
    }
    const { maxAgeDays, maxStoreMegabytes } = this.bounds
    const files = await this.#files(['copies', 'sessions'])
    let size = files.reduce((sum, file) => sum + file.size, 0)
    for (const file of files.toSorted((a, b) => a.usedAt - b.usedAt)) {
      const isCrowded = size > (maxStoreMegabytes * MEGABYTE) / 2
      const maxAge = (isCrowded ? 1 : maxAgeDays) * DAY_MS
      if (now - file.usedAt <= maxAge) break
      // Another session may have come to need it since the listing.
      if (statOf(file.path)?.mtimeMs === file.usedAt) await rm(file.path, { force: true })
      size -= file.size
    }
    this.#noteSweep(size)
  }

  async size(): Promise<number> {
    return (await this.#files([''])).reduce((sum, { size }) => sum + size, 0)
  }

  /** The key stays, so that the ids in running sessions still compare. */
  async empty(): Promise<void> {
    for (const name of ['copies', 'sessions', 'work'])
      await rm(`${this.folder}/${name}`, { recursive: true, force: true, maxRetries: 3 })
    this.#noteSweep(0)
  }

  #noteSweep(size: number): void {
    fs.mkdirSync(this.folder, { recursive: true, mode: PRIVATE_FOLDER })
    fs.writeFileSync(`${this.folder}/usage`, `${size}\n`, { mode: PRIVATE_FILE })
    fs.writeFileSync(`${this.folder}/swept`, '\n', { mode: PRIVATE_FILE })
  }

  async #files(folders: readonly string[]): Promise<{ path: string; size: number; usedAt: number }[]> {
    const list = (name: string): Promise<fs.Dirent[]> =>
      readdir(`${this.folder}/${name}`, { recursive: true, withFileTypes: true }).catch(() => [])
    const entries = (await Promise.all(folders.map(list))).flat().filter((entry) => entry.isFile())
    const paths = entries.map(({ parentPath, name }) => absolute(parentPath, name))
    const stats = await Promise.all(paths.map((path) => lstat(path).catch(() => undefined)))
    return stats.flatMap((one, at) => (one ? { path: paths[at]!, size: one.size, usedAt: one.mtimeMs } : []))
  }

  #count(bytes: number): void {
    this.#used += bytes
    this.#unreported += bytes
  }

  #pathOf(name: string): string {
    return `${this.folder}/copies/${name.slice(0, 2)}/${name.slice(2)}`
  }

  #loadKey(): Buffer {
    const [file, fresh] = [`${this.folder}/key`, randomBytes(32)]
    attempt(() => fs.writeFileSync(file, fresh, { flag: 'wx', mode: PRIVATE_FILE }))
    const stored = bytesOf(file, fresh.length)
    return stored?.length === fresh.length ? stored : fresh
  }
}

function isRunning(pid: number): boolean {
  return attempt(() => process.kill(pid, 0)) ?? false
}
