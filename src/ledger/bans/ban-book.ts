import type { Ledger } from '../ledger.ts'

export class BanBook {
  readonly ledger: Ledger

  constructor(ledger: Ledger) {
    this.ledger = ledger
  }

  /** For `items` in an audit. */
  rows(): { id: string; kind: string; text: string; state: string }[] {
    return []
  }
}
