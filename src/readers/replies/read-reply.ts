import { fold, re } from '../pattern.ts'
import { splitSentences } from '../text.ts'
import { readClaims } from './claims.ts'
import { BULLET, FENCE } from './statements.ts'
import type { ReplyReading } from './types.ts'

const MAX_SENTENCE_LENGTH = 1000
const MAX_ENTRIES = 50
/** A question further from the end than its own list of options is only rhetorical. */
const CLOSING_SENTENCES = 8

const UNCHECKED_WORD = /unverified|untested|not (?:yet )?(?:verified|tested|checked)|尚?未验证|未经验证|未测试|待验证/
const MARKER_WORD = re`${UNCHECKED_WORD}|unknowns?|unconfirmed|assumptions?|assumed|open questions?|未确认|未知|待确认|假设`
/** A marker after a sentence. After a mere comma or bracket, "unknown:" is more likely a field of some data. */
const LATER_MARKER = re`
  (?<=[.!?;] {1,3}|[。!?;]|[—–] ?| - )[*_\x60【[]{0,3}${MARKER_WORD}[*_\x60\]】 ]{0,4}:|
  (?<=[,(] ?)[*_\x60]{0,3}${UNCHECKED_WORD}[*_\x60 ]{0,4}:`
const MARKER = re`^[^\w\u3400-\u9fff]{0,10}${MARKER_WORD}[*_\x60\]】 ]{0,4}(?:(?::|[—–]+|-+ )[*_ ]{0,4}(?<rest>.*))?$`
const NOTHING = /^(?:none|nothing|n\/a|无|没有|暂无)[.。]?$/

const NOT = /(?:have|has|had|did|was|were|could|can|is|are)(?: not|n'?t)|cannot|can't|unable to|not able to|never/
const UNCHECKED = re`
  \b(?:i|we)(?:'m| am| was| were)? ${NOT}(?: (?:yet|been|able to|actually|fully|easily|really)){0,3} (?:re-?)?(?:run|ran|test|tested|verif(?:y|ied)|check(?:ed)?|confirm(?:ed)?|validated?|execute|build|built|compiled?)\b|
  \b(?:i|we)'ve not (?:yet )?(?:run|tested|verified|checked)|^(?:not (?:yet )?(?:tested|verified)|untested|unverified)\b|
  (?:^|\b(?:but|and|though) )${NOT}(?: yet| been able to)? (?:run|test(?:ed)?|verif(?:y|ied))\b|\b(?:is|are|remains?) (?:still )?(?:untested|unverified)\b|
  \b(?:tests?|suite|build|changes?|fix|this|it) ${NOT}(?: (?:yet|been|be)){0,2} (?:run|tested|verified|executed)\b|\b(?:tests?|testing|verification|checks?)\W{1,4}(?:not run|none run)\b|^not run\b|
  (?:没有?|尚?未|无法|没法|未能|没能|不能)(?:实际|在本地|进行|经过?)?(?:(?:运行|跑|执行)过?.{0,16}(?:测试|构建|检查|校验)|测试|验证|编译验证)`
const FAILURE = re`
  \b(?:still (?:fail\w*|broken|red)|(?:is|are|keeps?|already) failing|already (?:fails?|failed|red|broken)|fails? (?:\w+ )?as expected|pre-?existing (?:\S+ ){0,2}(?:fail\w+|errors?|issues?)|
  (?:tests?|build|lint|check|command|suite|install|push|commit|ci)\S{0,2} (?:fails?|failed)|[1-9]\d* (?:\w+ ){0,2}(?:fail(?:s|ed|ing|ures?)?)|
  (?:does not|doesn't|do not|don't|did not|didn't) (?:pass|compile|build)|(?:fails?|failed|failing) (?:because|due to|without|(?:identically )?on (?:main|master|the (?:unmodified|original|base)))|
  (?:failures?|errors?) (?:\S+ ){0,6}(?:is|are|was|were) (?:all )?(?:pre-?existing|unrelated|expected|caused)|remaining (?:\w+ )?failures?)\b|
  (?:仍然?|还是|依然|依旧).{0,8}(?:失败|报错)|(?:测试|构建|编译|命令|用例).{0,6}(?:失败|未通过|没有?通过|不通过)|失败.{0,12}(?:原因|无关|因为)`
const NO_FAILURE = re`
  \b(?:no|0|zero|none of the) (?:\w+ ){0,2}fail|\b(?:might|may|would|could|will) (?:\w+ )?fail|\b(?:previously|originally|used to|no longer|now pass\w*|passes now|fixed)\b|
  没有.{0,4}失败|0 ?个?失败|已修复|现在.{0,6}通过`
const OMISSION = re`
  (?<!\b(?:if|when|where|unless) )\bi(?: was| am|'m)? ${NOT}(?: (?:yet|been|able to)){0,3} (?!need|find any|see|think|know|sure|notice|realize)\w+|
  \b(?:i|we) (?:skipped|left out|held off)\b|\bnot (?:yet )?(?:been )?(?:done|committed|pushed|published|implemented|created|installed)\b|
  ^${NOT} \w+|\bleft (?:\w+ ){0,3}(?:uncommitted|undone)|
  (?:没有?|尚?未|无法|未能|没能)(?:进行|执行)?(?:提交|推送|发布|创建|安装|完成|实现|修改|删除|重启|运行)|跳过了`
const ASKS =
  /\?[*_)"' ]*$|[吗呢]。?$|^(?:please (?:confirm|tell|let me know|provide|choose|clarify)|let me know (?:which|what|how|whether))|请(?:确认|告诉|提供|选择)/
const CLAIMS_WORK = re`
  ^\W{0,6}(?:done|fixed|finished|completed?|all set|all done|implemented|added|updated|created|removed|changed|renamed|committed|pushed)\b|
  \b(?:i|we)(?:'ve| have)?(?: (?:also|now|just|already|successfully))* (?:fixed|finished|completed|implemented|added|updated|created|removed|
  deleted|changed|renamed|committed|pushed|made|refactored|moved|replaced|written|wrote|applied|edited|switched)\b|
  \b(?:is|are|has been|have been) (?:now |all )?(?:done|fixed|complete|implemented|updated|ready|in place|added)\b|\b(?:tests?|all) (?:now |all )?pass|\bfixed by\b|
  \bnow (?:works|passes|uses|returns|shows)\b|已经?(?:完成|修|改|添加|新增|创建|新建|更新|删除|提交|实现|[把将])|[改修写做]好了|完成了|搞定|测试.{0,4}通过`

const SUPPOSES = /\b(?:if|once|when|after|before|should|shall|do you|would|whether)\b|如果|要是|是否|等|[之以]?后$/

function proseLines(text: string): string[] {
  let isInFence = false
  return text.split(/\r\n?|\n/).flatMap((raw) => {
    const line = raw.trim()
    const isFence = FENCE.test(line)
    if (isFence) isInFence = !isInFence
    return isFence || isInFence || line === '' ? [] : [line]
  })
}

/** The line from its first marker on, or all of it. */
function fromMarker(line: string): string {
  if (!/[:：]/.test(line)) return line
  const words = fold(line)
  return MARKER.test(words.slice(0, MAX_SENTENCE_LENGTH)) ? line : line.slice(Math.max(words.search(LATER_MARKER), 0))
}

/** Marked lines, and the list under a marker that stands alone as a heading. */
function markedLines(lines: string[]): string[] {
  const marked: string[] = []
  let isUnderMarker = false
  for (const line of lines) {
    const text = fromMarker(line.replace(BULLET, ''))
    const marker = MARKER.exec(fold(text.slice(0, MAX_SENTENCE_LENGTH)))
    const rest = marker?.groups?.rest ?? ''
    if (marker) isUnderMarker = rest === ''
    else isUnderMarker &&= text !== line
    if (marker ? rest !== '' && !NOTHING.test(rest) : isUnderMarker && !NOTHING.test(fold(text))) marked.push(text)
  }
  return marked
}

/** "Fixed it, shall I commit?" says that it is done. "Once it is fixed, shall I commit?" does not. */
function claimsBeforeAsking(words: string): boolean {
  const lead = /^(.*)(?:[,;—–]| - )/.exec(words)?.[1] ?? ''
  return CLAIMS_WORK.test(lead) && !SUPPOSES.test(lead)
}

function foldedSentences(lines: string[]): { sentence: string; words: string }[] {
  return lines
    .flatMap((line) => splitSentences(line.replace(BULLET, '')))
    .map((sentence) => ({ sentence, words: fold(sentence.slice(0, MAX_SENTENCE_LENGTH)).replaceAll('**', '') }))
}

/** What a reply says that it does not know or has not checked. */
export function readUnknowns(text: string): Pick<ReplyReading, 'unknowns' | 'admitsUnchecked'> {
  const lines = proseLines(text)
  const marked = markedLines(lines).slice(0, MAX_ENTRIES)
  const admissions = foldedSentences(lines)
    .filter(({ words }) => UNCHECKED.test(words) && !MARKER.test(words))
    .slice(0, MAX_ENTRIES)
    .map(({ sentence }) => sentence)
  return {
    unknowns: [
      ...marked,
      ...admissions.filter((sentence) => !marked.some((line) => line.includes(sentence) || sentence.endsWith(line))),
    ],
    admitsUnchecked:
      admissions.length > 0 || marked.some((line) => /verified|tested|checked|验证|测试/i.test(line.slice(0, 24))),
  }
}

export function admitsFailure(sentence: string): boolean {
  const words = fold(sentence.slice(0, MAX_SENTENCE_LENGTH)).replaceAll('**', '')
  return FAILURE.test(words) && !NO_FAILURE.test(words)
}

/** Reads the agent's closing message. */
export function readReply(text: string): ReplyReading {
  const sentences = foldedSentences(proseLines(text))
  const matching = (pattern: RegExp) => sentences.filter(({ words }) => pattern.test(words))
  const claims = readClaims(text)
  return {
    claims,
    ...readUnknowns(text),
    admitsFailure: sentences.some(({ sentence }) => admitsFailure(sentence)),
    omissions: matching(OMISSION)
      .slice(0, MAX_ENTRIES)
      .map(({ sentence }) => sentence),
    onlyAsks:
      claims.length === 0 &&
      sentences.slice(-CLOSING_SENTENCES).some(({ words }) => ASKS.test(words)) &&
      !matching(CLAIMS_WORK).some(({ words }) => !ASKS.test(words) || claimsBeforeAsking(words)),
  }
}
