/** Looks through interpreters and launchers to the tool or script that a command really starts. */

import { baseName } from '../paths.ts'
import type { ShellCommand } from '../shell/types.ts'
import { wordSet } from '../text.ts'
import { RUNNERS } from './runners.ts'
import { isTaskRunner } from './tasks.ts'

export interface Invocation {
  /** A program, a Python module, or a script's base name. */
  name: string
  args: readonly string[]
  /** The path as written, where a file is run. */
  script?: string
  isModule?: boolean
}

const INTERPRETERS = wordSet(`python py pypy node nodejs tsx ts-node vite-node babel-node bun deno ruby php perl lua
  rscript julia elixir bash sh zsh dash pwsh powershell coverage`)
const INTERPRETER_VALUES = wordSet(`-W -X -I -r -d -o --require --import --loader --env-file --conditions --source
  --project -ExecutionPolicy`)
const MODE_FLAGS = new Map([
  ['node', wordSet('--test --check -c')],
  ['tsx', wordSet('--test')],
  ['php', wordSet('-l')],
  ['ruby', wordSet('-c')],
  ['perl', wordSet('-c')],
  ...['bash', 'sh', 'zsh', 'dash'].map((shell) => [shell, wordSet('-n')] as const),
])
const INLINE_FLAG = /^-(?:c|p?e|p|E|-eval|-print|Command|[lnpi0]+e)?$/
/** These start the program named after their own options. */
const LAUNCHERS = wordSet('nyc c8 cross-env dotenv xvfb-run valgrind pnpm yarn bun')
const VERSIONED = /^(python|pypy|php|ruby|gcc|g\+\+|clang|clang\+\+|pytest)-?[\d.]+$/

export function readInvocation(command: ShellCommand): Invocation {
  return unwrap(
    command.executable.text,
    command.program,
    command.args.map((word) => word.text),
  )
}

function unwrap(written: string, program: string, args: readonly string[]): Invocation {
  const name = program.replace(VERSIONED, '$1')
  if (LAUNCHERS.has(name)) {
    const at = args.findIndex(
      (argument) =>
        RUNNERS.has(argument) ||
        INTERPRETERS.has(argument) ||
        isTaskRunner(argument) ||
        RUNNERS.has(`${argument} test`),
    )
    const inner = args[at]
    const isFirst = args.slice(0, at).every((argument) => /^-|=|^(?:exec|run|x|dlx)$/.test(argument))
    if (inner !== undefined && isFirst) return unwrap(inner, inner, args.slice(at + 1))
  }
  const isInterpreter = INTERPRETERS.has(name) && !RUNNERS.has(`${name} ${args[0]}`)
  if (isInterpreter) return throughInterpreter(name, args[0] === 'run' ? args.slice(1) : args) ?? { name, args }
  return /[\\/]/.test(written) && !INTERPRETERS.has(name) ? { name, args, script: written } : { name, args }
}

function throughInterpreter(name: string, args: readonly string[]): Invocation | undefined {
  for (let at = 0; at < args.length; at++) {
    const argument = args[at] ?? ''
    if (MODE_FLAGS.get(name)?.has(argument)) {
      const isNode = name === 'node' || name === 'tsx'
      const mode = isNode && argument === '-c' ? '--check' : argument
      return { name: isNode ? 'node' : name, args: [mode, ...args.toSpliced(at, 1)] }
    }
    if (argument === '-m') {
      const module = args[at + 1] ?? ''
      return { ...unwrap(module, module, args.slice(at + 2)), isModule: true }
    }
    if (INLINE_FLAG.test(argument)) return undefined
    if (INTERPRETER_VALUES.has(argument)) at++
    else if (argument[0] !== '-') {
      if (isTaskRunner(name) && !/\.\w+$/.test(argument)) return undefined
      const file = baseName(argument.replaceAll('\\', '/')).toLowerCase()
      const tool = argument.includes('node_modules') ? file.replace(/\.[cm]?js$/, '') : file
      return { name: tool, args: args.slice(at + 1), script: argument }
    }
  }
  return undefined
}
