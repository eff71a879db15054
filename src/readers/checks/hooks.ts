/** What git's hooks must run to let a commit or a push through, however quiet they are about it. */
import { readShell } from '../shell/read-shell.ts'
import type { ShellCommand, ShellScript } from '../shell/types.ts'

export type HookedAction = 'commit' | 'push'

export interface HookStep {
  action: HookedAction
  cwd: string
  command: string
}

/** How the label starts of a hook that is known only by what it printed. */
export const HOOK_OF = 'the hook of git '

const SHEBANG = /^#!.*/
const SHELL = /\b(?:ba|da|z)?sh\b/
const TURNS_HOOKS_OFF = /hook|husky|pre-(?:commit|push)|\bskip\b/i

/** The line's first commit and first push, unless it may have turned their hooks off or changed them. */
export function hookedIn({ commands }: ShellScript): { action: HookedAction; command: ShellCommand }[] {
  const hooked = (['commit', 'push'] as const).flatMap((action) => {
    const command = commands.find((one) => one.action?.action === action)
    return command && !command.isRemote && !command.action!.isDryRun ? { action, command } : []
  })
  const mayTurnOff = ({ git, env, text }: ShellCommand): boolean =>
    git?.skipsHooks === true || TURNS_HOOKS_OFF.test(git ? [...env.keys()].join(' ') : text)
  return hooked.filter(({ command }) => !commands.slice(0, command.index + 1).some(mayTurnOff))
}

/** The programs of a shell hook that have all succeeded when it has. Husky runs one with `sh -e`. */
export function stepsOfHook(text: string, root: string, isHusky: boolean): { cwd: string; command: string }[] {
  const shebang = SHEBANG.exec(text)?.[0] ?? '#!/bin/sh'
  if (!SHELL.test(shebang)) return []
  const stopsAtFailure = isHusky || / -[a-z]*e/.test(shebang)
  const { commands } = readShell(stopsAtFailure ? `set -e\n${text}` : text, { shell: 'bash', cwd: root })
  // Under a stash, its checks see other files than those that changed.
  if (commands.some(({ git }) => git?.subcommand === 'stash')) return []
  return commands.flatMap(({ isOpaque, successShowsInExit, cwd, text: command }) =>
    isOpaque && successShowsInExit && cwd !== undefined ? { cwd, command } : [],
  )
}
