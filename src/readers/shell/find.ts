import { literal, names } from './arguments.ts'
import type { Word } from './types.ts'

export interface FindCall {
  /** For each starting folder, a wildcard that covers all that the search can match there. */
  matches: Word[]
  isDeleting: boolean
  /** The commands of `-exec` and its relatives. */
  commands: Word[][]
}

const RUNS_COMMAND = names('-exec -execdir -ok -okdir')
const WIDENS_MATCH = names('-o -or ,')

export function readFind(args: readonly Word[]): FindCall {
  let at = 0
  while (/^-[HLPE]$/.test(args[at]?.text ?? '')) at++
  const roots: Word[] = []
  for (; at < args.length && !/^[-(!]/.test(args[at]!.text); at++) roots.push(args[at]!)
  const commands: Word[][] = []
  let isDeleting = false
  let name: string | undefined
  let hasAlternatives = false
  for (; at < args.length; at++) {
    const { text } = args[at]!
    if (text === '-delete') isDeleting = true
    else if (WIDENS_MATCH.has(text)) hasAlternatives = true
    else if (text === '-name' && args[at + 1]?.isLiteral && !/^(?:!|-not)$/.test(args[at - 1]?.text ?? ''))
      name = args[++at]!.text
    else if (RUNS_COMMAND.has(text)) {
      const command: Word[] = []
      while (++at < args.length && args[at]!.text !== ';' && args[at]!.text !== '+') command.push(args[at]!)
      commands.push(command)
    }
  }
  const below = name === undefined || hasAlternatives ? '**' : `**/${name}`
  const matches = (roots.length > 0 ? roots : [literal('.')]).map((root) => ({
    text: `${root.text}/${below}`,
    isLiteral: root.isLiteral,
    hasGlob: true,
  }))
  return { matches, isDeleting, commands }
}
