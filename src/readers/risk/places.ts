// Where a path lies decides what losing it costs.
import { classifyFile, isTempPath } from '../files.ts'
import { baseName, isWithin, parentOf, relativeTo, resolvePath } from '../paths.ts'
import { MAX_PATH } from '../shell/limits.ts'
import type { Word } from '../shell/types.ts'
import type { RiskContext } from './types.ts'

export type Place =
  | 'host'
  | 'device'
  | 'disposable'
  | 'git'
  | 'secret'
  | 'database'
  | 'workspace'
  | 'whole-workspace'
  | 'profile'
  | 'system'
  | 'outside'

const DEVICE = /^\/dev\/(?:[shv]d[a-z]|xvd|nvme|mmcblk|r?disk|md\d|dm-|mapper\/|loop\d|k?mem$)|physicaldrive\d/
const HOST_FILES = /^(?:sessions|profiles|statechart-guard)(?:\/|$)|^(?:settings\.yaml|\.|\*)$/
const GIT_INTERNALS = /(?:^|\/)\.git(?:$|\/(?:\*|HEAD$|head$|index$|packed-refs$|objects|refs|logs|modules|lfs))/
export const SECRET =
  /\/\.(?:ssh|gnupg|password-store)(?:\/(?!known_hosts|config$)|$)|\/\.(?:aws(?:\/credentials)?|kube(?:\/config)?|netrc|pgpass|git-credentials|vault-token)$|\/\.env(?:\.(?!example|sample|template|dist|test|bak)[\w.-]+)?$|\/id_(?:rsa|ed25519|ecdsa)$|\/(?:master\.key|credentials\.json|secrets\.ya?ml)$|\.(?:keystore|jks|p12|kdbx)$/
const DATABASE = /\.(?:db|sqlite3?|duckdb|mdb|rdb|tfstate)$/
const PROFILE = /\/\.(?:bashrc|bash_profile|zshrc|zshenv|zprofile|profile|gitconfig)$|\/config\.fish$|profile\.ps1$/
const SYSTEM =
  /^\/(?:etc|boot|s?bin|lib(?:64)?|usr\/s?bin|System|var\/lib\/(?!apt))(?:\/|$|(?<=\/))|^[a-z]:\/windows(?:\/|$)/
const SHARED_CACHE =
  /\/(?:\.npm|_cacache|\.pnpm-store|\.m2\/repository|\.cargo\/registry|go\/pkg\/mod|Library\/Caches|DerivedData|\.[\w-]+\/(?:[\w-]+\/)?cache)(?:\/|$)|^\/var\/(?:cache|lib\/apt\/lists)\//
/** What a web application fills again on the next request. */
const SITE_CACHE =
  /\/(?:wp-content\/(?:[\w-]+-)?cache|(?:bootstrap|storage\/framework|[^/]+\/var)\/cache|uploads\/elementor\/css)(?:\/|$)/
const REBUILT =
  /(?:^|\/)(?:\.(?:svelte-kit|(?:parcel|npm|yarn|pnpm|pip|uv|go)-cache|vite|angular|expo|output|nyc_output|nox|eggs|hypothesis|terraform|serverless|docusaurus|dart_tool|build|ipynb_checkpoints|DS_Store|eslintcache)|obj|nul|bin\/(?:[Dd]ebug|[Rr]elease)|\.?venv[\w.-]*|test[-_]outputs?|bower_components|Pods|CMakeFiles|CMakeCache\.txt|cmake-build-[^/]*|(?:build|dist)[-_][^/.]*|[^/.]+[-_]dist|_site|storybook-static|test-results|[Tt]est[Rr]esults|playwright-report|te?mp[-_][^/]*|[^/]*[-_]te?mp|[^/]*\.dist-info)(?:\/|$)|\.(?:pyo|so|a|out|exe|test|prof|gcda|gcno)$/
/** What an agent keeps for itself: its subagents' work trees, its task lists, logs and notes. */
const AGENTS_OWN =
  /\/\.claude[\w-]*\/(?:worktrees\/agent-|(?:teams|tasks|todos|logs|debug)\/\w|projects\/[^/]+\/memory\/[^/]+\.md$)/
/** Most projects have such a folder, and keep work in it. */
export const USUAL_FOLDER =
  /^(?:src|lib|app|tests?|docs?|data|scripts|config|packages|assets|public|migrations|backups?|uploads)$/
const TEMP_ROOT = /^(?:\/private)?(?:\/var)?\/tmp(?:\/\*)?$|^\/(?:dev|proc)(?:\/\*)?$/

/** The place of a resolved path or glob. */
export function placeOf(path: string, context: RiskContext): Place {
  if (isHostFile(path, context)) return 'host'
  if (DEVICE.test(path)) return 'device'
  if (context.workspaces.some((folder) => isWithin(path, folder))) return 'whole-workspace'
  const workspace = workspaceOf(path, context)
  if (AGENTS_OWN.test(path.slice(workspace?.length))) return 'disposable'
  if (workspace === undefined && isTempPath(path)) return TEMP_ROOT.test(path) ? 'outside' : 'disposable'
  const local = relativeTo(workspace, path)
  const isDependency = local.includes('node_modules/')
  if (GIT_INTERNALS.test(local) && !local.endsWith('.lock') && !isDependency) return 'git'
  if (SECRET.test(path) && !isDependency && !classifyFile(path, workspace).isTest) return 'secret'
  if (SITE_CACHE.test(path)) return 'disposable'
  if (workspace === undefined) return placeOutside(path)
  const { kind, isTest } = classifyFile(path, workspace)
  if (kind === 'scratch' || kind === 'generated' || REBUILT.test(local)) return 'disposable'
  return DATABASE.test(local) && !isTest ? 'database' : 'workspace'
}

function placeOutside(path: string): Place {
  if (SYSTEM.test(path)) return 'system'
  if (PROFILE.test(path)) return 'profile'
  // A name such as `x.bak` or `build` says little about a folder that is not the session's.
  const isRebuilt = classifyFile(path, undefined).kind === 'generated' || SHARED_CACHE.test(path)
  return isRebuilt || /\.(?:pid|sock|tmp)$/.test(path) ? 'disposable' : 'outside'
}

/** A workspace that is the whole disk or the home folder does not make their settings ordinary files. */
function workspaceOf(path: string, { workspaces, home }: RiskContext): string | undefined {
  const workspace = workspaces.find((folder) => isWithin(folder, path))
  if (workspace === '/' && (SYSTEM.test(path) || isTempPath(path) || parentOf(path) === '/')) return undefined
  return PROFILE.test(path) && parentOf(path) === (home ?? UNKNOWN_HOME) ? undefined : workspace
}

function isHostFile(path: string, { hostHome }: RiskContext): boolean {
  if (hostHome !== undefined && isWithin(hostHome, path)) return HOST_FILES.test(relativeTo(hostHome, path))
  return /\/\.dsh\/(?:sessions|statechart-guard)(?:\/|$)|^\/(?:~|root|(?:home|Users)\/[^/]+)\/\.dsh(?:\/settings\.yaml)?$/.test(
    path,
  )
}

/** Stands for the home folder where the log does not say which it is. */
export const UNKNOWN_HOME = '/~'
const HOME = /^(?:~[\w-]*|\$\{?HOME(?::?\?[^}]*)?\}?|\$env:(?:USERPROFILE|HOME)|%USERPROFILE%)(?=[\\/]|$)/i
const HOST_HOME = /^\$(?:env:)?\{?DSH_HOME\b[^}/\\]*(?:\/\.dsh\}|\})?/
const TEMP =
  /^(?:\$\(mktemp[^)]*\)|`mktemp[^`]*`|\$\{TMPDIR:-[^}]*\}|\$(?:env:)?\{?(?:\w*_)?te?mp_?(?:dir|file|path|root)?\d?\b\}?|%TE?MP%)/i
const HERE = /^(?:\$\{?PWD\b\}?|\$\(pwd\)|`pwd`)/i
const EXPANSION = /\$\{[^}$]*\}|\$\([^)$]*\)|`[^`]*`|\$[\w:@*$({]+|%\w+%|\{\}/g

export interface Location {
  /** Resolved, with `*` for each part that the text does not settle. */
  path: string
  isPattern: boolean
}

/** Where a word points, as far as its text shows. Undefined if it starts with an unknown value. */
export function locate(word: Word, cwd: string | undefined, context: RiskContext): Location | undefined {
  let text = word.text.slice(0, MAX_PATH)
  let isGuess = false
  if (!word.isLiteral || text[0] === '~') {
    const home = context.home ?? UNKNOWN_HOME
    const known = text
      .replace(HOST_HOME, () => context.hostHome ?? `${home}/.dsh`)
      .replace(HOME, () => home)
      .replace(TEMP, '/tmp/unnamed')
      .replace(HERE, '.')
    text = known.replace(EXPANSION, '*')
    isGuess = text !== known
    if (isGuess && text[0] === '*' && known[0] !== '*') return undefined
  }
  const path = resolvePath(cwd, text.startsWith(UNKNOWN_HOME) ? text.replaceAll('\\', '/') : text)
  return path === undefined ? undefined : { path, isPattern: word.hasGlob || isGuess }
}

/** Whether a name alone shows a file or folder to be disposable, wherever it lies. */
export function isDisposableName(name: string, context: RiskContext): boolean {
  const path = `/workspace/${baseName(name.replace(/[\\/]+\*?$/, ''))}`
  return placeOf(path, { ...context, workspaces: ['/workspace'] }) === 'disposable'
}
