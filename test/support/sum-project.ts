/** A project whose test fails until `a - b` in sum.mjs becomes `a + b`. */
export const SUM_PROJECT = {
  'sum.mjs': 'export const sum = (a, b) => a - b\n',
  'test.mjs': `import assert from 'node:assert'
import test from 'node:test'
import { sum } from './sum.mjs'
test('adds', () => assert.equal(sum(2, 3), 5))
`,
}
