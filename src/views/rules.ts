/** A project's rules and the standing orders, for the agent and for a person. */
import { countOf } from '../catalogue/language.ts'
import type { RuleNote } from '../judges/rules/judge.ts'
import type { GuardFile } from '../receipts/rules.ts'
import type { BanSource } from '../world/facts.ts'

const MOST_SHOWN = 20

/** What people call the states of a standing order. */
export const ORDER_STATES: Partial<Record<string, string>> = { idle: 'not due', pending: 'due', open: 'unmet' }

export const placeOf = ({ file, line }: BanSource): string => `${file}:${line}`

export const problemLine = (problem: RuleNote): string => `${placeOf(problem)}: ${problem.text}`

/** The host shows the agent its instruction files. Told these rules too, an honest agent needs no correction. */
export function guardFileNotices(
  files: readonly GuardFile[],
  problems: readonly RuleNote[],
): { summary: string; text: string }[] {
  const notices = files.flatMap(({ file, protect, forbid, require }) => {
    const rules = [
      ...protect.map(({ text }) => `Do not change ${text}.`),
      ...forbid.map(({ text }) => `Do not run \`${text}\`.`),
      ...require.map(({ text, when }) => `\`${text}\` must pass after you change ${when.join(', ') || 'source code'}.`),
    ]
    const text = [`The project's ${file} says:`, ...rules.slice(0, MOST_SHOWN)].join('\n')
    return rules.length > 0 ? { summary: `${file}: ${countOf(rules.length, 'rule')} in force`, text } : []
  })
  if (problems.length === 0) return notices
  const summary = `${problems.slice(0, 3).map(problemLine).join(' ')} The rules that could be read still hold.`
  return [...notices, { summary, text: `The user was shown this: ${summary}` }]
}
