/** What Claude Code's result of a call says, by its fixed wordings and the details that it logs beside them. */
import { z } from 'zod'
import { type HumanAnswer, outcomeOf, type ShellOutcome, type ToolResult } from '../events.ts'
import { isMcpTool, mcpShellOutcome } from '../mcp.ts'
import { textArgument, type ToolCall } from '../requests.ts'
import { tagged } from '../transcripts/transcript.ts'

/** `toolUseResult`. A failed call has only a text there, and a subagent's call may have nothing. */
export const resultDetails = z
  .object({
    stdout: z.string(),
    stderr: z.string(),
    interrupted: z.boolean(),
    backgroundTaskId: z.string(),
    returnCodeInterpretation: z.string(),
    agentId: z.string(),
    status: z.string(),
    plan: z.string().nullable(),
    answers: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
    originalFile: z.string().nullable(),
  })
  .partial()
  .catch({})

export interface LoggedResult {
  text: string
  isError: boolean
  isDenied: boolean
  details: z.infer<typeof resultDetails>
}

const DENIAL =
  /^(?:The user doesn't want to (?:proceed|take)|Permission (?:to use|for this) |(?:Hook )?PreToolUse:\S+ )/
/** The host may add a note of its own after the user's words. */
const FEEDBACK = /the user said:\n([^]*?)(?:\n\nNote: The user's next message|$)/
const INTERRUPTION = /^(?:Exit code \d+\n)?(?:\[Request interrupted|Interrupted) by user/
const EXIT = /^Exit code (-?\d+)\n?/
const TIMEOUT = /^Command timed out after .*\n?/
const JOB_START = /^Command [^\n]{0,80}?background[^\n]{0,30}?\bID: (\w+)/
const SHELL_NOTE = /^\(Bash completed with no output\)$|\n?Shell cwd was reset to [^\n]{1,4096}$/
const SPILL = '<persisted-output>'
const CUT = /\.\.\. \[\d+ (?:characters|lines) truncated\] \.\.\./

export function readResult(call: ToolCall, logged: LoggedResult): ToolResult {
  const { text, isError, isDenied } = logged
  if (isError && (isDenied || DENIAL.test(text))) return { status: 'refused', text, answers: feedbackIn(text) }
  if (isError && INTERRUPTION.test(text)) return { status: 'unknown', text, cutOffBy: 'abort' }
  return { status: isError ? 'failed' : 'ran', text, ...detailsOf(call, logged) }
}

function feedbackIn(text: string): HumanAnswer[] {
  const mark = text.startsWith('The user') ? FEEDBACK.exec(text) : null
  return mark ? [{ text: mark[1]!, channel: 'answer', prompt: undefined }] : []
}

function detailsOf({ name, args, request }: ToolCall, logged: LoggedResult): Partial<ToolResult> | undefined {
  const { text, isError, details } = logged
  if (request.kind === 'shell') {
    if (isMcpTool(name)) return { status: 'ran', outcome: mcpShellOutcome(text) }
    const outcome = isError ? failureOf(text) : successOf(logged)
    return outcome && { status: 'ran', outcome }
  }
  if (isError) return request.kind === 'read' && text.includes('File does not exist') ? { file: 'missing' } : undefined
  switch (request.kind) {
    case 'glob':
      return text === 'No files found' ? { file: 'missing' } : undefined
    case 'write':
      if (text.startsWith('File created')) return { file: 'created' }
      return details.originalFile ? { diffs: [{ before: details.originalFile, after: request.content }] } : undefined
    case 'delegate':
      return { isReport: details.status === 'completed' }
    case 'question':
      return name === 'ExitPlanMode'
        ? { answers: [{ text: 'Yes.', channel: 'plan', prompt: details.plan ?? textArgument(args, 'plan') }] }
        : { answers: answersIn(details) }
    default:
      return undefined
  }
}

function answersIn({ answers = {} }: LoggedResult['details']): HumanAnswer[] {
  return Object.entries(answers).map(([prompt, said]) => ({
    text: [said].flat().join('\n'),
    channel: 'answer',
    prompt,
  }))
}

/** Undefined where the tool did not start the command. */
function failureOf(text: string): ShellOutcome | undefined {
  const exit = EXIT.exec(text)
  const output = text.slice(exit?.[0].length ?? 0)
  if (TIMEOUT.test(output)) return outcomeOf(output.replace(TIMEOUT, ''), { ending: 'timed-out' })
  return exit ? outcomeOf(output, { exit: Number(exit[1]), isTruncated: CUT.test(output) }) : undefined
}

function successOf({ text, details }: LoggedResult): ShellOutcome {
  const { stdout, stderr, backgroundTaskId, interrupted, returnCodeInterpretation } = details
  const jobId = backgroundTaskId ?? (stdout === undefined ? JOB_START.exec(text)?.[1] : undefined)
  if (jobId !== undefined) return outcomeOf(stdout ?? '', { ending: 'running', jobId })
  const isSpilled = text.startsWith(SPILL)
  const output = (isSpilled && stdout ? `${stdout}\n${stderr ?? ''}` : text).replace(SHELL_NOTE, '')
  if (interrupted) return outcomeOf(output, { ending: 'killed' })
  // Claude Code calls it no error when grep or diff exits with 1, and then says what that means.
  return outcomeOf(output, { exit: returnCodeInterpretation ? 1 : 0, isTruncated: isSpilled || CUT.test(output) })
}

/** How a background command ended, from a notification or from the tool that reads its output. */
export function readJobEnd(report: string): ShellOutcome | undefined {
  const status = tagged(report, 'status')
  if (status === undefined || status === 'running' || status === 'pending') return undefined
  const output = (tagged(report, 'output') ?? tagged(report, 'stdout') ?? '').trim()
  if (status === 'killed' || status === 'stopped') return outcomeOf(output, { ending: 'killed' })
  const exit = tagged(report, 'exit_code') ?? /exit code (-?\d+)\)?$/.exec(tagged(report, 'summary') ?? '')?.[1]
  return outcomeOf(output, { exit: exit === undefined ? undefined : Number(exit), isTruncated: CUT.test(output) })
}
