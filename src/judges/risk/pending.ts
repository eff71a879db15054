/** What is known of a risky call between its rating and its result. */
import type { ClearanceEvent } from '../../../machines/risk-clearance.ts'
import { subjectOf as subjectOfCall } from '../../hosts/requests.ts'
import { statedPlan } from '../../readers/risk/stated-plan.ts'
import type { Hazard, Risk, StatedPlan } from '../../readers/risk/types.ts'
import type { ShellScript } from '../../readers/shell/types.ts'
import { clip } from '../../readers/text.ts'
import type { ObservedStake } from '../../receipts/risk.ts'
import type { Call } from '../../world/facts.ts'
import { commandOf } from './requests.ts'
import type { Clearance } from './verification.ts'
import type { Contested, Weight } from './weight.ts'

const LABEL_LENGTH = 120

/** A call that may change something and has no result yet. */
export interface Rated {
  call: Call
  script: ShellScript | undefined
  risk: Risk
  seen: readonly ObservedStake[]
  parentsWork: readonly string[]
  requested: Set<Hazard>
  isSnapshotTaken: boolean
}

/** One that has turned out to be risky. */
export interface PendingRisk extends Rated {
  hazards: readonly Hazard[]
  clearance: Clearance
  /** The hazard that decides, with what speaks for or against it. */
  worst: { hazard: Hazard; weight: Weight; event: ClearanceEvent }
  contested: readonly Contested[]
  /** The user's files that it would take. */
  usersFiles: readonly string[]
}

export function planOf({ call, script }: Pick<PendingRisk, 'call' | 'script'>): StatedPlan {
  const words = [...call.notes, ...(script?.comments ?? [])]
  return statedPlan(words.join('\n'))
}

export function subjectOf({ call, script }: Pick<PendingRisk, 'call' | 'script'>, hazard: Hazard): string {
  const { request, name } = call
  const whole = request.kind === 'shell' ? request.command : `${name} ${subjectOfCall(call)}`
  return clip(commandOf(hazard, script)?.text ?? whole, LABEL_LENGTH)
}
