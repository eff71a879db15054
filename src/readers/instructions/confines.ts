// "Only in src/", "stay inside docs/", "a.ts and nothing else": all but the named files is banned.
import type { Clause } from './clauses.ts'
import { isEdit, isLook } from './mood.ts'
import { isNegator } from './negation.ts'
import { pathScope } from './objects.ts'
import type { Reading } from './readings.ts'
import { among, has, isGrammar, isHan, isVerb, shapeOf, spelled, type Token } from './tokens.ts'

const NOTHING_ELSE = /\b(?:nothing|nowhere|no|not(?: the)?) other\b|^other (?:\S+ ){0,3}(?:dont|not) change/
const isName = (token: Token, at: number, all: readonly Token[]): boolean =>
  token.sense === 'PATH' ||
  (!isHan(token) &&
    !isGrammar(token) &&
    !isVerb(token) &&
    /^[\w./-]{3,}$/.test(token.text) &&
    (/[/_]|[a-z][A-Z]|\w-\w/.test(token.text) ||
      [all[at - 1], all[at + 1]].some((next) => isHan(next) || among('folder dependency')(next))))

export function confinesIn({ tokens, mood }: Clause, neighbours: readonly (Clause | undefined)[]): Reading[] {
  const names = tokens.filter(isName).map(({ text }) => text)
  if (
    names.length === 0 ||
    tokens.some(among('trouble if')) ||
    tokens.some((token) => isEdit(token) && token.ending !== undefined && token !== tokens[0]) ||
    /(?:not|dont|neednt)(?: to)? (?:only|limit)|^i only|only \S+ already/.test(shapeOf(tokens))
  )
    return []
  const verb = tokens.find((token) => isVerb(token) && !among('keep do make')(token))
  const changes =
    verb === undefined || among('change fix write work implement rewrite')(verb) || spelled(verb) === 'work'
  const isOnly =
    tokens.some((token) => among('only limit')(token) || token.text === '只有') &&
    (isEdit(verb) ||
      has(tokens, 'limit') ||
      (tokens.length < 5 && has(tokens, 'PATH') && !isLook(verb)) ||
      spelled(verb) === 'work')
  const isOutside = has(tokens, 'outside') && [{ tokens }, ...neighbours].some((other) => other?.tokens.some(isNegator))
  const isInside = /^(?:keep|stay) (?:it |this )?(?:all )?(?:inside|within) /.test(tokens.map(spelled).join(' '))
  const isAlone = [{ tokens }, ...neighbours].some((other) => other && NOTHING_ELSE.test(shapeOf(other.tokens)))
  if (!(isAlone && (changes || isEdit(verb))) && !(changes && (isOnly || isOutside || isInside))) return []
  const patterns = names.flatMap((name) => (/[./]/.test(name) ? name : [name, `*${name}*`]))
  const isPlain = isOnly && isEdit(verb) && has(tokens, 'PATH') && mood !== 'statement' && !has(tokens, 'the')
  return [{ scope: pathScope(patterns, true), verb: 'change', ...(!isPlain && { names: [] }) }]
}
