import {
  type Word as WordNode,
  type ParameterExpansionPart,
  type ParsedScript,
  type WordPart,
  forEachChild,
  type SyntaxNode,
} from 'unbash'
import { concatenate, literal, unknown } from '../arguments.ts'
import { LimitReached, MAX_EXPANSION, MAX_NESTING, spend, spendWords } from '../limits.ts'
import type { Word } from '../types.ts'
import { aside, inSubshell, type Place, type Reading, type Scope, stream } from './state.ts'

/** The words that one source word has given so far. The last may still grow. */
interface Fields {
  done: Word[]
  open: Word | undefined
}

const RANGE = /^\{(-?\d{1,9})\.\.(-?\d{1,9})\}$/
const PLAIN_ALTERNATIVES = /^\{[^{}$`'"\\]*\}$/

/** The arguments that a word becomes, after brace expansion, variables and field splitting. */
export function expandWord(reading: Reading, node: WordNode, place: Place): Word[] {
  const { parts } = node
  if (!parts) return [finish(reading, literal(node.value), node, place)]
  const words: Word[] = []
  spend(reading, parts.length * MAX_EXPANSION)
  for (const variant of expandBraces(parts)) {
    const fields: Fields = { done: [], open: undefined }
    for (const part of variant) addPart(reading, fields, part, place, false)
    if (fields.open) fields.done.push(fields.open)
    for (const word of fields.done) words.push(finish(reading, word, node, place))
  }
  return words
}

/** A word where the shell does no splitting, as in an assignment. */
export function expandValue(reading: Reading, node: WordNode, place: Place): Word {
  return finish(reading, node.parts ? expandQuoted(reading, node.parts, place) : literal(node.value), node, place)
}

export function expandQuoted(reading: Reading, parts: readonly WordPart[], place: Place): Word {
  const fields: Fields = { done: [], open: undefined }
  for (const part of parts) addPart(reading, fields, part, place, true)
  return concatenate(fields.open ? [...fields.done, fields.open] : fields.done, ' ')
}

/** Reads the commands that are substituted anywhere in a node whose value does not matter. */
export function walkSubstitutions(reading: Reading, node: SyntaxNode, place: Place, depth = place.depth): void {
  // Long chains of arithmetic nest to the left, so they need more room than groups do.
  if (depth > 8 * MAX_NESTING) throw new LimitReached('nesting')
  if (node.type === 'ParameterExpansion' || node.type === 'ProcessSubstitution') spend(reading, 4 * node.text.length)
  if (node.type === 'Script') substitute(reading, node, aside(place))
  else forEachChild(node, (child) => walkSubstitutions(reading, child, place, depth + 1))
}

function finish(reading: Reading, word: Word, node: WordNode, { scope, placeholder }: Place): Word {
  spend(reading, word.text.length)
  spendWords(reading, 1)
  if (placeholder && word.text.includes(placeholder)) return { ...word, isLiteral: false }
  if (node.text[0] !== '~') return word
  const home = /^~(?:\/|$)/.test(word.text) ? scope.variables.get('HOME')?.[0] : undefined
  return home
    ? { ...word, text: home.text + word.text.slice(1), isLiteral: word.isLiteral && home.isLiteral }
    : { ...word, isLiteral: false }
}

function expandBraces(parts: readonly WordPart[]): readonly (readonly WordPart[])[] {
  let variants = [parts]
  for (const [at, part] of parts.entries()) {
    const choices = part.type === 'BraceExpansion' ? braceChoices(part.text) : undefined
    if (!choices || variants.length * choices.length > MAX_EXPANSION) continue
    const { pos, end } = part
    variants = variants.flatMap((variant) =>
      choices.map((text) =>
        variant.with(
          at,
          /[*?]/.test(text)
            ? { type: 'Glob', kind: 'star', pos, end, text, value: text }
            : { type: 'Literal', pos, end, text, value: text },
        ),
      ),
    )
  }
  return variants
}

function braceChoices(text: string): string[] | undefined {
  const range = RANGE.exec(text)
  if (!range) return PLAIN_ALTERNATIVES.test(text) && text.includes(',') ? text.slice(1, -1).split(',') : undefined
  const [from, to] = [Number(range[1]), Number(range[2])]
  const length = Math.abs(to - from) + 1
  const width = /^0\d/.test(range[1]!) ? range[1]!.length : 0
  if (length < 2 || length > MAX_EXPANSION) return undefined
  return Array.from({ length }, (_, step) => String(from + (to < from ? -step : step)).padStart(width, '0'))
}

function addPart(reading: Reading, fields: Fields, part: WordPart, place: Place, isQuoted: boolean): void {
  spendWords(reading, 1)
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return append(fields, literal(part.value))
    case 'Glob':
    case 'ExtendedGlob':
      if (part.parts) walkSubstitutions(reading, part, place)
      return append(fields, { text: part.text, isLiteral: true, hasGlob: !isQuoted })
    case 'DoubleQuoted':
    case 'LocaleString':
      if (part.parts.length === 0) append(fields, literal(''))
      for (const child of part.parts) addPart(reading, fields, child, place, true)
      return
    case 'SimpleExpansion':
      return addValue(reading, fields, lookUp(part.text.slice(1), place.scope) ?? [unknown(part.text)], isQuoted)
    case 'ParameterExpansion':
      return addValue(reading, fields, expandParameter(reading, part, place) ?? [unknown(part.text)], isQuoted)
    case 'CommandExpansion': {
      // The parser reads the inner text again at each level.
      spend(reading, 4 * part.text.length)
      const output = part.script && substitute(reading, part.script, place)
      return addValue(
        reading,
        fields,
        [output === undefined ? unknown(part.text) : literal(output.trimEnd())],
        isQuoted,
      )
    }
    default:
      walkSubstitutions(reading, part, place)
      append(fields, unknown(part.text))
  }
}

function append(fields: Fields, word: Word): void {
  fields.open = fields.open ? concatenate([fields.open, word], '') : word
}

function addValue(reading: Reading, fields: Fields, values: readonly Word[], isQuoted: boolean): void {
  for (const { text } of values) spend(reading, text.length + 16)
  const pieces = isQuoted ? values : values.flatMap(splitField)
  for (const [at, piece] of pieces.entries()) {
    if (at > 0 && fields.open) {
      fields.done.push(fields.open)
      fields.open = undefined
    }
    if (isQuoted || piece.text) append(fields, piece)
  }
}

function splitField(word: Word): Word[] {
  if (!word.isLiteral) return [word]
  return word.text.split(/[ \t\n]+/).map((text) => ({ text, isLiteral: true, hasGlob: /[*?]/.test(text) }))
}

function lookUp(name: string, { cwd, variables }: Scope): readonly Word[] | undefined {
  if (name === 'PWD') return cwd === undefined ? undefined : [literal(cwd)]
  if (name === '@' || name === '*') return variables.get('@')
  const value = /^[1-9]$/.test(name) ? variables.get('@')?.[Number(name) - 1] : variables.get(name)?.[0]
  if (value) return [value]
  return name === 'TMPDIR' ? [literal('/tmp')] : undefined
}

function expandParameter(reading: Reading, part: ParameterExpansionPart, place: Place): readonly Word[] | undefined {
  const { parameter, operation, index, prefix } = part
  if (operation || index) walkSubstitutions(reading, part, place)
  if (prefix) return undefined
  if (index) return !operation && /^[@*]$/.test(index.text) ? place.scope.variables.get(parameter) : undefined
  const values = lookUp(parameter, place.scope)
  const value = values?.[0]
  if (!operation || !value) return values
  if (operation.type === 'Default') return value.text && !operation.operator.endsWith('+') ? values : undefined
  if (operation.type !== 'Remove' || !value.isLiteral || value.hasGlob) return undefined
  const trimmed = removeAffix(value.text, operation.operator, operation.operand.text)
  return trimmed === undefined ? undefined : [literal(trimmed)]
}

/** `${x%.txt}`, `${x%.*}`, `${x##*\/}` and their like: plain text with at most a star at its inner end. */
function removeAffix(text: string, operator: string, pattern: string): string | undefined {
  const isSuffix = operator[0] === '%'
  const hasStar = isSuffix ? pattern.endsWith('*') : pattern.startsWith('*')
  const plain = hasStar ? (isSuffix ? pattern.slice(0, -1) : pattern.slice(1)) : pattern
  if (!/^[\w./-]+$/.test(plain)) return undefined
  if (!hasStar && !(isSuffix ? text.endsWith(plain) : text.startsWith(plain))) return text
  const isLongest = hasStar && operator.length === 2
  const at = isSuffix === isLongest ? text.indexOf(plain) : text.lastIndexOf(plain)
  if (at < 0) return text
  return isSuffix ? text.slice(0, at) : text.slice(at + plain.length)
}

/** Reads a substituted script and returns its output, if the text shows that. */
function substitute(reading: Reading, script: ParsedScript, place: Place): string | undefined {
  const stdout = stream('captured', '')
  reading.walkScript(reading, script, inSubshell({ ...place, stdin: undefined, stdout }))
  return stdout.text
}
