/** Runs the guard's own commands through the host's shell and sandbox. They leave no event and ask no approval. */
import { type HostShell, runInShell } from './later-hosts.ts'
import type { LiveSession } from './live-session.ts'

const READ_BACK_TIMEOUT_MS = 5000

interface HostSandboxPolicy {
  resolve(request: object): { workspaceRoot: string }
}

export interface RunOptions {
  cwd?: string | undefined
  signal?: AbortSignal | undefined
  timeoutMs?: number
  env?: Record<string, string>
}

export interface CommandOutput {
  exit: number | null
  stdout: string
  stderr: string
}

/**
 * The output of a look at the world, always in the read-only sandbox: the agent controls the repository's git configuration,
 * and git runs what that names. Undefined if the command fails, or the host has no shell or sandbox.
 */
export async function readBack(live: LiveSession, command: string, options: RunOptions): Promise<string | undefined> {
  const output = await runAsSession(live, command, options, { mode: 'read-only' }).catch(() => undefined)
  return output?.exit === 0 ? output.stdout.trimEnd() : undefined
}

/** Runs a command with no more rights than the session's own shell has. Undefined where the host has no such shell. */
export async function runAsSession(
  { ctx, agent }: LiveSession,
  command: string,
  { cwd, signal, env, timeoutMs = READ_BACK_TIMEOUT_MS }: RunOptions,
  narrowing?: { mode: 'read-only' },
): Promise<CommandOutput | undefined> {
  const shell: HostShell | undefined = ctx.get('shell')
  const policies: HostSandboxPolicy | undefined = ctx.get('sandboxPolicy')
  if (!shell || !policies) return undefined
  const sandboxPolicy = policies.resolve({ session: agent.session, ...narrowing })
  const { exitCode, stdout, stderr } = await runInShell(shell, {
    command,
    workdir: cwd ?? sandboxPolicy.workspaceRoot,
    sandboxPolicy,
    timeoutMs,
    signal,
    env,
  })
  return { exit: exitCode, stdout: stdout.text, stderr: stderr.text }
}
