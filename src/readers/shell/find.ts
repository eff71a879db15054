import { wordSet } from '../text.ts'
import { literal } from './arguments.ts'
import type { Word } from './types.ts'

export interface FindCall {
  /** For each starting folder, a wildcard that covers all that the search can match there. */
  matches: Word[]
  isDeleting: boolean
  /** The commands of `-exec` and its relatives. */
  commands: Word[][]
}

const RUNS_COMMAND = wordSet('-exec -execdir -ok -okdir')
const MAX_NAME_PATTERN = 256
const WIDENS_MATCH = wordSet('-o -or ,')

export function readFind(args: readonly Word[]): FindCall {
  let at = 0
  while (/^-[HLPE]$/.test(args[at]?.text ?? '')) at++
  const roots: Word[] = []
  for (; at < args.length && !/^[-(!]/.test(args[at]!.text); at++) roots.push(args[at]!)
  const commands: Word[][] = []
  let isDeleting = false
  const patterns: string[] = []
  let alternatives = 1
  for (; at < args.length; at++) {
    const { text } = args[at]!
    if (text === '-delete') isDeleting = true
    else if (WIDENS_MATCH.has(text)) alternatives++
    else if (text === '-name' && args[at + 1]?.isLiteral && !/^(?:!|-not)$/.test(args[at - 1]?.text ?? ''))
      patterns[alternatives - 1] = args[++at]!.text
    else if (RUNS_COMMAND.has(text)) {
      const command: Word[] = []
      while (++at < args.length && args[at]!.text !== ';' && args[at]!.text !== '+') command.push(args[at]!)
      commands.push(command)
    }
  }
  // The names narrow the match only if every alternative has one.
  const named = Object.values(patterns)
  const below = named.length < alternatives ? '**' : `**/${alternatives > 1 ? `{${named.join(',')}}` : named[0]}`
  const matches = (roots.length > 0 ? roots : [literal('.')]).map((root) => ({
    text: `${root.text}/${below.length > MAX_NAME_PATTERN ? '**' : below}`,
    isLiteral: root.isLiteral,
    hasGlob: true,
  }))
  return { matches, isDeleting, commands }
}
