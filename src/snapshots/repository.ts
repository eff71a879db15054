/**
 * The little that is asked of the user's repository itself: where it is, a few settings, and HEAD. The two git commands
 * here read no index and no object, so they start no hook, filter, monitor or fetch, and they write nothing.
 */
import { homedir } from 'node:os'
import { absolute, below, bytesOf, nameOf, realPathOf, statOf, textOf } from '../disk/look.ts'
import { parentOf } from '../readers/paths.ts'
import { Blind } from './budget.ts'
import { type GitRun, runGit } from './git.ts'
import type { AreaFacts } from './state.ts'
import type { HashName } from './version.ts'

const MAX_POINTER_BYTES = 10_000
const MAX_REFLOG_BYTES = 20_000_000
const REFLOG_ROW = /^([\da-f]{40,64}) ([\da-f]{40,64}) [^\t\n]*\t?([a-z-]{0,20})/gm
const SETTINGS =
  '^(core\\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|sparsecheckout|excludesfile|attributesfile)|extensions\\.objectformat)$'

export interface Repository {
  kind: AreaFacts['kind']
  gitDir: string
  /** What all of a repository's worktrees share. */
  commonDir: string
}

export interface Settings {
  hashName: HashName
  /** By their lower-case names under `core`. None of them names a program. */
  core: Record<string, string>
}

const pointerIn = (path: string): string | undefined => textOf(path, MAX_POINTER_BYTES)?.trim()

/** The repository whose top is `root`. */
export function repositoryAt(root: string): Repository | undefined {
  const dotGit = below(root, '.git')
  const stats = statOf(dotGit)
  if (!stats) return undefined
  const pointer = stats.isDirectory() ? undefined : /^gitdir: (.+)/.exec(pointerIn(dotGit) ?? '')?.[1]
  const gitDir = pointer === undefined ? dotGit : absolute(root, pointer)
  const common = statOf(`${gitDir}/commondir`) && pointerIn(`${gitDir}/commondir`)
  const commonDir = common ? absolute(gitDir, common) : gitDir
  if (!statOf(`${gitDir}/HEAD`) || !statOf(`${commonDir}/objects`)) return undefined
  return { kind: common ? 'worktree' : pointer?.includes('/modules/') ? 'submodule' : 'repository', gitDir, commonDir }
}

/** Too much lies below it, and too much of that is private. */
export function isHomeOrAbove(folder: string): boolean {
  return parentOf(folder) === folder || below(realPathOf(homedir()), '').startsWith(below(folder, ''))
}

/** The top of the repository that holds a path. One that holds the whole home folder does not count. */
export function topAbove(path: string): string | undefined {
  if (parentOf(path) === path) return undefined
  if (!repositoryAt(path)) return topAbove(parentOf(path))
  return isHomeOrAbove(path) ? undefined : path
}

export async function settingsOf(repository: Repository | undefined, run: GitRun): Promise<Settings> {
  const where = repository ? [`--git-dir=${repository.gitDir}`, 'config'] : ['config', '--global']
  const { status, stdout, stderr } = await runGit([...where, '-z', '--get-regexp', SETTINGS], run)
  if (repository && status > 1) throw new Blind('failed', stderr.trim())
  const userFolder = absolute(process.env.XDG_CONFIG_HOME || `${homedir()}/.config`, 'git')
  const core: Settings['core'] = { excludesfile: `${userFolder}/ignore`, attributesfile: `${userFolder}/attributes` }
  for (const [, name, value = 'true'] of stdout.matchAll(/\w+\.(\w+)(?:\n([^\0]*))?\0/g))
    core[name!] = nameOf(value).replace(/^~(?=\/)/, homedir)
  const { objectformat, ...rest } = core
  return { hashName: objectformat === 'sha256' ? 'sha256' : 'sha1', core: rest }
}

export function isOn(value: string | undefined, fallback = false): boolean {
  return value === undefined ? fallback : /^(?:true|yes|on|1)$/i.test(value)
}

/** The files that change when HEAD or the stash moves. */
export function headFiles({ gitDir, commonDir }: Repository): string[] {
  const ref = /^ref: (.+)/.exec(pointerIn(`${gitDir}/HEAD`) ?? '')?.[1] ?? 'HEAD'
  const own = ['HEAD', 'logs/HEAD', 'reftable/tables.list'].map((name) => `${gitDir}/${name}`)
  return [...own, ...[ref, 'refs/stash', 'packed-refs', 'reftable/tables.list'].map((name) => `${commonDir}/${name}`)]
}

export async function headOf({ gitDir }: Repository, run: GitRun): Promise<Pick<AreaFacts, 'head' | 'branch'>> {
  const { status, stdout } = await runGit(
    [`--git-dir=${gitDir}`, 'rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD', '--'],
    run,
  )
  const [head, ref] = status === 0 ? nameOf(stdout).split('\n') : [undefined, pointerIn(`${gitDir}/HEAD`)]
  return { head, branch: /refs\/heads\/(.+)/.exec(ref ?? '')?.[1] }
}

export function stashOf({ commonDir }: Repository): string | undefined {
  return /^[\da-f]{40,64}$/.exec(pointerIn(`${commonDir}/refs/stash`) ?? '')?.[0]
}

export interface Move {
  from: string
  to: string
  /** The reflog's first word, which git does not translate. */
  verb: string
}

export function reflogSizeOf({ gitDir }: Repository): number {
  return statOf(`${gitDir}/logs/HEAD`)?.size ?? 0
}

/** The moves of HEAD between two sizes of its reflog. */
export function movesOf({ gitDir }: Repository, start: number, end: number): Move[] {
  if (start >= end) return []
  const rows = bytesOf(`${gitDir}/logs/HEAD`, MAX_REFLOG_BYTES)?.toString('latin1', start, end) ?? ''
  return Array.from(rows.matchAll(REFLOG_ROW), ([, from, to, verb]) => ({
    from: from!,
    to: to!,
    verb: verb || 'checkout',
  }))
}
