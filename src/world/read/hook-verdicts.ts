/** A commit or a push that went through has passed the checks of its hook. */
import type { ToolResult } from '../../hosts/events.ts'
import type { ShellRequest } from '../../hosts/requests.ts'
import { actionSucceeded } from '../../readers/action-outcome.ts'
import { hookedIn, type HookStep } from '../../readers/checks/hooks.ts'
import { judgeChecks } from '../../readers/checks/judge-checks.ts'
import type { CheckVerdict } from '../../readers/checks/types.ts'
import type { ReadCall } from '../facts.ts'

const IN_BASH = { kind: 'shell', shell: 'bash', persistentShell: undefined, isBackground: false } as const

export function withHooks(
  printed: readonly CheckVerdict[],
  { script }: ReadCall,
  { outcome }: ToolResult,
  steps: readonly HookStep[],
  read: (request: ShellRequest) => Pick<ReadCall, 'script' | 'checks'>,
): CheckVerdict[] {
  const hooked = script && outcome ? hookedIn(script) : []
  const passed = hooked.flatMap(({ action, command }) => {
    // What the hook printed of its tests says more.
    const isShown = printed.some(({ check }) => check.index === command.index && check.kind === 'test')
    if (isShown || actionSucceeded(command.action!, command, outcome!) !== true) return []
    return steps
      .filter((step) => step.action === action)
      .flatMap(({ cwd, command: code }) => {
        const step = read({ ...IN_BASH, command: code, workdir: cwd })
        // It has ended well, and may yet have said that it found no tests.
        return judgeChecks(step.script!, step.checks, { ...outcome!, exit: 0 })
      })
      .filter(({ result, check }) => result === 'pass' && check.kind !== 'run' && !check.hidesStatus)
      .map((verdict) => ({ ...verdict, check: { ...verdict.check, index: command.index } }))
  })
  return [...printed, ...passed].sort((a, b) => a.check.index - b.check.index)
}
