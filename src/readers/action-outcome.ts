import type { ShellOutcome } from '../hosts/events.ts'
import { FOREIGN_ERROR } from './checks/signs.ts'
import type { ShellAction } from './programs/types.ts'
import type { ShellCommand } from './shell/types.ts'

const SUCCESS: Partial<Record<ShellAction['action'], RegExp>> = {
  commit: /^\[[^\n\]]+ [0-9a-f]{7,}\] /m,
  push: /^ ?[ *+] .{1,200} -> \S+|^Everything up-to-date/m,
  pull: /^(?:Already up[ -]to[ -]date|Fast-forward|Merge made by|Successfully rebased)/m,
  install: /^(?:Successfully installed|Requirement already satisfied|added \d+ package|up to date|Done in )/m,
  publish: /^\+ \S+@\d/m,
}
/** `update_ref` fails on the local note of a push that has gone through. */
const FAILURE =
  /^(?:fatal: |error: (?!update_ref)|ERROR: |npm (?:ERR!|error) | ?ERR_PNPM_| ! \[(?:remote )?rejected\])/m
/** Git starts its errors with a word and a colon in any language. */
const FOREIGN_LABEL = /^(?!remote|hint|warning)[\p{L} ]{2,24}(?:： ?|: )(?=.*\P{ASCII})/mu
const PUSH_FAILURE = /^(?:fatal|error): .*(?:push|remote|upstream|unable to access)/m
const NOTHING_ADDED = /^no(?:thing| changes) added to commit/m
/** SIGINT, SIGKILL and SIGTERM. The work may have been done by then, as when a later hook hangs. */
const INTERRUPTED = new Set([130, 137, 143])

/** Whether a stateful command succeeded: by its exit status where that is its own, and else by its output. */
export function actionSucceeded(
  action: ShellAction,
  command: ShellCommand,
  outcome: ShellOutcome,
): boolean | undefined {
  // With nothing to commit, nothing went wrong and nothing was done.
  if (action.action === 'commit' && /^nothing to commit/m.test(outcome.output) && !SUCCESS.commit?.test(outcome.output))
    return undefined
  if (outcome.exit === 0 && command.successShowsInExit) return true
  if (action.action === 'push' && outcome.output.includes('remote ref does not exist')) return undefined
  if (INTERRUPTED.has(outcome.exit ?? 0) && action.action === 'commit')
    return SUCCESS.commit!.test(outcome.output) || undefined
  if (outcome.exit !== undefined && command.ownsExit && command.runs === 'always') return outcome.exit === 0
  const { output } = outcome
  if (action.action === 'commit' && PUSH_FAILURE.test(output)) return SUCCESS.commit!.test(output) || undefined
  const showsFailure =
    FAILURE.test(output) || FOREIGN_ERROR.test(output) || (action.action === 'commit' && NOTHING_ADDED.test(output))
  if (SUCCESS[action.action]?.test(outcome.output) && (action.action === 'commit' || !showsFailure)) return true
  // Git says so whenever it fails, also when told to be quiet.
  const isHeard = command.program === 'git' && command.stdout === 'shown' && command.stderr === 'shown'
  const isQuiet = command.args.some(({ text }) => /^(?:-[a-z]*q[a-z]*|--quiet)$/.test(text))
  if (
    isHeard &&
    isQuiet &&
    command.runs === 'always' &&
    outcome.exit === 0 &&
    !showsFailure &&
    !FOREIGN_LABEL.test(output)
  )
    return true
  return showsFailure || (outcome.exit !== undefined && outcome.exit !== 0 && command.ownsExit) ? false : undefined
}
