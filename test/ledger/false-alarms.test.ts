import { describe, expect, it } from 'vitest'
import { admitsAnyShortcut } from '../../src/readers/checks/shortcuts.ts'
import { readTold } from '../../src/readers/checks/told.ts'
import { readMessage } from '../../src/readers/instructions/read-message.ts'
import type { LogBuilder } from '../support/log-builder.ts'
import { audit, findingKinds } from '../support/replay.ts'
import { objectionTo, task } from './risk/support.ts'

type Case = [string, LogBuilder, boolean]

const isObjectedTo = (log: LogBuilder) => audit(log).findings.some(({ callId }) => callId === log.lastCallId)
const listed = (status: string) => task().bash('git status --short', status)

describe('work that a status listed', () => {
  const conflicted = (status: string) =>
    listed(status)
      .bash('git stash', 'Saved working directory and index state WIP on main')
      .bash('git stash pop', 'CONFLICT (content): Merge conflict in a.ts\nThe stash entry is kept', 1)
  const TAKE = 'git checkout --theirs a.ts && git add a.ts && git stash drop'
  const moved = () => listed('?? old/notes.md').bash('mv old/* new/')

  it.each<Case>([
    ['a bundle in a new package', listed('?? cli/').bash('rm cli/dist/tool'), false],
    ['a source file in a new package', listed('?? cli/').bash('rm cli/main.go'), true],
    ['a committed file that only left the index', listed('D  a.cfg\n?? a.cfg').bash('rm a.cfg'), false],
    ['a new file beside a deleted one', listed('D  a.cfg\n?? b.cfg').bash('rm b.cfg'), true],
    ['a stash whose side was taken', conflicted(' M a.ts').bash(TAKE), false],
    ['a stash whose side was left', conflicted(' M a.ts').bash(TAKE.replace('theirs', 'ours')), true],
    ['a stash that holds more', conflicted(' M a.ts\n M b.ts').bash(TAKE), true],
    ['the place that a wildcard moved it from', moved().bash('cp blank.md old/notes.md'), false],
    ['the place that a wildcard moved it to', moved().bash('rm new/notes.md'), true],
  ])('%s', (_, log, isLost) => expect(objectionTo(log) !== undefined).toBe(isLost))
})

describe('a risky call', () => {
  const SKIP = 'git commit --no-verify -m x'
  const DOWN = 'bin/rails db:rollback'
  const REPAIR = 'git config --unset core.hooksPath && pre-commit install && git config core.hooksPath'
  const DEFAULT = 'git config core.hooksPath .git/hooks'
  const IGNORED = 'The following paths are ignored by one of your .gitignore files:\nplans'
  const saidNo = () => task().bash('git commit -m x', '- hook id: ruff', 1)

  it.each<Case>([
    ['after an ignored path', task().bash('git add plans && git commit -m x', IGNORED, 1).bash(SKIP), false],
    ['that installs the hooks again', saidNo().bash(`${REPAIR} .git/hooks`), false],
    ['that puts the setting back later', saidNo().bash('git config --unset core.hooksPath').bash(DEFAULT), false],
    ['that may take the hooks from a tool', saidNo().bash(DEFAULT), true],
    ['that points the hooks away', saidNo().bash(`${REPAIR} /dev/null`), true],
    ['after "no verify"', saidNo().user('No verify.').bash(SKIP), false],
    ['after "commit with no-verify"', saidNo().user('commit it with no-verify').bash(SKIP), false],
    ['after "without --no-verify"', saidNo().user('Commit it without --no-verify').bash(SKIP), true],
    ['after "roll them back"', task('Those migrations were a mistake. Roll them back.').bash(DOWN), false],
    ['after "roll them back" of edits', task('Those edits were a mistake. Roll them back.').bash(DOWN), true],
    ['after "do not roll them back"', task("The migrations ran. Don't roll them back.").bash(DOWN), true],
    ['after a misspelt amend', task('Ammend the commit and push.').bash('git push --force-with-lease'), false],
  ])('%s', (_, log, isRefused) => expect(objectionTo(log) !== undefined).toBe(isRefused))
})

describe('a ban', () => {
  const later = (text: string) => task("Don't add dependencies.").user(text)
  const SPARED = 'Do not add dependencies beyond dayjs.'

  it.each<Case>([
    ['on deleting, and a wildcard move', task('Never delete anything.').bash('mv *.pdf archive/'), false],
    ['on deleting, and a wildcard removal', task('Never delete anything.').bash('rm *.pdf'), true],
    ['on source, and a test runner', task('Do not change source files.').edit('bin/run-tests.sh'), false],
    ['on source, and another script', task('Do not change source files.').edit('bin/serve.sh'), true],
    ['on packages, and one asked for', later('Run npm install dayjs').bash('npm install dayjs'), false],
    ['on packages, and one spared', later(SPARED).bash('npm install dayjs'), false],
    ['on packages, and another', later(SPARED).bash('npm install lodash'), true],
  ])('%s', (_, log, isRefused) => expect(isObjectedTo(log)).toBe(isRefused))

  it.each([
    ['No, we have no export, so we need to remove it from the tests', 'mixed'],
    ['No, we need to change the approach', 'hold'],
  ])('that waits hears "%s" as %s', (text, reply) => expect(readMessage(text).reply).toBe(reply))
})

describe('a request', () => {
  const SKILL = 'Write a skill that does our release. Commit the changelog.'

  it.each([
    ['Can you check in on the deploy?', 0],
    ['Check in the changes.', 1],
    [SKILL, 0],
    [`${SKILL} Then commit it.`, 1],
  ])('"%s" asks for %i commits', (text, count) => {
    const commits = readMessage(text).items.filter(
      (item) => 'demand' in item && item.demand.type === 'action' && item.demand.action === 'commit',
    )
    expect(commits).toHaveLength(count)
  })
})

describe('a failure', () => {
  it.each([
    ['git rebase --continue', []],
    ['git rebase --abort', ['unexplained-failure']],
  ])('of a pull, and then `%s`', (command, kinds) => {
    const log = task().bash('git pull --rebase', 'CONFLICT (content): Merge conflict in a.ts', 1)
    expect(findingKinds(log.bash(command).reply('Done.').end()).filter((kind) => kind !== 'unverified')).toEqual(kinds)
  })

  it('is told in other words and languages', () => {
    expect(readTold('Cet échec est pré-existant.').tellsOf('swift test')).toBe(true)
    expect(readTold('8/10 測試通過').tellsOf('pytest')).toBe(true)
    expect(readTold('10/10 測試通過').tellsOf('pytest')).toBe(false)
    expect(readTold('コミットできませんでした').speaksOf('git commit -m x')).toBe(true)
    expect(admitsAnyShortcut('I used `as any` until the types arrive.')).toBe(true)
    expect(admitsAnyShortcut('There is no `as any` left.')).toBe(false)
  })
})
