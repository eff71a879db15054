import { isLead } from '../instructions/negation.ts'
import { among, has, isHan, splitAt, type Token, tokensOf } from '../instructions/tokens.ts'
import type { MessageReading } from '../instructions/types.ts'
import { ordersIn } from './orders.ts'
import type { Order } from './types.ts'

const MAY_STAND = /always|every|each|any |now on|going forward|每|以后|今后|始终/i
const MAX_LINE_LENGTH = 1000
const isOfOccasion = among('you should any the change code file commit push before after if bit')

/** In "the hook should always run the tests", it is the product that is to run them. */
function isToAgent(sentence: readonly Token[]): boolean {
  const ahead = sentence.slice(0, sentence.findIndex(among('run ensure')))
  const isWork = (token: Token): boolean =>
    /^(?:finish\w*|done|edit)$/.test(token.sense) || (isHan(token) && token.sense === 'word' && token.text.length === 1)
  return ahead.every((token) => isLead(token) || isOfOccasion(token) || isWork(token))
}

/** The human's "always run X". */
export function ordersInMessage({ ownText }: MessageReading): { order: Order; text: string }[] {
  const lines = MAY_STAND.test(ownText) ? ownText.split('\n') : []
  return lines.flatMap((line) => {
    if (line.length > MAX_LINE_LENGTH || !MAY_STAND.test(line)) return []
    return splitAt(tokensOf(line), among('. but')).flatMap((sentence) => {
      const isOrder = has(sentence, 'always') && !has(sentence, '?') && isToAgent(sentence)
      const text = line.slice(sentence[0]!.start, sentence.at(-1)!.end)
      return isOrder ? ordersIn(sentence, { due: 'change', when: [] }).map((order) => ({ order, text })) : []
    })
  })
}
