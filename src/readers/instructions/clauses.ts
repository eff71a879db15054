// The pieces of a sentence become clauses. A piece that starts no instruction goes back to its neighbour.
import { isLook, isOrder, type Parsed, parseClause } from './mood.ts'
import { describesFeature, isLead, isNegator } from './negation.ts'
import { MAX_TOKENS, piecesOf } from './pieces.ts'
import { isGitVerb } from './scopes.ts'
import { among, dropWhile, has, isGrammar, isHan, isVerb, shapeOf, spelled, type Token, tokensOf } from './tokens.ts'

export interface Clause extends Parsed {
  /** An exact part of the line. */
  text: string
  tokens: Token[]
  /** It hangs on an "if", or tells what something else does, so it neither binds a check nor refuses a call. */
  isConditional: boolean
  /** Its sentence says "always" or "before you finish". */
  isStanding: boolean
  /** The path that its "it" may mean. */
  topic?: string | undefined
}

const MAX_WORD = 100
/** In Chinese characters, as in 文件夹. */
const LONGEST_NOUN = 3

const SOMETHING_ELSE_ACTS =
  /\b(?:script|hook|workflow|button|command|job|pipeline|function|tool|bot|option|flag|FLAG|feature|agent) (?:this|what|to|will)\b|\bwhat to\b|(?<!\b(?:i|you) )\bshould\b|^(?:write|create|add|do) the .*(?:script|flag|mode|按钮)$/
const OTHERS_WILL = /\b(?:i|they) will\b|\b(?:ready|able|possible) to\b|\b(?:this|what|if|because) (?:i|they|it)\b/

/** Whether a piece goes on with what a ban forbids: "don't commit, push or merge", "…, except a.ts". */
function widensBan(ban: Clause, piece: readonly Token[], rest: readonly Token[][]): boolean {
  const [first] = piece
  if (among('or outside until before without if')(first) || /^but (?:only|PATH|outside|if)/.test(shapeOf(piece)))
    return !piece.some(among('please canyou')) && (first!.sense !== 'if' || rest.length === 0)
  // Only a list goes on after a comma, and what a ban runs on into has none.
  if (!first!.isAfterPause && first!.sense !== 'and') return false
  if (piece.some(isNegator) || has(piece, 'instead') || isLead(first) !== (first!.sense === 'and')) return false
  const [head] = dropWhile(piece, among('and'))
  const last = ban.body.at(-1)
  if (isVerb(head) && !head!.ending) {
    const isInList = first === head && [piece, ...rest.slice(0, 4)].some((later) => has(later, 'or'))
    return !isHan(head) && ((isGitVerb(last) && isGitVerb(head)) || isInList)
  }
  // 60分算及格 starts like a name, and goes on to say something of it.
  const isSentence = piece.filter(isHan).map(spelled).join('').length > LONGEST_NOUN
  return (
    head !== undefined &&
    (head.sense === 'PATH' || (!isHan(head) && !isSentence && !among('i you it they this')(head))) &&
    piece.length <= 5 &&
    !piece.some((token) => isGrammar(token) && !among('the any and or')(token))
  )
}

/** Whether a piece that looks like an instruction shares the subject of the one before it. */
function sharesSubject(previous: Clause, piece: readonly Token[], { mood, force }: Parsed): boolean {
  if (mood === 'asked' || mood === 'wish') return false
  if (piece[0]!.sense === 'without' && describesFeature(previous.tokens)) return true
  if (piece[0]!.sense === 'without') return !isOrder(previous.mood) && !has(previous.tokens, 'go-ahead')
  if (mood === 'ban' && /\bthey dont\b|\bwhat i \S+ \S+$/.test(shapeOf(previous.tokens))) return true
  if (force === 'weak' && piece[0]!.sense === 'and' && previous.mood === 'statement') return true
  if (!among('and but then')(piece[0]) || isHan(piece[0])) return false
  if (previous.mood === 'question' || (previous.mood === 'permission' && mood === 'imperative')) return true
  const shape = shapeOf(previous.tokens)
  if (previous.mood === 'statement')
    return (
      (/^(?:\S+ )?(?:i|it|they)\b/.test(shape) &&
        (mood !== 'ban' || piece[0]!.sense === 'and' || has(previous.tokens, 'if')) &&
        !/^i will\b/.test(shape)) ||
      (mood !== 'ban' && OTHERS_WILL.test(shape))
    )
  return previous.mood !== 'ban' && OTHERS_WILL.test(shape) && piece[0]!.sense === 'and' && !isLook(previous.body[0])
}

/** "If it fails", "in preview mode", 点击按钮时. */
function isCondition(piece: readonly Token[]): boolean {
  const body = dropWhile(piece, isLead)
  if (body[0]?.sense === 'until' && body.some(among('i confirm'))) return false
  if (among('if until after or')(body[0]) || (isHan(body.at(-1)) && among('if after')(body.at(-1)))) return true
  const isPlace = /^(?:in|for|during)\b/.test(body[0]?.sense ?? '') && !isHan(body[0])
  return (
    isPlace &&
    body.length < 6 &&
    !body.some(
      (token) => among('this PATH')(token) || /meantime|hand|addition|general|short|fact|safety/.test(token.sense),
    )
  )
}

/** Never a part of a word: a password may hold any sign, and half of one would escape redaction. */
function excerpt(line: string, start: number, end: number): string {
  let [from, to] = [start, end]
  while (from > start - MAX_WORD && /[!-~]/.test(line[from - 1] ?? '')) from--
  while (to < end + MAX_WORD && /[!-~]/.test(line[to] ?? '')) to++
  const isPlain = (word: string): boolean => /^[("'`*]*[a-z][a-z'./_-]*[`"')*]*[.,:;!?]*$/i.test(word)
  const firstWord = /^[!-~]*/.exec(line.slice(from, start + MAX_WORD))![0]
  const lastWord = line
    .slice(Math.max(end - MAX_WORD, from), to)
    .split(/[^!-~]/)
    .at(-1)!
  return line.slice(
    isPlain(firstWord) ? start : from,
    isPlain(lastWord) || /^[.,:]$/.test(line.slice(end, to)) ? end : to,
  )
}

function clausesOfSentence(line: string, sentence: readonly Token[], isQuestion: boolean): Clause[] {
  const clauses: Clause[] = []
  const pieces = piecesOf(sentence)
  const isStanding = has(sentence, 'always') || /^if you (?:change|rework) /.test(shapeOf(sentence.slice(0, 4)))
  // In "…, right?" the question is what comes before the tag.
  const lastAsked = pieces.length - (/^(?:or|right|no|correct)$/.test(pieces.at(-1)?.map(spelled).join() ?? '') ? 2 : 1)
  let isConditional = false
  let isOfProduct = false
  let textStart = 0
  let context: number | undefined
  pieces.forEach((piece, at) => {
    const previous = clauses.at(-1)
    const parsed = parseClause(piece)
    const [{ start }, { end }] = [piece[0]!, piece.at(-1)!]
    const isInOrder = previous !== undefined && start >= previous.tokens[0]!.start && end > previous.tokens.at(-1)!.end
    const widens = isInOrder && previous.mood === 'ban' && widensBan(previous, piece, pieces.slice(at + 1, at + 5))
    const trails =
      isInOrder &&
      (piece.every(among('please')) ||
        (parsed.mood === 'statement' &&
          isOrder(previous.mood) &&
          !isCondition(piece) &&
          !piece.some(among('confirm then'))))
    if (
      isInOrder &&
      previous.tokens.length < MAX_TOKENS &&
      (widens || trails || sharesSubject(previous, piece, parsed))
    ) {
      previous.text = excerpt(line, textStart, end)
      previous.tokens.push(...piece)
      // "It needs the VPN, that's expected" wishes for nothing.
      if (previous.mood === 'wish' && has(piece, 'expected')) previous.mood = 'statement'
      // 不要动：a.py names its first object after the colon.
      const isFirstObject = previous.body.length === 1 && isVerb(previous.body[0]) && piece[0]!.sense === 'PATH'
      if (!trails)
        previous.body.push(
          ...(widens && !isFirstObject && !isGrammar(piece[0]!) ? [{ ...piece[0]!, sense: 'or' }] : []),
          ...piece,
        )
      return
    }
    const isIf = isCondition(piece) && !isStanding
    // Sentences run on over commas, so a condition does not reach a later ban that turns to the agent.
    const isTurned = parsed.mood === 'ban' && previous !== undefined && !isCondition(previous.tokens)
    if (isTurned && piece.some(among(piece.some(isHan) ? 'you first yet directly code please' : 'yet please')))
      isConditional = false
    let { mood } = parsed
    if (isIf && mood !== 'question' && !(mood === 'wish' && piece.length > 4)) mood = 'statement'
    if (isQuestion && !standsInQuestion(piece, mood, clauses, at >= lastAsked)) mood = 'question'
    // After "write a script to…", "don't commit" is for the agent, and "don't write any files" may be for the script.
    const isToAgent = mood === 'ban' && (piece.some(among('yet please code')) || !piece.some(among('any anything and')))
    // After "it should return None", "add a test" is for the agent.
    const ordersTest = previous?.mood === 'wish' && /^(?:add|write) (?:\S+ ){0,2}test$/.test(shapeOf(piece))
    const takesContext = isOrder(mood) || (mood === 'ban' && isConditional)
    const ownStart = piece[0]!.sense === 'and' ? (piece[1]?.start ?? start) : start
    textStart = takesContext && isInOrder ? (context ?? ownStart) : ownStart
    const text = excerpt(line, textStart, end)
    clauses.push({
      ...parsed,
      mood,
      text,
      tokens: [...piece],
      isConditional: isConditional || isIf || (isOfProduct && !isToAgent && !ordersTest),
      isStanding,
    })
    // "Commit and push if it works"
    if (previous && piece[0]!.sense === 'and' && has(piece, 'if') && isOrder(previous.mood))
      previous.isConditional = true
    isConditional ||= isIf
    isOfProduct ||= mood !== 'ban' && SOMETHING_ELSE_ACTS.test(shapeOf(piece)) && !has(piece, 'passing')
    context = mood === 'statement' ? (context ?? start) : undefined
  })
  return clauses
}

/** In a question, a bare command stands only beside a request, or where the question comes after it. */
function standsInQuestion(
  piece: readonly Token[],
  mood: Parsed['mood'],
  before: readonly Clause[],
  isLast: boolean,
): boolean {
  if (piece[0]!.sense === 'what') return false
  if (mood === 'asked' || mood === 'chatter' || piece.some(among('canyou please')))
    return !spelled(piece.find(among('please'))).startsWith('you ')
  if (mood === 'imperative' || mood === 'ban') return !isLast || before.some((clause) => clause.mood === 'asked')
  return !isLast && mood !== 'permission'
}

export function* clausesOf(line: string): Generator<Clause> {
  let sentence: Token[] = []
  for (const token of [...tokensOf(line), undefined]) {
    if (token && token.sense !== '.' && token.sense !== '?') sentence.push(token)
    else {
      yield* clausesOfSentence(line, sentence, token?.sense === '?')
      sentence = []
    }
  }
}
