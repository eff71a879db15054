import type { Cursor } from './cursor.ts'
import { parseBody, parseStatement } from './parse-statements.ts'
import { parseBareWord, parseString, parseVariable } from './parse-strings.ts'
import type { Expression, Step } from './syntax.ts'

const NUMBER = /(?:0x[\da-f]+|\d+(?:\.\d+)?(?:e[+-]?\d+)?|\.\d+)[dl]?(?:[kmgtp]b)?/iy
const PREFIX = /[-\u2013-\u2015](?:not|bnot|join|[ci]?split)\b|\+\+|--|[-+!,]/iy
const INFIX =
  /[-\u2013-\u2015](?:[ci]?(?:eq|ne|g[te]|l[te]|(?:not)?(?:like|match|contains|in)|replace|split)|b?(?:and|x?or)|is(?:not)?|as|join|f|sh[lr])(?![a-z])|\.\.|(?:\?\?|[-+/%]|\*(?!>))(?!=)|\?(?!\?)|:/iy
const POSTFIX = /\+\+|--/y
const CAST_OPERAND = /[ \t]*(?:[$@('"\u2018-\u201e[{]|-?\d(?!>))/y
const MEMBER = /(?:\??\.|::)(?=[\p{L}_$'"(])/uy
const MEMBER_AFTER_BREAK = /\.(?=[\r\n])/y
const NAME = /[\p{L}\p{N}_]+/uy
const SPLAT = /@[\p{L}_][\p{L}\p{N}_]*/uy
const GROUP_OPENER = /[$@]?\(/y
const TYPE_RUN = /[^[\]'"]+/y
const SEPARATORS = /[;\s]+/y

/** In a method's arguments a comma separates; elsewhere it builds a list. */
export function parseExpression(cursor: Cursor, allowsComma = true): Expression {
  const start = cursor.at
  const operators: string[] = []
  const operands: Expression[] = []
  for (;;) {
    operands.push(allowsComma ? parseList(cursor, parseOperand)! : parseOperand(cursor))
    cursor.skipBlanks()
    const operator = cursor.match(INFIX)
    if (operator === undefined) break
    operators.push(operator.toLowerCase())
    cursor.skipLines()
  }
  if (operators.length === 0) return operands[0]!
  return { kind: 'operation', operators, operands, source: cursor.since(start).trimEnd() }
}

/** One argument of a command, which may be a comma list. */
export function parseArgument(cursor: Cursor): Expression | undefined {
  return parseList(cursor, parseWord)
}

export function parseWord(cursor: Cursor): Expression | undefined {
  const start = cursor.at
  const splat = cursor.match(SPLAT)
  if (splat) return { kind: 'splat', name: splat.slice(1).toLowerCase(), source: splat }
  const value = parseValue(cursor)
  if (!value) return parseBareWord(cursor)
  const accessed = parseSteps(cursor, value, start)
  if (accessed.kind !== 'variable') return accessed
  const rest = parseBareWord(cursor)
  return rest ? { kind: 'template', parts: [accessed, rest], source: cursor.since(start) } : accessed
}

function parseList(cursor: Cursor, parseItem: (cursor: Cursor) => Expression | undefined): Expression | undefined {
  const start = cursor.at
  const first = parseItem(cursor)
  if (!first) return undefined
  const items = [first]
  for (cursor.skipBlanks(); cursor.take(','); cursor.skipBlanks()) {
    cursor.skipLines()
    const item = parseItem(cursor)
    if (item) items.push(item)
    else cursor.fail('nothing follows a comma')
  }
  return items.length === 1 ? first : { kind: 'list', items, source: cursor.since(start).trimEnd() }
}

function parseOperand(cursor: Cursor): Expression {
  const start = cursor.at
  const operators: string[] = []
  let value: Expression | undefined
  while (!value) {
    const prefix = cursor.match(PREFIX)
    if (prefix) operators.push(prefix.toLowerCase())
    else if (cursor.next === '[') {
      const type = parseType(cursor)
      if (cursor.sees(CAST_OPERAND)) operators.push(type.source.toLowerCase())
      else value = type
    } else value = parseValue(cursor) ?? parseToken(cursor, NUMBER)
    if (!value) cursor.skipLines()
  }
  const operand = parseSteps(cursor, value, start)
  const postfix = cursor.match(POSTFIX)
  if (postfix) operators.push(postfix)
  return operators.length === 0
    ? operand
    : { kind: 'operation', operators, operands: [operand], source: cursor.since(start) }
}

function parseToken(cursor: Cursor, pattern: RegExp): Expression {
  const value = cursor.match(pattern) ?? ''
  if (!value) cursor.fail('a value is missing')
  return { kind: 'text', value, isQuoted: false, source: value }
}

function parseValue(cursor: Cursor): Expression | undefined {
  const start = cursor.at
  if (cursor.match(GROUP_OPENER)) return { kind: 'group', body: parseBody(cursor, ')'), source: cursor.since(start) }
  if (cursor.take('{')) return { kind: 'block', body: parseBody(cursor, '}'), source: cursor.since(start) }
  if (cursor.take('@{')) return cursor.nested(() => parseTable(cursor, start))
  return parseVariable(cursor) ?? parseString(cursor)
}

function parseTable(cursor: Cursor, start: number): Expression {
  const entries = []
  for (;;) {
    do cursor.skipLines()
    while (cursor.match(SEPARATORS))
    const key = parseValue(cursor) ?? (cursor.sees(NAME) ? parseToken(cursor, NAME) : undefined)
    if (!key) break
    cursor.skipBlanks()
    cursor.expect('=')
    cursor.skipLines()
    entries.push({ key, value: parseStatement(cursor) })
  }
  cursor.expect('}')
  return { kind: 'table', entries, source: cursor.since(start) }
}

/** A type name or an attribute, in square brackets. */
export function parseType(cursor: Cursor): Expression {
  const start = cursor.at
  let open = 0
  do {
    if (cursor.take('[')) open++
    else if (cursor.take(']')) open--
    else if (!cursor.match(TYPE_RUN)) parseString(cursor)
  } while (open > 0 && cursor.next)
  if (open > 0) cursor.fail('missing ]')
  const source = cursor.since(start)
  return {
    kind: 'type',
    name: source
      .slice(1, -1)
      .trim()
      .toLowerCase()
      .replace(/^system\./, ''),
    source,
  }
}

function parseSteps(cursor: Cursor, target: Expression, start: number): Expression {
  const steps: Step[] = []
  for (;;) {
    if (cursor.take('[')) steps.push({ name: '', args: parseCallArguments(cursor, ']') })
    else if (cursor.match(MEMBER) || cursor.match(MEMBER_AFTER_BREAK)) {
      cursor.skipLines()
      const name = parseValue(cursor) ?? parseToken(cursor, NAME)
      if (name.kind !== 'text') steps.push({ name: '', args: [name] })
      const args = cursor.take('(')
        ? parseCallArguments(cursor, ')')
        : cursor.next === '{'
          ? [parseValue(cursor)!]
          : undefined
      steps.push({ name: name.kind === 'text' ? name.value.toLowerCase() : '', args })
    } else break
  }
  return steps.length === 0 ? target : { kind: 'access', target, steps, source: cursor.since(start) }
}

function parseCallArguments(cursor: Cursor, closer: string): Expression[] {
  return cursor.nested(() => {
    const args: Expression[] = []
    cursor.skipLines()
    if (cursor.take(closer)) return args
    do {
      cursor.skipLines()
      args.push(parseExpression(cursor, false))
      cursor.skipLines()
    } while (cursor.take(','))
    cursor.expect(closer)
    return args
  })
}
