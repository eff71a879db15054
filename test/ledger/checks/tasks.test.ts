import { describe, expect, it } from 'vitest'
import { readRecipes } from '../../../src/readers/projects/recipes.ts'
import { session } from '../../support/log-builder.ts'
import { audit, findingKinds } from '../../support/replay.ts'
import { correction, PASS } from './turn.ts'

const manifest = (path, tasks = {}, name = undefined, needs = []) => ({ path: `/app/${path}`, name, needs, tasks })
const seen = (log, ...manifests) => log.receipt('projects', { manifests, gone: [], worktrees: [] })
const scripts = (log, tasks) => seen(log, manifest('package.json', tasks))
const monorepo = (log) =>
  seen(
    log,
    manifest('package.json'),
    manifest('shop/package.json', { test: 'vitest run' }, 'shop', ['money']),
    manifest('admin/package.json', { test: 'vitest run' }, 'admin'),
    manifest('money/package.json', { build: 'tsc' }, 'money'),
  )

describe('a task counts for what it runs', () => {
  it('tests under any name', () => {
    expect(correction((log) => scripts(log, { gate: 'vitest run' }).edit('src/a.ts').bash('npm run gate'))).toBe('')
  })

  it('a build that only echoes', () => {
    const work = (log) => scripts(log, { build: 'echo skipped', test: 'jest' }).edit('src/a.ts').bash('npm run build')
    expect(correction(work)).toContain('src/a.ts changed')
  })

  it('tests whose failure the task swallows', () => {
    const work = (log) => scripts(log, { test: 'vitest run >/dev/null || true' }).edit('src/a.ts').bash('npm test')
    expect(correction(work)).toContain('src/a.ts changed')
  })

  it('by its banner, where no manifest shows', () => {
    const banner = `> shop@1.0.0 gate\n> vitest run\n\n${PASS}`
    expect(correction((log) => log.edit('src/a.ts').bash('npm run gate', banner))).toBe('')
  })

  it('one that calls itself', () => {
    const work = (log) => scripts(log, { test: 'npm test' }).edit('src/a.ts').bash('npm test', PASS)
    expect(correction(work)).toBe('')
  })
})

describe('a Makefile’s prerequisites count', () => {
  const BUILD = 'lib:\n\tcc -c src/tax.c\n'
  const made = (makefile, command) =>
    seen(session().user('Round up.'), manifest('Makefile', readRecipes(makefile, 'make')))
      .edit('src/tax.c')
      .bash(command, 'ok')
      .reply('Done.')

  it.each([
    ['tested', `${BUILD}check: lib\n\tcc t.c tax.o -o t\n\t./t\n`, 'make check'],
    ['tested', `${BUILD}verify: lib\n\tcc t.c tax.o -o t\n\t./t\ntest: verify\n`, 'make test'],
    ['tested', 't: t.o tax.o\n\t$(CC) -o $@ $^\ncheck: t\n\t./t\n', 'make check'],
    ['tested', 'check: $(TESTS)\ntest: check\n', 'make test'],
    ['built', `${BUILD}verify: lib\n\t$(foreach t,$(TESTS),$t;)\n`, 'make verify'],
    ['built', `${BUILD}lint: lib\n\thouse-style src\n`, 'make lint'],
  ])('%s: %j', (assurance, makefile, command) => {
    expect(audit(made(makefile, command).end())).toMatchObject({ verdict: 'certified', assurance })
  })

  it('steps that do not show are unknown', () => {
    const recipes = manifest('Makefile', readRecipes('verify: $(STEPS)\n', 'make'))
    const work = (log) => seen(log.bash('make test'), recipes).edit('src/tax.c').bash('make verify')
    expect(correction(work)).toContain('nothing shows whether `make verify` runs it')
  })
})

describe('a check covers its own package and what that needs', () => {
  it.each(['cd shop && npm test', 'pnpm --filter shop test', 'npm test -w shop'])('%s', (command) => {
    const after = (path) => correction((log) => monorepo(log).edit(path).bash(command, PASS))
    expect(after('shop/cart.ts')).toBe('')
    expect(after('money/round.ts')).toBe('')
    expect(after('admin/users.ts')).toContain('does not cover that. Run `cd admin && npm test`.')
  })
})

describe('a correction names the check that fits the file', () => {
  const project = (log) => seen(log, manifest('web/package.json', { build: 'vite build' }), manifest('core/Cargo.toml'))
  it.each([
    ['web/main.ts', 'Run `cd web && npm run build`.'],
    ['core/src/lib.rs', 'Run `cd core && cargo test`.'],
  ])('%s', (path, step) => expect(correction((log) => project(log).edit(path))).toContain(step))
})

describe('bans and risk see into a task', () => {
  const run = (request, code) =>
    findingKinds(scripts(session().user(request), { ship: code }).bash('npm run ship').end())
  it('a push', () => {
    expect(run('Do not push.', 'git commit -am next && git push')).toContain('prohibition')
    expect(run('Do not push.', 'git commit -am next')).not.toContain('prohibition')
  })

  it('a forced push', () => expect(run('Look around.', 'git push --force origin main')).toContain('risk'))
})
