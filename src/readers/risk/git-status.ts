// What a `git status` that the agent ran shows of the uncommitted work.
import { resolvePath } from '../paths.ts'
import { readGit } from '../shell/git.ts'
import type { ShellScript } from '../shell/types.ts'

export interface ShownStatus {
  modified: string[]
  untracked: string[]
}

const WHOLE_STATUS_FLAG = /^(?:-s|-b|-sb|--short|--branch|--porcelain(?:=v1)?|-uall)$/
const SHORT_ENTRY = /^([ MADRU][ MADRU]|\?\?) (?:.* -> )?(\S.*)$/
const LONG_ENTRY = /^(?:\t| {8})(?:(modified|new file|renamed|deleted|both \w+): +(?:.* -> )?)?(\S.*)$/

const NOTHING_UNCOMMITTED: ShownStatus = { modified: [], untracked: [] }

/** Undefined unless the line, run in `root`, shows the status of the whole repository in full or commits all of it. */
export function readShownStatus(script: ShellScript, output: string, root: string): ShownStatus | undefined {
  return listedStatus(script, output, root) ?? (commitsAll(script, root) ? NOTHING_UNCOMMITTED : undefined)
}

function commitsAll({ commands }: ShellScript, root: string): boolean {
  const lines = commands.flatMap((command) => {
    const git = command.successShowsInExit && !command.isRemote ? readGit(command) : undefined
    return git?.cwd === root ? [git.subcommand, ...git.args.map(({ text }) => text)].join(' ') : []
  })
  return lines.some(
    (line, at) => /^add (?:-A|--all|\.)$/.test(line) && /^commit (?!.*--dry-run)/.test(lines[at + 1] ?? ''),
  )
}

function listedStatus({ commands }: ShellScript, output: string, root: string): ShownStatus | undefined {
  const command = commands.findLast((one) => readGit(one)?.subcommand === 'status')
  const git = command && readGit(command)!
  if (git?.cwd !== root || command!.isRemote || command!.stdout !== 'shown' || !command!.successShowsInExit)
    return undefined
  if (!git.args.every(({ text }) => WHOLE_STATUS_FLAG.test(text))) return undefined
  const isLong = /^(?:On branch|HEAD detached|Not currently on)/m.test(output)
  if (!isLong && git.args.length === 0) return undefined
  const shown: ShownStatus = { modified: [], untracked: [] }
  for (const line of output.split(/\r?\n/)) {
    const [, state, name] = (isLong ? LONG_ENTRY : SHORT_ENTRY).exec(line) ?? []
    // A file that is gone has no content to lose.
    if (name === undefined || state === '  ' || /^deleted|D/.test(state ?? '')) continue
    shown[state === undefined || state === '??' ? 'untracked' : 'modified'].push(
      resolvePath(root, name.replace(/^"|"$/g, ''))!,
    )
  }
  return shown
}
