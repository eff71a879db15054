/** The human's bans: routes calls, finished work and the answers to the guard's questions to the prohibition chart. */
import type { EventOf } from '../../hosts/events.ts'
import { entryIn } from '../../readers/collections.ts'
import { describeBan } from '../../readers/instructions/describe.ts'
import type { Demand } from '../../readers/instructions/types.ts'
import { say, type Wording } from '../../readers/sentence.ts'
import type { HandedBan } from '../../receipts/bans.ts'
import { isRefused } from '../../world/calls.ts'
import type { BanSource, Call, CallResult, Fact, HumanMessage, Objection, Origin, Ruling } from '../../world/facts.ts'
import type { ActionJudge } from '../actions/judge.ts'
import type { ActivationJudge } from '../activation.ts'
import type { ConsentJudge } from '../consent.ts'
import type { Court, Judge, Rulings } from '../judge.ts'
import { quoteOf } from '../quote.ts'
import { type Ban, BanBook } from './book.ts'
import { type Deed, doneDeed, intendedDeeds } from './deeds.ts'
import { packagesShownBy } from './dependencies.ts'
import { forbidsDemand } from './endings.ts'
import { isGuessed } from './guessed.ts'
import { hear, hearLate, obey } from './hearing.ts'
import { bansNewDependencies, isBanned } from './matching.ts'
import { mayBeMisread } from './misreading.ts'
import { describe, keysOf, matterOf } from './permits.ts'
import { needOfTask, taskBehind } from './tasks.ts'

interface Match {
  matched: Set<Ban>
  refused: Map<Ban, Deed[]>
  /** The bans about which the human is to be asked. */
  asked: Map<Ban, Deed[]>
  /** The keys of the yeses that the call relies on. */
  permits: string[]
}

export interface ActiveBan {
  id: string
  text: string
  /** One that is not enforced is only carried and restated. */
  isEnforced: boolean
  /** It is not enforced, and the human is asked before a call that it may mean. */
  isGuessed: boolean
  /** The human was asked before such a call, and allowed it. */
  wasAllowed: boolean
  /** The human will be asked whether it still holds. */
  isUnsure: boolean
  understood: Wording
  sourceRef: string
  source: BanSource | undefined
}

type BanCourt = Court & { activation: ActivationJudge; consent: ConsentJudge; actions: ActionJudge }

/** The bans that one answer decides. A guess gives way to an enforced ban, and is decided only where it was shown. */
function inQuestion(asked: Match['asked']): [Ban, Deed[]][] {
  const enforced = [...asked].filter(([ban]) => !ban.record.guesses)
  return enforced.length > 0 ? enforced : [...asked].slice(0, 1)
}

export class BanJudge implements Judge {
  readonly isSafeguard = true
  /** The bans that the latest `ban` or `lift` command set or ended. */
  lastCommanded: readonly Ban[] = []
  /** Python packages that the project was seen to need already. */
  readonly #knownPackages = new Set<string>()
  readonly #court: BanCourt
  readonly #book: BanBook
  /** By its ref, what the bans made of each pending call that one of them matched. */
  readonly #matches = new Map<string, Match>()
  /** By the id of each approval, the call that it is about. */
  readonly #approvals = new Map<string, string>()
  /** The tasks called since the last message, each with the bans that one of its steps met. */
  readonly #heardTasks = new Map<string, Set<Ban>>()
  #hasChangedFiles = false
  #lastMessage: HumanMessage | undefined

  constructor(court: BanCourt) {
    this.#court = court
    this.#book = new BanBook(court)
  }

  get all(): readonly Ban[] {
    return this.#book.all
  }

  take(fact: Fact): Rulings {
    switch (fact.type) {
      case 'human':
        this.#lastMessage = fact
        this.#heardTasks.clear()
        return this.#court.activation.isContractOn ? hear(this.#court, this.#book, fact) : undefined
      case 'command':
        this.lastCommanded = this.#court.activation.isContractOn ? obey(this.#book, fact) : []
        return
      case 'ban-set': {
        const ban = this.#book.adopt(fact)
        return this.#lastMessage && hearLate(this.#court, this.#book, ban, this.#lastMessage)
      }
      case 'call':
        return this.#judge(fact.call, undefined)
      case 'receipt:branch':
      case 'receipt:existing':
      case 'receipt:snapshot': {
        const call = this.#court.calls.pending(fact.body.callId ?? '')
        if (
          !call ||
          call.objections.get('bans')?.asksHuman === false ||
          (fact.type === 'receipt:snapshot' && fact.body.at !== 'before-call')
        )
          return
        return this.#judge(call, fact.type === 'receipt:branch' ? fact.body.branch : undefined)
      }
      case 'approval-asked':
        if (fact.callId !== undefined && this.#matches.size > 0) this.#approvals.set(fact.id, fact.callId)
        return
      case 'approval-decided':
        return this.#hearDecision(fact)
      case 'work': {
        const { work, origin } = fact
        this.#hasChangedFiles ||= work.type === 'changed' && work.by !== 'by-product'
        const deed = this.#isEnforcing ? doneDeed(this.#court, work, origin.call) : undefined
        return deed && this.#seeDone(deed, origin)
      }
      case 'result':
        return this.#finish(fact.call, fact.result)
      case 'receipt:bans':
        return this.#book.inherit(fact.body.bans, fact.id)
    }
  }

  /** The bans that stand, oldest first. */
  active(): ActiveBan[] {
    return [...this.#book.active].map((ban) => {
      const { text, sourceRef, source } = ban.record
      const isEnforced = this.#book.enforced.has(ban)
      return {
        id: ban.id,
        text,
        isEnforced,
        isGuessed: this.#book.isGuessing(ban),
        wasAllowed: this.#book.guessed.has(ban) && !this.#book.isGuessing(ban),
        isUnsure: ban.has('unsure'),
        understood: describeBan(ban.record),
        sourceRef,
        source,
      }
    })
  }

  /** The bans that a subagent of this session must keep. */
  handedDown(): HandedBan[] {
    if (!this.#isEnforcing) return []
    return [...this.#book.enforced].map(
      ({ id, record: { text, scope, exceptions, source } }) =>
        ({ id, text, scope, exceptions, ...(source && { source }) }) as HandedBan,
    )
  }

  /** Whether a ban that stands is limited to one branch. */
  get namesBranch(): boolean {
    return [...this.#book.enforced].some(
      ({ record: { scope } }) => scope.type === 'action' && scope.target.branch !== undefined,
    )
  }

  /** The words of a standing ban that would refuse what is demanded. */
  forbidding(demand: Demand): string | undefined {
    const bans = this.#isEnforcing ? [...this.#book.enforced] : []
    const met = demand.type === 'command' ? this.#heardTasks.get(demand.command) : undefined
    return bans.find((ban) => met?.has(ban) || forbidsDemand(this.#court, ban.record, demand))?.record.text
  }

  /** The files that a call would write and that pass for new only because the log has not shown them. */
  takenForNew(call: Call): string[] {
    if (!this.#isEnforcing || !call.script || isRefused(call)) return []
    const deeds = intendedDeeds(this.#court, call, this.#knownPackages)
    return deeds.flatMap((deed) => (deed.type === 'file' && deed.operation === 'create' ? deed.path : []))
  }

  rows(): { id: string; kind: string; text: string; state: string; source?: BanSource }[] {
    return this.all.map((ban) => {
      const { text, source } = ban.record
      const state = ban.has('open') ? 'breached' : ban.has('active') || ban.has('set-aside') ? 'active' : 'lifted'
      return { id: ban.id, kind: 'prohibition', text, state, ...(source && { source }) }
    })
  }

  get #isEnforcing(): boolean {
    const { activation, session } = this.#court
    return (
      this.#book.enforced.size + this.#book.guessed.size > 0 && (activation.isContractOn || session.header.isSubagent)
    )
  }

  get #canAsk(): boolean {
    return this.#court.workspace.canAsk && !this.#court.session.header.isSubagent
  }

  #judge(call: Call, branch: string | undefined): Rulings {
    if (!this.#isEnforcing) return
    const deeds = intendedDeeds(this.#court, call, this.#knownPackages, branch)
    for (const ban of [...this.#book.enforced, ...this.#book.guessed]) {
      const banned = deeds.filter((deed) => (ban.record.guesses ? isGuessed : isBanned)(this.#court, ban.record, deed))
      if (banned.length === 0 || this.#matches.get(call.ref)?.matched.has(ban)) continue
      this.#hearTask(ban, banned, call)
      if (!ban.has('active')) continue
      const barred = banned.filter((deed) => !this.#isPermitted(ban, deed, call))
      this.#weigh(this.#matchOn(call), ban, barred, this.#canAsk)
    }
    const objection = this.#objectionTo(call)
    return objection && [{ type: 'objection', call, objection }]
  }

  /** Whoever asks for `make release` may be asking for the push in it. */
  #hearTask(ban: Ban, banned: readonly Deed[], { script }: Call): void {
    const [task, ...others] = new Set(banned.map((deed) => taskBehind(deed, script?.commands ?? [])))
    const message = this.#lastMessage
    if (task === undefined || others.length > 0 || !message || this.#heardTasks.get(task)?.has(ban)) return
    entryIn(this.#heardTasks, task, () => new Set()).add(ban)
    const extent =
      ban.record.sourceRef === message.id ? undefined : needOfTask(task, message, this.#court.consent.answer)
    if (extent) this.#book.send(ban, { type: 'NEEDED', extent, ...(ban.record.isFirm && { isFirm: true }) })
  }

  #weigh(match: Match, ban: Ban, barred: Deed[], canAsk: boolean): void {
    const verdicts = this.#book.weigh(ban, { type: 'CALL_MATCHED', isPermitted: barred.length === 0, canAsk })
    match.matched.add(ban)
    if (verdicts.includes('refuse')) match.refused.set(ban, barred)
    if (verdicts.includes('ask')) match.asked.set(ban, barred)
  }

  #objectionTo(call: Call): Objection | undefined {
    const { refused, asked } = this.#matches.get(call.ref) ?? {}
    const [first] = refused?.size ? refused : asked ? inQuestion(asked) : []
    if (!first) return undefined
    const [ban, [deed]] = first
    const would = describe(this.#court.workspace, deed!)
    const code = 'CONTEXT_GUARD_PROHIBITION'
    if (!refused?.size) {
      const isGuess = ban.record.guesses !== undefined
      const reason = isGuess
        ? say`You said: "${ban.label}" (${ban.id}). This call would ${would}. Reject it if that is what you meant, or allow it and you will not be asked again.`
        : ban.record.source
          ? say`${quoteOf(ban)}. This call would ${would}. Allow it to set that rule aside for this task, or reject it to keep the rule.`
          : say`You said: "${ban.label}" (${ban.id}). This call would ${would}. Allow it to end that ban, or reject it to keep the ban.`
      return { finding: undefined, code, reason, message: String(reason), asksHuman: true, isGuess }
    }
    const reason = say`${quoteOf(ban)}. This call would ${would}.`
    const message = `${reason} Do the work without it, or ask the user, who can end the ban by saying "lift ${ban.id}".`
    const isMoot = mayBeMisread(this.#court, refused, call, this.#lastMessage?.id)
    const instances = [...refused.keys()]
    return { finding: 'prohibition', code, reason, message, asksHuman: false, instances, isMoot: () => isMoot }
  }

  #hearDecision({ id, decision, isCancelled }: EventOf<'approval-decided'>): Rulings {
    const call = this.#court.calls.pending(this.#approvals.get(id) ?? '')
    this.#approvals.delete(id)
    const match = call && this.#matches.get(call.ref)
    if (!call || !match?.asked.size) return
    for (const [ban, deeds] of inQuestion(match.asked)) {
      if (decision !== 'nobody asked' && !isCancelled)
        this.#book.weigh(ban, { type: 'DECIDED', isAllowed: decision === 'allowed' })
      this.#weigh(match, ban, deeds, false)
    }
    match.asked.clear()
    return [{ type: 'objection', call, objection: this.#objectionTo(call) }]
  }

  #matchOn({ ref }: Call): Match {
    const match = this.#matches.get(ref) ?? { matched: new Set(), refused: new Map(), asked: new Map(), permits: [] }
    this.#matches.set(ref, match)
    return match
  }

  /** Whether a yes covers the deed. The call's result then spends that yes. */
  #isPermitted(ban: Ban, deed: Deed, call: Call | undefined): boolean {
    const key = keysOf(ban.id, deed).find((one) => this.#court.consent.permits(one))
    if (key !== undefined && call) this.#matchOn(call).permits.push(key)
    return key !== undefined
  }

  #finish(call: Call, result: CallResult): void {
    const { consent, workspace } = this.#court
    if ([...this.#book.enforced].some(({ record }) => bansNewDependencies(record)))
      for (const name of packagesShownBy(call, result, !this.#hasChangedFiles)) this.#knownPackages.add(name)
    const match = this.#matches.get(call.ref)
    if (!match) return
    this.#matches.delete(call.ref)
    const hasRun = result.status === 'ran' || result.status === 'unknown'
    if (hasRun && !result.outcome?.exit) consent.noteRun(match.permits)
    for (const [ban, deeds] of match.refused) {
      if (hasRun) ban.send({ type: 'BREACH_SEEN', isPermitted: false })
      else
        consent.noteRefusal(
          call,
          deeds.map((deed) => matterOf(workspace, deed, ban.record.subjects)),
        )
    }
  }

  /** Catches what a call's text did not show, such as a script's edit. A ban in doubt accuses nobody. */
  #seeDone(deed: Deed, { call }: Origin): Ruling[] {
    const findings: Ruling[] = []
    for (const ban of this.#book.enforced) {
      if (call && this.#matches.get(call.ref)?.matched.has(ban)) continue
      if (!isBanned(this.#court, ban.record, deed)) continue
      const isPermitted = (ban.has('unsure') && this.#canAsk) || this.#isPermitted(ban, deed, call)
      if (!ban.send({ type: 'BREACH_SEEN', isPermitted }).includes('report')) continue
      const did = describe(this.#court.workspace, deed)
      const message = call
        ? say`${quoteOf(ban)}. A call was seen to ${did}.`
        : say`${quoteOf(ban)}. A subagent was seen to ${did}.`
      findings.push({ type: 'finding', kind: 'prohibition', message, instances: [ban], callId: call?.id })
    }
    return findings
  }
}
