/** The verdict on a session, in the fixed form of `dsh-guard audit --json`. */
import type { Finding } from '../ledger/findings.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { type Debt, debtsOf, stateInWords } from './debts.ts'
import { redactStrings } from './redact-strings.ts'

export interface Audit {
  format: 1
  session: string
  verdict: 'certified' | 'incomplete' | 'corrupt'
  findings: { kind: Finding['kind']; turn: number; callId?: string; message: string; resolved: boolean }[]
  corrections: { turn: number; message: string; heeded: boolean }[]
  advice: { kind: string; turn: number; message: string }[]
  items: { id: string; kind: string; text: string; state: string }[]
  /** Each changed path that owed something, with what verified it. */
  changes: { path: string; state: string; evidence?: string }[]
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

/** Every finding. A log that stops in mid-turn gets those that the turn's end would have raised. */
export function findingsOf(ledger: Ledger): Finding[] {
  const unfinished = ledger.findings.gaps().map(({ kind, fact, instances }) => ({
    kind,
    turn: ledger.turn,
    seq: ledger.event?.seq ?? -1,
    callId: undefined,
    message: fact,
    instances,
    isResolved: () => false,
  }))
  return [...ledger.findings.all, ...unfinished]
}

function changesOf({ changes, evidence }: Ledger): Audit['changes'] {
  return changes
    .obligations()
    .filter((obligation) => obligation.has('standing'))
    .map((obligation) => {
      const cover = evidence.get(obligation.record.evidenceId ?? '')
      return { path: obligation.label, state: stateInWords(obligation), ...(cover && { evidence: cover.summary }) }
    })
}

export function auditOf(ledger: Ledger): Audit {
  return redactStrings({
    format: 1,
    session: ledger.header.id,
    verdict: verdictOf(ledger),
    findings: findingsOf(ledger).map(({ kind, turn, callId, message, isResolved }) => ({
      kind,
      turn,
      ...(callId === undefined ? {} : { callId }),
      message,
      resolved: isResolved(),
    })),
    corrections: ledger.turns.corrections.map(({ turn, message, heeded }) => ({ turn, message, heeded })),
    advice: ledger.advice.all.map(({ kind, turn, message }) => ({ kind, turn, message })),
    items: [...ledger.items.rows(), ...ledger.bans.rows()],
    changes: changesOf(ledger),
    open: debtsOf(ledger),
    waivers: ledger.waivers.all.map(({ turn, words, debts }) => ({
      turn,
      words,
      debts: debts.map(({ label }) => label),
    })),
    guarded: ledger.recordedPolicy !== undefined,
    mode: ledger.policy.mode,
    turns: ledger.turn,
    calls: ledger.calls.records.length,
  })
}
