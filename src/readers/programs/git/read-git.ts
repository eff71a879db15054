// The one reading of a git command: its arguments are parsed once, and its subcommand's reader says what they mean.
import { byName, flagValue, flagValues, hasFlag, literal, readArguments, textsOf } from '../../shell/arguments.ts'
import { pathOf } from '../../shell/targets.ts'
import { wordSet } from '../../text.ts'
import type { ProgramCall, Word } from '../types.ts'
import * as history from './history.ts'
import type { GitCall, GitCommand, GitFacts, GitLoss } from './types.ts'
import * as tree from './worktree.ts'

const GLOBAL_VALUE_FLAGS = wordSet('-C -c --git-dir --work-tree --namespace --config-env --attr-source')
const ACTION_VALUES = '-m -F -C -c -o -X --message --file --author --date --push-option --depth --onto --strategy'
const READS = wordSet('status diff log show blame grep ls-files ls-tree rev-parse rev-list cat-file describe shortlog')
/** These change no file, or only as their `move` says. */
const QUIET =
  wordSet(`add branch check-attr check-ignore check-ref-format checkout cherry config count-objects diff-files
  diff-index diff-tree fetch for-each-ref fsck gc help init ls-remote merge-base merge-tree name-rev notes push range-diff
  reflog remote reset restore show-branch show-ref stash switch symbolic-ref tag update-index update-ref var version
  whatchanged`)
const MOVES_BRANCH = wordSet('commit merge rebase pull reset revert cherry-pick am update-ref')
const WHOLE_STATUS_FLAG = /^(?:-s|-b|-sb|--short|--branch|--porcelain(?:=v\d)?|-uall)$/
/** These compare what git holds, not the files. */
const OLD_DIFF = /^--(?:cached|staged)$|\w\.\./

const reader = (read: (git: GitCall) => GitFacts, valueFlags = '') => ({ read, valueFlags: wordSet(valueFlags) })

/** A subcommand that matters only for what it may destroy. */
const loses = (kind: GitLoss['kind'], when: (git: GitCall) => boolean, details?: (git: GitCall) => Partial<GitLoss>) =>
  reader((git) => (when(git) ? { loss: { kind, ...details?.(git) } } : {}))
const wholeTree = () => ({ pathspecs: [] })
const verbOf = ({ operands }: GitCall): string => operands[0]?.text ?? ''

const SUBCOMMANDS = byName({
  checkout: reader(tree.readCheckout, '-b -B --orphan --conflict --pathspec-from-file'),
  switch: reader(tree.readSwitch, '-c -C --create --force-create --orphan --conflict'),
  restore: reader(tree.readRestore, '-s --source --conflict --pathspec-from-file'),
  reset: reader(tree.readReset),
  stash: reader(tree.readStash, '-m --message'),
  add: reader(tree.readAdd),
  mv: reader(tree.readMove),
  rm: reader(tree.readRemove),
  clean: reader(tree.readClean, '-e --exclude'),
  apply: reader(tree.readApply, '-p --directory'),
  commit: reader(history.readCommit, ACTION_VALUES),
  'merge rebase': reader(history.readMerge, `${ACTION_VALUES} -x --exec`),
  'fetch pull': reader(history.readFetch, ACTION_VALUES),
  push: reader(history.readPush, '-o --push-option'),
  'am cherry-pick revert': reader(history.readReplay),
  bisect: reader(() => ({ move: tree.SWITCH })),
  branch: reader(history.readBranch),
  tag: reader(history.readTag),
  bundle: reader((git) => (verbOf(git) === 'create' ? { keeps: { kind: 'branch', isAll: true } } : {})),
  init: reader(history.readInit, '-b --initial-branch --template'),
  clone: reader(history.readClone, '-b --branch --depth -o --origin -c --config --filter --reference'),
  worktree: reader(history.readWorktree, '-b -B --reason'),
  status: reader(readStatus),
  diff: reader(readDiff),
  show: reader(readShow),
  'read-tree': loses('reset-hard', (git) => hasFlag(git, '--reset') && hasFlag(git, '-u'), wholeTree),
  'checkout-index': loses(
    'discard',
    (git) => tree.isForced(git) && !hasFlag(git, '--prefix'),
    (git) => ({ pathspecs: git.operands }),
  ),
  submodule: loses('discard', discardsInSubmodules, () => ({ pathspecs: [], reachesNested: 'only' })),
  'update-ref': loses(
    'branch-delete',
    (git) => hasFlag(git, '-d'),
    (git) => ({ names: textsOf(git.operands) }),
  ),
  'filter-branch filter-repo': loses('rewrite-history', (git) => !hasFlag(git, '--analyze')),
  reflog: loses('expire', (git) => /^(?:expire|delete|drop)$/.test(verbOf(git)) && !tree.isDryRun(git)),
  gc: loses('expire', (git) => /^(?:now|all)$/.test(flagValue(git, '--prune')?.text ?? '')),
  prune: loses('expire', (git) => !tree.isDryRun(git)),
})

export function readGit(call: ProgramCall): GitCommand | undefined {
  const own = readArguments(call.args, GLOBAL_VALUE_FLAGS, { stopsAtOperand: true })
  const subcommand = own.operands[0]?.text
  if (subcommand === undefined) return undefined
  const args = own.operands.slice(1)
  const folders = [...flagValues(own, '-C'), ...flagValues(own, '--work-tree')]
  const cwd = folders.reduce((from, folder) => pathOf(folder, from), call.cwd)
  const known = SUBCOMMANDS.get(subcommand)
  const parsed = readArguments(args, known?.valueFlags)
  const facts = known?.read({ ...call, ...parsed, subcommand, args, cwd }) ?? { runs: aliasOf(subcommand, own.flags) }
  if (hasFlag(parsed, '--help', '-h')) facts.move = facts.switchesTo = undefined
  if (facts.loss?.pathspecs && hasFlag(parsed, '--recurse-submodules'))
    facts.loss = { ...facts.loss, reachesNested: 'too' }
  const settings = textsOf(
    subcommand === 'config' && parsed.operands.length > 1 ? parsed.operands : flagValues(own, '-c'),
  )
  if (
    hasFlag(parsed, '--no-verify', '--no-verif', '--no-veri') ||
    (subcommand === 'commit' && hasFlag(parsed, '-n')) ||
    /^core\.hookspath\b/im.test(settings.join('\n'))
  )
    facts.skipsHooks = true
  const onlyReads = READS.has(subcommand)
  if (onlyReads || facts.move || QUIET.has(subcommand)) facts.effects = []
  return { subcommand, args, cwd, onlyReads, movesBranch: MOVES_BRANCH.has(subcommand), ...facts }
}

/** `git-reset` is `git reset`. A few such names are programs of their own. */
export function asGitArguments(program: string, args: readonly Word[]): Word[] | undefined {
  const subcommand = /^git-(?!lfs|flow|crypt|cliff)([a-z-]+)$/.exec(program)?.[1]
  return subcommand === undefined ? undefined : [literal(subcommand), ...args]
}

/** The line that `git -c alias.x=... x` amounts to. */
function aliasOf(subcommand: string, flags: GitCall['flags']): string[] {
  const prefix = `alias.${subcommand}=`
  return textsOf(flagValues({ flags }, '-c'))
    .flatMap((setting) => (setting.startsWith(prefix) ? setting.slice(prefix.length) : []))
    .map((meaning) => (meaning[0] === '!' ? meaning.slice(1) : `git ${meaning}`))
}

function readStatus(git: GitCall): GitFacts {
  const isWhole = git.args.every(({ text }) => WHOLE_STATUS_FLAG.test(text))
  if (flagValue(git, '--porcelain')?.text === 'v2') return { status: { isWhole, form: 'other' } }
  return { status: { isWhole, form: hasFlag(git, '-s', '--short', '--porcelain') ? 'short' : 'long' } }
}

function readDiff({ args }: GitCall): GitFacts {
  const isWhole = args.every(({ text }) => text === 'HEAD' || text === '--binary')
  return {
    diffsFiles: !args.some(({ text }) => OLD_DIFF.test(text)),
    keeps: isWhole ? { kind: 'patch', hasUntracked: false } : undefined,
  }
}

function readShow(git: GitCall): GitFacts {
  const name = /^[^:]*:(.+)$/.exec(verbOf(git))?.[1]
  return { prints: name === undefined ? undefined : literal(name) }
}

function discardsInSubmodules(git: GitCall): boolean {
  return (
    /\breset --hard|\bclean -\w*f/.test(textsOf(git.args).join(' ')) ||
    (/^(?:deinit|update)$/.test(verbOf(git)) && tree.isForced(git))
  )
}
