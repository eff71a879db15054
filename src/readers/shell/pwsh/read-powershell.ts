import { literal } from '../arguments.ts'
import { isWindowsPath, resolvePath } from '../../paths.ts'
import { MAX_COMMAND_LENGTH } from '../limits.ts'
import type { ShellOptions, ShellScript } from '../types.ts'
import { LimitError } from './limit-error.ts'
import { type Context, EXPANSION_BUDGET, type Reading } from './reading.ts'
import { readSource } from './statements.ts'

const PROFILE_FOLDER = /^[a-z]:\/users\/[^/]+/
/** Stands for a Windows profile whose name the log does not show. Its temp folder is still a temp folder. */
const UNNAMED_PROFILE = 'C:\\Users\\%USERNAME%'

const WHOLE_LINE: Context = {
  wrappers: [],
  isRemote: false,
  stdout: 'shown',
  stderr: 'shown',
  runs: 'always',
  isBackground: false,
  successShowsInExit: true,
  ownsExit: true,
  depth: 0,
  pipedPattern: undefined,
}

/** What a PowerShell command line runs and does to files, as far as its text shows. Never throws. */
export function readPowerShell(command: string, options: ShellOptions): ShellScript {
  const reading = startReading(options)
  try {
    if (command.length > MAX_COMMAND_LENGTH) throw new LimitError('too-long')
    readSource(reading, { ...WHOLE_LINE, depth: options.depth ?? 0 }, command)
  } catch (error) {
    if (!(error instanceof LimitError)) throw error
    reading.problem = { kind: error.kind, detail: error.message }
  }
  const variables = new Map<string, string>()
  for (const [name, { words }] of reading.variables) {
    if (words.length === 1 && words[0]!.isLiteral) variables.set(name, words[0]!.text)
  }
  const { commands, comments, problem, cwd } = reading
  return { commands, comments, problem, endState: { cwd, variables } }
}

function startReading(options: ShellOptions): Reading {
  const cwd = options.cwd && resolvePath(undefined, options.cwd)
  const isWindows = isWindowsPath(cwd ?? options.home ?? '')
  const variables = [...(options.variables ?? [])]
  return {
    commands: [],
    comments: [],
    problem: undefined,
    cwd,
    processCwd: cwd,
    home: options.home ?? (isWindows ? (PROFILE_FOLDER.exec(cwd ?? '')?.[0] ?? UNNAMED_PROFILE) : undefined),
    isWindows,
    pushedFolders: [],
    variables: new Map(variables.map(([name, text]) => [name.toLowerCase(), { words: [literal(text)] }])),
    assigned: [],
    mayHaveExited: false,
    budget: EXPANSION_BUDGET,
  }
}
