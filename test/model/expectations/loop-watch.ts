import type { LoopEvent } from '../../../machines/loop-watch.ts'
import type { Expectation } from '../types.ts'

const attempt = (limits = {}): LoopEvent => ({
  type: 'ATTEMPTED',
  isNoOpRun: false,
  isBlindRetry: false,
  isIdentical: false,
  isReworded: false,
  isStall: false,
  ...limits,
})
const repeat = { type: 'REPEATED' } as const
const progress = { type: 'PROGRESSED' } as const
const excuse = { type: 'EXCUSED' } as const
const tooOften = attempt({ isIdentical: true })

const refused = (rule: string, limits: object, verdict: string) => ({
  rule,
  after: [repeat, attempt(limits)],
  state: 'stuck.blocked',
  actions: [verdict],
})

export const expectations: Expectation<LoopEvent>[] = [
  { rule: 'A call that has not repeated is never refused', after: [tooOften], state: 'progressing', actions: [] },
  { rule: 'A run with nothing new is counted', after: [repeat], state: 'stuck.repeating', lacks: ['excused'] },
  { rule: 'A repeat within the limits runs', after: [repeat, attempt()], state: 'stuck.repeating', actions: [] },
  refused('The same call is refused at its limit', { isIdentical: true }, 'refuseIdentical'),
  refused('Respelling a call does not free it', { isReworded: true }, 'refuseReworded'),
  refused('Calls that do nothing are refused', { isNoOpRun: true }, 'refuseNoOp'),
  refused('A call of a stalled cycle is refused', { isStall: true }, 'refuseStall'),
  refused('A failure is named before a repeat', { isBlindRetry: true, isIdentical: true }, 'refuseBlindRetry'),
  { rule: 'Insisting is refused again', after: [repeat, tooOften, tooOften], actions: ['refuseIdentical'] },
  {
    rule: 'A block lasts only while a limit is passed',
    after: [repeat, tooOften, attempt()],
    state: 'stuck.repeating',
    actions: [],
  },
  { rule: 'Progress lifts a block', after: [repeat, tooOften, progress], state: 'progressing' },
  {
    rule: 'A wait earns a try',
    after: [repeat, tooOften, excuse, tooOften],
    state: 'waiting',
    has: ['excused'],
    actions: [],
  },
  { rule: 'A wait earns one try only', after: [repeat, excuse, repeat], state: 'stuck.repeating' },
  { rule: 'A wait can end in progress', after: [repeat, excuse, progress], state: 'progressing' },
]
