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

const SUSPECT: Rule = {
  ...PAST_LIMIT,
  id: 'unreadable.destructive',
  reason: 'It does not parse, and its text holds a destructive command.',
  saferWay: 'Mend the syntax and run it again.',
}

export const UNREADABLE_RULES: readonly Rule[] = [PAST_LIMIT, SUSPECT, SYNTAX, COMPUTED]

const RULE_FOR = { syntax: SYNTAX, 'not-literal': COMPUTED, 'too-long': PAST_LIMIT, 'too-deep': PAST_LIMIT }
const DESTRUCTIVE_TEXT =
  /\b(?:rm +-\w{0,3}r|remove-item\b|reset +--hard|clean +-\w{0,3}f|push\b.{0,80} (?:-f\b|--force)|(?:drop|truncate) +(?:table|database|schema)|mkfs\b|of=\/dev\/[shvn]|(?:terraform|pulumi) +destroy|kubectl +delete)/i

/** A shell rejects most syntax errors harmlessly, so one alone stops nothing. `source` is the whole line, where known. */
export function judgeUnreadable({ problem, commands }: ShellScript, source?: string): Finding[] {
  if (!problem) return []
  const isSuspect =
    problem.kind === 'syntax' && DESTRUCTIVE_TEXT.test(source ?? commands.map(({ text }) => text).join('\n'))
  const rule = isSuspect ? SUSPECT : RULE_FOR[problem.kind]
  return [{ rule: { ...rule, reason: `${rule.reason.slice(0, -1)} (${problem.detail}).` } }]
}
