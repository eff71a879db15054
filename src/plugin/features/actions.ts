/** Evidence for the ten stateful actions: around ordinary calls, and through the two explicit tools. */
import type { Call } from '../../world/facts.ts'
import { startBranchReceipt, verifierReceipt } from '../../receipts/actions.ts'
import { actionTool } from '../actions/action-tool.ts'
import type { Probe } from '../actions/adapter.ts'
import { readState } from '../actions/adapters.ts'
import { evidenceTool } from '../actions/evidence-tool.ts'
import { surroundCall } from '../actions/ordinary-calls.ts'
import { Repository } from '../actions/repository.ts'
import { verifierOf } from '../actions/restart.ts'
import type { Feature } from '../feature.ts'

export const actionsFeature: Feature = {
  tools: [evidenceTool, actionTool],
  async beforeCall({ live, call, execution: { signal } }) {
    await recordBranch({ live, signal }, call)
    await followRestarts({ live, signal })
  },
  aroundCall: surroundCall,
  beforeStop: (live, signal) => followRestarts({ live, signal }),
}

async function recordBranch(probe: Probe, call: Call): Promise<void> {
  const { actions, items, workspace } = probe.live.ledger
  if (!actions.branches.isFirstSinceHuman(call) || !items.wants('commit')) return
  const repository = await Repository.around(probe, workspace.root)
  if (repository)
    probe.live.record(startBranchReceipt, { repository: repository.root, branch: await repository.branch() })
}

/** A new instance takes its time, and the host itself may have been restarted since the hand-off. */
async function followRestarts(probe: Probe): Promise<void> {
  const { live } = probe
  const { actions, items } = live.ledger
  if (!items.wants('restart')) return
  const isPresent = verifierOf(live) !== undefined
  if (isPresent !== actions.hasVerifier) live.record(verifierReceipt, { isPresent })
  for (const restart of actions.unseenRestarts()) await readState(probe, restart)
}
