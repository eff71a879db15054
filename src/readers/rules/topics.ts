// The files that "it" means in "`api.ts` is generated. Do not edit it".
import { among, isHan, isVerb, type Token } from '../instructions/tokens.ts'
import { isOfWholeFiles } from './banned-paths.ts'
import { apart, isFiller, oneOf, since, type Words } from './sentences.ts'

const isBreak = among('. : — (')
const isSource = oneOf('from by via with using see run edit change update 由 从 根据 基于')
const isPart =
  oneOf(`section sections block blocks field fields line lines marker markers region table value values version
  key keys entry entries function constant list comment comments header part parts source`)
const isHolding = oneOf('has contains holds exports defines includes uses sets')
const MADE = /generat|art[ie]fact|managed|maintained|synced|vendored|compiled|built|生成|产物/i

/** Each run of paths in a list, by where it starts and ends. */
function listsIn(words: Words): [number, number][] {
  const lists: [number, number][] = []
  for (const [at, token] of words.entries()) {
    const last = lists.at(-1)
    if (token.sense !== 'PATH') continue
    if (last && words.slice(last[1], at).every(among(', and or'))) last[1] = at + 1
    else lists.push([at, at + 1])
  }
  return lists
}

/** `earlier` is the passage so far. It has a topic only if it names one set of files, apart from what they are made from. */
export function topicIn(earlier: Words): string[] {
  const clauseAhead = (at: number): Token[] => since(earlier.slice(0, at), isBreak)
  const lists = listsIn(earlier).filter(
    ([start]) => !clauseAhead(start).some((token) => isSource(token) && !token.ending),
  )
  if (lists.length !== 1) return []
  const [start, end] = lists[0]!
  const ahead = clauseAhead(start).filter((token) => !isFiller(token) && !isOfWholeFiles(token))
  const next = earlier.slice(end).find((token) => !isOfWholeFiles(token))
  const isWhole =
    !next ||
    isBreak(next) ||
    among(', ) is will should')(next) ||
    isVerb(next) ||
    isHan(next) ||
    /(?:s|ed)$/.test(next.text)
  const isMade = earlier.some(({ sense, text }) => sense !== 'PATH' && MADE.test(text))
  const isSubject = ahead.length === 0 && (start === 0 || isMade || !earlier.slice(0, start).some(among('. —')))
  const isOfPart = [...ahead, ...apart(earlier.slice(end)).main].some(
    (token) => isPart(token) && !(isMade && token.text === 'source'),
  )
  // After "`a.ts` has a workaround", "it" is the workaround.
  const isHolder = !isMade && (isHolding(next) || earlier.slice(end).some(among('QUOTE')))
  if (!isWhole || isHolder || isOfPart || !(isSubject || isMade)) return []
  return earlier.slice(start, end).flatMap(({ sense, text }) => (sense === 'PATH' ? text : []))
}
