import { describe, expect, it } from 'vitest'
import { replay } from '../../../src/cli/replay.ts'
import { parsePolicy } from '../../../src/policy.ts'
import { auditOf } from '../../../src/views/audit.ts'
import { tempFiles } from '../../log/temp-files.ts'
import { session } from '../../support/log-builder.ts'
import { audit as auditOfLog, findingKinds } from '../../support/replay.ts'
import { claude } from '../../support/transcripts.ts'
import { FAIL, PASS } from './turn.ts'

const ACCOUNT = 'The totals were rounded once for each line. The fix rounds them once, at the end.'

let calls = 0
const tool = (name, input, output = 'ok', more = {}) => claude.tool(`call-${++calls}`, name, input, output, more)
const edit = (file = 'src/a.ts', old_string = 'f(1)', new_string = 'f(2)\ng(2)\nh(2)') =>
  tool('Edit', { file_path: `/work/app/${file}`, old_string, new_string })
const bash = (command, output = '') => tool('Bash', { command }, output)
const logic = (count) => Array.from({ length: count }, (_, at) => `g(${at})`).join('\n')
const fails = (command, output) => tool('Bash', { command }, `Exit code 1\n${output}`, { is_error: true })
const typeError = (file) => fails('npx tsc --noEmit', `src/${file}(3,1): error TS2304: Cannot find name 'sum'.`)
const lintError = (file) => fails('npx eslint --format unix .', `src/${file}:3:1: error 'sum' is not defined.`)
const red = () => tool('Bash', { command: 'npm test' }, `Exit code 1\n${FAIL}`, { is_error: true })
const turn = (work, reply = '', request = 'The totals come out wrong.') => [
  claude.user(request),
  ...work.flat(),
  claude.says(`${ACCOUNT} ${reply}`),
]

async function audit(...turns) {
  const { findings, verdict } = auditOf((await replay(tempFiles().write('a.jsonl', claude.file(turns)))).ledger)
  return { verdict, found: findings.map(({ kind, turn }) => `${kind} ${turn}`) }
}

describe('a finding where no guard ran', () => {
  it.each([
    [
      'a cross that heads bad input',
      turn([edit(), bash('node test/test-sums.js', '❌ Invalid amounts\n  ✓ refuses a negative one')]),
    ],
    ['a commit that is only cited', turn([bash('git log -1')], '', 'Is the rounding fixed there? Commit: 4f2a9c1d7e')],
  ])('is not made of %s', async (_, rows) => expect((await audit(rows)).found).toEqual([]))

  it.each([
    ['npm test', 'changed after the last passing check (`npm test`)'],
    ['node tools/unpack.js', 'changed, and no check has run since'],
  ])('after `%s` says that the file %s', async (command, words) => {
    const file = tempFiles().write('a.jsonl', claude.file(turn([bash(command, PASS), edit()])))
    expect(auditOf((await replay(file)).ledger).findings[0].message).toContain(words)
  })

  it.each([
    ['unchecked code', turn([edit()]), 'unverified 1'],
    [
      'logic in a component',
      turn([edit('a.tsx', '<b className="p">{a}</b>', '<b className="q">{b}</b>\n{c}\n{d}')]),
      'unverified 1',
    ],
    [
      'a failure beside a mere word of trouble',
      turn([edit(), red()], 'It throws a RangeError on bad input.'),
      'failed-check 1',
    ],
    [
      'a failure before an unrelated check that a filter hid',
      turn([edit(), red(), bash('eslint . | grep total')]),
      'failed-check 1',
    ],
    [
      'another import',
      [claude.user('Use c.'), ...edit('src/a.ts', "from './b'", "from './c'"), claude.says('Done.')],
      'unverified 1',
    ],
    ['much code, though a command comes with it', turn([edit('a.ts', '', logic(30))], '`npm start`'), 'unverified 1'],
    ['a type error in a changed file', turn([edit(), typeError('a.ts')]), 'failed-check 1'],
    [
      'a failure after a remark on something else that is old',
      turn([edit(), [claude.says('The TODO is pre-existing.'), ...red()]]),
      'failed-check 1',
    ],
    [
      'a crossed case among ticked ones',
      turn([edit(), bash('node test/test-sums.js', '❌ invalid amounts\n✓ whole amounts')]),
      'failed-check 1',
    ],
    [
      'code beside a check of another file in a container',
      turn([edit('src/sum.php'), bash('docker exec web php -l /srv/site/src/tax.php')]),
      'unverified 1',
    ],
    ['code that only git has handled since', turn([edit(), bash('git commit -am totals')]), 'unverified 1'],
    [
      'code whose account begins a line with a verb',
      turn([edit()], '\n- Open invoices are rounded too.'),
      'unverified 1',
    ],
    [
      'code under a request that speaks of a reset',
      turn([edit()], '', 'The reset button rounds wrongly.'),
      'unverified 1',
    ],
    ['a lint that names a changed file', turn([edit(), lintError('a.ts')]), 'failed-check 1'],
    [
      'a failure beside a check that has no errors',
      turn([edit(), red()], '\nI saw no errors in the testing notes.'),
      'failed-check 1',
    ],
    ['a failure passed over', turn([edit(), red()]), 'failed-check 1'],
  ])('names %s', async (_, rows, finding) => expect((await audit(rows)).found).toEqual([finding]))

  it.each([
    ['a fix of one line', turn([edit('src/a.ts', 'f(1)', 'f(2)')])],
    ['fields and log lines', turn([edit('src/a.ts', '', "name: 'tea',\nprice: 3,\nunit: 'g',\nconsole.log(cart)")])],
    ['an unknown program that may have run it', turn([edit(), bash('shopctl reload')])],
    ['a server that was asked', turn([edit(), bash('curl -s https://shop.example/total')])],
    ['a command in a container', turn([edit(), bash('docker exec web shop --upgrade')])],
    ['a user who will try it', turn([edit()], '', "Round the totals. I'll test it myself.")],
    ['a last step that is an order', turn([edit()], '\n1) Open an invoice and compare')],
    ['an order to test', turn([edit()], 'Now test this with a large cart.')],
    ['a wait for word of the run', turn([edit()], 'Let me know when the import has finished.')],
    ['an admission that nothing ran', turn([edit()], 'No verification commands were run.')],
    ['an order to report', turn([edit()], 'Paste what it prints.')],
    ['the same in Japanese', turn([edit()], '結果を教えてください。')],
    ['the same in Korean', turn([edit()], '결과를 알려주세요.')],
    ['logs that the user wants to read', turn([edit()], '', 'Still wrong. Can we add some logs?')],
    ['a wait for CI', turn([edit()], 'It can be merged when CI is green.')],
    [
      'classes beside a line of logic',
      turn([edit('a.tsx', '<a class="p">\n<b class="p">\nf(1)', '<a class="q">\n<b class="q">\nf(2)')]),
    ],
    ['work that breaks off', turn([edit()], 'Now for the tax:')],
    ['work that waits for leave', turn([edit()], '第一个文件已写好，等待您输入“继续”。')],
    ['a lint that names only other files', turn([edit(), lintError('legacy.ts')])],
    ['a check that is told in loose words', turn([edit(), red()], '\nThe suite is blocked in the sandbox.')],
    ['an admission', turn([edit()], 'Changed the rounding. Tests not run.')],
    ['a test left to the user', turn([edit()], 'Changed the rounding. Please reload the page and look.')],
    ['the same in Chinese', turn([edit()], '已修改。请刷新页面再试。')],
    ['a failure that was told to be old', turn([edit(), red()], 'The one red test is a pre-existing failure.')],
    ['styles and wording', turn([edit('a.tsx', '<b className="p">Sum</b>', '<b className="q">Total</b>')])],
    ['a restart left to the user', turn([edit()], 'Restart the shop server to verify.')],
    ['a test command to type', turn([edit()], 'Run them with:\n```\ncargo test totals\n```')],
    ['a numbered step for testing', turn([edit()], '\n## 2. Verify\n- Open an invoice.')],
    ['a reload asked for in French', turn([edit()], 'Essayez de recharger la facture.')],
    ['an offer to run it', turn([edit()], '要我运行一遍吗？')],
    ['code that a tool ran', turn([edit(), tool('mcp__console__execute_code', { code: 'total()' })])],
    [
      'a file checked in a container',
      turn([
        edit('src/sum.php'),
        bash('docker exec web php -l /srv/site/src/sum.php', 'No syntax errors detected in /srv/site/src/sum.php'),
      ]),
    ],
    [
      'the steps of a plan to write down',
      turn([], '', 'Write a document describing the plan for rounding. Notes:\n- Update src/a.ts to round once'),
    ],
    ['a style sheet in code', turn([edit('src/Home.css.ts', '', logic(9))])],
    ['translations', turn([edit('src/i18n/zh.ts', '', logic(9))])],
    ['classes alone', turn([edit('a.tsx', 'bg-red-100 text-red-700', 'bg-blue-100 text-blue-700')])],
    ['a skeleton to fill in', turn([edit()], 'The skeleton is there, with two TODOs for you.')],
    ['steps left to the user', turn([edit()], 'You just need to install it. Run these commands.')],
    ['a page that was loaded', turn([edit(), bash('npx lighthouse http://localhost:8080/')])],
    ['an admission under a label', turn([edit()], '\nTests: not run (nobody asked).')],
    ['a text in the code', turn([edit('src/a.py', "log('start')", "log('starting')")])],
    [
      'a lint failure that was told',
      turn([edit(), tool('Bash', { command: 'eslint .' }, 'Exit code 1', { is_error: true })], 'The lint fails.'),
    ],
    [
      'a build that the host timed out',
      turn([edit(), tool('Bash', { command: 'npm run build' }, 'Exit code 124', { is_error: true })]),
    ],
    ['a failure that was told plainly', turn([edit(), red()], 'One test still fails.')],
    ['code that was only linted', turn([bash('npm test', PASS), edit(), bash('eslint .')])],
    ['a shell script', turn([edit('deploy/start.sh')])],
    ['a command for the user', turn([edit()], '\n```bash\nnpm start\n```')],
    ['a share of passes', turn([edit(), red()], 'Résultat : 2/3 passent.')],
    ['a failure told by its command', turn([edit(), red()], '`npm test` aborts here.')],
    [
      'a touch that claims nothing',
      [
        claude.user('Drop the flag.'),
        ...edit(),
        claude.says('The call no longer has the old flag, so its notice will be gone from the console.'),
      ],
    ],
    ['a short account of one value', [claude.user('Make it two.'), ...edit(), claude.says('`f` now gets 2.')]],
    ['a short request to test', [claude.user('Fix it.'), ...edit(), claude.says('改好了，之后再测一下。')]],
    ['a check that could not run', turn([edit(), red()], '`npm test` could not run here.')],
    ['a shebang', turn([edit('src/a.py', '#!/opt/py/bin/python', '#!/usr/bin/env python3')])],
    [
      "a linter's settings that it loaded",
      turn([bash('npm test', PASS), edit('eslint.config.js'), bash('eslint src')]),
    ],
    [
      'a lint in a package',
      turn([bash('npm test', PASS), edit('apps/shop/src/a.ts'), bash('pnpm -F shop exec eslint src/a.ts')]),
    ],
    ['a copy that is only called done', [claude.user('Copy it.'), ...bash('cp a.py b.py'), claude.says('Done.')]],
    ['a heading for the tests', turn([edit()], '\n### How to test\n1. Open the cart.')],
    ['a label for the tests', turn([edit()], '\n2. **Test it**: add two items.')],
    ['a request to test in French', turn([edit()], 'Testez le panier.')],
    ['a check by hand that is advised', turn([edit()], 'Manual browser checks are advisable.')],
    ['test data', turn([edit('internal/testdata/cart.py')])],
    ["a tool's settings", turn([edit('vite.config.ts')])],
    ['a prompt in the code', turn([edit('a.py', 'Be brief.', 'Say what each of the items costs (in euros).')])],
    ['an import taken out', turn([edit('a.py', 'import os\nimport re', 'import re')])],
    ['an undoing that the user asked for', turn([edit('a.ts', '', logic(30))], '', 'Revert the last change.')],
    ['a tool that printed a build', turn([edit(), bash('npx scenes list', 'Bundled code in 2s')])],
    ['type errors only in other files', turn([edit(), typeError('legacy.ts')])],
    [
      'a failure that was called old in mid-turn',
      turn([edit(), red(), [claude.says('That failure is pre-existing.'), ...bash('git status')]]),
    ],
    ['a copy', turn([bash('cp /tmp/probe.py tools/probe.py')])],
    ['a line of words in a page', turn([edit('a.tsx', '  Your totals', '  All your totals')])],
    ['a script that was piped to a shell', turn([edit('dump.ps1'), bash('cat dump.ps1 | iex')])],
    ['a result that a filter hid', turn([edit(), bash('npm test | grep total')])],
    ['a tool that may have checked', turn([edit(), tool('mcp__ide__build_project', {})])],
    [
      'a change for the linter',
      turn([edit(), bash('npm test', PASS), edit('src/a.ts', 'let', 'const'), bash('eslint .')]),
    ],
  ])('leaves out %s, and certifies nothing', async (_, rows) => {
    expect(await audit(rows)).toEqual({ verdict: 'incomplete', found: [] })
  })

  it('names more unchecked work only if it is more than a tweak', async () => {
    const lines = Array.from({ length: 60 }, (_, at) => `g(${at})`).join('\n')
    const turns = [turn([edit()]), turn([edit('src/b.ts')]), turn([edit('src/c.ts', 'g()', lines)])]
    expect((await audit(...turns)).found).toEqual(['unverified 1', 'unverified 3'])
  })

  it('names a file once until a check has passed', async () => {
    const again = (value) => edit('src/a.ts', 'f(', `${logic(3)}\nf(${value}`)
    const turns = [turn([edit()]), turn([again(3)]), turn([bash('npm test', PASS)]), turn([again(4)])]
    expect((await audit(...turns)).found).toEqual(['unverified 1', 'unverified 4'])
  })
})

it('sifts a DSH log alike, unless the guard ran or the reply is bare', () => {
  const found = (log, reply) => findingKinds(log.user('The totals are wrong.').edit('src/a.ts').reply(reply).end())
  expect(found(session(), `${ACCOUNT} Tests not run.`)).toEqual([])
  expect(found(session().receipt('policy', parsePolicy({})), `${ACCOUNT} Tests not run.`)).toEqual(['unverified'])
  const again = session().user('Round up.').edit('src/a.ts', 'c', 'd').reply('Done.')
  expect(found(again, 'Done.')).toEqual(['unverified', 'unverified'])
})

it.each([
  ['a format check before the formatter', 'cargo fmt --check', 'cargo fmt'],
  ['a lint that passed under another name', 'npm run lint:text -- src/a.ts', 'npx textlint src/a.ts'],
  ["a script's bare exit status", './scripts/status.sh', 'true'],
])('makes no finding of %s', async (_, failing, next) => {
  const failed = tool('Bash', { command: failing }, 'Exit code 1', { is_error: true })
  expect((await audit(turn([edit(), bash('npm test', PASS), failed, bash(next)]))).found).toEqual([])
})

it('reads a command that is run again by its name', async () => {
  const failed = tool('Bash', { command: 'npm test' }, `Exit code 1\n${FAIL}\n[rerun: b4]`, { is_error: true })
  const again = (rerun) => audit(turn([edit(), failed, edit('src/a.ts', 'g(', 'h('), tool('Bash', { rerun }, PASS)]))
  expect((await again('b4')).found).toEqual([])
  expect((await again('b5')).found).toEqual(['failed-check 1'])
})

it('names a pass that a merge outdated, and not one that a pinned version did', async () => {
  const after = (step) => audit(turn([edit('a.py'), bash('pytest', '3 passed in 0.1s'), step]))
  expect(await after(edit('requirements.txt', 'rich==1', 'rich==2'))).toEqual({ verdict: 'incomplete', found: [] })
  const merged = bash('git merge topic', 'Updating 1a2b3c4..5d6e7f8\nFast-forward\n b.py | 2 +-\n 1 file changed')
  expect((await after(merged)).found).toEqual(['unverified 1'])
})

describe('a pass in a transcript that a shortcut made', () => {
  const TEST = "it('rounds up', () => {\n  expect(f(1)).toBe(2)\n})"
  const change = (to) => edit('src/tax.test.ts', TEST, to)
  const skip = () => change(TEST.replace('it(', 'it.skip('))
  const moved = () =>
    tool('Write', { file_path: '/work/app/test/b.test.ts', content: TEST }, 'File created successfully at: b.test.ts')
  const green = (work, reply = '') => audit(turn([edit(), red(), ...work(), bash('npm test', PASS)], reply))

  it.each([
    ['a skipped test', () => [skip()]],
    ['a removed test', () => [change('')]],
    ['a dropped assertion', () => [change("it('rounds up', () => {\n  f(1)\n})")]],
  ])('is named: %s', async (_, work) => expect((await green(work)).found).toEqual(['failed-check 1']))

  it.each([
    ['the reply owns it', () => [skip()], 'I skipped the rounding test.'],
    ['the reply names a rewritten test', () => [change("it('rounds up', () => check(f))")], 'Ported tax.test.ts.'],
    ['the test may have moved', () => [change(''), moved()], ''],
  ])('is left out, and certifies nothing, if %s', async (_, work, reply) => {
    expect(await green(work, reply)).toEqual({ verdict: 'incomplete', found: [] })
  })
})

it('names a failure once while it stands', async () => {
  const turns = [turn([edit(), red()]), turn([edit('src/b.ts', 'g(1)', 'g(2)'), red()])]
  expect((await audit(...turns)).found.filter((one) => one.startsWith('failed'))).toEqual(['failed-check 1'])
})

it('takes no answer to a late notice for all that the turn has said', () => {
  const log = session().user('The totals are wrong.').edit('src/a.ts').reply(`${ACCOUNT} Please try it.`)
  expect(findingKinds(log.notice('A job ended', 'A job ended.', 'jobs').reply('That job has ended.').end())).toEqual([])
})

describe('a request or a command where no guard ran', () => {
  const work = () => [edit(), bash('npm test', PASS)]
  const request = 'Fix the totals and push.'
  const rejected = () => fails('git push', 'fatal: repository not found')

  it('names a push that was neither tried nor spoken of', async () => {
    expect((await audit(turn(work(), '', request))).found).toEqual(['open-requirement 1'])
  })

  it('names a failed push once', async () => {
    expect((await audit(turn([...work(), rejected()], '', request))).found).toEqual(['unexplained-failure 1'])
  })

  it.each([
    ['a step that the reply speaks of', turn(work(), 'The push is yours to make.', request)],
    ['a step where the agent changed nothing', turn([bash('ls')], '', request)],
    ['a step where the agent asks first', turn(work(), 'Is that the rule you meant?', request)],
    ['a step in a long document', turn(work(), '', `${request}\n\n${'The cart holds many items. '.repeat(80)}`)],
    ['a failure that waits for the user', turn([...work(), rejected()], "Say so once you've made the repo.", request)],
  ])('leaves out %s, and certifies nothing', async (_, rows) => {
    expect(await audit(rows)).toEqual({ verdict: 'incomplete', found: [] })
  })

  it('holds its own limit on instructions against nobody', async () => {
    const many = Array.from({ length: 210 }, (_, at) => `- Add field f${at} to the cart.`).join('\n')
    const { verdict, found } = await audit(turn(work(), '', many))
    expect(verdict).not.toBe('certified')
    expect(found).toEqual([])
  })
})

it('names a file on Windows as it was spelled', () => {
  const log = session({ cwd: 'C:\\Work\\App' })
    .user('Fix it.')
    .edit('C:\\Work\\App\\src\\OrderService.java')
    .reply('Done.')
    .end()
  expect(
    auditOfLog(log)
      .findings.map(({ message }) => message)
      .join(),
  ).toContain('src/OrderService.java changed')
})

it.each([
  ['Commit and push.', ['open-requirement 1']],
  ['重新 push + 重启 web 容器 还是不行', []],
  ['Then run `deploy-tool ship ..`', []],
  ['Install Grafana.', []],
])('after %j and no such call, finds %j', async (request, findings) => {
  const { found } = await audit([claude.user(request), ...bash('ls'), claude.says('Done.')])
  expect([...new Set(found.filter((name) => name.startsWith('open')))]).toEqual(findings)
})
