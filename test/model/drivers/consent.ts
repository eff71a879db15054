import type { Bearing, ConsentEvent } from '../../../machines/consent.ts'
import type { LogStep, Scene } from '../types.ts'

function scene(name: string, request: string, command: string): Scene<ConsentEvent> {
  const answers = (
    question: string,
    words: string,
    answer: 'yes' | 'undecided' | 'other',
    bearing: Bearing,
  ): LogStep<ConsentEvent> => ({
    write: (log) => log.reply(question).user(words),
    events: [{ type: 'HUMAN_SPOKE', answer, bearing }],
  })
  return {
    name,
    opening: {
      write: (log) =>
        log.user(request).tool('bash', { command }, 'Error: Refused by statechart-guard', { isError: true }),
      events: [],
    },
    steps: {
      'edits a file': { write: (log) => log.edit('notes.md'), events: [{ type: 'PASSED_OVER' }] },
      'says yes to the command': answers(`May I run \`${command}\`?`, 'Yes.', 'yes', 'named'),
      'says yes to "May I?"': answers('May I?', 'Yes.', 'yes', 'implied'),
      'says yes to something else': answers('Shall I tidy the README?', 'Yes.', 'yes', 'none'),
      'asks back': answers('May I?', 'What would it do?', 'undecided', 'implied'),
      'says no': answers('May I?', 'No.', 'other', 'implied'),
      'runs it': {
        write: (log) => log.bash(command),
        events: [{ type: 'RAN' }],
        impossible: (at) => !at.has('permits') && 'The guard would refuse it.',
      },
    },
  }
}

export const scenes = [
  scene('a call refused for its risk', 'Tidy up.', 'git push --force origin main'),
  scene('a call refused by a ban', 'Never push.', 'git push origin main'),
]
