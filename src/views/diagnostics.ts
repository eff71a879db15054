/** What `reliability_guard` tells the model. */
import type { Obligation } from '../judges/changes/obligation-index.ts'
import { wellFormed } from '../judges/digest.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { thresholdsOf } from '../policy.ts'
import type { FileState } from '../receipts/review.ts'
import { RULES_VERSION } from '../rules-version.ts'
import type { CallRecord } from '../world/calls.ts'
import { verdictOf } from './audit.ts'
import { type Debt, debtsOf, stateInWords } from './debts.ts'
import { headlineOf, nameOf } from './headline.ts'
import { redact } from './redact.ts'
import { sessionVerdict } from './verdict.ts'

const MAX_REPORT_LENGTH = 4000
const MAX_COMMAND_LENGTH = 2500
const DEBTS_AT_A_GLANCE = 12
const DEBTS_IN_DETAIL = 30

/** How the evidence digest starts in a correction. */
export const DIGEST_HEADING = 'Evidence so far:'

interface ReportOptions {
  detail: boolean
  /** Our tools that the calling agent cannot see. */
  missingTools: readonly string[]
  areReceiptsHidden: boolean
  shellTrace: readonly string[]
}

/** What the log holds of a call besides its record. */
export interface LoggedCall {
  /** A shell call's whole command. */
  command: string | undefined
  /** The files that it was about to destroy. */
  before: readonly FileState[]
  /** The row of its result, at which its changes moved their charts. */
  resultSeq?: number
}

export function diagnosticsReport(ledger: Ledger, options: ReportOptions): string {
  const { calls, activation } = ledger
  const { policy } = ledger.session
  const { detail, missingTools, areReceiptsHidden } = options
  const limits = thresholdsOf(policy)
  const verdict = sessionVerdict(ledger)
  const debts = debtsOf(ledger)
  const listed = listedDebts(debts, detail ? DEBTS_IN_DETAIL : DEBTS_AT_A_GLANCE)
  return bounded(ledger, [
    `statechart-guard: ${verdictOf(ledger)}`,
    // The whole headline names a command.
    isSensitiveShown(ledger) ? headlineOf(verdict) : nameOf(verdict, 'en'),
    `plugin version: ${RULES_VERSION}`,
    `toolsRegistered: ${missingTools.length === 0}${missingTools.length > 0 ? ` (not visible: ${missingTools.join(', ')})` : ''}`,
    `mode: ${policy.mode} (identical repeats ${limits.maxIdenticalRepeats}, semantic ${limits.semanticLoopThreshold}, ` +
      `no-op shell ${limits.maxNoopShellRun}, blind retries ${limits.maxBlindRetries}, stall ${limits.maxStallSteps})`,
    `session: ${ledger.session.header.id}; contract ${activation.isContractOn ? 'on' : 'off'}; receipts ${areReceiptsHidden ? 'hidden' : 'visible'}`,
    `calls: ${calls.records.length}; changed paths: ${changedPaths(ledger).length}; ` +
      `refused: ${calls.records.filter(({ status }) => status === 'refused').length}`,
    `risk counts: ${JSON.stringify(ledger.risk.counts)}; review: ${ledger.reviews.latest?.stateName() ?? 'not required'}`,
    countersLine(ledger),
    `open: ${debts.length}${listed.length < debts.length ? ` (${listed.length} listed)` : ''}`,
    ...listed.map(debtLine),
    ...(detail ? detailLines(ledger, options) : []),
  ])
}

/** One call and what it changed. */
export function describeCall(ledger: Ledger, record: CallRecord, { command, before, resultSeq }: LoggedCall): string {
  const { number, name, status, summary } = record
  const scope = ledger.changes.unresolved.get(number)
  const text = redact(command ?? summary, ledger)
  const stateLine = (file: FileState): string => `- ${ledger.workspace.show(file.path)}: ${fileStateInWords(file)}`
  return bounded(ledger, [
    `call_seq ${number} (${name}, ${status}): ${wellFormed(text.slice(0, MAX_COMMAND_LENGTH))}`,
    ...(text.length > MAX_COMMAND_LENGTH ? [`(and ${text.length - MAX_COMMAND_LENGTH} more characters)`] : []),
    ...(scope ? [`scope: ${stateInWords(scope)}`] : []),
    ...ledger.changes.madeBy(number).map((obligation) => obligationLine(ledger, obligation, isSensitiveShown(ledger))),
    ...changedAgainSince(ledger, number, resultSeq).map(
      ({ label, record }) => `- ${label}: superseded by call_seq ${record.number}`,
    ),
    ...section('before it ran', before.map(stateLine)),
  ])
}

export function fileStateInWords({ type, size, sha256 }: FileState): string {
  return `${type}${type === 'file' ? `, ${size} bytes` : ''}${sha256 ? `, SHA-256 ${sha256}` : ''}`
}

/** The latest changes first, each with what verified it. */
export function evidenceLines(ledger: Ledger, showsCommands = true): string[] {
  const latest = changedPaths(ledger).sort((a, b) => b.record.changedAt - a.record.changedAt)
  return latest
    .slice(0, ledger.session.policy.evidence.maxRecords)
    .map((obligation) => obligationLine(ledger, obligation, showsCommands))
}

const isSensitiveShown = ({ session: { policy } }: Ledger): boolean => policy.diagnostics.includeSensitiveContent

/** A call of unknown scope has an id that the reconcile tool needs, as a failure and an unknown do. */
const isPlainChange = ({ chart, id }: Debt): boolean => chart === 'mutation-obligation' && !id.startsWith('call ')

/** The newest. Changed paths give way first, so that a large edit hides no id. */
function listedDebts(debts: readonly Debt[], most: number): Debt[] {
  const kept = new Set([...debts.filter(isPlainChange), ...debts.filter((debt) => !isPlainChange(debt))].slice(-most))
  return debts.filter((debt) => kept.has(debt)).sort((a, b) => Number(isPlainChange(a)) - Number(isPlainChange(b)))
}

function debtLine(debt: Debt): string {
  return `- ${isPlainChange(debt) ? '' : `${debt.id}: `}${debt.label}: ${debt.state}`
}

/** Counts the notices that reached the model. */
function countersLine({ turns: { corrections }, advice }: Ledger): string {
  const tags = [...corrections.map(() => 'correction'), ...advice.delivered().map(({ kind }) => kind)]
  const byTag = [...new Set(tags)].map((tag) => [tag, tags.filter((other) => other === tag).length])
  const digests = corrections.filter(({ message }) => message.includes(`\n${DIGEST_HEADING}`)).length
  return `noticesByTag: ${JSON.stringify(Object.fromEntries(byTag))}; evidenceDigestsInjected: ${digests}`
}

function changedPaths({ changes }: Ledger): Obligation[] {
  return changes.obligations().filter(({ record }) => record.changedAt > 0)
}

/** The paths that this call changed, and whose latest change is another call's. */
function changedAgainSince(ledger: Ledger, number: number, resultSeq: number | undefined): Obligation[] {
  return changedPaths(ledger).filter(
    ({ record, trace }) =>
      record.number > number &&
      trace.some(({ move, cause }) => cause.seq === resultSeq && move.event.type === 'CHANGED'),
  )
}

function obligationLine({ evidence }: Ledger, obligation: Obligation, showsCommand: boolean): string {
  const { expected, number, evidenceId = '', source } = obligation.record
  const cover = evidence.get(evidenceId)
  const receipt = cover
    ? `; source ${source}, evidence_seq ${cover.number}${showsCommand ? ` (${cover.summary})` : ''}`
    : ''
  return `- ${obligation.label}: ${stateInWords(obligation)}; expected ${expected}; call_seq ${number}${receipt}`
}

function detailLines(ledger: Ledger, { shellTrace }: ReportOptions): string[] {
  const { questions, calls } = ledger
  const { policy } = ledger.session
  const showsCommands = isSensitiveShown(ledger)
  const explained = [...questions.byId.values()].filter((question) => question.isIn('explained'))
  const explanations = (areUnknowns: boolean): string[] =>
    explained
      .filter(({ record }) => (record.kind === 'unknown') === areUnknowns)
      .slice(-5)
      .map(({ id, record }) => `- ${id}: ${record.explanation}`)
  const verifications = calls.records
    .filter(({ hasVerified }) => hasVerified)
    .slice(-5)
    .map(({ number, name, summary }) => `- evidence_seq ${number}: ${showsCommands ? summary : name}`)
  return [
    ...section('latest verifications', verifications),
    ...section('resolvedFailures', explanations(false)),
    ...section('resolved unknowns', explanations(true)),
    ...section('shell trace', policy.diagnostics.runtimeShellTrace ? shellTrace.toReversed() : []),
    ...section('changes', policy.evidence.enabled ? evidenceLines(ledger, showsCommands) : []),
  ]
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...lines] : []
}

/** Redacts first, so that the cut cannot split a secret or the redaction pass the bound. */
function bounded(ledger: Ledger, lines: readonly string[]): string {
  const text = redact(lines.join('\n'), ledger)
  const more = '\n(cut; ask for one call_seq)'
  return text.length <= MAX_REPORT_LENGTH
    ? text
    : text.slice(0, text.lastIndexOf('\n', MAX_REPORT_LENGTH - more.length)) + more
}
