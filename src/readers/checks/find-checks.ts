/** Finds the commands of a line that could verify a change, from their text alone. */

import { Code } from '../code/code.ts'
import { entryIn } from '../collections.ts'
import { classifyFile } from '../files.ts'
import { baseName, relativeTo, resolvePath } from '../paths.ts'
import { readShell } from '../shell/read-shell.ts'
import { textsOf } from '../shell/arguments.ts'
import type { ShellCommand, ShellScript, Word } from '../shell/types.ts'
import { clip, wordSet } from '../text.ts'
import { checksNothing, readScope } from './arguments.ts'
import { exerciseCheck } from './exercises.ts'
import { inlineCheck, scriptCheck } from './find-own-code.ts'
import { type Invocation, readInvocation } from './invocation.ts'
import { type CodeUse, useOf, useOfUnscanned } from './own-code.ts'
import { RUNNERS, UNKNOWN_RUNNER } from './runners/index.ts'
import { checkOfSteps, type Step } from './task-parts.ts'
import { isTaskRunner, kindByName, taskCheck } from './tasks.ts'
import type { Check, CheckContext, Found } from './types.ts'

const LABEL_LENGTH = 100
/** Subcommands that make a known tool do something other than check. */
const OTHER_SUBCOMMANDS = wordSet('list init install watch dev serve bench version help rule config clean')
/** Everyday programs whose names or operands would otherwise pass for an unknown runner. */
const NEVER_CHECKS =
  wordSet(`test [ [[ cd pushd ls ll dir cat head tail less wc echo printf grep egrep rg ag find fd tree
  stat file du diff cmp sed awk sort mkdir rmdir rm cp mv ln touch chmod tar zip unzip git gh hg svn jj which type command
  man pip pip3 uv conda apt apt-get brew gem podman kubectl curl wget kill pkill pgrep tee export unset source . code vim
  open createdb dropdb psql mysql sqlite3 mongo mongosh su tmux screen realpath basename dirname read`)
const PLUMBING_MODULES =
  wordSet(`pip venv virtualenv ensurepip json.tool http.server site sysconfig pydoc zipfile tarfile
  base64 platform twine uv poetry autopep8 yapf ast dis tokenize timeit pdb`)
const PROJECT_PROGRAM = /^\.{1,2}\/|^(?:bin|scripts?)\/|(?<!\/usr)\w\/bin\/test$/
const SYSTEM_FOLDER = /^\/(?:usr|bin|sbin|opt|etc)\/|(?:^|\/)(?:node_modules|\.?venv|site-packages|\.local|\.cargo)\//
const TEST_PROGRAM = /^(?:[\w.]+[_-])?(?:unit|run)?(?:tests?|spec)(?:[_-]?runner)?$|^\w+\.tests?\.test_\w+$/
const CHECKING_SUBCOMMAND = /^(?:tests?|lint|typecheck)$/
const PACKAGE_EXEC = /\bpnpm (?:--filter[ =]|-F )['"]?([\w@./-]+)['"]? exec /
const CMDLET = /^\w+-\w+$/

export function findChecks(script: ShellScript, context: CheckContext): Check[] {
  const checks: Check[] = []
  const written = new Map<string, string | undefined>()
  const steps = new Map<ShellCommand, Step[]>()
  const here: CheckContext = {
    ...context,
    scriptText: (path) => (written.has(path) ? written.get(path) : context.scriptText(path)),
  }
  for (const command of script.commands) {
    const named = recognise(command, here)
    const found = steps.has(command)
      ? checkOfSteps(command, named && complete(named, command), steps.get(command)!)
      : named
    const check = found && complete(found, command)
    if (command.task) {
      const { command: task, hidesStatus } = command.task
      entryIn(steps, task, () => []).push({ command, check, isOpen: steps.has(command), hidesStatus })
    } else if (check) checks.push(check)
    for (const effect of command.effects) {
      if (effect.kind === 'write' && effect.how === 'replace') written.set(effect.path, effect.content)
    }
  }
  return checks
}

/** The command as a check of nothing but the script that it runs, whatever that script is for. */
export function runOfScript(command: ShellCommand): Check | undefined {
  const { script, args } = readInvocation(command)
  const path = script === undefined || command.isRemote ? undefined : resolvePath(command.cwd, script)
  if (path === undefined) return undefined
  return complete(
    { kind: 'run', tool: path, languages: undefined, targets: [path], selection: textsOf(args), isAdHoc: true },
    command,
  )
}

export function complete(found: Found, command: ShellCommand): Check {
  const { cwd = command.cwd, targets = [], selection = [], filters = [], isAdHoc = false } = found
  const label = clip(found.label ?? retype(command), LABEL_LENGTH)
  const key = [found.tool, cwd, ...selection, ...filters].join('\n')
  return { ...found, index: command.index, label, key, cwd, targets, isAdHoc, selection, filters }
}

function retype({ wrappers, executable, args }: ShellCommand): string {
  const launchers = wrappers.filter((wrapper) => wrapper === 'npx' || wrapper === 'bunx')
  const parts = [executable, ...args].map(({ text }) => (/[\s|;&<>()]/.test(text) ? JSON.stringify(text) : text))
  return [...launchers, ...parts].join(' ')
}

export function neverChecks({ program, executable }: ShellCommand): boolean {
  return NEVER_CHECKS.has(program) && !PROJECT_PROGRAM.test(executable.text)
}

function recognise(command: ShellCommand, context: CheckContext): Found | undefined {
  if (command.inlineCode) return inlineCheck(command, command.inlineCode)
  const exercise = exerciseCheck(command)
  if (exercise || neverChecks(command)) return exercise
  const invocation = readInvocation(command)
  const { name, args, script } = invocation
  const firstOperand = args.findIndex(({ text }) => !/^[-+]/.test(text))
  // Xcode's action may follow any number of options.
  const action = name === 'xcodebuild' ? args.findIndex(({ text }) => text.startsWith('test')) : -1
  const at = [0, firstOperand, action].find((place) => RUNNERS.has(`${name} ${args[place]?.text}`))
  if (at !== undefined) return runnerCheck(`${name} ${args[at]!.text}`, args.toSpliced(at, 1), command)
  if (RUNNERS.has(name))
    return OTHER_SUBCOMMANDS.has(args[0]?.text ?? '') ? undefined : runnerCheck(name, args, command)
  if (checksNothing(args)) return undefined
  if (isTaskRunner(name)) return taskCheck(name, args, command.cwd)
  const { workspace } = context
  const path = script === undefined ? undefined : (resolvePath(command.cwd, script) ?? script)
  if (path === undefined || SYSTEM_FOLDER.test(relativeTo(workspace, path)))
    return unknownCheck(invocation, command, workspace)
  return scriptCheck(invocation, {
    path,
    reading: readScript(path, args, command.cwd, context),
    cwd: command.cwd,
    workspace,
  })
}

function runnerCheck(name: string, args: readonly Word[], command: ShellCommand): Found | undefined {
  const { runner, tool, languages } = RUNNERS.get(name)!
  if (checksNothing(args, runner)) return undefined
  const operands = name === 'cargo nextest' ? args.filter(({ text }) => text !== 'run') : args
  const scope = runner.kind === 'run' ? { selection: textsOf(args) } : readScope(operands, runner, command.cwd)
  const filter = command.wrappers.includes('pnpm') ? PACKAGE_EXEC.exec(command.text)?.[1] : undefined
  return { kind: runner.kind, tool, languages, ...scope, ...(filter && { packages: [filter] }) }
}

function readScript(
  path: string,
  args: readonly Word[],
  cwd: string | undefined,
  context: CheckContext,
): CodeUse | undefined {
  const text = context.scriptText(path)
  if (text === undefined) return undefined
  const { language } = classifyFile(path, context.workspace)
  if (language === 'python' || language === 'javascript')
    return useOf(context.codeOf?.(path, language, text) ?? new Code(language, text))
  if (language !== 'shell') return language && useOfUnscanned(language, text)
  const inner = readShell(text, { shell: path.endsWith('.ps1') ? 'pwsh' : 'bash', cwd })
  if (findChecks(inner, { ...context, scriptText: () => undefined }).length > 0) return { use: 'exercises' }
  const edits = inner.commands.some(({ effects }) => effects.some(({ kind }) => kind !== 'read'))
  return { use: edits && args.length === 0 ? 'none' : 'stands-alone' }
}

/** A tool that no table knows counts where its name or subcommand says what it does. */
function unknownCheck(
  { name, args, isModule }: Invocation,
  command: ShellCommand,
  workspace: string | undefined,
): Found | undefined {
  const languages = isModule ? (['python'] as const) : undefined
  const scope = (operands: readonly Word[]): Partial<Found> => readScope(operands, UNKNOWN_RUNNER, command.cwd)
  const selection = textsOf(args)
  const isOwnProgram = workspace !== undefined && name === baseName(workspace) && args.length > 0
  const subcommand = args[0]?.text ?? ''
  const isChecking = CHECKING_SUBCOMMAND.test(subcommand) && !(command.shell === 'pwsh' && CMDLET.test(name))
  // Input that is piped in is an experiment, not the project's files.
  if (isOwnProgram || (isChecking && command.pipedFrom))
    return { kind: 'run', tool: name, languages, selection, isAdHoc: true }
  if (isChecking)
    return { kind: kindByName(subcommand) ?? 'test', tool: `${name} ${subcommand}`, languages, ...scope(args.slice(1)) }
  if (TEST_PROGRAM.test(name)) return { kind: 'test', tool: name, languages, ...scope(args) }
  if (name.endsWith('lint')) return { kind: 'lint', tool: name, languages, ...scope(args) }
  if (name === 'java' && args.length > 0) {
    const runsJUnit = args.some(({ text }) => /JUnitCore|ConsoleLauncher|junit-platform-console/.test(text))
    return { kind: runsJUnit ? 'test' : 'run', tool: name, languages: ['java'], selection }
  }
  if (!isModule || PLUMBING_MODULES.has(name)) return undefined
  return { kind: name === 'build' ? 'build' : 'run', tool: name, languages, selection }
}
