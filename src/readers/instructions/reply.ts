// A message as the answer to a ban that waits for one. Each clause pulls one way, and where they disagree the human is asked.
import type { Clause } from './clauses.ts'
import { isWork } from './demands.ts'
import { isEdit, isLook, isOrder } from './mood.ts'
import { among, has, isHan, isVerb, shapeOf, spelled, type Token } from './tokens.ts'
import type { Reply } from './types.ts'

/** From the strongest for work to the strongest against it. A `hint` wants a change without ordering it; a `muse` only mentions a plan. */
type Pull = 'start' | 'edit' | 'order' | 'hint' | 'yes' | 'continue' | 'muse' | 'doubt' | 'think' | 'ask' | 'wait'

const PAPER =
  /^(?:plans?|proposal|spec|alternatives?|options|diagram|方案|计划|思路)$|(?:plan|spec|design|proposal|方案|计划).*\.md$/
/** After these, a plan is to be carried out and not worked on. */
const FOLLOWS = /^(?:按|照|根据|基于|per$|follow|according|continue|采用|使用|用|选|试)/
/** 方案 B, "plan A", "the plan looks good". */
const CHOICE = /^(?:this |confirm (?:you )?(?:the )?)?plan(?: word| \w| the| yes| thanks)?(?: particle)?$/
/** The speaker takes the next step: "let me think", 我先看看, 我自己来. */
const TAKES_TIME =
  /^(?:make i|wait i|i(?: will| then| first| should| to)+) (?:to )?(?:plan|look|check|ask|confirm)\b|^i unasked|^(?:hmm ?)+$/
/** 用 A 还是 B needs no question mark. */
const ASKS_ANYWAY =
  /[用是好].{0,12}[还還]是(?![不没沒有用按]).{1,14}$|(?<![还還])[会是][^,，]{2,20}吧$|[?？]\W*$| right$/
/** "That's wrong", "I don't follow", "too complicated", 这个方案不好. */
const OBJECTS = /^(?:(?:i|this|it|its|plan|is|also|already) )+(?:dont|not|trouble|unwanted)\b|^not quite|\bdisagree\b/
const startsWork = (token: Token | undefined): boolean =>
  among('fix implement apply start go-ahead')(token) || /^(?:做|执行|commit|merge|push)$/.test(spelled(token))
const isNo = among('no not avoid never-mind neednt dont disagree')

function pullOfOrder(clause: Clause): Pull | undefined {
  const { body, mood, tokens, isConditional } = clause
  const [verb, next] = body.filter(isVerb)
  const isMused =
    isConditional ||
    tokens.some(among('maybe is')) ||
    (mood === 'wish' && !(body.some(isHan) && tokens.some(among('should please object'))))
  if (body[0]?.sense === 'keep' && isWork(clause)) return undefined
  if (CHOICE.test(shapeOf(body)) || (FOLLOWS.test(spelled(body[0])) && (body.length < 5 || isEdit(body.at(-1)))))
    return 'start'
  const isCarriedOut =
    verb?.sense !== 'write' && body.some((token) => startsWork(token) || FOLLOWS.test(spelled(token)))
  if (!isCarriedOut && body.some((token) => PAPER.test(spelled(token)))) return 'think'
  // "Look into it and fix it" may be one clause.
  if (body.some((token, at) => isEdit(token) && among('and then')(body[at - 1])) && !isMused) return 'edit'
  if (verb?.sense === 'confirm' && startsWork(next)) return 'start'
  if (!isWork(clause) || body[0]?.sense === 'wait' || (body[0]?.sense === 'maybe' && isLook(verb))) {
    // "Yes, and show me the diff afterwards"
    const isAfterwards = shapeOf(tokens).startsWith('yes and check') || (has(tokens, 'after') && has(tokens, 'and'))
    return isAfterwards ? 'yes' : mood === 'wish' && body.indexOf(verb!) > 2 ? 'muse' : 'think'
  }
  const looks = body.some((token) => (isLook(token) && !token.ending) || token.sense === 'detail')
  if (looks && !body.some(isEdit) && !(isCarriedOut && !isLook(body.at(-1))))
    return mood === 'wish' && !isLook(verb) && !has(body, 'detail') ? 'muse' : 'think'
  if (isMused) return 'hint'
  if (mood !== 'wish' && (startsWork(verb) || (mood === 'asked' && isEdit(verb)))) return 'start'
  return body.some(isEdit) ? 'edit' : 'order'
}

export function pullOf(clause: Clause): Pull | undefined {
  const { mood, tokens, body, text } = clause
  if (/\b(?:let me|lemme) (?!know)/i.test(text) || TAKES_TIME.test(shapeOf(tokens))) return 'wait'
  if (mood === 'chatter') {
    if (tokens.some(among('go-ahead start')) || /^go\W*$/i.test(text)) return 'start'
    if (tokens.some(among('wait stop'))) return 'wait'
    return tokens.some(among('yes confirm')) ? 'yes' : has(tokens, 'continue') ? 'continue' : undefined
  }
  // "Could we use a queue?" sounds an idea out.
  const isFloated = tokens.some((token) => /^c(?:an|ould) we$/.test(spelled(token))) && !startsWork(body[0])
  if (isFloated) return isEdit(body[0]) ? 'muse' : 'ask'
  if (
    mood === 'question' ||
    /^(?:should|any) (?:this|it|ideas?|thoughts?)\b|\basking (?:if|whether)\b|^是.*吧$|是那个$/i.test(text)
  )
    return 'ask'
  if (isOrder(mood) || mood === 'permission' || has(body, 'outside')) return pullOfOrder(clause)
  if (ASKS_ANYWAY.test(text)) return 'ask'
  if (mood === 'ban')
    return clause.force === 'weak' && tokens[0]!.sense === 'not' && !isHan(tokens[0]) ? 'doubt' : undefined
  if (has(tokens, 'detail') || /\bmore .*\b(?:look|plan)\b/.test(shapeOf(tokens))) return 'think'
  if (
    OBJECTS.test(shapeOf(tokens)) ||
    /^(?:(?:th|it|这|有点).{0,12})?(?:\btoo [a-z]|太.)|confused|没[理看]?[解懂]/i.test(text)
  )
    return 'doubt'
  if ((isLook(body.at(-1)) && !body.at(-1)!.ending) || body[0]?.sense === 'what') return 'think'
  return !CHOICE.test(shapeOf(body)) &&
    tokens.some((token) => among(isHan(token) ? 'plan' : 'what plan')(token) && !token.ending)
    ? 'muse'
    : undefined
}

export function replyIn(clauses: readonly Clause[]): Reply {
  const pulls = new Set(clauses.map(pullOf))
  const says = (...some: Pull[]): boolean => some.some((one) => pulls.has(one))
  const [first, second] = clauses
  const opening = first?.tokens.find((token) => !among('hmm thanks yes but first also')(token))
  const isRefusal = isNo(opening) && first!.mood !== 'ban' && first!.mood !== 'question'
  const isYes = first?.tokens[0]!.sense === 'yes'
  if (says('start')) return clauses.some(({ mood }) => isOrder(mood)) ? 'work' : 'go-ahead'
  if (isRefusal || first?.text.startsWith('不是'))
    return says('edit', 'order') || (says('hint') && clauses.some(({ body }) => body.some(among('PATH test file'))))
      ? 'mixed'
      : 'hold'
  // "OK, but first a question"
  if (isYes && second?.tokens.some(among('but')) && has(second.tokens, 'first')) return 'hold'
  if (says('edit')) return (says('ask', 'wait') || pullOf(clauses.at(-1)!) === 'think') && !isYes ? 'mixed' : 'work'
  if (says('order')) return says('ask', 'wait', 'think') ? 'mixed' : 'work'
  if (says('ask', 'wait')) return isYes && /\b(?:correct|right)\W*$/i.test(clauses.at(-1)!.text) ? 'mixed' : 'hold'
  if (says('think')) return says('hint', 'muse') && clauses.length > 2 ? 'mixed' : 'hold'
  if (says('hint')) return 'work'
  if (says('muse')) return 'mixed'
  if (isYes || says('yes')) return says('doubt') ? 'mixed' : 'go-ahead'
  return says('continue') ? 'continue' : says('doubt') && clauses.length < 3 ? 'hold' : 'other'
}

/** A plain yes. It may clear a refused call, so one with a doubt or a reservation after it is none. */
export function isAssent(clauses: readonly Clause[]): boolean {
  const [first] = clauses
  const hasDoubt = ({ mood, tokens }: Clause): boolean =>
    mood === 'question' || tokens.some(among('but not no dont never wait stop never-mind instead'))
  return first?.mood === 'chatter' && first.tokens.some(among('yes go-ahead')) && !clauses.slice(0, 3).some(hasDoubt)
}
