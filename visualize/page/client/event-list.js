/** The log's events. Only the rows in view exist, so a long session costs no more than a short one. */
/** @import { Model } from './model.js' */
import { element, fill, part } from './dom.js'

const ROW_HEIGHT = 28
const SPARE_ROWS = 8

export class EventList {
  #viewport = part('events', HTMLElement)
  #sheet = part('event-rows', HTMLElement)
  /** @type {{ model: Model, listed: number[], current: number } | undefined} */
  #shown

  /** @param {(entry: number) => void} onPick */
  constructor(onPick) {
    this.onPick = onPick
    this.#viewport.onscroll = () => this.#draw()
    new ResizeObserver(() => this.#draw()).observe(this.#viewport)
  }

  /**
   * @param {Model} model
   * @param {number[]} listed
   * @param {number} current
   */
  show(model, listed, current) {
    const hasMoved = this.#shown?.current !== current || this.#shown.model === model
    this.#shown = { model, listed, current }
    this.#sheet.style.height = `${Math.max(1, listed.length) * ROW_HEIGHT}px`
    const top = listed.indexOf(current) * ROW_HEIGHT
    const { scrollTop, clientHeight } = this.#viewport
    if (hasMoved && (top < scrollTop || top + ROW_HEIGHT > scrollTop + clientHeight)) {
      this.#viewport.scrollTop = top - Math.floor(clientHeight / ROW_HEIGHT / 2) * ROW_HEIGHT
    }
    this.#viewport.setAttribute('aria-activedescendant', `entry-${current}`)
    this.#draw()
  }

  #draw() {
    if (!this.#shown) return
    const { model, listed, current } = this.#shown
    const { scrollTop, clientHeight } = this.#viewport
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS)
    const rows = listed.slice(first, first + clientHeight / ROW_HEIGHT + 2 * SPARE_ROWS).map((index, offset) => {
      const { kind, name, title, call = index } = model.entry(index)
      // A call's receipts and result share its findings, and one flag for them all is enough.
      const [finding] = call === index ? model.findingsAt(index) : []
      const row = element(
        'div',
        `entry ${kind}${model.isDistrusted(index) ? ' distrusted' : ''}`,
        element('span', 'name', name),
        element('span', 'title', title),
        finding && element('span', `flag ${finding.tone}`, finding.badge),
      )
      Object.assign(row, { id: `entry-${index}`, role: 'option', ariaSelected: String(index === current) })
      row.style.top = `${(first + offset) * ROW_HEIGHT}px`
      row.onclick = () => this.onPick(index)
      return row
    })
    fill(this.#sheet, ...rows, listed.length === 0 && element('p', 'entry muted', 'No event passes the filters.'))
  }
}
