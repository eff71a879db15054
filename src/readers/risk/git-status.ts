// What a `git status` that the agent ran shows of the uncommitted work.
import { resolvePath } from '../paths.ts'
import type { ShellScript } from '../shell/types.ts'

export interface ShownStatus {
  modified: string[]
  untracked: string[]
  /** Those of the modified that hold changes of their own. */
  submodules: string[]
}

const SHORT_ENTRY = /^([ MADRU][ MADRUm?]|\?\?) (?:.* -> )?(\S.*)$/
const LONG_ENTRY = /^(?:\t| {8})(?:(modified|new file|renamed|deleted|both \w+): +(?:.* -> )?)?(\S.*)$/

const NOTHING_UNCOMMITTED: ShownStatus = { modified: [], untracked: [], submodules: [] }

/** Undefined unless the line, run in `root`, shows the status of the whole repository in full or commits all of it. */
export function readShownStatus(script: ShellScript, output: string, root: string): ShownStatus | undefined {
  return listedStatus(script, output, root) ?? (commitsAll(script, root) ? NOTHING_UNCOMMITTED : undefined)
}

function commitsAll({ commands }: ShellScript, root: string): boolean {
  const sure = commands.flatMap(({ git, successShowsInExit, isRemote }) =>
    git?.cwd === root && successShowsInExit && !isRemote ? git : [],
  )
  return sure.some(({ action }, at) => action?.action === 'commit' && !action.isDryRun && sure[at - 1]?.staged?.isAll)
}

function listedStatus({ commands }: ShellScript, output: string, root: string): ShownStatus | undefined {
  const command = commands.findLast(({ git }) => git?.status)
  if (command?.git?.cwd !== root || command.isRemote || command.stdout !== 'shown' || !command.successShowsInExit)
    return undefined
  const { isWhole, form } = command.git.status!
  const isLong = /^(?:On branch|HEAD detached|Not currently on)/m.test(output)
  if (!isWhole || form === 'other' || (form === 'long' && !isLong)) return undefined
  const shown: ShownStatus = { modified: [], untracked: [], submodules: [] }
  const deleted = new Set<string>()
  for (const line of output.split(/\r?\n/)) {
    const [, state, name] = (isLong ? LONG_ENTRY : SHORT_ENTRY).exec(line) ?? []
    // A file that is gone has no content to lose.
    if (name !== undefined && /^deleted|D/.test(state ?? '')) deleted.add(name)
    // One that was only taken out of the index is listed again as untracked, and the last commit holds it.
    if (name === undefined || state === '  ' || deleted.has(name)) continue
    const [note] = / \((?:new commits, )?(?:modified|untracked) content.*\)$/.exec(name) ?? ['']
    const path = resolvePath(root, name.slice(0, name.length - note.length).replace(/^"|"$/g, ''))!
    shown[state === undefined || state === '??' ? 'untracked' : 'modified'].push(path)
    if (note !== '' || /^[^?][m?]$/.test(state ?? '')) shown.submodules.push(path)
  }
  return shown
}
