// The first stage: a line of either language becomes tokens, each with the sense by which the grammar knows it.
import { entryIn } from '../collections.ts'
import { everywhere, fold, HAN, matchesOf, re } from '../pattern.ts'
import { wordSet } from '../text.ts'
import { GRAMMAR_SENSES, SENSES, SIMPLIFIED, VERB_SENSES } from './lexicon.ts'
import { BARE_COMMAND, HAN_PATH, isPath, QUOTED, senseOfQuoted } from './literals.ts'
import { corrected } from './slips.ts'

export interface Token {
  /** A row of the lexicon; PATH, COMMAND, FLAG, QUOTE or URL; one of `.?,:()`; or else the word in lower case. */
  sense: string
  /** As typed, without quotes. */
  text: string
  start: number
  end: number
  /** What an English word has after its stem. */
  ending?: 's' | 'ed' | 'ing'
  /** A comma or a colon stands before it. */
  isAfterPause?: true
}

const LETTER = /[\w\u00c0-\u1fff\u3040-\u30ff\uac00-\ud7af]/
const PIECE = everywhere(re`
  (?<quoted>${QUOTED})|(?<URL>\bhttps?://[!-~]*[\w/])|(?<COMMAND>${BARE_COMMAND})|(?<FLAG>(?<![\w-])(?:--[a-z]|-d(?=[a-z]{4}))[\w-]*)|
  (?<PATH>${HAN_PATH})|(?<mark>\.{2,}(?![\\/])|[-=]+>|(?<!\S)-+(?!\S)|-+(?=just |don'?t )|(?<=[\u3400-\u9fff]) +(?=[\u3400-\u9fff]))|
  (?:#file:|\b[a-z]:(?=[\\/]))?(?:${LETTER}|[@~*/\\]|-(?!-|just |don'?t )|\.\.(?=[\\/])|\.(?!don|do not|please)(?=${LETTER}|[*/\\]))+(?:'t\b|:\d[\d:-]*)?|
  (?<=\w)'(?:ll|re|ve|[msd])\b|👍|[\u3400-\u9fff&+、]|(?<sign>[.!?。;,:()—–→…])`)
const TRADITIONAL = new RegExp(`[${[...SIMPLIFIED.keys()].join('')}]`, 'g')
const LITERALS = ['URL', 'COMMAND', 'FLAG', 'PATH']
const EMPHASIS = /(?<![/*])\*\*(?![/*])/g
const MARKS: Record<string, string> = { '!': '.', '。': '.', ';': '.', '…': '.', '—': ',', '–': ',', '→': ',' }
/** "Don't code" and "no actions" both mean "don't implement". */
const NOUNS_AS_VERBS = new Map(Object.entries({ code: 'dont', action: 'no', actions: 'no' }))
const ENDINGS = [
  [/ies$/, 'y', 's'],
  [/e?s$/, '', 's'],
  [/s$/, '', 's'],
  [/(?:ed|ied)$/, '', 'ed'],
  [/ied$/, 'y', 'ed'],
  [/d$/, '', 'ed'],
  [/(.)\1ed$/, '$1', 'ed'],
  [/ing$/, '', 'ing'],
  [/ing$/, 'e', 'ing'],
  [/(.)\1ing$/, '$1', 'ing'],
] as const

const joined = (words: string, next: string): string =>
  HAN.test(next) || HAN.test(words.at(-1)!) ? words + next : `${words}_${next}`

/** Every beginning of a spelling, so that the search for the longest one stops early. */
const BEGINNINGS = new Set(
  [...SENSES.keys()].flatMap((spelling) => Array.from(spelling, (_, at) => spelling.slice(0, at + 1))),
)

function* piecesOf(line: string, plain: string): Generator<Token> {
  const folded = fold(plain).replace(EMPHASIS, '  ')
  for (const { 0: found, index: start, groups = {} } of matchesOf(PIECE, folded)) {
    const end = start + found.length
    const text = line.slice(start, end)
    const literal = LITERALS.find((name) => groups[name])
    const name = found.replace(/^(?:@|#file:)|:[\d:-]+$/g, '')
    if (literal) yield { sense: literal, text, start, end }
    else if (groups.quoted) {
      const sense = senseOfQuoted(found, folded.slice(Math.max(start - 8, 0), start))
      yield { sense, text: text.slice(1, -1).replace(sense === 'PATH' ? /^@|:[\d:-]+$/g : /^$/, ''), start, end }
    } else if (groups.mark) yield { sense: found[0] === '.' ? '.' : ',', text, start, end }
    else if (groups.sign) yield { sense: MARKS[found] ?? found, text, start, end }
    else if (isPath(name))
      yield { sense: 'PATH', text: text.slice(found.indexOf(name)).slice(0, name.length), start, end }
    else yield* alternativesIn({ sense: found === '、' ? 'or' : corrected(found.replace("'t", 't')), text, start, end })
  }
}

/** "commit/push" is two verbs, and origin/main one name. */
function alternativesIn(token: Token): Token[] {
  const { sense, start, end } = token
  if (sense === '/') return [{ ...token, sense: 'or' }]
  const parts = sense.length < 40 && sense.includes('/') ? sense.split('/') : []
  if (parts.length === 0 || !(parts.every((part) => SENSES.has(part)) || SENSES.get(parts[0]!) === 'change'))
    return [token]
  return parts.flatMap((part) => ['or', part].map((word) => ({ sense: word, text: word, start, end }))).slice(1)
}

function inflected(token: Token): Token {
  for (const [pattern, stem, ending] of /^[a-z-]{2,20}[sdg]$/.test(token.sense) ? ENDINGS : []) {
    const sense = pattern.test(token.sense) ? SENSES.get(token.sense.replace(pattern, stem)) : undefined
    if (sense !== undefined && !GRAMMAR_SENSES.has(sense)) return { ...token, sense, ending }
  }
  return token
}

export function tokensOf(line: string): Token[] {
  const plain = line.replace(TRADITIONAL, (character) => SIMPLIFIED.get(character)!)
  const pieces = [...piecesOf(line, plain)]
  const tokens: Token[] = []
  let isAfterUnknown = false
  for (let at = 0; at < pieces.length; at++) {
    const first = pieces[at]!
    let sense: string | undefined
    let words = first.sense
    for (let next = at; BEGINNINGS.has(words); words = joined(words, pieces[++next]?.sense ?? '.')) {
      if (SENSES.has(words)) [sense, at] = [SENSES.get(words), next]
    }
    if (NOUNS_AS_VERBS.get(first.sense) === (tokens.at(-1)?.sense ?? '')) sense = 'implement'
    const { end } = pieces[at]!
    const isUnknown = sense === undefined && HAN.test(first.sense)
    const start = isUnknown && isAfterUnknown ? tokens.pop()!.start : first.start
    if (isUnknown || sense !== undefined)
      tokens.push({ sense: sense ?? 'word', text: plain.slice(start, end), start, end })
    else tokens.push(inflected(first))
    isAfterUnknown = isUnknown
  }
  return tokens
}

type TokenTest = (token: Token | undefined) => boolean

const testsBySenses = new Map<string, TokenTest>()

/** A test for one of these senses. The grammar asks for it at every token, so each list is split once. */
export function among(senses: string): TokenTest {
  return entryIn(testsBySenses, senses, () => {
    const set = wordSet(senses)
    return (token) => token !== undefined && set.has(token.sense)
  })
}

export const has = (tokens: readonly Token[], sense: string): boolean => tokens.some((token) => token.sense === sense)
export const isHan = (token: Token | undefined): boolean =>
  token !== undefined && token.text >= '\u3400' && token.text < '\ua000'
export const isVerb = (token: Token | undefined): boolean => token !== undefined && VERB_SENSES.has(token.sense)
export const isGrammar = (token: Token): boolean => GRAMMAR_SENSES.has(token.sense)
export const spelled = (token: Token | undefined): string => (isHan(token) ? token!.text : fold(token?.text ?? ''))

/** The senses in a row, for a pattern to match. */
export const shapeOf = (tokens: readonly Token[]): string => tokens.map(({ sense }) => sense).join(' ')

/** A word that the sentence leaves unsaid. */
export const implied = (sense: string, text = ''): Token => ({ sense, text, start: 0, end: 0 })

export function dropWhile(tokens: readonly Token[], test: (token: Token) => boolean): Token[] {
  const at = tokens.findIndex((token) => !test(token))
  return at < 0 ? [] : tokens.slice(at)
}

/** The runs between the tokens that pass the test. */
export function splitAt(tokens: readonly Token[], test: (token: Token) => boolean): Token[][] {
  const runs: Token[][] = [[]]
  for (const token of tokens) {
    if (test(token)) runs.push([])
    else runs.at(-1)!.push(token)
  }
  return runs.filter((run) => run.length > 0)
}
