import type { Ledger } from '../ledger.ts'

export class LoopBook {
  readonly ledger: Ledger

  constructor(ledger: Ledger) {
    this.ledger = ledger
  }
}
