/** What the session has made with a tool that no table knows, so that it may take that away with the same tool. */
import { areAll, keepLatest } from '../../readers/collections.ts'
import { detach } from '../../readers/text.ts'
import type { Fact } from '../../world/facts.ts'

const MAKES = /^(?:add|create|new|launch|spawn)$/
const NAME = /\w[\w.:/-]{3,80}/g
const MAX_OUTPUT = 1000
const MAX_NAMES = 2000

export class MadeThings {
  /** Each is a program, and a name that it was given or gave back. */
  readonly #names = new Set<string>()

  take(fact: Fact): void {
    const outcome = fact.type === 'result' ? fact.result.outcome : undefined
    if (fact.type !== 'result' || !outcome || outcome.exit) return
    for (const { program, args, git, action, isOpaque } of fact.call.script?.commands ?? []) {
      const at = args.slice(0, 2).findIndex(({ text }) => MAKES.test(text))
      if (at < 0 || git || action || !isOpaque || /already exists/i.test(outcome.output)) continue
      const words = outcome.output.slice(0, MAX_OUTPUT).match(NAME) ?? []
      const ids = words.filter((word) => /\d/.test(word))
      const given = args[at + 1]?.text ?? '-'
      for (const name of given[0] === '-' ? ids : [given, ...ids]) this.#names.add(detach(`${program} ${name}`))
    }
    keepLatest(this.#names, MAX_NAMES)
  }

  includes(program: string, names: readonly string[]): boolean {
    return areAll(names, (name) => this.#names.has(`${program} ${name}`))
  }
}
