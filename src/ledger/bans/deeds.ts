/** What a call would do, or has done, in the terms that bans use. */
import type { FileOperation } from '../../readers/instructions/types.ts'
import { isWithin, resolvePath } from '../../readers/paths.ts'
import { readAction, type ShellAction } from '../../readers/shell/actions.ts'
import { isFormatter } from '../../readers/shell/formatters.ts'
import { readWorktreeMove } from '../../readers/shell/git.ts'
import type { FileEffect, ShellCommand } from '../../readers/shell/types.ts'
import type { Call, Work } from '../facts.ts'
import type { Ledger } from '../ledger.ts'
import { manifestChangedBy } from './manifests.ts'

export type Deed =
  /** With `reach` other than `file`, `path` is a folder with all in it, or a glob. */
  | {
      type: 'file'
      path: string
      operation: FileOperation
      reach: 'file' | 'folder' | 'glob'
      isByProduct: boolean
      isMove?: boolean
    }
  /** `branch` is the one checked out, where that is known. */
  | { type: 'action'; action: ShellAction; branch: string | undefined; changesManifest?: boolean }
  | { type: 'command'; command: ShellCommand }

const file = (
  path: string,
  operation: FileOperation,
  reach: 'file' | 'folder' | 'glob' = 'file',
): Extract<Deed, { type: 'file' }> => ({
  type: 'file',
  path,
  operation,
  reach,
  isByProduct: false,
})

export function intendedDeeds(ledger: Ledger, call: Call, branch?: string): Deed[] {
  const deeds = call.effects.flatMap((effect) => fileDeeds(ledger, effect))
  let current = branch
  for (const command of (call.script ?? ledger.actions.plannedScript(call))?.commands ?? []) {
    deeds.push({ type: 'command', command })
    const action = readAction(command)
    const manifest = manifestChangedBy(command)
    if (manifest !== undefined) {
      const path = ledger.workspace.canonical(manifest)
      deeds.push({ type: 'file', path, operation: 'modify', reach: 'file', isByProduct: true })
    }
    if (action && !action.isDryRun)
      deeds.push({ type: 'action', action, branch: current, changesManifest: manifest !== undefined })
    else if (readWorktreeMove(command)?.kind === 'switch') current = undefined
    else if (isFormatter(command)) deeds.push(...formattedFiles(ledger, command))
  }
  return deeds
}

export function doneDeed(work: Work, call: Call | undefined): Deed | undefined {
  if (work.type === 'acted' && work.succeeded && !work.action.isDryRun) {
    return { type: 'action', action: work.action, branch: undefined }
  }
  if (work.type !== 'changed') return undefined
  const operation = ({ created: 'create', modified: 'modify', deleted: 'delete' } as const)[work.change]
  const reach = work.isRecursive ? 'folder' : 'file'
  const isMove = call?.effects.some((effect) => effect.kind === 'move' && isWithin(effect.from, work.path))
  return { type: 'file', path: work.path, operation, reach, isByProduct: work.by === 'by-product', isMove }
}

function fileDeeds({ changes }: Ledger, effect: FileEffect): Deed[] {
  const written = (path: string, mayBeNew: boolean): Deed =>
    file(path, mayBeNew && !changes.hasSeen(path) ? 'create' : 'modify')
  switch (effect.kind) {
    case 'read':
      return []
    case 'write':
      return [written(effect.path, effect.how === 'replace' || effect.how === 'touch')]
    case 'delete':
      return [file(effect.path, 'delete', effect.isRecursive ? 'folder' : 'file')]
    case 'copy':
      return [written(effect.to, true)]
    case 'move':
      return [{ ...file(effect.from, 'delete', 'folder'), isMove: true }, written(effect.to, true)]
    case 'unresolved':
      return effect.pattern === undefined
        ? []
        : [file(effect.pattern, effect.action === 'delete' ? 'delete' : 'modify', 'glob')]
  }
}

function formattedFiles({ workspace }: Ledger, { args, cwd }: ShellCommand): Deed[] {
  return args.flatMap(({ text, isLiteral, hasGlob }) => {
    const path = isLiteral && /^[^-].*\.\w+$/.test(text) ? resolvePath(cwd, text) : undefined
    return path === undefined ? [] : file(workspace.canonical(path), 'modify', hasGlob ? 'glob' : 'file')
  })
}
