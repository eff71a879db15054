import type { Human } from './driver.ts'
import type { Files } from './files.ts'
import type { Exit } from './processes.ts'
import type { Model, ModelRequest } from './replies.ts'
import type { StoredLog } from './stored-logs.ts'

/** The folders of one run, all below `root`, which is also the host's HOME and TMPDIR. */
export interface Place {
  root: string
  home: string
  workspace: string
}

/** `approval` is 'allowed-once' or 'rejected'. `answers` mounts ask_user_question: an option's label selects it. */
export interface Options extends Human {
  model?: Model
  /** Our plugin by default. `false` for none; a path or spec gets a `dsh plugin add` of its own. */
  plugin?: string | false
  /** The configuration of our row. */
  guard?: object
  /** Row id to that row's whole configuration. An armed goal runs 256 rounds: cap it with `goal.defaultMaxGoalRounds`. */
  config?: Record<string, object>
  /** Further plugins: an absolute path or package name, or a module's source, which may import host packages. */
  plugins?: (string | { path?: string; source?: string; config?: object })[]
  /** Raw patch rows. */
  patch?: object[]
  /** Written into the workspace. One that starts with `#!` is executable. */
  files?: Files
  /** Makes the workspace a repository on branch main, with `files` committed. */
  git?: boolean
  workspace?: string
  env?: Record<string, string>
  /** Goes on with an earlier run's session, in its home and workspace. Other options do not carry over. */
  resume?: Result
  /** Starts a new session in an earlier run's home and workspace. */
  reuse?: Result
  /** For each host process. On expiry it is killed, and `exitCode` is `null`. */
  timeoutMs?: number
}

/** `exitCode` is that of the last process; `stdout` and `stderr` are those of all. */
export interface Result extends Place, Exit, StoredLog {
  sessionId: string
  /** What the human read after each text step. */
  replies: string[]
  requests: ModelRequest[]
  /** The logs of the session's subagents, oldest first. */
  children: StoredLog[]
  seconds: number
  /** Under vitest this happens by itself, after the file's last test. */
  cleanup(): void
}
