// Which requests of a message are to come after its work, as the last two in "fix it, run the tests and commit".
import { pathOf } from './demands.ts'
import type { Instruction, MessageReading } from './types.ts'

const AFTERWARDS =
  /\b(?:(?:when|once) \S+(?: are| is)? (?:done|finished)|afterwards?|at the end|finally)\b|最后|[完好](?:成|了)?[之以]?后/i
const BEFOREHAND =
  /\b(?:first|baseline|reproduce|to see|before (?:you )?(?:start|chang|edit|touch|mak|doing|fix)\w*)\b|先|复现/i

function isWork(item: Instruction): boolean {
  return (
    'demand' in item &&
    (item.demand.type === 'general' || item.demand.type === 'visual' || pathOf(item.demand) !== undefined)
  )
}

export function closingSteps({ items }: MessageReading): ReadonlySet<Instruction> {
  const lastWork = items.findLastIndex(isWork)
  const isClosing = (item: Instruction, at: number): boolean =>
    !isWork(item) && (AFTERWARDS.test(item.text) || (lastWork >= 0 && at > lastWork && !BEFOREHAND.test(item.text)))
  return new Set(items.filter(isClosing))
}
