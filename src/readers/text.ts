/** A copy that can be kept for long: a slice of a string would hold the whole string in memory. */
export function detach(text: string): string {
  return ` ${text}`.slice(1)
}

/** The text on one line of at most `limit` characters, detached from its source. */
export function clip(text: string, limit: number): string {
  const line = text
    .slice(0, limit * 2)
    .replace(/\s+/g, ' ')
    .trim()
  if (line.length <= limit && text.length <= limit * 2) return detach(line)
  return detach(`${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`)
}

/** "a", "a and b", "a, b, c and 4 more". */
export function listOf(names: readonly string[], shown = 3): string {
  if (names.length > shown) return `${names.slice(0, shown).join(', ')} and ${names.length - shown} more`
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : (names[0] ?? '')
}

/** The words of a table's entry, which white space separates. */
export function wordList(list: string): string[] {
  return list.match(/\S+/g) ?? []
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(wordList(list))
}
