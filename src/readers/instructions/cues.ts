// Where a clause holds the agent back, however it is built: a cue, the verb that it denies, and the words on each side.
import { isLook } from './mood.ts'
import { isDeed, isLead, isNegator, type Negation, STATES_OF_MIND } from './negation.ts'
import { isFiller } from './objects.ts'
import { among, has, implied, isGrammar, isHan, isVerb, spelled, type Token } from './tokens.ts'

export interface Cue {
  force: Negation['force']
  /** An order with the verb right after it, and nothing before it that could be its subject. */
  isDirect: boolean
  /** Known or not. Where the words have none it is implied, and `none` for "no web search". */
  verb: Token
  /** The words before the verb and after it. The object is in one of them. */
  left: Token[]
  right: Token[]
}

const MAX_CUES = 3
/** How far a verb may stand from its negation. */
const VERB_REACH = 6
const isBar = among('forbidden off-limits untouched read-only')
const isDelay = (token: Token): boolean => token.sense === 'stop' || token.text === '暂缓'
const isJoint = among('but so because then')
/** These carry another verb: "don't go editing", "don't make any changes". */
const isLight = (token: Token): boolean =>
  among('do make start try_to is will should allowed')(token) ||
  /^(?:go|gonna|gets?|try|think|给我)$/.test(spelled(token))
const isWorkVerb = (token: Token | undefined): boolean =>
  isDeed(token) || among('apply go-ahead start open migrate ship switch pull')(token)
/** Words before a negation that make it a report, or another's words. */
const TELLS = /\b(?:do(?:es)?|did|was|were|ha[sd]|never said)\b|n't|longer|写着|提示|如果|为什么|怎么|不是/

function windowAt(tokens: readonly Token[], at: number): [left: Token[], right: Token[]] {
  const from = tokens.findLastIndex(
    (token, index) => index <= at && (token.isAfterPause || (isJoint(token) && !isHan(token))),
  )
  const to = tokens.findIndex((token, index) => index > at && (token.isAfterPause || (isJoint(token) && !isHan(token))))
  return [tokens.slice(Math.max(from, 0), at), tokens.slice(at + 1, to < 0 ? undefined : to)]
}

function forceInChinese({ sense, text }: Token, left: Token[], right: Token[]): Cue['force'] | undefined {
  if (
    right[0]?.sense === 'the' ||
    (right.length === 0 && sense !== 'untouched') ||
    (has(right, 'huh') && sense !== 'dont')
  )
    return undefined
  if (sense === 'dont' || sense === 'never' || (sense === 'untouched' && has(left, 'keep'))) return 'firm'
  if (right.some((token) => /^(?:就|会|能|的话|掉)$/.test(token.text) || among('trouble what i')(token)))
    return undefined
  if (sense === 'neednt') return 'excuse'
  // 前端不更新 and 脚本不运行 tell of trouble.
  const [verb] = right.filter((token) => !isFiller(token))
  const isMeant =
    among('first yet this-time any')(left.at(-1)) ||
    left.at(-1)?.text === '还' ||
    /^(?:[动改碰删]|修改|删除|改动)$/.test(verb?.text ?? '')
  return (isMeant && isWorkVerb(verb) && !(text === '不能' && left.length === 0 && right.length > 1)) ||
    /^(?:不涉及|原封不动|暂缓|避免)$/.test(text)
    ? 'weak'
    : undefined
}

function forceInEnglish(cue: Token, left: Token[], right: Token[]): Cue['force'] | undefined {
  const subject = left.findLast((token) => !among('also just please now ever then first and but so will is')(token))
  const word = spelled(subject)
  const said = right.map(spelled).join(' ')
  const isAddressed =
    !subject || /^(?:you|u|said|better|rather|to)$|you /.test(word) || left.some(among('please canyou'))
  const isOrdered = isAddressed || /^(?:to )?(?:be|gets?) \w+(?:ed|en|ne)\b/.test(said)
  const [verb] = right.filter((token) => !isFiller(token) && !isLight(token) && token.sense !== 'to')
  if (among('i they it')(right[0]) || spelled(right[0]) === 'you') return undefined
  switch (cue.sense) {
    case 'dont':
    case 'never':
      if (right[0]?.ending === 's' || said === 'work') return undefined
      if (isOrdered || word === 'we') return isOrdered ? 'firm' : 'weak'
      // "Don't" has no singular subject, so what stands before it is a topic or another clause.
      return cue.sense === 'never' || among('i they it this what')(subject) || /[^s]s$/.test(word) ? undefined : 'firm'
    case 'mustnt':
    case 'shouldnt':
    case 'cant':
      return (isOrdered && subject) || word === 'we' ? (cue.sense === 'cant' ? 'weak' : 'firm') : undefined
    case 'not':
      if (!isWorkVerb(verb) || (verb!.ending === 'ed' && isAddressed)) return undefined
      return isOrdered && subject
        ? 'firm'
        : isAddressed || word === 'we' || right[0]!.sense === 'to'
          ? 'weak'
          : undefined
    case 'nothing':
    case 'no':
      if (/\b(?:should|may|is to) be\b|^gets \w+ed\b/.test(said)) return 'firm'
      // "No pushing", "no new files", "no code yet"
      return (isAddressed || !isVerb(subject)) &&
        right.length < 6 &&
        (verb?.ending === 'ing' || among('new any')(right[0]) || has(right, 'yet'))
        ? 'weak'
        : undefined
    case 'without':
      return left.some(among('i it they is able will')) || !(verb?.ending === 'ing' || has(right, 'new'))
        ? undefined
        : 'firm'
    case 'read-only':
      return left.some(among('PATH folder')) && has(left, 'keep') ? 'firm' : undefined
    case 'untouched':
      return left.some((token) => token.sense === 'keep' && !token.ending) && right.every(isGrammar)
        ? 'firm'
        : undefined
    case 'forbidden':
    case 'off-limits':
      return spelled(cue).startsWith('out of i') || right.length > 5 || has(right, 'with') ? undefined : 'firm'
    case 'neednt':
      return 'excuse'
    case 'stop':
      return isAddressed && (right[0]?.sense === 'try_to' || spelled(right[0]).endsWith('ing')) ? 'firm' : undefined
    default:
      return isAddressed || cue.sense === 'unwanted' ? 'firm' : undefined
  }
}

function partsOf(cue: Token, left: Token[], after: Token[]): Pick<Cue, 'verb' | 'left' | 'right'> | undefined {
  const right = cue.sense === 'nothing' ? [...after, implied('anything')] : after
  if (isBar(cue) || isDelay(cue)) {
    // "Pushing is not allowed", "leave a.ts alone"
    const at = left.findIndex((token) => isWorkVerb(token) && (token.ending === 'ing' || token === left[0]))
    if (at >= 0) return { verb: left[at]!, left: [], right: left.slice(at + 1) }
    if (isBar(cue) && left.some((token) => !isGrammar(token)))
      return { verb: implied('change'), left, right: cue.sense === 'off-limits' && !has(left, 'is') ? right : [] }
  }
  const near = right.slice(0, VERB_REACH)
  const carries = (at: number): boolean =>
    right.slice(at + 1, at + 4).some((next) => isWorkVerb(next) || /(?<!th)ing$/.test(spelled(next)))
  const at = near.findIndex((token, index) => isWorkVerb(token) && !(isLight(token) && carries(index)))
  const between = near.slice(0, at < 0 ? 1 + near.findIndex((token) => !isGrammar(token) && !isLight(token)) : at)
  const lead = between.find((token) => !isFiller(token) && !isGrammar(token) && !isLight(token))
  // "Don't just edit it" asks for more, and "don't explain the change" denies another verb.
  if (
    between.some(
      (token) => (among('only just not without please')(token) && token.text !== '帮我') || token.text === '光',
    )
  )
    return undefined
  if (
    (lead && STATES_OF_MIND.has(spelled(lead))) ||
    /^(?:able|objection|luck)$/.test(spelled(lead)) ||
    /worry/i.test(cue.text)
  )
    return undefined
  if (isVerb(lead) && (isLook(lead) || among('keep act')(lead)) && !/^(?:act|work|play|[弄搞])/.test(spelled(lead)))
    return undefined
  if (at >= 0)
    return {
      verb: right[at]!,
      left: [...left, ...between.filter((token) => !isLight(token))],
      right: right.slice(at + 1),
    }
  if (
    lead &&
    among('dont never mustnt shouldnt without stop')(cue) &&
    (isVerb(lead) || /^[a-z-]+$/.test(lead.sense)) &&
    !(isHan(cue) && !isHan(lead))
  )
    return { verb: lead, left, right: right.slice(right.indexOf(lead) + 1) }
  return { verb: implied(isBar(cue) ? 'change' : 'none'), left, right }
}

function isDirect(cue: Token, left: Token[], right: Token[], verb: Token): boolean {
  const gap = right
    .slice(0, right.indexOf(verb))
    .filter((token) => !isLead(token) && !isFiller(token) && !isLight(token))
  if (
    verb.text === '' ||
    !(isDeed(verb) || spelled(verb) === 'act') ||
    gap.some((token) => !(isHan(token) && token.text.length === 1)) ||
    left.some(among('if what'))
  )
    return false
  if (isHan(cue)) return among('dont never')(cue) && cue.text.length < 4
  const isPassive = spelled(right[0]) === 'be' && among('mustnt shouldnt')(cue) && left.at(-1)?.sense === 'PATH'
  const isOpening =
    left.every((token) => isLead(token) || among('you allowed')(token)) ||
    (cue.sense === 'dont' && among('PATH tell look')(left.at(-1)))
  return isPassive || (isOpening && !among('unwanted nothing no')(cue))
}

export function cuesIn(tokens: readonly Token[]): Cue[] {
  const cues: Cue[] = []
  for (const [at, token] of tokens.entries()) {
    if (cues.length === MAX_CUES || !(isNegator(token) || isBar(token) || isDelay(token)) || token.ending) continue
    if (/^(?:did|wo)/i.test(token.text)) continue
    const [left, right] = windowAt(tokens, at)
    const isTold =
      (TELLS.test(left.slice(-3).map(spelled).join(' ')) && token.sense !== 'without') ||
      (left.slice(-3).some(isNegator) && !isHan(token))
    const force = isTold ? undefined : (isHan(token) ? forceInChinese : forceInEnglish)(token, left, right)
    const parts = force && partsOf(token, left, right)
    if (parts) cues.push({ ...parts, force, isDirect: force === 'firm' && isDirect(token, left, right, parts.verb) })
  }
  return cues
}
