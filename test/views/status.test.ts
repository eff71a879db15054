import { describe, expect, it } from 'vitest'
import { answerCommand } from '../../src/plugin/contract/command.ts'
import { session } from '../support/log-builder.ts'
import { replay } from '../support/replay.ts'

function command(log, rawInput, page?) {
  const { commandId } = log.command('context-guard', rawInput).rows.at(-1).data
  return answerCommand(replay(log), { commandId, rawInput }, { page })
}

const worked = (request) =>
  session().user(request).edit('src/a.ts').bash('npm test', 'Tests  3 passed (3)').reply('Done.').end()
const unfinished = () => worked("Tidy the parser. Commit it. Don't change test.mjs.")

describe('/context-guard', () => {
  it('gives the verdict in its first line', () => {
    const log = worked('Tidy the parser. Run `npm test`. Make sure the tests pass.')
    expect(command(log, '', 'http://127.0.0.1:1/page').text).toBe(
      'Tested: npm test, 3 passed\nReport: http://127.0.0.1:1/page',
    )
  })

  it('lists what is open and what is banned', () => {
    expect(command(unfinished(), 'STATUS').text.split('\n')).toEqual([
      'Not certified: nothing shows that "Commit it" was done',
      'Open:',
      expect.stringMatching(/^- R002 pending: Commit it/),
      'Bans:',
      expect.stringMatching(/enforced: Don't change test\.mjs/),
    ])
  })

  it.each(['clear R002', 'OFF for this one', 'on please'])('takes "%s" as a mistake, and changes nothing', (words) => {
    const log = unfinished()
    if (words.startsWith('on')) command(log, 'off')
    const before = command(log, 'diagnose').text
    expect(command(log, words)).toEqual({
      kind: 'error',
      text: expect.stringMatching(/^Nothing changed[^]*guard waive/),
    })
    expect(command(log, 'diagnose').text).toBe(before)
  })

  it('shows no control character of a request or of what was typed', () => {
    const log = session().user('Run `make \u202eall`.')
    expect(command(log, 'status').text).toContain('make all')
    expect(command(log, 'x\u001b[2Jy').text).toContain('"x')
    expect(command(log, 'x\u001b[2Jy').text).not.toContain('\u001b')
  })

  it('stays short with a long backlog', () => {
    const log = session()
    for (let n = 0; n < 50; n++) log.user(`Run \`make part${n}\`.`)
    expect(command(log, 'status').text).toMatch(/^(?:.*\n){7}.*part49.*\n- and 44 older$/)
  })

  it('gives reasons and evidence in diagnose', () => {
    expect(command(unfinished(), 'diagnose').text).toMatch(/no commit has followed[^]*E0001 npm test: pass/)
  })

  it('says what off, clear and waive did', () => {
    expect(command(unfinished(), 'off').text).toMatch(/^Contract off.*safety gates still run/)
    expect(command(unfinished(), 'clear').text).toMatch(/^Cleared[^]*Tested[^]*test\.mjs/)
    expect(command(unfinished(), 'waive r002').text).toMatch(/^Waived: "Commit it"[^]*Tested: .*1 waived/)
  })

  it('does not call a ban enforced while the contract is off', () => {
    expect(command(unfinished(), 'off').text).toContain("P001 suspended: Don't change test.mjs")
  })

  it('says in a sentence why a change is open', () => {
    const log = session().user('Hello').edit('src/a.ts').reply('Done.').end()
    expect(command(log, 'status').text).toContain('- src/a.ts changed, and nothing has verified it since.')
  })

  it('names an unknown by the id that waives it', () => {
    const log = session().user('Hello').reply('unverified: the Windows build').end()
    const [, id] = /Windows build", .*\. \((\S+)\)/.exec(command(log, 'status').text)!
    expect(command(log, `waive ${id}`).text).toMatch(/^Waived: .*Windows build[^]*1 waived/)
  })

  it.each([
    ['migration', 'error', /^Unknown word "migration"/],
    ['release adopt T1', 'error', /^Unknown word "release"/],
    ['help', 'success', /on\|off\|clear[^]*^- waive </m],
  ])('answers %s and leaves the contract as it is', (words, kind, text) => {
    const log = unfinished()
    expect(command(log, words)).toEqual({ kind, text: expect.stringMatching(text) })
    expect(command(log, 'status')).toEqual(command(unfinished(), 'status'))
  })

  it('waives what was named, and says which names matched nothing', () => {
    const log = worked('Tidy the parser. Commit the change. Push the branch.')
    expect(command(log, 'waive the commit, the deploy').text).toMatch(
      /^Waived: "Commit the change"\nNothing open matches "the deploy"\.[^]*pending: Push the branch/,
    )
  })

  it('waives nothing where a name is ambiguous, and lists what it could mean', () => {
    const log = worked('Tidy the parser. Run `make site`. Run `npm run site`. Run `make docs`.')
    expect(command(log, 'waive site, docs')).toMatchObject({
      kind: 'error',
      text: expect.stringMatching(/^Nothing was waived\.\n"site" fits several things: R002 .*R003 [^]*3 pending/),
    })
  })

  it('refuses an unknown word and a waiver that matches nothing', () => {
    expect(command(unfinished(), 'stats')).toMatchObject({ kind: 'error', text: expect.stringContaining('on|off') })
    expect(command(unfinished(), 'waive R009')).toMatchObject({ kind: 'error', text: expect.stringContaining('R009') })
  })
})
