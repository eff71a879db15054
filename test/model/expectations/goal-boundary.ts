import type { BoundaryEvent } from '../../../machines/goal-boundary.ts'
import type { Expectation } from '../types.ts'

const answered = (facts = {}): BoundaryEvent => ({ type: 'ANSWERED', isQualified: true, isDurable: true, ...facts })
const began = [answered(), { type: 'DISARM_BEGAN' }] as const
const readBack = (goal: 'disarmed' | 'armed' | 'unreadable') => [...began, { type: 'READ_BACK', goal } as const]
const wentOn = { type: 'WENT_ON' } as const
const spoke = { type: 'HUMAN_SPOKE' } as const

const over = (state: string) => ({ state, lacks: ['waiting', 'disarm', 'open'] })
const failed = (state: string) => ({ state: `failed.${state}`, has: ['open'], lacks: ['waiting', 'disarm'] })

export const expectations: Expectation<BoundaryEvent>[] = [
  { rule: 'Asking is not waiting', after: [], ...over('proposed') },
  { rule: 'A grounded wait is accepted', after: [answered()], state: 'waiting.accepted', has: ['waiting', 'disarm'] },
  { rule: 'An unfounded wait is rejected', after: [answered({ isQualified: false })], ...over('rejected') },
  { rule: 'A wait that may not be on disk is rejected', after: [answered({ isDurable: false })], ...over('rejected') },
  { rule: 'A goal is disarmed once', after: began, state: 'waiting.disarming', has: ['waiting'], lacks: ['disarm'] },
  {
    rule: 'The rounds count as stopped only on a read-back',
    after: readBack('disarmed'),
    state: 'waiting.disarmed',
    has: ['waiting'],
    lacks: ['open'],
  },
  {
    rule: 'A failure before the effect voids the wait and nothing else',
    after: [answered(), { type: 'DISARM_ABANDONED' }],
    ...over('abandoned'),
  },
  { rule: 'A goal that is still armed withholds the certificate', after: readBack('armed'), ...failed('stillArmed') },
  { rule: 'An unknown effect withholds the certificate', after: readBack('unreadable'), ...failed('unknown') },
  { rule: 'More rounds do not excuse a failed wait', after: [...readBack('armed'), wentOn], ...failed('stillArmed') },
  { rule: "The human's answer settles a failed wait", after: [...readBack('armed'), spoke], ...over('released') },
  { rule: 'A failed wait can be waived', after: [...readBack('unreadable'), { type: 'WAIVED' }], ...over('released') },
  { rule: 'A wait excuses no later work', after: [answered(), wentOn], ...over('released') },
  { rule: "The human's answer ends a wait", after: [...readBack('disarmed'), spoke], ...over('released') },
]
