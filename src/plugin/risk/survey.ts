/** Looks at the little of a risky call's reach that no snapshot shows. */
import type { PendingRisk } from '../../judges/risk/pending.ts'
import { commandOf } from '../../judges/risk/requests.ts'
import { scopeOf } from '../../judges/risk/scope.ts'
import type { Hazard } from '../../readers/risk/types.ts'
import type { ShellScript } from '../../readers/shell/types.ts'
import type { ObservedStake } from '../../receipts/risk.ts'
import type { LiveSession } from '../live-session.ts'
import { readBack } from '../read-back.ts'
import { filesBelow } from './files-below.ts'

type Sight = Pick<ObservedStake, 'unsaved' | 'hasCommitted'>

const MAX_BRANCHES = 8
const MAX_NAMED = 20
const PLAIN_BRANCH = /^\w[\w./-]*$/

export async function stakesOf(live: LiveSession, pending: PendingRisk, signal: AbortSignal): Promise<ObservedStake[]> {
  const stakes: ObservedStake[] = []
  for (const hazard of pending.risk.hazards) {
    const { rule, index, stake, reach } = hazard
    const command = commandOf(hazard, pending.script)
    if (command?.isRemote) continue
    const cwd = rule === 'git.branch-delete' ? command?.git?.cwd : undefined
    const isDeletion = stake === 'files' && reach !== 'content' && live.ledger.snapshots.isWatching
    const sight = isDeletion
      ? lookAtFiles(live, hazard, pending.script)
      : cwd && (await lookAtBranches(live, hazard.targets, { cwd, signal }))
    if (sight) stakes.push({ rule, ...(index !== undefined && { index }), ...sight })
  }
  return stakes
}

/** A file for which the snapshot has no entry is committed if it lies in an area, and otherwise unseen. */
function lookAtFiles({ ledger }: LiveSession, hazard: Hazard, script: ShellScript | undefined): Sight {
  const { snapshots, risk } = ledger
  const scope = scopeOf(ledger, hazard, script)
  const others = filesBelow(scope.bases, risk.context)
    .filter(({ path, stats }) => (scope.covers(path) || stats.isDirectory()) && !snapshots.uncommitted.has(path))
    .map(({ path }) => path)
  return {
    unsaved: others.filter((path) => !snapshots.areaOf(path)).slice(0, MAX_NAMED),
    hasCommitted: others.some((path) => snapshots.areaOf(path)?.head && !ledger.priorWork.isInOwnRepository(path)),
  }
}

/** Those whose commits no other branch, tag or remote holds. */
async function lookAtBranches(
  live: LiveSession,
  branches: readonly string[],
  where: { cwd: string; signal: AbortSignal },
): Promise<Sight | undefined> {
  if (branches.length === 0 || branches.length > MAX_BRANCHES || !branches.every((name) => PLAIN_BRANCH.test(name)))
    return undefined
  const doomed = branches.map((name) => `refs/heads/${name}`)
  const unsaved: string[] = []
  for (const name of branches) {
    const output = await readBack(live, `git for-each-ref --contains refs/heads/${name} '--format=%(refname)'`, where)
    if (output === undefined) return undefined
    if (!output.split(/\s+/).some((ref) => ref !== '' && !doomed.includes(ref))) unsaved.push(name)
  }
  return { unsaved, hasCommitted: false }
}
