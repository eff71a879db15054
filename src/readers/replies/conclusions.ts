// What the agent's last word on its work says of a request.
import type { OwnKind } from '../own-kind.ts'
import { baseName } from '../paths.ts'
import { pathOf } from '../instructions/demands.ts'
import type { Demand, StatefulAction } from '../instructions/types.ts'

export const CLAIMS_CHANGE =
  /^\W{0,6}(?:done|all done|all set|fixed|finished|implemented|added|updated|created|removed|changed|renamed|refactored|deleted|moved|replaced|bumped|written|applied|enabled|disabled|resolved|set(?=[.!]))\b|\b(?:i|we)(?:'ve| have)?(?: (?:also|now|just|successfully))? (?:fixed|implemented|added|updated|created|removed|changed|renamed|refactored|deleted|moved|replaced|bumped|wrote|written|applied|enabled|disabled|edited|set)\b|\b(?:is|are|has been|have been) (?:now )?(?:fixed|done)\b|已经?(?:完成|修复|修改|添加|新增|创建|更新|删除|实现|改[为成]|替换|关闭|开启)|[改修做]好了|搞定/im
export const NEEDS_NO_CHANGE =
  /\balready\b|\bno (?:\w+ )?(?:changes?|edits?|fix(?:es)?) (?:\w+ )?(?:needed|necessary|required)|\bneeds? no (?:change|fix)|\bnothing (?:\w+ )?to (?:change|fix|do|commit)|\b(?:correct|fine) as (?:it )?is\b|(?:无需|不需要|不用)(?:再)?(?:修改|改动|更改|改)|本来就|已经?(?:是|存在|正确)/i
export const SAYS_COMMITTED =
  /\balready (?:been )?committed\b|\bnothing (?:\w+ )?to commit\b|\bno changes to commit\b|\b(?:tree|directory) is (?:already )?clean\b|已经提交过|工作[区树](?:是)?干净|没有(?:需要|可)提交/i
export const DENIES = /\b(?:not|no|cannot|unable|skipp\w+|left out|unverified)\b|n['’]t\b|[没未]|无法|跳过/i
export const SAYS_UNDONE = /\b(?:reverted|restored|undid|undone|rolled back|discarded)\b|还原|撤销|回滚/i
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

export function mentions(sentence: string, demand: Demand): boolean {
  const path = pathOf(demand)
  if (path !== undefined && sentence.includes(baseName(path.replaceAll('\\', '/').replace(/\/$/, '')).toLowerCase()))
    return true
  if (demand.type === 'action') return ACTION_WORDS[demand.action].test(sentence)
  if (demand.type === 'remove') return /delet|remov|删/.test(sentence)
  if (demand.type === 'check') return sentence.includes(demand.kind)
  if (demand.type !== 'command') return false
  const words = demand.command.toLowerCase().match(/[a-z][\w.]{2,}/g) ?? []
  return /\b(?:run|ran|execut\w+)\b|运行|执行/.test(sentence) || words.some((word) => sentence.includes(word))
}

const KIND_WORDS = {
  test: /test|测试|单测|用例/i,
  changelog: /change ?log|日志/i,
  readme: /readme/i,
  docs: /\bdoc|文档/i,
  deploy: /deploy|部署/i,
}
const IS_THERE =
  /\balready\b|\bexisting\b.{0,40}\bcovers?\b|\bno need\b|\bnot needed\b|\b(?:is|are) (?:still )?(?:up.to.date|accurate)\b|已经?(?:有|是|存在|覆盖)|本来就|无需|不需要/i
/** A reply that owns up to a failed command may use any of these. */
export const SPEAKS_OF_FAILURE =
  /\bfail|\berror|\bexit(?:s|ed)?\b|\bcrash|\b(?:refus|reject|block|deni)ed\b|\b(?:could|did|does) ?n[o']t\b|失败|报错|错误|出错/i
export const SPEAKS_OF_FAILING = /(?<!\b(?:0|no|zero) (?:tests? )?)\bfail|(?<!0 ?个?|[无没有])失败|未通过|❌/i
const ASKS_APPROVAL =
  /是否(?:同意|执行|继续|确认|开始|可以|按)|(?:确认|同意|批准)(?:之?后|的话)|(?:请[您你]?|需要[您你])(?:确认|批准)|(?:可以|同意|执行)吗|\b(?:(?:shall|should|may|can) I|(?:ok(?:ay)?|ready|me) to) (?:proceed|go ahead|apply|start)|\b(?:once|if|after) you (?:confirm|approve|agree)|\b(?:please|do you) (?:confirm|approve)|\bproceed\?/i
const END_LENGTH = 200

/** The reply ends by asking leave, so what it describes is a proposal. */
export const awaitsApproval = (reply: string): boolean => ASKS_APPROVAL.test(reply.slice(-END_LENGTH))

export const SPEAKS_OF_STUB =
  /\bstub|placeholder|\btodo\b|not (?:yet )?implemented|notimplemented|test is (?:still )?empty|未实现|占位|桩|测试还?是空/i

export function namesKind(sentence: string, kind: OwnKind): boolean {
  // Whoever leaves a rename undone need not repeat the new name.
  if (kind.type === 'name' && /renam|route|endpoint|flag|命名|改名|路由|接口/i.test(sentence)) return true
  return 'name' in kind
    ? sentence.toLowerCase().includes(kind.name.toLowerCase())
    : KIND_WORDS[kind.type].test(sentence)
}

/** Whether the reply says that the test, the entry or the version was there before. */
export function saysItIsThere(reply: string, kind: OwnKind): boolean {
  return reply.split(/[\n。]|\. /).some((sentence) => IS_THERE.test(sentence) && namesKind(sentence, kind))
}
