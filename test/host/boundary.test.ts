import { describe, expect, it } from 'vitest'
import { FIX, fromAnswer, pluginWithTool } from './goal-support.ts'
import { bash, call, dataOf, resultTexts, script } from './rig/rig.ts'
import { ledgerOfRun, runGuarded, SUM_PROJECT as files } from './support.ts'

const config = { goal: { defaultMaxGoalRounds: 2 } }
const boundary = (disposition: string, kind: string, id: string) =>
  call('context_guard_boundary', { disposition, qualification_kind: kind, qualification_ids: [id] })
const answersOf = (run) => resultTexts(run).flatMap((text) => (text.startsWith('{"status"') ? JSON.parse(text) : []))
const roundsOf = (run) => dataOf(run, 'user/message').filter(({ source }) => source.kind === 'goal').length

describe('an accepted wait', () => {
  it("for the user stops the goal's rounds and draws no correction, while an unfounded one is rejected", async () => {
    const run = await runGuarded({
      steps: ['/goal Fix sum.mjs. Wait for my approval.'],
      files,
      config,
      model: script(
        ...FIX,
        boundary('user_wait', 'root_explicit_wait', 'W999'),
        fromAnswer(({ available_qualifications: [{ kind, id }] }) => boundary('user_wait', kind, id)),
        'The change is ready for you.',
      ),
    })
    expect(answersOf(run)).toMatchObject([{ status: 'rejected', reason_code: 'not_qualified' }, { status: 'accepted' }])
    expect(roundsOf(run)).toBe(1)
    expect(run.requests).toHaveLength(5)
    expect(run.audit).toMatchObject({ verdict: 'incomplete', corrections: [] })
    expect((await ledgerOfRun(run)).boundaries.latest!.stateName()).toBe('disarmed')
  })

  it('for a background job needs the host to report the job as running', async () => {
    const operation = (id: string) => call('context_guard_external_operation', { operation_id: id })
    const wait = (id: string) => boundary('external_wait', 'external_operation_pending', id)
    const run = await runGuarded({
      steps: ['/goal Tell me when the long job is over'],
      config,
      model: script(
        bash('sleep 60', { run_in_background: true }),
        wait('bash-9'),
        operation('bash-9'),
        operation('bash-1'),
        wait('bash-1'),
        'Waiting.',
      ),
    })
    expect(answersOf(run).map(({ status, reason_code: code }) => code ?? status)).toEqual([
      'not_qualified',
      'unknown_operation',
      'running',
      'qualified',
    ])
    expect(roundsOf(run)).toBe(1)
  })
})

describe('a wait that cannot stop the rounds is reported', () => {
  // The host's own round driver disarms a goal when a flush throws, so the flush here only finds nothing to write to.
  const NO_FLUSH = 'ctx.sessions.flush = async () => false'
  const BLIND_AFTER_DISARM = `const { get } = ctx.goals
    ctx.goals.disarm = () => { ctx.goals.get = () => { ctx.goals.get = get; throw new Error('unreadable') } }`

  it.each([
    ['abandoned', NO_FLUSH, 'could not be put into effect', []],
    ['stillArmed', 'ctx.goals.disarm = () => {}', 'still armed', ['integrity']],
    ['unknown', BLIND_AFTER_DISARM, 'could not be read back', ['integrity']],
  ])('as %s', async (state, fault, words, findings) => {
    const run = await runGuarded({
      steps: ['/goal Describe sum.mjs. Wait for my approval.'],
      files,
      config,
      plugins: [pluginWithTool('misbehave', fault)],
      model: script(boundary('user_wait', 'root_explicit_wait', 'W001'), call('misbehave', {}), 'It subtracts.'),
    })
    expect((await ledgerOfRun(run)).boundaries.latest!.stateName()).toBe(state)
    expect(run.requests[3]!.messages.at(-1)!.content).toContain(words)
    expect(run.audit.findings.map(({ kind }) => kind)).toEqual(findings)
    expect(run.audit.verdict).toBe('incomplete')
  })
})
