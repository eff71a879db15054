import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import {
  CRASH,
  RESTART,
  bash,
  call,
  calls,
  crashDuring,
  dataOf,
  git,
  readLog,
  resultTexts,
  run,
  runWeb,
  script,
} from './rig.ts'

test('the stock runner works in a repository with real tools, parallel calls and a subagent', async () => {
  const result = await run({
    plugin: false,
    git: true,
    files: { 'a.txt': 'one\n' },
    task: 'Commit a change.',
    model: script(
      calls(bash('cat a.txt; exit 3'), bash('echo two > a.txt && git commit -qam Two')),
      call('subagent', { description: 'Help', prompt: 'Say hi.', run_in_background: false }),
      'Hi.',
      'This answer is long enough for the host to pack its deltas into one row.',
    ),
  })
  expect(result).toMatchObject({ exitCode: 0, stderr: '' })
  expect(resultTexts(result)).toEqual(['one\n[exit code: 3]', '(no output)', 'Hi.'])
  expect(await git(result, 'log', '--format=%s')).toBe('Two\nStart')
  expect(result.children.map((child) => child.header.parentSession)).toEqual([result.sessionId])
  expect(readLog(result.logPath).events.map((event) => event.seq)).toEqual([...result.events.keys()])
})

test('the human answers, approves, edits and gives commands, across a restart', async () => {
  const ask = call('ask_user_question', {
    questions: [{ id: 'q', question: 'Which?', options: [{ label: 'Red' }, { label: 'Blue' }] }],
  })
  const escalate = bash('touch made', { sandbox_permissions: 'workspace-write', justification: 'It must write.' })
  const result = await run({
    plugin: false,
    env: { DSH_PERMISSION_MODE: 'read-only' },
    config: { goal: { defaultMaxGoalRounds: 2 } },
    plugins: [{ source: 'export const apply = (ctx, config) => console.error(config.word)', config: { word: 'up' } }],
    answers: ['Blue', 'Neither'],
    approval: ['rejected', 'allowed-once'],
    steps: [
      'one',
      ({ workspace }) => fs.writeFileSync(path.join(workspace, 'note'), 'by hand'),
      RESTART,
      'two',
      '/goal Rest',
    ],
    model: script(ask, escalate, 'First.', ask, escalate, bash('cat note'), 'Second.'),
  })
  expect(result).toMatchObject({ exitCode: 0, stderr: 'up\nup\n' })
  expect(result.replies.slice(0, 2)).toEqual(['First.', 'Second.'])
  const [first, , second, , note] = resultTexts(result)
  expect(JSON.parse(first).answers).toEqual([{ id: 'q', selected: ['Blue'] }])
  expect(JSON.parse(second).answers).toEqual([{ id: 'q', selected: [], custom: 'Neither' }])
  expect(note).toBe('by hand')
  expect(dataOf(result, 'approval/decided').map((data) => data.outcome)).toEqual(['rejected', 'allowed-once'])
  expect(dataOf(result, 'turn/end')).toHaveLength(4)
})

test('a killed host is resumed by the next step, or by a later run', async () => {
  const killed = await run({
    plugin: false,
    steps: ['one', 'two'],
    model: script(crashDuring(bash('touch begun; sleep 2'), 'begun'), CRASH),
  })
  expect(killed.exitCode).toBeNull()
  const result = await run({ plugin: false, resume: killed, steps: ['three'], model: script(bash('true')) })
  expect(dataOf(result, 'tool/result')[0].error.code).toBe('TOOL_OUTCOME_UNKNOWN')
  expect(dataOf(result, 'tool/call').map((data) => data.callId)).toEqual(['call_1', 'call_2'])
  expect(dataOf(result, 'turn/end').map((data) => data.reason.kind)).toEqual([
    'interrupted',
    'interrupted',
    'completed',
  ])
})

test('a host that cannot boot gives its exit status and its complaint', async () => {
  const source = 'export function apply() { throw new Error("no such setting") }'
  const result = await run({ plugin: false, plugins: [{ source }], steps: ['one'] })
  expect(result).toMatchObject({ exitCode: 1, events: [], stderr: expect.stringContaining('no such setting') })
})

test('a host that ends unasked is not started again, which would hide the fault', async () => {
  const source = 'export function apply(ctx) { ctx.on("agent/turn-stopping", () => process.exit(7)) }'
  const result = await run({ plugin: false, plugins: [{ source }], steps: ['one', RESTART, 'two'] })
  expect(result.exitCode).toBe(7)
  expect(result.requests).toHaveLength(1)
})

test('the web profile serves its API and takes messages', async () => {
  const web = await runWeb({ plugin: false, model: script(bash('echo hello'), 'Said.') })
  expect(await web.say('Say hello.')).toBe('Said.')
  expect(JSON.stringify(await web.rpc('session.list', {}))).toContain(web.sessionId)
  const result = await web.stop()
  expect(result.exitCode).toBe(0)
  expect(resultTexts(result)).toEqual(['hello\n'])
})
