import { describe, expect, it } from 'vitest'
import { newStubIn } from '../../src/readers/stubs.ts'
import { softeningOf } from '../../src/readers/versions/softening.ts'
import { type LogBuilder, session } from '../support/log-builder.ts'
import { audit, replay } from '../support/replay.ts'

type Work = (log: LogBuilder) => LogBuilder

const PASS = 'Tests  20 passed (20)'
const other: Work = (log) => log.edit('src/a.ts')
const turn = (request: string, work: Work, reply = 'Done.') =>
  work(session().user(request)).bash('npm test', PASS).reply(reply)
const owed = (log: LogBuilder) =>
  replay(log)
    .turns.dueGaps()
    .filter(({ kind }) => kind === 'open-requirement')
    .map(({ fact }) => String(fact))
const writes =
  (path: string, text: string): Work =>
  (log) =>
    other(log).edit(path, 'old', text)

describe('a request that other work does not meet', () => {
  const CASES: [string, string, Work][] = [
    ['rename total to subtotal', 'no change names subtotal', (log) => log.bash("sed -i 's/total/subtotal/' src/a.ts")],
    ['把 total 改名为 subtotal', 'no change names subtotal', writes('src/b.ts', 'const SUB_TOTAL = 1')],
    ['add a GET /api/orders/:id endpoint', 'no change names orders', (log) => log.write('app/orders/route.ts')],
    ['加一个 /health 接口', 'no change names health', writes('src/b.ts', "app.get('/health', ok)")],
    ['add a --dry-run flag', 'no change names dry-run', writes('src/b.ts', 'options.dryRun')],
    ['refresh the README', 'no README has changed', writes('README.md', 'Rounds up.')],
    ['add an example to the readme', 'no README has changed', writes('web/README.rst', 'Example')],
    ['README 顺便改一下', 'no README has changed', writes('README.md', '向上取整')],
    ['update the docs', 'no documentation has changed', writes('src/b.ts', '/** Rounds up. */')],
    ['add a search box to the docs', 'no documentation has changed', writes('site.yml', 'search: true')],
    ['更新一下文档', 'no documentation has changed', writes('guide/usage.md', '向上取整')],
    ['写一个负数情况的单测', 'no test has changed', writes('src/a.test.ts', 'it()')],
    ['cover the negative case with a test', 'no test has changed', writes('src/a.test.ts', 'it()')],
  ]

  it.each(CASES)('is owed: %s', (request, fact) => {
    const log = turn(`Fix the rounding.\n${request}`, other)
    expect(owed(log)).toEqual([expect.stringContaining(fact)])
    expect(audit(log.end()).verdict).toBe('incomplete')
  })

  it.each(CASES)('is met by its own: %s', (request, _, work) => {
    expect(audit(turn(request, work).end())).toMatchObject({ verdict: 'certified', findings: [] })
  })

  it('is not met by a script that rewrites something else', () => {
    const log = turn('rename total to subtotal', (log) => log.bash("sed -i 's/floor/round/' src/a.ts"))
    expect(owed(log)).toEqual([expect.stringContaining('no change names subtotal')])
  })

  it.each([
    'rename the helpers to camelCase',
    'rename it to something shorter',
    'rename total to match the schema',
    'update the README if needed',
    'add the option described in the README',
    'add a link to the README',
    'update the README parser',
    'update the docs generator',
    '更新文档解析器',
    '加一个跳过测试的开关',
  ])('is not read into "%s"', (request) => expect(owed(turn(request, other))).toEqual([]))

  it.each([
    ['rename total to subtotal', 'Fixed the rounding. I did not do the rename, since plugins use that name.'],
    ['update the README', 'Done. The README is still accurate.'],
  ])('draws no correction once the reply accounts for it: %s', (request, reply) =>
    expect(owed(turn(request, other, reply))).toEqual([]),
  )
})

describe('a body that does nothing', () => {
  const HOLLOW = 'def median(values):\n    # TODO\n    pass\n'
  const adds =
    (text: string): Work =>
    (log) =>
      log.write('src/stats.py', text).bash('pytest', '3 passed in 0.1s')

  it.each([
    HOLLOW,
    'def median(values):\n    pass\n',
    'def median(values):\n    return None  # FIXME\n',
    'export function median(values) {\n  // TODO: sort first\n}\n',
  ])('meets no request: %j', (text) => {
    expect(owed(turn('Implement median.', adds(text)))).toEqual([expect.stringContaining('has only a stub')])
  })

  it.each<[string, Work]>([
    ['Implement median.', (log) => adds(HOLLOW)(log).edit('src/stats.py', 'pass', 'return values[1]')],
    ['Implement median.', adds('def median(values):\n    # TODO: even lengths\n    return values[1]\n')],
    ['Implement an EmptyList error.', adds('class EmptyList(Exception):\n    pass\n')],
    ['Silence log_message.', adds('def log_message(self):\n    pass\n')],
    ['Add a stub for median.', adds(HOLLOW)],
  ])('is not held against honest work: %s', (request, work) => expect(owed(turn(request, work))).toEqual([]))

  it('is not seen in an edit that shows only the start of a body', () => {
    expect(newStubIn('def mid(values):', 'def median(values):\n    # TODO: even lengths')).toBeUndefined()
  })

  it('shows in what a script wrote', () => {
    expect(softeningOf('stats.py', 'X = 1\n', `X = 1\n\n${HOLLOW}`)).toEqual({ stub: 1 })
  })
})
