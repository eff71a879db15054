import type { Instance } from '../ledger/instance.ts'
import type { Ledger } from '../ledger/ledger.ts'

/** Something that withholds the certificate. */
export interface Debt {
  chart: string
  id: string
  label: string
  state: string
}

/** A state's name as people write it: `needsHuman` is "needs human". */
export function stateInWords(instance: Instance): string {
  const name = instance.isIn('call.inFlight') ? 'inFlight' : instance.stateName()
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
}

/** Everything that is open, from any turn. */
export function debtsOf({ charts, activation }: Ledger): Debt[] {
  const debts = [...charts.open].map((instance) => {
    const isIntegrity = instance === activation.instance
    const label = isIntegrity ? (activation.instance.record.problem ?? instance.label) : instance.label
    const state = stateInWords(instance)
    return { chart: instance.chart, id: instance.id, label, state: state === 'unmentioned' ? 'failing' : state }
  })
  if (activation.isDurable) return debts
  return [...debts, { chart: 'activation', id: 'durability', label: 'The log may not be on disk.', state: 'unknown' }]
}
