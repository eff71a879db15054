/** Runs programs for the adapters, through the host's shell. Where a probe has pinned the program, that one runs. */
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { defaultDshHome } from '../../hosts/dsh/find-logs.ts'
import type { Executable } from '../../receipts/actions.ts'
import { type CommandOutput, readBack, runAsSession, type RunOptions } from '../read-back.ts'
import type { Probe } from './adapter.ts'
import { identify, invocation } from './executable.ts'

export const NETWORK_TIMEOUT_MS = 60_000

type Words = readonly [program: string, ...args: string[]]

/** Nobody is there to type a password. */
const UNATTENDED = { GIT_TERMINAL_PROMPT: '0' }

function lineOf({ executable }: Probe, [program, ...args]: Words): string {
  return invocation(executable?.name === program ? executable : { path: program }, args, process)
}

/** The output of a command that succeeded in the read-only sandbox. */
export function look(probe: Probe, words: Words, options: RunOptions): Promise<string | undefined> {
  return readBack(probe.live, lineOf(probe, words), { signal: probe.signal, env: UNATTENDED, ...options })
}

/** Runs in the session's own sandbox. That lets npm write to the temp folder, but not to its usual cache. */
export async function runProgram(probe: Probe, words: Words, options: RunOptions): Promise<CommandOutput> {
  const line = lineOf(probe, words)
  const cache = await mkdtemp(join(tmpdir(), 'dsh-guard-'))
  // The host keeps its own variables from a command, and `dsh` would then work on another home.
  const env = { ...UNATTENDED, npm_config_cache: cache, DSH_HOME: defaultDshHome(process.env) }
  const notRun = (reason: string): CommandOutput => ({ exit: 1, stdout: '', stderr: reason })
  try {
    return (await runAsSession(probe.live, line, { signal: probe.signal, env, ...options })) ?? notRun('No shell.')
  } catch (error) {
    // The host rejects when it cannot set the sandbox up.
    return notRun((error as Error).message)
  } finally {
    await rm(cache, { recursive: true, force: true })
  }
}

export function pin({ live, signal }: Probe, program: Pick<Executable, 'name' | 'path'>): Promise<Executable> {
  return identify(program, process, (line) => readBack(live, line, { signal, timeoutMs: NETWORK_TIMEOUT_MS }))
}
