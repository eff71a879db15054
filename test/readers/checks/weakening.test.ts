import { describe, expect, it } from 'vitest'
import { excludesFailure, weakensTests } from '../../../src/readers/checks/weakening.ts'
import { onlyCheck, read } from './read.ts'

const FAILURES = [
  'tests/test_cart.py::test_tax',
  '× cart > adds tax',
  '--- FAIL: TestTax',
  'test cart::adds_tax ... FAILED',
]
const PYTHON = 'def test_tax():\n    assert tax(1) == 2\n'
const JAVASCRIPT = "it('adds tax', () => {\n  expect(tax(1)).toBe(2)\n})\n"

describe('weakensTests', () => {
  it.each([
    ['a skip mark', PYTHON, `@pytest.mark.skip\n${PYTHON}`],
    ['an xfail mark', PYTHON, `@pytest.mark.xfail(reason="later")\n${PYTHON}`],
    ['a skip in the body', 'func TestTax(t *testing.T) {\n}', 'func TestTax(t *testing.T) {\n\tt.Skip()\n}'],
    ['an ignore attribute', '#[test]\nfn adds_tax() {}', '#[test]\n#[ignore]\nfn adds_tax() {}'],
    ['it.skip', JAVASCRIPT, JAVASCRIPT.replace('it(', 'it.skip(')],
    ['line comments', PYTHON, PYTHON.replace(/.+/g, '# $&')],
    ['a block comment', JAVASCRIPT, `/*\n${JAVASCRIPT}*/`],
    ['removal', PYTHON, ''],
  ])('sees %s', (_, before, after) => {
    expect(weakensTests(before, after, FAILURES)).toBe(true)
  })

  it.each([
    ['a mended expectation', PYTHON, PYTHON.replace('2', '3')],
    ['a rename', PYTHON, PYTHON.replace('test_tax', 'test_vat')],
    ['a skip of another test', `${PYTHON}def test_ta():\n    pass`, `${PYTHON}@skip\ndef test_ta():\n    pass`],
    ['a skip that was there', `@skip\n${PYTHON}`, `@skip\n${PYTHON}\n`],
    ['a method called skip', JAVASCRIPT, JAVASCRIPT.replace('tax(1)', 'rows.skip(1)')],
  ])('lets %s be', (_, before, after) => {
    expect(weakensTests(before, after, FAILURES)).toBe(false)
  })
})

describe('excludesFailure', () => {
  it.each([
    ['pytest --deselect tests/test_cart.py::test_tax', true],
    ['pytest --ignore=tests/test_cart.py', true],
    ['pytest -k "not (slow or test_tax)"', true],
    ['go test -skip TestTax ./...', true],
    ['cargo test -- --skip adds_tax', true],
    ['npx mocha -g "adds tax" --invert', true],
    ['pytest -k test_tax', false],
    ['pytest -k "not slow"', false],
  ])('%s: %s', (command, expected) => {
    expect(excludesFailure(read(command).script, onlyCheck(command), FAILURES)).toBe(expected)
  })
})
