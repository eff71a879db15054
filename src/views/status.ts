/** What `/context-guard` tells a person: the verdict first, then what holds it up. Not yet redacted. */
import { openQuestion } from '../../machines/open-question.ts'
import type { Language } from '../catalogue/language.ts'
import { inLanguage, messageInLanguage } from '../catalogue/sentences/in-language.ts'
import { STATE_WORDS } from '../catalogue/states.ts'
import { STATUS_WORDS } from '../catalogue/status.ts'
import type { Instance } from '../charts/instance.ts'
import type { ActiveBan } from '../judges/bans/judge.ts'
import { blockerOf, conditionsOf, hostProblemOf } from '../judges/certificates/blockers.ts'
import { gradeOf, type Item } from '../judges/items/item.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { sayList, type Wording } from '../readers/sentence.ts'
import { clip } from '../readers/text.ts'
import type { HostIdentity } from '../receipts/certificates.ts'
import { waivedCount } from './debts.ts'
import { headlineOf } from './headline.ts'
import type { BanSource } from '../world/facts.ts'
import { placeOf, problemLine } from './rules.ts'
import { sessionVerdict } from './verdict.ts'

const ROWS_AT_A_GLANCE = 6
const ROWS_IN_DETAIL = 40
const TEXT_LENGTH = 100
const FACT_LENGTH = 400

function quoteOf(text: string, source: BanSource | undefined): string {
  return (source ? `${placeOf(source)} ` : '') + clip(text, TEXT_LENGTH)
}

export class Status {
  readonly #ledger: Ledger
  readonly #language: Language
  readonly #words: typeof STATUS_WORDS.en

  constructor(ledger: Ledger, language: Language) {
    this.#ledger = ledger
    this.#language = language
    this.#words = STATUS_WORDS[language]
  }

  atAGlance(): string[] {
    return this.#summary(ROWS_AT_A_GLANCE, (item) => this.#itemRow(item))
  }

  /** With the reason for each open item, the evidence for each settled one, and the host. */
  diagnosis(host: HostIdentity | undefined): string[] {
    const { items, activation, session } = this.#ledger
    const settled = items.all.filter((item) => !item.has('open')).map((item) => this.#settledRow(item))
    return [
      ...this.#summary(ROWS_IN_DETAIL, (item) => this.#itemRow(item, this.#tell(items.lackOf(item).fact))),
      ...this.#section('settled', settled, ROWS_IN_DETAIL),
      this.#words.setting(session.policy.mode, session.policy.activation, items.epoch, items.revision),
      this.#words.integrity(this.#state(activation.instance.stateName('integrity')), activation.isDurable),
      ...this.#hostLines(host ?? session.host),
    ]
  }

  bans(limit = ROWS_IN_DETAIL): string[] {
    const { bans, orders, rules, activation } = this.#ledger
    const { row, aside, ban, willAsk } = this.#words
    const rowOf = ({ id, text, isEnforced, isGuessed, isUnsure, understood, source }: ActiveBan): string => {
      const quote = quoteOf(text, source)
      if (!isEnforced) return row(id, ban.unenforced, isGuessed ? aside(quote, this.#tell(understood)) : quote)
      if (!activation.isContractOn) return row(id, ban.suspended, quote)
      return row(id, ban.enforced, aside(quote, isUnsure ? willAsk : this.#tell(understood)))
    }
    const required = orders.active().map(({ id, text, understood, source }) => {
      const standing = activation.isContractOn ? ban.enforced : ban.suspended
      return row(id, standing, aside(quoteOf(text, source), this.#tell(understood)))
    })
    const mistakes = rules.problems.map((problem) => messageInLanguage(problemLine(problem), this.#language))
    return [
      ...this.#section('bans', bans.active().map(rowOf), limit),
      ...this.#section('orders', required, limit),
      ...this.#section('mistakes', mistakes, limit),
    ]
  }

  #summary(limit: number, describe: (item: Item) => string): string[] {
    const ledger = this.#ledger
    const debts = [...ledger.charts.open].map((debt) => {
      const item = ledger.items.get(debt.id)
      return item === debt ? describe(item) : this.#debtRow(debt)
    })
    // The headline says when the contract is off.
    const conditions = conditionsOf(ledger).filter(({ kind }) => kind !== 'contract-off')
    const proposals = ledger.rebinds.waiting.map(({ id, record }) => {
      const clauses = record.parts.map(({ text }) => `"${clip(text, TEXT_LENGTH)}"`)
      return this.#words.proposal(record.itemId, clauses.join(' + '), id)
    })
    const waived = waivedCount(ledger)
    return [
      headlineOf(sessionVerdict(ledger), this.#language),
      ...this.#section('open', [...debts, ...conditions.map(({ fact }) => this.#tell(fact))], limit),
      ...this.bans(limit),
      ...this.#section('proposed', proposals, limit),
      ...(waived > 0 ? [this.#words.waivedSoFar(waived)] : []),
    ]
  }

  /** A failure or an unknown has no path by which to waive it, so it shows its id. */
  #debtRow(debt: Instance): string {
    const fact = clip(this.#tell(blockerOf(this.#ledger, debt).fact), FACT_LENGTH)
    return debt.chart === openQuestion.id ? this.#words.aside(fact, debt.id) : fact
  }

  #itemRow(item: Item, text = clip(item.record.text, TEXT_LENGTH)): string {
    return this.#words.row(item.id, this.#state(gradeOf(item)), text)
  }

  #settledRow(item: Item): string {
    const summaryOf = (id: string): string => clip(this.#tell(this.#ledger.evidence.get(id)?.wording ?? ''), 60)
    // The three roles of an action have one summary, so each is shown once, under its latest id.
    const latest = new Map(item.record.evidenceIds.map((id) => [summaryOf(id), id]))
    const summaries = Array.from(latest, ([summary, id]) => `${id} ${summary}`)
    const row = this.#itemRow(item)
    return summaries.length > 0 ? this.#words.aside(row, this.#tell(sayList(summaries))) : row
  }

  #hostLines(host: HostIdentity | undefined): string[] {
    const words = this.#words
    if (!host) return [words.noHost]
    const problem = hostProblemOf(this.#ledger, host)
    const standing = this.#ledger.session.policy.hostLock ? words.lockPinned : words.lockRecorded
    return [words.host(host.version, host.digest), problem ? words.lockRefuses(this.#tell(problem)) : standing]
  }

  /** The newest rows, which come last. */
  #section(name: keyof typeof STATUS_WORDS.en.sections, rows: readonly string[], limit: number): string[] {
    if (rows.length === 0) return []
    const older = rows.length > limit ? [this.#words.older(rows.length - limit)] : []
    return [this.#words.sections[name], ...[...rows.slice(-limit), ...older].map((row) => `- ${row}`)]
  }

  #tell(wording: Wording): string {
    return inLanguage(wording, this.#language)
  }

  #state(name: string): string {
    return STATE_WORDS[this.#language].state(name)
  }
}
