/** Cuts a reply into the sentences, list items and table rows in which the agent says, in its own voice, what is so. */
import { fold, re } from '../pattern.ts'

export interface Statement {
  /** As written, without list marks and emphasis. */
  text: string
  /** Folded, with each quotation blanked out. Every character keeps its position. */
  words: string
  /** The folded line that introduces its list or table, or else its heading. */
  lead: string
  isListed: boolean
}

const MAX_LINE_LENGTH = 2000
/** Codex marks a plan so. */
const PROPOSAL = /<proposed_plan>[^]*?(?:<\/proposed_plan>|$)/
export const FENCE = /^(?:```|~~~)/
/** Under such a line stand the commands that were run, in a list, a code block or on lines of their own. */
const LEADS_COMMANDS =
  /^(?:(?:verified|validated|tested)(?: locally)? (?:with|via)|(?:verification|validation|checks|tests) (?:passed|run)|已验证|验证通过):$/
const ONLY_CODE = /^`[^`]+`$/
/** The one kind of line in any other code block that is the agent's own report. */
const STATUS_LINE = /^(?:Build|Tests?|Lint|Typecheck): +(?:\d+\/\d+ )?PASSED\b/
export const BULLET = /^(?:[-*+•]|\d{1,3}[.)、])\s+/
const RULE = /^[-*_─━]{3,}$/
/** A table's first row names its columns. */
const COLUMNS = /^[ \t]*\|.*\r?\n(?=[ \t]*\|[ :|-]+$)/gm
/** It marks a part of the work as done, whatever that is called. */
const SECTION_TICK = /^(#{1,6} \d[^✅✓✔]*)[✅✓✔]/
const TICKED = /^\[x\] /i
const HEADING = /^#{1,6} |^\*\*[^*]{1,60}\*\*[:：]?$/
/** A quotation, a line of a diff, or a box that is not ticked. */
const NOT_OWN = /^(?:>|\[ \]|[+-]{3} |@@|[⬜☐⏳🔲])/u
const QUOTATION = /"[^"]*"|“[^”]*”|「[^」]*」/g
const SENTENCE_END = /(?<=[.!?])(?<!\be\.g\.|\bi\.e\.) +|(?<=[。！？])/
const QUESTION = /\?[_)"' ]*$|[吗呢]。?$/
/** What stands under such a line is to be done, is wished for, or was so before. */
const NOT_A_REPORT = re`
  \b(?:next|to-?dos?|plan(?! (?:outputs?|updates?|complete\w*))|remaining|criteria|checklist|expected|previously|options?|recommend\w*|suggest\w*|propos\w+|examples?|
  would|will|should|must|needs?|if|once|when|until|you can|says?|said|claims?|goals?|requirements?|scenarios?|before(?! (?:push|commit|merg)))\b|'ll\b|
  下一步|后续|待办|计划|建议|验收标准|预[期计]|打算|准备|之前|如果|需要|示例|流程|方案|目标`
/** A list of how things go, of what there is to run, or of what the user is told to do or to look out for. */
const LISTS_NO_REPORT = re`
  \b(?:how|flow|timeline|history|usage|available (?:tasks|commands|scripts)|(?:watch|look|wait|check)(?: \S+){0,4} for|indicators|signs)\b|
  ^\W*(?:(?:please|then|now) )?(?:monitor|watch|try|confirm|ensure|make sure|verify|to (?:run|test|verify|check|use))\b|请|观察|留意|用法`
/** The traditional characters of the words that claims are read by. */
const TRADITIONAL =
  '測試過編譯構檢驗證類靜態發佈遷經復複刪實現創補級調換務驟項個單綠記寫進優簡強產無錯誤報沒請會將後時議計劃預執運遠碼數據庫與並為'
const SIMPLIFIED =
  '测试过编译构检验证类静态发布迁经复复删实现创补级调换务骤项个单绿记写进优简强产无错误报没请会将后时议计划预执运远码数据库与并为'
const EACH_TRADITIONAL = new RegExp(`[${TRADITIONAL}]`, 'g')

const simplified = (words: string): string =>
  words.replace(EACH_TRADITIONAL, (one) => SIMPLIFIED[TRADITIONAL.indexOf(one)]!)

export function statementsOf(reply: string): Statement[] {
  const statements: Statement[] = []
  let isInFence = false
  let heading = ''
  let intro = ''
  let wasListed = false
  for (const raw of reply
    .replace(PROPOSAL, '')
    .replace(COLUMNS, '')
    .split(/\r\n?|\n/)) {
    const line = raw.slice(0, MAX_LINE_LENGTH).trim()
    if (FENCE.test(line)) isInFence = !isInFence
    else if (LEADS_COMMANDS.test(intro) && (isInFence ? /^[\w./$]/.test(line) : ONLY_CODE.test(line))) {
      const text = isInFence ? `\`${line.replace(/^\$ | +#.*/g, '')}\`` : line
      statements.push({ text, words: fold(text), lead: intro, isListed: true })
      continue
    }
    if ((isInFence && !STATUS_LINE.test(line)) || line === '' || FENCE.test(line)) continue
    const isListed = BULLET.test(line) || line.startsWith('|')
    const content = line.replace(BULLET, '').replace(SECTION_TICK, '$1')
    const sentences = NOT_OWN.test(content) ? [] : sentencesIn(plain(content))
    if (HEADING.test(line)) heading = simplified(fold(sentences.join(' ')))
    // A rule, or the paragraph after a list, leaves the section.
    else if (RULE.test(line) || (wasListed && !isListed && raw[0] !== ' ')) heading = ''
    wasListed = isListed
    const lead = isListed ? intro || heading : heading
    if (!isListed) intro = /[:：]$/.test(sentences.at(-1) ?? '') ? simplified(fold(sentences.at(-1)!)) : ''
    if (NOT_A_REPORT.test(lead) || (isListed && LISTS_NO_REPORT.test(lead))) continue
    for (const text of sentences) {
      const words = simplified(fold(text)).replace(QUOTATION, (quoted) => '_'.repeat(quoted.length))
      if (!QUESTION.test(words)) statements.push({ text, words, lead, isListed })
    }
  }
  return statements
}

/** A dot in a command, as in `go test ./... -v`, ends no sentence. */
function sentencesIn(text: string): string[] {
  const sentences: string[] = []
  for (const piece of text.split(SENTENCE_END)) {
    const isInCode = (sentences.at(-1)?.split('`').length ?? 1) % 2 === 0
    sentences.push(isInCode ? `${sentences.pop()} ${piece}` : piece)
  }
  return sentences
}

/** A table's row reads as "first cell: the others". */
function plain(content: string): string {
  const text = content
    .replace(TICKED, '✓ ')
    .replace(/`(\d+ (?:tests? )?passed\b[^`]{0,60})`/g, '$1')
    .replace(/^#{1,6} |\*\*|\ufe0f/g, '')
    .replace(/\[([^\][]{1,200})\]\((?:[^()\s]|\([^()\s]*\)){1,500}\)/g, '$1')
  if (!text.startsWith('|')) return text
  const [first, ...others] = text.split('|').flatMap((cell) => cell.trim() || [])
  return `${first}: ${others.join(' ')}`
}
