/** What the world and the judges are told. Each fact follows from the log alone. */
import type { Unstashing } from '../../machines/stash.ts'
import type { Instance } from '../charts/instance.ts'
import type { EventOf, LogEvent, ToolResult } from '../hosts/events.ts'
import type { Replacement, ToolCall } from '../hosts/requests.ts'
import type { Check, CheckVerdict } from '../readers/checks/types.ts'
import type { ReadingWithOrders } from '../readers/rules/message-orders.ts'
import type { BanScope } from '../readers/instructions/types.ts'
import type { ReplyReading } from '../readers/replies/types.ts'
import type { ShellAction } from '../readers/programs/types.ts'
import type { Order } from '../readers/rules/types.ts'
import type { Wording } from '../readers/sentence.ts'
import type { FileEffect, ShellScript } from '../readers/shell/types.ts'
import type { Receipt } from '../receipts/all.ts'
import type { RiskyWork } from '../receipts/review.ts'
import type { Snapshot, Standing, VersionFacts } from '../receipts/snapshots.ts'

/** Why a call must not run. A judge raises one when its chart says so, and withdraws it when the chart relents. */
export interface Objection {
  /** Whether the result of a call that ran all the same shows that there is nothing to report. */
  isMoot?(result: CallResult): boolean
  /** Whether the turn's closing message leaves nothing to report of such a call. */
  isOldNews?: ((closing: string) => boolean) | undefined
  /** Such a call repeats an earlier one that shares a name with it. By default, one of its turn with its `instances`. */
  deeds?: readonly string[]
  /** The finding that it leaves; a refusal with none is only an answer to the model. */
  finding: 'risk' | 'loop' | 'prohibition' | undefined
  /** A stable code, such as `RELIABILITY_GUARD_RISK`. */
  code: string
  /** The fact, then the shortest way on. */
  message: string
  /** The fact alone, for a person. */
  reason?: Wording
  /** Ask the human through the host's approval seam instead of refusing. */
  asksHuman: boolean
  /** It asks on a guess, so the call runs if nobody can be asked. */
  isGuess?: boolean
  /** The instances that will be open if the call runs all the same. Settling them resolves the finding. */
  instances?: readonly Instance[]
}

/** A tool call, from its `call` event until its result. Judges must not keep it longer: it holds the whole text. */
export interface Call extends ToolCall {
  /** The host's call id. */
  id: string
  /** Unique in the session, even where a provider reuses call ids. */
  ref: string
  /** 1 for the session's first call. The guard's tools call it `call_seq`. */
  number: number
  turn: number
  time: number
  /** The session's clock when the call was logged. */
  startedAt: number
  /** The `program` call that made it. */
  rootCallId: string | undefined
  script: ShellScript | undefined
  /** All that its text shows it doing to files, also through scripts that the session wrote. `index` is the command's. */
  effects: readonly (FileEffect & { index: number })[]
  checks: readonly Check[]
  /** Keyed by the judge that objects. */
  objections: ReadonlyMap<string, Objection>
}

/** What a call's own text says. */
export type ReadCall = Pick<Call, 'request' | 'script' | 'effects' | 'checks'>

export interface CallResult extends ToolResult {
  verdicts: readonly CheckVerdict[]
}

/** What is known of one file's change. */
export interface Alteration {
  path: string
  change: 'created' | 'modified' | 'deleted'
  /** What shows that it happened, if anything does. */
  confirmedBy?: 'snapshot' | 'file-tool' | 'exit-status' | undefined
  facts?: VersionFacts | undefined
  /** Only a snapshot gives these three. */
  ids?: { before?: string | undefined; after?: string | undefined } | undefined
  standing?: Standing | undefined
  isExecutable?: boolean | undefined
  /** Without ids, the new content follows from the whole text, from an edit, or from the file that it was taken from. */
  text?: string | undefined
  replacements?: readonly Replacement[]
  from?: string | undefined
  /** A snapshot shows that what a command's text suggested did not happen. */
  isAsLastSeen?: boolean
}

/** One thing that a finished call did, in the order in which it happened. */
export type Work =
  | (Alteration & {
      type: 'changed'
      /** A by-product comes from a formatter, a commit's hook, a check or an install. */
      by: 'file-tool' | 'command' | 'by-product'
      /** A snapshot saw `sed -i`, a here-document or a codemod write it, and no build. */
      isAuthored?: boolean
      /** A recursive delete, whose path may be a folder. */
      isRecursive?: boolean
      isMove?: boolean
    })
  /** Content that the agent did not write: git swapped it in, or no call explains it. Nobody is blamed for it. */
  | (Alteration & { type: 'shifted'; by: 'git' | 'others'; leavesBranch?: boolean | undefined })
  | { type: 'unresolved'; text: string }
  | { type: 'observed'; path: string; state: 'present' | 'absent'; source: string }
  /** `isOnOtherBranch`: its line switched branches before it and again after it. */
  | { type: 'checked'; verdict: CheckVerdict; command: string; isOnOtherBranch?: boolean }
  /** `succeeded` is undefined where the exit status is another command's and the output does not say. */
  | { type: 'acted'; action: ShellAction; succeeded: boolean | undefined; command: string }
  | { type: 'staged'; paths: readonly string[] }
  /** To the last commit, unless `isFromIndex`. With `sparesChanges`, the index holds some of the session's. */
  | { type: 'restored'; paths: readonly string[]; isFromIndex?: boolean; sparesChanges?: boolean }
  /** The latest commits were taken back. `drops` says which changes left the files. */
  | { type: 'uncommitted'; count: number; drops: 'none' | 'theirs' | 'all' }
  /** With no `paths`, the whole tree. `elsewhere` is git's folder, where that is outside the workspace. */
  | { type: 'stashed'; paths?: readonly string[]; takesUntracked?: boolean; elsewhere?: string }
  /** `keepsStash` is an apply, and not a pop. */
  | { type: 'unstashed'; outcome?: Unstashing; keepsStash?: boolean; elsewhere?: string }
  | { type: 'stash-dropped'; isAll: boolean; elsewhere?: string }

export type WorkOf<Type extends Work['type']> = Extract<Work, { type: Type }>

/** The call that did a piece of work. */
export interface Origin {
  /** The call's `ref`, or for a subagent's work the id of the receipt that reports it. */
  ref: string
  /** The number of the call, or of the latest call when a subagent's work arrived. */
  number: number
  /** The session's clock when the call began. */
  startedAt: number
  /** Undefined for a subagent's work. */
  call: Call | undefined
  /** The subagent's session id. */
  child: string | undefined
}

/** The `child` of what a crashed call did. Like a lost subagent's work, it is the session's debt and no turn's. */
export const CRASH = 'crash'

/** A check that passed. `Passes` says whether its source is still what it saw. */
export interface Pass {
  verdict: CheckVerdict
  /** Without its call, which must not be kept. */
  origin: Origin
  at: number
}

/** Something that the human said. Nothing else gives items, lifts bans, clears calls or waives debts. */
export interface HumanMessage {
  /** The id of the message, command or call that carries it. */
  id: string
  text: string
  channel: 'chat' | 'goal' | 'answer' | 'plan'
  reading: ReadingWithOrders
  /** For an answer or an approved plan, the model's text that the human responded to. It has no authority of its own. */
  prompt: string | undefined
}

/** What a piece of work came to, beside what it says. */
export interface Consequence {
  /** The paths whose changes went with a dropped stash or commit. */
  lost?: readonly string[]
  /** It is a delete that took nothing but what the session had made, and so is no change. */
  isTidying?: boolean
  /** The change outdates no pass: it is to comments, layout, prose or data. */
  isInert?: boolean
  /** The change put the file back as the session found it, and no commit holds what it took back. */
  isUndone?: boolean
  /** What a green check became. */
  pass?: Pass
  /** The passes that hold again, now that their source is back. */
  revived?: readonly Pass[]
}

export type GapKind =
  | 'claim'
  | 'unverified'
  | 'failed-check'
  | 'open-requirement'
  | 'review'
  | 'unexplained-failure'
  | 'integrity'

/** Where a project's rule stands. */
export interface BanSource {
  file: string
  line: number
}

/** What a judge returns. The fold passes each on to every judge, as a fact like any other. */
export type Ruling =
  /** With no `objection`, the judge withdraws its earlier one. */
  | { type: 'objection'; call: Call; objection: Objection | undefined }
  /** It is resolved once its instances have been settled or waived. */
  | {
      type: 'finding'
      kind: GapKind | 'prohibition'
      message: Wording
      instances: readonly Instance[]
      callId?: string | undefined
    }
  /** The guard may have missed something. `blinds` says which calls may therefore have escaped a ban or a risk rule. */
  | { type: 'doubt'; problem: Wording; blinds?: 'pending calls' | 'all calls' | undefined }
  /** The log contradicts a certificate that it holds. */
  | { type: 'contradiction'; problem: Wording }
  /** A project's rule forbids this. If it `isFirm`, the human's asking for the thing does not set it aside unasked. */
  | { type: 'ban-set'; text: string; scope: BanScope; isFirm: boolean; source: BanSource; sourceRef: string }
  | { type: 'order-set'; text: string; order: Order; source: BanSource; sourceRef: string }
  /** The human waived this debt, and its chart has moved. */
  | { type: 'waived'; debt: Instance }
  /** Risky work that this session, as a subagent, leaves to its parent to have reviewed. */
  | { type: 'deferred'; work: RiskyWork }

/** The events that other facts replace. */
type Interpreted = 'human' | 'command' | 'command-end' | 'call' | 'result' | 'turn-end' | 'receipt' | 'damage'

export type Fact =
  | Exclude<LogEvent, { type: Interpreted }>
  | (Receipt & Pick<EventOf<'receipt'>, 'id' | 'seq' | 'isInherited'>)
  /** All that a snapshot showed of changes outside a call's own has been given as work. */
  | { type: 'looked'; at: Snapshot['at'] }
  /** A fork's copy of its parent's log has ended. */
  | { type: 'fork' }
  | ({ type: 'human' } & HumanMessage)
  /** In a subagent's log, a message from its parent. */
  | { type: 'task'; text: string }
  /** The human ran `/context-guard <verb> <rest>`. */
  | { type: 'command'; id: string; verb: string; rest: string; text: string }
  | { type: 'call'; call: Call }
  /** A finished call gives `call-end`, then `work` for each thing that it did, then `result`. */
  | { type: 'call-end'; call: Call; result: CallResult }
  | ({ type: 'work'; work: Work; origin: Origin } & Consequence)
  | { type: 'result'; call: Call; result: CallResult }
  /** The background job that `call` started has ended. It can come twice: the host's notice has no output. */
  | { type: 'job-result'; call: Call; result: CallResult }
  /** The agent tries to end its turn. Judges record disclosures here, and the gate then decides. */
  | { type: 'closing'; reply: ReplyReading; text: string }
  /** The turn's findings are taken at `turn-ending`, and its work is forgotten at `turn-ended`. */
  | { type: 'turn-ending'; reason: string }
  | { type: 'turn-ended' }
  | Ruling

export type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>
