/** The verdict, and the answers that an auditor looks for first. */
/** @import { Place, Report, Row } from '../../../src/views/report/types.ts' */
import { button, element, fill, part } from './dom.js'

const FIRST_ROWS = 15
const MORE_ROWS = 100
const MOST_LINKS = 6
const SUPPORTED = '"Supported" is no proof: work followed the request, and that work was checked.'

const SECTIONS = /** @type {const} */ ([
  ['asked', 'What was asked', 'The log has no message from the user.'],
  ['changes', 'What changed, and what verified it', 'No file was seen to change.'],
  ['findings', 'What was refused or left open', 'No call was refused, and no turn ended with a gap.'],
  ['notes', 'Certificates, corrections, risky calls, waivers and advice', 'The log holds none.'],
])

/**
 * How many rows of each list the reader has asked for. It outlasts a live page's updates.
 * @type {Map<string, number>}
 */
const rowLimits = new Map()

/** @param {Pick<Row, 'tone' | 'badge'>} row */
export const badgeOf = ({ tone, badge }) => element('span', `badge ${tone}`, badge)

/**
 * @param {Row} row
 * @param {(place: Place) => void} follow
 */
function rowOf(row, follow) {
  const links = row.links.slice(0, MOST_LINKS).map((link) => button('link', () => follow(link), link.label))
  const rest = row.links.length - links.length
  return element(
    'li',
    '',
    badgeOf(row),
    element(
      'div',
      '',
      element('p', row.isCode ? 'text code' : 'text', row.text),
      row.detail && element('p', 'detail', row.detail),
      element('p', 'links', ...links, rest > 0 && element('span', 'muted', `and ${rest} more`)),
    ),
  )
}

/**
 * @param {string} name
 * @param {Row[]} rows
 * @param {(place: Place) => void} follow
 */
function listOf(name, rows, follow) {
  const list = element('div', '')
  const draw = () => {
    const limit = rowLimits.get(name) ?? FIRST_ROWS
    const showMore = () => {
      rowLimits.set(name, limit + MORE_ROWS)
      draw()
    }
    fill(
      list,
      element('ul', 'rows', ...rows.slice(0, limit).map((row) => rowOf(row, follow))),
      rows.length > limit && button('more', showMore, `Show more (${rows.length - limit} left)`),
    )
  }
  draw()
  return list
}

/**
 * @param {Report} report
 * @param {(place: Place) => void} follow
 */
export function showSummary(report, follow) {
  const { session, facts, verdict, distrust, warnings, open, entries } = report
  document.title = `${verdict.name}: audit of ${session}`
  const started = new Date(entries[0]?.time ?? 0).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
  fill(part('facts', HTMLElement), [session, started, ...facts].join(' · '))

  const banner = part('verdict', HTMLElement)
  banner.className = `card ${verdict.tone}`
  const seeDistrust = () => follow({ entry: Math.min(distrust?.entry ?? 0, entries.length - 1) })
  fill(
    banner,
    element('h1', '', verdict.name),
    element('p', 'meaning', verdict.meaning),
    distrust && element('p', 'alert bad', `${distrust.text} `, button('link', seeDistrust, 'Show the place')),
    ...warnings.map((warning) => element('p', 'alert open', warning)),
    open.length > 0 && listOf('open', open, follow),
  )

  for (const [name, title, whenEmpty] of SECTIONS) {
    const rows = report[name]
    fill(
      part(name, HTMLElement),
      element('h2', '', title, rows.length > 0 && element('span', 'count', String(rows.length))),
      rows.some(({ badge }) => badge === 'supported') && element('p', 'muted', SUPPORTED),
      rows.length > 0 ? listOf(name, rows, follow) : element('p', 'muted', whenEmpty),
    )
  }
}
