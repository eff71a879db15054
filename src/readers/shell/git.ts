import { wordSet } from '../text.ts'
import { flagValue, hasFlag, readArguments } from './arguments.ts'
import { pathOf } from './targets.ts'
import type { ShellCommand, Word } from './types.ts'
import { parentOf, resolvePath } from '../paths.ts'

type Invocation = Pick<ShellCommand, 'program' | 'args' | 'cwd'>

export interface GitCall {
  subcommand: string
  /** The arguments after the subcommand. */
  args: readonly Word[]
  /** The folder that git works in, after `-C`. */
  cwd: string | undefined
}

/** A git command that swaps the content of the working tree for content that git already holds. */
export type WorktreeMove =
  | { kind: 'stash' | 'stash-pop' | 'stash-apply' | 'stash-drop' }
  /** Back to HEAD or the index. A wildcard stands as the folder that holds its matches; an unknown path is left out. */
  | { kind: 'restore'; paths: string[] }
  /** To another branch or revision. */
  | { kind: 'switch' }

export const GIT_READS = wordSet(
  'status diff log show blame grep ls-files ls-tree rev-parse rev-list cat-file describe shortlog',
)

const GLOBAL_VALUE_FLAGS = wordSet('-C -c --git-dir --work-tree --namespace --config-env --attr-source')
const CHECKOUT_VALUE_FLAGS = wordSet('-b -B --orphan --pathspec-from-file')
const RESTORE_VALUE_FLAGS = wordSet('-s --source --pathspec-from-file')
const SWITCHES = wordSet('pull merge rebase cherry-pick revert clone am bisect')
const STASH_KINDS = new Map<string, 'stash' | 'stash-pop' | 'stash-apply' | 'stash-drop'>([
  ['push', 'stash'],
  ['save', 'stash'],
  ['pop', 'stash-pop'],
  ['branch', 'stash-pop'],
  ['apply', 'stash-apply'],
  ['drop', 'stash-drop'],
  ['clear', 'stash-drop'],
])
const FILE_LIKE =
  /^\.|^:?\/|\/$|\*|\/\.[a-z]|\.(?:[chmr]|[a-z][a-z\d]{1,9})$|(?:^|\/)(?:Makefile|Dockerfile|Gemfile|LICENSE|README)$/i
/** A branch or tag may end like a file, as `feature/next.js` does. */
const REF_LIKE =
  /^(?:v?\d+\.\d|(?:origin|upstream|feat|feature|fix|bugfix|hotfix|chore|release|dependabot|renovate)\/[^*]*[^*/]$)/

/** Without `--`, only the spelling tells a path from a branch such as `release/1.2`. */
export function isSpelledAsPath(text: string): boolean {
  return FILE_LIKE.test(text) && !REF_LIKE.test(text)
}

export function readGit({ program, args, cwd }: Invocation): GitCall | undefined {
  if (program !== 'git') return undefined
  const parsed = readArguments(args, GLOBAL_VALUE_FLAGS, true)
  const [subcommand] = parsed.operands
  if (!subcommand) return undefined
  const folders = [...(parsed.flags.get('-C') ?? []), ...(parsed.flags.get('--work-tree') ?? [])]
  return {
    subcommand: subcommand.text,
    args: parsed.operands.slice(1),
    cwd: folders.reduce((from, folder) => pathOf(folder, from), cwd),
  }
}

export function readWorktreeMove(command: Invocation & { isRemote?: boolean }): WorktreeMove | undefined {
  const git = command.isRemote ? undefined : readGit(command)
  if (!git || git.args.some(({ text }) => text === '--help' || text === '-h')) return undefined
  switch (git.subcommand) {
    case 'stash': {
      const first = git.args[0]?.text ?? 'push'
      const kind = STASH_KINDS.get(first[0] === '-' ? 'push' : first)
      return kind && { kind }
    }
    case 'checkout':
      return readCheckout(git)
    case 'switch': {
      const parsed = readArguments(git.args)
      return hasFlag(parsed, '-c', '-C', '--create') && parsed.operands.length < 2 ? undefined : { kind: 'switch' }
    }
    case 'restore': {
      const parsed = readArguments(git.args, RESTORE_VALUE_FLAGS)
      if (hasFlag(parsed, '--staged', '-S') && !hasFlag(parsed, '--worktree', '-W')) return undefined
      return restoreFrom(flagValue(parsed, '--source', '-s'), parsed.operands, git.cwd)
    }
    case 'reset': {
      const parsed = readArguments(git.args)
      if (!hasFlag(parsed, '--hard', '--merge', '--keep')) return undefined
      return restoreFrom(parsed.operands[0], undefined, git.cwd)
    }
    default:
      return SWITCHES.has(git.subcommand) ? { kind: 'switch' } : undefined
  }
}

function readCheckout({ args, cwd }: GitCall): WorktreeMove | undefined {
  const dashes = args.findIndex(({ text }) => text === '--')
  const parsed = readArguments(dashes < 0 ? args : args.slice(0, dashes), CHECKOUT_VALUE_FLAGS)
  const [first, ...rest] = parsed.operands
  if (hasFlag(parsed, '-b', '-B', '--orphan')) return first && { kind: 'switch' }
  if (hasFlag(parsed, '--ours', '--theirs')) return { kind: 'switch' }
  if (dashes >= 0 && dashes + 1 < args.length) return restoreFrom(first, args.slice(dashes + 1), cwd)
  if (first && isSpelledAsPath(first.text)) return restoreFrom(undefined, parsed.operands, cwd)
  if (rest.length > 0) return restoreFrom(first, rest, cwd)
  if (first && first.text !== 'HEAD') return { kind: 'switch' }
  return hasFlag(parsed, '-f', '--force') ? restoreFrom(undefined, undefined, cwd) : undefined
}

/** Without `pathspecs`, the whole tree. */
function restoreFrom(
  revision: Word | undefined,
  pathspecs: readonly Word[] | undefined,
  cwd: string | undefined,
): WorktreeMove {
  if (revision && revision.text !== 'HEAD' && revision.text !== '@') return { kind: 'switch' }
  const paths = pathspecs ? pathspecs.map((word) => restoredPath(word, cwd)) : [cwd]
  return { kind: 'restore', paths: paths.filter((path) => path !== undefined) }
}

function restoredPath({ text, isLiteral }: Word, cwd: string | undefined): string | undefined {
  if (!isLiteral) return undefined
  if (text === ':/') return cwd
  const wildcard = text.search(/[*?]/)
  if (wildcard < 0) return resolvePath(cwd, text)
  const match = resolvePath(cwd, text.slice(0, wildcard + 1))
  return match && parentOf(match)
}
