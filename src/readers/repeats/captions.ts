/** Fixed text that a command line prints beside its real work, as in `echo "try 3"; npm test`. It tells nothing. */
import type { ShellScript } from '../shell/types.ts'
import { onlyPrints } from './conduct.ts'

export interface Caption {
  /** The command as written, and the line that it prints. */
  command: string
  line: string
}

/** Taking each out costs a pass over the command and its result. */
const MAX_CAPTIONS = 4

export function captionsOf({ commands }: ShellScript): Caption[] {
  const captions = commands.filter(
    (command) => command.stdout === 'shown' && command.args.length > 0 && onlyPrints(command),
  )
  if (captions.length === commands.length || captions.length > MAX_CAPTIONS) return []
  return captions.map(({ text, args }) => ({ command: text, line: args.map((word) => word.text).join(' ') }))
}

export function commandWithoutCaptions(text: string, captions: readonly Caption[]): string {
  return captions.reduce((rest, { command }) => rest.replace(command, 'echo'), text)
}

/** Which captions were printed still shows, since a condition may have decided that. */
export function resultWithoutCaptions(text: string, captions: readonly Caption[]): string {
  return captions.reduce(
    (rest, { line }, index) => `\n${rest}\n`.replace(`\n${line}\n`, `\ncaption ${index}\n`).slice(1, -1),
    text,
  )
}
