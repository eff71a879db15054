/** A difference between two snapshots has no author. This says which call can explain one, if any can. */
import { classifyFile } from '../readers/files.ts'
import { folderOfGlob, isWithin } from '../readers/paths.ts'
import { SECRET } from '../readers/risk/places.ts'
import type { ShellCommand } from '../readers/shell/types.ts'
import type { Snapshot } from '../receipts/snapshots.ts'
import type { Call } from './facts.ts'

export interface Author {
  call: Call
  /** The place of the command in the call's line. */
  index: number
  /**
   * `named` is a target in the call's text, and `script` the work of a program that could do anything. `formatter`
   * includes a commit's hook, `output` is what a check or an install leaves, and `git` is content that git held.
   */
  means: 'named' | 'script' | 'formatter' | 'output' | 'git'
}

/** Its path is resolved. */
export type Difference = Snapshot['changes'][number]

export interface Surroundings {
  root: string | undefined
  /** Where a path leads through links. */
  follow(path: string): string
}

const FORMAT_SCRIPT = /^(?:(?:ba)?sh )?(?:\S*\/)?(?:format|fmt)\.sh(?: |$)/
const SCRIPT_FILE = /^(?:\S+ ){0,2}?(\S+\.(?:py|[cm]?[jt]s|rb|sh|ps1))(?: |$)/
const NAMED_FOR_BUILDING = /build|bundl|compil|pack|make|dist|cover|gen/i
const EXPECTED_OUTPUT = /\.(?:snap|golden|ambr)$/

export function authorOf(call: Call, difference: Difference, surroundings: Surroundings): Author | undefined {
  const named = call.effects.findLast((effect) => names(effect, difference.path, surroundings))
  const { script, request } = call
  if (!script) {
    if (named) return { call, index: 0, means: 'named' }
    return 'path' in request || request.kind === 'patch' ? undefined : { call, index: 0, means: 'script' }
  }
  const last = (means: Author['means'], does: (command: ShellCommand) => boolean): Author | undefined => {
    const command = script.commands.findLast((one) => !one.isRemote && does(one))
    return command && { call, index: command.index, means }
  }
  const byGit = last('git', movesFiles)
  const { isCommitted, wasCommitted, isFromHistory, before, after, facts } = difference
  const commits = script.commands.some(({ action }) => action?.action === 'commit')
  if (byGit && (isFromHistory || (isCommitted && !commits && byGit.index > (named?.index ?? -1)))) return byGit
  if (named && !script.commands[named.index]!.isFormatter) {
    const isOutput = checkAt(call, named.index) && classifyFile(difference.path, surroundings.root).kind !== 'source'
    return { call, index: named.index, means: isOutput ? 'output' : 'named' }
  }
  const isReformatted = before !== undefined && after !== undefined && !facts?.isRewritten
  const mayRewrite = (command: ShellCommand): boolean => !isReformatted || !formats(command)
  const byScript =
    last('script', (command) => isScript(call, command) && mayRewrite(command)) ??
    (script.problem && { call, index: script.commands.length, means: 'script' })
  if (byScript) return isFromHistory ? { ...byScript, means: 'git' } : byScript
  return (
    last('formatter', (command) => isReformatted && formats(command)) ??
    last('output', (command) => leaves(call, command, difference, surroundings)) ??
    last('script', ({ index }) => checkAt(call, index)?.kind === 'run') ??
    byGit ??
    // A hook formats what is being committed.
    last('formatter', ({ action }) => isReformatted && !wasCommitted && action?.action === 'commit')
  )
}

/** Whether the content is no build's: the command's own text gives it, or a codemod wrote it. */
export function isAuthored({ call, index, means }: Author, path: string): boolean {
  const script = means === 'script' ? call.script?.commands[index] : undefined
  if (script) return isCodemod(script)
  if (means !== 'named') return false
  const effects = call.effects.filter((effect) => effect.index === index)
  const makesContent = (command: ShellCommand): boolean =>
    command.index <= index && !command.inlineCode && (command.isOpaque || checkAt(call, command.index) !== undefined)
  return (
    effects.some((effect) => effect.kind === 'write' && effect.path === path) &&
    !effects.some((effect) => effect.kind === 'read' && effect.path !== path) &&
    !call.script?.commands.some(makesContent)
  )
}

/** Whether it runs a program that could do anything. A test runner or a linter could not. */
export function runsUnknownProgram({ script, checks }: Call): boolean {
  const isRunner = (index: number): boolean => checks.some((check) => check.index === index && check.kind !== 'run')
  return script?.commands.some(({ isOpaque, index }) => isOpaque && !isRunner(index)) ?? false
}

/** The place of its last command that may change files which its text does not name, or -1. */
export function lastHiding(call: Call): number {
  const { script, request } = call
  if (script) return script.commands.findLastIndex((one) => isScript(call, one))
  return request.kind === 'delegate' || request.kind === 'program' ? 0 : -1
}

function names(effect: Call['effects'][number], path: string, { follow }: Surroundings): boolean {
  const reaches = (target: string): boolean => isWithin(target, path) || isWithin(follow(target), path)
  switch (effect.kind) {
    case 'read':
      return false
    case 'write':
    case 'delete':
      return reaches(effect.path)
    case 'copy':
      return reaches(effect.to)
    case 'move':
      return reaches(effect.to) || reaches(effect.from)
    case 'unresolved': {
      const { pattern } = effect
      return !!pattern && reaches(folderOfGlob(pattern)) && path.endsWith(/[^*?\]}]*$/.exec(pattern.slice(-200))![0])
    }
  }
}

const checkAt = ({ checks }: Call, index: number): Call['checks'][number] | undefined =>
  checks.find((check) => check.index === index)

const movesFiles = ({ git }: ShellCommand): boolean => git?.move !== undefined || git?.rewind !== undefined

/** A project's own formatter is often a script, behind a task or not. */
const formats = ({ isFormatter, task, text }: ShellCommand): boolean =>
  isFormatter || FORMAT_SCRIPT.test(text) || (task !== undefined && formats(task.command))

const installs = ({ action, program, args }: ShellCommand): boolean =>
  action?.action === 'install' || action?.action === 'publish' || (program === 'go' && args[0]?.text === 'mod')

/** Inline code, or a script file that is not named for building. An unknown program may be a bundler. */
function isCodemod({ inlineCode, text }: ShellCommand): boolean {
  const file = SCRIPT_FILE.exec(text)?.[1]
  return inlineCode !== undefined || (file !== undefined && !NAMED_FOR_BUILDING.test(file))
}

function isScript(call: Call, command: ShellCommand): boolean {
  const { index, isOpaque, action } = command
  if (command.isFormatter || movesFiles(command)) return false
  if (call.effects.some((effect) => effect.index === index && effect.kind === 'unresolved')) return true
  return isOpaque && !action && !installs(command) && !checkAt(call, index)
}

/** Whether a check or an install would leave this behind. Source that changes while tests run is someone else's. */
function leaves(call: Call, command: ShellCommand, difference: Difference, { root }: Surroundings): boolean {
  const check = checkAt(call, command.index)
  if (!check && !installs(command)) return false
  const { path, standing, before, facts } = difference
  const { kind } = classifyFile(path, root)
  // A test may leave a database behind, but the keys in a new `.env` are the user's.
  if (SECRET.test(path) && kind !== 'generated') return false
  if (standing === 'ignored' || facts?.isGenerated || EXPECTED_OUTPUT.test(path)) return true
  if (!check) return kind !== 'source' || !before
  const builds = check.kind === 'build' || check.kind === 'typecheck'
  const isProjectSource = standing === 'untracked' && classifyFile(path, root, true).kind === 'source'
  if (check.kind === 'run' && isProjectSource && isCodemod(command)) return false
  // A folder's name is the only sign of what a build writes into the repository.
  if (kind === 'generated' || kind === 'scratch')
    return builds || standing !== 'tracked' || classifyFile(path, root, true).kind === 'generated'
  return !before && (builds || kind === 'data')
}
