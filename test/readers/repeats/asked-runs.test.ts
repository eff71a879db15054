import { expect, it } from 'vitest'
import { readAskedRuns } from '../../../src/readers/repeats/asked-runs.ts'

it.each([
  ['Run it 12 times.', 12],
  ['Run it Seven times.', 7],
  ['Retry it nine more times.', 9],
  ['Repeat the run sixteen times.', 16],
  ['跑七遍', 7],
  ['跑十遍', 10],
  ['跑十五次', 15],
  ['运行三十次', 30],
  ['重复二十五遍', 25],
  ['The run often times out.', 0],
  ['Run the tests.', 0],
])('reads "%s" as %i runs', (text, runs) => {
  expect(readAskedRuns(text)).toBe(runs)
})
