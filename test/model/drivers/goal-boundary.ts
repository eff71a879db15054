import type { BoundaryEvent } from '../../../machines/goal-boundary.ts'
import type { LogStep, Place, Scene } from '../types.ts'

const isUnanswered = (at: Place) => at.isIn('proposed') && 'The call has no result yet.'
const isAnswered = (at: Place) => !at.isIn('proposed') && 'The call has its result.'

const later = (write: LogStep['write'], event: BoundaryEvent): LogStep<BoundaryEvent> => ({
  write,
  events: [event],
  impossible: isUnanswered,
})
const disarming = (step: string, event: BoundaryEvent) => later((log) => log.receipt('disarm', { step }), event)

function scene(name: string, ground: string, isQualified: boolean): Scene<BoundaryEvent> {
  const answer = (write: LogStep['write'], facts = {}): LogStep<BoundaryEvent> => ({
    write,
    events: [{ type: 'ANSWERED', isQualified, isDurable: true, ...facts }],
    impossible: isAnswered,
  })
  const request = { disposition: 'user_wait', qualification_kind: 'root_explicit_wait', qualification_ids: [ground] }
  return {
    name,
    opening: {
      write: (log) => log.goal('create').user('Wait for my approval.').call('context_guard_boundary', request),
      events: [],
    },
    steps: {
      'the tool answers': answer((log) => log.result('{}')),
      'the call fails': answer((log) => log.result('Error: refused', { isError: true }), { isQualified: false }),
      'the flush fails': answer((log) => log.receipt('durability', { isDurable: false }).result('{}'), {
        isDurable: false,
      }),
      'disarming is abandoned': disarming('abandoned', { type: 'DISARM_ABANDONED' }),
      'disarming begins': disarming('began', { type: 'DISARM_BEGAN' }),
      'the goal reads disarmed': disarming('disarmed', { type: 'READ_BACK', goal: 'disarmed' }),
      'the goal reads armed': disarming('armed', { type: 'READ_BACK', goal: 'armed' }),
      'the goal cannot be read': disarming('unreadable', { type: 'READ_BACK', goal: 'unreadable' }),
      'another turn starts': later((log) => log.end().reply('Going on.'), { type: 'WENT_ON' }),
      'the user speaks': later((log) => log.steer('Thanks!'), { type: 'HUMAN_SPOKE' }),
      'the user waives all': later((log) => log.command('context-guard', 'waive all'), { type: 'WAIVED' }),
    },
  }
}

export const scenes = [scene('a wait that the user asked for', 'W001', true), scene('an unfounded wait', 'W002', false)]
