/** A task counts for what it runs, whatever its name. */

import type { ShellCommand } from '../shell/types.ts'
import { isChore, isVagueTask, readTaskCall, strongestOf } from './tasks.ts'
import type { Check, CheckKind, Found } from './types.ts'

/** One command of a task, with the check that it is. */
export interface Step {
  command: ShellCommand
  check: Check | undefined
  /** It is a task too, whose own steps are known. */
  isOpen: boolean
  /** The task goes on, and may end well, when it fails. */
  hidesStatus: boolean
}

/** `named` is what the task's name says. It stands where a step is some program that no table knows. */
export function checkOfSteps(
  command: ShellCommand,
  named: Check | undefined,
  steps: readonly Step[],
): Found | undefined {
  let parts = steps.flatMap(({ check }) => check?.parts ?? check ?? [])
  const hasUnknownStep = steps.some(
    ({ check, isOpen, command: step }) =>
      check?.kind === 'run' ||
      (check && isVagueTask(check)) ||
      (!check && !isOpen && step.isOpaque && !step.isFormatter && !step.action),
  )
  const hidesStatus = steps.some((step) => step.check && (step.hidesStatus || step.check.hidesStatus))
  const has = (wanted: CheckKind): boolean => parts.some(({ kind }) => kind === wanted)
  if (named && hasUnknownStep && !has('test')) {
    // By custom, `make check` builds a program and runs it as the tests.
    const isTests = isVagueTask(named) && has('run') && (has('build') || command.program === 'make')
    const isOutdone = named.kind === 'lint' && (has('build') || has('typecheck'))
    if (isTests || (!has(named.kind) && !isOutdone)) {
      const kind = isTests ? 'test' : named.kind
      return { ...named, kind, hidesStatus: steps.some((step) => step.command.isOpaque && step.hidesStatus) }
    }
    if (!has(named.kind)) parts = [...parts, named]
  }
  const strongest = strongestOf(
    parts.filter((part) => part !== named),
    ({ kind }) => kind,
  )?.kind
  if (strongest === undefined) return named && { ...named, parts }
  const call = readTaskCall(command.program, command.args, command.cwd)!
  const name = call.names[0] ?? 'all'
  if (strongest === 'run' && isChore(name)) return undefined
  const isAnyLanguage = parts.some(({ languages }) => languages === undefined)
  return {
    tool: `task ${name}`,
    cwd: call.cwd,
    selection: call.packages,
    ...named,
    // A compiler's name does not say whether it writes anything.
    kind: named?.kind === 'build' && strongest === 'typecheck' ? 'build' : strongest,
    languages: isAnyLanguage ? undefined : [...new Set(parts.flatMap(({ languages }) => languages!))],
    packages: undefined,
    parts,
    hidesStatus,
  }
}
