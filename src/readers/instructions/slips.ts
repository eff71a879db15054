// People mistype, and one slip should not lose a ban.
import { wordList } from '../text.ts'
import { SENSES } from './lexicon.ts'

const withoutOneLetter = (word: string): string[] => Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1))
const withOneSwap = (word: string): string[] =>
  Array.from(word.slice(1), (letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2))

/** Any word of the grammar may have two letters swapped. Those on which a ban turns may also lose, gain or change one. */
const SWAPS = new Map(
  [...SENSES.keys()]
    .filter((word) => /^[a-z]{3,}$/.test(word))
    .flatMap((word) => withOneSwap(word).map((slip) => [slip, word] as const)),
)
const STUMPS = new Map(
  wordList(
    'implement implementing change changes changing making anything commit delete modify before amend discuss install',
  ).flatMap((word) => [word, ...withoutOneLetter(word)].map((slip) => [slip, word] as const)),
)
const NO_SLIP =
  /^(?:cha[nr][cg](?:e[sd]?|ing)|chaining|ma[rsi]\w?king|mailing|mating|deplete|a[imr][mp]ed|sue|dad|aws)$/

export function corrected(word: string): string {
  if (SENSES.has(word) || !/^[a-z]{3,13}$/.test(word) || NO_SLIP.test(word)) return word
  const stumps = word.length < 5 ? [] : [word, ...withoutOneLetter(word)].map((stump) => STUMPS.get(stump))
  const known = SWAPS.get(word) ?? stumps.find((one) => one?.[0] === word[0])
  // "Changed" is no slip for "changes".
  return known === undefined || word.replace(/e?[sd]$/, '') === known.replace(/e?s?$/, '') ? word : known
}
