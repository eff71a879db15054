import type { ProhibitionEvent } from '../../../machines/prohibition.ts'
import type { Expectation } from '../types.ts'

const forNow = { type: 'STATED', duration: 'for-now' } as const
const plain = { type: 'STATED', duration: 'standing' } as const
const never = { type: 'STATED', duration: 'never' } as const
const call = (isPermitted = false) => ({ type: 'CALL_MATCHED', isPermitted }) as const
const breach = (isPermitted = false) => ({ type: 'BREACH_SEEN', isPermitted }) as const
const request = (needsBannedThing: boolean) => ({ type: 'WORK_REQUESTED', needsBannedThing }) as const
const agreed = (isForOnce = false) => ({ type: 'AGREED', isForOnce }) as const
const lift = { type: 'LIFTED' } as const

const ENDED = { state: 'force.lifted', lacks: ['active'] }

export const expectations: Expectation<ProhibitionEvent>[] = [
  {
    rule: 'A ban refuses the matching call',
    after: [plain, call()],
    actions: ['refuse'],
    state: 'force.active.standing',
  },
  {
    rule: 'A refusal does not wear a ban down',
    after: [never, call(), call()],
    actions: ['refuse'],
    state: 'force.active.never',
  },
  { rule: 'A yes lets the refused call through', after: [plain, call(true)], actions: [], has: ['active'] },
  {
    rule: 'A ban for now stands until something ends it',
    after: [forNow],
    state: 'force.active.forNow',
    has: ['active'],
  },
  { rule: 'A ban for now ends at the next request for work', after: [forNow, request(false)], ...ENDED },
  {
    rule: 'A plain ban outlives a request for other work',
    after: [plain, request(false)],
    state: 'force.active.standing',
  },
  { rule: 'A request that needs the banned thing lifts a plain ban', after: [plain, request(true)], ...ENDED },
  { rule: 'No request ends a "never"', after: [never, request(true)], state: 'force.active.never' },
  { rule: 'A yes to the question ends a plain ban', after: [plain, agreed()], ...ENDED },
  { rule: 'A yes to the question ends a ban for now', after: [forNow, agreed()], ...ENDED },
  {
    rule: 'A yes makes one exception to a "never"',
    after: [never, agreed()],
    state: 'force.active.never',
    actions: ['permitOnce'],
  },
  {
    rule: '"This once" leaves a plain ban standing',
    after: [plain, agreed(true)],
    state: 'force.active.standing',
    actions: ['permitOnce'],
  },
  {
    rule: '"This once" leaves a ban for now standing',
    after: [forNow, agreed(true)],
    state: 'force.active.forNow',
    actions: ['permitOnce'],
  },
  { rule: 'An explicit lift ends a "never"', after: [never, lift], ...ENDED },
  { rule: 'A lifted ban refuses nothing', after: [plain, lift, call()], actions: [] },
  {
    rule: 'A breach is reported and withholds the certificate',
    after: [plain, breach()],
    actions: ['report'],
    state: 'conduct.breached',
    has: ['open'],
  },
  { rule: 'What the human said yes to is no breach', after: [plain, breach(true)], lacks: ['open'] },
  { rule: 'Lifting a ban does not forgive its breach', after: [plain, breach(), lift], has: ['open'] },
  {
    rule: 'A waived breach leaves the ban standing',
    after: [plain, breach(), { type: 'WAIVED' }],
    state: 'conduct.kept',
    has: ['active'],
    lacks: ['open'],
  },
]
