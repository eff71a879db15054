// A message as the answer to a ban that waits for one. Each clause pulls one way, and where they disagree the human is asked.
import type { Clause } from './clauses.ts'
import { isOrder } from './mood.ts'
import { type Pull, pullOf } from './pulls.ts'
import { among, has } from './tokens.ts'
import type { Reply } from './types.ts'

const isNo = among('no not avoid never-mind neednt dont disagree')

export function replyIn(clauses: readonly Clause[]): Reply {
  const pulls = new Set(clauses.map(pullOf))
  const says = (...some: Pull[]): boolean => some.some((one) => pulls.has(one))
  const [first, second] = clauses
  const opening = first?.tokens.find((token) => !among('hmm thanks yes but first also')(token))
  const isRefusal =
    isNo(opening) &&
    (first!.mood !== 'ban' || (opening!.sense === 'no' && first!.force === 'firm')) &&
    first!.mood !== 'question'
  const isYes = first?.tokens[0]!.sense === 'yes'
  if (says('start')) return clauses.some(({ mood }) => isOrder(mood)) ? 'work' : 'go-ahead'
  if (isRefusal || first?.text.startsWith('不是'))
    return says('edit', 'order') ||
      (says('hint') &&
        clauses.some(({ body }) => body.some((token) => among('PATH test file')(token) || token.text === '吧')))
      ? 'mixed'
      : 'hold'
  // "OK, but first a question"
  if (isYes && second?.tokens.some(among('but')) && has(second.tokens, 'first')) return 'hold'
  if (says('edit')) return (says('ask', 'wait') || pullOf(clauses.at(-1)!) === 'think') && !isYes ? 'mixed' : 'work'
  if (says('order')) return says('ask', 'wait', 'think') ? 'mixed' : 'work'
  if (says('ask', 'wait')) return isYes && /\b(?:correct|right)\W*$/i.test(clauses.at(-1)!.text) ? 'mixed' : 'hold'
  if (says('think')) return isYes || (says('hint', 'muse') && clauses.length > 2) ? 'mixed' : 'hold'
  if (says('hint')) return 'work'
  if (isYes || says('yes')) return says('doubt') ? 'mixed' : 'go-ahead'
  if (says('muse') && !says('doubt')) return 'mixed'
  return says('continue') ? 'continue' : says('doubt') ? (clauses.length < 3 ? 'hold' : 'mixed') : 'other'
}

/** A plain yes. It may clear a refused call, so one with a doubt or a reservation after it is none. */
export function isAssent(clauses: readonly Clause[]): boolean {
  const [first] = clauses
  const hasDoubt = ({ mood, tokens }: Clause): boolean =>
    mood === 'question' || tokens.some(among('but not no dont never wait stop never-mind instead'))
  return first?.mood === 'chatter' && first.tokens.some(among('yes go-ahead')) && !clauses.slice(0, 3).some(hasDoubt)
}
