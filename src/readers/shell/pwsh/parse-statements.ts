import type { Cursor } from './cursor.ts'
import { parseControl } from './parse-control.ts'
import { parseArgument, parseExpression, parseWord } from './parse-expressions.ts'
import { splitArguments } from './reading.ts'
import type { Expression, Redirect, Stage, Statement } from './syntax.ts'

const JUMP = /(?:exit|return|throw|break|continue)(?=[\s;(){}]|$)/iy
const STATEMENT_END = /[;\r\n)}]|$/y
const STAGE_END = /[;\r\n)}|&]|$/y
const EXPRESSION_START =
  /[$@('"\u2018-\u201e[{!,+-]|(?:0x[\da-f]+|\d+(?:\.\d+)?)(?:[kmgtp]b)?(?![\w\\]|\.[a-z]|-[a-z])/iy
const CALL_OPERATOR = /&(?!&)|\.(?=[\s$('"{])/y
const ASSIGNMENT = /(?:[-+*/%]|\?\?)?=/y
const CHAIN = /&&|\|\|/y
const PIPE = /\|(?!\|)/y
const REDIRECT = /[1-6*]?>(?:&[12]|>)?/y
const NAMED_VALUE = /[-\u2013-\u2015][a-z]\w*:/iy
const VERBATIM = /--%(?=\s)[^\r\n|]*/y

/** The statements up to `closer`, which is taken too; '' stands for the end of the text. */
export function parseBody(cursor: Cursor, closer: string): Statement[] {
  return cursor.nested(() => {
    const statements: Statement[] = []
    for (;;) {
      do cursor.skipLines()
      while (cursor.take(';'))
      if (cursor.next === closer || !cursor.next) break
      const start = cursor.at
      parseChain(cursor, statements)
      if (cursor.at === start) cursor.fail(`unexpected ${cursor.text[cursor.at++]}`)
    }
    cursor.expect(closer)
    return statements
  })
}

function parseChain(cursor: Cursor, statements: Statement[]): void {
  let link: string | undefined
  for (;;) {
    const statement = parseStatement(cursor)
    statements.push(statement)
    if (statement.kind === 'control') return
    if (statement.kind === 'pipeline') statement.link = link as '&&' | '||' | undefined
    cursor.skipBlanks()
    link = cursor.match(CHAIN)
    if (link) cursor.skipLines()
    else {
      if (statement.kind === 'pipeline' && cursor.take('&')) statement.isBackground = true
      else if (!cursor.sees(STATEMENT_END)) cursor.fail(`unexpected ${cursor.next}`)
      return
    }
  }
}

export function parseStatement(cursor: Cursor): Statement {
  const control = parseControl(cursor)
  if (control) return control
  const jump = cursor.match(JUMP)
  if (jump) {
    cursor.skipBlanks()
    const value = cursor.sees(STATEMENT_END) ? undefined : cursor.nested(() => parseStatement(cursor))
    return { kind: 'jump', keyword: jump.toLowerCase(), value }
  }
  const stages: Stage[] = []
  do {
    if (stages.length > 0) cursor.skipLines()
    const stage = parseStage(cursor)
    if (!stage) break
    const operator = !stage.name && stages.length === 0 ? cursor.match(ASSIGNMENT) : undefined
    if (operator) {
      cursor.skipLines()
      return {
        kind: 'assignment',
        target: stage.args[0]!,
        operator,
        value: cursor.nested(() => parseStatement(cursor)),
      }
    }
    if (!stage.name && stages.length > 0) cursor.fail('only a command can follow a pipe')
    stages.push(stage)
  } while (cursor.matchAhead(PIPE))
  return { kind: 'pipeline', stages, link: undefined, isBackground: false }
}

function parseStage(cursor: Cursor): Stage | undefined {
  const start = cursor.at
  const args: Expression[] = []
  const redirects: Redirect[] = []
  let name: Expression | undefined
  if (cursor.sees(EXPRESSION_START)) {
    args.push(parseExpression(cursor))
    while (parseRedirect(cursor, redirects)) cursor.skipBlanks()
  } else {
    if (cursor.match(CALL_OPERATOR)) cursor.skipBlanks()
    name = parseWord(cursor)
    if (!name) return void cursor.fail('a command is missing')
    for (cursor.skipBlanks(); !cursor.sees(STAGE_END); cursor.skipBlanks()) {
      if (!parseRedirect(cursor, redirects)) parseElement(cursor, args)
    }
  }
  return { name, args, redirects, source: cursor.since(start).trimEnd() }
}

function parseElement(cursor: Cursor, args: Expression[]): void {
  if (cursor.take('<')) return cursor.fail('PowerShell has no < operator')
  const verbatim = cursor.match(VERBATIM)
  if (verbatim) {
    for (const source of splitArguments(verbatim.slice(3))) {
      args.push({ kind: 'text', value: source, isQuoted: true, source })
    }
    return
  }
  const start = cursor.at
  const parameter = cursor.match(NAMED_VALUE)
  if (parameter) cursor.skipBlanks()
  const value = parseArgument(cursor)
  if (!value) {
    cursor.fail('an argument is missing')
    if (!parameter) cursor.at++
  } else if (parameter) {
    const label: Expression = { kind: 'text', value: parameter, isQuoted: false, source: parameter }
    args.push({ kind: 'template', parts: [label, value], source: cursor.since(start).trimEnd() })
  } else args.push(value)
}

function parseRedirect(cursor: Cursor, redirects: Redirect[]): boolean {
  const operator = cursor.match(REDIRECT)
  if (!operator) return false
  const isMerge = operator.includes('&')
  cursor.skipBlanks()
  const target = isMerge ? undefined : parseWord(cursor)
  if (isMerge ? !/^[2-6*]>&1$/.test(operator) : !target) cursor.fail(`${operator} has no target that PowerShell allows`)
  redirects.push({ stream: operator[0] === '>' ? '1' : operator[0]!, isAppend: operator.endsWith('>>'), target })
  return true
}
