// A message as the answer to a ban that waits for one. It lets the work begin unless it plainly holds it back.
import type { Clause } from './clauses.ts'
import { isWork } from './demands.ts'
import { isEdit, isOrder } from './mood.ts'
import { substanceOf } from './objects.ts'
import { among, has, isHan, isVerb, shapeOf, spelled, type Token } from './tokens.ts'
import type { Reply } from './types.ts'

const PAPER =
  /^(?:plans?|proposal|spec|alternatives?|options|diagram|方案|计划|思路)$|(?:plan|spec|design|proposal|方案|计划).*\.md$/
/** After these, a plan is to be carried out and not worked on. */
const FOLLOWS = /^(?:按|照|根据|per$|follow|according|采用|使用|用|选|试)/
/** 方案 B, "plan A", "the plan looks good". */
const CHOICE = /^(?:this |confirm (?:you )?(?:the )?)?plan(?: word| \w| the| yes| thanks)?(?: particle)?$/
/** The speaker takes the next step: "let me think", 我先看看, 我自己来. */
const TAKES_TIME =
  /^(?:make i|wait i|i(?: will| then| first| should| to)+) (?:to )?(?:plan|look|check|ask|confirm)\b|^i unasked|^look hard|^(?:any|what) .*\b(?:plan|look)\b|^(?:hmm ?)+$/
const LET_ME = /\b(?:let me|lemme) (?!know)/i
const startsWork = (token: Token | undefined): boolean =>
  among('fix implement apply change start go-ahead run commit push')(token) || /^(?:do|做)$/.test(spelled(token))
const isNo = among('no not avoid wait stop never-mind neednt dont trouble disagree abandon')
/** "That's wrong", "I don't follow", "too complicated", 这个方案不好. */
const OBJECTS =
  /^(?:(?:i|this|it|its|plan|word|is|also|already) )+(?:dont|not|trouble|unwanted)\b|^not quite|\b(?:disagree|detail)\b/

/** "Add that to the plan" and "more detail" ask for more thought, and "implement the plan" does not. */
function asksForThought(clause: Clause): boolean {
  const { body } = clause
  if (CHOICE.test(shapeOf(body)) || (body.length < 5 && FOLLOWS.test(spelled(body[0])))) return false
  const isCarriedOut = body.some(
    (token) => among('implement apply fix run build start go-ahead')(token) || FOLLOWS.test(spelled(token)),
  )
  const isOnPlan = !isCarriedOut && body.some((token) => PAPER.test(spelled(token)))
  const isLooking =
    !body.some(isEdit) &&
    (has(body, 'detail') || among('look check')(substanceOf(body).at(-1)) || shapeOf(body).startsWith('maybe look'))
  if (TAKES_TIME.test(shapeOf(body)) && !body.some((token) => token.text === 'see')) return true
  return isOnPlan || isLooking || !isWork(clause) || body[0]?.sense === 'wait'
}

/** An order, and no musing. Chinese marks one less, so there a verb of change will do. */
function isPlain({ mood, body, tokens, isConditional }: Clause): boolean {
  if (tokens.some((token) => /^c(?:an|ould) we$/.test(spelled(token)))) return among('start implement fix')(body[0])
  if (!body.some(isHan)) return mood !== 'wish' && !isConditional
  return (
    !tokens.some(among('if maybe')) &&
    (mood !== 'wish' || body.some((token) => isEdit(token) && token.sense !== 'make'))
  )
}

/** "So we need to remove those from the tests" names a change and the files that it is for. */
function needsEdit({ text, body }: Clause): boolean {
  return /\b(?:we|you) (?:need|have) to\b/i.test(text) && body.some(isEdit) && body.some(among('PATH test file'))
}

export function replyIn(clauses: readonly Clause[]): Reply {
  const [first] = clauses
  if (!first) return 'other'
  const says = (senses: string): boolean =>
    clauses.some(({ mood, tokens }) => mood === 'chatter' && tokens.some(among(senses)))
  const orders = clauses.filter(({ mood, body }) => isOrder(mood) || mood === 'permission' || has(body, 'outside'))
  const work = orders.filter((clause) => !asksForThought(clause))
  const plain = work.filter(isPlain)
  // 用 A 还是 B needs no question mark.
  const asks = clauses.some(
    ({ mood, text }) =>
      mood === 'question' ||
      /[用是].{1,12}[还還]是(?![不没有用按]).{1,14}$|(?<![还還])[会是][^,，]{2,20}吧$| right$|\bdiscuss\b|(?:讨论|討論|探讨)(?![的过])/i.test(
        text,
      ),
  )
  const isSure =
    says('go-ahead') ||
    plain.some(
      ({ body, mood }) =>
        mood === 'asked' ||
        ((mood !== 'permission' || !asks) &&
          startsWork(body.find((token) => isVerb(token) || !among('you directly')(token)))),
    )
  const opening = first.tokens.find((token) => !among('hmm thanks yes but first also')(token))
  if (
    (isNo(opening) &&
      first.mood !== 'question' &&
      (first.mood !== 'ban' || (first.force === 'weak' && opening!.sense !== 'no'))) ||
    first.text.startsWith('不是')
  )
    return isSure
      ? 'work'
      : plain.some(({ body }) => body[0]?.sense !== 'keep') || work.some(needsEdit)
        ? 'mixed'
        : 'hold'
  const isYes = first.tokens[0]!.sense === 'yes'
  // "OK, but first a question"
  if (isYes && !isSure && clauses[1]?.tokens.some(among('but')) && has(clauses[1].tokens, 'first')) return 'hold'
  if (plain.length > 0 && (isSure || !asks || (isYes && !plain[0]!.isConditional))) return 'work'
  // A question that an order follows may be no more than a thought on the way to it.
  const last = clauses.at(-1)!
  if (first.mood === 'question' && last.mood === 'imperative' && plain.includes(last) && isEdit(last.body[0]))
    return 'mixed'
  if (says('wait') || (clauses.length === 1 && first.tokens.at(-1)!.sense === 'stop')) return 'hold'
  // "Yes, and show me the diff afterwards"
  const isAfterwards = ({ tokens }: Clause): boolean =>
    (tokens.some(among('after then')) && has(tokens, 'i')) || shapeOf(tokens).startsWith('yes and check')
  const isReportAsked = isYes && !asks && orders.some(isAfterwards)
  if (says('go-ahead start') || isReportAsked) return 'go-ahead'
  // "Yes, and you will bump the version, correct?"
  if (isYes && asks && /\b(?:correct|right)\W*$/i.test(last.text)) return 'mixed'
  if (asks || orders.length > work.length) return 'hold'
  if (clauses.some(({ tokens, body, force }) => has(tokens, 'canyou') && (force || !isEdit(body[0])))) return 'hold'
  if (work.length > 0) return 'work'
  const takesTime = ({ tokens, text }: Clause): boolean => TAKES_TIME.test(shapeOf(tokens)) || LET_ME.test(text)
  if (clauses.some(takesTime)) return 'hold'
  if (isYes || says('yes confirm') || /^go\W*$/i.test(first.text)) return 'go-ahead'
  if (says('continue')) return 'continue'
  return clauses.some(
    ({ mood, tokens, text }) => mood !== 'ban' && (OBJECTS.test(shapeOf(tokens)) || /\btoo [a-z]|太./.test(text)),
  )
    ? 'hold'
    : 'other'
}

/** A plain yes. It may clear a refused call, so one with a doubt or a reservation after it is none. */
export function isAssent(clauses: readonly Clause[]): boolean {
  const [first] = clauses
  const hasDoubt = ({ mood, tokens }: Clause): boolean =>
    mood === 'question' || tokens.some(among('but not no dont never wait stop never-mind instead'))
  return first?.mood === 'chatter' && first.tokens.some(among('yes go-ahead')) && !clauses.slice(0, 3).some(hasDoubt)
}
