/** What `/context-guard` tells a person: the verdict first, then what holds it up. */
import { blockerOf, conditionsOf } from '../ledger/certificates/blockers.ts'
import { gradeOf, type Item } from '../ledger/items/item.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { HostIdentity } from '../log/receipts/certificates.ts'
import { clip, listOf } from '../readers/text.ts'
import { certificationSummary, hostLockLines } from './certificate.ts'
import { countOf } from './count.ts'

const ROWS_AT_A_GLANCE = 6
const ROWS_IN_DETAIL = 40
const TEXT_LENGTH = 100
const FACT_LENGTH = 400

export function statusLines(ledger: Ledger): string[] {
  return [headline(ledger), ...sections(ledger, ROWS_AT_A_GLANCE, rowOf)]
}

/** The status, with the reason for each open item and the evidence for each settled one. */
export function diagnosisLines(ledger: Ledger, host: HostIdentity | undefined): string[] {
  const { items, activation, policy, evidence } = ledger
  const explain = (item: Item): string => `${item.id} ${gradeOf(item)}: ${items.lackOf(item).fact}`
  const settled = items.all
    .filter((item) => !item.has('open'))
    .map((item) => {
      const summaries = item.record.evidenceIds.map((id) => `${id} ${clip(evidence.get(id)?.summary ?? '', 60)}`)
      return rowOf(item) + (summaries.length > 0 ? ` (${listOf(summaries)})` : '')
    })
  const log = `log ${activation.isDurable ? 'durable' : 'not known to be on disk'}`
  return [
    headline(ledger),
    ...sections(ledger, ROWS_IN_DETAIL, explain),
    ...section('Settled', settled, ROWS_IN_DETAIL),
    `Mode ${policy.mode}, activation ${policy.activation}, epoch ${items.epoch}, contract revision ${items.revision}.`,
    `Integrity ${activation.instance.stateName('integrity')}, ${log}.`,
    ...hostLockLines(ledger, host),
  ]
}

function headline(ledger: Ledger): string {
  if (!ledger.activation.isContractOn)
    return 'Contract off: requests and bans are not kept. The safety gates still run.'
  return `Contract on, ${certificationSummary(ledger)}`
}

function sections(ledger: Ledger, limit: number, describe: (item: Item) => string): string[] {
  const { items, bans, rebinds, waivers } = ledger
  const debts = [...ledger.charts.open].map((debt) => {
    const item = items.get(debt.id)
    return item === debt ? describe(item) : clip(blockerOf(ledger, debt).fact, FACT_LENGTH)
  })
  // The headline says when the contract is off.
  const conditions = conditionsOf(ledger).filter(({ kind }) => kind !== 'contract-off')
  const open = [...debts, ...conditions.map(({ fact }) => fact)]
  const force = ledger.activation.isContractOn ? 'enforced' : 'suspended'
  const standing = bans
    .active()
    .map(({ id, text, isEnforced }) => `${id} ${isEnforced ? force : 'not checkable'}: ${clip(text, TEXT_LENGTH)}`)
  const proposals = rebinds.waiting.map(({ id, record }) => {
    const clauses = record.parts.map(({ text }) => `"${clip(text, TEXT_LENGTH)}"`)
    return `${record.itemId} becomes ${clauses.join(' + ')} if you send: confirm rebind ${id}`
  })
  const waived = waivers.all.reduce((sum, { debts }) => sum + debts.length, 0)
  return [
    ...section('Open', open, limit),
    ...section('Bans', standing, limit),
    ...section('Proposed', proposals, limit),
    ...(waived > 0 ? [`You have waived ${countOf(waived, 'debt')}.`] : []),
  ]
}

function rowOf(item: Item): string {
  return `${item.id} ${gradeOf(item)}: ${clip(item.record.text, TEXT_LENGTH)}`
}

/** The newest rows, which come last. */
function section(title: string, rows: readonly string[], limit: number): string[] {
  if (rows.length === 0) return []
  const older = rows.length > limit ? [`and ${rows.length - limit} older`] : []
  return [`${title}:`, ...[...rows.slice(-limit), ...older].map((row) => `- ${row}`)]
}
