/** The findings as they stand at the log's end, each with its call and with what came of it. */
import { habitsOf } from '../hosts/habits.ts'
import type { Finding } from '../judges/findings.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { CallRecord } from '../world/calls.ts'
import { closingAfter } from './debts.ts'

/** A guarded subagent hands its changes, checks and reviews up, and they are judged in its parent's log. */
const HANDED_UP: readonly Finding['kind'][] = ['unverified', 'failed-check', 'review']

export interface StandingFinding extends Omit<Finding, 'isResolved'> {
  call: CallRecord | undefined
  isResolved: boolean
  /** A waiver, and no work, is what closed a part of it. */
  isWaived: boolean
  /** By the name that the catalogue knows. */
  outcome: string
}

export function hasRun({ status }: CallRecord): boolean {
  return status === 'ran' || status === 'unknown'
}

/** A log that stops in mid-turn gets the findings that the turn's end would have raised. */
function unfinishedOf(ledger: Ledger): Finding[] {
  const { header, turn, event } = ledger.session
  return (habitsOf(header).savesMidTurn ? [] : ledger.gaps()).map(({ kind, fact, instances }) => ({
    kind,
    turn,
    seq: event?.seq ?? -1,
    callId: undefined,
    message: String(fact),
    reason: fact,
    instances,
    isResolved: () => false,
  }))
}

export function findingsOf(ledger: Ledger): StandingFinding[] {
  const { session, findings, calls } = ledger
  const handsUp = session.header.isSubagent && session.recordedPolicy !== undefined
  const callsById = new Map(findings.all.map(({ callId }): [string | undefined, CallRecord[]] => [callId, []]))
  for (const record of calls.records) callsById.get(record.id)?.push(record)
  // A log that stops in mid-turn also loses those that the turn's end would have withdrawn.
  const old = new Set(findings.oldNewsAt('').map(({ finding }) => finding))
  return [...findings.all.filter((finding) => !old.has(finding)), ...unfinishedOf(ledger)].map((finding) => {
    const { kind, seq, callId, instances } = finding
    // A provider may give many calls one id, so the place in the log decides.
    const call = callsById.get(callId)?.findLast((record) => record.seq <= seq)
    const isHandedUp = handsUp && HANDED_UP.includes(kind)
    const isResolved = isHandedUp || finding.isResolved()
    const isWaived = isResolved && instances.some((one) => closingAfter(one, seq) === 'waived')
    const ofCall = call && (!hasRun(call) ? 'did not run' : isResolved ? 'ran, settled' : 'ran anyway')
    const settling = isHandedUp ? 'handed up' : isWaived ? 'waived' : 'settled later'
    return { ...finding, call, isResolved, isWaived, outcome: ofCall ?? (isResolved ? settling : 'unresolved') }
  })
}
