/** Finds the files that git does not list one by one: those in ignored folders, and outside any area. */
import { readdirSync } from 'node:fs'
import { attempt, below, nameOf, onDisk } from '../disk/look.ts'
import { baseName, isWithin, parentOf } from '../readers/paths.ts'
import type { Unseen } from '../receipts/snapshots.ts'
import { isByProductFile, isCacheName, isMarkedTree, isTreeName, TREE_MARKS } from './by-products.ts'
import { repositoryAt } from './repository.ts'

const MAX_ENTRIES_IN_FOLDER = 2000
const MAX_WALKED_ENTRIES = 10_000
const MAX_UNTRACKED_FILES = 50_000

export class Finds {
  readonly files: string[] = []
  readonly repositories: string[] = []
  readonly unseen: Unseen[] = []
  readonly #isOffLimits: (path: string) => boolean
  readonly #mark: Pick<Unseen, 'isIgnored'>
  #entriesLeft = MAX_WALKED_ENTRIES

  constructor(isOffLimits: (path: string) => boolean, areIgnored: boolean) {
    this.#isOffLimits = isOffLimits
    this.#mark = areIgnored ? { isIgnored: true } : {}
  }

  /** Takes what `git status` lists as ignored: a file, or a folder with a slash at its end. */
  addIgnored(root: string, listed: string): void {
    const names = listed.split('/')
    const treeAt = names.slice(0, -1).findIndex(isTreeName)
    const path = below(root, listed.replace(/\/$/, ''))
    if (treeAt >= 0) this.#skipTree(below(root, names.slice(0, treeAt + 1).join('/')))
    else if (listed.endsWith('/')) this.addFolder(path)
    else this.#addFile(path)
  }

  /** Nearest first, so that a bound leaves out the deep and the crowded. */
  addFolder(top: string): void {
    let left = MAX_ENTRIES_IN_FOLDER
    let why: Unseen['why'] | undefined
    const folders = [top]
    for (const folder of folders) {
      if (this.#isOffLimits(folder)) continue
      if (repositoryAt(folder)) this.repositories.push(folder)
      else if ((folder !== top && isTreeName(baseName(folder))) || isMarkedTree(folder)) this.#skipTree(folder)
      else if (Math.min(left, this.#entriesLeft) <= 0) why = 'too-many-files'
      else {
        const entries = attempt(() => readdirSync(onDisk(folder), { withFileTypes: true, encoding: 'latin1' }))
        const fits = entries !== undefined && entries.length <= Math.min(left, this.#entriesLeft)
        if (!fits) why = entries ? 'too-many-files' : 'unreadable'
        const cost = fits ? entries.length : Math.ceil((entries?.length ?? 0) / 10)
        left -= cost
        this.#entriesLeft -= cost
        for (const entry of fits ? entries : []) {
          const path = below(folder, nameOf(entry.name))
          if (!entry.isDirectory()) this.#addFile(path)
          else if (entry.name !== '.git') folders.push(path)
        }
      }
    }
    if (why) this.unseen.push({ path: top, why, ...this.#mark })
  }

  #addFile(path: string): void {
    if (!isByProductFile(path) && !this.#isOffLimits(path)) this.files.push(path)
  }

  #skipTree(path: string): void {
    if (!isCacheName(baseName(path)) && this.unseen.at(-1)?.path !== path)
      this.unseen.push({ path, why: 'by-products', ...this.#mark })
  }
}

/** Leaves out of an area's untracked files the marked trees, and the most crowded folders until the rest is bearable. */
export function thinOut(root: string, untracked: readonly string[]): { files: readonly string[]; unseen: Unseen[] } {
  const trees = untracked
    .filter((path) => TREE_MARKS.includes(baseName(path)))
    .map(parentOf)
    .filter((path) => path !== root)
  const unseen: Unseen[] = trees.map((path) => ({ path, why: 'by-products' }))
  const files = untracked.filter((path) => !trees.some((tree) => isWithin(tree, path)))
  if (files.length <= MAX_UNTRACKED_FILES) return { files, unseen }
  const groups = Map.groupBy(files, (path) => {
    const slash = path.indexOf('/', root.length + 1)
    return slash < 0 ? root : path.slice(0, slash)
  })
  let left = MAX_UNTRACKED_FILES
  const smallestFirst = [...groups].toSorted(([, a], [, b]) => a.length - b.length)
  for (const [path, members] of smallestFirst) {
    left -= members.length
    if (left < 0 && groups.delete(path)) unseen.push({ path, why: 'too-many-files' })
  }
  return { files: [...groups.values()].flat(), unseen }
}
