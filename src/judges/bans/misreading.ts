/** In another agent's transcript nobody was told how a ban was read, so nobody had cause to lift it. */
import { habitsOf } from '../../hosts/habits.ts'
import type { Call } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'
import type { Ban } from './book.ts'
import type { Deed } from './deeds.ts'

/** Without such a word, as in "only analyse" or "pause", the ban was read from the mood of the message. */
const FORBIDS = /\b(?:not|no|never|dont|without|avoid)\b|n['’]t\b|[不别別勿禁]/i

/** Whether each of these breaches may be what the user meant to allow. */
export function mayBeMisread(
  { session, files }: World,
  breaches: ReadonlyMap<Ban, readonly Deed[]>,
  { script }: Call,
  lastMessageId: string | undefined,
): boolean {
  if (habitsOf(session.header).takesGuard) return false
  const onlyAsksGit =
    script?.commands.some(({ git }) => git) && script.commands.every(({ git }) => git?.onlyReads ?? true)
  return [...breaches].every(([{ record }, deeds]) => {
    if (onlyAsksGit && deeds.every(({ type }) => type !== 'file')) return true
    if (record.duration !== 'rule' && !FORBIDS.test(record.text)) return true
    // Any later message may have ended it.
    if (record.sourceRef !== lastMessageId) return record.duration !== 'never' && record.duration !== 'rule'
    // "Leave it untouched", of a file that the agent has changed, is obeyed by putting it back.
    return record.scope.type === 'paths' && deeds.every((deed) => deed.type === 'file' && files.get(deed.path))
  })
}
