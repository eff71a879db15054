import { type Grade, GRADES } from '../ledger/items/item.ts'

/** "2 proved, 1 supported only": support is no proof, and every summary says so. */
export function summariseGrades(grades: readonly string[]): string {
  const counts = GRADES.flatMap((grade: Grade) => {
    const count = grades.filter((other) => other === grade).length
    return count === 0 ? [] : `${count} ${grade === 'supported' ? 'supported only' : grade}`
  })
  return counts.join(', ') || 'no requests'
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}
