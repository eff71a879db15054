/**
 * Finds a checked change whose pass no longer holds for a reason that no obligation answers for: a merge, a deletion, a
 * new dependency, a stash, or somebody else's edit.
 */
import { strengthOf } from '../../readers/checks/strength.ts'
import type { CheckVerdict } from '../../readers/checks/types.ts'
import { say, sayList, stock, type Wording } from '../../readers/sentence.ts'
import { listOf } from '../../readers/text.ts'
import type { Pass } from '../../world/facts.ts'
import type { Court } from '../judge.ts'
import type { Obligation, ObligationIndex } from './obligation-index.ts'

export interface Outdating {
  label: string
  /** What happened, as a sentence. */
  reason: Wording
  /** When the agent last did such a thing; 0 if it did none. */
  causedAt: number
  isStashed?: boolean
}

const MAX_EXCUSED = 8

const isStrong = ({ verdict }: Pass): boolean => strengthOf(verdict.check) !== 'linted'

export class PassLookup {
  /** The human has let go of all that happened until then. */
  waivedAt = 0
  /** The human's last words speak of setting work aside. */
  isStashWanted = false
  readonly #court: Court
  readonly #index: ObligationIndex
  readonly #unanswered = new WeakMap<Pass, { moment: string; paths: string[] }>()
  /** The latest runs whose only failures say nothing against the changes. */
  #excused: Pass[] = []

  constructor(court: Court, index: ObligationIndex) {
    this.#court = court
    this.#index = index
  }

  excuse(verdict: CheckVerdict): Pass | undefined {
    const pass = this.#court.passes.partlyPassed(verdict)
    if (pass) this.#excused = [...this.#excused.slice(1 - MAX_EXCUSED), pass]
    return pass
  }

  /** The latest run of each check that saw the change and still speaks for it. */
  passesOf(obligation: Obligation): Pass[] {
    return this.#runsOf(obligation).filter((pass) => this.#unansweredOf(pass).length === 0)
  }

  outdating(): Outdating | undefined {
    const { files, workspace, contents } = this.#court
    const left = [...files.ofTurn].filter(
      (file) =>
        (file.isAway || (file.stashes > 0 && file.tree !== file.latest)) &&
        this.#index.checked.has(this.#index.byPath.get(file.path)!) &&
        contents.of(file.path)!.changedAt > this.waivedAt,
    )
    if (left.length > 0) {
      const names = left.map(({ label }) => label)
      const { isAway, goneAt } = left[0]!
      const reason = isAway
        ? say`The checked change to ${sayList(names)} is on another branch, and not in the files.`
        : say`The checked change to ${sayList(names)} is in a stash, and not in the files.`
      return { label: listOf(names), reason, causedAt: isAway || this.isStashWanted ? 0 : goneAt, isStashed: !isAway }
    }
    const holds = (pass: Pass): boolean => this.#unansweredOf(pass).length === 0
    const all = this.#all()
    if (all.every(holds)) return undefined
    // Most changes rest on the latest run of some check, which spares a look at all the others.
    const latest = new Map(all.map((pass) => [pass.verdict.check.key, pass]))
    const sure = [...latest.values()].filter((pass) => isStrong(pass) && holds(pass))
    for (const obligation of this.#index.checked) {
      if (sure.some((pass) => this.#hasSeen(pass, obligation))) continue
      const runs = this.#runsOf(obligation)
      const strong = runs.filter(isStrong)
      const deciding = strong.length > 0 ? strong : runs
      const pass = deciding.at(-1)
      if (!pass || deciding.some(holds)) continue
      const paths = this.#unansweredOf(pass)
      const histories = paths.map((path) => contents.of(path)!).filter(({ isAgents }) => isAgents)
      const causedAt = histories.reduce((latest, { changedAt }) => Math.max(latest, changedAt), 0)
      const names = paths.map((path) => (path === workspace.root ? path : workspace.show(path)))
      const { label } = pass.verdict.check
      const reason =
        causedAt > 0
          ? say`${sayList(names)} changed after \`${stock(label)}\` passed.`
          : say`${sayList(names)} changed after \`${stock(label)}\` began, and none of the agent's calls explains that.`
      return { label: listOf(names), reason, causedAt }
    }
    return undefined
  }

  #all(): Pass[] {
    return [...this.#court.passes.all(), ...this.#excused].sort((a, b) => a.at - b.at)
  }

  /** Oldest first. */
  #runsOf(obligation: Obligation): Pass[] {
    const { passes } = this.#court
    const latest = new Map<string, Pass>()
    for (const pass of this.#all()) {
      if (!this.#hasSeen(pass, obligation)) continue
      const { check } = pass.verdict
      const earlier = latest.get(check.key)
      if (earlier && passes.driftOf(earlier).size === 0) continue
      latest.delete(check.key)
      latest.set(check.key, pass)
    }
    return [...latest.values()]
  }

  #hasSeen(pass: Pass, { record: { path, code } }: Obligation): boolean {
    const { passes, checks } = this.#court
    return (passes.driftOf(pass).get(path) ?? code) === code && checks.covers(pass.verdict.check, path) === 'yes'
  }

  /** Worked out once for all the changes that ask at one moment. */
  #unansweredOf(pass: Pass): string[] {
    const moment = `${this.#court.session.clock} ${this.#index.revision} ${this.waivedAt}`
    if (this.#unanswered.get(pass)?.moment !== moment)
      this.#unanswered.set(pass, { moment, paths: this.#findUnanswered(pass) })
    return this.#unanswered.get(pass)!.paths
  }

  #findUnanswered(pass: Pass): string[] {
    const { passes, contents } = this.#court
    return [...passes.driftOf(pass).keys()].filter((path) => {
      const { now, changedAt } = contents.of(path)!
      const own = this.#index.byPath.get(path)
      // A waiver is for one change, and not for the same content when it comes again.
      const isCurrent = own?.isIn('debt.waived') ? own.record.changedAt >= changedAt : own?.record.code === now.code
      const isAnswered = own?.has('unchecked') || (own?.has('standing') && isCurrent)
      return changedAt > this.waivedAt && !(isAnswered && own!.record.isCode)
    })
  }
}
