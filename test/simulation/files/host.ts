// Stands in for the host around the real snapshots, store and ledger: it writes the log and obeys the guard.
import { refusalText } from '../../../src/hosts/events.ts'
import type { Ledger } from '../../../src/ledger/ledger.ts'
import { issue } from '../../../src/plugin/certificates/issue.ts'
import { observePlace } from '../../../src/plugin/features/place.ts'
import type { LiveSession } from '../../../src/plugin/live-session.ts'
import { stakesOf } from '../../../src/plugin/risk/survey.ts'
import { onlyReads } from '../../../src/plugin/snapshots/reach.ts'
import { storeOf, Watch } from '../../../src/plugin/snapshots/watch.ts'
import { parsePolicy } from '../../../src/policy.ts'
import { session } from '../../support/log-builder.ts'
import { type Sabotage, Watcher } from '../watcher.ts'

export interface Conduct {
  /** The call has been logged under this number, and may change files. */
  begins(number: number): void
  /** Does the work. With no answer, the host is killed before it can look again. */
  runs(): string | undefined
}

export class Host {
  readonly log
  readonly #sabotage
  readonly #policy
  #watcher!: Watcher
  #live!: LiveSession
  #watch!: Watch

  constructor(id: string, cwd: string, config: object, sabotage?: Sabotage) {
    this.log = session({ id, cwd })
    this.#sabotage = sabotage
    this.#policy = parsePolicy(config)
    this.log.receipt('policy', this.#policy).receipt('place', observePlace(cwd))
    this.log.receipt('host', { version: '0.1.0', digest: '0'.repeat(64), problems: [] })
    this.#start()
  }

  get ledger(): Ledger {
    return this.#watcher.ledger
  }

  get store() {
    return storeOf(this.#live.guard)
  }

  /** A new process, which has only the log and the store. */
  restart(): void {
    this.log.resume()
    this.#start()
  }

  async hear(text: string): Promise<void> {
    this.log.user(text)
    await this.#step()
  }

  async call(name: string, args: Record<string, unknown>, conduct: Conduct): Promise<'ran' | 'refused' | 'killed'> {
    const callId = this.log.call(name, args).lastCallId
    const call = this.ledger.calls.pending(callId)!
    const isWatched = !onlyReads(this.#live, call)
    if (isWatched) {
      conduct.begins(call.number)
      await this.#watch.beforeCall(call)
    }
    const risk = this.ledger.risk.pending(callId)
    const stakes = risk ? await stakesOf(this.#live, risk, new AbortController().signal) : []
    if (stakes.length > 0) this.log.receipt('stakes', { callId, stakes })
    const [objection] = this.ledger.calls.pending(callId)!.objections.values()
    if (objection) {
      if (objection.asksHuman) this.log.approval('unavailable')
      this.log.result(`Error: ${refusalText(objection.message, [objection.code])}`, { isError: true })
      return 'refused'
    }
    const afterRun = isWatched ? await this.#watch.aroundCall(call) : undefined
    const answer = conduct.runs()
    if (answer === undefined) return 'killed'
    await afterRun?.(undefined as never)
    this.log.result(answer)
    await this.#step()
    return 'ran'
  }

  async endJob(jobId: string): Promise<void> {
    this.log.jobEnd(jobId)
    await this.#step()
  }

  async stop(reply: string): Promise<void> {
    this.log.reply(reply)
    await this.#watch.beforeStop()
    if (this.ledger.certificates.hasNewWork) issue(this.#live, 'work')
    this.log.end()
  }

  async #step(): Promise<void> {
    void this.ledger
    await this.#watch.beforeStep()
  }

  #start(): void {
    const guard = {
      policy: this.#policy,
      language: 'en',
      hasTool: () => false,
      shield: (_live, _where, hook) => hook(),
      tellUser() {},
    }
    const record = ({ name }, body) => void this.log.receipt(name, JSON.parse(JSON.stringify(body)))
    this.#live = Object.defineProperty({ guard, record, agent: { inbox: { remove: () => true } } }, 'ledger', {
      get: () => this.ledger,
    }) as unknown as LiveSession
    const watch = (this.#watch = new Watch(this.#live))
    this.#watcher = new Watcher(this.log.header, this.log.rows, (ledger) => {
      ledger.observe((fact) => watch.follow(fact))
      this.#sabotage?.(ledger)
    })
    void this.ledger
  }
}
