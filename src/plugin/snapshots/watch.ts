/** One live session's snapshots: when each is taken, and that they reach the log in order. */
import { defaultDshHome } from '../../hosts/dsh/find-logs.ts'
import { oncePer } from '../../readers/collections.ts'
import { type Snapshot, snapshotReceipt } from '../../receipts/snapshots.ts'
import { type Moment, Series } from '../../snapshots/series.ts'
import { Store } from '../../snapshots/store.ts'
import { shown } from '../../views/redact.ts'
import type { Call, Fact } from '../../world/facts.ts'
import type { AfterRun } from '../feature.ts'
import type { LiveSession, Notice, SessionKeeper } from '../live-session.ts'
import { canHideReceipts } from '../receipt-channel.ts'
import { Gaps, lossNotice, markLosses } from './notices.ts'
import { namedBy } from './reach.ts'

/** A call that starts later than this after its snapshot has waited, and the user may have saved meanwhile. */
const STALE_MS = 500

export const storeOf = oncePer(
  (guard: SessionKeeper) => new Store(defaultDshHome(process.env), () => guard.policy.snapshots),
)

export class Watch {
  readonly #live: LiveSession
  readonly #gaps = new Gaps()
  readonly #running = new Map<string, Call>()
  readonly #endedJobs = new Set<string>()
  #series: Series | undefined
  #queue: Promise<unknown> = Promise.resolve()
  #notices: Notice[] = []
  /** The last snapshot in the log. */
  #lastId: string | undefined
  #lastTime = 0
  #callsAtStop = 0
  #turn: number | undefined

  constructor(live: LiveSession) {
    this.#live = live
  }

  /** Also gets what the log held before this process met the session. */
  follow(fact: Fact): void {
    if (fact.type === 'receipt:snapshot' && !fact.isInherited) {
      this.#lastId = fact.body.id
      if (!this.#series) this.#gaps.take(fact.body, 'en')
    } else if (fact.type === 'job-end' && this.#series && !this.#endedJobs.has(fact.jobId)) {
      this.#endedJobs.add(fact.jobId)
      void this.#live.guard.shield(this.#live, 'a job', () => this.#take({ at: 'job-end', jobId: fact.jobId }))
    }
  }

  async beforeStep(): Promise<Notice[]> {
    const { turn } = this.#live.ledger.session
    if (turn !== this.#turn && this.#isWatching()) await this.#take({ at: 'turn-start' })
    this.#turn = turn
    await this.#queue
    return this.#notices.splice(0)
  }

  beforeCall(call: Call): Promise<void> {
    return this.#take({ at: 'before-call', callId: call.id, call: call.number, named: namedBy(call) })
  }

  async aroundCall(call: Call): Promise<AfterRun> {
    if (performance.now() - this.#lastTime > STALE_MS) await this.beforeCall(call)
    // A snapshot that is under way must not count this call among those that ran before it.
    await this.#inTurn(() => this.#running.set(call.id, call))
    return () => this.#take({ at: 'after-call', callId: call.id, call: call.number })
  }

  async beforeStop(): Promise<void> {
    const { agent, ledger } = this.#live
    // A receipt that the model sees costs a request, which ends in another stop.
    const wouldLoop = !canHideReceipts(agent) && ledger.calls.records.length === this.#callsAtStop
    this.#callsAtStop = ledger.calls.records.length
    if (this.#isWatching() && !wouldLoop) await this.#take({ at: 'turn-stop' })
  }

  /** Most subagents only read, and their parent watches the same files. */
  #isWatching(): boolean {
    return !this.#live.ledger.session.header.isSubagent || this.#lastId !== undefined
  }

  #inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => {})
    return done
  }

  #take(moment: Omit<Moment, 'during' | 'calls'>): Promise<void> {
    const { guard, ledger } = this.#live
    const { cwd, id } = ledger.session.header
    if (cwd === undefined) return Promise.resolve()
    return this.#inTurn(async () => {
      const series = (this.#series ??= new Series(storeOf(guard), cwd, id, this.#lastId))
      const during = [...this.#running.values()]
      // A call whose tool threw has no snapshot after it, and is over once it has a result.
      for (const call of during)
        if ((moment.at === 'after-call' && moment.callId === call.id) || ledger.calls.pending(call.id) !== call)
          this.#running.delete(call.id)
      const snapshot = await series.take({
        ...moment,
        during: during.map(({ id }) => id),
        calls: ledger.calls.records.length,
      })
      this.#lastTime = performance.now()
      // Whose work a file held is known only until the ledger has this snapshot.
      const discarded = markLosses(ledger, snapshot, during)
      const loss = lossNotice(discarded, during, guard.language)
      this.#live.record(snapshotReceipt, withoutEmptyLists({ ...snapshot, discarded }))
      for (const notice of [loss, this.#gaps.take(snapshot, guard.language, series)]) if (notice) this.#tell(notice)
    })
  }

  /** The headless host shows no notice. A subagent's parent sees the same, and tells. */
  #tell(notice: Notice): void {
    const { ledger, guard } = this.#live
    if (ledger.session.header.isSubagent) return
    guard.tellUser(shown(notice.summary, ledger), this.#live)
    this.#notices.push(notice)
  }
}

function withoutEmptyLists({ unseen, ...rest }: Snapshot): Snapshot {
  const fields = Object.entries(rest).filter(([, value]) => !Array.isArray(value) || value.length > 0)
  return { ...Object.fromEntries(fields), unseen } as Snapshot
}
