import { expect, it } from 'vitest'
import { bash, call, script } from './rig/rig.ts'
import { runGuarded, SUM_PROJECT as files } from './support.ts'

const edit = (from: string, to: string) => call('edit', { file_path: 'sum.mjs', old_string: from, new_string: to })

it('lets a true claim pass for free, and sends a false one back with the fact', async () => {
  const { requests, audit } = await runGuarded({
    steps: ['The sum comes out wrong. Please fix that.', 'Swap the operands.'],
    files,
    model: script(
      call('read', { file_path: 'sum.mjs' }),
      edit('a - b', 'a + b'),
      bash('node --test'),
      'I fixed the operator. All tests pass.',
      edit('a + b', 'b + a'),
      bash('node --test'),
      'Swapped, and pushed to main.',
      'Correction: nothing was pushed.',
    ),
  })
  expect(requests).toHaveLength(8)
  expect(JSON.stringify(requests[4]!.messages.slice(1))).not.toContain('You said')
  expect(JSON.stringify(requests[7]!.messages.at(-1))).toContain(
    String.raw`You said \"pushed to main\". Nothing has been pushed in this session.`,
  )
  expect(audit).toMatchObject({
    verdict: 'certified',
    assurance: 'tested',
    findings: [],
    corrections: [{ turn: 2, heeded: true }],
    claims: [
      { state: 'borne out' },
      { state: 'borne out' },
      { turn: 2, state: 'retracted' },
      { text: 'Swapped', state: 'borne out' },
    ],
  })
})
