// A sentence is cut wherever a new instruction may start; pieces that start none go back to their neighbour.
import { slice, toPhrase, toSpan, type Phrase, type Span } from './literals.ts'
import { parseClause, withoutLead, type Mood } from './mood.ts'
import { everywhere, HAN, re } from './pattern.ts'

export interface Clause extends Phrase {
  mood: Mood
  body: string
  /** It hangs on an "if", or is one of several options, so it neither binds a check nor refuses a call. */
  isConditional: boolean
}

/** Grammar looks no further into one piece, which bounds the cost of every pattern. */
const MAX_PIECE_LENGTH = 600

const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs|cf))(?:[.!?](?![^ *])|\.(?=\)))|[。;]|[!?](?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff])[!?]/g
const JOINT = everywhere(re`
  , ?|: |(?<=[\u3400-\u9fff]):| (?:-{1,3}|->|=>) |[—–→]+| (?=(?:and|but|then|please|make sure|so (?:please|let|can|don))\b)|
  [ ](?=without (?:chang|modify|touch|edit|break|add|us|commit|push|runn|delet|remov|creat|alter)\w*ing\b)|
  [ ](?=let'?s |can you )|
  (?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])|(?=然后|并且|而是|但是|但(?=[先不别])|并(?=提交|推送|运行|发布|重启|跑))|
  (?<=[完好]了?[之以]?后)(?=再?(?:提交|推送|运行|发布|重启|跑))`)
const ASIDE = /\((?:but |please )?(not |do not |don'?t |never |不要|别)[^()]{1,200}\)/g
const CONDITION = re`
  ^(?:if|when|whenever|unless|once|until|in case|assuming|suppose|(?:let'?s )?say(?= i | we | the |$)|imagine|to repro\w*|(?:in|for|during) (?!now|the (?:moment|future)|this (?:task|session|repo|project))\w+|e\.g|for (?:example|instance)|otherwise|or|before|after|every time|each time|on \w+$)\b|
  ^(?:如果|假如|若|要是|万一|除非|一旦|否则|或者|当|每次|等(?!等)|比如|例如)|(?:的话|的时候|时|(?<![完好了之以])[之以]?后|之前)$`
const NARRATION = /^(?:(?:if|when|whenever|once|after|before|say|let's say) )?(?:i|we|he|she|they|it|users?|the \w+)\b/
/** A clause with its own subject, which a "but don't" or "and then" after it may share. */
const SHARED_SUBJECT = /\b(?:where|that|which|when|if|because|say) (?:we|they|i)\b/
/** The verbs after these say what the thing being built does. */
const DESCRIBES_PRODUCT = re`
  \b(?:script|hook|workflow|button|command|job|pipeline|function|alias|tool|bot|action|option|flag|feature|agent|users?) (?:that|which|to(?! create| replace)|can|will)\b|^add .{0,40}\b(?:flag|mode|option)$|
  (?<!\b(?:you|we)) should\b|\b(?:how to|able to)\b|(?:写|做|加|创建|实现|新建)一?个.{0,12}(?:脚本|按钮|命令|钩子|工作流|流水线)`
const TRAILING_CONDITION = /^and \w+ .*\b(?:if|when|once|unless)\b/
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
function continues(previous: Mood, lastWords: string, words: string, mood: Mood): boolean {
  if (mood === 'asked') return false
  if (words.startsWith('without ')) return !OPENS_ITEM.has(previous) || NARRATION.test(lastWords)
  const isJoined = /^(?:and|then|but) /.test(words)
  if (mood === 'ban' || mood === 'excuse')
    return SHARED_SUBJECT.test(lastWords) && (isJoined || / don'?t/.test(lastWords)) && !words.includes('please')
  if (previous === 'question') return isJoined || mood === 'wish'
  if (previous === 'statement') return isJoined && mood !== 'wish' && NARRATION.test(lastWords)
  if (previous === 'permission') return isJoined && mood === 'imperative'
  if (previous !== 'ban' && previous !== 'excuse') return false
  return mood === 'imperative' && !HAN.test(words) && (/^and \w+$/.test(words) || BARE_VERBS.test(words))
}

/** In a question, a bare command stands only after another command, or where the question comes after it. */
function standsInQuestion(mood: Mood, previous: Piece | undefined, words: string, isLast: boolean): boolean {
  if (mood === 'asked') return true
  if (mood === 'wish')
    return (
      /^(?:how about|what about|why don|i(?:'d| would| want))|帮|能否|能不能|可不可以/.test(words) ||
      previous?.mood === 'asked'
    )
  return previous ? OPENS_ITEM.has(previous.mood) : !isLast
}

function piecesOf(sentence: Span, isQuestion: boolean): Piece[] {
  const pieces: Piece[] = []
  let isConditional = false
  let lastWords = ''
  for (const [start, end] of cut(sentence.mask, JOINT)) {
    const words = wordsOf(sentence, start, end)
    const bare = withoutLead(words)
    const previous = pieces.at(-1)
    let { mood } = parseClause(words)
    if (mood === 'chatter') continue
    const opensCondition = CONDITION.test(bare) && mood !== 'ban'
    if (opensCondition && mood === 'wish' && !/^(?:如果|若|or |otherwise)|please|帮我/.test(bare)) mood = 'statement'
    if (isQuestion && OPENS_ITEM.has(mood) && !standsInQuestion(mood, previous, bare, end === sentence.mask.length)) {
      mood = 'statement'
    }
    isConditional ||= opensCondition
    // In "commit and push if it passes" the condition governs both verbs.
    if (previous && /^\w+$/.test(lastWords) && TRAILING_CONDITION.test(words)) previous.isConditional = true
    const opens = OPENS_ITEM.has(mood) && !(previous && continues(previous.mood, lastWords, words, mood))
    const opensQuestion = mood === 'question' && previous?.mood !== 'question' && !words.startsWith('and ')
    const startsContext = opensCondition && end < sentence.mask.length && !/^(?:or|unless|until|除非|或者)/.test(bare)
    if (!previous || opens || opensQuestion || (startsContext && OPENS_ITEM.has(previous.mood))) {
      const takesContext = previous?.mood === 'statement' && (isConditional || (mood !== 'ban' && mood !== 'excuse'))
      if (takesContext) pieces.pop()
      pieces.push({ start: takesContext ? previous.start : start, head: start, end, mood, isConditional })
    } else previous.end = end
    isConditional ||= mood !== 'ban' && DESCRIBES_PRODUCT.test(bare) && !bare.startsWith('use ')
    if (opens || !/^(?:and|then|but) /.test(words)) lastWords = bare
  }
  return pieces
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

/** A ban in brackets interrupts its sentence, so it is read apart. A bare "(not X)" names no action to refuse. */
function* asidesOf(sentence: Span): Generator<Clause> {
  for (const { 0: aside, 1: negation, index } of sentence.mask.matchAll(ASIDE)) {
    const piece = {
      start: index + 1,
      head: index + 1,
      end: index + aside.length - 1,
      isConditional: negation === 'not ',
    }
    const isBan =
      negation === 'not '
        ? /\buse\b/.test(sentence.mask.slice(Math.max(index - 40, 0), index))
        : parseClause(wordsOf(sentence, piece.start, piece.end)).mood === 'ban'
    if (isBan) yield toClause(sentence, { ...piece, mood: 'ban' }, false)
  }
}

export function* clausesOf(line: string): Generator<Clause> {
  const span = toSpan(line)
  for (const [start, end, mark] of cut(span.mask, SENTENCE_END)) {
    const sentence = slice(span, start, end)
    const main = { text: sentence.text, mask: sentence.mask.replace(ASIDE, (aside) => ' '.repeat(aside.length)) }
    const pieces = piecesOf(main, mark === '?')
    for (const piece of pieces) yield toClause(main, piece, mark === '?')
    if (pieces.some((piece) => OPENS_ITEM.has(piece.mood))) yield* asidesOf(sentence)
  }
}
