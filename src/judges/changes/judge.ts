/** Routes changes to their mutation obligations, and answers later judges' questions about them. */
import { type MutationEvent, mutationObligation } from '../../../machines/mutation-obligation.ts'
import type { CheckVerdict } from '../../readers/checks/types.ts'
import { say, sayList } from '../../readers/sentence.ts'
import { clip } from '../../readers/text.ts'
import {
  type Call,
  type Consequence,
  CRASH,
  type Fact,
  type FactOf,
  type Origin,
  type Pass,
  type WorkOf,
} from '../../world/facts.ts'
import { FOUND, type TouchedFile } from '../../world/files.ts'
import { asksForCertificate } from '../certifying-calls.ts'
import type { Court, Gap, Judge, Rulings } from '../judge.ts'
import { type Nature, natureOf, onlyRenames } from './nature.ts'
import { type Obligation, ObligationIndex, type ObligationRecord } from './obligation-index.ts'
import { OutdatedPass } from './outdated-pass.ts'
import { PassLookup } from './outdating.ts'
import { UnseenRuns } from './unseen-runs.ts'
import { offerCheck, offerClosing, offerOwnReadBack, offerReadBack, offerRevived } from './verifications.ts'

type Author = Pick<Origin, 'ref' | 'number' | 'child'>

const UNRESOLVED_LABEL_LENGTH = 120
const CONFIRMATIONS = {
  snapshot: say`the guard saw the files`,
  'file-tool': say`the tool confirmed its change`,
  'exit-status': say`the command ran to its end`,
} as const

export class ChangeJudge implements Judge {
  /** What this turn answers for. */
  readonly ofTurn = new Set<Obligation>()
  /** The changes of unknown scope, by the number of their call. */
  readonly unresolved = new Map<number, Obligation>()
  readonly #court: Court
  readonly #index: ObligationIndex
  readonly #inFlight = new Map<string, Obligation[]>()
  readonly #ofRunningChildren = new Map<string, Set<Obligation>>()
  readonly #lookup: PassLookup
  readonly #outdated: OutdatedPass
  readonly #unseenRuns: UnseenRuns
  /** The scopes of the calls that a crash cut off, which the next snapshot shows. */
  #crashed: Obligation[] = []
  /** The latest snapshot, as evidence. */
  #look: Origin | undefined
  #confirmation: { ref: string; source: string; evidenceId: string } | undefined

  constructor(court: Court) {
    this.#court = court
    this.#index = new ObligationIndex(court)
    this.#lookup = new PassLookup(court, this.#index)
    this.#outdated = new OutdatedPass(court, this.#index, this.#lookup, this.ofTurn)
    this.#unseenRuns = new UnseenRuns(court, this.#index)
  }

  take(fact: Fact): Rulings {
    if (this.#isWatching) this.#unseenRuns.take(fact)
    this.#outdated.take(fact)
    switch (fact.type) {
      case 'call':
        return this.#beginCall(fact.call)
      case 'work':
        return this.#takeWork(fact)
      case 'result':
        // A background job has yet to write what it names.
        if (fact.result.outcome?.jobId === undefined) this.#endCall(fact.call.ref)
        else this.#endCall(fact.call.ref, ({ record }) => record.kind !== 'source')
        return this.#outdated.reviewIfDue()
      case 'job-result':
        this.#endCall(fact.call.ref)
        return this.#outdated.reviewIfDue()
      case 'resume':
        for (const ref of this.#inFlight.keys()) this.#endCall(ref)
        return
      case 'receipt:snapshot': {
        const { calls, session } = this.#court
        const origin = { ref: fact.id, number: calls.records.length, startedAt: session.clock }
        return void (this.#look = { ...origin, call: undefined, child: undefined })
      }
      case 'looked':
        if (fact.at === 'turn-stop' || this.#court.calls.allPending().some(asksForCertificate))
          offerOwnReadBack(this.#court, this.#index, this.#look!)
        this.#outdated.reviewIfDue()
        return this.#reportCrash()
      case 'closing':
        this.#outdated.hearClosing(fact.text)
        return offerClosing(this.#court, this.#index, this.ofTurn, fact.reply)
      case 'waived':
        return fact.debt.chart === mutationObligation.id ? this.#index.refile(fact.debt as Obligation) : undefined
      case 'receipt:child-end':
        for (const obligation of this.#ofRunningChildren.get(fact.body.child) ?? []) this.ofTurn.add(obligation)
        return void this.#ofRunningChildren.delete(fact.body.child)
      case 'receipt:crash-files':
        return this.#reportCrash()
      case 'turn-ended':
        this.ofTurn.clear()
        this.#index.unchecked.clear()
    }
  }

  /** Unchecked changes are put into words with the failed checks, which say more. */
  gaps(): Gap[] {
    const broken = [...this.ofTurn].filter((obligation) => obligation.isIn('debt.broken'))
    const fact = say`${sayList(broken.map(({ label }) => label))} parsed before the change, and no longer does.`
    return broken.length > 0 ? [{ kind: 'unverified', fact, wayOn: 'Mend it.', instances: broken }] : []
  }

  /** A pass that this turn has outdated, where no unchecked change asks for a check already. */
  outdatedGaps(): Gap[] {
    return this.hasUncheckedChanges ? [] : this.#outdated.gaps()
  }

  /** The latest run of each check that saw the change and still speaks for it, oldest first. */
  passesOf(obligation: Obligation): Pass[] {
    return obligation.isIn('debt.checked') ? this.#lookup.passesOf(obligation) : []
  }

  /** The changes to code that rest on a pass. */
  get checked(): ReadonlySet<Obligation> {
    return this.#index.checked
  }

  /** Whether any change of the session is still in the files. */
  get hasChanges(): boolean {
    return this.#index.standing.size > 0
  }

  /** Whether a change of this turn still waits for its check or read-back. */
  get hasUncheckedChanges(): boolean {
    return this.#index.unchecked.size > 0
  }

  /** Tests that failed only where that says nothing against the changes cover them as a pass does. */
  offerExcused(verdict: CheckVerdict, origin: Origin): void {
    const pass = this.#lookup.excuse(verdict)
    const excused = { ...verdict, result: 'pass', cause: 'passed', isExcused: true } as const
    offerCheck(this.#court, this.#index, { origin, ...(pass && { pass }) }, { verdict: excused })
    this.#outdated.review()
  }

  get(path: string): Obligation | undefined {
    return this.#index.byPath.get(path)
  }

  /** The obligation of `path`, and of everything below it. */
  within(path: string): readonly Obligation[] {
    return this.#index.byPath.within(path)
  }

  obligations(): Obligation[] {
    return this.#index.byPath.all()
  }

  /** The paths whose latest change came from this call. */
  madeBy(number: number): Obligation[] {
    return this.obligations().filter(({ record }) => record.number === number)
  }

  /** Passes the debt of an unresolved command to the targets that the agent declares. */
  declare(
    scope: Obligation | undefined,
    targets: readonly Pick<ObligationRecord, 'path' | 'expected'>[],
    call: Call,
  ): void {
    if (scope) this.#index.send(scope, { type: 'SCOPE_DECLARED' })
    for (const { path, expected } of targets) {
      const obligation = this.#index.of(path)
      const isCode = obligation.record.kind === 'source' && expected === 'present'
      this.#send(obligation, { type: 'NAMED_AS_TARGET' }, { ...call, child: undefined }, { expected, isCode })
    }
  }

  #beginCall({ ref, effects }: Call): void {
    const targets = effects.flatMap((effect) => {
      if (effect.kind === 'read' || effect.kind === 'unresolved') return []
      return this.#index.of('path' in effect ? effect.path : effect.to)
    })
    for (const obligation of targets) obligation.send({ type: 'CALL_BEGAN' })
    if (targets.length > 0) this.#inFlight.set(ref, targets)
  }

  #endCall(ref: string, ends: (obligation: Obligation) => boolean = () => true): void {
    const targets = this.#inFlight.get(ref) ?? []
    for (const obligation of targets.filter(ends)) obligation.send({ type: 'CALL_ENDED' })
    if (targets.every(ends)) this.#inFlight.delete(ref)
  }

  #takeWork(fact: FactOf<'work'>): void {
    const { work, origin, lost = [], revived = [] } = fact
    if (work.type === 'changed') this.#takeChange(work, fact)
    else if (work.type === 'shifted') this.#takeShift(work, fact)
    else if (work.type === 'unresolved') this.#openScope(work.text, origin)
    else if (work.type === 'checked') offerCheck(this.#court, this.#index, fact, work)
    else if (work.type === 'observed') offerReadBack(this.#court, this.#index, work, origin)
    else for (const path of work.type === 'restored' ? work.paths : lost) this.#takeBack(this.within(path), 'restored')
    this.#outdated.citeAgain(fact)
    for (const pass of revived.toReversed()) offerRevived(this.#court, this.#index, pass)
    this.#outdated.noteWork(fact)
  }

  #takeChange(work: WorkOf<'changed'>, fact: FactOf<'work'>): void {
    const obligation = this.#index.of(work.path)
    const isPlainMove = onlyRenames(this.#court, work)
    if (work.change === 'deleted') this.#takeBack(work.isRecursive ? this.within(work.path) : [obligation], 'removed')
    if (fact.isUndone) this.#takeBack([obligation], 'restored')
    else if (!fact.isTidying) this.#change(obligation, work, fact.origin, this.#natureOf(work, fact, isPlainMove))
  }

  #takeShift(work: WorkOf<'shifted'>, fact: FactOf<'work'>): void {
    const obligation = this.get(work.path)
    const file = this.#court.files.get(work.path)
    if (!obligation || !file) return
    const isBack = obligation.isIn('debt.withdrawn') && file.tree !== FOUND && work.by === 'git'
    const isMended = obligation.isIn('debt.broken') && !this.#court.contents.of(work.path)!.now.isBroken
    if (file.tree === FOUND) this.#takeBack([obligation], file.isOwn ? 'removed' : 'restored')
    else if (isBack || isMended) this.#change(obligation, work, fact.origin, this.#natureOf(work, {}, false))
  }

  #change(obligation: Obligation, work: WorkOf<'changed' | 'shifted'>, origin: Origin, nature: Nature): void {
    const { kind } = this.#court.files.get(work.path)!
    const actions = this.#send(obligation, { type: 'CHANGED', nature }, origin, {
      kind,
      isCode: nature === 'work' && kind === 'source' && work.change !== 'deleted',
      code: this.#court.contents.of(work.path)!.now.code,
      expected: work.change === 'deleted' ? 'absent' : 'present',
      mayBeFolder: work.type === 'changed' && work.isRecursive === true,
    })
    if (!actions.includes('cite')) return
    const source = work.confirmedBy!
    if (this.#confirmation?.ref !== origin.ref || this.#confirmation.source !== source) {
      const { id } = this.#court.evidence.add(origin, 'read-back', CONFIRMATIONS[source])
      this.#confirmation = { ref: origin.ref, source, evidenceId: id }
    }
    const { evidenceId } = this.#confirmation
    obligation.update((record) => void Object.assign(record, { evidenceId, source }))
  }

  #takeBack(obligations: readonly Obligation[], how: 'removed' | 'restored'): void {
    const { files, git } = this.#court
    for (const obligation of obligations) {
      // A declared target has no version, so only the time of the last commit can tell.
      const file = files.get(obligation.record.path)
      const isCommitted = file ? this.#isKept(file) : obligation.record.changedAt <= git.committedAt
      this.#index.send(obligation, { type: 'TAKEN_BACK', how, isOwn: file?.isOwn ?? false, isCommitted })
    }
  }

  /** Whether a change of the session's is still in the file, in a stash or on another branch. */
  #isKept({ tree, stashes, isAway }: TouchedFile): boolean {
    return tree !== FOUND || stashes > 0 || isAway
  }

  #natureOf(work: WorkOf<'changed' | 'shifted'>, { isInert = false }: Consequence, isPlainMove: boolean): Nature {
    if (!this.#isWatching) return 'unwatched'
    const followsWork = this.get(work.path)!.has('standing')
    return natureOf(this.#court, work, { isPlainMove, isInertAfterWork: isInert && followsWork })
  }

  #openScope(text: string, origin: Origin): void {
    if (!this.#isWatching || this.unresolved.has(origin.number)) return
    const scope = this.#index.startScope(`call ${origin.number}`, clip(text, UNRESOLVED_LABEL_LENGTH))
    this.unresolved.set(origin.number, scope)
    this.#send(scope, { type: 'CHANGED_UNKNOWN_FILES' }, origin, {})
    if (this.#court.calls.records[origin.number - 1]?.status === 'unknown') this.#crashed.push(scope)
  }

  get #isWatching(): boolean {
    return this.#court.session.policy.completionGate.requireVerificationForMutation
  }

  #send(
    obligation: Obligation,
    event: MutationEvent,
    { ref, number, child }: Author,
    facts: Partial<ObligationRecord>,
  ): readonly string[] {
    const actions = obligation.send(event)
    if (!actions.includes('record')) return actions
    const changedAt = this.#court.session.clock
    obligation.update((record) => {
      Object.assign(record, facts, { changedAt, ref, number, evidenceId: undefined, source: undefined })
    })
    this.#index.refile(obligation)
    // A subagent that is still at work may yet check its change itself.
    if (child === undefined) this.ofTurn.add(obligation)
    else
      this.#ofRunningChildren.set(child, (this.#ofRunningChildren.get(child) ?? new Set<Obligation>()).add(obligation))
    return actions
  }

  #reportCrash(): Rulings {
    const { snapshots, workspace } = this.#court
    if (this.#crashed.length > 0 && !snapshots.gapAt(workspace.root ?? '/'))
      for (const scope of this.#crashed.splice(0)) this.#index.send(scope, { type: 'SCOPE_DECLARED' })
    const instances = [...(this.#ofRunningChildren.get(CRASH) ?? [])].filter((debt) => debt.has('open'))
    this.#ofRunningChildren.delete(CRASH)
    if (instances.length === 0) return
    const message = say`${sayList(instances.map(({ label }) => label))} changed during a call that a crash cut off.`
    return [{ type: 'finding', kind: 'unverified', message, instances }]
  }
}
