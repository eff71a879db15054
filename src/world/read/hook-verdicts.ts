/** A commit or a push that went through has passed the checks of its hook. */
import type { ToolResult } from '../../hosts/events.ts'
import type { ShellRequest } from '../../hosts/requests.ts'
import { actionSucceeded } from '../../readers/action-outcome.ts'
import { hookedIn, type HookStep } from '../../readers/checks/hooks.ts'
import type { CheckVerdict } from '../../readers/checks/types.ts'
import type { ReadCall } from '../facts.ts'

export function withHooks(
  printed: readonly CheckVerdict[],
  { script }: ReadCall,
  { outcome }: ToolResult,
  steps: readonly HookStep[],
  read: (request: ShellRequest) => Pick<ReadCall, 'checks'>,
): CheckVerdict[] {
  const hooked = script && outcome ? hookedIn(script) : []
  const passed = hooked.flatMap(({ action, command }) => {
    // What the hook printed of its tests says more.
    const isShown = printed.some(({ check }) => check.index === command.index && check.kind === 'test')
    if (isShown || actionSucceeded(command.action!, command, outcome!) !== true) return []
    return steps
      .filter((step) => step.action === action)
      .flatMap(
        ({ cwd, command: code }) =>
          read({
            kind: 'shell',
            shell: 'bash',
            command: code,
            workdir: cwd,
            persistentShell: undefined,
            isBackground: false,
          }).checks,
      )
      .filter(({ kind, hidesStatus }) => kind !== 'run' && !hidesStatus)
      .map((check): CheckVerdict => ({
        check: { ...check, index: command.index },
        result: 'pass',
        cause: 'passed',
        reason: 'it passed',
        failures: [],
      }))
  })
  return [...printed, ...passed].sort((a, b) => a.check.index - b.check.index)
}
