/** Works out the id of the tree that is HEAD's with some files replaced, reading only the folders above those. */
import { bytesOfName } from '../disk/look.ts'
import type { Budget } from './budget.ts'
import type { Shadow } from './shadow.ts'
import { type FileVersion, type HashName, objectId, UNREAD } from './version.ts'

const FOLDER_MODE = '40000'
const MAX_TREE_BYTES = 50_000_000

/** By paths from the area's root, with undefined for one that is deleted. */
type Files = ReadonlyMap<string, FileVersion | undefined>
/** A tree's rows as git writes them, one character a byte, by the name that git sorts them by. */
type Rows = Map<string, string>

/** `committed` has the rows that each folder starts with. */
export function treeIdOf(hashName: HashName, files: Files, committed?: ReadonlyMap<string, Rows>): string {
  const trees = new Map(foldersOf(files).map((folder) => [folder, new Map(committed?.get(folder))]))
  function idOf(rows: Rows): string {
    const sorted = [...rows.keys()].sort().map((name) => rows.get(name))
    return objectId(hashName, 'tree', Buffer.from(sorted.join(''), 'latin1'))
  }
  function put(path: string, suffix: string, version: FileVersion | undefined): void {
    const name = bytesOfName(path.slice(path.lastIndexOf('/') + 1)).toString('latin1')
    const rows = trees.get(folderOf(path))!
    if (!version) return void rows.delete(name + suffix)
    const id = version.id.startsWith(UNREAD) ? objectId(hashName, 'blob', Buffer.from(version.id)) : version.id
    rows.set(name + suffix, `${version.mode} ${name}\0${Buffer.from(id, 'hex').toString('latin1')}`)
  }
  for (const [path, version] of files) put(path, '', version)
  for (const [folder, rows] of [...trees].sort(([a], [b]) => b.length - a.length).slice(0, -1))
    put(folder, '/', rows.size > 0 ? { id: idOf(rows), mode: FOLDER_MODE } : undefined)
  return idOf(trees.get('')!)
}

export class TreeIds {
  readonly #hashName: HashName
  #head: string | undefined
  readonly #committed = new Map<string, Rows>()

  constructor(hashName: HashName) {
    this.#hashName = hashName
  }

  async of(shadow: Shadow, head: string | undefined, files: Files, budget: Budget): Promise<string> {
    if (head !== this.#head) this.#committed.clear()
    this.#head = head
    // Git takes one name a line.
    const wanted = foldersOf(files).filter((folder) => head && !this.#committed.has(folder) && !folder.includes('\n'))
    const names = new Map(wanted.map((folder) => [`${head}:${folder && `${folder}/`}`, folder]))
    const loaded = new Map(wanted.map((folder): [string, Rows] => [folder, new Map()]))
    const row = new RegExp(`(\\d+) ([^\\0]+)\\0[^]{${this.#hashName === 'sha1' ? 20 : 32}}`, 'gy')
    await shadow.readObjects([...names.keys()], MAX_TREE_BYTES, budget, (name, bytes) => {
      for (const [text, mode, file] of bytes.toString('latin1').matchAll(row))
        loaded.get(names.get(name)!)!.set(mode === FOLDER_MODE ? `${file}/` : file!, text)
    })
    for (const [folder, rows] of loaded) this.#committed.set(folder, rows)
    return treeIdOf(this.#hashName, files, this.#committed)
  }
}

function foldersOf(files: Files): string[] {
  const folders = new Set([''])
  for (const path of files.keys())
    for (let folder = folderOf(path); !folders.has(folder); folder = folderOf(folder)) folders.add(folder)
  return [...folders]
}

function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0))
}
