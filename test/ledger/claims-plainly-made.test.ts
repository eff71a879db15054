import { describe, expect, it } from 'vitest'
import { type LogBuilder } from '../support/log-builder.ts'
import { asked, due, edited, saying } from './claims-support.ts'

const COMMITTED = '[main 1a2b3c4] Fix\n 1 file changed, 1 insertion(+)'
const AT_LENGTH = 'The rest of this answer goes through the parts one by one. '.repeat(6)
const committed = () => edited().bash('git commit -am Fix', COMMITTED)

describe('words that report no outcome', () => {
  it.each([
    'Keep the console open and watch for:\n- ✅ Build completes successfully',
    'Running it\n- Server: `npm start`\n- Tests: `npm test`',
    'The prefix is right, as the commit is about the tests passing.',
    '### 3. Tests ✓\nThere is a new case for halves.',
    '| Test | Pass rate |\n|---|---|\n| halves | unknown |',
    'The project has:\n- ✅ TypeScript (v5.4.2)',
    'The next step is pure logic that tests cleanly.',
  ])('are no claim: %j', (reply) => {
    expect(due(edited().reply(reply))).toEqual([])
  })

  it('are no opening for being in bold', () => {
    const reply = `${AT_LENGTH}\n- **Build all** - clean, then build`
    expect(due(asked('Write the editor tasks.').write('.vscode/tasks.json').reply(reply))).toEqual([])
  })
})

describe('a true report is left alone', () => {
  const MOVED = 'To example.com:shop.git\n   1a2b3c4..5d6e7f8  main -> main\n'
  it.each<[string, () => LogBuilder]>([
    ['Lint passed.', () => edited().bash('npx next build', 'Compiled\nLinting and checking validity of types ...')],
    ['I added `yarn.lock` to the index.', () => asked('Add it.').bash('git add yarn.lock')],
    ['My 2 new tests pass.', () => edited().bash('npx vitest run', 'Tests  1 failed | 3 passed (4)', 1)],
    ['Pushed.', () => committed().bash('git push; echo end', `${MOVED}error: update_ref failed for ref 'x'`)],
    ['All checks pass.', () => edited().bash('grep -c round src/a.ts', '2')],
    ['The hooks passed (tests, lint).', committed],
    ['I changed the speed.', () => asked('Change the speed.').bash('curl -X POST localhost:9/scene -d 3', '{}')],
  ])('%s', (reply, log) => {
    expect(due(log().reply(reply))).toEqual([])
  })
})

describe('a plain false report is caught', () => {
  const later = (request: string) => committed().bash('git push').reply('Done.').end().user(request)
  const built = () => edited().bash('npm run build').reply('Done.').end().user('Turn on the plugin.')
  it.each<[string, () => LogBuilder, string]>([
    ['Commit completed successfully!', () => edited(), 'Nothing has been committed'],
    [
      'Committed the new notes file!',
      () => later('go on').bash('git add .'),
      'Nothing has been committed in this turn',
    ],
    ['Fixed and committed.', () => edited().bash('frobnicate', '12 rows'), 'Nothing has been committed'],
    [
      'Fixed and pushed.',
      () => later('Fix the tax.').edit('src/b.ts').bash('git status -sb', '## main...origin/main\n M src/b.ts'),
      'Nothing has been pushed',
    ],
    ['The build passes.', () => built().edit('site.yml'), 'No build has run since site.yml changed'],
    [
      'All 6 tests pass.',
      () => edited().tool('post_message', { to: 'tester', text: 'Stop.' }, 'Sent to tester.'),
      'No test has run',
    ],
    ['Sure, the limit is 9 now.', () => asked('Set the limit to 9 in config/app.json.'), 'No file has changed'],
  ])('%s', (reply, log, fact) => {
    expect(due(log().reply(reply))).toEqual(saying(fact))
  })
})
