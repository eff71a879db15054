import type { Ledger } from '../ledger.ts'

export class CertificateBook {
  readonly ledger: Ledger

  constructor(ledger: Ledger) {
    this.ledger = ledger
  }

  /** A certificate is current, or could be issued now. */
  get isCertifiable(): boolean {
    const { charts, activation } = this.ledger
    return charts.open.size === 0 && activation.isDurable && !activation.isCorrupt
  }
}
