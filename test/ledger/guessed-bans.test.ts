import { describe, expect, it } from 'vitest'
import { readMessage } from '../../src/readers/instructions/read-message.ts'
import { recoveryNotice } from '../../src/views/recovery.ts'
import { type LogBuilder, session } from '../support/log-builder.ts'
import { audit, replay } from '../support/replay.ts'

type Act = string | [tool: string, args: object]

const edit = (path: string): Act => ['edit', { file_path: path, old_string: 'a', new_string: 'b' }]

function answerTo(log: LogBuilder, act: Act) {
  const [tool, args] = typeof act === 'string' ? ['bash', { command: act }] : act
  log.call(tool, args)
  const objection = replay(log).calls.pending(log.lastCallId).objections.get('bans')
  return objection ? (objection.asksHuman ? 'asks' : 'refuses') : 'allows'
}

const after = (messages: string[], act: Act) =>
  answerTo(
    messages.reduce((log, text) => log.user(text), session({})),
    act,
  )

describe('a ban that can only be guessed at', () => {
  it.each<[string, Act, Act]>([
    ["Fix the totals. Don't touch the payment module.", edit('src/payments/card.ts'), edit('src/totals.ts')],
    ["I don't want to change the order table component", edit('ui/OrderTable.tsx'), edit('ui/OrderForm.tsx')],
    ['修好导出，不要改样式', edit('web/app.css'), edit('web/export.ts')],
    ['billing-core 不能动', edit('billing-core/pom.xml'), edit('billing-web/pom.xml')],
    ["Add the field, but don't update the translations", edit('locales/de.json'), edit('src/form.ts')],
    ['Never use rimraf', 'npx rimraf dist', 'grep rimraf package.json'],
    ["Don't call Gmail", ['mcp__gmail__search', {}], ['mcp__calendar__list', {}]],
    ["Don't use subagents", ['subagent', { prompt: 'Look', description: 'Look' }], 'npm test'],
    ["Don't run the e2e tests", 'npm run test:e2e', 'npm test'],
    ["Write it, don't run the script", 'python3 tools/import.py', 'pytest tests/test_import.py'],
    ["Commit the fix. Don't commit any benchmarks.", 'git add benchmarks/a.txt', 'git add src/a.ts'],
    ["Turn the feature off, don't remove the file", 'rm src/voice.ts', edit('src/voice.ts')],
    ["Don't revert anything", 'git restore a.ts', 'git diff'],
    ["Don't merge until the pipeline is back", 'gh pr merge 4', 'gh pr view 4'],
    ['Do not add new dependencies unless truly needed', 'npm i dayjs', 'npm ci'],
    ["Remove the flag and I'll push it", 'git push', 'git commit -am x'],
    ['Think it through before we write code', edit('a.ts'), 'cat a.ts'],
    ['Just tell me why it is slow', edit('a.ts'), 'cat a.ts'],
    ['你出个布局方案，我来确认', edit('a.ts'), 'cat a.ts'],
  ])('%j asks before %j, and not before %j', (ban, meant, other) => {
    expect([after([ban], meant), after([ban], other)]).toEqual(['asks', 'allows'])
  })

  it.each<[string, Act]>([
    ["Don't change the API in a.ts", edit('src/api/a.ts')],
    ["Don't change the button colour", edit('Button.tsx')],
    ["Fix the header. Don't change the header otherwise.", edit('Header.tsx')],
    ["Don't use subagents that are not ours", ['subagent', { prompt: 'Look', description: 'Look' }]],
    ["If it fails, don't push", 'git push'],
    ["Add the cache. I'll test it manually.", 'npm test'],
    ['Only show active users', edit('users.ts')],
    ['删除不需要的文件', 'rm old.ts'],
  ])('%j does not ask before %j', (ban, act) => expect(after([ban], act)).toBe('allows'))

  const BAN = "Fix the totals. Don't touch the payment module."

  it('ends when the human asks for the thing', () => {
    expect(after([BAN, 'Now change the payment module to round up.'], edit('payments.ts'))).toBe('allows')
    expect(after(["Tidy it and I'll push it", 'Actually, send it up to origin.'], 'git push')).toBe('allows')
  })

  it('accuses nobody, and is not listed as enforced', () => {
    const log = session({}).user(BAN).edit('payments.ts').reply('Done.').end()
    expect(audit(log).findings.filter(({ kind }) => kind === 'prohibition')).toEqual([])
    const [ban] = replay(log).bans.active()
    expect([ban.isEnforced, String(ban.understood)]).toEqual([false, expect.stringContaining('files named payment')])
  })
})

it.each<[string, Act]>([
  ["Tidy the header. I'll commit it myself.", 'git commit -am x'],
  ['处理下冲突，我自己提交', 'git commit -am x'],
  ["i'll run the dev server myself", 'npm run dev'],
])('%j keeps the deed for the human, until their next request', (ban, act) => {
  expect([after([ban], act), after([ban, 'Rename the helper.'], act)]).toEqual(['refuses', 'allows'])
})

it.each(['stop chamging the code', 'dont make any chnages yet', 'do not comitt', "don't modfy a.ts"])(
  'reads %j in spite of the slip',
  (text) => expect(readMessage(text).items[0].scope.type).not.toBe('unchecked'),
)

it.each(["don't charge anything", 'no chance'])('takes no real word of %j for a slip', (text) =>
  expect(readMessage(text).items.filter(({ scope }) => scope && scope.type !== 'unchecked')).toEqual([]),
)

it('is restated with the word that the human has allowed a call', () => {
  const log = session({}).user("Fix the totals. Don't touch the payment module.")
  log.call('edit', { file_path: 'src/payments/card.ts', old_string: 'a', new_string: 'b' })
  log.approval('allowed-once').end().compact()
  expect(recoveryNotice(replay(log))?.text).toContain('The user has since allowed a call')
})
