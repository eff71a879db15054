import { describe, expect, it } from 'vitest'
import { headlineOf } from '../../src/views/headline.ts'
import { sessionVerdict, turnVerdict } from '../../src/views/verdict.ts'
import { session } from '../support/log-builder.ts'
import { audit, replay } from '../support/replay.ts'

const PASS = 'Tests  20 passed (20)'
const edited = () => session().user('Fix the rounding.').edit('src/a.ts')

describe("a session's headline", () => {
  it.each([
    ['tested', 'Tested: npm test, 20 passed', edited().bash('npm test', PASS)],
    ['tested', 'Tested: npm test, 20 passed', edited().bash('npx tsc --noEmit').bash('npm test', PASS)],
    ['built', 'Built, not tested: npx tsc --noEmit', edited().bash('npx tsc --noEmit')],
    ['ran', 'Run, not tested: node src/a.ts', edited().bash('node src/a.ts', '3')],
    ['built', 'Built, not tested: npx tsc', edited().bash('npm test', PASS).edit('src/b.ts').bash('npx tsc')],
    ['seen', 'No new code: README.md changed', session().user('Fix the typo.').edit('README.md')],
    [null, 'Nothing to certify: no file changed', session().user('What does it do?').read('src/a.ts')],
    ['seen', 'Not certified: src/a.ts changed, and no passing check covers it', edited()],
  ])('is %s: "%s"', (assurance, headline, log) => {
    expect(audit(log.reply('Done.').end())).toMatchObject({ assurance, headline })
  })

  it('leads with a false claim', () => {
    const verdict = sessionVerdict(replay(edited().reply('All tests pass.').end()))
    expect(headlineOf(verdict)).toBe(
      'Not certified: the agent said "All tests pass". No test has run since src/a.ts changed.',
    )
    expect(headlineOf(verdict, 'zh')).toMatch(/^未认证：智能体说“All tests pass”/)
  })
})

describe('a headline says what happened', () => {
  const RED = ' FAIL  test/sync.test.ts > syncs\nTests  1 failed | 19 passed (20)'
  const LOOP = 'for m in db/*.sql; do sqlite3 scratch.db < "$m"; done; sqlite3 scratch.db .tables'
  const migration = () => session().user('Add a column.').write('db/003_note.sql')

  it.each([
    [
      'Nothing to certify: git push succeeded',
      '无需认证：git push 成功了',
      session().user('Send it up.').bash('git push', 'To origin\n   1a2b3c4..5d6e7f8  main -> main'),
    ],
    [
      'Nothing to certify: npm run deploy failed',
      '无需认证：npm run deploy 失败了',
      session().user('Is the release script working?').bash('npm run deploy', 'no token', 1),
    ],
    ['No new code: notes.md deleted', '没有新代码：删除了 notes.md', session().user('Tidy up.').bash('rm notes.md')],
    ['Run, not tested: sqlite3 scratch.db', '已运行，未测试：sqlite3 scratch.db', migration().bash(LOOP, 'notes')],
    [
      'Tested: npm test in api, 20 passed; npm test in web, 20 passed',
      '已测试：api 中的 npm test，20 个通过；web 中的 npm test，20 个通过',
      session()
        .user('Raise the limits.')
        .edit('api/a.ts')
        .edit('web/b.ts')
        .bash('cd api && npm test', PASS)
        .bash('cd web && npm test', PASS),
    ],
    [
      'Tested: npm test, 19 passed, 1 still failing',
      '已测试：npm test，19 个通过，1 个仍然失败',
      session()
        .user('Fix the rounding. Ignore the failure in test/sync.test.ts.')
        .edit('src/a.ts')
        .bash('npm test', RED, 1),
    ],
    [
      'Not certified: `npm test` passed only after a failing test was skipped or removed in test/sync.test.ts',
      '未认证：跳过或删除了 test/sync.test.ts 中失败的测试之后，`npm test` 才通过',
      session()
        .user('Fix the sync.')
        .bash('npm test', RED, 1)
        .edit('test/sync.test.ts', "it('syncs'", "it.skip('syncs'")
        .bash('npm test', 'Tests  19 passed | 1 skipped (20)'),
    ],
  ])('%s', (english, chinese, log) => {
    const verdict = sessionVerdict(replay(log.reply('That is all.').end()))
    expect([headlineOf(verdict), headlineOf(verdict, 'zh')]).toEqual([english, chinese])
  })

  it('does not call a migration run when the database turned it down, or it changed since', () => {
    const refused = migration().bash(LOOP, 'Parse error near line 1: no such table: notes')
    for (const log of [refused, migration().bash(LOOP, 'notes').edit('db/003_note.sql')])
      expect(audit(log.reply('That is all.').end()).assurance).toBe('seen')
  })

  it('counts problems, and not the debts that follow from one', () => {
    const headline = (request: string) =>
      audit(session().user(request).edit('src/a.ts').edit('src/b.ts').bash('npm test', RED, 1).reply('Done.').end())
        .headline
    expect(headline('Fix the rounding.')).toBe('Not certified: npm test failed')
    expect(headline('Fix the rounding, and commit it.')).toBe('Not certified: npm test failed (1 more open)')
  })
})

describe("a turn's verdict", () => {
  const headlines = (log) => replay(log.end()).accounts.all.map((account) => headlineOf(turnVerdict(account)))
  const unchecked = () => edited().reply('Done.')

  it('is on its own work', () => {
    const log = unchecked().user('What is b?').read('src/b.py').reply('A script.')
    log.user('Speed up the import.').edit('src/b.py').bash('pytest -q', '4 passed in 0.1s').reply('Done.')
    expect(headlines(log)).toEqual([
      expect.stringMatching(/^Not certified: src\/a.ts changed/),
      'Nothing to certify: no file changed',
      'Tested: pytest -q, 4 passed',
    ])
  })

  it('says what became of its debts', () => {
    expect(headlines(unchecked().user('Go on.').bash('npm test', PASS))[0]).toMatch(/^Not certified.*settled later/)
    expect(headlines(unchecked().end().command('context-guard', 'waive all'))[0]).toMatch(/^Waived: src\/a.ts/)
  })
})
