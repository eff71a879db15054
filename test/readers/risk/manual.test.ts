import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { COMMAND_RULES } from '../../../src/readers/risk/judge-command.ts'
import { UNREADABLE_RULES } from '../../../src/readers/risk/rules/unreadable.ts'

it('lists each rule once, with its level and reason', () => {
  const manual = readFileSync(new URL('../../../docs/risk-rules.md', import.meta.url), 'utf8')
  const rows = [...COMMAND_RULES, ...UNREADABLE_RULES].map(
    ({ id, level, reason }) => `| \`${id}\` | ${level} | ${reason} |`,
  )
  expect(manual.match(/^\| `.*\|/gm)?.sort()).toEqual(rows.sort())
})
