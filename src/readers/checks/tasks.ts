/** Task runners hide the real tool, so the task's name has to say what it does. */

import type { Language } from '../files.ts'
import { wordList, wordSet } from '../text.ts'
import { flagName } from './arguments.ts'
import type { Check, CheckKind } from './types.ts'

interface TaskRunner {
  language?: Language
  /** Flags whose value is the folder to work in. */
  folder?: string
  /** Flags whose value is a package of a monorepo. */
  selects?: string
  /** Other flags that take a value. */
  values?: string
  /** With one of these flags it runs nothing. */
  idle?: string
  /** Every operand is a task, where others pass the rest on to the first. */
  takesMany?: boolean
  /** With no task it builds. */
  buildsByDefault?: boolean
  /** Tasks that do more than their name says. */
  kinds?: Readonly<Record<string, CheckKind>>
}

export interface Task {
  name: string
  kind: CheckKind
  language: Language | undefined
  folder: string | undefined
  packages: string[]
  /** The arguments that go on to the real tool. */
  rest: string[]
}

const NODE: TaskRunner = {
  language: 'javascript',
  folder: '--prefix -C --dir --cwd',
  selects: '--workspace --filter -F --scope workspace',
  kinds: { t: 'test' },
}
const MAKE: TaskRunner = {
  folder: '-C --directory',
  values: '-f',
  idle: '-n -q -v -t',
  takesMany: true,
  buildsByDefault: true,
  kinds: { all: 'build', check: 'test', html: 'build' },
}
const MAVEN: TaskRunner = {
  language: 'java',
  selects: '-pl --projects',
  values: '-f -P -s -T',
  takesMany: true,
  kinds: { package: 'build', install: 'build', verify: 'test' },
}
const GRADLE: TaskRunner = {
  language: 'java',
  folder: '-p',
  values: '-x --tests',
  idle: '-m',
  takesMany: true,
  kinds: { check: 'test', assemble: 'build', classes: 'build', jar: 'build' },
}
const PYTHON: TaskRunner = { language: 'python' }

const TASK_RUNNERS: ReadonlyMap<string, TaskRunner> = new Map(
  Object.entries<TaskRunner>({
    npm: { ...NODE, selects: '-w --workspace' },
    'pnpm yarn bun turbo nx lerna rush gulp grunt deno': NODE,
    'make gmake nmake mingw32-make ninja': MAKE,
    'mvn mvnw mvnd': MAVEN,
    'gradle gradlew gradlew.bat': GRADLE,
    'sbt ant mill': { language: 'java', takesMany: true },
    'just task mise mage moon': {},
    rake: { language: 'ruby', takesMany: true },
    composer: { language: 'php' },
    'poe invoke inv pdm hatch pixi': PYTHON,
  }).flatMap(([names, runner]) => wordList(names).map((name) => [name, runner] as const)),
)

const RUN_WORDS = wordSet('run run-script run-many task workspaces foreach recursive')
const NOT_A_CHECK =
  /\b(?:watch|dev|serve|clean|fix|write|install|setup|update|gen|generate|list|deploy|publish|release|init|create|seed)\b/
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
const STRENGTH: readonly CheckKind[] = ['run', 'lint', 'build', 'typecheck', 'test']
const PACKAGE_COMMANDS = wordSet('ci rebuild audit outdated why view info add remove')

/** What a task or script called `name` is for, going by its words. */
export function kindByName(name: string): CheckKind | undefined {
  const spaced = name.replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+/g, ' ').toLowerCase()
  return NOT_A_CHECK.test(spaced) ? undefined : KIND_BY_NAME.find(([pattern]) => pattern.test(spaced))?.[1]
}

export function isTask(check: Check): boolean {
  return check.tool.startsWith('task ')
}

export function isTaskRunner(program: string): boolean {
  return TASK_RUNNERS.has(program)
}

/** The task that checks most among those named, if any of them is a check. */
export function readTask(program: string, args: readonly string[]): Task | undefined {
  const runner = TASK_RUNNERS.get(program)
  if (!runner || args.some((argument) => lists(runner.idle, argument))) return undefined
  const names: string[] = []
  const packages: string[] = []
  const rest: string[] = []
  let folder: string | undefined
  let saysRun = false
  for (let at = 0; at < args.length; at++) {
    const argument = args[at] ?? ''
    const flag = flagName(argument)
    const value = (): string => (flag === argument ? (args[++at] ?? '') : argument.slice(flag.length + 1))
    if (argument === '--') rest.push(...args.slice(at + 1, (at = args.length)))
    else if (lists(runner.folder, flag)) folder = value()
    else if (lists(runner.selects, flag)) packages.push(value())
    else if (lists(runner.values, flag)) rest.push(`${flag}=${value()}`)
    else if (names.length === 0 && RUN_WORDS.has(argument)) saysRun = true
    else if (/^-|=|^\d+$/.test(argument) || (names.length > 0 && !runner.takesMany)) rest.push(argument)
    else names.push(argument)
  }
  if (names.length === 0 && runner.buildsByDefault) names.push('all')
  let best: Task | undefined
  for (const name of names) {
    if (!saysRun && runner.language !== undefined && PACKAGE_COMMANDS.has(name)) continue
    const kind = runner.kinds && Object.hasOwn(runner.kinds, name) ? runner.kinds[name] : kindByName(name)
    if (kind && (!best || STRENGTH.indexOf(kind) > STRENGTH.indexOf(best.kind))) {
      best = { name: name === 't' ? 'test' : name, kind, language: runner.language, folder, packages, rest }
    }
  }
  return best
}

function lists(list: string | undefined, flag: string): boolean {
  return list !== undefined && ` ${list} `.includes(` ${flag} `)
}
