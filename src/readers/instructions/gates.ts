// Words that hold something back until the human has answered.
import type { Clause } from './clauses.ts'
import { isWork } from './demands.ts'
import { isLook, isOrder } from './mood.ts'
import { isDeed } from './negation.ts'
import { isFiller } from './objects.ts'
import { among, dropWhile, has, implied, isHan, isVerb, shapeOf, spelled, type Token } from './tokens.ts'

/** The human is to say yes. A bare "confirm" may be a dialog of the product. */
const HUMANS_TURN =
  /\b(?:wait (?:for |until )?(?:the |any )?(?:i|confirm|yes|go-ahead)|(?:i|tell) (?:\S+ ){0,3}confirm|confirm (?:with )?i|act the confirm)\b/
/** The human is to be asked or told. */
const TELLS =
  /\b(?:(?:ask|tell)(?: to| with)? i|i tell|i should (?:to )?look|act i (?:look|check|know))\b|^(?:(?:please|first|always|just) )*(?:ask(?: first)?$|tell\b)/
const DRAFTS = /^(?:figure|come|prepare|做|设计|输出|整理|提供|提)$/
/** Further on, the 先 is about something else. */
const MAX_AFTER_MARKER = 20
const isAhead = among('only just should to and plan')
const isOnset = among('code start go-ahead')
const isGate = among('until before without')
const isHumansWord = (token: Token): boolean =>
  among('i ask confirm')(token) || /^(?:my|our|told|requested|instructed|要求)$/.test(spelled(token))

/** Takes "until I say so" or 未经我同意 off a ban's words. Any other condition stays, and leaves the ban unchecked. */
export function withoutGate(body: readonly Token[]): [reach: readonly Token[], isGated: boolean] {
  const at = body.findIndex(isGate)
  if (at < 0 || !body.slice(isHan(body[at]) ? 0 : at).some(isHumansWord)) return [body, false]
  const isOfGate = (token: Token): boolean =>
    isGate(token) || isHumansWord(token) || /^(?:在|没有?|经过?|明确)$/.test(token.text)
  return [isHan(body[at]) ? body.filter((token) => !isOfGate(token)) : body.slice(0, at), true]
}

/** Whether the words ask for a plan or a talk. In "read the plan" and 按方案做, the plan is already there. */
function asksForPlan(tokens: readonly Token[]): boolean {
  const words = tokens.filter((token) => !isFiller(token) || token.text === 'A')
  const at = words.findLastIndex(among('plan'))
  if (at < 0) return false
  const ahead = words.slice(0, at)
  const isNoun =
    /^(?:方案|计划|思路|想法)$/.test(words[at]!.text) || tokens[tokens.indexOf(words[at]!) + 1]?.text === '的'
  if (!isNoun && (isHan(words[at]) ? ahead.filter(isVerb).every(isLook) && !has(ahead, 'it') : ahead.every(isAhead)))
    return true
  const isHead = at === words.length - 1 || among('for to in what about with look wait')(words[at + 1])
  const isDrafted = ahead.some((token) => among('plan tell write create make')(token) || DRAFTS.test(token.text))
  return isHead && (isDrafted || (isNoun && ahead.every(({ sense, text }) => sense === 'word' && !/按|选/.test(text))))
}

export const isTalk = (verb: Token | undefined): boolean =>
  verb?.sense === 'plan' && !verb.ending && !/^(?:plan|方案|计划|思路|想法)/.test(spelled(verb))

const consults = (words: readonly Token[]): boolean =>
  HUMANS_TURN.test(shapeOf(words)) || TELLS.test(shapeOf(words)) || asksForPlan(words) || isTalk(words.find(isVerb))

/** The words, where they name something that the agent does. A bare "delete" is about files. */
function deedIn(words: readonly Token[]): readonly Token[] | undefined {
  if (spelled(words[0]) === 'i' || !words.some((token) => isDeed(token) || isOnset(token))) return undefined
  return words.at(-1)!.sense === 'delete' ? [...words, implied('file')] : words
}

/**
 * What a clause with no negation holds back until the human has answered: "ask me before you push", 确认后再改,
 * "show me first, then we delete", "plan first".
 */
export function heldBackBy(clause: Clause, previous?: Clause, next?: Clause): readonly Token[] | undefined {
  const { tokens, mood } = clause
  if (!tokens.some(among('before after then first only just wait plan')) || has(tokens, 'always')) return undefined
  if (shapeOf(tokens).startsWith('i will wait')) return undefined
  const at = tokens.findLastIndex((token) => among('before after')(token) || /^(?:再|then)$/.test(spelled(token)))
  const [head, joint, tail] = [tokens.slice(0, Math.max(at, 0)), tokens[at], tokens.slice(at + 1)]
  if (joint?.sense === 'before') {
    const [deed, other] = isHan(joint) ? [dropWhile(head, among('in')), tail] : [tail, head]
    if (other.every(isFiller)) return consults(next?.tokens ?? []) ? deedIn(deed) : undefined
    if (mood === 'question') return has(other, 'what') && has(deed, 'you') ? deedIn(deed) : undefined
    return (mood !== 'statement' || isHan(joint)) && consults(other) ? deedIn(deed) : undefined
  }
  if (mood === 'question' && !tokens.some(({ text }) => text === '先')) return undefined
  if (joint?.sense === 'after' && !isHan(joint))
    return HUMANS_TURN.test(shapeOf(tail)) ? deedIn(head.filter((token) => token.sense !== 'only')) : undefined
  const first = at > 0 ? head : (previous?.tokens ?? [])
  const isConfirmed = /^(?:confirm|yes) (?:already )?after$/.test(shapeOf(first)) && !tail.some(among('delete commit'))
  const isShown = has(first, 'first') && consults(first) && tail[0]?.sense === 'i'
  if (joint && (HUMANS_TURN.test(shapeOf(first)) || isConfirmed || isShown))
    return deedIn(tail.length > 0 ? tail : (next?.tokens ?? []))
  const isAgentsTurn = next?.tokens[0]!.sense === 'then' && !/^(?:i|我)$/.test(spelled(next.body[0]))
  const goesOn = isAgentsTurn || (next && /imperative|asked/.test(next.mood) && isWork(next))
  return !goesOn && comesFirst(clause, previous) ? [implied('implement')] : undefined
}

/** "Plan first", "only analyse", 先告诉我你的想法, "propose a fix and wait for my yes". */
function comesFirst({ tokens, body, mood }: Clause, previous: Clause | undefined): boolean {
  const shape = shapeOf(tokens)
  if (has(tokens, 'wait') && HUMANS_TURN.test(shape))
    return [...(previous?.tokens ?? []), ...tokens].some(among('plan ask'))
  if (/^(?:you )?(?:only (?:do )?(?:look|tell|plan)|(?:look|tell|plan) only)$/.test(shape)) return true
  if (/^(?:just|only|只是?|仅) (?:analy|investigat|research|assess|分析|调研)/.test(tokens.map(spelled).join(' ')))
    return true
  if (/[和跟与]我.{0,4}讨论下?$/.test(tokens.map(spelled).join(''))) return true
  if (tokens[0]!.text === '并' && previous?.tokens.some(({ text }) => text === '先')) return asksForPlan(body)
  const at = tokens.findIndex(among('first only just'))
  if (at < 0 || !(isOrder(mood) || isHan(tokens[at])) || has(tokens.slice(at), 'then')) return false
  const words = spelled(tokens[at]) === 'first' ? body : tokens.slice(at)
  if (isHan(tokens[at]) && words.length > MAX_AFTER_MARKER) return false
  const [verb, object] = words.filter((token) => isVerb(token) || token.sense === 'i')
  return (has(tokens, 'first') && verb?.sense === 'tell' && among('i tell')(object)) || asksForPlan(words)
}
