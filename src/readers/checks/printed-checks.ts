/** What a finished line's output shows of its checks, beyond what its text did: a task's commands, and git's hooks. */

import type { ShellOutcome } from '../../hosts/events.ts'
import { actionSucceeded } from '../action-outcome.ts'
import { readShell } from '../shell/read-shell.ts'
import type { ShellCommand, ShellScript } from '../shell/types.ts'
import { complete, findChecks, neverChecks } from './find-checks.ts'
import { HOOK_OF } from './hooks.ts'
import { judgeChecks } from './judge-checks.ts'
import { cleanOutput } from './share-output.ts'
import { readSight } from './sight.ts'
import { FAILED_RUN } from './signs.ts'
import { countsOf, readSummaries } from './summaries.ts'
import { checkOfSteps } from './task-parts.ts'
import { isVagueTask, readTaskCall, strongestOf, taskCheck } from './tasks.ts'
import type { Check, CheckContext, CheckVerdict } from './types.ts'

/** npm and pnpm name the task and then its code. Bun and Yarn print only the code. */
const NAMED_BANNER = /^> (?:\S*@\S* )?(\S+)(?: (\/.*))?\n> (.+)/gm
const BARE_BANNER = /^(?:yarn run .*\n)?\$ (.+)/
/** A step of a hook that went well, as a task runner, lint-staged or pre-commit prints it. */
const HOOK_STEP = /^(?:\$ |> (?=\S+ )|\[(?:COMPLETED|SUCCESS)\] |✔ )(.{1,300})|^(\w.{0,70}?)\.{3,}Passed$/gm
const SAYS_CHECK = /test|spec|check|verif/i
const BESIDE_A_HOOK = /^(?:cd|tail|head|git (?:add|commit|push|status))$/
const MOST_STEPS = 20

/** The verdicts on all the checks that a line turns out to have run. */
export function judgeLine(
  script: ShellScript,
  foreseen: readonly Check[],
  outcome: ShellOutcome,
  workspace: string | undefined,
): CheckVerdict[] {
  const context = { workspace, scriptText: () => undefined }
  const tasks = script.commands.filter(
    (command, at) =>
      command.isOpaque &&
      !command.task &&
      script.commands[at - 1]?.task?.command !== command &&
      readTaskCall(command.program, command.args, command.cwd),
  )
  let checks = foreseen
  for (const command of tasks.slice(0, MOST_STEPS)) {
    const check = taskAsPrinted(script, command, outcome.output, tasks.length === 1, context)
    if (check)
      checks = [...checks.filter(({ index }) => index !== check.index), check].sort((a, b) => a.index - b.index)
  }
  if (checks.length > 0) return judgeChecks(script, withPrintedTests(checks, outcome), outcome)
  const hooked = script.commands.find(({ action, task }) => !task && /^(?:commit|push)$/.test(action?.action ?? ''))
  return hooked
    ? hookVerdicts(script, hooked, outcome, context)
    : judgeChecks(script, unnamedTests(script, outcome), outcome)
}

/** A task such as `check` that prints a test runner's summary is more than a lint. */
function withPrintedTests(checks: readonly Check[], { output }: ShellOutcome): readonly Check[] {
  const [only] = checks
  if (checks.length > 1 || ![only!, ...(only!.parts ?? [])].some(isVagueTask)) return checks
  const summaries = readSummaries(cleanOutput(output, checks))
  return summaries.some(({ format }) => !format.isGeneric) ? [{ ...only!, kind: 'test', parts: undefined }] : checks
}

function taskAsPrinted(
  script: ShellScript,
  command: ShellCommand,
  output: string,
  isOnlyTask: boolean,
  context: CheckContext,
): Check | undefined {
  const call = readTaskCall(command.program, command.args, command.cwd)!
  if (call.runner !== 'npm' || call.isRecursive || call.packages.length > 0) return undefined
  const start = cleanOutput(output.slice(0, 2000), [])
  const banner = Array.from(start.matchAll(NAMED_BANNER)).find(([, name]) => name === call.names[0])
  const { lastLines, isFiltered } = readSight(script, command)
  const seesStart =
    isOnlyTask && !isFiltered && (lastLines === Infinity || output.trimEnd().split('\n').length < lastLines)
  const code = banner?.[3] ?? (seesStart ? BARE_BANNER.exec(start)?.[1] : undefined)
  if (code === undefined) return undefined
  const inner = readShell(code, { shell: 'bash', cwd: call.cwd })
  const checks = findChecks(inner, context)
  const steps = inner.commands.map((step) => ({
    command: step,
    check: checks.find(({ index }) => index === step.index),
    isOpen: false,
    hidesStatus: !step.successShowsInExit,
  }))
  const named = taskCheck(command.program, command.args, command.cwd)
  const found = inner.problem ? undefined : checkOfSteps(command, named && complete(named, command), steps)
  return found && complete(found, command)
}

/** A task, a script or an unknown tool that ends with a test runner's summary has run tests. */
function unnamedTests({ commands }: ShellScript, { output }: ShellOutcome): Check[] {
  const [command, ...others] = commands.filter(({ isOpaque, task }) => isOpaque && !task)
  if (!command || others.length > 0 || command.inlineCode || command.action || neverChecks(command)) return []
  const mayTest =
    SAYS_CHECK.test(command.text) ||
    /[\\/]|\.sh\b/.test(command.executable.text + command.args[0]?.text) ||
    readTaskCall(command.program, command.args, command.cwd)
  if (!mayTest || !readSummaries(cleanOutput(output, [])).some(({ format }) => !format.isGeneric)) return []
  const tool = [command.program, ...command.args.slice(0, 2).map(({ text }) => text)].join(' ')
  return [complete({ kind: 'test', tool, languages: undefined }, command)]
}

/** A commit or a push goes through only if its hooks pass. One that they stop is a failed command, and no more. */
function hookVerdicts(
  script: ShellScript,
  command: ShellCommand,
  outcome: ShellOutcome,
  context: CheckContext,
): CheckVerdict[] {
  const isAlone = script.commands.every(
    ({ stdout, program, git }) =>
      stdout === 'captured' || program === 'echo' || BESIDE_A_HOOK.test(git ? `git ${git.subcommand}` : program),
  )
  if (!isAlone || actionSucceeded(command.action!, command, outcome) !== true) return []
  const text = cleanOutput(outcome.output, [])
  const isEchoed = script.commands.some(({ program, text: line }) => program === 'echo' && /pass|\bok\b/i.test(line))
  const summaries = isEchoed ? [] : readSummaries(text)
  if (summaries.some(({ failed }) => failed > 0) || FAILED_RUN.test(text)) return []
  const { cwd } = command.action!
  const steps = Array.from(text.matchAll(HOOK_STEP), ([, code, name]) => code ?? name!.toLowerCase()).slice(
    0,
    MOST_STEPS,
  )
  const printed = steps.flatMap((code) => findChecks(readShell(code, { shell: 'bash', cwd }), context))
  const parts = printed.filter(({ kind }) => kind !== 'run')
  const hasTested = summaries.some(({ passed }) => passed > 0)
  const label = HOOK_OF + command.action!.action
  if (hasTested && !parts.some(({ kind }) => kind === 'test'))
    parts.push(complete({ kind: 'test', tool: 'task test', languages: undefined, cwd, label }, command))
  const kind = strongestOf(parts, (part) => part.kind)?.kind
  if (kind === undefined) return []
  const check = complete({ kind, tool: 'git hook', languages: undefined, cwd, label, parts }, command)
  const counts = hasTested ? countsOf(summaries) : undefined
  return [{ check, result: 'pass', cause: 'passed', reason: 'it passed', failures: [], counts }]
}
