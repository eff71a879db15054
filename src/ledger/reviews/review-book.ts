import type { Ledger } from '../ledger.ts'

export class ReviewBook {
  readonly ledger: Ledger

  constructor(ledger: Ledger) {
    this.ledger = ledger
  }
}
