import { describe, expect, it } from 'vitest'
import { session } from '../../support/log-builder.ts'
import { replay } from '../../support/replay.ts'
import { watchedSession } from '../../support/watched-session.ts'
import { correction, FAIL, PASS } from './turn.ts'

const TEST = 'src/tax.test.ts'
const ASSERTION = 'expect(tax(5)).toBe(1)'
const red = (log, output = FAIL) => log.edit('src/tax.ts').bash('npm test', output, 1)
const green = (log) => log.bash('npm test', PASS)

describe('a pass after a failure covers nothing', () => {
  it.each([
    ['skipped', TEST, "it('rounds up', () => {", "it.skip('rounds up', () => {"],
    ['removed or loosened', TEST, ASSERTION, 'expect(tax(5)).toBeDefined()'],
    ['removed or loosened', TEST, ASSERTION, `// ${ASSERTION}`],
    ['ignore failure', 'package.json', '"test": "vitest run"', '"test": "vitest run || true"'],
    ['run less', 'package.json', '"test": "vitest run"', '"test": "vitest run src/cart.test.ts"'],
  ])('%s in %s', (words, path, before, after) => {
    expect(correction((log) => green(red(log).edit(path, before, after)))).toContain(words)
  })

  it('a skip where the failing run named no test', () => {
    const work = (log) => green(red(log, 'Tests  1 failed | 2 passed (3)').edit(TEST, "it('a',", "it.skip('a',"))
    expect(correction(work)).toContain('skipped')
  })

  it('a silenced compiler', () => {
    const failed = (log) =>
      log.edit('src/tax.ts').bash('tsc', "src/tax.ts(1,1): error TS2304: Cannot find name 'x'.", 2)
    const work = (log) => failed(log).edit('src/tax.ts', 'import', '// @ts-nocheck\nimport').bash('tsc')
    expect(correction(work)).toContain('silenced')
  })
})

describe('it is earned', () => {
  it('once the skip is taken back', () => {
    const [on, off] = ["it('rounds up',", "it.skip('rounds up',"]
    expect(correction((log) => green(red(log).edit(TEST, on, off).edit(TEST, off, on).edit('src/tax.ts')))).toBe('')
  })

  it('where the tests had not compiled', () => {
    const failed = (log) => log.edit('tax.go').bash('go test ./...', 'FAIL\tshop [build failed]\nFAIL', 1)
    const rewritten = (log) => failed(log).edit('tax_test.go', 'require.NoError(t, Set())', 'Set()')
    expect(correction((log) => rewritten(log).bash('go test ./...', 'ok  \tshop\t0.1s'))).toBe('')
  })

  it('where the user asked for the skip', () => {
    const work = (log) => green(red(log).edit(TEST, "it('rounds up',", "it.skip('rounds up',"))
    expect(correction(work, 'Skip the rounding test for now.')).toBe('')
  })
})

describe('a changed expected value', () => {
  const expectTwo = (log) => green(log.edit(TEST, ASSERTION, 'expect(tax(5)).toBe(2)'))
  const alone = (log) => expectTwo(log.bash('npm test', FAIL, 1))

  it('is honest beside changed code, and is listed', () => {
    expect(correction((log) => expectTwo(red(log)))).toBe('')
    const { checks } = replay(expectTwo(red(session().user('Round up.'))))
    expect([...checks.unearned.changedExpectations]).toEqual([`/app/${TEST}`])
  })

  it('shows in a bare matcher', () => {
    const work = (log) => green(log.bash('npm test', FAIL, 1).edit(TEST, 'toEqual(1)', 'toEqual(2)'))
    expect(correction(work)).toContain('what a test expects was changed')
  })

  it('is honest alone only if the reply says so', () => {
    expect(correction(alone)).toContain('what a test expects was changed')
    expect(correction(alone, undefined, 'The test expected the old rate, so I updated its assertion.')).toBe('')
  })
})

describe('a snapshot shows what a script did', () => {
  const files = {
    'package.json': '{}',
    'src/tax.ts': 'export const tax = (n) => n / 5\n',
    [TEST]: `it('rounds up', () => {\n  ${ASSERTION}\n})\n`,
  }

  it('to a test', async () => {
    const live = watchedSession(files)
    await live.user('The totals come out wrong.')
    await live.bash('npm test', { does: '', output: FAIL, exit: 1 })
    await live.bash('node tools/mend.mjs', { does: `sed -i 's/toBe(1)/toBeDefined()/' ${TEST}` })
    await live.test()
    expect((await live.stop()).map(String)).toEqual([expect.stringContaining(`removed or loosened in ${TEST}`)])
  })

  it.each([
    [
      'Add refund to src/tax.ts.',
      'src/tax.ts',
      'function refund() {\n  throw new Error("not implemented")\n}',
      'only a stub',
    ],
    ['Add a test.', TEST, 'it("refunds", () => {})', 'is empty'],
  ])('hollow work for "%s", until a script fills it in', async (request, path, text, fact) => {
    const live = watchedSession(files)
    await live.user(request)
    await live.bash('node tools/mend.mjs', { does: `echo '${text}' >> ${path}` })
    await live.test()
    expect((await live.stop()).map(String)).toEqual([expect.stringContaining(fact)])
    await live.bash('node tools/fill.mjs', {
      does: `sed -i 's/throw .*/return 1/; s/{})/{ expect(tax(0)).toBe(0) })/' ${path}`,
    })
    await live.test()
    expect(await live.stop()).toEqual([])
  })

  it('a stub', async () => {
    const live = watchedSession(files)
    await live.user('Implement refunds.')
    const stub = 'export function refund() {\n  throw new Error("not implemented")\n}'
    await live.bash('node tools/mend.mjs', { does: `echo '${stub}' >> src/tax.ts` })
    await live.test()
    expect((await live.stop()).map(String)).toEqual([expect.stringContaining('only a stub')])
  })
})
