/** Works out a command's own exit status, which is often not the status of its line. */

import { lastStage } from '../shell/bash/observations.ts'
import type { ShellCommand, ShellScript } from '../shell/types.ts'
import { wordSet } from '../text.ts'

const PRINTERS = wordSet('echo printf write-output write-host')
/** The last alternative is the usual `rc=$?` kept for a moment. */
const STATUS =
  /\$\?|\$\{\?\}|\$LASTEXITCODE|\$\{PIPESTATUS\[0\]\}|\$\{?PIPESTATUS\}?|\$\{?(?:rc|ec|ret|status|code|exit_?code)\b\}?/i
/** Stands for a failure whose status is not known. */
const SOME_FAILURE = 1

function isPrinter(command: ShellCommand): boolean {
  return PRINTERS.has(command.program)
}

/** The lines that an `echo` or the like puts on the screen, unexpanded. */
export function printedLines(command: ShellCommand): string[] {
  if (command.stdout !== 'shown') return []
  if (command.program === 'cat' && command.args.length === 0) return splitLines(command.stdin ?? '')
  if (!isPrinter(command)) return []
  const args = command.args.map((word) => word.text).filter((text) => !/^-[neE]+$/.test(text))
  const isFormat = command.program === 'printf'
  let next = 1
  return splitLines(isFormat ? (args[0] ?? '').replace(/%[sd]/g, () => args[next++] ?? '') : args.join(' '))
}

function splitLines(text: string): string[] {
  return text
    .split(/\\n|\n/)
    .map((line) => line.trim())
    .filter(Boolean)
}

/** `lines` gives the trimmed lines of the output. */
export function ownStatus(
  script: ShellScript,
  command: ShellCommand,
  exit: number | undefined,
  lines: () => readonly string[],
): number | undefined {
  if (command.isBackground) return undefined
  if (exit === 0 && command.successShowsInExit) return 0
  if (exit !== 0 && command.ownsExit) return exit
  const last = lastStage(command)
  const next = script.commands[last.index + 1]
  if (!next || command.runs === 'on-failure') return undefined
  const echoed = echoedStatus(script, next, last !== command, lines)
  if (echoed !== undefined || last !== command) return echoed
  return markedStatus(script, next, lines)
}

/** `check; echo "exit $?"` */
function echoedStatus(
  script: ShellScript,
  next: ShellCommand,
  isPiped: boolean,
  lines: () => readonly string[],
): number | undefined {
  const template = printedLines(next).find((line) => STATUS.test(line))
  const variable = template && STATUS.exec(template)
  if (!template || !variable) return undefined
  const hasPipefail = script.commands.some(
    ({ program, args, index }) => program === 'set' && index < next.index && args.at(-1)?.text === 'pipefail',
  )
  if (isPiped && !hasPipefail && !/PIPESTATUS|LASTEXITCODE/i.test(variable[0])) return undefined
  const before = template.slice(0, variable.index)
  const after = template.slice(variable.index + variable[0].length)
  const values = lines()
    .filter((line) => line.startsWith(before) && line.endsWith(after))
    .map((line) => line.slice(before.length, line.length - after.length))
    .filter((value) => /^(?:-?\d{1,10}|True|False)$/.test(value))
  // The same words may follow several commands of the line.
  const twins = script.commands.filter((other) => printedLines(other).includes(template))
  if (values.length !== twins.length) return undefined
  const value = values[twins.indexOf(next)]
  return value === 'True' ? 0 : value === 'False' ? SOME_FAILURE : Number(value)
}

/** `check && echo OK || echo FAILED` */
function markedStatus(script: ShellScript, next: ShellCommand, lines: () => readonly string[]): number | undefined {
  function didPrint(printer: ShellCommand): boolean {
    const [marker] = printedLines(printer)
    const isUnique = script.commands.every((other) => other === printer || printedLines(other)[0] !== marker)
    return marker !== undefined && isUnique && lines().includes(marker)
  }

  let stage: ShellCommand | undefined = next
  let isOnlyPrinters = true
  for (; stage && (stage.runs === 'on-success' || stage.pipedFrom); stage = script.commands[stage.index + 1]) {
    if (didPrint(stage)) return 0
    isOnlyPrinters &&= isPrinter(stage)
  }
  return stage?.runs === 'on-failure' && isOnlyPrinters && didPrint(stage) ? SOME_FAILURE : undefined
}
