// Past 8 MB a second thread reads the log. Nothing that a user sees may depend on that.
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { readAhead } from '../../src/cli/read-ahead.ts'
import { readBatches } from '../../src/hosts/stored-log.ts'
import { SessionSecrets } from '../../src/views/secrets/session.ts'
import { session } from '../support/log-builder.ts'
import { dshGuard, folderWith } from './run-cli.ts'

vi.mock('../../src/hosts/stored-log.ts', { spy: true })

const CALLS = 1500
const [EARLY_SECRET, LATE_SECRET] = ['q7Zr2-Vx9Lm4', 'Kp3w8-Ty5Hd6']

function longLog(): string[] {
  const log = session().user('Tidy the parser, 但不要提交.').bash('cat .env', `DB_PASSWORD=${EARLY_SECRET}`)
  for (let n = 0; n < CALLS; n++) log.bash(`cat notes/${n}.txt`, `${n} ${'x'.repeat(6000)}`)
  return log
    .bash('cat .env', `DB_PASSWORD=${LATE_SECRET}`)
    .edit('src/parse.ts')
    .reply('Done.')
    .end()
    .toJsonl()
    .trimEnd()
    .split('\n')
}

const lines = longLog()
const late = lines.length - 500
const deepCall = JSON.stringify({
  type: 'tool/call',
  seq: late,
  time: 0,
  data: { callId: 'deep', name: 'lookup', arguments: `{"a":${'['.repeat(5000)}${']'.repeat(5000)}}` },
})

async function outcomeOf(read: typeof readAhead, file: string, secrets = new SessionSecrets()) {
  const seen = []
  const start = (header) => {
    seen.push(header)
    return (events) => seen.push(...events.map((event) => (event.callId === 'deep' ? 'deep' : event)))
  }
  const end = await read(file, start, () => secrets).catch((error) => `${error.name} ${error.message}`)
  return { seen, end }
}

it.each([
  ['whole', `${lines.join('\n')}\n`, { warnings: [] }],
  ['torn at its end', `${lines.join('\n')}\n{"type":"tu`, { warnings: [expect.stringContaining('torn')] }],
  ['damaged late', lines.with(late, '{oops').join('\n'), expect.stringContaining(`:${late + 1}: This line is damaged`)],
  ['nested too deeply to pass between threads', lines.toSpliced(late, 0, deepCall).join('\n'), { warnings: [] }],
])('gives each event once, and ends as on one thread, when the log is %s', async (_, text, end) => {
  const file = join(folderWith({ 'a.jsonl': text }), 'a.jsonl')
  const outcome = await outcomeOf(readAhead, file)
  expect(outcome).toMatchObject({ end })
  expect(outcome.seen.length).toBeGreaterThan(2 * CALLS)
  expect(outcome).toEqual(await outcomeOf(readBatches, file))
})

it.each([
  ['reads it all', lines],
  ['stops short', lines.toSpliced(late, 0, deepCall)],
])("learns the log's secrets where the thread %s", async (_, rows) => {
  const secrets = new SessionSecrets()
  await outcomeOf(readAhead, join(folderWith({ 'a.jsonl': rows.join('\n') }), 'a.jsonl'), secrets)
  expect(secrets.spansIn(`${EARLY_SECRET} and ${LATE_SECRET}`)).toHaveLength(2)
})

it('leaves the reading of a sound log to the thread', async () => {
  vi.mocked(readBatches).mockClear()
  await outcomeOf(readAhead, join(folderWith({ 'a.jsonl': lines.join('\n') }), 'a.jsonl'))
  expect(readBatches).not.toHaveBeenCalled()
})

it('audits the same long log twice in one command', () => {
  const cwd = folderWith({ 'a.jsonl': lines.join('\n') })
  const { status, json } = dshGuard(['audit', 'a.jsonl', 'a.jsonl', '--json'], { cwd })
  const audit = { verdict: 'incomplete', findings: [{ kind: 'unverified' }] }
  expect([status, json()]).toMatchObject([1, [audit, audit]])
})

it('ends with the cause when an option is wrong, though the thread has started', () => {
  const cwd = folderWith({ 'a.jsonl': lines.join('\n') })
  const { status, stderr } = dshGuard(['audit', 'a.jsonl', '--mode', 'lax'], { cwd })
  expect([status, stderr]).toEqual([2, expect.stringContaining('balanced')])
})
