/**
 * "Don't touch the payment module" resolves to no path, but a call may bear its name. Such a guess refuses nothing by
 * itself. The human is asked once, and their answer makes it a ban or ends it.
 */
import { setup } from 'xstate'

export type GuessEvent =
  /** `isPermitted`: the human said yes to this very call after it was refused. */
  | { type: 'CALL_MATCHED'; isPermitted: boolean; canAsk: boolean }
  | { type: 'DECIDED'; isAllowed: boolean }
  /** The human gave the ban again. */
  | { type: 'RESTATED' }
  /** A later request uses the ban's words, and may or may not need the banned thing. */
  | { type: 'MENTIONED' }

export const banGuess = setup({
  types: { events: {} as GuessEvent, tags: {} as 'dropped' },
  actions: { ask: () => {}, refuse: () => {}, keep: () => {} },
  guards: {
    canAsk: ({ event }) => event.type === 'CALL_MATCHED' && !event.isPermitted && event.canAsk,
    isNotPermitted: ({ event }) => event.type === 'CALL_MATCHED' && !event.isPermitted,
    isAllowed: ({ event }) => event.type === 'DECIDED' && event.isAllowed,
  },
}).createMachine({
  id: 'ban-guess',
  description: 'What an unclear ban may mean. One instance per such ban that a call has met.',
  initial: 'unconfirmed',
  states: {
    unconfirmed: {
      description: 'Where nobody can be asked, the call runs.',
      on: {
        CALL_MATCHED: { guard: 'canAsk', actions: 'ask', description: 'A call may be what the human meant.' },
        DECIDED: [
          { guard: 'isAllowed', target: 'dropped', description: 'The human allowed the call.' },
          { target: 'confirmed', description: 'The human rejected the call.' },
        ],
      },
    },
    confirmed: {
      description: 'Such calls are refused while the ban stands.',
      on: {
        CALL_MATCHED: { guard: 'isNotPermitted', actions: 'refuse', description: 'A call would do the banned thing.' },
        MENTIONED: {
          target: 'unconfirmed',
          actions: 'keep',
          description: 'The ban stands, and the human is asked again.',
        },
      },
    },
    dropped: {
      description: 'The human meant something else, and is not asked again.',
      tags: ['dropped'],
      on: { RESTATED: { target: 'unconfirmed', description: 'The human said it again.' } },
    },
  },
})
