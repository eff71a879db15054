import type { Arguments } from '../../shell/arguments.ts'
import type { FileEffect, ProgramCall, ShellAction, Word } from '../types.ts'

/** What a git command means. Nothing outside this folder matches git's words. All paths are resolved. */
export interface GitCommand extends GitFacts {
  subcommand: string
  args: readonly Word[]
  /** The folder that git works in, after `-C`. */
  cwd: string | undefined
  /** It looks at the repository and changes nothing. */
  onlyReads: boolean
  /** It may put the current branch on another commit. */
  movesBranch: boolean
}

export interface GitFacts {
  /** Undefined where it may change files that its text does not name. */
  effects?: FileEffect[]
  action?: ShellAction
  /** Absent, like `switchesTo`, for a command that runs on another machine. */
  move?: WorktreeMove
  /** What it puts in the index, and whether that is all below its folder. */
  staged?: { paths: string[]; isAll: boolean }
  /** How many of the latest commits it takes back, and which changes leave the files with them. */
  rewind?: { count: number; drops: 'none' | 'theirs' | 'all' }
  switchesTo?: BranchSwitch
  renamesBranch?: boolean
  /** A repository or work tree that it makes. */
  made?: { by: 'init' | 'clone' | 'worktree'; folder: string }
  loss?: GitLoss
  keeps?: GitBackup
  /** It takes an entry off the stash. */
  spendsStash?: boolean
  /** It takes the patch that it is given out of the files. */
  reversesPatch?: boolean
  /** It runs, or has later commands run, without the repository's hooks. */
  skipsHooks?: boolean
  /** Its output is a diff of the files as they now are. */
  diffsFiles?: boolean
  /** `isWhole` leaves no file out. The short form prints nothing for a clean tree. */
  status?: { isWhole: boolean; form: 'long' | 'short' | 'other' }
  /** The file whose content at some revision it prints, as written. */
  prints?: Word
  /** Shell lines that it runs: an alias, or `rebase --exec`. */
  runs?: string[]
  /** The requests that it can meet without changing a file's content. */
  chores?: readonly ('undo' | 'branch' | 'stage' | 'tag')[]
}

/** A swap of the working tree's content for content that git already holds. */
export type WorktreeMove = Readonly<
  /** With no `paths`, the whole tree. */
  | { kind: 'stash'; paths?: string[]; takesUntracked?: boolean }
  | { kind: 'stash-pop' | 'stash-apply' }
  | { kind: 'stash-drop'; isAll: boolean }
  /** Back to HEAD or the index. A wildcard stands as the folder that holds its matches; an unknown path is left out. */
  | { kind: 'restore'; paths: string[]; isWholeTree: boolean; isFromIndex: boolean }
  /** To another branch or revision: the whole tree, or only `paths`. */
  | { kind: 'switch'; paths?: string[] }
>

export interface BranchSwitch {
  /** Undefined where the text does not name it, as with `git switch -`. */
  branch: string | undefined
  isNew: boolean
}

/** What a command may destroy for good. */
export interface GitLoss {
  kind:
    | 'reset-hard'
    | 'discard'
    | 'clean'
    | 'worktree-remove'
    | 'stash-drop'
    | 'branch-delete'
    | 'rewrite-history'
    | 'expire'
    | 'force-push'
    | 'remote-delete'
  /** For a loss of files. Empty for the whole work tree. */
  pathspecs?: readonly Word[]
  reachesIgnored?: boolean
  /** It goes into submodules or other nested repositories: `only` leaves the outer one alone. */
  reachesNested?: 'too' | 'only' | undefined
  /** A push that fails if the remote has moved. */
  hasLease?: boolean
  /** Branches or stash entries. */
  names?: string[]
  /** The words that make it risky, where the subcommand alone does not. */
  phrase?: string
}

/** A copy that a command makes: of all uncommitted changes, or of the commits that lead to `revision` or to any. */
export type GitBackup =
  | { kind: 'stash' | 'patch'; hasUntracked: boolean }
  | { kind: 'branch'; revision?: string; isAll: boolean }

/** One subcommand's call: `args` follow the subcommand, and `cwd` follows `-C`. */
export interface GitCall extends ProgramCall, Arguments {
  subcommand: string
}
