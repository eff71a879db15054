// Where a clause holds the agent back, however it is built: a cue, the verb that it denies, and the words on each side.
import { isImperative, isLook } from '../mood.ts'
import { isDeed, isLead, isNegator, type Negation, STATES_OF_MIND } from '../negation.ts'
import { isFiller } from '../objects.ts'
import { among, has, implied, isGrammar, isHan, isVerb, spelled, type Token } from '../tokens.ts'
import { forceOf, isLight, isWorkVerb } from './cue-force.ts'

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

type Parts = Pick<Cue, 'verb' | 'left' | 'right'>

/** How far a verb may stand from its negation. */
const VERB_REACH = 6
const isBar = among('forbidden off-limits untouched read-only')
const isSaid = (token: Token): boolean => !isGrammar(token) && !isLight(token)
const opensPhrase = (token: Token): boolean =>
  token.isAfterPause === true || (among('but so because then')(token) && !isHan(token))

export const isCue = (token: Token): boolean => isNegator(token) || isBar(token) || token.sense === 'stop'

/** "Pushing is not allowed", "leave a.ts alone" */
function partsBefore(cue: Token, left: Token[], right: Token[]): Parts {
  const at = left.findIndex((token) => isWorkVerb(token) && (token.ending === 'ing' || token === left[0]))
  if (at >= 0) return { verb: left[at]!, left: [], right: left.slice(at + 1) }
  return { verb: implied('change'), left, right: cue.sense === 'off-limits' && !has(left, 'is') ? right : [] }
}

function partsAfter(cue: Token, left: Token[], right: Token[]): Parts | undefined {
  const near = right.slice(0, VERB_REACH)
  const carries = (at: number): boolean =>
    right.slice(at + 1, at + 4).some((next) => isWorkVerb(next) || /(?<!th)ing$/.test(spelled(next)))
  const at = near.findIndex((token, index) => isWorkVerb(token) && !(isLight(token) && carries(index)))
  const between = near.slice(0, at < 0 ? near.findIndex(isSaid) + 1 : at)
  const lead = between.find(isSaid)
  // "Don't just edit it" asks for more, and "don't explain the change" denies another verb.
  const asksForMore = between.some((token) => among('only just not without')(token) || token.text === '光')
  const isOfOther =
    (isLook(lead) || among('keep act skip wait')(lead)) && !/^(?:act|work|play|[弄搞])/.test(spelled(lead))
  if (asksForMore || (at >= 0 && has(between, 'PATH') && !isHan(cue)) || isOfOther || STATES_OF_MIND.has(spelled(lead)))
    return undefined
  if (at >= 0)
    return {
      verb: right[at]!,
      left: [...left, ...between.filter((token) => !isLight(token))],
      right: right.slice(at + 1),
    }
  const takesVerb = among('dont never mustnt shouldnt without stop')(cue) && isHan(cue) === isHan(lead)
  if (lead && takesVerb && (isVerb(lead) || /^[a-z-]+$/.test(lead.sense)))
    return { verb: lead, left, right: right.slice(right.indexOf(lead) + 1) }
  return { verb: implied(isBar(cue) ? 'change' : 'none'), left, right }
}

function isDirect(cue: Token, left: Token[], right: Token[], verb: Token): boolean {
  const at = right.indexOf(verb)
  const isNext = right.slice(0, at).every((token) => isFiller(token) || isLight(token) || token.text.length === 1)
  if (at < 0 || !isNext || !(isDeed(verb) || spelled(verb) === 'act') || left.some(among('if what'))) return false
  const isOpening = left.every((token) => isLead(token) || among('you allowed')(token))
  const runsOn = cue.sense === 'dont' && (among('PATH tell look')(left.at(-1)) || isImperative(left))
  return isHan(cue) || runsOn || (isOpening && !among('unwanted nothing no')(cue))
}

export function cuesIn(tokens: readonly Token[]): Cue[] {
  return tokens.flatMap((cue, at): Cue | [] => {
    if (!isCue(cue)) return []
    const from = tokens.findLastIndex((token, index) => index <= at && opensPhrase(token))
    const to = tokens.findIndex((token, index) => index > at && opensPhrase(token))
    const [left, after] = [tokens.slice(Math.max(from, 0), at), tokens.slice(at + 1, to < 0 ? undefined : to)]
    const force = forceOf(cue, left, after)
    if (!force) return []
    const right = cue.sense === 'nothing' ? [...after, implied('anything')] : after
    const parts = (isBar(cue) && left.some(isSaid) ? partsBefore : partsAfter)(cue, left, right)
    return parts ? { ...parts, force, isDirect: force === 'firm' && isDirect(cue, left, right, parts.verb) } : []
  })
}
