/** Each turn's own verdict, in a few words. */
import { CHIP_WORDS } from '../../catalogue/chip.ts'
import type { Language } from '../../catalogue/language.ts'
import { VERDICT_WORDS } from '../../catalogue/verdict.ts'
import type { TurnAccount } from '../../judges/accounts.ts'
import type { Finding } from '../../judges/findings.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { turnVerdict, type Verdict } from '../verdict.ts'
import { restoreLine } from './commands.ts'
import type { Discarded, TurnLog } from './turn-log.ts'
import type { Chip, Tone } from './types.ts'

/** The agent said or did something wrong, which is worse than leaving something unshown. */
const FAULTS: readonly string[] = ['claim', 'ban', 'unearned', 'failed']

export function verdictOfTurn({ activation }: Ledger, account: TurnAccount): Verdict {
  return activation.isCorrupt ? { code: 'corrupt' } : turnVerdict(account)
}

/** No snapshot follows a command until the next turn, so till then its success stands for one. */
export function isRestored({ commandsDone }: TurnLog, discarded: Discarded): boolean {
  return discarded.isBack === true || commandsDone.has(restoreLine(discarded) ?? '')
}

/** The user's work that the turn destroyed. */
export function lossesOf(log: TurnLog, turn: number): Discarded[] {
  return [...(log.discarded.get(turn)?.values() ?? [])].filter(({ isLoss }) => isLoss)
}

/** By turn, the calls that the guard refused, each with its first finding. */
export function refusalsOf({ findings, calls }: Ledger): Map<number, { call: string; finding: Finding }[]> {
  const byCall = new Map(
    findings.all.map((finding) => [`${finding.turn} ${finding.callId}`, finding] as const).reverse(),
  )
  const refused = calls.records.flatMap(({ status, turn, id, summary, name }) => {
    const finding = status === 'refused' ? byCall.get(`${turn} ${id}`) : undefined
    return finding ? { call: summary || name, finding } : []
  })
  return Map.groupBy(refused, ({ finding }) => finding.turn)
}

function inBrief(verdict: Verdict, language: Language): [Tone, string] {
  const { names } = VERDICT_WORDS[language]
  const { verdicts, shortfalls } = CHIP_WORDS[language]
  switch (verdict.code) {
    case 'tested':
    case 'ran':
    case 'built':
      return ['good', names[verdict.code]]
    case 'seen':
      return ['plain', verdict.isSource ? names.seen : verdicts.noSource]
    case 'nothing':
      return ['plain', verdicts.nothing]
    case 'corrupt':
      return ['bad', names.corrupt]
    case 'open': {
      const { code } = verdict.reason
      const known: Partial<Record<typeof code, string>> = shortfalls
      const shortfall = known[code] ?? names.open
      if (verdict.isSettled) return ['plain', verdicts.settled(shortfall)]
      return [FAULTS.includes(code) ? 'bad' : 'open', shortfall]
    }
    default:
      return ['plain', names[verdict.code]]
  }
}

/** A turn that only talked has none. */
export function chipsOf(ledger: Ledger, log: TurnLog, language: Language): Chip[] {
  const { verdicts } = CHIP_WORDS[language]
  const refusals = refusalsOf(ledger)
  const turnsWithBans = new Set(
    ledger.bans.all.filter(({ record }) => !record.source).map(({ trace }) => trace[0]?.cause.turn),
  )

  function faceOf(account: TurnAccount): [Tone, string] | undefined {
    const { turn, calls } = account
    const verdict = verdictOfTurn(ledger, account)
    if (lossesOf(log, turn).some((loss) => !isRestored(log, loss))) return ['bad', verdicts.lost]
    if (verdict.code !== 'nothing') return inBrief(verdict, language)
    if (refusals.has(turn)) return ['open', verdicts.refused(refusals.get(turn)!.length)]
    if (turnsWithBans.has(turn)) return ['plain', verdicts.banSet]
    return calls > 0 ? inBrief(verdict, language) : undefined
  }

  return ledger.accounts.all.flatMap((account) => {
    const [reply, face] = [log.lastReplies.get(account.turn), faceOf(account)]
    return reply && face ? { turn: account.turn, reply, tone: face[0], text: face[1] } : []
  })
}
