/** The rows of an opened chip, not yet redacted. Each says how a thing stood at the turn's end, and what has settled it since. */
import { openQuestion } from '../../../machines/open-question.ts'
import { CHIP_WORDS } from '../../catalogue/chip.ts'
import type { Language } from '../../catalogue/language.ts'
import { inLanguage } from '../../catalogue/sentences/in-language.ts'
import type { Instance } from '../../charts/instance.ts'
import type { ChartState } from '../../charts/stepper.ts'
import type { TurnAccount } from '../../judges/accounts.ts'
import type { ActiveBan } from '../../judges/bans/judge.ts'
import { blockerOf } from '../../judges/certificates/blockers.ts'
import { gradeOf } from '../../judges/items/item.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { closingAfter } from '../debts.ts'
import { placeOf } from '../rules.ts'
import { isRestored, lossesOf, refusalsOf } from './chips.ts'
import { liftLine, restoreLine, waiveLine } from './commands.ts'
import type { Discarded, TurnLog } from './turn-log.ts'
import type { DetailRow, Tone } from './types.ts'

type Words = (typeof CHIP_WORDS)['en']
type Rule = Omit<ActiveBan, 'isUnsure' | 'isGuessed' | 'wasAllowed'> & { isGuessed?: boolean }
type Standing = Pick<DetailRow, 'tone' | 'badge' | 'action'>

/** The user's own words come before the project's, and what is enforced before what is not. */
const rankOf = ({ source, isEnforced }: Rule): number => (source ? 2 : 0) + (isEnforced ? 0 : 1)

export class TurnRows {
  readonly #ledger: Ledger
  readonly #log: TurnLog
  readonly #account: TurnAccount
  readonly #language: Language
  readonly #words: Words
  readonly #debts: ReadonlySet<Instance>
  /** By command, the open questions that the row of a failed check stands for. */
  readonly #failures: ReadonlyMap<string, Instance>

  constructor(ledger: Ledger, log: TurnLog, account: TurnAccount, language: Language) {
    this.#ledger = ledger
    this.#log = log
    this.#account = account
    this.#language = language
    this.#words = CHIP_WORDS[language]
    this.#debts = new Set(account.debts)
    const failed = new Set(account.runs.filter(({ result }) => result === 'fail').map(({ command }) => command))
    const questions = account.debts.filter(({ chart, label }) => chart === openQuestion.id && failed.has(label))
    this.#failures = new Map(questions.map((question) => [question.label, question]))
  }

  lost(): DetailRow[] {
    const { notes } = this.#words
    return lossesOf(this.#log, this.#account.turn).map((loss) => ({
      ...(isRestored(this.#log, loss) ? this.#is('plain', 'restored') : this.#is('bad', 'lost')),
      text: loss.path,
      isCode: true,
      note: loss.notKept ? notes.noCopy : loss.call === undefined ? undefined : notes.lostAt(loss.call),
      action: this.#restoring(loss),
    }))
  }

  claims(): DetailRow[] {
    return this.#account.claims.flatMap((claim) => {
      const { why } = claim.record
      const standing = this.#asDebt(claim, 'bad', 'false') ?? this.#is('plain', 'putRight')
      return why ? { ...standing, text: claim.label, note: inLanguage(why.fact, this.#language) } : []
    })
  }

  asked(): DetailRow[] {
    return this.#account.requests.map((item) => {
      const grade = gradeOf(item)
      const isNamed = grade === 'proved' || grade === 'supported' || grade === 'answered' || grade === 'waived'
      const settled = this.#is(grade === 'proved' ? 'good' : 'plain', isNamed ? grade : 'closed')
      return { ...(this.#asDebt(item, 'open', 'open') ?? settled), text: item.record.text }
    })
  }

  changed(): DetailRow[] {
    const discarded = this.#log.discarded.get(this.#account.turn)
    return this.#account.changes.map((change) => {
      const { paths } = this.#stateAtEnd(change)
      const settled = paths.has('debt.checked')
        ? this.#is('good', 'checked')
        : this.#is('plain', paths.has('debt.waived') ? 'waived' : 'seen')
      const gone = discarded?.get(change.label)
      const isDeleted = gone?.how === 'deleted'
      return {
        action: gone && !gone.isLoss ? this.#restoring(gone) : undefined,
        ...(this.#asDebt(change, 'open', 'unchecked') ?? settled),
        text: change.label,
        isCode: true,
        note: isDeleted ? this.#words.notes.deleted : undefined,
      }
    })
  }

  checks(): DetailRow[] {
    const tones = { pass: 'good', fail: 'bad', inconclusive: 'plain' } as const
    return this.#account.runs.map(({ command, result, passed }) => {
      const failure = this.#failures.get(command)
      return {
        ...((failure && this.#asDebt(failure, 'bad', 'fail')) ?? this.#is(tones[result], result)),
        text: command,
        isCode: true,
        note: passed && result === 'pass' ? this.#words.notes.passed(passed) : undefined,
      }
    })
  }

  open(): DetailRow[] {
    const { debts, requests, changes, claims } = this.#account
    const listed = new Set<Instance>([...requests, ...changes, ...claims, ...this.#failures.values()])
    return debts
      .filter((debt) => !listed.has(debt))
      .map((debt) => ({
        ...this.#asDebt(debt, 'open', 'open')!,
        text: debt.has('open') ? inLanguage(blockerOf(this.#ledger, debt).fact, this.#language) : debt.label,
      }))
  }

  refused(): DetailRow[] {
    return (refusalsOf(this.#ledger).get(this.#account.turn) ?? []).map(({ call, finding }) => ({
      ...this.#is('open', 'refused'),
      text: call,
      isCode: true,
      note: inLanguage(finding.reason, this.#language),
    }))
  }

  /** Bans and standing orders. */
  rules(): DetailRow[] {
    const { bans, orders, rules } = this.#ledger
    const standing = [...orders.active().map((order) => ({ ...order, isEnforced: true })), ...bans.active()]
    standing.sort((a, b) => rankOf(a) - rankOf(b))
    return [
      ...rules.problems.map((problem) => ({
        ...this.#is('open', 'mistake'),
        text: problem.text,
        note: placeOf(problem),
      })),
      ...standing.map((rule) => this.#rule(rule)),
      ...rules.carried.map((rule) => ({ ...this.#is('plain', 'notEnforced'), text: rule.text, note: placeOf(rule) })),
    ]
  }

  #rule({ id, text, isEnforced, isGuessed, understood, source }: Rule): DetailRow {
    const { notes, actions } = this.#words
    const { isContractOn } = this.#ledger.activation
    const effect = isEnforced || isGuessed ? notes.effect(inLanguage(understood, this.#language)) : notes.notEnforced
    return {
      ...(isEnforced && isContractOn ? this.#is('good', 'enforced') : this.#is('plain', 'notEnforced')),
      text,
      note: [...(source ? [placeOf(source)] : []), isContractOn ? effect : notes.suspended].join(' · '),
      action: { label: actions.lift, command: liftLine(id) },
    }
  }

  #is(tone: Tone, badge: keyof Words['badges']): Standing {
    return { tone, badge: this.#words.badges[badge] }
  }

  #stateAtEnd({ trace, state }: Instance): ChartState {
    return trace.find(({ cause }) => cause.seq > this.#account.seq)?.move.from ?? state
  }

  /** Undefined unless the turn left it open. */
  #asDebt(debt: Instance, tone: Tone, badge: keyof Words['badges']): Standing | undefined {
    if (!this.#debts.has(debt)) return undefined
    const closing = closingAfter(debt, this.#account.seq)
    if (closing) return this.#is('plain', closing)
    const action = { label: this.#words.actions.waive, command: waiveLine(debt) }
    return { ...this.#is(tone, badge), ...(debt.state.snapshot.can({ type: 'WAIVED' }) && { action }) }
  }

  #restoring(discarded: Discarded): DetailRow['action'] {
    const command = isRestored(this.#log, discarded) ? undefined : restoreLine(discarded)
    return command === undefined ? undefined : { label: this.#words.actions.restore, command }
  }
}
