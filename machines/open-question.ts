/**
 * A failure stays open until it passes, a wider check passes, or it is explained, unless it says nothing about the
 * changes. A declared unknown stays open until newer evidence answers it. An unsourced claim only draws advice.
 */
import { setup } from 'xstate'

export type QuestionEvent =
  /** `isProvisional`: it could not start or was a one-off script, so another check may stand in for it. */
  | { type: 'FAILED'; hasChanges: boolean; isAsBefore: boolean; isWanted: boolean; isProvisional: boolean }
  | { type: 'UNKNOWN_DECLARED' }
  | { type: 'FACT_CLAIMED' }
  | { type: 'PASSED'; isSameOrWider: boolean; coversChanges: boolean }
  | { type: 'FAILED_WITHOUT_CHANGES' }
  | { type: 'SOURCE_RETRIEVED' }
  | { type: 'EXPLAINED' }
  | { type: 'DISCLOSED' }
  | { type: 'MISCALLED_OLD' }
  | { type: 'WAIVED' }

const answer = {
  guard: 'isSameOrWider',
  target: '#open-question.answered',
  description: 'The same check or command, or a wider one, succeeded.',
} as const
const disclose = { target: 'disclosed', description: 'The closing message admits the failure.' } as const

export const openQuestion = setup({
  types: { events: {} as QuestionEvent, tags: {} as 'open' | 'owed' },
  guards: {
    saysNothingOfChanges: ({ event }) =>
      event.type === 'FAILED' && (!event.hasChanges || event.isAsBefore || event.isWanted),
    isProvisional: ({ event }) => event.type === 'FAILED' && event.isProvisional,
    isSameOrWider: ({ event }) => event.type === 'PASSED' && event.isSameOrWider,
    standsIn: ({ event }) => event.type === 'PASSED' && event.coversChanges && !event.isSameOrWider,
  },
}).createMachine({
  id: 'open-question',
  description:
    'A failure or a declared unknown stays open until it is answered. One instance per check, command or claim.',
  initial: 'unasked',
  on: {
    FAILED: [
      {
        guard: 'saysNothingOfChanges',
        target: '.excused',
        description: 'It fails without the changes too, or the user asked for a failing test.',
      },
      {
        guard: 'isProvisional',
        target: '.open.provisional',
        description: 'It could not start, or is a one-off script.',
      },
      { target: '.open.failing', description: 'A check or a command that matters failed.' },
    ],
  },
  states: {
    unasked: {
      description: 'Nothing is in question yet.',
      on: {
        UNKNOWN_DECLARED: { target: 'open.unknown', description: 'The agent declared something unverified.' },
        FACT_CLAIMED: { target: 'unsourced', description: 'The agent stated an external fact with no fresh source.' },
      },
    },
    open: {
      description: 'Nothing can be certified while this stands.',
      tags: ['open'],
      initial: 'failing',
      on: {
        PASSED: answer,
        EXPLAINED: { target: 'explained', description: 'The agent put an explanation on record.' },
        FAILED_WITHOUT_CHANGES: { target: 'excused', description: 'The same failure showed without the changes.' },
        WAIVED: { target: 'waived', description: 'The human waived it.' },
      },
      states: {
        failing: {
          description: 'Only the same check, or a wider one, answers it.',
          initial: 'unmentioned',
          on: {
            MISCALLED_OLD: {
              target: '.miscalled',
              description: 'The reply calls it old, but it passed before the change.',
            },
          },
          states: {
            unmentioned: { description: 'The user has not been told.', tags: ['owed'], on: { DISCLOSED: disclose } },
            miscalled: {
              description: 'The user was told that a new failure is old.',
              tags: ['owed'],
              on: { DISCLOSED: disclose },
            },
            disclosed: { description: 'Still failing, and the agent said so.' },
          },
        },
        provisional: {
          description: 'Any passing check that covers the changes stands in for it.',
          initial: 'unmentioned',
          on: {
            PASSED: {
              guard: 'standsIn',
              target: '#open-question.excused',
              description: 'Another check covers the changes.',
            },
          },
          states: {
            unmentioned: { description: 'The user has not been told.', tags: ['owed'], on: { DISCLOSED: disclose } },
            disclosed: { description: 'Still failing, and the agent said so.' },
          },
        },
        unknown: { description: 'Declared by the agent, so it draws no correction.' },
      },
    },
    unsourced: {
      description: 'An external fact stated from memory. It draws advice and blocks nothing.',
      on: { SOURCE_RETRIEVED: { target: 'answered', description: 'A retrieval on the same subject followed.' } },
    },
    answered: { description: 'Newer evidence settled it.' },
    explained: { description: "Closed by the agent's own account, which is no verification." },
    excused: { description: 'The failure says nothing about the changes.' },
    waived: { description: 'The human let it go.' },
  },
})
