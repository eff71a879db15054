/** What a message does to the bans of the message before it. */
import { imaginedSession } from './imagined-session.ts'

export interface EarlierBan {
  id: string
  text: string
  understood: string
  /** With `asks`, the human is asked before a call that the ban would refuse. */
  now: 'holds' | 'asks' | 'ended'
}

export function earlierBans(previous: string, answer: string, text: string): EarlierBan[] {
  const { ledger, apply } = imaginedSession(process.cwd())
  apply({ type: 'human', id: 'previous', text: previous })
  const earlier = ledger.bans.active().filter(({ isEnforced }) => isEnforced)
  apply({ type: 'reply', id: 'answer', text: answer, hasCalls: false })
  apply({ type: 'human', id: 'text', text })
  const standing = ledger.bans.active()
  return earlier.map(({ id, text: words, understood }) => {
    const ban = standing.find((one) => one.id === id)
    const now = ban ? (ban.isUnsure ? 'asks' : 'holds') : 'ended'
    return { id, text: words, understood: String(ban?.understood ?? understood), now }
  })
}
