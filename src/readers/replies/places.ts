/** Where in a statement a claim is made. */
import { matchesOf } from '../pattern.ts'
import type { Statement } from './statements.ts'

export interface Place {
  start: number
  end: number
}

export interface Placed<Claim> extends Place {
  claim: Claim
}

export const I_HAVE = /\b(?:i|we)(?:'ve| have)? /
export const ADVERBS = /(?:(?:also|now|just|then|successfully|fully|already|all|both) ){0,3}/

/** `isState`: the words say how things stand, and not what was just done. */
export function placesOf(form: RegExp, { words }: Statement): (Place & { isState: boolean })[] {
  return matchesOf(form, words).map(({ index, 0: matched, groups }) => ({
    start: index + /^(?:[^\w`\u3400-\u9fff]|and |then )*/.exec(matched)![0].length,
    end: index + matched.length,
    isState: groups?.state !== undefined || /\b(?:already|all|(?:is|are|'s) live|the .*now live)\b/.test(matched),
  }))
}

export function endOfClause(words: string, from: number): number {
  const length = words.slice(from).search(/[,;。—–!]|\.(?: |$)| - | \(|:$| and |并/)
  return length < 0 ? words.length : from + length
}
