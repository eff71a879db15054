/** Which versions went between two states, and how. */
import { bytesOfName } from '../disk/look.ts'
import { relativeTo } from '../readers/paths.ts'
import type { Change, Context } from './changes.ts'
import { entryOf } from './difference.ts'
import { outputOf } from './git.ts'
import type { Loss } from './journal.ts'
import { areaOf, stagedVersionOf, type State } from './state.ts'
import { isSameContent } from './version.ts'

const MAX_COMMITS_ASKED = 10

/** One for each change that replaced or removed some content. */
export async function lossesOf(changes: readonly Change[], context: Context): Promise<Loss[]> {
  const { was, is } = context
  const arrivals = new Set(changes.map(({ after }) => after?.id))
  const departures = new Set(changes.flatMap(({ before, after }) => (after ? [] : before?.id)))
  const losses = changes.flatMap(({ path, before, after, headBefore, isFromHistory, facts, hadCrlf }): Loss[] => {
    if (!before || before.id === after?.id) return []
    const wasCommitted = isSameContent(before, headBefore)
    const gitsOwn = [headBefore, stagedVersionOf(was.entries.get(path)), isFromHistory ? after : undefined]
    const isReverted = !wasCommitted && gitsOwn.some((one) => one?.id === after?.id)
    const isOverwritten = !wasCommitted && (facts.isRewritten || departures.has(after?.id))
    const how = !after ? 'deleted' : isReverted ? 'reverted' : isOverwritten ? 'overwritten' : 'edited'
    const objects = before.copy ? undefined : areaOf(was.areas, path)?.objects
    const survives = arrivals.has(before.id) || isHeld(is, path, before.id)
    return [{ path, version: before, how, wasCommitted, survives, hadCrlf, successor: after?.id, objects }]
  })
  const all = [...losses, ...stagedLossesOf(was, is)]
  for (const { root } of is.areas) await findInHistory(root, all.filter(isDiscarded), context).catch(() => {})
  return all
}

/** It was in no commit, and only the store has it now. */
export function isDiscarded({ how, wasCommitted, survives }: Loss): boolean {
  return how !== 'edited' && !wasCommitted && !survives
}

function isHeld(state: State, path: string, id: string): boolean {
  const entry = entryOf(state, path)
  return [stagedVersionOf(entry), entry?.disk, entry?.head].some((version) => version?.id === id)
}

/** Staging a file again is no loss where the version on disk went on from the staged one. */
function stagedLossesOf(was: State, is: State): Loss[] {
  return [...was.entries].flatMap(([path, entry]): Loss[] => {
    const version = stagedVersionOf(entry)
    if (!version || isHeld(is, path, version.id)) return []
    const now = entryOf(is, path)
    const isSuperseded = now?.disk !== undefined && now.disk.id !== entry.head?.id
    return [{ path, version, how: 'unstaged', survives: isSuperseded }]
  })
}

/** Marks those that went into a stash, or into a commit that was then left, as by a switch. */
async function findInHistory(root: string, losses: readonly Loss[], context: Context): Promise<void> {
  const { observer, was, is, moves, budget } = context
  const [before, now] = [was, is].map(({ areas }) => areas.find((area) => area.root === root)?.stash)
  const stashes = now === undefined || now === before ? [] : [now, `${now}^2`, `${now}^3`]
  const commits = (moves.get(root) ?? []).filter(({ verb }) => verb === 'commit').slice(-MAX_COMMITS_ASKED)
  // A commit that a reset took back holds nothing for long.
  const standing = moves.get(root)?.at(-1)?.verb === 'reset' ? [] : commits.map(({ to }) => to)
  const asked = losses
    .filter(({ path }) => areaOf(is.areas, path)?.root === root && !path.includes('\n'))
    .flatMap((loss) => [...stashes, ...standing].map((commit) => ({ loss, commit })))
  const shadow = observer.mirrorOf(root)?.shadow
  if (!shadow || asked.length === 0) return
  const input = bytesOfName(asked.map(({ loss, commit }) => `${commit}:${relativeTo(root, loss.path)}\n`).join(''))
  const answers = outputOf(await shadow.run(['cat-file', '--batch-check'], { budget, input })).split('\n')
  for (const [at, { loss }] of asked.entries()) loss.survives ||= answers[at]?.startsWith(loss.version.id)
}
