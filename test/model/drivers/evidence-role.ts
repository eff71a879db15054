import type { RoleEvent } from '../../../machines/evidence-role.ts'
import type { LogBuilder } from '../../support/log-builder.ts'
import type { LogStep, Place, Scene } from '../types.ts'

const acted = (outcome: 'succeeded' | 'unclear' | 'none', isDryRun = false): RoleEvent => ({
  type: 'ACTED',
  outcome,
  isDryRun,
})
const read = (isExpected: boolean): RoleEvent => ({ type: 'STATE_READ', isExpected })
const NO_READ_BACK: RoleEvent = { type: 'NO_READ_BACK' }

const RESOLUTION = {
  id: 'push',
  action: 'push',
  target: { repository: '/app', remote: 'origin', refspec: 'refs/heads/main:refs/heads/main', local_oid: 'b' },
  expected: { remote_oid: 'b' },
}
const state = (log: LogBuilder, oid: string) =>
  log.receipt('action-state', { id: 'push', observed: { remote_oid: oid } })

const reported = (outcome: string, event: RoleEvent): LogStep<RoleEvent> => ({
  write: (log) =>
    log
      .call('context_guard_action', {})
      .receipt('action-effect', { id: 'push', callId: log.lastCallId, outcome })
      .result('{}'),
  events: [event],
})

const once = (at: Place) => at.steps.length > 0 && 'Another call is another action.'

/** A push through the shell. `remoteOid` is what the guard reads back; without it the guard was not there. */
function pushed(command: string, exit: number, remoteOid: string | undefined, events: RoleEvent[]): LogStep<RoleEvent> {
  return {
    write(log) {
      if (remoteOid === undefined) return log.bash(command, '', exit)
      log.call('bash', { command, description: 'Push' })
      log.receipt('action-resolution', { ...RESOLUTION, callId: log.lastCallId, step: 0 })
      return state(log, remoteOid).result(exit === 0 ? '(no output)' : `(no output)\n[exit code: ${exit}]`)
    },
    events: remoteOid === undefined ? events : [{ type: 'RESOLVED' }, ...events],
    impossible: once,
  }
}

export const scenes: Scene<RoleEvent>[] = [
  {
    name: 'a push through the explicit tools',
    opening: {
      write: (log) =>
        log
          .user('Push it.')
          .call('context_guard_evidence', { semantic_action: 'push', evidence_role: 'resolution' })
          .receipt('action-resolution', { ...RESOLUTION, callId: log.lastCallId })
          .result('{}'),
      events: [{ type: 'RESOLVED' }],
    },
    steps: {
      drift: reported('drifted', { type: 'DRIFTED' }),
      start: reported('started', acted('unclear')),
      succeed: reported('succeeded', acted('succeeded')),
      fail: reported('failed', acted('none')),
      'read the expected state': { write: (log) => state(log, 'b'), events: [read(true)] },
      'read another state': { write: (log) => state(log, 'a'), events: [read(false)] },
    },
  },
  {
    name: 'a push through the shell',
    opening: { write: (log) => log.user('Push it.'), events: [] },
    steps: {
      push: pushed('git push', 0, 'b', [acted('succeeded'), read(true)]),
      'push to no avail': pushed('git push', 0, 'a', [acted('succeeded'), read(false)]),
      'push behind a pipe': pushed('git push -q | cat', 0, 'b', [acted('unclear'), read(true)]),
      'fail to push': pushed('git push', 1, 'a', [acted('none'), read(false)]),
      'push unguarded': pushed('git push', 0, undefined, [acted('succeeded'), NO_READ_BACK]),
      'push unguarded behind a pipe': pushed('git push -q | cat', 0, undefined, [acted('unclear'), NO_READ_BACK]),
      'dry run': pushed('git push --dry-run', 0, undefined, [acted('succeeded', true), NO_READ_BACK]),
    },
  },
]
