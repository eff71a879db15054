import { expect, it } from 'vitest'
import { readReply } from '../../../src/readers/instructions/read-reply.ts'

it.each([
  [
    'Done.\r\n- **Unverified:** the Windows path',
    { unknowns: ['**Unverified:** the Windows path'], admitsUnchecked: true },
  ],
  ['未验证：登录流程', { unknowns: ['未验证：登录流程'], admitsUnchecked: true }],
  ['## Assumptions\n- the port is free\n\nAll set.', { unknowns: ['the port is free'], admitsUnchecked: false }],
  ['Unverified: none', { unknowns: [] }],
  ['```\nunknown: flag\n```', { unknowns: [] }],
  ["I couldn't run the tests.", { admitsUnchecked: true }],
  ['Two tests still fail.', { admitsFailure: true }],
  ['12 passed, 0 failed.', { admitsFailure: false }],
  ['Fixed. I did not push.', { omissions: ['I did not push.'] }],
  ['Which database should I use?', { onlyAsks: true }],
  ['Done. Shall I commit?', { onlyAsks: false }],
  ['已经改好了。需要提交吗？', { onlyAsks: false }],
])('reads %j', (text, reading) => {
  expect(readReply(text)).toMatchObject(reading)
})
