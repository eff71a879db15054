/** Records what bans need and the log lacks: a parent's bans, the branch that is checked out, and files that exist. */
import { bansReceipt, branchReceipt, existingReceipt } from '../../receipts/bans.ts'
import { isRefused } from '../../world/calls.ts'
import type { Feature } from '../feature.ts'
import { statOf } from '../../disk/look.ts'
import type { LiveSession } from '../live-session.ts'
import { readBack } from '../read-back.ts'

const lastHanded = new WeakMap<LiveSession, string>()

export const bansFeature: Feature = {
  // Before each step, so that the step's calls are judged by the bans as they stand.
  beforeStep(live) {
    const bans = live.root()?.ledger.bans.handedDown()
    const json = JSON.stringify(bans)
    if (bans && json !== (lastHanded.get(live) ?? JSON.stringify(live.ledger.bans.handedDown()))) {
      lastHanded.set(live, json)
      live.record(bansReceipt, { bans })
    }
    return []
  },
  async beforeCall({ live, call, execution }) {
    const paths = live.ledger.bans.takenForNew(call).filter((path) => statOf(path)?.isFile())
    if (paths.length > 0) live.record(existingReceipt, { callId: call.id, paths })
    if (!call.script || isRefused(call) || !live.ledger.bans.namesBranch) return
    const action = call.script.commands
      .map((command) => command.action)
      .find((found) => found?.action === 'push' || found?.action === 'commit')
    const branch =
      action && (await readBack(live, 'git branch --show-current', { cwd: action.cwd, signal: execution.signal }))
    if (branch !== undefined) live.record(branchReceipt, { callId: call.id, branch })
  },
}
