/** What a call's text says of where it may change files. */
import { isQuietTool } from '../../hosts/dsh/tools.ts'
import { baseName, folderOfGlob } from '../../readers/paths.ts'
import { onlyReads as commandOnlyReads } from '../../readers/risk/read-risk.ts'
import { pathOf } from '../../readers/shell/targets.ts'
import type { Named } from '../../snapshots/observer.ts'
import type { Call } from '../../world/facts.ts'
import type { LiveSession } from '../live-session.ts'

/** Only a call that is known to change no file goes unwatched. */
export function onlyReads({ guard, ledger }: LiveSession, call: Call): boolean {
  const { request, name, script } = call
  switch (request.kind) {
    case 'read':
    case 'glob':
    case 'search':
    case 'goal':
    case 'todo':
    case 'question':
      return true
    case 'shell':
      return script !== undefined && !script.problem && script.commands.every(commandOnlyReads)
    case 'other':
      return guard.hasTool(name) ? !ledger.actions.plannedScript(call) : isQuietTool(name)
    default:
      return false
  }
}

export function namedBy({ effects, script }: Call): Named {
  const named = { files: [] as string[], trees: [] as string[], folders: [] as string[] }
  for (const effect of effects) {
    if (effect.kind === 'write') named.files.push(effect.path)
    else if (effect.kind === 'delete') named.trees.push(effect.path)
    else if (effect.kind === 'move' || effect.kind === 'copy') {
      // The target may be a folder.
      named.files.push(effect.to, `${effect.to}/${baseName(effect.from)}`)
      if (effect.kind === 'move') named.trees.push(effect.from, effect.to)
    } else if (effect.kind === 'unresolved' && effect.pattern !== undefined)
      named.trees.push(folderOfGlob(effect.pattern))
  }
  for (const { cwd, git, isRemote } of script?.commands ?? []) {
    const folder = git?.cwd ?? cwd
    if (isRemote || folder === undefined) continue
    const removed = git?.loss?.kind === 'worktree-remove' ? git.loss.pathspecs : []
    named.folders.push(folder, ...(removed ?? []).flatMap((word) => pathOf(word, folder) ?? []))
  }
  return named
}
