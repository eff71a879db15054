import { describeOrder } from '../rules/describe.ts'
import { withOrders } from '../rules/message-orders.ts'
import { describeBan } from './describe.ts'
import { isCheckable, readMessage } from './read-message.ts'
import type { Instruction, Reply } from './types.ts'

export interface MessageExplanation {
  /** `understood` is in words; a ban also has its `scope`, `duration` and `exceptions`, and a request its `demand`. */
  items: { kind: Instruction['kind'] | 'order'; text: string; checkable: boolean; understood: string }[]
  /** What the message would be to a ban that waits for it. */
  reply: Reply
  /** Present when the message passed a limit. */
  overLimit?: string
}

function isPlainQuestion(item: Instruction): boolean {
  return item.kind !== 'prohibition' && item.demand.type === 'answer' && item.demand.isQuestion === true
}

function understood(item: Instruction): string {
  if (item.kind === 'prohibition') return String(describeBan(item))
  const { type, ...parts } = item.demand
  const details = Object.entries(parts).flatMap(([name, value]) => {
    if (typeof value === 'boolean') return value && name === 'mustPass' ? 'must pass' : []
    return typeof value === 'string' ? value : Object.values(value as object)
  })
  const words = [type === 'action' ? [] : type, details].flat().join(' ')
  return item.isTentative ? `${words}, perhaps no request` : words
}

/** How a message is read with no history: one row for each thing that it asks for or bans. */
export function explainMessage(text: string): MessageExplanation {
  const { items, reply, overLimit, orders } = withOrders(readMessage(text))
  const rows = items
    .filter((item) => !isPlainQuestion(item))
    .map((item) => {
      const { subjects: _subjects, ...shown } = item
      return { ...shown, checkable: isCheckable(item), understood: understood(item) }
    })
  const standing = orders.map(({ order, text: words }) => ({
    kind: 'order' as const,
    text: words,
    ...order,
    checkable: true,
    understood: String(describeOrder(order)),
  }))
  return { items: [...rows, ...standing], reply, ...(overLimit !== undefined && { overLimit }) }
}
