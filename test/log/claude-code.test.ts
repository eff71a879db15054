import { describe, expect, it } from 'vitest'
import { at, claude, eventsIn } from '../support/transcripts.ts'
import { tempFiles } from './temp-files.ts'

const { user, says, call, result, tool, edit, queue } = claude
const read = (...rows: unknown[]) => eventsIn(tempFiles().write('s.jsonl', claude.file(rows)))
const slash = (name: string, args = '') =>
  user(`<command-name>${name}</command-name>\n<command-args>${args}</command-args>`)
const notification = (id: string, status: string, summary = '') =>
  `<task-notification><task-id>${id}</task-id><status>${status}</status><summary>${summary}</summary></task-notification>`

describe('who spoke', () => {
  const order = 'Never touch b.ts.'

  it.each([
    ['a hook', user(`Stop hook feedback:\n${order}`)],
    ['a skill', user([{ type: 'text', text: order }], { isMeta: true })],
    ['a summary', user(order, { isCompactSummary: true })],
    ['an older summary', user(`This session is being continued from another.\n${order}`)],
    ['a reminder', user(`<system-reminder>${order}</system-reminder>`)],
    ['a shell escape', user(`<bash-stdout>${order}</bash-stdout><bash-stderr></bash-stderr>`)],
    ['a teammate', user(`<teammate-message teammate_id="a">${order}</teammate-message>`)],
    ['another session', user(order, { origin: { kind: 'peer' } })],
    ['a timer', user(order, { promptSource: 'system' })],
    ['a tool', tool('t', 'Read', { file_path: '/work/app/NOTES' }, order)],
    ['a subagent of the oldest versions', user(order, { isSidechain: true })],
    [
      'a queued message of another agent',
      [
        queue('enqueue', order),
        queue('remove', order),
        { type: 'attachment', attachment: { type: 'queued_command', prompt: order, origin: { kind: 'peer' } } },
      ],
    ],
  ])('does not take %s for the human', async (_, row) => {
    const { of } = await read(user('Hello.'), says('Hello.'), row, says('I see.'))
    expect(of('human').map(({ text }) => text)).toEqual(['Hello.'])
    expect(of('turn-start')).toHaveLength(1)
  })

  it('keeps what was typed beside what the editor attached', async () => {
    const { course } = await read(user('<ide_selection>do not edit</ide_selection>Why is <my-list> empty?'))
    expect(course).toEqual(['human: Why is <my-list> empty?'])
  })

  it('leaves out the orders of a program that drives the agent', async () => {
    const { course } = await read(
      user('<system-instruction>\nDo not check the branch.\n</system-instruction>\n\nPlan it.'),
    )
    expect(course).toEqual(['human: Plan it.'])
  })

  it('hears a slash command only if the agent answers it', async () => {
    const { course } = await read(
      [slash('/model', 'small'), user('<local-command-stdout>Set</local-command-stdout>')],
      [slash('/ship', 'the fix'), user('Run every test.', { isMeta: true }), says('Shipped.')],
    )
    expect(course).toEqual(['human: /ship the fix', 'closing: Shipped.', 'completed'])
  })

  it('drops a message that was taken back before any answer', async () => {
    const { course } = await read(user('Delete a', { parentUuid: null }), user('Keep a.', { parentUuid: null }))
    expect(course).toEqual(['human: Keep a.'])
  })

  const attached = { type: 'attachment', attachment: { type: 'queued_command', prompt: order } }
  it.each([
    ['only in the queue', [queue('remove')]],
    ['attached after', [queue('remove', order), attached]],
    ['attached before', [attached, queue('remove', order)]],
  ])('hears a message in mid-turn once: %s', async (_, delivery) => {
    const { course } = await read(user('Go.'), queue('enqueue', order), edit('e'), delivery, says('Done.'))
    expect(course).toEqual(['human: Go.', 'e', `human: ${order}`, 'closing: Done.', 'completed'])
  })

  it("takes a plan as the agent's words, which the human approved", async () => {
    const tail = '\n\nIf you need specific details from before exiting plan mode, read on.'
    const { of } = await read(user(`Implement the following plan:\n\n# Rename it${tail}`))
    expect(of('human')).toMatchObject([{ text: 'Yes.', plan: '# Rename it' }])
  })

  it('hears answers to questions, and the reason for a refusal', async () => {
    const refusal =
      "The user doesn't want to proceed with this tool use. To go on, the user said:\nUse a flag.\n\nNote: The user's next message may say more."
    const { of } = await read(
      user('Go.'),
      tool('q', 'AskUserQuestion', {}, 'Answered.', { toolUseResult: { answers: { 'Push?': 'No' } } }),
      tool('b', 'Bash', { command: 'make' }, refusal, { is_error: true }),
    )
    expect(of('result')).toMatchObject([
      { answers: [{ text: 'No', prompt: 'Push?' }] },
      { status: 'refused', answers: [{ text: 'Use a flag.' }] },
    ])
  })
})

it('tells how each turn ended, and leaves one in mid-work open', async () => {
  const { course } = await read(
    [user('One.'), says('Looking.'), edit('a'), says('Done.')],
    [user('Two.'), says('I will'), user('[Request interrupted by user]')],
    [user('Three.'), says('Overloaded', { isApiErrorMessage: true })],
    [user('Summary.', { isCompactSummary: true }), user('Four.'), edit('b')],
  )
  expect(course.join(' | ')).toBe(
    'human: One. | remark: Looking. | a | closing: Done. | completed | human: Two. | remark: I will | aborted | ' +
      'human: Three. | compaction | error | human: Four. | b',
  )
})

describe('a command', () => {
  const error = { is_error: true }

  it.each([
    ['3 passed', {}, { outcome: { exit: 0, output: '3 passed' } }],
    ['Exit code 2\n1 failed', error, { status: 'ran', outcome: { exit: 2, output: '1 failed' } }],
    ['Exit code 2\nas printed', {}, { outcome: { exit: 0 } }],
    ['', { toolUseResult: { returnCodeInterpretation: 'No matches found' } }, { outcome: { exit: 1 } }],
    ['Exit code 143\nCommand timed out after 2m', error, { outcome: { exit: undefined, ending: 'timed-out' } }],
    ['<persisted-output>…', { toolUseResult: { stdout: 'start' } }, { outcome: { isTruncated: true } }],
    [
      'Command did not complete within its 5s timeout and was moved to the background (ID: j1). Output is being written',
      {},
      { outcome: { exit: undefined, ending: 'running', jobId: 'j1' } },
    ],
    ['Command running in background with ID: j2. Output', {}, { outcome: { ending: 'running', jobId: 'j2' } }],
    ['Interrupted by user', error, { status: 'unknown' }],
    ['No.', { ...error, permissionDecision: { decision: 'reject', source: 'hook' } }, { status: 'refused' }],
    ['Hook PreToolUse:Bash denied this tool', error, { status: 'refused' }],
    ['<tool_use_error>Cancelled</tool_use_error>', error, { status: 'failed' }],
  ])('reads the result %j', async (text, more, expected) => {
    const { of } = await read(user('Go.'), tool('b', 'Bash', { command: 'make' }, text, more))
    expect(of('result')).toMatchObject([expected])
  })

  it('runs where the last one left the shell', async () => {
    const { of } = await read(
      user('Go.'),
      tool('a', 'Bash', { command: 'cd lib' }, '', { cwd: '/work/app/lib' }),
      call('b', 'Bash', { command: 'make' }),
    )
    expect(of('call')).toMatchObject([{ request: { workdir: '/work/app' } }, { request: { workdir: '/work/app/lib' } }])
  })

  it('ends in the background with its status, and again with its output', async () => {
    const { of } = await read(
      user('Go.'),
      tool('a', 'Bash', { command: 'make' }, 'Started.', { toolUseResult: { backgroundTaskId: 'j1' } }),
      user(notification('j1', 'failed', 'It failed with exit code 4')),
      tool('r', 'Read', { file_path: '/tmp/tasks/j1.output' }, '1\t2 failed'),
    )
    expect(of('job-end')).toMatchObject([{ outcome: { exit: 4 } }, { outcome: { exit: 4, output: '2 failed' } }])
  })

  it('gets a result that was written first, and counts a repeated row once', async () => {
    const made = { ...call('a', 'Bash', { command: 'make' }), uuid: 'same' }
    const { events } = await read(user('Go.'), result('a', 'built'), made, made)
    expect(events.slice(2)).toMatchObject([{ type: 'call' }, { type: 'result', outcome: { exit: 0 } }])
  })
})

describe('a subagent', () => {
  const launched = { toolUseResult: { agentId: 'kid', status: 'async_launched' } }

  function withSubagent(own: unknown[], ...rows: unknown[]) {
    const { write } = tempFiles()
    write('s/subagents/agent-kid.jsonl', claude.file(own, { isSidechain: true, timestamp: at(1) }, 'kid'))
    write('s/subagents/agent-kid.meta.json', '{"toolUseId":"d"}')
    return eventsIn(write('s.jsonl', claude.file([user('Go.'), ...rows])))
  }

  it.each([
    ['finishes', tool('d', 'Agent', {}, 'Did it.', { toolUseResult: { agentId: 'kid', status: 'completed' } })],
    ['is interrupted', tool('d', 'Agent', {}, '[Request interrupted by user]', { is_error: true })],
    ['reports later', [...tool('d', 'Agent', {}, 'Launched.', launched), user(notification('kid', 'completed'))]],
  ])('adds its calls, and none of its words, when it %s', async (_, rows) => {
    const { course } = await withSubagent([user('Edit a.ts.'), edit('e'), says('Did it.')], rows, says('Done.'))
    expect(course).toEqual(['human: Go.', 'd', 'e under d', 'closing: Done.', 'completed'])
  })

  it("adds work that it never reported after the agent's last turn", async () => {
    const later = edit('late').map((row) => ({ ...row, timestamp: at(50) }))
    const { course } = await withSubagent(
      [edit('e'), later],
      [...tool('d', 'Agent', {}, 'Launched.', launched), user(notification('kid', 'completed')), says('Done.')],
    )
    expect(course.slice(2)).toEqual(['e under d', 'closing: Done.', 'completed', 'late under d'])
  })

  it('is read from the progress rows of the versions that have them', async () => {
    const progress = edit('e').map((message) => ({
      type: 'progress',
      parentToolUseID: 'd',
      data: { type: 'agent_progress', message },
    }))
    expect((await read(user('Go.'), call('d', 'Task', {}), progress)).course).toEqual(['human: Go.', 'd', 'e under d'])
  })
})

it('takes the folder that the project is named after, though the shell has moved down', async () => {
  const path = tempFiles().write('-work-app/s.jsonl', claude.file([user('Go.', { cwd: '/work/app/lib' })]))
  expect((await eventsIn(path)).header).toMatchObject({ agent: 'claude-code', id: 'session-1', cwd: '/work/app' })
})

it('follows the session into a work tree and back', async () => {
  const inTree = { type: 'worktree-state', worktreeSession: { worktreePath: '/work/app/.claude/worktrees/w' } }
  const { of } = await read(user('Go.'), inTree, inTree, { type: 'worktree-state', worktreeSession: null })
  expect(of('directory-change')).toMatchObject([{ cwd: inTree.worktreeSession.worktreePath }, { cwd: '/work/app' }])
})

it('knows the rows that a fork copied, by their being older than its prompt', async () => {
  const prompt = { ...queue('enqueue', 'Two.'), timestamp: at(3) }
  const { of } = await read(prompt, user('One.'), says('Done.'), user('Two.'), says('Done.'))
  expect(of('human')).toMatchObject([{ isInherited: true }, { isInherited: false }])
})
