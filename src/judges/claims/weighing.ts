import type { ActionJudge } from '../actions/judge.ts'
import type { Court } from '../judge.ts'
import type { Traces } from '../traces/judge.ts'
import type { Refutation } from './refutations.ts'

export interface ClaimCourt extends Court {
  traces: Traces
  actions: ActionJudge
}

/** `calls` are the numbers of those that bear it out. */
export type Weighing = { answer: 'yes'; calls: readonly number[] } | Refutation | { answer: 'unknown' }

export const UNKNOWN: Weighing = { answer: 'unknown' }

export const borneOutBy = (grounds: readonly { number: number }[]): Weighing => ({
  answer: 'yes',
  calls: [...new Set(grounds.map(({ number }) => number))],
})
