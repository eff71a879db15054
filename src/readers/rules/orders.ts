// The checks that one sentence orders, and when.
import { isImperative } from '../instructions/mood.ts'
import { among, dropWhile, has, isHan, shapeOf, spelled, splitAt, type Token } from '../instructions/tokens.ts'
import { type Occasion, occasionIn } from './occasions.ts'
import { apart, isLiteral, oneOf, since, upTo, type Words } from './sentences.ts'
import type { Order } from './types.ts'

const isCheck = among('test build typecheck lint')
/** Words that leave the agent a choice, or say that something else does the running. */
const isHedge =
  oneOf(`maybe allowed only dont never avoid mustnt shouldnt neednt cant not what skip outside until try prefer consider
  recommended optional optionally e.g eg example can may could usually typically ci hook hooks husky automatically 自动 建议 可以 推荐 尽量 按需`)
/** With these, a command is only an example of the check. */
const isPartial = oneOf(
  'relevant affected related targeted focused appropriate applicable smallest narrowest 相关 对应',
)
const UNREAL =
  /\b(?:build|test|lint)\/(?:build|test|lint)\b|<[\w-]|path\/to\/|\.\.\.(?<!\/\.\.\.)|…|\{\w|\[\w|\$[{(A-Z]|xxx|\bfoo\b|\byour[_-]|\|\|/i
const SCRIPT = /^(?:\.\/|scripts?\/|bin\/)[\w/-]+$|\.sh$/
const COMMAND_LINE = /^(?:[A-Z_]+=\S+ )*[a-z.][\w./-]*(?: [ -~]*)?$/
/** These never end, or are no check of a change. */
const NO_CHECK =
  /\b(?:dev|start|serve|watch|preview)(?: -| &|$)|\b(?:install|sync|add|i|ci(?<=npm ci))(?: |$)|--watch|--ui\b|\\$|^(?:git|gh|cd|bd|export|source|rm|cp|mv|echo|cat|ls|curl|docker|grep|rg|find|open|sudo)\b/

export function isHedged(sentence: Words): boolean {
  // "Before committing or pushing" leaves no choice.
  const isChoice = (at: number): boolean =>
    spelled(sentence[at]) !== '、' &&
    (isCheck(sentence[at + 1]) || [sentence[at + 1], sentence[at - 1]].some(among('COMMAND')))
  return sentence.some(
    (token, at) => isHedge(token) || (token.sense === 'or' && isChoice(at)) || /^凡|[涉触]及/.test(token.text),
  )
}

export const isOfSomeChecks = (sentence: Words): boolean => sentence.some(isPartial)

/** Whether the sentence tells the agent to run something or to see it pass, and does not describe what runs. */
export function isOrdering(sentence: Words): boolean {
  const isAddressed = (at: number): boolean =>
    at === 0 ||
    isHan(sentence[at]) ||
    among(', : — always please should you and then first change commit')(sentence[at - 1])
  return (
    sentence.some(
      (token, at) => oneOf('run ensure check required mandatory')(token) && !token.ending && isAddressed(at),
    ) ||
    /\b(?:should|please) (?:\S+ ){0,2}(?:act|passing|run)\b|^after .* , use COMMAND|^keep .* passing|^(?:rework|lint|test|typecheck|build) (?:the |code |change )*(?:with|using|via) COMMAND/.test(
      shapeOf(sentence),
    )
  )
}

/** What the sentence orders, without its explanations, and without what is to be done about a failure. */
function coreOf(sentence: Words): Token[] {
  const { main, asides } = apart(sentence)
  for (const { at, words } of asides.toReversed()) {
    const namesCommand = main[at - 1]?.sense !== 'COMMAND' && !has(main, 'COMMAND') && words[0]?.sense === 'COMMAND'
    const isOfOccasion = occasionIn(words) !== undefined && !words.some(oneOf('runs for'))
    if (namesCommand || isOfOccasion || oneOf('or only optional recommended')(words[0]))
      main.splice(at, 0, { ...words[0]!, sense: '—' }, ...words, { ...words[0]!, sense: '—' })
  }
  const [first = [], ...later] = splitAt(main, among('— because so'))
  const kept = later.filter(
    (clause, at) =>
      occasionIn(clause) !== undefined ||
      (isHedge(clause[0]) && !among('dont never not')(clause[0])) ||
      among('or')(clause[0]) ||
      (!has(first, 'COMMAND') && has(clause, 'COMMAND') && at < 2),
  )
  const words = [first, ...kept].flatMap((clause, at) =>
    at === 0 ? clause : [{ ...clause[0]!, sense: '—', text: '—' }, ...clause],
  )
  // In "to catch what CI would" or "and fix any errors", the commands and hedges are not the order's.
  const tail = words.findIndex(
    (token, at) =>
      at > 1 &&
      (spelled(token) === 'to'
        ? !among('the any PATH code main')(words[at + 1])
        : token.sense === 'and' && among('fix commit')(words[at + 1])),
  )
  return tail < 0 || (has(words.slice(tail), 'COMMAND') && !has(words.slice(0, tail), 'COMMAND'))
    ? words
    : [...words.slice(0, tail), ...dropWhile(words.slice(tail), (token) => !among('before after if —')(token))]
}

function commandOrders(text: string, occasion: Occasion): Order[] {
  const line = text.replace(/^\$ /, '').trim()
  const [, folder, command = line] = /^cd ([\w./-]+) && (.*)/.exec(line) ?? []
  if (!COMMAND_LINE.test(command) || UNREAL.test(line) || NO_CHECK.test(command)) return []
  const when = folder && occasion.when.length === 0 ? [folder.replace(/\/?$/, '/')] : occasion.when
  return [{ demand: { type: 'command', command: line, mustPass: true }, ...occasion, when }]
}

/** The commands that the words name, or else the kinds of check. */
function demanded(core: Words, occasion: Occasion): Order[] {
  const isScript = (token: Token, at: number): boolean =>
    among('PATH QUOTE')(token) && SCRIPT.test(token.text) && (at === 0 || among('run : ensure and ,')(core[at - 1]))
  const commands = core.filter(
    (token, at) => (token.sense === 'COMMAND' || isScript(token, at)) && !occasion.when.includes(token.text),
  )
  // In "Run tests after changes: put `npm test` in the prompt", the first words are only a label.
  const clause = since(core.slice(0, core.indexOf(commands[0]!)), among(': —'))
  if (
    commands.length > 0 &&
    clause.length < core.indexOf(commands[0]!) &&
    isImperative([...clause, commands[0]!]) &&
    clause.length > 0 &&
    !among('run ensure check')(clause[0])
  )
    return []
  if (commands.length > 0 && !isOfSomeChecks(core)) return commands.flatMap(({ text }) => commandOrders(text, occasion))
  if (core.some((token) => isLiteral(token) && token.sense !== 'COMMAND' && !occasion.when.includes(token.text)))
    return []
  const isWhole = (at: number): boolean =>
    (at === 0 ||
      isPartial(core[at - 1]) ||
      among('run ensure check the any and , : — full this existing test or bit before')(core[at - 1])) &&
    !oneOf('script file plan coverage')(core[at + 1])
  const kinds = core.flatMap((token, at) => (isCheck(token) && isWhole(at) ? (token.sense as 'test') : []))
  return [...new Set(kinds)].map((kind) => ({ demand: { type: 'check', kind, mustPass: true }, ...occasion }))
}

/** "Always run X" names no occasion, and so it must say no more: "always run X first" or "with `-q`" is advice on how. */
function impliedBy(core: Words): Occasion | undefined {
  const words = since(core, among(':')).filter(
    (token) => !isCheck(token) && !oneOf('COMMAND PATH the any and , — full suite please you should bit')(token),
  )
  const shape = shapeOf(words)
  if (/^(?:always run|run always)$/.test(shape) || /^(?:always )?check change (?:with|by run|using|use)$/.test(shape))
    return { due: 'change', when: [] }
  return /^(?:code |change |commit |pr )?(?:act|passing)$/.test(shape) &&
    core.some((token) => spelled(token) === 'must') &&
    core.some((token) => /^pass$/.test(spelled(token)))
    ? { due: 'commit', when: [] }
    : undefined
}

/** `inherited` is the occasion of the list or the section. In a list, to name a command is to order it. */
export function ordersIn(sentence: Words, inherited?: Occasion, isListed = false): Order[] {
  const core = coreOf(sentence)
  const own = occasionIn(core)
  const occasion = own ?? inherited ?? impliedBy(core)
  if (typeof occasion !== 'object' || isHedged(core)) return []
  const [head = []] = splitAt(core, among('—'))
  const isNamed = /^(?:.* : )?(?:COMMAND|PATH)(?: (?:,|and|then|COMMAND))*$/.test(shapeOf(head))
  // "Before committing: `make check`", "`make check` — after every change".
  const isLabelled =
    isNamed &&
    own !== undefined &&
    splitAt(core, among(': —')).some(
      (clause) =>
        among('before after always should')(clause[0]) || (clause.some(isHan) && clause.some(among('before after'))),
    )
  const isTitled =
    isNamed && own !== undefined && occasionIn(upTo(head, among(':'))) !== undefined && isImperative(head)
  if (!(isOrdering(core) || isLabelled || isTitled || (isListed && (isNamed || has(head, 'COMMAND'))))) return []
  return demanded(core, occasion)
}
