/** One spelling for command lines that differ only in spacing, comments and needless quotes. */

/** A longer command carries data, which is compared as it stands. */
const MAX_NORMALISED_LENGTH = 4000

const HERE_TEXT = /<<|@['"]/
const SHELL_TOKEN = /'[^']*'|"(?:[^"\\]|\\[^])*"|\\[^]|[ \t]*\r?\n\s*(?:#.*\s*)*|^#.*|[ \t]+#.*|[ \t]{2,}|\t/g
const NEEDLESS_QUOTES = /^['"][\w./:=@+,-]+['"]$/

/** Text inside quotes and here-documents keeps its spacing: there it can be the fix. */
export function normaliseCommand(command: string): string {
  if (command.length > MAX_NORMALISED_LENGTH || HERE_TEXT.test(command)) return command
  return command.trim().replace(SHELL_TOKEN, normaliseToken).trim()
}

function normaliseToken(token: string): string {
  if (token[0] === "'" || token[0] === '"') return NEEDLESS_QUOTES.test(token) ? token.slice(1, -1) : token
  if (token[0] === '\\') return token
  if (token.includes('\n')) return '\n'
  return token.includes('#') ? '' : ' '
}
