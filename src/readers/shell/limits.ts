/** Longest command line that is read, in UTF-16 code units. */
export const MAX_COMMAND_LENGTH = 250_000

/** Deepest nesting of groups, substitutions, wrappers and shells within shells. */
export const MAX_NESTING = 64

/** Most commands that one line may yield, with its loops unrolled. */
export const MAX_COMMANDS = 1000

/** Most words and parts of words in one line, with its loops unrolled. A quoted text or a here-document is one. */
export const MAX_WORDS = 10_000

/** Most words that one brace expansion or one unrolled loop may yield. */
export const MAX_EXPANSION = 64

/** Most `$(`, `${`, `$[`, `<(`, `>(` and `<<` in one bash line. The parser's time grows faster than their number. */
export const MAX_OPENERS = 5000

/** Longest path that is resolved. Linux and macOS refuse a longer one. */
export const MAX_PATH = 4096

/** The work that one reading may do, in characters. Loops, functions and variables can each multiply a short text. */
export const FULL_BUDGET = 8 * MAX_COMMAND_LENGTH

const PROBLEMS = {
  nesting: ['too-deep', `more than ${MAX_NESTING} levels of nesting`],
  commands: ['too-long', `more than ${MAX_COMMANDS} commands`],
  words: ['too-long', `more than ${MAX_WORDS} words`],
  openers: ['too-long', `more than ${MAX_OPENERS} substitutions and here-documents`],
  budget: ['too-long', 'the command expands to more than can be read'],
} as const

/** Ends a reading at once. The reader makes it the script's `problem`. */
export class LimitReached extends Error {
  readonly kind: 'too-long' | 'too-deep'

  constructor(limit: keyof typeof PROBLEMS) {
    super(PROBLEMS[limit][1])
    this.kind = PROBLEMS[limit][0]
  }
}

/** What a reading may still use. */
export interface Allowance {
  budget: number
  words: number
}

export function spend(left: Allowance, characters: number): void {
  left.budget -= characters
  if (left.budget < 0) throw new LimitReached('budget')
}

export function spendWords(left: Pick<Allowance, 'words'>, count: number): void {
  left.words -= count
  if (left.words < 0) throw new LimitReached('words')
}
