import type { Cursor } from './cursor.ts'
import { parseExpression, parseType, parseWord } from './parse-expressions.ts'
import { parseBody } from './parse-statements.ts'
import { parseString, parseVariable } from './parse-strings.ts'
import type { Control, Expression, Statement } from './syntax.ts'

const KEYWORD =
  /(?:if|foreach|for|while|do|switch|try|trap|function|filter|class|enum)(?=[\s({])|param(?=\s*\()|(?:begin|process|end|clean)(?=\s*\{)/iy
const LABEL = /:\w+[ \t]+(?=for|while|do|switch)/iy
const BINDING = /\[CmdletBinding\([^()]{0,200}\)\]\s*/iy
const NAME = /[^\s(){};]+/y
const IN = /in\b/iy
const SWITCH_OPTION = /-[a-z]+/iy
const FOLLOWERS = new Map([
  ['if', /else(?:if)?(?=[\s({])/iy],
  ['try', /(?:catch|finally)(?=[\s[{])/iy],
  ['do', /(?:while|until)(?=[\s(])/iy],
])
const CLAUSE_READERS = new Map(
  Object.entries({
    if: [readCondition, readBlock],
    elseif: [readCondition, readBlock],
    for: [readCondition, readBlock],
    while: [readCondition, readBlock],
    until: [readCondition],
    foreach: [readLoopHead, readBlock],
    switch: [readCases],
    catch: [readTypes, readBlock],
    trap: [readTypes, readBlock],
    function: [readName, readParameters, readBlock],
    filter: [readName, readParameters, readBlock],
    param: [readParameters],
    class: [skipDeclaration],
    enum: [skipDeclaration],
  }),
)

/** A statement that starts with a keyword, if one starts here. */
export function parseControl(cursor: Cursor): Control | undefined {
  cursor.match(cursor.next === '[' ? BINDING : LABEL)
  const keyword = cursor.match(KEYWORD)?.toLowerCase()
  if (!keyword) return undefined
  const control: Control = { kind: 'control', keyword, clauses: [], variables: [] }
  const follower = FOLLOWERS.get(keyword)
  let clause: string | undefined = keyword
  while (clause) {
    for (const read of CLAUSE_READERS.get(clause) ?? [readBlock]) {
      cursor.skipLines()
      read(cursor, control)
    }
    if (clause === 'until') break
    clause = follower && cursor.matchAhead(follower)?.toLowerCase().replace('while', 'until')
  }
  if (follower && control.clauses.length < 2) cursor.fail(`${keyword} is incomplete`)
  return control
}

function readCondition(cursor: Cursor, control: Control): void {
  if (cursor.take('(')) control.clauses.push({ isBody: false, statements: parseBody(cursor, ')') })
  else cursor.fail(`missing ( after ${control.keyword}`)
}

function readBlock(cursor: Cursor, control: Control): void {
  if (cursor.take('{')) control.clauses.push({ isBody: true, statements: parseBody(cursor, '}') })
  else cursor.fail(`missing { after ${control.keyword}`)
}

function readLoopHead(cursor: Cursor, control: Control): void {
  cursor.expect('(')
  cursor.skipLines()
  const variable = parseVariable(cursor)
  if (variable?.kind !== 'variable' || !cursor.matchAhead(IN)) return cursor.fail('foreach needs ($item in $items)')
  control.variables.push(variable.name)
  control.clauses.push({ isBody: false, statements: parseBody(cursor, ')') })
}

function readCases(cursor: Cursor, control: Control): void {
  while (cursor.match(SWITCH_OPTION)) cursor.skipLines()
  addValue(control, parseWord(cursor))
  cursor.skipLines()
  cursor.expect('{')
  for (;;) {
    do cursor.skipLines()
    while (cursor.take(';'))
    if (!addValue(control, parseWord(cursor))) break
    cursor.skipLines()
    readBlock(cursor, control)
  }
  cursor.expect('}')
}

function readTypes(cursor: Cursor): void {
  for (; cursor.next === '[' || cursor.next === ','; cursor.skipLines()) {
    if (!cursor.take(',')) parseType(cursor)
  }
}

function readName(cursor: Cursor): void {
  if (!cursor.match(NAME)) cursor.fail('a function has no name')
}

function readParameters(cursor: Cursor, control: Control): void {
  if (!cursor.take('(')) return
  for (;;) {
    cursor.skipLines()
    readTypes(cursor)
    const variable = parseVariable(cursor)
    if (variable?.kind !== 'variable') break
    control.variables.push(variable.name)
    cursor.skipLines()
    if (!cursor.take('=')) continue
    cursor.skipLines()
    addValue(control, parseExpression(cursor, false))
  }
  cursor.expect(')')
}

function skipDeclaration(cursor: Cursor): void {
  cursor.until('{')
  for (let open = 1; open > 0; cursor.skipLines()) {
    if (!cursor.next) return cursor.fail('missing }')
    if (parseString(cursor)) continue
    if (cursor.next === '{') open++
    else if (cursor.next === '}') open--
    cursor.at++
  }
}

function addValue(control: Control, value: Expression | undefined): boolean {
  if (!value) return false
  const stage = { name: undefined, args: [value], redirects: [], source: value.source }
  const statement: Statement = { kind: 'pipeline', stages: [stage], link: undefined, isBackground: false }
  control.clauses.push({ isBody: false, statements: [statement] })
  return true
}
