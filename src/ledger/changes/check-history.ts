/** What earlier events say about how far the next check can be trusted. */
import { placeReceipt } from '../../log/receipts/session.ts'
import { checksOnlyItself } from '../../readers/checks/scope.ts'
import type { Check, CheckVerdict } from '../../readers/checks/types.ts'
import { showsProjectChecks } from '../../readers/files.ts'
import { listedFolders } from '../../readers/shell/observations.ts'
import type { Ledger } from '../ledger.ts'
import { TestWeakening } from './test-weakening.ts'

export interface CheckRun {
  label: string
  cause: CheckVerdict['cause']
  reason: string
  /** The ledger's clock. */
  at: number
  /** The number of its call. */
  number: number
  /** When the stash that was in force was made; 0 if none was. */
  stashedAt: number
}

export class CheckHistory {
  /** The project has a check: one was run, named by the user or seen in the workspace. */
  hasKnownCheck = false
  lastPass: CheckRun | undefined
  /** The latest check that failed or proved nothing. */
  lastSetback: CheckRun | undefined
  readonly weakening: TestWeakening
  readonly #ledger: Ledger
  readonly #stashedAt: number[] = []
  #userWantsFailingTest = false

  constructor(ledger: Ledger) {
    this.#ledger = ledger
    this.weakening = new TestWeakening(ledger)
    ledger.onReceipt(placeReceipt, ({ hasChecks }) => void (this.hasKnownCheck ||= hasChecks))
    ledger.on('human', ({ reading }) => {
      this.hasKnownCheck ||= reading.items.some((item) => 'demand' in item && item.demand.type === 'check')
      if (reading.asksForWork) this.#userWantsFailingTest = reading.wantsFailingTest
    })
    ledger.on('result', ({ name, script }, { text }) => {
      if (this.hasKnownCheck) return
      if (name === 'glob' || (script && listedFolders(script).length > 0)) this.hasKnownCheck = showsProjectChecks(text)
    })
    ledger.on('work', (work, { number }) => {
      if (work.type === 'stashed') this.#stashedAt.push(ledger.clock)
      else if (work.type === 'unstashed') this.#stashedAt.pop()
      else if (work.type === 'checked') this.#note(work.verdict, ledger.clock, number)
      else if (!this.hasKnownCheck && work.type === 'observed' && work.state === 'present') {
        this.hasKnownCheck = showsProjectChecks(ledger.workspace.show(work.path))
      }
    })
  }

  get isWeakened(): boolean {
    return this.weakening.path !== undefined
  }

  /** Whether a change made at this time is set aside in a stash. */
  isStashed(changedAt: number): boolean {
    return changedAt < (this.#stashedAt.at(-1) ?? 0)
  }

  wantsFailure({ kind }: Check): boolean {
    return this.#userWantsFailingTest && (kind === 'test' || kind === 'run')
  }

  hasSetbackSince(clock: number): boolean {
    return (this.lastSetback?.at ?? 0) > clock
  }

  #note({ check, result, cause, reason }: CheckVerdict, at: number, number: number): void {
    if (
      cause === 'not-run' ||
      (checksOnlyItself(check) && (result === 'pass' || this.#ledger.changes.isThrowaway(check.tool)))
    )
      return
    this.hasKnownCheck ||= !check.isAdHoc && cause !== 'could-not-start'
    const stashedAt = this.#stashedAt.at(-1) ?? 0
    this[result === 'pass' ? 'lastPass' : 'lastSetback'] = { label: check.label, cause, reason, at, number, stashedAt }
  }
}
