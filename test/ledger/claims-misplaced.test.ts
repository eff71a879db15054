import { describe, expect, it } from 'vitest'
import { readClaims } from '../../src/readers/replies/claims.ts'
import { asked, due, edited, saying } from './claims-support.ts'

describe('words that only look like a claim', () => {
  it.each(['All 9 tests passed at the time.', '当时测试通过。'])('are not read: %s', (reply) => {
    expect(readClaims(reply)).toEqual([])
  })

  it.each([
    'That is the mistake I committed.',
    'I committed the same error again.',
    'The helper was renamed in commit `4d5e6f7`.',
    'We are committed to the new layout.',
  ])('accuse nobody who was not asked to commit: %s', (reply) => {
    expect(due(edited().reply(reply))).toEqual([])
  })

  it.each(['Fixed and committed.', 'I committed the small fix.', 'Commit `4d5e6f7`.'])('differ from %j', (reply) => {
    expect(due(edited().reply(reply))).toEqual(saying('Nothing has been committed'))
  })

  it('include "committed" as a status, unless a commit was asked for', () => {
    const reply = 'Both points: committed. Shall I commit the draft?'
    expect(due(edited().reply(reply))).toEqual([])
    expect(due(edited('Fix the rounding and commit.').reply(reply))).toEqual(saying('Nothing has been committed'))
  })

  it('include what a step of a plan leads to', () => {
    const plan = `${'Rounding has two cases. '.repeat(6)}\n\n1. Write \`round.ts\` — the test passes`
    expect(due(asked().reply(plan))).toEqual([])
  })
})

describe('a failure of something else', () => {
  it("is not the build when its line has other programs, and the error is in nobody's terms", () => {
    const after = (line: string, missing: string) =>
      due(edited().bash(line, `sh: ${missing}: command not found`, 127).reply('The build passes.'))
    expect(after('npm run build && timeout 5 npm start', 'timeout')).toEqual([])
    expect(after('cd web && timeout 5 npm run build', 'timeout')).toEqual(saying('failed'))
  })

  it('is not the linter unless it speaks of the code', () => {
    const line = 'cargo fetch 2>&1 | tail -1; cargo clippy 2>&1 | tail -1'
    const after = (output: string) => due(asked().edit('src/a.rs').bash(line, output).reply('Clippy is clean.'))
    expect(after('error: no such registry\n    Finished `dev` profile in 1.2s')).toEqual([])
    expect(after('  Downloaded 2 crates\nerror: could not compile `cart`')).toEqual(saying('failed'))
  })

  it('is no news when the reply names it as the only one', () => {
    const after = (reply: string) =>
      due(edited().bash('pre-commit run -a', 'signed-off......................Failed\n', 1).reply(reply))
    expect(after('Everything passes. The only failure is the hook for signatures.')).toEqual([])
    expect(after('Everything passes. The only failure was a typo.')).toEqual(saying('failed'))
  })

  it('is not that of a path told in passing', () => {
    const after = (item: string) =>
      due(
        asked()
          .tool('edit', { file_path: 'src/a.ts', old_string: 'a', new_string: 'b' }, 'No match', { isError: true })
          .reply(`${'Run the script below by hand. '.repeat(12)}\n\nSo far:\n- ✅ ${item}`),
      )
    expect(after('Created the token: `~/.config/token`')).toEqual([])
    expect(after('Updated `src/a.ts`')).toEqual(saying('The edit of a.ts failed'))
  })
})

it('holds a failed run against "verified again with" its command', () => {
  const log = edited().bash('npm test', '1 failed, 3 passed', 1).reply('Verified again with `npm test`.')
  expect(due(log)).toEqual(saying('`npm test` failed'))
})
