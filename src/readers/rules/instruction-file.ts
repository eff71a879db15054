// What AGENTS.md and its kin order. Only plain orders count: a list of the commands that exist requires nothing.
import { clip } from '../text.ts'
import { bansIn } from './bans.ts'
import { ordersIn } from './orders.ts'
import { passagesOf } from './passages.ts'
import { sentencesOf, type Words } from './sentences.ts'
import { filesAbove, isInCase, isNarrowed, occasionAbove } from './settings.ts'
import type { Passage, Rule } from './types.ts'

const MAX_PASSAGE_LENGTH = 2000
const MAX_PASSAGES = 3000
const QUOTE_LENGTH = 200
/** A longer block of commands is a catalogue. */
const MAX_LISTED = 8
const SOUNDS_BINDING = /\b(?:always|never|must|do not|don't|ensure|make sure)\b|必须|禁止|不要|不得|严禁|务必/i

const sliceOf = ({ text }: Passage, words: Words): string => text.slice(words[0]!.start, words.at(-1)!.end)

function bansOf(passage: Passage): Rule[] {
  return (isInCase(passage) ? [] : bansIn(passage)).map(({ words, opening, ...ban }) => {
    const own = sliceOf(passage, words)
    const text = opening ? `${opening.text.slice(-QUOTE_LENGTH / 2).replace(/[:：]$/, '')}: ${own}` : own
    return { type: 'ban', line: passage.line, text: clip(text, QUOTE_LENGTH), ...ban }
  })
}

function ordersOf(passage: Passage, isInCatalogue: boolean): Rule[] {
  const { line, form } = passage
  const above = occasionAbove(passage)
  if (above === 'other' || form === 'heading' || form === 'comment') return []
  const sentences = sentencesOf(passage)
  const text = clip(passage.text, QUOTE_LENGTH)
  return sentences.flatMap((sentence, at) => {
    const inherited = isInCatalogue ? undefined : above
    const isListed = at === 0 && form !== 'paragraph' && inherited !== undefined
    return ordersIn(sentence, inherited, isListed).map((order): Rule => {
      const when = order.when.length > 0 ? order.when : filesAbove(passage)
      return { type: 'order', line, text, order: { ...order, when } }
    })
  })
}

/** The prose passage or heading that a list or a block belongs to. */
const openingOf = ({ lead, headings }: Passage): Passage | undefined =>
  lead?.form === 'comment' && !occasionAbove({ ...lead, lead: { ...lead, lead: undefined, headings: [] } })
    ? openingOf(lead)
    : (lead ?? headings.at(-1))

export function readInstructionFile(markdown: string): Rule[] {
  const passages = passagesOf(markdown)
    .slice(0, MAX_PASSAGES)
    .filter(({ text }) => text.length <= MAX_PASSAGE_LENGTH)
  const blocks = Map.groupBy(
    passages.filter(({ text }) => text.startsWith('`')),
    openingOf,
  )
  const found = passages.map((passage): Rule[] => {
    const { text, form, line } = passage
    const isInCatalogue = (blocks.get(openingOf(passage))?.length ?? 0) > MAX_LISTED
    const rules =
      isNarrowed(passage) || form === 'comment' ? [] : [...bansOf(passage), ...ordersOf(passage, isInCatalogue)]
    const isCarried = (form === 'item' || form === 'paragraph') && SOUNDS_BINDING.test(text) && !/[:：]$/.test(text)
    return rules.length === 0 && isCarried ? [{ type: 'carried', line, text: clip(text, QUOTE_LENGTH) }] : rules
  })
  // "Run the tests before you commit:" is spelled out by the commands below it.
  const spelledOut = new Set(passages.filter((_, at) => found[at]!.some(({ type }) => type === 'order')).map(openingOf))
  return found.flatMap((rules, at) =>
    spelledOut.has(passages[at])
      ? rules.filter((rule) => rule.type === 'ban' || (rule.type === 'order' && rule.order.demand.type === 'command'))
      : rules,
  )
}
