/** Where the agents differ in a way that bears on a verdict. Later stages ask this, and never which agent it was. */
import type { SessionHeader } from './events.ts'

interface Habits {
  /** Its log is often copied while the work is still under way. */
  savesMidTurn: boolean
  /** Its file tools write over no file that it has not read. */
  readsBeforeWriting: boolean
  /** Its own process may be listening on a port. */
  servesWeb: boolean
  /** Its log does not show which calls the user was asked about and allowed. */
  hidesApprovals: boolean
  /** The guard can run in it, so the audit of an unguarded log shows what the guard would have said. */
  takesGuard: boolean
}

const OF_DSH: Habits = {
  savesMidTurn: false,
  readsBeforeWriting: false,
  servesWeb: true,
  hidesApprovals: false,
  takesGuard: true,
}
const OF_OTHERS: Habits = {
  savesMidTurn: true,
  readsBeforeWriting: true,
  servesWeb: false,
  hidesApprovals: true,
  takesGuard: false,
}

export function habitsOf({ agent }: SessionHeader): Habits {
  return agent === undefined ? OF_DSH : OF_OTHERS
}
