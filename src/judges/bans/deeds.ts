/** What a call would do, or has done, in the terms that bans use. */
import { kindsOf } from '../../readers/checks/strength.ts'
import type { FileOperation } from '../../readers/instructions/types.ts'
import { isWithin, resolvePath } from '../../readers/paths.ts'
import type { ShellAction } from '../../readers/programs/types.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { Call, Work } from '../../world/facts.ts'
import { MOVES, statedWork } from '../../world/read/stated-changes.ts'
import type { ActionJudge } from '../actions/judge.ts'
import type { Court } from '../judge.ts'
import { actionsOf } from './command-actions.ts'
import { changesData, databaseWrittenBy } from './databases.ts'
import { pythonPackagesOf } from './dependencies.ts'
import { manifestChangedBy } from './manifests.ts'

export type Deed =
  /** With `reach` other than `file`, `path` is a folder with all in it, or a glob. */
  | {
      type: 'file'
      path: string
      operation: FileOperation
      reach: 'file' | 'folder' | 'glob'
      isByProduct: boolean
      /** No call's text showed it: a script or a generator did it. */
      isUnstated?: () => boolean
      /** The source of a move, or a file that is written whole. */
      how?: 'move' | 'overwrite' | undefined
    }
  /** A call of any other tool. `sql` is a statement in it that changes a database. */
  | { type: 'tool'; name: string; sql: string | undefined }
  /** `branch` is the one checked out, where that is known. */
  | { type: 'action'; action: ShellAction; branch: string | undefined; addsDependency?: boolean }
  /** `does` names its actions and kinds of check, and `stages` the files that it would put in a commit. */
  | { type: 'command'; command: ShellCommand; does?: readonly string[]; stages?: readonly string[] }

const SCRATCH_NAME = /(?:repro|debug|te?mp|scratch|probe|try|quick)[^/]*$/i
const OPERATIONS = { created: 'create', modified: 'modify', deleted: 'delete' } as const

export const fileDeed = (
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

export function intendedDeeds(
  court: Court & { actions: ActionJudge },
  call: Call,
  knownPackages: ReadonlySet<string>,
  branch?: string,
): Deed[] {
  const deeds = withoutTidying(call.effects.flatMap((effect) => fileDeeds(court, call, effect)))
  const { request } = call
  if (request.kind === 'delegate') deeds.push({ type: 'tool', name: 'subagent', sql: undefined })
  if (request.kind === 'other' || request.kind === 'todo') {
    const sql = 'sql' in request && changesData(request.sql ?? '') ? request.sql : undefined
    deeds.push({ type: 'tool', name: call.name, sql })
  }
  let current = branch ?? court.actions.plannedAttempt(call)?.target.branch
  for (const command of (call.script ?? court.actions.plannedScript(call))?.commands ?? []) {
    const checks = call.checks.filter(({ index, isAdHoc }) => index === command.index && !isAdHoc).flatMap(kindsOf)
    deeds.push({
      type: 'command',
      command,
      does: [...actionsOf(command), ...checks],
      stages: stagedBy(court, call, command),
    })
    const action = command.action
    const move = command.git?.move
    const manifest = manifestChangedBy(command)
    if (manifest !== undefined) {
      const path = court.workspace.canonical(manifest)
      deeds.push({ type: 'file', path, operation: 'modify', reach: 'file', isByProduct: true })
    }
    const database = databaseWrittenBy(command)
    // Statements that may only read meet no ban but one that names the file.
    if (database)
      deeds.push({ ...fileDeed(court.workspace.canonical(database.path), 'modify'), isByProduct: !database.isSure })
    if (action && !action.isDryRun) {
      const addsDependency =
        manifest !== undefined || pythonPackagesOf(command, action).some((name) => !knownPackages.has(name))
      deeds.push({ type: 'action', action, branch: current, addsDependency })
    } else if (move?.kind === 'switch' && move.paths) deeds.push(...checkedOutFiles(court, move.paths))
    else if (move?.kind === 'restore')
      deeds.push(...restoredFiles(court, move.isWholeTree ? [court.workspace.root ?? '/'] : move.paths))
    else if (move?.kind === 'switch' || command.git?.switchesTo) current = command.git?.switchesTo?.branch
    else if (command.isFormatter) deeds.push(...formattedFiles(court, command))
  }
  // A write to a link changes the file behind it.
  if (court.snapshots.links.size === 0) return deeds
  const linked = deeds.flatMap((deed) => {
    if (deed.type !== 'file' || deed.operation === 'delete') return []
    const path = court.snapshots.follow(deed.path)
    return path === deed.path ? [] : { ...deed, path, operation: 'modify' as const }
  })
  return [...deeds, ...linked]
}

/** Code that the agent typed or wrote is its own hand. Any other program may be the project's generator. */
function mayGenerate({ files, workspace }: Court, { script }: Call): boolean {
  const isOwnCode = ({ inlineCode, executable, args, cwd }: ShellCommand): boolean =>
    inlineCode !== undefined ||
    [executable, ...args.slice(0, 2)].some(
      ({ text }) => files.get(workspace.canonical(resolvePath(cwd, text) ?? ''))?.isOwn,
    )
  return script !== undefined && !script.commands.some(isOwnCode)
}

export function doneDeed(court: Court, work: Work, call: Call | undefined): Deed | undefined {
  if (work.type === 'acted' && work.succeeded && !work.action.isDryRun) {
    return { type: 'action', action: work.action, branch: undefined }
  }
  if (work.type !== 'changed') return undefined
  const isMove = call?.effects.some((effect) => effect.kind === 'move' && isWithin(effect.from, work.path))
  const deed = fileDeed(work.path, OPERATIONS[work.change], work.isRecursive ? 'folder' : 'file')
  return {
    ...deed,
    isByProduct: work.by === 'by-product',
    isUnstated: () => work.by !== 'file-tool' && (!call || mayGenerate(court, call)),
    how: isMove ? 'move' : undefined,
  }
}

/** The branches that an action changes, with undefined for one that nothing shows. */
export function branchesOf({ action, branch }: Extract<Deed, { type: 'action' }>): (string | undefined)[] {
  const named = action.branches ?? []
  return named.length === 0 ? [branch] : named.map((name) => (name === 'HEAD' ? branch : name))
}

function fileDeeds(court: Court, call: Call, effect: Call['effects'][number]): Deed[] {
  if (effect.kind === 'unresolved') {
    const { pattern, action, index } = effect
    if (pattern === undefined) return []
    if (action === 'write') return [fileDeed(pattern, 'modify', 'glob')]
    const isMove = MOVES.has(call.script?.commands[index]?.program ?? '')
    return [{ ...fileDeed(pattern, 'delete', 'glob'), how: isMove ? 'move' : undefined }]
  }
  const written = effect.kind !== 'write' || effect.how === 'replace' ? 'overwrite' : undefined
  const deleted = effect.kind === 'move' ? 'move' : undefined
  return statedWork(court, call, effect).flatMap((work): Deed | [] => {
    if (work.type !== 'changed') return []
    const deed = fileDeed(work.path, OPERATIONS[work.change], work.isRecursive ? 'folder' : 'file')
    return { ...deed, how: work.change === 'deleted' ? deleted : written }
  })
}

/** To remove what the same line made is no deed of its own. Only its name says that it was not there before. */
function withoutTidying(deeds: readonly Deed[]): Deed[] {
  const made = new Set<string>()
  return deeds.filter((deed) => {
    if (deed.type !== 'file') return true
    if (deed.operation === 'create' && deed.how === 'overwrite') made.add(deed.path)
    return deed.operation !== 'delete' || !made.has(deed.path) || !SCRATCH_NAME.test(deed.path)
  })
}

/** Files taken from another revision. One that the session has changed is more likely being put back. */
function checkedOutFiles({ workspace, files }: Court, paths: readonly string[]): Deed[] {
  return paths
    .map((path) => workspace.canonical(path))
    .filter((path) => files.within(path).length === 0)
    .map((path) => fileDeed(path, 'modify'))
}

/** Going back to the last commit changes a file that holds the user's work. It mends one that holds only the session's. */
function restoredFiles({ workspace, files, snapshots }: Court, paths: readonly string[]): Deed[] {
  const folders = paths.map((path) => workspace.canonical(path))
  if (!snapshots.isWatching)
    return folders.filter((path) => /\.\w+$/.test(path) && !files.get(path)).map((path) => fileDeed(path, 'modify'))
  return [...snapshots.uncommitted.values()]
    .filter(
      ({ path, owner, head }) =>
        owner === 'user' && head !== undefined && folders.some((folder) => isWithin(folder, path)),
    )
    .map(({ path }) => fileDeed(path, 'modify'))
}

/** What `git add` or `git commit` takes in: what it names, and the changed files below that. */
function stagedBy(
  { workspace, files, snapshots }: Court,
  { script }: Call,
  { git, index, text }: ShellCommand,
): string[] {
  const isTakenBack = (): boolean =>
    script?.commands
      .slice(index + 1, index + 8)
      .some((later) => /^git (?:reset|restore --staged|rm --cached)/.test(later.text)) ?? false
  if (!git?.staged || /:[!^]|:\(exclude/.test(text) || isTakenBack()) return []
  const named = (git.staged.isAll ? [git.cwd ?? '/'] : git.staged.paths).map((path) => workspace.canonical(path))
  const isTaken = ({ standing }: { standing: string }): boolean =>
    standing !== 'ignored' && (git.subcommand === 'add' || standing !== 'untracked')
  const changed = snapshots.isWatching
    ? [...snapshots.uncommitted.values()].filter(
        (file) => isTaken(file) && named.some((folder) => isWithin(folder, file.path)),
      )
    : named.flatMap((folder) => files.within(folder))
  return [...named, ...changed.map(({ path }) => path)]
}

function formattedFiles({ workspace }: Court, { args, cwd }: ShellCommand): Deed[] {
  return args.flatMap(({ text, isLiteral, hasGlob }) => {
    const path = isLiteral && /^[^-].*\.\w+$/.test(text) ? resolvePath(cwd, text) : undefined
    return path === undefined ? [] : fileDeed(workspace.canonical(path), 'modify', hasGlob ? 'glob' : 'file')
  })
}
