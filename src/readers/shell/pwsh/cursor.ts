import { LimitReached, MAX_NESTING, MAX_WORDS, spendWords } from '../limits.ts'

const BLANKS = /(?:[^\S\r\n]|`(?:\r\n?|\n)){1,512}/y
const LINE_COMMENT = /#[^\r\n]*/y
const LINE_BREAKS = /[\r\n]+/y
/** A word is read with the blanks and signs around it. */
const TOKENS_PER_WORD = 3

/** A place in the text. It notes the first syntax error and reads on, so that no command goes unseen. */
export class Cursor {
  readonly text: string
  readonly comments: string[] = []
  at = 0
  error: string | undefined
  #depth: number
  readonly #left = { words: MAX_WORDS * TOKENS_PER_WORD }

  constructor(text: string, depth: number) {
    this.text = text
    this.#depth = depth
  }

  /** The next character, or '' at the end. */
  get next(): string {
    return this.text.charAt(this.at)
  }

  /** `pattern` must be sticky, here and in `match`. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at
    return pattern.test(this.text)
  }

  match(pattern: RegExp): string | undefined {
    const start = this.at
    if (!this.sees(pattern)) return undefined
    spendWords(this.#left, 1)
    this.at = pattern.lastIndex
    return this.since(start)
  }

  take(token: string): boolean {
    if (!this.text.startsWith(token, this.at)) return false
    spendWords(this.#left, 1)
    this.at += token.length
    return true
  }

  expect(token: string): void {
    if (!this.take(token)) this.fail(`missing ${token}`)
  }

  since(start: number): string {
    return this.text.slice(start, this.at)
  }

  fail(detail: string): void {
    spendWords(this.#left, 1)
    this.error ??= detail
  }

  /** Skips blanks, comments and line continuations. */
  skipBlanks(): void {
    for (;;) {
      if (this.match(BLANKS)) continue
      if (this.next === '#') this.comments.push(this.match(LINE_COMMENT)!.slice(1).trim())
      else if (this.take('<#')) this.comments.push(this.until('#>').trim())
      else return
    }
  }

  skipLines(): void {
    do this.skipBlanks()
    while (this.match(LINE_BREAKS))
  }

  /** Takes `pattern` if it comes next, on this line or a later one. Otherwise the cursor stays. */
  matchAhead(pattern: RegExp): string | undefined {
    const { at } = this
    const commentCount = this.comments.length
    this.skipLines()
    const found = this.match(pattern)
    if (found === undefined) {
      this.at = at
      this.comments.length = commentCount
    }
    return found
  }

  /** The text up to `closer`, which is taken too. */
  until(closer: string): string {
    const start = this.at
    const end = this.text.indexOf(closer, start)
    this.at = end < 0 ? this.text.length : end
    const inside = this.since(start)
    this.expect(closer)
    return inside
  }

  nested<Result>(read: () => Result): Result {
    if (++this.#depth > MAX_NESTING) throw new LimitReached('nesting')
    const result = read()
    this.#depth--
    return result
  }
}
