/** A task counts for what it runs, whatever its name. */

import type { ShellCommand } from '../shell/types.ts'
import { isChore, readTaskCall, strongestOf } from './tasks.ts'
import type { Check, Found } from './types.ts'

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
  named: Found | undefined,
  steps: readonly Step[],
): Found | undefined {
  const parts = steps.flatMap(({ check }) => check?.parts ?? check ?? [])
  const hasUnknownStep = steps.some(
    ({ check, isOpen, command: step }) =>
      check?.kind === 'run' || (!check && !isOpen && step.isOpaque && !step.isFormatter && !step.action),
  )
  const hidesStatus = steps.some((step) => step.check && (step.hidesStatus || step.check.hidesStatus))
  if (named && hasUnknownStep && !parts.some(({ kind }) => kind === named.kind || kind === 'test'))
    return { ...named, hidesStatus: steps.some((step) => step.command.isOpaque && step.hidesStatus) }
  const strongest = strongestOf(parts, ({ kind }) => kind)?.kind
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
