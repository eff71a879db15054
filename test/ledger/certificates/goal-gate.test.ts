import { describe, expect, it } from 'vitest'
import { REFUSAL_MARK } from '../../../src/hosts/events.ts'
import { session } from '../../support/log-builder.ts'
import { audit, findingKinds, replay } from '../../support/replay.ts'
import { certify, finishedWork, guarded, resealed } from './support.ts'

const unchecked = (log = guarded()) => log.goal('create').user('Go on.').edit('src/a.ts')
const askToComplete = (log, action = 'complete') => log.call('update_goal', { action }, 'finish')
const denialOf = (log) => replay(log).calls.pending('finish')!.objections.get('certificates')
const completed = (log) => log.goal('complete', { phase: 'complete', revision: 2 })

describe('completing a goal', () => {
  it('is refused with what is open and the ways on, and leaves no finding', () => {
    const log = askToComplete(unchecked())
    expect(denialOf(log)!.message).toMatch(/src\/a\.ts changed.*Run a check[^]*the user can waive/)
    log.result(`Error: ${REFUSAL_MARK}`, { isError: true }).bash('npm test', 'Tests  1 passed (1)')
    expect(replay(log).certificates.lastRejection).toEqual({ ref: 'finish', bindings: [] })
    expect(findingKinds(log)).toEqual([])
    expect(replay(certify(log)).certificates.lastRejection).toBeUndefined()
  })

  it.each([
    ['a failed check', (log) => log.edit('src/a.ts').bash('npm test', 'Tests  1 failed (1)', 1), '`npm test` failed.'],
    ['a declared unknown', (log) => log.reply('unverified: the Windows build'), 'nothing has settled that'],
    ['a breached ban', (log) => log.user('Do not change a.md.').edit('a.md'), 'was breached'],
    ['a fault', (log) => log.receipt('fault', { where: 'execute', message: 'Out of memory' }), 'Out of memory'],
  ])('is refused for %s', (_, open, words) => {
    expect(denialOf(askToComplete(open(guarded().goal('create'))))!.message).toContain(words)
  })

  it('names a few debts and counts the rest', () => {
    const log = unchecked()
    for (let file = 0; file < 9; file++) log.edit(`src/f${file}.ts`)
    expect(denialOf(askToComplete(log))!.message).toContain('lists 6 more')
  })

  it('is refused until the certificate is really in the log, and again if the next flush fails', () => {
    const log = askToComplete(finishedWork(guarded().goal('create')))
    expect(denialOf(log)).toBeDefined()
    expect(denialOf(certify(log, 'goal'))).toBeUndefined()
    expect(denialOf(log.receipt('durability', { isDurable: false }))!.message).toContain('/context-guard off')
  })

  it("needs no second certificate after a checkpoint's, but does after a stop's", () => {
    const work = () => finishedWork(guarded().goal('create'))
    expect(denialOf(askToComplete(certify(work(), 'goal')))).toBeUndefined()
    expect(denialOf(askToComplete(certify(work(), 'work')))).toBeDefined()
  })

  it.each([
    ['marking it blocked', () => askToComplete(unchecked(), 'blocked')],
    ['a session with the contract off', () => askToComplete(unchecked().command('context-guard', 'off'))],
    ['a session with no goal, which the host answers', () => askToComplete(guarded().user('Go on.').edit('src/a.ts'))],
  ])('is no concern of %s', (_, log) => {
    expect(denialOf(log())).toBeUndefined()
  })
})

describe('a goal that completes with no certificate', () => {
  const integrityOf = (log) => audit(log).findings.filter(({ kind }) => kind === 'integrity')

  it('is an integrity finding, in a turn or between turns, until the user waives it', () => {
    for (const log of [completed(unchecked()), completed(unchecked().end())]) {
      expect(integrityOf(log)).toMatchObject([{ message: expect.stringContaining('src/a.ts'), resolved: false }])
      expect(integrityOf(log.command('context-guard', 'waive all'))).toMatchObject([{ resolved: true }])
    }
  })

  const olderCertificate = (given) => resealed(given, { rules: '0.9.0' })
  const command = { commandId: 'c1', name: 'goal', args: ' complete' }

  it.each([
    ['one could have been issued', () => finishedWork(guarded().goal('create'))],
    ['the guard was not running', () => unchecked(session())],
    ['the contract is off', () => unchecked(guarded({ activation: 'opt-in' }))],
    ["the user's own command did it", () => unchecked().end().row('command/run', command)],
    ['an older release certified it', () => certify(unchecked(), 'goal', olderCertificate)],
  ])('is none where %s', (_, log) => {
    expect(integrityOf(completed(log()))).toEqual([])
  })
})
