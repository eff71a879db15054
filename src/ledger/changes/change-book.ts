/** Routes changes, read-backs and checks to the mutation obligations that they concern. */
import picomatch from 'picomatch'
import type { EventFromLogic } from 'xstate'
import { mutationObligation } from '../../../machines/mutation-obligation.ts'
import { childEndReceipt } from '../../log/receipts/work.ts'
import { concerns } from '../../readers/checks/scope.ts'
import type { Check, CheckVerdict } from '../../readers/checks/types.ts'
import { isThrowawayName, packageOf } from '../../readers/files.ts'
import { isWithin, mentionsFile, parentOf } from '../../readers/paths.ts'
import { clip, detach } from '../../readers/text.ts'
import type { Call, Origin, Work } from '../facts.ts'
import type { Ledger } from '../ledger.ts'
import { describeGaps } from './change-gaps.ts'
import { CheckHistory } from './check-history.ts'
import { type Obligation, ObligationIndex, type ObligationRecord } from './obligation-index.ts'

type WorkOf<Type extends Work['type']> = Extract<Work, { type: Type }>
type MutationEvent = EventFromLogic<typeof mutationObligation>

const UNRESOLVED_LABEL_LENGTH = 120
const MAX_LATEST = 30

export class ChangeBook {
  readonly checks: CheckHistory
  /** The changes of unknown scope, by the number of their call. */
  readonly unresolved = new Map<number, Obligation>()
  /** What this turn answers for. */
  readonly ofTurn = new Set<Obligation>()
  readonly #ledger: Ledger
  readonly #index = new ObligationIndex()
  readonly #readPaths = new Set<string>()
  readonly #inFlight = new Map<string, Obligation[]>()
  readonly #ofRunningChildren = new Map<string, Set<Obligation>>()
  readonly #changeTimes: { time: number; clock: number }[] = []
  #committedAt = 0
  #isSourceInFolders = false
  #latest: Obligation[] = []

  constructor(ledger: Ledger) {
    this.#ledger = ledger
    this.checks = new CheckHistory(ledger)
    ledger.on('call', (call) => this.#beginCall(call))
    ledger.on('work', (work, origin) => this.#take(work, origin))
    ledger.on('result', (call) => this.#endCall(call))
    ledger.on('closing', ({ admitsUnchecked, admitsFailure }) => {
      for (const obligation of this.ofTurn) {
        const isAdmitted =
          admitsUnchecked || (admitsFailure && this.checks.hasSetbackSince(obligation.record.changedAt))
        if (isAdmitted) this.#send(obligation, { type: 'DISCLOSED' })
      }
    })
    ledger.on('turnEnded', () => {
      this.ofTurn.clear()
      this.#index.unchecked.clear()
    })
    ledger.on('waived', (debt) => {
      if (debt.chart === mutationObligation.id) this.#index.refile(debt as Obligation)
    })
    ledger.onReceipt(childEndReceipt, ({ child }) => {
      for (const obligation of this.#ofRunningChildren.get(child) ?? []) this.ofTurn.add(obligation)
      this.#ofRunningChildren.delete(child)
    })
    ledger.findings.addGapSource(() => describeGaps(ledger, [...this.ofTurn]))
  }

  /** Whether any change of the session is still in the files. */
  get hasChanges(): boolean {
    return this.#index.standing.size > 0
  }

  /** Whether a change of this turn still waits for its check or read-back. */
  get hasUncheckedChanges(): boolean {
    return this.#index.unchecked.size > 0
  }

  get(path: string): Obligation | undefined {
    return this.#index.byPath.get(path)
  }

  /** The obligation of `path`, and of everything below it. */
  within(path: string): Obligation[] {
    return this.#index.within(path)
  }

  obligations(): Obligation[] {
    return [...this.#index.byPath.values()]
  }

  /** The files that the session made and that a resolved glob matches. */
  ownFilesMatching(pattern: string): string[] {
    const matches = picomatch(pattern, { dot: true })
    const folder = parentOf(pattern.replace(/[*?[{].*$/s, '_'))
    return this.within(folder).flatMap(({ record }) => (record.isOwn && matches(record.path) ? record.path : []))
  }

  /** The deleted paths below `folder` whose absence is still to be shown. */
  deletedWithin(folder: string): string[] {
    const waiting = this.#index.awaitingAbsence
    return [...waiting].flatMap(({ record }) => (isWithin(folder, record.path) ? record.path : []))
  }

  /** The paths whose latest change came from this call. */
  madeBy(number: number): Obligation[] {
    return this.obligations().filter(({ record }) => record.number === number)
  }

  /** Whether a check's output names one of the files that changed last. */
  isNamedIn(output: string): boolean {
    return this.#latest.some(({ record: { path, kind } }) => {
      return kind !== 'scratch' && mentionsFile(output, path)
    })
  }

  /** Whether the session has read or changed the path, so that a write to it makes no new file. */
  hasSeen(path: string): boolean {
    return this.#readPaths.has(path) || (this.get(path)?.record.changedAt ?? 0) > 0
  }

  /** The ledger's clock at a time in another session's log, as far as changes can tell. */
  clockAt(time: number): number {
    const earlier = this.#changeTimes.findLastIndex((change) => change.time <= time)
    return this.#changeTimes[earlier + 1]?.clock ?? this.#ledger.clock + 1
  }

  /** Passes the debt of an unresolved command to the targets that the agent declares. */
  declare(
    scope: Obligation | undefined,
    targets: readonly Pick<ObligationRecord, 'path' | 'expected'>[],
    call: Call,
  ): void {
    if (scope) this.#send(scope, { type: 'SCOPE_DECLARED' })
    for (const { path, expected } of targets) {
      const obligation = this.#obligationOf(path)
      this.#noteChange(obligation, { ...call, child: undefined }, { expected })
      this.#send(obligation, { type: 'NAMED_AS_TARGET' })
    }
  }

  #beginCall({ ref, effects }: Call): void {
    const targets = effects.flatMap((effect) => {
      if (effect.kind === 'read' || effect.kind === 'unresolved') return []
      return this.#obligationOf('path' in effect ? effect.path : effect.to)
    })
    for (const obligation of targets) obligation.send({ type: 'CALL_BEGAN' })
    if (targets.length > 0) this.#inFlight.set(ref, targets)
  }

  #endCall({ ref }: Call): void {
    for (const obligation of this.#inFlight.get(ref) ?? []) obligation.send({ type: 'CALL_ENDED' })
    this.#inFlight.delete(ref)
  }

  #take(work: Work, origin: Origin): void {
    if (!this.#isSourceInFolders && 'path' in work) this.#noteLayout(work.path)
    if (work.type === 'changed') this.#change(work, origin)
    else if (work.type === 'observed') this.#observe(work, origin)
    else if (work.type === 'checked') this.#judge(work.verdict, origin)
    else if (work.type === 'unresolved') this.#openScope(work, origin)
    else if (work.type === 'restored') this.#restore(work.paths)
    else if (work.type === 'acted' && work.action.action === 'commit' && work.succeeded !== false) {
      this.#committedAt = this.#ledger.clock
    }
  }

  #noteLayout(path: string): void {
    const { workspace } = this.#ledger
    this.#isSourceInFolders = /^[^/]+\//.test(workspace.show(path)) && workspace.classify(path).kind === 'source'
  }

  #change(work: WorkOf<'changed'>, origin: Origin): void {
    const obligation = this.#obligationOf(work.path)
    const { isOwn, changedAt } = obligation.record
    if (work.change === 'deleted') {
      const members = work.isRecursive
        ? this.within(work.path).filter(({ record }) => record.changedAt > 0)
        : [obligation]
      const own = members.filter(({ record }) => record.isOwn && record.changedAt > this.#committedAt)
      for (const member of own) this.#send(member, { type: 'UNDONE' })
      if (own.length > 0 && own.length === members.length) return
    }
    if (changedAt === 0 && work.change === 'created' && isThrowawayName(obligation.label, this.#isSourceInFolders)) {
      obligation.update((record) => void (record.kind = 'scratch'))
    }
    const nature = this.#natureOf(work, obligation.record)
    // A formatter's pass over a file leaves the debt of the edit before it as it was.
    if (nature === 'work' || changedAt === 0) {
      this.#noteChange(obligation, origin, {
        expected: work.change === 'deleted' ? 'absent' : 'present',
        isOwn: isOwn || (changedAt === 0 && work.change === 'created'),
        mayBeFolder: work.isRecursive ?? false,
      })
    }
    this.#send(obligation, { type: 'CHANGED', nature })
  }

  #natureOf(
    { by }: WorkOf<'changed'>,
    { kind }: ObligationRecord,
  ): Extract<MutationEvent, { type: 'CHANGED' }>['nature'] {
    if (!this.#ledger.policy.completionGate.requireVerificationForMutation) return 'unwatched'
    if (kind === 'scratch') return 'scratch'
    if (kind === 'generated' || by === 'by-product') return 'by-product'
    return kind === 'prose' && by === 'file-tool' ? 'prose-by-file-tool' : 'work'
  }

  #openScope({ text }: WorkOf<'unresolved'>, origin: Origin): void {
    if (this.unresolved.has(origin.number) || !this.#ledger.policy.completionGate.requireVerificationForMutation) return
    const label = clip(text, UNRESOLVED_LABEL_LENGTH)
    const facts = { kind: 'data', language: undefined, isTest: false, isLockfile: false } as const
    const scope = this.#start(`call ${origin.number}`, label, { ...facts, path: label, package: '' })
    this.unresolved.set(origin.number, scope)
    this.#noteChange(scope, origin, {})
    this.#send(scope, { type: 'CHANGED_UNKNOWN_FILES' })
  }

  #restore(paths: readonly string[]): void {
    for (const obligation of paths.flatMap((path) => this.within(path))) {
      // Git restores neither an untracked file nor what has been committed.
      const { isOwn, changedAt } = obligation.record
      if (!isOwn && changedAt > this.#committedAt) this.#send(obligation, { type: 'UNDONE' })
    }
  }

  #observe({ path, state, source }: WorkOf<'observed'>, origin: Origin): void {
    if (state === 'present' && !this.#readPaths.has(path)) this.#readPaths.add(detach(path))
    const concerned = state === 'absent' ? this.within(path) : [this.get(path)]
    const settle = this.#settler(origin, 'read-back', source, `${this.#ledger.workspace.show(path)} seen ${state}`)
    for (const obligation of concerned) {
      if (!obligation?.has('open') || obligation.record.expected !== state) continue
      // A glob lists files only, so it finds nothing of a folder that is still there.
      if (source === 'glob-empty' && obligation.record.mayBeFolder) continue
      settle(obligation, {
        type: 'READ_BACK',
        beganAfterChange: beganAfter(origin, obligation),
        isSource: obligation.record.kind === 'source',
        hasKnownCheck: this.checks.hasKnownCheck,
        isBalanced: this.#ledger.policy.mode === 'balanced',
      })
    }
  }

  #judge({ check, result, cause }: CheckVerdict, origin: Origin): void {
    const history = this.checks
    const settle = this.#settler(origin, check.kind, check.kind, `${check.label}: ${result}`)
    if (result === 'pass') {
      const isWeakened = history.isWeakened
      for (const obligation of this.#concernedBy(check, 'coverable')) {
        const isStashed = history.isStashed(obligation.record.changedAt)
        settle(obligation, {
          type: 'CHECK_PASSED',
          beganAfterChange: beganAfter(origin, obligation),
          isStashed,
          isWeakened,
        })
      }
    } else if (cause === 'failed') {
      const isWanted = history.wantsFailure(check)
      for (const obligation of this.#concernedBy(check, 'unjudged')) {
        if (!beganAfter(origin, obligation) || history.isStashed(obligation.record.changedAt)) continue
        settle(obligation, { type: 'CHECK_FAILED', isWanted })
      }
    }
  }

  #concernedBy(check: Check, which: 'coverable' | 'unjudged'): Obligation[] {
    const { root } = this.#ledger.workspace
    const places = check.targets.length > 0 ? check.targets : [check.cwd ?? '']
    const packages = places.map((place) => packageOf(place, root))
    const concerned: Obligation[] = []
    for (const group of this.#index.groups.values()) {
      if (group.package !== '' && !packages.includes('') && !packages.includes(group.package)) continue
      if (group.language && check.languages && !check.languages.includes(group.language) && group.language !== 'other')
        continue
      for (const obligation of group[which])
        if (concerns(check, obligation.record.path, group.language)) concerned.push(obligation)
    }
    return concerned
  }

  /** Sends events that may settle obligations, and notes the evidence on each one that they do. */
  #settler(
    origin: Origin,
    kind: string,
    source: string,
    summary: string,
  ): (obligation: Obligation, event: MutationEvent) => void {
    let evidenceId: string | undefined
    return (obligation, event) => {
      const before = obligation.state
      this.#send(obligation, event)
      if (obligation.state === before || !(obligation.isIn('debt.checked') || obligation.isIn('debt.observed'))) return
      evidenceId ??= this.#ledger.evidence.add(origin, kind, clip(summary, 200)).id
      obligation.update((record) => void Object.assign(record, { evidenceId, source }))
    }
  }

  #noteChange(
    obligation: Obligation,
    origin: Pick<Origin, 'ref' | 'number' | 'child'>,
    more: Partial<ObligationRecord>,
  ): void {
    const { clock, event } = this.#ledger
    const { ref, number, child } = origin
    obligation.update((record) => {
      Object.assign(record, more, { changedAt: clock, ref, number, evidenceId: undefined, source: undefined })
    })
    this.#latest = [...this.#latest.slice(1 - MAX_LATEST), obligation]
    this.#changeTimes.push({ time: event?.time ?? 0, clock })
    // A subagent that is still at work may yet check its change itself.
    if (child === undefined) this.ofTurn.add(obligation)
    else
      this.#ofRunningChildren.set(child, (this.#ofRunningChildren.get(child) ?? new Set<Obligation>()).add(obligation))
  }

  #obligationOf(path: string): Obligation {
    const known = this.get(path)
    if (known) return known
    const { workspace } = this.#ledger
    const kept = detach(path)
    const facts = { ...workspace.classify(kept), path: kept, package: packageOf(kept, workspace.root) }
    const obligation = this.#start(kept, workspace.show(kept), facts)
    this.#index.add(obligation)
    return obligation
  }

  #start(id: string, label: string, facts: Omit<ObligationRecord, keyof typeof UNCHANGED>): Obligation {
    return this.#ledger.charts.start(mutationObligation, id, label, { ...facts, ...UNCHANGED } as ObligationRecord)
  }

  #send(obligation: Obligation, event: MutationEvent): void {
    obligation.send(event)
    this.#index.refile(obligation)
  }
}

const UNCHANGED = {
  expected: 'present',
  isOwn: false,
  mayBeFolder: false,
  changedAt: 0,
  ref: '',
  number: 0,
  evidenceId: undefined,
  source: undefined,
} as const

/** Earlier parts of a command line count as before it. */
function beganAfter(origin: Origin, { record }: Obligation): boolean {
  return record.changedAt < origin.startedAt || record.ref === (origin.call ?? origin).ref
}
