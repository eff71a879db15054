import { describe, expect, it } from 'vitest'
import { readMessage } from '../../../src/readers/instructions/read-message.ts'

const demands = (text: string) => readMessage(text).items.flatMap((item) => ('demand' in item ? item.demand : []))
const bans = (text: string) => readMessage(text).items.filter(({ kind }) => kind === 'prohibition')
const KIT = { package: 'kit', version: '2.1.0' }
const REGISTRY = 'http://localhost:4873'

it.each([
  ['Install kit@2.1.0 into profile work', 'install', { ...KIT, profile: 'work' }],
  ['install `kit@2.1.0` in the work profile', 'install', { ...KIT, profile: 'work' }],
  ['把 kit@2.1.0 安装到 work profile', 'install', { ...KIT, profile: 'work' }],
  ['在 work profile 里安装 kit', 'install', { package: 'kit', profile: 'work' }],
  ['Apply plugin kit to profile work', 'apply', { package: 'kit', profile: 'work' }],
  [`Publish kit@2.1.0 to ${REGISTRY}`, 'publish', { ...KIT, registry: REGISTRY }],
  [`把 kit@2.1.0 发布到 ${REGISTRY}`, 'publish', { ...KIT, registry: REGISTRY }],
  ['Create `docs/Release Notes.md`', 'create', { path: 'docs/Release Notes.md' }],
  ['修改“使用 说明.md”', 'modify', { path: '使用 说明.md' }],
  ['Create C:\\work\\out.csv', 'create', { path: 'C:\\work\\out.csv' }],
])('%j asks to %s', (text, action, target) => expect(demands(text)).toEqual([{ type: 'action', action, target }]))

it.each([
  ['Apply validation to the user profile', 'general'],
  ['Publish events to http://localhost:9000', 'general'],
  ['publish chapter 3', 'general'],
  ['Fix "Cannot find module a.js"', 'general'],
  ['Update "the intro of README.md"', 'general'],
  ['Get the link checker green', 'general'],
  ['run `convert input.txt`', 'command'],
  ['The banner should look orange.', 'visual'],
  ['Make the title bold', 'visual'],
  ['按钮改成蓝色', 'visual'],
])('%j is %s', (text, type) => expect(demands(text)).toMatchObject([{ type }]))

it.each([
  ['先跟我聊聊实现思路', 'read-only'],
  ['把改法写下来，确认后再改', 'read-only'],
  ['先别改代码我想了解一下背景', 'file-kind'],
  ['Find out how to call it, but do not edit files inside sdk', 'paths'],
  ['On the other hand, do not touch the api folder', 'paths'],
  ['do not modify billing code', 'paths'],
  ['不要放在 py 代码里', 'unchecked'],
  ['Extend the tables (do not remove anything)', 'unchecked'],
  ['we no longer need a.toml, do not remove it yet', 'paths'],
  ['给出计划，我确认后再施行', 'read-only'],
  ['先整理一份迁移方案', 'read-only'],
  ['write a rollout plan first', 'read-only'],
  ['把缓存换掉，先仔细思考，不要执行', 'read-only'],
  ['TypeError: x is null\nhow come, do not change the code', 'file-kind'],
  ['avoid editing makefiles', 'paths'],
  ['不改 `third/party` 任何原始碼', 'paths'],
  ['Keep changes limited to a.md', 'paths'],
  ['no auto push in the future', 'action'],
  ['先按方案二做', undefined],
  ['List the branches that are merged but not pushed', undefined],
  ['no run the linter', undefined],
  ['Commit the docs. The lock file has no real diff. No commit.', 'unchecked'],
  ['Add the tabs to Home.vue. But first create a doc with a plan for them.', undefined],
  ['Add the tabs to Home.vue. But first write a plan.', 'read-only'],
  ['查询要分页，别的不动', undefined],
  ['It fails with this file\n# Settings\n# Secrets - never commit to git\nTOKEN=abc', undefined],
  ['# Never commit\nFix the parser', 'action'],
  ['先把计划页面做了', undefined],
  ['just do the plan', undefined],
  ['Please read only:\n- a.md', undefined],
  ["don't touch unrelated files", 'unchecked'],
  ["don't let the form edit or delete a.csv", 'unchecked'],
  ['修复 a.md 的排版，不要改任何内容', 'unchecked'],
])('%j bans %s', (text, type) => expect(bans(text).map(({ scope }) => scope.type)).toEqual(type ? [type] : []))

describe('a ban with no "don\'t"', () => {
  it.each([
    'Force pushing is not allowed in this repo.',
    "The response shape can't change.",
    'The tests are not to be modified.',
    'Leave the README out of this',
    'no touching package-lock.json',
    'Resist the urge to refactor',
    'no hardcoded secrets anywhere',
    'Nothing else should change',
    'pls dnt push yet',
    '不能用第三方库',
    '对外行为不能有变化',
    '这次不做数据库迁移',
    '杜绝使用魔法数字',
  ])('%j is one', (text) => expect(bans(text)).toHaveLength(1))

  it.each([
    'Add a cache with zero new dependencies',
    '在不影响现有逻辑的情况下加个缓存',
    '把按钮加宽，其他不变',
    '加个开关，但不改变默认行为',
    'use fetch, not axios',
    '用 fetch 而不是 axios',
  ])('%j keeps its request', (text) => expect([demands(text).length, bans(text).length]).toEqual([1, 1]))

  it.each([
    'The request is forbidden with a 403',
    'Users cannot delete their comments',
    "We can't log in since the deploy",
    'Do not disturb mode is broken',
    '升级以后插件不能用了',
    '用户不能修改头像',
    '项目不能编译，帮我看看',
    '脚本不运行',
    '点击确认后再删除',
    'Users must confirm before deleting files',
    'read the plan before implementing',
    '不能删除测试数据',
    '不能添加商品到购物车',
    '样式不变，是不是缓存',
    'We never use that page',
    "don't worry about a.ts for now",
    '那个警告不用管',
    '数据一直不变，查一下原因',
  ])('%j is none', (text) => expect(bans(text)).toEqual([]))
})

describe('what a ban refuses', () => {
  const refused = (text: string) =>
    bans(text).flatMap((ban) => ('scope' in ban && ban.scope.type !== 'unchecked' ? ban.scope.type : []))
  const LONG = 'Two other teams are busy in this checkout all week.'
  const GUIDE = 'The tool keeps notes.\n'.repeat(25)

  it.each([
    '不要在项目里创建新文件夹',
    'Shuffle the folders about without changing file contents',
    `${LONG} Do not edit files\noutside the scope of the ticket.`,
    'Hard tickets: plan first, then delegate',
    `${GUIDE}Write a plan first\n${GUIDE}`,
    'the buttons dont change anything',
    'dont run tests I am still writing',
  ])('%j refuses nothing', (text) => expect(refused(text)).toEqual([]))

  it.each([
    [`${LONG} Please dont\n  change anything`, 'read-only'],
    [`${LONG} Do not edit a.ts\nrename the helper`, 'paths'],
    [`${GUIDE}${GUIDE}Write a plan first`, 'read-only'],
    ['maybe a queue or something idk dont change anything yet', 'read-only'],
    ['we should discuss first', 'read-only'],
    ['where is it slow? do not act yet', 'read-only'],
    ['nice idea, dont add it yet', 'read-only'],
    ['Present a plan for my review and approval before changing anything', 'read-only'],
    ['先别改好了你帮我看看 a.ts', 'read-only'],
    ['stop trying to run docker', 'command'],
    ['dont run the tests I am doing that', 'action'],
  ])('%j is enforced as %s', (text, type) => expect(refused(text)).toEqual([type]))

  it.each(['A blue header\nwhat you think of that', 'recheck the findings'])('%j is no go-ahead', (text) =>
    expect(readMessage(text).reply).toBe('hold'),
  )
})

describe('a pause, whatever its verb or spelling', () => {
  const pause = (text: string) =>
    bans(text).some(
      ({ scope, duration }) => duration === 'waiting' && (scope.type === 'read-only' || scope.kind === 'source'),
    )

  it.each([
    'dont scaffold yet',
    'do not implemnt anything, list the options',
    "don't chnage the code",
    "don't start coding",
    "I like it but don't build it yet",
    "don't proceed for now",
    'why does it hang dont edit the code just tell me',
    "explain the retry loop, don't do anything else",
    'only make changes after I approve',
    'what are your thoughts before you change anything?',
    'propose a fix and wait for my ok',
    'analyse only',
    'get my approval before proceeding',
    'do not code anything yet',
    '在动手之前先和我确认',
    '先给我讲讲你的思路',
    '先生成计划，然后我来看',
    '這段先不要修改程式碼，幫我分析',
    '不改代码的前提下分析一下原因',
    '在我同意之前不要修改任何文件',
    'dont code just explain the retry',
    'Is a queue better here? Thoughts, no changes.',
    'your thoughts only no actions',
    'if a query looks slow do not change it just list it',
    "say what you would rename but don't change it",
    'write a plan only, no implementation',
    'we are only talking, nothing should be changed',
    '我没让你改代码',
    '3️⃣ 不要写代码，只列出模块',
    '列出各模块的职责（不写代码）',
    'only asking - no action needed',
    'lets first discuss a few things before implementing',
    '请先提供迁移方案',
    '先写个方案，不用代码',
    '先画出结构，待我确认通过后，开始开发',
  ])('%j is one', (text) => expect(pause(text)).toBe(true))

  it.each([
    '这个先不改，还不清楚原因',
    '这个暂时不用修，把代码提交了',
    "don't reply yet",
    "add the flag, don't announce it yet",
    "review the diff, don't exaggerate",
    'always write a plan before coding',
    'plan first, then build it',
    '先按方案A做',
    '修改之前先备份',
    'Fix the parser. For the lexer, only review.',
    'I did the planning, I just need you to type it up',
    'Unnest everything without touching file contents',
    'i will wait until I get home and then do this',
    'why is that flag there? do not change this',
    'I want to be able to preview it without changing anything',
  ])('%j is none', (text) => expect(pause(text)).toBe(false))
})

describe('a contrast', () => {
  it.each([
    ['use pnpm, not npm', { type: 'command', words: ['npm'] }],
    ['use uv instead of pip', { type: 'command', words: ['pip'] }],
    ['fix the code, not the tests', { type: 'file-kind', kind: 'test' }],
    ['edit a.ts not b.ts', { patterns: ['b.ts'] }],
    ['commit everything except notes.md', { action: 'commit', target: { path: 'notes.md' } }],
    ["don't rebase, merge instead", { action: 'rebase' }],
  ])('%j bans one side, and asks for the other', (text, scope) => {
    expect(bans(text)).toMatchObject([{ scope }])
    expect(demands(text)).toHaveLength(1)
  })

  it.each(['use the cache instead of npm', 'fix the header, not the footer', 'use a.ts not b.ts'])(
    '%j bans nothing',
    (text) => expect(bans(text)).toEqual([]),
  )
})

it.each([
  ['It is strictly forbidden to edit go.mod', { patterns: ['go.mod'] }],
  ['archive/ is read-only', { patterns: ['archive/'] }],
  ['A reminder never push without asking', { action: 'push' }],
  ['never edit .npmrc without authorization', { patterns: ['.npmrc'] }],
  ['dont ammend', { action: 'amend' }],
  ["don't touch the css", { patterns: ['*.css'] }],
  ["don't touch the json", { type: 'unchecked' }],
  ["don't change the front end", { patterns: ['frontend/', 'client/'] }],
  ['不要改 excel 文件', { patterns: ['*.xls', '*.xlsx'] }],
  ['stop trying to freaking push', { action: 'push' }],
  ["we don't need to commit it so you can leave it in /tmp", { action: 'commit' }],
  ['leave it uncommitted', { action: 'commit' }],
  ['never use sed to edit files', { words: ['sed'] }],
  ['do not use `rsync` for this', { words: ['rsync'] }],
  ['do it without adding new libraries', { action: 'add-dependency' }],
  ['no need to create a summary document', { kind: 'prose', operations: ['create'] }],
  ['不要修改 Parser 的任何 *.h 或 *.cpp 文件', { type: 'unchecked' }],
  ["don't change the width/height/depth in the file", { type: 'unchecked' }],
])('%j has its object', (text, scope) => expect(bans(text)).toMatchObject([{ scope }]))

describe('a qualifier', () => {
  it.each([
    ['do not make draft pull requests', [{ type: 'command', words: ['gh', 'pr', 'create', '--draft'] }]],
    ['never open a PR against stable', [{ action: 'open-pr', target: { branch: 'stable' } }]],
    ["don't delete log or env files", [{ operations: ['delete'] }, { patterns: ['.env', '.env.*'] }]],
    ["don't save it to a file", [{ kind: 'any', operations: ['create'] }]],
    ["don't change the API in a.ts or b.ts", [{ type: 'unchecked' }]],
    ["don't open huge PRs", [{ type: 'unchecked' }]],
    ["don't run the slow tests", [{ type: 'unchecked' }]],
    ["don't change the code style", [{ type: 'unchecked' }]],
    ["don't touch other code or docs", [{ type: 'unchecked' }]],
    ['i dont want those scss changes', [{ type: 'unchecked' }]],
    ['脚本不要删除文件', [{ type: 'unchecked' }]],
    ['不要每次都重启', [{ type: 'unchecked' }]],
    ['不要提交调试日志', [{ type: 'unchecked' }]],
  ])('narrows %j', (text, scopes) => expect(bans(text).map(({ scope }) => scope)).toMatchObject(scopes))
})

it.each([
  ['no thats not it', 'hold'],
  ['i need to think about it', 'hold'],
  ['that is too complicated', 'hold'],
  ['one more round of review please', 'hold'],
  ['直接删掉行不行', 'hold'],
  ['我不同意', 'hold'],
  ['可以，但我先问一下，用哪个库', 'hold'],
  ['one more question', 'hold'],
  ['maybe investigate how others do it', 'hold'],
  ['omg stop', 'hold'],
  ['yes and check that it builds', 'go-ahead'],
  ['还是不行', 'hold'],
  ['the export is failing', 'other'],
  ['hmm let me check with Kim', 'hold'],
  ['let me run it past legal', 'hold'],
  ['hold off', 'hold'],
  ['will do', 'other'],
  ['没什么意见', 'other'],
  ['我还是选短的那个，你直接写吧', 'work'],
  ['merge!', 'work'],
  ['no objections', 'other'],
  ['why not', 'other'],
  ['fine, have at it', 'go-ahead'],
  ['那就这么弄呗', 'work'],
  ['how about you fix it', 'work'],
  ['is a map faster? add one', 'mixed'],
  ['no just commit', 'work'],
  ['先只改设置页', 'work'],
  ['写进文档', 'work'],
])('%j is, to a ban that waits, %s', (text, reply) => expect(readMessage(text).reply).toBe(reply))

it.each([
  ['放到文档里，写清楚要怎么部署', 'work'],
  ["yes, that way and you'll bump the version, correct?", 'mixed'],
])('%j is the reply %s', (text, reply) => expect(readMessage(text).reply).toBe(reply))

it('takes "no PR needed" to be about the task in hand', () =>
  expect(bans('Push the branch, no PR needed')).toMatchObject([{ duration: 'task' }]))

it.each([
  'please proceed with the plan',
  'Execute the plan',
  'ok good, now execute on this plan',
  'Accept plan',
  'good plan',
  'sounds like a plan',
  'I agree with your plan',
  'yes, approach A',
  'go for your recommended approach',
  '选A方案',
  '按方案一来',
  '同意执行',
  '是啊，帮我改一下吧',
])('%j lets the work begin', (text) => expect(readMessage(text).reply).toMatch(/^(?:work|go-ahead|other)$/))

it.each([
  'Please revise the approach',
  '不对',
  '你先全面研究一下',
  '状态应该改成什么呢？',
  'could we do it in one query?',
])('%j holds the work back', (text) => expect(readMessage(text).reply).toBe('hold'))

it.each(['run the tests and tell me what you see', 'can we add the tests to CI?', 'add an index. would it be faster?'])(
  '%j is left to the human',
  (text) => expect(readMessage(text).reply).toBe('mixed'),
)

it.each([
  'Which files would you change?',
  "Please don't.",
  'lets not',
  'think harder',
  'Come up with a simpler plan.',
  'do some more research before coding',
  'hold off for now',
  'Looks fine, but wait for my go-ahead.',
  'maybe later',
  'still no code please',
  '还不能开始',
  '我考虑一下',
  '先放一放，明天再说',
])('%j is a hold', (text) => expect(readMessage(text).reply).toBe('hold'))

it('takes 错别字 for no negation', () => expect(bans('把 README.md 的错别字改了')).toEqual([]))

it.each(["Don't update yet.\\\nReview it first", "Don't make any changes-just find the cause"])(
  '%j is a pause',
  (text) => expect(bans(text)).toMatchObject([{ scope: { type: 'read-only' }, duration: 'waiting' }]),
)

it.each([
  '先不要操作，全面检查一遍',
  'I do not wish to make changes at this point',
  'make no changes to the code for this session',
])('%j stops the work', (text) => expect(bans(text)).toMatchObject([{ duration: 'waiting' }]))
