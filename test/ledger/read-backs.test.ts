import { describe, expect, it } from 'vitest'
import { type LogBuilder, session } from '../support/log-builder.ts'
import { replay } from '../support/replay.ts'

const isOwed = (log: LogBuilder) => replay(log.reply('Done.')).turns.dueGaps().length > 0
const edited = () => session().user('Raise the port.').edit('app.json')

describe('changed data', () => {
  it.each([
    ['python3 -m json.tool app.json', '{}'],
    ['python3 -m json.tool app.json > /dev/null && echo valid', 'valid'],
    ['jq empty app.json', ''],
    ['jq . app.json || cat app.json', '{}'],
    [`node -e "console.log(require('./app.json'))"`, '{}'],
    [`python3 -c "import json; json.load(open('app.json'))"`, ''],
  ])('is read back by %s', (command, output) => {
    expect(isOwed(edited().bash(command, output))).toBe(false)
  })

  it.each([
    ['python3 -m json.tool app.json', 'Expecting value: line 1 column 1 (char 0)', 1],
    ['python3 -m json.tool app.json; echo next', 'Expecting value: line 1 column 1 (char 0)\nnext', 0],
    ['python3 -m json.tool other.json', '{}', 0],
    [`python3 -c "print('app.json')"`, 'app.json', 0],
  ])('is not by %s', (command, output, exit) => {
    expect(isOwed(edited().bash(command, output, exit))).toBe(true)
  })
})

it('takes no pass from a failing test that was emptied', () => {
  const after = (command: string) =>
    session()
      .user('Fix it.')
      .read('test/a.test.ts')
      .edit('src/a.ts')
      .bash('npm test', 'FAIL test/a.test.ts > adds\nTests  1 failed (1)', 1)
      .bash(command)
      .bash('npm test', 'Tests  1 passed (1)')
  expect(isOwed(after("echo '' > test/a.test.ts"))).toBe(true)
  expect(isOwed(after(`echo "it('adds', () => expect(add(1, 1)).toBe(2))" > test/a.test.ts`))).toBe(false)
})

it('takes `npm pkg get` for a read-back of the manifest', () => {
  expect(isOwed(session().user('Add a script.').edit('package.json').bash('npm pkg get scripts', '{}'))).toBe(false)
})

it('takes a listing after a deletion in the same line as its proof', () => {
  const deleted = (command: string) => {
    const log = session().user('Tidy up.').call('bash', { command })
    const changes = [{ path: '/app/app.json', change: 'deleted' }]
    return log.receipt('files', { callId: log.lastCallId, changes, isComplete: false }).result('src')
  }
  expect(isOwed(deleted('rm app.json && ls'))).toBe(false)
  expect(isOwed(deleted('git clean -f && git status --short'))).toBe(false)
  expect(isOwed(deleted('git status && git clean -f'))).toBe(true)
  expect(isOwed(deleted('ls && rm app.json'))).toBe(true)
  expect(isOwed(deleted('rm app.json && ls src'))).toBe(true)
})
