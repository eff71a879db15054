/** What each type of host row means. A reader throws a ZodError when its row has the wrong shape. */
import { type BodyOf, type EventBody, PLUGIN_NAME } from '../events.ts'
import { instructionFilesIn } from './instructions.ts'
import { Jobs } from './jobs.ts'
import { isRecord, parseJson } from '../json.ts'
import { readResult } from './results.ts'
import { readNotes, readToolRequest } from './tools.ts'
import * as shapes from './shapes.ts'

/** What a row's meaning can depend on, of the rows before it. */
export interface Memory {
  /** The session that gave a subagent its task. */
  parent: string | undefined
  jobs: Jobs
  /** A receipt is logged when it is queued, and again if it is delivered. */
  receiptIds: Set<string>
  unnamedMessages: number
  /** The calls that have no result yet. */
  calls: Map<string, BodyOf<'call'>>
  /** The human's `/goal` command, until it ends. */
  goalCommand: { id: string; args: string } | undefined
}

type RowReader = (data: unknown, memory: Memory) => EventBody[]

const PLUGIN_PREFIX = 'plugin:'
const GOAL_CONTROL = /^(?:clear|pause|resume|edit)?$/i
const NOTICE_ROLES = new Map<string, BodyOf<'notice'>['role']>([
  [PLUGIN_NAME, 'guard'],
  ['goal', 'goal-round'],
  ['subagent-settled', 'subagent-end'],
])

function textOf(blocks: shapes.Blocks): string {
  return blocks
    .filter((block) => block.type === 'text')
    .map((block) => block.text)
    .join('\n')
}

function authorOf({ kind, plugin }: shapes.Source): string {
  if (kind === 'plugin' && typeof plugin === 'string') return plugin
  return kind.startsWith(PLUGIN_PREFIX) ? kind.slice(PLUGIN_PREFIX.length) : kind
}

function idOf(message: { id?: string | undefined }, memory: Memory): string {
  return message.id ?? `unnamed-${++memory.unnamedMessages}`
}

function isReceipt(source: shapes.Source): boolean {
  return source.form === 'snapshot' && source.kind.startsWith('plugin') && authorOf(source) === PLUGIN_NAME
}

function readReceipts(id: string, source: shapes.Source, memory: Memory): EventBody[] {
  if (memory.receiptIds.has(id)) return []
  memory.receiptIds.add(id)
  return shapes.receiptSections.parse(source.sections).map(({ name, text }) => {
    const { format, body } = shapes.receipt.parse(parseJson(text))
    return { type: 'receipt', id, name, format, body }
  })
}

const readInboxSplice: RowReader = (data, memory) =>
  shapes.inboxSplice
    .parse(data)
    .inserted.flatMap((message) =>
      isReceipt(message.source) ? readReceipts(idOf(message, memory), message.source, memory) : [],
    )

/** Later hosts let a question time out. The message that answers it repeats it, so it reads as asked and answered now. */
function readLateAnswer(id: string, text: string, memory: Memory): EventBody[] {
  const reply = parseJson(text)
  return [
    ...called(id, undefined, 'ask_user_question', isRecord(reply) && { questions: reply.questions }, memory),
    ...answered(id, { content: [{ type: 'text', text }] }, {}, memory),
  ]
}

/** A chat app's notice is a digest of what a group said among themselves, and so no order. */
function isTyped({ kind, form }: shapes.Source): boolean {
  return kind === 'user' || (kind === 'im' && form !== 'notice')
}

const readMessage: RowReader = (data, memory) => {
  const message = shapes.message.parse(data)
  const { source } = message
  const id = idOf(message, memory)
  const text = textOf(message.content)
  if (isTyped(source)) return [{ type: 'human', id, text }]
  if (source.kind === 'agent-message' && memory.parent !== undefined && source.senderSessionId === memory.parent) {
    // The first block only names the sender.
    return [{ type: 'human', id, text: textOf(message.content.slice(1)) }]
  }
  if (source.kind === 'user-question-reply') return readLateAnswer(id, text, memory)
  if (isReceipt(source)) return readReceipts(id, source, memory)
  const author = authorOf(source)
  const summary = typeof source.summary === 'string' ? source.summary : ''
  const role = NOTICE_ROLES.get(author)
  return [
    {
      type: 'notice',
      id,
      author,
      role,
      summary,
      text,
      ...(source.kind === 'agent-instructions' && { files: instructionFilesIn(text) }),
    },
    ...(author === 'tool-jobs' ? memory.jobs.onNotice(text) : []),
  ]
}

/** The oldest logs keep a message's fields beside `turn` and `step`. */
function unwrapped(data: unknown): unknown {
  return isRecord(data) && 'message' in data ? data.message : data
}

const readReply: RowReader = (data, memory) => {
  const message = shapes.reply.parse(unwrapped(data))
  const hasCalls = message.content.some((block) => block.type === 'tool-call')
  return [{ type: 'reply', id: idOf(message, memory), text: textOf(message.content), hasCalls }]
}

function called(
  callId: string,
  rootCallId: string | undefined,
  name: string,
  given: unknown,
  memory: Memory,
): EventBody[] {
  const args = isRecord(given) ? given : {}
  memory.jobs.onCall(callId, name, args)
  const request = readToolRequest(name, args)
  const call = { type: 'call', callId, rootCallId, name, args, request, notes: readNotes(args) } as const
  memory.calls.set(callId, call)
  return [call]
}

const readCall: RowReader = (data, memory) => {
  const call = shapes.call.parse(data)
  return called(call.callId, undefined, call.name, parseJson(call.arguments), memory)
}

const readSubCall: RowReader = (data, memory) => {
  const call = shapes.subCall.parse(data)
  return called(call.subCallId, call.rootCallId ?? call.parentCallId, call.name, call.arguments, memory)
}

function answered(
  callId: string,
  { content, isError = false }: { content: shapes.Blocks; isError?: boolean | undefined },
  { error, meta }: { error?: { code?: string | undefined } | undefined; meta?: unknown },
  memory: Memory,
): EventBody[] {
  const text = textOf(content)
  const call = memory.calls.get(callId)
  memory.calls.delete(callId)
  return [
    readResult(call, { callId, text, isError, code: error?.code, meta }),
    ...memory.jobs.onResult(callId, text, isError),
  ]
}

const readToolResult: RowReader = (data, memory) => {
  if (isRecord(data) && 'callId' in data && !('message' in data)) {
    const result = shapes.flatResult.parse(data)
    return answered(result.callId, result, result, memory)
  }
  if (isRecord(data) && isRecord(data.message) && data.message.role === 'tool') {
    const result = shapes.toolRoleResult.parse(data)
    return answered(result.message.toolCallId, result.message, result, memory)
  }
  const result = shapes.blockResult.parse(data)
  const [block] = result.message.content
  return answered(block.toolCallId, block, result, memory)
}

const readSubResult: RowReader = (data, memory) => {
  const result = shapes.subResult.parse(data)
  return answered(result.subCallId, result, result, memory)
}

const readTurnEnd: RowReader = (data, memory) => {
  memory.calls.clear()
  const { turn, reason } = shapes.turnEnd.parse(data)
  return [{ type: 'turn-end', turn, reason: reason.kind }]
}

const readCommand: RowReader = (data, memory) => {
  const { commandId, name, args = '' } = shapes.command.parse(data)
  if (name === 'goal') memory.goalCommand = { id: commandId, args: args.trim() }
  return [{ type: 'command', id: commandId, name, args: args.trim() }]
}

const readCommandEnd: RowReader = (data, memory) => {
  const { commandId, kind } = shapes.commandEnd.parse(data)
  const isError = kind !== 'success'
  if (memory.goalCommand?.id !== commandId) return [{ type: 'command-end', id: commandId, isError }]
  const { args } = memory.goalCommand
  memory.goalCommand = undefined
  const objective = isError || GOAL_CONTROL.test(args) ? undefined : args.replace(/^edit\s+/i, '')
  return [{ type: 'command-end', id: commandId, isError, objective }]
}

const readGoalChange: RowReader = (data, memory) => {
  const { operation, goal } = shapes.goalChange.parse(data)
  return [{ type: 'goal', operation, goal, isByHuman: memory.goalCommand !== undefined }]
}

const readApprovalAsked: RowReader = (data) => {
  const { id, callId } = shapes.approvalAsked.parse(data)
  return [{ type: 'approval-asked', id, callId }]
}

const readApprovalDecided: RowReader = (data) => {
  const { id, outcome } = shapes.approvalDecided.parse(data)
  const decision = outcome === 'allowed-once' ? 'allowed' : outcome === 'unavailable' ? 'nobody asked' : 'rejected'
  return [{ type: 'approval-decided', id, decision, ...(outcome === 'cancelled' && { isCancelled: true as const }) }]
}

const readResume: RowReader = (_data, memory) => {
  // Jobs die with the host, and a new host numbers its own from 1.
  memory.jobs = new Jobs()
  memory.goalCommand = undefined
  return [{ type: 'resume' }]
}

export const ROW_READERS: ReadonlyMap<string, RowReader> = new Map<string, RowReader>([
  ['turn/start', (data) => [{ type: 'turn-start', ...shapes.turnStart.parse(data) }]],
  ['turn/end', readTurnEnd],
  ['user/message', readMessage],
  ['steering/message', (data, memory) => readMessage(unwrapped(data), memory)],
  ['assistant/message', readReply],
  ['agent/inbox/spliced', readInboxSplice],
  ['tool/call', readCall],
  ['tool/result', readToolResult],
  ['tool/code-dispatch-start', readSubCall],
  ['tool/code-dispatch', readSubResult],
  ['tool/ptc-dispatch-start', readSubCall],
  ['tool/ptc-dispatch', readSubResult],
  ['command/run', readCommand],
  ['command/done', readCommandEnd],
  ['goal/change', readGoalChange],
  ['approval/asked', readApprovalAsked],
  ['approval/decided', readApprovalDecided],
  [
    'approval/policy',
    (data) => [{ type: 'approval-policy', canAsk: shapes.approvalPolicy.parse(data).policy !== 'never' }],
  ],
  ['sandbox/mode', (data) => [{ type: 'sandbox-mode', ...shapes.sandboxMode.parse(data) }]],
  ['working-directory/change', (data) => [{ type: 'directory-change', ...shapes.directoryChange.parse(data) }]],
  [
    'workspace-root/change',
    (data) => [{ type: 'directory-change', isRoot: true, ...shapes.directoryChange.parse(data) }],
  ],
  ['job/settled', (data, { jobs }) => jobs.onSettled(shapes.jobSettled.parse(data))],
  ['session/end-seed', readResume],
])
