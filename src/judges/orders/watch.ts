/** Follows the changes and runs that concern one standing order, and tells its chart. */
import { partsOf, type Words } from '../../readers/command-match.ts'
import { isWithin } from '../../readers/paths.ts'
import { readShell } from '../../readers/shell/read-shell.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { FactOf, Origin, WorkOf } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'
import { namesPath } from '../bans/matching.ts'
import type { StandingOrder } from './order.ts'
import { ofKind, ofNamed, type Outcome, outcomeOfCheck, outcomeOfCommand } from './runs.ts'

export class OrderWatch {
  readonly order: StandingOrder
  readonly #world: World
  /** The programs of its command, which must each run. */
  readonly #parts: readonly Words[]
  readonly #outcomes = new Map<Words, Outcome>()
  /** The files that differ from what the check last saw, each with the code that it saw. */
  readonly #drift = new Map<string, number | undefined>()
  #change: { at: number; ref: string } | undefined

  constructor(world: World, order: StandingOrder) {
    const { demand } = order.record.order
    this.order = order
    this.#world = world
    this.#parts = demand.type === 'command' ? partsOf(demand.command, world.workspace.shell) : []
  }

  takeWork({ work, origin, isInert, isTidying }: FactOf<'work'>): void {
    if (work.type === 'checked') this.#takeCheck(work, origin)
    else if (work.type === 'changed' && work.by !== 'by-product')
      this.#takeChange(work.path, origin, isInert || isTidying)
    else if (work.type === 'acted' && work.succeeded && work.action.action === this.order.record.order.due)
      this.order.send({ type: 'SHIPPED' })
    else if (work.type === 'shifted' || work.type === 'restored') this.#forgetUndone()
  }

  /** The commands that are no checks, such as a formatter, have no verdict. */
  takeResult({ call, result }: FactOf<'result' | 'job-result'>): void {
    if (this.#parts.length === 0 || !this.#isFresh(call)) return
    for (const command of call.script?.commands ?? []) {
      const isJudged = result.verdicts.some(({ check }) => check.index === command.index)
      this.#takeCommand(command, isJudged ? undefined : outcomeOfCommand(command, result), call.number)
    }
  }

  /** The human let the changes so far go unchecked. */
  forget(): void {
    this.#drift.clear()
  }

  #takeChange(path: string, { ref, call }: Origin, isInert: boolean | undefined): void {
    const { workspace, files, contents, session } = this.#world
    const { when, within, due } = this.order.record.order
    const { kind } = files.factsOf(path)
    const isNamed = when.some((pattern) => namesPath(workspace, pattern, path))
    // What is checked before a commit is the commit, data included.
    const isSource =
      (kind === 'source' || (kind === 'data' && due !== 'change')) &&
      (within === undefined || isWithin(workspace.resolve(within), path))
    if (kind === 'scratch' || (when.length > 0 ? !isNamed : !isSource)) return
    const entry = contents.journal.at(-1)
    if (this.#drift.has(path) && this.#forgetUndone() && !this.#drift.has(path)) return
    if (isInert && kind === 'source') return
    if (!this.#drift.has(path)) this.#drift.set(path, entry?.at === session.clock ? entry.from : undefined)
    this.#change = { at: session.clock, ref: call?.ref ?? ref }
    this.#outcomes.clear()
    this.order.update((record) => void (record.changed = workspace.show(path)))
    this.order.send({ type: 'CHANGED', isDue: due === 'change' })
  }

  /** Returns whether a file is back to what the check saw. */
  #forgetUndone(): boolean {
    const { size } = this.#drift
    for (const [path, code] of this.#drift)
      if (this.#world.contents.of(path)?.now.code === code) this.#drift.delete(path)
    if (size > 0 && this.#drift.size === 0) this.order.send({ type: 'UNDONE' })
    return this.#drift.size < size
  }

  #takeCheck({ verdict, command: text }: WorkOf<'checked'>, origin: Origin): void {
    const outcome = outcomeOfCheck(verdict, !this.#world.checks.isWeakened)
    if (!outcome || !this.#isFresh(origin.call ?? origin)) return
    const { demand } = this.order.record.order
    if (demand.type === 'check') return this.#report(ofKind(demand.kind, verdict, outcome), origin.number)
    const own = origin.call?.script?.commands[verdict.check.index]
    // A hook's check stands in the place of git's command.
    const line = own?.git ? verdict.check.label : text
    for (const command of own && !own.git ? [own] : readShell(line, { shell: 'bash', cwd: undefined }).commands)
      this.#takeCommand(command, outcome, origin.number)
    // A hook that nobody has read may be the very check.
    if (verdict.check.tool === 'git hook' && outcome === 'passed') this.#report('unknown', origin.number)
  }

  #takeCommand(command: ShellCommand, outcome: Outcome | undefined, number: number): void {
    for (const part of outcome ? this.#parts : []) {
      const own = ofNamed(part, command, outcome!)
      if (!own) continue
      this.#outcomes.set(part, own)
      const all = this.#parts.map((one) => this.#outcomes.get(one))
      if (own === 'failed') this.#report(own, number)
      else if (all.every((one) => one && one !== 'failed'))
        this.#report(all.includes('unknown') ? 'unknown' : 'passed', number)
    }
  }

  #isFresh({ ref, startedAt }: Pick<Origin, 'ref' | 'startedAt'>): boolean {
    return !this.#change || this.#change.at < startedAt || this.#change.ref === ref
  }

  #report(outcome: Outcome | undefined, number: number): void {
    if (!outcome) return
    if (outcome !== 'failed') this.#drift.clear()
    this.order.update((record) => void (record.ranIn = number))
    this.order.send({ type: 'RAN', outcome })
  }
}
