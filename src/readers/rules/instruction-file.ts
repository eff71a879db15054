// What AGENTS.md and its kin order. Only plain orders count: a list of the commands that exist requires nothing.
import { clip } from '../text.ts'
import { bansIn } from './bans.ts'
import { ordersIn, withCommand } from './orders.ts'
import { passagesOf } from './passages.ts'
import { followsCase, sentencesOf, type Words } from './sentences.ts'
import { filesAbove, isInCase, isNarrowed, occasionAbove, openingOf } from './settings.ts'
import type { Passage, Rule } from './types.ts'

const MAX_PASSAGES = 3000
const QUOTE_LENGTH = 200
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
    if (followsCase(sentences, at)) return []
    const inherited = isInCatalogue ? undefined : above
    const isListed = at === 0 && form !== 'paragraph' && inherited !== undefined
    return ordersIn(withCommand(sentence, sentences.slice(0, at).flat()), inherited, isListed).map((order): Rule => {
      const when = order.when.length > 0 ? order.when : filesAbove(passage)
      return { type: 'order', line, text, order: { ...order, when } }
    })
  })
}

/** A long block, or one with several ways to run the same tests, shows what there is. */
function isCatalogue(block: readonly Passage[]): boolean {
  if (block.length > MAX_LISTED) return true
  const tests = block.map(({ text }) => text.split('`')[1]!).filter((command) => /test\b/.test(command))
  return tests.some((one) => tests.some((other) => other !== one && other.startsWith(one)))
}

export function readInstructionFile(markdown: string): Rule[] {
  const passages = passagesOf(markdown).slice(0, MAX_PASSAGES)
  const blocks = Map.groupBy(
    passages.filter(({ text }) => text.startsWith('`')),
    openingOf,
  )
  const catalogues = new Set([...blocks].flatMap(([opening, block]) => (isCatalogue(block) ? [opening] : [])))
  const found = passages.map((passage): Rule[] => {
    const { text, form, line } = passage
    const isInCatalogue = catalogues.has(openingOf(passage))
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
