import { describe, expect, it } from 'vitest'
import { recoveryNotice } from '../../src/views/recovery.ts'
import { session } from '../support/log-builder.ts'
import { replay } from '../support/replay.ts'

const due = (log) => recoveryNotice(replay(log))
const begun = (log = session()) => log.user("Don't change test.mjs. Commit it.").edit('src/a.ts')
const told = (log) => log.notice(due(log).summary, due(log).text)
const checkpoint = (log) => log.tool('context_guard_checkpoint', { bindings: [] }, '{}')

describe('the recovery packet', () => {
  it.each([
    ['compaction', (log) => log.compact()],
    ['resume', (log) => log.resume()],
    ['enabling', (log) => log.command('context-guard', 'off').command('context-guard', 'on')],
    ['rejection', checkpoint],
    ['integrity loss', (log) => log.receipt('fault', { where: 'a hook', message: 'It broke.' })],
  ])('follows %s once, with the ban, the request and the open change', (cause, play) => {
    const log = begun()
    expect(due(log)).toBeUndefined()
    const { summary, text } = due(play(log))
    expect(summary).toContain(cause)
    for (const words of ["Don't change test.mjs", 'Commit it', 'src/a.ts']) expect(text).toContain(words)
    expect(due(told(log))).toBeUndefined()
  })

  it('says why a binding was refused', () => {
    const log = begun().tool('context_guard_checkpoint', { bindings: [{ item_id: 'R001', evidence_ids: [] }] }, '{}')
    expect(due(log).text).toContain('Refused binding of R001 (missing_evidence)')
  })

  it('is not repeated unchanged, until a compaction takes it away', () => {
    const log = checkpoint(told(checkpoint(begun())))
    expect(due(log)).toBeUndefined()
    expect(due(checkpoint(log.steer('Push it.'))).text).toContain('Push it')
    expect(due(told(log).compact()).text).toContain('Push it')
  })

  it('is not sent with nothing to recover, after a good checkpoint, or while the contract is off', () => {
    expect(due(session().user('What is this?').reply('A parser.').end().compact())).toBeUndefined()
    expect(due(checkpoint(session().user("Don't change test.mjs.")))).toBeUndefined()
    expect(due(begun().command('context-guard', 'off').compact())).toBeUndefined()
  })

  it('keeps a request that the work so far only supports', () => {
    const log = session().user('Translate all the guides.').edit('docs/a.md').compact()
    expect(due(log).text).toContain('Translate all the guides')
  })

  it.each([512, 700, 4000])('keeps a ban and the newest request within %i characters', (maxChars) => {
    const log = begun(session().receipt('policy', { recovery: { maxChars } }))
    for (let n = 0; n < 150; n++) log.user(`Never touch vendor/${'deep/'.repeat(30)}part${n}.ts. Tidy module ${n}.`)
    const { text } = due(log.user(`Rework the exporter ${'very '.repeat(150)}carefully.`).compact())
    expect(text.length).toBeLessThanOrEqual(maxChars)
    expect(text).toMatch(/Never touch vendor[^]*Rework the exporter[^]*151 bans, 152 requests, 1 unverified change/)
  })

  it('shows no secret', () => {
    const token = `ghp_${'a1B2'.repeat(9)}`
    expect(due(session().user(`Rotate the key ${token} in the vault.`).compact()).text).not.toContain(token)
  })
})
