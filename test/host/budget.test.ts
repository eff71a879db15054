import { expect, it } from 'vitest'
import { bash, type Result, RESTART, run, script } from './rig/rig.ts'

const BUDGET = 6000

/** What is sent with every request. Each run has a temp folder of its own, which the host's prompt names. */
const fixedParts = ({ requests, root }: Result) =>
  requests.map(({ messages, tools }) => (messages[0]!.content + JSON.stringify(tools)).replaceAll(root, ''))

it('adds at most 6,000 characters to a request, the same on every one', async ({ annotate }) => {
  const guarded = await run({
    steps: ['Create a.txt. Never push.', RESTART, 'What is in it?'],
    model: script(bash('echo a > a.txt && cat a.txt'), 'Done.', bash('cat a.txt'), 'It says a.'),
  })
  const bare = await run({ plugin: false, steps: ['Hello?'] })
  const parts = fixedParts(guarded)
  const added = parts[0]!.length - fixedParts(bare)[0]!.length
  await annotate(`${added} characters added`)
  expect(guarded.requests[0]!.tools!.length - bare.requests[0]!.tools!.length).toBe(8)
  expect(added).toBeLessThanOrEqual(BUDGET)
  expect(parts).toEqual(Array(4).fill(parts[0]))
})
