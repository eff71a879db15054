import { isCheckable, readMessage } from './read-message.ts'
import type { Instruction } from './types.ts'

export interface MessageExplanation {
  items: { kind: Instruction['kind']; text: string; checkable: boolean }[]
  /** Present when the message passed a limit. */
  overLimit?: string
}

function isPlainQuestion(item: Instruction): boolean {
  return item.kind !== 'prohibition' && item.demand.type === 'answer' && item.demand.isQuestion === true
}

/** How a message is read with no history: one row a clause, however many things the clause names. */
export function explainMessage(text: string): MessageExplanation {
  const { items, overLimit } = readMessage(text)
  const rows = items
    .filter((item, index) => !isPlainQuestion(item) && item.text !== items[index - 1]?.text)
    .map((item) => ({ kind: item.kind, text: item.text, checkable: isCheckable(item) }))
  return overLimit === undefined ? { items: rows } : { items: rows, overLimit }
}
