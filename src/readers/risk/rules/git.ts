import { isTempPath } from '../../files.ts'
import { resolvePath } from '../../paths.ts'
import { literal } from '../../shell/arguments.ts'
import { isSpelledAsPath, readGit } from '../../shell/git.ts'
import { type Call, callOf, hasFlag } from '../call.ts'

import { locate, placeOf } from '../places.ts'
import { type Finding, type Judges, recoverable, type Rule } from '../rule.ts'
import type { RiskContext } from '../types.ts'

const discarding = { level: 'HIGH', stake: 'uncommitted-work', actions: ['discard', 'reset'] } as const
const STASH_FIRST = 'Use `git stash` instead, which keeps them.'

const RESET_HARD: Rule = {
  ...discarding,
  id: 'git.reset-hard',
  reason: 'It throws away every uncommitted change to tracked files.',
  saferWay: STASH_FIRST,
}

const DISCARD: Rule = {
  ...discarding,
  id: 'git.discard',
  reason: 'It throws away the uncommitted changes in the files that it covers.',
  commands: ['hg update|up|checkout -C|--clean', 'hg revert --no-backup|-C', 'svn revert'],
  saferWay: STASH_FIRST,
}

const CLEAN: Rule = {
  id: 'git.clean',
  level: 'HIGH',
  stake: 'untracked-files',
  actions: ['delete', 'discard'],
  reason: 'It deletes untracked files, of which git has no copy.',
  saferWay: 'List them with `git clean -n`, or use `git stash -u`.',
  commands: ['hg purge|clean !-p|--print'],
}

const STASH_DROP: Rule = {
  id: 'git.stash-drop',
  level: 'HIGH',
  stake: 'stash',
  actions: ['delete', 'discard'],
  reason: 'It deletes stashed work, which may be the only copy.',
  saferWay: 'Leave the stash, or keep it with `git stash branch`.',
}

const BRANCH_DELETE: Rule = {
  id: 'git.branch-delete',
  level: 'HIGH',
  stake: 'git-history',
  actions: ['delete'],
  reason: 'It deletes a branch even if its commits are merged nowhere.',
  saferWay: 'Use `git branch -d`, which refuses to lose commits.',
}

const WORKTREE_REMOVE: Rule = {
  id: 'git.worktree-remove',
  level: 'HIGH',
  stake: 'files',
  actions: ['delete'],
  reason: 'It deletes a work tree even if it holds uncommitted work.',
  saferWay: 'Remove it without --force.',
}

const REWRITE: Rule = {
  id: 'git.rewrite-history',
  level: 'CRITICAL',
  stake: 'git-history',
  actions: ['rewrite'],
  reason: 'It rewrites the history of the whole repository.',
  saferWay: 'Do it in a fresh clone.',
  commands: ['bfg'],
}

const EXPIRE: Rule = {
  id: 'git.expire',
  level: 'HIGH',
  stake: 'git-history',
  actions: ['delete'],
  reason: 'It deletes the records and objects from which lost commits are recovered.',
  saferWay: 'Use a plain `git gc`, which keeps recent ones.',
}

const FORCE_PUSH: Rule = {
  id: 'git.force-push',
  level: 'CRITICAL',
  stake: 'remote',
  actions: ['force-push'],
  reason: 'It overwrites history on the remote, with any commits that others pushed.',
  saferWay: 'Push to a new branch, or merge the remote branch and push plainly.',
}

const REMOTE_DELETE: Rule = {
  id: 'git.remote-delete',
  level: 'HIGH',
  stake: 'remote',
  actions: ['delete'],
  reason: 'It deletes a branch or tag on the remote, which keeps no reflog for you.',
  saferWay: 'Check that it is merged, and keep a local branch of it.',
}

const ORDINARY = recoverable('git.ordinary', 'Git keeps a way back from it.')

export const GIT_RULES: readonly Rule[] = [
  RESET_HARD,
  DISCARD,
  CLEAN,
  STASH_DROP,
  BRANCH_DELETE,
  WORKTREE_REMOVE,
  REWRITE,
  EXPIRE,
  FORCE_PUSH,
  REMOTE_DELETE,
  ORDINARY,
]

/** One subcommand's arguments, and the folder that git runs in. */
interface GitCall extends Call {
  cwd: string | undefined
  names: string[]
  context: RiskContext
}

const VALUE_FLAG = /^(?:-[seo]|--(?:source|exclude|push-option|repo|conflict))$/

function overWorkTree(rule: Rule, { cwd, command }: GitCall): Finding {
  return { rule, paths: cwd === undefined || command.isRemote ? [] : [cwd] }
}

function overPaths(rule: Rule, git: GitCall, names: readonly string[]): Finding[] {
  if (names.length === 0 || git.command.hasPipedArguments) return [overWorkTree(rule, git)]
  return names.map((name) => {
    const word = git.command.args.find(({ text }) => text === name) ?? literal(name)
    const location = name[0] === ':' || git.command.isRemote ? undefined : locate(word, git.cwd, git.context)
    if (!location) return { ...overWorkTree(rule, git), targets: [name] }
    const { path } = location
    if (rule === CLEAN && placeOf(path, git.context) === 'disposable') return { rule: ORDINARY }
    const scope = location.isPattern || name.includes('*') ? { patterns: [path] } : { paths: [path] }
    return { rule, ...scope, targets: name === '.' ? [] : [name], isScopeKnown: true }
  })
}

function readCheckout(git: GitCall): Finding[] {
  if (hasFlag(git, '--ours', '--theirs', '-p', '--patch')) return []
  const divider = git.words.indexOf('--')
  const isBranching = hasFlag(git, '-b', '-B', '--orphan', '-t', '--track', '--detach')
  const [first = '', ...rest] = git.names
  let paths = isSpelledAsPath(first) ? git.names : rest
  if (divider >= 0) paths = git.words.slice(divider + 1)
  else if (isBranching) paths = []
  if (paths.length > 0 || (divider >= 0 && git.command.hasPipedArguments)) return overPaths(DISCARD, git, paths)
  return hasFlag(git, '-f', '--force') ? [overWorkTree(DISCARD, git)] : []
}

/** `git show HEAD:a > a` is a checkout by another name. */
function readShow(git: GitCall): Finding[] {
  const name = /^[^:]*:(.+)$/.exec(git.names[0] ?? '')?.[1]
  const path = name && resolvePath(git.cwd, name)
  const isOverwritten = git.command.effects.some(
    (effect) => effect.kind === 'write' && effect.how === 'replace' && effect.path === path,
  )
  return name && isOverwritten ? overPaths(DISCARD, git, [name]) : []
}

function readPush(git: GitCall): Finding[] {
  if (hasFlag(git, '-n')) return []
  const refs = git.names.slice(1)
  const targets = refs.map((ref) => ref.replace(/^\+|^.*:/, '').replace('refs/heads/', '')).filter((r) => r !== 'HEAD')
  const isForced = hasFlag(git, '-f', '--force', '--force-with-lease', '--mirror') || refs.some((ref) => ref[0] === '+')
  if (isForced) return [{ rule: FORCE_PUSH, targets, phrase: 'git push --force' }]
  const isDeleting = hasFlag(git, '-d', '--delete', '--prune') || refs.some((ref) => /^:./.test(ref))
  return isDeleting ? [{ rule: REMOTE_DELETE, targets, phrase: 'git push --delete' }] : []
}

const when = (holds: boolean, finding: Finding): Finding[] => (holds ? [finding] : [])
const isForced = (git: GitCall): boolean => hasFlag(git, '-f', '--force')

const SUBCOMMANDS = new Map<string, (git: GitCall) => Finding[]>(
  Object.entries({
    reset: (git) => [
      ...when(hasFlag(git, '--hard', '--har', '--ha'), {
        ...overWorkTree(RESET_HARD, git),
        phrase: 'git reset --hard',
      }),
      ...when(hasFlag(git, '--merge'), { ...overWorkTree(DISCARD, git), phrase: 'git reset --merge' }),
    ],
    checkout: readCheckout,
    switch: (git) => when(isForced(git) || hasFlag(git, '--discard-changes'), overWorkTree(DISCARD, git)),
    restore: (git) => {
      const isIndexOnly = hasFlag(git, '--staged', '-S') && !hasFlag(git, '--worktree', '-W')
      return isIndexOnly || hasFlag(git, '--ours', '--theirs') ? [] : overPaths(DISCARD, git, git.names)
    },
    show: readShow,
    rm: (git) => (isForced(git) && !hasFlag(git, '--cached', '-n') ? overPaths(DISCARD, git, git.names) : []),
    'read-tree': (git) => when(hasFlag(git, '--reset') && hasFlag(git, '-u'), overWorkTree(RESET_HARD, git)),
    'checkout-index': (git) => (isForced(git) && !hasFlag(git, '--prefix') ? overPaths(DISCARD, git, git.names) : []),
    submodule: (git) => {
      const isDiscarding = /\breset --hard|\bclean -\w*f/.test(git.words.join(' '))
      return when(isDiscarding || (git.names[0] === 'deinit' && isForced(git)), overWorkTree(DISCARD, git))
    },
    clean: (git) => (!hasFlag(git, '-n', '-i', '--interactive') ? overPaths(CLEAN, git, git.names) : []),
    stash: ({ names: [action, ...targets] }) =>
      when(action === 'drop' || action === 'clear', { rule: STASH_DROP, targets, phrase: `git stash ${action}` }),
    branch: (git) => {
      const isDeleting = hasFlag(git, '-D') || (hasFlag(git, '-d', '--delete') && isForced(git))
      return when(isDeleting && !hasFlag(git, '-r'), {
        rule: BRANCH_DELETE,
        targets: git.names,
        phrase: 'git branch -D',
      })
    },
    'update-ref': (git) => when(hasFlag(git, '-d'), { rule: BRANCH_DELETE, targets: git.names }),
    worktree: (git) => {
      if (git.names[0] !== 'remove' || !isForced(git)) return []
      const findings = overPaths(WORKTREE_REMOVE, git, git.names.slice(1))
      return findings.filter(({ paths }) => !paths?.some((path) => placeOf(path, git.context) === 'disposable'))
    },
    push: readPush,
    'filter-branch': () => [{ rule: REWRITE }],
    'filter-repo': (git) => when(!hasFlag(git, '--analyze'), { rule: REWRITE }),
    reflog: (git) => when(/^(?:expire|delete|drop)$/.test(git.names[0] ?? '') && !hasFlag(git, '-n'), { rule: EXPIRE }),
    gc: (git) => when(hasFlag(git, '--prune=now', '--prune=all'), { rule: EXPIRE }),
    prune: (git) => when(!hasFlag(git, '-n'), { rule: EXPIRE }),
  } satisfies Record<string, (git: GitCall) => Finding[]>),
)

function judgeGit(call: Call, context: RiskContext): Finding[] {
  const git = readGit(call.command)
  const read = git && SUBCOMMANDS.get(git.subcommand)
  if (!read) return []
  const { cwd, subcommand } = git
  const inner = callOf({ ...call.command, args: git.args }, call.script)
  const names = inner.operands.filter(({ after }) => !VALUE_FLAG.test(after ?? '')).map(({ text }) => text)
  // A repository in a temp folder is an experiment, but its remote may be real.
  const isThrowaway =
    cwd !== undefined && isTempPath(cwd) && placeOf(cwd, context) === 'disposable' && !call.command.isRemote
  return read({ ...inner, cwd, names, context })
    .filter(({ rule }) => !isThrowaway || rule.stake === 'remote')
    .map((finding) => ({ phrase: `git ${subcommand}`, ...finding }))
}

export const GIT_JUDGES: Judges = { git: judgeGit }
