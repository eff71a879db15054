import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { type LogBuilder, session } from '../../support/log-builder.ts'
import { audit, replay } from '../../support/replay.ts'
import { certify, finishedWork, guarded, PASS, resealed } from './support.ts'

const isCallRow = ({ type }) => type.startsWith('tool/')
const names = (id: string) => (row) => isCallRow(row) && JSON.stringify(row).includes(`"${id}"`)

/** The rows of the calls that `act` makes, under ids of their own. */
function forged(act: (log: LogBuilder) => LogBuilder) {
  return JSON.parse(JSON.stringify(act(session()).rows.filter(isCallRow)).replaceAll('call_', 'forged_'))
}

function insertedAfter({ header, rows }, id: string, extra) {
  return { header, rows: rows.toSpliced(rows.findLastIndex(names(id)) + 1, 0, ...extra) }
}

function movedBefore({ header, rows }, id: string, other: string) {
  const rest = rows.filter((row) => !names(id)(row))
  return { header, rows: rest.toSpliced(rest.findIndex(names(other)), 0, ...rows.filter(names(id))) }
}

const problemOf = (log) => `${replay(log).certificates.all[0]!.problem}`

describe('format 2, under any later rules', () => {
  const log = certify(finishedWork(), 'work', (given) => resealed(given, { rules: '0.9.0' }))
  const renamed = (rows) => JSON.parse(JSON.stringify(rows).replace('"Done."', '"Not done."'))

  it.each([
    [
      'a script that is put in',
      insertedAfter(
        log,
        'call_2',
        forged((more) => more.bash('./break.sh')),
      ),
    ],
    ['a test that is moved', movedBefore(log, 'call_2', 'call_1')],
    ['a reply that is changed', { header: log.header, rows: renamed(log.rows) }],
    ['a receipt that is removed', { header: log.header, rows: log.rows.slice(2) }],
  ])('shows %s', (_, tampered) => {
    expect(problemOf(tampered)).toContain('does not match the log before it')
    expect(audit(tampered).verdict).toBe('corrupt')
  })

  it('shows that the certificate before it is gone', () => {
    const two = certify(finishedWork(certify(finishedWork())), 'work', (given) => resealed(given, { rules: '0.9.0' }))
    const rows = two.rows.filter((row) => !JSON.stringify(row).includes(String.raw`\"id\":\"C1\"`))
    expect(problemOf({ header: two.header, rows })).toContain('the certificate before it')
  })

  it('lists the claims of the reply, and the tests whose expected values changed', () => {
    const work = guarded().user('Round up from now on.').edit('src/a.ts')
    work.bash('npm test', 'FAIL a.test.ts > rounds\nTests  1 failed | 2 passed (3)', 1)
    work.edit('a.test.ts', 'expect(round(1.2)).toBe(1)', 'expect(round(1.2)).toBe(2)').bash('npm test', PASS)
    expect(replay(certify(work.reply('All tests pass.'))).certificates.current).toMatchObject({
      assurance: 'tested',
      claims: [{ turn: 1, text: expect.stringContaining('tests pass'), state: 'borneOut' }],
      changedExpectations: ['a.test.ts'],
      content: [],
      unseen: [{ path: '.', why: 'not-watched' }],
    })
  })
})

describe('format 1, in a log of release 1.0.0', () => {
  const stored = readFileSync(new URL('../../fixtures/1.0.0/goal.jsonl', import.meta.url), 'utf8')
  const [header, ...rows] = stored
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const log = { header, rows }
  const afterTest = (act: (more: LogBuilder) => LogBuilder) => insertedAfter(log, 'call_5', forged(act))

  it.each<[string, (more: LogBuilder) => LogBuilder]>([
    ['sum.mjs', (more) => more.edit('sum.mjs', 'a + b', 'a * b')],
    ['sum.mjs', (more) => more.bash("sed -i 's/+/*/' sum.mjs")],
    ['sum.mjs', (more) => more.bash('rm sum.mjs')],
    ['lib/other.mjs', (more) => more.write('lib/other.mjs', 'throw 1')],
    ['package.json', (more) => more.edit('package.json')],
  ])('shows an edit of %s that is put in after the test', (path, act) => {
    expect(problemOf(afterTest(act))).toContain(`does not list the edit of ${path}`)
  })

  it('shows a test that is moved before the edit', () => {
    expect(problemOf(movedBefore(log, 'call_5', 'call_2'))).toContain('call_5 as evidence for sum.mjs')
  })

  it.each<[string, (more: LogBuilder) => LogBuilder]>([
    ['nothing', (more) => more],
    ['a formatter', (more) => more.bash('npx prettier --write sum.mjs')],
    ['a file that is made and removed', (more) => more.write('lib/try.mjs').bash('rm lib/try.mjs')],
    ['an edit that git takes back', (more) => more.edit('other.mjs').bash('git checkout -- other.mjs')],
    ['what it took for build output', (more) => more.edit('build/steps.mjs')],
  ])('holds with %s after the test, which that release did not list', (_, act) => {
    expect(replay(afterTest(act)).certificates.all).toMatchObject([{ problem: undefined }])
  })
})

it('holds a certificate of format 1 that lists a Windows path in lower case', () => {
  const work = guarded({}, { cwd: 'C:\\App' }).user('Fix the rounding bug.')
  work.edit('C:\\App\\src\\Money.ts').bash('git status').bash('npm test', PASS).reply('Done.')
  const asFormat1 = (given) => {
    expect(given.changes).toMatchObject([{ path: 'src/Money.ts' }])
    // It cites a later call than the edit, so only the path ties the two together.
    const changes = given.changes.map((change) => ({ ...change, path: 'src/money.ts', ref: 'call_2' }))
    return resealed(given, { format: 1, rules: '1.0.0', changes, items: [] })
  }
  expect(replay(certify(work, 'work', asFormat1)).certificates.all).toMatchObject([{ problem: undefined }])
})
