import type { ShellOutcome } from '../../../hosts/events.ts'
import { entryIn } from '../../collections.ts'
import { wordSet } from '../../text.ts'
import { readArguments, textsOf } from '../arguments.ts'
import { pathOf } from '../targets.ts'
import type { Observation, ShellCommand, ShellScript, Word } from '../types.ts'
import { printedText } from './printed.ts'

const TESTS = wordSet('test [ [[')
const SEARCHES = wordSet('grep egrep fgrep zgrep rg ag ack')
const STATS = wordSet('ls stat file wc cksum sum md5 md5sum shasum sha1sum sha256sum sha512sum b2sum')
/** These fail without a message, so silence does not show that they succeeded. */
const PREDICATES = new Set([...TESTS, ...SEARCHES, ...wordSet('false diff cmp git which command type pgrep')])
const TRUE_ONLY_IF_PRESENT = /^-[edfsrwxLh]$/
const ERROR_LINE = /^(?:(?:\/\S*\/)?(?:ba|da|z)?sh: (?:line \d+: |\d+: )?)?(?:\/\S*\/)?([\w.-]+): (.*)$/gm
const NOT_FOUND = 'No such file or directory'

interface Run {
  commands: readonly ShellCommand[]
  outcome: ShellOutcome
  /** The messages in the output, by the program that gave them. */
  errors: ReadonlyMap<string, readonly string[]>
  /** Whether each command surely ran, and how it surely ended. */
  ran: boolean[]
  succeeded: (boolean | undefined)[]
}

/** What a finished bash line proved about paths. */
export function observeBash({ commands }: ShellScript, outcome: ShellOutcome): Observation[] {
  if (outcome.ending !== 'exited' || outcome.isSandboxDenied || !commands.some(looksAtFiles)) return []
  const run = traceRun(commands, outcome)
  // After a failed `cd`, relative names meant other files than the text suggests.
  if (run.errors.has('cd')) return []
  return commands
    .filter(looksAtFiles)
    .flatMap((command) => (TESTS.has(command.program) ? observeTest(run, command) : observeRead(run, command)))
}

function looksAtFiles({ shell, program, effects, isOpaque, isRemote, isBackground }: ShellCommand): boolean {
  if (shell !== 'bash' || isOpaque || isRemote || isBackground) return false
  return TESTS.has(program) || program === 'ls' || (effects.length > 0 && effects.every(({ kind }) => kind === 'read'))
}

function traceRun(commands: readonly ShellCommand[], outcome: ShellOutcome): Run {
  const errors = new Map<string, string[]>()
  const programs = [...new Set(['cd', ...commands.map(({ program }) => program)])]
  const mayComplain = programs.some((program) => outcome.output.includes(`${program}: `))
  for (const [, program, message] of mayComplain ? outcome.output.matchAll(ERROR_LINE) : [])
    entryIn(errors, program!, () => []).push(message!)
  const run: Run = { commands, outcome, errors, ran: [], succeeded: labelledResults(commands, outcome) }
  let mayHaveLeft = false
  for (const command of commands) {
    const { index, condition } = command
    if (outcome.exit === 0 && (command.successShowsInExit || command.failureShowsInExit))
      run.succeeded[index] = command.successShowsInExit
    const isDue = condition ? run.succeeded[condition.index] === condition.succeeded : command.runs === 'always'
    run.ran[index] =
      run.succeeded[index] !== undefined ||
      (isDue && !mayHaveLeft) ||
      (outcome.exit === 0 && lastStage(command).successShowsInExit)
    if (run.ran[index]) run.succeeded[index] ??= resultOf(run, command)
    if (outcome.exit !== 0 && /^(?:exit|set)$/.test(command.program) && !command.ownsExit) mayHaveLeft = true
  }
  return run
}

function isPredicate({ program, args }: ShellCommand): boolean {
  return program === 'jq' ? args.some(({ text }) => /^-[a-z]*e|^--exit-status/.test(text)) : PREDICATES.has(program)
}

function resultOf({ outcome, errors }: Run, command: ShellCommand): boolean | undefined {
  if (command.ownsExit) return outcome.exit === 0
  // Python does not sign its complaints.
  if (command.program.startsWith('py')) return undefined
  const wouldComplain = !command.isOpaque && !isPredicate(command) && showsErrors(command)
  return wouldComplain && !errors.has(command.program) ? true : undefined
}

/** The results that an `echo` gave away: `test -e p || echo gone`, and `test -e p; echo "status=$?"`. */
function labelledResults(commands: readonly ShellCommand[], { output }: ShellOutcome): (boolean | undefined)[] {
  const results: (boolean | undefined)[] = []
  const echoes = commands.filter(
    ({ program, stdout }) => (program === 'echo' || program === 'printf') && stdout === 'shown',
  )
  if (echoes.length === 0) return results
  const lines = tally(output.split('\n').map((line) => line.trim()))
  const labels = echoes.map((echo) => printedText(echo)?.trim() ?? textsOf(echo.args).join(' '))
  const sources = tally(labels)
  // A label that several commands print says which of them ran only if all of them did.
  const isPrinted = (line: string, label: string): boolean => line !== '' && lines.get(line) === sources.get(label)
  for (const [at, { condition, index, runs }] of echoes.entries()) {
    const label = labels[at]!
    if (condition && isPrinted(label, label)) results[condition.index] = condition.succeeded
    else if (runs === 'always' && label.includes('$?') && commands[index - 1]?.runs === 'always') {
      const [zero, one, two] = ['0', '1', '2'].map((status) => isPrinted(label.replace('$?', status), label))
      if (zero !== (one || two) && !commands[index - 1]!.isNegated) results[index - 1] = zero
    }
  }
  return results
}

function tally(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1)
  return counts
}

export function lastStage(command: ShellCommand): ShellCommand {
  let stage = command
  while (stage.pipedTo) stage = stage.pipedTo
  return stage
}

function showsErrors({ stderr }: ShellCommand): boolean {
  return stderr === 'shown' || stderr === 'piped'
}

function observeTest(
  run: Run,
  { args, cwd, index, ownsExit, successShowsInExit, failureShowsInExit }: ShellCommand,
): Observation[] {
  const result = run.succeeded[index]
  if (result === undefined || (!result && ownsExit && run.outcome.exit !== 1)) return []
  const clauses: Word[][] = [[]]
  for (const word of args) {
    if (word.text === '&&' || word.text === '-a') clauses.push([])
    else if (word.text !== ']' && word.text !== ']]') clauses.at(-1)!.push(word)
  }
  if (clauses.length > 1 && (!result || args.some(({ text }) => text === '||' || text === '-o'))) return []
  return clauses.flatMap((clause): Observation[] => {
    const isNegated = clause[0]?.text === '!'
    const [operator, operand, extra] = clause.slice(isNegated ? 1 : 0)
    const path = extra ? undefined : pathOf(operand, cwd)
    if (path === undefined || !TRUE_ONLY_IF_PRESENT.test(operator!.text)) return []
    if (result !== isNegated) return [{ path, state: 'present', source: 'shell-stat', index }]
    // `-f` is also false of a folder, so only `-e` shows that nothing is there.
    if (operator!.text !== '-e' || run.outcome.output.includes('Permission denied')) return []
    const source = ownsExit || successShowsInExit || failureShowsInExit ? 'shell-false' : 'shell-labeled-false'
    return [{ path, state: 'absent', source, index }]
  })
}

function observeRead(run: Run, command: ShellCommand): Observation[] {
  const { program, index, cwd } = command
  const operands = program === 'ls' ? readArguments(command.args).operands : command.args
  const read = new Set(command.effects.map((effect) => effect.kind === 'read' && effect.path))
  const files = operands
    .map((word) => ({ name: word.text, path: pathOf(word, cwd) }))
    .filter(({ path }) => path !== undefined && (program === 'ls' || read.has(path)))
  const errors = run.errors.get(program) ?? []
  const isShown = showsContent(run, command)
  return files.flatMap(({ name, path }): Observation[] => {
    const error = errors.find((message) => namesFile(message, name))
    const failedQuietly =
      run.succeeded[index] === false && !showsErrors(command) && program === 'ls' && operands.length === 1
    if (error === undefined && !failedQuietly) {
      return isShown
        ? [{ path: path!, state: 'present', source: STATS.has(program) ? 'shell-stat' : 'shell-read', index }]
        : []
    }
    if ((error !== undefined && !error.includes(NOT_FOUND)) || isChangedToo(run, path!, index)) return []
    // Without a message, only a label that the agent printed for this case counts.
    if (error === undefined)
      return command.ownsExit ? [] : [{ path: path!, state: 'absent', source: 'shell-labeled-false', index }]
    return [{ path: path!, state: 'absent', source: 'shell-not-found', index }]
  })
}

function showsContent({ outcome, ran, succeeded, errors }: Run, command: ShellCommand): boolean {
  if (!ran[command.index] || lastStage(command).stdout !== 'shown' || !/\S/.test(outcome.output)) return false
  if (succeeded[command.index]) return true
  if (!showsErrors(command)) return false
  // It failed over another file, if at all.
  if (!SEARCHES.has(command.program))
    return errors.get(command.program)?.every((message) => message.includes(NOT_FOUND)) ?? false
  if (succeeded[command.index] === false) return false
  const pattern = command.args.find(({ text }) => !/^(?:-|\d+$)/.test(text))?.text ?? ''
  return pattern.split(/\\.|\W/).some((piece) => piece.length > 2 && outcome.output.includes(piece))
}

/** Whether a message quotes exactly this name, in the style of GNU, BSD or BusyBox tools. */
function namesFile(message: string, name: string): boolean {
  return (
    message.startsWith(`${name}: `) ||
    [`'${name}'`, `‘${name}’`, `\`${name}'`, ` ${name}: `].some((form) => message.includes(form))
  )
}

/** In `ls p; touch p; ls p`, one message cannot be told to belong to the second `ls`. */
function isChangedToo({ commands }: Run, path: string, index: number): boolean {
  let isAmbiguous = false
  for (const command of commands) {
    for (const effect of command.effects) {
      const isMade = effect.kind === 'write' ? effect.path === path : 'to' in effect && effect.to === path
      const isRemoved = effect.kind === 'delete' ? effect.path === path : effect.kind === 'move' && effect.from === path
      if (isMade || isRemoved) isAmbiguous = isMade || command.index > index
    }
  }
  return isAmbiguous
}
