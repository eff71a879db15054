// What the headings and leads above a passage make of it.
import { oncePer } from '../collections.ts'
import { among, has, isHan, type Token } from '../instructions/tokens.ts'
import { filesIn } from '../instructions/objects.ts'
import { isPartial } from './demands.ts'
import { isCondition } from './negations.ts'
import { type Occasion, occasionIn, occasionOfTitle } from './occasions.ts'
import { isHedged, isOrdering } from './orders.ts'
import { apart, oneOf, sentencesOf, upTo, type Words } from './sentences.ts'
import type { Passage } from './types.ts'

const MAX_LABEL = 5
/** Under such a heading stand the rules of one role or one procedure. */
const NARROWS =
  /^(?:[\d.]+ )?(?:when|if|while|for|during|adding|creating) |\b(?:releas\w+|review(?:ers?|ing)?|mode|phase|step \d|examples?|troubleshoot\w*|sub-?agents?|workers?|dockerfiles?|cloud|windows|production)\b|发布|发版|模式|阶段|示例|审查/i
const OF_ALL_WORK =
  /^when (?:you )?(?:are )?(?:making|make|finish\w*|done|complet\w+|committing|working (?:in|on) this)\b/i

const isAboutChecks = oneOf('test lint build check typecheck format checklist validation quality run following always')
const leadsOf = ({ lead }: Passage): Passage[] => (lead ? [lead, ...leadsOf(lead)] : [])
const lastSentence = (passage: Passage): Token[] => sentencesOf(passage).at(-1) ?? []

export function isNarrowed({ headings }: Passage): boolean {
  return headings.some(({ text, depth }) => depth! > 1 && NARROWS.test(text) && !OF_ALL_WORK.test(text))
}

/** "Rules for AI agents:" narrows nothing. */
const isForAgents = (words: Words): boolean =>
  has(words, 'for') && words.some(oneOf('agents ai')) && !words.some(among('before after'))
const opensList = ({ text, form }: Passage): boolean => form !== 'paragraph' || /[:：]$/.test(text)

/** "When you migrate a table:" makes each ban below it one for that case. */
const opensCase = oncePer((lead: Passage): boolean => {
  const { main } = apart(lastSentence(lead))
  const isForAll = main.some(among('until without ask')) || isForAgents(main) || OF_ALL_WORK.test(lead.text)
  return (
    opensList(lead) && ((main.some(isCondition) && !isForAll) || (main.length <= MAX_LABEL && NARROWS.test(lead.text)))
  )
})

export const isInCase = (passage: Passage): boolean => leadsOf(passage).some(opensCase)

/** "Before you commit, run:", or a heading such as "Before committing", gives its occasion to what it opens. */
const occasionFrom = oncePer((opening: Passage): Occasion | 'other' | undefined => {
  const sentence = lastSentence(opening)
  if (isForAgents(sentence)) return undefined
  const { main, asides } = apart(sentence)
  const own = occasionIn(sentence) ?? occasionOfTitle(opening.text)
  // The bracket is a remark of its own.
  if (asides.some(({ words }) => has(words, ':'))) return undefined
  // "Clean up when done" heads another kind of step.
  const isOfChecks =
    isOrdering(sentence) ||
    occasionOfTitle(opening.text) ||
    among('before after if')(main[0]) ||
    main.some(isHan) ||
    sentence.some(isAboutChecks)
  if (typeof own === 'object' && !isOfChecks) return 'other'
  if (opening.form === 'heading') return own !== 'other' || sentence.some(among('before after')) ? own : undefined
  if (own === 'other' || isHedged(main) || sentence.some(isPartial)) return opensList(opening) ? 'other' : undefined
  // The sentence has named its own command, and what follows only shows more.
  if (has(sentence, 'COMMAND')) return undefined
  const isLabel = opening.form === 'comment' || (sentence.length <= MAX_LABEL && sentence.at(-1)?.sense === ':')
  return own ?? (isOrdering(sentence) || isLabel ? occasionAbove(opening) : undefined)
})

export function occasionAbove({ lead, headings }: Passage): Occasion | 'other' | undefined {
  const opening = lead ?? headings.at(-1)
  return opening && occasionFrom(opening)
}

/** What opens the list or the block. A comment opens a part of its block only if it names an occasion. */
export function openingOf({ lead, headings }: Passage): Passage | undefined {
  return lead?.form === 'comment' && !occasionIn(lastSentence(lead)) ? openingOf(lead) : (lead ?? headings.at(-1))
}

const isArea = oneOf('frontend backend rust python go typescript javascript swift kotlin java')

/** Under "Frontend" or after "Rust:", a check is owed for those files alone. */
export function filesAbove(passage: Passage): string[] {
  const label = sentencesOf(passage)[0] ?? []
  if (label[0]?.sense === 'PATH' && label[0].text.endsWith('/')) return [label[0].text]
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
