import type { Word } from './types.ts'

export interface Arguments {
  /** Each flag as written alone (`-r`, `--force`), with the values that it was given. */
  flags: ReadonlyMap<string, readonly Word[]>
  operands: readonly Word[]
}

const NO_FLAGS: ReadonlySet<string> = new Set()

export function literal(text: string): Word {
  return { text, isLiteral: true, hasGlob: false }
}

export function unknown(text: string): Word {
  return { text, isLiteral: false, hasGlob: false }
}

export function concatenate(words: readonly Word[], separator: string): Word {
  if (words.length === 1) return words[0]!
  return {
    text: words.map((word) => word.text).join(separator),
    isLiteral: words.every((word) => word.isLiteral),
    hasGlob: words.some((word) => word.hasGlob),
  }
}

/** A map from a table in which one key may list several names. */
export function byName<Value>(table: Record<string, Value>): ReadonlyMap<string, Value> {
  return new Map(Object.entries(table).flatMap(([list, value]) => list.split(' ').map((name) => [name, value])))
}

/**
 * Splits arguments as getopt does: `-rf` is two flags, and those in `valueFlags` take the rest of their word or the
 * next one. With `stopsAtOperand`, everything from the first operand on is an operand, as a wrapper needs.
 */
export function readArguments(args: readonly Word[], valueFlags = NO_FLAGS, stopsAtOperand = false): Arguments {
  const flags = new Map<string, Word[]>()
  const operands: Word[] = []
  const add = (flag: string, value?: Word): void => {
    const values = flags.get(flag) ?? []
    if (value) values.push(value)
    flags.set(flag, values)
  }
  for (let at = 0; at < args.length; at++) {
    const word = args[at]!
    const { text } = word
    if (text === '--') return { flags, operands: operands.concat(args.slice(at + 1)) }
    if (text[0] !== '-' || text.length === 1) {
      if (stopsAtOperand) return { flags, operands: args.slice(at) }
      operands.push(word)
    } else if (valueFlags.has(text)) add(text, args[++at])
    else if (text[1] === '-') {
      const equals = text.indexOf('=')
      if (equals < 0) add(text)
      else add(text.slice(0, equals), { ...word, text: text.slice(equals + 1) })
    } else {
      for (let letter = 1; letter < text.length; letter++) {
        const flag = `-${text[letter]}`
        if (valueFlags.has(flag)) {
          add(flag, letter + 1 < text.length ? { ...word, text: text.slice(letter + 1) } : args[++at])
          break
        }
        add(flag)
      }
    }
  }
  return { flags, operands }
}

export function hasFlag({ flags }: Arguments, ...spellings: string[]): boolean {
  return spellings.some((flag) => flags.has(flag))
}

/** The last value of a flag, under the first of its spellings that has one. */
export function flagValue({ flags }: Arguments, ...spellings: string[]): Word | undefined {
  for (const flag of spellings) {
    const value = flags.get(flag)?.at(-1)
    if (value) return value
  }
  return undefined
}

/** The base name in lower case, without a Windows extension. */
export function programName(executable: string): string {
  const start = Math.max(executable.lastIndexOf('/'), executable.lastIndexOf('\\')) + 1
  const name = executable.slice(start).toLowerCase()
  return name.endsWith('.exe') || name.endsWith('.cmd') ? name.slice(0, -4) : name
}
