/** Says what withholds the certificate, and how each thing can be settled. */
import { activation } from '../../../machines/activation.ts'
import { claim } from '../../../machines/claim.ts'
import { goalBoundary } from '../../../machines/goal-boundary.ts'
import { mutationObligation } from '../../../machines/mutation-obligation.ts'
import { openQuestion } from '../../../machines/open-question.ts'
import { prohibition } from '../../../machines/prohibition.ts'
import { requirementItem } from '../../../machines/requirement-item.ts'
import { review } from '../../../machines/review.ts'
import { riskClearance } from '../../../machines/risk-clearance.ts'
import { standingOrder } from '../../../machines/standing-order.ts'
import type { Instance } from '../../charts/instance.ts'
import { say, stock, type Wording } from '../../readers/sentence.ts'
import type { HostIdentity } from '../../receipts/certificates.ts'
import type { World } from '../../world/world.ts'
import type { Obligation } from '../changes/obligation-index.ts'
import type { StatedClaim } from '../claims/judge.ts'
import { wordsOfClaim } from '../claims/refutations.ts'
import type { Item } from '../items/item.ts'
import type { StandingOrder } from '../orders/order.ts'
import { wordsOfOrder } from '../orders/words.ts'
import type { Question } from '../questions/question.ts'
import type { CertificateCourt } from './court.ts'

export interface Blocker {
  /** The name of the open chart, or `contract-off`, `durability`, `host-lock` or `corrupt`, which no waiver lifts. */
  kind: string
  id: string
  fact: Wording
  wayOn: string
}

type Words = Pick<Blocker, 'fact' | 'wayOn'>

const TELL_USER = 'Tell the user.'

function wordsOfChange(change: Obligation): Words {
  const { label, record } = change
  if (change.isIn('call.inFlight')) return { fact: say`A call is writing ${label}.`, wayOn: 'Wait for its result.' }
  if (change.isIn('debt.needsScope')) {
    const wayOn = `Declare them with reliability_guard_reconcile (call_seq ${record.number}).`
    return { fact: say`The files that ${label} changed are unknown.`, wayOn }
  }
  if (change.isIn('debt.outdated')) return { fact: record.reason!, wayOn: 'Run the check again.' }
  if (change.isIn('debt.broken')) return { fact: say`${label} no longer parses.`, wayOn: 'Mend it.' }
  if (change.isIn('debt.uncertain'))
    return {
      fact: say`Nothing shows whether the check that passed reaches ${label}.`,
      wayOn: 'Run a check of its project.',
    }
  if (change.isIn('debt.needsReadBack')) return { fact: say`${label} has not been read back.`, wayOn: 'Look at it.' }
  const wayOn = record.isCode ? 'Run a check that passes.' : 'Read it back, or run a check.'
  return { fact: say`${label} changed, and nothing has verified it since.`, wayOn }
}

function wordsOfQuestion({ id, label, record }: Question): Words {
  const close = `close ${id} with reliability_guard_reconcile`
  if (record.unearned) return { fact: record.unearned.fact, wayOn: record.unearned.wayOn }
  return record.kind === 'unknown'
    ? {
        fact: say`The agent said "${label.replace(/[.。]$/, '')}", and nothing has settled that.`,
        wayOn: `Check it, then ${close}.`,
      }
    : { fact: say`\`${label}\` failed.`, wayOn: `Make it pass, or explain why not and ${close}.` }
}

const WORDS: Record<string, (debt: Instance, court: CertificateCourt) => Words> = {
  [requirementItem.id]: (item, { items }) => items.lackOf(item as Item),
  [mutationObligation.id]: (change) => wordsOfChange(change as Obligation),
  [openQuestion.id]: (question) => wordsOfQuestion(question as Question),
  [claim.id]: ({ label, record }) => wordsOfClaim(label, (record as StatedClaim['record']).why!),
  [standingOrder.id]: (order) => wordsOfOrder(order as StandingOrder),
  [riskClearance.id]: ({ label }) => ({
    fact: say`The stated verification of \`${label}\` has not been seen.`,
    wayOn: 'Run it.',
  }),
  [review.id]: ({ title }) => ({
    fact: say`No independent review has passed: ${title}.`,
    wayOn: 'End the turn to hear what the review needs.',
  }),
  [prohibition.id]: ({ id, label }) => ({ fact: say`The ban "${label}" (${id}) was breached.`, wayOn: TELL_USER }),
  [goalBoundary.id]: ({ id }) => ({
    fact: say`The goal's rounds were not stopped for the wait ${id}.`,
    wayOn: TELL_USER,
  }),
  [activation.id]: (_, court) => ({ fact: court.activation.instance.record.problem ?? '', wayOn: TELL_USER }),
}

/** Why the host lock refuses, if it does. */
export function hostProblemOf(
  { session: { policy, recordedPolicy } }: World,
  host: HostIdentity | undefined,
): Wording | undefined {
  if (host && host.problems.length > 0)
    return host.problems.map((problem) => stock(problem)).reduce((all, next) => say`${all} ${next}`)
  const pin = policy.hostLock?.trim().toLowerCase()
  // A log that the plugin never saw names no host, and is judged on what it has.
  if (!pin || pin === host?.digest || !recordedPolicy) return undefined
  return say`hostLock pins ${pin}, and this host is ${host?.digest ?? say`not on record`}.`
}

/** The blockers that are about the session and not about its work. */
export function conditionsOf(court: CertificateCourt): Blocker[] {
  const { isContractOn, isCorrupt, isDurable, instance } = court.activation
  const whyOff = instance.isIn('contract.off')
    ? say`The user ran /context-guard off`
    : say`Activation is opt-in, and nobody ran /context-guard on`
  const conditions = [
    ['corrupt', isCorrupt && instance.record.problem, 'Tell the user. Only a new session can be certified.'],
    [
      'contract-off',
      !isContractOn && say`${whyOff}, so requests and bans are not kept and no certificate can be issued.`,
      TELL_USER,
    ],
    ['durability', !isDurable && say`The log may not be on disk.`, 'Try again, and tell the user if it stays so.'],
    ['host-lock', hostProblemOf(court, court.session.host), 'Tell the user: /context-guard diagnose shows the host.'],
  ] as const
  return conditions.flatMap(([kind, fact, wayOn]) => (fact ? { kind, id: kind, fact, wayOn } : []))
}

export function blockerOf(court: CertificateCourt, debt: Instance): Blocker {
  const words = WORDS[debt.chart]?.(debt, court) ?? { fact: say`${debt.title} is open.`, wayOn: TELL_USER }
  return { kind: debt.chart, id: debt.id, ...words }
}

/** The first few blockers as sentences, and a count of the rest. */
export function describeBlockers(court: CertificateCourt, shown: number): string[] {
  const conditions = conditionsOf(court)
  const blockers = [...conditions]
  for (const debt of court.charts.open) {
    if (blockers.length >= shown) break
    blockers.push(blockerOf(court, debt))
  }
  const more = conditions.length + court.charts.open.size - blockers.length
  const sentences = blockers.map(({ fact, wayOn }) => `${fact} ${wayOn}`)
  return more > 0 ? [...sentences, `context_guard_checkpoint lists ${more} more.`] : sentences
}
