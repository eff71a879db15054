// The human's "always run X", wherever it stands in a sentence.
import { isLead, isNegator } from '../instructions/negation.ts'
import { among, dropWhile, has, isHan, isVerb, spelled, splitAt, type Token, tokensOf } from '../instructions/tokens.ts'
import type { Amendment, Ban, Instruction, MessageReading } from '../instructions/types.ts'
import { isCheck } from './demands.ts'
import { isFinishing, isWhenDone, occasionIn } from './occasions.ts'
import { ordersIn } from './orders.ts'
import { oneOf, upTo, type Words } from './sentences.ts'
import type { Order } from './types.ts'

interface GivenOrder {
  order: Order
  text: string
}

export type ReadingWithOrders = MessageReading & { orders: GivenOrder[] }

const MAY_STAND = /always|ever|each|any ?|now on|forward|future|每|[以今往]后|[以今]後|始[终終]|一律/i
const MAX_LINE_LENGTH = 1000
const isJoint = (token: Token): boolean => among(', : and but so because then not instead')(token) && !isWhenDone(token)
const isNamed = (token: Token | undefined): boolean => isCheck(token) || token?.sense === 'COMMAND'
const isVerbOfOrder = among('run ensure')
const isOfOccasion = oneOf(`you ur youre should any the this is to of with change write code file anything something
  commit push before after if bit already make edit edits task time everytime moving forward going also 往`)
/** What runs checks by itself, so that "…, and always run the tests" may be said of it. */
const isAutomation = oneOf('should script hook ci pipeline workflow job cron action bot agent skill 钩子 流水线')

/** Words that say when and to whom, and name no other actor: in "the hook should always run it", the hook does. */
const onlyFrames = (words: Words): boolean =>
  words.every(
    (token) =>
      isLead(token) ||
      isOfOccasion(token) ||
      isFinishing(token) ||
      token.sense === 'PATH' ||
      (isHan(token) && token.sense === 'word' && token.text.length === 1),
  ) && dropWhile(words, isLead)[0]?.sense !== 'PATH'

/** "After this" and 改完以后 are about one time. */
function saysEveryTime(words: Words): boolean {
  return words.some((token, at) => {
    const word = spelled(token)
    if (word === '以后') return !words.slice(0, at).some((one) => isVerb(one) || isFinishing(one) || isWhenDone(one))
    if (token.sense === 'always') return word !== 'after this'
    const next = spelled(words[at + 1])
    return (
      /^(?:whenever|everytime|anytime|一律)$/.test(word) ||
      /^(?:before (?:every|each|any)|any time|moving forward)$/.test(`${word} ${next}`) ||
      word === '每回' ||
      (word === '每' && isVerb(words[at + 1]))
    )
  })
}

/** The sentence, cut before each joint that does not lie within a list of checks. */
function partsOf(sentence: Words): Token[][] {
  const parts: Token[][] = [[]]
  for (const [at, token] of sentence.entries()) {
    const part = parts.at(-1)!
    const next = dropWhile(sentence.slice(at + 1, at + 5), among('and then the'))[0]
    const isInList = among(', and then')(token) && isNamed(next) && part.some(isNamed)
    const opensList = token.sense === ':' && isNamed(next)
    // "Fix a.ts always run the tests" has no joint.
    const runsOn = token.sense === 'always' && part.at(-1)?.sense === 'PATH' && isVerbOfOrder(next)
    const cuts = isJoint(token) && !isInList && !opensList
    if ((cuts || runsOn) && !part.every(isJoint)) parts.push([])
    parts.at(-1)!.push(token)
  }
  return parts
}

function ordersOf(words: Words): Order[] {
  const verb = words.findIndex(isVerbOfOrder)
  const frame = verb < 0 ? upTo(words, isNamed) : words.slice(0, verb)
  // "Every time you run the tests…" and 每次跑测试都报错 go on to say what happens then.
  const isOccasion = /^(?:(?:every|each|any) ?time|whenever|每一?次)$/.test(
    spelled(frame.findLast((token) => token.sense !== 'you')),
  )
  if (!onlyFrames(frame) || isOccasion || has(upTo(words.slice(frame.length), among('to if')), 'trouble')) return []
  const occasion = occasionIn(words)
  // With no occasion, "always run it with -q" says how, and not when.
  const how = words.slice(frame.length).findIndex(oneOf('with use via in from through FLAG'))
  if (!occasion && how >= 0 && !has(words, 'repo')) return []
  // "Always test after a change" and 每次都要测试 have the check for their verb.
  const check = words[frame.length]
  const isVerbItself = verb < 0 && isCheck(check) && !check!.ending && occasion !== undefined && !has(words, 'passing')
  const ordered = isVerbItself ? words.toSpliced(frame.length, 0, { ...check!, sense: 'run' }) : words
  // The frame has shown that the agent is meant, and a comma says so to the reader of rules.
  const addressed = ordered.toSpliced(frame.length, 0, { ...words[0]!, sense: ',', text: ',' })
  return ordersIn(addressed, { due: 'change', when: [] })
}

function ordersInSentence(line: string, sentence: Words): GivenOrder[] {
  const parts = partsOf(sentence)
  const given: GivenOrder[] = []
  let lastEnd = -1
  for (const [at, part] of parts.entries()) {
    if (!part.some(isNamed) || part[0]!.sense === 'not') continue
    const isFrame = (other: Words): boolean =>
      onlyFrames(other) && (!other.some(isVerb) || saysEveryTime(other) || occasionIn(other) !== undefined)
    const start = parts.findLastIndex((other, index) => index < at && !isFrame(other)) + 1
    const limits = (other: Words): boolean => among('if until or outside only')(dropWhile(other, isJoint)[0])
    const tail = parts.slice(at + 1).findIndex((other) => !limits(other) && !isFrame(other))
    const end = tail < 0 ? parts.length : at + 1 + tail
    const words = dropWhile(parts.slice(start, end).flat(), isJoint)
    // "Always run the linter and run the tests" says "always" once.
    const goesOn = lastEnd === at && part[0]!.sense === 'and'
    const earlier = parts.slice(0, start).flat()
    const isOfProduct =
      (earlier.some(isAutomation) && !earlier.some(isNegator) && !has(words, 'you')) || earlier[0]?.sense === 'if'
    if (isOfProduct || !(goesOn || saysEveryTime(words))) continue
    const text = line.slice(words[0]!.start, words.findLast((token) => !isJoint(token))!.end)
    const orders = ordersOf(words)
    given.push(...orders.map((order) => ({ order, text })))
    if (orders.length > 0) lastEnd = end
  }
  return given
}

function ordersInLine(line: string): GivenOrder[] {
  if (line.length > MAX_LINE_LENGTH || !MAY_STAND.test(line)) return []
  const stop: Token = { sense: '.', text: '', start: 0, end: 0 }
  const tokens = tokensOf(line).flatMap((token) => (token.sense === '?' ? [token, stop] : token))
  return splitAt(tokens, among('.'))
    .filter((sentence) => !has(sentence, '?') || has(sentence, 'canyou'))
    .flatMap((sentence) => ordersInSentence(line, upTo(sentence, among('?'))))
}

/** Whether the clause is against running the order's check, as "don't change the tests" and "never skip it" are not. */
export function takesBack(clause: Ban | Amendment, { demand }: Order): boolean {
  const { text, scope } = clause
  const tokens = tokensOf(text)
  const verb = tokens.find((token) => isVerb(token) && !isCheck(token))
  if (among('change delete write add create install')(verb)) return false
  // A ban that only speaks of the tests, as "don't commit failing tests" does, leaves their running alone.
  if ('kind' in clause && (scope?.type === 'unchecked' || tokens.some(oneOf('skip break without before until'))))
    return false
  if (demand.type === 'check') return has(tokens, demand.kind)
  const named = scope?.type === 'command' ? scope.words.join(' ') : text
  return named.toLowerCase().includes(demand.command.toLowerCase())
}

/** A standing order has its own chart, so its words are no request besides. */
export function withOrders(reading: MessageReading): ReadingWithOrders {
  const orders = reading.ownText.split('\n').flatMap(ordersInLine)
  if (orders.length === 0) return { ...reading, orders }
  const isSpent = (item: Instruction): boolean =>
    item.kind !== 'prohibition' &&
    item.demand.type === 'general' &&
    orders.some(
      ({ text }) =>
        text.includes(item.text) || item.text.startsWith(text) || (item.isTentative && item.text.includes(text)),
    )
  const items = reading.items.filter((item) => !isSpent(item))
  const asksForWork = items.some((item) => item.kind !== 'prohibition' && item.demand.type !== 'answer')
  return { ...reading, items, asksForWork, orders }
}
