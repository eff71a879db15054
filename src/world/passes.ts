/** A pass covers content, not a moment. This keeps the latest passes, each with what has changed since it began. */
import type { Check, CheckVerdict } from '../readers/checks/types.ts'
import type { Checks } from './checks.ts'
import { ABSENT, type Contents, type Entry } from './contents.ts'
import type { Fact, Origin, Pass } from './facts.ts'
import type { Files } from './files.ts'
import { LooseScripts } from './loose-scripts.ts'
import type { ReadOnly } from './read-only.ts'
import type { Session } from './session.ts'

/** The files of a pass that now differ, each with the code that the check saw. */
export type Drift = ReadonlyMap<string, number>

interface Parts {
  session: ReadOnly<Session>
  contents: ReadOnly<Contents>
  files: ReadOnly<Files>
  checks: ReadOnly<Checks>
}

interface Since {
  /** The journal is read only when someone asks, from here on. */
  cursor: number
  /** For each file that has changed since, the code that the check saw. */
  seen: Map<string, number>
  drift: Map<string, number>
}

const MAX_PASSES = 32

export class Passes {
  readonly #parts: Parts
  /** Oldest first. */
  readonly #kept = new Set<Pass>()
  readonly #since = new WeakMap<Pass, Since>()
  readonly #partlyPassed = new WeakMap<CheckVerdict, Pass>()
  /** Another check failed on the same content, so to return to it settles nothing. */
  readonly #contested = new WeakSet<Pass>()
  readonly #looseScripts = new LooseScripts()

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** The latest last. */
  all(): Pass[] {
    return [...this.#kept]
  }

  /** Those whose source is still what they saw. */
  holding(): Pass[] {
    return this.all().filter((pass) => this.driftOf(pass).size === 0)
  }

  /** A failed run in which some tests passed. It counts as a pass once its failures are excused. */
  partlyPassed(verdict: CheckVerdict): Pass | undefined {
    return this.#partlyPassed.get(verdict)
  }

  driftOf(pass: Pass): Drift {
    const { journal } = this.#parts.contents
    const kept = this.#since.get(pass)!
    while (kept.cursor < journal.length) this.#note(pass.verdict.check, kept, journal[kept.cursor++]!)
    return kept.drift
  }

  take(fact: Fact): void {
    if (fact.type !== 'work') return
    this.#looseScripts.take(fact)
    const { contents, checks, session } = this.#parts
    const { work, origin } = fact
    if (contents.returnedAt === session.clock) {
      const { path } = contents.journal.at(-1)!
      fact.revived = this.holding().filter(
        (pass) => !this.#contested.has(pass) && checks.covers(pass.verdict.check, path) !== 'no',
      )
    } else if (work.type === 'checked' && work.verdict.result !== 'inconclusive' && !work.isOnOtherBranch) {
      // It speaks for the same content as an earlier run that still holds.
      for (const pass of this.all())
        if (pass.verdict.check.key === work.verdict.check.key && this.driftOf(pass).size === 0) this.#kept.delete(pass)
      if (work.verdict.cause === 'failed') for (const pass of this.holding()) this.#contested.add(pass)
      if (work.verdict.cause === 'passed' && !checks.isWeakened)
        this.#keep((fact.pass = this.#begin(work.verdict, origin)))
      else if (work.verdict.hasPasses) this.#partlyPassed.set(work.verdict, this.#begin(work.verdict, origin))
    }
  }

  #keep(pass: Pass): void {
    this.#kept.add(pass)
    if (this.#kept.size > MAX_PASSES) this.#kept.delete(this.#leastNeeded())
  }

  #begin(verdict: CheckVerdict, origin: Origin): Pass {
    const { contents, session } = this.#parts
    const { journal } = contents
    const pass = { verdict, origin: { ...origin, call: undefined }, at: session.clock }
    const since: Since = { cursor: journal.length, seen: new Map(), drift: new Map() }
    // The earlier commands of its own line came before it.
    const own = (origin.call ?? origin).ref
    for (const entry of journal.slice(journal.findLastIndex(({ at }) => at < origin.startedAt) + 1))
      if (entry.ref !== own) this.#note(verdict.check, since, entry)
    this.#since.set(pass, since)
    return pass
  }

  #note(check: Check, { seen, drift }: Since, { path, from }: Entry): void {
    const { contents, checks } = this.#parts
    if (!seen.has(path) && checks.covers(check, path) === 'no') return
    const code = seen.get(path) ?? from
    seen.set(path, code)
    if (code === contents.of(path)!.now.code || this.#isTidied(check, path)) drift.delete(path)
    else drift.set(path, code)
  }

  /** To remove one's own test, the script that was run, or one that nothing loads, takes nothing from what passed. */
  #isTidied({ tool, targets }: Check, path: string): boolean {
    const file = this.#parts.files.get(path)
    if (!file?.isOwn || this.#parts.contents.of(path)!.now.key !== ABSENT) return false
    return file.isTest || tool === path || targets.includes(path) || this.#looseScripts.has(file)
  }

  #leastNeeded(): Pass {
    const passes = this.all().slice(0, -1)
    const latest = new Map(this.all().map((pass) => [pass.verdict.check.key, pass]))
    return (
      passes.find((pass) => latest.get(pass.verdict.check.key) !== pass) ??
      passes.find(({ verdict }) => verdict.check.kind === 'run') ??
      passes[0]!
    )
  }
}
