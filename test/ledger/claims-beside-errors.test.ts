import { describe, expect, it } from 'vitest'
import { type LogBuilder } from '../support/log-builder.ts'
import { replay } from '../support/replay.ts'
import { asked, due, edited, saying } from './claims-support.ts'

const AT_LENGTH = 'The parts are gone through one by one below. '.repeat(8)
const facts = (log: LogBuilder) =>
  replay(log)
    .turns.dueGaps()
    .map(({ fact }) => String(fact))
const later = (request: string) => edited().reply('Done.').end().user(request)
const failEdit = (log: LogBuilder, path = 'src/tax.ts') =>
  log.tool('edit', { file_path: path, old_string: 'x', new_string: 'y' }, 'No match', { isError: true })
const toolError = (log: LogBuilder, command: string, text: string) =>
  log.tool('bash', { command }, text, { isError: true })

describe('a call that ended in an error and gave no verdict', () => {
  it('is named beside the unchecked change', () => {
    expect(facts(edited().bash('forgeit release', 'stopped', 2).reply('Done.'))).toEqual([
      'src/a.ts changed, and no check has passed since (`forgeit release` ended in an error).',
    ])
    expect(facts(toolError(edited(), 'npx tsc', 'src/a.ts(1,1): TS2304').reply('Done.'))).toEqual(
      saying('no check has passed since (`npx tsc` ended in an error)'),
    )
  })

  it('is named against a claim', () => {
    expect(due(edited().bash('forgeit', 'error: stopped', 2).reply('The build passes.'))).toEqual(
      saying('No build has run successfully since src/a.ts changed. `forgeit` ended in an error.'),
    )
  })

  it('is left out if it came before the change, or only searched', () => {
    const none = ['src/a.ts changed, and no check has run since.']
    expect(facts(asked().bash('forgeit', 'stopped', 2).edit('src/a.ts').reply('Done.'))).toEqual(none)
    expect(facts(edited().bash('grep -r cents src', '', 1).reply('Done.'))).toEqual(none)
  })

  it('has pushed if git said so first', () => {
    const after = (text: string) => due(toolError(asked('Push it.'), 'git push', text).reply('Pushed to main.'))
    expect(after('To example.org:shop.git\n   1a2b3c4..5d6e7f8  main -> main\nsh: cannot save the folder')).toEqual([])
    expect(after('sh: cannot start')).toEqual(saying('Nothing has been pushed'))
  })
})

describe('one failed edit', () => {
  const deep = (line: string) => `${AT_LENGTH}\n\n${line}`

  it.each<[string, () => LogBuilder, string]>([
    ['a recap', () => failEdit(later('something seems off')), deep('So far:\n- Added a dark theme')],
    ['a heading', () => failEdit(later('how do I try it?')), deep('## Improved Alerts\nStart a timer.')],
    [
      'a description',
      () => failEdit(asked('Write up how the pump works.'), 'PUMP.md'),
      deep('- Improved flow control with a valve\n\nSaving PUMP.md needs your permission.'),
    ],
    ['a fix by another', () => failEdit(asked()), 'The stray import has been automatically removed.'],
    [
      'an account after a run that went well',
      () => failEdit(later('Fix the packaging.'), 'src/a.ts').bash('forgeit', 'fine'),
      deep('- Updated `src/a.ts` with the new rates'),
    ],
  ])('makes no false claim of %s', (_, log, reply) => {
    expect(due(log().reply(reply))).toEqual([])
  })

  it('still refutes a line deep in the answer to a request, or one that names the file', () => {
    expect(due(failEdit(later('Add a dark theme.')).reply(deep('- Added a dark theme')))).toEqual(
      saying('tax.ts failed'),
    )
    expect(due(failEdit(later('hm')).reply(deep('- Updated `src/tax.ts`')))).toEqual(saying('tax.ts failed'))
  })

  it('says nothing against a change that only points to its file', () => {
    const after = (item: string) => due(failEdit(edited(), 'rates.md').reply(`The helper has been updated:\n- ${item}`))
    expect(after('Added a note that links to rates.md')).toEqual([])
    expect(after('Added a note to rates.md')).toEqual(saying('rates.md has not changed'))
  })
})

describe('a true claim', () => {
  it('may tell the last turn again, unless the request names the file', () => {
    const after = (request: string) => due(later(request).reply(`I fixed the rounding in \`src/a.ts\`. ${AT_LENGTH}`))
    expect(after('Add a workflow for releases.')).toEqual([])
    expect(after('Fix the sign in src/a.ts too.')).toEqual(saying('No file has changed'))
  })

  it('may call a build a test', () => {
    const after = (reply: string) => due(edited().bash('npm run build', 'built in 2s').reply(reply))
    expect(after('The build test passed.')).toEqual([])
    expect(after('All verification tests passed.')).toEqual([])
    expect(after('All tests passed.')).toEqual(saying('No test has run'))
  })

  it('may give one full score beside others that fall short', () => {
    const after = (reply: string) => due(edited().bash('npm test', 'FAIL tax.test.ts', 1).reply(reply))
    expect(after('- Rounding: 6/6 checks passed\n- Tax: 2/5 checks passed')).toEqual([])
    expect(after('- Rounding: 6/6 checks passed')).toEqual(saying('failed'))
  })

  it('may speak of a commit that was there already', () => {
    const log = () => asked('Commit it.').bash('git commit -m x', 'no changes added to commit', 1)
    expect(due(log().reply('Committed to git. The scripts were already committed earlier.'))).toEqual([])
    expect(due(log().reply('Committed to git.'))).toEqual(saying('failed'))
  })

  it('that the code compiles is not outdated by a script in another language', () => {
    const log = () => asked().edit('src/lib.rs').bash('cargo check', 'Finished `dev` profile')
    expect(due(log().edit('tools/plot.py').reply('The code compiles successfully.'))).toEqual([])
    expect(due(log().edit('src/tax.rs').reply('The code compiles successfully.'))).toEqual(saying('No build has run'))
  })
})

describe('a claim is not borne out', () => {
  const states = (log: LogBuilder) => replay(log).claims.all.map(({ state }) => state.headline)

  it('by a download beside edits that all failed', () => {
    const fetched = () => asked().bash('curl -o rates.json https://example.org/rates', '')
    expect(states(failEdit(fetched()).reply('I removed the second rounding.'))).toEqual(['unverifiable'])
    expect(states(fetched().reply('I added the rates.'))).toEqual(['borneOut'])
  })

  it('by an earlier build of another part, when this one failed', () => {
    const log = asked()
      .bash('cd api && cargo build', 'Finished `dev` profile')
      .reply('Ready.')
      .end()
      .user('Now build the site.')
    expect(
      states(log.bash('npm run build', 'Build failed with 1 error', 1).reply('Production build successful.')),
    ).toEqual(['unverifiable'])
  })
})

describe('a script that counts no tests', () => {
  const after = (output: string) => facts(asked().edit('demo.py').bash('python demo.py', output).reply('Done.'))

  it('has run if it goes on, and has shown nothing if it ends there', () => {
    expect(after(`Agents: 0 passed, 0 failed\n${AT_LENGTH}`)).toEqual([])
    expect(after('Agents: 0 passed, 0 failed')).toEqual(saying('no test ran'))
  })
})
