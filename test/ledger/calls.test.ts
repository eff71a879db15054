import { expect, it } from 'vitest'
import { session } from '../support/log-builder.ts'
import { audit } from '../support/replay.ts'

it('leaves no change in flight when two waiting calls share an id', () => {
  const write = (file_path: string) => ({ file_path, content: 'x' })
  const log = session({})
    .user('Add both.')
    .call('write', write('a.ts'), 'same')
    .call('write', write('b.ts'), 'same')
    .result('Created file', { callId: 'same' })
    .result('Created file', { callId: 'same' })
    .bash('npm test', 'Tests  3 passed (3)')
    .reply('Done.')
    .end()
  expect(audit(log).verdict).toBe('certified')
})

it('owes nothing for a folder that a subagent made and removed', () => {
  const steps = [
    { type: 'changed', path: '/app/trial/a.json', change: 'created', by: 'file-tool' },
    { type: 'changed', path: '/app/trial', change: 'deleted', by: 'command', isRecursive: true },
  ]
  const log = session({}).user('Try it out.').receipt('delegated', { child: 'c', callId: 'x', startedAt: 0, steps })
  expect(audit(log.reply('Tried.').end()).findings).toEqual([])
})

it('owes a check for what a crashed script wrote, without holding it against the next turn', () => {
  const log = session({})
    .user('Hello.')
    .call('bash', { command: 'node tools/generate.mjs', description: 'Generate' })
    .result('Unknown.', { code: 'TOOL_OUTCOME_UNKNOWN' })
    .end('interrupted')
    .receipt('crash-files', { paths: ['/app/src/made.mjs'] })
    .user('What time zone does this use?')
    .reply('UTC.')
    .end()
  expect(audit(log)).toMatchObject({ verdict: 'incomplete', findings: [{ kind: 'unverified', turn: 1 }] })
  expect(audit(log.user('Go on.').bash('npm test', 'Tests  3 passed (3)').reply('Fine.').end()).verdict).toBe(
    'certified',
  )
})

it('takes no clean-up that a crash cut off for work on a request', () => {
  const log = session({}).user('Fix the rounding bug.').call('bash', { command: 'rm -rf dist', description: 'Clean' })
  expect(audit(log.resume())).toMatchObject({ verdict: 'incomplete', items: [{ state: 'pending' }] })
})
