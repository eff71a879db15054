// A passage as sentences of tokens. A document marks its names with backticks, and its explanations with dashes and brackets.
import { oncePer } from '../collections.ts'
import { among, type Token, tokensOf } from '../instructions/tokens.ts'
import type { Passage } from './types.ts'

export type Words = readonly Token[]

const MAX_PASSAGE_LENGTH = 2000
const PATH_LIKE = /^(?=.*[/*])\/?[\w.*-]+(?:\/[\w.*@-]*)*$/
const DASH = /^(?:[-—–→]+|[-=]+>)$/
/** These narrow nothing, though they begin as a condition does. */
const IDLE_WORDS =
  /\bby default\b|\bin place\b|\buntil further notice\b|\bwith(?:out| no| zero) (?:any )?(?:errors|warnings|issues|failures)(?: (?:or|and) (?:no |zero )?\w+s\b)?|\bonce(?= (?:on|before)\b)|\bin this (?:repo|repository|project|codebase)\b|\bfor any reason\b|(?<=--no-verify`?) when (?:commit|push)\w+|\bfor (?:package|dependency) management\b/gi
/** Words in backticks that pass for a command, and are a language's. */
export const CODE =
  /^(?:new|import|export|as|await|const|let|var|from|return|throw|use|using|except|catch|async|type|pub|def|class|select|set|unsafe|extern|raise|impl|static|go func) /
export const SCRIPT = /\.sh$|^(?:\.|scripts?|bin)\/[\w/-]*\w$/
const isStop = among('. ?')

function retagged(token: Token, at: number, all: Words): Token {
  if (token.sense === 'not' && /(?:must|should)$/i.test(all[at - 1]?.text ?? '')) return { ...token, sense: 'mustnt' }
  if (token.sense === 'QUOTE' && PATH_LIKE.test(token.text)) return { ...token, sense: 'PATH' }
  return token.sense === ',' && DASH.test(token.text) ? { ...token, sense: '—' } : token
}

function sentencesIn(text: string): Token[][] {
  const sentences: Token[][] = [[]]
  let depth = 0
  for (const token of tokensOf(text.replace(IDLE_WORDS, (words) => ' '.repeat(words.length))).map(retagged)) {
    const sentence = sentences.at(-1)!
    if (among('( )')(token)) depth = Math.max(depth + (token.sense === '(' ? 1 : -1), 0)
    if (!isStop(token)) sentence.push(token)
    else if (/^(?:e\.g|i\.e|etc)$/.test(sentence.at(-1)?.text ?? '')) continue
    else if (depth > 0) sentence.push({ ...token, sense: '—' })
    else sentences.push([])
  }
  return sentences.filter((sentence) => sentence.length > 0)
}

/** A lead or a heading is asked about by each passage below it, and is read once. */
export const sentencesOf = oncePer(({ text, form }: Passage): Token[][] => {
  const sentences = text.length > MAX_PASSAGE_LENGTH ? [] : sentencesIn(text)
  const first = sentences[0]?.[0]
  if (form === 'command' && first?.sense === 'QUOTE') first.sense = 'COMMAND'
  return sentences
})

/** The sentence without what stands in brackets, and each of those with the number of words that came before it. */
export function apart(sentence: Words): { main: Token[]; asides: { at: number; words: Token[] }[] } {
  const main: Token[] = []
  const asides: { at: number; words: Token[] }[] = []
  let depth = 0
  for (const token of sentence) {
    if (token.sense === '(' && depth++ === 0) asides.push({ at: main.length, words: [] })
    else if (token.sense === ')') depth = Math.max(depth - 1, 0)
    else (depth > 0 ? asides.at(-1)!.words : main).push(token)
  }
  return { main, asides: asides.filter(({ words }) => words.length > 0) }
}

export function upTo(words: Words, isEnd: (token: Token, at: number) => boolean): Token[] {
  const end = words.findIndex(isEnd)
  return words.slice(0, end < 0 ? undefined : end)
}

/** The words after the last token that passes the test. */
export const since = (words: Words, test: (token: Token) => boolean): Token[] =>
  words.slice(words.findLastIndex(test) + 1)

/** As `among`, but a name may also be the spelling of a word whose sense is wider. */
export function oneOf(names: string): (token: Token | undefined) => boolean {
  const isSense = among(names)
  return (token) =>
    isSense(token) || (!!token && !isLiteral(token) && isSense({ ...token, sense: token.text.toLowerCase() }))
}

/** What follows "If the build fails, …" in a passage is still about that case. */
export const followsCase = (sentences: readonly Words[], at: number): boolean =>
  sentences.slice(0, at).some(([first]) => among('if for while during in')(first))

export const isLiteral = among('PATH COMMAND FLAG QUOTE')
export const isFiller = oneOf(`the any directly unasked ever also even again bit particle already object of agent
  proactively raw bare plain blindly simply direct 手`)
