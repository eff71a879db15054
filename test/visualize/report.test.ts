import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { report } from '../../src/cli/report.ts'
import { tempFiles } from '../log/temp-files.ts'
import { session } from '../support/log-builder.ts'
import { pageOfLog, PASSING, printedBy, storeLog, twoTurns } from './pages.ts'

test("the browser's script passes the type check", () => {
  const root = path.resolve(import.meta.dirname, '../..')
  const args = ['node_modules/typescript/bin/tsc', '-p', 'visualize/page/client']
  expect(spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 })
})

describe('the summary', () => {
  test('grades each request, and links a proved one to the result that proves it', async () => {
    const { data } = await pageOfLog(twoTurns().toJsonl())
    const proved = data.asked.find(({ text }) => text.includes('npm test'))!
    expect(proved.badge).toBe('proved')
    expect(proved.links.map(({ entry }) => data.entries[entry].text)).toEqual([expect.stringContaining('Fix'), PASSING])
    expect(data.asked).toContainEqual(expect.objectContaining({ badge: 'ban kept' }))
  })

  test('puts open changes first, and names the check that covers the others', async () => {
    const { data } = await pageOfLog(twoTurns().toJsonl())
    expect(data.verdict.name).toBe('Not certified')
    expect(data.open).toContainEqual(expect.objectContaining({ text: expect.stringMatching(/^src.购物车.js changed/) }))
    expect(data.changes).toMatchObject([
      { text: 'src/购物车.js', badge: 'unverified', links: [{ label: 'changed by call 5' }] },
      { text: 'src/price.js', badge: 'tested', links: [{}, { label: expect.stringContaining('npm test') }] },
    ])
  })

  test('tells a refused call from one that ran with no guard to stop it, even under one call id', async () => {
    const log = session()
      .user('Never change package.json.')
      .tool('bash', { command: 'rm package.json' }, 'Error: Refused by statechart-guard', {
        isError: true,
        callId: 'c',
      })
      .tool('bash', { command: 'echo {} > package.json' }, '(no output)', { callId: 'c' })
    const { data } = await pageOfLog(log.toJsonl())
    expect(data.findings.slice(0, 2)).toMatchObject([
      { badge: 'refused', text: 'bash: rm package.json' },
      { badge: 'ran anyway', text: 'bash: echo {} > package.json' },
    ])
  })

  test('links a request to the latest run of a check, not to each', async () => {
    const log = session().user('Fix the rounding bug.').bash('npm test', 'Tests  1 failed (1)', 1)
    const { asked } = (await pageOfLog(log.edit('a.js').bash('npm test', PASSING).reply('Fixed.').end().toJsonl())).data
    expect(asked[0].links.map(({ label }) => label)).toEqual(['R001, turn 1', 'npm test: pass'])
  })

  test('does not call a ban kept that it cannot check', async () => {
    const { asked } = (await pageOfLog(session().user('Never use global variables.').toJsonl())).data
    expect(asked).toMatchObject([{ badge: 'ban', detail: expect.stringContaining('cannot check') }])
  })

  test('never passes off supported work as proved', async () => {
    const log = session().user('Fix the rounding bug.').edit('a.js').bash('npm test', PASSING).reply('Fixed.').end()
    expect((await pageOfLog(log.toJsonl())).data).toMatchObject({
      verdict: { name: 'Tested', caveat: expect.stringContaining('not that the work is right') },
      asked: [{ badge: 'supported', tone: 'plain' }],
      remarks: { asked: expect.stringContaining('no proof') },
    })
  })

  test('says when it previews another mode than the one recorded', async () => {
    const log = session().receipt('policy', {}).user('Hello').toJsonl()
    expect((await pageOfLog(log)).data.facts).toContain('guarded in balanced mode')
    expect((await pageOfLog(log, { mode: 'strict' })).data.facts).toContain('a preview of strict mode')
  })
})

describe('excerpts', () => {
  test('keep both ends of a long output', async () => {
    const { data } = await pageOfLog(
      session()
        .user('Look')
        .bash('cat big', `first${'😀'.repeat(20_000)}last`)
        .toJsonl(),
    )
    const { text } = data.entries.at(-1)!
    expect(text).toMatch(/^first😀+\n.*left out.*\n😀+last$/u)
    expect(text.length).toBeLessThan(2500)
  })

  test('show no part of a secret that a cut or a colour code would split', async () => {
    const key = `-----BEGIN PRIVATE KEY-----\n${'MIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n'.repeat(100)}-----END PRIVATE KEY-----`
    const log = session()
      .user('Look')
      .bash('cat key.pem', key)
      .bash('env', 'sk-\x1b[1m0123456789abcdef0123456789abcdef')
    expect((await pageOfLog(log.toJsonl())).html).not.toMatch(/MIIEvQ|0123456789abcdef/)
  })
})

describe('bad input', () => {
  test('a damaged line ends the page there, with no verdict', async () => {
    const lines = twoTurns().toJsonl().split('\n')
    const line = lines.findIndex((text) => text.includes('九折'))
    const { data, failure, html } = await pageOfLog(lines.with(line, '{"type": "user/mess').join('\n'))
    expect(data.verdict.name).toBe('Damaged')
    expect(data.distrust!.text).toMatch(
      new RegExp(`up to event \\d+, in turn 2. session.jsonl:${line + 1}: .*not JSON`),
    )
    expect(data.changes).toMatchObject([{ text: 'src/price.js' }])
    expect(failure!.message).toContain('not JSON')
    expect(html).not.toContain('guard-logs-')
  })

  test('a torn last write is a warning', async () => {
    const { data } = await pageOfLog(`${twoTurns().toJsonl()}{"type":"tu`)
    expect(data).toMatchObject({ verdict: { name: 'Not certified' }, warnings: [expect.stringContaining('torn')] })
  })

  test('a fault of the guard marks the event from which the log is in doubt', async () => {
    const log = session().user('Look').receipt('fault', { where: 'execute', message: 'No space' }).bash('ls')
    const { data } = await pageOfLog(log.toJsonl())
    expect(data.distrust!.text).toContain('No space')
    expect(data.entries[data.distrust!.entry].title).toBe('The guard faulted')
  })

  test('an existing page is replaced whole, or stays as it was', async () => {
    const { folder } = tempFiles()
    const out = path.join(folder, 'page.html')
    fs.writeFileSync(out, 'old')
    await expect(report(storeLog('no log\n'), { out })).rejects.toThrow('not a DSH session log')
    expect(fs.readFileSync(out, 'utf8')).toBe('old')

    const reader = fs.openSync(out, 'r')
    await printedBy(() => report(storeLog(twoTurns().toJsonl()), { out }))
    expect(fs.readFileSync(reader, 'utf8')).toBe('old')
    fs.closeSync(reader)
    expect(fs.readFileSync(out, 'utf8')).toMatch(/<\/html>\n$/)
    expect(fs.readdirSync(folder)).toEqual(['page.html'])
  })

  test('neither the log nor a folder is overwritten', async () => {
    const log = storeLog(twoTurns().toJsonl())
    await expect(report(log, { out: log })).rejects.toThrow("a session's log")
    await expect(report(log, { out: path.dirname(log) })).rejects.toThrow('not a file')
    expect(fs.readFileSync(log, 'utf8')).toBe(twoTurns().toJsonl())
  })
})
