// Plays one session in the headless profile.
import type { Human, Report } from './driver.ts'
import type { HostProcess } from './host-process.ts'
import type { Options, Place, Result } from './options.ts'
import { WITHOUT_STOCK_RUNNER, driverRow } from './patch-rows.ts'
import type { ModelRequest } from './replies.ts'
import { type Stage, sessionLogs, setStage } from './stage.ts'
import type { StoredLog } from './stored-logs.ts'

/** As a step: the host ends, and the next text step resumes the session in a new process. */
export const RESTART = Symbol('restart')

interface SoFar extends Place, StoredLog {
  replies: string[]
  requests: ModelRequest[]
}

/**
 * Text is a message or a slash command, and the next step waits until the agent is idle. A function runs in
 * the test process; a string that it returns is said next. First, or just after RESTART, it finds no host running.
 */
type Step = string | typeof RESTART | ((soFar: SoFar) => unknown)

export interface RunOptions extends Options {
  /** One task for the stock runner, as `dsh --profile headless "<task>"` takes it. */
  task?: string
  steps?: Step[]
}

export async function run(options: RunOptions): Promise<Result> {
  const { task, steps } = options
  if ((task === undefined) === (steps === undefined)) throw new Error('Give either task or steps.')
  if (!steps && (options.approval || options.answers || options.resume)) {
    throw new Error('approval, answers and resume need steps: the stock runner has no human and no past.')
  }
  const stage = await setStage(options, 'headless')
  try {
    if (steps) await play(stage, options, steps)
    else stage.boot([], [task!], 'ignore')
    return await stage.result()
  } finally {
    stage.strike()
  }
}

async function play(stage: Stage, options: Options, steps: Step[]): Promise<void> {
  const { place, sessionId, replies, requests } = stage
  let host: HostProcess | undefined
  let human: Human = options
  let resume = options.resume !== undefined

  /** Gives no host if it cannot boot or has ended unasked; the result then tells why. */
  async function runningHost(): Promise<HostProcess | undefined> {
    if (host?.isRunning) return host
    if (host && !host.wasCrashed) return undefined
    host = stage.boot([...WITHOUT_STOCK_RUNNER, driverRow(human)], [], 'ipc')
    host.child.on('message', (report: Report) => (human = report.human))
    if ((await host.nextReport()) !== undefined) await host.order({ kind: 'open', sessionId, resume })
    resume = true
    return host.isRunning ? host : undefined
  }

  for (const step of steps) {
    if (step === RESTART) {
      await (host ?? (await runningHost()))?.stop()
      if (!(host?.wasStopped || host?.wasCrashed)) return
      host = undefined
      continue
    }
    const text =
      typeof step === 'string'
        ? step
        : await step({ ...place, ...sessionLogs(place.home, sessionId), replies, requests })
    if (typeof text !== 'string') continue
    const running = await runningHost()
    if (!running) return
    replies.push((await running.order({ kind: 'say', text })) ?? '')
  }
  await (host ?? (await runningHost()))?.stop()
}
