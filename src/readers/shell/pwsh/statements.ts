import { unknown } from '../arguments.ts'
import { MAX_EXPANSION, spend } from '../limits.ts'
import type { Word } from '../types.ts'
import { Cursor } from './cursor.ts'
import { exitShares } from './exit-status.ts'
import { parseBody } from './parse-statements.ts'
import { readPipeline } from './pipelines.ts'
import { type Context, deeper, EXIT_UNSEEN, inBranch, type Reading } from './reading.ts'
import type { Control, Expression, Statement } from './syntax.ts'
import { evaluate, evaluateTable } from './values.ts'
import { assign } from './variables.ts'

const LOOPS = new Set(['for', 'foreach', 'while', 'do'])
const DEFINITIONS = new Set(['function', 'filter', 'trap'])
const LINKS = { '&&': 'on-success', '||': 'on-failure' } as const
/** What reading one statement costs of the budget, so that nested loops cannot multiply without end. */
const STATEMENT_COST = 64

/** Reads PowerShell source: a whole command line, or text that one of its commands runs. */
export function readSource(reading: Reading, context: Context, source: string): void {
  spend(reading, source.length)
  const cursor = new Cursor(source, context.depth)
  const statements = parseBody(cursor, '')
  for (const comment of cursor.comments) reading.comments.push(comment)
  if (cursor.error) reading.problem ??= { kind: 'syntax', detail: cursor.error }
  // PowerShell runs none of a text that does not parse, but our grammar is not the whole of its own.
  readBody(reading, cursor.error ? { ...context, ...EXIT_UNSEEN, runs: 'maybe' } : context, statements)
}

export function readBody(reading: Reading, context: Context, statements: readonly Statement[]): void {
  const shares = context.successShowsInExit || context.ownsExit ? exitShares(statements) : undefined
  for (const [place, statement] of statements.entries()) {
    const share = shares?.[place] ?? EXIT_UNSEEN
    const link = statement.kind === 'pipeline' && context.runs !== 'maybe' ? statement.link : undefined
    readStatement(
      reading,
      {
        ...context,
        runs: link ? LINKS[link] : context.runs,
        successShowsInExit: context.successShowsInExit && share.successShowsInExit,
        ownsExit: context.ownsExit && share.ownsExit,
      },
      statement,
    )
  }
}

/** Reads statements for what they output. Undefined where the text does not show that. */
export function readValue(
  reading: Reading,
  context: Context,
  statements: readonly Statement[],
): readonly Word[] | undefined {
  const values = statements.map((statement) => readStatement(reading, context, statement))
  return values.includes(undefined) ? undefined : (values as Word[][]).flat()
}

function readStatement(reading: Reading, context: Context, statement: Statement): readonly Word[] | undefined {
  spend(reading, STATEMENT_COST)
  switch (statement.kind) {
    case 'pipeline':
      return readPipeline(reading, context, statement)
    case 'assignment':
      return void readAssignment(reading, deeper(context, { stdout: 'captured' }), statement)
    case 'control':
      return void readControl(reading, deeper(context, { ...EXIT_UNSEEN, runs: 'maybe' }), statement)
    case 'jump': {
      const isShown = statement.keyword === 'return' && context.stdout !== 'captured'
      const inner = deeper(context, { ...EXIT_UNSEEN, stdout: isShown ? context.stdout : 'captured' })
      const status = statement.value && readStatement(reading, inner, statement.value)?.[0]?.text
      const isFailure = status !== undefined && /^(?:[1-9]\d*|\$lastexitcode)$/i.test(status)
      if (statement.keyword === 'return' || (statement.keyword === 'exit' && !isFailure)) reading.mayHaveExited = true
      return undefined
    }
  }
}

function readAssignment(
  reading: Reading,
  context: Context,
  { target, operator, value }: Extract<Statement, { kind: 'assignment' }>,
): void {
  const stage = value.kind === 'pipeline' && value.stages.length === 1 ? value.stages[0] : undefined
  const table = stage?.name ? undefined : stage?.args[0]
  const isPlain = operator === '=' && (target.kind === 'variable' || target.source.toLowerCase().startsWith('[string]'))
  const splat = table?.kind === 'table' ? evaluateTable(reading, context, table) : undefined
  const words = splat ? undefined : readStatement(reading, context, value)
  if (target.kind === 'access') evaluate(reading, context, target)
  for (const name of variablesOf(target)) {
    const isKnown = isPlain && words?.every((word) => word.isLiteral)
    assign(reading, name, isKnown ? words! : [unknown(`$${name}`)], isPlain ? splat : undefined)
  }
}

function variablesOf(target: Expression): string[] {
  if (target.kind === 'variable') return [target.name]
  if (target.kind === 'access') return variablesOf(target.target)
  if (target.kind === 'list') return target.items.flatMap(variablesOf)
  return target.kind === 'operation' ? target.operands.flatMap(variablesOf) : []
}

function readControl(reading: Reading, context: Context, control: Control): void {
  const { keyword, clauses } = control
  const { mayHaveExited } = reading
  let items: readonly Word[] | undefined
  if (keyword === 'param') for (const name of control.variables) reading.variables.delete(name)
  if (LOOPS.has(keyword)) forgetAssigned(reading, clauses)
  for (const [place, { isBody, statements }] of clauses.entries()) {
    if (!isBody) items = readValue(reading, { ...context, stdout: 'captured' }, statements)
    // What a try block sets up, its finally block and the rest of the line rely on.
    else if (keyword === 'try' && place === 0) readBody(reading, context, statements)
    else {
      const isUnrolled =
        keyword === 'foreach' && items?.length && items.length <= MAX_EXPANSION && items.every((item) => item.isLiteral)
      inBranch(reading, () => {
        for (const item of isUnrolled ? items! : [undefined]) {
          for (const name of control.variables) assign(reading, name, [item ?? unknown(`$${name}`)])
          readBody(reading, context, statements)
        }
      })
    }
  }
  if (DEFINITIONS.has(keyword)) reading.mayHaveExited = mayHaveExited
}

/** A later round of a loop sees what the round before assigned. */
function forgetAssigned(reading: Reading, clauses: Control['clauses']): void {
  for (const statement of clauses.flatMap((clause) => clause.statements)) {
    if (statement.kind === 'control') forgetAssigned(reading, statement.clauses)
    if (statement.kind === 'assignment')
      for (const name of variablesOf(statement.target)) reading.variables.delete(name)
  }
}
