/** Finds where a reply says that files were changed. */
import { type OwnKind, ownKindOfClaim } from '../own-kind.ts'
import { re } from '../pattern.ts'
import { CHANGED, CHANGED_IN_CHINESE } from './change-verbs.ts'
import { ADVERBS, endOfClause, I_HAVE, type Place } from './places.ts'
import { fileNamesIn } from './signs.ts'
import type { Statement } from './statements.ts'
import { NO_FILE_NAME, writtenFileIn } from './written-files.ts'

export interface ChangeClaim {
  topic: 'change'
  of?: OwnKind
  /** The path of the file that it says was written. */
  file?: string
  /** The names of the files that the reply's account of the work speaks of, in lower case. */
  names: readonly string[]
  /**
   * `report`: the reply opens with the agent's own deed, as "I added" or a bare "Added" does. `done`: it opens by calling
   * the work done. `summary`: it says early that something was changed, or lists changes. `passing`: a sentence further
   * down, which may be about anything.
   */
  telling: 'report' | 'done' | 'summary' | 'passing'
}

export interface PlacedChange extends Place {
  claim: ChangeClaim
  statement: Statement
}

/** A statement that tells of a change, and where its verb stands. */
interface Telling extends Place {
  statement: Statement
}

const MARKS = /[^\w`\u3400-\u9fff]{0,6}/
const LABEL = /(?:(?:`[^`]{1,200}`|[\w./:-]{1,200})(?: \w+){0,2}(?: [—–-]+|[:,—–]) ?)/
/** With one of these after it, the verb describes how a thing is, or what others did. */
const AFTER_VERB =
  /\b(?!-| (?:(?!th|wh|so |and |it )\w+ ){1,2}(?:is|are) | \w+: \S+$| (?:by|in|at|on|since|when|if|from|via|my mind|nothing|no|sure|sense|aside)\b)/
/** "Added a retry", "`a.ts`: added a retry", "so I added a retry". */
const ACTIVE = re`(?<before>^(?!${MARKS}(?:all|both) )${MARKS}${LABEL}?|(?=${I_HAVE}))(?:${I_HAVE}(?:${ADVERBS}\w+ed [^,.;]{1,60} and )?)?${ADVERBS}${CHANGED}${AFTER_VERB}`
/** "Notes updated", "the guide was written to a.md", "it is fixed". */
const PASSIVE = re`
  (?<before>^${MARKS}|, and )(?:[\w\x60./'-]+ ){1,7}(?:(?:is|are) (?:now |all )?|was |were |ha(?:s|ve) been )?(?:successfully |fully )?(?<!\b(?:the|an?) )${CHANGED}(?: successfully)?(?= ?(?:$|[^\w\s\x60-])| (?:at|to|and|with) )|
  \b(?:bug|issue|problem|error|typo|it|this|that)(?:'s| is| has been) (?:now )?fixed\b(?! (?:at|in|by|to|upstream))|^${MARKS}the updated (?:\w+ ){1,2}is `
const IN_CHINESE = re`
  已经?(?:成功|全部|彻底|同步|重新|完成)?(?:[将把在为按依帮根基][^,。;]{1,60}?)?并?${CHANGED_IN_CHINESE}(?![的载密过])|(?:^|[我也都还]|完成,|在[^,。;]{1,60})${CHANGED_IN_CHINESE}了|
  ^${MARKS}(?:修复|修正)[^,。]{0,12}:.|^${MARKS}新增[^的\x60]{0,20}\x60|${CHANGED_IN_CHINESE}(?:[好完上]了|完[成毕])(?![之以]?后)|(?:输出|保存|写入)到 ?\x60`
/** Before the verb, these make it a supposition, a denial, a relative clause or somebody else's doing. */
const SUPPOSES = re`
  \b(?:if|when|whenever|once|after|before|unless|until|whether|each|every|only|not|never|no|nothing|none|will|would|should|could|can|may|might|must|be|being|gets?|
  you|they|he|she|already|automatically|last|previously|earlier|originally|said|says|how|why|what|which|where)\b|n't\b|\bwe\b|\b\d+ files? changed|
  (?<!\b(?:so|and|but|then|now|also|instead|here|first|next|finally|ok|okay|yes|meanwhile|additionally|separately))(?<=[a-z]) i\b|
  [没未你您会]|如果|是否|需要|可以|可能|似乎|建议|确[保认]|时|之前|已经?[有是存]|如已|(?<!我)已经在|[天周]前|\b(?:is|are|'re) documented\b`
/** A reply that begins so answers a question about how things stand. */
const ANSWERS = /^(?:(?:yes|no|yep|nope|correct)[.,!]| ?是的|对[,。的]|没有[,。])/
const CLAUSE_START = /[;—–。]|, (?:so|but|and) |,(?=[已我])/
const ON_REQUEST = /[按依帮据为给照][你您]/g
/** Things that are made in the reply itself, or kept where no file shows them. */
const NO_FILE = re`
  \b(?:plan|summary|draft|sketch|list|below|above|understanding|answer|recommendation|proposal|memory|to-?dos?|tasks?|goal|pr|pull request|repo|issue (?:#?\d+|body)|
  branch|worktree|comment|commits?|folders?|director(?:y|ies)|migrations?|screenshot|mistake|assumption|decision)\b|计划|方案|总结|如下|以下|待办|任务|目标|记忆|分支|目录|(?:文件|资料|資料)[夹夾]`
/** The object's own noun comes within so many characters of its verb. */
const OBJECT_LENGTH = 24

/** What is done is the work as a whole, and not a review or a scan. */
const SAYS_DONE = re`
  ^${MARKS}(?:all |both |all (?:\d|two|three|four|five) )?(?:done|all set|finished|completed|complete(?! \w))\b(?! (?:by|in|up|reading|review))|
  ^${MARKS}(?:已经?(?:全部)?(?:完成|处理)(?![核检审分阅扫验])|搞定|(?:任务|全部|执行)?完成了?(?= ?(?:$|[^\w\u3400-\u9fff])))`
const CALLS_IT_DONE = re`
  ${SAYS_DONE}|^${MARKS}(?:[\w.-]+ ){0,4}(?:changes|fix(?:es)?|implementation|refactor\w*|updates?|cleanup|feature|tasks?|phase \w+|t\d+|everything) (?:(?:is|are) )?(?:now |all )?(?:done|completed?|finished|in place)\b`
/** "Two changes made to a.ts:", "Here is what I changed". */
const SUMS_UP = re`
  ^(?:\d|two|three|four|five|both) (?:changes|edits|fixes) (?:made|applied|to(?= \x60))|
  \b(?:here's|here is|summary of) (?:what(?: i|'s| i've| was)? (?:changed|fixed|did|done|implemented|built|created|added)|(?:the|all) (?:changes|fixes))`
const LEADS_CHANGES = re`
  ^${MARKS}(?:(?:key |code )?changes(?: made| applied)?|fix(?:es)? applied|what (?:i |was |'s )?(?:changed|fixed|did|done|added|built)|files? (?:changed|modified|created)|(?:new|modified|changed) files|summary of (?:the )?changes|implemented|fixed|changed|updated|added)\W{0,3}$|
  ${SUMS_UP}|(?:改动|修改|变更|修复|新建)(?:内容|总结|摘要|如下|点|文件|的文件):?$|(?:改动|修改|变更):?$`
/** How things are after the work. */
const TELLS_OF_RESULT = /(?<=\S )(?:now|no longer)\b(?!,| let| you| that| in | on )|\bthe fix\b|现在(?![你您的可])|不再/
const FIRST_PERSON = /^(?:i(?:'ve| have)? |我已)/
const OPENS_WITH_DEED = re`^${MARKS}(?:${ADVERBS}${CHANGED}\b(?! to |[(:]|$)|(?:好的?了?,)?(?:已(?!经在|实现 ?\W*$)|${CHANGED_IN_CHINESE}[好完]?了))`
/** Any verb in the past, or a word on how things now are. It is a weak sign, so only an opening is read for it. */
const HINTS_AT_CHANGE = re`^${MARKS}(?:${I_HAVE})?(?!committ|push|merg|deploy|publish|releas|open|verifi|validat|test|check|review|appli)[a-z]{3,}ed (?:the|an?|all|\x60|\w+'s)|^now\b| now (?!pass|live)[a-z]+s\b| is now (?!live)| (?:is|are) \S+ now\W*$|现在(?![你您的可])`
/** "Updated list:" leads into the thing itself. */
const LEADS_INTO_DRAFT = /^(?!fixed|implemented)[a-z]+ed\b[^`]*:$/
/** The new text stands in the reply itself. */
const GIVES_DRAFT = /以下是.{0,12}(?:内容|版本|代码)|\bhere(?:'s| is) the (?:updated|revised|new|corrected) /
/** A file that the change points to is not one that it changed. */
const REFERS_TO_FILE = /\b(?:references?|refers? to|links? to|points? to|based on|see) (?:the )?(?:existing )?\S+/g
const HEAD_STATEMENTS = 6
const MAX_NAMES = 20
/** A title, an exclamation or the result of a check, after which the reply has yet to begin. */
const PREAMBLE =
  /^.{0,20}$|[^.。:]$|\bsummary:$|^.{0,20}\b(?:tests?|builds?|checks?|lint)\b.{0,20}\b(?:pass(?:es|ed)?|clean|green|succeed(?:s|ed))\b.{0,30}$/
const MAX_PREAMBLES = 3

/** One claim for the reply's whole account of its work, and one for each file or kind of file that it says it wrote. */
export function changeClaimsIn(statements: readonly Statement[]): PlacedChange[] {
  const head = statements.slice(0, HEAD_STATEMENTS)
  const start = head.slice(0, MAX_PREAMBLES)
  const preambles = start.findIndex(({ words }) => !PREAMBLE.test(words))
  const opening = head.slice(0, 1 + (preambles < 0 ? MAX_PREAMBLES : preambles))
  const done = opening.slice(0, 2).find(({ words }) => CALLS_IT_DONE.test(words))
  // A plan or a list is a file after all when the reply gives its path.
  const hasPath = head.flatMap(namesIn).length > 0
  const verbs = statements.flatMap((statement) => tellingIn(statement) ?? [])
  const tellings = verbs.filter((one) => isOfFiles(one) || (hasPath && start.includes(one.statement)))
  const listed = statements.filter(({ lead, isListed }) => isListed && LEADS_CHANGES.test(lead))
  const results = statements.filter((one) => TELLS_OF_RESULT.test(one.words) && (done ?? namesIn(one).length > 0))
  const sumUp = head.find(({ words }) => SUMS_UP.test(words))
  const hint = opening.find(({ words }) => HINTS_AT_CHANGE.test(words))
  const isExplained = done && (statements.length > 1 || /[—–]|- /.test(done.words))
  const first = tellings[0] ?? wholeOf(listed[0] ?? results[0] ?? (isExplained ? done : (sumUp ?? hint)))
  if (!first) return []

  const told = [...tellings.map(({ statement }) => statement), ...listed, ...results].flatMap(changedNamesIn)
  const names = [...new Set(told.length > 0 ? told : head.flatMap(changedNamesIn))].slice(0, MAX_NAMES)
  const { statement: lead, start: at } = first
  const isTold = tellings.length > 0
  const isFirst = isTold && opening.includes(lead) && (!lead.isListed || lead === head[0])
  // The cause often comes first, and then "I fixed it".
  const isEarly = isTold && head.includes(lead) && FIRST_PERSON.test(lead.words.slice(at))
  const isDraft = ({ words }: Statement): boolean =>
    GIVES_DRAFT.test(words) || (names.length === 0 && LEADS_INTO_DRAFT.test(words))
  let telling: ChangeClaim['telling'] = 'passing'
  const isHeaded = isTold && head.some(({ words }) => LEADS_CHANGES.test(words))
  if (isFirst || isEarly || isHeaded || (done ?? sumUp)) telling = 'summary'
  if (done && SAYS_DONE.test(done.words) && !done.words.endsWith(':')) telling = 'done'
  if (isFirst && !lead.isListed && (isEarly || OPENS_WITH_DEED.test(lead.words))) telling = 'report'
  // "Done" alone may be said of any errand.
  const isVague = !isTold && listed.length === 0 && (verbs.length > 0 || (results.length === 0 && !sumUp))
  const isAnswer = ANSWERS.test(start[0]!.words) && !(isEarly && start.includes(lead))
  if (isVague || isAnswer || opening.some(isDraft)) telling = 'passing'
  const claim: ChangeClaim = { topic: 'change', names, telling }
  const files = statements.flatMap((statement) => {
    const written = writtenFileIn(statement, LEADS_CHANGES.test(statement.lead) || CALLS_IT_DONE.test(statement.lead))
    if (!written || isSupposed(statement.words, written.start + 1)) return []
    return { statement, start: written.start, end: written.end, claim: { ...claim, file: written.path } }
  })
  const kinds = tellings.flatMap((one) => {
    const of = files.some(({ statement }) => statement === one.statement) ? undefined : kindOf(one)
    return of ? { ...one, claim: { ...claim, of } } : []
  })
  const specific = [...files, ...kinds]
  const isSpecific = specific.some(({ statement, start }) => statement === lead && start <= at)
  return isSpecific ? specific : [{ ...first, claim }, ...specific]
}

const clauseBefore = (words: string, end: number): string => words.slice(0, end).split(CLAUSE_START).at(-1)!

function isSupposed(words: string, end: number): boolean {
  return SUPPOSES.test(
    clauseBefore(words, end)
      .replace(/`[^`]*`/g, '')
      .replace(ON_REQUEST, ''),
  )
}

function wholeOf(statement: Statement | undefined): Telling | undefined {
  return statement && { statement, start: 0, end: statement.words.replace(/[.。:]$/, '').length }
}

function tellingIn(statement: Statement): Telling | undefined {
  const { words } = statement
  for (const form of [ACTIVE, PASSIVE, IN_CHINESE]) {
    const match = form.exec(words)
    if (!match) continue
    const end = match.index + match[0].length
    if (isSupposed(words, end)) continue
    // 已 follows its subject, which the quotation needs.
    const start = form === IN_CHINESE ? end - clauseBefore(words, end).split(/[,:!]/).at(-1)!.length : match.index
    return { statement, start: Math.min(start, match.index) + (match.groups?.before?.length ?? 0), end }
  }
  return undefined
}

function isOfFiles({ statement: { words }, start, end }: Telling): boolean {
  const phrase =
    words.slice(start, end) +
    words.slice(end, end + OBJECT_LENGTH).split(/(?<=\S) (?:to|from|in|for|with|so) |[,。:]/)[0]!
  return !NO_FILE.test(phrase) || (namesIn({ words }).length > 0 && !/commit|screenshot/.test(phrase))
}

function kindOf({ statement: { text, words }, start, end }: Telling): OwnKind | undefined {
  const clause = text.slice(start, endOfClause(words, end))
  const of = ownKindOfClaim(clause)
  // Documents have versions too.
  return of?.type === 'upgrade' && /updated the /i.test(clause) ? undefined : of
}

function namesIn({ words }: Pick<Statement, 'words'>): string[] {
  return fileNamesIn(words).filter((name) => !NO_FILE_NAME.test(name))
}

function changedNamesIn({ words }: Statement): string[] {
  return namesIn({ words: words.replace(REFERS_TO_FILE, '') })
}
