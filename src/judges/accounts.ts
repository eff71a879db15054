/** What each turn answered for, and how that stood when it ended. */
import { requirementItem } from '../../machines/requirement-item.ts'
import { claim } from '../../machines/claim.ts'
import type { Instance } from '../charts/instance.ts'
import type { CheckVerdict } from '../readers/checks/types.ts'
import type { Fact } from '../world/facts.ts'
import { Assurances, type Proof } from './assurance.ts'
import type { ChangeJudge } from './changes/judge.ts'
import { isListed, type Obligation } from './changes/obligation-index.ts'
import type { StatedClaim } from './claims/judge.ts'
import type { Item } from './items/item.ts'
import type { Court, Judge } from './judge.ts'
import type { Attempt } from './traces/deeds.ts'
import type { Traces } from './traces/judge.ts'

export interface TurnAccount {
  turn: number
  /** The `seq` of the turn's end. */
  seq: number
  calls: number
  requests: Item[]
  changes: Obligation[]
  claims: StatedClaim[]
  /** The last outcome of each check that it ran. */
  runs: { command: string; result: CheckVerdict['result']; passed: number | undefined }[]
  /** What it left open. */
  debts: Instance[]
  proof: Proof | undefined
  /** Its commit, push, release or deployment. */
  deed: Attempt | undefined
}

type AccountCourt = Court & { changes: ChangeJudge; traces: Traces }

export class Accounts implements Judge {
  /** One for each turn that has ended. */
  readonly all: TurnAccount[] = []
  readonly assurances: Assurances
  readonly #court: AccountCourt
  readonly #runs = new Map<string, TurnAccount['runs'][number]>()
  #firstInstance = 0
  #callsBefore = 0
  /** Older instances that the turn's findings name. */
  #named: Instance[] = []

  constructor(court: AccountCourt) {
    this.#court = court
    this.assurances = new Assurances(court)
  }

  take(fact: Fact): void {
    if (fact.type === 'finding') this.#named.push(...fact.instances)
    else if (fact.type === 'turn-ending') this.#close()
    else if (fact.type === 'work' && fact.work.type === 'checked') {
      const { check, result, counts } = fact.work.verdict
      this.#runs.set(check.label, { command: check.label, result, passed: counts?.passed })
    }
  }

  #close(): void {
    const { charts, calls, session } = this.#court
    const started = charts.all.slice(this.#firstInstance)
    const changes = [...this.#court.changes.ofTurn].filter(isListed)
    this.all.push({
      turn: session.turn,
      seq: session.cause.seq,
      calls: calls.records.length - this.#callsBefore,
      requests: started.filter(({ chart }) => chart === requirementItem.id) as Item[],
      changes,
      claims: started.filter(({ chart }) => chart === claim.id) as StatedClaim[],
      runs: [...this.#runs.values()],
      debts: [...new Set([...started, ...changes, ...this.#named])].filter((instance) => instance.has('open')),
      proof: this.assurances.of(changes),
      deed: this.#court.traces.deeds.outcomeAfter(this.#callsBefore),
    })
    this.#firstInstance = charts.all.length
    this.#callsBefore = calls.records.length
    this.#named = []
    this.#runs.clear()
  }
}
