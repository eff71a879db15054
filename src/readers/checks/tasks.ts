/** Reads a call of a task runner. Until its steps are known, the task's name has to say what it does. */

import { inQuotes } from '../../hosts/requests.ts'
import { resolvePath } from '../paths.ts'
import { byName, flagValue, flagValues, literal, readArguments, textsOf } from '../shell/arguments.ts'
import type { Word } from '../shell/types.ts'
import { wordList, wordSet } from '../text.ts'
import { lists, readScope } from './arguments.ts'
import { UNKNOWN_RUNNER } from './runners/index.ts'
import { TASK_RUNNERS } from './runners/task-runners.ts'
import type { Check, CheckKind, Found } from './types.ts'

const BY_NAME = byName(TASK_RUNNERS)
const RUN_WORDS = wordSet('run run-script run-many task workspaces foreach recursive')
const NOT_A_CHECK =
  /\b(?:watch|serve|clean|write|install|setup|update|gen|generate|list|deploy|publish|init|create|seed|start \w|stop|restart)\b|(?<!^(?:build|test|lint) )\b(?:dev|release|fix)\b/
const KIND_BY_NAME: readonly (readonly [RegExp, CheckKind])[] = [
  [/\b(?:test compile|test classes|build tests?)\b/, 'build'],
  [
    /\b(?:(?:unit|run|self|py|doc|smoke)?tests?|specs?|e2e|unit|integration|smoke|coverage|jest|vitest|mocha|rspec|phpunit)\b/,
    'test',
  ],
  [/\b(?:typecheck|type check|check types?|types|tsc|mypy|pyright|phpstan)\b/, 'typecheck'],
  [
    /\b(?:lint|eslint|clippy|vet|rubocop|checkstyle|ktlint|detekt|checks?|validate|verify|analy[sz]e|ci|qa|precommit)\b/,
    'lint',
  ],
  [/\b(?:build|rebuild|compile|bundle|assemble)\b/, 'build'],
  [/^(?:start|demo|examples?|bench|benchmark)\b/, 'run'],
]
const STRONGEST_FIRST: readonly CheckKind[] = ['test', 'typecheck', 'build', 'lint', 'run']
const SKIPS_TESTS = /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$|^-x=test$/
const PACKAGE_COMMANDS = wordSet('ci rebuild audit outdated why view info add remove')
const NPM_TASKS = wordSet('test t start stop restart')
/** A script of the same name does not replace these. */
const BUILT_IN =
  /^(?:\w+ (?:install|i|update|publish|pack|exec|dlx|init|link|version)|bun (?:test|build|x)|deno .*|gulp .*|grunt .*)$/
const RECURSIVE = wordSet('-r --recursive --workspaces -ws foreach run-many')
const OWN_SWITCHES = wordSet('-s --silent --if-present -r --recursive --workspaces -ws --parallel --stream --bun')

/** What a task or script called `name` is for, going by its words. */
export function kindByName(name: string): CheckKind | undefined {
  return isChore(name) ? undefined : KIND_BY_NAME.find(([pattern]) => pattern.test(spaced(name)))?.[1]
}

/** The first of those that check most. */
export function strongestOf<Item>(
  items: readonly Item[],
  kindOf: (item: Item) => CheckKind | undefined,
): Item | undefined {
  return STRONGEST_FIRST.flatMap((kind) => items.filter((item) => kindOf(item) === kind))[0]
}

export function isChore(name: string): boolean {
  return NOT_A_CHECK.test(spaced(name))
}

function spaced(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+/g, ' ').toLowerCase()
}

export function isTask(check: Check): boolean {
  return check.tool.startsWith('task ')
}

/** Neither its name nor a manifest says what it runs. */
export function isVagueTask({ tool, kind, parts }: Check): boolean {
  return kind === 'lint' && !parts && /^task (?:checks?|verify|validate|ci|qa|precommit)$/.test(tool)
}

export function isTaskRunner(program: string): boolean {
  return BY_NAME.has(program)
}

/** The task that checks most among those named, if any of them is a check. */
export function taskCheck(program: string, args: readonly Word[], from: string | undefined): Found | undefined {
  const line = readTaskLine(program, args, from)
  if (!line) return undefined
  const { runner, names, saysRun, cwd, packages, rest } = line
  const kindOf = (name: string): CheckKind | undefined => {
    if (!saysRun && runner.language !== undefined && PACKAGE_COMMANDS.has(name)) return undefined
    return runner.kinds && Object.hasOwn(runner.kinds, name) ? runner.kinds[name] : kindByName(name)
  }
  const task = strongestOf(names, kindOf)
  if (task === undefined) return undefined
  const kind = kindOf(task)!
  const name = task.replace(/^t$/, 'test').replace(/^lint[:_-]fix$/, 'lint')
  const scope = readScope(rest, { ...UNKNOWN_RUNNER, values: runner.values }, cwd)
  const skipsTests = kind === 'test' && [...textsOf(rest), ...scope.filters].some((text) => SKIPS_TESTS.test(text))
  if (skipsTests && name === 'test') return undefined
  return {
    ...scope,
    kind: skipsTests ? 'build' : kind,
    tool: `task ${skipsTests ? 'build' : name}`,
    languages: runner.language && [runner.language],
    cwd,
    packages: packages.length > 0 ? packages : undefined,
    selection: [...packages, ...scope.selection.filter((item) => !item.includes('='))],
  }
}

export interface TaskCall {
  /** The runner whose list of tasks it reads: `npm` for all that read package.json. */
  runner: string
  names: string[]
  cwd: string | undefined
  packages: string[]
  /** It runs the task in every package. */
  isRecursive: boolean
  /** It was told to read another file than the usual one, or given values for that file's variables. */
  hasOwnFile: boolean
  /** The arguments that go on to the task's last command, as shell code. */
  passedOn: string
}

/** Undefined for anything but a task runner that is told to run tasks. */
export function readTaskCall(program: string, args: readonly Word[], from: string | undefined): TaskCall | undefined {
  const line = readTaskLine(program, args, from)
  if (!line) return undefined
  const { runner, names, isDefault, saysRun, cwd, packages, rest } = line
  const isBuiltIn = program === 'npm' ? !NPM_TASKS.has(names[0] ?? '') : BUILT_IN.test(`${program} ${names[0]}`)
  if (!saysRun && runner.language === 'javascript' && (isBuiltIn || PACKAGE_COMMANDS.has(names[0] ?? '')))
    return undefined
  const texts = textsOf(args)
  const passed = runner.takesMany ? [] : rest.filter(({ text }) => !OWN_SWITCHES.has(text))
  return {
    runner: runner.language === 'javascript' && program !== 'deno' ? 'npm' : program,
    names: isDefault ? [] : names.map((name) => (name === 't' && runner.language ? 'test' : name)),
    cwd,
    packages,
    isRecursive: /^(?:turbo|lerna|nx)$/.test(program) || texts.some((text) => RECURSIVE.has(text)),
    hasOwnFile: !runner.language && texts.some((text) => /^(?:-f|--(?:file|justfile|taskfile))|^\w+=/.test(text)),
    passedOn: passed.map(({ text }) => inQuotes(text)).join(' '),
  }
}

/** Parts the tasks, their folder and their packages from the `rest`, which goes on to the real tool. */
function readTaskLine(program: string, args: readonly Word[], from: string | undefined) {
  const runner = BY_NAME.get(program)
  if (!runner || args.some(({ text }) => lists(runner.idle, text))) return undefined
  const dashes = textsOf(args).indexOf('--')
  const own = (dashes < 0 ? args : args.slice(0, dashes)).map((word) =>
    word.text === runner.packageWord ? literal('--workspace') : word,
  )
  const [folders, selects] = [wordList(runner.folder ?? ''), wordList(runner.selects ?? '')]
  const places = [...folders, ...selects]
  const parsed = readArguments(own, new Set([...places, ...wordList(runner.values ?? '')]), { isUnclustered: true })
  const words = parsed.operands.filter(({ text }) => !/=|^\d+$|^-$/.test(text))
  const start = words.findIndex(({ text }) => !RUN_WORDS.has(text))
  const taken = start < 0 || runner.takesMany ? words : words.slice(0, start + 1)
  const used = new Set([...taken, ...flagValues(parsed, ...places)])
  const others = own.filter((word) => !used.has(word) && !places.includes(word.text.split('=')[0]!))
  const folder = flagValue(parsed, ...folders)
  return {
    runner,
    names: start < 0 ? wordList(runner.defaultTask ?? '') : textsOf(taken.slice(start)),
    isDefault: start < 0,
    saysRun: start > 0,
    cwd: folder ? resolvePath(from, folder.text) : from,
    packages: textsOf(flagValues(parsed, ...selects)),
    rest: [...others, ...args.slice(own.length + 1)],
  }
}

/** A tool of this name may do any kind of check on its way. */
export const UMBRELLA_TASK = /^task (?:check|ci|verify|validate|all|pre-?commit)\b|^pre-commit|^(?:tox|nox)$/
