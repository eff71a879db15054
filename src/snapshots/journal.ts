/**
 * One session's snapshots, a line each, as differences. It is what `restore` reads, and what a resumed session goes on
 * from. Unlike a receipt it has true names and plain ids, and it never leaves the store.
 */
import { hash } from 'node:crypto'
import { z } from 'zod'
import { attempt, entriesOf, statOf, textOf } from '../disk/look.ts'
import type { Snapshot } from '../receipts/snapshots.ts'
import type { AreaFacts, Entry, State } from './state.ts'
import type { FileVersion } from './version.ts'
import { MEGABYTE, type Store } from './store.ts'

const FORMAT = 1
const MAX_JOURNAL_BYTES = 500 * MEGABYTE

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null
const version = z.custom<FileVersion>((value) => typeof (value as FileVersion | null)?.id === 'string')

/** A version that left the disk or the index. */
const loss = z.object({
  path: z.string(),
  version,
  /** `reverted` is back to a commit's content. `edited` left most of it. */
  how: z.enum(['deleted', 'reverted', 'overwritten', 'edited', 'unstaged']),
  wasCommitted: z.boolean().optional(),
  /** All of it came during this session's calls. */
  isOwn: z.boolean().optional(),
  /** It was moved, or git still has it: in the index, a stash or a new commit. */
  survives: z.boolean().optional(),
  hadCrlf: z.boolean().optional(),
  /** The id of what took its place. */
  successor: z.string().optional(),
  /** The repository's folder of objects, for a version that the store need not hold. */
  objects: z.string().optional(),
})

const line = z.object({
  format: z.literal(FORMAT),
  id: z.string(),
  previous: z.string().optional(),
  time: z.number(),
  at: z.custom<Snapshot['at'] | 'restore'>((value) => typeof value === 'string'),
  /** The number of the call that it was taken for, and how many calls the session had made. */
  call: z.number().optional(),
  calls: z.number(),
  /** Each of these four is whole, and absent where it is as before. */
  areas: z.array(z.custom<AreaFacts>(isObject)).optional(),
  links: z.array(z.tuple([z.string(), z.string()])).optional(),
  outside: z.array(z.string()).optional(),
  unseen: z.array(z.custom<State['unseen'][number]>(isObject)).optional(),
  entries: z.array(z.tuple([z.string(), z.custom<Entry>(isObject).nullable()])),
  losses: z.array(loss),
})

export type Loss = z.output<typeof loss>
export type Line = z.output<typeof line>
export type RecordedState = Omit<State, 'areas'> & { areas: AreaFacts[] }

export class Journal {
  readonly #store: Store
  readonly #file: string

  private constructor(store: Store, file: string) {
    this.#store = store
    this.#file = file
  }

  static of(store: Store, workspace: string, session: string): Journal {
    return new Journal(store, `${store.journalsOf(workspace)}/${hash('sha256', session).slice(0, 32)}.jsonl`)
  }

  static allOf(store: Store, workspace: string): Journal[] {
    const folder = store.journalsOf(workspace)
    return entriesOf(folder).map(({ name }) => new Journal(store, `${folder}/${name}`))
  }

  get exists(): boolean {
    return statOf(this.#file) !== undefined
  }

  /** The line break comes first, so that a line that a crash cut short spoils no other. */
  add(body: Omit<Line, 'format'>): void {
    this.#store.append(this.#file, `\n${JSON.stringify({ format: FORMAT, ...body })}`)
  }

  lines(): Line[] {
    const rows = textOf(this.#file, MAX_JOURNAL_BYTES)?.split('\n') ?? []
    return rows.flatMap((row) => attempt(() => line.parse(JSON.parse(row))) ?? [])
  }
}

/** The state at a line. `isWhole` is false if a line that it builds on is lost. */
export function stateAt(lines: readonly Line[], id: string): (RecordedState & { isWhole: boolean }) | undefined {
  const byId = new Map(lines.map((one) => [one.id, one]))
  const chain: Line[] = []
  for (let next = byId.get(id); next; next = byId.get(next.previous ?? '')) {
    chain.push(next)
    byId.delete(next.id)
  }
  if (chain.length === 0) return undefined
  const latest = <Key extends 'areas' | 'links' | 'outside' | 'unseen'>(key: Key): Line[Key] =>
    chain.find((one) => one[key])?.[key]
  const entries = new Map<string, Entry>()
  for (const [path, entry] of chain.toReversed().flatMap((one) => one.entries)) {
    if (entry) entries.set(path, entry)
    else entries.delete(path)
  }
  return {
    time: chain[0]!.time,
    areas: latest('areas') ?? [],
    entries,
    links: new Map(latest('links')),
    outside: latest('outside') ?? [],
    unseen: latest('unseen') ?? [],
    isWhole: chain.at(-1)!.previous === undefined,
  }
}
