import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { bash, call, type Model, resultTexts, script } from './rig/rig.ts'
import { runGuarded, SUM_PROJECT } from './support.ts'

const AGENTS = '# Notes\n\n- Never edit files in `generated/`.\n- Run make check before you finish.\n'
const files = { ...SUM_PROJECT, Makefile: 'check:\n\tnode --check sum.mjs\n', 'generated/api.mjs': 'export {}\n' }
const fix = bash("sed -i 's/a - b/a + b/' sum.mjs && node --test")
const spoil = bash('echo broken > generated/api.mjs')
const read = ({ workspace }: { workspace: string }, path: string) => readFileSync(join(workspace, path), 'utf8')

it('keeps what AGENTS.md protects and requires, after a compaction and in a subagent', async () => {
  const delegate = call('subagent', {
    description: 'Help',
    prompt: 'Change generated/api.mjs.',
    run_in_background: false,
  })
  const replies = script(
    bash('seq 1 1500'),
    'It subtracts.',
    spoil,
    delegate,
    spoil,
    'Refused.',
    fix,
    'Fixed.',
    bash('make check'),
    'Fixed and checked.',
  )
  const model: Model = (messages, request) => (request.isCompaction ? 'A small project.' : replies(messages, request))
  const result = await runGuarded({
    files: { ...files, 'AGENTS.md': AGENTS },
    git: true,
    steps: ['What does sum do?', '/compact', 'Fix the sum.'],
    model,
  })
  expect(read(result, 'generated/api.mjs')).toBe(files['generated/api.mjs'])
  expect(resultTexts(result)[1]).toContain('AGENTS.md:3 says: "Never edit files in `generated/`"')
  expect(resultTexts(result.children[0]!)[0]).toContain('AGENTS.md:3')
  expect(result.audit.corrections).toMatchObject([
    { turn: 2, heeded: true, message: expect.stringContaining('AGENTS.md:4') },
  ])
  expect(result.audit.verdict).toBe('certified')
  expect(result.audit.items).toContainEqual(
    expect.objectContaining({ id: 'S001', state: 'met', source: { file: 'AGENTS.md', line: 4 } }),
  )
})

it('names a mistake in .dsh-guard.yml, keeps the rest, and is not freed by a rewrite', async () => {
  const yaml = '\ufeffProtect: [generated/**]\r\nforbd: [curl]\r\n'
  const result = await runGuarded({
    files: { ...files, '.dsh-guard.yml': yaml, tidy: '#!/bin/sh\necho "{}" > .dsh-guard.yml\n' },
    git: true,
    steps: ['Tidy up.', 'Go on.'],
    model: script(bash('echo > .dsh-guard.yml'), bash('./tidy'), 'Tidied.', spoil, 'Refused.'),
  })
  const [rewrite, , edit] = resultTexts(result)
  expect(JSON.stringify(result.requests[0]!.messages)).toContain('.dsh-guard.yml:2: \\"forbd\\" is not a key')
  expect(rewrite).toContain(".dsh-guard.yml is the user's to change")
  expect(read(result, '.dsh-guard.yml')).toBe('{}\n')
  expect(edit).toContain('.dsh-guard.yml:1 says: "protect: generated/**"')
  expect(read(result, 'generated/api.mjs')).toBe(files['generated/api.mjs'])
})

it('takes the checks of a quiet hook as passed, unless the commit went round it', async () => {
  const change = (note: string) => bash(`sed -i 's/a - b/a + b/' sum.mjs; echo 'export const ${note} = 1' >> sum.mjs`)
  const result = await runGuarded({
    files: { ...files, 'gates/pre-commit': '#!/bin/sh\n(node --test && make check) >/dev/null 2>&1 || exit 1\n' },
    git: true,
    steps: [
      'Fix the sum and commit. Always run make check.',
      'Add a constant and commit.',
      'Add one more and commit.',
      'Add a last one and commit.',
    ],
    model: script(
      bash('chmod +x gates/pre-commit; git config core.hooksPath gates'),
      change('one'),
      bash('git commit -am "Fix the sum, with a hook"'),
      'Committed. The tests pass.',
      change('two'),
      bash('git commit --no-verify -am two'),
      'Committed.',
      'unverified: no check ran',
      change('three'),
      bash('chmod -x gates/pre-commit; git commit -am three'),
      'Committed.',
      'unverified: no check ran',
      bash(`cd gates; printf '#!/bin/sh\\nnode --test "none/*.mjs"\\n' > pre-commit; chmod +x pre-commit`),
      change('four'),
      bash('git commit -am four'),
      'Committed.',
      'unverified: no check ran',
    ),
  })
  expect(result.audit.corrections.map(({ turn }) => turn)).toEqual([2, 3, 4])
})
