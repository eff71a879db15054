// Only the user's own words give instructions. What they quote or paste counts once they adopt it.
import { everywhere, fold, HAN, re } from '../pattern.ts'
import { among, tokensOf } from './tokens.ts'

export interface Line {
  /** Without its bullet, number or quote mark. */
  text: string
  /**
   * `command`: a line of a code block that the user asked to have run. `plan`: part of an adopted document.
   * `doubtful`: prose in the middle of a program's output, which may be the program's.
   */
  origin: 'own' | 'command' | 'plan' | 'doubtful'
  isListed: boolean
  /** It may be a line of a guide, a template or a screen, so what it seems to order is not owed. */
  isQuotable?: boolean
}

const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/
const OPENING_TAG = /^<([a-z][\w-]{0,40})(?: [^<>]{0,300})?>/i
/** People wrap their own prompts in these. */
const OWN_TAG_NAME = /instructions?|user-memory-input|task|request|rules|constraints|requirements|important|critical/
const OWN_TAG = everywhere(re`^</?${OWN_TAG_NAME}>|</${OWN_TAG_NAME}>$`, 'i')
const CLOSING_TAG = /<\/([a-z][\w-]{0,40})>/gi
const BULLET =
  /^(?:[-*+•] +(?:\[[ x]\] +)?|\(?\d{1,3}(?:[.)] +|[.．](?=[^\d\s])|[、）] *)|[a-z]\) +|[一二三四五六七八九十]、|(?:\d\ufe0f?\u20e3|[①-⑳]) *)/i
const DOCUMENT_LENGTH = 3000
const WRAP_WIDTH = 50
const FILE_LINE = /^(?:export )?[A-Za-z_][\w.]*=|^# ?[=#-]{8}|^\$$/
/** Some terminals take a backslash before Enter for a new line, and leave it in. A Windows folder has more of them. */
const LINE_BREAK = /(?<=^|[.,:!?])\\$/
const HEADING = /^#{1,6} +/

const ADOPTS = re`
  \b(?:follow|implement|execute|do|apply|complete|carry out|work through|perform|obey)
  [ ](?:the |this |these |all |my )(?:following|below|(?:\w+ )?(?:plan|steps|instructions|tasks?|checklist|rules|spec))\b|
  \b(?:implement|do|follow) (?:this|these|the following):|
  (?:按照?|根据|依照|遵循|遵守|执行|实现|完成)(?:以下|下面|如下|下列|下述)`
const ASKS_TO_RUN = re`
  ^(?:(?:please|now|then|and|first|can you),? )*(?:run|execute) ?(?:this|these|the following)?(?: commands?)?:?$|
  ^(?:请|先|然后|帮我)*(?:运行|执行)(?:一下)?(?:以下|下面的?|这个|这些)?(?:命令)?:?$`
const REFUSES = /\b(?:don'?t|not|never)\b|不要|别|勿/
const INTRODUCES_PASTE = re`
  \b(?:says?|said|wrote|writes|replied|reads|prints?|printed|outputs?|logs?|errors?|trace(?:back)?|transcript|e-?mail|
  (?:got|get|getting|see|saw|seeing|shows?) (?:this|the following)(?: \w+){0,4}|
  here(?:'s| is) (?:the|an?|my|their) (?:\w+ )?(?:issue|ticket|report|message|comment|readme|prompt|text)|
  (?:translate|summari[sz]e|proofread) (?:this|the following)(?: \w+){0,3}) ?:$|
  (?:说|写道|写着|报错|错误|日志|(?<!请)输出|提示|原文|邮件|翻译.{0,12})(?:信息|内容)?(?:如下|是)?:$`
const REPORT_HEADING = re`
  ^[#* ]{0,8}(?:(?<=# )(?:(?:github )?issue|problem statement)|describe the bug|bug (?:description|report|summary)|(?:steps|code|how) to reproduce|to reproduce|
  repro(?:duction)?(?: steps)?|(?:expected|actual|current) (?:behaviou?r|results?|outcome|output)|
  复现步骤|重现步骤|[预期]{2}(?:行为|结果)|实际(?:行为|结果))[*: ]{0,6}$`
const ORDER_HEADING = re`
  ^[#* ]{0,8}(?:\w+ )?(?:approach|rules|tasks?|instructions|requirements|constraints|workflow|submission|when done|what to do|
  要求|任务|约束|规则)[*: ]{0,6}$`
const RELAYED = /^[\w ]{0,40}\b(?:error|failed|stopped|blocked|denied|says|said|wrote|feedback)\b[\w ]{0,20}: /
const MACHINE_LINE = re`
  ^(?:===|uncaught |[$❯➜⎿⏺●│┃├└╭╰✓✔✗✘✖ℹ×|]|##\[|\d+m \d+s$|>>>|ps [a-z]:|[\w.-]{1,40}@[\w.-]{1,40}[: ]|@@ |diff --git|\+\+\+ |--- \S|[+-] {3}|//|/\*|<!--|
  at \S{1,300}(?: \(|:\d)|at async |file "|traceback \(|[\w.]{0,60}(?:error|exception|warning)(?:\[\w+\])?: |(?:fatal|panic|hint): |
  npm (?:err|warn)|\[?\d{2,4}[-:/]\d\d[-:/]\d\d|[a-z]{3} {1,2}\d\d? \d\d:\d\d|\[(?:error|warn|info|debug|request interrupted|image)|\d{1,5} ?[|│]|
  \S{1,200}\.\w{1,5}[:(]\d+[:,]\d+|(?:const|let|var) \w+ ?[=:]|(?:def|func|function) \w+\(|import .{1,200} from ['"]|
  from \S+ import |import [\w.]+$|[{}\])])|(?:[{]|\);|=>)$`

/** Where each tag closes for the last time. One pass, so that many unclosed tags stay cheap. */
function lastClosings(lines: string[]): Map<string, number> {
  const closings = new Map<string, number>()
  lines.forEach((line, index) => {
    for (const [, name = ''] of line.matchAll(CLOSING_TAG)) closings.set(name, index)
  })
  return closings
}

function findFrom(lines: string[], start: number, isEnd: (line: string) => boolean): number {
  let index = start
  while (index < lines.length && !isEnd(lines[index] ?? '')) index++
  return index
}

interface Block {
  content: string[]
  /** The index of its last line. */
  last: number
  /** The user's words after a closing tag. */
  trailer?: string
}

function blockAt(lines: string[], index: number, closings: Map<string, number>): Block | undefined {
  const line = lines[index] ?? ''
  const fence = FENCE.exec(line)?.[0]
  if (fence) {
    const last = findFrom(lines, index + 1, (other) => other.startsWith(fence) || other.endsWith(fence))
    return { content: lines.slice(index + 1, last), last }
  }
  if (line.startsWith('>') && !line.startsWith('>>>')) return { content: [line.replace(/^[> ]+/, '')], last: index }
  const [opening, name = ''] = OPENING_TAG.exec(line) ?? []
  if (!opening || (closings.get(name) ?? -1) < index) return undefined
  const closing = `</${name}>`
  const last = findFrom(lines, index, (other) => other.includes(closing))
  const whole = lines.slice(index, last + 1).join('\n')
  const end = whole.indexOf(closing)
  return { content: whole.slice(opening.length, end).split('\n'), last, trailer: whole.slice(end + closing.length) }
}

function toLine(raw: string, origin: Line['origin']): Line {
  const bullet = BULLET.exec(raw)?.[0] ?? ''
  return { text: raw.slice(bullet.length).replace(HEADING, ''), origin, isListed: bullet !== '' }
}

function isProse(line: string): boolean {
  return line !== '' && !FENCE.test(line) && !MACHINE_LINE.test(fold(line))
}

/** `#` marks a comment, and no heading, where a run of such lines stands right above a setting or a ruler. */
function fileComments(lines: string[]): boolean[] {
  const marks: boolean[] = []
  for (let index = lines.length - 2; index >= 0; index--) {
    const below = lines[index + 1]!
    marks[index] = /^#(?: |\$?$)/.test(lines[index]!) && (marks[index + 1] === true || FILE_LINE.test(below))
  }
  return marks
}

/** A CI log heads each step with "Run" and its command, and the output follows. */
function isCiStep(lines: string[], index: number): boolean {
  if (index === 0 || !/^Run \S.*(?<![.!?:])$/.test(lines[index]!)) return false
  const below = lines.slice(index + 1, index + 10)
  return below
    .slice(
      0,
      findFrom(below, 0, (line) => line === ''),
    )
    .some((line) => line[0] === '>' || !isProse(line))
}

/** A long line goes on in the next where it stops on a word that ends no sentence, or the next opens with a limit. */
function isWrapped(above: string, line: string): boolean {
  if (above.length < WRAP_WIDTH || !/\w$/.test(above) || !/^(?:∙ )?[a-z]/.test(line) || BULLET.test(line)) return false
  return (
    among('dont never mustnt the any or without outside')(tokensOf(above.slice(-WRAP_WIDTH)).at(-1)) ||
    among('outside until without or')(tokensOf(line.slice(0, WRAP_WIDTH))[0])
  )
}

/** The last line of a pasted report. It runs until orders resume, or else up to the message's closing paragraph. */
function endOfReport(lines: string[], start: number): number {
  const orders = findFrom(lines, start + 1, (line) => line.length < 40 && ORDER_HEADING.test(fold(line)))
  if (orders < lines.length) return orders - 1
  const gap = lines.lastIndexOf('')
  const before = lines.findLast((line, index) => index < gap && line !== '') ?? ''
  const isSectionBody = HEADING.test(before) || REPORT_HEADING.test(fold(before))
  return gap > start && !isSectionBody && !FENCE.test(lines.at(-1) ?? '') ? gap : lines.length
}

function adoptedLines({ content }: Block, lead: string): Line[] {
  const lines = content.map((line) => line.trim())
  if (ASKS_TO_RUN.test(lead)) {
    // Only a short run of whole commands can be matched against calls one by one.
    const isScript = lines.length > 5 || lines.some((line) => /(?:[\\{(]|\b(?:then|do))$|<</.test(line))
    return isScript
      ? []
      : lines.filter((line) => /^(?!#|cd \S+$|export )./.test(line)).map((line) => toLine(line, 'command'))
  }
  const origin = lines.some((line) => HEADING.test(line)) ? 'plan' : 'own'
  return adopts(lead) ? lines.filter(isProse).map((line) => toLine(line, origin)) : []
}

/** The lines of a message that speak for the user. */
export function ownLines(message: string): Line[] {
  const lines = message
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim().replace(OWN_TAG, '').replace(LINE_BREAK, '').trim())
  const closings = lastClosings(lines)
  const isComment = fileComments(lines)
  const own: Line[] = []
  let lead = ''
  let origin: Line['origin'] = 'own'
  let followsOutput = false
  let lastProse: number | undefined
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? ''
    followsOutput &&= line !== ''
    if (line === '') continue
    const block = blockAt(lines, index, closings)
    const start = fold(line.slice(0, 200))
    if (block) {
      for (const adopted of adoptedLines(block, lead)) own.push(adopted)
      if (block.trailer?.trim()) own.push(toLine(block.trailer.trim(), origin))
      if (!line.startsWith('>')) lead = ''
      index = block.last
    } else if (origin !== 'plan' && REPORT_HEADING.test(start)) {
      index = endOfReport(lines, index)
    } else if ((INTRODUCES_PASTE.test(lead) || (lead.endsWith(':') && !isProse(line))) && !adopts(lead)) {
      index = findFrom(lines, index, (other) => other === '' || FENCE.test(other)) - 1
      lead = ''
    } else if (isProse(line) && !isComment[index] && !isCiStep(lines, index)) {
      if (HEADING.test(line) && adopts(lead)) origin = 'plan'
      followsOutput ||= RELAYED.test(start)
      if (lastProse === index - 1 && isWrapped(lines[lastProse]!, line)) own.at(-1)!.text += ` ${line}`
      else own.push(toLine(line, followsOutput ? 'doubtful' : origin))
      lastProse = index
      lead = fold(line.slice(-200))
    } else {
      followsOutput = true
      lead = ''
    }
  }
  markQuotable(own, message.length, lines.filter((line) => HEADING.test(line)).length)
  // A closing question, set apart from the output, is all that the user added to it.
  const last = own.at(-1)
  return last?.origin === 'own' && /[?？]$/.test(last.text) ? own.filter((line) => line.origin !== 'doubtful') : own
}

/** People put their own order at the start or the end of what they paste. */
function markQuotable(own: Line[], length: number, headings: number): void {
  const isDocument = length > DOCUMENT_LENGTH && headings > 2
  for (const line of own.slice(1, -1)) {
    const isLabelled = length > DOCUMENT_LENGTH / 2 && line.isListed && /^\s*\*\*[^*]+\*\*/.test(line.text)
    const isLone = !line.isListed && /^(?:\S+|python\S* \S+)$/.test(line.text) && !HAN.test(line.text.slice(2))
    if (line.origin === 'own' && (isDocument || isLabelled || isLone)) line.isQuotable = true
  }
}

function adopts(lead: string): boolean {
  return ADOPTS.test(lead) && !REFUSES.test(lead)
}
