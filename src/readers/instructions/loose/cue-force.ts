// How firmly a word holds the agent back, given its neighbours. Most negations only tell how things are.
import { describesFeature, isDeed, isNegator, type Negation } from '../negation.ts'
import { isFiller } from '../objects.ts'
import { among, has, isGrammar, isHan, spelled, type Token } from '../tokens.ts'

type Force = Negation['force'] | undefined

/** Words before a negation that make it a report, or another's words. */
const TELLS = /\b(?:do(?:es)?|did|was|were|ha[sd]|never said)\b|n't|longer|写着|提示|如果|为什么|怎么|不是|没说/
/** A clause inside another describes, and orders nothing: "if we don't…", "check that we don't…", "why do you think…". */
const IS_INNER = /\b(?:if|where|check(?: again)?(?: that)?) we$|^why (?:do|did|would) you\b/
const PASSIVE = /^(?:to )?(?:be|gets?) \w+(?:ed|en|ne)\b/

/** These carry another verb: "don't go editing", "don't make any changes". */
export const isLight = (token: Token): boolean =>
  among('do make start try_to is will should allowed')(token) ||
  /^(?:go|gonna|gets?|try|think|给我)$/.test(spelled(token))
export const isWorkVerb = (token: Token | undefined): boolean =>
  isDeed(token) || among('apply go-ahead start open migrate ship switch pull')(token)

function inChinese({ sense, text }: Token, left: readonly Token[], right: readonly Token[]): Force {
  if (sense === 'untouched') return has(left, 'keep') ? 'firm' : text === '原封不动' ? 'weak' : undefined
  if (right.length === 0 || right[0]!.sense === 'the') return undefined
  if (sense === 'dont' || sense === 'never') return 'firm'
  if (right.some((token) => /^(?:就|会|能|的话|掉|吗)$/.test(token.text) || token.sense === 'i')) return undefined
  if (sense === 'neednt') return 'excuse'
  if (text === '不涉及' || text === '避免') return 'weak'
  // 前端不更新 and 不能删除数据 tell of trouble.
  const verb = right.find((token) => !isFiller(token))
  const isMarked = among('first yet this-time any')(left.at(-1)) || left.at(-1)?.text === '还'
  const isOfEdit = /^(?:[动改碰删]|修改|删除|改动)$/.test(verb?.text ?? '') && (text !== '不能' || left.length > 0)
  const isOfTopic = text === '不能' && right.length === 1 && left.some(among('PATH COMMAND branch'))
  return isOfEdit || ((isMarked || isOfTopic) && isWorkVerb(verb)) ? 'weak' : undefined
}

function inEnglish(cue: Token, left: readonly Token[], right: readonly Token[]): Force {
  const subject = left.findLast((token) => !among('also just please now ever then first and but so will is')(token))
  const [who, said] = [spelled(subject), right.map(spelled).join(' ')]
  const isAddressed =
    !subject ||
    /^(?:you|u|said|better|rather|to)$|you /.test(who) ||
    (left.some(among('please canyou')) && !/^(?:that|which|they)$/.test(who))
  const isOrdered = isAddressed || PASSIVE.test(said)
  const verb = right.find((token) => !isFiller(token) && !isLight(token) && token.sense !== 'to')
  // "Shouldn't we…"
  if (among('i you they it')(right[0])) return undefined
  if (IS_INNER.test(left.map(spelled).join(' ').replace(/^but /, ''))) return undefined
  switch (cue.sense) {
    case 'dont':
    case 'never':
      if (right[0]?.ending === 's' || right[0]?.ending === 'ed') return undefined
      if (cue.sense === 'never' && (right[0]?.sense === 'in' || /[^eb]ed$/.test(spelled(right[0])))) return undefined
      if (isOrdered || who === 'we') return isOrdered ? 'firm' : 'weak'
      // "Don't" has no singular subject, so what stands before it is a topic or another clause.
      return cue.sense === 'never' || among('i they it this what')(subject) || /[^s]s$/.test(who) ? undefined : 'firm'
    case 'mustnt':
    case 'shouldnt':
      return (isOrdered && subject) || who === 'we' ? 'firm' : undefined
    case 'cant':
      return (isOrdered && subject) || who === 'we' ? 'weak' : undefined
    case 'not':
      if (!isWorkVerb(verb) || (verb!.ending === 'ed' && isAddressed)) return undefined
      if (isOrdered && subject) return 'firm'
      return isAddressed || who === 'we' || right[0]!.sense === 'to' ? 'weak' : undefined
    case 'nothing':
    case 'no': {
      if (/\b(?:should|may|is to) be\b|^gets \w+ed\b/.test(said)) return 'firm'
      // "No pushing", "no new files", "no code yet"
      const isOfWork = verb?.ending === 'ing' || among('new any')(right[0]) || has(right, 'yet')
      return isOfWork && right.length < 6 ? 'weak' : undefined
    }
    case 'without':
      return (verb?.ending === 'ing' || has(right, 'new')) &&
        !left.some(among('i it they is will')) &&
        !describesFeature(left)
        ? 'firm'
        : undefined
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
      return /worry/i.test(cue.text) ? undefined : 'excuse'
    case 'stop':
      return isAddressed && (right[0]?.sense === 'try_to' || spelled(right[0]).endsWith('ing')) ? 'firm' : undefined
    default:
      return isAddressed || cue.sense === 'unwanted' ? 'firm' : undefined
  }
}

export function forceOf(cue: Token, left: readonly Token[], right: readonly Token[]): Force {
  const near = left.slice(-3)
  if (/^(?:did|wo)/i.test(cue.text) || TELLS.test(near.map(spelled).join(' '))) return undefined
  return isHan(cue) ? inChinese(cue, left, right) : near.some(isNegator) ? undefined : inEnglish(cue, left, right)
}
