import type {
  AndOr,
  CompoundList,
  For,
  If,
  ParsedScript,
  Pipeline,
  PipelineNode,
  Select,
  Statement,
  TestExpression,
} from 'unbash'
import { literal } from '../arguments.ts'
import { LimitReached, MAX_EXPANSION, MAX_NESTING, spend } from '../limits.ts'
import type { Word } from '../types.ts'
import { addEffects, NO_PROGRAM, walkCommand } from './commands.ts'
import { alwaysFails, conditionOf, decidingStatement, isNegated, passesOnStatus, testedStatus } from './exit-status.ts'
import { record } from './record.ts'
import { applyRedirects } from './redirects.ts'
import { aside, inSubshell, type Place, type Reading, setVariable, type Status, stream, textOf } from './state.ts'
import { expandValue, expandWord, walkSubstitutions } from './words.ts'

/** The cost of visiting a node, in the characters of `Reading.budget`. */
const NODE_COST = 100

export function walkScript(reading: Reading, script: ParsedScript, outer: Place): Status {
  const place = script.source === undefined ? outer : { ...outer, source: script.source }
  const error = script.errors?.[0]
  if (!error) return walkList(reading, script.commands, place)
  reading.problem ??= { kind: /nest|depth/i.test(error.message) ? 'too-deep' : 'syntax', detail: error.message }
  // Bash runs the lines before an error and refuses the rest, where broken quotes turn prose into file names.
  const lineStart = place.source.lastIndexOf('\n', error.pos - 1) + 1
  const sound = script.commands.filter(({ end }) => end < lineStart)
  walkList(reading, sound, aside(place))
  const firstBroken = reading.commands.length
  walkList(
    reading,
    script.commands.slice(sound.length),
    inSubshell({ ...aside(place), runs: 'maybe', isReached: false }),
  )
  for (const command of reading.commands.slice(firstBroken)) {
    command.isOpaque ||= command.effects.length > 0
    command.effects = command.effects.filter(({ kind }) => kind === 'delete')
  }
  return undefined
}

function walkList(reading: Reading, statements: readonly Statement[], outer: Place): Status {
  if (outer.depth >= MAX_NESTING) throw new LimitReached('nesting')
  const deciding = decidingStatement(statements, outer)
  let status: Status
  for (const [at, { command, background }] of statements.entries()) {
    const place = at === deciding && !background ? { ...outer } : aside(outer)
    place.depth++
    if (background) {
      walkNode(reading, command, inSubshell({ ...place, isBackground: true }))
      status = undefined
      continue
    }
    const { scope } = place
    // `set -e` ignores a negated command, and all but the last command of an `&&` chain.
    const stopsOnFailure = scope.isErrexit && !place.isTested && command.type !== 'AndOr' && !isNegated(command)
    if (stopsOnFailure && scope.failureShows && place.isReached) place.proves = 'success'
    status = walkNode(reading, command, place)
  }
  return status
}

function walkNode(reading: Reading, node: PipelineNode | AndOr | CompoundList, place: Place): Status {
  spend(reading, NODE_COST)
  switch (node.type) {
    case 'Command':
      return walkCommand(reading, node, place)
    case 'Pipeline':
      return walkPipeline(reading, node, place)
    case 'AndOr':
      return walkChain(reading, node, place)
    case 'CompoundList':
      return walkList(reading, node.commands, place)
    case 'BraceGroup':
      return walkNode(reading, node.body, place)
    case 'Subshell':
      return walkNode(reading, node.body, inSubshell(place))
    case 'Redirected': {
      const redirected = applyRedirects(reading, node.redirects, place)
      const start = reading.commands.length
      const status = walkNode(reading, node.command, redirected.place)
      const effects = redirected.effects()
      if (effects.length > 0 && reading.commands.length === start)
        record(reading, NO_PROGRAM, textOf(node, place), place)
      addEffects(reading.commands[start], effects, place)
      return status
    }
    case 'TestCommand': {
      const words = [literal('[['), ...testWords(reading, node.expression, aside(place)), literal(']]')]
      return record(reading, words, textOf(node, place), place)
    }
    default:
      walkControl(reading, node, place)
      return undefined
  }
}

function walkControl(reading: Reading, node: PipelineNode, place: Place): void {
  switch (node.type) {
    case 'If':
      return walkIf(reading, node, place)
    case 'For':
    case 'Select':
      return walkFor(reading, node, place)
    case 'While':
      walkNode(reading, node.clause, { ...aside(place), isTested: true })
      return walkBranch(reading, node.body, aside(place))
    case 'ArithmeticFor':
      return walkBranch(reading, node.body, aside(place))
    case 'Case':
      expandValue(reading, node.word, aside(place))
      for (const item of node.items) walkBranch(reading, item.body, place)
      return
    case 'Coproc':
      walkNode(reading, node.body, inSubshell({ ...aside(place), isBackground: true }))
      return
    case 'Function': {
      const { pos, end, body } = node
      const commands: readonly Statement[] =
        body.type === 'CompoundList'
          ? body.commands
          : [{ type: 'Statement', pos, end, command: body, background: false }]
      const script: ParsedScript = { type: 'Script', pos, end, shebang: undefined, commands }
      reading.functions.set(node.name.value, {
        body: script,
        place: inSubshell(aside(place)),
        isCalled: false,
        isRunning: false,
      })
      return
    }
    default:
      walkSubstitutions(reading, node, place)
  }
}

function walkPipeline(reading: Reading, node: Pipeline, outer: Place): Status {
  const negated = isNegated(node)
  let place = outer
  if (negated)
    place = {
      ...aside(outer),
      isTested: true,
      proves: outer.proves && (outer.proves === 'success' ? 'failure' : 'success'),
    }
  if (node.prefixes.some(({ type }) => type === 'Time')) place = { ...place, wrappers: [...place.wrappers, 'time'] }
  const { isPipefail } = place.scope
  let { stdin } = place
  let status: Status
  for (const [at, command] of node.commands.entries()) {
    const stage = { ...place, stdin }
    if (at < node.commands.length - 1) {
      stdin = stage.stdout = stream('piped', '')
      if (node.operators[at] === '|&') stage.stderr = stage.stdout
      stage.proves = isPipefail && place.proves === 'success' ? 'success' : undefined
      stage.ownsExit = false
    } else if (isPipefail && at > 0) {
      stage.ownsExit = false
      if (stage.proves === 'failure') stage.proves = undefined
    }
    status = walkNode(reading, command, node.commands.length > 1 ? inSubshell(stage) : stage)
  }
  if (status && negated) status.isNegated = !status.isNegated
  return status
}

function walkChain(reading: Reading, { commands, operators }: AndOr, outer: Place): Status {
  const last = commands.length - 1
  // In `a && b || exit 1`, the line goes on only if all before the `||` succeeded.
  const abortsOnFailure =
    operators[last - 1] === '||' && (alwaysFails(commands[last], outer) || passesOnStatus(commands[last]!, outer))
  const end = abortsOnFailure ? last - 1 : last
  const succeeds = abortsOnFailure ? outer.scope.failureShows && outer.isReached : outer.proves === 'success'
  const lastOr = operators.slice(0, end).lastIndexOf('||')
  const firstProven = lastOr < 0 ? 0 : lastOr + 2
  const statuses: Status[] = []
  for (const [at, command] of commands.entries()) {
    const operator = operators[at - 1]
    const proves = succeeds && at >= firstProven && at <= end ? 'success' : undefined
    const place: Place = {
      ...outer,
      proves,
      ownsExit: outer.ownsExit && at === last,
      isTested: outer.isTested || at < last,
    }
    if (operator) {
      place.isReached = proves !== undefined
      if (outer.runs !== 'maybe') place.runs = operator === '&&' ? 'on-success' : 'on-failure'
      place.condition = conditionOf(testedStatus(statuses, operators), operator === '&&')
    }
    if (operator !== '||') statuses.push(walkNode(reading, command, place))
    else {
      // A fallback such as `cd a || cd b` is taken not to be needed.
      place.scope = { ...place.scope }
      place.stdout.text = undefined
      statuses.push(walkNode(reading, command, place))
      if (!abortsOnFailure) outer.scope.mayHaveLeft ||= place.scope.mayHaveLeft
    }
  }
  return operators.includes('||') ? undefined : statuses.at(-1)
}

function walkIf(reading: Reading, node: If, place: Place): void {
  const tested = { ...aside(place), isTested: true }
  let proves: Place['proves']
  if (place.scope.failureShows && place.isReached) {
    if (alwaysFails(node.then, place)) proves = 'failure'
    else if (node.elif.length === 0 && alwaysFails(node.else, place)) proves = 'success'
  }
  const status = walkNode(reading, node.clause, { ...tested, proves })
  walkBranch(reading, node.then, { ...place, condition: conditionOf(status, true) })
  for (const { clause, then } of node.elif) {
    walkBranch(reading, clause, tested)
    walkBranch(reading, then, place)
  }
  const isSingleTest = node.clause.commands.at(-1)?.command.type !== 'AndOr'
  if (node.else)
    walkBranch(reading, node.else, { ...place, condition: isSingleTest ? conditionOf(status, false) : undefined })
}

/** Reads code that may not run. What it changes in the shell is unknown afterwards. */
function walkBranch(reading: Reading, body: CompoundList, outer: Place): void {
  const { scope } = outer
  const inner = { ...scope }
  outer.stdout.text = undefined
  walkNode(reading, body, { ...outer, scope: inner, runs: 'maybe', isReached: false, proves: undefined })
  if (inner.cwd !== scope.cwd) scope.cwd = undefined
  scope.mayHaveLeft ||= inner.mayHaveLeft
  scope.isErrexit &&= inner.isErrexit
  if (inner.variables === scope.variables) return
  spend(reading, scope.variables.size * 8)
  scope.variables = new Map([...scope.variables].filter(([name, value]) => inner.variables.get(name) === value))
}

function walkFor(reading: Reading, { name, wordlist, body, type }: For | Select, place: Place): void {
  const { scope } = place
  const items = wordlist
    ? wordlist.flatMap((word) => expandWord(reading, word, aside(place)))
    : scope.variables.get('@')
  const text = textOf(body, place)
  spend(reading, text.length)
  const usesItem = text.includes(`$${name.value}`) || text.includes(`\${${name.value}`)
  if (
    type === 'Select' ||
    !items ||
    items.length > MAX_EXPANSION ||
    !usesItem ||
    !items.every((item) => item.isLiteral)
  ) {
    setVariable(reading, scope, name.value, undefined)
    return walkBranch(reading, body, aside(place))
  }
  const mayStopEarly = /\b(?:break|continue)\b/.test(text)
  for (const [at, item] of items.entries()) {
    setVariable(reading, scope, name.value, [item])
    if (mayStopEarly || item.hasGlob) walkBranch(reading, body, aside(place))
    else walkNode(reading, body, at === items.length - 1 ? place : aside(place))
  }
}

function testWords(reading: Reading, node: TestExpression, place: Place): Word[] {
  switch (node.type) {
    case 'TestUnary':
      return [literal(node.operator), expandValue(reading, node.operand, place)]
    case 'TestBinary':
      return [expandValue(reading, node.left, place), literal(node.operator), expandValue(reading, node.right, place)]
    case 'TestNot':
      return [...node.negations.map(() => literal('!')), ...testWords(reading, node.operand, place)]
    case 'TestGroup':
      return [literal('('), ...testWords(reading, node.expression, place), literal(')')]
    case 'TestLogical':
      return node.operands
        .flatMap((operand) => [literal(node.operator), ...testWords(reading, operand, place)])
        .slice(1)
  }
}
