/** Finds the commands of a line that could verify a change, from their text alone. */

import { hash } from 'node:crypto'
import { classifyFile, isTempPath, type Language } from '../files.ts'
import { isWithin, resolvePath } from '../paths.ts'
import { readShell } from '../shell/read-shell.ts'
import type { ShellCommand, ShellScript } from '../shell/types.ts'
import { checksNothing, readScope, type Scope } from './arguments.ts'
import { type Invocation, readInvocation } from './invocation.ts'
import { readCodeUse } from './own-code.ts'
import { ALIASES, type Runner, RUNNERS } from './runners.ts'
import { isTaskRunner, kindByName, readTask } from './tasks.ts'
import { detach, shorten, wordSet } from './text.ts'
import type { Check, CheckContext } from './types.ts'

type Found = Pick<Check, 'kind' | 'tool' | 'languages'> & Partial<Scope & Pick<Check, 'cwd' | 'isAdHoc' | 'label'>>

const LABEL_LENGTH = 100
const BEHIND_A_TASK: Runner = {
  kind: 'test',
  languages: undefined,
  operands: 'filter',
  filters: ['-t', '-k', '-g', '-x', '--testNamePattern', '--testPathPattern'],
}
/** Subcommands that make a known tool do something other than check. */
const OTHER_SUBCOMMANDS = wordSet('list init install watch dev serve bench version help rule config clean')
/** Everyday programs whose names or operands would otherwise pass for an unknown runner. */
const NEVER_CHECKS =
  wordSet(`test [ [[ cd pushd ls ll dir cat head tail less wc echo printf grep egrep rg ag find fd tree
  stat file du diff cmp sed awk sort mkdir rmdir rm cp mv ln touch chmod tar zip unzip git gh hg svn jj which type command
  man pip pip3 uv conda apt apt-get brew gem docker podman kubectl helm curl wget kill pkill pgrep tee export unset source
  . code vim open createdb dropdb psql mysql sqlite3 mongo mongosh su tmux screen realpath basename dirname read`)
const PLUMBING_MODULES =
  wordSet(`pip venv virtualenv ensurepip json.tool http.server site sysconfig pydoc zipfile tarfile
  base64 platform twine uv poetry autopep8 yapf ast dis tokenize timeit pdb`)
const CHORE_SCRIPT =
  /(?:^|[_.-])(?:setup|install|configure|bootstrap|deploy|release|publish|fix|patch|apply|edit|update|migrate|generate|gen|format|fmt|clean|cleanup|activate|autogen|bump)(?:[_.\d-]|$)/
const SYSTEM_FOLDER = /^\/(?:usr|bin|sbin|opt|etc)\/|\/(?:node_modules|\.?venv|site-packages|\.local|\.cargo)\//
const TEST_BINARY = /^(?:[\w.]+[_-])?(?:unit|run)?(?:tests?|spec)(?:[_-]?runner)?$/

export function findChecks(script: ShellScript, context: CheckContext): Check[] {
  const checks: Check[] = []
  for (const command of script.commands) {
    const found = recognise(command, {
      workspace: context.workspace,
      scriptText: (path) => textWrittenBefore(script, command, path) ?? context.scriptText(path),
    })
    if (found) checks.push(complete(found, command))
  }
  return checks
}

function complete(found: Found, command: ShellCommand): Check {
  const { kind, languages, targets = [], selection = [], filters = [], cwd = command.cwd, isAdHoc = false } = found
  const tool = detach(found.tool)
  const label = shorten(found.label ?? retype(command), LABEL_LENGTH)
  const key = [tool, cwd, ...selection, ...filters].join('\n')
  return { index: command.index, kind, label, key, languages, cwd, targets, isAdHoc, tool, selection, filters }
}

function retype(command: ShellCommand): string {
  const launcher = command.wrappers.findLast((wrapper) => wrapper === 'npx' || wrapper === 'bunx')
  const parts = [command.executable, ...command.args].map(({ text }) =>
    /[\s|;&<>()]/.test(text) ? JSON.stringify(text) : text,
  )
  return (launcher ? [launcher, ...parts] : parts).join(' ')
}

function textWrittenBefore(script: ShellScript, command: ShellCommand, path: string): string | undefined {
  for (let at = command.index - 1; at >= 0; at--) {
    for (const effect of script.commands[at]?.effects ?? []) {
      if (effect.kind === 'write' && effect.path === path && effect.how === 'replace') return effect.content
    }
  }
  return undefined
}

function recognise(command: ShellCommand, context: CheckContext): Found | undefined {
  if (command.inlineCode) return inlineCheck(command, command.inlineCode)
  if (NEVER_CHECKS.has(command.program) && !/^\.|\w\/bin\/test$|^(?:bin|scripts?)\//.test(command.executable.text))
    return undefined
  const invocation = readInvocation(command)
  const { name, args } = invocation
  const at = args.findIndex((argument) => !/^[-+]/.test(argument))
  const subcommand = [0, at].find((place) => RUNNERS.has(`${name} ${args[place]}`))
  if (subcommand !== undefined)
    return runnerCheck(`${name} ${args[subcommand]}`, args.toSpliced(subcommand, 1), command)
  if (RUNNERS.has(name)) return OTHER_SUBCOMMANDS.has(args[0] ?? '') ? undefined : runnerCheck(name, args, command)
  if (checksNothing(args)) return undefined
  if (isTaskRunner(name)) return taskCheck(invocation, command)
  if (invocation.script !== undefined) return scriptCheck(invocation, invocation.script, command, context)
  return unknownCheck(invocation, command)
}

function runnerCheck(name: string, args: readonly string[], command: ShellCommand): Found | undefined {
  const runner = RUNNERS.get(name)
  if (!runner || checksNothing(args, runner)) return undefined
  const kind = args.includes('--no-run') ? 'build' : runner.kind
  const tool = kind === runner.kind ? (ALIASES.get(name) ?? name) : `${name} --no-run`
  const operands = name === 'cargo nextest' ? args.filter((argument) => argument !== 'run') : args
  const scope = kind === 'run' ? { selection: args } : readScope(operands, runner, command.cwd)
  return { kind, tool, languages: runner.languages, ...scope }
}

function taskCheck({ name, args }: Invocation, command: ShellCommand): Found | undefined {
  const task = readTask(name, args)
  if (!task) return undefined
  const cwd = task.folder === undefined ? command.cwd : resolvePath(command.cwd, task.folder)
  const scope = readScope(task.rest, BEHIND_A_TASK, cwd)
  const skipsTests =
    task.kind === 'test' &&
    task.rest.some((argument) => /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$|^-x=test$/.test(argument))
  return {
    ...scope,
    kind: skipsTests ? 'build' : task.kind,
    tool: `task ${skipsTests ? 'build' : task.name}`,
    languages: task.language && [task.language],
    cwd,
    selection: [...task.packages, ...scope.selection.filter((item) => !item.includes('='))],
  }
}

function inlineCheck(command: ShellCommand, inline: NonNullable<ShellCommand['inlineCode']>): Found | undefined {
  const language = inline.language === 'perl' ? 'other' : inline.language
  const found = codeCheck(language, inline.code, command.cwd)
  return found && { ...found, tool: `inline ${hash('sha1', inline.code)}`, label: `inline ${command.program} code` }
}

function codeCheck(language: Language, code: string, cwd: string | undefined): Omit<Found, 'tool'> | undefined {
  const reading = readCodeUse(language, code)
  if (reading.use === 'none') return undefined
  if (reading.use === 'exercises') return { kind: 'run', languages: [language], isAdHoc: true }
  const targets = reading.files.map((file) => detach(resolvePath(cwd, file) ?? file))
  return { kind: 'build', languages: [language], isAdHoc: true, targets, selection: targets }
}

function scriptCheck(
  { name, args }: Invocation,
  written: string,
  command: ShellCommand,
  context: CheckContext,
): Found | undefined {
  const path = resolvePath(command.cwd, written) ?? written
  const isInside = context.workspace !== undefined && isWithin(context.workspace, path)
  if (SYSTEM_FOLDER.test(isInside ? path.slice(context.workspace?.length) : path))
    return unknownCheck({ name, args }, command)
  const facts = classifyFile(path, context.workspace)
  const { language } = facts
  const text = context.scriptText(path)
  const isScratch = facts.kind === 'scratch' || (!isInside && isTempPath(path))
  const isOneOff = isScratch || (text !== undefined && /repro|debug|verify|demo|check|scratch|te?mp/.test(name))
  const languages = language === undefined || language === 'shell' ? undefined : [language]
  const run: Found = { kind: 'run', tool: path, languages, selection: args, isAdHoc: isOneOff }
  if (text !== undefined && language === 'shell') {
    const inner = readShell(text, { shell: path.endsWith('.ps1') ? 'pwsh' : 'bash', cwd: command.cwd })
    const runsChecks = findChecks(inner, { ...context, scriptText: () => undefined }).length > 0
    if (!runsChecks && isScratch) return undefined
    if (!runsChecks) return { ...run, languages: [language], targets: [path] }
  } else if (text !== undefined && language !== undefined) {
    const found = codeCheck(language, text, command.cwd)
    // A self-contained program of the project still shows that it runs itself.
    if (!found) return isScratch ? undefined : { ...run, targets: [path] }
    if (found.kind === 'build') return { ...found, tool: path }
  } else if (CHORE_SCRIPT.test(name) && !facts.isTest) return undefined
  const subcommand = /^[a-z]+$/.test(args[0] ?? '') ? args[0] : undefined
  const kind = kindByName(name) ?? (subcommand === 'test' ? 'test' : undefined)
  if (kind === undefined || isOneOff || (text !== undefined && language !== 'shell')) return run
  if (kind !== 'test' && languages) return run
  const scope = readScope(subcommand === 'test' ? args.slice(1) : args, BEHIND_A_TASK, command.cwd)
  const isOneFile = languages !== undefined && facts.isTest && !/run/.test(name)
  return { kind, tool: path, languages, ...scope, selection: isOneFile ? [path] : scope.selection }
}

/** A tool that no table knows counts where its name or subcommand says what it does. */
function unknownCheck({ name, args, isModule }: Invocation, command: ShellCommand): Found | undefined {
  const subcommand = args[0] ?? ''
  if (/^(?:test|tests|lint|typecheck)$/.test(subcommand) && !/^\w+-\w+$/.test(command.shell === 'pwsh' ? name : '')) {
    const kind = kindByName(subcommand) ?? 'test'
    return {
      kind,
      tool: `${name} ${subcommand}`,
      languages: undefined,
      ...readScope(args.slice(1), BEHIND_A_TASK, command.cwd),
    }
  }
  const languages = isModule ? (['python'] as const) : undefined
  if (TEST_BINARY.test(name) || /lint$/.test(name)) {
    return {
      kind: name.endsWith('lint') ? 'lint' : 'test',
      tool: name,
      languages,
      ...readScope(args, BEHIND_A_TASK, command.cwd),
    }
  }
  if (name === 'java' && args.length > 0) {
    return {
      kind: args.some((argument) => /junit.*(?:Core|Launcher|console)/.test(argument)) ? 'test' : 'run',
      tool: name,
      languages: ['java'],
      selection: args,
    }
  }
  if (isModule && !PLUMBING_MODULES.has(name))
    return { kind: name === 'build' ? 'build' : 'run', tool: name, languages, selection: args }
  return undefined
}
