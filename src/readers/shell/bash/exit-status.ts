import type { AndOr, CompoundList, PipelineNode, Statement } from 'unbash'
import type { ShellCommand } from '../types.ts'
import { type Place, type Status, textOf } from './state.ts'

const EXITS_WITH_STATUS = /^exit(?: +"?\$\{?(\?|\w+)\}?"?)?$/
const PASSES_ON_STATUS = /^exit(?: +"?\$\?"?)?$/
const EXITS_WITH_FAILURE = /^exit +[1-9]\d?$/

/** The statement whose status the list ends with: its last, unless that is `exit $?` or `exit $saved`. */
export function decidingStatement(statements: readonly Statement[], place: Place): number {
  const last = statements.length - 1
  if (last < 1) return last
  const textAt = (at: number): string => textOf(statements[at]!.command, place)
  const exit = EXITS_WITH_STATUS.exec(textAt(last))
  if (!exit || /^\d/.test(exit[1] ?? '')) return last
  if (exit[1] === undefined || exit[1] === '?') return last - 1
  const saved = statements.findLastIndex((_, at) => textAt(at).includes(`${exit[1]}=`))
  return saved > 0 && textAt(saved) === `${exit[1]}=$?` ? saved - 1 : last
}

export function isNegated(node: PipelineNode): boolean {
  return node.type === 'Pipeline' && node.prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1
}

/** Whether a node ends by leaving the shell with a failure. */
export function alwaysFails(node: PipelineNode | AndOr | CompoundList | undefined, place: Place): boolean {
  if (node?.type === 'BraceGroup') return alwaysFails(node.body, place)
  if (node?.type === 'CompoundList') {
    const last = node.commands.at(-1)
    if (!last || last.background || /\b(?:exit|return)\b/.test(place.source.slice(node.pos, last.pos))) return false
    return alwaysFails(last.command, place)
  }
  return node?.type === 'Command' && EXITS_WITH_FAILURE.test(textOf(node, place))
}

/** The status that decides whether the next command of a chain runs. */
export function testedStatus(statuses: readonly Status[], operators: AndOr['operators']): Status {
  const at = statuses.length
  if (at === 1 || operators[at - 2] === operators[at - 1]) return statuses[at - 1]
  // `test && echo yes || echo no` reads as if-then-else, since `echo` does not fail.
  const program = statuses[at - 1]?.program
  return operators[at - 1] === '||' && (program === 'echo' || program === 'printf') ? statuses[at - 2] : undefined
}

export function conditionOf(status: Status, isSuccess: boolean): ShellCommand['condition'] {
  return status && { index: status.index, succeeded: isSuccess !== status.isNegated }
}

export function passesOnStatus(node: PipelineNode, place: Place): boolean {
  return PASSES_ON_STATUS.test(textOf(node, place))
}
