// The prose of an instruction file, with what stands above each passage. A full Markdown parser would add 50 ms to each start.
import { blockPassages } from './code-blocks.ts'
import type { Passage } from './types.ts'

const MAX_INDENT = 16
const FENCE = /^(`{3,}|~{3,})[^`]*$/
const HEADING = /^(#{1,6})\s+(.*)/
const ITEM = /^(?:[-*+•]\s+(?:\[[ xX]\]\s+)?|\d{1,3}[.)、]\s+|\d{1,3}、)/
const NO_PROSE = /^(?:<\/?[\w-]+>|[-=*_|: ]{3,})?$/
const HIDDEN = /^---\n[^]*?\n---(?=\n)|<!--[^]*?(?:-->|$)/g
const LINK = /\[([^[\]]{1,200})\]\([^()\s]{0,300}\)/g
/** Emphasis and signs, outside code. */
const DECORATION =
  /(`[^`]{1,400}`)|(?<![/*])\*\*(?![/*])|(?<!\S)[*_](?=[a-z])|(?<=[a-z])[*_](?![^\s,.:])|[\p{Extended_Pictographic}\ufe0f✓✗]/giu
const URGING_LABEL = /^(?:important|critical|note|warning|rule|mandatory|required|重要|注意|警告)\s*[:：]\s*/i
const ENDS_PASSAGE = /[.:!。：]$/
const STARTS_PASSAGE =
  /^(?:\*\*[A-Z\u3400-\u9fff]|Do not|Don't|Never|NEVER|Always|ALWAYS|\||\p{Extended_Pictographic})/u

function plain(text: string): string {
  const words = text.replace(LINK, '$1').replace(DECORATION, '$1').trim().replace(URGING_LABEL, '')
  return words.startsWith('|') ? words.slice(1).replace(/\|$/, '').split(' | ').join(' — ').trim() : words
}

export function passagesOf(markdown: string): Passage[] {
  const text = markdown.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')
  const lines = text.replace(HIDDEN, (hidden) => hidden.replace(/.+/g, '')).split('\n')
  const bare = lines.map((raw) => raw.replace(/^[\s>]+/, '').trimEnd())
  const passages: Passage[] = []
  let headings: Passage[] = []
  /** The paragraph, and then the items, that a deeper line would belong to. */
  let above: { passage: Passage; indent: number }[] = []
  let open: Passage | undefined
  for (let at = 0; at < lines.length; at++) {
    const line = bare[at]!
    const place = { line: at + 1, headings, lead: above.at(-1)?.passage }
    const [, depth, title] = HEADING.exec(line) ?? []
    const bullet = ITEM.exec(line)?.[0]
    const fence = FENCE.exec(line)?.[1]
    if (fence) {
      const first = at + 1
      do at++
      while (at < lines.length && !bare[at]!.startsWith(fence))
      for (const passage of blockPassages(line.slice(fence.length), lines.slice(first, at), place))
        passages.push(passage)
      open = undefined
    } else if (NO_PROSE.test(line)) open = undefined
    else if (depth) {
      const outer = headings.filter((heading) => heading.depth! < depth.length)
      passages.push({ line: at + 1, text: plain(title!), form: 'heading', depth: depth.length, headings: outer })
      headings = [...outer, passages.at(-1)!]
      above = []
      open = undefined
    } else if (open && !bullet && !ENDS_PASSAGE.test(plain(bare[at - 1]!)) && !STARTS_PASSAGE.test(line)) {
      open.text += ` ${plain(line)}`
    } else {
      const indent = Math.min(lines[at]!.length - lines[at]!.trimStart().length, MAX_INDENT)
      const form = line.startsWith('|') ? 'row' : bullet ? 'item' : 'paragraph'
      above = form !== 'paragraph' || indent > 0 ? above.filter((outer) => outer.indent < indent) : []
      open = { ...place, lead: above.at(-1)?.passage, form, text: plain(line.slice(bullet?.length)) }
      passages.push(open)
      above.push({ passage: open, indent: form === 'paragraph' ? indent - 1 : indent })
    }
  }
  return passages
}
