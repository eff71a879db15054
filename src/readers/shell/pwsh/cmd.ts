import { byName, concatenate, literal, programName } from '../arguments.ts'
import { spend, spendWords } from '../limits.ts'
import type { FileEffect, Word } from '../types.ts'
import { deletes, isNullDevice, type Place, reads, renames, transfers, writes } from './file-effects.ts'
import { readProgram } from './programs.ts'
import { addCommand, type Context, pathOf, type Reading } from './reading.ts'
import { valueOf } from './variables.ts'

type Builtin = (place: Place, operands: Word[], switches: string) => FileEffect[]

const TOKEN = /&&|\|\||[&|\r\n]|\d?>&\d|\d?>>?|<|(?:"[^"]*"?|\^.|[^\s"&|<>]){1,4096}/g
const SEPARATOR = /^[&|\r\n]/
const REDIRECT = /^\d?[<>]/
const SWITCHES = /^\/?(?:\/-?[a-z](?::[\w-]+)?)+$/i
const QUOTING = /"([^"]*)"?|\^(.)/g
const VARIABLE = /%(\w+)%/g
const UNEXPANDED = /%[\w~]|![\w]+!/
const WILDCARD = /[*?]/
const LINKS = new Map([
  ['&&', 'on-success'],
  ['||', 'on-failure'],
] as const)

const transfer =
  (kind: 'move' | 'copy'): Builtin =>
  (place, [from, to = literal('.')]) =>
    transfers(place, kind, from ? [from] : [], to)

const BUILTINS = byName<Builtin>({
  'del erase': (place, operands, switches) =>
    deletes(place, switches.includes('/s') ? operands.map(atAnyDepth) : operands, false),
  'rd rmdir': (place, operands, switches) => deletes(place, operands, switches.includes('/s')),
  copy: transfer('copy'),
  move: transfer('move'),
  'ren rename': (place, [from, name]) => (from && name ? renames(place, [from], name) : []),
  type: reads,
  'echo echo. dir md mkdir cd chdir pushd set cls ver rem exit chcp': () => [],
})

/** Records the commands that follow `cmd /c`. */
export function readCmd(reading: Reading, context: Context, args: readonly Word[]): void {
  // PowerShell puts quotes around an argument with a space; cmd takes them off again where it is the first.
  const quoted = args.map((word, place) =>
    place > 0 && /\s/.test(word.text) ? { ...word, text: `"${word.text}"` } : word,
  )
  const line = concatenate(quoted, ' ')
  spend(reading, line.text.length * 4 + args.length * 64)
  const parts: { link: string; tokens: string[] }[] = [{ link: '', tokens: [] }]
  for (const [token] of line.text.matchAll(TOKEN)) {
    spendWords(reading, 1)
    if (SEPARATOR.test(token)) parts.push({ link: token, tokens: [] })
    else parts.at(-1)!.tokens.push(token)
  }
  const lastBreak = parts.findLastIndex(({ link }) => link !== '&&')
  for (const [place, { link, tokens }] of parts.entries()) {
    const isSeen = place > lastBreak || (place === lastBreak && link !== '||')
    readCmdCommand(
      reading,
      {
        ...context,
        runs: context.runs === 'maybe' ? 'maybe' : (LINKS.get(link as '&&') ?? context.runs),
        stdout: parts[place + 1]?.link === '|' ? 'piped' : context.stdout,
        successShowsInExit: context.successShowsInExit && isSeen,
        ownsExit: context.ownsExit && place === parts.length - 1,
      },
      tokens,
      line.isLiteral,
    )
  }
}

function readCmdCommand(reading: Reading, context: Context, tokens: readonly string[], isLiteral: boolean): void {
  const words: Word[] = []
  const redirected: FileEffect[] = []
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!
    if (!REDIRECT.test(token)) words.push(wordOf(reading, token, isLiteral))
    else if (!token.includes('&')) {
      const target = wordOf(reading, tokens[++at] ?? '', isLiteral)
      if (token === '<') continue
      context[token[0] === '2' ? 'stderr' : 'stdout'] = isNullDevice(target) ? 'discarded' : 'file'
      redirected.push(...writes(reading, [target], token.endsWith('>>') ? 'append' : 'replace'))
    }
  }
  const start = bodyStart(words)
  const [first, ...args] = words.slice(start).filter(({ text }) => text !== '(' && text !== ')')
  if (!first) return
  if (start > 0) Object.assign(context, { runs: 'maybe', successShowsInExit: false })
  const executable = { ...first, text: first.text.replace(/^[@(]+/, '') }
  const program = programName(executable.text)
  const text = tokens.join(' ')
  const builtin = BUILTINS.get(program)
  const operands = args.filter((word) => !SWITCHES.test(word.text))
  const switches = concatenate(
    args.filter((word) => SWITCHES.test(word.text)),
    '',
  ).text.toLowerCase()
  const before = reading.commands.length
  if (builtin)
    addCommand(reading, context, { program, executable, args, text, effects: builtin(reading, operands, switches) })
  else readProgram(reading, context, program, args, { executable, text, stdin: undefined, input: { isPiped: false } })
  const command = reading.commands[before]
  if (command && !command.isRemote) command.effects = [...command.effects, ...redirected]
  if (/^(?:cd|chdir|pushd)$/.test(program) && operands[0]) reading.cwd = pathOf(reading.cwd, concatenate(operands, ' '))
}

/** Where the command starts in `if exist x del x`, `for %f in (*) do del %f` and `call x`. */
function bodyStart(words: readonly Word[]): number {
  const texts = words.map(({ text }) => text.toLowerCase())
  if (texts[0] === 'for') return texts.indexOf('do') + 1
  if (texts[0] !== 'if') return texts[0] === 'call' ? 1 : 0
  const test = texts[1] === 'not' ? 2 : 1
  return test + (texts[test]?.includes('==') ? 1 : 2)
}

function wordOf(reading: Reading, token: string, isLiteral: boolean): Word {
  const bare = token.replace(QUOTING, '$1$2')
  const valueFor = (name: string): string | undefined =>
    valueOf(reading, `env:${name.toLowerCase()}`)?.find((word) => word.isLiteral)?.text
  const text = bare.replace(VARIABLE, (source, name: string) => {
    const value = valueFor(name) ?? source
    spend(reading, value.length)
    return value
  })
  const isShown = !UNEXPANDED.test(bare.replace(VARIABLE, (source, name: string) => (valueFor(name) ? '' : source)))
  return { text, isLiteral: isShown && (isLiteral || !/[$(~]/.test(text)), hasGlob: WILDCARD.test(text) }
}

/** `del /s` removes that name in every folder below. */
function atAnyDepth(word: Word): Word {
  const cut = Math.max(word.text.lastIndexOf('\\'), word.text.lastIndexOf('/')) + 1
  const name = word.text.slice(cut)
  const text = /[.*?]/.test(name) ? `${word.text.slice(0, cut)}**/${name}` : `${word.text}/**/*`
  return { ...word, text, hasGlob: true }
}
