/** One line has one output, so the error that a check is blamed for may be another command's. */
import { readSight } from '../../readers/checks/sight.ts'
import type { CheckVerdict } from '../../readers/checks/types.ts'
import type { ShellCommand, ShellScript } from '../../readers/shell/types.ts'

const MISSING_PROGRAM = /command not found: ([\w.-]+)|([\w.-]+): (?:command )?not found/
const OPENING_LENGTH = 30

export function hasStrayError(verdict: CheckVerdict, script: ShellScript, output: string): boolean {
  const command = script.commands[verdict.check.index]
  if (!command || verdict.result !== 'fail') return false
  return lacksLaterProgram(verdict, script) || standsAboveTail(verdict, script, command, output)
}

function lacksLaterProgram({ reason, check }: CheckVerdict, { commands }: ShellScript): boolean {
  const missing = MISSING_PROGRAM.exec(reason)?.slice(1).find(Boolean)
  if (missing === undefined) return false
  const first = commands.find(({ program, wrappers }) => program === missing || wrappers.includes(missing))
  return first !== undefined && first.index > check.index && !first.task && !first.pipedFrom
}

/** The last command of a line, behind `tail -2`, wrote only the last two lines. */
function standsAboveTail(
  { reason }: CheckVerdict,
  script: ShellScript,
  command: ShellCommand,
  output: string,
): boolean {
  const { lastLines } = readSight(script, command)
  if (command.stderr !== 'piped' || command.pipedTo !== script.commands.at(-1) || lastLines === 0) return false
  const isToldBefore = script.commands.some(
    ({ index, stderr, pipedTo }) => index < command.index && pipedTo !== undefined && stderr === 'piped',
  )
  if (!isToldBefore) return false
  const lines = output.trimEnd().split('\n')
  const at = lines.findLastIndex((line) => line.includes(reason.slice(0, OPENING_LENGTH)))
  return at >= 0 && at < lines.length - lastLines
}
