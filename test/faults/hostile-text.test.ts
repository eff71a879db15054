// The fold turns a reader's throw into an integrity finding, so each property looks for those.
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { type LogBuilder, session } from '../support/log-builder.ts'
import { audit } from '../support/replay.ts'
import { ENTRANCES, PIECES } from './hostile-text.ts'

const TOOLS = `bash pwsh read write edit glob str_replace_editor terminal_send job_output run_code subagent web_fetch
  ask_user_question exit_plan_mode update_goal reliability_guard reliability_guard_reconcile context_guard_checkpoint
  context_guard_evidence context_guard_action context_guard_boundary context_guard_rebind`.split(/\s+/)
const KEYS =
  `command description workdir file_path path content old_string new_string pattern text job_id questions plan
  action reason targets call_seq bindings item_id evidence_ids target kind clauses operation`.split(/\s+/)
/** A pattern that is quadratic in this length takes longer than any test may. */
const LONG = 240_000

const textOf = (maxLength: number) =>
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength, size: 'max' }).map((pieces) => pieces.join(''))
const faultsOf = (log: LogBuilder) => audit(log).findings.filter(({ message }) => message.includes('could not judge'))

it.each(Object.entries(ENTRANCES))('judges any text as %s', async (_, enter) => {
  const property = fc.property(textOf(30), (text) => {
    expect(faultsOf(enter(text))).toEqual([])
  })
  await fc.assert(property, { seed: 1, numRuns: 100 })
})

it.each(Object.entries(ENTRANCES))('gets through a long run of one pattern as %s', async (_, enter) => {
  const property = fc.property(textOf(3), (unit) => {
    expect(faultsOf(enter(unit.repeat(LONG / unit.length)))).toEqual([])
  })
  await fc.assert(property, { seed: 2, numRuns: 4, endOnFailure: true })
})

it('judges any tool with arguments of any type', async () => {
  const args = fc.dictionary(fc.constantFrom(...KEYS), fc.oneof(textOf(4), fc.jsonValue({ maxDepth: 2 })))
  const property = fc.property(
    fc.constantFrom(...TOOLS),
    args,
    textOf(8),
    fc.boolean(),
    (name, given, text, isError) => {
      expect(faultsOf(session().user('Fix a.ts.').tool(name, given, text, { isError }).reply('Done.').end())).toEqual(
        [],
      )
    },
  )
  await fc.assert(property, { seed: 3, numRuns: 1000 })
})
