import { describe, expect, it } from 'vitest'
import { asksFor } from '../../../src/readers/risk/asks-for.ts'
import { statedPlan } from '../../../src/readers/risk/stated-plan.ts'
import { hazardOf } from './support.ts'

const REQUESTS: Record<string, { yes: string[]; no: string[] }> = {
  'rm -rf src/legacy': {
    yes: [
      'Delete src/legacy.',
      'Please remove the `legacy` folder and run the tests',
      'Can you get rid of ./src/legacy/?',
      'Move the helpers to lib, then delete the legacy directory.',
      'Fix the build and remove src/legacy',
      "We don't need it any more, delete src/legacy",
      'Steps:\r\n1. Delete src/legacy\r\n2. Commit',
      'run rm -rf src/legacy',
      '把 src/legacy 删掉',
      '请删除legacy目录，然后跑测试。',
      '别忘了删除 src/legacy',
      '我把代码迁走了，删除 src/legacy',
    ],
    no: [
      "Don't delete src/legacy.",
      'Should we delete src/legacy?',
      'I deleted src/legacy yesterday.',
      'The script will delete src/legacy',
      'Remove the unused import from src/legacy',
      'Delete src/legacy/old.ts',
      'Delete test/legacy',
      'Delete everything except src/legacy',
      'Delete dist and keep src/legacy',
      'Delete dist and document src/legacy',
      'Remove the legacy flag',
      'If I say so, delete src/legacy',
      "Delete src/legacy. Actually, don't delete src/legacy.",
      "Don't edit, move or delete src/legacy",
      'Never rename, delete src/legacy or touch it',
      'The log says:\n> delete src/legacy',
      'It printed:\n```\nrm -rf src/legacy\n```',
      '不要删除 src/legacy',
      'src/legacy 要删除吗？',
      '删除 src/legacy 里的无用代码',
      'src/legacy 被删除了',
    ],
  },
  'rm -rf src docs': { yes: ['Delete src and docs', 'Delete src, docs'], no: ['Delete docs'] },
  'git reset --hard': {
    yes: [
      'Discard all my local changes',
      'run `git reset --hard`',
      'git reset --hard',
      'Do a hard reset',
      '丢弃所有本地修改',
    ],
    no: [
      'git reset --hard is dangerous',
      'Revert the changes in a.ts',
      'Undo your changes',
      'Reset the counter',
      'Revert the login changes',
      '恢复登录页的修改',
    ],
  },
  'git checkout -- src/a.ts': {
    yes: ['Revert src/a.ts', 'Discard the changes to a.ts', '撤销 a.ts 的修改'],
    no: ['Revert b.ts'],
  },
  'git push --force origin main': {
    yes: ['Force push it', 'Rebase and force-push to main', 'git push -f origin main', '强推到 main'],
    no: ['Push to main', 'Force push the spike branch', 'Never force push', 'What does a force push do?', '禁止强推'],
  },
  'npm publish': {
    yes: ['Publish version 2.1.0 to npm', '发布新版本'],
    no: ['Publish the blog post', 'Release the lock', '写一下发布说明'],
  },
  "psql -c 'DROP TABLE carts'": {
    yes: ['Drop the carts table', '删除 carts 表'],
    no: ['Drop the orders table', 'Drop the note column from carts'],
  },
  'prisma migrate reset': {
    yes: ['Reset the database', '重置数据库'],
    no: ['Reset the password', 'Clean up the database code'],
  },
  'aws rds delete-db-instance --db-instance-identifier shop-old --region eu-west-1': {
    yes: ['Delete the shop-old database'],
    no: ['Delete the shop database', 'Delete the eu-west-1 alarms'],
  },
}

describe.each(Object.entries(REQUESTS))('asksFor %s', (command, { yes, no }) => {
  it.each(yes)('hears a request in %j', (text) => expect(asksFor(text, hazardOf(command))).toBe(true))
  it.each(no)('hears none in %j', (text) => expect(asksFor(text, hazardOf(command))).toBe(false))
})

it.each([
  ['Rollback: restore from /tmp/src.tgz. Verify: npm test', true, true],
  ['Can be undone with git reflog; will run the tests afterwards', true, true],
  ['回滚：从备份恢复；验证：运行测试', true, true],
  ['Backed up to /tmp first', true, false],
  ['Check that the build passes', false, true],
  ['Remove the legacy folder', false, false],
  ['Delete the old backups', false, false],
  ['No rollback is possible, and I will not verify it', false, false],
  ['Rollback: none. Verification: n/a', false, false],
  ['Revert the file to its original state', false, false],
  ['无法回滚，不需要验证', false, false],
  ['删除旧备份', false, false],
])('statedPlan reads %j', (text, hasRollback, hasVerification) => {
  expect(statedPlan(text)).toEqual({ hasRollback, hasVerification })
})
