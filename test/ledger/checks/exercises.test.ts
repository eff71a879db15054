import { describe, expect, it } from 'vitest'
import { session } from '../../support/log-builder.ts'
import { audit } from '../../support/replay.ts'
import { correction, PASS, type Work } from './turn.ts'

const edit = (log) => log.edit('src/server.js')
const start = (log, command = 'node src/server.js') =>
  log.bash(command, 'started background job bash-1', 0, { run_in_background: true })
const ask = (log, output = '{"total":3}', exit = 0) => log.bash('curl -s localhost:3000/total', output, exit)
const COMMITTED = '[main 1a2b3c4] Round up\n 1 file changed, 1 insertion(+)'

describe('real verification', () => {
  it.each<[string, Work]>([
    ['a server started after the change, then asked', (log) => ask(start(edit(log)))],
    ['one that reloads', (log) => ask(edit(start(log, 'npx nodemon src/server.js')))],
    ['a headless browser', (log) => log.edit('app.js').bash('chromium --headless --dump-dom index.html', '<p>3</p>')],
    [
      'one on a page whose name starts like an address',
      (log) => log.edit('app.js').bash('chromium --headless --dump-dom http-demo.html', '<p>3</p>'),
    ],
    ['a server asked for a page', (log) => start(edit(log)).bash('curl -s localhost/index.html', '<p>3</p>')],
    [
      'one asked from code, at any of its addresses',
      (log) => start(edit(log)).bash(`node -e "fetch('http://0.0.0.0:3000').then(console.log)"`, 'Response {}'),
    ],
    ['a migration', (log) => log.write('migrations/2.sql').bash('sqlite3 dev.db < migrations/2.sql')],
    ['a commit hook', (log) => edit(log).bash('git commit -am "Round up"', `${PASS}\n${COMMITTED}`)],
    ['a linter that compiles', (log) => log.read('go.mod').edit('cart.go').bash('go vet ./...')],
    [
      'a vague task that prints its tests',
      (log) => log.read('go.mod').edit('cart.go').bash('mise run check', '[test] ok  \tshop\t0.1s'),
    ],
    ['a development shell', (log) => edit(log).bash('nix develop -c npm test', PASS)],
    ['a wrapper', (log) => edit(log).bash('rtk vitest run', PASS)],
    [
      "the end of Bun's summary",
      (log) =>
        edit(log).bash('bun test 2>&1 | tail -3', ' 0 fail\n 9 expect() calls\nRan 4 tests across 1 file. [9ms]'),
    ],
  ])('counts: %s', (_, work) => expect(correction(work)).toBe(''))

  it('has a server that began before the change restarted', () => {
    expect(correction((log) => ask(edit(start(log))))).toMatch(/so the old code answered\. Restart it/)
  })

  it.each<[string, Work]>([
    ['a server from before the change', (log) => ask(edit(start(log)))],
    ['one that is never asked', (log) => start(edit(log))],
    ['one that does not answer', (log) => ask(start(edit(log)), '', 7)],
    ['one that answers with an error', (log) => ask(start(edit(log)), 'Internal Server Error')],
    ['a chore from elsewhere', (log) => edit(log).bash('sh ../tidy.sh')],
    ['a commit with no hook', (log) => edit(log).bash('git commit -am "Round up"', COMMITTED)],
  ])('is not: %s', (_, work) => expect(correction(work)).toContain('src/server.js changed'))
})

describe('in words', () => {
  const headline = (work: Work) => audit(work(session().user('Sort it out.')).reply('Done.').end()).headline

  it('does not tell the agent only to wait for a server that answered badly', () => {
    const asked = (log) =>
      edit(log).bash('node src/server.js & sleep 1; curl -si localhost:3000/a', 'HTTP/1.1 404 Not Found')
    expect(correction(asked)).toContain('If it is a server, get a good answer from it.')
  })

  it('names a check, and not the hook that last ran one', () => {
    const hooked = (log) => edit(edit(log).bash('git commit -am "Round up"', `${PASS}\n${COMMITTED}`).edit('src/b.js'))
    expect(correction(hooked)).toContain('Run the tests, the build or the changed code.')
  })

  it("credits the project's own migration script", () => {
    expect(headline((log) => log.write('migrations/2.sql').bash('python3 db/migrate.py', 'applied 2.sql'))).toBe(
      'Run, not tested: python3 db/migrate.py',
    )
  })

  it('gives no package the count of all', () => {
    const line = 'for p in a b; do (cd apps/$p && npm test | tail -4); done'
    const output = 'ℹ tests 1\nℹ pass 1\nℹ fail 0\nℹ cancelled 0\n'.repeat(2)
    expect(headline((log) => log.edit('apps/a/i.js').edit('apps/b/i.js').bash(line, output))).toBe(
      'Tested: npm test in apps/a; npm test in apps/b',
    )
  })
})
