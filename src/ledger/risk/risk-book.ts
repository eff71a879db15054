import type { Ledger } from '../ledger.ts'

export class RiskBook {
  readonly ledger: Ledger

  constructor(ledger: Ledger) {
    this.ledger = ledger
  }
}
