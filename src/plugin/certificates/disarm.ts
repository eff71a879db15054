/** Stops a goal's rounds for an accepted wait, and records each step, since the host logs none. */
import { attempt } from '../../disk/look.ts'
import { type Boundary, DISARM_FAILURES } from '../../judges/boundaries/judge.ts'
import { disarmReceipt, type DisarmStep } from '../../receipts/boundaries.ts'
import type { HostAgent } from '../host.ts'
import type { LiveSession } from '../live-session.ts'

interface HostGoal {
  id: string
  revision: number
  activation: string
}

interface HostGoals {
  get(agent: HostAgent): HostGoal | undefined
  disarm(agent: HostAgent): unknown
}

/** Reads the goal that the wait was accepted for. Any other goal, or a throw, leaves that one unread. */
function readGoal(goals: HostGoals, agent: HostAgent, { record }: Boundary): 'armed' | 'disarmed' | 'unreadable' {
  const goal = attempt(() => goals.get(agent))
  if (!goal || goal.id !== record.goal?.id || goal.revision !== record.goal.revision) return 'unreadable'
  return goal.activation === 'armed' ? 'armed' : 'disarmed'
}

function disarm(live: LiveSession, goals: HostGoals, boundary: Boundary): void {
  const record = (step: DisarmStep): void => live.record(disarmReceipt, { step })
  const before = readGoal(goals, live.agent, boundary)
  if (before === 'disarmed') return
  if (before === 'unreadable' || !live.ledger.activation.isDurable) return record('abandoned')
  record('began')
  // It may take effect and still throw. Only the read-back counts.
  attempt(() => goals.disarm(live.agent))
  record(readGoal(goals, live.agent, boundary))
}

/** Call it after a flush. A failure keeps the turn going for one more request, so that the user hears of it. */
export function enactWait(live: LiveSession, signal: AbortSignal): void {
  const { boundaries, session } = live.ledger
  const boundary = boundaries.latest
  const goals = live.ctx.get('goals') as HostGoals | undefined
  if (!boundary?.has('disarm') || session.goal?.phase !== 'active' || !goals) return
  disarm(live, goals, boundary)
  const failure = DISARM_FAILURES[boundary.stateName()]
  if (failure === undefined || signal.aborted) return
  const text = `${failure} Tell the user, who can stop them with /goal pause.`
  live.agent.steer(live.message({ summary: "The wait did not stop the goal's rounds", text }))
}
