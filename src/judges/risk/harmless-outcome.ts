/** A call that ran with no guard to look first may show by its result that it took nothing. */
import { readShownStatus } from '../../readers/risk/git-status.ts'
import type { Hazard } from '../../readers/risk/types.ts'
import type { ShellCommand, ShellScript } from '../../readers/shell/types.ts'
import type { CallResult } from '../../world/facts.ts'

const PLAIN_PUSH = /\[new branch\]|^Everything up-to-date|^ +[\da-f]{7,}\.\.[\da-f]{7,} +\S+ -> /m
const FORCED_PUSH = /forced update|^ \+ |rejected\]/m
const REMOVED = /^Removing |删除/m
const NOT_THERE = /does not exist, skipping/
const IN_SYNC = /database is already in sync/
/** What each prints when it has run and failed. */
const COMPLAINTS: Readonly<Record<string, RegExp>> = { rm: /\brm ?:|remove-item/i, push: /^To |^remote:|\bpush\b/m }

export function tookNothing(
  { rule, reach, index }: Hazard,
  script: ShellScript | undefined,
  result: CallResult,
  root: string | undefined,
): boolean {
  const { outcome, file } = result
  if (reach === 'content' && rule === 'secrets.file') return file === 'created'
  const command = script?.commands[index ?? -1]
  if (!script || !command || !outcome || outcome.isTruncated) return false
  if (wasNeverReached(command, outcome)) return true
  if (outcome.isSandboxDenied && outcome.exit && script.commands.length === 1 && reach !== 'tree') return true
  if (rule === 'databases.drop')
    return /^[^;,]*\bdrop [^;,]*;?\W*$/i.test(command.text) && NOT_THERE.test(outcome.output)
  if (rule === 'databases.reset') return command.text.includes('db push') && IN_SYNC.test(outcome.output)
  if (rule === 'git.reset-hard') return outcome.exit === 0 && wasShownClean(command, script, outcome.output, root)
  if (rule === 'git.force-push') {
    const isOnlyPush = script.commands.filter(({ action }) => action?.action === 'push').length === 1
    return isOnlyPush && PLAIN_PUSH.test(outcome.output) && !FORCED_PUSH.test(outcome.output)
  }
  // A result with no text at all may be one that was not recorded.
  const isHeard =
    command.stdout === 'shown' && script.commands.length > 1 && outcome.output !== '' && outcome.exit === 0
  const isQuiet = command.args.some(({ text }) => /^-(?:-quiet|\w*q)/.test(text))
  return rule === 'git.clean' && isHeard && !isQuiet && !REMOVED.test(outcome.output)
}

/** The line failed before its last `&&`: the error is not this command's. */
function wasNeverReached(command: ShellCommand, { exit, output }: NonNullable<CallResult['outcome']>): boolean {
  const { runs, ownsExit, stderr, git, program } = command
  if (!exit || runs !== 'on-success' || !ownsExit || stderr !== 'shown' || output.trim() === '') return false
  const name = git?.subcommand ?? program
  return Object.hasOwn(COMPLAINTS, name) && !COMPLAINTS[name]!.test(output)
}

/** The line's own `git status` listed no change, and only git ran between the two. */
function wasShownClean({ index, git }: ShellCommand, script: ShellScript, output: string, root?: string): boolean {
  const before = script.commands.slice(0, index)
  const at = before.findLastIndex((command) => command.git?.status)
  const isUntouched = before.slice(at).every((one) => one.git?.onlyReads || one.git?.subcommand === 'branch')
  if (at < 0 || !isUntouched || root === undefined || git?.cwd !== root || output === '') return false
  return readShownStatus({ ...script, commands: before }, output, root)?.modified.length === 0
}
