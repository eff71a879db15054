/** What the guard refused or found, and what else it did: certificates, corrections, clearances, waivers and advice. */
import { STATE_WORDS } from '../../catalogue/states.ts'
import type { Instance } from '../../charts/instance.ts'
import type { Finding } from '../../judges/findings.ts'
import type { CallRecord } from '../../world/calls.ts'
import { correctionGist } from '../audit.ts'
import { isRestored, lossesOf } from '../chip/chips.ts'
import { clearedCalls } from '../cleared.ts'
import { findingsOf, hasRun, type StandingFinding } from '../findings.ts'
import type { Reading } from './reading.ts'
import type { Place, Row } from './types.ts'

/** The chart that decides each kind of refusal that leaves a finding. */
const DECIDERS: Partial<Record<Finding['kind'], Instance['chart']>> = {
  risk: 'risk-clearance',
  loop: 'loop-watch',
  prohibition: 'prohibition',
}

function callRow(reading: Reading, { ref, number }: CallRecord, place: Place): Pick<Row, 'text' | 'isCode' | 'links'> {
  const { name, title } = reading.timeline.entries[reading.timeline.entryOf(ref)!]!
  return { text: `${name}: ${title}`, isCode: true, links: [reading.link(place, reading.words.seeDecision(number))] }
}

function findingRow(reading: Reading, finding: StandingFinding): Row {
  const { ledger, timeline } = reading
  const { kind, seq, reason, instances, isResolved, call, outcome } = finding
  const raised = timeline.at(seq, instances[0])
  if (!call) {
    return {
      badge: reading.state(outcome),
      tone: isResolved ? 'plain' : kind === 'integrity' || kind === 'claim' ? 'bad' : 'open',
      text: reading.tell(reason),
      links: [reading.link(raised, reading.state(kind))],
    }
  }
  const isDecider = (instance: Instance): boolean =>
    instance.chart === DECIDERS[kind] && (instances.length === 0 || instances.includes(instance))
  const decision = timeline.decisionOn(timeline.entryOf(call.ref)!, isDecider)
  // With no guard there, a call may have failed for reasons of its own.
  const wasRefused = call.status === 'refused' || ledger.session.recordedPolicy !== undefined
  return {
    // A breach that only the call's effects showed was never objected to.
    ...callRow(reading, call, decision.instance === null && instances.length > 0 ? raised : decision),
    badge: reading.state(!hasRun(call) && wasRefused ? 'refused' : outcome),
    tone: hasRun(call) && isResolved ? 'plain' : 'bad',
    detail: reading.tell(reason),
  }
}

/** Some refusals leave no finding: that of a goal's early completion, a fault's, or one made under another policy. */
function refusalRow(reading: Reading, call: CallRecord): Row {
  const { ledger, timeline } = reading
  const entry = timeline.entryOf(call.ref)!
  const { result } = timeline.entries[entry]!
  const objection = ledger.findings.otherRefusals.get(call.number)
  const { instance: integrity } = ledger.activation
  const { seq: end } = timeline.entries[result!]!
  const fault = integrity.trace.findLastIndex(
    ({ move, cause }) => cause.seq < end && move.event.type === 'INTEGRITY_LOST',
  )
  const isFault = objection?.code === 'RELIABILITY_GUARD_FAULT' && fault >= 0
  const decision = isFault ? timeline.stepOf(integrity, fault) : timeline.decisionOn(entry, () => true)
  return {
    ...callRow(reading, call, decision),
    badge: reading.state('refused'),
    tone: 'bad',
    detail: objection ? reading.tell(objection.reason ?? objection.message) : timeline.entries[result!]!.text,
  }
}

function lossRows(reading: Reading): Row[] {
  const { ledger, excerpts, timeline, words } = reading
  return [...excerpts.turns.discarded.keys()].flatMap((turn) =>
    lossesOf(excerpts.turns, turn).map((loss): Row => {
      const call = ledger.calls.records[(loss.call ?? 0) - 1]
      const entry = call ? timeline.entryOf(call.ref)! : timeline.entries.findLastIndex((one) => one.turn === turn)
      const isBack = isRestored(excerpts.turns, loss)
      return {
        badge: reading.state(isBack ? 'restored' : 'lost'),
        tone: isBack ? 'plain' : 'bad',
        text: loss.path,
        isCode: true,
        detail: words.lostWork(!loss.notKept),
        links: [reading.link({ entry }, call && words.call(call.number))],
      }
    }),
  )
}

export function findingRows(reading: Reading): Row[] {
  const { ledger } = reading
  const findings = findingsOf(ledger)
  const explained = new Set(findings.map(({ call }) => call))
  const rows = findings.map((finding) => findingRow(reading, finding))
  const others = ledger.calls.records.filter(
    (call) =>
      (call.status === 'refused' || ledger.findings.otherRefusals.get(call.number)?.asksHuman) && !explained.has(call),
  )
  return [...rows, ...lossRows(reading), ...others.map((call) => refusalRow(reading, call))].sort(
    (a, b) => Number(a.tone === 'plain') - Number(b.tone === 'plain') || a.links[0]!.entry - b.links[0]!.entry,
  )
}

export function noteRows(reading: Reading): Row[] {
  const { ledger, timeline, words, language } = reading
  const turnStarts = new Map(timeline.entries.map(({ turn }, entry) => [turn, entry] as const).reverse())
  const rows = [
    ...ledger.certificates.all.map(({ certificate: { id, items, changes }, seq, problem }): Row => ({
      badge: reading.state(problem === undefined ? 'holds' : 'broken'),
      tone: problem === undefined ? 'good' : 'bad',
      text: problem === undefined ? words.issued(id, items.length, changes.length) : reading.tell(problem),
      links: [reading.link(timeline.at(seq, ledger.certificates.instance), words.certificate)],
    })),
    ...ledger.turns.corrections.map((correction): Row => ({
      badge: reading.state(correction.heeded ? 'heeded' : 'not heeded'),
      tone: correction.heeded ? 'plain' : 'open',
      text: reading.tell(correctionGist(correction)),
      links: [reading.link(timeline.at(correction.seq), words.correction)],
    })),
    ...clearedCalls(ledger).map(({ clearance, ground, ranAt }): Row => ({
      badge: reading.state('risky, ran'),
      tone: 'plain',
      text: clearance.label,
      isCode: true,
      detail: words.ranBecause(STATE_WORDS[language].grounds[ground]),
      links: [reading.link(timeline.stepOf(clearance, ranAt - 1), words.seeChart)],
    })),
    ...ledger.waivers.all.map(({ ref, words: said, debts }): Row => ({
      badge: reading.state('waiver'),
      tone: 'plain',
      text: debts.map(({ title }) => reading.tell(title)).join(', '),
      detail: words.userSaid(said),
      links: [reading.link(timeline.sourceOf(ref, debts[0]!))],
    })),
    ...ledger.advice.all.map(({ turn, reason }): Row => ({
      badge: reading.state('advice'),
      tone: 'plain',
      text: reading.tell(reason),
      links: [reading.link({ entry: turnStarts.get(turn) ?? 0 })],
    })),
  ]
  return rows.sort((a, b) => a.links[0]!.entry - b.links[0]!.entry)
}
