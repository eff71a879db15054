/** The human's bans: routes calls, finished work and later messages to the prohibition chart. */
import { prohibition } from '../../../machines/prohibition.ts'
import { bansReceipt, branchReceipt, type HandedBan } from '../../log/receipts/bans.ts'
import { stopsAllWork } from '../../readers/instructions/bans.ts'
import type { Amendment, MessageReading, Ban as BanReading, BanScope } from '../../readers/instructions/types.ts'
import { clip } from '../../readers/text.ts'
import type { Call, HumanMessage, Origin } from '../facts.ts'
import type { InstanceOf } from '../instance.ts'
import type { Ledger } from '../ledger.ts'
import { type Deed, doneDeed, intendedDeeds } from './deeds.ts'
import {
  isAskedAbout,
  isLiftedBy,
  proposalIn,
  needsBannedThing,
  packagesNamedIn,
  requestedPath,
  yieldsToGoAhead,
} from './endings.ts'
import { type BanTerms, bansNewDependencies, isBanned, namesPath } from './matching.ts'

interface BanRecord extends BanTerms {
  subjects: readonly string[]
  /** The id of the human's message, or in a subagent's log of the receipt. */
  sourceRef: string
  /** It came with "wait for my approval", so a yes ends it. */
  awaitsApproval: boolean
}

export type Ban = InstanceOf<typeof prohibition, BanRecord>

const QUOTE_LENGTH = 300

export class BanBook {
  readonly all: Ban[] = []
  readonly #ledger: Ledger
  readonly #active = new Set<Ban>()
  readonly #enforced = new Set<Ban>()
  /** The bans that objected to each pending call. */
  readonly #objectors = new Map<string, Ban[]>()
  /** What was refused since the human last spoke, and what they have said yes to. */
  #refused = new Set<string>()
  #permitted = new Set<string>()
  #agentQuestion = ''

  constructor(ledger: Ledger) {
    this.#ledger = ledger
    ledger.on('human', (message) => this.#hear(message))
    ledger.on('closing', (_, text) => void (this.#agentQuestion = this.#active.size > 0 ? proposalIn(text) : ''))
    ledger.on('call', (call) => this.#judge(call, undefined))
    ledger.onReceipt(branchReceipt, ({ callId, branch }) => {
      const call = ledger.calls.pending(callId)
      if (call && !call.objections.has('bans')) this.#judge(call, branch)
    })
    ledger.on('work', (work, origin) => {
      const deed = this.#isEnforcing ? doneDeed(work, origin.call) : undefined
      if (deed) this.#seeDone(deed, origin)
    })
    ledger.on('result', ({ ref }, { status }) => {
      const hasRun = status === 'ran' || status === 'unknown'
      if (hasRun)
        for (const ban of this.#objectors.get(ref) ?? []) ban.send({ type: 'BREACH_SEEN', isPermitted: false })
      this.#objectors.delete(ref)
    })
    ledger.onReceipt(bansReceipt, ({ bans }, { id }) => this.#inherit(bans, id))
  }

  /** The bans that stand, oldest first. One that is not enforced is only carried and restated. */
  active(): { id: string; text: string; isEnforced: boolean; sourceRef: string }[] {
    return [...this.#active].map((ban) => {
      const { text, sourceRef } = ban.record
      return { id: ban.id, text, isEnforced: this.#enforced.has(ban), sourceRef }
    })
  }

  /** The bans that a subagent of this session must keep. */
  handedDown(): HandedBan[] {
    if (!this.#isEnforcing) return []
    return [...this.#enforced].map(
      ({ id, record: { text, scope, exceptions } }) => ({ id, text, scope, exceptions }) as HandedBan,
    )
  }

  /** Whether a ban that stands is limited to one branch. */
  get namesBranch(): boolean {
    return [...this.#enforced].some(
      ({ record: { scope } }) => scope.type === 'action' && scope.target.branch !== undefined,
    )
  }

  rows(): { id: string; kind: string; text: string; state: string }[] {
    return this.all.map((ban) => {
      const state = ban.has('open') ? 'breached' : ban.has('active') ? 'active' : 'lifted'
      return { id: ban.id, kind: 'prohibition', text: ban.record.text, state }
    })
  }

  get #isEnforcing(): boolean {
    return this.#enforced.size > 0 && (this.#ledger.activation.isContractOn || this.#ledger.header.isSubagent)
  }

  #judge(call: Call, branch: string | undefined): void {
    if (!this.#isEnforcing) return
    const deeds = intendedDeeds(this.#ledger, call, branch)
    const facts: string[] = []
    const objectors = [...this.#enforced].filter((ban) => {
      const banned = deeds
        .filter((deed) => isBanned(this.#ledger, ban.record, deed))
        .map((deed) => this.#describe(deed))
      const isPermitted = banned.every((deed) => this.#permitted.has(deed))
      if (banned.length === 0 || !ban.send({ type: 'CALL_MATCHED', isPermitted }).includes('refuse')) return false
      for (const deed of banned) this.#refused.add(deed)
      return facts.push(`This call would ${banned[0]}, and the user said: "${ban.label}" (${ban.id}).`)
    })
    if (objectors.length === 0) return
    this.#objectors.set(call.ref, objectors)
    const message = `${facts[0]} Do the work without it, or ask the user to allow it.`
    call.objections.set('bans', {
      finding: 'prohibition',
      code: 'CONTEXT_GUARD_PROHIBITION',
      message,
      asksHuman: false,
      instances: objectors,
    })
  }

  /** Catches what a call's text did not show, such as a script's edit. */
  #seeDone(deed: Deed, { call }: Origin): void {
    for (const ban of this.#enforced) {
      if (call && this.#objectors.get(call.ref)?.includes(ban)) continue
      if (!isBanned(this.#ledger, ban.record, deed)) continue
      const described = this.#describe(deed)
      if (!ban.send({ type: 'BREACH_SEEN', isPermitted: this.#permitted.has(described) }).includes('report')) continue
      const message = `${call ? 'A call' : 'A subagent'} was seen to ${described}, though the user said: "${ban.label}" (${ban.id}).`
      this.#ledger.findings.addOpen('prohibition', message, [ban], call?.id)
    }
  }

  #describe(deed: Deed): string {
    if (deed.type === 'command') return `run \`${clip(deed.command.text, 80)}\``
    if (deed.type === 'action') return `${deed.action.isForced ? 'force-' : ''}${deed.action.action}`
    return `${deed.operation === 'delete' ? 'delete' : 'write'} ${this.#ledger.workspace.show(deed.path)}`
  }

  #hear({ id, reading, prompt, channel }: HumanMessage): void {
    const ledger = this.#ledger
    const question = channel === 'chat' ? this.#agentQuestion : (prompt ?? '')
    this.#permitted =
      reading.isAssent && channel !== 'plan' && !/\b(?:without|instead)\b/i.test(question) ? this.#refused : new Set()
    this.#refused = new Set()
    this.#agentQuestion = ''
    if (!ledger.activation.isContractOn) return

    const requests = reading.items.filter((item) => item.kind !== 'prohibition')
    for (const amendment of reading.amendments) if (amendment.effect === 'lift') this.#lift(amendment)
    for (const ban of this.#active) {
      const isApproved =
        channel === 'plan'
          ? stopsAllWork(ban.record.scope)
          : (reading.isAssent && ban.record.awaitsApproval) ||
            (reading.isGoAhead && yieldsToGoAhead(ban.record, question))
      if (reading.isAssent && channel !== 'plan' && isAskedAbout(ban.record, question))
        this.#end(ban, { type: 'LIFTED' })
      else if (reading.asksForWork || isApproved) {
        const isNeeded = isApproved || requests.some((request) => needsBannedThing(ledger, ban.record, request))
        this.#end(ban, { type: 'WORK_REQUESTED', needsBannedThing: isNeeded })
      }
    }
    this.#stateAll(reading, id)
    // "Just use dayjs" asks for that package in spite of "no new dependencies".
    const named = requests.filter(({ demand }) => demand.type !== 'answer').flatMap(({ text }) => packagesNamedIn(text))
    for (const ban of named.length > 0 ? this.#enforced : []) {
      if (bansNewDependencies(ban.record))
        ban.update((record) => void (record.exceptions = [...new Set([...record.exceptions, ...named])]))
    }
  }

  #stateAll({ items, amendments, waits }: MessageReading, sourceRef: string): void {
    const { workspace } = this.#ledger
    const allowed = [
      ...items.flatMap((item) => (item.kind === 'prohibition' ? [] : (requestedPath(item) ?? []))),
      ...amendments.flatMap(({ effect, scope }) =>
        effect === 'lift' && scope?.type === 'paths' ? scope.patterns : [],
      ),
    ]
    const awaitsApproval = waits.some(({ kind }) => kind === 'wait')
    for (const ban of items) {
      if (ban.kind !== 'prohibition') continue
      // "Write NOTES.md and change no files" allows that one file; "fix a.ts but do not delete a.ts" allows nothing.
      const named = ban.scope.type === 'paths' && !ban.scope.isInverted ? ban.scope.patterns : []
      const exceptions = allowed.filter(
        (path) => !named.some((pattern) => namesPath(workspace, path, workspace.resolve(pattern))),
      )
      this.#state(ban, { sourceRef, awaitsApproval, exceptions })
    }
  }

  #lift(amendment: Amendment): void {
    const { scope, subjects } = amendment
    const isVague =
      scope === undefined && subjects.every((subject) => /^(?:ban|restriction|lift|解除|限制|禁令)/.test(subject))
    for (const ban of isVague ? [...this.#active].slice(-1) : this.#active) {
      if (isVague || isLiftedBy(this.#ledger, ban.record, amendment)) this.#end(ban, { type: 'LIFTED' })
      else if (scope?.type === 'paths') ban.update((record) => void record.exceptions.push(...scope.patterns))
      else if (
        scope?.type === 'action' &&
        ban.record.scope.type === 'action' &&
        ban.record.scope.action === scope.action
      )
        this.#end(ban, { type: 'WORK_REQUESTED', needsBannedThing: false })
    }
  }

  #state(
    { text, scope, subjects, duration }: Omit<BanReading, 'kind'>,
    more: Pick<BanRecord, 'sourceRef' | 'awaitsApproval' | 'exceptions'>,
    id = `P${String(this.all.length + 1).padStart(3, '0')}`,
  ): void {
    const quote = clip(text, QUOTE_LENGTH)
    const isRepeat = (ban: Ban): boolean =>
      ban.label === quote &&
      JSON.stringify([ban.record.scope, ban.record.exceptions]) === JSON.stringify([scope, more.exceptions])
    if (!this.#ledger.header.isSubagent && [...this.#active].some(isRepeat)) return
    const record: BanRecord = { text: quote, scope, subjects, ...more }
    const ban = this.#ledger.charts.start(prohibition, id, quote, record)
    this.all.push(ban)
    ban.send({ type: 'STATED', duration })
    this.#active.add(ban)
    if (scope.type !== 'unchecked') this.#enforced.add(ban)
  }

  #end(ban: Ban, event: Parameters<Ban['send']>[0]): void {
    ban.send(event)
    if (ban.has('active')) return
    this.#active.delete(ban)
    this.#enforced.delete(ban)
  }

  #inherit(bans: readonly HandedBan[], sourceRef: string): void {
    if (!this.#ledger.header.isSubagent) return
    for (const ban of this.#active) if (!bans.some(({ id }) => id === ban.id)) this.#end(ban, { type: 'LIFTED' })
    for (const { id, text, scope, exceptions } of bans) {
      const known = [...this.#active].find((ban) => ban.id === id)
      if (known) known.update((record) => void (record.exceptions = exceptions))
      else
        this.#state(
          { text, scope: scope as BanScope, subjects: [], duration: 'never' },
          { sourceRef, awaitsApproval: false, exceptions },
          id,
        )
    }
  }
}
