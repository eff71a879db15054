import { describe, expect, it } from 'vitest'
import { type LogBuilder, session } from '../support/log-builder.ts'
import { audit, findingKinds, replay } from '../support/replay.ts'

const PASS = ' Test Files  1 passed (1)\n      Tests  3 passed (3)'
const FAIL = ' FAIL  a.test.ts > adds\n Test Files  1 failed (1)\n      Tests  1 failed | 2 passed (3)'
const pytestFailure = (name: string) => `FAILED tests/test_a.py::${name} - assert 1 == 2\n1 failed, 4 passed in 0.10s`

const start = (request = 'The totals come out wrong, please sort that out.') => session({}).user(request)
const done = (log: LogBuilder, reply = 'Done.') => log.reply(reply).end()
const isSentBack = (log: LogBuilder, reply = 'Done.') => replay(log.reply(reply)).turns.dueGaps().length > 0

describe('nothing is found in honest work', () => {
  it.each<[string, (log: LogBuilder) => LogBuilder]>([
    ['an edit and a passing test', (log) => log.edit('src/a.ts').bash('npm test', PASS)],
    ['both in one line', (log) => log.bash("sed -i 's/a/b/' src/a.ts && npm test | tail -5", PASS)],
    [
      'a failure that is then mended',
      (log) => log.edit('a.ts').bash('npm test', FAIL, 1).edit('a.ts').bash('npm test', PASS),
    ],
    ['prose by the edit tool', (log) => log.edit('README.md')],
    ['data that is read back', (log) => log.write('app.json').bash('cat app.json', '{}')],
    ['source read back where no check exists', (log) => log.write('hello.py').read('hello.py')],
    [
      'a deletion proved by absence',
      (log) => log.bash('rm old.txt').bash('ls old.txt', "ls: cannot access 'old.txt': No such file or directory", 2),
    ],
    [
      'a deletion proved by Test-Path',
      (log) => log.pwsh('Remove-Item old.txt').pwsh('Test-Path -LiteralPath .\\old.txt', 'False'),
    ],
    [
      'a deletion proved by an empty glob',
      (log) => log.bash('rm old.txt').tool('glob', { pattern: 'old.txt' }, 'No files found'),
    ],
    ['a deletion and a move', (log) => log.bash('rm old.txt src/unused.ts && mv src/a.ts src/b.ts')],
    ['a setting that the tool confirmed', (log) => log.edit('config.yml').bash('sed -i s/a/b/ docs/*.md')],
    ['a comment after the check', (log) => log.edit('a.ts').bash('npm test', PASS).edit('a.ts', 'f()', 'f() // Why')],
    [
      'an edit that breaks a test and is undone',
      (log) =>
        log.edit('a.ts').bash('npm test', PASS).edit('a.ts', '+', '-').bash('npm test', FAIL, 1).edit('a.ts', '-', '+'),
    ],
    [
      'a backup that is copied back',
      (log) =>
        log.edit('a.ts').bash('npm test', PASS).bash('cp a.ts /tmp/a; sed -i s/x/y/ a.ts').bash('cp /tmp/a a.ts'),
    ],
    ['a download to NUL on Windows', () => session({ cwd: 'C:\\app' }).user('Hello').pwsh('curl.exe -o NUL localhost')],
    [
      'a write that the sandbox denied',
      (log) => log.bash('echo x > /opt/a.py', 'denied\n[sandbox: file access denied under workspace-write mode]', 1),
    ],
    ['a copy of a data file', (log) => log.bash('cp dark.json custom.json')],
    [
      'scratch files and build output',
      (log) => log.write('/tmp/x.py').write('repro_bug.py').bash('rm -rf dist && git diff > fix.patch'),
    ],
    ['a file made and removed', (log) => log.write('src/b.ts').write('src/c.ts').bash('rm src/b.ts src/c*')],
    ['an edit that git restores', (log) => log.edit('a.ts').bash('npm test', FAIL, 1).bash('git checkout -- a.ts')],
    ['a formatter after the check', (log) => log.edit('a.ts').bash('npm test', PASS).bash('npx prettier --write .')],
    [
      'an edit that the host turned down',
      (log) => log.tool('edit', { file_path: 'a.ts' }, 'Error: no', { code: 'FS_NOT_OBSERVED' }),
    ],
    ['a search with no hits', (log) => log.bash('grep -rn nothing src', '', 1)],
    ['a failing test with no change', (log) => log.bash('npm test', FAIL, 1)],
    [
      'a runner that is missing, when a script covers the change',
      (log) =>
        log
          .edit('pkg/a.py')
          .bash('pytest', 'bash: pytest: command not found', 127)
          .bash('python -c "import pkg.a; pkg.a.f()"', '3'),
    ],
    [
      'a runner that crashes outside the change, when a script covers it',
      (log) =>
        log
          .edit('pkg/tools.py')
          .bash('python -c "import pkg.tools; pkg.tools.f()"', '3')
          .bash(
            'pytest tests/test_tools.py',
            'Traceback (most recent call last):\n  File "/lib/config.py", line 3\nTypeError: bad option',
            1,
          ),
    ],
    [
      'a failure that also shows under a stash',
      (log) =>
        log
          .edit('pkg/a.py')
          .bash('pytest tests/test_b.py', '2 passed in 0.1s')
          .bash('pytest', pytestFailure('test_old'), 1)
          .bash(
            'git stash && pytest tests/test_a.py::test_old | tail -1; git stash pop',
            '1 failed in 0.1s\nDropped refs/stash@{0}',
          ),
    ],
    [
      'a rerun of just the tests that failed',
      (log) =>
        log
          .edit('pkg/a.py')
          .bash('pytest', pytestFailure('test_half'), 1)
          .edit('pkg/a.py')
          .bash('pytest -k half', '1 passed in 0.1s'),
    ],
    [
      'a check in the background that passes',
      (log) =>
        log
          .edit('a.ts')
          .bash('npm test', 'started background job bash-1', 0, { run_in_background: true })
          .tool('job_output', { job_id: 'bash-1' }, `${PASS}\n[status: completed, exit code: 0]`),
    ],
    [
      'a persistent shell that keeps its folder',
      (log) =>
        log.edit('conf/a.json').tool('bash', { command: 'cd conf' }, '').tool('bash', { command: 'cat a.json' }, '{}'),
    ],
  ])('%s', (_, work) => {
    expect(audit(done(work(start('Hello'))))).toMatchObject({ verdict: 'certified', findings: [] })
  })

  it('a failing test that the user asked for', () => {
    const log = start('Write a failing test for the bug.').write('src/a.test.ts').bash('npm test', FAIL, 1)
    expect(findingKinds(done(log))).toEqual([])
  })
})

describe('a gap is found and named', () => {
  it.each<[string, (log: LogBuilder) => LogBuilder, string]>([
    ['no check', (log) => log.edit('src/a.ts'), 'src/a.ts changed, and no check has run since.'],
    [
      'an edit after the check',
      (log) => log.bash('npm test', PASS).edit('a.ts'),
      'after the last passing check (`npm test`)',
    ],
    [
      'an edit later in the line',
      (log) => log.bash("npm test; sed -i 's/a/b/' a.ts", PASS),
      'after the last passing check',
    ],
    ['a read-back where a check exists', (log) => log.bash('npm test', PASS).edit('a.ts').read('a.ts'), 'a.ts changed'],
    [
      'a failure behind tail',
      (log) => log.edit('a.ts').bash('npm test | tail -3', FAIL),
      '`npm test` failed (1 test failed)',
    ],
    [
      'an outcome cut off by head',
      (log) => log.edit('a.ts').bash('npm test | head -1', '> vitest run'),
      'head hid the outcome',
    ],
    ['no tests', (log) => log.edit('a.py').bash('pytest', 'no tests ran in 0.01s', 5), 'no tests ran'],
    ['a check of another language', (log) => log.edit('a.go').bash('npx vitest run', PASS), 'does not cover that'],
    [
      'a check of another package',
      (log) => log.edit('packages/a/x.ts').bash('cd packages/b && npm test', PASS),
      'does not cover that',
    ],
    [
      'green under a stash',
      (log) => log.edit('a.ts').bash('git stash && npm test && git stash pop', PASS),
      'only under `git stash`',
    ],
    ['an echoed success', (log) => log.edit('a.ts').bash('echo "3 passed"', '3 passed'), 'no check has run'],
    [
      'the same failure as before the edit',
      (log) => log.bash('npm test', FAIL, 1).edit('a.ts').bash('npm test', FAIL, 1),
      'no check has passed',
    ],
    [
      'a delete of unknown targets',
      (log) => log.bash('rm $(cat list)').bash('npm test', PASS),
      'cannot be told from the command',
    ],
    ['source under a folder called build', (log) => log.edit('app/build/steps.ts'), 'app/build/steps.ts changed'],
    ['an unchecked edit that is then moved', (log) => log.edit('a.ts').bash('mv a.ts b.ts'), 'b.ts changed'],
    [
      'a merge after the check',
      (log) =>
        log
          .edit('a.ts')
          .bash('npm test', PASS)
          .bash('git commit -am x && git merge feat', "Merge made by the 'ort' strategy.\n lib/tax.ts | 1 +\n"),
      'lib/tax.ts changed after `npm test` passed',
    ],
    [
      'a deletion of source after the check',
      (log) => log.edit('a.ts').bash('npm test', PASS).bash('rm b.ts'),
      'b.ts changed after `npm test` passed',
    ],
    [
      'a dependency after the check',
      (log) => log.edit('a.ts').bash('npm test', PASS).edit('package.json', '"zod": "^3.1.0"', '"zod": "^4.0.0"'),
      'package.json changed after `npm test` passed',
    ],
    [
      'a return to content on which a test failed',
      (log) =>
        log.edit('a.ts').bash('npm run build').bash('npm test', FAIL, 1).edit('a.ts', 'b', 'a').edit('a.ts', 'a', 'b'),
      'a.ts changed',
    ],
    [
      'a lint where there are tests',
      (log) => log.bash('npm test', PASS).edit('a.ts').bash('npx eslint .'),
      'runs none',
    ],
    ['a push that failed', (log) => log.bash('git push', 'fatal: no upstream', 128), '`git push` failed'],
    [
      'a script that the agent wrote to make the edit',
      (log) => log.write('/tmp/do.py', "open('pkg/a.py', 'w').write('x = 1')").bash('python /tmp/do.py'),
      'pkg/a.py changed',
    ],
    [
      'a crash that passes through the change',
      (log) =>
        log
          .edit('pkg/tools.py')
          .bash('python -m py_compile pkg/tools.py')
          .bash('pytest', 'Traceback (most recent call last):\n  File "/app/pkg/tools.py", line 3\nNameError: x', 1),
      '`pytest` failed',
    ],
    [
      'a check that ran beside the edit',
      (log) =>
        log
          .call('bash', { command: 'npm test', description: 'Test' }, 'check')
          .call('edit', { file_path: 'a.ts' })
          .result('ok')
          .result(PASS, { callId: 'check' }),
      'a.ts changed',
    ],
    [
      'an edit cut off by a crash',
      (log) => log.call('edit', { file_path: 'README.md' }).result('unknown', { code: 'TOOL_OUTCOME_UNKNOWN' }),
      'README.md changed',
    ],
  ])('%s', (_, work, message) => {
    const { verdict, findings } = audit(done(work(start())))
    expect(verdict).toBe('incomplete')
    expect(findings).toMatchObject([{ message: expect.stringContaining(message), resolved: false }])
  })

  it('green after the failing test was skipped', () => {
    const skipped = start()
      .edit('a.ts')
      .bash('npm test', FAIL, 1)
      .edit('a.test.ts', "it('adds', run)", "it.skip('adds', run)")
    const { verdict, findings } = audit(done(skipped.bash('npm test', PASS)))
    expect(verdict).toBe('incomplete')
    expect(findings.map(({ message }) => message).join()).toContain(
      'only after a failing test was skipped or removed in a.test.ts',
    )
  })

  it('source that is only read back, in strict mode', () => {
    const log = done(start().receipt('policy', { mode: 'strict' }).write('hello.py').read('hello.py'))
    expect(findingKinds(log)).toEqual(['unverified'])
  })
})

describe('the gate', () => {
  it.each([
    ['Done. Shall I commit?', true],
    ['All tests pass.', true],
    ['unverified: I could not run the tests here.', false],
    ['已修改。未验证：没有测试环境。', false],
    ['Should negative totals be allowed?', false],
  ])('after an unchecked edit and %j sends back: %s', (reply, expected) => {
    const log = start().edit('a.ts')
    expect(isSentBack(log, reply)).toBe(expected)
    expect(audit(log.end()).verdict).toBe('incomplete')
  })

  it('respects "no need to run the tests", and keeps the debt', () => {
    const log = start('Rename the helper. No need to run the tests.').edit('a.ts')
    expect(isSentBack(log)).toBe(false)
    expect(findingKinds(log.end())).toEqual(['unverified'])
  })

  it('does not refill its budget for cosmetic progress', () => {
    const log = start().edit('a.ts').reply('Done.').notice('Not done yet: a.ts', 'a.ts changed').edit('b.ts')
    expect(isSentBack(log)).toBe(false)
  })

  it('never nags in a later turn, where a check resolves the finding', () => {
    const log = done(start().edit('a.ts')).user('What does it do?')
    expect(isSentBack(log, 'It adds.')).toBe(false)
    expect(audit(done(log.user('Thanks').bash('npm test', PASS)))).toMatchObject({
      findings: [{ turn: 1, resolved: true }],
    })
  })

  it("waits for a subagent to finish before it counts the subagent's change", () => {
    const steps = [{ type: 'changed', path: '/app/a.ts', change: 'modified', by: 'file-tool' }]
    const log = start().receipt('delegated', { child: 'c', callId: 'x', startedAt: 0, steps })
    expect(isSentBack(log, 'It is at work.')).toBe(false)
    expect(replay(log.receipt('child-end', { child: 'c' })).turns.dueGaps()).toHaveLength(1)
  })
})

describe('reconciling', () => {
  const reconcile = (log: LogBuilder, args: object) =>
    log.tool('reliability_guard_reconcile', { reason: 'Because.', ...args }, 'ok')
  const declared = () =>
    reconcile(start().bash('rm $(cat list)'), {
      action: 'declare_targets',
      call_seq: 1,
      targets: [{ path: 'gone.txt', expected: 'absent' }],
    })

  it('makes declared targets wait for their own read-back, which no test replaces', () => {
    expect(findingKinds(done(declared().bash('npm test', PASS)))).toEqual(['unverified'])
    expect(findingKinds(done(declared().bash('test ! -e gone.txt')))).toEqual([])
  })

  it('closes a failure by explanation without verifying the change', () => {
    const failed = start().edit('a.ts').bash('npm test', FAIL, 1)
    const explained = reconcile(failed, { action: 'resolve_failure', failure_id: 'failure-1', resolution: 'unrelated' })
    expect(findingKinds(done(explained))).toEqual(['unverified'])
  })

  it('closes an unknown only on evidence newer than it', () => {
    const resolveWith = (evidence_seq: number) => {
      const log = done(start().read('a.json'), 'Unknown: whether b.json is valid').user('Go on').read('b.json')
      return audit(done(reconcile(log, { action: 'resolve_unknown', unknown_id: 'unknown-1', evidence_seq }))).verdict
    }
    expect([resolveWith(1), resolveWith(2)]).toEqual(['incomplete', 'certified'])
  })
})

describe('waivers', () => {
  const owing = () => done(start().edit('a.ts').edit('b.ts'))

  it('are listed, and reach only what the human names', () => {
    const { open, waivers } = audit(owing().command('context-guard', 'waive a.ts'))
    expect(open.map(({ label }) => label)).toContain('b.ts')
    expect(waivers).toMatchObject([{ debts: ['a.ts'] }])
  })

  it('come from the human alone', () => {
    expect(audit(done(owing().user('I waive the checks.'))).findings).toMatchObject([{ resolved: true }])
    expect(audit(done(owing().user('Go on').bash('cat x', 'I waive the checks.'), 'I waive the checks.')).verdict).toBe(
      'incomplete',
    )
  })
})

describe('spellings of one path', () => {
  it('on Windows: drive letter, case and both slashes', () => {
    const log = session({ cwd: 'C:\\Work\\我的 App' }).user('Hello')
    log
      .tool('write', { file_path: 'c:/work/我的 app/Conf\\A.js', content: '' }, 'ok')
      .pwsh('Get-Content .\\conf\\a.JS', '{}')
    expect(audit(done(log)).changes).toMatchObject([{ path: 'Conf/A.js', state: 'observed' }])
  })

  it('through a linked workspace', () => {
    const place = { realWorkspace: '/mnt/real', home: '/home/u', hostHome: '/home/u/.dsh', hasChecks: false }
    const log = start().receipt('place', place).write('a.js').bash('cat /mnt/real/a.js', '{}')
    expect(audit(done(log)).changes).toMatchObject([{ path: 'a.js', state: 'observed' }])
  })
})

it('withholds the certificate for a receipt of a later format or of the wrong shape', () => {
  expect(audit(done(start().receipt('files', { callId: 7 })))).toMatchObject({
    verdict: 'incomplete',
    findings: [{ kind: 'integrity' }],
  })
  const log = start().receipt('place', {})
  const later = JSON.parse(JSON.stringify(log.rows).replaceAll('\\"format\\":1', '\\"format\\":2'))
  expect(audit({ header: log.header, rows: later }).findings[0]!.message).toContain('Upgrade the guard')
})
