/**
 * What each file holds, as far as anything has changed it. Snapshots give real ids. Without them, a content is inferred
 * from the calls, so that an edit and its reverse, or a backup that is copied back, still give the same one.
 */
import { hash } from 'node:crypto'
import type { FileFacts } from '../readers/files.ts'
import { detach } from '../readers/text.ts'
import type { Alteration } from './facts.ts'
import type { ReadOnly } from './read-only.ts'
import type { Session } from './session.ts'

export interface Content {
  /** Equal for the same bytes. */
  readonly key: number
  /** Equal for contents that no check could tell apart, as across an edit of comments or a formatter's run. */
  readonly code: number
  /** The snapshot's id. */
  readonly id: string | undefined
  /** It is data that parsed once and no longer does. */
  readonly isBroken: boolean
}

export interface History {
  now: Content
  /** Before the session's own changes. */
  found: Content
  /** The latest that was not absence, which is what a move takes with it. */
  present: Content
  /** When `code` last changed, and whether a call of the session's did it. */
  changedAt: number
  isAgents: boolean
  /** The latest few, by key. */
  known: Map<number, Content>
}

/** A change of `code`. */
export interface Entry {
  path: string
  from: number
  at: number
  /** The call that made it. */
  ref: string | undefined
}

export const ABSENT = 0

const KEYS = 2 ** 48
const MAX_KNOWN = 20
const COMPILER_SETTINGS =
  /\/(?:[tj]sconfig[\w.-]*\.json|\.babelrc(?:\.json)?|\.swcrc|cmakelists\.txt|rust-toolchain(?:\.toml)?|\.cargo\/config\.toml|directory\.build\.props|mypy\.ini|pyrightconfig\.json)$/i

const keyOf = (text: string): number => Number.parseInt(hash('sha1', text).slice(0, 12), 16)
const keyOfId = (id: string | undefined): number => (id === undefined ? ABSENT : keyOf(id))

export class Contents {
  readonly journal: Entry[] = []
  /** When a file last came back to a code that it had before. */
  returnedAt = 0
  /** When data last changed. It outdates no pass, but may be why a check failed. */
  dataChangedAt = 0
  /** For each path whose content is only what a command's text suggests, the last that was not. */
  readonly assumed = new Map<string, Content>()
  /** The call whose work is being taken. */
  #ref: string | undefined
  readonly #session: ReadOnly<Session>
  readonly #byPath = new Map<string, History>()
  #codes = 0

  constructor(session: ReadOnly<Session>) {
    this.#session = session
  }

  of(path: string): Readonly<History> | undefined {
    return this.#byPath.get(path)
  }

  /** The id that a snapshot last gave the path, null for none yet. */
  seenIdOf(path: string): string | undefined | null {
    const seen = this.assumed.get(path) ?? this.of(path)?.now
    return seen && (seen.id !== undefined || seen.key === ABSENT) ? seen.id : null
  }

  takeAuthor(ref: string | undefined): void {
    this.#ref = ref
  }

  /** Returns the content that the file had. */
  takeChange(work: Alteration, { kind }: FileFacts, isByProduct: boolean): Content {
    const { path, ids, facts } = work
    const history = this.#byPath.get(path) ?? this.#add(work)
    const was = history.now
    const key = this.#keyAfter(work, was)
    const known = history.known.get(key)
    const isCode = kind === 'source' || (kind === 'data' && COMPILER_SETTINGS.test(path))
    const isInert = isCode ? isByProduct || facts?.isCommentOnly : kind !== 'data' || !facts?.changesDependencies
    const code = isInert || key === was.key ? was.code : (known?.code ?? ++this.#codes)
    const staysBroken = known?.isBroken ?? (was.isBroken && key !== ABSENT)
    const isBroken = facts?.syntax === undefined ? staysBroken : facts.syntax === 'broken'
    if (kind === 'data' && !isByProduct) this.dataChangedAt = this.#session.clock
    if (work.confirmedBy) this.assumed.delete(path)
    else this.#assume(path, was)
    // Settings that are put back are what they were, whatever else the edit changed.
    const content = { key, code: !isCode && known ? known.code : code, id: ids ? ids.after : known?.id, isBroken }
    this.#set(path, history, content)
    return was
  }

  /** Git, by a command's text, put back a content that the file has had. With no key, the one that was found. */
  takeReturn(path: string, key: number | undefined): void {
    const history = this.#byPath.get(path)!
    const wanted = key ?? history.found.key
    if (wanted === history.now.key) return
    this.#assume(path, history.now)
    const unknown = { key: wanted, code: ++this.#codes, id: undefined, isBroken: false }
    this.#set(path, history, history.known.get(wanted) ?? (key === undefined ? history.found : unknown))
  }

  /** The file holds nothing of the session's, so this is what a later change starts from. */
  takeAsFound(path: string): void {
    const history = this.#byPath.get(path)!
    history.found = history.now
  }

  #keyAfter({ path, change, ids, replacements, text, from, isAsLastSeen }: Alteration, was: Content): number {
    if (isAsLastSeen) return (this.assumed.get(path) ?? was).key
    if (ids) return keyOfId(ids.after)
    if (change === 'deleted') return ABSENT
    if (text !== undefined) return keyOf(text)
    if (from !== undefined) return this.of(from)?.present.key ?? keyOf(from)
    if (!replacements) return keyOf(`${path} ${this.#session.clock}`)
    return replacements.reduce((sum, { before, after }) => (sum + keyOf(after) + KEYS - keyOf(before)) % KEYS, was.key)
  }

  #add({ path, change, ids }: Alteration): History {
    const key = ids ? keyOfId(ids.before) : change === 'created' ? ABSENT : keyOf(path)
    const found = { key, code: 0, id: ids?.before, isBroken: false }
    const history = { now: found, found, present: found, changedAt: 0, isAgents: false, known: new Map([[key, found]]) }
    this.#byPath.set(detach(path), history)
    return history
  }

  #assume(path: string, was: Content): void {
    if (!this.assumed.has(path)) this.assumed.set(detach(path), was)
  }

  #set(path: string, history: History, content: Content): void {
    const { clock } = this.#session
    const { now, known } = history
    if (content.code !== now.code) {
      if (known.has(content.key)) this.returnedAt = clock
      this.journal.push({ path: detach(path), from: now.code, at: clock, ref: this.#ref })
      Object.assign(history, { changedAt: clock, isAgents: this.#ref !== undefined })
    }
    history.now = content
    if (content.key !== ABSENT) history.present = content
    known.delete(content.key)
    known.set(content.key, content)
    if (known.size > MAX_KNOWN) known.delete([...known.keys()].find((key) => key !== history.found.key)!)
  }
}
