import type { Language } from '../../catalogue/language.ts'
import { listIn } from '../../catalogue/sentences/in-language.ts'
import { SNAPSHOT_WORDS, type SnapshotWords } from '../../catalogue/snapshots.ts'
import { relativeTo } from '../../readers/paths.ts'
import { type Found, rankOf } from './find.ts'

const MAX_NAMED = 10

/** Why one file cannot be brought back. */
export class Obstacle extends Error {
  readonly reason: keyof SnapshotWords['obstacles']

  constructor(reason: Obstacle['reason']) {
    super(reason)
    this.reason = reason
  }
}

export interface Outcome {
  restored: string[]
  unchanged: string[]
  hasReplaced: boolean
}

/** The lines that `restore` answers with. */
export class Answers {
  readonly words: SnapshotWords
  readonly #workspace: string
  readonly #language: Language

  constructor(workspace: string, language: Language) {
    this.words = SNAPSHOT_WORDS[language]
    this.#workspace = workspace
    this.#language = language
  }

  /** What git cannot bring back comes first, and then the latest. */
  listing(files: readonly Found[]): string[] {
    const { words } = this
    if (files.length === 0) return [words.nothingMissing]
    const sorted = files.toSorted((a, b) => rankOf(a) - rankOf(b) || b.line.time - a.line.time)
    const rows = sorted.map((one) => {
      const { notKept } = one.version
      const note = notKept ? words.noCopy(words.obstacles[notKept]) : one.wasCommitted ? words.wasCommitted : ''
      return `  ${relativeTo(this.#workspace, one.path)}: ${words.how[one.how]}${this.#whenOf(one)}${note}`
    })
    return [words.listing, ...rows]
  }

  restored({ restored, unchanged, hasReplaced }: Outcome): string[] {
    const { words } = this
    if (restored.length === 0) return unchanged.length > 0 ? [words.unchanged(this.#named(unchanged))] : []
    return [words.restored(this.#named(restored)), ...(hasReplaced ? [words.replaced] : [])]
  }

  failure(path: string, error: Error): string {
    const reason = error instanceof Obstacle ? this.words.obstacles[error.reason] : error.message
    return this.words.notRestored(relativeTo(this.#workspace, path), reason)
  }

  #named(paths: readonly string[]): string {
    const names = paths.map((path) => relativeTo(this.#workspace, path))
    return listIn(this.#language, names, MAX_NAMED)
  }

  #whenOf({ how, line: { at, call, time } }: Found): string {
    if (at === 'restore') return this.words.byRestore
    if (how === 'seen') return ''
    const moment = `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`
    return at === 'after-call' && call !== undefined ? this.words.duringCall(call, moment) : this.words.about(moment)
  }
}
