/** A pattern built from named parts. A line break and its indentation only lay the source out. */
export function re(source: TemplateStringsArray, ...parts: RegExp[]): RegExp {
  const raw = source.raw.map((piece) => piece.replace(/\n */g, ''))
  return new RegExp(String.raw({ raw }, ...parts.map((part) => `(?:${part.source})`)))
}

export function everywhere(pattern: RegExp, flags = ''): RegExp {
  return new RegExp(pattern.source, `g${flags}`)
}

/** Looks up the rows whose patterns match a text. Most texts match none, and one test says so. No pattern has a flag. */
export function rowsMatching<Value>(rows: readonly (readonly [RegExp, Value])[]): (text: string) => Value[] {
  const any = new RegExp(rows.map(([{ source }]) => source).join('|'))
  return (text) => (any.test(text) ? rows.filter(([pattern]) => pattern.test(text)).map(([, value]) => value) : [])
}

/** As `matchAll`, which copies its pattern at each call. For a long pattern and a short text, that is most of the work. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match)
    if (match[0] === '') pattern.lastIndex++
  }
  return matches
}

export const HAN = /[\u3400-\u9fff]/

/** Lower case with ASCII punctuation. Every character keeps its position, so offsets hold for the original. */
export function fold(text: string): string {
  if (!/[^\n -~]/.test(text)) return text.toLowerCase()
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[‘’´]/g, "'")
    .replace(/[^\S\n ]|[\u200b-\u200d]/g, ' ')
    .replace(/[A-Z]+/g, (upper) => upper.toLowerCase())
}
