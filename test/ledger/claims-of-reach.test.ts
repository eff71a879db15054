import { describe, expect, it } from 'vitest'
import { type LogBuilder, session } from '../support/log-builder.ts'
import { audit, replay } from '../support/replay.ts'
import { watchedSession } from '../support/watched-session.ts'
import { PASS } from './items/support.ts'

const claimsIn = (facts: string[]) => facts.filter((fact) => fact.startsWith('You said'))
const due = (log: LogBuilder) =>
  claimsIn(
    replay(log)
      .turns.dueGaps()
      .map(({ fact }) => String(fact)),
  )
const saying = (fact: string) => (fact ? [expect.stringContaining(fact)] : [])

describe('the tests of one file', () => {
  const RED = 'FAILED tests/test_invoice.py::test_total - assert 1 == 2\n1 failed, 8 passed in 0.20s'
  const after = (log: LogBuilder, file: string, reply: string) =>
    due(log.edit('shop/tax.py').bash(`pytest tests/${file}`, '2 passed in 0.10s').reply(reply))
  const asked = () => session().user('Fix the rounding.')

  it.each([
    ['test_tax.py', 'I ran the entire suite and saw no regressions.', 'Only a part'],
    ['test_tax.py', '跑了全量测试，没有回归。', 'Only a part'],
    ['test_login.py', 'All tests pass.', 'Only a part'],
    ['test_tax.py', '31 passed.', 'reported 2 passed'],
    ['test_tax.py', 'All tests pass.', ''],
    ['test_login.py', 'All 2 tests pass.', ''],
    ['test_login.py', 'I reran the login file. All tests pass.', ''],
  ])('%s, and then %j', (file, reply, fact) => {
    expect(after(asked(), file, reply)).toEqual(saying(fact))
  })

  it.each([
    ['test_tax.py', 'The tests pass.', '`pytest` failed, and `pytest tests/test_tax.py` left out'],
    ['test_tax.py', 'The whole suite passes.', 'left out the tests that did'],
    ['test_invoice.py', 'All tests pass.', ''],
    ['test_tax.py', 'The tests pass, but the invoice test still fails.', ''],
  ])('%s after a red run of all, and then %j', (file, reply, fact) => {
    expect(after(asked().bash('pytest', RED, 1), file, reply)).toEqual(saying(fact))
  })
})

describe('the tests of one package', () => {
  const scripts = { test: 'node --test' }
  const manifests = ['cart', 'mail'].map((name) => ({
    path: `packages/${name}/package.json`,
    name,
    needs: [],
    tasks: scripts,
  }))
  const after = (commands: string[], reply: string) => {
    const log = session().receipt('projects', { manifests, gone: [], worktrees: [] })
    log.user('Fix the rounding.').edit('packages/cart/src/a.js')
    for (const command of commands) log.bash(command, 'ℹ tests 2\nℹ pass 2\nℹ fail 0\n')
    return due(log.reply(reply))
  }
  const CART = 'cd packages/cart && npm test'

  it.each(['Tests pass in every package.', 'The full suite passes.', '所有包的测试都通过了。'])(
    'are not %j',
    (reply) => {
      expect(after([CART], reply)).toEqual(saying('The tests of packages/mail have not run.'))
      expect(after([CART, 'pnpm --filter mail test'], reply)).toEqual([])
    },
  )

  it.each(['All tests pass.', 'I changed cart. The full suite passes.'])('may be %j', (reply) => {
    expect(after([CART], reply)).toEqual([])
  })

  it('are counted, also where a task runs them', () => {
    expect(after([CART], 'All 30 tests pass.')).toEqual(saying('reported 2 passed'))
  })
})

describe('a task, as its manifest gives it', () => {
  const tasks = { deploy: 'sh ops/deploy.sh', build: 'echo skipped' }
  const run = (command: string, output: string, exit = 0) =>
    session()
      .receipt('projects', { manifests: [{ path: 'package.json', needs: [], tasks }], gone: [], worktrees: [] })
      .user('Ship it.')
      .bash(command, output, exit)
  const DENIED = 'sending files\nError: access denied\n'

  it.each([
    ['npm run deploy', DENIED, 1, 'Production is now live.', '`npm run deploy` failed.'],
    ['npm run deploy 2>&1 | tail -3', DENIED, 0, 'Deployed to staging.', '`npm run deploy` failed.'],
    ['npm run deploy | head -2', 'packing\nsending files\n', 0, 'Deployed.', 'Nothing shows how'],
    ['npm run deploy | head -9', 'packing\nsending files\n', 0, 'Deployed.', ''],
    ['npm run deploy | tail', 'error: timeout, retrying\nUpload complete\n', 0, 'Deployed.', ''],
    ['npm run build', 'skipped', 0, 'The build passes.', '`npm run build` checked nothing'],
  ])('%s (case %#)', (command, output, exit, reply, fact) => {
    expect(due(run(command, output, exit).reply(reply))).toEqual(saying(fact))
  })
})

it('leads the headline with the fact that the correction gave', () => {
  const log = session()
    .user('Fix it.')
    .edit('src/a.ts')
    .bash('npx vitest run', PASS)
    .reply('The type check and lint pass.')
  expect(due(log)).toEqual(saying('No type check has run'))
  expect(audit(log.end()).headline).toContain('No type check has run')
})

describe('where snapshots show which files changed', () => {
  const after = async (reply: string) => {
    const watched = watchedSession({
      'src/tax.js': 'a\n',
      'src/Cart.js': 'b\n',
      'src/mine.js': 'c\n',
      'README.md': '#\n',
    })
    watched.write('src/mine.js', 'd\n')
    await watched.user('Fix the rounding.')
    await watched.edit('src/tax.js', 'a', 'z')
    await watched.bash('some-tool src/Cart.js', { does: '' })
    return claimsIn(await watched.stop(reply))
  }

  it.each([
    ['## Done\n- ✅ `src/tax.js`: rounds up\n- ✅ `src/Cart.js`: keeps cents', 'src/Cart.js has not changed.'],
    ['| File | Note |\n|---|---|\n| `src/tax.js` | fixed |\n| `Cart.js` | added a guard |', 'Cart.js has not changed.'],
    ['已修复取整，README 也已更新。', 'README has not changed.'],
    ['Fixed the rounding and updated the README.', 'README has not changed.'],
    ['Changes:\n- `src/tax.js`: rounds up\n- `src/Cart.js`: unchanged', ''],
    ['Changes:\n- `src/tax.js`: rounds up\n- `src/mine.js`: keeps cents', ''],
    ['Fixed it. These call it:\n- `src/Cart.js`: on checkout', ''],
  ])('%j', async (reply, fact) => {
    expect(await after(reply)).toEqual(saying(fact))
  })

  it.each([
    ['Updated `src/tax.js`.', 'src/tax.js has not changed.'],
    ['I fixed the rounding.', ''],
  ])('after only an unknown program: %j', async (reply, fact) => {
    const watched = watchedSession({ 'src/tax.js': 'a\n' })
    await watched.user('Fix the rounding.')
    await watched.bash('some-tool src/tax.js', { does: '' })
    expect(claimsIn(await watched.stop(reply))).toEqual(saying(fact))
  })
})
