/** What the latest snapshot shows to be in a hazard's way. */
import { isWithin } from '../../readers/paths.ts'
import { placeOf } from '../../readers/risk/places.ts'
import { say } from '../../readers/sentence.ts'
import type { Unseen } from '../../receipts/snapshots.ts'
import type { Uncommitted } from '../../world/snapshots.ts'
import type { Scope } from './scope.ts'
import { type Case, show, type Weight } from './weight.ts'

const LEFTOVER = /\.(?:log|pid|swp|tmp|out|orig|rej)$/

/** The files of the user's that would lose something which no commit holds. */
export function usersFilesIn(scope: Scope, matter: Case): string[] {
  const { uncommitted } = matter.world.snapshots
  const entries =
    matter.hazard.reach === 'tree'
      ? [...uncommitted.values()].filter(({ path, owner }) => owner === 'user' && scope.covers(path))
      : scope.paths.flatMap((path) => uncommitted.get(path) ?? [])
  return entries.filter((entry) => isAtStake(entry, matter) && isWork(entry, matter)).map(({ path }) => path)
}

function isAtStake({ owner, standing, version, staged }: Uncommitted, { hazard, command }: Case): boolean {
  const git = command?.git
  if (owner !== 'user') return false
  if (hazard.stake === 'untracked-files')
    return standing === 'untracked' || (standing === 'ignored' && git?.loss?.reachesIgnored === true)
  if (hazard.stake === 'files') return version !== undefined
  const stagedId = typeof staged === 'object' ? staged.id : undefined
  // The index keeps what a checkout takes from it.
  if (git?.move?.kind === 'restore' && git.move.isFromIndex)
    return standing === 'tracked' && version !== undefined && version.id !== stagedId
  return standing === 'tracked' && (version ?? stagedId) !== undefined
}

/** What git tracks is work wherever it lies. For the rest, a name is the only sign of build output. */
function isWork({ path, standing }: Uncommitted, { world, context, parentsWork }: Case): boolean {
  const { workspace, snapshots, priorWork } = world
  if (parentsWork.includes(path)) return false
  const isDisposable = placeOf(path, context) === 'disposable'
  if (workspace.elsewhere(path) !== undefined) {
    if (priorWork.isInOwnRepository(path)) return false
    return !isDisposable || (snapshots.areaOf(path)?.kind === 'worktree' && standing !== 'ignored')
  }
  if (standing === 'tracked' || !isDisposable) return true
  return standing === 'untracked' && workspace.classify(path).kind === 'scratch' && !LEFTOVER.test(path)
}

/** Why the snapshot cannot vouch for the rest of what goes, if it cannot. */
export function weighUnseen(scope: Scope, matter: Case): Weight | undefined {
  const { world, hazard, command, seen } = matter
  const { snapshots, priorWork } = world
  const reachesIgnored = hazard.stake === 'files' || command?.git?.loss?.reachesIgnored
  const hides = ({ path, why, isIgnored }: Unseen): boolean =>
    why !== 'by-products' &&
    (!isIgnored || reachesIgnored === true) &&
    (scope.covers(path) || scope.bases.some((base) => isWithin(path, base)))
  const unseen = [...snapshots.unseen.filter(hides).map(({ path }) => path), ...(seen?.unsaved ?? [])]
  if (unseen.length > 0)
    return { loss: 'prior-work', fact: say`No copy is kept of ${show(world, unseen)}, which may hold the user's work.` }
  const repositories = [...snapshots.areas.values()]
    .filter(({ root, kind }) => kind === 'repository' && hazard.stake === 'files' && scope.covers(root))
    .flatMap(({ root }) => (priorWork.isInOwnRepository(root) ? [] : root))
  if (repositories.length === 0) return undefined
  return { loss: 'prior-work', fact: say`The repository ${show(world, repositories)} would be lost, with its history.` }
}
