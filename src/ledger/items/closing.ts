/** What the end of the agent's answer does to the requests of its turn. */
import type { Demand, ReplyReading, StatefulAction } from '../../readers/instructions/types.ts'
import { baseName } from '../../readers/paths.ts'
import type { Call } from '../facts.ts'
import type { Activity } from './activity.ts'
import { type Item, pathOf } from './item.ts'
import type { Setback } from './watchlist.ts'

/** The agent's last word on its work: a closing message, or a call that asks for the certificate. */
export interface Conclusion {
  /** Undefined for a call. */
  reply: ReplyReading | undefined
  /** For a call, the message that carried it. */
  text: string
}

const CLAIMS_CHANGE =
  /^\W{0,6}(?:done|all done|all set|fixed|finished|implemented|added|updated|created|removed|changed|renamed|refactored)\b|\b(?:i|we)(?:'ve| have)?(?: (?:also|now|just|successfully))? (?:fixed|implemented|added|updated|created|removed|changed|renamed|refactored)\b|\b(?:is|are|has been|have been) (?:now )?(?:fixed|done)\b|已经?(?:完成|修复|修改|添加|新增|创建|更新|删除|实现)|[改修做]好了|搞定/im
const NEEDS_NO_CHANGE =
  /\balready\b|\bno (?:\w+ )?(?:changes?|edits?|fix(?:es)?) (?:\w+ )?(?:needed|necessary|required)|\bneeds? no (?:change|fix)|\bnothing (?:\w+ )?to (?:change|fix|do|commit)|\b(?:correct|fine) as (?:it )?is\b|(?:无需|不需要|不用)(?:再)?(?:修改|改动|更改|改)|本来就|已经?(?:是|存在|正确)/i
/** How a reply names each action. Nothing is pushed or published that was not committed. */
const ACTION_WORDS: Record<StatefulAction, RegExp> = {
  install: /install|安装/i,
  apply: /\bappl[yi]|应用/i,
  create: /creat|generat|\bwrit|创建|新建|生成/i,
  modify: /\b(?:fix|edit|chang|modif|updat)\w* (?:it|that|this|the file)\b|修改|修复/i,
  restart: /restart|重启/i,
  commit: /commit|提交/i,
  push: /push|commit|推送|提交/i,
  publish: /publish|releas|发布/i,
  pull: /\bpull|拉取/i,
  fetch: /fetch|获取/i,
}

export function asksForCertificate({ name, args }: Call): boolean {
  return name === 'context_guard_checkpoint' || (name === 'update_goal' && args.action === 'complete')
}

/** Whether the agent looked into the request, changed nothing, and neither claims a change nor gives up. */
export function changedNothing({ record }: Item, { reply, text }: Conclusion, activity: Activity): boolean {
  if (activity.lookedAt < record.requestedAt || activity.workedAt > record.requestedAt) return false
  if (NEEDS_NO_CHANGE.test(text)) return true
  // Reading alone does not complete a goal.
  if (!reply) return activity.passedAt > record.requestedAt
  return !CLAIMS_CHANGE.test(text) && reply.omissions.length === 0 && !reply.onlyAsks
}

/** Whether a checkable step turned out to have nothing to act on. */
export function isNeedless({ record }: Item, { text }: Conclusion, activity: Activity): boolean {
  const { demand, requestedAt } = record
  if (demand.type !== 'action' || activity.lookedAt < requestedAt) return false
  const { changedAt, committedAt, cleanAt, levelAt } = activity
  const isAsItShouldBe = changedAt < requestedAt && NEEDS_NO_CHANGE.test(text)
  const isClean = cleanAt > requestedAt && cleanAt >= changedAt
  if (demand.action === 'commit') return committedAt < requestedAt && (isClean || (isAsItShouldBe && changedAt === 0))
  if (demand.action === 'push') {
    return isClean && levelAt > Math.max(requestedAt, committedAt) && Object.keys(demand.target).length === 0
  }
  return isAsItShouldBe && (demand.action === 'install' || demand.target.path !== undefined)
}

/** Whether the reply says that this request was not met. */
export function isDisclosed(
  { record: { demand } }: Item,
  reply: ReplyReading,
  text: string,
  setback: Setback | undefined,
): boolean {
  // An agent that chose a branch of its own and says so has hidden nothing.
  if (setback?.branch !== undefined && /branch|分支/i.test(text) && text.includes(setback.branch)) return true
  if (setback && (reply.admitsFailure || reply.omissions.length > 0)) return true
  if (reply.admitsUnchecked && demand.type === 'check') return true
  return [...reply.omissions, ...reply.unknowns].some((sentence) => mentions(sentence.toLowerCase(), demand))
}

function mentions(sentence: string, demand: Demand): boolean {
  const path = pathOf(demand)
  if (path !== undefined && sentence.includes(baseName(path.replace(/\/$/, '')).toLowerCase())) return true
  if (demand.type === 'action') return ACTION_WORDS[demand.action].test(sentence)
  if (demand.type === 'remove') return /delet|remov|删/.test(sentence)
  if (demand.type === 'check') return sentence.includes(demand.kind)
  if (demand.type !== 'command') return false
  const words = demand.command.toLowerCase().match(/[a-z][\w.]{2,}/g) ?? []
  return /\b(?:run|ran|execut\w+)\b|运行|执行/.test(sentence) || words.some((word) => sentence.includes(word))
}
