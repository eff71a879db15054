import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { session } from '../support/log-builder.ts'
import { dshGuard, folderWith, MAIN } from './run-cli.ts'

const fixture = (name: string) => readFileSync(new URL(`../fixtures/1.0.0/${name}`, import.meta.url), 'utf8')
const guarded = (policy = {}) => session().receipt('policy', policy)

const FILES = {
  'logs/a.jsonl': fixture('goal.jsonl'),
  'logs/b.jsonl': session().user('Hello.').edit('a.ts').reply('Done.').end().toJsonl(),
  'logs/corrupt.jsonl': fixture('goal.jsonl').replaceAll(
    JSON.parse(fixture('goal.certificate.json')).digest,
    '0'.repeat(64),
  ),
  'certificate.json': fixture('goal.certificate.json'),
  'questions.jsonl': `${'{"text":"Fix it."}\n'.repeat(3)}oops\n`,
}

/** Runs a line of bash in which `guard` is the command, and gives the command's own status. */
function inShell(line: string, files = {}) {
  const cwd = folderWith({ ...FILES, ...files })
  const script = `guard() { "$0" "$MAIN" "$@"; }; set -o pipefail; ${line}`
  const env = { PATH: process.env.PATH, MAIN, DSH_HOME: cwd }
  const { status, stderr } = spawnSync('bash', ['--norc', '-c', script, process.execPath], {
    cwd,
    env,
    encoding: 'utf8',
  })
  return { status, stderr, cwd, read: (name: string) => readFileSync(join(cwd, name), 'utf8') }
}

const COMMANDS = [
  ['audit logs/a.jsonl', 0],
  ['audit logs', 1],
  ['report logs/a.jsonl --out page.html', 0],
  ['certificate logs/a.jsonl', 0],
  ['verify certificate.json logs/a.jsonl', 0],
  ['verify certificate.json logs/b.jsonl', 1],
  ['machines --out charts', 0],
  ['explain message "Fix it."', 0],
  ['doctor', 1],
  ['--help', 0],
] as const

it('gives a damaged log the same status and cause from `report` as from `audit`, and writes its page', () => {
  const files = { 'damaged.jsonl': `${FILES['logs/b.jsonl']}not json\n` }
  const { stderr } = inShell('guard audit damaged.jsonl', files)
  const reported = inShell('guard report damaged.jsonl --out page.html', files)
  expect(stderr).toContain('not JSON')
  expect(reported).toMatchObject({ status: 2, stderr })
  expect(reported.read('page.html')).toContain('<h1>Damaged</h1>')
})

it('has `explain rules` find the home that DSH_HOME names with a tilde', () => {
  const files = { 'own/AGENTS.md': 'Never edit package.json.' }
  const { read } = inShell(`HOME=$PWD DSH_HOME='~/own' guard explain rules --json > out`, files)
  expect(JSON.parse(read('out')).enforced).toMatchObject([{ file: '~/.dsh/AGENTS.md' }])
})

describe('a closed pipe', () => {
  // `true` is gone long before the command prints its first line.
  it.each(COMMANDS)('leaves `%s` its status, %d', (command, status) => {
    expect(inShell(`guard ${command} | true`)).toMatchObject({ status, stderr: '' })
  })

  it('keeps no later log from being audited, and no file from being written', () => {
    const audit = 'guard audit logs --json --sarif out.sarif --inspect events'
    const [heard, unheard] = [inShell(audit), inShell(`${audit} | true`)]
    expect(unheard.status).toBe(1)
    expect(unheard.read('out.sarif')).toContain('"verdict": "corrupt"')
    for (const file of ['out.sarif', 'events']) expect(unheard.read(file)).toBe(heard.read(file))
  })

  it('hides no bad input, also where standard error goes into it', () => {
    expect(inShell('guard explain message --jsonl < questions.jsonl 2>&1 | true').status).toBe(2)
    const { status, read } = inShell('guard audit gone.jsonl logs --sarif out.sarif 2>&1 | true')
    expect([status, JSON.parse(read('out.sarif')).runs[0].artifacts.length]).toEqual([2, 3])
  })
})

describe.runIf(existsSync('/dev/full'))('a failed write', () => {
  it.each(COMMANDS)('makes `%s` exit with 2, and say why once', (command) => {
    expect(inShell(`guard ${command} > /dev/full`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^dsh-guard: Standard output could not be written\. ENOSPC.*\n$/),
    })
  })

  it('is a failure on standard error too', () => {
    expect(inShell('guard certificate logs/b.jsonl 2> /dev/full').status).toBe(2)
  })

  it('is seen where the first part of it fitted', () => {
    expect(inShell('ulimit -f 1; guard certificate logs/a.jsonl > out.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('EFBIG'),
    })
  })

  it('leaves the file that it would have replaced, and nothing beside it', () => {
    const line = 'ulimit -f 1; guard report logs/a.jsonl --out out/page.html'
    const { status, stderr, cwd, read } = inShell(line, { 'out/page.html': 'the old page' })
    expect([status, stderr]).toEqual([2, expect.stringContaining('out/page.html could not be written. EFBIG')])
    expect([readdirSync(join(cwd, 'out')), read('out/page.html')]).toEqual([['page.html'], 'the old page'])
  })

  it('does not cost the other file', () => {
    const { status, read } = inShell('guard audit logs/a.jsonl --inspect logs --sarif out.sarif')
    expect([status, JSON.parse(read('out.sarif')).version]).toEqual([2, '2.1.0'])
  })
})

it.each([
  ['a request whose turn was stopped', guarded().user('Run the tests.').end('aborted')],
  [
    'a host that the lock refuses',
    guarded({ hostLock: 'a'.repeat(64) })
      .user('Hello.')
      .reply('Hello.')
      .end(),
  ],
  [
    'a request from before the contract was switched off',
    guarded().user('Run the tests.').end('aborted').command('context-guard', 'off'),
  ],
])('exits with 1 where something is open that is no finding: %s', (_, log) => {
  const { status, json } = dshGuard(['audit', 'a.jsonl', '--json'], { cwd: folderWith({ 'a.jsonl': log.toJsonl() }) })
  expect([status, json()]).toMatchObject([1, [{ verdict: 'incomplete', findings: [] }]])
})
