// "I'll push it myself" forbids with no negation: the human keeps the deed for themselves.
import type { Clause } from '../clauses.ts'
import type { Cue } from './cues.ts'
import { isEdit } from '../mood.ts'
import { isDeed } from '../negation.ts'
import { among, dropWhile, has, isHan, spelled, splitAt, type Token } from '../tokens.ts'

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

/** It is weak unless they say "myself". */
export function takeoverIn(clause: Clause): Cue[] {
  const [verb, ...right] = deedKeptIn(clause) ?? []
  const isDirect = clause.tokens.some(isOwnHand) && (!isEdit(verb) || has(right, 'PATH')) && !among('do go-ahead')(verb)
  return verb ? [{ force: isDirect ? 'excuse' : 'weak', isDirect, verb, left: [], right }] : []
}
