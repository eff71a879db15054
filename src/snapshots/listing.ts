import { bytesOfName, nameOf } from '../disk/look.ts'
import { type FileVersion, MODES } from './version.ts'

/**
 * The files that an index or a commit holds. It stays the text that git printed, sorted by path, since most snapshots
 * ask about a few of a hundred thousand files.
 */
export class Listing {
  static readonly EMPTY = new Listing('')
  /** Rows of `tag mode id stage\tpath\0`. */
  readonly #text: string

  /** From `ls-files -v -s -z`. */
  constructor(text: string) {
    this.#text = text
  }

  /** From `ls-tree -r -z`. */
  static ofTree(text: string): Listing {
    return new Listing(text.replace(/(?<=^|\0)(\d+) \w+ (\w+)\t/g, 'H $1 $2 0\t'))
  }

  /** An upper bound. */
  get size(): number {
    return this.#text.length / 55
  }

  get(path: string): FileVersion | undefined {
    const text = this.#text
    const wanted = bytesOfName(path).toString('latin1')
    for (let low = 0, high = text.length; low < high;) {
      const start = text.lastIndexOf('\0', ((low + high) >> 1) - 1) + 1
      const [tab, end] = [text.indexOf('\t', start), text.indexOf('\0', start)]
      const name = text.slice(tab + 1, end)
      if (name === wanted) {
        const [, mode, id] = text.slice(start, tab).split(' ') as [string, string, string]
        return mode === MODES.submodule ? undefined : { id, mode }
      }
      if (name < wanted) low = end + 1
      else high = start
    }
    return undefined
  }

  paths(): string[] {
    return this.#rows().map(pathOf)
  }

  withMode(mode: string): string[] {
    return this.#rowsWith(` ${mode} `)
      .filter((row) => row.startsWith(mode, 2))
      .map(pathOf)
  }

  named(name: string): string[] {
    return this.#rowsWith(`${name}\0`)
      .map(pathOf)
      .filter((path) => path === name || path.endsWith(`/${name}`))
  }

  /** Marked `assume-unchanged` or `skip-worktree`, so that git does not look at them. */
  overlooked(): string[] {
    return ['h', 's', 'S'].flatMap((tag) => this.#rowsWith(`${tag} 1`).filter((row) => row[0] === tag)).map(pathOf)
  }

  /** The paths whose rows differ. */
  differences(other: Listing): string[] {
    if (this.#text === other.#text) return []
    const [mine, theirs] = [new Set(this.#rows()), other.#rows()]
    return [...theirs.filter((row) => !mine.delete(row)), ...mine].map(pathOf)
  }

  #rows(): string[] {
    return this.#text.split('\0').slice(0, -1)
  }

  #rowsWith(part: string): string[] {
    const text = this.#text
    const rows: string[] = []
    for (let at = text.indexOf(part); at >= 0;) {
      const end = text.indexOf('\0', at)
      rows.push(text.slice(text.lastIndexOf('\0', at) + 1, end))
      at = text.indexOf(part, end)
    }
    return rows
  }
}

function pathOf(row: string): string {
  return nameOf(row.slice(row.indexOf('\t') + 1))
}
