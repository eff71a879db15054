import type { GuessEvent } from '../../../machines/ban-guess.ts'
import type { Expectation } from '../types.ts'

const call = { type: 'CALL_MATCHED', isPermitted: false, canAsk: true } as const
const unattended = { ...call, canAsk: false }
const permitted = { ...call, isPermitted: true }
const allow = { type: 'DECIDED', isAllowed: true } as const
const reject = { type: 'DECIDED', isAllowed: false } as const

export const expectations: Expectation<GuessEvent>[] = [
  {
    rule: 'A guess asks before it stops anything',
    after: [call],
    state: 'unconfirmed',
    actions: ['ask'],
    lacks: ['dropped'],
  },
  { rule: 'With nobody to ask, the call runs', after: [unattended], state: 'unconfirmed', actions: [] },
  { rule: 'A call that has a yes needs no question', after: [permitted], state: 'unconfirmed', actions: [] },
  {
    rule: 'One allowed call ends the questions',
    after: [allow, call],
    state: 'dropped',
    actions: [],
    has: ['dropped'],
  },
  {
    rule: 'One rejected call makes it a ban',
    after: [reject, call],
    state: 'confirmed',
    actions: ['refuse'],
    lacks: ['dropped'],
  },
  { rule: 'A yes then lets one call through', after: [reject, permitted], state: 'confirmed', actions: [] },
  {
    rule: 'Saying it again brings the question back',
    after: [allow, { type: 'RESTATED' }, call],
    state: 'unconfirmed',
    actions: ['ask'],
  },
  {
    rule: 'Saying it again weakens nothing',
    after: [reject, { type: 'RESTATED' }, call],
    state: 'confirmed',
    actions: ['refuse'],
  },
  {
    rule: 'A mention does not end what the human confirmed',
    after: [reject, { type: 'MENTIONED' }],
    state: 'unconfirmed',
    actions: ['keep'],
  },
]
