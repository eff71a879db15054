/** The recovery packet, `context_guard_rebind` and `/context-guard`. */
import type { Occasion } from '../../judges/recovery.ts'
import { recoveryNotice } from '../../views/recovery.ts'
import { registerCommand } from '../contract/command.ts'
import { rebindTool } from '../contract/rebind-tool.ts'
import type { Feature } from '../feature.ts'

// What is asked after such an occasion is in the model's context already.
const hadNothingToSay = new WeakSet<Occasion>()

export const contractFeature: Feature = {
  tools: [rebindTool],
  mount: registerCommand,
  beforeStep({ ledger }) {
    const { occasion } = ledger.recovery
    if (!occasion || hadNothingToSay.has(occasion)) return []
    const notice = recoveryNotice(ledger)
    if (!notice) hadNothingToSay.add(occasion)
    return notice ? [notice] : []
  },
}
