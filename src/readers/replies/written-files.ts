/** Finds the file that a statement says was written: "updated a.ts", "a.ts 已更新", or a row of a list of changes. */
import { re } from '../pattern.ts'
import { CHANGED, CHANGED_IN_CHINESE } from './change-verbs.ts'
import { ADVERBS, I_HAVE, type Place } from './places.ts'
import type { Statement } from './statements.ts'

export interface WrittenFile extends Place {
  /** As the reply spells it. */
  path: string
}

export const NO_FILE_NAME = /^(?:node|next|vue|nuxt|three|chart|express)\.js$|\.(?:com|org|io|net|dev|app|ai)$/
const PATH = re`\x60?(?<path>[\w./@~-]{0,200}\w\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|java|kt|swift|cs|cpp|[ch]|lua|sh|sql|vue|s?css|html|mdx?|txt|csv|json|ya?ml|toml|xml)|readme)(?::\d+)?\x60?`
const WROTE = /updated|edited|modified|created|rewrote|rewritten/
const WROTE_IN_CHINESE = /修改|更新|创建|新建/
/** The file is the verb's whole object: "added a.ts to the list" and "updated a.ts handling" change other files. */
const OBJECT = re`
  (?:(?:^[^\w\x60\u3400-\u9fff]{0,6}|${I_HAVE}|(?<=\w+ed [^,.;]{1,60} and ))${ADVERBS}${WROTE}|(?:^|[我,并也]|已经?)(?:同步)?${WROTE_IN_CHINESE})了?:? ?(?:the )?
  ${PATH}(?= ?(?:$|[,:。—–(]|\.$)| (?:to|with|so|and|too|accordingly|-)[ .])`
const SUBJECT = re`
  (?<=^|[,;] ?|, and )(?:the )?${PATH} ?(?:(?:(?:is|was|has been) )?${ADVERBS}${WROTE}|也?已经?(?:同步)?${WROTE_IN_CHINESE}了?|也(?:同步)?${WROTE_IN_CHINESE}好?了)
  (?= ?(?:$|[,.;:。—–(])| (?:to|with|too|accordingly)\b)`
/** "`a.ts`: rounds half up". A table's row reads so too. */
const ROW = re`^(?<tick>[✅✓✔] ?)?${PATH}(?= ?(?:$|[:—–(]|- ))`
const TELLS_OF_EDIT = re`^\W{0,4}(?:${CHANGED}|new)\b|^\W{0,4}已?${CHANGED_IN_CHINESE}`
/** Such a row tells of a file that was only read or run, or that needed nothing. */
const LEFT_ALONE =
  /\b(?:no|not|unchanged|untouched|already|still|left|kept|same|existing|as.is|automatically|pass\w*|ok|green|fine|verified|checked|reviewed|n\/a)\b|n't\b|[未没无不仍]|保[持留]|通过|已经?[有是]/

/** `listsChanges`: the statement stands under a line such as "Changes:" or "Done". */
export function writtenFileIn({ text, words, isListed }: Statement, listsChanges: boolean): WrittenFile | undefined {
  const row = isListed ? ROW.exec(words) : null
  const rest = words.slice(row?.[0].length)
  const isRow = row && !LEFT_ALONE.test(rest) && (listsChanges || TELLS_OF_EDIT.test(rest))
  const match = isRow ? row : (OBJECT.exec(words) ?? SUBJECT.exec(words))
  const path = match?.groups!.path
  if (!match || path === undefined || NO_FILE_NAME.test(path)) return undefined
  const at = words.indexOf(path, match.index)
  const start = match.index + /^[^\w`\u3400-\u9fff]*/.exec(match[0])![0].length
  return { path: text.slice(at, at + path.length), start, end: isRow ? words.length : match.index + match[0].length }
}
