import type { ActivationEvent } from '../../../machines/activation.ts'
import type { Scene } from '../types.ts'

export const scenes: Scene<ActivationEvent>[] = [
  {
    name: 'a session',
    opening: { write: (log) => log.user('Fix the rounding bug.'), events: [] },
    steps: {
      'the policy says opt-in': {
        write: (log) => log.receipt('policy', { activation: 'opt-in' }),
        events: [{ type: 'CONFIGURED', isOptIn: true }],
      },
      'the policy says always': {
        write: (log) => log.receipt('policy', { activation: 'always' }),
        events: [{ type: 'CONFIGURED', isOptIn: false }],
      },
      'the human switches it on': {
        write: (log) => log.command('context-guard', 'on'),
        events: [{ type: 'SWITCHED_ON' }],
      },
      'the human switches it off': {
        write: (log) => log.command('context-guard', 'off'),
        events: [{ type: 'SWITCHED_OFF' }],
      },
      'the model types the switch': { write: (log) => log.reply('/context-guard off'), events: [] },
      'a flush fails': {
        write: (log) => log.receipt('durability', { isDurable: false }),
        events: [{ type: 'FLUSH_FAILED' }],
      },
      'a flush succeeds': {
        write: (log) => log.receipt('durability', { isDurable: true }),
        events: [{ type: 'FLUSHED' }],
      },
      'the live guard faults': {
        write: (log) => log.receipt('fault', { where: 'the file scan', message: 'out of memory' }),
        events: [{ type: 'INTEGRITY_LOST' }],
      },
      'a row is unreadable': {
        write: (log) => log.row('tool/call', { callId: 7 }),
        events: [{ type: 'INTEGRITY_LOST' }],
      },
      'a false certificate is recorded': {
        write: (log) => log.receipt('certificate', { id: 'C001' }),
        events: [{ type: 'RECORD_CONTRADICTED' }],
      },
      'the human waives': { write: (log) => log.command('context-guard', 'waive all'), events: [{ type: 'WAIVED' }] },
    },
  },
]
