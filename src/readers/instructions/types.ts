import type { STATEFUL_ACTIONS } from '../../receipts/actions.ts'

export type StatefulAction = (typeof STATEFUL_ACTIONS)[number]

/** The parts of an action's target that the user named. A part left out admits any value. */
export interface RequestedTarget {
  /** As typed: relative, absolute or a bare file name. */
  path?: string
  package?: string
  version?: string
  profile?: string
  registry?: string
  service?: string
  remote?: string
  branch?: string
}

/** What would satisfy a requirement or acceptance. The first four are checkable. */
export type Demand =
  /** Run this command. With `mustPass`, it has to succeed too. */
  | { type: 'command'; command: string; mustPass: boolean }
  /** Run the tests, the build, the type checker or the linter, with no command named. */
  | { type: 'check'; kind: CheckKind; mustPass: boolean }
  | { type: 'action'; action: StatefulAction; target: RequestedTarget }
  | { type: 'remove'; path: string }
  /** Look, explain or propose: the reply satisfies it. `isQuestion` marks a plain question, which orders nothing. */
  | { type: 'answer'; isQuestion?: boolean }
  /** How something looks on a screen: only a person can judge it. */
  | { type: 'visual' }
  | { type: 'general' }

export const FILE_OPERATIONS = ['create', 'modify', 'delete'] as const

export type FileOperation = (typeof FILE_OPERATIONS)[number]

/** A ban may also name one way of changing a file, and leave the others free. */
export type BannedOperation = FileOperation | 'move' | 'overwrite'

export type FileKind = 'test' | 'prose' | 'source' | 'config' | 'lockfile' | 'any'

/** `branch` makes one, and `serve` starts the project's server. */
export type BannedAction = StatefulAction | GitAction | CheckKind | 'deploy' | 'add-dependency' | 'serve' | 'migrate'
type GitAction = 'force-push' | 'merge' | 'rebase' | 'amend' | 'open-pr' | 'branch' | 'switch'
type CheckKind = 'test' | 'build' | 'typecheck' | 'lint'

/** What a ban forbids. `unchecked` is carried and restated, and never refuses a call. */
export type BanScope =
  | {
      type: 'paths'
      /** Files, folders or globs as typed. */
      patterns: string[]
      operations: BannedOperation[]
      /** Everything else is banned: "only touch src/". */
      isInverted: boolean
      /** A generator or a package manager may still change them. */
      isByHandOnly?: boolean | undefined
    }
  | { type: 'file-kind'; kind: FileKind; operations: BannedOperation[] }
  /** For a commit, `target.path` is a file that must stay out of it. */
  | { type: 'action'; action: BannedAction; target: RequestedTarget }
  /** A command that starts with these words, or any command with this flag. `*` is every command. */
  | { type: 'command'; words: string[]; isByHandOnly?: boolean | undefined }
  | { type: 'read-only' }
  | { type: 'unchecked' }

export const READ_ONLY: BanScope = { type: 'read-only' }
export const UNCHECKED: BanScope = { type: 'unchecked' }

export function stopsAllWork(scope: BanScope): boolean {
  return scope.type === 'read-only' || (scope.type === 'file-kind' && scope.kind === 'source')
}

/** What an unclear ban may mean: the calls that `scope` would refuse, where they also bear every one of `names`. */
export interface Guess {
  scope: BanScope
  names: string[]
}

interface Clause {
  /** An exact part of the message. */
  text: string
  /** What it is about, in lower case: paths, names and content words. Later messages are matched on these. */
  subjects: string[]
}

export interface Request extends Clause {
  kind: 'requirement' | 'acceptance'
  demand: Demand
  /** How the user wants it done ("with sed", 用 pnpm), where they said. */
  method: string | undefined
  /** It may be no order at all, as with a wish, a report of trouble or a line of a document. Never report it as unmet. */
  isTentative?: boolean
}

export interface Ban extends Clause {
  kind: 'prohibition'
  scope: BanScope
  /** The prohibition chart says how each ends. */
  duration: 'waiting' | 'task' | 'for-now' | 'standing' | 'never' | 'rule'
  /** Paths as typed, and git's work (`git commit`), that the same message leaves free. */
  exceptions: string[]
  /** For a ban that is `unchecked`. The human is asked before such a call. */
  guesses?: Guess[] | undefined
}

/** Something that a message asks for, or may ask for, in the terms of a ban. */
export interface Need {
  scope: BanScope
  isCertain: boolean
}

/**
 * A message as the answer to a ban that waits. `hold` is a question, a no, or a request to think or to wait. `mixed`
 * both holds back and asks for work. `other` is none of these.
 */
export type Reply = 'work' | 'go-ahead' | 'continue' | 'mixed' | 'hold' | 'other'

export type Instruction = Request | Ban

/** A clause that changes what was said before. With no `subjects` it means the latest thing, or all that is open. */
export interface Amendment extends Clause {
  /** `replace` drops the matching item in favour of this message's requests. */
  effect: 'drop' | 'replace' | 'waive' | 'lift'
  /** For a lift, what is now allowed; for a drop, what is no longer wanted. */
  scope: BanScope | undefined
}

/** Everything that one human message says to the guard. */
export interface MessageReading {
  items: Instruction[]
  amendments: Amendment[]
  /** The message is, or starts with, a plain yes. */
  isAssent: boolean
  reply: Reply
  needs: Need[]
  /** It asks for a change or an action. Questions, "go on" and chatter do not. */
  asksForWork: boolean
  /** "No need to run the tests." */
  declinesChecks: boolean
  /** "Write a failing test first." */
  wantsFailingTest: boolean
  /** Clauses that tell the agent to wait for the user, or to leave something until later. */
  waits: { kind: 'wait' | 'defer'; text: string }[]
  /** The proposal id, when the whole message is `confirm rebind <id>` or `确认重绑定 <id>`. */
  confirmsRebind: string | undefined
  /** The user's own words: the message without quoted, code and pasted blocks that they did not adopt. */
  ownText: string
  /** Present when the message passed a limit: says which, and what was left unread. */
  overLimit?: string
}
