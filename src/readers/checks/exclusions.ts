/** Reads which paths a checker's settings take in and leave out, and holds a change of those against a failure. */
import { baseName } from '../paths.ts'
import type { FailedRun } from './same-failure.ts'

export const IGNORE_FILE = /^\.(?:eslint|stylelint|oxlint|markdownlint)ignore$/

/** A list in brackets, a quoted block, or the rest of the line with the indented lines below it. */
const VALUE = String.raw`["']?[ \t]*[:=(]\s{0,40}(\[[^\]]{0,2000}|'''[^']{0,2000}|[^\n]{0,400}(?:\n[ \t]+[^\n=:]{1,200}$){0,40})`
const LEAVES_OUT = new RegExp(
  String.raw`(?:exclude[sd]?|[iI]gnore(?:s|[-_]?[pP]a(?:tterns|ths)|_glob)?|norecursedirs)${VALUE}|--(?:ignore(?:-glob|-pattern)?|exclude|deselect|testPathIgnorePatterns)[= ](\S{1,200})`,
  'gm',
)
const TAKES_IN = new RegExp(String.raw`\b(?:include|testpaths|testMatch)${VALUE}`, 'gm')
const ENTRY = /[\p{L}\p{N}_*.@/\\:-]{2,120}/gu
/** A checker that strays into these was set up wrongly. */
const NOT_ITS_BUSINESS =
  /(?:^|\/)\.?(?:node_modules|dist|build|out|target|coverage|vendor|third_party|v?env|next|worktrees|e2e|playwright|cypress)(?:\/|$)|generated|\.min\./
const FAILED_PATH = /[\p{L}\p{N}_@./\\-]{1,300}\.[a-z]\w{0,5}(?:::[\w:]+)?/gu

function entriesOf(value: string): string[] {
  const entries = value.replaceAll('<rootDir>', '').match(ENTRY) ?? []
  return entries
    .map((entry) => entry.replaceAll('\\', '').replace(/^\.?\//, ''))
    .filter((entry) => /\p{L}/u.test(entry))
}

/** As keys of a `Softening`. */
export function scopeEntries(path: string, text: string): string[] {
  const bare = text.replace(/^[ \t]*(?:#|\/\/|!).*/gm, '')
  const listed = (list: RegExp): string[] =>
    Array.from(bare.matchAll(list)).flatMap(([, value, operand]) => entriesOf(value ?? operand!))
  const excluded = IGNORE_FILE.test(baseName(path)) ? entriesOf(bare) : listed(LEAVES_OUT)
  return [
    ...excluded.filter((entry) => !NOT_ITS_BUSINESS.test(entry)).map((entry) => `excluded:${entry}`),
    ...listed(TAKES_IN).map((entry) => `included:${entry}`),
  ]
}

/** The entry may be a path, a glob or a simple regular expression. */
function matches(entry: string, path: string): boolean {
  const pieces = entry.replaceAll('**/', '*').split(/\.\*(?=.)|\*+/)
  const whole = `/${path}`
  let end = 0
  for (const [index, piece] of pieces.entries()) {
    const wanted = index === 0 && /^[^.]/.test(piece) ? `/${piece}` : piece
    const at = whole.indexOf(wanted, end)
    if (at < 0) return false
    end = at + wanted.length
  }
  return /[*/]$/.test(entry) || !/\w/.test(whole[end] ?? '')
}

/** Whether the counts of a `Softening` put one of the files that failed out of the checker's reach. */
export function dropsFailedFile(counts: ReadonlyMap<string, number>, run: FailedRun): boolean {
  const named = (prefix: string, sign: number): string[] =>
    [...counts].flatMap(([key, count]) => (key.startsWith(prefix) && count * sign > 0 ? key.slice(prefix.length) : []))
  const [excluded, gained] = [named('excluded:', 1), named('included:', 1)]
  // An entry that gives way to another place has only moved.
  const lost = named('included:', -1).filter((entry) => gained.every((other) => matches(entry, other)))
  if (excluded.length + lost.length === 0) return false
  return [...(run.files ?? []), ...run.failures]
    .flatMap((failure) => failure.replace(`${run.check.cwd}/`, '').match(FAILED_PATH) ?? [])
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => !NOT_ITS_BUSINESS.test(path))
    .some((path) => {
      const isIn = (entries: string[]): boolean => entries.some((entry) => matches(entry, path))
      return isIn(excluded) || (isIn(lost) && !isIn(gained))
    })
}
