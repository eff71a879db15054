/** A bounded look at the workspace's files, taken on both sides of a call whose text does not show its effects. */
import ignore, { type Ignore } from 'ignore'
import { classifyFile } from '../../readers/files.ts'
import { isWindowsPath, isWithin, parentOf, relativeTo } from '../../readers/paths.ts'
import { bytesOf, entriesOf, statOf } from './look.ts'

/** Entries looked at in one scan. It keeps a call's two scans under 100 ms, whatever the workspace's size. */
const MAX_SCANNED_ENTRIES = 4000
/** Listing a folder takes about as long as this many stats. */
const FOLDER_COST = 4
const MAX_RULES_BYTES = 1_000_000

export interface Snapshot {
  /** A stamp of each file that changes whenever the file does. */
  files: Map<string, string>
  /** The folders that were listed in full. */
  folders: Set<string>
  /** The folders that were found but left for the bound's sake. */
  skipped: Set<string>
}

/** Undefined when nothing is there, or nothing that we may look at. */
export function stampOf(path: string): string | undefined {
  const stats = statOf(path)
  return stats && (stats.isDirectory() ? 'folder' : `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`)
}

export class Scanner {
  readonly #root: string
  readonly #rules = new Map<string, { stamp: string | undefined; ignore: Ignore }>()
  /** Whether each path is skipped. Matching costs more than the stat does. */
  readonly #skips = new Map<string, boolean>()

  constructor(root: string) {
    this.#root = root
  }

  /** Lists `first` and then the workspace, breadth first, up to the bound. */
  scan(first: Iterable<string>): Snapshot {
    return this.#walk(
      [...first].filter((folder) => isWithin(this.#root, folder)).concat(this.#root),
      new Set(),
      MAX_SCANNED_ENTRIES,
    )
  }

  /** Lists the folders of `before` again, and those that have appeared in them. */
  rescan(before: Snapshot): Snapshot {
    return this.#walk([...before.folders], before.skipped, 2 * MAX_SCANNED_ENTRIES)
  }

  #walk(folders: string[], leftOut: ReadonlySet<string>, bound: number): Snapshot {
    const snapshot: Snapshot = { files: new Map(), folders: new Set(), skipped: new Set() }
    if (this.#skips.size > 10 * MAX_SCANNED_ENTRIES) this.#skips.clear()
    let budget = bound
    for (const folder of folders) {
      if (snapshot.folders.has(folder) || snapshot.skipped.has(folder)) continue
      const entries = budget > 0 && !leftOut.has(folder) ? entriesOf(folder) : undefined
      if (!entries || entries.length > budget) {
        if (entries) budget -= entries.length >> 3
        snapshot.skipped.add(folder)
        continue
      }
      budget -= entries.length + FOLDER_COST
      snapshot.folders.add(folder)
      if (entries.some(({ name }) => name === '.gitignore')) this.#readRules(folder)
      for (const entry of entries) {
        const path = `${folder.replace(/\/$/, '')}/${isWindowsPath(folder) ? entry.name.toLowerCase() : entry.name}`
        if (this.#isSkipped(path, entry.isDirectory())) continue
        if (entry.isDirectory()) folders.push(path)
        else snapshot.files.set(path, stampOf(path) ?? '')
      }
    }
    return snapshot
  }

  #readRules(folder: string): void {
    const stamp = stampOf(`${folder}/.gitignore`)
    if (this.#rules.get(folder)?.stamp === stamp) return
    const rules = bytesOf(`${folder}/.gitignore`, MAX_RULES_BYTES)?.toString() ?? ''
    this.#rules.set(folder, { stamp, ignore: ignore({ allowRelativePaths: true }).add(rules) })
    this.#skips.clear()
  }

  #isSkipped(path: string, isFolder: boolean): boolean {
    const key = isFolder ? `${path}/` : path
    let isSkipped = this.#skips.get(key)
    if (isSkipped === undefined) {
      const { kind, isLockfile } = classifyFile(path, this.#root)
      isSkipped = (kind === 'generated' && !isLockfile) || this.#isIgnored(path, isFolder)
      this.#skips.set(key, isSkipped)
    }
    return isSkipped
  }

  #isIgnored(path: string, isFolder: boolean): boolean {
    for (let folder = path; folder !== this.#root;) {
      folder = parentOf(folder)
      const verdict = this.#rules.get(folder)?.ignore.test(relativeTo(folder, path) + (isFolder ? '/' : ''))
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored
    }
    return false
  }
}
