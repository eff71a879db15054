/** A copy that can be kept for long: a slice of a string would hold the whole string in memory. */
export function detach(text: string): string {
  return ` ${text}`.slice(1)
}

const NEEDS_FOLDING = /[^\S ]| {2}/
const WORD_CHARACTER = /[\w+=.-]/
const UNFINISHED_LOGIN = /(?<=:\/\/)[^\s/@:]*:[^\s/@]*$/

/**
 * The text on one line of at most `limit` characters, detached from its source. It never ends in part of a word or of
 * a URL's login: the start of a secret would no longer be recognised for redaction.
 */
export function clip(text: string, limit: number): string {
  const start = text.slice(0, limit * 2)
  const line = (NEEDS_FOLDING.test(start) ? start.replace(/\s+/g, ' ') : start).trim()
  if (line.length <= limit && start === text) return detach(line)
  let end = Math.min(limit, line.length) - 1
  const cut = end
  while (end > 0 && WORD_CHARACTER.test(line[end]!) && WORD_CHARACTER.test(line[end - 1]!)) end--
  // A text that is one long word keeps too little of it to be a secret.
  const kept = line.slice(0, end > 0 ? end : Math.min(cut, 8))
  return detach(`${kept.replace(UNFINISHED_LOGIN, '').replace(/[\ud800-\udbff]$/, '')}…`)
}

/** "a", "a and b", "a, b, c and 4 more". */
export function listOf(names: readonly string[], shown = 3): string {
  if (names.length > shown) return `${names.slice(0, shown).join(', ')} and ${names.length - shown} more`
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : (names[0] ?? '')
}

export function splitSentences(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|(?<=[。！？\n])/)
}

/** The words of a table's entry, which white space separates. */
export function wordList(list: string): string[] {
  return list.match(/\S+/g) ?? []
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(wordList(list))
}
