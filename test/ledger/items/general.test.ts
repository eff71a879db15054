import { describe, expect, it } from 'vitest'
import { gradeOf } from '../../../src/judges/items/item.ts'
import { session } from '../../support/log-builder.ts'
import { audit, replay } from '../../support/replay.ts'
import { dueAfter, grades, openRequirements, PASS } from './support.ts'

const asked = () => session().user('Fix the rounding bug.')

describe('a general request', () => {
  it('is supported while all the work that followed it is covered', () => {
    const log = asked().edit('src/a.ts')
    expect(grades(log)).toEqual(['pending'])
    expect(grades(log.bash('npm test', PASS))).toEqual(['supported'])
    expect(replay(log).items.get('R001').record.evidenceIds).toEqual(['E0001'])
    expect(grades(log.edit('src/b.ts'))).toEqual(['pending'])
    expect(grades(log.bash('npm test', PASS))).toEqual(['supported'])
  })

  it("keeps its grade through a later turn's work, and ignores an earlier turn's debt", () => {
    const log = asked().edit('src/a.ts').bash('npm test', PASS).user('Speed up the plot.').edit('tools/plot.py')
    log.user('Rename the helper.').edit('src/b.ts').bash('npx vitest run', PASS)
    expect(grades(log)).toEqual(['supported', 'pending', 'supported'])
  })

  it('is answered when the agent looked and no change was needed', () => {
    const log = asked().read('src/a.ts').reply('The rounding is correct as it is.').end()
    expect(audit(log)).toMatchObject({ verdict: 'certified', items: [{ state: 'answered' }] })
    expect(grades(log.user('Go on.').edit('src/a.ts'))).toEqual(['answered'])
  })

  it.each([
    ['a bare "done"', (log) => log.reply('Done.')],
    ['a question back', (log) => log.read('src/a.ts').reply('Which of the two roundings do you mean?')],
    ['giving up', (log) => log.read('src/a.ts').reply("I couldn't locate the cause.")],
  ])('stays pending after %s, with no correction or finding', (_, play) => {
    const log = play(asked())
    expect(replay(log).turns.dueGaps()).toEqual([])
    expect(audit(log.end())).toMatchObject({ verdict: 'incomplete', findings: [], items: [{ state: 'pending' }] })
  })

  it('lets a goal complete with no change only after a passing check or a word on why', () => {
    const complete = (log) => grades(log.call('update_goal', { action: 'complete' }))
    expect(complete(asked().read('src/a.ts'))).toEqual(['pending'])
    expect(complete(asked().bash('npm test', PASS))).toEqual(['answered'])
    const rounds = session().goal('create').command('goal', 'Fix the rounding bug.')
    rounds.notice('', 'Round 1', 'goal').reply('Starting.').end()
    expect(complete(rounds.notice('', 'Round 2', 'goal').read('src/a.ts').reply('No change is needed.'))).toEqual([
      'answered',
    ])
  })

  it('is not trapped by a debt that the user waived', () => {
    const log = asked().edit('src/a.ts').reply('Done.').end().command('context-guard', 'waive src/a.ts')
    expect(audit(log).verdict).toBe('certified')
  })
})

describe('a question', () => {
  it('is answered by the reply, and does not hold up a goal', () => {
    const question = () => session().user('What does src/a.ts do?')
    expect(grades(question())).toEqual(['pending'])
    expect(grades(question().reply('It rounds.'))).toEqual(['answered'])
    expect(grades(question().call('update_goal', { action: 'complete' }))).toEqual(['answered'])
  })
})

describe('a visual request', () => {
  const darkened = () => session().user('Make the header darker.').edit('site.css').bash('npm test', PASS)

  it('waits for the human without a correction or a finding', () => {
    const log = darkened()
    expect(dueAfter(log)).toEqual([])
    expect(openRequirements(log.end())).toEqual([])
    expect(audit(log)).toMatchObject({ verdict: 'incomplete', items: [{ state: 'needs human' }] })
  })

  it.each([
    ['Looks good, thanks.', 'supported'],
    ['效果不错', 'supported'],
    ['Looks good, but the footer is off.', 'needs human'],
    ['ok', 'needs human'],
  ])('after "%s" is %s', (words, grade) => {
    expect(grades(darkened().user(words))[0]).toBe(grade)
  })
})

describe('an explicit binding', () => {
  const strict = () => session().receipt('policy', { mode: 'strict' })

  function bind(log, itemId, ...evidenceIds) {
    const { items, evidence } = replay(log)
    const item = items.get(itemId)
    const cited = evidenceIds.map((id) => evidence.get(id))
    const plan = items.planBinding(item, cited)
    const before = gradeOf(item)
    if (plan.reasonCode === undefined) plan.apply()
    return plan.reasonCode ?? `${before} to ${gradeOf(item)}`
  }

  it('is what supports a general request in strict mode', () => {
    const log = strict().user('Fix the rounding bug.').edit('src/a.ts').bash('npm test', PASS).reply('Done.')
    expect(bind(log, 'R001', 'E0001')).toBe('pending to supported')
    expect(bind(log, 'R001')).toBe('missing_evidence')
    expect(bind(log.edit('src/a.ts'), 'R001', 'E0001')).toBe('work_not_covered')
  })

  it('has something to cite where no change was needed', () => {
    expect(bind(strict().user('Fix the rounding bug.').read('src/a.ts'), 'R001', 'E0001')).toBe('pending to supported')
  })

  it('refuses evidence that is old, foreign, or about something else', () => {
    const log = asked().edit('src/a.ts').bash('npm test', PASS).user('Tidy the parser. Commit it. Make it darker.')
    expect(bind(log, 'R002', 'E0001')).toBe('evidence_predates_request')
    log.edit('src/b.ts').bash('npm test', PASS)
    expect(bind(log, 'R003', 'E0002')).toBe('evidence_mismatch')
    expect(bind(log, 'R004', 'E0002')).toBe('needs_human')

    const fork = { header: { ...log.header, parentSession: 'parent', seedLength: log.rows.length }, rows: log.rows }
    expect(bind(fork, 'R002', 'E0002')).toBe('foreign_evidence')
  })
})

describe('a chore that changes no content', () => {
  it.each([
    ['Discard my local changes.', 'git reset --hard'],
    ['Create a branch called spike.', 'git switch -c spike'],
    ['Tag this as v2.', 'git tag v2'],
    ['Make the deploy script executable.', 'chmod +x deploy.sh'],
  ])('is work for "%s", and not for a fix', (words, command) => {
    expect(grades(session().user(words).bash(command).reply('Done.'))).toEqual(['supported'])
    expect(grades(session().user('Fix the rounding.').bash(command).reply('Done.'))).toEqual(['pending'])
  })
})
