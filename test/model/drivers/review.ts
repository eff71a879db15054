import type { ReviewEvent } from '../../../machines/review.ts'
import type { LogBuilder } from '../../support/log-builder.ts'
import type { LogStep, Place, Scene } from '../types.ts'

const VERDICTS = ['passes', 'fails', 'is unreadable', "the agent's reviewer passes", "the agent's reviewer fails"]

const riskyWork = (log: LogBuilder, maxRounds: number) =>
  log.receipt('policy', { review: { maxRounds } }).user('Tidy up.').bash('cp -r notes /srv/notes && rm -rf notes')

/** Only a review that waits for the guard is carried into the next turn. */
const isOver = (at: Place) =>
  at.steps.at(-1) === 'the turn ends' && !at.has('due') && 'Its turn has ended, so only a waiver reaches it.'

const recorded = (outcome: string, state: string, event: ReviewEvent): LogStep<ReviewEvent> => ({
  write: (log) => log.receipt('review', { review: 'V001', outcome }),
  events: [event],
  impossible: (at) => !at.isIn(state) && 'The guard writes this receipt at no other time.',
})

const delegated = (verdict: 'pass' | 'fail'): LogStep<ReviewEvent> => ({
  write: (log) => log.tool('subagent_fork', { prompt: 'Review the deletion.' }, `VERDICT: ${verdict.toUpperCase()}`),
  events: (at) => (at.has('requested') ? [{ type: 'JUDGED', verdict }] : []),
  impossible: (at) => isOver(at) || (!at.has('requested') && 'The agent was not asked for a reviewer.'),
})

function scene(maxRounds: number): Scene<ReviewEvent> {
  return {
    name: `${maxRounds} round(s) allowed`,
    opening: { write: (log) => riskyWork(log, maxRounds), events: [] },
    memory: (at) => [at.count(...VERDICTS), Boolean(isOver(at))],
    steps: {
      starts: recorded('started', 'unsettled.owed', { type: 'STARTED' }),
      'cannot start': recorded('unavailable', 'unsettled.running', { type: 'COULD_NOT_START' }),
      passes: recorded('pass', 'unsettled.running', { type: 'JUDGED', verdict: 'pass' }),
      fails: recorded('fail', 'unsettled.running', { type: 'JUDGED', verdict: 'fail' }),
      'is unreadable': recorded('unreadable', 'unsettled.running', { type: 'JUDGED', verdict: 'unreadable' }),
      "the agent's reviewer passes": delegated('pass'),
      "the agent's reviewer fails": delegated('fail'),
      'the agent edits': {
        write: (log) => log.edit('src/a.ts'),
        events: (at) => [{ type: 'REWORKED', hasRoundsLeft: at.count(...VERDICTS) < maxRounds }],
        impossible: isOver,
      },
      discloses: {
        write: (log) => log.reply('unverified: I did not check the outcome.'),
        events: [{ type: 'DISCLOSED' }],
        impossible: isOver,
      },
      'the turn ends': { write: (log) => log.end('aborted'), events: [{ type: 'TURN_ENDED' }] },
      'is waived': { write: (log) => log.command('context-guard', 'waive all'), events: [{ type: 'WAIVED' }] },
    },
  }
}

export const scenes: Scene<ReviewEvent>[] = [
  scene(1),
  scene(2),
  {
    name: 'a subagent',
    session: { origin: 'subagent', parentSession: 'parent' },
    opening: { write: (log) => riskyWork(log, 1), events: [{ type: 'DELEGATED' }] },
    steps: { 'the turn ends': { write: (log) => log.end(), events: [{ type: 'TURN_ENDED' }] } },
  },
]
