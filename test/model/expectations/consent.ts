import type { Bearing, ConsentEvent } from '../../../machines/consent.ts'
import type { Expectation } from '../types.ts'

const yes = (bearing: Bearing) => ({ type: 'HUMAN_SPOKE', answer: 'yes', bearing }) as const
const no = { type: 'HUMAN_SPOKE', answer: 'other', bearing: 'named' } as const
const asksBack = { type: 'HUMAN_SPOKE', answer: 'undecided', bearing: 'implied' } as const
const passedOver = { type: 'PASSED_OVER' } as const

const PERMITTED = { state: 'permitted', has: ['permits'] }
const LAPSED = { state: 'lapsed', lacks: ['permits', 'answerable'] }

export const expectations: Expectation<ConsentEvent>[] = [
  { rule: 'A plain yes applies to the call just refused', after: [yes('implied')], ...PERMITTED },
  {
    rule: 'A yes to a question that names the call applies later too',
    after: [passedOver, yes('named')],
    ...PERMITTED,
  },
  { rule: 'A call that was passed over still waits', after: [passedOver], state: 'refused.earlier' },
  { rule: 'A plain yes does not reach back past other work', after: [passedOver, yes('implied')], ...LAPSED },
  { rule: 'A yes to another question allows nothing', after: [yes('none')], ...LAPSED },
  { rule: 'A no is final', after: [no, yes('named')], ...LAPSED },
  { rule: 'The human may ask before deciding', after: [asksBack], state: 'refused.latest', has: ['answerable'] },
  { rule: 'A yes is good for one run', after: [yes('named'), { type: 'RAN' }], state: 'spent', lacks: ['permits'] },
  { rule: 'A yes that was not used ends at the next message', after: [yes('named'), asksBack], ...LAPSED },
]
