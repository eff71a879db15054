import type { RebindEvent } from '../../../machines/rebind-proposal.ts'
import type { Expectation } from '../types.ts'

const confirm = { type: 'CONFIRMED', isDurable: true } as const

export const expectations: Expectation<RebindEvent>[] = [
  { rule: 'A proposal withholds nothing by itself', after: [], state: 'proposed', lacks: ['open', 'owed'] },
  {
    rule: "The human's confirmation replaces the item",
    after: [confirm],
    state: 'confirmed',
    actions: ['replaceItem'],
  },
  { rule: 'A second confirmation does nothing', after: [confirm, confirm], state: 'confirmed', actions: [] },
  {
    rule: 'A confirmation that may be lost does nothing',
    after: [{ type: 'CONFIRMED', isDurable: false }],
    state: 'proposed',
    actions: [],
  },
  { rule: 'A withdrawn proposal stays so', after: [{ type: 'WITHDRAWN' }, confirm], state: 'withdrawn', actions: [] },
  {
    rule: 'A proposal does not outlive its contract',
    after: [{ type: 'CONTRACT_MOVED' }, confirm],
    state: 'stale',
    actions: [],
  },
]
