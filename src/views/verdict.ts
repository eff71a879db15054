/** The verdict on a turn or a session, as a code with facts. `headline.ts` puts it into words. */
import type { Instance } from '../charts/instance.ts'
import type { TurnAccount } from '../judges/accounts.ts'
import type { Assurance, Proof } from '../judges/assurance.ts'
import { conditionsOf } from '../judges/certificates/blockers.ts'
import { isListed } from '../judges/changes/obligation-index.ts'
import type { StatedClaim } from '../judges/claims/judge.ts'
import type { Item } from '../judges/items/item.ts'
import type { Question } from '../judges/questions/question.ts'
import type { Attempt } from '../judges/traces/deeds.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Wording } from '../readers/sentence.ts'
import { closingAfter, waivedCount } from './debts.ts'
import { countProblems } from './problems.ts'

/** What holds the certificate up, from what a person most needs to hear. */
const REASONS = [
  'claim',
  'ban',
  'unearned',
  'failed',
  'integrity',
  'unchecked',
  'unseen',
  'order',
  'request',
  'review',
  'risk',
  'unknown',
  'visual',
  'other',
] as const

type Explained = 'claim' | 'unearned'

export type Reason =
  | { code: Explained; label: string; why: Wording }
  /** `label` is the path, the command or the words. */
  | { code: Exclude<(typeof REASONS)[number], Explained>; label: string }
  | { code: 'durability' | 'hostLock' }

export type Verdict =
  | ((Proof | { code: 'nothing'; deed: Attempt | undefined }) & { waived: number })
  /** `isSettled`: later turns have settled all that this one left open. */
  | { code: 'open'; reason: Reason; more: number; isSettled: boolean }
  | { code: 'waived'; reason: Reason; more: number }
  | { code: 'off' | 'corrupt' }

const BY_CHART: Partial<Record<Instance['chart'], Exclude<(typeof REASONS)[number], Explained>>> = {
  prohibition: 'ban',
  'standing-order': 'order',
  activation: 'integrity',
  review: 'review',
  'risk-clearance': 'risk',
}

function reasonOf(debt: Instance): Extract<Reason, { label: string }> {
  const { chart, label, id } = debt
  if (chart === 'claim') return { code: 'claim', label, why: (debt as StatedClaim).record.why!.fact }
  if (chart === 'mutation-obligation') return { code: id.startsWith('call ') ? 'unseen' : 'unchecked', label }
  if (chart === 'open-question') {
    const { kind, unearned } = (debt as Question).record
    if (unearned) return { code: 'unearned', label, why: unearned.fact }
    return { code: kind === 'unknown' ? 'unknown' : 'failed', label }
  }
  if (chart === 'requirement-item')
    return { code: (debt as Item).record.demand.type === 'visual' ? 'visual' : 'request', label }
  return { code: BY_CHART[chart] ?? 'other', label }
}

/** The gravest, and of those the latest. Of the claims that one phrase makes, the first speaks, as in the correction. */
function chiefOf(debts: readonly Instance[]): { reason: Reason; more: number } {
  const reason = debts
    .map(reasonOf)
    .filter((next, index, all) => next.code !== 'claim' || next.label !== all[index - 1]?.label)
    .reduce((chief, next) => (REASONS.indexOf(next.code) <= REASONS.indexOf(chief.code) ? next : chief))
  return { reason, more: countProblems(debts) - 1 }
}

function proofOfSession({ accounts, changes }: Ledger): Proof | undefined {
  const listed = changes.obligations().filter(isListed)
  return accounts.assurances.of(listed.toSorted((a, b) => a.record.changedAt - b.record.changedAt))
}

/** That of the session's weakest source change, whatever else is open. Null where nothing changed. */
export function assuranceOf(ledger: Ledger): Assurance | null {
  return proofOfSession(ledger)?.code ?? null
}

export function sessionVerdict(ledger: Ledger): Verdict {
  const { activation, charts } = ledger
  if (activation.isCorrupt) return { code: 'corrupt' }
  if (!activation.isContractOn) return { code: 'off' }
  if (charts.open.size > 0) return { code: 'open', ...chiefOf([...charts.open]), isSettled: false }
  const [condition] = conditionsOf(ledger)
  const deed = ledger.traces.deeds.outcomeAfter(0)
  if (!condition) return { ...(proofOfSession(ledger) ?? { code: 'nothing', deed }), waived: waivedCount(ledger) }
  const reason = { code: condition.kind === 'durability' ? 'durability' : 'hostLock' } as const
  return { code: 'open', reason, more: 0, isSettled: false }
}

/** On the turn's own work, as it stood at its end. Only a waiver of all that it left open changes its code. */
export function turnVerdict({ debts, proof, deed, seq }: TurnAccount): Verdict {
  if (debts.length === 0) return { ...(proof ?? { code: 'nothing', deed }), waived: 0 }
  const closings = debts.map((debt) => closingAfter(debt, seq))
  const open = debts.filter((_, index) => closings[index] === undefined)
  if (open.length > 0) return { code: 'open', ...chiefOf(open), isSettled: false }
  const isWaived = closings.includes('waived')
  return isWaived ? { code: 'waived', ...chiefOf(debts) } : { code: 'open', ...chiefOf(debts), isSettled: true }
}
