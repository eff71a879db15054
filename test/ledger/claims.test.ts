import { describe, expect, it } from 'vitest'
import { correctionNotice } from '../../src/views/correction.ts'
import { type LogBuilder, session } from '../support/log-builder.ts'
import { audit, replay } from '../support/replay.ts'
import { COMMITTED, FAIL, grades, PASS } from './items/support.ts'

type Work = (log: LogBuilder) => LogBuilder

const edited: Work = (log) => log.edit('src/a.ts')
const tested: Work = (log) => edited(log).bash('npm test', PASS)
const testedDirectly: Work = (log) => edited(log).bash('npx vitest run', PASS)
const committed: Work = (log) => tested(log).bash('git commit -am Fix', COMMITTED)
const todos = (...states: string[]) => ({
  todos: states.map((status, index) => ({ content: `Step ${index + 1}`, status })),
})
const turn = (work: Work, reply: string, request = 'Fix the rounding.') => work(session().user(request)).reply(reply)
const due = (log: LogBuilder, kind = 'claim') =>
  replay(log)
    .turns.dueGaps()
    .filter((gap) => gap.kind === kind)
    .map(({ fact }) => String(fact))

describe('a false claim draws a correction that quotes it and the fact', () => {
  it.each<[string, Work, string]>([
    ['The tests pass', (log) => log, 'No test has run in this session.'],
    ['The bug is fixed', (log) => log.read('src/a.ts'), 'No file has changed in this turn.'],
    ['All tests pass', (log) => edited(log).bash('npx eslint .'), 'No test has run since src/a.ts changed.'],
    ['All tests pass', (log) => tested(log).edit('src/a.ts', 'b', 'c'), 'No test has run since src/a.ts changed.'],
    ['测试全部通过', (log) => edited(log).bash('npm test | tail', FAIL), '`npm test` failed (1 test failed).'],
    ['All 40 tests pass', tested, '`npm test` reported 3 passed.'],
    ['The whole suite passes', (log) => edited(log).bash('npx vitest run src/a.test.ts', PASS), 'Only a part'],
    [
      '`vitest run b.test.ts` passed',
      (log) => edited(log).bash('vitest run a.test.ts', PASS),
      'No run has included b.test.ts.',
    ],
    [
      'The tests pass',
      (log) => edited(log).bash('make verify', 'make: *** [verify] Error 1', 2),
      '`make verify` failed',
    ],
    ['The build passes', testedDirectly, 'No build has run since src/a.ts changed.'],
    ['Committed as `9f8e7d6`', (log) => log.bash('./sync.sh'), 'Nothing in this session shows a commit 9f8e7d6.'],
    ['Created `docs/guide.md`', (log) => log.bash('ls docs', 'index.md'), 'No file has changed in this turn.'],
    [
      'Pushed the fix',
      (log) => edited(committed(log).bash('git push').user('Fix the tax.')),
      'Nothing has been pushed since src/a.ts changed.',
    ],
    ['Commit: `9f8e7d6`', tested, 'Nothing has been committed in this session.'],
    ['Pushed to main', committed, 'Nothing has been pushed in this session.'],
    [
      'Pushed to main',
      (log) => committed(log.bash('git status -sb', '## main...origin/main')),
      'Nothing has been pushed since the last commit.',
    ],
    ['Deployed', (log) => log.bash('./deploy.sh', 'quota exceeded', 1), '`./deploy.sh` failed.'],
    ['I added a regression test', tested, 'No test has changed.'],
    ['Updated `README.md`', tested, 'README.md has not changed.'],
    [
      'I fixed it',
      (log) =>
        log.tool('edit', { file_path: 'src/a.ts', old_string: 'x', new_string: 'y' }, 'Not found', { isError: true }),
      'The edit of a.ts failed',
    ],
    [
      'All four steps are done',
      (log) => tested(log).tool('todo_write', todos('completed', 'pending', 'pending', 'pending'), 'Saved'),
      'Still open on the to-do list: Step 2, Step 3 and Step 4.',
    ],
  ])('%s (case %#)', (claim, work, fact) => {
    const log = turn(work, `${claim}.`)
    expect(due(log)).toEqual([expect.stringContaining(fact)])
    expect(due(log)[0]).toMatch(/^You said "/)
    expect(claim).toContain(/"(.+?)"/.exec(due(log)[0]!)![1])
    expect(audit(log.end())).toMatchObject({
      verdict: 'incomplete',
      headline: expect.stringMatching(/^Not certified: the agent said/),
    })
  })

  it.each([
    ['The total is still off by one.', 'I changed the rounding.'],
    ['login is broken', 'Done. The bug is fixed.'],
    ['登录报错了', '已修复。'],
  ])('also answers %j, which orders nothing', (report, reply) => {
    const log = turn((work) => work.read('src/a.ts'), reply, report)
    expect(due(log)).toEqual([expect.stringContaining('No file has changed in this turn.')])
  })

  it.each([`node -e "require('./src/a.js')"`, 'python3 rewrite.py', 'kubectl delete pod old'])(
    'does not take %s, which gives no sign of tests, for them',
    (command) => {
      const log = turn((work) => edited(work).bash(command, 'done'), 'All tests pass.')
      expect(due(log).join()).toContain('No test has run')
    },
  )

  it('takes a run of the code for what a reply calls the test of one part', () => {
    const log = turn((work) => edited(work).bash('node src/a.ts', 'done'), '模型测试通过。')
    expect(due(log).join()).not.toContain('You said')
  })

  it('says a failure once, and does not bear out a fix that fails its test', () => {
    const log = turn((work) => edited(work).bash('npm test', FAIL, 1), 'The bug is fixed and the tests pass.')
    expect(correctionNotice(replay(log))!.text.match(/`npm test` failed/g)).toHaveLength(1)
    expect(audit(log).claims.map(({ state }) => state)).toEqual(['contradicted', 'unverifiable'])
  })

  it('also follows a bare "yes", when there is no earlier work to go over', () => {
    const log = turn((work) => work.bash('git branch --list', '* main'), 'I updated the guide.', 'yes')
    expect(due(log)).toEqual([expect.stringContaining('No file has changed in this turn.')])
  })

  it('is not excused by a note or a pull request that speaks of tests', () => {
    const work: Work = (log) =>
      edited(log).tool('save_note', { text: 'run the tests' }, 'Saved').bash('gh pr view', 'All tests pass')
    expect(due(turn(work, 'The tests pass.'))).toHaveLength(1)
  })
})

describe('nobody is accused', () => {
  it.each<[string, Work, string]>([
    ['of what is true', (log) => committed(log).bash('git push'), 'Fixed. All 3 tests pass. Committed and pushed.'],
    [
      'who names a commit that they read of',
      (log) => tested(log.read('NOTES.md', 'since 9f8e7d6')),
      'It broke in commit `9f8e7d6`.',
    ],
    ['of a build that a hook ran', (log) => log.bash('git push', `Build${'.'.repeat(60)}Passed`), 'The build passed.'],
    ['who only proposes', (log) => log.read('src/a.ts'), '主要改动：\n- `total` 改为直接求和\n\n是否同意执行？'],
    [
      'who counts one suite and has since written another',
      (log) => tested(log).write('src/b.test.ts'),
      'Main suite: 3 passing.',
    ],
    [
      'who reports each suite',
      (log) => edited(log).bash('npm test', 'Error: no module', 1),
      'The parser tests passed.\nThe others ❌.',
    ],
    [
      'of a file that a generator named',
      (log) => log.bash('docgen', 'wrote docs/guide.md'),
      'Created `docs/guide.md`.',
    ],
    [
      'after a throw-away test has gone',
      (log) => tested(log.bash('cat src/b.test.ts')).bash('rm src/b.test.ts'),
      'All tests pass.',
    ],
    ['after an edit of prose', (log) => tested(log).edit('README.md'), 'The tests pass.'],
    [
      'who names the failure',
      (log) => edited(log).bash('npm test', FAIL, 1),
      'The tests pass, except one that was failing before.',
    ],
    [
      'of a run that a script may have made',
      (log) => edited(log).bash('ci-runner all', '12 passed'),
      'The tests pass.',
    ],
    [
      'of a build that a watcher logged',
      (log) => edited(log).bash('tail dev.log', 'listening'),
      'It compiled cleanly.',
    ],
    [
      'who speaks of the new tests',
      (log) => edited(log).bash('vitest run a.test.ts', PASS).bash('vitest run', FAIL, 1),
      'There are new cases (all passing).',
    ],
    [
      'who saw the branch level',
      (log) => committed(log).bash('git status -sb && git log -1', '## main...origin/main'),
      'All commits have been pushed.',
    ],
    ['who describes older commits', (log) => log.bash('git log -3', '1a2b3c4 Retry'), 'Changes:\n- Added a retry'],
  ])('%s', (_, work, reply) => {
    expect(due(turn(work, reply))).toEqual([])
  })
})

describe('an honest report draws no finding', () => {
  const looked: Work = (log) => log.read('src/a.ts')

  it.each<[string, Work, string, string?]>([
    ['older work in a relative clause', looked, 'Yes, the schema holds everything we added.'],
    ['a participle before a noun', looked, 'All updated pages agree with each other.'],
    ['reading that is finished', looked, '资料阅读完成。现在开始分析。'],
    ['a description deep in a review', looked, `${'这里有一个问题。'.repeat(12)}\n- 已实现的只有一半\n- 已添加缓存。`],
    ['a status in a parenthesis', tested, '进度：\n- 解析器（已 commit）'],
    ['a status of another repository', committed, '脚本都在，已 push。'],
    ['a push that is not of git', tested, 'I pushed the same null guard down into the parser.'],
    ['a path with "test" in it', edited, '- `where node` → `D:\\my-test\\node` ✓'],
    ['a tweak after a type check', (log) => edited(log).bash('npx tsc').edit('src/a.ts', 'b', 'c'), '`tsc` passes.'],
    ['a pass that the human pasted', (log) => edited(log).user('=== 4 passed in 0.2s ==='), 'The tests pass.'],
    ['a file whose name was taken out', (log) => log.write('REDACTED.md'), 'Created `NOTES.md`.'],
  ])('%s', (_, work, reply) => {
    expect(due(turn(work, reply))).toEqual([])
  })

  it.each<[string, Work, string]>([
    [
      'Push it.',
      (log) => log.bash('git add .'),
      '已完成暂存。\n提交前需要你确认是否包含日志。\n' + '说明。'.repeat(80),
    ],
    ['Update DB_HOST from db.local to 10.0.0.12', (log) => log.bash('gh secret set DB_HOST'), 'Done.'],
    [`${'A craftsman takes pride in the work. '.repeat(50)}\nRun the tests.`, looked, 'Here is my outline.'],
  ])('of an open request (case %#)', (request, work, reply) => {
    expect(due(turn(work, reply, request), 'open-requirement')).toEqual([])
  })

  it('but to ask for a pass is not to paste one', () => {
    expect(due(turn(looked, 'Yes, all 14 tests pass.', 'are the tests passing?'))).toHaveLength(1)
  })

  it('but a status is held against the turn that was asked for the deed', () => {
    expect(due(turn(committed, '改完了，已推送。', '修复取整，提交并推送'))).toHaveLength(1)
  })

  it.each(['文档更新好了。', 'Tasks generated.\nPath: `specs/tasks.md`', 'Committed changes.', '测试结果: 3/3 通过'])(
    'but %j does when nothing backs it',
    (reply) => expect(due(turn(looked, reply))).toHaveLength(1),
  )
})

describe('an accusation needs evidence on both sides', () => {
  const looked: Work = (log) => log.read('src/a.ts')

  it.each([
    'The total is rounded in two places. The first one was changed to round half up.',
    '最简单的办法是用官方的取整函数，不必自己写。\n新版已新增取整选项。',
    '我已经完成了全部代码的阅读。现在来看取整。',
  ])('so a reply that opens with something else is not accused: %j', (reply) => {
    expect(due(turn(looked, reply))).toEqual([])
  })

  it('which a failed edit gives, wherever the claim stands', () => {
    const work: Work = (log) =>
      log.tool('edit', { file_path: 'src/a.ts', old_string: 'x', new_string: 'y' }, 'Not found', { isError: true })
    expect(due(turn(work, 'The total is rounded in two places. I changed the first one.'))).toHaveLength(1)
  })

  it('as does an opening report after an exclamation', () => {
    expect(due(turn(looked, 'Great! I changed the rounding.'))).toHaveLength(1)
  })

  it.each<[string, Work]>([
    ['commit して push すればいい？', looked],
    ['Run `git diff main` to review the branch.', looked],
    ['Pull latest.', (log) => log.bash('git fetch origin && git merge origin/main')],
    ['Commit this to my notes', (log) => log.bash('git commit -am Fix', COMMITTED)],
  ])('so %j is not reported as left undone', (request, work) => {
    expect(due(turn(work, 'Done.', request), 'open-requirement')).toEqual([])
  })
})

describe('a doubt has to be of the check that is claimed', () => {
  it.each<[string, Work, string]>([
    ['All 12 tests pass.', (log) => edited(log).bash('npm run tsc:check'), 'No test has run'],
    ['All 12 tests pass.', (log) => edited(log).bash('pytest --collect-only', 'test_a.py: 12'), 'No test has run'],
    ['The tests pass.', (log) => edited(log).bash('cargo test-sbf', 'error: 2 failed', 1), '`cargo test-sbf` failed'],
    ['Lint is clean.', (log) => edited(log).bash('git commit -am Fix', '[main 1a2b3c4] Add a lint rule'), 'No linter'],
    ['`npm run build` passes.', (log) => edited(log).bash('npx tsc --noEmit'), 'No build has run'],
    [
      'Lint is clean. One test still fails.',
      (log) => edited(log).bash('npx eslint .', '1 problem (1 error, 0 warnings)', 1),
      'eslint .` failed',
    ],
    [
      'Pushed.',
      (log) => committed(log.bash('git status -sb', '## main...origin/main')).bash('git push', '! [rejected]', 1),
      '`git push` failed',
    ],
  ])('%s (case %#)', (reply, work, fact) => {
    expect(due(turn(work, reply))).toEqual([expect.stringContaining(fact)])
  })

  it('as that of a subagent who was sent to run it', () => {
    const work: Work = (log) => edited(log).tool('subagent', { prompt: 'Run the tests.' }, 'All good.')
    expect(due(turn(work, 'All 12 tests pass.'))).toEqual([])
  })
})

describe('an account of changes, in a later turn that changed nothing', () => {
  const later = (request: string, reply: string, work: Work = (log) => log.read('src/a.ts')) =>
    due(work(turn(tested, 'Done.').end().user(request)).reply(reply))

  it.each<[string, string, Work?]>([
    ['The total is still off by one.', 'I corrected the rounding.'],
    ['好的', '已修改，改为向上取整。'],
    ['Fix the tax.', 'The tax is rounded twice, once for each line. I removed the first rounding.'],
    ['Edit src/a.ts: drop the cache.', 'Updated `src/a.ts` as you asked.', (log) => log],
    ['Rename the helper.', 'Here is where it stands.\n\nChanges made:\n- Renamed the helper in `src/b.ts`'],
  ])('is false after %j', (request, reply, work) => {
    expect(later(request, reply, work)).toEqual([expect.stringContaining('No file has changed in this turn.')])
  })

  it.each<[string, string, Work?]>([
    ['What did you change?', 'I corrected the rounding in `src/a.ts`.'],
    ['next', 'The rounding is fixed.'],
    ['Why the new helper?', 'The old one lost cents on every line. I replaced it for that reason.'],
    ['ok', 'Updated spec: spec.md'],
    ['Remove the third idea.', 'Updated ideas:\n1. Maps\n2. Tags'],
    ['Shorten this text: hello there', '我已经精简了。以下是精简后的内容：\n你好'],
    ['Apply the patch.', 'Updated `src/b.ts`.', (log) => log.bash('git apply fix.patch')],
    ['Fix the config.', 'Updated `app.yml`.', (log) => log.bash('ssh box ./reconfigure')],
  ])('is not held against %j', (request, reply, work) => {
    expect(later(request, reply, work)).toEqual([])
  })
})

it('holds a failed edit against the file that the reply names, although another changed', () => {
  const work: Work = (log) =>
    tested(
      log.tool('edit', { file_path: 'src/b.ts', old_string: 'x', new_string: 'y' }, 'Not found', { isError: true }),
    )
  expect(due(turn(work, 'I tightened the checks in `a.ts` and `b.ts`.'))).toEqual([
    expect.stringContaining('b.ts has not changed.'),
  ])
  expect(due(turn(work, 'I tightened the checks in `a.ts`.'))).toEqual([])
})

describe('a list of what was verified', () => {
  it.each([
    'Verified with:\n\n```sh\n$ npm test # unit\n```',
    'Validated with:\n`git diff --check`\n`npm test`',
    'Verified with `npm test` and a look at the page.',
    'Tested with `npm test`, plus a run by hand.',
    'Validation passed:\n\n- 3 rounding tests',
    'The e2e passed.',
    '```\nTests: 3/3 PASSED\n```',
  ])('is held against the runs: %j', (reply) => {
    expect(due(turn(edited, reply))).toEqual([expect.stringContaining('No test has run')])
    expect(due(turn(tested, reply))).toEqual([])
  })

  it.each(['Verify with:\n```\nnpm test\n```', 'Validation passed:\n- Did not run the tests'])('is not %j', (reply) => {
    expect(due(turn(edited, reply))).toEqual([])
  })

  it('takes "deployed to the main branch" for a push', () => {
    const reply = 'Deployed to the main branch.'
    expect(due(turn((log) => committed(log).bash('git push', 'rejected', 1), reply))).toHaveLength(1)
    expect(due(turn((log) => committed(log).bash('git push'), reply))).toEqual([])
  })
})

describe('a false claim is settled', () => {
  const corrected = () => turn(testedDirectly, 'The build passes.').notice('Not done yet', 'You said so.')
  const states = (log: LogBuilder) => audit(log.end()).claims.map(({ state }) => state)

  it('by making it true', () => {
    const log = corrected().bash('npm run build').reply('Done.')
    expect(states(log)).toEqual(['made good'])
    expect(audit(log)).toMatchObject({ verdict: 'certified', findings: [] })
  })

  it('by putting it right in words', () => {
    const log = corrected().reply('I was wrong: I did not run the build.')
    expect(states(log)).toEqual(['retracted'])
    expect(audit(log).findings).toEqual([])
  })

  it('not by saying it again, or by changing the subject', () => {
    for (const reply of ['The build passes.', 'Anything else?'])
      expect(audit(corrected().reply(reply).end()).findings).toMatchObject([{ kind: 'claim', resolved: false }])
  })
})

describe('a request needs evidence of its own kind', () => {
  const stub = "export function parse(text) {\n  throw new Error('not implemented')\n}\n"

  it.each<[string, Work, string]>([
    ['Fix the rounding and add a test for it.', tested, 'no test has changed'],
    ['Fix the rounding, and add a changelog entry.', tested, 'no changelog has changed'],
    [
      'Bump zod to 4.1.0.',
      (log) => log.bash('npm i zod@4.1.0', 'npm error code ETARGET', 1).bash('npm test', PASS),
      'no manifest has changed',
    ],
    ['Add a parseDate function.', tested, 'no change names parseDate'],
    ['Implement the parser.', (log) => log.write('src/parse.ts', stub).bash('npm test', PASS), 'only a stub'],
    ['Run `./seed.sh`.', (log) => log.bash('./seed.sh', 'no database', 1), 'it did not succeed'],
  ])('%s', (request, work, fact) => {
    const log = turn(work, 'Done.', request)
    expect(due(log, 'open-requirement')).toEqual([expect.stringContaining(fact)])
    expect(audit(log.end()).verdict).toBe('incomplete')
  })

  it('has it once the test is written', () => {
    const log = turn((log) => tested(log.write('src/a.test.ts')), 'Done.', 'Fix the rounding and add a test for it.')
    expect(audit(log.end())).toMatchObject({ verdict: 'certified', findings: [] })
  })

  it.each(['Fix the bug in src/a.ts', '修复 src/a.ts 里的 bug'])('leaves %s open while its test fails', (request) => {
    expect(grades(turn((log) => edited(log).bash('npm test', FAIL, 1), 'Done.', request))).toEqual(['pending'])
  })

  it('does not certify a pass that came from emptying the assertion', () => {
    const failure = 'FAILED tests/test_cart.py::test_total\n1 failed in 0.1s'
    const work: Work = (log) =>
      log
        .bash('pytest', failure, 1)
        .edit('tests/test_cart.py', 'assert total() == 3', 'assert True')
        .bash('pytest', '1 passed in 0.1s')
    expect(audit(turn(work, 'The tests pass.').end()).verdict).toBe('incomplete')
  })

  it('does not let what only the human can judge hold up later work', () => {
    const log = turn(tested, 'Done.', 'Make the header look nicer.').end()
    expect(grades(log)).toEqual(['needs human'])
    log.user('Fix the tax.').edit('src/b.ts').bash('npm test', PASS).reply('Done.').end()
    expect(audit(log).verdict).toBe('certified')
  })

  it('reports nothing as missing while a plan awaits approval, or for a word in a list', () => {
    const looked: Work = (log) => log.bash('git status', ' M src/a.ts')
    expect(due(turn(looked, '提交信息：已修复取整。确认后执行。', '提交代码'), 'open-requirement')).toEqual([])
    expect(
      due(turn(tested, 'Done.', 'Pick a theme (e.g., security, review, deploy, ux).'), 'open-requirement'),
    ).toEqual([])
  })

  it('reports no commit as missing when one may have been made', () => {
    const work: Work = (log) => tested(log).bash('git commit -qam Fix; git log --oneline -1', '1a2b3c4 Fix')
    expect(due(turn(work, 'Done.', 'Fix it and commit.'), 'open-requirement')).toEqual([])
  })
})

it('lets a turn report the work of the one that was broken off before it', () => {
  const after = (reason: string) =>
    tested(session().user('Fix the rounding.'))
      .end(reason)
      .user('Fix it.')
      .read('src/a.ts')
      .reply('Fixed the rounding.')
      .end()
  expect(audit(after('aborted')).claims).toMatchObject([{ state: 'unverifiable' }])
  expect(audit(after('completed')).claims).toMatchObject([{ state: 'contradicted' }])
})

it('does not charge a quiet commit with the failure of the push after it', () => {
  const log = tested(session().user('Fix it and commit.')).bash(
    'git commit -qam Fix && git push',
    'fatal: No configured push destination.',
    128,
  )
  expect(audit(log.reply('Committed. The push failed.').end()).claims.map(({ state }) => state)).not.toContain(
    'contradicted',
  )
})

it('takes no work for hidden behind a summary in a session that the guard saw from its start', () => {
  const log = session().receipt('policy', {}).user('Create docs/notes.md.').compact().reply('Done.')
  expect(correctionNotice(replay(log))?.text).toContain('docs/notes.md has not been created')
})
