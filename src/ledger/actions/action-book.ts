import type { Ledger } from '../ledger.ts'

export class ActionBook {
  readonly ledger: Ledger

  constructor(ledger: Ledger) {
    this.ledger = ledger
  }
}
