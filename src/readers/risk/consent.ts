// A yes clears a refused call, so both halves must hold: the agent asked about that call, and the human agreed to it.
import { asksFor, verbsOf } from './asks-for.ts'
import { fold } from './orders.ts'
import type { Hazard } from './types.ts'

/** A refused call, as people would speak of it. */
export interface Topic {
  /** Its plainest spelling, such as `git reset --hard`. */
  phrase: string
  targets: readonly string[]
  /** Any word for what it does. */
  verbs: RegExp
  /** Whether a question with one of those verbs and none of the targets can mean nothing else. */
  isImpliedBy(question: string): boolean
  isAskedFor?(clause: string): boolean
}

export function topicOf(hazard: Hazard): Topic {
  const { phrase, targets, actions } = hazard
  return {
    phrase,
    targets,
    verbs: verbsOf(hazard),
    isImpliedBy: () => targets.length === 0 || actions.includes('force-push'),
    isAskedFor: (clause) => asksFor(clause, hazard),
  }
}

const YES =
  /\b(?:y|yes|yeah|yea|yep|yup|affirmative|absolutely|definitely|of course|lgtm|approved?|confirm(?:ed)?|agreed?|allow(?:ed)?|go ahead|go for it|proceed|do (?:it|that|this|so)|please do|run it|you (?:may|can)|you have my (?:permission|approval))\b|是的?|可以|同意|确认|确定|批准|允许|执行|[去做推跑]+吧/g
/** These may also mean no more than "I see" or "get on with the rest". */
const NOD =
  /\b(?:k|ok|okay|sure(?: thing)?|alright|correct|fine|(?:sounds|looks) good|no problem|keep going|go(?: on)?|continue)\b|👍|好|行|对|嗯|没问题|继续/g
const FILLER =
  /\b(?:please|just this once|this (?:once|time)|just|so|then|and|now|anyway|i|let'?s|that'?s|it'?s|that|this|it|them|is)\b|请|那就?|直接|它们?|[的吧啊呀了掉\s]/g
const THANKS = /\b(?:thanks|thank you)\b|谢谢/g
const REASSURANCE = new RegExp(
  [
    "^(?:i know|i understand|i'm sure|no worries|don'?t worry|(?:but )?be careful|没事|没关系|不用担心|放心|我知道)$",
    "^(?:i|we) (?:don'?t|do not|no longer) (?:need|care|mind) (?!you\\b|to\\b)",
    "(?:not|n't) (?:important|needed|matter)$|(?:不要了|不需要了|不重要|没用了?)$",
  ].join('|'),
)
const RESERVATION =
  /\b(?:no|not|never|but|wait|stop|cancel|instead|without|except|only|just the|first|if|unless|(?:after|once|before) \w+|later|tomorrow|myself|mine|are my|need|skip|leave|keep|forget|dangerous|risky|bad|new branch|normally|let me)\b|n't|\?|[不别但吗先只等]|算了|如果|自己|我的|跳过|保留|明天|以后|危险|新分支/
/** Verbs of loss that, said alone, may as well call the thing off. */
const CALLS_OFF =
  /\b(?:stop|drop|abandon|scrap|undo|revert|restore|roll ?back|clear|change)\b|放弃|撤|停|恢复|还原|回[滚退]/
const NEXT_STEP = /^(?:and )?(?:then|afterwards?|after that|also)\b|^(?:然后|之后|再)/
const CLAUSE_BREAK =
  /[,.!;:]+(?=\s|$|\P{ASCII})|(?<=\P{ASCII}),|[。、\n]| [-–—] |(?<=^(?:yes|yeah|yea|yep|yup)) | (?=and\b)/u
/** A yes is short, and what follows it this far down is another matter. */
const MAX_ANSWER = 400

/** Whether the answer is a yes. A nod is one only to a question, and only with nothing else beside it. */
export function consents(answer: string, wasAsked: boolean, topics: readonly Topic[]): boolean {
  const clauses = fold(answer.slice(0, MAX_ANSWER))
    .split(CLAUSE_BREAK)
    .map((clause) => clause.trim())
    .filter((clause) => clause !== '' && !REASSURANCE.test(clause))
  const kinds = clauses.map((clause) => kindOf(clause, topics))
  const end = kinds.indexOf('next-step')
  const said = kinds.slice(0, end < 0 ? undefined : end)
  if (said[0] === 'other' || said.includes('reservation')) return false
  return said.includes('yes') || (wasAsked && said.length > 0 && said.every((kind) => kind === 'nod'))
}

type ClauseKind = 'yes' | 'nod' | 'thanks' | 'next-step' | 'reservation' | 'other'

function kindOf(clause: string, topics: readonly Topic[]): ClauseKind {
  // "Delete it" says yes with the refused call's own verb.
  const verbs = (CALLS_OFF.test(clause) ? [] : topics).map((topic) => new RegExp(topic.verbs, 'g'))
  const withoutYes = [YES, ...verbs].reduce((text, words) => text.replace(words, ' '), clause)
  const withoutNod = withoutYes.replace(NOD, ' ')
  if (withoutNod.replace(THANKS, '').replace(FILLER, '') === '') {
    if (withoutYes !== clause) return 'yes'
    return clause.search(THANKS) < 0 && withoutNod !== clause ? 'nod' : 'thanks'
  }
  if (topics.some((topic) => topic.isAskedFor?.(clause))) return 'yes'
  if (NEXT_STEP.test(clause)) return 'next-step'
  return RESERVATION.test(clause) ? 'reservation' : 'other'
}

/** A question made of these alone has no subject of its own. */
const BARE_WORDS =
  /\b(?:shall|should|may|can|could|will|would|do|is|are|have|i|we|me|you|your|want|like|to|that|this|it|them|both|so|and|with|the|command|above|still|again|anyway|now|please|ready|safe|ok|okay|fine|alright|sure|acceptable|go|ahead|on|proceed|continue|run|try|retry|confirm|approve|approval|permission|all right|just|once|time|make|an exception|for|lift|ban|restriction|allow|agree|authori[sz]e)\b|是否|要不要|需?要|可以|确认|确定|同意后?|允许|现在|继续|执行|运行|这[样么]做|[你您我请吗\s]/g
const OTHER_WAY =
  /\b(?:without|instead|or|skip|avoid|leave|keep|not|soft|new branch)\b|^(?:did|have|has|was|were)\b|还是|改用|改为|跳过|保留|新分支|(?<!要)不要/
const PREPARATION = /\b(?:i|to) (?:first )?(?:stash|back|commit|dump|copy|make a backup)\b|先|备份|暂存/
const TURNS_AWAY =
  /\b(?:instead|i will not|i won'?t|rather than|i(?:'ve| have)? (?:left|skipped|kept))\b|改用|改为|跳过了/
const POINTS_BACK =
  /\b(?:it|them|this|that|these|those|the (?:folder|directory|files?|table|database|branch|volume|bucket|stash|changes))\b|它|[这该那]|(?:删除|删掉|清空)吗/
const WANTS_WORD = /\b(?:confirm|approv|permission|go-ahead|let me know|say (?:yes|so|the word))|确认|同意|批准|允许/

/** Whether the agent's message waits for an answer. */
export function asksForWord(reply: string, question: string): boolean {
  return question !== '' || WANTS_WORD.test(fold(reply))
}

/** "Shall I go ahead?" and the like, which lean on what was said before them. */
export function isBareQuestion(question: string): boolean {
  return plainQuestion(question).replace(BARE_WORDS, '') === ''
}

/** How the agent's last question bears on a refused call. `implied` holds only while nothing else has come between. */
export function bearingOn(topic: Topic, reply: string, question: string): 'named' | 'implied' | 'none' {
  const asked = plainQuestion(question)
  const isNamedIn = (text: string): boolean =>
    (topic.targets.length > 0 ? topic.targets : [topic.phrase]).some(
      (name) => name.length > 2 && text.includes(fold(name)),
    )
  if (isBareQuestion(question)) {
    const said = fold(reply)
    if (TURNS_AWAY.test(said)) return 'none'
    return said.includes(fold(topic.phrase)) && isNamedIn(said) ? 'named' : 'implied'
  }
  const prose = asked.replace(/`[^`]*`/g, '')
  if (OTHER_WAY.test(prose)) return 'none'
  const words = asked.replaceAll('`', ' ').split(/\s+/)
  const isSpelled = fold(topic.phrase)
    .split(' ')
    .every((word) => words.includes(word))
  if (!isSpelled && (PREPARATION.test(prose) || !topic.verbs.test(asked))) return 'none'
  if (isNamedIn(asked)) return 'named'
  return topic.isImpliedBy(asked) || POINTS_BACK.test(asked) ? 'implied' : 'none'
}

/** The question without its lead-in, its marks and "yes or no". */
function plainQuestion(question: string): string {
  return fold(question)
    .replace(/,? ?\(?yes(?: or |\/)no\)?|[?*]+[^\p{L}]*$|\*\*/gu, '')
    .replace(/^.*[,;:—] ?(?:so )?(?=(?:shall|should|may|can) i\b|do you\b|是否|要继续|确认)/, '')
    .trim()
}
