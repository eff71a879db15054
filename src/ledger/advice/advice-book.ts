import type { Ledger } from '../ledger.ts'

export class AdviceBook {
  readonly ledger: Ledger

  constructor(ledger: Ledger) {
    this.ledger = ledger
  }

  readonly all: { kind: 'freshness' | 'windows' | 'unknown'; turn: number; message: string }[] = []
}
