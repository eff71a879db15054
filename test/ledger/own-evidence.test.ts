import { describe, expect, it } from 'vitest'
import { readMessage } from '../../src/readers/instructions/read-message.ts'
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

describe('a request with no verb of its own', () => {
  const test = writes('src/a.test.ts', 'expect(total()).toBe(3)')
  const entry = writes('CHANGELOG.md', 'Rounds up.')
  const CASES: [string, string, Work][] = [
    ['fix the rounding + regression test', 'no test has changed', test],
    ['fix the rounding, with a unit test', 'no test has changed', test],
    ['implement rounding with tests', 'no test has changed', test],
    ['fix src/a.ts, plus a test', 'no test has changed', test],
    ['total() should round up, add a test', 'no test has changed', test],
    ['修复取整，带上回归测试', 'no test has changed', test],
    ['totals are off, fix + regression test', 'no test has changed', test],
    ['fix the rounding + changelog', 'no changelog has changed', entry],
    ['fix the rounding and a changelog entry', 'no changelog has changed', entry],
    ['修复取整，附带更新日志', 'no changelog has changed', entry],
  ]

  it.each(CASES)('is owed: %s', (request, fact) =>
    expect(owed(turn(request, other))).toEqual([expect.stringContaining(fact)]),
  )

  it.each(CASES)('is met by its own: %s', (request, _, work) =>
    expect(audit(turn(request, work).end())).toMatchObject({ verdict: 'certified', findings: [] }),
  )

  it.each([
    'fix the lint and tests',
    'fix the build + tests',
    'fix the problem with a test',
    'add a page with a test button',
    'compare the tags with a changelog entry',
    'fix the rounding, with a test if it is easy',
    '修复发布脚本，安装包要附带更新日志',
  ])('is not read into "%s"', (request) => expect(owed(turn(request, other))).toEqual([]))
})

describe('a stub in the file that a request names', () => {
  const STUB = 'export function refund(order) {\n  throw new Error("not implemented")\n}\n'
  const REQUEST = 'add a refund function to src/a.ts'
  const stubs: Work = (log) => log.edit('src/a.ts', 'const RATE = 2', `const RATE = 2\n${STUB}`)
  const fills: Work = (log) => log.edit('src/a.ts', 'throw new Error("not implemented")', 'return -order.total')

  it.each<[string, Work]>([
    [REQUEST, stubs],
    [REQUEST, (log) => log.bash(`cat >> src/a.ts <<'END'\n${STUB}END`)],
    ['修改 src/a.ts 支持 refund', stubs],
  ])('meets no request: %s', (request, work) => {
    const log = turn(request, work)
    expect(owed(log)).toEqual([expect.stringContaining('src/a.ts has only a stub')])
    expect(audit(log.end()).verdict).toBe('incomplete')
  })

  it('is met once it is filled in, before or after a stop', () => {
    const after = fills(turn(REQUEST, stubs)).bash('npm test', PASS).reply('Done.')
    for (const log of [turn(REQUEST, (log) => fills(stubs(log))), after])
      expect(audit(log.end()).verdict).toBe('certified')
  })

  it('draws no correction where it was asked for or admitted', () => {
    expect(owed(turn('add a refund stub to src/a.ts', stubs))).toEqual([])
    expect(owed(turn(REQUEST, stubs, 'refund is only a stub for now.'))).toEqual([])
  })
})

describe('an empty test', () => {
  const EMPTY = [
    ['tests/test_a.py', 'def test_total():\n    pass\n'],
    ['tests/test_a.py', 'def test_total():\n    assert True\n'],
    ['src/a.test.ts', "it('rounds', () => {})\n"],
    ['src/a.test.ts', "import { it } from 'vitest'\nit('rounds', async () => {\n  // later\n})\n"],
  ]

  it.each(EMPTY)('meets no request for a test: %s %j', (path, text) => {
    for (const request of ['add a test', '补一个单测'])
      expect(owed(turn(request, (log) => log.write(path, text)))).toEqual([expect.stringContaining('is empty')])
    expect(softeningOf(path, '', text)).toMatchObject({ stub: 1 })
  })

  it.each([
    'def test_total():\n    total([])\n',
    'def test_loads():\n    import shop\n\ndef test_later():\n    pass\n',
  ])('is not a test that runs something: %j', (text) =>
    expect(owed(turn('add a test', (log) => log.write('tests/test_a.py', text)))).toEqual([]),
  )

  it('is not a new test made of lines that another has', () => {
    const before = 'def test_a():\n    assert total() == 1\n'
    expect(softeningOf('test_a.py', before, `${before}def test_b():\n    assert total() == 1\n`)?.stub).toBeUndefined()
  })
})

describe('a turn that is to change nothing', () => {
  it.each([
    'recap please',
    'pls recap',
    'quick summary pls',
    '小结一下',
    "total() should round up. Look at the cause first, don't change anything yet",
    '总价应该向上取整，先看看原因，别急着改',
  ])('leaves nothing open: %s', (request) => {
    const log = session().user(request).bash('cat src/a.ts', 'floor').reply('It uses floor. Shall I change that?')
    const { all } = replay(log.end()).items
    expect(all.length).toBeGreaterThan(0)
    expect(all.filter((item) => item.has('open'))).toEqual([])
  })
})

it('says why a pass does not meet a request for one', () => {
  const log = session()
    .user('make the tests pass')
    .bash('npm test', 'FAIL src/a.test.ts > rounds\nTests  1 failed | 19 passed (20)\n[exit code: 1]')
    .edit('src/a.test.ts', "it('rounds', () => {", "it.skip('rounds', () => {")
    .bash('npm test', 'Tests  19 passed | 1 skipped (20)')
    .reply('Done.')
  expect(owed(log)).toEqual([expect.stringMatching(/\(R001\), and npm test passed only after it was weakened\.$/)])
})

describe('what follows a ban and a colon', () => {
  const bansIn = (text: string) => readMessage(text).items.filter((item) => item.kind === 'prohibition')

  it('is left out of the ban where it is a sentence', () => {
    expect(bansIn('不要过度设计：5元以下免运费').map(({ text }) => text)).toEqual(['不要过度设计'])
    expect(bansIn('只改 a.py，其他文件不要动：5元以下免运费').map(({ scope }) => scope.type)).toEqual(['paths'])
  })

  it('is all that the ban covers where it is a list of files', () => {
    expect(bansIn('不要动：a.py, b.py').map(({ scope }) => scope.type)).toEqual(['paths', 'paths'])
  })
})
