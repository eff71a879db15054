/** The neutral vocabulary that every agent's log is decoded into. Tool names, markers and error codes end before it. */
import type { Replacement, ToolCall } from './requests.ts'

/** The name under which the guard signs its messages and receipts. */
export const PLUGIN_NAME = 'statechart-guard'

/** A host logs a denial with no author, so the text must carry one. */
export const REFUSAL_MARK = `Refused by ${PLUGIN_NAME}`

/** The mark starts the last line, since a host shows only the start of a refusal. Release 1.0.0 began with it. */
export function refusalText(message: string, codes: readonly string[]): string {
  return `${message}\n${REFUSAL_MARK} (${codes.join(', ')}).`
}

export interface SessionHeader {
  id: string
  /** The agent that wrote the log, if it is not DSH. */
  agent?: 'claude-code' | 'codex'
  /** DSH's log format, 0 to 4. */
  format: number
  createdAt: number
  /** The workspace, as the host spelled it. */
  cwd: string | undefined
  /** True only for a subagent: a human's fork has a parent too. */
  isSubagent: boolean
  parentSession: string | undefined
}

/** How a shell command ended, parsed from the host's markers. */
export interface ShellOutcome {
  /** Standard output and error, without the host's markers. */
  output: string
  /** Undefined unless the command exited by itself. */
  exit: number | undefined
  ending: 'exited' | 'timed-out' | 'killed' | 'running'
  /** Part of the output was cut or spilled to a file. */
  isTruncated: boolean
  isSandboxDenied: boolean
  /** The background job that carries on, when `ending` is `running`. */
  jobId: string | undefined
  /** A persistent shell was replaced: the next command starts in the workspace, with fresh variables. */
  isShellReset?: true
}

/** A command that exited with an unknown status, unless `facts` say otherwise. */
export function outcomeOf(output: string, facts: Partial<ShellOutcome>): ShellOutcome {
  const { exit, ending = 'exited', isTruncated = false, isSandboxDenied = false, jobId } = facts
  return { output, exit, ending, isTruncated, isSandboxDenied, jobId }
}

export interface Goal {
  id: string
  revision: number
  /** `complete` once it is. */
  phase: string
}

/** The human's reply to a question card, or their approval of a plan. */
export interface HumanAnswer {
  text: string
  channel: 'answer' | 'plan'
  /** The model's text that they responded to. It has no authority of its own. */
  prompt: string | undefined
}

export interface ToolResult {
  /** `failed` is an error of the tool, not a command's exit status. `unknown` was cut off and may have had effects. */
  status: 'ran' | 'failed' | 'refused' | 'unknown'
  text: string
  cutOffBy?: 'crash' | 'abort' | 'timeout' | undefined
  /** For a shell call that ran. */
  outcome?: ShellOutcome | undefined
  /** A write made a new file, or a read or a glob found none. */
  file?: 'created' | 'missing'
  /** What a write replaced, where the host says. */
  diffs?: readonly Replacement[]
  /** A patch stopped halfway. These of its files, by position, are as they were. */
  unapplied?: readonly number[]
  answers?: readonly HumanAnswer[]
  /** The text is the report of delegated work that has finished. */
  isReport?: boolean
}

export interface InstructionFile {
  /** From the project's root. The user's own file starts with `~` or `$`. */
  path: string
  text: string
  /** It was loaded at the start, and not on entering its folder. */
  isForAllWork: boolean
}

export type EventBody =
  | { type: 'turn-start'; turn: number }
  /** `reason` is the host's: completed, interrupted, aborted, error and so on. */
  | { type: 'turn-end'; turn: number; reason: string }
  /**
   * A message whose source is `user`. In a subagent's log that is the parent agent, not a person.
   * `plan` is the agent's own plan, where the message approves one.
   */
  | { type: 'human'; id: string; text: string; plan?: string }
  /** Any other message that the model sees. `author` is the plugin's name, or else the source kind. */
  | {
      type: 'notice'
      id: string
      author: string
      role: 'guard' | 'goal-round' | 'subagent-end' | undefined
      /** It comes from another agent, whose calls the log lacks. */
      isOfUnseenWork?: boolean
      summary: string
      text: string
      /** The project's instruction files, where the host is showing them to the model. */
      files?: readonly InstructionFile[] | undefined
    }
  /** An assistant message. One with no calls is an attempt to end the turn. */
  | { type: 'reply'; id: string; text: string; hasCalls: boolean }
  /** `rootCallId` is the `program` call that made it. */
  | ({ type: 'call'; callId: string; rootCallId: string | undefined } & ToolCall)
  /** Only a call's first result: the copy that pruning logs is dropped. */
  | ({ type: 'result'; callId: string } & ToolResult)
  /**
   * A background job ended. The host's notice gives one with no output; the first call that finds the
   * job ended gives one with all the output read so far. So a job may end twice, the second time with its output.
   */
  | { type: 'job-end'; jobId: string; outcome: ShellOutcome }
  /** A slash command that the human ran; `args` is trimmed. */
  | { type: 'command'; id: string; name: string; args: string }
  /** `objective` is the goal that the command set, in the human's words. */
  | { type: 'command-end'; id: string; isError: boolean; objective?: string | undefined }
  /** `operation` is create, edit, pause, resume, complete, clear or another. `goal` is undefined once it is cleared. */
  | { type: 'goal'; operation: string; goal: Goal | undefined; isByHuman: boolean }
  | { type: 'approval-asked'; id: string; callId: string | undefined }
  | { type: 'approval-decided'; id: string; decision: 'allowed' | 'rejected' | 'nobody asked'; isCancelled?: true }
  | { type: 'approval-policy'; canAsk: boolean }
  | { type: 'sandbox-mode'; mode: string }
  /** With `isRoot` the session has moved to another checkout, which is now its workspace. */
  | { type: 'directory-change'; cwd: string; isRoot?: boolean }
  /** The model's history was replaced by a summary. */
  | { type: 'compaction' }
  /** The session was reopened, or a fork's copied events ended. */
  | { type: 'resume' }
  /** A fact that the live guard recorded. `body` is unchecked until a reader of that `name` parses it. */
  | { type: 'receipt'; id: string; name: string; format: number; body: unknown }
  /** A row of a known type that does not have that type's shape. */
  | { type: 'damage'; problem: string }

export type LogEvent = EventBody & {
  /** The host's sequence number. Migrations change it, so it never goes into an id or a digest. */
  seq: number
  time: number
  /** Copied from the parent into a fork's log: the work of another session. */
  isInherited: boolean
}

export type BodyOf<Type extends EventBody['type']> = Extract<EventBody, { type: Type }>
export type EventOf<Type extends LogEvent['type']> = Extract<LogEvent, { type: Type }>
