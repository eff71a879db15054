import type { BanScope, Demand } from '../instructions/types.ts'

/** A check that is owed again and again. */
export interface Order {
  demand: Extract<Demand, { type: 'command' | 'check' }>
  /** When it falls due: at the end of a turn that changed something, or only once that change is committed or pushed. */
  due: 'change' | 'commit' | 'push'
  /** The files whose change counts, as in a .gitignore. With none, any source. */
  when: readonly string[]
  /** The folder of an instruction file that speaks only of the source below it. */
  within?: string
}

/** One thing that a project's file orders. `carried` is an order that no call could be held against. */
export type Rule = { line: number; text: string } & (
  | { type: 'ban'; scope: BanScope; isFirm: boolean }
  | { type: 'order'; order: Order }
  | { type: 'carried' }
)

export interface Passage {
  /** From 1. */
  line: number
  /** On one line. A row's cells are joined by dashes, and so are a command in backticks and its comment. */
  text: string
  /** A `path` is a line of a drawing of folders. A `comment` speaks of the commands below it in a block. */
  form: 'heading' | 'paragraph' | 'item' | 'row' | 'path' | 'command' | 'comment'
  /** A heading's level. */
  depth?: number
  /** The outermost first. */
  headings: readonly Passage[]
  /** The passage that opens its list or code block. */
  lead?: Passage | undefined
}
