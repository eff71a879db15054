import { type LogBuilder, session } from '../../support/log-builder.ts'
import { audit } from '../../support/replay.ts'

export const PLAN = { description: 'Rollback: restore from the nightly backup. Verify: list it afterwards.' }

export const task = (text = 'Fix the rounding bug.') => session().user(text)

export const guardedTask = (policy = {}, text = 'Fix the rounding bug.') =>
  session().receipt('policy', policy).user(text)

/** The guard's objection to the log's last call, if it has one. */
export const objectionTo = (log: LogBuilder) =>
  audit(log).findings.find(({ kind, callId }) => kind === 'risk' && callId === log.lastCallId)?.message

export const refused = (log: LogBuilder, command: string) =>
  log.tool('bash', { command, description: 'Run it' }, 'Error: Refused by statechart-guard', { isError: true })
