// What an order wants run: the commands that it names, or else kinds of check.
import { isImperative } from '../instructions/mood.ts'
import { among, type Token } from '../instructions/tokens.ts'
import { re } from '../pattern.ts'
import type { Occasion } from './occasions.ts'
import { CODE, isLiteral, oneOf, SCRIPT, since, type Words } from './sentences.ts'
import type { Order } from './types.ts'

export const isCheck = among('test build typecheck lint')
/** After one of these, a command is only an example of the check. */
export const isPartial = oneOf(
  'relevant affected related targeted focused appropriate applicable smallest narrowest 相关 对应',
)
const PLACEHOLDER = re`
  \b(?:build|test|lint)/(?:build|test|lint)\b|<[\w-]|path/to/|(?<!/)\.\.\.|…|[{[]\w|\$(?!PWD)[{(A-Z]|
  \b(?:[A-Z]+_?(?:NAME|FILE)|FILE_?PATH)\b(?!=)|xxx|\bfoo\b|\byour[_-]`
const COMMAND_LINE = /^(?:[A-Z_]+=\S+ )*[a-z.][\w./-]*(?: [ -~]*)?$/
/** These never end, or are no check of a change. */
const NO_CHECK = re`
  \b(?:dev|start|serve|watch|preview|up)(?: -| &|$)|\b(?:install|migrate|deploy|sync|add|i|npm ci)(?: |$)|--watch|--ui\b|
  \\$|\|\||^(?:git|gh|cd|bd|export|source|rm|cp|mv|echo|cat|ls|curl|docker|grep|rg|find|open|sudo|nvm)\b`
const ENTERS_FOLDER = /^cd ([\w./-]+) && /

function isCheckLine(line: string): boolean {
  const command = line.replace(ENTERS_FOLDER, '')
  return COMMAND_LINE.test(command) && ![PLACEHOLDER, NO_CHECK, CODE].some((pattern) => pattern.test(command))
}

function checkOrders(words: Words, occasion: Occasion): Order[] {
  const leadsUp = among('please run ensure check the any and , : — full this existing test or bit before')
  const isWhole = (at: number): boolean =>
    (at === 0 || isPartial(words[at - 1]) || leadsUp(words[at - 1])) &&
    !oneOf('script file plan coverage')(words[at + 1])
  const kinds = words.flatMap((token, at) => (isCheck(token) && isWhole(at) ? (token.sense as 'test') : []))
  return [...new Set(kinds)].map((kind) => ({ demand: { type: 'check', kind, mustPass: true }, ...occasion }))
}

export function demandedBy(core: Words, occasion: Occasion): Order[] {
  const words = core.filter(({ text }) => !occasion.when.includes(text))
  const isCommand = (token: Token, at: number): boolean =>
    token.sense === 'COMMAND' ||
    (among('PATH QUOTE')(token) && SCRIPT.test(token.text) && (at === 0 || among('run : ensure and ,')(words[at - 1])))
  const first = words.findIndex(isCommand)
  if (first < 0) return words.some(isLiteral) ? [] : checkOrders(words, occasion)
  const ahead = words.slice(0, first)
  // In "Run tests after changes: put `npm test` in the prompt", the first words are only a label.
  const clause = since(ahead, among(': —'))
  if (clause.length < first && isImperative(clause) && !among('run ensure check')(clause[0])) return []
  if (ahead.some(isPartial)) return checkOrders(ahead, occasion)
  const lines = words.filter(isCommand).map(({ text }) => text.replace(/^\$ /, '').trim())
  // What runs in one folder is owed for that folder.
  const folder = ENTERS_FOLDER.exec(lines[0]!)?.[1]
  const when = folder && occasion.when.length === 0 ? [folder.replace(/\/?$/, '/')] : occasion.when
  return lines
    .filter(isCheckLine)
    .map((command) => ({ demand: { type: 'command', command, mustPass: true }, ...occasion, when }))
}
