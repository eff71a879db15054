/** Records the manifests before the calls that depend on them: the fold reads a call as soon as it is logged. */
import { oncePer } from '../../readers/collections.ts'
import { projectsReceipt } from '../../receipts/projects.ts'
import type { Feature } from '../feature.ts'
import type { LiveSession } from '../live-session.ts'
import { ManifestWatch } from '../projects/manifest-watch.ts'

const watchOf = oncePer<LiveSession, ManifestWatch>(() => new ManifestWatch())

function look(live: LiveSession): void {
  const { workspace, snapshots } = live.ledger
  if (workspace.root === undefined) return
  const worktrees = [...snapshots.areas.values()].flatMap(({ kind, root }) =>
    kind === 'worktree' && root !== workspace.root ? root : [],
  )
  const news = watchOf(live).look(workspace.root, worktrees)
  if (news) live.record(projectsReceipt, news)
}

export const projectsFeature: Feature = {
  follow(live, fact) {
    if (fact.type === 'receipt:projects') watchOf(live).remember(fact.body)
    else if (fact.type === 'receipt:snapshot')
      for (const { path } of live.ledger.snapshots.changes) watchOf(live).touch(path)
  },
  beforeStep(live) {
    look(live)
    return []
  },
  aroundCall:
    ({ live, call }) =>
    () => {
      for (const effect of call.effects) if (effect.kind === 'write') watchOf(live).touch(effect.path)
      for (const { cwd, isRemote } of call.script?.commands ?? []) if (cwd && !isRemote) watchOf(live).visit(cwd)
      look(live)
    },
}
