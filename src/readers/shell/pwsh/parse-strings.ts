import type { Cursor } from './cursor.ts'
import { parseBody } from './parse-statements.ts'
import type { Expression } from './syntax.ts'

// PowerShell takes typographic quotes for plain ones.
const SINGLE_QUOTE = /['\u2018-\u201b]/y
const DOUBLE_QUOTE = /["\u201c-\u201e]/y
const SINGLE_QUOTED_RUN = /[^'\u2018-\u201b]*/y
const DOUBLE_QUOTED_RUN = /[^"\u201c-\u201e`$]+/y
const HERE_OPENER = /@['"\u2018-\u201e]/y
const HERE_HEADER_END = /[^\S\r\n]*(?=[\r\n])/y
const HERE_CLOSERS = { single: /(?:\r\n?|\n)['\u2018-\u201b]@/y, double: /(?:\r\n?|\n)["\u201c-\u201e]@/y }
const HERE_RUNS = { single: /[^][^\r\n]*/y, double: /[^`$][^\r\n`$]*/y }
const LINE_BREAK = /\r\n?|\n/y
const BARE_RUN = /[^\s;|&(){},'"\u2018-\u201e`$]+/y
const CONTINUATION = /`[\r\n]/y
const VARIABLE = /\$(?:[\p{L}\p{N}_]+:(?=[\p{L}\p{N}_]))?[\p{L}\p{N}_?]+|\$[$^]/uy
const SCOPE = /^(?:global|script|local|private|using|variable):/
const CODE_POINT = /u\{(?:10|0?[\da-fA-F])?[\da-fA-F]{1,4}\}/y
const ESCAPES = new Map(
  Object.entries({ 0: '\0', a: '\x07', b: '\b', e: '\x1b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }),
)

/** A quoted string or here-string, if one starts here. */
export function parseString(cursor: Cursor): Expression | undefined {
  const start = cursor.at
  const parts: Expression[] = []
  if (cursor.sees(HERE_OPENER)) readHereString(cursor, parts)
  else if (!readQuoted(cursor, parts)) return undefined
  return joined(parts, cursor.since(start))
}

/** An argument that starts without a quote. Quotes, variables and subexpressions may follow inside it. */
export function parseBareWord(cursor: Cursor): Expression | undefined {
  const start = cursor.at
  const parts: Expression[] = []
  while (!cursor.sees(CONTINUATION)) {
    const run = cursor.match(BARE_RUN)
    if (run !== undefined) addText(parts, run, false)
    else if (!readQuoted(cursor, parts) && !readExpansion(cursor, parts)) break
  }
  return cursor.at === start ? undefined : joined(parts, cursor.since(start))
}

export function parseVariable(cursor: Cursor): Expression | undefined {
  if (cursor.next !== '$') return undefined
  const start = cursor.at
  const name = cursor.take('${') ? cursor.until('}') : cursor.match(VARIABLE)?.slice(1)
  if (name === undefined) return undefined
  return { kind: 'variable', name: name.toLowerCase().replace(SCOPE, ''), source: cursor.since(start) }
}

function readQuoted(cursor: Cursor, parts: Expression[]): boolean {
  const quote = cursor.match(SINGLE_QUOTE) ? SINGLE_QUOTE : cursor.match(DOUBLE_QUOTE) ? DOUBLE_QUOTE : undefined
  if (!quote) return false
  addText(parts, '', true)
  while (cursor.next) {
    if (cursor.match(quote)) {
      const doubled = cursor.match(quote)
      if (!doubled) return true
      addText(parts, doubled, true)
    } else if (quote === SINGLE_QUOTE) addText(parts, cursor.match(SINGLE_QUOTED_RUN)!, true)
    else if (!readExpansion(cursor, parts)) addText(parts, cursor.match(DOUBLE_QUOTED_RUN)!, true)
  }
  cursor.fail('a string has no closing quote')
  return true
}

function readHereString(cursor: Cursor, parts: Expression[]): void {
  cursor.at++
  const style = cursor.sees(SINGLE_QUOTE) ? 'single' : 'double'
  cursor.at++
  addText(parts, '', true)
  if (cursor.match(HERE_HEADER_END) === undefined) cursor.fail('text follows the opening of a here-string')
  if (!cursor.sees(HERE_CLOSERS[style])) cursor.match(LINE_BREAK)
  while (cursor.next) {
    if (cursor.match(HERE_CLOSERS[style])) return
    if (style === 'single' || !readExpansion(cursor, parts)) addText(parts, cursor.match(HERE_RUNS[style])!, true)
  }
  cursor.fail('a here-string has no closing line')
}

function readExpansion(cursor: Cursor, parts: Expression[]): boolean {
  const start = cursor.at
  if (cursor.take('`')) addText(parts, readEscape(cursor), true)
  else if (cursor.take('$(')) parts.push({ kind: 'group', body: parseBody(cursor, ')'), source: cursor.since(start) })
  else if (cursor.next === '$') {
    const variable = parseVariable(cursor)
    if (variable) parts.push(variable)
    else if (cursor.take('$')) addText(parts, '$', true)
  }
  return cursor.at > start
}

function readEscape(cursor: Cursor): string {
  const codePoint = cursor.match(CODE_POINT)
  if (codePoint) return String.fromCodePoint(Number.parseInt(codePoint.slice(2), 16))
  const escaped = cursor.next
  cursor.at += escaped.length
  return ESCAPES.get(escaped) ?? escaped
}

function addText(parts: Expression[], value: string, isQuoted: boolean): void {
  const last = parts.at(-1)
  if (last?.kind === 'text' && last.isQuoted === isQuoted) last.value += value
  else parts.push({ kind: 'text', value, isQuoted, source: '' })
}

function joined(parts: Expression[], source: string): Expression {
  const only = parts.length === 1 ? parts[0] : undefined
  return only?.kind === 'text' ? { ...only, source } : { kind: 'template', parts, source }
}
