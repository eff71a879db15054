/** @import { Entry, InstanceView, MoveView, Report, Row } from '../../../src/views/report/types.ts' */

/** @typedef {{ instance: number, move: MoveView }} Moved */

/**
 * @template Value
 * @param {Map<number, Value[]>} groups
 * @param {number} key
 * @param {Value} value
 */
function addTo(groups, key, value) {
  const group = groups.get(key)
  if (group) group.push(value)
  else groups.set(key, [value])
}

/**
 * How many of the first items pass a test that no later item passes after one has failed.
 * @template Item
 * @param {readonly Item[]} items
 * @param {(item: Item) => boolean} test
 */
export function countLeading(items, test) {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (test(/** @type {Item} */ (items[middle]))) low = middle + 1
    else high = middle
  }
  return low
}

/** @param {string} text */
const searchable = (text) => text.normalize('NFKC').toLowerCase().replaceAll('\\', '/')

/** A report, indexed by log entry. */
export class Model {
  /** @type {Map<number, Moved[]>} */
  #moved = new Map()
  /** @type {Map<number, Row[]>} */
  #findings = new Map()

  /** @param {Report} report */
  constructor(report) {
    this.report = report
    report.instances.forEach(({ steps }, instance) => {
      for (const [entry, move] of steps) addTo(this.#moved, entry, { instance, move: this.move(move) })
    })
    for (const row of report.findings) addTo(this.#findings, this.#callOrSelf(row.links[0]?.entry ?? 0), row)
  }

  /** @param {number} index */
  entry(index) {
    return /** @type {Entry} */ (this.report.entries[index])
  }

  /** @param {number} index */
  instance(index) {
    return /** @type {InstanceView} */ (this.report.instances[index])
  }

  /** @param {number} index */
  move(index) {
    return /** @type {MoveView} */ (this.report.moves[index])
  }

  /**
   * The steps that an entry caused, the most telling first.
   * @param {number} entry
   */
  movedBy(entry) {
    return this.#moved.get(entry)?.toSorted((a, b) => b.move.weight - a.move.weight) ?? []
  }

  /**
   * The findings at an entry, or on the call that it belongs to.
   * @param {number} entry
   */
  findingsAt(entry) {
    return this.#findings.get(this.#callOrSelf(entry)) ?? []
  }

  /** @param {number} entry */
  isDistrusted(entry) {
    return entry >= (this.report.distrust?.entry ?? Infinity)
  }

  /**
   * The entries that pass the filters. An empty filter passes all.
   * @param {{ turn: string, kind: string, path: string }} filters
   */
  select({ turn, kind, path }) {
    const wanted = searchable(path).trim()
    const isWanted = (/** @type {string} */ text) => searchable(text).includes(wanted)
    const named = wanted ? this.report.instances.map(({ label }) => isWanted(label)) : []
    return [...this.report.entries.keys()].filter(
      (index) =>
        (!turn || this.entry(index).turn === Number(turn)) &&
        (!kind || this.#isOfKind(index, kind)) &&
        (!wanted ||
          isWanted(this.entry(this.#callOrSelf(index)).title) ||
          this.#moved.get(index)?.some(({ instance }) => named[instance])),
    )
  }

  /**
   * @param {number} index
   * @param {string} kind An entry's kind, `finding`, `moved` or a chart's name.
   */
  #isOfKind(index, kind) {
    if (kind === 'finding') return this.findingsAt(index).length > 0
    if (kind === 'moved') return this.#moved.has(index)
    const isOfChart = (/** @type {Moved} */ { instance }) => this.instance(instance).chart === kind
    return this.entry(index).kind === kind || this.#moved.get(index)?.some(isOfChart)
  }

  /** @param {number} entry */
  #callOrSelf(entry) {
    return this.entry(entry).call ?? entry
  }
}

/**
 * "unverified → checked" for the regions that a step moved, then its verdicts.
 * @param {MoveView} move
 */
export function changeInWords({ from, to, actions }) {
  const names = (/** @type {readonly string[]} */ leaves, /** @type {readonly string[]} */ others) =>
    leaves.flatMap((leaf) => (others.includes(leaf) ? [] : leaf.slice(leaf.lastIndexOf('.') + 1))).join(', ')
  const change = names(to, from) ? [`${names(from, to)} → ${names(to, from)}`] : []
  return [...change, ...actions].join(' / ') || `stays ${names(to, [])}`
}
