import { expect } from 'vitest'
import { type LogBuilder, session } from '../support/log-builder.ts'
import { replay } from '../support/replay.ts'

/** The facts of the claims that the turn would be sent back for. */
export const due = (log: LogBuilder) =>
  replay(log)
    .turns.dueGaps()
    .filter(({ kind }) => kind === 'claim')
    .map(({ fact }) => String(fact))
export const asked = (request = 'Fix the rounding.') => session().user(request)
export const edited = (request?: string) => asked(request).edit('src/a.ts')
export const saying = (fact: string) => [expect.stringContaining(fact)]
