/** The log event at the current place: its text, what the guard found there, and the charts that it moved. */
/** @import { Place } from '../../../src/views/report/types.ts' */
/** @import { Model } from './model.js' */
import { button, element, fill, part } from './dom.js'
import { changeInWords } from './model.js'
import { badgeOf } from './summary.js'

const MOST_MOVES = 12

/**
 * @param {Model} model
 * @param {Place} place
 * @param {(place: Place) => void} go
 */
function movesOf(model, { entry, instance: shown }, go) {
  const moved = model.movedBy(entry)
  if (moved.length === 0) return [element('p', 'muted', 'This event moved no chart.')]
  const lines = moved.slice(0, MOST_MOVES).map(({ instance, move }) => {
    const { chart, label } = model.instance(instance)
    const parts = [element('span', 'title', label), element('span', 'muted', `${chart}: ${changeInWords(move)}`)]
    return button(instance === shown ? 'line current' : 'line', () => go({ entry, instance }), ...parts)
  })
  const rest = moved.length - lines.length
  return [element('h3', '', 'It moved'), ...lines, rest > 0 && element('p', 'muted', `and ${rest} more`)]
}

/**
 * @param {Model} model
 * @param {Place} place
 * @param {(place: Place) => void} go
 */
export function showEvent(model, place, go) {
  const { seq, time, turn, kind, name, title, text, call = place.entry, result } = model.entry(place.entry)
  const when = [seq >= 0 && `event ${seq}`, turn > 0 && `turn ${turn}`, new Date(time).toLocaleTimeString()]
  const other = call === place.entry ? result : call
  fill(
    part('event', HTMLElement),
    element(
      'h2',
      '',
      kind === 'call' ? `Call to ${name}` : name,
      element('span', 'count', when.filter(Boolean).join(' · ')),
    ),
    model.isDistrusted(place.entry) && element('p', 'alert bad', 'The log cannot be trusted here.'),
    ...model
      .findingsAt(place.entry)
      .map((row) => element('p', `alert ${row.tone}`, badgeOf(row), row.detail ?? row.text)),
    (name === 'Receipt' || name === 'Host' || name === 'Job') && element('p', '', title),
    text && element('pre', '', text),
    other !== undefined &&
      button(
        'line',
        () => go({ ...place, entry: other }),
        element('span', 'muted', other === call ? 'The call' : 'Its result'),
        element('span', 'title code', model.entry(other).title),
      ),
    ...movesOf(model, place, go),
  )
}
