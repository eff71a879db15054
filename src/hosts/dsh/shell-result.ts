/**
 * Reads how a command ended from the text that the host's shell tools return. The host puts its markers last, each
 * on a line of its own and with no newline after them, so the same words anywhere else are the command's output.
 */
import { outcomeOf, type ShellOutcome } from '../events.ts'

type Facts = Partial<ShellOutcome>
type Marker = readonly [pattern: RegExp, facts: (value: string | undefined) => Facts]

/** Longer last lines are output. The longest marker holds two file paths. */
const MAX_MARKER_LENGTH = 10_000

const KILLED: Facts = { ending: 'killed', exit: undefined }
const TIMED_OUT: Facts = { ending: 'timed-out', exit: undefined }
const RUNNING: Facts = { ending: 'running', exit: undefined }
const exited = (code: string | undefined): Facts => ({ exit: code === undefined ? undefined : Number(code) })
const noStatus = (): Facts => exited(undefined)

const SANDBOX_DENIAL = '[sandbox: file access denied under '

/** The places for a marker, from the last line upwards. Each takes one line at most. */
const MARKER_PLACES: readonly (readonly Marker[])[] = [
  [
    [/^\[(?:output|result) truncated\]$/, () => ({ isTruncated: true })],
    [/^The persistent (?:bash|pwsh) shell was reset; .*\.$/, () => ({ ...noStatus(), isShellReset: true })],
    [/^The command keeps running in the background\. .*\.$/, () => RUNNING],
  ],
  [
    [/^\[exit code: (?:(-?\d+)|null)\]$/, exited],
    [/^\[Command finished with exit code (-?\d+)\]$/, exited],
    [/^\[Command timed out or OOM\]$/, () => TIMED_OUT],
    [/^\[(?:shell )?killed by signal: \w+\]$/, () => KILLED],
    [/^\[shell exited(?:: code (-?\d+))?\]$/, exited],
    [/^\[still running after [\d.]+ms; moved to background job ([^\s\]]+)\]$/, (jobId) => ({ ...RUNNING, jobId })],
    [/^\[status: completed, exit code: (-?\d+)\]$/, exited],
    [
      /^\[status: completed, exit code: (-?\d+); \[sandbox: file access denied .*\]$/,
      (code) => ({ ...exited(code), isSandboxDenied: true }),
    ],
    [/^\[status: completed(?:, .*)?\]$/, noStatus],
    [/^\[status: (?:running|stopping)(?:, .*)?\]$/, () => RUNNING],
    [/^\[status: (?:killed|failed)(?:, .*)?\]$/, () => KILLED],
    // A terminal reports on its shell, never on the command that was typed into it.
    [/^\[session: (?:running|exited code=\S+ signal=\S+)\]$/, noStatus],
  ],
  [
    [/^\[wait: (?:timeout|inferred_idle)\]$/, () => RUNNING],
    [/^\[wait: (?:stdin_read|session_exit)\]$/, noStatus],
    [/^\[stopped: .*\]$/, () => KILLED],
  ],
  [[/^\[timed out after [\d.]+ms\]$/, () => TIMED_OUT]],
  [[/^\[sandbox: escalation available .*\]$/, () => ({})]],
  [
    [/^\[sandbox: file access denied under \S+ mode\]$/, () => ({ isSandboxDenied: true })],
    [/^\[sandbox: the sandbox runner itself failed .*\]$/, noStatus],
  ],
  [[/^\[(?:output truncated|some output was dropped from memory).*\]$/, () => ({ isTruncated: true })]],
]

const JOB_START = /^started background job (\S+)$/
const SPILL_NOTE = /^\((?:Omitted \d+ bytes\.|More bytes were omitted\.) Full formatted result stored at: .*\)$/
const PERSISTENT_TIMEOUT = /^Your command timed out after \d+ seconds or experienced an OOM error\. .*\n?/
const NO_OUTPUT = /^\(no (?:new )?output\)$/
const STDERR_HEADING = /^\[stderr\]\n/m
const STDOUT_CUT = /\n\[output truncated; full output: [^\n]{0,4096}\](?=\n\[stderr\]\n)/
const CLIPPED = /<response clipped><NOTE>[^<]{0,400}<\/NOTE>\n?/g

/** `isError` means that the host refused, aborted or could not start the command, so it has no exit status. */
export function parseShellResult(text: string, isError: boolean): ShellOutcome {
  const outcome = outcomeOf(text, { exit: 0 })
  if (isError) return { ...outcome, ...KILLED, isSandboxDenied: text.includes(SANDBOX_DENIAL) }
  const jobId = JOB_START.exec(text)?.[1]
  if (jobId !== undefined) return { ...outcome, ...RUNNING, output: '', jobId }

  takeSpillNote(outcome)
  takeMarkers(outcome)
  if (outcome.exit === undefined && PERSISTENT_TIMEOUT.test(outcome.output)) {
    Object.assign(outcome, TIMED_OUT, { output: outcome.output.replace(PERSISTENT_TIMEOUT, '') })
  }
  const whole = outcome.output.replace(STDOUT_CUT, '').replace(CLIPPED, '')
  outcome.isTruncated ||= whole.length < outcome.output.length
  outcome.output = NO_OUTPUT.test(whole) ? '' : whole.replace(STDERR_HEADING, '')
  return outcome
}

function lastLine(text: string): string {
  const line = text.slice(text.lastIndexOf('\n') + 1)
  return line.length > MAX_MARKER_LENGTH ? '' : line
}

function takeSpillNote(outcome: ShellOutcome): void {
  if (!outcome.output.endsWith(')')) return
  const line = lastLine(outcome.output)
  if (!SPILL_NOTE.test(line)) return
  outcome.output = outcome.output.slice(0, -line.length - '\n\n'.length)
  outcome.isTruncated = true
  // With no preview left, any exit marker went with it.
  if (outcome.output === '') outcome.exit = undefined
}

function takeMarkers(outcome: ShellOutcome): void {
  if (!outcome.output.endsWith(']') && !outcome.output.endsWith('.')) return
  let line = lastLine(outcome.output)
  for (const place of MARKER_PLACES) {
    for (const [pattern, facts] of place) {
      const match = pattern.exec(line)
      if (match === null) continue
      Object.assign(outcome, facts(match[1]))
      outcome.output = outcome.output.slice(0, -line.length - 1)
      line = lastLine(outcome.output)
      break
    }
  }
}
