/** Turns the differences that the live guard saw into work. */
import { isWithin } from '../../readers/paths.ts'
import { authorOf, isAuthored } from '../authorship.ts'
import { ABSENT } from '../contents.ts'
import type { Alteration, Call, FactOf, Work } from '../facts.ts'
import type { SeenChange } from '../snapshots.ts'
import type { World } from '../world.ts'
import type { PlacedWork } from './stated-changes.ts'

/** What the live guard saw a call do. */
export interface Sight {
  changes: PlacedWork[]
  /** It looked after the call, so the call's text need not be trusted. */
  isWhole: boolean
}

type Placed = { change: SeenChange; work: Work }

/** Deletions come first, so that a file's move is known when it arrives. */
export function seenWork(world: World, changes: readonly SeenChange[]): Placed[] {
  // A subagent has already reported its own.
  const news = changes.filter(
    ({ path, before, after }) => world.contents.seenIdOf(path) !== after?.id || before?.id === after?.id,
  )
  const deleted = news.filter(({ after }) => !after)
  const sources = new Map(deleted.map(({ path, before }) => [before!.id, path]))
  return [...deleted, ...news.filter(({ after }) => after)].map((change) => ({
    change,
    work: workOf(world, change, change.after && sources.get(change.after.id)),
  }))
}

function workOf({ snapshots }: World, change: SeenChange, movedFrom: string | undefined): Work {
  const { path, before, after, standing, facts, author } = change
  const alteration: Alteration = {
    path,
    change: before ? (after ? 'modified' : 'deleted') : 'created',
    confirmedBy: 'snapshot',
    ids: { before: before?.id, after: after?.id },
    standing,
    facts,
    isExecutable: (after ?? before)!.mode === 'executable',
  }
  // Git's own merging is owed nothing, but what it leaves in conflict is.
  const isConflict = author !== undefined && snapshots.uncommitted.get(path)?.staged === 'conflict'
  if (!author || (author.means === 'git' && !isConflict)) {
    const leavesBranch = leftWithBranch(change, snapshots.areaOf(path)?.movedBy ?? [])
    return { type: 'shifted', by: author ? 'git' : 'others', ...alteration, leavesBranch }
  }
  const { call, means } = author
  const isByProduct = means === 'formatter' || means === 'output'
  const by = isByProduct ? 'by-product' : means === 'named' && !call.script ? 'file-tool' : 'command'
  const isMove = movedFrom !== undefined
  return { type: 'changed', by, ...alteration, from: movedFrom, isMove, isAuthored: isAuthored(author, path) }
}

/** What the file held is in a commit of the branch that HEAD has left. `verbs` are the reflog's. */
function leftWithBranch({ wasCommitted, isCommitted, isFromHistory }: SeenChange, verbs: readonly string[]): boolean {
  if (!verbs.includes('checkout') || verbs.includes('merge') || verbs.includes('rebase')) return false
  const commitsFirst = verbs.slice(0, verbs.lastIndexOf('checkout')).includes('commit')
  return Boolean(commitsFirst ? isCommitted : wasCommitted && isFromHistory)
}

/** Of the changes that a call's text states, those that no snapshot could show, and each folder that it removed. */
export function unseenOf(world: World, stated: readonly PlacedWork[], seen: readonly PlacedWork[]): PlacedWork[] {
  const { snapshots, files, workspace } = world
  const paths = new Set(seen.flatMap(([, work]) => ('path' in work ? work.path : [])))
  return stated.flatMap(([index, work]): PlacedWork[] => {
    if (work.type !== 'changed') return snapshots.gapAt(workspace.root ?? '/') ? [[index, work]] : []
    if (paths.has(snapshots.follow(work.path))) return []
    const isEmptied = ([, member]: PlacedWork): boolean =>
      member.type === 'changed' && member.change === 'deleted' && isWithin(work.path, member.path)
    if (work.isRecursive && seen.some(isEmptied)) return [[index, { ...work, confirmedBy: 'snapshot' }]]
    const { kind } = files.factsOf(work.path)
    if (!snapshots.gapAt(work.path) && kind !== 'scratch' && kind !== 'generated') return []
    return [[index, work.confirmedBy === 'exit-status' ? { ...work, confirmedBy: undefined } : work]]
  })
}

/** What a command's text suggested of files that a snapshot then showed to be as they were. */
export function disprovedWork({ contents, snapshots }: World): Work[] {
  return [...contents.assumed].flatMap(([path, { key }]): Work[] => {
    if (snapshots.gapAt(path) || !snapshots.areaOf(path)) return []
    const change = key === ABSENT ? 'deleted' : 'modified'
    return [{ type: 'shifted', by: 'git', path, change, confirmedBy: 'snapshot', isAsLastSeen: true }]
  })
}

/** Release 1.0.0 compared the files around a shell call, and kept no ids. */
export function scannedWork({ workspace }: World, call: Call, scan: FactOf<'receipt:files'>['body']): PlacedWork[] {
  return scan.changes.map(({ path, change }) => {
    const [before, after] = [change !== 'created', change !== 'deleted'].map((isThere) =>
      isThere ? { id: '' } : undefined,
    )
    const difference = { path, before, after, standing: 'untracked' } as const
    const { index = 0, means } = authorOf(call, difference, { root: workspace.root, follow: (same) => same }) ?? {}
    const by = means === 'named' || means === 'script' ? 'command' : 'by-product'
    return [index, { type: 'changed', path, change, by, confirmedBy: 'snapshot' }]
  })
}
