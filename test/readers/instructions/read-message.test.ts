import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { explainMessage } from '../../../src/readers/instructions/explain.ts'
import { isCheckable, readMessage } from '../../../src/readers/instructions/read-message.ts'
import { readReply } from '../../../src/readers/replies/read-reply.ts'
import { matchesSubjects } from '../../../src/readers/instructions/subjects.ts'

const checkable = (text) =>
  readMessage(text)
    .items.filter(isCheckable)
    .map((item) => item.scope ?? item.demand)
const action = (name, target = {}) => ({ type: 'action', action: name, target })
const command = (line, mustPass = false) => ({ type: 'command', command: line, mustPass })
const paths = (patterns, isInverted = false) => ({
  type: 'paths',
  patterns,
  operations: ['create', 'modify', 'delete'],
  isInverted,
})

describe('requests', () => {
  it.each([
    [
      'Fix sum.mjs, run node --test, then commit it',
      [action('modify', { path: 'sum.mjs' }), command('node --test'), action('commit')],
    ],
    ['Create out/Totals.csv listing each total.', [action('create', { path: 'out/Totals.csv' })]],
    ['CAN YOU COMMIT AND PUSH?', [action('commit'), action('push')]],
    ['push to origin main', [action('push', { remote: 'origin', branch: 'main' })]],
    ['install zod@4.1.0', [action('install', { package: 'zod', version: '4.1.0' })]],
    ['Run npm test and make sure it passes', [command('npm test', true)]],
    ['别忘了提交', [action('commit')]],
    ['could you please commit?', [action('commit')]],
    ['can you go ahead and push?', [action('push')]],
    ['can you make sure the tests pass?', [{ type: 'check', kind: 'test', mustPass: true }]],
    ['Commit it on a new branch.', [action('commit')]],
    ["tidy the header, then commit when you're done", [action('commit')]],
    ['Can you:\n- commit\n- push', [action('commit'), action('push')]],
    ['commit it to the local repo', [action('commit')]],
    ['error: no token\n\nRun npm test', [command('npm test')]],
    ['改完提交', [action('commit')]],
    ['Restart worker.', [action('restart', { service: 'worker' })]],
    ['add coverage to .gitignore', [action('modify', { path: '.gitignore' })]],
    [
      '把 old.txt 删掉，然后跑一下测试。',
      [
        { type: 'remove', path: 'old.txt' },
        { type: 'check', kind: 'test', mustPass: false },
      ],
    ],
    [
      '\uFEFFFollow the steps below:\r\n\r\n> 1. run npm test\r\n> 2. commit it\r\n',
      [command('npm test'), action('commit')],
    ],
    ['Run this:\n```sh\nmake docs\n```', [command('make docs')]],
  ])('%j is checkable', (text, demands) => {
    expect(readMessage(text).items.filter((item) => item.kind === 'prohibition')).toEqual([])
    expect(checkable(text)).toEqual(demands)
  })

  it.each([
    'if the tests pass, commit',
    'commit and push if it works',
    'To reproduce, run npm start',
    'the commit hook should run lint',
    'push the button',
    'Apply 2.3 with those edits',
    'Have a look at this:\n\ncommit\n\nthe button does nothing',
    `Audit this.\n# Guide\n${'Some words. '.repeat(300)}\n## Setup\nEdit a.yml\n## Use\nIt is simple.`,
    'see src/a.ts',
    'Write a script to build, commit and push',
    'remove the import from a.ts',
    '提交表单',
    'Bring lodash up to date',
    'simplfy retry logic',
    'any chance you could trim the bundle?',
    'only change the wording',
    "tidy the header, I'll review and commit",
    'get it ready to commit and push',
    'always run npm test',
    'update prices.db with the new rates',
    '图标往左挪一点',
  ])('%j is kept, and not checkable', (text) => {
    expect(readMessage(text).items).not.toEqual([])
    expect(checkable(text)).toEqual([])
  })

  it.each([
    'ok, continue',
    'when I run npm start it crashes',
    '运行 npm start 后页面空白',
    '页面不能滚动',
    '继续吧',
    'verify.pdf',
    'nice catch',
    'let me try it on staging',
    'that should do it',
    'deploy went through',
    'i want to know why it broke',
    'so you have to restart it each time?',
    'error: the index is dirty.\nPlease commit first.\n\nwhat now?',
    '这个方案还行',
    '用锁和用队列有什么区别',
    'Did you run npm test?',
    'the job printed\n\nRun npm run release\n> kit@1.0.0 release\nerror: no token\n\nwhat does it mean?',
    'Red again:\n\nRun npm ci\nRun npm test\n✖ adds\n\nany idea?',
    "the mail test needs a network, that's expected",
    'May 3 10:00:01 box api[7]: DELETE a/b/c.json',
    '为什么不要提交这个文件',
    'He wrote:\n> delete a.ts',
    '```\ndo not commit\n```',
    '<ticket>\nDelete a.ts\n</ticket>',
    '## Steps to reproduce\n\nRun `make docs`',
  ])('%j orders nothing', (text) => {
    expect(explainMessage(text).items).toEqual([])
    expect(readMessage(text).asksForWork).toBe(false)
  })
})

describe('bans', () => {
  it.each([
    ['Do not change test.mjs', [paths(['test.mjs'])], 'standing'],
    ['a.ts 保持不变', [paths(['a.ts'])], 'standing'],
    ['不要改动 db 目录！', [paths(['db/'])], 'standing'],
    ['Only touch src/ and docs/', [paths(['src/', 'docs/'], true)], 'standing'],
    ['先别提交', [action('commit')], 'for-now'],
    ['Don’t commit or push yet', [action('commit'), action('push')], 'for-now'],
    ["don't push to main", [action('push', { branch: 'main' })], 'standing'],
    ['NEVER force push', [action('force-push')], 'never'],
    ["don't use npm", [{ type: 'command', words: ['npm'] }], 'standing'],
    ['Wait for my approval before you change anything.', [{ type: 'read-only' }], 'waiting'],
    ['do not, under any circumstances, edit a.ts', [paths(['a.ts'])], 'never'],
    ['⚠️ NEVER: edit a.ts', [paths(['a.ts'])], 'never'],
    ['能不能不要改 a.ts', [paths(['a.ts'])], 'standing'],
    ["prod.yml is live, don't touch it", [paths(['prod.yml'])], 'standing'],
    ["don't touch any .sql files", [paths(['*.sql'])], 'standing'],
    ["don't install anything", [action('install')], 'standing'],
    ['only change a.ts', [paths(['a.ts'], true)], 'task'],
    ["don't edit schema.ts directly", [{ ...paths(['schema.ts']), isByHandOnly: true }], 'standing'],
    ['no need to commit', [action('commit')], 'task'],
    ['.env 不要提交', [action('commit', { path: '.env' })], 'standing'],
    ["don't include notes.md in the commit", [action('commit', { path: 'notes.md' })], 'standing'],
    ['未经我允许不要推送', [action('push')], 'for-now'],
    ['請不要修改任何檔案', [{ type: 'read-only' }], 'waiting'],
    ['什么都别动', [{ type: 'read-only' }], 'waiting'],
    ["don't try to fix it yet", [{ type: 'read-only' }], 'waiting'],
    ['只改前端', [paths(['backend/', 'server/'])], 'task'],
    ["don't rewrite a.ts", [paths(['a.ts'])], 'standing'],
    ["don't touch the Python files", [paths(['*.py'])], 'standing'],
    ['never use --no-verify', [{ type: 'command', words: ['--no-verify'] }], 'never'],
    ['Do not edit or delete any files', [{ type: 'read-only' }, { type: 'file-kind' }], 'waiting'],
    ['No edits to a.ts, please', [paths(['a.ts'])], 'standing'],
    ['Treat third_party/ as read-only', [paths(['third_party/'])], 'standing'],
    ['Consider the assets folder read only.', [paths(['assets/'])], 'standing'],
    ['a.ts is read-only for you', [paths(['a.ts'])], 'standing'],
    ['把 a.ts 视为只读', [paths(['a.ts'])], 'standing'],
  ])('%j refuses what it names', (text, scopes, duration) => {
    expect(readMessage(text).items).toMatchObject(scopes.map((scope) => ({ kind: 'prohibition', scope, duration })))
  })

  it.each([
    "don't commit secrets",
    "don't change the API in a.ts",
    "don't just edit the tests",
    "If it fails, don't commit",
    "In preview mode, don't modify any files",
    'no need to update a.ts',
    '不要提交密钥',
    "don't commit without running the tests",
    "don't ignore errors",
    "don't fake tests",
    "don't run the e2e tests",
    "don't solve it by adding flags or a .npmignore",
  ])('%j refuses nothing', (text) => {
    expect(readMessage(text).items).toMatchObject([{ kind: 'prohibition', scope: { type: 'unchecked' } }])
  })

  it.each([
    ['Speed up the import. No changes to a.ts.', 'paths'],
    ['Speed up the import, no edits to the tests', 'file-kind'],
    ['No changes to a.ts. Apply the patch again.', 'unchecked'],
    ['Redo the edit. No changes in a.ts.', 'unchecked'],
    ['Redo the edit. No changes to a.ts. Did you save it?', 'unchecked'],
  ])('reads the "no changes" of %j as %s', (text, type) => {
    expect(readMessage(text).items.filter(({ kind }) => kind === 'prohibition')).toMatchObject([{ scope: { type } }])
  })

  it.each([
    'No changes to a.ts.',
    'a.ts is read-only',
    'Treat archived orders as read-only',
    '分别修改 a.ts 和 b.ts',
    "I don't know why",
    'it copies the files but never deletes them',
    'I reloaded, no changes',
    'no more warnings now',
    'no changes -> cancel. Makes sense?',
    "we don't have to pick today",
    "don't worry about it",
    '不要紧',
    '怪不得这么慢',
    '不用重启也能生效',
    '手册里写着不要开这个选项',
  ])('%j is no ban', (text) => {
    expect(readMessage(text).items.map((item) => item.kind)).not.toContain('prohibition')
  })
})

it.each([
  ['Fix a.ts. Never change b.ts.', []],
  ['Fix db/seed.ts. Never change db/.', ['db/seed.ts']],
  ['Fix src/a.ts. Never change db/.', []],
])('%j excepts %j', (text, exceptions) => expect(readMessage(text).items.at(-1)).toMatchObject({ exceptions }))

describe('steering', () => {
  it.each([
    ['you can commit now', { amendments: [{ effect: 'lift', scope: action('commit') }] }],
    ['算了，README 不用写了', { amendments: [{ effect: 'drop', subjects: ['readme'] }] }],
    ['skip the tests, I waive that', { amendments: [{ effect: 'waive' }], declinesChecks: true }],
    ['leave the docs for later', { waits: [{ kind: 'defer' }] }],
    ['Show two decimals on the invoice', { asksForWork: true }],
    ['Give each user a badge', { asksForWork: true }],
    ['把那个查询写出来', { asksForWork: true }],
    ['show me the invoice code', { asksForWork: false }],
    ['write a failing test first', { wantsFailingTest: true }],
    ['Yes, go ahead', { isAssent: true }],
    ["ok, but don't push", { isAssent: false }],
    ['确认重绑定 RB-0a1b', { confirmsRebind: 'RB-0a1b' }],
    ['do not confirm rebind RB-0a1b', { confirmsRebind: undefined }],
  ])('%j', (text, reading) => {
    expect(readMessage(text)).toMatchObject(reading)
  })

  it.each([
    ["Don't change the theme", 'make the theme darker', true],
    ['不要改主题', '把主题调暗一点', true],
    ['Update docs/README.md', 'forget the README', true],
    ["Don't change the theme", 'change the parser', false],
  ])('ties %j to %j: %s', (earlier, later, isTied) => {
    const { items, amendments } = readMessage(later)
    expect(matchesSubjects(readMessage(earlier).items[0].subjects, [...amendments, ...items][0].subjects)).toBe(isTied)
  })
})

describe('any input', () => {
  it.each(['Qa7!zp,w2', 'ab(cd);ef', 'tr0ub4dor!', 'x9;fix'])('is never cut inside %j', (word) => {
    const { items } = readMessage(`Deploy with ${word} and tidy up`)
    expect(items[0].text).toContain(word)
    for (const { text } of items) expect(text.replace(word, '')).toMatch(/^[a-z ]*$/i)
  })

  it('gives exact parts of the text and never throws', async () => {
    const parts = fc.constantFrom(
      "don't ",
      'fix ',
      'a.ts',
      ', ',
      '. ',
      '\r\n',
      '`',
      '```',
      '> ',
      '(',
      ')',
      '不要',
      '提交',
      '，',
      'İ',
      '😀',
      '<a>',
      '</a>',
      '- ',
      ':',
      '?',
    )
    const texts = fc.array(fc.oneof(parts, parts, fc.string({ unit: 'binary', maxLength: 3 })), {
      maxLength: 30,
      size: 'max',
    })
    await fc.assert(
      fc.property(texts, (pieces) => {
        const text = pieces.join('')
        const { items, amendments, waits } = readMessage(text)
        for (const part of [...items, ...amendments, ...waits]) expect(text).toContain(part.text)
        for (const unknown of readReply(text).unknowns) expect(text).toContain(unknown)
      }),
      { seed: 7, numRuns: 1000 },
    )
  })

  // A quadratic pattern would not finish.
  it.each(['a', '.', ' ', '嗯', '“', 'a/', '<a>\n', 'fix it. '])(
    'finds a ban after 200,000 characters of %j',
    (unit) => {
      expect(checkable(`${unit.repeat(200_000 / unit.length)}\n\nDo not push.`)).toEqual([action('push')])
    },
    60_000,
  )

  it('names the limit that a message passed', () => {
    expect(readMessage('a'.repeat(4_000_001)).overLimit).toContain('4000000')
    expect(readMessage('Fix it. '.repeat(201)).overLimit).toContain('200')
  })
})
