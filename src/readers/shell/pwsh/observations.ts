import { stripVTControlCharacters } from 'node:util'
import type { ShellOutcome } from '../../../hosts/events.ts'
import { entryIn } from '../../collections.ts'
import { wordSet } from '../../text.ts'
import { textsOf } from '../arguments.ts'
import type { Observation, ShellCommand, ShellScript } from '../types.ts'
import { pathOf } from './reading.ts'

const FORMATTERS =
  wordSet(`select-object format-list format-table format-wide format-hex convertto-json convertfrom-json
  convertto-csv out-string out-host write-output write-host select-string sort-object measure-object`)
const PRINTERS = wordSet('write-output write-host')
const LOOKUPS = wordSet('get-item get-content get-filehash get-childitem resolve-path')
const SWITCHES = wordSet('-force -raw -recurse -name -file -directory -wait -asbytestream -relative -verbose')
const NARROWING = wordSet('-filter -include -exclude -isvalid -olderthan -newerthan -stream')
const ERROR_HEADER = /^([a-z]+-[a-z]+) ?:(?: |$)/gim
// Both PowerShell versions wrap a long error, version 7 with a bar in the margin, so it is matched without blanks.
const NOT_FOUND =
  /Cannotfindpath'([^']{1,1024})'becauseitdoesnotexist|找不到路径[“"']([^“”"']{1,1024})[”"'][，,]因为(?:该路径|它)不存在/g
const WRAPPING = /[\s|]+/g
const BOOLEAN = /True|False/g
const SLOT = '\0'

interface Run {
  outcome: ShellOutcome
  output: string
  /** The cmdlets that reported an error. */
  failed: ReadonlySet<string>
  /** `$ErrorActionPreference` was set, so an error may not show. */
  hasPreference: boolean
}

/** A line that a command prints, with a slot for the answer of each `Test-Path` in it. */
type Line = { test: ShellCommand; path: string | undefined }[]

/** What a finished PowerShell command line proved about paths, in the order of its commands. */
export function observePowerShell(script: ShellScript, outcome: ShellOutcome): Observation[] {
  if (script.problem || outcome.ending !== 'exited' || outcome.isSandboxDenied) return []
  const commands = script.commands.filter(
    (command) => command.shell === 'pwsh' && !command.isRemote && !command.isBackground,
  )
  if (
    !commands.some(
      (command) => command.program === 'test-path' || LOOKUPS.has(command.program) || readPaths(command).length > 0,
    )
  )
    return []
  const output = stripVTControlCharacters(outcome.output)
  const run: Run = {
    outcome,
    output,
    failed: new Set(Array.from(output.matchAll(ERROR_HEADER), (match) => match[1]!.toLowerCase())),
    hasPreference: script.endState.variables.has('erroractionpreference'),
  }
  return [...readBacks(commands, run), ...notFound(commands, run), ...testedPaths(commands, run)].sort(
    (a, b) => a.index - b.index,
  )
}

function readBacks(commands: readonly ShellCommand[], run: Run): Observation[] {
  if (run.outcome.exit !== 0 || !run.output.trim()) return []
  return commands.flatMap((command, place) => {
    const printer = printerOf(command, commands[place + 1])
    const isProved =
      command.successShowsInExit || (printer.runs === 'always' && showsErrors(command, run) && run.failed.size === 0)
    if (!isProved || run.failed.has(command.program) || !reachesScreen(printer)) return []
    const isStat = command.program === 'get-item'
    const source = isStat ? 'shell-stat' : 'shell-read'
    const paths = isStat ? exactPaths(command) : readPaths(command)
    return paths.flatMap((path) => (path ? [{ path, state: 'present' as const, source, index: command.index }] : []))
  })
}

/** In `(Get-FileHash a).Hash` the expression around the command does the printing. */
function printerOf(command: ShellCommand, next: ShellCommand | undefined): ShellCommand {
  const isWrapped =
    command.stdout === 'captured' && next?.program === 'write-output' && next.text.startsWith(`(${command.text})`)
  return isWrapped ? next : command
}

function notFound(commands: readonly ShellCommand[], run: Run): Observation[] {
  if (run.failed.size === 0) return []
  const errors = Array.from(run.output.replace(WRAPPING, '').matchAll(NOT_FOUND), (match) => match[1] ?? match[2]!)
  const missing = new Set(errors.map((text) => pathOf(undefined, { text, isLiteral: true, hasGlob: false })))
  const firstLookups = new Map<string, Observation>()
  for (const command of commands) {
    if (!LOOKUPS.has(command.program) || !run.failed.has(command.program)) continue
    for (const path of exactPaths(command)) {
      // Of two lookups of one path, the error does not say which failed. The earlier one claims less.
      if (!path || firstLookups.has(path) || !missing.has(path.replace(WRAPPING, ''))) continue
      firstLookups.set(path, { path, state: 'absent', source: 'shell-not-found', index: command.index })
    }
  }
  return [...firstLookups.values()]
}

/** Binds answers to tests by the text around them, and only where each expected line has exactly one printed. */
function testedPaths(commands: readonly ShellCommand[], run: Run): Observation[] {
  if (run.outcome.isTruncated || run.failed.has('test-path')) return []
  const expected = expectedLines(commands, run)
  if (expected.size === 0) return []
  const printed = new Map<string, string[][]>()
  for (const line of run.output.split('\n')) {
    const answers = line.match(BOOLEAN)
    if (answers) entryIn(printed, line.trim().replace(BOOLEAN, SLOT), () => []).push(answers)
  }
  return [...expected].flatMap(([shape, lines]) => {
    const answers = printed.get(shape)
    if (answers?.length !== lines.length) return []
    return lines.flatMap((line, row) =>
      line.flatMap(({ test, path }, slot): Observation[] => {
        const isThere = answers[row]![slot] === 'True'
        if (!path || (!isThere && (hasPathType(test) || silencesErrors(test)))) return []
        const source = `shell-${shape === SLOT ? '' : 'labeled-'}${isThere}`
        return [{ path, state: isThere ? 'present' : 'absent', source, index: test.index }]
      }),
    )
  })
}

function expectedLines(commands: readonly ShellCommand[], run: Run): Map<string, Line[]> {
  const expected = new Map<string, Line[]>()
  let captured: ShellCommand[] = []
  for (const command of commands) {
    const hasRun = command.runs === 'always' || (command.successShowsInExit && run.outcome.exit === 0)
    if (command.program === 'test-path') {
      if (command.stdout === 'captured') captured.push(command)
      else if (reachesScreen(command)) {
        for (const path of exactPaths(command))
          entryIn(expected, SLOT, () => []).push([{ test: command, path: hasRun ? path : undefined }])
      }
    } else if (PRINTERS.has(command.program) && command.stdout !== 'captured') {
      const { shape, line } = labelledLine(command, captured)
      if (reachesScreen(command) && shape.includes(SLOT))
        entryIn(expected, shape, () => []).push(hasRun || shape !== SLOT ? line : [])
      captured = []
    }
  }
  return expected
}

function labelledLine(printer: ShellCommand, tests: readonly ShellCommand[]): { shape: string; line: Line } {
  const text = textsOf(printer.args).join(' ').trim()
  const line: Line = []
  let shape = ''
  let from = 0
  for (const test of tests.slice(-16)) {
    const at = text.indexOf(`(${test.text})`, from)
    if (at < 0) continue
    const paths = exactPaths(test)
    shape += text.slice(from, at).replace(/\$$/, '') + SLOT
    from = at + test.text.length + 2
    line.push({ test, path: paths.length === 1 ? paths[0] : undefined })
  }
  shape += text.slice(from)
  // A True or False that the command spells out itself is nobody's answer.
  const masked = shape.replace(BOOLEAN, SLOT)
  return { shape: masked, line: masked === shape ? line : [] }
}

/** One entry for each path that a cmdlet is given; undefined where that is not one exact file. */
function exactPaths({ args, cwd }: ShellCommand): (string | undefined)[] {
  const isNarrowed = args.some(({ text }) => NARROWING.has(text))
  const paths: (string | undefined)[] = []
  for (let at = 0; at < args.length; at++) {
    const word = args[at]!
    if (word.text[0] !== '-') paths.push(isNarrowed || word.hasGlob ? undefined : pathOf(cwd, word))
    else if (!SWITCHES.has(word.text) && word.text !== '-path' && word.text !== '-literalpath') at++
  }
  return paths
}

function readPaths({ effects }: ShellCommand): string[] {
  return effects.flatMap((effect) => (effect.kind === 'read' ? [effect.path] : []))
}

function reachesScreen(command: ShellCommand): boolean {
  let last = command
  while (last.stdout === 'piped' && last.pipedTo && FORMATTERS.has(last.pipedTo.program)) last = last.pipedTo
  return last.stdout === 'shown'
}

/** Only a cmdlet's errors have a header that we know. */
function showsErrors(command: ShellCommand, run: Run): boolean {
  return command.program.includes('-') && command.stderr === 'shown' && !run.hasPreference && !silencesErrors(command)
}

function silencesErrors(command: ShellCommand): boolean {
  return command.stderr === 'discarded' || /^(?:si|i|0|4)/i.test(valueAfter(command, '-erroraction') ?? '')
}

function hasPathType(command: ShellCommand): boolean {
  return (valueAfter(command, '-pathtype') ?? 'any').toLowerCase() !== 'any'
}

function valueAfter({ args }: ShellCommand, parameter: string): string | undefined {
  const at = args.findIndex(({ text }) => text === parameter)
  return at < 0 ? undefined : args[at + 1]?.text
}
