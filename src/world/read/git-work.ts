/** What a git command did to the working tree, the index, the stash and the latest commits. */
import type { ShellOutcome } from '../../hosts/events.ts'
import { resolvePath } from '../../readers/paths.ts'
import type { WorktreeMove } from '../../readers/programs/git/types.ts'
import type { ShellCommand, ShellScript } from '../../readers/shell/types.ts'
import type { Work } from '../facts.ts'
import { switchesBranch } from '../git.ts'
import type { World } from '../world.ts'

const CONFLICT = /^CONFLICT \([^)\n]+\): Merge conflict in (.+)$/gm
const NOT_UNSTASHED =
  /^(?:CONFLICT \(|The stash entry is kept|error: (?:Your local changes|could not restore)|Aborting$)/m
const MERGED = /^(?:Merge made by |Fast-forward$)/m
const DIFFSTAT = /^ (?!\.{3})([^\s|][^\n|{]{0,300}?) +\| +\d/gm
const UNKNOWN_PATH = /^(?:error|fatal): pathspec .{1,300} did not match/m

export function gitWork({ workspace, git }: World, command: ShellCommand, outcome: ShellOutcome): Work[] {
  const { root } = workspace
  const hasFailed = command.ownsExit && outcome.exit !== 0
  const elsewhere = workspace.elsewhere(command.git?.cwd)
  const isInWorkspace = elsewhere === undefined
  const staged = hasFailed ? [] : (command.git?.staged?.paths ?? [])
  if (staged.length > 0) return [{ type: 'staged', paths: staged }]
  const rewind = hasFailed ? undefined : command.git?.rewind
  if (rewind) return isInWorkspace ? [{ type: 'uncommitted', ...rewind }] : []
  let move = command.git?.move
  if (!move) return []
  // From any folder of the workspace, a reset reaches all of it.
  if (move.kind === 'restore' && move.isWholeTree && isInWorkspace && root) move = { ...move, paths: [root] }
  const work = workOfMove(move, command, outcome.output, hasFailed, elsewhere)
  if (work[0]?.type === 'restored' && work[0].isFromIndex) work[0].sparesChanges = git.hasStagedChanges
  return work
}

/** The files that a merge or a pull lists. After a switch, they may be those that the last pass saw. */
export function mergedFiles(
  world: World,
  script: ShellScript,
  command: ShellCommand,
  { output }: ShellOutcome,
): Work[] {
  const { workspace, projects, git, checks } = world
  const { action, cwd } = command.action ?? {}
  const start = action === 'merge' || action === 'pull' ? output.search(MERGED) : -1
  const hasSwitched = git.switchedAt > (checks.lastPass?.at ?? 0) || script.commands.some(switchesBranch)
  if (start === -1 || hasSwitched || cwd === undefined || workspace.elsewhere(cwd)) return []
  const top = projects.treeOf(workspace.canonical(cwd))
  const paths = Array.from(output.slice(start).matchAll(DIFFSTAT), ([, name]) => resolvePath(top, name!)!)
  return paths.map((path) => ({ type: 'shifted', by: 'git', path, change: 'modified', confirmedBy: 'exit-status' }))
}

function workOfMove(
  move: WorktreeMove,
  { cwd }: ShellCommand,
  output: string,
  hasFailed: boolean,
  elsewhere: string | undefined,
): Work[] {
  if (move.kind === 'restore') {
    if (hasFailed || UNKNOWN_PATH.test(output)) return []
    return [{ type: 'restored', paths: move.paths, isFromIndex: move.isFromIndex }]
  }
  if (move.kind === 'stash') {
    const { paths, takesUntracked } = move
    return hasFailed || output.includes('No local changes to save')
      ? []
      : [{ type: 'stashed', paths, takesUntracked, elsewhere }]
  }
  if (move.kind === 'stash-drop') return hasFailed ? [] : [{ type: 'stash-dropped', isAll: move.isAll, elsewhere }]
  // Git's own merging is owed nothing, but what it leaves in conflict is.
  const conflicts = [...output.matchAll(CONFLICT)].flatMap(([, name]): Work[] => {
    const path = resolvePath(cwd, name!.trim())
    return path === undefined ? [] : [{ type: 'changed', path, change: 'modified', by: 'command' }]
  })
  if (move.kind === 'switch') return conflicts
  // Through a pipe, only the output says that it failed.
  const outcome = conflicts.length > 0 ? 'conflict' : hasFailed || NOT_UNSTASHED.test(output) ? 'aborted' : 'clean'
  const unstashed = { type: 'unstashed', outcome, keepsStash: move.kind === 'stash-apply', elsewhere } as const
  return [unstashed, ...(elsewhere === undefined ? conflicts : [])]
}
