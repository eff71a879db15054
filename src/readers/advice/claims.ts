import { FRESHNESS_TOPICS } from '../../policy.ts'
import { topicWordsOf, topicsIn } from './subjects.ts'

export interface ExternalClaim {
  topic: string
  subjects: readonly string[]
  /** The clause that makes the claim. */
  text: string
}

/** A longer stretch without a full stop is data, not a clause. */
const MAX_CLAUSE_LENGTH = 400

const FENCE = /^\s*(?:```|~~~)/
const QUOTATION = /^\s*>/
const CLAUSE_END = /(?<=[.!?;])\s+|(?<=[。！？；])/
const MARKUP = /[*`]/g
const LABELLED =
  /not (?:been )?(?:freshly |re-?)?(?:verified|checked)|(?:haven|didn|couldn|can)['’]t (?:verif|check|confirm)|unverified|from memory|my (?:training|knowledge|last)|as far as i know|(?:may|might|could) (?:be (?:out|stale)|have changed)|未经?(?:实时|联网|最新|重新)?(?:验证|核实|查证)|没有?(?:联网|核实|查证)|凭记忆|据我所知|可能已?经?过时/i
const NOT_ASSERTED =
  /[?？]$|\b(?:if|whether|unless|when|once|assum\w+|maybe|might|probably|should|let me|let['’]s|check|verify|ensure|make sure)\b|如果|是否|假如|可能|也许|吗|确认|检查/i
const OWN_WORK =
  /\b(?:i|we|our|my|your|installed|pinned|locally|lockfile|commits?|branch|tests?)\b|\b(?:this|the) (?:project|repo\w*|code\w*|app|file|fix|change|function|script|workspace|plugin|module|old|new)\b|\w\.(?:json|toml|ya?ml|lock|md|txt|py|tsx?)\b|我|你|本项目|该项目|项目[中里的]|本地|本机|仓库|代码|已安装|分支|提交|测试/i

const NAME = String.raw`[\w@./+#-]{1,40}`
const NUMBERED = String.raw`${NAME} v?\d[\w.]{0,12}`
const NEWEST = String.raw`(?:latest|newest|most recent|current (?:stable|lts|major))`
// "The Orders API no longer…" is how an agent reports its own change, so only these names count.
const VENDOR =
  '(?:openai|anthropic|deepseek|github|gitlab|google|aws|azure|stripe|slack|discord|twilio|kubernetes|docker)'

/** Ways of stating how the outside world stands today. Each names a version, a date or a maker's decision. */
const CLAIMS = new RegExp(
  [
    String.raw`\b${NEWEST}(?: ${NAME}){0,3} (?:version|release|lts)\b.{0,60}\b(?:is|are)(?: now| currently| still)?(?: ${NAME})? v?\d`,
    String.raw`\b${NEWEST} ${NAME} is (?:v\d|\d+\.\d+\.\d)`,
    String.raw`\b${VENDOR}(?: \w+)? api (?:no longer|currently|does not yet|has (?:been )?(?:removed|dropped|deprecated)|is (?:now )?deprecated)\b`,
    String.raw`\bcurrent release of ${NAME} is v?\d`,
    String.raw`\b${NUMBERED} is (?:already |not |not yet )?(?:available )?on (?:npm|pypi)\b`,
    String.raw`\b(?:npm|pypi)(?: registry)? (?:has (?:removed|yanked|unpublished)|no longer (?:has|hosts|serves))\b`,
    String.raw`\b(?:changelog|release notes)\b.{0,12}\b${NUMBERED} (?:drops|adds|removes|requires|fixes)\b`,
    String.raw`\b${NUMBERED} support (?:has )?(?:ended|ends)\b|\bsupport for ${NUMBERED} (?:has )?(?:ended|ends)\b`,
    String.raw`\d.{0,20} (?:is|remains)(?: now| currently| still)? the ${NEWEST}\b`,
    String.raw`\bis (?:currently|now) (?:at|on) version v?\d.{0,30}\bon (?:npm|pypi)`,
    String.raw`\b(?:latest|newest) (?:stable )?(?:version|release) of ${NAME} (?:supports|requires|drops|adds|no longer|does)`,
    String.raw`\b${NUMBERED} (?:has (?:just |now |not |not yet )?been|was (?:just|recently)|is (?:now|not yet)) released`,
    String.raw`\b${NUMBERED} (?:is|are|has been) (?:now |still |officially )?(?:no longer supported|unsupported|out of support|deprecated|(?:in)?compatible with ${NUMBERED})`,
    String.raw`\b${NAME} (?:no longer supports|(?:has )?dropped support for|does not yet support|officially supports) ${NUMBERED}`,
    String.raw`\bdeprecated (?:as of|since|in) ${NUMBERED}`,
    String.raw`\b(?:package|library|sdk) (?:is|has been) (?:now |officially )?deprecated|\bdeprecated (?:on npm|on pypi|upstream)`,
    String.raw`\b(?:no|has an?|has) known security (?:vulnerabilit|advisor|issue)|\b(?:no|has an?) (?:open )?security advisor`,
    String.raw`最新的?(?:稳定|正式|LTS ?)?(?:版本?|发行版)号?.{0,20}(?:是|为) ?(?:${NAME} )?v?\d`,
    String.raw`\d.{0,6}是(?:目前|当前)?的?最新的?(?:稳定|正式)?版`,
    String.raw`${NUMBERED} ?(?:已经?|刚刚?|尚未|还没有?)(?:正式|被)?(?:发布|停止支持|停止维护|弃用|废弃|不再)`,
    String.raw`官方已?经?(?:弃用|废弃|不再支持|停止支持|停止维护)|不再支持 ?${NUMBERED}|没有已知的?安全漏洞`,
  ].join('|'),
  'i',
)

/** The guard knows no wording for a topic that the user adds, so any statement about the present counts. */
const ABOUT_THE_PRESENT =
  /\b(?:is|are|has|have|costs?|currently|now|today|no longer|as of)\b|是|为|目前|现在|当前|不再/i

/** The clauses of an assistant's message that state a changeable outside fact and do not say that it is unchecked. */
export function readExternalClaims(text: string, topics: readonly string[]): ExternalClaim[] {
  if (topicsIn(text, topics).length === 0 || LABELLED.test(text)) return []
  return clausesOf(text).flatMap((clause) => {
    const named = topicsIn(clause, topics)
    if (named.length === 0 || NOT_ASSERTED.test(clause) || OWN_WORK.test(clause)) return []
    const added = ABOUT_THE_PRESENT.test(clause) ? named.find((topic) => !FRESHNESS_TOPICS.includes(topic)) : undefined
    const topic = CLAIMS.test(clause) ? named[0] : added
    const subjects =
      topic === undefined ? [] : topicWordsOf(clause).filter((word) => !word.startsWith(topic.toLowerCase()))
    return topic !== undefined && subjects.length > 0 ? [{ topic, subjects, text: clause }] : []
  })
}

function clausesOf(text: string): string[] {
  let isCode = false
  return text.split('\n').flatMap((line) => {
    if (FENCE.test(line)) isCode = !isCode
    if (isCode || QUOTATION.test(line)) return []
    const clauses = line.replace(MARKUP, '').split(CLAUSE_END)
    return clauses.map((clause) => clause.trim()).filter((clause) => clause.length <= MAX_CLAUSE_LENGTH)
  })
}
