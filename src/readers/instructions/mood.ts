// What one clause does, read from its grammar alone.
import { isDeed, isLead, type Negation, negationIn } from './negation.ts'
import { among, dropWhile, has, isGrammar, isHan, isVerb, shapeOf, spelled, type Token } from './tokens.ts'

export type Mood =
  /** "Can you add…", "please add…": a request even inside a question. */
  | 'asked'
  | 'imperative'
  /** "X should…", "I want…", "maybe add…". */
  | 'wish'
  | 'ban'
  | 'permission'
  | 'question'
  | 'statement'
  | 'chatter'

export interface Parsed {
  mood: Mood
  /** The clause from its substance on; for a ban, what the negation reaches. */
  body: Token[]
  force?: Negation['force']
}

export const isLook = among('look tell plan check ask confirm')
export const isEdit = among('change fix implement write create add delete move overwrite rewrite rework apply make')
const isSmallTalk = among('confirm go-ahead continue no wait stop you i already bit object never-mind neednt not start')
const SMALL_TALK =
  /^(?:(?:let me|lemme) .*|why not|think (?:ultra ?)?hard(?:er)?|go|try again|\w+ (?:job|work|catch|idea))$/
const QUESTION =
  /^(?:what(?! i | you (?!plan\b|look\b))|q\b|question\b|(?:is|do|will|should|dont|cant|shouldnt|not) (?:i|you|they)\b|(?:is|will) (?!(?:at|to|in|for|with|yes|do|also)\b))/
const isFinite = (token: Token | undefined): boolean =>
  among('is will should trouble cant of')(token) || /^(?:went|got|took|broke|works|looks|says)$/.test(spelled(token))
const isObjectStart = among('the any this it PATH')

export const isOrder = (mood: Mood): boolean => mood === 'asked' || mood === 'imperative' || mood === 'wish'

export function parseClause(tokens: readonly Token[]): Parsed {
  const body = dropWhile(tokens, isLead)
  const leads = tokens.slice(0, tokens.length - body.length)
  const isChatter =
    body.every((token) => isLead(token) || isSmallTalk(token)) && !(has(body, 'confirm') && has(body, 'bit'))
  if (isChatter || (body.length < 12 && SMALL_TALK.test(body.map(spelled).join(' ')))) return { mood: 'chatter', body }
  const isAsked = leads.some(among('please canyou'))
  if (!isAsked && asks(body)) return { mood: 'question', body }
  const negation = negationIn(tokens)
  if (negation) return { mood: 'ban', body: negation.reach, force: negation.force }
  if (isAsked) return { mood: has(leads, 'canyou') && spelled(body[0]) === 'explain' ? 'question' : 'asked', body }
  const allowed = allowedBy(leads, body)
  if (allowed) return { mood: 'permission', body: allowed }
  return { mood: body.some(isHan) ? chineseMood(body) : englishMood(body), body }
}

function asks(body: readonly Token[]): boolean {
  if (!body.some(isHan)) return QUESTION.test(shapeOf(body.slice(0, 3))) || /^i .*what$/.test(shapeOf(body.slice(0, 3)))
  // 可以不要改吗 is a request.
  if (body[0]!.sense === 'dont' && isDeed(body[1])) return false
  if (shapeOf(body.slice(0, 2)) === 'i canyou' || /(.)[不没]\1$/.test(body.map(spelled).join(''))) return true
  // In 怎么都行 and 没什么, the question word means "any".
  const isAny = (index: number): boolean =>
    /^any yes\b/.test(shapeOf(body.slice(index + 1, index + 3))) || /没有?$/.test(spelled(body[index - 1]))
  const at = body.findIndex((token, index) => among('huh canyou')(token) || (token.sense === 'what' && !isAny(index)))
  // 看看是否 and 写一篇如何部署的文档 hold an indirect question.
  const before = body.slice(0, at)
  return (
    at >= 0 &&
    (body[at]!.sense !== 'canyou' || body[at - 1]?.text === '还') &&
    !has(before, 'please') &&
    !(
      isVerb(before[0]) &&
      body[at]!.sense === 'what' &&
      ((isLook(before[0]) && before[0]!.text !== '方案') ||
        /^写(?:清|明)/.test(before.map(spelled).join('')) ||
        (at > 2 && has(body.slice(at), 'the')))
    )
  )
}

/** "You can commit", 可以提交了, "pushing is fine now". */
function allowedBy(leads: readonly Token[], body: Token[]): Token[] | undefined {
  const at = body.findIndex((token) => token.sense === 'allowed' || token.text === '可以')
  if (body[at + 1]?.sense === 'not') return undefined
  const isTopic = (token: Token): boolean => among('it is now PATH folder')(token) || (!isHan(token) && isHan(body[at]))
  if (at >= 0 && body.slice(0, at).every(isTopic)) return body.toSpliced(at, 1).filter((token) => token.sense !== 'but')
  if (leads.at(-1)?.text === '可以' && isVerb(body[0])) return body
  const isFine = /^(?!it|this).{1,40} is (?:now )?yes(?: now| also)?$/.test(shapeOf(body.slice(0, 9)))
  return isFine && (body[0]!.ending === 'ing' || body[0]!.sense === 'PATH')
    ? body.filter((token) => !among('is yes')(token))
    : undefined
}

export function isImperative(body: readonly Token[]): boolean {
  const [first, second, third] = dropWhile(body, among('only directly unasked'))
  if (!first || first.ending) return false
  if (among('ensure go-ahead limit')(first) || spelled(first) === 'explain' || (first.sense === 'COMMAND' && !second))
    return true
  if (second?.sense === 'up' && isObjectStart(third) && !isGrammar(first)) return true
  if (isVerb(first) || /^(?:[a-z]{3,}(?:i[sz]e|fy)|re-[a-z]+)$/.test(first.sense)) {
    if (second && isGrammar(second) && !isFinite(second)) return true
    return !isFinite(second) && !(isFinite(third) && third!.sense !== 'of') && !(second?.ending === 'ed' && !third)
  }
  // An unknown word before an object is a verb.
  const isPlainWord = /^[a-z-]{3,20}(?<!ed|ing|ly|[^s]s)$/.test(first.sense) && !isGrammar(first)
  return (
    isPlainWord &&
    !/^(?:for|from|with|about|like|love|even|over|via|per)$/.test(first.sense) &&
    isObjectStart(second) &&
    !body.some(isFinite)
  )
}

function englishMood(body: readonly Token[]): Mood {
  if (isImperative(body)) return 'imperative'
  if (body[0]?.sense === 'maybe' && isImperative(dropWhile(body, among('maybe or i will also just')))) return 'wish'
  if (body.some(among('please canyou'))) return 'wish'
  const at = body.findIndex(among('should shouldnt'))
  const isGuess = /^(?:this|it) should (?:do|act|fix|go-ahead|is (?:yes|thanks))\b/.test(shapeOf(body.slice(0, 4)))
  return at >= 0 && !isGuess && !has(body.slice(at), 'what') ? 'wish' : 'statement'
}

function chineseMood(body: readonly Token[]): Mood {
  const [first] = dropWhile(body, (token) => isLead(token) || among('you only directly any continue')(token))
  const isMarked = body.some(
    (token) => among('please canyou bit')(token) || /^(?:把|将|吧|改成|改为|换成|去掉)$/.test(token.text),
  )
  const isOnTrouble = among('fix ensure make rework look check add delete')(first) && !has(body, 'if')
  const isReport = first?.sense === 'i' || body.some(among('already trouble cant if after'))
  if (has(body, 'please')) return 'wish'
  // In 等会告诉你 it is the user who will act.
  if (/i unasked|tell you\b/.test(shapeOf(body))) return 'statement'
  if (isReport && !isOnTrouble && !(isMarked && first?.sense !== 'i')) return has(body, 'should') ? 'wish' : 'statement'
  if (isVerb(first) || among('ensure')(first) || (among('object in')(first) && body.some(isVerb))) return 'imperative'
  // "README 也更新下" names its object first.
  if (isEdit(body.at(-2)) && /^一?下$/.test(body.at(-1)!.text) && !has(body, 'should')) return 'imperative'
  return isMarked || has(body, 'should') || body.some((token) => isVerb(token) && !among('plan test do')(token))
    ? 'wish'
    : 'statement'
}
