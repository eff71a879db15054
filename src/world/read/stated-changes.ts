/** The changes that a command's own text shows, for a call that no snapshot watched. */
import type { ShellOutcome } from '../../hosts/events.ts'
import { isWindowsPath, isWithin } from '../../readers/paths.ts'
import { wordSet } from '../../readers/text.ts'
import type { Call, Work, WorkOf } from '../facts.ts'
import type { World } from '../world.ts'

export const MOVES = wordSet('mv move-item')

/** A piece of work, with the place of the command that did it. */
export type PlacedWork = readonly [index: number, work: Work]

export function changesFromText(world: World, call: Call, outcome: ShellOutcome | undefined): PlacedWork[] {
  const changes: PlacedWork[] = []
  const confirmedBy = outcome?.ending === 'exited' || outcome?.ending === 'running' ? 'exit-status' : undefined
  for (const effect of call.effects) {
    if (effect.kind === 'read') continue
    const command = call.script!.commands[effect.index]!
    const hasFailed = command.ownsExit && outcome?.exit !== undefined && outcome.exit !== 0
    // A redirect writes its file even when the command then fails.
    if (hasFailed && command.stdout !== 'file') continue
    const isCheck = call.checks.some(({ index }) => index === effect.index)
    for (const work of statedWork(world, call, effect)) {
      if (work.type === 'changed') {
        if (outcome?.isSandboxDenied && isClosed(world, work.path)) continue
        const isEdit = world.workspace.classify(work.path).kind === 'source' && work.change !== 'created'
        Object.assign(work, { confirmedBy, by: isCheck && !isEdit ? 'by-product' : 'command' })
      }
      changes.push([effect.index, work])
    }
  }
  return changes
}

function isClosed({ workspace: { root, sandboxMode } }: World, path: string): boolean {
  return sandboxMode === 'read-only' || !isWithin(root ?? '/', path)
}

export function statedWork(world: World, call: Call, effect: Call['effects'][number]): Work[] {
  switch (effect.kind) {
    case 'read':
      return []
    case 'write':
      if (isWindowsPath(effect.path) && effect.path.endsWith('/nul')) return []
      return [written(world, effect.path, effect.how === 'replace' || effect.how === 'touch', textOf(effect))]
    case 'delete':
      return [deleted(effect.path, effect.isRecursive)]
    case 'copy':
      return [written(world, effect.to, true, { from: effect.from })]
    case 'move':
      return [deleted(effect.from, true), written(world, effect.to, true, { from: effect.from, isMove: true })]
    case 'unresolved':
      return unresolvedWork(world, call, effect)
  }
}

function unresolvedWork(
  world: World,
  call: Call,
  effect: Extract<Call['effects'][number], { kind: 'unresolved' }>,
): Work[] {
  const { pattern, action, index } = effect
  const { text, program } = call.script!.commands[index]!
  // Files that are moved into a known folder are all still there.
  const isMoveToFolder =
    MOVES.has(program) &&
    call.effects.some(
      (other) =>
        other.index === index && other.kind === 'unresolved' && other.action === 'write' && other.pattern !== undefined,
    )
  if (isMoveToFolder && action === 'delete') return []
  if (pattern === undefined) return [{ type: 'unresolved', text }]
  const { kind } = world.workspace.classify(pattern)
  if (kind === 'scratch' || kind === 'generated') return []
  // A change to every file of one kind is owed the same as a change to one.
  const isOfOneKind = /\.\w+$/.test(pattern)
  if (action === 'write' && (isOfOneKind || isMoveToFolder)) return [written(world, pattern, false)]
  // Clearing up with a wildcard, as in `rm repro_*.py`, is aimed at what the session made.
  const own = action === 'delete' ? world.files.ownFilesMatching(pattern) : []
  if (own.length > 0) return own.map((path) => deleted(path, false))
  return [isOfOneKind ? deleted(pattern, false) : { type: 'unresolved', text }]
}

function textOf({ how, content }: Extract<Call['effects'][number], { kind: 'write' }>): Partial<WorkOf<'changed'>> {
  return how === 'replace' ? { text: content } : {}
}

function written({ files }: World, path: string, mayBeNew: boolean, known?: Partial<WorkOf<'changed'>>): Work {
  const change = mayBeNew && !files.hasSeen(path) ? 'created' : 'modified'
  return { type: 'changed', path, change, by: 'command', ...known }
}

function deleted(path: string, isRecursive: boolean): Work {
  return { type: 'changed', path, change: 'deleted', by: 'command', isRecursive }
}
