import { concatenate, literal, programName } from '../arguments.ts'
import type { ShellCommand, Word } from '../types.ts'
import { isCmdlet, readCmdlet } from './cmdlet-calls.ts'
import { cmdletOf } from './cmdlets.ts'
import { isNullDevice, writes } from './file-effects.ts'
import { readProgram } from './programs.ts'
import {
  addCommand,
  type Call,
  type Context,
  deeper,
  EXIT_UNSEEN,
  type Flow,
  inBranch,
  type Reading,
  withHome,
} from './reading.ts'
import { readBody } from './statements.ts'
import type { Pipeline, Stage } from './syntax.ts'
import { evaluate, evaluateArgument, evaluateToWord } from './values.ts'

/** These pass a failure before them on to the exit status. `Select-Object -First` stops the stage before it instead. */
const PASSES_STATUS = /^(?:out-|format-|(?:select|where|sort|tee|measure|foreach)-object$|select-string$|convert)/
const STOPS_EARLY = /\s-(?:f|index)/i
const POSIX_ALIASES = new Set(['rm', 'cp', 'mv', 'ls', 'cat', 'sort', 'tee', 'ps', 'kill'])
const POSIX_FLAG = /^(?:--[a-z-]+|-(?:r[fv]+|f[rv]*|l[ah]*|a[lh]*|9))$/i
const MODULE = /^microsoft\.powershell\.\w+\\/

/** Records a pipeline's commands. Returns what it outputs, where the text shows that. */
export function readPipeline(
  reading: Reading,
  context: Context,
  { stages, isBackground }: Pipeline,
): readonly Word[] | undefined {
  const lastHider = stages.findLastIndex(hidesStatus)
  let flow: Flow = {}
  for (const [place, stage] of stages.entries()) {
    const isLast = place === stages.length - 1
    const isSeen = !isBackground && (isLast || place >= lastHider) && !(place === lastHider && stopsEarly(stage))
    flow = readStage(
      reading,
      {
        ...context,
        stdout: isLast ? context.stdout : 'piped',
        isBackground: context.isBackground || isBackground,
        successShowsInExit: context.successShowsInExit && isSeen,
        ownsExit: context.ownsExit && isSeen && place === 0,
        pipedPattern: place === 0 ? context.pipedPattern : flow.pattern,
      },
      stage,
      { ...flow, isPiped: place > 0 },
    )
  }
  return flow.words
}

function hidesStatus(stage: Stage): boolean {
  return !PASSES_STATUS.test(cmdletOf(stage.name?.source.toLowerCase() ?? '')) || stopsEarly(stage)
}

function stopsEarly(stage: Stage): boolean {
  return cmdletOf(stage.name?.source.toLowerCase() ?? '') === 'select-object' && STOPS_EARLY.test(stage.source)
}

function readStage(reading: Reading, outer: Context, stage: Stage, input: Call['input']): Flow {
  const context = { ...outer }
  const files: { target: Word; isAppend: boolean; isOutput: boolean }[] = []
  let isMerged = false
  for (const { stream, isAppend, target } of stage.redirects) {
    const word = target && withHome(reading, evaluateToWord(reading, context, target))
    const isOutput = stream === '1' || stream === '*'
    const destination = word && isNullDevice(word) ? 'discarded' : 'file'
    if (word) files.push({ target: word, isAppend, isOutput })
    if (word && isOutput) context.stdout = destination
    if (stream !== '2' && stream !== '*') continue
    if (word) context.stderr = destination
    else isMerged = true
  }
  if (isMerged) context.stderr = context.stdout
  const { cwd } = reading
  const flow = stage.name ? readCall(reading, context, stage, input) : readOutput(reading, context, stage)
  const command = flow.command ?? (files.length > 0 ? addOutput(reading, context, stage, []) : undefined)
  if (!command) return flow
  const first = flow.first ?? command
  if (input.command) [input.command.pipedTo, first.pipedFrom] = [first, input.command]
  for (const { target, isAppend, isOutput } of context.isRemote ? [] : files) {
    const content = isOutput ? printed(flow.words) : undefined
    command.effects = [...command.effects, ...writes({ cwd }, [target], isAppend ? 'append' : 'replace', content)]
  }
  return flow
}

/** An expression on its own prints its value, so it is recorded as `write-output`. */
function readOutput(reading: Reading, context: Context, stage: Stage): Flow {
  const expression = stage.args[0]!
  const before = reading.commands.length
  const words = evaluate(reading, context, expression)
  if (context.stdout === 'captured') return { words }
  const last = reading.commands.length > before ? reading.commands.at(-1) : undefined
  if (last?.text === expression.source) return { command: last }
  return { words, command: addOutput(reading, context, stage, words) }
}

function addOutput(reading: Reading, context: Context, stage: Stage, args: readonly Word[]): ShellCommand {
  return addCommand(reading, context, {
    program: 'write-output',
    executable: literal('Write-Output'),
    args,
    text: stage.source,
  })
}

function readCall(reading: Reading, context: Context, stage: Stage, input: Call['input']): Flow {
  const name = stage.name!
  if (name.kind === 'block') {
    // The exit status is that of the call, which succeeds whatever fails inside it.
    inBranch(reading, () => readBody(reading, deeper(context, { ...EXIT_UNSEEN, runs: 'maybe' }), name.body))
    for (const arg of stage.args) evaluate(reading, context, arg)
    return {}
  }
  const executable = withHome(reading, evaluateToWord(reading, context, name))
  const written = executable.text.toLowerCase().replace(MODULE, '')
  const isPosix = POSIX_ALIASES.has(written) && stage.args.some((arg) => POSIX_FLAG.test(arg.source))
  const cmdlet = isPosix ? written : cmdletOf(written)
  const call = { executable, text: stage.source, input, stdin: printed(input.words) }
  if (executable.isLiteral && isCmdlet(cmdlet, executable.text))
    return readCmdlet(reading, context, cmdlet, stage.args, call)
  const args = stage.args.flatMap((arg) => {
    if (arg.kind === 'text') return [withHome(reading, evaluate(reading, context, arg)[0]!)]
    return evaluateArgument(reading, context, arg).flatMap(({ parameter, words }) => {
      if (parameter) return [concatenate([literal(`-${parameter}`), concatenate(words, ',')], ':')]
      // A program gets `a,b` as one argument, and nothing for a variable that is null.
      if (arg.kind === 'list' && !/,\s/.test(arg.source)) return [concatenate(words, ',')]
      return arg.kind === 'variable' ? words.filter((word) => word.text) : words
    })
  })
  const before = reading.commands.length
  readProgram(reading, context, programName(executable.text), args, call)
  return {
    first: reading.commands[before],
    command: reading.commands.length > before ? reading.commands.at(-1) : undefined,
  }
}

function printed(words: readonly Word[] | undefined): string | undefined {
  return words?.every((word) => word.isLiteral) ? `${concatenate(words, '\n').text}\n` : undefined
}
