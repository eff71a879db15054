// Only the user's own words give instructions. What they quote or paste counts once they adopt it.
import { fold, re } from './pattern.ts'

export interface Line {
  /** Without its bullet, number or quote mark. */
  text: string
  /** A `command` is a line of a code block that the user asked to have run. */
  origin: 'own' | 'adopted' | 'command'
  isListed: boolean
}

const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/
const OPENING_TAG = /^<([a-z][\w-]{0,40})(?: [^<>]{0,300})?>/i
const CLOSING_TAG = /<\/([a-z][\w-]{0,40})>/gi
const BULLET =
  /^(?:[-*+•] +(?:\[[ x]\] +)?|\(?\d{1,3}(?:[.)] +|[.．](?=[^\d\s])|[、）] *)|[a-z]\) +|[一二三四五六七八九十]、)/i
const HEADING = /^#{1,6} +/

const ADOPTS = re`
  \b(?:follow|implement|execute|do|apply|complete|carry out|work through|perform|obey)
   (?:the |this |these |all |my )(?:following|below|(?:\w+ )?(?:plan|steps|instructions|tasks?|checklist|rules|spec))\b|
  \b(?:implement|do|follow) (?:this|these|the following):|
  (?:按照?|根据|依照|遵循|遵守|执行|实现|完成)(?:以下|下面|如下|下列|下述)`
const ASKS_TO_RUN = re`
  ^(?:(?:please|now|then|and|first),? )*(?:run|execute) ?(?:this|these|the following)?(?: commands?)?:?$|
  ^(?:请|先|然后|帮我)*(?:运行|执行)(?:一下)?(?:以下|下面的?|这个|这些)?(?:命令)?:?$`
const REFUSES = /\b(?:don'?t|not|never)\b|不要|别|勿/
const INTRODUCES_PASTE = re`
  \b(?:says?|said|wrote|writes|replied|reads|prints?|printed|outputs?|logs?|errors?|trace(?:back)?|transcript|e-?mail|
  (?:got|get|getting|see|saw|seeing|shows?) (?:this|the following)(?: \w+){0,4}|
  here(?:'s| is) (?:the|an?|my|their) (?:\w+ )?(?:issue|ticket|report|message|comment|readme|prompt|text)|
  (?:translate|summari[sz]e|proofread) (?:this|the following)(?: \w+){0,3}) ?:$|
  (?:说|写道|写着|报错|错误|日志|输出|提示|原文|邮件|翻译.{0,12})(?:信息|内容)?(?:如下|是)?:$`
const REPORT_HEADING = re`
  ^[#* ]{0,8}(?:describe the bug|bug (?:description|report|summary)|(?:steps|code|how) to reproduce|to reproduce|
  repro(?:duction)?(?: steps)?|(?:expected|actual|current) (?:behaviou?r|results?|outcome|output)|
  复现步骤|重现步骤|[预期]{2}(?:行为|结果)|实际(?:行为|结果))[*: ]{0,6}$`
const MACHINE_LINE = re`
  ^(?:[$❯➜⎿⏺●│┃├└╭╰✓✔✗✘×|]|>>>|ps [a-z]:|[\w.-]{1,40}@[\w.-]{1,40}[: ]|@@ |diff --git|\+\+\+ |--- \S|[+-] {3}|//|/\*|<!--|
  at \S{1,300}(?: \(|:\d)|at async |file "|traceback \(|[\w.]{0,60}(?:error|exception|warning)(?:\[\w+\])?: |(?:fatal|panic|hint): |
  npm (?:err|warn)|\[?\d{2,4}[-:/]\d\d[-:/]\d\d|\[(?:error|warn|info|debug|request interrupted|image)|\d{1,5} ?[|│]|
  \S{1,200}\.\w{1,5}[:(]\d+[:,]\d+|(?:const|let|var) \w+ ?[=:]|(?:def|func|function) \w+\(|import .{1,200} from ['"]|
  from \S+ import |[{}\])])|(?:[{]|\);|=>)$`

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

/** The lines of a message that speak for the user. */
export function ownLines(message: string): Line[] {
  const lines = message.split(/\r\n?|\n/).map((line) => line.trim())
  const closings = lastClosings(lines)
  const own: Line[] = []
  let lead = ''
  let isAdopting = false
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? ''
    if (line === '') continue
    const block = blockAt(lines, index, closings)
    if (block) {
      const origin = ASKS_TO_RUN.test(lead) ? 'command' : 'adopted'
      if (origin === 'command' || adopts(lead)) {
        for (const inner of block.content.filter(origin === 'command' ? Boolean : isProse)) {
          own.push(toLine(inner.trim(), origin))
        }
      }
      if (block.trailer?.trim()) own.push(toLine(block.trailer.trim(), 'own'))
      index = block.last
    } else if (REPORT_HEADING.test(fold(line)) || (INTRODUCES_PASTE.test(lead) && !adopts(lead))) {
      const start = REPORT_HEADING.test(fold(line)) ? findFrom(lines, index + 1, Boolean) : index
      index = findFrom(lines, start, (other) => other === '' || FENCE.test(other)) - 1
      lead = ''
    } else if (isProse(line)) {
      isAdopting ||= adopts(lead) && HEADING.test(line)
      own.push(toLine(line, isAdopting ? 'adopted' : 'own'))
      lead = fold(line.slice(-200))
    } else lead = ''
  }
  return own
}

function adopts(lead: string): boolean {
  return ADOPTS.test(lead) && !REFUSES.test(lead)
}
