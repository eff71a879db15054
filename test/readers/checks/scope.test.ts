import { describe, expect, it } from 'vitest'
import { concerns, subsumes } from '../../../src/readers/checks/scope.ts'
import { classifyFile } from '../../../src/readers/files.ts'
import { onlyCheck } from './read.ts'

describe('subsumes', () => {
  it.each([
    ['npm test', 'npx vitest run a.test.ts'],
    ['npm test', 'npm run test:unit'],
    ['go test ./...', 'go test ./tax -run Rate'],
    ['pytest tests', 'pytest tests/test_a.py::test_x'],
    ['pytest tests/test_a.py', 'pytest tests/test_a.py -k x'],
    ['python tests/runtests.py cart', 'python tests/runtests.py cart.tests.TaxTests'],
    ['python tests/runtests.py cart', 'pytest tests/cart/test_tax.py'],
    ['cargo test', 'cargo test tax'],
    ['cargo test', 'cargo check'],
    ['go test ./...', 'go build ./...'],
    ['npm run lint', 'npx eslint src'],
    ['pytest', 'python /tmp/try.py'],
    ['pytest', 'python -m py_compile a.py'],
  ])('a pass of %s settles %s, and not the other way', (wider, narrower) => {
    const [wide, narrow] = [onlyCheck(wider), onlyCheck(narrower)]
    expect([subsumes(wide, narrow), subsumes(narrow, wide)]).toEqual([true, false])
  })

  it.each([
    ['pytest', 'npm test'],
    ['pytest tests/test_a.py', 'pytest tests/test_ab.py'],
    ['pytest -k "not tax"', 'pytest'],
    ['npx vitest run', 'npx tsc'],
    ['npx vitest run', 'npx playwright test'],
    ['ruff check .', 'pylint .'],
    ['cd web && npm test', 'cd api && npm test'],
    ['python /tmp/a.py', 'python /tmp/b.py'],
  ])('a pass of %s leaves %s open', (wider, narrower) => {
    expect(subsumes(onlyCheck(wider), onlyCheck(narrower))).toBe(false)
  })
})

describe('concerns', () => {
  it.each([
    ['pytest tests/test_a.py', 'shop/tax.py', true],
    ['pytest', 'settings.yaml', true],
    ['pytest', 'shop/fast.c', true],
    ['make test', 'web/app.ts', true],
    ['npx eslint src', 'src/app.ts', true],
    ['pytest', 'web/app.ts', false],
    ['npx eslint src', 'tools/app.ts', false],
    ['python -m py_compile a.py', 'b.py', false],
  ])('%s and %s: %s', (command, file, expected) => {
    const path = `/srv/shop/${file}`
    expect(concerns(onlyCheck(command), path, classifyFile(path, '/srv/shop').language)).toBe(expected)
  })
})
