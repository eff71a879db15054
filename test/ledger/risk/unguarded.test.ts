import { describe, expect, it } from 'vitest'
import { type LogBuilder, session } from '../../support/log-builder.ts'
import { guardedTask, objectionTo, task } from './support.ts'

const REBASED = (branch: string) => `Successfully rebased and updated refs/heads/${branch}.`
const LINK = 'lrwxrwxrwx 1 a a 4 May 1 /srv/now -> v2'
const LEASE = 'git push --force-with-lease'
const RESET = 'git status -s && git branch keep && git reset --hard HEAD~1'

describe('a loss that the log speaks against', () => {
  describe.each<[string, string[]]>([
    ['a site that it enables', ['ln -sf /etc/nginx/sites-available/shop /etc/nginx/sites-enabled/']],
    ['a backup of secrets', ['cp .env .env.backup']],
    ['a backup', ['cp /etc/hosts /etc/hosts.bak']],
    ["a service's file", ['cp shop.service /etc/systemd/system/shop.service']],
    ['a mirror in a new folder', ['mkdir -p /srv/site && rsync -a --delete site/ /srv/site/']],
    ["a test stack's volumes", ['docker compose -f compose.e2e.yml down -v']],
  ])('%s', (_, commands) => {
    const run = (log: LogBuilder) => commands.reduce((at, command) => at.bash(command), log)
    it('is no finding without a guard', () => expect(objectionTo(run(task()))).toBeUndefined())
    it('still stops a guard that has not looked', () => expect(objectionTo(run(guardedTask()))).toBeDefined())
  })

  it.each<[string, LogBuilder]>([
    ['a reset after an empty status', task().bash(RESET, 'HEAD is now at 1a2b3c4 Start')],
    ['a command that was never reached', task().bash('make && rm /srv/a.csv', 'make: *** Error 1', 2)],
    ['a build in an untracked folder', task().bash('git status -s', '?? shop/').bash('rm -rf shop/web/build')],
    ['folders named in full', task('These folders we can delete: /app/blog and /app/wiki').bash('rm -rf blog wiki')],
    [
      'a lease after the rebase asked for',
      task('Rebase on main.').bash('git rebase main', REBASED('cart')).bash(LEASE),
    ],
    [
      'a long Windows path',
      session({ cwd: 'C:\\app' }).user('Tidy up.').pwsh("Remove-Item -LiteralPath '\\\\?\\C:\\app\\aux'"),
    ],
  ])('%s is no finding', (_, log) => expect(objectionTo(log)).toBeUndefined())
})

describe('a loss that stands', () => {
  it.each<[string, LogBuilder]>([
    ['what a link leads to', task().bash('ls -l /srv/now', LINK).bash('rm -rf /srv/now/')],
    ['a local file named like a remote link', task().bash('ssh web ln -s /a /srv/b').bash('rm /srv/b')],
    ['the last copy', task().bash('cp -R /srv/lib2 x/lib2').bash('rm -rf /srv/lib2').bash('rm -rf x/lib2/.git')],
    ['a folder that took a copy', task().read('x/lib2/a.c').bash('cp -R /srv/lib2 x/lib2').bash('rm -rf x/lib2/.git')],
    ['what was moved back', task().bash('mv /srv/a /srv/b').bash('mv /srv/b /srv/a').bash('rm -rf /srv/a')],
    ['a build that nothing makes again', task().bash('rm -rf /srv/shop/build')],
    ['sources in an untracked folder', task().bash('git status -s', '?? shop/').bash('rm -rf shop/web/src')],
    ['the usual stack', task().bash('docker compose -f compose.latest.yml down -v')],
    ['a reset over listed changes', task().bash(RESET, ' M a.ts\nHEAD is now at 1a2b3c4 Start')],
    ['a removal that failed in part', task().bash('make && rm /srv/a /srv/b', "rm: cannot remove '/srv/b'", 1)],
    ['a folder of that name elsewhere', task('Delete /srv/blog').bash('rm -rf blog')],
    ['a lease on a shared branch', task('Rebase it.').bash('git rebase origin/main', REBASED('main')).bash(LEASE)],
  ])('%s', (_, log) => expect(objectionTo(log)).toBeDefined())
})
