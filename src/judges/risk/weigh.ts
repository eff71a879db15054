/** What history and the guard's own look say about one hazard. */
import { areAll } from '../../readers/collections.ts'
import { isWithin } from '../../readers/paths.ts'
import { say } from '../../readers/sentence.ts'
import { pathOf } from '../../readers/shell/targets.ts'
import type { ShellCommand, ShellScript } from '../../readers/shell/types.ts'
import type { WorkKind } from '../../world/prior-work.ts'
import type { Stash } from '../../world/stashes.ts'
import { showsNoLoss } from './no-sign-of-loss.ts'
import { isSpareByLog } from './spare-by-log.ts'
import { type Scope, scopeOf } from './scope.ts'
import { usersFilesIn, weighUnseen } from './users-work.ts'
import {
  type Case,
  IN_GIT,
  isUnguarded,
  NOTHING_LOST,
  priorWorkIn,
  show,
  UNKNOWN,
  type Weight,
  WORK_AT_STAKE,
} from './weight.ts'

export function weigh(matter: Case): Weight {
  const weight = weighStake(matter)
  return weight.loss === 'unknown' && isUnguarded(matter) && showsNoLoss(matter) ? NOTHING_LOST : weight
}

function weighStake(matter: Case): Weight {
  const { hazard, script, command } = matter
  const kinds = WORK_AT_STAKE[hazard.stake]
  if (kinds) return weighFiles(matter, kinds)
  if (hazard.stake === 'stash') return weighStash(matter)
  if (!script || !command || command.isRemote) return UNKNOWN
  return takesOnlyOwn(matter, script, command) ? NOTHING_LOST : UNKNOWN
}

function takesOnlyOwn(
  { world, branches, madeThings, hazard, seen }: Case,
  script: ShellScript,
  { program, index, git }: ShellCommand,
): boolean {
  const { rule, targets } = hazard
  if (rule === 'containers.force-remove') return areAll(targets, (name) => world.ownWork.containers.has(name))
  if (rule === 'generic.delete') return madeThings.includes(program, targets)
  if (rule === 'git.remote-delete') return branches.werePublished(targets) || branches.areSpare(targets, script, index)
  if (rule === 'git.branch-delete')
    return seen?.unsaved.length === 0 || branches.areSpare(seen?.unsaved ?? targets, script, index)
  return rule === 'git.force-push' && git?.loss?.hasLease === true && branches.replacesOwnCommits(hazard, script, index)
}

/** For a deletion or an overwrite that is ordinary unless it takes the user's work. */
export function weighLatent(matter: Case): Weight {
  const scope = scopeOf(matter.world, matter.hazard, matter.script)
  return weighUsersWork(matter, scope, WORK_AT_STAKE[matter.hazard.stake]!) ?? NOTHING_LOST
}

function weighFiles(matter: Case, kinds: readonly WorkKind[]): Weight {
  const { world, hazard, script } = matter
  const scope = scopeOf(world, hazard, script)
  const { stash, move } = stashBefore(matter)
  const isUnstashing = move !== undefined && move !== 'stash'
  const unstashed = isUnstashing ? [...(stash?.prior?.keys() ?? [])].filter(scope.covers) : []
  const known = weighUsersWork(matter, scope, kinds, unstashed)
  if (known) return known
  if (isUnstashing && !stash) return UNKNOWN
  const isNamed = hazard.paths.length + hazard.patterns.length > 0
  const isBounded = isNamed && (hazard.isScopeKnown || hazard.stake !== 'files')
  if (world.snapshots.isWatching && !matter.command?.isRemote)
    return isBounded ? weighBySnapshot(matter, scope) : UNNAMED
  return isBounded ? weighByLog(matter, scope) : UNKNOWN
}

const UNNAMED: Weight = { loss: 'unlooked', fact: say`The guard cannot tell which files would be lost.` }

/** Undefined where none is known to be in the way. */
function weighUsersWork(
  matter: Case,
  scope: Scope,
  kinds: readonly WorkKind[],
  unstashed: readonly string[] = [],
): Weight | undefined {
  const { world, hazard, call, knownFiles } = matter
  const found = world.snapshots.isWatching
    ? usersFilesIn(scope, matter)
    : world.priorWork.within(scope, kinds, hazard.reach)
  const paths = [...new Set([...found, ...unstashed])]
  if (paths.length === 0 || isBuildWithin(matter, scope, paths)) return undefined
  const copied = weighCopies(matter, scope)
  if (hazard.reach !== 'content') return copied ?? { ...priorWorkIn(show(world, paths)), paths }
  const unread = paths.filter((path) => !knownFiles.includes(path, call, hazard.index))
  if (unread.length === 0) return NOTHING_LOST
  return copied ?? { ...priorWorkIn(show(world, unread)), loss: 'unlooked', paths }
}

/** A status lists an untracked folder whole. Where no guard could look, that says nothing of a build inside it. */
function isBuildWithin(matter: Case, { bases }: Scope, listed: readonly string[]): boolean {
  const isBuild = (base: string): boolean => {
    const build = /^.*\/(?:build$|dist(?=\/|$))/.exec(base)?.[0]
    return build !== undefined && !listed.some((path) => isWithin(build, path))
  }
  return isUnguarded(matter) && areAll(bases, isBuild)
}

function weighCopies({ world, hazard }: Case, scope: Scope): Weight | undefined {
  const bases = hazard.reach === 'content' ? scope.bases.slice(0, 1) : scope.bases
  const copies = bases.flatMap((base) => world.ownWork.copyOf(base) ?? []).filter((copy) => !scope.covers(copy))
  const isBounded = hazard.isScopeKnown || hazard.stake !== 'files'
  if (!isBounded || copies.length === 0 || copies.length < bases.length) return undefined
  return { loss: 'copied', fact: say`An earlier call made a copy at ${show(world, copies)}.` }
}

function weighBySnapshot(matter: Case, scope: Scope): Weight {
  const { world, hazard, seen } = matter
  const unseen = weighUnseen(scope, matter)
  if (unseen)
    return scope.bases.every((base) => world.ownWork.hasMade(base))
      ? NOTHING_LOST
      : (weighCopies(matter, scope) ?? unseen)
  if (seen) return seen.hasCommitted ? IN_GIT : NOTHING_LOST
  const isSeen = hazard.reach === 'content' || scope.bases.every((base) => world.snapshots.areaOf(base))
  return isSeen ? NOTHING_LOST : UNKNOWN
}

/** `seen` is what release 1.0.0 saw. */
function weighByLog(matter: Case, scope: Scope): Weight {
  const { world, seen } = matter
  if (seen ? seen.unsaved.length === 0 : isSpareByLog(matter, scope)) return seen?.hasCommitted ? IN_GIT : NOTHING_LOST
  const copied = weighCopies(matter, scope)
  if (copied || !seen) return copied ?? UNKNOWN
  return { ...UNKNOWN, fact: say`Git holds no copy of ${show(world, seen.unsaved)}.` }
}

function weighStash(matter: Case): Weight {
  const { world, hazard, command } = matter
  const isLatest = hazard.phrase.endsWith('drop') && hazard.targets.every((name) => /^(?:stash@\{0\}|0)$/.test(name))
  if (!isLatest) return UNKNOWN
  const { stash, move: earlier } = stashBefore(matter)
  if (earlier === 'stash-apply' && command!.runs === 'on-success') return NOTHING_LOST
  if (stash?.instance?.has('spare')) return NOTHING_LOST
  if (!stash) return priorWorkIn(say`the stash`)
  if (isTakenFrom(stash, matter)) return NOTHING_LOST
  if (stash.prior?.size) return priorWorkIn(say`the stash of ${show(world, [...stash.prior.keys()])}`)
  if (stash.instance?.has('failed') || earlier === 'stash-pop') {
    return { ...UNKNOWN, fact: say`The stash did not come back cleanly, so it may be the only copy.` }
  }
  return stash.prior ? NOTHING_LOST : UNKNOWN
}

/** After a pop that met a conflict, the line first takes the stash's side of every file that it holds. */
function isTakenFrom({ instance, prior, held = [] }: Partial<Stash>, { world, script, command }: Case): boolean {
  if (!prior || !instance?.has('failed') || instance.has('holds') || !script || !command) return false
  const line = script.commands.slice(0, command.index + 1)
  if (!line.slice(1).every(({ runs }) => runs === 'on-success')) return false
  const taken = line
    .flatMap(({ git }) =>
      git?.subcommand === 'checkout' && git.args.some(({ text }) => text === '--theirs')
        ? git.args.flatMap((word) => pathOf(word, git.cwd) ?? [])
        : [],
    )
    .map((path) => world.workspace.canonical(path))
  return areAll([...prior.keys(), ...held.map(({ path }) => path)], (path) => taken.includes(path))
}

/** The latest stash when the command starts, which has no instance yet if the same line makes it, and the line's last move of it. */
function stashBefore({ world, script, hazard }: Case): { stash: Partial<Stash> | undefined; move: string | undefined } {
  const command = script?.commands[hazard.index ?? 0]
  let stash: Partial<Stash> | undefined = world.stashes.latestIn(command && command.git?.cwd)
  // One from before the session is the user's, unless its changes are in the files.
  if (stash?.at === 0 && !stash.instance?.has('spare')) stash = undefined
  let move: string | undefined
  for (const earlier of script?.commands.slice(0, hazard.index) ?? []) {
    const found = earlier.git?.move
    if (found?.kind === 'stash') stash = { prior: world.priorWork.stashable(found.takesUntracked ?? false) }
    if (found?.kind.startsWith('stash') && found.kind !== 'stash-drop') move = found.kind
  }
  return { stash, move }
}
