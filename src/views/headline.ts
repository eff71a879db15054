/** A verdict in the words that every summary leads with. They hold paths and quotations, so they are still to be redacted. */
import type { Language } from '../catalogue/language.ts'
import { inLanguage, listIn } from '../catalogue/sentences/in-language.ts'
import { VERDICT_WORDS } from '../catalogue/verdict.ts'
import type { Basis } from '../judges/assurance.ts'
import { stock } from '../readers/sentence.ts'
import type { Reason, Verdict } from './verdict.ts'

const MOST_CHECKS = 2

/** "Tested: npm test, 20 passed". */
export function headlineOf(verdict: Verdict, language: Language = 'en'): string {
  const words = VERDICT_WORDS[language]
  const headline = words.headline(nameOf(verdict, language), detailOf(verdict, language))
  if ('waived' in verdict && verdict.waived > 0) return words.waivers(headline, verdict.waived)
  return verdict.code === 'open' && verdict.isSettled ? words.settledLater(headline) : headline
}

export function nameOf(verdict: Verdict, language: Language): string {
  const { names } = VERDICT_WORDS[language]
  if (verdict.code === 'seen' && !verdict.isSource) return names.noCode
  return names[verdict.code]
}

/** What follows the verdict's name. */
export function detailOf(verdict: Verdict, language: Language): string {
  const words = VERDICT_WORDS[language]
  if ('checks' in verdict) {
    const shown = verdict.checks.slice(-MOST_CHECKS).map((check) => checkInWords(check, language))
    return words.checks(shown, verdict.checks.length - shown.length)
  }
  if ('reason' in verdict) {
    const reason = reasonInWords(verdict.reason, language)
    return verdict.more > 0 ? words.more(reason, verdict.more) : reason
  }
  if (verdict.code === 'seen')
    return verdict.isSource
      ? words.noCheck
      : words[verdict.areDeleted ? 'deleted' : 'changed'](listIn(language, verdict.files))
  if (verdict.code !== 'nothing') return words[verdict.code]
  if (!verdict.deed) return words.noChange
  const { command, succeeded } = verdict.deed
  return words.deed[succeeded === undefined ? 'ran' : succeeded ? 'succeeded' : 'failed'](command.replace(/ 2>&1$/, ''))
}

function checkInWords({ command, folder, counts }: Basis, language: Language): string {
  const words = VERDICT_WORDS[language]
  const label = inLanguage(stock(command), language)
  const check = folder === undefined ? label : words.inFolder(label, folder)
  if (!counts?.passed) return check
  const passed = words.passed(check, counts.passed)
  return counts.failed > 0 ? words.stillFailing(passed, counts.failed) : passed
}

function reasonInWords(reason: Reason, language: Language): string {
  const { reasons } = VERDICT_WORDS[language]
  if (reason.code === 'claim') return reasons.claim(reason.label, inLanguage(reason.why, language))
  if (reason.code === 'unearned') return inLanguage(reason.why, language).replace(/[.。]$/, '')
  const entry = reasons[reason.code]
  return typeof entry === 'string' ? entry : entry('label' in reason ? reason.label : '')
}
