import { literal } from '../arguments.ts'
import { isWindowsPath, resolvePath } from '../../paths.ts'
import { FULL_BUDGET, LimitReached, MAX_WORDS } from '../limits.ts'
import type { ShellOptions, ShellScript, Word } from '../types.ts'
import { readCmd } from './cmd.ts'
import { type Context, type Reading } from './reading.ts'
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
  return readWithinLimits(options, (reading, context) => readSource(reading, context, command))
}

/** The same for the words that another shell hands to `cmd /c`. */
export function readCmdLine(words: readonly Word[], options: ShellOptions): ShellScript {
  return readWithinLimits(options, (reading, context) => readCmd(reading, context, words))
}

function readWithinLimits(options: ShellOptions, read: (reading: Reading, context: Context) => void): ShellScript {
  const reading = startReading(options)
  try {
    read(reading, { ...WHOLE_LINE, depth: options.depth ?? 0 })
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error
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
    budget: FULL_BUDGET,
    words: MAX_WORDS,
  }
}
