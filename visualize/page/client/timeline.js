/** The current place on the timeline, and the ways to move it: keys, buttons, filters and links. */
/** @import { Place } from '../../../src/views/report/types.ts' */
/** @import { Model } from './model.js' */
import { ChartPanel } from './chart-panel.js'
import { fill, offer, part } from './dom.js'
import { showEvent } from './event-card.js'
import { EventList } from './event-list.js'
import { countLeading } from './model.js'

const KINDS = /** @type {const} */ ([
  ['', 'All events'],
  ['finding', 'Refusals and findings'],
  ['moved', 'Moved any chart'],
  ['user', "The user's messages"],
  ['agent', "The agent's replies"],
  ['call', 'Tool calls'],
  ['result', 'Tool results'],
  ['guard', "The guard's notices and receipts"],
  ['host', "The host's events"],
])

/** @type {Record<string, number>} */
const PAGE_KEYS = { ArrowLeft: -1, ArrowRight: 1, k: -1, j: 1 }
/**
 * These scroll the page unless the list has the focus.
 * @type {Record<string, number>}
 */
const LIST_KEYS = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity }

export class Timeline {
  #turn = part('turn-filter', HTMLSelectElement)
  #kind = part('kind-filter', HTMLSelectElement)
  #path = part('path-filter', HTMLInputElement)
  #slider = part('slider', HTMLInputElement)
  #list = new EventList((entry) => this.#go({ entry }))
  #panel = new ChartPanel((place, isCause) => {
    this.#go(place)
    if (isCause) part('event', HTMLElement).scrollIntoView({ block: 'nearest' })
  })
  #model
  /** @type {number[]} */
  #listed = []
  #entry = 0
  #instance = 0

  /** @param {Model} model */
  constructor(model) {
    this.#model = model
    for (const filter of [this.#turn, this.#kind, this.#path]) filter.oninput = () => this.#filter()
    part('previous', HTMLElement).onclick = () => this.#step(-1)
    part('next', HTMLElement).onclick = () => this.#step(1)
    this.#slider.oninput = () => this.#go({ entry: this.#listed[this.#slider.valueAsNumber] ?? this.#entry })
    document.onkeydown = (event) => this.#press(event)
    this.#load()
    const { findings, asked } = model.report
    this.#go(findings[0]?.links[0] ?? asked[0]?.links[0] ?? { entry: 0 })
  }

  /**
   * Takes a later report of the same session. A reader who was at the end stays at the end.
   * @param {Model} model
   */
  update(model) {
    const wasAtEnd = this.#entry === this.#listed.at(-1)
    this.#model = model
    this.#load()
    const last = this.#listed.at(-1) ?? this.#entry
    this.#go(wasAtEnd && last > this.#entry ? { entry: last } : { entry: this.#entry, instance: this.#instance })
  }

  /**
   * Follows a link of the summary.
   * @param {Place} place
   */
  follow(place) {
    this.#go(place)
    part('timeline', HTMLElement).scrollIntoView()
    part('events', HTMLElement).focus({ preventScroll: true })
  }

  #load() {
    const { entries, instances } = this.#model.report
    const turns = [...new Set(entries.map(({ turn }) => turn))].filter((turn) => turn > 0)
    const charts = [...new Set(instances.map(({ chart }) => chart))].sort()
    offer(this.#turn, [['', 'All'], ...turns.map((turn) => /** @type {const} */ ([turn, String(turn)]))])
    offer(this.#kind, [...KINDS, ...charts.map((chart) => /** @type {const} */ ([chart, `Moved ${chart}`]))])
    this.#select()
  }

  #select() {
    this.#listed = this.#model.select({ turn: this.#turn.value, kind: this.#kind.value, path: this.#path.value })
  }

  #filter() {
    this.#select()
    const entry = this.#listed.includes(this.#entry) ? this.#entry : this.#listed[0]
    if (entry === undefined) this.#draw()
    else this.#go({ entry })
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event
    if (altKey || ctrlKey || metaKey || !(target instanceof Element) || target.matches('input, select')) return
    const distance = PAGE_KEYS[key] ?? (target.id === 'events' ? LIST_KEYS[key] : undefined)
    if (distance === undefined) return
    event.preventDefault()
    this.#step(distance)
  }

  /** @param {number} distance */
  #step(distance) {
    const position = countLeading(this.#listed, (entry) => entry < this.#entry) + distance
    const entry = this.#listed[Math.max(0, Math.min(position, this.#listed.length - 1))]
    if (entry !== undefined) this.#go({ entry })
  }

  /** @param {Place} place */
  #go({ entry, instance = this.#instanceFor(entry) }) {
    if (!this.#listed.includes(entry)) {
      for (const filter of [this.#turn, this.#kind, this.#path]) filter.value = ''
      this.#select()
    }
    this.#entry = entry
    this.#instance = instance
    this.#draw()
  }

  /**
   * The instance to show at an event: one that it moved and that the filters name, and if it can be, the same as now.
   * @param {number} entry
   */
  #instanceFor(entry) {
    // A verdict on a call says more about its result than the bookkeeping that follows.
    const verdicts = this.#model.movedBy(this.#model.entry(entry).call ?? entry).filter(({ move }) => move.weight > 1)
    const moved = [...this.#model.movedBy(entry), ...verdicts]
    const score = (/** @type {(typeof moved)[number]} */ { instance, move }) => {
      const { chart, label } = this.#model.instance(instance)
      const isNamed = chart === this.#kind.value || (this.#path.value !== '' && label.includes(this.#path.value))
      return 8 * Number(isNamed) + 2 * move.weight + Number(instance === this.#instance)
    }
    return moved.sort((a, b) => score(b) - score(a))[0]?.instance ?? this.#instance
  }

  #draw() {
    const position = this.#listed.indexOf(this.#entry)
    this.#slider.max = String(Math.max(0, this.#listed.length - 1))
    this.#slider.value = String(position)
    fill(part('position', HTMLElement), `${position + 1} of ${this.#listed.length}`)
    this.#list.show(this.#model, this.#listed, this.#entry)
    showEvent(this.#model, { entry: this.#entry, instance: this.#instance }, (place) => this.#go(place))
    this.#panel.show(this.#model, this.#entry, this.#instance)
  }
}
