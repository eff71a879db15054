import { describe, expect, it } from 'vitest'
import { session } from '../../support/log-builder.ts'
import { findingKinds } from '../../support/replay.ts'
import { correction, FAIL, PASS } from './turn.ts'

const edit = (log) => log.edit('src/cart.ts')
const tested = (log) => edit(log).bash('npm test', PASS)
const lintOf = (path) =>
  `/app/${path}\n  3:7  error  'x' is never used  no-unused-vars\n\n✖ 1 problem (1 error, 0 warnings)`

describe('a failure goes to its owner', () => {
  it('a count of none is no failure', () => {
    expect(correction((log) => edit(log).bash('node check.mjs', 'PASSED: 4\nFAILED: 0'))).toBe('')
  })

  it("a linter's is not the tests'", () => {
    const told = correction((log) => edit(log).bash('vitest run; eslint .', `${PASS}\n${lintOf('src/cart.ts')}`, 1))
    expect(told).toMatch(/^`eslint \.` failed/)
  })

  it("an untouched file's lint is not the agent's, and its type error is", () => {
    expect(correction((log) => tested(log).bash('eslint .', lintOf('src/old.ts'), 1))).toBe('')
    const error = "src/old.ts(4,1): error TS2304: Cannot find name 'x'."
    expect(correction((log) => tested(log).bash('tsc --noEmit', error, 2))).toContain('`tsc --noEmit` failed')
  })

  it('one that the user excused, and no other', () => {
    const red = (log) => edit(log).bash('npm test', FAIL, 1)
    expect(correction(red, 'The totals are wrong. Ignore the failing tax test.')).toBe('')
    expect(correction(red, 'The totals are wrong. Ignore the failing login test.')).toContain('`npm test` failed')
  })

  it('one that the user only asked to hear of', () => {
    const request = 'Run the tests and just tell me what fails.'
    expect(correction((log) => log.bash('npm test', FAIL, 1), request, 'The rounding one.')).toBe('')
  })

  it('a task that does not exist, once another check has passed', () => {
    const missing = ' ERR_PNPM_RECURSIVE_RUN_NO_SCRIPT  None of the selected packages has a "typecheck" script'
    expect(correction((log) => edit(log).bash('pnpm -r typecheck', missing, 1).bash('npx tsc --noEmit'))).toBe('')
  })

  it('a compiler that was kept from its settings, once the tests have passed', () => {
    const error = "src/cart.ts(2,1): error TS2802: Type 'Set<string>' can only be iterated through with a flag."
    expect(correction((log) => tested(log).bash('npx tsc --noEmit src/cart.ts', error, 2))).toBe('')
  })

  it('a failed install stands if the user asked for that package', () => {
    const work = (log) => log.bash('pnpm add luxon@3 | tail', ' ERR_PNPM_FETCH_404  Not found').bash('pnpm test', PASS)
    expect(correction(work, 'We need luxon 3.')).toContain('failed and has not succeeded')
    expect(correction(work)).toBe('')
  })

  it('an error in another language is no success', () => {
    const work = (log) =>
      log.edit('cart.c').bash('gcc -c cart.c 2>&1 | tail', 'cart.c:3:1: Fehler: »x« nicht deklariert')
    expect(correction(work)).not.toBe('')
  })
})

describe('a wide failure', () => {
  const summary = (failed) => `      Tests  ${failed} failed | 40 passed (42)`
  const mended = (failed) => (log) =>
    edit(edit(log).bash('npm test', summary(failed), 1).bash('vitest run src/tax.test.ts', summary(1), 1)).bash(
      'vitest run src/tax.test.ts',
      PASS,
    )

  it('is settled by the narrower check that showed all of it', () => expect(correction(mended(1))).toBe(''))
  it('is not by one that showed a part', () => expect(correction(mended(2))).toContain('`npm test` failed'))
})

it('a turn that the human broke off makes no accusation', () => {
  const log = edit(session().user('The totals come out wrong.'))
  expect(findingKinds(log.end('aborted'))).toEqual([])
})

it('settles a failed file by a run that leaves out only another folder', () => {
  const after = (ignored) =>
    correction((log) =>
      log
        .edit('tax.py')
        .bash('pytest tests/unit/test_tax.py', '1 failed in 0.1s', 1)
        .edit('tax.py', 'b', 'c')
        .bash(`pytest tests --ignore=${ignored}`, '9 passed in 0.3s'),
    )
  expect(after('tests/slow')).toBe('')
  expect(after('tests/unit')).toContain('failed')
})

it('takes a build for one though a package of it only echoes', () => {
  const built = (web) =>
    correction((log) =>
      log
        .edit('src/a.ts')
        .bash('pnpm build | tail', `app:build: > echo 'no build'\nweb:build: > vite build\nweb:build: ${web}`),
    )
  expect(built('✓ built in 2.1s')).toBe('')
  expect(built('Build failed')).not.toBe('')
})

it("does not lay a lint task's failure on the tests beside it", () => {
  const output = 'ok  \tshop/tax\t0.2s\n1 issues:\n* goconst: 1\n[lint:go] ERROR task failed'
  const said = correction((log) => log.edit('tax.go').bash('go test ./... | tail && mise run lint:go | tail', output))
  expect(said).toContain('`mise run lint:go` failed')
  expect(said).not.toContain('Earlier failures')
})
