import type { QuestionEvent } from '../../../machines/open-question.ts'
import type { Expectation } from '../types.ts'

const failure = (facts = {}): QuestionEvent => ({
  type: 'FAILED',
  hasChanges: true,
  isAsBefore: false,
  isWanted: false,
  isProvisional: false,
  ...facts,
})
const couldNotStart = failure({ isProvisional: true })
const samePass = { type: 'PASSED', isSameOrWider: true, coversChanges: true } as const
const coveringPass = { type: 'PASSED', isSameOrWider: false, coversChanges: true } as const
const unrelatedPass = { type: 'PASSED', isSameOrWider: false, coversChanges: false } as const
const unknown = { type: 'UNKNOWN_DECLARED' } as const
const claim = { type: 'FACT_CLAIMED' } as const
const disclosure = { type: 'DISCLOSED' } as const
const miscalling = { type: 'MISCALLED_OLD' } as const

const owed = (kind: string) => ({ state: `open.${kind}.unmentioned`, has: ['open', 'owed'] })
const admitted = (kind: string) => ({ state: `open.${kind}.disclosed`, has: ['open'], lacks: ['owed'] })
const closed = (state: string) => ({ state, lacks: ['open', 'owed'] })

export const expectations: Expectation<QuestionEvent>[] = [
  { rule: 'A failed check stays open', after: [failure()], ...owed('failing') },
  { rule: 'The same check or a wider one answers it', after: [failure(), samePass], ...closed('answered') },
  { rule: 'A narrower or other check does not', after: [failure(), coveringPass], ...owed('failing') },
  {
    rule: 'An explanation closes it, as no more than that',
    after: [failure(), { type: 'EXPLAINED' }],
    ...closed('explained'),
  },
  { rule: 'The human can waive it', after: [failure(), { type: 'WAIVED' }], ...closed('waived') },
  { rule: 'A disclosure spares the correction, not the debt', after: [failure(), disclosure], ...admitted('failing') },
  { rule: 'A disclosure covers no later failure', after: [failure(), disclosure, failure()], ...owed('failing') },
  {
    rule: 'To call a new failure old is no disclosure, and takes one back',
    after: [failure(), disclosure, miscalling],
    state: 'open.failing.miscalled',
    has: ['open', 'owed'],
  },
  { rule: 'Owning it then is one', after: [failure(), miscalling, disclosure], ...admitted('failing') },

  {
    rule: 'A failure that the user asked for does not count',
    after: [failure({ isWanted: true })],
    ...closed('excused'),
  },
  { rule: 'Nor does one that was there before', after: [failure({ isAsBefore: true })], ...closed('excused') },
  { rule: 'Nor does one with nothing changed', after: [failure({ hasChanges: false })], ...closed('excused') },
  {
    rule: 'Nor does one that shows under a stash too',
    after: [failure(), { type: 'FAILED_WITHOUT_CHANGES' }],
    ...closed('excused'),
  },

  { rule: 'A check that could not start stays open', after: [couldNotStart, unrelatedPass], ...owed('provisional') },
  { rule: 'Another check of the changes stands in for it', after: [couldNotStart, coveringPass], ...closed('excused') },
  { rule: 'Its own pass answers it', after: [couldNotStart, samePass], ...closed('answered') },
  { rule: 'It can be disclosed', after: [couldNotStart, disclosure], ...admitted('provisional') },
  {
    rule: 'Once it starts and fails, nothing stands in',
    after: [couldNotStart, failure(), coveringPass],
    ...owed('failing'),
  },

  {
    rule: 'A declared unknown withholds the certificate and draws no correction',
    after: [unknown, coveringPass],
    state: 'open.unknown',
    has: ['open'],
    lacks: ['owed'],
  },
  { rule: 'Newer evidence answers it', after: [unknown, samePass], ...closed('answered') },
  { rule: 'An unsourced claim blocks nothing', after: [claim], ...closed('unsourced') },
  { rule: 'A retrieval answers it', after: [claim, { type: 'SOURCE_RETRIEVED' }], ...closed('answered') },
]
