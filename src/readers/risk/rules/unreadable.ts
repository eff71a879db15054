import type { ShellScript } from '../../shell/types.ts'
import { type Finding, recoverable, type Rule } from '../rule.ts'

const PAST_LIMIT: Rule = {
  id: 'unreadable.past-limit',
  level: 'HIGH',
  stake: 'unknown',
  actions: [],
  reason: 'It is too long or too deeply nested to be read, so it could do anything.',
  saferWay: 'Split it into smaller commands.',
}

const SYNTAX = recoverable('unreadable.syntax', 'It does not parse, so only a part of it could be judged.')
const COMPUTED = recoverable('unreadable.computed', 'It runs a command that its text does not show.')

export const UNREADABLE_RULES: readonly Rule[] = [PAST_LIMIT, SYNTAX, COMPUTED]

const RULE_FOR = { syntax: SYNTAX, 'not-literal': COMPUTED, 'too-long': PAST_LIMIT, 'too-deep': PAST_LIMIT }

export function judgeUnreadable({ kind, detail }: NonNullable<ShellScript['problem']>): Finding[] {
  const rule = RULE_FOR[kind]
  return [{ rule: { ...rule, reason: `${rule.reason.slice(0, -1)} (${detail}).` } }]
}
