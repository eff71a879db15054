import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process'

export interface Exit {
  /** `null` when the process was killed. */
  exitCode: number | null
  stdout: string
  stderr: string
}

/** Collects a child's output until it ends. */
export function exitOf(child: ChildProcess): Promise<Exit> {
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text: string) => (output[name] += text))
  }
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (exitCode) => resolve({ exitCode, ...output }))
  })
}

/** Runs a program and gives its output, or throws with it. */
export async function mustRun(program: string, args: string[], options: SpawnOptions): Promise<string> {
  const { exitCode, stdout, stderr } = await exitOf(
    spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options }),
  )
  if (exitCode !== 0) throw new Error(`${program} ${args.join(' ')} exited ${exitCode}\n${stdout}\n${stderr}`)
  return stdout
}
