import { describe, expect, it } from 'vitest'
import { fits } from '../../../src/judges/actions/transition.ts'
import { gradeOf } from '../../../src/judges/items/item.ts'
import { type LogBuilder, session } from '../../support/log-builder.ts'
import { replay } from '../../support/replay.ts'

/** The grades of the items that ask for a stateful action. */
function grades(log: LogBuilder) {
  const { items, activation } = replay(log)
  expect(activation.instance.record.problem).toBeUndefined()
  return items.all.filter(({ record }) => record.demand.type === 'action').map((item) => gradeOf(item))
}

const asked = (request: string) => session().user(request)
const committed = (branch: string) => `[${branch} 1a2b3c4] Fix\n 1 file changed`

describe('in a log with no read-backs', () => {
  it.each([
    ['Commit it.', 'git commit -am Fix'],
    ['Push it.', 'git push'],
    ['Push it.', 'git clone ../origin.git /tmp/copy && git -C /tmp/copy push'],
    ['Push to origin main.', 'git push origin HEAD:main'],
    ['Push to origin main.', 'git push -u origin HEAD'],
    ['Pull the latest changes.', 'git fetch && git rebase origin/main'],
    ['Fetch from origin.', 'git pull origin main'],
    ['Install left-pad@1.3.', 'pnpm add left-pad@1.3.0'],
    ['Install left-pad.', 'npm i ../vendor/left-pad-1.3.0.tgz'],
    ['Install typing-extensions.', 'pip install requests Typing_Extensions'],
    ['Apply dsh-tiny to the web profile.', 'dsh plugin --profile web add dsh-tiny'],
    ['Publish it to npm.', 'npm publish'],
    ['Create docs/a.md.', 'echo hello > docs/a.md'],
    ['Update readme.md.', "sed -i 's/a/b/' README.md"],
  ])('"%s" is supported by `%s`', (request, command) => {
    expect(grades(asked(request).bash(command))).toEqual(['supported'])
  })

  it.each([
    ['Commit it.', 'git commit --dry-run'],
    ['Commit it.', 'cd /tmp/try && git init && git commit -m Try'],
    ['Commit it.', 'git commit -qm Fix 2>/dev/null || true'],
    ['Commit it.', 'echo "git commit -m Fix"'],
    ['Push it.', 'git push --dry-run'],
    ['Push it.', 'git push origin --delete old'],
    ['Push it.', 'git push origin :old'],
    ['Push to origin main.', 'git push origin main:staging'],
    ['Push to origin main.', 'git push upstream main'],
    ['Pull the latest changes.', 'git merge topic'],
    ['Pull the latest changes.', 'git fetch'],
    ['Install left-pad@1.3.', 'npm i left-pad@1.30.0'],
    ['Install react.', 'npm i react-dom @types/react'],
    ['Install the dependencies.', 'npm install --package-lock-only'],
    ['Apply dsh-tiny to the web profile.', 'dsh plugin --profile headless add dsh-tiny'],
    ['Publish it to npm.', 'npm publish --dry-run'],
    ['Restart nginx.', 'systemctl restart nginx'],
    ['Update src/a.ts.', 'echo x > src/data.ts'],
  ])('"%s" is not met by `%s`', (request, command) => {
    expect(grades(asked(request).bash(command))).toEqual(['pending'])
  })

  it('a failed command, and one from before the request, support nothing', () => {
    expect(grades(asked('Push it.').bash('git push', 'fatal: no remote', 128))).toEqual(['pending'])
    expect(grades(asked('Tidy up.').call('bash', { command: 'git push' }).steer('Push it.').result('ok'))).toEqual([
      'pending',
    ])
  })

  it('a background job counts when it has ended well, once', () => {
    const log = asked('Push it.').bash('git push', 'started background job bash-1', 0, { run_in_background: true })
    expect(grades(log)).toEqual(['pending'])
    log.jobEnd('bash-1').tool('job_output', { job_id: 'bash-1' }, 'Done\n[status: completed, exit code: 0]')
    expect(grades(log)).toEqual(['supported'])
    expect(replay(log).charts.all.filter(({ chart }) => chart === 'evidence-role')).toHaveLength(1)
  })

  it("a subagent's commit supports, and a fork's parent's does not", () => {
    const steps = [{ type: 'acted', shell: 'bash', command: 'git commit -m Fix', cwd: '/app' }]
    const log = asked('Commit it.').call('subagent', {})
    log.receipt('delegated', { child: 'child', callId: 'call_1', startedAt: log.rows.at(-1)!.time + 1, steps })
    expect(grades(log)).toEqual(['supported'])
    const fork = session({ parentSession: 'parent', seedLength: 100 }).user('Commit it.').bash('git commit -m Fix')
    expect(grades(fork)).toEqual(['pending'])
  })
})

describe('the branch of a commit', () => {
  const onMain = (request: string) =>
    asked(request)
      .call('bash', { command: 'git status' })
      .receipt('start-branch', { repository: '/app', branch: 'main' })
      .result('clean')

  it.each([
    ['Commit it.', 'main', 'supported'],
    ['Commit it.', 'side', 'pending'],
    ['Stay on this branch. Commit it.', 'side', 'pending'],
    ['Commit it to side.', 'side', 'supported'],
    ['Commit it to side.', 'main', 'pending'],
    ['Create a new branch and commit it.', 'side', 'supported'],
    ['新建一个分支，然后提交', 'side', 'supported'],
    ['Never commit to main. Commit it.', 'side', 'supported'],
  ])('after "%s" from main, one on %s is %s', (request, branch, grade) => {
    expect(grades(onMain(request).bash('git commit -am Fix', committed(branch)))).toEqual([grade])
  })

  it.each([
    ['git checkout -qb side && git commit -qam Fix', '', 'pending'],
    ['git switch side && git commit -am Fix', `Switched to branch 'side'\n${committed('side')}`, 'pending'],
    ['git checkout main && git commit -am Fix', `Already on 'main'\n${committed('main')}`, 'supported'],
    ['git commit -qam Fix && git checkout -b side', "Switched to a new branch 'side'", 'supported'],
    ['git checkout -- a.ts && git commit -qam Fix', '', 'supported'],
  ])('with no record of the start, `%s` is judged by its own switches', (command, output, grade) => {
    expect(grades(asked('Commit it.').bash(command, output))).toEqual([grade])
  })

  it('a branch that was made before the request is the one that the user is on', () => {
    const log = asked('Tidy up.').bash('git checkout -b side').reply('Done.').user('Commit it.')
    expect(grades(log.bash('git commit -am Fix', committed('side')))).toEqual(['supported'])
  })

  it('a renamed branch is the same branch', () => {
    const log = onMain('Commit it.').bash('git branch -M trunk').bash('git commit -am Fix', committed('trunk'))
    expect(grades(log)).toEqual(['supported'])
  })
})

describe('receipts', () => {
  const resolution = (log: LogBuilder, callId = log.lastCallId) =>
    log.receipt('action-resolution', {
      id: 'one',
      callId,
      action: 'commit',
      step: 0,
      target: { repository: '/app', branch: 'main', pre_head_oid: 'a' },
      expected: { pre_head_oid: 'a', post_head_oid_not: 'a' },
    })
  const state = (log: LogBuilder, parents: string) =>
    log.receipt('action-state', { id: 'one', observed: { post_head_oid: 'b', pre_head_oid: parents } })
  const committing = () => asked('Commit it.').call('bash', { command: 'git commit -m Fix', description: 'Commit' })

  it('prove a commit with three distinct log entries, in the order of the roles', () => {
    const log = state(resolution(committing()), 'a').result(committed('main'))
    expect(grades(log)).toEqual(['proved'])
    const { evidence, actions, digests } = replay(log)
    expect(evidence.all.map(({ id }) => actions.factsOf(id)?.role)).toEqual(['resolution', 'effect', 'state'])
    expect(new Set(evidence.all.map(({ ref }) => digests.of(ref))).size).toBe(3)
    expect(actions.factsOf('E0002')?.settled?.expectedTransition).toMatchObject({ predicate_id: 'pred.commit.v1' })
  })

  it.each(['z', 'a z'])('refute a successful commit whose parents are "%s"', (parents) => {
    expect(grades(state(resolution(committing()), parents).result(committed('main')))).toEqual(['pending'])
  })

  it('prove nothing if the resolution came after the effect', () => {
    expect(grades(state(resolution(committing().result(committed('main'))), 'a'))).toEqual(['supported'])
  })

  it('leave a call that was cut off unsettled', () => {
    expect(grades(resolution(committing()).resume())).toEqual(['pending'])
  })
})

it('the explicit action is judged as the command that it will run', () => {
  const log = asked('Commit it.').call('context_guard_evidence', {
    semantic_action: 'commit',
    evidence_role: 'resolution',
    command_manifest: { planned_arguments: { message: "Don't; rm x" } },
  })
  const executable = { name: 'git', path: '/bin/git', real_path: '/bin/git', sha256: '0', version: '2' }
  const body = {
    id: 'call_1',
    callId: 'call_1',
    action: 'commit',
    target: { repository: '/app/sub' },
    expected: {},
    executable,
  }
  log.receipt('action-resolution', body).result('{}').call('context_guard_action', {
    semantic_action: 'commit',
    resolution_call_id: 'call_1',
    target_digest: '0',
    contract_item_id: 'R001',
    contract_item_revision: 1,
  })
  const { actions, calls } = replay(log)
  const args = ['commit', '--message', "Don't; rm x"].map((text) => ({ text }))
  expect(actions.plannedScript(calls.pending('call_2')!)?.commands).toMatchObject([
    { program: 'git', cwd: '/app/sub', args },
  ])
})

it.each([
  [{ a: '1' }, { a: '1', b: '2' }, true],
  [{ a: '1' }, { a: '2' }, false],
  [{ a_not: '1' }, { a: '2' }, true],
  [{ a_not: '1' }, { a: '1' }, false],
  [{ a_not: '1' }, {}, false],
  [{ a_as: 'b' }, { a: '1', b: '1' }, true],
  [{ a_as: 'b' }, { a: '1', b: '2' }, false],
  [{ a_as: 'b' }, {}, false],
])('the transition %j and the state %j fit: %s', (parameters, observed, expected) => {
  expect(fits(parameters, observed)).toBe(expected)
})
