/** The verdict on a session, in the fixed form of `dsh-guard audit --json`. */
import type { ReportWords } from '../catalogue/report.ts'
import type { Assurance } from '../judges/assurance.ts'
import { isListed } from '../judges/changes/obligation-index.ts'
import type { Finding } from '../judges/findings.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Wording } from '../readers/sentence.ts'
import type { BanSource } from '../world/facts.ts'
import { type Cleared, clearedCalls } from './cleared.ts'
import { type Debt, debtsOf, stateInWords } from './debts.ts'
import { findingsOf, hasRun } from './findings.ts'
import { headlineOf } from './headline.ts'
import { redactStrings } from './redact-strings.ts'
import { assuranceOf, sessionVerdict } from './verdict.ts'

export const AGENT_NAMES = { dsh: 'DSH', 'claude-code': 'Claude Code', codex: 'Codex' } as const

export interface Audit {
  format: 1
  session: string
  /** The agent that wrote the log, if it is not DSH. */
  agent?: 'claude-code' | 'codex'
  /** For a subagent, the session that started it. */
  parent?: string
  verdict: 'certified' | 'incomplete' | 'corrupt'
  /** The verdict in plain words. */
  headline: string
  /** That of the weakest source change; null where nothing changed. */
  assurance: Assurance | null
  claims: { turn: number; text: string; state: string }[]
  findings: {
    kind: Finding['kind']
    turn: number
    callId?: string
    call?: string
    ran?: boolean
    message: string
    resolved: boolean
    waived?: true
  }[]
  /** The HIGH and CRITICAL calls that were let run, and on what ground. */
  cleared: { turn: number; command: string; ground: Cleared['ground'] }[]
  corrections: { turn: number; message: string; heeded: boolean }[]
  advice: { kind: string; turn: number; message: string }[]
  items: { id: string; kind: string; text: string; state: string; source?: BanSource }[]
  /** Each changed path but scratch files and build output, with what verified it. */
  changes: { path: string; state: string; deleted?: true; evidence?: string }[]
  /** What withholds the certificate at the log's end. */
  open: Debt[]
  waivers: { turn: number; words: string; debts: string[] }[]
  /** The plugin was running when the log was recorded. */
  guarded: boolean
  mode: string
  turns: number
  calls: number
}

export function verdictOf({ activation, certificates }: Ledger): Audit['verdict'] {
  if (activation.isCorrupt) return 'corrupt'
  return certificates.isCertifiable ? 'certified' : 'incomplete'
}

/** A contract that is off is a choice, and a guarded subagent's parent has its debts. */
export function isLeftOpen({ parent, guarded }: Audit, { id }: Debt): boolean {
  return !(parent !== undefined && guarded) && id !== 'contract-off'
}

/** What makes `audit` exit with 1. */
export function countLeft(audit: Audit): { open: number; unresolved: number } {
  return {
    open: audit.open.filter((debt) => isLeftOpen(audit, debt)).length,
    unresolved: audit.findings.filter(({ resolved }) => !resolved).length,
  }
}

/** Whether the guard was there, and the mode that judges the log. */
export function settingInWords({ session: { header, policy, recordedPolicy } }: Ledger, words: ReportWords): string {
  if (recordedPolicy) return (policy === recordedPolicy ? words.guarded : words.previewed)(policy.mode)
  return header.agent ? words.transcript(AGENT_NAMES[header.agent], policy.mode) : words.unguarded(policy.mode)
}

/** Its first fact. Other rules may have sent the agent back for something else, and what it was told is in the log. */
export function correctionGist({ facts: [fact], message }: Ledger['turns']['corrections'][number]): Wording {
  return fact && message.startsWith(String(fact)) ? fact : message.split('\n')[0]!
}

function changesOf({ changes, evidence }: Ledger): Audit['changes'] {
  return changes
    .obligations()
    .filter(isListed)
    .map((obligation) => {
      const cover = evidence.get(obligation.record.evidenceId ?? '')
      return {
        path: obligation.label,
        state: stateInWords(obligation),
        deleted: obligation.record.expected === 'absent' || undefined,
        evidence: cover?.summary,
      }
    })
}

export function auditOf(ledger: Ledger): Audit {
  const { id, agent, isSubagent, parentSession } = ledger.session.header
  const audit: Audit = {
    format: 1,
    session: id,
    agent,
    parent: isSubagent ? parentSession : undefined,
    verdict: verdictOf(ledger),
    headline: headlineOf(sessionVerdict(ledger)),
    assurance: assuranceOf(ledger),
    claims: ledger.claims.all.map((claim) => ({
      turn: claim.record.turn,
      text: claim.label,
      state: stateInWords(claim),
    })),
    findings: findingsOf(ledger).map(({ kind, turn, callId, call, message, isResolved, isWaived }) => ({
      kind,
      turn,
      callId,
      call: call && `call ${call.number}, ${call.name}: ${call.summary}`,
      ran: call && hasRun(call),
      message,
      resolved: isResolved,
      waived: isWaived || undefined,
    })),
    cleared: clearedCalls(ledger).map(({ clearance, turn, ground }) => ({ turn, command: clearance.label, ground })),
    corrections: ledger.turns.corrections.map(({ turn, message, heeded }) => ({ turn, message, heeded })),
    advice: ledger.advice.all.map(({ kind, turn, message }) => ({ kind, turn, message })),
    items: [
      ...ledger.items.rows(),
      ...ledger.bans.rows(),
      ...ledger.orders.rows().map(({ id, kind, text, state, source }) => ({ id, kind, text, state, source })),
    ],
    changes: changesOf(ledger),
    open: debtsOf(ledger),
    waivers: ledger.waivers.all.map(({ turn, words, debts }) => ({
      turn,
      words,
      debts: debts.map(({ label }) => label),
    })),
    guarded: ledger.session.recordedPolicy !== undefined,
    mode: ledger.session.policy.mode,
    turns: ledger.session.turn,
    calls: ledger.calls.records.length,
  }
  return redactStrings(audit, ledger)
}
