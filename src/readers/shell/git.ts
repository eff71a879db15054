import { wordSet } from '../text.ts'
import { flagValue, hasFlag, literal, readArguments } from './arguments.ts'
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
  /** With no `paths`, the whole tree. */
  | { kind: 'stash'; paths?: string[]; takesUntracked?: boolean }
  | { kind: 'stash-pop' | 'stash-apply' }
  | { kind: 'stash-drop'; isAll: boolean }
  /** Back to HEAD or the index. A wildcard stands as the folder that holds its matches; an unknown path is left out. */
  | { kind: 'restore'; paths: string[]; isWholeTree: boolean; isFromIndex: boolean }
  /** To another branch or revision: the whole tree, or only `paths`. */
  | { kind: 'switch'; paths?: string[] }

export const GIT_READS = wordSet(
  'status diff log show blame grep ls-files ls-tree rev-parse rev-list cat-file describe shortlog',
)

const GLOBAL_VALUE_FLAGS = wordSet('-C -c --git-dir --work-tree --namespace --config-env --attr-source')
const CHECKOUT_VALUE_FLAGS = wordSet('-b -B --orphan --pathspec-from-file')
const RESTORE_VALUE_FLAGS = wordSet('-s --source --pathspec-from-file')
const STASH_VALUE_FLAGS = wordSet('-m --message')
const HEAD = literal('HEAD')
const ANCESTOR = /^(?:HEAD|@)(?:~([1-9]\d*)|([~^]+))$/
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
    case 'stash':
      return readStash(git)
    case 'checkout':
      return readCheckout(git)
    case 'switch': {
      const parsed = readArguments(git.args)
      return hasFlag(parsed, '-c', '-C', '--create') && parsed.operands.length < 2 ? undefined : { kind: 'switch' }
    }
    case 'restore': {
      const parsed = readArguments(git.args, RESTORE_VALUE_FLAGS)
      if (hasFlag(parsed, '--staged', '-S') && !hasFlag(parsed, '--worktree', '-W')) return undefined
      const source = flagValue(parsed, '--source', '-s') ?? (hasFlag(parsed, '--staged', '-S') ? HEAD : undefined)
      return restoreFrom(source, parsed.operands, git.cwd)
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

function readStash({ args, cwd }: GitCall): WorktreeMove | undefined {
  const first = args[0]?.text ?? 'push'
  const kind = STASH_KINDS.get(first[0] === '-' ? 'push' : first)
  if (kind === 'stash-drop') return { kind, isAll: first === 'clear' }
  if (kind !== 'stash') return kind && { kind }
  const parsed = readArguments(first[0] === '-' ? args : args.slice(1), STASH_VALUE_FLAGS)
  const paths = first === 'save' ? [] : parsed.operands.map((word) => restoredPath(word, cwd))
  return {
    kind,
    paths: paths.length > 0 && paths.every((path) => path !== undefined) ? paths : undefined,
    takesUntracked: hasFlag(parsed, '-u', '-a', '--include-untracked', '--all'),
  }
}

/** What `git add` or `git mv` puts in the index. */
export function stagedPaths(command: Invocation): string[] {
  const git = readGit(command)
  if (git?.subcommand !== 'add' && git?.subcommand !== 'mv') return []
  const parsed = readArguments(git.args)
  if (hasFlag(parsed, '-n', '--dry-run', '-N', '--intent-to-add')) return []
  const paths = parsed.operands.length > 0 ? parsed.operands.map((word) => restoredPath(word, git.cwd)) : [git.cwd]
  return paths.filter((path) => path !== undefined)
}

/** How many of the latest commits a command takes back, and which changes leave the files with them. */
export function readRewind(command: Invocation): { count: number; drops: 'none' | 'theirs' | 'all' } | undefined {
  const git = readGit(command)
  if (git?.subcommand !== 'reset' && git?.subcommand !== 'revert') return undefined
  const parsed = readArguments(git.args)
  const [revision, path] = parsed.operands
  if (!revision || path) return undefined
  if (git.subcommand === 'revert') return revision.text === 'HEAD' ? { count: 1, drops: 'theirs' } : undefined
  const [, number, marks] = ANCESTOR.exec(revision.text) ?? []
  const count = marks?.length ?? Number(number ?? 0)
  return count > 0 ? { count, drops: hasFlag(parsed, '--hard') ? 'all' : 'none' } : undefined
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
  const paths = (pathspecs ? pathspecs.map((word) => restoredPath(word, cwd)) : [cwd]).filter(
    (path) => path !== undefined,
  )
  if (revision && revision.text !== 'HEAD' && revision.text !== '@')
    return pathspecs ? { kind: 'switch', paths } : { kind: 'switch' }
  return {
    kind: 'restore',
    paths,
    isWholeTree: !pathspecs,
    isFromIndex: !revision && pathspecs !== undefined,
  }
}

function restoredPath({ text, isLiteral }: Word, cwd: string | undefined): string | undefined {
  if (!isLiteral) return undefined
  if (text === ':/') return cwd
  const wildcard = text.search(/[*?]/)
  if (wildcard < 0) return resolvePath(cwd, text)
  const match = resolvePath(cwd, text.slice(0, wildcard + 1))
  return match && parentOf(match)
}
