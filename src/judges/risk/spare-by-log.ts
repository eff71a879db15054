/** Where no snapshot shows the files: whether the log shows that only the session's own would go. */
import { habitsOf } from '../../hosts/habits.ts'
import { areAll } from '../../readers/collections.ts'
import { baseName, isWithin, parentOf } from '../../readers/paths.ts'
import { USUAL_FOLDER } from '../../readers/risk/places.ts'
import type { Scope } from './scope.ts'
import { type Case, isUnguarded } from './weight.ts'

const FILE_NAME = /\w\.\w+$/

export function isSpareByLog(matter: Case, scope: Scope): boolean {
  const { world, hazard, call, script, knownFiles } = matter
  const { ownWork, priorWork, workspace, session } = world
  const { stake, rule, reach, isScopeKnown, index } = hazard
  const isShown = priorWork.isShown && scope.bases.every((path) => workspace.contains(path))
  // What a status does not list is committed, or else ignored on purpose.
  if (isShown && (stake !== 'files' || (isUnguarded(matter) && rule === 'files.delete-tree')))
    return isScopeKnown || !priorWork.hasUnexplained(scope)
  if (stake === 'uncommitted-work') return scope.bases.every((path) => isOwnChange(matter, path))
  if (reach !== 'content') return deletesOwn(matter, scope)
  const path = scope.paths[0]!
  const wasRead = !script && habitsOf(session.header).readsBeforeWriting
  return knownFiles.includes(path, call, index) || wasRead || ownWork.hasMade(path)
}

function isOwnChange(matter: Case, path: string): boolean {
  const { world, hazard, command } = matter
  if (world.ownWork.hasChanged(path) || world.priorWork.mayBeOutput(path)) return true
  if (!isUnguarded(matter) || path === world.workspace.root) return false
  // Only a checkout from HEAD or the index shows that the agent takes the file to be changed.
  const isFromHistory = command?.git?.move?.kind === 'switch'
  return (isFromHistory && hazard.isScopeKnown && FILE_NAME.test(path)) || isEmptied(matter, path)
}

/** The session has moved or removed every file of the folder that it has touched. */
function isEmptied({ world }: Case, folder: string): boolean {
  return areAll(world.files.within(folder), ({ latest }) => latest.isDeletion)
}

function deletesOwn(matter: Case, scope: Scope): boolean {
  const { ownWork, files } = matter.world
  const isOwn = (path: string): boolean =>
    ownWork.hasMade(path) ||
    (isUnguarded(matter) && (ownWork.hasFilled(path) || isMadeByLine(matter, path) || isRetired(matter, path)))
  // A wildcard after a prefix, as in `rm repro_*.py`, is aimed at what the session made or just committed.
  const isAimed = (pattern: string): boolean =>
    isUnguarded(matter) &&
    /^[^*?[]/.test(baseName(pattern)) &&
    (files.ownFilesMatching(pattern).length > 0 || ownWork.lastCommitted.some(scope.covers))
  return scope.paths.every(isOwn) && scope.patterns.every((pattern) => isOwn(parentOf(pattern)) || isAimed(pattern))
}

/** A folder of the project goes as part of a change: the session has edited other files, and read or emptied this one. */
function isRetired(matter: Case, folder: string): boolean {
  const { ownWork, files } = matter.world
  if (matter.hazard.rule !== 'files.delete-tree' || USUAL_FOLDER.test(baseName(folder))) return false
  const hasEditedOthers = [...files.ofTurn].some(({ path }) => !isWithin(folder, path))
  return hasEditedOthers && (isEmptied(matter, folder) || !ownWork.mayBeNew(folder))
}

/** The line touches the file first, or clears the way for a later command, as `rm -rf site && tool --to site` does. */
function isMadeByLine({ world, hazard, call, script }: Case, path: string): boolean {
  const { rule, reach, index = 0 } = hazard
  if (reach === 'file')
    return call.effects.some(
      (one) => one.index < index && one.kind === 'write' && one.how === 'touch' && isWithin(path, one.path),
    )
  if (rule !== 'files.delete-tree' || !script || !world.ownWork.mayBeNew(path)) return false
  return script.commands
    .slice(index + 1)
    .some(
      ({ args, isOpaque, git }) =>
        (git ? git.made : isOpaque) && args.some(({ text }) => text.split(/[=/]/).includes(baseName(path))),
    )
}
