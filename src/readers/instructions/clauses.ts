// A sentence is cut wherever a new instruction may start; pieces that start none go back to their neighbour.
import { slice, toPhrase, toSpan, type Phrase, type Span } from './literals.ts'
import { parseClause, withoutLead, type Mood } from './mood.ts'
import { everywhere, re } from './pattern.ts'

export interface Clause extends Phrase {
  mood: Mood
  body: string
  /** It hangs on an "if", or is one of several options, so it neither binds a check nor refuses a call. */
  isConditional: boolean
}

/** Grammar looks no further into one piece, which bounds the cost of every pattern. */
const MAX_PIECE_LENGTH = 600

const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?](?![^ )*])|[。;]|[!?](?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff])[!?]/g
const JOINT = everywhere(re`
  , ?|: |(?<=[\u3400-\u9fff]):| (?:-{1,3}|->|=>) |[—–→]+| (?=(?:and|but|then|please|make sure|so (?:please|let|can|don))\b)|
   (?=without (?:chang|modify|touch|edit|break|add|us|commit|push|runn|delet|remov|creat|alter)\w*ing\b)|
  (?<!\b(?:you|we|i|they|that|which|who|to|s)|s) (?=(?:don'?t|do not|let'?s|can (?:you|we))\b)|
  (?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])|(?=然后|并且|而是|但是|但(?=[先不别])|并(?=提交|推送|运行|发布|重启|跑))|
  (?<=[完好]了?[之以]?后)(?=再?(?:提交|推送|运行|发布|重启|跑))|\((?=(?:but |please )?(?:do not|don'?t|never) |不要|别)`)
const CONDITION = re`
  ^(?:if|when|whenever|unless|once|until|in case|assuming|suppose|say|imagine|otherwise|or|before|after|every time|each time|on \w+$)\b|
  ^(?:如果|假如|若|要是|万一|除非|一旦|否则|或者|当|每次|等(?!等)|比如|例如)|(?:的话|的时候|时|[之以]?后|之前)$`
const NARRATION = /^(?:(?:if|when|whenever|once|after|before|say|let's say) )?(?:i|we|he|she|they|it|users?|the \w+)\b/
const BARE_VERBS = /^(?:\w+|(?:\w+ )?(?:or|nor) .*)$/
const OPENS_ITEM: ReadonlySet<Mood> = new Set(['asked', 'imperative', 'wish', 'ban', 'excuse', 'permission'])

interface Piece {
  start: number
  end: number
  mood: Mood
  isConditional: boolean
  /** Where the piece that gave the mood starts. Context before it is part of the text but not of the body. */
  head: number
}

function* cut(mask: string, joints: RegExp): Generator<[start: number, end: number, joint: string]> {
  let start = 0
  for (const joint of mask.matchAll(joints)) {
    if (joint.index > start) yield [start, joint.index, joint[0]]
    start = joint.index + joint[0].length
  }
  if (start < mask.length) yield [start, mask.length, '']
}

function wordsOf(sentence: Span, start: number, end: number): string {
  return toPhrase(slice(sentence, start, Math.min(end, start + MAX_PIECE_LENGTH))).words
}

/** Whether a piece that looks like an instruction only goes on with the one before it. */
function continues(previous: Piece, previousWords: string, words: string, mood: Mood): boolean {
  if (mood === 'asked') return false
  const isJoined = /^(?:and|then|but) /.test(words)
  if (previous.mood === 'question') return isJoined || mood === 'wish'
  if (previous.mood === 'statement') return isJoined && NARRATION.test(previousWords)
  if (previous.mood === 'wish' || previous.mood === 'permission') return isJoined && mood === 'imperative'
  if (previous.mood !== 'ban' && previous.mood !== 'excuse') return false
  return mood === 'imperative' && (words.startsWith('and ') || (BARE_VERBS.test(words) && /^[ -~]+$/.test(words)))
}

function piecesOf(sentence: Span, isQuestion: boolean): Piece[] {
  const pieces: Piece[] = []
  let isConditional = false
  let previousWords = ''
  for (const [start, end] of cut(sentence.mask, JOINT)) {
    const words = wordsOf(sentence, start, end)
    const bare = withoutLead(words)
    const opensCondition = CONDITION.test(bare)
    let { mood } = parseClause(words)
    if (opensCondition && mood !== 'question' && !/^(?:如果|若|before|or |otherwise)/.test(bare)) mood = 'statement'
    if (isQuestion && OPENS_ITEM.has(mood) && mood !== 'asked' && !standsInQuestion(mood, pieces, bare))
      mood = 'statement'
    isConditional ||= opensCondition
    const previous = pieces.at(-1)
    const opens = OPENS_ITEM.has(mood) && !(previous && continues(previous, previousWords, words, mood))
    if (mood === 'chatter' && !previous) continue
    if (!previous || opens || (mood === 'question' && previous.mood !== 'question' && !words.startsWith('and '))) {
      const takesContext = previous?.mood === 'statement' && (isConditional || (mood !== 'ban' && mood !== 'excuse'))
      if (takesContext) pieces.pop()
      pieces.push({ start: takesContext ? previous.start : start, head: start, end, mood, isConditional })
      previousWords = bare
    } else if (mood !== 'chatter') previous.end = end
  }
  return pieces
}

/** In a question, only a command that no story or question leads up to is still a command. */
function standsInQuestion(mood: Mood, before: Piece[], words: string): boolean {
  if (mood === 'wish') return /^(?:how about|what about|why don|i(?:'d| would| want))/.test(words)
  return before.every((piece) => OPENS_ITEM.has(piece.mood))
}

function toClause(sentence: Span, piece: Piece, isQuestion: boolean): Clause {
  const span = slice(sentence, piece.start, piece.end)
  const phrase = toPhrase(slice(sentence, piece.head, Math.min(piece.end, piece.head + MAX_PIECE_LENGTH)))
  const words = phrase.words.replace(/[ .,:)]{1,20}$/, '')
  return {
    text: span.text.trim().replace(/^(?:and then|and|then|but) /i, ''),
    literals: phrase.literals,
    words,
    body: parseClause(words).body,
    mood: piece.mood === 'statement' && isQuestion ? 'question' : piece.mood,
    isConditional: piece.isConditional || piece.end - piece.head > MAX_PIECE_LENGTH,
  }
}

export function* clausesOf(line: string): Generator<Clause> {
  const span = toSpan(line)
  for (const [start, end, mark] of cut(span.mask, SENTENCE_END)) {
    const sentence = slice(span, start, end)
    for (const piece of piecesOf(sentence, mark === '?')) yield toClause(sentence, piece, mark === '?')
  }
}
