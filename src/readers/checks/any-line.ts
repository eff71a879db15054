/** One pattern that matches where any of `patterns` matches at the start of a line, after its indent. */
export function anyLine(patterns: readonly RegExp[], flags = ''): RegExp {
  const alternatives = patterns.map((pattern) => pattern.source).join('|')
  return new RegExp(`^[ \\t]{0,40}(?![ \\t])(?:${alternatives}).*`, `m${flags}`)
}
