import { parsePolicy, type Policy } from '../../policy.ts'
import { resolvePath } from '../paths.ts'
import { readShell } from '../shell/read-shell.ts'
import type { ShellKind } from '../shell/types.ts'
import { UNKNOWN_HOME } from './places.ts'
import { readRisk } from './read-risk.ts'
import type { RiskLevel } from './types.ts'

export interface CommandQuestion {
  shell: ShellKind
  command: string
  cwd: string
  home?: string | undefined
}

export interface CommandAnswer {
  level: RiskLevel
  stop: boolean
  rule: string
  reason: string
}

let defaults: Policy['risk'] | undefined

/** How a command is rated with no history, taking its folder for the workspace. */
export function explainCommand(question: CommandQuestion, settings?: Policy['risk']): CommandAnswer {
  const cwd = resolvePath(undefined, question.cwd)
  const home = question.home === undefined ? likelyHome(cwd) : resolvePath(undefined, question.home)
  const script = readShell(question.command, { shell: question.shell, cwd, home })
  const workspaces = cwd === undefined ? [] : [cwd]
  const risk = readRisk(
    script,
    { workspaces, home, settings: settings ?? (defaults ??= parsePolicy({}).risk) },
    question.command,
  )
  return { level: risk.level, stop: risk.hazards.length > 0, rule: risk.rule, reason: risk.reason }
}

/** A Windows shell brings its own default. */
function likelyHome(cwd: string | undefined): string | undefined {
  if (cwd?.[0] !== '/') return undefined
  return /^\/(?:root|(?:home|Users)\/[^/]+)(?=\/|$)/.exec(cwd)?.[0] ?? UNKNOWN_HOME
}
