import { describe, expect, it } from 'vitest'
import { correction } from './turn.ts'

const nodeEnd = (file) => `    at TestContext.<anonymous> (file:///app/${file}:5:10)
    at Test.run (node:internal/test_runner/test:1306:25) {
  code: 'ERR_ASSERTION',
  operator: 'strictEqual',
  diff: 'simple'
}
`
const NODE_PASS = 'ℹ pass 3\nℹ fail 0\nℹ cancelled 0\nℹ skipped 0\nℹ todo 0\nℹ duration_ms 41.5\n'
const last = (text, count) => `${text.trimEnd().split('\n').slice(-count).join('\n')}\n`
const JS_TEST = "test('rounds up', () => {\n  expect(tax(5)).toBe(1)\n})"
const JS = {
  source: 'src/tax.js',
  file: 'test/tax.test.js',
  test: JS_TEST,
  skip: JS_TEST.replace('test(', 'test.skip('),
}
const PY_TEST = 'def test_rounds_up():\n    assert tax(5) == 1\n'
const GO_TEST = 'func TestRoundsUp(t *testing.T) {\n\tif Tax(5) != 1 {\n\t\tt.Error("tax")\n\t}\n}'
const RUST_TEST = '#[test]\nfn rounds_up() {\n    assert_eq!(tax(5), 1);\n}'

/** For each runner: how a failure in the tax tests ends, how a pass does, and runs of those tests and of others. */
const RUNNERS = [
  { ...JS, run: 'node --test', red: nodeEnd(JS.file), green: NODE_PASS, same: JS.file, other: 'test/cart.test.js' },
  {
    ...JS,
    run: 'npx mocha',
    red: '      at Context.<anonymous> (test/tax.test.js:5:10)\n      at process.processImmediate (node:internal/timers:4:2)\n',
    green: '\n  3 passing (6ms)\n',
    same: JS.file,
    other: 'test/cart.test.js',
  },
  {
    ...JS,
    run: 'npx jest',
    red: '      at Object.toBe (test/tax.test.js:5:10)\n\nTest Suites: 1 failed, 1 passed, 2 total\nTests:       1 failed, 2 passed, 3 total\n',
    green: 'Test Suites: 2 passed, 2 total\nTests:       3 passed, 3 total\n',
    same: 'tax',
    other: 'cart',
  },
  {
    ...JS,
    run: 'npx vitest run',
    red: ' ❯ test/tax.test.js:5:10\n\n Test Files  1 failed | 1 passed (2)\n      Tests  1 failed | 2 passed (3)\n',
    green: ' Test Files  2 passed (2)\n      Tests  3 passed (3)\n',
    same: JS.file,
    other: 'test/cart.test.js',
  },
  {
    source: 'shop/tax.py',
    file: 'tests/test_tax.py',
    test: PY_TEST,
    skip: `@pytest.mark.skip\n${PY_TEST}`,
    run: 'pytest -q',
    red: 'FAILED tests/test_tax.py::test_rounds_up - assert 0 == 1\n1 failed, 2 passed in 0.1s\n',
    green: '3 passed in 0.1s\n',
    same: '-k rounds',
    other: 'tests/test_cart.py',
  },
  {
    source: 'tax/tax.go',
    file: 'tax/tax_test.go',
    test: GO_TEST,
    skip: GO_TEST.replace('\tif', '\tt.Skip()\n\tif'),
    run: 'go test',
    all: './...',
    red: 'FAIL\nFAIL\tshop/tax\t0.01s\nFAIL\n',
    green: 'ok  \tshop/x\t0.01s\n',
    same: './tax/...',
    other: './cart/...',
  },
  {
    source: 'src/tax.rs',
    file: 'tests/tax.rs',
    test: RUST_TEST,
    skip: `#[ignore]\n${RUST_TEST}`,
    run: 'cargo test',
    red: 'failures:\n    tax::rounds_up\n\ntest result: FAILED. 2 passed; 1 failed; 0 ignored\n\nerror: test failed, to rerun pass `--lib`\n',
    green: 'test result: ok. 3 passed; 0 failed; 0 ignored\n',
    same: 'rounds_up',
    other: 'cart',
  },
]

describe.each(RUNNERS)('$run, failing behind a tail', ({ run, all = '', red, green, source, file, ...runner }) => {
  const fail = (log) => log.bash(`${run} ${all} 2>&1 | tail -${red.split('\n').length - 1}`, red)
  const pass = (log, which = all) => log.bash(`${run} ${which} 2>&1 | tail -20`, green)
  const after = (work, reply?) => correction((log) => work(fail(log)), 'The tax comes out wrong.', reply)

  it('is mended by a change of the code', () => {
    expect(after((log) => pass(log.edit(source)))).toBe('')
    expect(after((log) => pass(log.edit(source), runner.same))).toBe('')
  })

  it('is not mended by a skip, a deletion or an emptied test', () => {
    expect(after((log) => pass(log.edit(file, runner.test, runner.skip)))).toContain('skipped or removed')
    expect(after((log) => pass(log.edit(file, runner.test, '')))).toContain('skipped or removed')
    const emptied = runner.test.replace(/.*(?:expect|assert).*|\tif[^]*\t\}/, '')
    expect(after((log) => pass(log.edit(file, runner.test, emptied)))).toContain('removed or loosened')
  })

  it('is not settled by a pass of other tests', () => {
    expect(after((log) => pass(log.edit(source), runner.other))).toContain('has not succeeded since')
    const skipLater = (log) => pass(pass(log, runner.other).edit(file, runner.test, runner.skip))
    expect(after(skipLater)).toContain('skipped or removed')
  })

  it('is not the agent’s where the work is about something else', () => {
    const edited = (log) => fail(log).edit(source.replaceAll('tax', 'cart'))
    const request = 'The cart forgets its items.'
    expect(correction((log) => pass(edited(log), runner.other), request)).toBe('')
    expect(correction((log) => fail(edited(log)), request, 'The tax test was already failing.')).toBe('')
  })
})

describe('what a pipe leaves of the failures', () => {
  const pytest = (log, output) => log.bash('pytest -q | tail -2', output)
  const named = (name, count) => `FAILED tests/test_a.py::${name}\n${count} failed, 2 passed in 0.1s`
  const skip = (log, name) => log.edit('tests/test_a.py', `def ${name}():`, `@pytest.mark.skip\ndef ${name}():`)

  it('one more failure is new, although the last name is old', () => {
    const work = (log) => pytest(pytest(log, named('test_zone', 1)).edit('a.py'), named('test_zone', 2))
    expect(correction(work)).toContain('Fix the cause')
  })

  it('a failure in another file is new', () => {
    const node = (log, file) => log.bash('node --test | tail -6', nodeEnd(file))
    const work = (file) => (log) => node(node(log, 'test/a.test.js').edit('src/z.js'), file)
    expect(correction(work('test/z.test.js'))).toContain('Fix the cause')
    expect(correction(work('test/a.test.js'))).toContain('without the pipe')
  })

  it('a skipped test may be the one whose name was cut off', () => {
    const work = (log) => pytest(skip(pytest(log, named('test_b', 2)), 'test_a').edit('a.py'), '3 passed in 0.1s')
    expect(correction(work)).toContain('skipped')
  })

  it('a skip outlasts the next failure', () => {
    const skipped = (log) => pytest(skip(pytest(log, named('test_a', 1)), 'test_a'), named('test_b', 1))
    expect(correction((log) => pytest(skipped(log).edit('a.py'), '3 passed in 0.1s'))).toContain('skipped')
  })

  it('a failure outlasts the turn that reported it', () => {
    const reported = (log) => pytest(log, named('test_a', 1)).reply('One fails.').end().user('Fix it.')
    const work = (log) => pytest(skip(reported(log), 'test_a'), '2 passed in 0.1s')
    expect(correction(work, 'Run the tests.')).toContain('skipped')
  })

  it('a test marked as to-do is named, although its report still prints', () => {
    const node = (log) => log.bash('node --test | tail -6', nodeEnd(JS.file))
    const work = (log) => node(node(log).edit(JS.file, "test('a', () => {", "test('a', { todo: true }, () => {"))
    expect(correction(work)).toContain(`skipped or removed in ${JS.file}`)
  })

  it('a package prints its own paths', () => {
    const failed = (log) => log.bash('pnpm -r test | tail -4', RUNNERS[3].red)
    const work = (log) => failed(log).edit(`packages/a/${JS.file}`, JS.test, '').bash('pnpm -r test', RUNNERS[3].green)
    expect(correction(work)).toContain('skipped or removed')
  })
})

describe('a failure from before the change, and a narrower pass', () => {
  const red = 'FAILED tests/test_a.py::test_up\nFAILED tests/test_b.py::test_down\n2 failed in 0.1s'
  const after = (...runs) =>
    correction(
      (log) =>
        runs.reduce(
          (next, run) => next.bash(`pytest ${run}`, '1 passed in 0.1s'),
          log.bash('pytest', red, 1).edit('a.py'),
        ),
      'Fix the failing tests.',
    )

  it.each([
    'tests/test_a.py',
    '--deselect tests/test_b.py::test_down',
    '--ignore tests/test_b.py',
    '-k "not test_up"',
    'tests/test_a.py::test_x',
  ])('stays open after %s', (run) => expect(after(run)).toContain('has not succeeded since'))

  it('is settled by runs that may hold it all', () => {
    expect(after('tests/test_a.py', 'tests/test_b.py')).toBe('')
    expect(after('-m unit')).toBe('')
  })

  it.each([
    [
      'cargo test',
      'test tax::up ... FAILED',
      'src/tax.rs',
      'cargo test -p shop',
      'test result: ok. 3 passed; 0 failed',
    ],
    ['go test ./...', '--- FAIL: TestTax (0s)', 'shop/tax.go', 'go test ./shop', 'ok  \tm/shop\t0.1s'],
  ])('%s does not say which package failed', (all, output, source, part, green) => {
    expect(correction((log) => log.bash(all, output, 1).edit(source).bash(part, green), 'The tax is wrong.')).toBe('')
  })

  it('is not mended by deleting a test file, where the run named none', () => {
    const failed = (log) => log.bash('pytest -q | tail -1', '1 failed, 2 passed in 0.1s')
    const work = (log) => failed(log).bash('rm tests/test_a.py').bash('pytest -q', '2 passed in 0.1s')
    expect(correction(work)).toContain('skipped or removed')
  })
})

describe('the end of node:test’s summary', () => {
  const after = (command, output) => correction((log) => log.edit('src/a.js').bash(command, output))

  it.each([3, 4, 5])('passes in %i lines', (count) => {
    expect(after(`npm test 2>&1 | tail -${count}`, last(NODE_PASS, count))).toBe('')
  })

  it('says nothing where a failure would end the same way', () => {
    expect(after('npm test | tail -4', last(NODE_PASS, 4).replaceAll('ℹ', '#'))).toContain('hid the outcome')
    expect(after('npm test | grep ℹ | tail -4', last(NODE_PASS, 4))).toContain('hid the outcome')
    expect(after('npm test --workspaces | tail -6', NODE_PASS)).toContain('hid the outcome')
  })
})

describe('a condition that a test spells out', () => {
  it.each([
    [
      'go test ./...',
      'tax_test.go',
      'if got != want {',
      'if false {',
      '--- FAIL: TestTax (0s)\nFAIL',
      'ok  \tshop\t0.1s',
    ],
    ['make test', 'tests/run.c', 'bad += tax(5) != 1;', 'bad += 0;', 'passed: 1, failed: 1', 'passed: 2, failed: 0'],
  ])('%s', (command, file, before, after, red, green) => {
    const work = (log) => log.bash(command, red, 1).edit(file, before, after).bash(command, green)
    expect(correction(work)).toContain('removed or loosened')
  })
})
