// A passage as sentences of tokens. A document marks its names with backticks, and its explanations with dashes and brackets.
import { among, type Token, tokensOf } from '../instructions/tokens.ts'
import type { Passage } from './types.ts'

export type Words = readonly Token[]

const PATH_LIKE = /^(?=.*[/*])[\w.*-]+(?:\/[\w.*@-]*)*$/
const DASH = /^(?:[-—–→]+|[-=]+>)$/
/** These narrow nothing, though they begin as a condition does. */
const IDLE_WORDS =
  /\bby default\b|\bonce(?= (?:on|before)\b)|\bin this (?:repo|repository|project|codebase)\b|\bfor any reason\b|(?<=--no-verify`?) when (?:commit|push)\w+|\bfor (?:package|dependency) management\b/gi
const isStop = among('. ?')

function retagged(token: Token): Token {
  if (token.sense === 'QUOTE' && PATH_LIKE.test(token.text)) return { ...token, sense: 'PATH' }
  return token.sense === ',' && DASH.test(token.text) ? { ...token, sense: '—' } : token
}

export function sentencesIn(text: string): Token[][] {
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

const known = new WeakMap<Passage, Token[][]>()

/** A lead or a heading is asked for by each passage below it, and is read once. */
export function sentencesOf(passage: Passage): Token[][] {
  const sentences = known.get(passage) ?? sentencesIn(passage.text)
  const first = sentences[0]?.[0]
  if (passage.form === 'command' && first?.sense === 'QUOTE') first.sense = 'COMMAND'
  known.set(passage, sentences)
  return sentences
}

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
  return { main, asides }
}

export function upTo(words: Words, isEnd: (token: Token, at: number) => boolean): Token[] {
  const end = words.findIndex(isEnd)
  return words.slice(0, end < 0 ? undefined : end)
}

/** The words after the last token that passes the test. */
export const since = (words: Words, test: (token: Token) => boolean): Token[] =>
  words.slice(words.findLastIndex(test) + 1)

/** A test for one of these senses, or for a word that is spelled so. */
export function oneOf(names: string): (token: Token | undefined) => boolean {
  const set = new Set(names.split(/\s+/))
  return (token) =>
    token !== undefined && (set.has(token.sense) || (!isLiteral(token) && set.has(token.text.toLowerCase())))
}

export const isLiteral = among('PATH COMMAND FLAG QUOTE')
