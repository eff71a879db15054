export function words(list: string): string[] {
  return list.split(/\s+/).filter(Boolean)
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(words(list))
}

/** One pattern that matches where any of `patterns` matches at the start of a line, after its indent. */
export function anyLine(patterns: readonly RegExp[], flags = ''): RegExp {
  const alternatives = patterns.map((pattern) => pattern.source).join('|')
  return new RegExp(`^[ \\t]{0,40}(?![ \\t])(?:${alternatives}).*`, `m${flags}`)
}

/** A copy of its own: V8 keeps a whole output alive for as long as any slice of it lives. */
function detach(text: string): string {
  return Buffer.from(text).toString()
}

export function shorten(text: string, length: number): string {
  return detach(text.length > length ? `${text.slice(0, length - 1)}…` : text)
}
