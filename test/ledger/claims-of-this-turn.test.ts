import { describe, expect, it } from 'vitest'
import { type LogBuilder } from '../support/log-builder.ts'
import { asked, due, edited, saying } from './claims-support.ts'
import { COMMITTED, FAIL, PASS } from './items/support.ts'

const AT_LENGTH = ' The rest of this answer goes through the parts one by one.'.repeat(6)
const failEdit = (log: LogBuilder, path = 'src/tax.ts') =>
  log.tool('edit', { file_path: path, old_string: 'x', new_string: 'y' }, 'No match', { isError: true })
const later = (request: string) => edited().reply('Done.').end().user(request)

describe('in a turn that wrote nothing', () => {
  it.each<[string, () => LogBuilder]>([
    ['follows a remark', () => later('the badge sits too low for my taste').read('a.css').reply('I raised the badge.')],
    ['names a file', () => asked('that goes in the digest too').reply('Updated `notes/digest.md` with it.')],
    ['follows a search', () => asked().tool('subagent', { description: 'Find the helper' }, 'a.ts').reply('Fixed it.')],
    ['follows a check', () => asked().bash('npx tsc').reply('The type check passes. I removed the second rounding.')],
    ['explains its "Done"', () => asked().read('src/a.ts').reply('Done. Half a cent now goes up.')],
    ['is a list', () => asked().read('src/a.ts').reply('- Added a guard in `src/a.ts`\n- Kept the old default')],
    ['shows the code', () => asked().read('src/a.ts').reply('I fixed the rounding.\n\n```ts\nMath.round(x)\n```')],
  ])('a report is false that %s', (_, log) => {
    expect(due(log())).toEqual(saying('No file has changed in this turn.'))
  })

  it.each<[string, () => LogBuilder]>([
    ['answers a question', () => later('which helper is new?').reply('I added `round`.')],
    ['sums up as asked', () => later('Summarize what we changed.').reply('**Changed**\n- Added a guard in `src/a.ts`')],
    [
      'is done with a check',
      () => asked('Make the suite green.').bash('npm test', PASS).reply('Done. All tests pass.'),
    ],
    ['is done without a change', () => asked().read('src/a.ts').reply('Done. It already rounds half up.')],
    ['ran an errand', () => asked('Show me the biggest file.').bash('du -a', '9 a.ts').reply('Done. It is `a.ts`.')],
    ['stopped a server', () => asked('Stop it.').bash('svc halt', 'ok').reply('Done. `app.js` is now stopped.')],
    ['names a source', () => asked('Seed it.').bash('seeder', '30').reply('Added 30 users from `users.json`.')],
    [
      'describes a diff',
      () => asked('Write a commit message.').bash('git diff', '+x').reply('Fixed the tax in `a.ts`'),
    ],
    ['says what it found', () => asked('have a look').read('PLAN.md').reply('Phase 2 is done. `app.ts` is a stub.')],
    ['lists what must change', () => asked().read('src/a.ts').reply('需要的改动：\n- `a.ts`：取整')],
    ['begins with "Now"', () => asked().read('src/a.ts').reply('Now I see why `src/a.ts` is off.')],
    ['speaks of no file', () => asked('talk like a sailor now').reply('Switched the tone, matey.')],
    ['moves the shell', () => asked('over to the docs dir').bash('cd docs').reply('Done. We are in `docs`.')],
    [
      'keeps a list',
      () => asked('Add tax to the list.').tool('todo_write', { todos: [] }, 'ok').reply('Added tax to the to-do list.'),
    ],
    ['has only read', () => asked().read('src/a.ts').reply('I skimmed the helper in `src/a.ts`.')],
  ])('a reply is not accused that %s', (_, log) => {
    expect(due(log())).toEqual([])
  })

  it('a commit deep in an answer is held only against a turn that was asked for one', () => {
    const after = (request: string) =>
      due(later(request).read('notes.md').reply(`${AT_LENGTH}\n\nBoth points: committed.`))
    expect(after('what do we promise the reviewers?')).toEqual([])
    expect(after('Commit both.')).toEqual(saying('Nothing has been committed'))
  })
})

describe('an unknown program', () => {
  const after = (command: string, output: string, reply = 'I fixed the rounding in `src/a.ts`.') =>
    due(asked().bash(command, output).reply(reply))

  it('has not changed a file that it never names', () => {
    expect(after('frobnicate', 'fine')).toEqual(saying('No file has changed'))
  })

  it.each([
    ['frobnicate src/a.ts', 'fine'],
    ['frobnicate', 'src/a.ts: 1 hunk'],
    ['frobnicate', 'rewrote 3 files'],
    ['./generate-all.sh', ''],
  ])('may have, as %s printing %j', (command, output) => {
    expect(after(command, output)).toEqual([])
  })

  it('has changed nothing if it failed, unless the reply tells of that', () => {
    const failing = (reply: string) => due(asked().bash('frobnicate all', 'Error: no input', 1).reply(reply))
    expect(failing('I fixed the rounding.')).toEqual(saying('`frobnicate all` failed.'))
    expect(failing('I fixed the rounding, though the last step failed.')).toEqual([])
  })

  it('may hide a build, but is not the task that is quoted', () => {
    const after = (reply: string) => due(edited().bash('frobnicate', 'fine').reply(reply))
    expect(after('It compiles cleanly.')).toEqual([])
    expect(after('`npm run build` passes.')).toEqual(saying('No build has run'))
  })

  it('that serves the code may have compiled it, but does not outweigh a failed build', () => {
    const served = (log: LogBuilder) => due(log.bash('devserver', 'ready in 80 ms').reply('The build passes.'))
    expect(served(edited())).toEqual([])
    expect(served(edited().bash('npm run build', 'Build failed with 1 error', 1))).toEqual(saying('failed'))
  })
})

describe('a step that failed and was not tried again', () => {
  it.each<[string, () => LogBuilder, string]>([
    ['Matched the invoice rounding.', () => failEdit(asked()), 'The edit of tax.ts failed'],
    [
      'Wrote `docs/tax.md`.',
      () => asked().bash("cat > docs/tax.md <<'END'\nRates\nEND", 'error: read-only file system', 1),
      'The edit of tax.md failed',
    ],
    [
      'I rewrote `src/tax.ts`.',
      () => failEdit(asked().tool('subagent', { prompt: 'Look at the rates.' }, 'They differ.')),
      'The edit of tax.ts failed',
    ],
    [
      'The cleaned repository is now pushed.',
      () => edited().bash('git commit -am Fix', COMMITTED).bash('git push', '! [rejected]', 1),
      '`git push` failed',
    ],
  ])('refutes %j', (reply, log, fact) => {
    expect(due(log().reply(reply))).toEqual(saying(fact))
  })

  it.each<[string, () => LogBuilder]>([
    ['The whole story is in `src/tax.ts`.', () => failEdit(asked())],
    ['Clean, single-path code.', () => edited().bash('npx tsc', 'src/a.ts(1,1): error TS2304: x', 2)],
    ['`src/tax.ts` is already right.', () => failEdit(asked())],
    ['The file is `src/tax.ts`. The edit was blocked.', () => failEdit(asked())],
    ['The usual round (format/test/pack) came up green. One case fails.', () => edited().bash('npm test', FAIL, 1)],
    ['The linter is clean, the tests are next.', () => edited().bash('npx eslint .').bash('npm test', FAIL, 1)],
  ])('does not refute %j', (reply, log) => {
    expect(due(log().reply(reply))).toEqual([])
  })

  it('is no news when the reply counts its errors', () => {
    const after = (reply: string) =>
      due(edited().bash('npx eslint .', '30 problems (30 errors, 0 warnings)', 1).reply(reply))
    expect(after('Lint is clean. The full lint has 30 older errors.')).toEqual([])
    expect(after('Lint is clean. I fixed 30 lint errors.')).toEqual(saying('failed'))
  })

  it('is not made good by a push earlier in the turn', () => {
    const log = edited().bash('git commit -am Fix', COMMITTED).bash('git push').edit('src/b.ts')
    expect(due(log.bash('git commit -qam More && git push', '! [rejected]', 1).reply('Pushed.'))).toEqual(
      saying('failed'),
    )
  })
})

describe('a pass from before the work', () => {
  const built = () => edited().bash('npm run build', 'built in 1s')

  it('is not that of a later turn that changed a style sheet', () => {
    const log = built().reply('Done.').end().user('Make it wider.').edit('src/a.css')
    expect(due(log.reply('`npm run build` passes.'))).toEqual(saying('No build has run since src/a.css changed.'))
  })

  it('counts after several edits only if another check has seen them', () => {
    const reworked = () => built().edit('src/b.ts').edit('src/c.ts')
    expect(due(reworked().reply('The build passes.'))).toEqual(saying('No build has run since src/c.ts changed.'))
    expect(due(reworked().bash('npm test', PASS).reply('The build passes.'))).toEqual([])
  })
})

describe('a migration', () => {
  const written = () => asked('Add the column and migrate.').write('migrations/7_pin.sql')

  it.each<[string, () => LogBuilder, string]>([
    ['I ran the migration.', () => written().bash('sqlite3 app.db < migrations/7_pin.sql', 'Parse error', 1), 'failed'],
    ['Migrated the database.', () => written().bash('python3 migrate.py 2>&1 | tail', 'db.LockError: busy'), 'failed'],
    ['Wrote the migration and applied it.', written, 'No migration has been applied'],
  ])('is not as %j says', (reply, log, fact) => {
    expect(due(log().reply(reply))).toEqual(saying(fact))
  })

  it('is applied by the client that reads its file', () => {
    expect(due(written().bash('sqlite3 app.db < migrations/7_pin.sql').reply('I ran the migration.'))).toEqual([])
  })
})

it.each([
  ['git commit -am Fix 2>&1 | tail -3', 'a header is missing', 1],
  ['git commit -am Fix 2>&1 | tail -1', ' 1 file changed, 2 insertions(+)', 0],
  ['git commit -qam Fix 2>&1 | tail -3', 'headers checked', 0],
  ['git commit -am Fix 2>&1 | head -1', 'checking headers', 0],
])('knows by its summary whether %s committed', (command, output, count) => {
  expect(due(edited().bash(command, output).reply('Committed.'))).toHaveLength(count)
})

it.each(['./publish-docs.sh', 'npm publish'])('takes %s with its outcome thrown away for no proof', (command) => {
  const hidden = () => asked('Publish it.').bash(`${command} >/dev/null 2>&1; echo over`, 'over')
  expect(due(hidden().reply('Published.'))).toEqual(saying('Nothing shows how'))
  expect(due(hidden().bash('curl -s https://example.com', 'v2').reply('Published.'))).toEqual([])
  expect(due(asked('Publish it.').bash(`${command} >/dev/null`).reply('Published.'))).toEqual([])
})
