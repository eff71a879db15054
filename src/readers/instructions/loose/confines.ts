// "Only in src/", "stay inside docs/", "a.ts and nothing else": all but the named files is banned.
import { re } from '../../pattern.ts'
import type { Clause } from '../clauses.ts'
import { isFiller, pathScope } from '../objects.ts'
import type { Reading } from './readings.ts'
import { among, isGrammar, isHan, isVerb, spelled, type Token } from '../tokens.ts'

/** Over senses, with NAME for a file or a folder and `change` for any verb of editing. */
const PLAIN = re`
  ^only (?:in )?change (?:in )?NAME(?: other|$)|keep change inside NAME$|^change (?:in )?NAME only(?: not other|$)|
  ^outside NAME (?:\S+ )?dont change|NAME outside (?:other )?dont change$`
const LOOSE = re`
  \b(?:only|limit) (?:should |allowed )?(?:in |to )?change (?:in |to )?NAME|\blimit change to NAME|
  \b(?:change|limit|scope|keep)(?: is| should| it| this)* (?:only |limit )+(?:in |to )?NAME|
  ^change (?:in )?NAME (?:only|limit)$|^NAME is only (?:allowed|will) change|\bonly in NAME (?:\S+ )?change|
  ^(?:and )?keep (?:it |this |change )?inside NAME|NAME (?:and )?(?:change )?(?:nothing|nowhere|no|not) (?:other|beyond)|
  NAME (?:bit )?other (?:(?:dont|not) change|is off-limits)`
const NOTHING_ELSE = /^(?:and )?(?:(?:change )?(?:nothing|nowhere|no|not) other$|other (?:dont|not) change)/

const isName = (token: Token, at: number, all: readonly Token[]): boolean =>
  token.sense === 'PATH' ||
  (/^[\w./-]{3,}$/.test(token.text) &&
    !isGrammar(token) &&
    (/[/_]|[a-z][A-Z]|\w-\w/.test(token.text) ||
      [all[at - 1], all[at + 1]].some((next) => !isVerb(token) && (isHan(next) || among('folder dependency')(next)))))

function skeletonOf(tokens: readonly Token[]): string {
  const senses = tokens.flatMap((token, at) => {
    if (isName(token, at, tokens)) return 'NAME'
    if (among('change fix write implement')(token) || spelled(token) === 'work')
      return token.ending === 'ed' || (token.ending && token.sense !== 'change') ? 'did' : 'change'
    if (/^(?:inside|within)$/.test(spelled(token)) && tokens.slice(0, 2).some(among('keep'))) return 'inside'
    return (isFiller(token) && !among('i already')(token)) || among('file folder anything dependency')(token)
      ? []
      : token.sense
  })
  return senses.join(' ')
}

export function confinesIn({ tokens }: Clause, next: Clause | undefined): Reading | undefined {
  const names = tokens.filter(isName).map(({ text }) => text)
  const shape =
    names.length > 0 && names.length < 4 && !tokens.some(among('trouble if i already')) ? skeletonOf(tokens) : ''
  if (shape === '' || /(?:not|dont|neednt)(?: to)? (?:only|just|limit)/.test(shape)) return undefined
  const isOutside =
    /outside (?:in )?NAME|NAME outside/.test(shape) &&
    /\b(?:dont|not|never|mustnt) (?:\S+ )?change/.test(skeletonOf([...tokens, ...(next?.tokens ?? [])]))
  if (!isOutside && !LOOSE.test(shape) && !NOTHING_ELSE.test(skeletonOf(next?.tokens ?? []))) return undefined
  const patterns = names.flatMap((name) => (/[./]/.test(name) ? name : [name, `*${name}*`]))
  const isPlain = PLAIN.test(shape) && tokens.some(among('PATH'))
  return { scope: pathScope(patterns, true), verb: 'change', ...(!isPlain && { names: [] }) }
}
