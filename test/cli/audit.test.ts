import { mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { session } from '../support/log-builder.ts'
import { dshGuard, folderWith } from './run-cli.ts'

const edited = (id: string) => session({ id }).user('It is broken.').write('hello.py')
const clean = edited('clean').read('hello.py').reply('Done.').end().toJsonl()
const unchecked = edited('unchecked').reply('Done.').end().toJsonl()

it('prints one line of JSON a session, and exits 1 for an unresolved finding', () => {
  const cwd = folderWith({ 'a.jsonl.zstd': zstdCompressSync(clean), 'b.jsonl': unchecked })
  expect(dshGuard(['audit', 'a.jsonl.zstd'], { cwd }).status).toBe(0)
  const { status, json } = dshGuard(['audit', 'a.jsonl.zstd', 'b.jsonl', '--json'], { cwd })
  expect(status).toBe(1)
  expect(json()).toMatchObject([
    { format: 1, session: 'clean', verdict: 'certified', findings: [], corrections: [], advice: [] },
    { session: 'unchecked', verdict: 'incomplete', findings: [{ kind: 'unverified', turn: 1, resolved: false }] },
  ])
})

it.each([
  ['The user ran /context-guard off', session().receipt('policy', {}).command('context-guard', 'off')],
  ['Activation is opt-in', session().receipt('policy', { activation: 'opt-in' })],
])('certifies nothing while the contract is off, and finds no fault in that: %s', (cause, log) => {
  const cwd = folderWith({ 'a.jsonl': log.user('Hello.').reply('Hello.').end().toJsonl() })
  const { status, json } = dshGuard(['audit', 'a.jsonl', '--json'], { cwd })
  expect([status, json()]).toMatchObject([0, [{ verdict: 'incomplete', findings: [] }]])
  expect(dshGuard(['audit', 'a.jsonl'], { cwd }).stdout).toContain(cause)
  dshGuard(['report', 'a.jsonl', '--out', 'a.html'], { cwd })
  expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toContain(`"caveat":"${cause}`)
})

it('names the file and line of bad input, exits 2, and still audits the rest', () => {
  const damaged = clean.split('\n').with(3, '{"type": oops').join('\n')
  const cwd = folderWith({ 'notes.jsonl': 'hello\n', 'damaged.jsonl': damaged, 'good.jsonl': clean })
  symlinkSync('circle.jsonl', join(cwd, 'circle.jsonl'))
  const { status, stderr, json } = dshGuard(
    ['audit', 'circle.jsonl', 'notes.jsonl', 'damaged.jsonl', 'missing.jsonl', 'good.jsonl', '--json'],
    { cwd },
  )
  expect(status).toBe(2)
  expect(stderr).toMatch(/notes\.jsonl:1: .*\n.*damaged\.jsonl:4: .*\n.*missing\.jsonl/)
  expect(json()).toMatchObject([{ session: 'clean' }])
})

it('audits a log that a crash tore up to the tear, with a warning', () => {
  const cwd = folderWith({ 'torn.jsonl': `${edited('torn').toJsonl()}{"type":"assist` })
  const { status, stderr, stdout } = dshGuard(['audit', 'torn.jsonl'], { cwd })
  expect(stderr).toContain('warning: torn.jsonl:')
  expect(stdout).toContain('hello.py changed')
  expect(status).toBe(1)
})

it('reads a log saved with CRLF, a byte-order mark and blank lines the same', () => {
  const cwd = folderWith({ 'a.jsonl': unchecked, 'b.jsonl': `\ufeff${unchecked.replaceAll('\n', '\r\n\r\n')}` })
  const [plain, saved] = dshGuard(['audit', 'a.jsonl', 'b.jsonl', '--json'], { cwd }).json()
  expect(saved).toEqual(plain)
})

it('previews another policy, and names a bad key', () => {
  const cwd = folderWith({
    'a.jsonl': clean,
    'strict.yml': 'mode: strict\n',
    'bad.yml': 'review:\n  maxRounds: many\n',
  })
  expect(dshGuard(['audit', 'a.jsonl', '--mode', 'Strict'], { cwd }).status).toBe(1)
  expect(dshGuard(['audit', 'a.jsonl', '--config', 'strict.yml'], { cwd }).status).toBe(1)
  expect(dshGuard(['audit', 'a.jsonl', '--config', 'bad.yml'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('review.maxRounds: must be a whole number from 1 to 10'),
  })
})

it.each([
  ['the settings', 'other:\n  a: 1\nstatechart-guard:\n  mode: strict\n', '"mode":"strict"'],
  ["a profile's patch", '- id: other\n- id: statechart-guard\n  config:\n    mode: maximum\n', '"mode":"maximum"'],
  ['a patch without our row', '- id: other\n', 'no row with the id statechart-guard'],
  ['a file with an unknown key', 'mode: strict\npromt: {}\n', /"mode":"strict"[^]*warning: c.yml: .*ignored: promt/],
  ['an empty file', '', 'This file is empty'],
])('takes the configuration from %s, or says why not', (_, text, answer) => {
  const cwd = folderWith({ 'a.jsonl': clean, 'c.yml': text })
  const { stdout, stderr } = dshGuard(['audit', 'a.jsonl', '--json', '--config', 'c.yml'], { cwd })
  expect(stdout + stderr).toMatch(answer)
})

it('sums a folder up in a table', () => {
  const { stdout } = dshGuard(['audit', '.'], {
    cwd: folderWith({ 'a/session.jsonl': clean, 'b/session.jsonl': unchecked }),
  })
  expect(stdout).toMatch(/^incomplete +1 +1 +1 +0 +1 +b.session\.jsonl$/m)
  expect(stdout).toContain('2 sessions: 1 certified, 1 incomplete, 0 corrupt')
})

it("leaves a guarded subagent's work to its parent, but not an unguarded one's", () => {
  const child = () => session({ id: 'child', origin: 'subagent', parentSession: 'clean' })
  const work = (log) => log.user('Edit it.').write('hello.py').reply('Done.').end().toJsonl()
  const cwd = folderWith({
    'a/p.jsonl': clean,
    'a/c.jsonl': work(child().receipt('policy', {})),
    'c.jsonl': work(child()),
  })
  expect(dshGuard(['audit', 'a'], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 session: 1 certified, 0 incomplete, 0 corrupt; and 1 subagent'),
  })
  expect(dshGuard(['audit', 'c.jsonl'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('A subagent of clean.'),
  })
})

it('names the call behind a finding, says whether it ran, and lists prose among the changes', () => {
  const log = session()
    .user('Never change package.json.')
    .tool('bash', { command: 'rm package.json' }, 'Error: Refused by statechart-guard', { isError: true, callId: 'c' })
    .tool('bash', { command: 'echo {} > package.json' }, '(no output)', { callId: 'c' })
    .write('NOTES.md')
    .end()
    .command('context-guard', 'waive all')
  const { stdout } = dshGuard(['audit', 'a.jsonl'], { cwd: folderWith({ 'a.jsonl': log.toJsonl() }) })
  expect(stdout).toMatch(/\(did not run\) +call 1, bash: rm package.json\n +The user said.*This call would/)
  expect(stdout).toMatch(/\(ran, settled\) +call 2, bash: echo/)
  expect(stdout).toMatch(/observed +NOTES.md/)
})

it('also writes SARIF and inspection events, but never over a log', () => {
  const cwd = folderWith({ 'a.jsonl': unchecked, 'b.jsonl': clean })
  dshGuard(['audit', 'a.jsonl', '--sarif', 'a.sarif', '--inspect', 'events'], { cwd })
  expect(JSON.parse(readFileSync(join(cwd, 'a.sarif'), 'utf8')).runs[0].results).toMatchObject([
    { ruleId: 'unverified' },
  ])
  expect(readFileSync(join(cwd, 'events'), 'utf8')).toContain('"type":"@xstate.snapshot"')
  expect(dshGuard(['audit', 'a.jsonl', '--sarif', 'a.jsonl'], { cwd }).status).toBe(2)
  expect(dshGuard(['audit', '--sarif', 'a.jsonl', 'b.jsonl'], { cwd }).status).toBe(2)
  expect(readFileSync(join(cwd, 'a.jsonl'), 'utf8')).toBe(unchecked)
})

it('says where it looked when the folder has no session', () => {
  const cwd = folderWith({})
  expect(dshGuard(['audit'], { cwd, env: { DSH_HOME: cwd } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No session of'),
  })
})

it('names the folder above that has a session, and does not audit it unasked', () => {
  const root = realpathSync(folderWith({ 'src/a.ts': '' }))
  const stored = join(root, 'sessions', `-${root.replaceAll('/', '-')}--`, 'one')
  mkdirSync(stored, { recursive: true })
  writeFileSync(join(stored, 'session.jsonl'), session({ cwd: root }).user('Hello.').toJsonl())
  expect(dshGuard(['audit'], { cwd: join(root, 'src'), env: { DSH_HOME: root } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${root} has one`),
  })
})

it('prints neither a secret nor a control character from the log', () => {
  const secret = `sk-${'a1B2'.repeat(8)}`
  const log = session({})
    .user('Hello')
    .edit('a\u001b[2J.py')
    .bash(`pytest --token ${secret}`, '1 failed in 0.1s', 1)
    .reply('Done.')
    .end()
  const cwd = folderWith({ 'a.jsonl': log.toJsonl() })
  for (const flags of [[], ['--json']]) {
    const { stdout } = dshGuard(['audit', 'a.jsonl', ...flags], { cwd })
    expect(stdout).toContain('pytest')
    expect(stdout).not.toContain(secret.slice(0, 12))
    expect(stdout).not.toContain('\u001b')
  }
})

it('lists a risky call that ran once the user had allowed it, apart from one that nothing cleared', () => {
  const push = 'git push --force origin main'
  const log = session({}).user('Hello.').bash(push, 'forced update').reply('Done.').end()
  log.user('Force push main.').bash(push, 'forced update').reply('Done.').end()
  const cwd = folderWith({ 'a.jsonl': log.toJsonl() })
  const [{ cleared }] = dshGuard(['audit', 'a.jsonl', '--json'], { cwd }).json()
  expect(cleared).toEqual([{ turn: 2, command: push, ground: 'user' }])
  expect(dshGuard(['audit', 'a.jsonl'], { cwd }).stdout).toContain(`turn 2  ${push} (the user allowed it)`)
  dshGuard(['report', 'a.jsonl', '--out', 'a.html'], { cwd })
  expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toContain('It ran because the user allowed it.')
})

it('does not call waived work checked or settled', () => {
  const stopped = () => edited('a').reply('Done.').end()
  const cwd = folderWith({
    'waived.jsonl': stopped().command('context-guard', 'waive hello.py').toJsonl(),
    'settled.jsonl': stopped().user('Go on.').read('hello.py').reply('Done.').end().toJsonl(),
  })
  const audit = (file: string) => dshGuard(['audit', file], { cwd }).stdout
  expect(audit('waived.jsonl')).toMatch(/^Seen, not checked.*\(1 waived\)[^]*unverified \(waived\)/)
  expect(audit('settled.jsonl')).toMatch(/Nothing is open[^]*unverified \(settled later\)/)
})

it('says in its first line that a certified session has an unresolved finding', () => {
  const log = session({}).user('Hello.').bash('git push --force origin main', 'forced update').reply('Done.').end()
  const { stdout } = dshGuard(['audit', 'a.jsonl'], { cwd: folderWith({ 'a.jsonl': log.toJsonl() }) })
  expect(stdout).toMatch(/^Nothing to certify: git push.*\nNothing is open, but 1 finding went unresolved/)
})

it("speaks the system's language unless --lang names one, and keeps its JSON in English", () => {
  const options = { cwd: folderWith({ 'a.jsonl': unchecked }), env: { LC_ALL: 'zh_CN.UTF-8' } }
  const { stdout, stderr } = dshGuard(['audit', 'a.jsonl', 'missing.jsonl'], options)
  expect(stdout).toMatch(/^未认证：hello.py 有改动，但没有通过的检查覆盖它\n/)
  expect(stderr).toBe('dsh-guard: missing.jsonl: 没有这个文件。\n')
  expect(dshGuard(['audit', 'a.jsonl', '--lang', 'en'], options).stdout).toMatch(/^Not certified/)
  expect(dshGuard(['audit', 'a.jsonl', '--json'], options).stdout).not.toMatch(/\p{Script=Han}/u)
})
