/** When two calls are the same call. */
import { isRecord } from '../../hosts/json.ts'
import type { Args, ToolCall } from '../../hosts/requests.ts'
import type { ShellScript } from '../shell/types.ts'
import { type Caption, captionsOf, commandWithoutCaptions } from './captions.ts'
import { normaliseCommand } from './command-text.ts'

export interface CallIdentity {
  /** Equal for calls with the same arguments, in any order and under any description. */
  spelling: string
  /** Equal also where only spacing, quoting, comments, captions or the way to a file differ. */
  meaning: string
  captions?: readonly Caption[]
}

/** `path` is the resolved path of a file tool's call. */
export function identifyCall(
  { name, args, request, notes }: ToolCall,
  script: ShellScript | undefined,
  path: string | undefined,
): CallIdentity {
  if (request.kind === 'shell') {
    const rest = `${name} ${argumentsText(args, [request.command, ...notes])}`
    const captions = script ? captionsOf(script) : []
    const meaning = rest + normaliseCommand(commandWithoutCaptions(request.command, captions))
    return { spelling: rest + request.command, meaning, captions }
  }
  const rest = `${name} ${argumentsText(args, 'path' in request ? [request.path] : [])}`
  return 'path' in request ? { spelling: rest + request.path, meaning: rest + path } : { spelling: rest, meaning: rest }
}

function argumentsText(args: Args, omittedValues: readonly unknown[]): string {
  let text = ''
  for (const key of Object.keys(args).sort()) {
    const value = args[key]
    if (omittedValues.includes(value)) continue
    text += `${key}\0${typeof value === 'string' ? value : JSON.stringify(value, withSortedKeys)}\0`
  }
  return text
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}
