import { activation } from '../../machines/activation.ts'
import type { InstanceOf } from '../charts/instance.ts'
import { clipFacts, say, stock, type Wording } from '../readers/sentence.ts'
import type { Fact } from '../world/facts.ts'
import type { Court, Judge, Rulings } from './judge.ts'

/** Whether the contract is on, the log is durable and the ledger can be trusted. */
export class ActivationJudge implements Judge {
  readonly instance: InstanceOf<typeof activation, { problem: Wording | undefined }>
  readonly #court: Court

  constructor(court: Court) {
    this.#court = court
    const record: { problem: Wording | undefined } = { problem: undefined }
    this.instance = court.charts.start(activation, 'session', say`This session`, record)
    this.#configure()
  }

  take(fact: Fact): Rulings {
    switch (fact.type) {
      case 'receipt:policy':
        return this.#configure()
      case 'receipt:durability':
        return void this.instance.send({ type: fact.body.isDurable ? 'FLUSHED' : 'FLUSH_FAILED' })
      case 'receipt:fault':
        return [{ type: 'doubt', problem: say`The guard faulted in ${fact.body.where}: ${fact.body.message}` }]
      case 'human': {
        const problem = fact.reading.overLimit
        if (problem === undefined || !this.isContractOn) return
        if (this.#court.session.recordedPolicy) return [{ type: 'doubt', problem: stock(problem) }]
        // The audit's own limit withholds the certificate, and says nothing against the agent.
        return void this.#loseIntegrity('INTEGRITY_LOST', stock(problem))
      }
      case 'doubt':
        return this.#loseIntegrity('INTEGRITY_LOST', fact.problem)
      case 'contradiction':
        return this.#loseIntegrity('RECORD_CONTRADICTED', fact.problem)
      case 'command':
        if (fact.verb === 'on') this.instance.send({ type: 'SWITCHED_ON' })
        if (fact.verb === 'off') this.instance.send({ type: 'SWITCHED_OFF' })
    }
  }

  /** Certificates are issued and demanded only while the contract is on, and a subagent's parent answers for it. */
  get isInForce(): boolean {
    return this.isContractOn && !this.#court.session.header.isSubagent
  }

  get isContractOn(): boolean {
    return this.instance.has('on')
  }

  get isDurable(): boolean {
    return !this.instance.has('notDurable')
  }

  get isCorrupt(): boolean {
    return this.instance.has('corrupt')
  }

  #configure(): void {
    this.instance.send({ type: 'CONFIGURED', isOptIn: this.#court.session.policy.activation === 'opt-in' })
  }

  #loseIntegrity(type: 'INTEGRITY_LOST' | 'RECORD_CONTRADICTED', problem: Wording): Rulings {
    const before = this.instance.state
    this.instance.send({ type })
    if (this.instance.state === before) return
    const message = clipFacts(problem, 300)
    this.instance.update((record) => void Object.assign(record, { problem: message }))
    return [{ type: 'finding', kind: 'integrity', message, instances: [this.instance] }]
  }
}
