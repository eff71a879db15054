/** What is open, what changed, and what the agent claimed. */
import picomatch from 'picomatch'
import { EVENT_WORDS } from '../../catalogue/events.ts'
import type { ReportWords } from '../../catalogue/report.ts'
import type { Instance } from '../../charts/instance.ts'
import type { Proof } from '../../judges/assurance.ts'
import { blockerOf } from '../../judges/certificates/blockers.ts'
import type { Obligation } from '../../judges/changes/obligation-index.ts'
import { say, stock } from '../../readers/sentence.ts'
import { debtsOf, stateInWords } from '../debts.ts'
import type { Reading } from './reading.ts'
import type { Link, Row } from './types.ts'

export function openRows(reading: Reading): Row[] {
  const { ledger, timeline, words } = reading
  const debts = debtsOf(ledger)
  return [...ledger.charts.open].map((debt, index) => ({
    badge: reading.state(debt.isIn('conduct.breached') ? 'breached' : debts[index]!.state),
    tone: debt.chart === 'claim' || debt.isIn('conduct.breached') ? 'bad' : 'open',
    text: reading.tell(blockerOf(ledger, debt).fact),
    links: [reading.link(timeline.arrivalOf(debt), words.seeChart)],
  }))
}

/** The step that settled a change. The debt is the chart's last region: the other only says that a call is under way. */
function settlingStep({ trace }: Obligation): number {
  return trace.findLastIndex(({ move }) => move.from.leaves.at(-1) !== move.to.leaves.at(-1))
}

/** The fact that the event carried says which of a state's several meanings holds. */
function whySettled(change: Obligation, { settled }: ReportWords): string | undefined {
  const { nature, how } = Object(change.trace[settlingStep(change)]?.move.event)
  const key = change.isIn('debt.exempt') ? nature : change.isIn('debt.withdrawn') ? how : change.stateName()
  return settled[key as keyof typeof settled]
}

function latestChange({ ledger, timeline, words, language }: Reading, change: Obligation): Link {
  const { ref, number, expected } = change.record
  const isWithdrawn = change.isIn('debt.withdrawn')
  if (isWithdrawn || timeline.entryOf(ref) === undefined) {
    const place = timeline.stepOf(change, settlingStep(change))
    const call = timeline.callNumberAt(place)
    return { label: isWithdrawn && call !== undefined ? words.takenBackBy(call) : words.changed, ...place }
  }
  const place = timeline.sourceOf(ref, change)
  if (ledger.calls.records[number - 1]?.ref === ref)
    return { label: expected === 'absent' ? words.deletedBy(number) : words.changedBy(number), ...place }
  const isDelegated = timeline.entries[place.entry]!.title === EVENT_WORDS[language].receipts.delegated
  return { label: isDelegated ? words.bySubagent : words.changed, ...place }
}

/** The pass that gives the change its assurance, which need not be the first that covered it. */
function passLink(reading: Reading, change: Obligation, proof: Proof | undefined): Link[] | undefined {
  if (!proof || !('checks' in proof)) return undefined
  const { command } = proof.checks[0]!
  const pass = reading.ledger.changes.passesOf(change).findLast(({ verdict }) => verdict.check.label === command)
  const label = reading.tell(say`${stock(command)}: pass`)
  return pass && [{ label, ...reading.timeline.sourceOf(pass.origin.ref, change) }]
}

/** A call that wrote by a wildcard, or to files unknown. */
interface VagueWrite {
  number: number
  mayReach(path: string): boolean
}

function vagueWrites({ ledger: { changes } }: Reading): VagueWrite[] {
  const byWildcard = changes
    .obligations()
    .filter(({ label, record }) => /[*?]/.test(label) && record.expected !== 'absent')
  return [
    ...byWildcard.map(({ label, record }) => ({
      number: record.number,
      mayReach: picomatch(label, { dot: true, windows: false }),
    })),
    ...Array.from(changes.unresolved.values(), ({ record }) => ({ number: record.number, mayReach: () => true })),
  ]
}

export function changeRows(reading: Reading): Row[] {
  const { ledger, words } = reading
  const changes = new Set([...ledger.changes.obligations(), ...ledger.changes.unresolved.values()])
  const vague = vagueWrites(reading)
  const rank = (change: Instance): number => (change.has('open') ? 0 : change.has('standing') ? 1 : 2)
  return [...changes]
    .filter((change) => !change.isIn('debt.untouched'))
    .sort((a, b) => rank(a) - rank(b))
    .map((change) => {
      const { evidenceId } = change.record
      const isChecked = change.isIn('debt.checked')
      const isCovered = isChecked || change.isIn('debt.observed')
      const proof = isChecked ? ledger.accounts.assurances.of([change]) : undefined
      const assurance = proof?.code
      const made = latestChange(reading, change)
      const cover =
        passLink(reading, change, proof) ?? reading.evidenceLinks(change, isCovered && evidenceId ? [evidenceId] : [])
      const goneAt = change.isIn('debt.withdrawn') ? (reading.timeline.callNumberAt(made) ?? Infinity) : Infinity
      const later = vague.find(({ number, mayReach }) => number > goneAt && mayReach(change.label))
      return {
        badge: reading.state(assurance && assurance !== 'seen' ? assurance : stateInWords(change)),
        tone: change.has('open') ? 'open' : isChecked ? 'good' : 'plain',
        text: change.label,
        isCode: true,
        detail: later ? words.mayBeBack(later.number) : change.has('open') ? undefined : whySettled(change, words),
        links: [made, ...cover.filter(({ entry }) => isChecked || entry !== made.entry)],
      }
    })
}

export function claimRows(reading: Reading): Row[] {
  const { ledger, timeline, words } = reading
  return ledger.claims.all
    .map((claim): Row => {
      const { why, calls } = claim.record
      const shownBy = calls.flatMap((number) => {
        const call = ledger.calls.records[number - 1]
        return call ? { label: words.call(number), ...timeline.sourceOf(call.ref, claim) } : []
      })
      return {
        badge: reading.state(stateInWords(claim)),
        tone: claim.has('open') ? 'bad' : claim.isIn('borneOut') ? 'good' : 'plain',
        text: claim.label,
        detail: why && reading.tell(why.fact),
        links: [reading.link(timeline.stepOf(claim, 0)), ...shownBy],
      }
    })
    .sort((a, b) => Number(b.tone === 'bad') - Number(a.tone === 'bad'))
}
