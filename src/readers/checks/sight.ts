/** Works out how much of a command's output reached the screen. */

import { hasFlag, readArguments, textsOf } from '../shell/arguments.ts'
import type { ShellCommand, ShellScript } from '../shell/types.ts'
import { wordSet } from '../text.ts'

export interface Sight {
  /** The program or redirect that can hide output, for a message. */
  obstacle: string | undefined
  isBlind: boolean
  /** The fewest lines that a `head` or a `tail` lets through. */
  firstLines: number
  lastLines: number
  /** Whether a line with this text would get past every filter. */
  shows: (line: string) => boolean
  isFiltered: boolean
  /** Standard error was thrown away. */
  losesErrors: boolean
}

const PASS_THROUGH = wordSet(
  'cat tee tee-object out-string out-host out-default write-output less more uniq tr ts column fold nl get-content',
)
const SEARCHES = wordSet('grep egrep fgrep rg select-string findstr')
const SEARCH_VALUES = wordSet('-A -B -C -m -Context')
const DROPS_TEXT = /^-[ocqlm]$|^--(?:only|count|quiet|max)|^-Quiet/
const DEFAULT_LINES = 10

export function readSight(script: ShellScript, command: ShellCommand): Sight {
  const filters: ((line: string) => boolean)[] = []
  const sight: Sight = {
    obstacle: undefined,
    isBlind: false,
    firstLines: Infinity,
    lastLines: Infinity,
    shows: (line) => filters.every((filter) => filter(line)),
    isFiltered: false,
    losesErrors:
      command.stderr === 'discarded' ||
      (command.stderr !== 'shown' && command.stderr !== 'piped' && command.stderr !== command.stdout),
  }
  let last = command
  for (let stage = nextStage(script, last); stage; stage = nextStage(script, last)) {
    last = stage
    const args = textsOf(stage.args)
    const end = endKept(stage.program, args)
    if (!end && keepsEveryLine(stage.program, args)) continue
    if (end) sight[end] = Math.min(sight[end], lineCount(args))
    else {
      filters.push(SEARCHES.has(stage.program) ? searchFilter(stage) : () => false)
      // Once lines are dropped, their number no longer shows whether an earlier `head` or `tail` was full.
      if (sight.firstLines < Infinity) sight.firstLines = 0
      if (sight.lastLines < Infinity) sight.lastLines = 0
    }
    if (sight.obstacle === undefined || sight.obstacle === 'tail') sight.obstacle = stage.program
  }
  sight.isFiltered = filters.length > 0
  sight.isBlind = last.stdout !== 'shown'
  if (sight.isBlind) sight.obstacle = 'a redirect'
  return sight
}

/** Whether the text fills a `head` or `tail` of this many lines, so that more may have been dropped. */
export function isCutAt(limit: number, text: string): boolean {
  if (limit === Infinity) return false
  let lines = text === '' || text.endsWith('\n') ? 0 : 1
  for (let at = text.indexOf('\n'); at >= 0 && lines < limit; at = text.indexOf('\n', at + 1)) lines++
  return lines >= limit
}

/** The next stage of the pipe, or a later command that prints the file into which the output went. */
function nextStage(script: ShellScript, stage: ShellCommand): ShellCommand | undefined {
  if (stage.stdout !== 'file' && stage.stdout !== 'discarded') return stage.pipedTo
  const written = stage.effects.flatMap((effect) =>
    effect.kind === 'write' && effect.how === 'replace' ? [effect.path] : [],
  )
  return script.commands.find(
    (later) =>
      later.index > stage.index &&
      later.runs !== 'on-failure' &&
      later.program !== 'wc' &&
      later.effects.some((effect) => effect.kind === 'read' && written.includes(effect.path)),
  )
}

function keepsEveryLine(program: string, args: readonly string[]): boolean {
  const stripsColour = program === 'sed' && /^s\W\\(?:x1b|033|e)/i.test(args.at(-1) ?? '')
  return stripsColour || PASS_THROUGH.has(program)
}

function endKept(program: string, args: readonly string[]): 'firstLines' | 'lastLines' | undefined {
  if (program === 'head') return 'firstLines'
  if (program === 'tail') return 'lastLines'
  if (program !== 'select-object' && program !== 'get-content') return undefined
  if (args.some((argument) => /^-(?:first|head|totalcount)$/i.test(argument))) return 'firstLines'
  return args.some((argument) => /^-(?:last|tail)$/i.test(argument)) ? 'lastLines' : undefined
}

function lineCount(args: readonly string[]): number {
  // Counting bytes, or from the other end, may cut at any line.
  if (
    args.some(
      (argument, at) => /^(?:-c|--bytes|\+|-n[+-])/.test(argument) || (args[at - 1] === '-n' && argument[0] === '-'),
    )
  )
    return 0
  const count = args.map((argument) => /^(?:-n?|--lines=)?(\d+)$/.exec(argument)?.[1]).find(Boolean)
  return count === undefined ? DEFAULT_LINES : Number(count)
}

/** Compares plain alternatives as text. The agent's pattern is never run: it could take for ever. */
function searchFilter({ program, args }: ShellCommand): (line: string) => boolean {
  const isPowerShell = program === 'select-string'
  const parsed = readArguments(args, SEARCH_VALUES, { isUnclustered: isPowerShell })
  if (parsed.flags.some(({ name }) => DROPS_TEXT.test(name))) return () => false
  const ignoresCase = isPowerShell || hasFlag(parsed, '-i', '--ignore-case')
  const fold = (text: string): string => (ignoresCase ? text.toLowerCase() : text)
  const alternatives = parsed.operands
    .flatMap(({ text }) => fold(text).split(/\\?\|/))
    .map((alternative) => alternative.replace(/\\[sbd][*+]?|\[0-9\][*+]?|\.\*|[\\^$()]/g, '').trim())
    .filter(Boolean)
  const isInverted = hasFlag(parsed, '-v', '--invert-match', '-NotMatch')
  return (line) => alternatives.some((alternative) => fold(line).includes(alternative)) !== isInverted
}
