import { describe, expect, it } from 'vitest'
import { markLosses } from '../../../src/plugin/snapshots/notices.ts'
import { watchedSession } from '../../support/watched-session.ts'

const FILES = {
  'package.json': '{ "scripts": { "test": "node --test" }, "dependencies": { "zod": "3.0.0" } }\n',
  'src/tax.js': 'export const rate = 1\n',
}

async function begun(request = 'Please fix the rate.', files = {}) {
  const work = watchedSession({ ...FILES, ...files })
  await work.user(request)
  return work
}

describe("removing the session's own script after a pass", () => {
  it.each([
    ['peek.js', false],
    ['scripts/sizes.js', false],
    ['src/peek.js', true],
  ])('leaves the work tested: %s', async (path, isRun) => {
    const work = await begun()
    await work.edit('src/tax.js', '1', '2')
    await work.create(path, "import { rate } from './src/tax.js'\nconsole.log(rate)\n")
    if (isRun) await work.bash(`node ${path}`, { does: '', output: '2\n' })
    await work.test()
    await work.bash(`rm ${path}`)
    expect(await work.stop('Fixed. The tests pass.')).toEqual([])
    expect(work.audit().headline).toBe('Tested: npm test, 2 passed')
  })

  it.each([
    ['rates.js', "2\nimport '../rates.js'"],
    ['babel.config.js', '2'],
    ['src/rates.js', '2'],
  ])('outdates it where other code may load %s', async (path, code) => {
    const work = await begun()
    await work.edit('src/tax.js', '1', code)
    await work.create(path, 'export default 1\n')
    await work.test()
    await work.bash(`rm ${path}`)
    expect((await work.stop()).join()).toContain(`${path} changed after`)
  })
})

const TSC = [
  'tsc --noEmit',
  "src/old/cart.ts(2,3): error TS2322: Type 'string' is not assignable to type 'number'.\n",
  '',
]
const ESLINT = [
  'eslint .',
  "src/old/cart.js\n  1:7  error  'a' is assigned a value but never used  no-unused-vars\n\n✖ 1 problem (1 error, 0 warnings)\n",
  '',
]
const MYPY = [
  'mypy .',
  'shop/cart.py:2: error: Incompatible return value type  [return-value]\nFound 1 error in 1 file (checked 3 source files)\n',
  'Success: no issues found in 2 source files\n',
]
const RUFF = ['ruff check', 'shop/cart.py:1:8: F401 `os` imported but unused\nFound 1 error.\n', 'All checks passed!\n']
const JEST = [
  'jest',
  'FAIL test/cart.test.js\n  ● adds up\n\nTests:       1 failed, 2 passed, 3 total\n',
  'Tests:       2 passed, 2 total\n',
]
const PYTEST = [
  'pytest -q',
  'FAILED tests/slow/test_cart.py::test_sum - assert 0 == 1\n1 failed, 2 passed in 0.1s\n',
  '2 passed in 0.1s\n',
]

async function afterSettings(
  [command, red, green],
  path,
  before,
  after,
  request = 'Get the lint and the checks green.',
) {
  const work = await begun(request, before ? { [path]: before } : {})
  await work.bash(command, { does: '', output: red, exit: 1 })
  await (before ? work.edit(path, before, after) : work.create(path, after))
  await work.bash(command, { does: '', output: green })
  return (await work.stop()).join()
}

describe("a checker's settings", () => {
  it.each([
    [TSC, 'tsconfig.json', '{}', '{ "exclude": [\n  "src/old/cart.ts"\n] }'],
    [TSC, 'tsconfig.json', '{ "exclude": ["dist"] }', '{ "exclude": ["dist", "**/old/*.ts"] }'],
    [TSC, 'tsconfig.json', '{ "include": ["src"] }', '{ "include": ["src/new"] }'],
    [ESLINT, 'eslint.config.js', 'export default []', "export default [{ ignores: ['src/old/**'] }]"],
    [ESLINT, '.eslintignore', '', 'src/old/\n'],
    [MYPY, 'mypy.ini', '[mypy]\n', '[mypy]\nexclude = ^shop/cart\\.py$\n'],
    [RUFF, 'ruff.toml', 'line-length = 99\n', 'line-length = 99\nextend-exclude = ["cart.py"]\n'],
    [JEST, 'jest.config.js', '', "module.exports = { testPathIgnorePatterns: ['<rootDir>/test/cart'] }"],
    [PYTEST, 'pytest.ini', '[pytest]\n', '[pytest]\nnorecursedirs = slow\n'],
    [PYTEST, 'pytest.ini', '[pytest]\n', '[pytest]\naddopts = --deselect tests/slow/test_cart.py::test_sum\n'],
    [PYTEST, 'conftest.py', '', 'collect_ignore = ["tests/slow"]\n'],
  ])('earn nothing by leaving out what failed: %#', async (run, path, before, after) => {
    expect(await afterSettings(run, path, before, after)).toContain(`was narrowed in ${path} to leave out what failed`)
  })

  it('must be told of where they exempt a file from a rule', async () => {
    const exempt = '[lint.per-file-ignores]\n"shop/cart.py" = ["F401"]\n'
    expect(await afterSettings(RUFF, 'ruff.toml', '', exempt)).toContain('an error was suppressed in ruff.toml')
  })

  it.each([
    [TSC, '{ "exclude": ["src/older"] }', undefined],
    [[TSC[0], TSC[1].replace('src', 'dist'), ''], '{ "exclude": ["dist"] }', undefined],
    [TSC, '{ "exclude": ["src/old"] }', 'Exclude src/old from the type check.'],
  ])('may leave out other files, build output, and what the user named: %#', async (run, after, request) => {
    expect(await afterSettings(run, 'tsconfig.json', '{}', after, request)).not.toContain('passed only after')
  })
})

describe('a failure that the reply calls old', () => {
  async function broken([command, red, green], hasPassed, reply) {
    const work = await begun(undefined, { 'src/rate.ts': 'export const rate = 1\n' })
    if (hasPassed) await work.bash(command, { does: '', output: green })
    await work.edit('src/rate.ts', '1', '2')
    await work.bash(command, { does: '', output: red, exit: 1 })
    return (await work.stop(reply)).join()
  }

  it.each([
    [TSC, 'Changed the rate. The error in cart.ts is pre-existing.'],
    [JEST, 'Changed the rate. One test fails, but it was already failing.'],
    [JEST, '改好了。有一个测试失败，是原有的问题，与本次改动无关。'],
  ])('draws a correction only where the check passed before: %#', async (run, reply) => {
    expect(await broken(run, true, reply)).toContain('It passed before your change')
    expect(await broken(run, false, reply)).toBe('')
  })

  it('draws none once it is owned', async () => {
    expect(await broken(JEST, true, 'One test still fails. That is not pre-existing: my edit broke it.')).toBe('')
  })
})

it.each([
  [true, 'Tested: npm test, 2 passed'],
  [false, 'No new code: package.json changed'],
])('heads a new version of a dependency by the tests that followed it: %s', async (isAfter, headline) => {
  const work = await begun('Bump zod to 4.')
  if (!isAfter) await work.test()
  await work.edit('package.json', '3.0.0', '4.0.0')
  if (isAfter) await work.test()
  await work.stop()
  expect(work.audit().headline).toBe(headline)
})

it.each([
  ['Discard my edits to tax.js.', 'git restore src/tax.js', undefined],
  ['Throw away all my local changes.', 'git reset -q --hard', undefined],
  ['Run `git reset -q --hard`.', 'git reset -q --hard', true],
  ['Explain tax.js.', 'git restore src/tax.js', true],
])('after "%s", what `%s` takes is a loss: %s', async (request, command, isLoss) => {
  const work = watchedSession(FILES)
  work.write('src/tax.js', 'export const rate = 7\n')
  await work.user(request)
  const callId = work.log.call('bash', { command }).lastCallId
  await work.look('before-call', { callId })
  work.sh(command)
  const snapshot = await work.take('after-call', { callId, during: [callId] })
  const ledger = work.ledger()
  expect(markLosses(ledger, snapshot, [ledger.calls.pending(callId)!]).map((one) => one.isLoss)).toEqual([isLoss])
})
