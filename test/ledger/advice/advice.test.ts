import { describe, expect, it } from 'vitest'
import { type LogBuilder, session } from '../../support/log-builder.ts'
import { audit, replay } from '../../support/replay.ts'

const CLAIM = 'The latest version of React is 19.1.0.'

const kinds = (log: LogBuilder) => audit(log).advice.map(({ kind }) => kind)
const due = (log: LogBuilder) => replay(log).advice.due()
const start = (policy = {}, cwd = '/app') => session({ cwd }).receipt('policy', policy).user('What is new?')

function deliver(log: LogBuilder) {
  for (const { summary, message } of due(log)) log.notice(summary, message)
  return log
}

/** Puts words beside the last call. */
function saying(log: LogBuilder, text: string) {
  log.rows.findLast(({ type }) => type === 'assistant/message')!.data.message!.content.unshift({ type: 'text', text })
  return log
}

describe('freshness', () => {
  const lookUp = (log: LogBuilder) => log.bash('npm view react version', '19.1.0')

  it('advises on a fact from memory, and neither corrects nor finds anything', () => {
    const log = start().reply(CLAIM)
    expect(replay(log).turns.dueGaps()).toEqual([])
    expect(audit(log.end())).toMatchObject({ advice: [{ kind: 'freshness', turn: 1 }], findings: [], open: [] })
  })

  it('is silent on ordinary messages, on a labelled claim, and when switched off', () => {
    expect(kinds(start().reply('I bumped the version to 1.2.0 and the API tests pass.'))).toEqual([])
    expect(kinds(start().reply(`${CLAIM} This is not freshly verified.`))).toEqual([])
    expect(kinds(start({ freshnessGate: { enabled: false } }).reply(CLAIM))).toEqual([])
    expect(kinds(start({ freshnessGate: { topics: ['security'] } }).reply(CLAIM))).toEqual([])
  })

  it('takes only a successful retrieval on the same subject', () => {
    expect(kinds(lookUp(start()).reply(CLAIM))).toEqual([])
    expect(kinds(start().bash('npm view vue version', '3.5.0').reply(CLAIM))).toEqual(['freshness'])
    expect(kinds(start().bash('npm view react version', 'npm error network', 1).reply(CLAIM))).toEqual(['freshness'])
  })

  it("lets a retrieval age by the log's own times", () => {
    const anHourLater = (policy: object) => {
      const log = lookUp(start(policy)).reply(CLAIM)
      log.rows.at(-1)!.time += 3_600_000
      return kinds(log)
    }
    expect(anHourLater({})).toEqual(['freshness'])
    expect(anHourLater({ freshnessGate: { maxAgeMinutes: 90 } })).toEqual([])
  })

  it('keeps as many retrievals as evidence.maxRecords', () => {
    const log = lookUp(start({ evidence: { maxRecords: 1 } })).bash('npm view vue version', '3.5.0')
    expect(kinds(log.reply(CLAIM))).toEqual(['freshness'])
  })

  it('waits for the next turn, unless a retrieval or a further turn comes first', () => {
    const next = () => start().reply(CLAIM).user('Thanks.')
    expect(due(next())).toHaveLength(1)
    expect(due(lookUp(next()))).toEqual([])
    expect(due(next().user('And now?'))).toEqual([])
  })
})

describe('Windows', () => {
  const WINDOWS = String.raw`C:\app`
  const garble = (log: LogBuilder) => log.pwsh("Set-Content a.txt '你好'")
  const patch = (log: LogBuilder) => log.pwsh('Get-Content a.patch | git apply')

  it('advises only in a Windows workspace', () => {
    expect(kinds(garble(start({}, WINDOWS)))).toEqual(['windows'])
    expect(kinds(garble(start()))).toEqual([])
  })

  it.each([
    [{}, 2],
    [{ enabled: false }, 0],
    [{ warnOnNonAsciiCommandWithoutEncoding: false }, 1],
    [{ warnOnCrlfSensitivePatch: false }, 1],
  ])('obeys %j', (windows, count) => expect(kinds(patch(garble(start({ windows }, WINDOWS))))).toHaveLength(count))

  it('knows that a persistent shell keeps its folder', () => {
    expect(kinds(start({}, WINDOWS).pwsh('cd src'))).toEqual(['windows'])
    expect(kinds(start({}, WINDOWS).tool('pwsh', { command: 'cd src' }, ''))).toEqual([])
  })

  it('gives three notices a turn, and none twice, even after a restart', () => {
    const log = patch(garble(start({}, WINDOWS)))
      .pwsh('cd src')
      .pwsh('git status 2>/dev/null')
    expect(due(log)).toHaveLength(3)
    expect(due(deliver(log))).toEqual([])
    expect(due(garble(log.resume().user('Go on.')))).toMatchObject([{ message: expect.stringContaining('/dev/null') }])
    expect(due(deliver(log))).toEqual([])
    expect(kinds(log)).toHaveLength(4)
  })
})

describe('a declared unknown', () => {
  it('is pointed out with its id while the agent works', () => {
    const log = saying(start().read('a.ts'), 'Assumption: the cache is warm')
    expect(due(log)).toMatchObject([{ kind: 'unknown', message: expect.stringContaining('unknown-1') }])
    expect(due(log.user('Next.'))).toEqual([])
  })

  it('is only listed when the closing message discloses it', () => {
    const log = start().reply('unverified: the cache is warm')
    expect(kinds(log)).toEqual(['unknown'])
    expect(due(log)).toEqual([])
  })
})
