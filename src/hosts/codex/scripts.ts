/**
 * Some versions log a Code Mode script and what it printed, but not the commands that it ran. Those that the script
 * spells out are read from its text. One that it computes stays unseen.
 */
import { parseJson } from '../json.ts'
import { outcomeOf, type ShellOutcome } from '../events.ts'
import { endedWith, readOutcome } from './results.ts'

export interface ScriptCall {
  name: string
  args: Record<string, unknown>
}

const CALL = /\btools\.(exec_command|shell_command|write_stdin)\(\s*\{/g
const FIELD = /\s*["']?(\w+)["']?\s*:\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`|\w+)\s*(?:,|(?=\}))/y

export function callsIn(code: string): ScriptCall[] {
  return Array.from(code.matchAll(CALL), (call) => {
    const args: ScriptCall['args'] = {}
    FIELD.lastIndex = call.index + call[0].length
    for (let field = FIELD.exec(code); field; field = FIELD.exec(code)) args[field[1]!] = valueOf(field[2]!)
    return { name: call[1]!, args }
  })
}

/** Undefined for what only running the script would show. */
function valueOf(literal: string): unknown {
  if (!/^['`]/.test(literal)) return parseJson(literal)
  if (literal.startsWith('`') && literal.includes('${')) return undefined
  const escapes: Record<string, string> = { n: '\n', t: '\t', r: '\r' }
  return literal.slice(1, -1).replace(/\\(.)/g, (_, letter: string) => escapes[letter] ?? letter)
}

/** How each of `count` commands ended. Where the printed blocks do not pair up with them, that is unknown. */
export function outcomesIn(printed: readonly string[], count: number): ShellOutcome[] {
  const blocks = count === 1 && printed.length > 1 ? [printed.join('\n')] : printed
  return Array.from({ length: count }, (_, index) => {
    const block = blocks.length === count ? blocks[index]!.replace(/^Script error:\n/, '') : undefined
    if (block === undefined) return outcomeOf('', { isTruncated: true })
    return readOutcome(block) ?? endedWith(block, undefined)
  })
}
