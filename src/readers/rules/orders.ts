// Whether a sentence orders a check, and does not offer or describe one.
import { isImperative } from '../instructions/mood.ts'
import { among, dropWhile, has, isHan, shapeOf, spelled, splitAt, type Token } from '../instructions/tokens.ts'
import { re } from '../pattern.ts'
import { demandedBy, isCheck } from './demands.ts'
import { type Occasion, occasionIn } from './occasions.ts'
import { apart, oneOf, since, upTo, type Words } from './sentences.ts'
import type { Order } from './types.ts'

/** Words that leave the agent a choice, or say that something else does the running. */
const isHedge =
  oneOf(`maybe allowed only dont never avoid mustnt shouldnt neednt cant not what skip outside until try prefer consider
  recommended optional optionally e.g eg example can may could usually typically ci hook hooks husky automatically 自动 建议 可以 推荐 尽量 按需`)
/** The note beside a listed command may say that it is for some cases only. */
const isForSomeCases = oneOf('only if optional optionally specific single alternative alternatively')
/** "X must pass", "keep X green", "format with X". */
const ORDERS_WITHOUT_RUN = re`
  ^please (?:test|typecheck|lint|build) |\b(?:should|please) (?:\S+ ){0,2}(?:act|passing|run)\b|^after .* , use COMMAND|^keep .* passing|
  ^(?:rework|rewrite|lint|test|typecheck|build) (?:\S+ ){0,2}(?:with|using|via) COMMAND`
const NAMES_COMMANDS = /^(?:.* : )?(?:COMMAND|PATH)(?: (?:,|and|then|COMMAND))*$/

export function isHedged(sentence: Words): boolean {
  // "Before committing or pushing" leaves no choice.
  const isChoice = ({ sense, text }: Token, at: number): boolean =>
    sense === 'or' &&
    text !== '、' &&
    (isCheck(sentence[at + 1]) || [sentence[at + 1], sentence[at - 1]].some(among('COMMAND')))
  return (
    among('no delete')(sentence[0]) ||
    sentence.some((token, at) => isHedge(token) || isChoice(token, at) || /^凡|[涉触]及/.test(token.text))
  )
}

/** Whether the sentence tells the agent to run something or to see it pass. */
export function isOrdering(sentence: Words): boolean {
  const isAddressed = (at: number): boolean =>
    at === 0 ||
    isHan(sentence[at]) ||
    among(', : — always please should you and then first change commit')(sentence[at - 1]) ||
    (sentence[at - 1]?.sense === 'to' && oneOf('important essential required mandatory')(sentence[at - 2]))
  const isVerb = oneOf('run ensure check confirm required mandatory')
  return (
    sentence.some((token, at) => isVerb(token) && !token.ending && isAddressed(at)) ||
    ORDERS_WITHOUT_RUN.test(shapeOf(sentence))
  )
}

/** Leaves out what brackets and dashes add, unless that is the command, the occasion or a hedge. */
function withoutRemarks(sentence: Words): Token[] {
  const dash: Token = { ...sentence[0]!, sense: '—', text: '—' }
  const { main, asides } = apart(sentence)
  for (const { at, words } of asides.toReversed()) {
    const namesCommand = !has(main, 'COMMAND') && words[0]!.sense === 'COMMAND'
    const isOfOccasion = occasionIn(words) !== undefined && !words.some(oneOf('runs for'))
    if (
      namesCommand ||
      isOfOccasion ||
      oneOf('or only optional recommended')(words[0]) ||
      words.at(-1)!.sense === 'only'
    )
      main.splice(at, 0, dash, ...words, dash)
  }
  const [first = [], ...later] = splitAt(main, among('— because so'))
  const isKept = (clause: Words, at: number): boolean =>
    occasionIn(clause) !== undefined ||
    clause.at(-1)!.sense === 'only' ||
    ((isHedge(clause[0]) || among('or')(clause[0])) && !among('dont never not')(clause[0])) ||
    (at < 2 && has(clause, 'COMMAND') && !has(first, 'COMMAND'))
  return [...first, ...later.filter(isKept).flatMap((clause) => [dash, ...clause])]
}

/** In "to catch what CI would" or "and fix any errors", the commands and hedges are not the order's. */
function withoutPurpose(words: Words): Words {
  const head = upTo(words, (token, at) =>
    spelled(token) === 'to'
      ? at > 1 && !among('the any PATH code main')(words[at + 1])
      : at > 1 && token.sense === 'and' && among('fix commit ensure add change write include if ,')(words[at + 1]),
  )
  const tail = words.slice(head.length)
  if (!has(head, 'COMMAND') && has(tail, 'COMMAND')) return words
  if (tail[0]?.sense === 'and' && occasionIn(head)) return head
  return [...head, ...dropWhile(tail, (token) => !among('before after if for —')(token))]
}

/** "Always run X" names no occasion, and so it must say no more: "always run X first" or "with `-q`" is advice on how. */
function impliedBy(core: Words): Occasion | undefined {
  const isNeutral = oneOf('COMMAND PATH QUOTE new relevant the any and , — full suite please you should bit')
  const shape = shapeOf(since(core, among(':')).filter((token) => !isCheck(token) && !isNeutral(token)))
  if (/^(?:always run|(?:always )?check change (?:with|use))$/.test(shape)) return { due: 'change', when: [] }
  const mustPass = core.some(
    (token, at) => (spelled(token) === 'must' || core[at - 1]?.sense === 'pr') && spelled(core[at + 1]) === 'pass',
  )
  return mustPass && /^(?:(?:code|change|commit|pr) )?\w+$/.test(shape) ? { due: 'commit', when: [] } : undefined
}

/** "Before committing: `make check`", "Lint before you push: `make lint`", "`make check` — after every change". */
function isLabelled(core: Words): boolean {
  return splitAt(core, among(': —')).some(
    (clause, at) =>
      among('before after always should')(clause[0]) ||
      (clause.some(among('before after')) && (clause.some(isHan) || (at === 0 && isImperative(clause)))),
  )
}

/** In "`make lint` checks style. Run it before you commit", the command that opens the passage is the one meant. */
export function withCommand(sentence: Words, earlier: Words): Words {
  const verb = sentence.findIndex(oneOf('run use required mandatory'))
  const rest = dropWhile(sentence.slice(verb + 1), among('it this command also'))
  const isPointing =
    verb >= 0 && sentence.slice(0, verb).every(among('always please should')) && among('before after always')(rest[0])
  const [command, other] = earlier.filter(among('COMMAND'))
  return isPointing && command && (!other || command === earlier[0]) && !has(rest, 'COMMAND')
    ? [{ ...sentence[verb]!, sense: 'run' }, command, ...rest]
    : sentence
}

/** `inherited` is the occasion of the list or the section. In a list, to name a command is to order it. */
export function ordersIn(sentence: Words, inherited?: Occasion, isListed = false): Order[] {
  const core = withoutPurpose(withoutRemarks(sentence))
  const own = occasionIn(core)
  const occasion = own ?? inherited ?? impliedBy(core)
  if (typeof occasion !== 'object' || isHedged(core) || (isListed && !own && sentence.some(isForSomeCases))) return []
  // The label of "UI changes: run …" is a condition.
  if (/^(?!before|after|always|code|any)\S+ change :/.test(shapeOf(core)) && occasion.when.length === 0) return []
  const head = upTo(core, among('—'))
  const isNamed = NAMES_COMMANDS.test(shapeOf(head))
  const isOrder =
    isOrdering(core) || (isListed && (isNamed || has(head, 'COMMAND'))) || (own && isNamed && isLabelled(core))
  return isOrder ? demandedBy(core, occasion) : []
}
