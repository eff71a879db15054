// The subcommands that act on commits, branches, remotes and whole repositories.
import { baseName, resolvePath } from '../../paths.ts'
import { flagValues, hasFlag, literal, textsOf } from '../../shell/arguments.ts'
import type { ShellAction, Word } from '../types.ts'
import type { GitCall, GitFacts, GitLoss } from './types.ts'
import { isForced, SWITCH } from './worktree.ts'

function actionOf(git: GitCall, details: Partial<ShellAction>): ShellAction | undefined {
  if (hasFlag(git, '--abort', '--quit', '--help', '-h')) return undefined
  const action = git.subcommand as ShellAction['action']
  return { action, cwd: git.cwd, isDryRun: hasFlag(git, '--dry-run'), isForced: isForced(git), ...details }
}

export function readCommit(git: GitCall): GitFacts {
  // Hooks may rewrite files, but what they do is not the agent's change.
  return { effects: [], action: actionOf(git, { isAmend: hasFlag(git, '--amend') }) }
}

export function readMerge(git: GitCall): GitFacts {
  const action = actionOf(git, { refspec: git.operands[0]?.text })
  return { move: SWITCH, action, runs: textsOf(flagValues(git, '-x', '--exec')) }
}

export function readFetch(git: GitCall): GitFacts {
  const [remote, refspec] = textsOf(git.operands)
  return { move: git.subcommand === 'pull' ? SWITCH : undefined, action: actionOf(git, { remote, refspec }) }
}

export function readPush(git: GitCall): GitFacts {
  const [remote, ...refspecs] = textsOf(git.operands)
  const branches = refspecs.map((refspec) => refspec.replace(/^\+?(?:.*:)?(?:refs\/heads\/)?/, ''))
  const isDeleting = hasFlag(git, '-d', '--delete') || refspecs.some((refspec) => /^:./.test(refspec))
  const details = {
    remote,
    refspec: refspecs[0],
    refspecs,
    branches,
    pushesAll: hasFlag(git, '--all', '--branches', '--mirror'),
    // Elsewhere `-n` means something else, such as skipping a commit's hooks.
    isDryRun: hasFlag(git, '-n', '--dry-run'),
    isForced: isForced(git) || hasFlag(git, '--force-with-lease', '--mirror') || refspecs.some((ref) => ref[0] === '+'),
    isMisnamed: isDeleting,
  }
  const names = branches.filter((branch) => branch !== 'HEAD')
  let loss: GitLoss | undefined
  const hasLease = !isForced(git) && hasFlag(git, '--force-with-lease') && !refspecs.some((ref) => ref[0] === '+')
  if (details.isForced) loss = { kind: 'force-push', names, phrase: 'git push --force', hasLease }
  else if (isDeleting || hasFlag(git, '--prune')) loss = { kind: 'remote-delete', names, phrase: 'git push --delete' }
  return { action: actionOf(git, details), loss: details.isDryRun ? undefined : loss }
}

/** `am`, `cherry-pick` and `revert`. */
export function readReplay(git: GitCall): GitFacts {
  if (git.subcommand !== 'revert') return { move: SWITCH }
  const isLatest = textsOf(git.operands).join(' ') === 'HEAD'
  return { move: SWITCH, chores: ['undo'], rewind: isLatest ? { count: 1, drops: 'theirs' } : undefined }
}

export function readBranch(git: GitCall): GitFacts {
  const names = textsOf(git.operands)
  const isDeleting = hasFlag(git, '-D') || (hasFlag(git, '-d', '--delete') && isForced(git))
  const isChore = names.length > 0 && git.flags.every(({ name, at }) => at > 0 || /^-[dDmM]$/.test(name))
  return {
    chores: isChore ? ['branch'] : undefined,
    keeps: markOf(git),
    renamesBranch: hasFlag(git, '-m', '-M', '--move'),
    loss: isDeleting && !hasFlag(git, '-r') ? { kind: 'branch-delete', names, phrase: 'git branch -D' } : undefined,
  }
}

export function readTag(git: GitCall): GitFacts {
  return { chores: git.args.length > 0 && !hasFlag(git, '-l', '--list') ? ['tag'] : undefined, keeps: markOf(git) }
}

/** A new branch or tag keeps the commits that lead to it. */
function markOf({ args: [name, revision] }: GitCall): GitFacts['keeps'] {
  return /^[^-]/.test(name?.text ?? '') ? { kind: 'branch', revision: revision?.text, isAll: false } : undefined
}

export function readInit(git: GitCall): GitFacts {
  return { made: madeBy('init', literal(git.operands[0]?.text ?? '.'), git) }
}

export function readClone(git: GitCall): GitFacts {
  const [source, target] = git.operands
  const folder = target ?? (source && { ...source, text: baseName(source.text).replace(/\.git$/, '') })
  return { move: SWITCH, made: madeBy('clone', folder, git) }
}

export function readWorktree(git: GitCall): GitFacts {
  const [verb, ...folders] = git.operands
  if (verb?.text === 'add') return { made: madeBy('worktree', folders[0], git) }
  return {
    loss: verb?.text === 'remove' && isForced(git) ? { kind: 'worktree-remove', pathspecs: folders } : undefined,
  }
}

function madeBy(by: 'init' | 'clone' | 'worktree', named: Word | undefined, { cwd }: GitCall): GitFacts['made'] {
  const folder = named?.isLiteral ? resolvePath(cwd, named.text) : undefined
  return folder === undefined ? undefined : { by, folder }
}
