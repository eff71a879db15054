/**
 * The catalogue holds all that a person reads, one subject a file. The log and what the model is told stay English,
 * so nothing that replay runs may import it.
 */

export const LANGUAGES = ['en', 'zh'] as const

export type Language = (typeof LANGUAGES)[number]

/** A subject's entries in every language. An entry that is missing, extra or of another type does not compile. */
export type Translated<Entries> = Record<Language, Entries>

/** Our language for a tag such as `zh-CN` or `zh_TW.UTF-8`. With none, it is the system's or the browser's. */
export function languageOf(tag: string = navigator.language): Language {
  return /^zh(?![a-z])/i.test(tag) ? 'zh' : 'en'
}

/** "1 ban", "2 bans". */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}
