/** What `reliability_guard` tells the model. */
import type { Obligation } from '../ledger/changes/obligation-index.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { thresholdsOf } from '../policy.ts'
import { verdictOf } from './audit.ts'
import { debtsOf, stateInWords } from './debts.ts'
import { redact } from './redact.ts'

const MAX_REPORT_LENGTH = 4000
const MAX_DEBTS = 12
const TRACED_SHELL_CALLS = 8
const SHELL_TOOLS = new Set(['bash', 'pwsh', 'terminal_send'])

interface ReportOptions {
  detail: boolean
  /** Our tools that the calling agent cannot see. */
  missingTools: readonly string[]
  areReceiptsHidden: boolean
}

export function diagnosticsReport(ledger: Ledger, { detail, missingTools, areReceiptsHidden }: ReportOptions): string {
  const { policy, calls, turns, activation } = ledger
  const limits = thresholdsOf(policy)
  const debts = debtsOf(ledger)
  const lines = [
    `statechart-guard: ${verdictOf(ledger)}`,
    `toolsRegistered: ${missingTools.length === 0}${missingTools.length > 0 ? ` (not visible: ${missingTools.join(', ')})` : ''}`,
    `mode: ${policy.mode} (identical repeats ${limits.maxIdenticalRepeats}, semantic ${limits.semanticLoopThreshold}, ` +
      `no-op shell ${limits.maxNoopShellRun}, blind retries ${limits.maxBlindRetries}, stall ${limits.maxStallSteps})`,
    `session: ${ledger.header.id}; contract ${activation.isContractOn ? 'on' : 'off'}; receipts ${areReceiptsHidden ? 'hidden' : 'visible'}`,
    `calls: ${calls.records.length}; changed paths: ${changedPaths(ledger).length}; corrections: ${turns.corrections.length}; ` +
      `refused: ${calls.records.filter(({ status }) => status === 'refused').length}; advice: ${ledger.advice.all.length}`,
    `risk counts: ${JSON.stringify(ledger.risk.counts)}; review: ${ledger.reviews.latest?.stateName() ?? 'not required'}`,
    `open: ${debts.length}`,
    ...debts
      .slice(-MAX_DEBTS)
      .map(
        ({ id, label, state, chart }) =>
          `- ${chart === 'mutation-obligation' && !id.startsWith('call ') ? '' : `${id}: `}${label}: ${state}`,
      ),
    ...(detail ? detailLines(ledger) : []),
  ]
  return bounded(lines)
}

/** One call and what it changed; undefined if there is no such call. */
export function describeCall(ledger: Ledger, number: number): string | undefined {
  const record = ledger.calls.records[number - 1]
  if (!record) return undefined
  const scope = ledger.changes.unresolved.get(number)
  return bounded([
    `call_seq ${number} (${record.name}, ${record.status}): ${record.summary}`,
    ...(scope ? [`scope: ${stateInWords(scope)}`] : []),
    ...ledger.changes.madeBy(number).map((obligation) => obligationLine(ledger, obligation)),
  ])
}

/** The latest changes first, each with what verified it. */
export function evidenceLines(ledger: Ledger): string[] {
  const latest = changedPaths(ledger).sort((a, b) => b.record.changedAt - a.record.changedAt)
  return latest.slice(0, ledger.policy.evidence.maxRecords).map((obligation) => obligationLine(ledger, obligation))
}

function changedPaths({ changes }: Ledger): Obligation[] {
  return changes.obligations().filter(({ record }) => record.changedAt > 0)
}

function obligationLine({ evidence }: Ledger, obligation: Obligation): string {
  const { expected, number, evidenceId = '', source } = obligation.record
  const cover = evidence.get(evidenceId)
  const receipt = cover ? `; source ${source}, evidence_seq ${cover.number} (${cover.summary})` : ''
  return `- ${obligation.label}: ${stateInWords(obligation)}; expected ${expected}; call_seq ${number}${receipt}`
}

function detailLines(ledger: Ledger): string[] {
  const { policy, questions, calls } = ledger
  const { includeSensitiveContent, runtimeShellTrace } = policy.diagnostics
  const explained = [...questions.byId.values()].filter((question) => question.isIn('explained'))
  const verifying = calls.records.filter(({ hasVerified }) => hasVerified).slice(-5)
  const shellCalls = runtimeShellTrace
    ? calls.records.filter(({ name }) => SHELL_TOOLS.has(name)).slice(-TRACED_SHELL_CALLS)
    : []
  return [
    ...section(
      'latest verifications',
      verifying.map(
        ({ number, name, summary }) => `- evidence_seq ${number}: ${includeSensitiveContent ? summary : name}`,
      ),
    ),
    ...section(
      'explained',
      explained.slice(-5).map(({ id, record }) => `- ${id}: ${record.explanation}`),
    ),
    ...section(
      'shell trace',
      shellCalls.map(
        ({ number, status, hasVerified, summary }) =>
          `- call_seq ${number} ${status}, verified ${hasVerified}: ${summary}`,
      ),
    ),
    ...section('changes', policy.evidence.enabled ? evidenceLines(ledger) : []),
  ]
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...lines] : []
}

/** Redacts first, so that the cut cannot split a secret or the redaction pass the bound. */
function bounded(lines: readonly string[]): string {
  const text = redact(lines.join('\n'))
  const more = '\n(cut; ask for one call_seq)'
  return text.length <= MAX_REPORT_LENGTH
    ? text
    : text.slice(0, text.lastIndexOf('\n', MAX_REPORT_LENGTH - more.length)) + more
}
