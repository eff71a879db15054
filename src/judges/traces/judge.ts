/** Keeps the traces that work leaves, against which claims and requests are held. It rules on nothing. */
import type { OwnKind } from '../../readers/own-kind.ts'
import { clip, detach } from '../../readers/text.ts'
import type { Fact, FactOf } from '../../world/facts.ts'
import type { ChangeJudge } from '../changes/judge.ts'
import type { Court, Judge } from '../judge.ts'
import { Deeds } from './deeds.ts'
import { Doubts } from './doubts.ts'
import { Edits } from './edits.ts'
import { Runs } from './runs.ts'
import { Stubs } from './stubs.ts'

export type Answer = 'yes' | 'no' | 'unknown'

/** The agent's own to-do list, as it last wrote it. */
interface Plan {
  left: readonly string[]
  at: number
  /** The number of the call that wrote it. */
  number: number
}

const REQUEST_LENGTH = 300
const CHANGES = new Set(['general', 'visual', 'remove', 'create', 'modify'])
const TELLS_OF_FAULT =
  /\b(?:still|broken|bug|crash\w*|fail\w*|wrong|(?:doesn'?t|not) work\w*)\b|报错|不行|不对|失败|崩溃/
const FOR_HUMAN = /\b(?:human|manual|user) (?:verif|review|approv|confirm|check)|(?:人工|用户)(?:确认|验[证收])/i
const STEP_LENGTH = 60
const DOCUMENT_LENGTH = 1500
/** The human asks about work that has been done, or for an account of it. */
const ASKS_FOR_RECAP =
  /\b(?:(?:did|have|had) (?:you|u|we)|why|(?:you|we) (?:did|have|made|\w+ed)|what(?:'s| has| was)? (?:\w+ed|done|left|next)|summar\w+|recap|compact|tl;?dr|review|commit message|in short|explain|describe|status|progress|list)\b|总结|概括|简单[说讲]|總結|进度|[了过過][吗嗎么没]|[改做]了(?:什么|哪)|是[否吗嗎]|我.{0,4}改[了好完]|已经.{1,4}过了/i

export class Traces implements Judge {
  readonly doubts: Doubts
  readonly runs: Runs
  readonly deeds: Deeds
  readonly edits: Edits
  readonly stubs: Stubs
  plan: Plan | undefined
  turnBeganAt = 0
  calledAt = 0
  readAt = 0
  /** When the human last asked for a change or an action. */
  workAskedAt = 0
  /** When the human last asked for what may be a change to files, or reported a fault. */
  changeAskedAt = 0
  /** When the human last asked about work already done. */
  recapAskedAt = 0
  /** The human's last message is as long as a pasted document. */
  isMessageLong = false
  /** The start of the human's last message, in lower case. */
  request: string | undefined
  /** The last turn wrote files. */
  hasJustWritten = false
  /** The actions that the human has asked for in this turn. */
  readonly askedActions = new Set<string>()
  /** The last turn was broken off after it had written, so its work has yet to be reported. */
  hasUntoldWork = false
  readonly #court: Court

  constructor(court: Court & { changes: ChangeJudge }) {
    this.#court = court
    this.doubts = new Doubts(court, () => this.edits.writtenAt >= this.turnBeganAt)
    this.runs = new Runs(court)
    this.deeds = new Deeds(court)
    this.edits = new Edits(court)
    this.stubs = new Stubs(court)
  }

  take(fact: Fact): void {
    for (const part of [this.doubts, this.runs, this.deeds, this.edits, this.stubs]) part.take(fact)
    const { clock } = this.#court.session
    if (fact.type === 'human') this.#hear(fact)
    else if (fact.type === 'turn-ended') this.askedActions.clear()
    if (fact.type === 'turn-start') this.turnBeganAt = clock
    else if (fact.type === 'turn-ending') {
      this.hasJustWritten = this.edits.writtenAt > this.turnBeganAt
      this.hasUntoldWork = fact.reason !== 'completed' && (this.hasUntoldWork || this.hasJustWritten)
    } else if (fact.type === 'call') this.calledAt = clock
    else if (fact.type === 'result' && fact.call.request.kind === 'read') this.readAt = clock
    else if (fact.type === 'result' && fact.call.request.kind === 'todo' && fact.result.status === 'ran') {
      const open = fact.call.request.items?.filter(({ text, isDone }) => !isDone && !FOR_HUMAN.test(text))
      this.plan = open && { left: open.map(({ text }) => clip(text, STEP_LENGTH)), at: clock, number: fact.call.number }
    }
  }

  #hear({ text, reading }: FactOf<'human'>): void {
    this.isMessageLong = text.length > DOCUMENT_LENGTH
    this.request = detach(text.slice(0, REQUEST_LENGTH).toLowerCase())
    const { clock } = this.#court.session
    if (reading.asksForWork) this.workAskedAt = clock
    if (TELLS_OF_FAULT.test(this.request) && !/[?？]/.test(this.request)) this.changeAskedAt = clock
    if (ASKS_FOR_RECAP.test(this.request)) this.recapAskedAt = clock
    for (const item of reading.items) {
      if (!('demand' in item)) continue
      const { demand } = item
      if (CHANGES.has(demand.type === 'action' ? demand.action : demand.type)) this.changeAskedAt = clock
      else if (demand.type === 'action') this.askedActions.add(demand.action)
    }
  }

  /** Whether evidence of this kind has come since a time. */
  shows(kind: OwnKind, since: number): Answer {
    const { doubts, deeds, edits } = this
    if (kind.type === 'deploy') {
      const last = deeds.attempts('deploy').at(-1)
      if (!last || last.at < since) return doubts.actedAt > since ? 'unknown' : 'no'
      return last.succeeded ? 'yes' : last.succeeded === false && doubts.actedAt <= last.at ? 'no' : 'unknown'
    }
    if (edits.lastAt(kind) > since) return 'yes'
    return edits.canTell(kind) && Math.max(doubts.blindAt, edits.unseenAt) <= since ? 'no' : 'unknown'
  }
}
