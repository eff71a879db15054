/** Finds the checkable items that a piece of evidence concerns, without looking at the others. */
import type { Check } from '../../readers/checks/types.ts'
import { entryIn } from '../../readers/collections.ts'
import type { Demand } from '../../readers/instructions/types.ts'
import type { Words } from '../../readers/command-match.ts'
import type { Wording } from '../../readers/sentence.ts'
import type { Item } from './item.ts'

export interface Proof {
  startedAt: number
  isExact: boolean
  evidenceIds: readonly string[]
}

/** The latest attempt that fell short. */
export interface Setback {
  at: number
  text: Wording
  /** Where the action went instead. */
  branch?: string | undefined
  /** A check passed, and `text` says why that does not count. */
  isVoidPass?: boolean
}

/** One demand, however often the human has made it. */
export interface Watch {
  demand: Demand
  keys: readonly string[]
  /** Oldest first. */
  items: Item[]
  /** For a named command line: its programs, and the latest proof of each. */
  parts: readonly Words[]
  proofs: Map<number, Proof>
  /** The check that last met it. */
  check: Check | undefined
  setback: Setback | undefined
}

const NONE: readonly Watch[] = []

export class Watchlist {
  readonly #bySignature = new Map<string, Watch>()
  readonly #byKey = new Map<string, Set<Watch>>()

  get isEmpty(): boolean {
    return this.#bySignature.size === 0
  }

  add(item: Item, keys: readonly string[], parts: readonly Words[]): void {
    const { demand } = item.record
    const signature = JSON.stringify([demand, keys])
    const known = this.#bySignature.get(signature)
    if (known) return void known.items.push(item)
    const watch = { demand, keys, items: [item], parts, proofs: new Map(), check: undefined, setback: undefined }
    this.#bySignature.set(signature, watch)
    for (const key of keys) entryIn(this.#byKey, key, () => new Set()).add(watch)
  }

  find(demand: Demand, keys: readonly string[]): Watch | undefined {
    return this.#bySignature.get(JSON.stringify([demand, keys]))
  }

  under(key: string): readonly Watch[] {
    const watches = this.#byKey.get(key)
    return watches ? [...watches] : NONE
  }

  /** Forgets the watch's settled items, but for the newest if later evidence may still move it. */
  prune(watch: Watch, keepsNewest: boolean): void {
    const newest = watch.items.at(-1)
    watch.items = watch.items.filter((item) => item.has('open') || (keepsNewest && item === newest))
    const signature = JSON.stringify([watch.demand, watch.keys])
    if (watch.items.length > 0 || this.#bySignature.get(signature) !== watch) return
    this.#bySignature.delete(signature)
    for (const key of watch.keys) {
      const watches = this.#byKey.get(key)
      if (watches?.delete(watch) && watches.size === 0) this.#byKey.delete(key)
    }
  }
}
