/** What git's hooks must run to let a commit or a push through, however quiet they are about it. */
import { readShell } from '../shell/read-shell.ts'
import type { ShellCommand, ShellScript } from '../shell/types.ts'
import { findChecks } from './find-checks.ts'
import { readTaskCall } from './tasks.ts'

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
const TURNS_HOOKS_OFF = /hook|husky|pre-(?:commit|push)|\bskip\b|git[_-](?:config|dir)|\binclude\.path/i
const ONLY_SETS_UP = /\/(?:activate|env|nvm\.sh|husky\.sh)\W*$/

/** The line's first commit and first push, unless it or its shell may have turned their hooks off or changed them. */
export function hookedIn({ commands, endState }: ShellScript): { action: HookedAction; command: ShellCommand }[] {
  if (TURNS_HOOKS_OFF.test([...endState.variables.keys()].join(' '))) return []
  const mayTurnOff = ({ git, text }: ShellCommand): boolean =>
    git?.skipsHooks === true || TURNS_HOOKS_OFF.test(git ? text.split(` ${git.subcommand}`)[0]! : text)
  return (['commit', 'push'] as const).flatMap((action) => {
    const command = commands.find((one) => one.action?.action === action)
    if (!command || command.isRemote || command.action!.isDryRun) return []
    return commands.slice(0, command.index + 1).some(mayTurnOff) ? [] : { action, command }
  })
}

/** After this, the hook may end well without running the rest. */
const mayEndHook = ({ program, wrappers, text }: ShellCommand): boolean =>
  program === 'trap' || wrappers.includes('exec') || (/^(?:\.|source)\s/.test(text) && !ONLY_SETS_UP.test(text))

/** The checks and tasks of a shell hook that have all succeeded when it has. Husky runs one with `sh -e`. */
export function stepsOfHook(text: string, root: string, isHusky: boolean): { cwd: string; command: string }[] {
  const shebang = SHEBANG.exec(text)?.[0] ?? '#!/bin/sh'
  if (!SHELL.test(shebang)) return []
  const stopsAtFailure = isHusky || / -[a-z]*e/.test(shebang)
  const script = readShell(stopsAtFailure ? `set -e\n${text}` : text, { shell: 'bash', cwd: root })
  // Under a stash, its checks see other files than those that changed.
  if (script.problem || script.commands.some(({ git }) => git?.subcommand === 'stash')) return []
  const checks = findChecks(script, { workspace: root, scriptText: () => undefined })
  const last = script.commands.find(mayEndHook)?.index ?? Infinity
  return script.commands.flatMap(({ index, program, args, wrappers, successShowsInExit, cwd, text: command }) => {
    const isSure = successShowsInExit && index <= last && !wrappers.includes('xargs') && cwd !== undefined
    const isCheck = checks.some((check) => check.index === index && check.kind !== 'run')
    return isSure && (isCheck || readTaskCall(program, args, cwd)) ? { cwd, command } : []
  })
}
