/** What Codex's output of a call says. Each generation of its shell tool has a form of its own. */
import { z } from 'zod'
import { parseJson } from '../json.ts'
import { type HumanAnswer, outcomeOf, type ShellOutcome, type ToolResult } from '../events.ts'
import { isMcpTool, mcpShellOutcome } from '../mcp.ts'
import type { ToolCall } from '../requests.ts'

const DENIAL =
  /^(?:(?:Command|Tool call) blocked by PreToolUse hook|(?:exec command|patch) rejected|\w+ failed[^\n]{0,2000}Rejected\()/
const ABORTED = /^(?:Wall time: .*\n)?aborted(?: by user|$)/
const SANDBOX_DENIAL = /^(?:failed in sandbox|exec_command failed[^\n]{0,2000}?(?:Sandbox\(Denied|SandboxDenied))/
/** Code Mode puts this before a long text that a script printed. */
const CUT_NOTE = /^(?:Warning: truncated output .*\n)?Total output lines: \d+\n\n/
const HEADING = /^(?:Exit code: |Chunk ID: |Wall time: |Command: )/
const OUTPUT_MARK = /\nOutput:(?:\n|$)/
const EXIT = /^(?:Exit code: |Process exited with code )(-?\d+)$/m
const RUNNING = /^Process running with session ID (\d+)$/m
const TIMEOUT = /^command timed out after \d+ milliseconds\n?/
const CUT = /…\d+ (?:tokens|chars) truncated…|\[\.\.\. (?:omitted \d+ of \d+ lines|output truncated)/

const jsonOutput = z.object({
  output: z.string(),
  exit_code: z.number().nullish(),
  session_id: z.number().nullish(),
  metadata: z.object({ exit_code: z.number() }).optional(),
})
const questions = z.array(z.object({ id: z.string(), question: z.string() }))
const answers = z.object({ answers: z.record(z.string(), z.object({ answers: z.array(z.string()) })) })

export function endedWith(output: string, exit: number | undefined, jobId?: string): ShellOutcome {
  const isTruncated = CUT.test(output)
  if (jobId !== undefined) return outcomeOf(output, { ending: 'running', jobId, isTruncated })
  if (TIMEOUT.test(output)) return outcomeOf(output.replace(TIMEOUT, ''), { ending: 'timed-out', isTruncated })
  return outcomeOf(output, { exit, isTruncated })
}

/** Undefined for a text that is no command's report. */
export function readOutcome(printed: string): ShellOutcome | undefined {
  const text = printed.replace(CUT_NOTE, '')
  if (text.startsWith('{')) {
    const json = jsonOutput.safeParse(parseJson(text)).data
    return (
      json &&
      endedWith(json.output, json.metadata?.exit_code ?? json.exit_code ?? undefined, json.session_id?.toString())
    )
  }
  const mark = HEADING.test(text) ? OUTPUT_MARK.exec(text) : null
  if (!mark) return undefined
  const heading = text.slice(0, mark.index)
  const exit = EXIT.exec(heading)?.[1]
  const output = text.slice(mark.index + mark[0].length)
  return endedWith(output, exit === undefined ? undefined : Number(exit), RUNNING.exec(heading)?.[1])
}

export function readResult({ name, args, request }: ToolCall, text: string): ToolResult {
  if (DENIAL.test(text)) return { status: 'refused', text }
  if (ABORTED.test(text)) return { status: 'unknown', text, cutOffBy: 'abort' }
  if (request.kind === 'question') return { status: 'ran', text, answers: answersIn(args.questions, text) }
  if (request.kind === 'patch') {
    return { status: text.includes('Success. Updated the following files') ? 'ran' : 'failed', text }
  }
  if (request.kind !== 'shell') return { status: 'ran', text }
  if (isMcpTool(name)) return ran(mcpShellOutcome(readOutcome(text)?.output ?? text))
  const outcome = SANDBOX_DENIAL.test(text) ? outcomeOf(text, { exit: 1, isSandboxDenied: true }) : readOutcome(text)
  // The heading holds a time and an id, which would make every repeat look like news.
  return outcome ? ran(outcome) : { status: 'failed', text }
}

export function ran(outcome: ShellOutcome): ToolResult {
  return { status: 'ran', text: outcome.output, outcome }
}

function answersIn(asked: unknown, text: string): HumanAnswer[] {
  const given = answers.safeParse(parseJson(text)).data?.answers ?? {}
  return Object.entries(given).map(([id, { answers: said }]) => ({
    text: said.map((one) => one.replace(/^user_note: /, '')).join('\n'),
    channel: 'answer',
    prompt: questions.safeParse(asked).data?.find((question) => question.id === id)?.question,
  }))
}
