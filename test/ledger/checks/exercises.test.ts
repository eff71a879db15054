import { describe, expect, it } from 'vitest'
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
