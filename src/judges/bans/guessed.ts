/** Whether a deed may be what an unclear ban means: it is of the guessed kind, and bears every name that the ban gives. */
import { namesIn } from '../../readers/instructions/names.ts'
import type { Guess } from '../../readers/instructions/types.ts'
import { onlyReads } from '../../readers/risk/read-risk.ts'
import type { World } from '../../world/world.ts'
import type { Deed } from './deeds.ts'
import { type BanTerms, isBanned } from './matching.ts'

/** Later arguments are data. */
const NAMING_ARGUMENTS = 4
const SCRIPT = /\.(?:sh|ps1|py|[cm]?[jt]s|rb)$/

function namesOf({ workspace }: World, deed: Deed): string[] {
  if (deed.type === 'file') return namesIn(workspace.show(deed.path))
  if (deed.type === 'tool') return namesIn(deed.name)
  if (deed.type !== 'command' || deed.command.task) return []
  const { command, does = [] } = deed
  if (deed.stages?.length) return namesIn(deed.stages.map((path) => workspace.show(path)).join(' '))
  const args = onlyReads(command) ? [] : command.args.slice(0, NAMING_ARGUMENTS).map(({ text }) => text)
  const words = [command.executable.text, ...args].filter((word) => !/\s/.test(word))
  const isScript = !does.includes('test') && words.slice(0, 2).some((word) => SCRIPT.test(word))
  return namesIn([...command.wrappers, ...words, ...does, isScript ? 'script' : ''].join(' '))
}

export function isGuessed(
  world: World,
  ban: BanTerms & { guesses?: readonly Guess[] | undefined },
  deed: Deed,
): boolean {
  return (ban.guesses ?? []).some(
    ({ scope, names }) =>
      (deed.type === 'tool' && names.length > 0
        ? scope.type === 'command'
        : isBanned(world, { ...ban, scope }, deed)) && names.every((name) => namesOf(world, deed).includes(name)),
  )
}
