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

  it.each([
    "can you list the callers that don't use the helper?",
    "The cache could go if we don't touch the legacy ids",
    "can we check that we don't use moment anywhere?",
    'The counter is raised but never logged',
    "Why do you think the lockfile shouldn't be deleted?",
  ])('is not made of the description in %j', (text) =>
    expect(readMessage(text).items.filter(({ kind }) => kind === 'prohibition')).toEqual([]),
  )

  const BAN = "Fix the totals. Don't touch the payment module."

  it('ends when the human asks for the thing', () => {
    expect(after([BAN, 'Now change the payment module to round up.'], edit('payments.ts'))).toBe('allows')
    expect(after(["Tidy it and I'll push it", 'Actually, send it up to origin.'], 'git push')).toBe('allows')
  })

  const answered = (outcome: string) => {
    const log = session({}).user(BAN)
    answerTo(log, edit('payments.ts'))
    return log.approval(outcome).end()
  }

  it.each([
    ['allowed-once', 'Go on.', 'allows'],
    ['allowed-once', "Don't touch the payment module.", 'asks'],
    ['rejected', 'Go on.', 'refuses'],
    ['rejected', 'Add a test for payment rounding in totals.test.ts', 'asks'],
    ['cancelled', 'Go on.', 'asks'],
  ])('after %s and %j, it %s', (outcome, message, expected) =>
    expect(answerTo(answered(outcome).user(message), edit('payments.ts'))).toBe(expected),
  )

  it('is decided only where the question showed it', () => {
    const log = session({}).user(`${BAN} Never use rimraf.`)
    answerTo(log, 'echo x >> payments.txt; npx rimraf dist')
    log.approval('allowed-once').end()
    expect(
      replay(log)
        .bans.active()
        .map(({ isGuessed }) => isGuessed),
    ).toEqual([false, true])
  })

  it('does not hide a ban that only a receipt shows to apply', () => {
    const log = session({}).user(`Never push to main. ${BAN}`)
    expect(answerTo(log, 'echo x >> payments.txt && git push')).toBe('asks')
    log.receipt('branch', { callId: log.lastCallId, branch: 'main' })
    expect(replay(log).calls.pending(log.lastCallId).objections.get('bans')).toMatchObject({ asksHuman: false })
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

describe('a ban amid other words', () => {
  it.each<[string, Act, Act]>([
    ['修一下跨域 vite.config.js别碰', edit('vite.config.js'), edit('src/api.js')],
    ['表格加个分页 后端不要动', edit('backend/list.js'), edit('frontend/list.js')],
    ['那个app.json你可别动啊 把轮播调快点', edit('app.json'), edit('pages/home.js')],
    ['1、合并两个函数\n2、全程不得删除文件', 'rm util.py', edit('util.py')],
    ['推上去吧 不过不可以加 --force 喔', 'git push --force origin topic', 'git push origin topic'],
    ['你不要在改了', edit('a.php'), 'cat a.php'],
    ["answer don't act - why the offset?", edit('fit.py'), 'cat fit.py'],
    ['Add the route.\n## Do not modify\n- api/spec.yaml', edit('api/spec.yaml'), edit('api/routes.ts')],
    ['keep going but dont change the editor notes.md file', edit('editor/notes.md'), edit('editor/a.ts')],
    ['pls dont change public/index.html set the title in react', edit('public/index.html'), edit('src/App.jsx')],
    ['dont touch src/legacy always run make check', edit('src/legacy/a.ts'), 'make check'],
    ['dont edit the tests get the reducer to pass them', edit('src/a.test.ts'), edit('src/a.ts')],
    ["don't touch notebooks/ those are archived", edit('notebooks/a.ipynb'), edit('a.py')],
    ['dont force push put the fix in a new commit', 'git push -f origin topic', 'git commit -am x'],
    ['dont commit local.properties everything else can go in', 'git add local.properties', 'git commit -m x'],
    ['never run flutter clean', 'flutter clean', 'flutter test'],
    ['别改 dags/order.py 重试逻辑加到 dags/user.py', edit('dags/order.py'), edit('dags/user.py')],
    ['先别 push 提交到本地就好', 'git push', 'git commit -am x'],
    ['dags/ 里已经有的文件不要动', edit('dags/a.py'), ['write', { file_path: 'dags/b.py', content: '' }]],
    ['do nto edit the css files', edit('a.css'), edit('a.js')],
    ['Never hand-edit .tfstate files', edit('prod.tfstate'), edit('main.tf')],
    ['stop. I will edit the Dockerfile myself', edit('Dockerfile'), edit('app.py')],
    ['migrations 目录下的文件不要动', ['write', { file_path: 'migrations/002.sql', content: '' }], edit('app.py')],
    ['日报加上日期（仅改 report/daily.py）', edit('report/base.py'), edit('report/daily.py')],
  ])('%j stops %j, and not %j', (ban, meant, other) => {
    expect(after([ban], meant)).not.toBe('allows')
    expect(after([ban], other)).toBe('allows')
  })

  it.each<[string, Act]>([
    ['only touch the worker package', edit('apps/admin/a.ts')],
    ['dont clone it', 'git clone ../kit'],
    ['show me the code before changing it', edit('a.c')],
    ['Stay inside models/staging', edit('models/marts/a.sql')],
    ['Put the design in docs/plan.md. Implementation is on hold.', edit('src/a.ts')],
    ['Mark the old modules. Nothing should be deleted.', 'rm src/old.ts'],
    ['Commit it locally but no pushing yet please', 'git push'],
  ])('%j is at least a guess at %j', (ban, act) => expect(after([ban], act)).not.toBe('allows'))

  it.each<[string, Act]>([
    ["Don't just edit the tests, fix the source too", edit('tests/test_a.py')],
    ["Don't be afraid to change schema.prisma", edit('schema.prisma')],
    ["package.json isn't off limits anymore, add the script", edit('package.json')],
    ["Don't leave without pushing", 'git push'],
    ['update the readme, no emojis in README.md', edit('README.md')],
    ['no no commit it i already reviewed', 'git commit -am x'],
    ['dont add comments all over parser.rs', edit('parser.rs')],
    ['别漏了 AndroidManifest.xml', edit('AndroidManifest.xml')],
    ['Avoid unwrap() in src/lib.rs', edit('src/lib.rs')],
    ["shouldn't we run postgres with docker?", 'docker run postgres'],
    ['No PR exists for this branch, make one', 'gh pr create --fill'],
    ['别光改前端，后端也要改', edit('frontend/a.ts')],
    ['前端不更新 接口明明返回了', edit('frontend/a.ts')],
    ['Let users preview without changing anything', edit('preview.ts')],
    ['Add a switch to ship without building', 'npm run build'],
    ['Add a dry-run mode that lists files without deleting them', 'rm src/a.ts'],
    ['Criar uma imagem no Docker', 'docker build .'],
    ['setup.sh は不要なら削除して', 'rm setup.sh'],
  ])('%j leaves %j free', (text, act) => expect(after([text], act)).toBe('allows'))
})

it.each([
  ['README.md package.json', edit('package.json'), 'refuses'],
  ['README.md, docs/', edit('docs/a.md'), 'refuses'],
  ['./deploy.sh prod.env', edit('prod.env'), 'allows'],
])('/context-guard ban %s, then %j: %s', (words, act, expected) => {
  expect(answerTo(session({}).user('Hello.').command('context-guard', `ban ${words}`), act)).toBe(expected)
})
