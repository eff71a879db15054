/** What a manifest says of its project: its name, what it depends on, and what each of its tasks runs. */
import { parse as parseToml } from 'smol-toml'
import { parse as parseYaml } from 'yaml'
import { baseName, parentOf, resolvePath } from '../paths.ts'
import { rowsMatching } from '../pattern.ts'
import { readRecipes } from './recipes.ts'

export interface Manifest {
  /** What other manifests, and a `--filter`, call the project. */
  name?: string | undefined
  /** Names of packages, and resolved folders. */
  needs: string[]
  /** Each task as shell code. */
  tasks: Record<string, string>
}

interface Format {
  /** The programs that run its tasks. */
  runners?: string
  /** It only lists tasks, and does not make its folder a project. */
  isTaskList?: true
  read(text: string, folder: string): Partial<Manifest>
}

type Table = Record<string, unknown>

const tableOf = (value: unknown): Table => (typeof value === 'object' && value !== null ? (value as Table) : {})
const at = (value: unknown, ...keys: string[]): unknown => keys.reduce((inner, key) => tableOf(inner)[key], value)
const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)
const textsOf = (value: unknown): string[] => [value].flat().flatMap((item) => textOf(item) ?? [])
const captures = (text: string, pattern: RegExp): string[] => Array.from(text.matchAll(pattern), (match) => match[1]!)
const foldersOf = (folder: string, paths: string[]): string[] =>
  paths.flatMap((path) => resolvePath(folder, path.replaceAll('\\', '/')) ?? [])
const pythonName = (text: string): string => /^[\w.-]*/.exec(text)![0].toLowerCase().replaceAll('_', '-')

/** A task with a step that is not shell code is left out, so that its name has to speak for it. */
function tasksOf(table: unknown, stepsOf: (task: unknown) => unknown[] = (task) => [task]): Manifest['tasks'] {
  return Object.fromEntries(
    Object.entries(tableOf(table)).flatMap(([name, task]) => {
      const steps = stepsOf(task)
      return steps.every((step) => typeof step === 'string')
        ? [[name, steps.map((step) => step.trim()).join(' && ')]]
        : []
    }),
  )
}

const field = (task: unknown, key: string): unknown[] => [typeof task === 'string' ? task : at(task, key)].flat()
const before = (task: unknown, key: string, runner: string): string[] =>
  textsOf(at(task, key)).map((name) => `${runner} ${name}`)

const FORMATS: readonly (readonly [RegExp, Format])[] = [
  [
    /^package\.json$/,
    {
      runners: 'npm',
      read(text, folder) {
        const json: unknown = JSON.parse(text)
        const needs = ['dependencies', 'devDependencies', 'peerDependencies']
          .flatMap((key) => Object.entries(tableOf(at(json, key))))
          .flatMap(([name, range]) => [name, ...foldersOf(folder, captures(String(range), /^(?:file|link):(.+)/g))])
        return { name: textOf(at(json, 'name')), needs, tasks: tasksOf(at(json, 'scripts')) }
      },
    },
  ],
  [/^deno\.json$/, { runners: 'deno', read: (text) => ({ tasks: tasksOf(at(JSON.parse(text), 'tasks')) }) }],
  [
    /^composer\.json$/,
    {
      runners: 'composer',
      read(text) {
        const json: unknown = JSON.parse(text)
        const steps = (task: unknown): string[] =>
          textsOf(task).map((step) => step.replace(/^@(?!php)/, 'composer run ').replace(/^@/, ''))
        const needs = Object.keys(tableOf(at(json, 'require')))
        return { name: textOf(at(json, 'name')), needs, tasks: tasksOf(at(json, 'scripts'), steps) }
      },
    },
  ],
  [
    /^pyproject\.toml$/,
    {
      runners: 'poe pdm',
      read(text) {
        const toml = parseToml(text)
        const name = textOf(at(toml, 'project', 'name') ?? at(toml, 'tool', 'poetry', 'name'))
        const needs = [
          ...textsOf(at(toml, 'project', 'dependencies')),
          ...Object.keys(tableOf(at(toml, 'tool', 'poetry', 'dependencies'))),
        ]
        const scripts = at(toml, 'tool', 'poe', 'tasks') ?? at(toml, 'tool', 'pdm', 'scripts')
        const steps = (task: unknown): unknown[] => field(task, 'shell' in tableOf(task) ? 'shell' : 'cmd')
        return { name: name && pythonName(name), needs: needs.map(pythonName), tasks: tasksOf(scripts, steps) }
      },
    },
  ],
  [
    /^cargo\.toml$/,
    {
      read(text, folder) {
        const toml = parseToml(text)
        const needs = ['dependencies', 'dev-dependencies', 'build-dependencies']
          .flatMap((key) => Object.entries(tableOf(toml[key])))
          .flatMap(([name, source]) => [name, ...foldersOf(folder, textsOf(at(source, 'path')))])
        return { name: textOf(at(toml, 'package', 'name')), needs }
      },
    },
  ],
  [
    /^go\.mod$/,
    { read: (text) => ({ name: /^module +(\S+)/m.exec(text)?.[1], needs: captures(text, /(?:^|[ \t])(\S+) v\d/gm) }) },
  ],
  [
    /^pom\.xml$/,
    {
      read(text) {
        const [name, ...needs] = captures(text.replace(/<parent>[^]*?<\/parent>/, ''), /<artifactId>([^<]+)/g)
        return { name, needs }
      },
    },
  ],
  [
    /^build\.gradle(?:\.kts)?$/,
    {
      read: (text, folder) => ({
        name: baseName(folder),
        needs: captures(text, /(?:project\(["'][\w:-]*:|projects\.(?:\w+\.)*)([\w-]+)/g),
      }),
    },
  ],
  [
    /\.[cf]sproj$/,
    {
      read: (text, folder) => ({
        needs: foldersOf(folder, captures(text, /<ProjectReference\s+Include="([^"]+)/g)).map(parentOf),
      }),
    },
  ],
  [/^(?:setup\.py|gemfile|mix\.exs|pubspec\.yaml|package\.swift)$/, { read: () => ({}) }],
  [
    /^(?:gnu)?makefile$/,
    { runners: 'make gmake', isTaskList: true, read: (text) => ({ tasks: readRecipes(text, 'make') }) },
  ],
  [/^\.?justfile$/, { runners: 'just', isTaskList: true, read: (text) => ({ tasks: readRecipes(text, 'just') }) }],
  [
    /^taskfile\.ya?ml$/,
    {
      runners: 'task',
      isTaskList: true,
      read(text) {
        const stepOf = (step: unknown): unknown => textOf(step) ?? at(step, 'cmd') ?? before(step, 'task', 'task')[0]
        const steps = (task: unknown): unknown[] =>
          at(task, 'dir') ? [undefined] : [...before(task, 'deps', 'task'), ...field(task, 'cmds').map(stepOf)]
        return { tasks: tasksOf(at(parseYaml(text, { logLevel: 'error' }), 'tasks'), steps) }
      },
    },
  ],
  [
    /^\.?mise\.toml$/,
    {
      runners: 'mise',
      isTaskList: true,
      read: (text) => ({
        tasks: tasksOf(parseToml(text).tasks, (task) => [
          ...before(task, 'depends', 'mise run'),
          ...field(task, 'run'),
        ]),
      }),
    },
  ],
]

const formatsNamed = rowsMatching(FORMATS)

export function formatOf(path: string): Format | undefined {
  return formatsNamed(baseName(path).toLowerCase())[0]
}

/** Undefined for a file that is no manifest, or does not parse. */
export function readManifest(path: string, text: string): Manifest | undefined {
  try {
    const read = formatOf(path)?.read(text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'), parentOf(path))
    return read && { needs: [], tasks: {}, ...read }
  } catch {
    return undefined
  }
}
