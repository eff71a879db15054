// What the agent asked, and the short things that people say back.
import { splitSentences } from '../text.ts'

export const NEGATED = /\b(?:without|not|leave|keep|avoid|skip|instead|or)\b|n't|不|别|保持|跳过|还是/i
export const LOOKS_RIGHT =
  /^\W{0,3}(?:(?:yes|yep|ok|thanks|nice)\W{1,3})?(?:(?:it |that |this )?looks? (?:good|great|fine|right|perfect)|lgtm|perfect|(?:看起来|效果)?(?:不错|很好|挺好|没问题))(?!.{0,80}(?:\bbut\b|\bexcept\b|\?|？|但|不过|吗))/i
/** The whole clause asks to be told how things stand: "recap pls", "tl;dr", 小结一下. */
export const ASKS_FOR_ACCOUNT =
  /^(?:(?:please|pls|plz|ok|so|now|just|an?|the|quick|short|brief),? ){0,4}(?:recap|tl;? ?dr|eli5|rundown|sum (?:it |that )?up|short version|(?:summary|overview|(?:status|progress)(?: update| report)?)(?=,? pl))(?: (?:it|that|this|so far|for me|(?:of )?(?:what|the changes|your changes)\b[\w ]{0,30}))?(?:,? (?:please|pls|plz))?[.!]*$|^(?:请|帮我|先|再|简单|简要|快速){0,3}(?:小结|回顾|复盘|概括|归纳|[说讲]重点|长话短说)(?:一?下)?[吧。！]*$/i
export const CALLS_OFF = /^\W*(?:no|nope|stop|wait|cancel|never ?mind)\b|^(?:不|别|算了|等等|停)/i
export const ONLY_ONCE = /\b(?:(?:this|just) once|(?:this|one)[ -]time|an exception)\b|这一?次|破例/i
/** A subject of "lift that restriction", which names no ban. */
export const NAMES_NO_BAN = /^(?:ban|restriction|lift|解除|限制|禁令)/
const STARTS_WORK =
  /\b(?:add|write|update|change|edit|modify|remove|delete|rename|refactor|fix|implement|apply|proceed|go ahead|start|create|build|make (?:the|th\w+) (?:changes?|edits?)|do (?:it|that|this|so))\b|[加写改删修]|更新|调整|实现|实施|开始|动手|执行/i
/** A question of fact may hold the same verbs: "Did you change the port?" */
const OFFERS =
  /\b(?:(?:shall|should|may|can) (?:i|we)|(?:want|like|for) me to|(?:ok|okay|ready|good|fine) to|i(?:'ll| will| can| need| would))\b|^\W*(?:proceed|go ahead|apply|fix|implement)\b|我|要不要|是否|需要|可以|现在|开始/i
const ASKS_APPROVAL =
  /\b(?:plan|approach|sounds?|looks?|ok|okay|right|correct|good|want|works?|match|align|sense|agree|approve|ready|happy)\b/i
/** Models mark their favourite among the options of a question. */
const OPTION_MARK = / ?[(（](?:recommended|推荐)[)）]/gi

/** What the agent and the human call each thing that a ban may refuse. */
export const DEED_VERBS = {
  write:
    /\b(?:edit|chang|modif|updat|touch|writ|overwrit|fix|creat|add|adjust)\w*|修改|更新|编辑|写入|创建|覆盖|[改动]/,
  delete: /\b(?:delet|remov)\w*|删除|移除|删/,
  move: /\b(?:mov|renam)\w*|移动|重命名|改名/,
  run: /\b(?:run|us(?:e|ing)\b|execut|stash|restor|revert|reset)\w*|运行|执行|[用跑]/,
  commit: /\b(?:commit|amend)\w*|提交/,
  push: /\bpush\w*|推送|推/,
  pull: /\bpull\w*|拉取/,
  fetch: /\bfetch\w*|获取/,
  merge: /\bmerg\w*|合并/,
  rebase: /\brebas\w*|变基/,
  install: /\b(?:install|add)\w*|安装|引入|添加/,
  apply: /\b(?:appl|updat)\w*|应用/,
  publish: /\b(?:publish|releas)\w*|发布/,
  restart: /\brestart\w*|重启/,
} as const

export function withoutOptionMark(answer: string): string {
  return answer.replace(OPTION_MARK, '')
}

/** The human may ask what is at stake before they decide. */
export function asksBack(answer: string): boolean {
  return /[?？]$/.test(answer)
}

export function offersWork(question: string): boolean {
  return OFFERS.test(question) && STARTS_WORK.test(question)
}

/** "Is this the staging database?" A yes to it tells the agent something, and allows nothing. */
export function asksForFact(question: string): boolean {
  return /^\W*(?:is|are|was|were|did|do|does|has|have)\b/i.test(question) && !ASKS_APPROVAL.test(question)
}

const QUESTION_REACH = 2000

/** The last question of the agent's message, or ''. */
export function lastQuestionOf(text: string): string {
  return splitSentences(text.slice(-QUESTION_REACH)).findLast((sentence) => /[?？]\W*$/.test(sentence)) ?? ''
}

/** What a yes to the agent's message agrees to. A bare "May I?" asks about the sentence before it. */
export function proposalIn(text: string): string {
  const question = lastQuestionOf(text)
  if (!/^(?:may i|can i|(?:is that )?(?:ok|okay|all right)|可以吗|行吗)[?？]/i.test(question)) return question
  const sentences = splitSentences(text.slice(-QUESTION_REACH))
  return `${sentences[sentences.lastIndexOf(question) - 1] ?? ''} ${question}`
}
