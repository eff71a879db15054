/** The failures and declared unknowns of a session: what a reply does to them, and which of them a turn answers for. */
import { callsFailureOld } from '../../readers/checks/called-old.ts'
import { admitsShortcut } from '../../readers/checks/shortcuts.ts'
import { leavesOutRun } from '../../readers/checks/not-run.ts'
import { readUnknowns } from '../../readers/replies/read-reply.ts'
import type { ReplyReading } from '../../readers/replies/types.ts'
import { clip } from '../../readers/text.ts'
import type { Fact } from '../../world/facts.ts'
import type { Gap, Judge } from '../judge.ts'
import { describeGaps } from './change-gaps.ts'
import { FailedChecks } from './failed-checks.ts'
import { FailedCommands } from './failed-commands.ts'
import { Hearsay } from './hearsay.ts'
import { News } from './news.ts'
import type { Question, QuestionCourt } from './question.ts'
import { Register } from './register.ts'

/** Any word of trouble shows that the reply is about a command that failed. A claim of its success is judged apart. */
const SPEAKS_OF_TROUBLE =
  /\b(?:fail\w*|errors?|reject\w+|denied|blocked|refus\w+|conflicts?|diverged|unable|(?:could|can|did)(?: ?not|n?'t))\b|失败|报错|拒绝|冲突|无法|没能|未能/i
const MARKED_LINE = /^[^:：\n]{1,24}[:：]/

export class QuestionJudge implements Judge {
  readonly #court: QuestionCourt
  readonly #register: Register
  readonly #checks: FailedChecks
  readonly #commands: FailedCommands
  readonly #hearsay: Hearsay
  readonly #news: News

  constructor(court: QuestionCourt) {
    this.#court = court
    this.#register = new Register(court)
    this.#checks = new FailedChecks(court, this.#register)
    this.#commands = new FailedCommands(court, this.#register)
    this.#hearsay = new Hearsay(court)
    this.#news = new News(court)
  }

  get byId(): ReadonlyMap<string, Question> {
    return this.#register.byId
  }

  take(fact: Fact): void {
    this.#hearsay.take(fact)
    this.#news.take(fact)
    if (fact.type === 'work' && fact.work.type === 'acted' && !fact.work.action.isDryRun)
      this.#commands.take(fact.work, fact.origin)
    this.#checks.take(fact)
    if (fact.type === 'closing') this.#close(fact.reply, fact.text)
    else if (fact.type === 'human' && fact.reading.asksForWork)
      this.#register.request = clip(fact.reading.ownText, 2000)
    else if (fact.type === 'turn-ended') this.#register.ofTurn.clear()
    else if (fact.type === 'reply' && fact.hasCalls && /[:：]/.test(fact.text)) {
      // In mid-turn, "I haven't checked yet" is a plan. Only a marked line declares an unknown.
      for (const text of readUnknowns(fact.text).unknowns) if (MARKED_LINE.test(text)) this.#declare(text, false)
    }
  }

  /** Failed checks are put into words with the changes that they concern. */
  gaps(): Gap[] {
    const hearsay = this.#hearsay
    const outdated = this.#news.hasOutdating ? this.#court.changes.outdatedGaps() : []
    if (hearsay.isTurnCutShort) return outdated
    const obligations = this.#news.changesAmong(
      [...this.#court.changes.ofTurn].filter(({ record }) => !hearsay.hidesCheckOf(record)),
    )
    const isReported = (failure: Question): boolean =>
      !hearsay.hidesWorkSince(failure.record.raisedAt) &&
      this.#news.hasFailure(failure, this.#checks.runOf.get(failure))
    const failures = this.#register.openOfTurn('check').filter(isReported)
    return [...outdated, ...describeGaps(this.#court, obligations, failures), ...this.#commands.gaps(isReported)]
  }

  explain(question: Question, explanation: string): void {
    question.update((record) => void (record.explanation = clip(explanation, 300)))
    question.send({ type: 'EXPLAINED' })
  }

  #close({ unknowns, admitsUnchecked, admitsFailure, onlyAsks }: ReplyReading, reply: string): void {
    if (!admitsFailure) this.#checks.reopenUnmended()
    const miscalled = callsFailureOld(reply) ? this.#checks.regressions() : []
    for (const question of this.#register.ofTurn) {
      const { kind, unearned } = question.record
      if (miscalled.includes(question)) {
        question.send({ type: 'MISCALLED_OLD' })
        continue
      }
      this.#checks.coverByExcused(question, admitsFailure || SPEAKS_OF_TROUBLE.test(reply))
      if (unearned?.isHonestIfSaid && admitsShortcut(reply, unearned.shortcut))
        question.send({ type: 'PASSED', isSameOrWider: true, coversChanges: false })
      else if (admitsFailure || admitsUnchecked || (kind === 'command' && (onlyAsks || SPEAKS_OF_TROUBLE.test(reply))))
        question.send({ type: 'DISCLOSED' })
    }
    const isAboutChanges = admitsUnchecked && this.#court.changes.hasUncheckedChanges
    // To name a check that was not needed must cost no more than to say nothing.
    const isHarmless = (text: string): boolean => !isAboutChanges && leavesOutRun(text)
    for (const text of unknowns) if (!isHarmless(text)) this.#declare(text, isAboutChanges)
  }

  #declare(text: string, isAboutChanges: boolean): void {
    const label = clip(text, 200)
    const origin = { number: this.#court.calls.records.length }
    if (this.#register.get(`unknown ${label}`)?.has('open')) return
    const question = this.#register.raise(`unknown ${label}`, label, origin, {
      kind: 'unknown',
      reason: '',
      failures: [],
      isAboutChanges,
    })
    question.send({ type: 'UNKNOWN_DECLARED' })
  }
}
