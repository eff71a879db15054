/** MCP tools, which every agent names `mcp__<server>__<tool>`. */
import { outcomeOf, type ShellOutcome } from './events.ts'

const EXIT = /^\W*(?:exit|return)[ _]?code\W{1,3}?(-?\d+)\W*$/im

export function isMcpTool(name: string): boolean {
  return name.startsWith('mcp__')
}

/** MCP has no place for an exit status, so it is unknown unless the server prints one. */
export function mcpShellOutcome(text: string): ShellOutcome {
  const exit = EXIT.exec(text.slice(0, 200))?.[1] ?? EXIT.exec(text.slice(-200))?.[1]
  return outcomeOf(text === '(no output)' ? '' : text, { exit: exit === undefined ? undefined : Number(exit) })
}
