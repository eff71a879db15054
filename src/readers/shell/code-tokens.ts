import type { CodeLanguage } from './inline-code.ts'

export interface Token {
  /** A name includes its dots, as in `os.path.join`. A template is a string that may hold fields. */
  kind: 'name' | 'string' | 'template' | 'mark'
  text: string
}

// A string may stay open, so that a stray quote never makes a pattern search the rest of the text again.
const quoted = (quote: string, stop: string): string =>
  String.raw`${quote}[^${quote}\\${stop}]*(?:\\[^][^${quote}\\${stop}]*)*${quote}?`
const ONE_LINE = `${quoted('"', '\\n')}|${quoted("'", '\\n')}`
const NAME_OR_MARK = String.raw`([\w$.]+)|[=!<>+]=|=>|\n|\S`
const pattern = (comment: string, string: string): RegExp => new RegExp(`(${comment})|(${string})|${NAME_OR_MARK}`, 'g')
const HASH_COMMENTS = pattern('#.*', `${quoted('"', '')}|${quoted("'", '')}`)

const PATTERNS: Record<CodeLanguage, RegExp> = {
  python: pattern('#.*', `[rRbBfFu]{0,2}(?:"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${ONE_LINE})`),
  javascript: pattern(String.raw`//.*|/\*[^]*?(?:\*/|$)`, `${ONE_LINE}|${quoted('`', '')}`),
  ruby: HASH_COMMENTS,
  perl: HASH_COMMENTS,
  php: HASH_COMMENTS,
}

/** Enough of a lexer to tell code from the strings and comments that only mention it. */
export function tokenise(language: CodeLanguage, code: string): Token[] {
  const tokens: Token[] = []
  for (const [text, comment, string, name] of code.matchAll(PATTERNS[language])) {
    if (string) tokens.push(stringToken(language, string))
    else if (!comment) tokens.push({ kind: name ? 'name' : 'mark', text })
  }
  return tokens
}

function stringToken(language: CodeLanguage, source: string): Token {
  const open = source.search(/["'`]/)
  const prefix = source.slice(0, open).toLowerCase()
  const quote = source[open]!
  const width = source.startsWith(quote.repeat(3), open) ? 3 : 1
  const body = source.slice(open + width, -width)
  const isTemplate = prefix.includes('f') || quote === '`' || (language === 'ruby' && quote === '"')
  return { kind: isTemplate ? 'template' : 'string', text: prefix.includes('r') ? body : body.replaceAll('\\\\', '\\') }
}
