// "I'll push it myself" forbids with no negation: the human keeps the deed for themselves.
import type { Clause } from './clauses.ts'
import { asksFor, type Company } from './company.ts'
import { guessesByName, withoutTail } from './guesses.ts'
import { isDeed } from './negation.ts'
import { isCheck, scopesOf } from './scopes.ts'
import { among, dropWhile, implied, isHan, spelled, splitAt, type Token } from './tokens.ts'
import { type Ban, stopsAllWork, UNCHECKED } from './types.ts'

const isOwnHand = (token: Token): boolean => /^(?:myself|manually|by hand|自己|手动)$/.test(spelled(token))

function deedKeptIn({ tokens, mood }: Clause): Token[] | undefined {
  const at = tokens.findIndex((token, index) => {
    const words = [tokens[index - 1], token, tokens[index + 1]].map(spelled).join(' ')
    return /^let me | (?:i (?:'ll|will)|ill \S+|我 (?:来|自己))$/.test(words)
  })
  if (at < 0 || mood === 'question') return undefined
  const words = dropWhile(tokens.slice(at + 1), among('will then first just also unasked directly'))
  // 我自己改了 and 我自己跑的时候 tell what happened.
  if (isHan(tokens[at]) && words.some(among('already if after trouble the'))) return undefined
  // In "I'll review and commit", the deed comes second.
  return splitAt(
    words.filter((token) => !isOwnHand(token)),
    among('and'),
  ).find(([verb]) => isDeed(verb) || among('start go-ahead')(verb))
}

/** It is a guess unless they say "myself". It covers no check, and no edit where the agent has work of its own. */
export function takeoversIn(clause: Clause, company: () => Company): Pick<Ban, 'scope' | 'duration' | 'guesses'>[] {
  const reach = deedKeptIn(clause)
  if (!reach) return []
  const { work, looks } = company()
  const whole = scopesOf(reach).filter(({ scope }) => scope !== UNCHECKED)
  const scopes = (whole.length > 0 ? whole : withoutTail(reach))
    .map(({ scope }) => scope)
    .filter((scope) =>
      scope.type === 'action'
        ? !isCheck(implied(scope.action)) && !asksFor(work, scope.action)
        : scope.type === 'command' || (scope.type === 'read-only' && work.length === 0 && looks && !isCheck(reach[0])),
    )
  const duration = scopes.some(stopsAllWork) ? 'waiting' : 'task'
  if (scopes.length > 0 && duration === 'task' && clause.tokens.some(isOwnHand) && !clause.isConditional)
    return scopes.map((scope) => ({ scope, duration }))
  const named = whole.length === 0 && reach[0]!.sense === 'run' ? guessesByName(reach) : []
  const guesses = [
    ...scopes.map((scope) => ({ scope, names: [] })),
    ...named.filter(({ names }) => !names.includes('test')),
  ]
  return guesses.length > 0 ? [{ scope: UNCHECKED, duration, guesses }] : []
}
