/** What a git command does to the branch that is checked out. */
import { flagValue, hasFlag, readArguments } from './shell/arguments.ts'
import { readGit, readWorktreeMove } from './shell/git.ts'
import type { ShellCommand } from './shell/types.ts'

const CREATING_FLAGS = ['-b', '-B', '-c', '-C', '--create', '--force-create', '--orphan']
const VALUE_FLAGS = new Set(CREATING_FLAGS)

export interface BranchSwitch {
  /** Undefined where the text does not name it, as with `git switch -`. */
  branch: string | undefined
  isNew: boolean
}

export function readBranchSwitch(command: ShellCommand): BranchSwitch | undefined {
  const git = command.isRemote ? undefined : readGit(command)
  if (git?.subcommand !== 'checkout' && git?.subcommand !== 'switch') return undefined
  const parsed = readArguments(git.args, VALUE_FLAGS)
  const created = flagValue(parsed, ...CREATING_FLAGS)
  if (created) return { branch: created.isLiteral ? created.text : undefined, isNew: true }
  const [name, path] = parsed.operands
  if (!name || path || readWorktreeMove(command)?.kind !== 'switch' || hasFlag(parsed, '--ours', '--theirs')) return
  const isNamed = name.isLiteral && name.text !== '-' && !hasFlag(parsed, '--detach', '--track', '-t')
  return { branch: isNamed ? name.text : undefined, isNew: false }
}

export function isRename(command: ShellCommand): boolean {
  const git = readGit(command)
  return git?.subcommand === 'branch' && hasFlag(readArguments(git.args), '-m', '-M', '--move')
}
