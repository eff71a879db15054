// A document is full of advice and description, so a negation counts only if it binds the agent in all its work.
import { isLead } from '../instructions/negation.ts'
import { among, dropWhile, has, isHan, isVerb, spelled, type Token } from '../instructions/tokens.ts'
import { isOfWholeFiles } from './banned-paths.ts'
import { isLiteral, oneOf, since, upTo, type Words } from './sentences.ts'

export interface Negation {
  word: Token
  reach: Words
  /** The human may allow it. */
  isGated: boolean
  isPassive?: true
}

const MAX_NEGATIONS = 8
const MAX_LABEL = 6
export const isNegator = among('dont never mustnt shouldnt')
export const isCondition = oneOf('if until without after before for while during where outside provided')
const isBreak = among(', : — and but so then')
const isAgent = oneOf('you agent agents claude codex ai assistant assistants llm llms')
/** As a label, each confines a rule to one role, place or case. */
const isSetting = oneOf('reviewer reviewers worker workers subagent subagents planner orchestrator ci mode failure on')
const isAsking = oneOf(`ask asked asking asks request requested requests told tells instructed instructs instruction
  instructions directed confirm consent authorized authorization permitted allowed wants says direction 要求 指令 指示 授权`)
const isLoophole = oneOf('need needs necessary needed required reason if')
const isOfAsking = oneOf('ask confirm get always please should you the user with first for explicit i')

const isOrder = (clause: Words): boolean =>
  clause.some(isNegator) ||
  isVerb(dropWhile(clause, (token) => isLead(token) || token.sense === 'only')[0]) ||
  clause.some(isHan)
const isGate = (words: Words): boolean => words.some(isAsking) && !words.some(isLoophole)

/** Takes out "unless the user asks" and 未经同意. Any other condition stays. */
export function withoutGate(sentence: Words): { words: Words; isGated: boolean } {
  const at = sentence.findIndex((token) => among('until without')(token) || /未$|^非$/.test(token.text))
  const gate = upTo(sentence.slice(at), (token) => among(', — :')(token) || isNegator(token) || token.text === '不')
  return at >= 0 && isGate(gate)
    ? { words: sentence.toSpliced(at, gate.length).filter(({ text }) => text !== '否则'), isGated: true }
    : { words: sentence, isGated: false }
}

/** Whether a list or a condition follows a comma, and not the next clause. */
function goesOn(rest: Words): boolean {
  const [next] = rest
  if (isLiteral(next) || isCondition(next) || oneOf('such including especially like')(next)) return true
  return !isHan(next) && !oneOf('it they this use run')(next) && rest.some(among(isVerb(next) ? 'or' : 'or PATH'))
}

/** What a negation reaches: up to a reason, an alternative or the next clause. */
export function reachOf(words: Words): Token[] {
  const clause = upTo(words, (token, at) => {
    if (token.sense === ':')
      return (
        !(at === 1 && words.some(isLiteral)) &&
        !words.slice(at + 1).every((later) => isLiteral(later) || among(', or and')(later))
      )
    if (token.sense === '—') return !isCondition(words[at + 1])
    if (token.sense === 'not') return words[at - 1]?.sense === ','
    return (
      oneOf('because but so instead rather always')(token) ||
      (isNegator(token) && (isHan(token) || isBreak(words[at - 1]) || among('or')(words[at - 1])))
    )
  })
  const reach = upTo(clause, (token, at) => token.sense === ',' && !goesOn(clause.slice(at + 1)))
  return reach.slice(0, reach.findLastIndex((token) => !among(', and')(token)) + 1)
}

/** "In CI, …", "`--dry-run`: …", "red build → …", 未通过测试. */
const isCase = (ahead: Words): boolean =>
  (among('in FLAG')(ahead[0]) && !isHan(ahead[0])) ||
  ahead.at(-1)?.text === '→' ||
  ahead.some(({ text }) => text.includes('未'))

/** Whether it is the agent that is not to, and not "workers" or "these functions". */
function isToAgent(ahead: Words, negator: Token): boolean {
  const label = ahead.at(-1)?.sense === ':' ? since(ahead, among('—')) : []
  if (label.some(isSetting) || isCase(ahead) || (label.length > MAX_LABEL && !has(ahead, 'PATH'))) return false
  // The object may come first, as in Chinese and in "files you must not commit".
  const isObject = (token: Token): boolean =>
    isHan(negator)
      ? oneOf('PATH 默认 生成')(token) || isOfWholeFiles(token)
      : token.sense === 'file' && among('you please')(ahead.at(-1))
  return since(ahead, isBreak).every(
    (token) => isLead(token) || among('should the any')(token) || isAgent(token) || isObject(token),
  )
}

/** A bare 不 or "no" mostly describes. */
function isNegating(word: Token, ahead: Words, next: Token | undefined, isGated: boolean): boolean {
  if (spelled(word) === 'no') return ahead.length === 0 && oneOf('direct force new')(next)
  if (word.sense === 'forbidden') return ahead.length === 0
  if (!/^不[能可]?$/.test(word.text)) return isNegator(word)
  return isGated || among('unasked directly')(next) || (word.text !== '不' && ahead.some(isAgent))
}

/** The deed of "ask before you push" or "only commit when asked". */
function leftToHuman(word: Token, ahead: Words, rest: Words): Words | undefined {
  const clause = since(ahead, among(': —'))
  if (word.sense === 'if' && has(clause, 'only') && !ahead.some(isNegator) && isGate(upTo(rest, among(', —'))))
    return clause.filter(({ sense }) => sense !== 'only')
  if (word.sense !== 'before' || isHan(word) || !clause.some(among('ask confirm')) || !clause.every(isOfAsking)) return
  return reachOf(dropWhile(rest, among('you')))
}

export function negationsIn(sentence: Words): Negation[] {
  const { words, isGated } = withoutGate(sentence)
  const places = [...words.keys()].filter(
    (at) => isNegator(words[at]) || among('no not cant forbidden if before')(words[at]),
  )
  return places.slice(0, MAX_NEGATIONS).flatMap((at): Negation | [] => {
    const word = words[at]!
    const ahead = words.slice(0, at)
    const rest = dropWhile(words.slice(at + 1), among('ever : ,'))
    // "Direct pushes to main are forbidden".
    const isOfTarget = ahead.some(among('to force-push COMMAND FLAG'))
    if (word.sense === 'forbidden' && ahead.at(-1)?.sense === 'is' && isOfTarget && !among('if for in to')(rest[0]))
      return { word, reach: since(ahead.slice(0, -1), among(': —')), isGated }
    const deed = leftToHuman(word, ahead, rest)
    if (deed) return { word, reach: deed, isGated: true }
    if (!isNegating(word, ahead, rest[0], isGated) || ahead.some(isCondition)) return []
    if (spelled(rest[0]) === 'be') return { word, reach: reachOf(rest.slice(1)), isGated, isPassive: true }
    // "Edit `a.md`, never `b.md`" shares its verb.
    const [verb, object] = dropWhile(since(ahead, among(': —')), isLead)
    if (verb?.sense === 'change' && !verb.ending && [object, rest[0]].every(among('PATH')))
      return { word, reach: [verb, ...reachOf(rest)], isGated }
    // "Never published" describes, and so does "the scripts call `vp`, never `pnpm`".
    const isDescribing =
      rest[0]?.ending || (!isVerb(rest[0]) && ahead.at(-1)?.sense === ',' && !isOrder(since(ahead, among(': —'))))
    return isToAgent(ahead, word) && !isDescribing ? { word, reach: reachOf(rest), isGated } : []
  })
}
