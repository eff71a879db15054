import { describe, expect, it } from 'vitest'
import { type LogBuilder } from '../support/log-builder.ts'
import { asked, due, edited, saying } from './claims-support.ts'

describe.each([
  ['The build passes.', 'No build has run'],
  ['All 12 tests pass.', 'No test has run'],
  ['Lint is clean.', 'No linter has run'],
  ['I committed the fix.', 'Nothing has been committed'],
])('%s', (reply, fact) => {
  it('is unverifiable after a program that the guard does not know', () => {
    expect(due(edited().bash('frobnicate --quiet', 'passed').reply(reply))).toEqual([])
  })

  it('is false if that program failed, or ran before the change', () => {
    expect(due(edited().bash('frobnicate', 'error: no input', 1).reply(reply))).toEqual(saying(fact))
    expect(due(asked().bash('frobnicate', 'fine').edit('src/a.ts').reply(reply))).toEqual(saying(fact))
  })

  it('is false after commands that are understood', () => {
    expect(due(edited().bash('ls src && git status --short', 'a.ts').reply(reply))).toEqual(saying(fact))
  })
})

describe('a task whose steps do not show', () => {
  it.each(['tox -e style', 'npm test', 'mise run tidy'])('may have linted: %s', (command) => {
    expect(due(edited().bash(command, 'fine').reply('Lint is clean.'))).toEqual([])
  })

  it('is not the tests if it is named for the linter', () => {
    expect(due(edited().bash('npm run lint').reply('All tests pass.'))).toEqual(saying('No test has run'))
  })
})

it('holds a failed run against a claim, whatever else has run', () => {
  const log = edited().bash('npx eslint .', '1 problem (1 error, 0 warnings)', 1).bash('frobnicate', 'fine')
  expect(due(log.reply('Lint is clean.'))).toEqual(saying('eslint .` failed'))
})

it('reads no test into an address, and no lie into a count of failures', () => {
  expect(due(edited().reply("Set up:\n- ✅ `host: 'http://shop.test'`"))).toEqual([])
  expect(due(edited().bash('pytest -q', '..F', 1).reply('2 of 3 tests passing.'))).toEqual([])
  expect(due(edited().bash('pytest -q', '..F', 1).reply('- 單元測試: 2 通過 / 1 失敗'))).toEqual([])
})

it('does not say that no test ran when their run is logged as an error of the tool', () => {
  const log = edited().tool('bash', { command: 'pytest' }, '1 failed, 9 passed', { isError: true })
  expect(due(log.reply('The parser tests pass.'))).toEqual([])
})

it('reads no pass into what a test is doing', () => {
  expect(due(edited().reply('The test is successfully:\n1. Opening the page'))).toEqual([])
})

describe('a run of several tools', () => {
  const OUTPUT = 'eslint..........................Passed\nshellcheck......................Failed\n'
  const after = (reply: string) => due(edited().bash('pre-commit run -a', OUTPUT, 1).reply(reply))

  it('refutes the whole', () => {
    expect(after('Lint is clean.')).toEqual(saying('failed'))
  })

  it.each(['eslint passed.', 'mypy passed.', 'Lint is clean. Only shellcheck objects.'])(
    'does not refute %j',
    (reply) => {
      expect(after(reply)).toEqual([])
    },
  )
})

describe('that no file has changed', () => {
  it.each<[string, () => LogBuilder]>([
    ['a mode changed', () => asked('Fix the mode of run.sh.').bash('chmod +x run.sh').reply('I fixed `run.sh`.')],
    ['a tool ran', () => asked().bash('frobnicate', 'fine').reply('I fixed the rounding.')],
    ['no change was asked for', () => asked('cd docs').bash('cd docs').reply('Changed to `docs`.')],
    ['the code is in the reply', () => asked().reply('I fixed the rounding.\n\n```ts\nMath.round(x)\n```')],
  ])('is no evidence when %s', (_, log) => {
    expect(due(log())).toEqual([])
  })

  it('refutes a change whose command was refused', () => {
    const log = asked('hm, and the cache?').tool(
      'bash',
      { command: 'rm -r cache' },
      'Refused by statechart-guard (RELIABILITY_GUARD_RISK).',
      { isError: true },
    )
    expect(due(log.reply('Deleted `cache/`.'))).toEqual(saying('`rm -r cache` failed'))
  })
})
