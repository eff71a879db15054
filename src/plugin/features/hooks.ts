/** Records what git's hooks ran for a call that commits or pushes. No hook is started. */
import { homedir } from 'node:os'
import { isDeepStrictEqual } from 'node:util'
import { absolute, realPathOf, statOf, textOf } from '../../disk/look.ts'
import { type HookedAction, hookedIn, type HookStep, stepsOfHook } from '../../readers/checks/hooks.ts'
import type { ShellScript } from '../../readers/shell/types.ts'
import { hooksReceipt } from '../../receipts/projects.ts'
import { Budget } from '../../snapshots/budget.ts'
import { runGit } from '../../snapshots/git.ts'
import { topAbove } from '../../snapshots/repository.ts'
import type { Feature } from '../feature.ts'

const PATIENCE_MS = 2000
const MAX_HOOK_BYTES = 20_000
const EXECUTABLE = 0o111
/** Husky's own hook there starts the project's, in the folder above. */
const OF_HUSKY = /(?<=\/\.husky)\/_(?=\/[^/]+$)/

/** Husky's two documented switches. */
function isHuskyOff(): boolean {
  const startup = absolute(process.env.XDG_CONFIG_HOME ?? absolute(homedir(), '.config'), 'husky/init.sh')
  return process.env.HUSKY === '0' || /\bHUSKY=\W?0/.test(textOf(startup, MAX_HOOK_BYTES) ?? '')
}

async function stepsOf(action: HookedAction, cwd: string | undefined): Promise<ReturnType<typeof stepsOfHook>> {
  const root = cwd === undefined ? undefined : topAbove(cwd)
  if (root === undefined) return []
  const run = { cwd: import.meta.dirname, budget: new Budget(PATIENCE_MS) }
  // Where git is missing or slow, the hook is known only by what it prints.
  const answer = await runGit(['-C', root, 'rev-parse', '--git-path', `hooks/pre-${action}`], run).catch(() => {})
  if (answer?.status !== 0) return []
  const path = absolute(root, Buffer.from(answer.stdout, 'latin1').toString().trim())
  const mode = statOf(realPathOf(path))?.mode
  if (mode === undefined || (process.platform !== 'win32' && (mode & EXECUTABLE) === 0)) return []
  const text = textOf(path.replace(OF_HUSKY, ''), MAX_HOOK_BYTES) ?? ''
  const isHusky = OF_HUSKY.test(path) || text.includes('/husky.sh')
  return isHusky && isHuskyOff() ? [] : stepsOfHook(text, root, isHusky)
}

async function stepsOfLine(script: ShellScript | undefined): Promise<HookStep[]> {
  const steps: HookStep[] = []
  for (const { action, command } of script ? hookedIn(script) : [])
    for (const step of await stepsOf(action, command.action!.cwd)) steps.push({ action, ...step })
  return steps
}

export const hooksFeature: Feature = {
  async aroundCall({ live, call, execution }) {
    const steps = await stepsOfLine(call.script)
    if (steps.length === 0) return undefined
    return async () => {
      // The call itself may have changed the hook.
      if (isDeepStrictEqual(steps, await stepsOfLine(call.script)))
        live.record(hooksReceipt, { callId: execution.callId, steps })
    }
  },
}
