/** Bans, standing orders, and what else a project's files ask for. */
import { describeBan } from '../../readers/instructions/describe.ts'
import { stock } from '../../readers/sentence.ts'
import { ORDER_STATES, placeOf } from '../rules.ts'
import type { Reading } from './reading.ts'
import type { Row, Tone } from './types.ts'

const BAN_BADGES: Record<string, string> = { active: 'ban kept', lifted: 'ban lifted', breached: 'ban broken' }
const ORDER_TONES: Partial<Record<string, Tone>> = { met: 'good', open: 'open' }

export function banRows(reading: Reading, isOfProject: boolean): Row[] {
  const { ledger, timeline, words } = reading
  const unchecked = new Set(ledger.bans.active().flatMap(({ id, isEnforced }) => (isEnforced ? [] : id)))
  return ledger.bans.rows().flatMap(({ id, text, state, source }, at): Row | [] => {
    if (isOfProject !== (source !== undefined)) return []
    const ban = ledger.bans.all[at]!
    const effect = state === 'lifted' ? undefined : words.effect(reading.tell(describeBan(ban.record)))
    return {
      badge: reading.state(unchecked.has(id) ? 'ban' : BAN_BADGES[state]!),
      tone: state === 'breached' ? 'bad' : 'plain',
      text,
      source: source && placeOf(source),
      detail: unchecked.has(id) ? words.banUnchecked : effect,
      links: [reading.link(timeline.stepOf(ban, 0), id)],
    }
  })
}

function orderRows(reading: Reading): Row[] {
  const { ledger, timeline, words } = reading
  return ledger.orders.rows().map(({ id, text, state, source, sourceRef, understood }, at) => {
    const order = ledger.orders.all[at]!
    const latest = order.trace.length > 0 ? [{ label: words.seeChart, ...timeline.arrivalOf(order) }] : []
    return {
      badge: reading.state(ORDER_STATES[state] ?? state),
      tone: ORDER_TONES[state] ?? 'plain',
      text,
      source: source && placeOf(source),
      detail: state === 'lifted' ? undefined : words.effect(reading.tell(understood)),
      links: [reading.link(timeline.sourceOf(sourceRef, order), id), ...latest],
    }
  })
}

/** What needs a look comes first, and what is only carried last. */
export function ruleRows(reading: Reading): Row[] {
  const { problems, carried } = reading.ledger.rules
  const mistakes = problems.map((note): Row => ({
    badge: reading.state('mistake'),
    tone: 'open',
    text: reading.tell(stock(note.text)),
    source: placeOf(note),
    links: [],
  }))
  const others = carried.map((note): Row => ({
    badge: reading.state('carried'),
    tone: 'plain',
    text: note.text,
    source: placeOf(note),
    detail: reading.words.banUnchecked,
    links: [],
  }))
  const isAmiss = ({ tone }: Row): number => Number(tone === 'open' || tone === 'bad')
  return [...mistakes, ...orderRows(reading), ...banRows(reading, true), ...others].sort(
    (a, b) => isAmiss(b) - isAmiss(a),
  )
}
