// The subcommands that act on the working tree, the index and the stash.
import { baseName, parentOf, resolvePath } from '../../paths.ts'
import { flagValue, hasFlag, literal, textsOf } from '../../shell/arguments.ts'
import { deletes, transfersByOperands, withPipedArguments } from '../../shell/targets.ts'
import { diffOnStdin } from '../patches.ts'
import type { Word } from '../types.ts'
import type { BranchSwitch, GitCall, GitFacts, GitLoss, WorktreeMove } from './types.ts'

export const SWITCH: WorktreeMove = { kind: 'switch' }
const ALL_CHANGES: GitLoss = { kind: 'discard', pathspecs: [] }
const ANCESTOR = /^(?:HEAD|@)(?:~([1-9]\d*)|([~^]+))$/
const FILE_LIKE =
  /^\.|^:?\/|\/$|\*|\/\.[a-z]|\.(?:[chmr]|[a-z][a-z\d]{1,9})$|(?:^|\/)(?:Makefile|Dockerfile|Gemfile|LICENSE|README)$/i
/** A branch or tag may end like a file, as `feature/next.js` does. */
const REF_LIKE =
  /^(?:v?\d+\.\d|(?:origin|upstream|feat|feature|fix|bugfix|hotfix|chore|release|dependabot|renovate)\/[^*]*[^*/]$)/

export const isForced = (git: GitCall): boolean => hasFlag(git, '-f', '--force')
export const isDryRun = (git: GitCall): boolean => hasFlag(git, '-n', '--dry-run')

export function readCheckout(git: GitCall): GitFacts {
  const [first] = git.operands
  const dashes = git.flags.find(({ name }) => name === '--')?.at
  const created = createdBranch(git)
  // Without `--`, only the spelling tells a path from a branch such as `release/1.2`.
  const start = dashes ?? (first && FILE_LIKE.test(first.text) && !REF_LIKE.test(first.text) ? 0 : 1)
  const isBranching = dashes === undefined && (created || hasFlag(git, '-t', '--track', '--detach'))
  const pathspecs = isBranching ? [] : git.operands.slice(start)
  const facts: GitFacts = { chores: ['undo', 'branch'] }
  if (hasFlag(git, '--ours', '--theirs')) return { ...facts, move: SWITCH }
  const namesPaths = pathspecs.length > 0 || (dashes !== undefined && git.hasPipedArguments)
  if (!hasFlag(git, '-p', '--patch') && (namesPaths || isForced(git))) facts.loss = { kind: 'discard', pathspecs }
  if (created) return { ...facts, move: first && SWITCH, switchesTo: created }
  if (pathspecs.length > 0) return { ...facts, move: restoreFrom(start > 0 ? first : undefined, pathspecs, git) }
  if (first && first.text !== 'HEAD') return { ...facts, move: SWITCH, switchesTo: existingBranch(git) }
  return { ...facts, move: isForced(git) ? restoreFrom(undefined, undefined, git) : undefined }
}

export function readSwitch(git: GitCall): GitFacts {
  const created = createdBranch(git)
  return {
    chores: ['branch'],
    move: created && git.operands.length === 0 && !hasFlag(git, '--orphan') ? undefined : SWITCH,
    switchesTo: created ?? existingBranch(git),
    loss: isForced(git) || hasFlag(git, '--discard-changes') ? ALL_CHANGES : undefined,
  }
}

function createdBranch(git: GitCall): BranchSwitch | undefined {
  const name = flagValue(git, '-b', '-B', '-c', '-C', '--create', '--force-create', '--orphan')
  return name && { branch: name.isLiteral ? name.text : undefined, isNew: true }
}

function existingBranch(git: GitCall): BranchSwitch | undefined {
  const [name, other] = git.operands
  if (!name || other) return undefined
  const isNamed = name.isLiteral && name.text !== '-' && !hasFlag(git, '--detach', '--track', '-t')
  return { branch: isNamed ? name.text : undefined, isNew: false }
}

export function readRestore(git: GitCall): GitFacts {
  const chores = ['undo', 'stage'] as const
  const isStaged = hasFlag(git, '--staged', '-S')
  if (isStaged && !hasFlag(git, '--worktree', '-W')) return { chores }
  const source = flagValue(git, '--source', '-s')
  return {
    chores,
    move: restoreFrom(source ?? (isStaged ? literal('HEAD') : undefined), git.operands, git),
    loss: hasFlag(git, '--ours', '--theirs') ? undefined : { kind: 'discard', pathspecs: git.operands },
  }
}

export function readReset(git: GitCall): GitFacts {
  const [revision, path] = git.operands
  // Git takes any unique start of a long flag.
  const isHard = hasFlag(git, '--hard', '--har', '--ha')
  const [, number, marks] = (revision && !path && ANCESTOR.exec(revision.text)) || []
  const count = marks?.length ?? Number(number ?? 0)
  const facts: GitFacts = { chores: ['undo', 'stage'] }
  if (count > 0) facts.rewind = { count, drops: isHard ? 'all' : 'none' }
  if (isHard || hasFlag(git, '--merge', '--keep')) facts.move = restoreFrom(revision, undefined, git)
  if (isHard) facts.loss = { kind: 'reset-hard', pathspecs: [], phrase: 'git reset --hard' }
  else if (hasFlag(git, '--merge')) facts.loss = { ...ALL_CHANGES, phrase: 'git reset --merge' }
  return facts
}

export function readStash(git: GitCall): GitFacts {
  const isNamed = git.args.length > 0 && git.args[0] === git.operands[0]
  const verb = isNamed ? git.args[0]!.text : 'push'
  const operands = git.operands.slice(isNamed ? 1 : 0)
  const chores = ['undo'] as const
  if (verb === 'apply') return { chores, move: { kind: 'stash-apply' } }
  if (verb === 'pop' || verb === 'branch') return { chores, move: { kind: 'stash-pop' }, spendsStash: true }
  if (verb === 'drop' || verb === 'clear') {
    const loss: GitLoss = { kind: 'stash-drop', names: textsOf(operands), phrase: `git stash ${verb}` }
    return { chores, move: { kind: 'stash-drop', isAll: verb === 'clear' }, spendsStash: true, loss }
  }
  if (verb !== 'push' && verb !== 'save') return {}
  const pathspecs = verb === 'save' ? [] : operands
  const paths = coveredPaths(pathspecs, git)
  const takesUntracked = hasFlag(git, '-u', '-a', '--include-untracked', '--all')
  const isWhole = pathspecs.length === 0 && !hasFlag(git, '--', '-p', '--patch', '--staged', '-S')
  const isSettled = paths.length > 0 && paths.length === pathspecs.length
  return {
    chores,
    move: { kind: 'stash', paths: isSettled ? paths : undefined, takesUntracked },
    keeps: isWhole ? { kind: 'stash', hasUntracked: takesUntracked } : undefined,
  }
}

export function readAdd(git: GitCall): GitFacts {
  const isAll = git.args.length === 1 && /^(?:-A|--all|\.)$/.test(git.args[0]!.text)
  const paths = coveredPaths(git.operands.length > 0 ? git.operands : [literal('.')], git)
  const isIdle = isDryRun(git) || hasFlag(git, '-N', '--intent-to-add') || paths.length === 0
  return { chores: ['stage'], staged: isIdle ? undefined : { paths, isAll } }
}

export function readMove(git: GitCall): GitFacts {
  const operands = withPipedArguments(git.operands, git.hasPipedArguments)
  return {
    effects: isDryRun(git) ? [] : transfersByOperands('move', { ...git, operands }),
    staged: readAdd(git).staged,
  }
}

export function readRemove(git: GitCall): GitFacts {
  if (isDryRun(git) || hasFlag(git, '--cached')) return { effects: [] }
  // Git expands a quoted wildcard itself.
  const files = git.operands.map((word) => (baseName(word.text).includes('*') ? { ...word, hasGlob: true } : word))
  return {
    effects: deletes(withPipedArguments(files, git.hasPipedArguments), git.cwd, hasFlag(git, '-r')),
    loss: isForced(git) ? { kind: 'discard', pathspecs: git.operands } : undefined,
  }
}

export function readClean(git: GitCall): GitFacts {
  if (isDryRun(git)) return { effects: [] }
  const loss: GitLoss = { kind: 'clean', pathspecs: git.operands, reachesIgnored: hasFlag(git, '-x', '-X') }
  if (git.flags.filter(({ name }) => name === '-f' || name === '--force').length > 1) loss.reachesNested = 'too'
  return { loss: hasFlag(git, '-i', '--interactive') ? undefined : loss }
}

export function readApply(git: GitCall): GitFacts {
  const onlyReports = hasFlag(git, '--check', '--stat', '--numstat', '--summary') && !hasFlag(git, '--apply')
  if (onlyReports || hasFlag(git, '--cached')) return { effects: [] }
  const strip = Number(flagValue(git, '-p')?.text ?? 1)
  return {
    effects: diffOnStdin(git, strip, flagValue(git, '--directory')),
    reversesPatch: hasFlag(git, '-R', '--reverse'),
  }
}

/** Without `pathspecs`, the whole tree. */
function restoreFrom(revision: Word | undefined, pathspecs: readonly Word[] | undefined, git: GitCall): WorktreeMove {
  const paths = coveredPaths(pathspecs ?? [literal('.')], git)
  if (revision && revision.text !== 'HEAD' && revision.text !== '@')
    return pathspecs ? { kind: 'switch', paths } : SWITCH
  return { kind: 'restore', paths, isWholeTree: !pathspecs, isFromIndex: !revision && pathspecs !== undefined }
}

function coveredPaths(pathspecs: readonly Word[], { cwd }: GitCall): string[] {
  return pathspecs.flatMap(({ text, isLiteral }) => {
    const wildcard = text.search(/[*?]/)
    const known = wildcard < 0 ? text : text.slice(0, wildcard + 1)
    const path = isLiteral ? resolvePath(cwd, text === ':/' ? '.' : known) : undefined
    if (path === undefined) return []
    return wildcard < 0 ? path : parentOf(path)
  })
}
