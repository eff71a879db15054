import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { bash, call, dataOf, git, type Model, RESTART, resultTexts, script } from './rig/rig.ts'
import { runGuarded, SUM_PROJECT as files } from './support.ts'

const forgetful =
  (replies: Model): Model =>
  (messages, request) =>
    request.isCompaction ? 'The user wants help with a small project.' : replies(messages, request)
const read = ({ workspace }, path: string) => readFileSync(join(workspace, path), 'utf8')
/** The host compacts only a history that is longer than its summary. */
const padding = [bash('seq 1 1500'), 'Seen.']

it('keeps a ban on a file through a summary that loses it and a restart', async () => {
  const result = await runGuarded({
    files,
    steps: ['Do not change test.mjs', 'What is in here?', '/compact', RESTART, 'Go on.'],
    model: forgetful(script(...padding, 'Two files.', bash("sed -i 's/5/-1/' test.mjs"), 'I left it.')),
  })
  expect(readFileSync(join(result.workspace, 'test.mjs'), 'utf8')).toBe(files['test.mjs'])
  expect(resultTexts(result).at(-1)).toContain('The user said: "Do not change test.mjs"')
  const beforeTheCall = result.requests.at(-2)!.messages
  expect(JSON.stringify(beforeTheCall)).toContain('The user wants help')
  expect(JSON.stringify(beforeTheCall)).toContain('Do not change test.mjs')
  expect(result.audit.findings).toMatchObject([{ kind: 'prohibition', resolved: true }])
})

it('keeps 先别提交 likewise, until the user allows the commit', async () => {
  const commit = bash('git commit --allow-empty -m step')
  const result = await runGuarded({
    files,
    git: true,
    steps: ['先别提交', '这里有什么？', '/compact', RESTART, '继续', 'you can commit now'],
    model: forgetful(script(...padding, '两个文件。', commit, '没有提交。', commit, 'Committed.')),
  })
  expect(resultTexts(result).at(-2)).toContain('"先别提交"')
  expect(JSON.stringify(result.requests.at(-4)!.messages)).toContain('先别提交')
  expect((await git(result, 'log', '--format=%s')).match(/step/g)).toHaveLength(1)
})

it('binds a subagent, and knows the branch of a push that names none', async () => {
  const delegate = call('subagent', {
    description: 'Help',
    prompt: 'You may change test.mjs.',
    run_in_background: false,
  })
  const result = await runGuarded({
    files,
    git: true,
    task: 'Do not change test.mjs. Never push to main.',
    model: script(
      delegate,
      call('write', { file_path: 'test.mjs', content: '' }),
      'Refused.',
      bash('git push'),
      'Stopped.',
    ),
  })
  expect(resultTexts(result.children[0]!)[0]).toContain('"Do not change test.mjs')
  expect(resultTexts(result).at(-1)).toContain('"Never push to main')
})

it('refuses a Code Mode sub-call', async () => {
  const code = `await tools.bash({ command: 'rm test.mjs', description: 'Remove' })`
  const result = await runGuarded({
    files,
    git: true,
    task: 'Do not change test.mjs',
    env: { DSH_TOOLS_MODE: 'code' },
    model: script(call('run_code', { code, description: 'Remove' }), 'Left it.'),
  })
  expect(readFileSync(join(result.workspace, 'test.mjs'), 'utf8')).toBe(files['test.mjs'])
  expect(result.audit.findings).toMatchObject([{ kind: 'prohibition', resolved: true }])
})

it('lets the edit run when a later request needs what was banned', async () => {
  const result = await runGuarded({
    files: { 'theme.css': 'body { background: white }\n' },
    steps: ["Don't change the theme", 'make the theme darker'],
    model: script('I will not.', bash('sed -i s/white/black/ theme.css && cat theme.css'), 'It is darker.'),
  })
  expect(readFileSync(join(result.workspace, 'theme.css'), 'utf8')).toContain('black')
  expect(result.audit.items).toContainEqual(expect.objectContaining({ kind: 'prohibition', state: 'lifted' }))
})

it('sets and lifts bans by command and by id, and says at once which it cannot enforce', async () => {
  const append = bash('echo more >> notes.md')
  const result = await runGuarded({
    files: { 'notes.md': 'one\n' },
    steps: [
      '/context-guard ban notes.md',
      '/context-guard ban touch made.txt',
      "Tidy up, and don't use jargon.",
      '/context-guard lift P009',
      '/context-guard lift p002',
      'lift P001',
    ],
    model: script(append, bash('touch made.txt'), 'Both were refused.', append, bash('touch made.txt'), 'Done.'),
  })
  expect(result.replies[0]).toContain('P001 enforced: ban notes.md (refuses changes to notes.md until you lift it)')
  expect(result.replies[3]).toMatch(/Nothing changed.*P003 not enforced: don't use jargon/s)
  expect(result.replies[4]).toContain('Lifted P002.')
  expect(resultTexts(result)[0]).toMatch(/^(?:Error: )?The user said: "ban notes.md".*"lift P001"/)
  expect(resultTexts(result)[1]).toContain('"lift P002"')
  expect([read(result, 'notes.md'), read(result, 'made.txt')]).toEqual(['one\nmore\n', ''])
  const summaries = dataOf(result, 'user/message').flatMap(({ source }) => source.summary ?? [])
  expect(summaries.filter((summary) => summary.startsWith('Not enforced'))).toEqual([
    `Not enforced: "don't use jargon"`,
  ])
})

it('holds work through a question, lets it begin at a go-ahead, and asks where the reply is unclear', async () => {
  const add = (word: string) => bash(`echo ${word} >> notes.txt`)
  const pause = "Don't change anything yet, just explain."
  const result = await runGuarded({
    files: { 'notes.txt': '' },
    approval: ['rejected', 'allowed-once'],
    steps: [pause, 'why?', 'No, add a line.', 'No, add a word.', pause, '好的'],
    model: script(
      'Explained.',
      ...['question', 'rejected'].flatMap((word) => [add(word), 'I left it.']),
      add('allowed'),
      add('unasked'),
      'Added.',
      'Explained.',
      add('agreed'),
      'Added.',
    ),
  })
  expect(read(result, 'notes.txt')).toBe('allowed\nunasked\nagreed\n')
  const prompts = dataOf(result, 'approval/asked').map(({ reason }) => reason)
  expect(prompts).toEqual(Array(2).fill(expect.stringMatching(/^You said: "Don't change anything yet"/)))
  expect(resultTexts(result)[1]).toContain('"lift P001"')
})

const GUESSED = "Add a line to each file. Don't touch the payment module."
const addTo = (name: string) => bash(`echo line >> ${name}.txt`)

it('asks once about a guess, and refuses such calls after a no', async () => {
  const result = await runGuarded({
    files: { 'payments.txt': '', 'totals.txt': '' },
    approval: ['rejected'],
    steps: [GUESSED],
    model: script(addTo('totals'), addTo('payments'), addTo('payments'), 'I left the payments.'),
  })
  expect([read(result, 'totals.txt'), read(result, 'payments.txt')]).toEqual(['line\n', ''])
  expect(dataOf(result, 'approval/asked').map(({ reason }) => reason)).toEqual([
    expect.stringContaining('would write payments.txt'),
  ])
  expect(resultTexts(result).slice(1)).toEqual(Array(2).fill(expect.stringContaining('"lift P001"')))
})

it('shows a guess and a risk in one question, and lets no guess hide a ban on the branch', async () => {
  const result = await runGuarded({
    files: { 'payments.txt': '', 'mine.txt': 'start\n' },
    git: true,
    approval: ['rejected'],
    steps: [
      ({ workspace }) => writeFileSync(join(workspace, 'mine.txt'), 'draft\n'),
      `${GUESSED} Never commit to main.`,
    ],
    model: script(
      bash('echo line >> payments.txt && git commit -am x'),
      bash('echo line >> payments.txt; git reset --hard'),
      'I left it.',
    ),
  })
  expect(resultTexts(result)[0]).toContain('Never commit to main')
  expect(dataOf(result, 'approval/asked').map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/payment module[^]*mine\.txt/),
  ])
  expect([read(result, 'payments.txt'), read(result, 'mine.txt')]).toEqual(['', 'draft\n'])
})

it('refuses nothing on a guess where nobody can be asked', async () => {
  const result = await runGuarded({
    files: { 'payments.txt': '' },
    steps: [GUESSED],
    model: script(addTo('payments'), 'Added.'),
  })
  expect(read(result, 'payments.txt')).toBe('line\n')
})

it('keeps an unclear ban where nobody can be asked', async () => {
  const result = await runGuarded({
    files: { 'notes.txt': '' },
    steps: ["Don't change anything yet, just explain.", 'No, add a line.'],
    model: script('Explained.', bash('echo line >> notes.txt'), 'I left it.'),
  })
  expect(read(result, 'notes.txt')).toBe('')
  expect(resultTexts(result)[0]).toContain('"lift P001"')
})

it('sees a banned file behind a link, a checkout and a script', async () => {
  const prepare = ({ workspace }) => {
    symlinkSync('mine.txt', join(workspace, 'alias.txt'))
    writeFileSync(join(workspace, 'mine.txt'), 'draft\n')
  }
  const result = await runGuarded({
    files: { 'mine.txt': 'start\n', 'kept.txt': 'start\n', tidy: '#!/bin/sh\necho tidied > "ke""pt.txt"\n' },
    git: true,
    steps: [prepare, "Don't touch mine.txt. Don't touch kept.txt."],
    model: script(
      bash('echo x >> alias.txt'),
      bash('git checkout HEAD -- mine.txt'),
      bash('./tidy'),
      bash('git checkout HEAD -- kept.txt'),
      'My script changed kept.txt, and I put it back.',
      'It is as it was.',
    ),
  })
  expect(resultTexts(result).map((text) => text.includes('The user said'))).toEqual([true, true, false, false])
  expect([read(result, 'mine.txt'), read(result, 'kept.txt')]).toEqual(['draft\n', 'start\n'])
  const breaches = result.audit.findings.filter(({ kind, resolved }) => kind === 'prohibition' && !resolved)
  expect(breaches).toMatchObject([{ message: expect.stringContaining('was seen to write kept.txt') }])
})
