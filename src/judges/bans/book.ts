/** The session's bans, wherever they came from. */
import { banGuess, type GuessEvent } from '../../../machines/ban-guess.ts'
import { prohibition } from '../../../machines/prohibition.ts'
import type { InstanceOf } from '../../charts/instance.ts'
import { entryIn } from '../../readers/collections.ts'
import { subjectsOf } from '../../readers/instructions/subjects.ts'
import type { Ban as BanReading, BanScope } from '../../readers/instructions/types.ts'
import { clip } from '../../readers/text.ts'
import type { HandedBan } from '../../receipts/bans.ts'
import type { BanSource, FactOf } from '../../world/facts.ts'
import { keepIf } from '../../world/path-index.ts'
import type { Court } from '../judge.ts'

interface BanRecord extends Omit<BanReading, 'kind'> {
  /** The id of the human's message or command, or of the receipt or notice that brought it. */
  sourceRef: string
  /** Where a project's rule stands. */
  source?: BanSource | undefined
  isFirm?: boolean
}

export type Ban = InstanceOf<typeof prohibition, BanRecord>

const QUOTE_LENGTH = 300

export class BanBook {
  readonly all: Ban[] = []
  readonly active = new Set<Ban>()
  readonly enforced = new Set<Ban>()
  /** The bans that are not enforced, and that have a guess at their meaning. */
  readonly guessed = new Set<Ban>()
  /** The project's rules that give way to the task in hand. */
  readonly setAside = new Set<Ban>()
  readonly #guesses = new Map<Ban, InstanceOf<typeof banGuess, object>>()
  readonly #court: Court

  constructor(court: Court) {
    this.#court = court
  }

  /** Words that are said again renew their ban, and make no second one. */
  state(record: BanRecord, id = `P${String(this.all.length + 1).padStart(3, '0')}`): Ban {
    const text = clip(record.text, QUOTE_LENGTH)
    const terms = ({ scope, exceptions, source }: BanRecord): string => JSON.stringify([scope, exceptions, source])
    const same = [...this.active].find((ban) => ban.label === text && terms(ban.record) === terms(record))
    if (same && !same.has('unsure') && !this.#court.session.header.isSubagent) {
      this.#guesses.get(same)?.send({ type: 'RESTATED' })
      return same
    }
    if (same?.has('unsure')) this.send(same, { type: 'LIFTED' })
    const ban = this.#court.charts.start(prohibition, id, text, { ...record, text })
    this.all.push(ban)
    this.send(ban, { type: 'STATED', duration: record.duration })
    return ban
  }

  /** A project's rule. It excepts nothing, and what a generator or a package manager changes does not break it. */
  adopt({ text, scope, isFirm, source, sourceRef }: FactOf<'ban-set'>): Ban {
    const own = scope.type === 'paths' ? { isByHandOnly: true, ...scope } : scope
    const record = { text, scope: own, subjects: subjectsOf(text), exceptions: [], sourceRef, source, isFirm }
    // The P numbers of a subagent's bans are its parent's to give.
    const id = this.#court.session.header.isSubagent ? `${source.file}:${source.line}#${this.all.length}` : undefined
    return this.state({ ...record, duration: 'rule' }, id)
  }

  send(ban: Ban, event: Parameters<Ban['send']>[0]): readonly string[] {
    const verdicts = ban.send(event)
    keepIf(this.active, ban, ban.has('active'))
    keepIf(this.enforced, ban, ban.has('active') && ban.record.scope.type !== 'unchecked')
    keepIf(this.guessed, ban, ban.has('active') && ban.record.guesses !== undefined)
    keepIf(this.setAside, ban, ban.has('set-aside'))
    return verdicts
  }

  /** A call and the human's answer about it go to the ban's guess, where it has one. */
  weigh(ban: Ban, event: Extract<GuessEvent, { type: 'CALL_MATCHED' | 'DECIDED' }>): readonly string[] {
    if (!ban.record.guesses) return this.send(ban, event)
    return entryIn(this.#guesses, ban, () => this.#court.charts.start(banGuess, ban.id, ban.label, {})).send(event)
  }

  /** A request in its words ends a ban that is not enforced, unless the human has confirmed its guess. */
  mention(ban: Ban): void {
    const verdicts = this.#guesses.get(ban)?.send({ type: 'MENTIONED' })
    if (!verdicts?.includes('keep')) this.send(ban, { type: 'NEEDED', extent: 'all' })
  }

  isGuessing(ban: Ban): boolean {
    return this.guessed.has(ban) && !this.#guesses.get(ban)?.has('dropped')
  }

  except(ban: Ban, names: readonly string[]): void {
    ban.update((record) => void (record.exceptions = [...new Set([...record.exceptions, ...names])]))
  }

  /** In a subagent's log, the bans as they now stand in the session above it. */
  inherit(bans: readonly HandedBan[], sourceRef: string): void {
    if (!this.#court.session.header.isSubagent) return
    for (const ban of this.active)
      if (ban.record.duration !== 'rule' && !bans.some(({ id }) => id === ban.id)) this.send(ban, { type: 'LIFTED' })
    for (const { id, scope, ...handed } of bans) {
      const known = [...this.active].find((ban) => ban.id === id)
      if (known) known.update((record) => void (record.exceptions = handed.exceptions))
      else this.state({ ...handed, scope: scope as BanScope, subjects: [], duration: 'never', sourceRef }, id)
    }
  }
}
