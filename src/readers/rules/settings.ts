// What the headings and leads above a passage make of it.
import { among, has, type Token } from '../instructions/tokens.ts'
import { filesIn } from '../instructions/objects.ts'
import { isCondition } from './bans.ts'
import { type Occasion, occasionIn, occasionOfTitle } from './occasions.ts'
import { isHedged, isOfSomeChecks, isOrdering } from './orders.ts'
import { apart, oneOf, sentencesOf, upTo } from './sentences.ts'
import type { Passage } from './types.ts'

/** Under such a heading stand the rules of one role or one procedure. */
const NARROWS =
  /^(?:[\d.]+ )?(?:when|if|while|for|during|adding|creating) |\b(?:releas\w+|review(?:ers?|ing)?|mode|phase|step \d|examples?|troubleshoot\w*|sub-?agents?|workers?)\b|发布|发版|模式|阶段|示例|审查/i
const OF_ALL_WORK =
  /^when (?:you )?(?:are )?(?:making|make|finish\w*|done|complet\w+|committing|working (?:in|on) this)\b/i

const leadsOf = ({ lead }: Passage): Passage[] => (lead ? [lead, ...leadsOf(lead)] : [])
const lastSentence = (passage: Passage): Token[] => sentencesOf(passage).at(-1) ?? []

export function isNarrowed({ headings }: Passage): boolean {
  return headings.some(({ text, depth }) => depth! > 1 && NARROWS.test(text) && !OF_ALL_WORK.test(text))
}

/** "When you migrate a table:" makes each ban below it one for that case. */
export function isInCase(passage: Passage): boolean {
  return leadsOf(passage).some((lead) => {
    const { main } = apart(lastSentence(lead))
    const isGate = main.some(among('until without ask'))
    return (
      (main.some(isCondition) && !isGate && !OF_ALL_WORK.test(lead.text)) ||
      (main.length < 6 && NARROWS.test(lead.text))
    )
  })
}

/** "Before you commit, run:", or a heading such as "Before committing", gives its occasion to what it opens. */
export function occasionAbove({ lead, headings }: Passage): Occasion | 'other' | undefined {
  const above = lead ?? headings.at(-1)
  if (!above) return undefined
  const sentence = lastSentence(above)
  const own = occasionIn(sentence) ?? occasionOfTitle(above.text)
  if (apart(sentence).asides.some(({ words }) => has(words, ':'))) return undefined
  if (!lead) return sentence.some(among('before after')) || own !== 'other' ? own : undefined
  if (isHedged(apart(sentence).main) || isOfSomeChecks(sentence)) return 'other'
  // The sentence has named its own command, and what follows only shows more.
  if (has(sentence, 'COMMAND')) return undefined
  const isLabel = lead.form === 'comment' || (sentence.length < 6 && sentence.at(-1)?.sense === ':')
  return own ?? (isOrdering(sentence) || isLabel ? occasionAbove(lead) : undefined)
}

const isArea = oneOf('frontend backend rust python go typescript javascript swift kotlin java')

/** Under "Frontend" or after "Rust:", a check is owed for those files alone. */
export function filesAbove(passage: Passage): string[] {
  const label = sentencesOf(passage)[0] ?? []
  const titles = [...leadsOf(passage), ...passage.headings.filter(({ depth }) => depth! > 1).toReversed()].map(
    lastSentence,
  )
  const areas = [has(label, ':') ? upTo(label, among(':')) : [], ...titles].find(
    (words) => words.length < 7 && words.some(isArea),
  )
  return (areas ?? []).filter(isArea).flatMap((area) => {
    const files = filesIn([area, { ...area, sense: 'file', ending: 's' }])
    return files && 'patterns' in files ? files.patterns : []
  })
}
