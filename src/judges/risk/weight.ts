import type { Part } from '../../../machines/risk-clearance.ts'
import type { Hazard, RiskContext, Stake } from '../../readers/risk/types.ts'
import { say, sayList, type Wording } from '../../readers/sentence.ts'
import type { ShellCommand, ShellScript } from '../../readers/shell/types.ts'
import type { ObservedStake } from '../../receipts/risk.ts'
import type { Call } from '../../world/facts.ts'
import type { WorkKind } from '../../world/prior-work.ts'
import type { World } from '../../world/world.ts'
import type { Branches } from './branches.ts'
import type { KnownFiles } from './known-files.ts'
import type { MadeThings } from './made-things.ts'

export interface Weight {
  loss: Part['loss']
  /** The fact behind it, as a sentence. */
  fact: Wording
  /** The user's files that would go. */
  paths?: readonly string[]
}

/** One hazard of a call, with all that can speak for or against it. */
export interface Case {
  world: World
  context: RiskContext
  branches: Branches
  madeThings: MadeThings
  knownFiles: KnownFiles
  call: Call
  script: ShellScript | undefined
  hazard: Hazard
  /** The one that the hazard is about. */
  command: ShellCommand | undefined
  seen: ObservedStake | undefined
  /** In a subagent, the files that are the work of the session above it. */
  parentsWork: readonly string[]
}

/** A hazard that would have its call refused. */
export interface Contested {
  matter: Case
  weight: Weight
}

export const NOTHING_LOST: Weight = { loss: 'nothing', fact: '' }
export const UNKNOWN: Weight = { loss: 'unknown', fact: say`Nothing shows a way back.` }
export const IN_GIT: Weight = { loss: 'copied', fact: say`Git holds the files as they are.` }

export const WORK_AT_STAKE: Readonly<Partial<Record<Stake, readonly WorkKind[]>>> = {
  files: ['modified', 'untracked'],
  'uncommitted-work': ['modified'],
  'untracked-files': ['untracked'],
}

export const isUnguarded = ({ world }: Case): boolean => world.session.recordedPolicy === undefined

export function show({ workspace }: World, paths: readonly string[]): Wording {
  return sayList(paths.map((path) => workspace.show(path)))
}

export function priorWorkIn(place: Wording): Weight {
  return { loss: 'prior-work', fact: say`Uncommitted work in ${place} would be lost, and it is not this session's.` }
}
