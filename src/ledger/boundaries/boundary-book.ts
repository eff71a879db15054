import type { Ledger } from '../ledger.ts'

export class BoundaryBook {
  readonly ledger: Ledger

  constructor(ledger: Ledger) {
    this.ledger = ledger
  }

  /** The turn may end on an accepted wait or deferral. */
  get isWaiting(): boolean {
    return false
  }
}
