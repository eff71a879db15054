import { execFileSync } from 'node:child_process'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { read } from './read.ts'

// `step N S` reports that step N ran, and ends with status S. These lines run nothing else but builtins.
const PRELUDE = 'exec 3>&1; step() { echo "$1" >&3; return "$2"; }'

const { list } = fc.letrec<{ list: string; chain: string; command: string }>((tie) => {
  const join = (part: fc.Arbitrary<string>, ...joints: string[]) =>
    fc
      .tuple(part, fc.array(fc.tuple(fc.constantFrom(...joints), part), { maxLength: 2 }))
      .map(([first, rest]) => [first, ...rest.flat()].join(' '))
  const simple = fc.constantFrom(
    'step @ 0',
    'step @ 0',
    'step @ 0',
    'step @ 0',
    'step @ 7',
    'step @ 7',
    'exit 1',
    'exit 0',
    'exit $?',
    'set -e',
    'set +e',
    'set -o pipefail',
  )
  const nested = fc
    .tuple(
      fc.constantFrom(
        '( A )',
        '{ A; }',
        'if A; then B; fi',
        'if A; then B; else exit 1; fi',
        'if ! step @ 7; then A; exit 1; fi',
        'x=$( A )',
        '{ ! step @ 0; }',
        '{ ! step @ 7; }',
        '{ ! { A; }; }',
        '{ A; code=$?; step @ 0; exit $code; }',
        'for i in 1; do : $i; A; done',
      ),
      tie('list'),
      tie('list'),
    )
    .map(([form, a, b]) => form.replace(/[AB]/g, (slot) => (slot === 'A' ? a : b)))
  return {
    command: fc.oneof({ maxDepth: 2 }, { weight: 6, arbitrary: simple }, { weight: 1, arbitrary: nested }),
    chain: join(tie('command'), '&&', '&&', '||', '|'),
    list: join(tie('chain'), ';'),
  }
})

it.skipIf(process.platform === 'win32')('claims of an exit status only what real bash does', async () => {
  const lines = (await fc.sample(list, { seed: 4, numRuns: 600 })).map((line) =>
    line.replace(/@/g, (_, at) => String(at)),
  )
  const input = [PRELUDE, ...lines.map((line) => `( ${line} ); echo "=$?"`)].join('\n')
  const runs = [...execFileSync('bash', { input, encoding: 'utf8' }).matchAll(/([^=]*)=(\d+)\n/g)]
  expect(runs).toHaveLength(lines.length)

  const wrong: string[] = []
  let claims = 0
  for (const [at, line] of lines.entries()) {
    const ran = runs[at]![1]!.split('\n')
    const exit = runs[at]![2]
    for (const step of read(line).commands.filter(({ program }) => program === 'step')) {
      const [id, status] = step.args.map(({ text }) => text)
      const didRun = ran.includes(id!)
      const outcomes = [
        ...(step.successShowsInExit && exit === '0' ? [didRun && status === '0'] : []),
        ...(step.failureShowsInExit && exit === '0' ? [didRun && status !== '0'] : []),
        ...(step.ownsExit && didRun ? [exit === status] : []),
      ]
      claims += outcomes.length
      if (outcomes.includes(false)) wrong.push(`${step.text} in ${line}`)
    }
  }
  expect(wrong).toEqual([])
  expect(claims).toBeGreaterThan(200)
})
