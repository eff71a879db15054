// One `dsh` process, and the channel to the driver inside it.
import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process'
import type { Order, Report } from './driver.ts'
import { track } from './leftovers.ts'
import { type Exit, exitOf } from './processes.ts'

export class HostProcess {
  readonly child: ChildProcess
  readonly exit: Promise<Exit>
  readonly kill: () => void
  isRunning = true
  /** Set when the scripted model has it killed. */
  wasCrashed = false
  wasStopped = false

  constructor(args: string[], options: SpawnOptions) {
    this.child = spawn(process.execPath, args, { killSignal: 'SIGKILL', ...options })
    this.kill = track(() => this.child.kill('SIGKILL'))
    this.exit = exitOf(this.child).finally(() => (this.isRunning = false))
  }

  /** The text of the driver's next report, or `undefined` if the host ends first. Its first report means "ready". */
  async nextReport(): Promise<string | undefined> {
    const reported = new Promise<Report>((resolve) => this.child.once('message', resolve))
    const report = await Promise.race([reported, this.exit.then(() => undefined)])
    if (report?.error) throw new Error(report.error)
    return report && (report.text ?? '')
  }

  order(order: Order): Promise<string | undefined> {
    this.child.send(order, () => {}) // a closed channel shows as the host's exit
    return this.nextReport()
  }

  async stop(): Promise<Exit> {
    this.wasStopped ||= this.isRunning
    if (this.isRunning) await this.order({ kind: 'exit' })
    return this.exit
  }
}
