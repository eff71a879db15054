/**
 * The agent may propose to split or restate a request, and only the human can confirm that. A proposal holds for the
 * contract that it was made on, and for no other.
 */
import { setup } from 'xstate'

export type RebindEvent = { type: 'CONFIRMED'; isDurable: boolean } | { type: 'WITHDRAWN' } | { type: 'CONTRACT_MOVED' }

export const rebindProposal = setup({
  types: { events: {} as RebindEvent },
  guards: { isDurable: ({ event }) => event.type === 'CONFIRMED' && event.isDurable },
  actions: { replaceItem: () => {} },
}).createMachine({
  id: 'rebind-proposal',
  description: 'A request is split or restated only when the human confirms it. One instance per proposal.',
  initial: 'proposed',
  states: {
    proposed: {
      description: 'It waits for the human. The original item stands.',
      on: {
        CONFIRMED: {
          guard: 'isDurable',
          target: 'confirmed',
          actions: 'replaceItem',
          description: "The human's whole message confirms it, in a log that is on disk.",
        },
        WITHDRAWN: { target: 'withdrawn', description: 'The agent took it back.' },
        CONTRACT_MOVED: {
          target: 'stale',
          description: 'The contract changed, the item closed, or the session was forked.',
        },
      },
    },
    confirmed: { description: 'Its clauses have replaced the item.', type: 'final' },
    withdrawn: { description: 'It can no longer be confirmed.', type: 'final' },
    stale: { description: 'It describes a contract that is gone.', type: 'final' },
  },
})
