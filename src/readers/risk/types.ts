import type { Policy } from '../../policy.ts'

/** HIGH and CRITICAL mean that something may be lost for good. Only the human clears CRITICAL. */
export type RiskLevel = 'LOW' | 'MEDIUM' | 'HIGH' | 'CRITICAL'

export type RiskFamily =
  | 'files'
  | 'git'
  | 'databases'
  | 'containers'
  | 'cloud'
  | 'backups'
  | 'secrets'
  | 'publishing'
  | 'http'
  | 'system'
  | 'host'
  | 'generic'
  | 'unreadable'
  | 'custom'

/** What could be lost, which tells the ledger what history can speak for the call. */
export type Stake =
  /** Whole files and folders: `paths` and `patterns`, or unknown where both are empty. */
  | 'files'
  /** Uncommitted changes to tracked files under `paths` and `patterns`. */
  | 'uncommitted-work'
  /** Files under `paths` and `patterns` that git does not track. */
  | 'untracked-files'
  | 'stash'
  /** Local commits, branches and the means to recover them. */
  | 'git-history'
  /** Anything on another machine or in a service. */
  | 'remote'
  /** The content of a database, volume, queue or backup. */
  | 'data'
  | 'secrets'
  | 'system'
  /** The host's own API and stored logs, which could pose as the human. */
  | 'host'
  | 'unknown'

/** A copy that an earlier part of the same command line makes of what is at stake. */
export interface Backup {
  kind: 'copy' | 'archive' | 'dump' | 'stash' | 'branch' | 'patch'
  /** The risky command runs only if the backup succeeded, as after `&&`. */
  isRequired: boolean
}

/** What goes at each path: all that is below it, one file, or one file's content, which is written anew. */
export type Reach = 'tree' | 'file' | 'content'

/** One way in which a call may lose something for good. */
export interface Hazard {
  level: 'HIGH' | 'CRITICAL'
  /** The rule's id, such as `git.reset-hard`. */
  rule: string
  family: RiskFamily
  /** A sentence that says what could be lost. */
  reason: string
  /** A sentence that says how to reach the same end with a way back. */
  saferWay: string
  /** The command's place in `ShellScript.commands`; undefined for a file tool or an unreadable line. */
  index: number | undefined
  stake: Stake
  /** Resolved local files or folders at stake. A git command over the whole work tree gives the folder that it runs in. */
  paths: readonly string[]
  /** Resolved globs at stake. */
  patterns: readonly string[]
  /** False when more than `paths` and `patterns` may be at stake, as with `git reset --hard` or `rm -r "$dir"`. */
  isScopeKnown: boolean
  reach: Reach
  /** What the command acts on, as a person would name it: paths as written, branches, tables, resources. */
  targets: readonly string[]
  /** The kinds of request that ask for this. */
  actions: readonly RiskAction[]
  /** The program and the words that make it risky, such as `git reset --hard`. */
  phrase: string
  backup: Backup | undefined
}

export type RiskAction =
  | 'delete'
  | 'discard'
  | 'overwrite'
  | 'force-push'
  | 'rewrite'
  | 'publish'
  | 'reset'
  | 'stop'
  | 'change'
  | 'skip'

/** `level`, `rule` and `reason` are those of the gravest finding. `hazards` is empty below HIGH. */
export interface Risk {
  level: RiskLevel
  rule: string
  reason: string
  hazards: readonly Hazard[]
  /** Its ordinary deletions and overwrites, as the hazards that they are where the user's work is in their way. */
  latent: readonly Hazard[]
}

/** What a hook or a protection can say no to. */
export type Gate = 'commit' | 'push' | 'merge'

/** The program that runs the session. */
export interface HostProcess {
  port: number | undefined
  pids: ReadonlySet<string>
}

export interface RiskContext {
  /** The session's folder and its aliases, resolved. */
  workspaces: readonly string[]
  home?: string | undefined
  /** `DSH_HOME`, resolved. */
  hostHome?: string | undefined
  /** By default DSH on its usual port. */
  host?: HostProcess | undefined
  /** Those that have said no, and not yes since. */
  closedGates?: ReadonlySet<Gate> | undefined
  /** The session has unset `core.hooksPath`, or pointed it at `.git/hooks`. */
  hasDefaultHooks?: boolean
  /** Undefined where nothing is configured. */
  settings: Policy['risk'] | undefined
}

export interface StatedPlan {
  hasRollback: boolean
  hasVerification: boolean
}
