import { describe, expect, it } from 'vitest'
import { session } from '../../support/log-builder.ts'
import { audit, replay } from '../../support/replay.ts'
import { dueAfter, grades, PASS } from './support.ts'

const idsInScope = ({ items }) => items.inScope().map(({ id }) => id)

describe('capture', () => {
  it('numbers requirements and acceptances apart, under one revision for each message', () => {
    const { items } = replay(
      session().user('Tidy the parser. Make sure the tests pass.').user('Thanks').user('Push it.'),
    )
    expect(items.all.map(({ id, record }) => [id, record.revision])).toEqual([
      ['R001', 1],
      ['A001', 1],
      ['R002', 2],
    ])
  })

  it('takes nothing from a plan, a notice, tool output or a subagent', () => {
    const log = session().user('Hello').tool('exit_plan_mode', { plan: 'Commit it.' }, 'Plan approved.')
    log.notice('Hint', 'Commit it.', 'other').bash('cat TODO', 'Commit it.')
    expect(grades(log)).toEqual([])
    expect(grades(session({ origin: 'subagent' }).user('Commit it.'))).toEqual([])
  })

  it('stops while the contract is off, and each switch starts an epoch', () => {
    const log = session().command('context-guard', 'off').user('Commit it.').end().command('context-guard', 'on')
    const { items } = replay(log.user('Push it.'))
    expect(items.rows()).toMatchObject([{ text: expect.stringContaining('Push') }])
    expect(items.epoch).toBe(2)
    expect(dueAfter(log.command('context-guard', 'off'))).toEqual([])
  })
})

describe('a later message', () => {
  it.each([
    ['Never mind.', ['superseded', 'superseded']],
    ['No need to push.', ['pending', 'superseded']],
    ["Don't push.", ['pending', 'superseded']],
    ['不用推送了。', ['pending', 'superseded']],
    ['Forget about the changelog.', ['pending', 'pending']],
    ['Push to dev instead.', ['pending', 'superseded', 'pending']],
  ])('"%s" leaves %j', (words, expected) => {
    expect(grades(session().user('Commit it, then push to main.').user(words))).toEqual(expected)
  })

  it('cannot take back what is done', () => {
    expect(grades(session().user('Run the tests.').bash('npm test', PASS).user('Never mind.'))).toEqual(['proved'])
  })
})

describe('clear', () => {
  it('supersedes what is open under a new revision, and keeps the bans', () => {
    const log = session().user("Commit it. Don't change test.mjs.").reply('Done.').end()
    const ledger = replay(log.command('context-guard', 'clear'))
    expect(ledger.items.get('R001').record.supersededBy).toEqual(['CLEAR:2'])
    expect(idsInScope(ledger)).toEqual([])
    expect(ledger.bans.active()).toHaveLength(1)
    expect(audit(log).verdict).toBe('certified')
  })
})

describe('a goal', () => {
  const started = () => session().goal('create').command('goal', 'Run the tests. Push it.')

  it('keeps what an edit repeats, and drops the rest', () => {
    const log = started().bash('npm test', PASS).end().command('goal', 'edit Run the tests. Commit it.')
    expect(grades(log)).toEqual(['proved', 'superseded', 'pending'])
  })

  it('takes its open requests with it when cleared', () => {
    expect(grades(started().goal('clear'))).toEqual(['superseded', 'superseded'])
  })

  it('keeps its settled items in scope through a certificate', () => {
    const ledger = replay(started().bash('npm test', PASS))
    ledger.items.closeScope()
    expect(idsInScope(ledger)).toEqual(['R001', 'R002'])
  })
})

describe('the scope', () => {
  const halfDone = () => session().user('Run the tests. Push it.').bash('npm test', PASS).end()

  it('keeps only what is open once a certificate has closed it', () => {
    const ledger = replay(halfDone())
    ledger.items.closeScope()
    expect(idsInScope(ledger)).toEqual(['R002'])
  })

  it("leaves out what a fork's parent settled", () => {
    const log = halfDone()
    const header = { ...log.header, parentSession: 'parent', seedLength: log.rows.length }
    expect(idsInScope(replay({ header, rows: log.resume().user('Hello').rows }))).toEqual(['R002'])
  })
})

it('steps an item a bounded number of times, however long the chat', () => {
  const log = session()
  for (let turn = 0; turn < 300; turn++) {
    log.user(`Tidy part ${turn}. Make sure the tests pass. Run \`make part${turn}\`.`)
    log.edit('src/a.ts').bash('npm test', PASS).reply('Done.')
  }
  const { items } = replay(log)
  expect(items.all).toHaveLength(900)
  expect(Math.max(...items.all.map(({ trace }) => trace.length))).toBeLessThan(6)
})

it('hears that a file with a Windows path was not made', () => {
  const log = session({ cwd: 'C:\\Work' }).user('Create docs\\plan.md').reply('I did not update plan.md.')
  expect(replay(log).items.all[0].has('owed')).toBe(false)
})
