/** One chart instance as it stood at the current place, and the choice of any other. */
/** @import { Place } from '../../../src/views/report/types.ts' */
/** @import { Model } from './model.js' */
import { Diagram } from './diagram.js'
import { button, element, fill, offer, part } from './dom.js'
import { changeInWords, countLeading } from './model.js'

/** How many steps are listed on each side of the current one. */
const NEARBY_STEPS = 6
const HINT = 'Blue is the path so far, and amber withholds the certificate. Click a transition to see its cause.'

export class ChartPanel {
  #chartChoice = part('chart-choice', HTMLSelectElement)
  #instanceChoice = part('instance-choice', HTMLSelectElement)
  #hint = part('hint', HTMLElement)
  #diagram = new Diagram((transitions, description) => this.#pickTransition(transitions, description))
  /** @type {{ model: Model, entry: number, instance: number, chart: string } | undefined} */
  #shown

  /** @param {(place: Place, isCause?: boolean) => void} go */
  constructor(go) {
    this.go = go
    this.#chartChoice.onchange = () => this.#pickChart(this.#chartChoice.value)
    this.#instanceChoice.onchange = () =>
      go({ entry: this.#shown?.entry ?? 0, instance: Number(this.#instanceChoice.value) })
  }

  /**
   * @param {Model} model
   * @param {number} entry
   * @param {number} instance
   */
  show(model, entry, instance) {
    const { chart, initial, steps } = model.instance(instance)
    const { instances } = model.report
    if (model !== this.#shown?.model || chart !== this.#shown.chart) {
      offer(
        this.#chartChoice,
        [...new Set(instances.map((other) => other.chart))].sort().map((name) => [name, name]),
      )
      offer(
        this.#instanceChoice,
        instances.flatMap((other, index) => (other.chart === chart ? [[index, other.label]] : [])),
      )
    }
    this.#shown = { model, entry, instance, chart }
    this.#chartChoice.value = chart
    this.#instanceChoice.value = String(instance)

    const done = countLeading(steps, ([at]) => at <= entry)
    const taken = steps.slice(0, done).map(([, move]) => model.move(move))
    const last = taken.at(-1)
    this.#diagram.show(chart, last?.to ?? initial, taken)
    const when = steps[done - 1]?.[0] === entry ? 'At this event' : 'Earlier'
    const reason = last?.transitions.map((id) => this.#diagram.describe(id)).join(' ')
    fill(
      part('now', HTMLElement),
      element('p', 'muted', this.#diagram.rule),
      element(
        'p',
        'reason',
        element('b', '', last ? `${when}: ${changeInWords(last)}. ` : 'It has not moved yet.'),
        reason,
      ),
    )
    fill(this.#hint, HINT)
    this.#showSteps(model, instance, done)
  }

  /**
   * @param {Model} model
   * @param {number} instance
   * @param {number} done
   */
  #showSteps(model, instance, done) {
    const { steps } = model.instance(instance)
    const first = Math.max(0, done - 1 - NEARBY_STEPS)
    const lines = steps.slice(first, done + NEARBY_STEPS).map(([entry, index], offset) => {
      const move = model.move(index)
      const number = first + offset + 1
      return button(
        number === done ? 'line current' : number > done ? 'line later' : 'line',
        () => this.go({ entry, instance }, true),
        element('span', 'title', `${number}. ${changeInWords(move)}`),
        element('span', 'muted title', move.event),
      )
    })
    const list = part('steps', HTMLElement)
    fill(list, element('h3', '', `Its path: step ${done} of ${steps.length}`), ...lines)
    list.scrollTop = (lines[done - 1 - first]?.offsetTop ?? 0) - list.clientHeight / 2
  }

  /**
   * Shows the chart's instance that moved last, or else its first.
   * @param {string} chart
   */
  #pickChart(chart) {
    if (!this.#shown) return
    const { model, entry } = this.#shown
    let best = { instance: -1, movedAt: -Infinity }
    model.report.instances.forEach(({ chart: name, steps }, instance) => {
      const movedAt = name === chart ? (steps.findLast(([at]) => at <= entry)?.[0] ?? -1) : -Infinity
      if (movedAt > best.movedAt) best = { instance, movedAt }
    })
    this.go({ entry, instance: best.instance })
  }

  /**
   * Goes to the latest event that took the transition. Each further click goes to an earlier one, and round again.
   * @param {string[]} transitions
   * @param {string} description
   */
  #pickTransition(transitions, description) {
    if (!this.#shown) return
    const { model, entry, instance } = this.#shown
    const causes = model
      .instance(instance)
      .steps.filter(([, move]) => model.move(move).transitions.some((id) => transitions.includes(id)))
      .map(([at]) => at)
    const cause = causes.findLast((at) => at < entry) ?? causes.at(causes.includes(entry) ? -1 : 0)
    if (cause === undefined)
      return fill(this.#hint, `This instance never took that transition. It means: ${description}`)
    this.go({ entry: cause, instance }, true)
    if (causes.length > 1)
      fill(this.#hint, `Time ${causes.indexOf(cause) + 1} of ${causes.length}. Click again for another.`)
  }
}
