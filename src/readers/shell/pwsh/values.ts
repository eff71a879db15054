import { concatenate, literal, unknown } from '../arguments.ts'
import { spend } from '../limits.ts'
import type { Word } from '../types.ts'
import { readMethodCall, readStaticCall } from './dotnet.ts'
import { type Argument, type Context, deeper, EXIT_UNSEEN, inBranch, type Reading } from './reading.ts'
import { readBody, readValue } from './statements.ts'
import type { Expression } from './syntax.ts'
import { valueOf } from './variables.ts'

type Of<Kind> = Extract<Expression, { kind: Kind }>

const PARAMETER = /^[-\u2013-\u2015]([a-z]\w*):?$/i
const WILDCARD = /[*?]/
const NUMBER = /^[\d.]+$/
const SAME_PATH = new Set(['path', 'providerpath', 'tostring'])

/** The words that an expression stands for. Any commands inside it are recorded on the way. */
export function evaluate(reading: Reading, context: Context, expression: Expression): readonly Word[] {
  const words = tryEvaluate(reading, context, expression) ?? [unknown(expression.source)]
  for (const word of words) spend(reading, word.isLiteral || expression.kind === 'variable' ? word.text.length + 8 : 8)
  return words
}

export function evaluateToWord(reading: Reading, context: Context, expression: Expression): Word {
  return concatenate(evaluate(reading, context, expression), ' ')
}

export function evaluateArgument(reading: Reading, context: Context, expression: Expression): readonly Argument[] {
  if (expression.kind === 'splat') {
    const variable = reading.variables.get(expression.name)
    const splat = variable?.splat ?? variable?.words.map((word) => ({ parameter: undefined, words: [word] }))
    for (const { words } of splat ?? []) spend(reading, concatenate(words, '').text.length + 8 * words.length + 8)
    if (splat) return splat
  }
  const [head, value, ...rest] = expression.kind === 'template' ? expression.parts : [expression]
  const written = head?.kind === 'text' && !head.isQuoted && rest.length === 0 ? head.value : ''
  const parameter = !value || written.endsWith(':') ? PARAMETER.exec(written)?.[1] : undefined
  if (!parameter) return [{ parameter, words: evaluate(reading, context, expression) }]
  return [{ parameter, words: value ? evaluate(reading, context, value) : [] }]
}

export function evaluateTable(reading: Reading, context: Context, table: Of<'table'>): Argument[] {
  return table.entries.map(({ key, value }) => ({
    parameter: evaluateToWord(reading, context, key).text,
    words: readValue(reading, captured(context), [value]) ?? [unknown(key.source)],
  }))
}

function captured(context: Context): Context {
  return deeper(context, { ...EXIT_UNSEEN, runs: 'maybe', stdout: 'captured' })
}

function tryEvaluate(reading: Reading, context: Context, expression: Expression): readonly Word[] | undefined {
  switch (expression.kind) {
    case 'text':
      return [
        { text: expression.value, isLiteral: true, hasGlob: !expression.isQuoted && WILDCARD.test(expression.value) },
      ]
    case 'variable':
      return valueOf(reading, expression.name)
    case 'template':
      return [
        concatenate(
          expression.parts.map((part) => evaluateToWord(reading, context, part)),
          '',
        ),
      ]
    case 'list':
      return expression.items.flatMap((item) => evaluate(reading, context, item))
    case 'group':
      return readValue(reading, captured(context), expression.body)
    case 'block':
      return void inBranch(reading, () =>
        readBody(reading, deeper(context, { ...EXIT_UNSEEN, runs: 'maybe' }), expression.body),
      )
    case 'table':
      return void evaluateTable(reading, context, expression)
    case 'access':
      return evaluateAccess(reading, context, expression)
    case 'operation':
      return evaluateOperation(reading, context, expression)
    case 'splat':
    case 'type':
      return undefined
  }
}

function evaluateAccess(
  reading: Reading,
  context: Context,
  { target, steps, source }: Of<'access'>,
): readonly Word[] | undefined {
  let value = tryEvaluate(reading, context, target)
  for (const [place, step] of steps.entries()) {
    const args = step.args?.map((arg) => evaluateToWord(reading, captured(context), arg))
    const method = step.name
    if (args && place === 0 && target.kind === 'type') {
      value = readStaticCall(reading, context, { type: target.name, method, args, source })
      continue
    }
    if (args) readMethodCall(reading, context, { target: target.source, method, args, source })
    if (!SAME_PATH.has(method) || !value?.every((word) => word.isLiteral)) value = undefined
  }
  return value
}

function evaluateOperation(
  reading: Reading,
  context: Context,
  { operators, operands }: Of<'operation'>,
): readonly Word[] | undefined {
  const inner = { ...context, ...EXIT_UNSEEN, stdout: 'captured' as const }
  const values = operands.map((operand) => evaluate(reading, inner, operand))
  const first = values[0]!
  if (operands.length === 1) return operators.every((cast) => cast === '[string]' || cast === ',') ? first : undefined
  if (operators.some((operator) => operator !== '+') || first.length !== 1 || NUMBER.test(first[0]!.text))
    return undefined
  // Adding to an array of one item appends an item, not text.
  if (operands[0]!.source.startsWith('@(')) return values.flat()
  const sum = concatenate(
    values.map((words) => concatenate(words, ' ')),
    '',
  )
  return first[0]!.isLiteral ? [sum.isLiteral ? literal(sum.text) : sum] : undefined
}
