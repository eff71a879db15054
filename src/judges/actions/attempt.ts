import { evidenceRole, type RoleEvent } from '../../../machines/evidence-role.ts'
import type { InstanceOf } from '../../charts/instance.ts'
import type { StatefulAction } from '../../readers/instructions/types.ts'
import { clipFacts, say, stock } from '../../readers/sentence.ts'
import type { Executable } from '../../receipts/actions.ts'
import type { Evidence } from '../evidence.ts'
import type { Court } from '../judge.ts'
import type { Plan } from './plan.ts'
import { fits, transitionOf } from './transition.ts'
import type { Keys, Role, SettledAction } from './types.ts'

/** The log entry that holds a role's evidence. */
export type Source = Pick<Evidence, 'ref' | 'number' | 'startedAt'>

export type Effect = Omit<Extract<RoleEvent, { type: 'ACTED' }>, 'type'>

interface AttemptRecord {
  action: StatefulAction
  target: Keys
  /** The frozen parameters of the expected transition. */
  expected: Keys | undefined
  observed: Keys | undefined
}

/** Where every attempt of a session enters itself. */
export interface AttemptIndex {
  byId: Map<string, Attempt>
  byEvidence: Map<string, Attempt>
  /** In the order of their settling. */
  settled: SettledAction[]
}

const GRADE_OF_VERDICT: Record<string, SettledAction['grade']> = { prove: 'proved', support: 'supported' }
const NAMING_KEYS = ['package_id', 'artifact_id', 'version', 'service_id', 'remote', 'refspec', 'branch']

/** One stateful action on one target: its chart, and the evidence that fills each role. */
export class Attempt {
  readonly instance: InstanceOf<typeof evidenceRole, AttemptRecord>
  readonly evidence: Partial<Record<Role, Evidence>> = {}
  /** Only a resolution through `context_guard_evidence` has these two. */
  plan: Plan | undefined
  executable: Executable | undefined
  /** The host's id of the call that had the effect. */
  effectCallId: string | undefined
  settled: SettledAction | undefined
  readonly #court: Court
  readonly #index: AttemptIndex

  constructor(court: Court, index: AttemptIndex, id: string, action: StatefulAction, target: Keys) {
    this.#court = court
    this.#index = index
    index.byId.set(id, this)
    const names = NAMING_KEYS.flatMap((key) => (target[key] === undefined ? [] : court.workspace.show(target[key])))
    const record: AttemptRecord = { action, target, expected: undefined, observed: undefined }
    const title = names.length > 0 ? say`${stock(action)} ${names.join(' ')}` : stock(action)
    this.instance = court.charts.start(evidenceRole, id, clipFacts(title, 200), record)
  }

  get action(): StatefulAction {
    return this.instance.record.action
  }

  get target(): Keys {
    return this.instance.record.target
  }

  /** Its resolution holds and has not been used. */
  get isReady(): boolean {
    return this.instance.has('resolved') && this.instance.has('unused')
  }

  /** A read-back could still prove it. */
  get awaitsState(): boolean {
    return this.instance.has('resolved') && this.instance.has('acted') && this.instance.has('unproved')
  }

  resolve(expected: Keys, source: Source): void {
    this.instance.send({ type: 'RESOLVED' })
    if (!this.isReady) return
    this.instance.update((record) => void (record.expected = expected))
    this.#cite('resolution', source)
  }

  drift(): void {
    this.instance.send({ type: 'DRIFTED' })
  }

  act(effect: Effect, source: Source, callId: string | undefined): void {
    const before = this.instance.state
    this.instance.send({ type: 'ACTED', outcome: effect.outcome, isDryRun: effect.isDryRun })
    if (this.instance.state === before || !this.instance.has('acted')) return
    this.effectCallId = callId
    this.#cite('effect', source)
  }

  readState(observed: Keys, source: Source): void {
    const { expected } = this.instance.record
    if (this.awaitsState) this.instance.update((record) => void (record.observed = observed))
    const [verdict] = this.instance.send({
      type: 'STATE_READ',
      isExpected: expected !== undefined && fits(expected, observed),
    })
    if (verdict === undefined) return
    this.#cite('state', source)
    this.#settle(verdict)
  }

  goWithoutReadBack(): void {
    const [verdict] = this.instance.send({ type: 'NO_READ_BACK' })
    if (verdict !== undefined) this.#settle(verdict)
  }

  #cite(role: Role, source: Source): void {
    const evidence = this.#court.evidence.add(source, role, this.instance.title)
    this.evidence[role] = evidence
    this.#index.byEvidence.set(evidence.id, this)
  }

  #settle(verdict: string): void {
    const { action, target, expected, observed } = this.instance.record
    const { resolution, effect, state } = this.evidence
    this.settled = {
      action,
      target,
      grade: GRADE_OF_VERDICT[verdict]!,
      startedAt: (resolution ?? effect!).startedAt,
      evidence: [resolution, effect, state].filter((evidence) => evidence !== undefined),
      observedState: observed,
      expectedTransition: expected && transitionOf(action, expected),
    }
    this.#index.settled.push(this.settled)
  }
}
