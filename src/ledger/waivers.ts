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
  [['mutation-obligation', 'open-question'], /^(?:tests?|check|verif|build|lint|fail)|测试|检查|验证|构建|失败/],
  [['review'], /^review|评审|审查/],
]

/** The human's waivers. Any chart with a `WAIVED` transition can be waived, so no goal is trapped. */
export class WaiverBook {
  readonly all: Waiver[] = []
  readonly #ledger: Ledger

  constructor(ledger: Ledger) {
    this.#ledger = ledger
    ledger.on('human', ({ id, reading }) => {
      for (const { effect, subjects, text } of reading.amendments)
        if (effect === 'waive') this.#waive(id, text, subjects)
    })
    ledger.on('command', (verb, rest) => {
      const { event } = ledger
      if (event?.type !== 'command' || (verb !== 'waive' && verb !== 'clear')) return
      const subjects =
        verb === 'clear' || /^all$/i.test(rest)
          ? []
          : rest
              .toLowerCase()
              .split(/[\s,，、]+/)
              .filter(Boolean)
      this.#waive(event.id, `/${event.name} ${event.args}`, subjects)
    })
  }

  #waive(ref: string, words: string, subjects: readonly string[]): void {
    const open = [...this.#ledger.charts.open]
    const debts = (subjects.length === 0 ? open : namedBy(subjects, open)).filter((debt) => {
      const before = debt.state
      debt.send({ type: 'WAIVED' })
      return debt.state !== before
    })
    for (const debt of debts) this.#ledger.emit('waived', debt)
    if (debts.length > 0) this.all.push({ ref, turn: this.#ledger.turn, words: clip(words, 200), debts })
  }
}

function namedBy(subjects: readonly string[], open: readonly Instance[]): Instance[] {
  const kinds = KIND_WORDS.flatMap(([charts, words]) => (subjects.some((subject) => words.test(subject)) ? charts : []))
  const named = open.filter(({ id, label }) =>
    subjects.some((subject) => subject === id.toLowerCase() || label.toLowerCase().includes(subject)),
  )
  // "The check for src/a.ts" means that file, not every check.
  const namesOneThing = subjects.some((subject) => /[./\d]/.test(subject))
  return namesOneThing ? named : [...new Set([...named, ...open.filter(({ chart }) => kinds.includes(chart))])]
}
