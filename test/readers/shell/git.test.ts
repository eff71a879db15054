import { describe, expect, it } from 'vitest'
import { hazardOf } from '../risk/support.ts'
import { lastCommand, local } from './read.ts'

describe('git', () => {
  it("skips git's own flags and follows -C", () => {
    const git = lastCommand('git -C a -c x=y --no-pager --git-dir g -C b log -1').git
    expect(git).toMatchObject({ subcommand: 'log', args: [{ text: '-1' }], cwd: '/proj/a/b' })
  })

  it.each([
    ['stash', 'stash'],
    ['stash -u', 'stash'],
    ['stash pop', 'stash-pop'],
    ['stash apply', 'stash-apply'],
    ['stash clear', 'stash-drop'],
    ['checkout .', 'restore .'],
    ['checkout src/a.py', 'restore src/a.py'],
    ['checkout HEAD -- a b', 'restore a b'],
    ['restore "src/*.c"', 'restore src'],
    ['-C d reset --hard', 'restore d'],
    ['checkout release/1.2', 'switch'],
    ['checkout HEAD~1 -- a', 'switch'],
    ['restore --source=main a', 'switch'],
    ['reset --hard origin/main', 'switch'],
    ['pull --rebase', 'switch'],
    ['stash list', ''],
    ['checkout -b topic', ''],
    ['switch -c topic', ''],
    ['restore --staged a', ''],
    ['reset HEAD~1', ''],
    ['merge --help', ''],
  ])('git %s is %j', (args, expected) => {
    const move = lastCommand(`git ${args}`).git?.move
    expect([move?.kind, ...(move?.kind === 'restore' ? move.paths.map(local) : [])].join(' ')).toBe(expected)
  })

  it.each([
    ['add -A', { staged: { paths: ['/proj'], isAll: true } }],
    ['mv a b', { staged: { paths: ['/proj/a', '/proj/b'], isAll: false } }],
    ['reset --hard HEAD~2', { rewind: { count: 2, drops: 'all' }, movesBranch: true }],
    ['checkout -qb topic', { switchesTo: { branch: 'topic', isNew: true } }],
    ['switch -C topic', { switchesTo: { branch: 'topic', isNew: true } }],
    ['branch -m topic', { renamesBranch: true }],
    ['-C d clone --depth 1 ../lib.git', { made: { by: 'clone', folder: '/proj/d/lib' } }],
    ['worktree add -b topic ../w', { made: { by: 'worktree', folder: '/w' } }],
    ['clean -fxe keep', { loss: { kind: 'clean', pathspecs: [], reachesIgnored: true } }],
    ['push origin :old', { loss: { kind: 'remote-delete', names: ['old'] }, action: { isMisnamed: true } }],
    ['push origin +a:refs/heads/b', { action: { refspecs: ['+a:refs/heads/b'], branches: ['b'] } }],
    ['rebase -x make main', { runs: ['make'], action: { refspec: 'main' } }],
    ['revert -n HEAD', { move: { kind: 'switch' } }],
    ['apply --check a.patch', { effects: [] }],
    ['status -sb', { status: { isWhole: true, form: 'short' }, onlyReads: true }],
    ['status src', { status: { isWhole: false, form: 'long' } }],
    ['diff --cached', { diffsFiles: false }],
  ])('git %s means %j', (args, meaning) => expect(lastCommand(`git ${args}`).git).toMatchObject(meaning))

  it('moves no work tree of ours from another machine', () => {
    expect(lastCommand('ssh box git checkout main').git).toMatchObject({ move: undefined, switchesTo: undefined })
  })

  it.each([
    ['git stash && git reset --hard', 'stash'],
    ['git --no-pager stash && git reset --hard', 'stash'],
    ['git stash && git -C . stash pop && git reset --hard', undefined],
    ['git stash && git stash branch wip && git reset --hard', undefined],
    ['git stash && git -C ../other reset --hard', undefined],
  ])('in %j the backup is %j', (line, kind) => expect(hazardOf(line).backup?.kind).toBe(kind))
})
