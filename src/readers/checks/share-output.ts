/** One line can run several commands into one output. This gives each check the part that can be its own. */

import { stripVTControlCharacters } from 'node:util'
import type { ShellScript } from '../shell/types.ts'
import { printedLines } from './status.ts'
import { readSummaries } from './summaries.ts'
import type { Check } from './types.ts'

export interface Share {
  text: string
  /** The other checks that may have written some of it. */
  rivals: readonly Check[]
}

/** What pnpm, Turborepo and mise put before each line of a task. */
const TASK_PREFIX = /^(?:[\w@/.-]+[ :](?:test|build|lint|typecheck|check)[\w:-]*: |\[(?:test|build|lint)[\w:-]*\] )/gm

export function cleanOutput(output: string, checks: readonly Check[]): string {
  const plain = output.includes('\u001B') ? stripVTControlCharacters(output) : output
  const text = plain.includes('\r') ? plain.replace(/\r\n?/g, '\n') : plain
  return checks.some((check) => check.tool.startsWith('task ')) ? text.replace(TASK_PREFIX, '') : text
}

interface Section {
  text: string
  checks: Check[]
}

export function shareOutput(script: ShellScript, checks: readonly Check[], output: string): Map<Check, Share> {
  const sections = cutAtEchoes(script, checks, output)
  const last = sections.at(-1)
  const shares = new Map<Check, Share>()
  for (const section of sections.flatMap(cutAtSummaries)) {
    for (const check of section.checks) {
      // The host puts standard error after all standard output.
      const mayBeLast =
        last &&
        !last.checks.includes(check) &&
        script.commands[check.index]?.stderr === 'shown' &&
        readSummaries(section.text).length === 0
      const others = mayBeLast ? [...section.checks, ...last.checks] : section.checks
      shares.set(check, {
        text: mayBeLast ? section.text + last.text : section.text,
        rivals: others.filter((other) => other !== check),
      })
    }
  }
  return shares
}

/** Echoed lines mark where one command's output ends. They are dropped, so an echoed summary counts for nothing. */
function cutAtEchoes(script: ShellScript, checks: readonly Check[], output: string): Section[] {
  const sections: Section[] = []
  const byIndex = new Map(checks.map((check) => [check.index, check]))
  let waiting: Check[] = []
  let rest = output
  for (const command of script.commands) {
    const check = byIndex.get(command.index)
    if (check) waiting.push(check)
    for (const line of printedLines(command)) {
      const at = `\n${rest}\n`.indexOf(`\n${line}\n`)
      if (at < 0) continue
      const [before, after] = [rest.slice(0, at), rest.slice(at + line.length + 1)]
      if (command.runs === 'maybe') rest = before + after
      else {
        sections.push({ text: before, checks: waiting })
        waiting = []
        rest = after
      }
    }
  }
  return [...sections, { text: rest, checks: waiting }]
}

/** Test runs in a row each end with their summary. */
function cutAtSummaries(section: Section): Section[] {
  const tests = section.checks.filter((check) => check.kind === 'test')
  if (tests.length < 2) return [section]
  const summaries = readSummaries(section.text)
  const finals = summaries.filter((summary) => !summary.isPartial)
  const ends = finals.length === tests.length ? finals : summaries
  if (ends.length !== tests.length) return [section]
  const others = section.checks.filter((check) => check.kind !== 'test')
  const parts = tests.map((check, at) => ({
    text: section.text.slice(ends[at - 1]?.end ?? 0, at === tests.length - 1 ? undefined : ends[at]?.end),
    checks: [check],
  }))
  return [{ text: section.text, checks: section.checks.filter((check) => others.includes(check)) }, ...parts]
}
