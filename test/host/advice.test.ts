import { expect, it } from 'vitest'
import { bash, RESTART, script } from './rig/rig.ts'
import { runGuarded } from './support.ts'

it('delivers each piece of advice once, with a request that is made anyway, also across a restart', async () => {
  const result = await runGuarded({
    steps: ['What is new?', RESTART, 'Thanks.', RESTART, 'Anything else?'],
    model: script(
      { ...bash('ls'), text: 'Assumption: the cache is warm' },
      'The latest version of React is 19.1.0.',
      bash('pwd'),
      'You are welcome.',
      'No.',
    ),
  })
  const timesIn = (words: string) =>
    result.requests.map(({ messages }) => JSON.stringify(messages).split(words).length - 1)
  expect(timesIn('stays open as unknown-1')).toEqual([0, 1, 1, 1, 1])
  expect(timesIn('has no recent source')).toEqual([0, 0, 1, 1, 1])
  expect(result.audit.advice.map(({ kind }) => kind)).toEqual(['unknown', 'freshness'])
  expect(result.audit.corrections).toEqual([])
})
