import { sayList, stock, type Wording } from '../../readers/sentence.ts'
import type { Language } from '../language.ts'
import { RISKS_IN_CHINESE } from './zh-risks.ts'
import { STOCK_IN_CHINESE } from './zh-stock.ts'
import { SENTENCES_IN_CHINESE } from './zh.ts'

type Facts = readonly (Wording | number)[]

const HOLE = /\{(\d+)\}/
const PATTERNS: Record<Language, ReadonlyMap<string, string>> = {
  // The code addresses the model, and a person reads of it in the third person.
  en: new Map([['You said "{0}". {1}', 'The agent said "{0}". {1}']]),
  zh: new Map(Object.entries({ ...RISKS_IN_CHINESE, ...STOCK_IN_CHINESE, ...SENTENCES_IN_CHINESE })),
}
const escaped = (text: string): string => text.replace(/[^\w\s]/g, '\\$&')
/** A stock text has its facts written into it, so it is known by its form. */
const FORMS = Object.keys(STOCK_IN_CHINESE)
  .filter((code) => HOLE.test(code))
  .map((code) => ({ code, form: new RegExp(`^${escaped(code).replace(/\\\{\d+\\\}/g, '(.+?)')}$`, 's') }))

/** Chinese sets a space between its own letters and a fact in Latin ones, and none after its own punctuation. */
function append(text: string, next: string, at: number): string {
  const meeting = text.slice(-1) + next.slice(0, 1)
  if (at % 2 === 1) return /^\p{Script=Han}[!-~]$/u.test(meeting) ? `${text} ${next}` : text + next
  if (/^[。）] $/.test(meeting)) return text + next.slice(1)
  return /^[!-~]\p{Script=Han}$/u.test(meeting) ? `${text} ${next}` : text + next
}

function fill(pattern: string, facts: Facts, language: Language): string {
  const pieces = pattern.split(HOLE).map((piece, at) => (at % 2 ? inLanguage(facts[Number(piece)]!, language) : piece))
  return language === 'zh' ? pieces.reduce(append) : pieces.join('')
}

function stockInChinese(text: string): string {
  const known = FORMS.find(({ form }) => form.test(text))
  return known ? fill(STOCK_IN_CHINESE[known.code]!, known.form.exec(text)!.slice(1).map(stock), 'zh') : text
}

/** What the fold said, for a person. Redact it afterwards. */
export function inLanguage(wording: Wording | number, language: Language): string {
  if (typeof wording !== 'object') return String(wording)
  const { code, facts } = wording
  const pattern = PATTERNS[language].get(code)
  if (facts.length > 0) return fill(pattern ?? code, facts, language)
  if (pattern !== undefined && !HOLE.test(code)) return pattern
  return language === 'zh' ? stockInChinese(code) : code
}

export function listIn(language: Language, names: readonly Wording[], shown?: number): string {
  return inLanguage(sayList(names, shown), language)
}

/** An error or a warning, which may start with the file and line that it is about. */
export function messageInLanguage(message: string, language: Language): string {
  const whole = inLanguage(stock(message), language)
  const [, place, rest] = /^(.*?: )(.*)$/s.exec(message) ?? []
  if (whole !== message || rest === undefined) return whole
  return inLanguage(stock(place!), language) + messageInLanguage(rest, language)
}
