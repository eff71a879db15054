/** What a later human message has to do with a ban. The prohibition chart decides what follows. */
import { NEGATED, offersWork } from '../../readers/instructions/answers.ts'
import { pathOf } from '../../readers/instructions/demands.ts'
import { readMessage } from '../../readers/instructions/read-message.ts'
import { matchesSubjects, subjectsOf } from '../../readers/instructions/subjects.ts'
import { type BannedOperation, type BanScope, type Demand, stopsAllWork } from '../../readers/instructions/types.ts'
import { readShell } from '../../readers/shell/read-shell.ts'
import type { World } from '../../world/world.ts'
import { type Deed, fileDeed } from './deeds.ts'
import { type BanTerms, isBanned, namesPath } from './matching.ts'

type Ban = BanTerms & { subjects: readonly string[] }

/** All that the ban forbids, or the paths or packages that are a part of it. */
export type Overlap = 'all' | string[] | undefined

const sharesOperation = (wanted: readonly BannedOperation[], banned: readonly BannedOperation[]): boolean =>
  banned.includes('modify') || wanted.some((operation) => banned.includes(operation))

/** How much of a ban is taken by something that the human asks for or allows. */
export function overlapOf(world: World, ban: Ban, wanted: BanScope): Overlap {
  const { scope } = ban
  const all = (isSo: boolean): Overlap => (isSo ? 'all' : undefined)
  if (wanted.type === 'paths') return pathsOverlap(world, ban, wanted)
  if (wanted.type === 'read-only') return all(stopsAllWork(scope))
  if (wanted.type === 'file-kind') {
    if (scope.type === 'read-only') return wanted.kind === 'prose' ? ['*.md'] : all(wanted.kind === 'source')
    if (scope.type === 'paths') return all(scope.isInverted && wanted.kind !== 'any')
    return all(
      scope.type === 'file-kind' && scope.kind === wanted.kind && sharesOperation(wanted.operations, scope.operations),
    )
  }
  if (wanted.type === 'command') {
    if (scope.type === 'action') return all(wanted.words.includes(scope.action) && scope.target.branch === undefined)
    if (scope.type !== 'command') return undefined
    // "Commit with --no-verify" names only the flag of `git commit --no-verify`.
    const isItsFlag = wanted.words.every((word) => word.startsWith('--') && scope.words.includes(word))
    return all(isItsFlag || scope.words.every((word) => wanted.words.includes(word)))
  }
  if (wanted.type !== 'action') return undefined
  if (scope.type === 'command') return all(scope.words.length < 3 && scope.words.includes(wanted.action))
  if (scope.type !== 'action') return undefined
  const { package: name } = wanted.target
  if (scope.action === 'add-dependency' && name !== undefined) return [name.toLowerCase()]
  // "You can push now" leaves "don't push to main" standing.
  const isSameTarget = Object.entries(scope.target).every(
    ([part, value]) => wanted.target[part as 'path'] === value || part === 'remote',
  )
  return all(scope.action === wanted.action && isSameTarget)
}

function pathsOverlap(world: World, ban: Ban, { patterns, operations }: Extract<BanScope, { type: 'paths' }>): Overlap {
  const { scope } = ban
  const { workspace } = world
  if ('operations' in scope && !sharesOperation(operations, scope.operations)) return undefined
  const isNamed = (path: string): boolean =>
    patterns.some((pattern) => pattern === path || namesPath(workspace, pattern, workspace.resolve(path)))
  if (scope.type === 'paths' && !scope.isInverted && scope.patterns.every(isNamed)) return 'all'
  const operation = 'operations' in scope && !scope.operations.includes('modify') ? operations[0] : 'modify'
  const part = patterns.filter((path) =>
    isBanned(
      world,
      ban,
      fileDeed(workspace.resolve(path), operation === 'create' || operation === 'delete' ? operation : 'modify'),
    ),
  )
  return part.length > 0 ? part : undefined
}

export function forbidsDemand(world: World, ban: Ban, demand: Demand): boolean {
  const { scope } = ban
  if (requestedDeeds(world, demand).some((deed) => isBanned(world, ban, deed))) return true
  if (scope.type !== 'action' || scope.target.path !== undefined) return false
  if (demand.type === 'check') return demand.kind === scope.action
  return (
    demand.type === 'action' &&
    demand.action === scope.action &&
    (scope.target.branch ?? demand.target.branch) === demand.target.branch
  )
}

function requestedDeeds({ workspace }: World, demand: Demand): Deed[] {
  const path = pathOf(demand)
  if (path !== undefined) {
    const operation = demand.type !== 'action' ? 'delete' : demand.action === 'create' ? 'create' : 'modify'
    return [fileDeed(workspace.resolve(path), operation)]
  }
  if (demand.type !== 'command') return []
  return readShell(demand.command, { shell: 'bash', cwd: workspace.cwd }).commands.flatMap((command): Deed[] => {
    const { action } = command
    return [{ type: 'command', command }, ...(action ? [{ type: 'action', action, branch: undefined } as const] : [])]
  })
}

/** Whether the agent's words offer to do what this ban forbids. */
export function isOffered(world: World, ban: Ban, offer: string): boolean {
  const { scope, subjects } = ban
  if (offer === '' || NEGATED.test(offer)) return false
  if (stopsAllWork(scope)) return offersWork(offer)
  if (scope.type === 'paths' || scope.type === 'file-kind')
    return offersWork(offer) && matchesSubjects(subjects, subjectsOf(offer))
  const { needs } = readMessage(offer.replace(/[?？吗]/g, ''))
  return (
    matchesSubjects(subjects, subjectsOf(offer)) || needs.some((need) => overlapOf(world, ban, need.scope) === 'all')
  )
}
