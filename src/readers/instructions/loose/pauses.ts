// Where a message asks only for a look or a document, a question before an edit costs little. So words that speak of
// changes and of holding back, in whatever order, may be a pause.
import type { Clause } from '../clauses.ts'
import { isOnPaper, type Setting } from '../company.ts'
import { isTalk } from '../gates.ts'
import { isEdit } from '../mood.ts'
import { isNegator } from '../negation.ts'
import { among, has, isGrammar, isVerb, shapeOf, spelled, type Token } from '../tokens.ts'
import { type BanScope, FILE_OPERATIONS, READ_ONLY } from '../types.ts'
import type { Cue } from './cues.ts'

const MAX_LENGTH = 14
const SOURCE: BanScope = { type: 'file-kind', kind: 'source', operations: [...FILE_OPERATIONS] }
/** "Enter plan mode", 我来确认, "no code yet". */
const SAYS_SO =
  /^(?:enter|use|keep)(?: in)? plan mode$|\bi also (?:do )?confirm$|\bno (?:code|implement)(?: yet| yes| please)?$|\bno change yet$/
/** "Just tell me why", "ideas only", 回答就好. */
const ONLY_TALK =
  /^(?:only|just|只) ?(?:tell|explain|answer|let me know|回答|告诉)|^(?:\S+ ){0,3}(?:ideas|analysis|investigation|plan|suggest \S+) only(?: for now)?$|^.{0,4}(?:回答|[讲講]|建议)的?就[好行]了?$/i
const BEFORE_WORK =
  /\bbefore (?:i |you |start |to )*(?:implement|dev|(?:do|build) anything|change|make (?:any )?change|write (?:any )?code)/

const isOfCode = among('implement code')
const isOfChanges = (token: Token): boolean =>
  among('change fix rewrite')(token) &&
  (token.ending === 's' || token.ending === 'ing' || /^(?:改动|变更|修改)$/.test(token.text))
const putsOff = (token: Token): boolean =>
  among('wait later hold forbidden')(token) || (isNegator(token) && !among('cant without unwanted')(token))
const isBare = ({ verb, right }: Cue): boolean =>
  (isEdit(verb) || among('do start go-ahead act')(verb)) &&
  right.slice(0, 2).every((token) => isGrammar(token) || among('anything command tell')(token))

/** "Let's discuss the layout first", "think it through before we write code". */
function putsTalkFirst({ tokens, mood, text }: Clause): boolean {
  const shape = shapeOf(tokens)
  const talks = tokens.some((token, at) => among('plan ask confirm')(token) && spelled(tokens[at - 1]) !== 'the')
  if (BEFORE_WORK.test(shape)) return (talks || /\bbefore we\b|\bshow me\b/i.test(text)) && !tokens.some(isNegator)
  const isFirst = mood !== 'statement' && has(tokens, 'first') && !has(tokens, 'then')
  return isFirst && (isTalk(tokens.find(isVerb)) || /first (?:word|make) i confirm/.test(shape))
}

function onlyTells({ tokens, mood, text, isConditional }: Clause): boolean {
  const isPast =
    (tokens.at(-1)!.ending === 'ed' && !has(tokens, 'should')) || /\b(?:does|did|ha[sv]e?|was|were)\b/i.test(text)
  return mood === 'question' || isConditional || isPast || tokens.some(among('trouble if they PATH other'))
}

/** `namesPart`: a cue has an object with a name, as in "the sidebar shouldn't be changed". */
export function pauseIn(
  { clause, looks, work, isForNow }: Setting,
  cues: readonly Cue[],
  namesPart: boolean,
): BanScope | undefined {
  const { tokens, text } = clause
  const others = work.filter((one) => one.text !== text || isOnPaper(clause))
  if (!others.every(isOnPaper)) return undefined
  const asksForPaper = others.length > 0
  const scope = asksForPaper ? SOURCE : READ_ONLY
  if (SAYS_SO.test(shapeOf(tokens)) || ONLY_TALK.test(text) || putsTalkFirst(clause)) return scope
  if (!(looks || isForNow || asksForPaper) || tokens.length > MAX_LENGTH || onlyTells(clause)) return undefined
  if (namesPart && !tokens.some(among('implement code anything'))) return undefined
  const speaksOfWork = tokens.some(isOfCode) || (!asksForPaper && tokens.some(isOfChanges))
  return cues.some(isBare) || (speaksOfWork && tokens.some(putsOff)) ? scope : undefined
}
