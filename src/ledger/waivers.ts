import { clip } from '../readers/text.ts'
import type { Instance } from './instance.ts'
import type { Ledger } from './ledger.ts'

export interface Waiver {
  /** The id of the human's message or command. */
  ref: string
  turn: number
  words: string
  debts: readonly Instance[]
}

/** Words by which people name a whole kind of debt. */
const KIND_WORDS: readonly [charts: readonly string[], words: RegExp][] = [
  [['mutation-obligation', 'open-question'], /^(?:test|check|verif|build|lint|fail)|测试|检查|验证|构建|失败/],
  [['review'], /^review|评审|审查/],
]

/** The human's waivers. Any chart with a `WAIVED` transition can be waived, so no goal is trapped. */
export class WaiverBook {
  readonly all: Waiver[] = []
  readonly #ledger: Ledger
  #instancesBeforeEvent = 0

  constructor(ledger: Ledger) {
    this.#ledger = ledger
    ledger.on('event', () => void (this.#instancesBeforeEvent = ledger.charts.all.length))
    ledger.on('human', ({ id, reading }) => {
      for (const { effect, subjects, text } of reading.amendments) {
        if (effect === 'waive') this.#waive(id, text, reading.declinesChecks ? ['check', ...subjects] : subjects)
      }
    })
    ledger.on('command', (verb, rest) => {
      const { event } = ledger
      if (event?.type !== 'command' || (verb !== 'waive' && verb !== 'clear')) return
      const isAll = verb === 'clear' || /^all$/i.test(rest)
      const subjects = isAll ? [] : (rest.toLowerCase().match(/[^\s,，、]+/g) ?? [])
      this.#waive(event.id, `/${event.name} ${event.args}`, subjects)
    })
  }

  #waive(ref: string, words: string, subjects: readonly string[]): void {
    const { charts, turn } = this.#ledger
    // A message does not waive what it has itself just asked for.
    const asked = new Set(charts.all.slice(this.#instancesBeforeEvent))
    const open = [...charts.open].filter((instance) => !asked.has(instance))
    const debts = (subjects.length === 0 ? open : namedBy(subjects, open)).filter((debt) => {
      const before = debt.state
      debt.send({ type: 'WAIVED' })
      return debt.state !== before
    })
    for (const debt of debts) this.#ledger.emit('waived', debt)
    if (debts.length > 0) this.all.push({ ref, turn, words: clip(words, 200), debts })
  }
}

function namedBy(subjects: readonly string[], open: readonly Instance[]): Instance[] {
  // "The check for src/a.ts" means that file, not every check.
  const names = subjects.filter((subject) => /[./\d]/.test(subject))
  const wanted = names.length > 0 ? names : subjects
  const kinds =
    names.length > 0
      ? []
      : KIND_WORDS.flatMap(([charts, words]) => (subjects.some((word) => words.test(word)) ? charts : []))
  return open.filter(
    ({ chart, id, label }) =>
      kinds.includes(chart) || wanted.some((word) => word === id.toLowerCase() || label.toLowerCase().includes(word)),
  )
}
