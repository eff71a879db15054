import type { RebindEvent } from '../../../machines/rebind-proposal.ts'
import type { Scene } from '../types.ts'

const TOOL = 'context_guard_rebind'
const idOf = (ledger) => ledger.rebinds.latestFor('R001').id
const moved = [{ type: 'CONTRACT_MOVED' }] as const

export const scenes: Scene<RebindEvent>[] = [
  {
    name: 'a split in two',
    opening: {
      write: (log) =>
        log
          .user('Tidy the parser for the loader')
          .tool(TOOL, { operation: 'propose', item_id: 'R001', clauses: ['Tidy the parser', 'for the loader'] }, '{}'),
      events: [],
    },
    memory: (at) => at.count('the flush fails') > 0,
    steps: {
      'the human confirms': {
        write: (log, _, ledger) => log.user(`confirm rebind ${idOf(ledger)}`),
        events: (at) => [{ type: 'CONFIRMED', isDurable: at.count('the flush fails') === 0 }],
      },
      'the agent says the words': {
        write: (log, _, ledger) => log.reply(`confirm rebind ${idOf(ledger)}`),
        events: [],
      },
      'the agent withdraws': {
        write: (log, _, ledger) => log.tool(TOOL, { operation: 'withdraw', proposal_id: idOf(ledger) }, '{}'),
        events: [{ type: 'WITHDRAWN' }],
      },
      'the flush fails': { write: (log) => log.receipt('durability', { isDurable: false }), events: [] },
      'the human asks for more': { write: (log) => log.user('Push it.'), events: moved },
      'the human waives the item': { write: (log) => log.command('context-guard', 'waive R001'), events: moved },
      'the human switches off': { write: (log) => log.command('context-guard', 'off'), events: moved },
    },
  },
]
