// Which way one clause pulls a ban that waits: towards the work, or towards more talk.
import type { Clause } from './clauses.ts'
import { isWork } from './demands.ts'
import { isEdit, isLook, isOrder } from './mood.ts'
import { isNegator } from './negation.ts'
import { substanceOf } from './objects.ts'
import { among, has, isGrammar, isHan, isVerb, shapeOf, spelled, type Token } from './tokens.ts'

/** From the strongest for work to the strongest against. A `hint` wants a change without ordering it, and a `muse` floats one. */
export type Pull =
  | 'start'
  | 'edit'
  | 'order'
  | 'hint'
  | 'yes'
  | 'continue'
  | 'muse'
  | 'doubt'
  | 'think'
  | 'ask'
  | 'wait'

const PAPER =
  /^(?:plans?|proposal|approach|spec|alternatives?|options|diagram|方案|计划|思路)$|(?:plan|spec|design|proposal|方案|计划).*\.md$/
/** After these, a plan is to be carried out and not worked on. */
const FOLLOWS =
  /^(?:按|照|根据|基于|per$|follow|according|continue|accept|use$|go$|do$|finish|采用|使用|用|选|试|走|切)/
const ADVICE = /(?:suggestions?|recommendations?|you (?:propose|suggest|recommend)\w*|建[议議])(?:$|[做来改]| )/i
/** 方案 B, "plan A", "the plan looks good". */
const CHOICE =
  /^(?:this |\w |confirm (?:you )?(?:the )?)?(?:plan|approach)(?: word| \w| the| yes| thanks)+(?: particle)?$|^\w plan$/
/** The speaker takes the next step: "let me think", 我先看看, 我自己来. */
const TAKES_TIME =
  /^(?:make i|wait i|i(?: will| then| first| should| to)+) (?:to )?(?:plan|look|check|ask|confirm)\b|^i (?:unasked|look$)|^(?:hmm ?)+$/
/** 用 A 还是 B needs no question mark. */
const ASKS_ANYWAY =
  /[用是好].{0,12}[还還]是(?![不没沒有用按]).{1,14}$|(?<![还還])[会是][^,，啊]{2,20}吧$|[呢吗嗎][?？]?$|(?<! is|sounds?|looks?) right$|^(?:should|any) (?:this|it|ideas?|thoughts?)\b/i
/** "That's wrong", "I don't follow", 这个方案不好, 还是不行. */
const OBJECTS =
  /^(?:(?:i|this|it|its|plan|is(?: the)?|also|already|maybe) )+(?:dont|not|trouble|unwanted)\b|^not quite|^(?:word )?trouble(?: particle| already)?$|\bdisagree\b/
const BALKS = /\btoo (?:compl|much|big|risky|heavy)|太(?:复杂|麻烦)|confused|没理解|没看?懂/i

const isPaper = (token: Token): boolean => PAPER.test(spelled(token))
const isThought = (token: Token | undefined): boolean =>
  token !== undefined && !token.ending && ((isLook(token) && !isPaper(token)) || token.sense === 'detail')
const startsWork = (token: Token | undefined): boolean =>
  among('fix implement apply start go-ahead')(token) || /^(?:做|执行|execute|commit|merge|push)$/.test(spelled(token))

function pullOfOrder(clause: Clause): Pull | undefined {
  const { body, mood, tokens, isConditional } = clause
  const words = substanceOf(body)
  const [verb, next] = body.filter((token) => isVerb(token) || token.sense === 'go-ahead')
  const isMarked = body.some(isHan) && tokens.some(among('should please object'))
  const isMused = isConditional || tokens.some(among('maybe is')) || (mood === 'wish' && !isMarked)
  const isCarriedOut =
    verb?.sense !== 'write' && body.some((token) => startsWork(token) || FOLLOWS.test(spelled(token)))
  if (words[0]?.sense === 'keep' && isWork(clause)) return undefined
  if (verb?.sense === 'confirm' && startsWork(next)) return 'start'
  // "Go with the plan" and 方案 B choose it, while "add that to the plan" asks for more thought.
  if (FOLLOWS.test(spelled(body[0])) && ADVICE.test(clause.text)) return 'start'
  if (body.some(isPaper) && !body.some(isThought))
    return isCarriedOut
      ? 'start'
      : CHOICE.test(shapeOf(body)) || shapeOf(tokens).endsWith('thanks plan')
        ? 'order'
        : 'think'
  // "Look into it and fix it" may be one clause.
  if (!isMused && body.some((token, at) => isEdit(token) && among('and then')(body[at - 1]))) return 'edit'
  if (/\b(?:look|plan|check) before (?:you )?implement/.test(shapeOf(body))) return 'think'
  if (FOLLOWS.test(spelled(body[0])) && isEdit(body.at(-1))) return 'start'
  if (!isWork(clause) || (body.some(isThought) && !body.some(isEdit) && !startsWork(verb))) {
    // "Yes, and show me the diff afterwards"
    if (
      shapeOf(tokens).startsWith('yes and check') ||
      (tokens.some(among('after then')) && /^(?:and|改)/.test(spelled(tokens[0])))
    )
      return 'yes'
    const isAside =
      mood === 'wish' ? words.findIndex(isThought) > 2 : isWork(clause) && isCarriedOut && !isThought(words.at(-1))
    return isAside ? (mood === 'wish' ? 'muse' : 'order') : 'think'
  }
  if (!body.some(isEdit) && (has(tokens, 'first') || clause.text.endsWith('再说'))) return 'muse'
  if (isMused) return 'hint'
  if (mood !== 'wish' && (startsWork(verb) || (mood === 'asked' && isEdit(verb)))) return 'start'
  return body.some(isEdit) ? 'edit' : 'order'
}

function pullOfRemark({ tokens, body, text }: Clause): Pull | undefined {
  const opensWork = (token: Token, at: number): boolean =>
    among('implement fix apply')(token) && !token.ending && among('the this it')(tokens[at + 1])
  if (tokens.slice(0, 3).some(opensWork)) return 'start'
  if (has(tokens, 'detail') || /\bmore .*\b(?:look|plan)\b/.test(shapeOf(tokens))) return 'think'
  if (OBJECTS.test(shapeOf(tokens)) || BALKS.test(text)) return 'doubt'
  if (body[0]?.sense === 'what' || (among('look plan')(body.at(-1)) && isThought(body.at(-1)) && !has(body, 'i')))
    return 'think'
  // A remark that finds fault may be a no, or a report of what to mend.
  const findsFault =
    (isGrammar(tokens[0]!) && (tokens.some(isNegator) || /n'?t\b|\btoo /i.test(text))) || has(tokens, 'later')
  return findsFault || tokens.some((token) => token.sense === 'plan' && isThought(token)) ? 'muse' : undefined
}

/** "Please don't", "still no code", "maybe later", 还不能开始: a no to the work as a whole. */
function callsOff({ tokens, body, mood }: Clause): boolean {
  const words = substanceOf(tokens).filter((token) => !among('it this maybe')(token) && token.text !== '还')
  if (
    /^(?:no )?(?:dont|avoid|cant|unwanted|neednt|not)(?: do| go-ahead| start| change| add| move)*$|^no (?:code|implement)$/.test(
      shapeOf(words),
    )
  )
    return true
  const isPutOff =
    tokens.length < 8 && words.at(-1)?.sense === 'later' && !tokens.some((token) => isEdit(token) || startsWork(token))
  return mood !== 'ban' && (body[0]?.sense === 'wait' || isPutOff || shapeOf(tokens).startsWith('later then'))
}

export function pullOf(clause: Clause): Pull | undefined {
  const { mood, tokens, body, text, force } = clause
  if (/\b(?:let me|lemme) (?!know)/i.test(text) || TAKES_TIME.test(shapeOf(tokens))) return 'wait'
  if (callsOff(clause)) return 'wait'
  if (mood === 'chatter') {
    if (tokens.some(among('wait stop not')) && !has(tokens, 'what')) return 'wait'
    if (has(tokens, 'look')) return 'think'
    if (has(tokens, 'go-ahead') || (has(tokens, 'start') && !has(tokens, 'thanks')) || /^go\W*$/i.test(text))
      return 'start'
    return tokens.some(among('yes confirm')) ? 'yes' : has(tokens, 'continue') ? 'continue' : undefined
  }
  // "Could we use a queue?" sounds an idea out.
  if (tokens.some((token) => /^c(?:an|ould) we$/.test(spelled(token))) && !among('start implement fix')(body[0]))
    return isEdit(body[0]) ? 'muse' : 'ask'
  if (
    mood === 'question' ||
    tokens[0]!.sense === 'what' ||
    (mood === 'ban' && has(tokens, 'canyou')) ||
    (ASKS_ANYWAY.test(text) && !has(tokens, 'canyou') && !has(tokens, 'please'))
  )
    return 'ask'
  if (isOrder(mood) || mood === 'permission' || has(body, 'outside')) return pullOfOrder(clause)
  if (mood !== 'ban') return tokens.at(-1)!.sense === 'stop' && tokens.length < 3 ? 'wait' : pullOfRemark(clause)
  return force === 'weak' && spelled(tokens[0]) === 'not' ? 'doubt' : undefined
}
