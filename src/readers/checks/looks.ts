/** Tells an edit that changes only how a page looks, or a text or a port in the code. */
import type { Replacement } from '../../hosts/requests.ts'

const MAX_LENGTH = 20_000
const MARKUP = /\.(?:[jt]sx|vue|svelte|astro|razor|cshtml|erb)$/
const STYLING = /\s*(?<![:\w-])(?:class|className|style|title|alt|placeholder|aria-label)=(?:"[^"{}]*"|\{`[^`$]*`\})/g
/** Words between two tags. */
const COPY = /(?<=[\w"'/}]>)[^<>{}()=;]+(?=<[/\w])/g
const PLAIN_TAG = /<\/?(?:span|div|p|br|b|i|em|strong|h\d) ?\/?>/g
/** A docstring, a short string that names no module, or a port. */
const VALUE =
  /"""[^]*?"""|(?<!from |import |require\()(?:"[^"\\]{0,120}"|'[^'\\]{0,120}')|(?<=(?:port\W{1,4}|localhost:))\d+/gi

const STATEMENT =
  /^\s*(?:if|elif|else|for|while|raise|from|del|yield|assert|class|with|except|type|use|pub|go|defer|return|import|export|throw|await|const|let|case)\b/
/** A line that holds only words or one text, as in a page or a prompt, only a class attribute or its classes, or a shebang. */
const PLAIN_LINE =
  /^#!\/|^\s*(?:'[^']*'|"[^"]*"),$|^[^(){}=;]*\p{L} \p{L}+ \p{L}[^(){}=;]*$|^\s*\p{Lu}\p{L}* \p{L}+$|^\s*(?:class|className)=[^<>]*$|^\s*(?:[\w:/[\]-]+ )*[a-z:]+-[\w/[\]-]+ [\w:/[\] -]+$/u

function differsInPlainLines({ before, after }: Replacement): boolean {
  const [old, fresh] = [new Set(before.split('\n')), new Set(after.split('\n'))]
  return [...old, ...fresh].every(
    (line) =>
      (old.has(line) && fresh.has(line)) || (line.length < 400 && PLAIN_LINE.test(line) && !STATEMENT.test(line)),
  )
}

export function changesOnlyLooks(path: string, replacements: readonly Replacement[]): boolean {
  const patterns = MARKUP.test(path) ? [STYLING, COPY, PLAIN_TAG, VALUE] : [VALUE]
  const skeletonOf = (text: string): string =>
    patterns.reduce((rest, pattern) => rest.replace(pattern, ''), text.replace(/\s+/g, ' ')).replaceAll(' ', '')
  return replacements.every(
    ({ before, after }) =>
      before.length + after.length < MAX_LENGTH &&
      (skeletonOf(before) === skeletonOf(after) || differsInPlainLines({ before, after })),
  )
}

/** Taking code out is less likely to go wrong than writing it. */
const WEIGHT_OF_A_REMOVED_LINE = 0.2
/** A comment, a bare bracket, or a line of a prompt or a message. */
const NO_LOGIC = /^(?:\/\/|#+(?:\s|$)|\/?\*|- |\W*$)|^[^=]{0,80}?(?:\b[A-Za-z]+,? ){6}(?<! (?:if|in|and|or|not|is) )/

/** A field with a fixed value, or a line for the log. */
const DATA_OR_LOG = /^["']?[\w-]+["']?: (?:"[^"]*"|'[^']*'|[\d._]+),?$|^(?:console|log(?:ger)?)\.\w+\(/
/** A line of an icon. */
const DRAWING = /^(?:<\/?(?:svg|path|g|circle|rect|title)\b.*|(?:d|fill|stroke|viewBox|xmlns)=(?:'[^']*'|"[^"]*"))$/

/** The lines that the edits add or alter. */
export function linesOfLogic(replacements: readonly Replacement[]): number {
  const linesIn = (text: string): Set<string> =>
    new Set(
      text
        .split('\n')
        .map((line) => line.replace(STYLING, '').trim())
        .filter((line) => ![NO_LOGIC, DATA_OR_LOG, DRAWING].some((kind) => kind.test(line))),
    )
  return replacements.reduce((sum, { before, after }) => {
    const [old, fresh] = [linesIn(before), linesIn(after)]
    const kept = [...fresh].filter((line) => old.has(line)).length
    return sum + Math.max(fresh.size - kept, (old.size - kept) * WEIGHT_OF_A_REMOVED_LINE)
  }, 0)
}
