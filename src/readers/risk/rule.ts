import type { Call } from './call.ts'
import type { RiskAction, RiskContext, RiskFamily, RiskLevel, Stake } from './types.ts'

export interface Rule {
  id: `${RiskFamily}.${string}`
  level: RiskLevel
  stake: Stake
  actions: readonly RiskAction[]
  /** What could be lost. */
  reason: string
  saferWay: string
  /** The commands that it matches, as `patterns.ts` spells them. A rule without any is applied by its family's judge. */
  commands?: readonly string[]
}

/** A rule that applies, with what it applies to. */
export interface Finding {
  rule: Rule
  phrase?: string
  targets?: readonly string[]
  paths?: readonly string[]
  patterns?: readonly string[]
  isScopeKnown?: boolean
}

/** Reads what a pattern cannot express. With no finding, the tables and then the command's verbs decide. */
export type Judge = (call: Call, context: RiskContext) => readonly Finding[]

/** Judges by the programs that they read, which spaces separate. */
export type Judges = Readonly<Record<string, Judge>>

/** A rule for commands that sound destructive and lose nothing for good. */
export function recoverable(id: Rule['id'], reason: string, commands: readonly string[] = []): Rule {
  const saferWay = 'Check what it acts on first.'
  return { id, level: 'MEDIUM', stake: 'unknown', actions: ['delete', 'change'], reason, saferWay, commands }
}
