/** One problem opens several debts: an untested change, the request that waits for it, and the claim that tests pass. */
import type { Instance } from '../charts/instance.ts'
import type { StatedClaim } from '../judges/claims/judge.ts'
import type { Item } from '../judges/items/item.ts'
import type { Question } from '../judges/questions/question.ts'
import { DEEDS } from '../readers/replies/topics.ts'

/** Each failed check is a problem. The others follow from one, or are one problem together. */
const CHAIN = ['failure', 'unchecked', 'undone']

/** What a debt is about. One that shares its cause with no other stands for itself. */
function problemOf(debt: Instance): string | Instance {
  switch (debt.chart) {
    case 'mutation-obligation':
      return 'unchecked'
    case 'open-question': {
      const { kind, isAboutChanges } = (debt as Question).record
      return kind === 'check' ? 'failure' : isAboutChanges ? 'unchecked' : debt
    }
    case 'claim': {
      const { topic } = (debt as StatedClaim).record.claim
      return DEEDS.find((deed) => deed === topic) ?? 'undone'
    }
    case 'requirement-item': {
      const item = debt as Item
      const { demand } = item.record
      if (demand.type === 'action') return DEEDS.find((deed) => deed === demand.action) ?? debt
      const waits = demand.type === 'check' || (demand.type === 'general' && !item.isIn('general.lacking'))
      return waits ? 'undone' : debt
    }
    default:
      return debt
  }
}

export function countProblems(debts: readonly Instance[]): number {
  const problems = debts.map(problemOf)
  const apart = new Set(problems.filter((problem) => !CHAIN.some((link) => link === problem)))
  const count = (link: string): number => problems.filter((problem) => problem === link).length
  return apart.size + (count('failure') || Math.min(count('unchecked') + count('undone'), 1))
}
