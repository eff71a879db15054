import type { Ledger } from '../ledger.ts'

export class RebindBook {
  readonly ledger: Ledger

  constructor(ledger: Ledger) {
    this.ledger = ledger
  }
}
