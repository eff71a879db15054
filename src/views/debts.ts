import type { Language } from '../catalogue/language.ts'
import { inLanguage } from '../catalogue/sentences/in-language.ts'
import { conditionsOf } from '../judges/certificates/blockers.ts'
import type { Instance } from '../charts/instance.ts'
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
  if (instance.chart === 'claim' && instance.has('open')) return 'contradicted'
  if (instance.isIn('debt.outdated')) return 'outdated'
  return instance.stateName().replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
}

/** How the instance was first closed after that row of the log, if it was. */
export function closingAfter({ trace }: Instance, seq: number): 'waived' | 'settledLater' | undefined {
  const step = trace.find(({ move, cause }) => cause.seq > seq && !move.to.isOpen)
  return step && (step.move.event.type === 'WAIVED' ? 'waived' : 'settledLater')
}

/** Everything that is open, from any turn. */
export function debtsOf(ledger: Ledger, language: Language = 'en'): Debt[] {
  const { charts, activation } = ledger
  const debts = [...charts.open].map((instance) => {
    const isIntegrity = instance === activation.instance
    const label = inLanguage((isIntegrity && activation.instance.record.problem) || instance.title, language)
    const state = stateInWords(instance)
    return {
      chart: instance.chart,
      id: instance.id,
      label,
      state: state === 'unmentioned' ? (instance.chart === 'requirement-item' ? 'pending' : 'failing') : state,
    }
  })
  // These are the session's own conditions, which have no open instance.
  return [
    ...debts,
    ...conditionsOf(ledger).map(({ id, fact }) => ({
      chart: 'activation',
      id,
      label: inLanguage(fact, language),
      state: id.replace('-', ' '),
    })),
  ]
}

export function waivedCount({ waivers }: Ledger): number {
  return waivers.all.reduce((sum, { debts }) => sum + debts.length, 0)
}

/** What people call some debts. Each label is quoted, since it may be a whole sentence. */
export function quoted(labels: readonly string[]): string[] {
  return labels.map((label) => `"${label}"`)
}
