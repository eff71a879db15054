import type { StatefulAction } from '../../readers/instructions/types.ts'
import type { Evidence } from '../evidence.ts'

/** Named parts of a target or a state, such as `branch` or `remote_oid`. The tools show these keys as they are. */
export type Keys = Readonly<Record<string, string>>

export type Role = 'resolution' | 'effect' | 'state'

/** What the state must be after the effect. It is fixed by the resolution. */
export interface ExpectedTransition {
  predicate_id: string
  version: 1
  pred_params_kind: 'inline'
  parameters: Keys
  parameters_digest: string
}

/** A stateful action that took effect. */
export interface SettledAction {
  action: StatefulAction
  target: Keys
  /** `supported` is a successful effect with no read-back to be had. */
  grade: 'proved' | 'supported'
  /** The session's clock when the call behind its first role began. */
  startedAt: number
  /** In the order of the roles. Each one's `kind` is its role. */
  evidence: readonly Evidence[]
  observedState: Keys | undefined
  expectedTransition: ExpectedTransition | undefined
}

/** What one piece of evidence says of its action. */
export interface RoleFacts {
  role: Role
  action: StatefulAction
  target: Keys
  /** Undefined until the action has settled, and for good if a role was refuted. */
  settled: SettledAction | undefined
}
