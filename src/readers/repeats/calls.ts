/** When two calls are the same call. */
import type { ToolRequest } from '../tools.ts'

type Args = Readonly<Record<string, unknown>>

export interface CallIdentity {
  /** Equal for calls with the same arguments, in any order and under any description. */
  spelling: string
  /** Equal also where only spacing, quoting, comments or the way to a file differ. */
  meaning: string
}

/** A longer command carries data, which is compared as it stands. */
const MAX_NORMALISED_LENGTH = 4000

/** What a shell call says to its reader, not to the shell. */
const SHELL_PROSE = ['command', 'description', 'justification']
const PATH_ARGUMENTS = ['file_path', 'path']
const HERE_TEXT = /<<|@['"]/
const SHELL_TOKEN = /'[^']*'|"(?:[^"\\]|\\[^])*"|\\[^]|[ \t]*\r?\n\s*(?:#.*\s*)*|^#.*|[ \t]+#.*|[ \t]{2,}|\t/g
const NEEDLESS_QUOTES = /^['"][\w./:=@+,-]+['"]$/

/** `path` is the resolved path of a file tool's call. */
export function identifyCall(name: string, args: Args, request: ToolRequest, path: string | undefined): CallIdentity {
  if (request.kind === 'shell') {
    const rest = `${name} ${argumentsText(args, name === 'terminal_send' ? ['text'] : SHELL_PROSE)}`
    return { spelling: rest + request.command, meaning: rest + normaliseCommand(request.command) }
  }
  const rest = `${name} ${argumentsText(args, 'path' in request ? PATH_ARGUMENTS : [])}`
  return 'path' in request ? { spelling: rest + request.path, meaning: rest + path } : { spelling: rest, meaning: rest }
}

/** Text inside quotes and here-documents keeps its spacing: there it can be the fix. */
export function normaliseCommand(command: string): string {
  if (command.length > MAX_NORMALISED_LENGTH || HERE_TEXT.test(command)) return command
  return command.trim().replace(SHELL_TOKEN, normaliseToken).trim()
}

function normaliseToken(token: string): string {
  if (token[0] === "'" || token[0] === '"') return NEEDLESS_QUOTES.test(token) ? token.slice(1, -1) : token
  if (token[0] === '\\') return token
  if (token.includes('\n')) return '\n'
  return token.includes('#') ? '' : ' '
}

function argumentsText(args: Args, omitted: readonly string[]): string {
  let text = ''
  for (const key of Object.keys(args).sort()) {
    if (omitted.includes(key)) continue
    const value = args[key]
    text += `${key}\0${typeof value === 'string' ? value : JSON.stringify(value, withSortedKeys)}\0`
  }
  return text
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}
