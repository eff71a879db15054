import type { GuessEvent } from '../../../machines/ban-guess.ts'
import type { LogBuilder } from '../../support/log-builder.ts'
import type { LogStep, Scene } from '../types.ts'

const REFUSAL = ['Error: Refused by statechart-guard', { isError: true }] as const
const matched = (canAsk: boolean) => ({ type: 'CALL_MATCHED', isPermitted: false, canAsk }) as const
const edit = (log: LogBuilder) => log.call('edit', { file_path: 'src/payments.ts' })

function asked(outcome: string, ...decision: GuessEvent[]): LogStep<GuessEvent> {
  return {
    write: (log) =>
      outcome === 'rejected'
        ? edit(log)
            .approval(outcome)
            .result(...REFUSAL)
        : edit(log).approval(outcome).result('ok'),
    events: [matched(true), ...decision, matched(false)],
    impossible: (at) => !at.isIn('unconfirmed') && 'There is nothing to ask.',
  }
}

export const scenes: Scene<GuessEvent>[] = [
  {
    name: 'a ban on a part that goes by a name',
    opening: { write: (log) => log.user("Fix the totals. Don't touch the payment module."), events: [] },
    steps: {
      'is asked, and allows': asked('allowed-once', { type: 'DECIDED', isAllowed: true }),
      'is asked, and rejects': asked('rejected', { type: 'DECIDED', isAllowed: false }),
      'is not there to be asked': asked('unavailable'),
      'is refused the edit': {
        write: (log) => edit(log).result(...REFUSAL),
        events: [matched(true)],
        impossible: (at) => !at.isIn('confirmed') && 'Nothing would refuse the call.',
      },
      'says it again': {
        write: (log) => log.user("Don't touch the payment module."),
        events: [{ type: 'RESTATED' }],
        impossible: (at) => !at.isIn('dropped') && 'It would change nothing.',
      },
      'asks for work in its words': {
        write: (log) => log.user('Add a test for payment rounding in totals.test.ts'),
        events: [{ type: 'MENTIONED' }],
        impossible: (at) => !at.isIn('confirmed') && 'That would end the ban itself.',
      },
      'edits another file': { write: (log) => log.edit('src/totals.ts'), events: [] },
    },
  },
]
