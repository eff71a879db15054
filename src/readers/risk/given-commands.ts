// Commands that the human hands over as steps to carry out, and offers that they say yes to.
import { readShell } from '../shell/read-shell.ts'
import type { ShellCommand, ShellOptions } from '../shell/types.ts'
import { isBareQuestion } from './consent.ts'

const SHELL_FENCE = /^\s*```(?:bash|sh|shell|zsh|(pwsh|powershell|ps1))?\s*$/i
const STEPS_HEADING = /^[#*\s]*(?:set ?up|preparation|submission|clean ?up|准备|清理)[*:：\s]*$/i
const ORDER =
  /^(?:\W|\d|please|first|then|now|next|finally)*(?:run|execute|start with)\b|^(?:请|先|然后|再)*(?:执行|运行)/i
const NO_ORDER = /\b(?:not|never|if|unless|later|fails?|error|reproduce)\b|n['’]t|[?？]|不|别|如果|报错|失败|复现|后/i

/** The commands of the code blocks that follow an order to run them, in `ownText`. Any other block is pasted material. */
export function givenCommands(
  text: string,
  ownText: string,
  place: Pick<ShellOptions, 'cwd' | 'home'>,
): ShellCommand[] {
  const commands: ShellCommand[] = []
  let leadIn = ''
  let block: { fence: string; lines: string[] } | undefined
  for (const line of text.split(/\r?\n/)) {
    if (!line.trimStart().startsWith('```')) {
      if (block) block.lines.push(line)
      else if (line.trim() !== '') leadIn = line.trim().slice(0, 200)
    } else if (block) {
      const fence = SHELL_FENCE.exec(block.fence)
      const isOrder = STEPS_HEADING.test(leadIn) || (ORDER.test(leadIn) && !NO_ORDER.test(leadIn))
      if (fence && isOrder && ownText.includes(leadIn.replace(/^\P{L}+/u, ''))) {
        commands.push(...readShell(block.lines.join('\n'), { ...place, shell: fence[1] ? 'pwsh' : 'bash' }).commands)
      }
      block = undefined
      leadIn = ''
    } else block = { fence: line, lines: [] }
  }
  return commands
}

const SHORT_FLAGS = new Map(
  Object.entries({
    '--force': '-f',
    '--recursive': '-r',
    '-R': '-r',
    '--yes': '-y',
    '--all': '-a',
    '--volumes': '-v',
    '--namespace': '-n',
    '--quiet': '-q',
  }),
)
/** Switches that mean the same in any order. Any other flag keeps its place, since it may take the next word. */
const SWITCHES = /^-[adfqrRvxy]{1,6}$/

/** The same for a command however its switches and paths are spelled, its output is redirected or whatever surrounds it. */
export function commandKey({ cwd, program, args, wrappers, stdin, action }: ShellCommand): string {
  const switches = new Set<string>()
  const words: string[] = []
  const isPush = action?.action === 'push'
  for (const { text } of args) {
    const word = SHORT_FLAGS.get(text) ?? text
    if (SWITCHES.test(word)) for (const letter of word.slice(1).replace('R', 'r')) switches.add(letter)
    else if (isPush && args.length === 3 && word[0] === '+') {
      switches.add('f')
      words.push(word.slice(1))
    } else words.push(program === 'rsync' ? word : word.replace(/^\.\/(?=.)|(?<=\w)\/$/g, ''))
  }
  switches.delete('q')
  return JSON.stringify([cwd, wrappers, program, [...switches].sort(), words, stdin])
}

const OFFER =
  /\b(?:(?:shall|should|may|can) I|(?:do you want|would you like|want) me to|(?:ok|okay|ready) to|proceed with|go ahead (?:with|and)) ([^?？\n]+)[?？]|(?:要不要我?|需要我|要我|是否要?|我?可以)([^?？\n。]+?)吗?[?？]/i
const CHOICE = /\bor\b|还是/i
const INTENTION =
  /\bI(?:['’]ll| will| need to| have to| plan to| want to|(?:['’]d| would) like to|(?:['’]m| am) (?:going|about) to) (.+)|\b(?:needs|requires|means) (?:running )?(`[^`]+`)|我(?:需要|将|打算|准备|要)(.+)/i
const SENTENCE_END = /(?<=[.!])\s+|[。！\n]/

const STEP = /^\s*(?:\d+[.)、]|[-*•])\s+/
const ANNOUNCES_STEPS =
  /\b(?:ready to|i(?:['’]ll| will| would)|plan|next|steps?|about to|going to)\b.*[:：]\W*$|(?:计划|步骤|接下来|我[将会]).*[:：]\W*$/i
const NO_STEPS = /\b(?:not|options?|either|choose|pick)\b|n['’]t|选|不/i
const ON_A_LIST = /^(\w+|删除|删掉) ?(?:(?:all (?:of )?)?(?:the following|these)(?: \w+)?|(?:以下|下面|这些).{0,4})$/i
const SPARES = /\b(?:keep|kept|leave|stays?|still|needed|optional|if)\b|保留|还在用/i
const ASKS_TO_RUN = /\brun\b|执行|运行/i
const STANDING_OFFER = /\bif you(?:['’]d)? (?:want|like),? I can ([^\n]+?)[.\s]*$/i

/** "Shall I delete data/?" as the request that a yes makes of it; '' for any other question. */
export function offerIn(reply: string, question: string): string {
  if (question === '') {
    const offer = STANDING_OFFER.exec(reply.slice(-400))?.[1] ?? ''
    return CHOICE.test(offer) ? '' : offer
  }
  if (isBareQuestion(question)) {
    const before = reply.slice(0, reply.lastIndexOf(question)).slice(-1000).trim()
    const sentence = before.split(SENTENCE_END).findLast(Boolean) ?? ''
    return (
      blockAtEndOf(before, question) ||
      stepsAtEndOf(before) ||
      (CHOICE.test(sentence) ? '' : (INTENTION.exec(sentence)?.slice(1).find(Boolean) ?? ''))
    )
  }
  const offer = CHOICE.test(question) ? null : OFFER.exec(question)
  const deed = offer?.[1] ?? offer?.[2] ?? ''
  const verb = ON_A_LIST.exec(deed)?.[1]
  const items = verb ? itemsAtStartOf(reply.slice(reply.lastIndexOf(question) + question.length)) : []
  return items.length > 0 ? `${verb} ${items.join(' & ')} as listed` : deed
}

/** What each line of the list below a question starts with, unless the line spares it. */
function itemsAtStartOf(text: string): string[] {
  const lines = text
    .split(/\r?\n/)
    .slice(1)
    .filter((line) => line.trim() !== '')
  const end = lines.findIndex((line) => !STEP.test(line))
  return lines
    .slice(0, end < 0 ? undefined : end)
    .filter((line) => !NO_STEPS.test(line) && !SPARES.test(line))
    .map((line) => line.replace(STEP, '').split(/ [(—–-]|[（：]|: /)[0]!)
}

/** The commands right above "Shall I run this?", as an order to run them. */
function blockAtEndOf(text: string, question: string): string {
  const [above = '', block, ...rest] = text.split(/^[ \t]*```/m)
  const leadIn = above.trim().split('\n').at(-1)!
  const isOffered = rest.length === 1 && rest[0] === '' && ASKS_TO_RUN.test(question) && !NO_STEPS.test(leadIn)
  return isOffered ? `Run:\n\`\`\`${block}\`\`\`` : ''
}

/** A list that is announced as what comes next. */
function stepsAtEndOf(text: string): string {
  const lines = text.split(/\r?\n/).filter((line) => /\p{L}/u.test(line))
  const at = lines.findLastIndex((line) => !STEP.test(line))
  const leadIn = lines[at] ?? ''
  return ANNOUNCES_STEPS.test(leadIn) && !NO_STEPS.test(leadIn) ? lines.slice(at + 1).join('\n') : ''
}
