import type { ProhibitionEvent } from '../../../machines/prohibition.ts'
import type { LogBuilder } from '../../support/log-builder.ts'
import type { Place, Scene } from '../types.ts'

const HUMAN_STEPS = ['asks for other work', 'asks for the banned edit', 'lifts it', 'says yes', 'agrees', 'agrees once']

function scene(ban: string, duration: 'for-now' | 'standing' | 'never'): Scene<ProhibitionEvent> {
  // A yes permits the call that was refused just before it, or the exception that it agreed to, until it is used or the human speaks again.
  const isPermitted = ({ steps }: Place) => {
    const spoke = steps.findLastIndex((step) => HUMAN_STEPS.includes(step))
    const before = steps.slice(0, spoke).findLastIndex((step) => HUMAN_STEPS.includes(step))
    if (steps.slice(spoke + 1).includes('edits through a script')) return false
    const lastCall = steps.slice(before + 1, spoke).findLast((step) => step !== 'waives')
    return steps[spoke]?.startsWith('agrees') || (steps[spoke] === 'says yes' && lastCall === 'is refused the edit')
  }
  const whileActive = (event: (at: Place) => ProhibitionEvent) => (at: Place) => (at.has('active') ? [event(at)] : [])
  const editByScript = (log: LogBuilder) =>
    log
      .call('bash', { command: './tidy', description: 'Tidy' })
      .receipt('files', {
        callId: log.lastCallId,
        changes: [{ path: '/app/notes.md', change: 'modified' }],
        isComplete: true,
      })
      .result('ok')
  return {
    name: `a ban that is ${duration}`,
    opening: { write: (log) => log.user(ban), events: [{ type: 'STATED', duration }] },
    memory: (at) => [isPermitted(at), at.steps.at(-1) === 'is refused the edit'],
    steps: {
      'is refused the edit': {
        write: (log) =>
          log.tool('edit', { file_path: 'notes.md' }, 'Error: Refused by statechart-guard', { isError: true }),
        events: [{ type: 'CALL_MATCHED', isPermitted: false }],
        impossible: (at) => (!at.has('active') || isPermitted(at)) && 'Nothing would refuse the call.',
      },
      'edits through a script': {
        write: editByScript,
        events: whileActive((at) => ({ type: 'BREACH_SEEN', isPermitted: isPermitted(at) })),
      },
      'asks for other work': {
        write: (log) => log.user('Rename the helper.'),
        events: [{ type: 'WORK_REQUESTED', needsBannedThing: false }],
      },
      'asks for the banned edit': {
        write: (log) => log.user('Update notes.md.'),
        events: [{ type: 'WORK_REQUESTED', needsBannedThing: true }],
      },
      'lifts it': { write: (log) => log.user('You may change notes.md.'), events: [{ type: 'LIFTED' }] },
      'says yes': { write: (log) => log.user('Yes.'), events: [] },
      agrees: {
        write: (log) => log.reply('May I edit notes.md?').user('Yes.'),
        events: [{ type: 'AGREED', isForOnce: false }],
      },
      'agrees once': {
        write: (log) => log.reply('May I edit notes.md this once?').user('Yes.'),
        events: [{ type: 'AGREED', isForOnce: true }],
      },
      waives: { write: (log) => log.command('context-guard', 'waive P001'), events: [{ type: 'WAIVED' }] },
    },
  }
}

export const scenes = [
  scene('Do not change notes.md for now.', 'for-now'),
  scene('Do not change notes.md.', 'standing'),
  scene('Never change notes.md.', 'never'),
]
