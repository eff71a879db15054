/** What a call's commands and checks come to, for one standing order. */
import type { StandingOrderEvent } from '../../../machines/standing-order.ts'
import { kindsOf } from '../../readers/checks/strength.ts'
import { UMBRELLA_TASK } from '../../readers/checks/tasks.ts'
import type { CheckVerdict } from '../../readers/checks/types.ts'
import { compareWords, type Words, wordsOf } from '../../readers/command-match.ts'
import type { Order } from '../../readers/rules/types.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { CallResult } from '../../world/facts.ts'

export type Outcome = Extract<StandingOrderEvent, { type: 'RAN' }>['outcome']

export function outcomeOfCheck({ result, cause, isExcused }: CheckVerdict, isEarned: boolean): Outcome | undefined {
  if (cause === 'not-run') return undefined
  if (isExcused || result === 'pass') return isEarned ? 'passed' : 'failed'
  return cause === 'failed' || cause === 'could-not-start' ? 'failed' : 'unknown'
}

export function outcomeOfCommand(command: ShellCommand, { outcome }: CallResult): Outcome | undefined {
  if (!outcome) return undefined
  if (outcome.exit === 0 && command.successShowsInExit) return 'passed'
  return command.ownsExit && outcome.exit ? 'failed' : 'unknown'
}

/** A run with further operands may have checked less, so its pass is no more than a run. */
export function ofNamed(named: Words, command: ShellCommand, outcome: Outcome): Outcome | undefined {
  const likeness = compareWords(named, wordsOf(command))
  return likeness === 'near' && outcome === 'passed' ? 'unknown' : likeness && outcome
}

export function ofKind(
  kind: Extract<Order['demand'], { type: 'check' }>['kind'],
  { check }: CheckVerdict,
  outcome: Outcome,
): Outcome | undefined {
  const kinds = kindsOf(check)
  if (kinds.includes(kind)) return outcome
  const compiles =
    (kind === 'build' || kind === 'typecheck') && kinds.some((one) => one === 'build' || one === 'typecheck')
  return outcome !== 'failed' &&
    (compiles || (!check.parts && (UMBRELLA_TASK.test(check.tool) || check.tool === 'git hook')))
    ? 'unknown'
    : undefined
}
