/** Advice never blocks and never costs a request: it rides on one that the agent makes anyway. */
import { hash } from 'node:crypto'
import type { Instance } from '../../charts/instance.ts'
import { windowsAdvice } from '../../readers/advice/windows.ts'
import { isWindowsPath } from '../../readers/paths.ts'
import { say, stock, type Wording } from '../../readers/sentence.ts'
import { clip } from '../../readers/text.ts'
import type { Call, Fact } from '../../world/facts.ts'
import type { Court, Judge } from '../judge.ts'
import type { QuestionJudge } from '../questions/judge.ts'
import { Freshness } from './freshness.ts'

interface Advice {
  kind: 'freshness' | 'windows' | 'unknown'
  turn: number
  message: string
  /** The fact alone, for a person. */
  reason: Wording
  /** The summary of its notice, by which the log shows that it was delivered. Stored logs hold it. */
  summary: string
}

type AdviceCourt = Court & { questions: QuestionJudge }

const MAX_NOTICES_PER_TURN = 3
/** Older advice that never had its turn stays in the audit only. */
const MAX_WAITING = 12
const COMMAND_LENGTH = 60
const SUMMARY_START = 'Advice: '

export class AdviceJudge implements Judge {
  readonly all: Advice[] = []
  readonly #court: AdviceCourt
  readonly #freshness: Freshness
  readonly #given = new Set<string>()
  readonly #delivered = new Set<string>()
  #waiting: { advice: Advice; stillHolds: () => boolean }[] = []
  #noticesThisTurn = 0
  #instancesSeen = 0

  constructor(court: AdviceCourt) {
    this.#court = court
    this.#freshness = new Freshness(court)
  }

  take(fact: Fact): void {
    if (fact.type === 'turn-start') this.#noticesThisTurn = 0
    else if (fact.type === 'reply') {
      if (fact.hasCalls) this.#noteUnknowns(true)
      for (const claim of this.#freshness.unsourcedIn(fact)) this.#adviseOn(claim)
    }
    // An unknown in the closing message has been disclosed, so the model needs no reminder.
    else if (fact.type === 'closing') this.#noteUnknowns(false)
    else if (fact.type === 'result' && fact.result.status === 'ran') {
      this.#checkWindows(fact.call)
      this.#freshness.noteRetrieval(fact.call, fact.result)
    } else if (fact.type === 'notice' && fact.role === 'guard' && fact.summary.startsWith(SUMMARY_START)) {
      this.#delivered.add(fact.summary)
      this.#noticesThisTurn++
    }
  }

  /** What to tell the model with its next request. */
  due(): Advice[] {
    return this.#waiting
      .filter(({ advice, stillHolds }) => !this.#delivered.has(advice.summary) && stillHolds())
      .slice(0, Math.max(0, MAX_NOTICES_PER_TURN - this.#noticesThisTurn))
      .map(({ advice }) => advice)
  }

  /** What has reached the model. */
  delivered(): Advice[] {
    return this.all.filter(({ summary }) => this.#delivered.has(summary))
  }

  /** Advice with the same `gist` is given once a session. */
  #give(kind: Advice['kind'], reason: Wording, wayOn: string, stillHolds: () => boolean, gist = reason + wayOn): void {
    if (this.#given.has(gist)) return
    this.#given.add(gist)
    const summary = `${SUMMARY_START}${kind} (${hash('sha256', gist).slice(0, 8)})`
    const advice = { kind, turn: this.#court.session.turn, message: reason + wayOn, reason, summary }
    this.all.push(advice)
    this.#waiting = [...this.#waiting.slice(1 - MAX_WAITING), { advice, stillHolds }]
  }

  #adviseOn(claim: Instance): void {
    const { session } = this.#court
    const { turn } = session
    const reason = say`"${claim.label}" has no recent source in this session.`
    const wayOn = ' Look it up, or say that it is not freshly verified.'
    // Most claims are in the closing message, so the next request is the next turn's.
    this.#give('freshness', reason, wayOn, () => claim.isIn('unsourced') && session.turn <= turn + 1)
  }

  #checkWindows({ request, script }: Call): void {
    const { workspace } = this.#court
    const { policy } = this.#court.session
    const { enabled, warnOnCrlfSensitivePatch, warnOnNonAsciiCommandWithoutEncoding } = policy.windows
    if (!enabled || request.kind !== 'shell' || !isWindowsPath(workspace.root ?? '/')) return
    for (const { rule, message } of windowsAdvice(script!, request.command)) {
      if (rule === 'encoding' && !warnOnNonAsciiCommandWithoutEncoding) continue
      if (rule === 'crlf-patch' && !warnOnCrlfSensitivePatch) continue
      if (rule === 'fresh-process' && request.persistentShell !== undefined) continue
      const reason = say`\`${clip(request.command, COMMAND_LENGTH)}\`: ${stock(message)}`
      this.#give('windows', reason, '', () => true, message)
    }
  }

  #noteUnknowns(isWorking: boolean): void {
    const { charts, questions } = this.#court
    const { turn } = this.#court.session
    for (; this.#instancesSeen < charts.all.length; this.#instancesSeen++) {
      const instance = charts.all[this.#instancesSeen]!
      const question = questions.byId.get(instance.id)
      if (question !== instance || question.record.kind !== 'unknown') continue
      const wayOn = isWorking ? ' Check it and cite the check to reliability_guard_reconcile, or tell the user.' : ''
      const reason = say`"${question.label}" stays open as ${question.id}.`
      this.#give('unknown', reason, wayOn, () => isWorking && this.#court.session.turn === turn && question.has('open'))
    }
  }
}
