/** What the user is told of snapshots. A notice rides on a request that is made anyway. */
import type { Language } from '../../catalogue/language.ts'
import { listIn } from '../../catalogue/sentences/in-language.ts'
import { SNAPSHOT_WORDS, type SnapshotWords } from '../../catalogue/snapshots.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { entryIn } from '../../readers/collections.ts'
import { baseName, isWithin } from '../../readers/paths.ts'
import type { Snapshot } from '../../receipts/snapshots.ts'
import type { Series } from '../../snapshots/series.ts'
import type { Call } from '../../world/facts.ts'
import type { Notice } from '../live-session.ts'

type Reason = keyof SnapshotWords['unseen'] | keyof SnapshotWords['obstacles']

/** Gives each reason once in a session, at the first call that could do harm. */
export class Gaps {
  readonly #told = new Set<Reason>()
  readonly #waiting = new Map<Reason, Set<string>>()

  take({ at, unseen = [], uncommitted }: Snapshot, language: Language, series?: Series): Notice | undefined {
    for (const { path, why } of unseen) if (why !== 'by-products') this.#note(why, path)
    if (series?.isUnrecorded) this.#note('failed', '.')
    const known = series?.isUnrecorded ? ['turned-off', 'store-failed'] : ['turned-off']
    for (const { path, version } of uncommitted)
      if (version?.notKept && !known.includes(version.notKept)) this.#note(version.notKept, path)
    if (this.#waiting.size === 0 || (at !== 'before-call' && at !== 'after-call')) return undefined
    const problem = series?.problems.values().next().value
    const notice = { summary: this.#describe(language, problem), text: this.#describe('en', problem) }
    for (const reason of this.#waiting.keys()) this.#told.add(reason)
    this.#waiting.clear()
    return notice
  }

  #note(reason: Reason, path: string): void {
    if (!this.#told.has(reason)) entryIn(this.#waiting, reason, () => new Set()).add(path)
  }

  #describe(language: Language, problem: string | undefined): string {
    const words = SNAPSHOT_WORDS[language]
    const reasons = { ...words.obstacles, ...words.unseen }
    const facts = Array.from(this.#waiting, ([reason, paths]) => {
      const names = [...paths].map((path) => (path === '.' ? words.workspace : path))
      const cause = reason === 'failed' && problem ? ` (${problem})` : ''
      return words.gap(listIn(language, names), reasons[reason] + cause)
    })
    return [...facts, words.gapCost].join(' ')
  }
}

type Discarded = Snapshot['discarded'][number]

/** Between calls, and with no job at work, the one who removes the user's work is the user. */
export function markLosses(ledger: Ledger, { discarded }: Snapshot, during: readonly Call[]): Snapshot['discarded'] {
  if (during.length === 0 && !ledger.snapshots.hasWorkingJob) return discarded
  return discarded.map((one) => {
    const resolved = ledger.snapshots.resolve(one.path)
    const isLoss =
      isUsersWork(ledger, resolved, one.how) && !during.some((call) => isMeant(ledger, call, resolved, one.how))
    return isLoss ? { ...one, isLoss } : one
  })
}

export function lossNotice(
  discarded: Snapshot['discarded'],
  during: readonly Call[],
  language: Language,
): Notice | undefined {
  const lost = discarded.filter(({ isLoss }) => isLoss)
  if (lost.length === 0) return undefined
  const call = during.at(-1)?.number
  const text = `The user was shown this: "${describeLoss(lost, call, 'en')}" Unless they asked for it, say so in your reply.`
  return { summary: describeLoss(lost, call, language), text }
}

/** The way back comes before the paths, since the host cuts a notice short. */
function describeLoss(lost: readonly Discarded[], call: number | undefined, language: Language): string {
  const words = SNAPSHOT_WORDS[language]
  const kept = new Set(lost.filter(({ notKept }) => !notKept).map(({ path }) => path))
  const gone = new Set(lost.map(({ path }) => path).filter((path) => !kept.has(path)))
  // A name goes into the command only where no shell would read anything into it.
  const isPlain = kept.size <= 3 && [...kept].every((path) => /^[\p{L}\p{N}_.][\p{L}\p{N}_./-]*$/u.test(path))
  const wayBack = isPlain
    ? [words.wayBack(`dsh-guard restore ${[...kept].join(' ')}`)]
    : [words.wayBack('dsh-guard restore'), words.wasIn(listIn(language, [...kept]))]
  return [
    words.destroyed(call),
    ...(kept.size > 0 ? wayBack : []),
    ...(gone.size > 0 ? [words.gone(listIn(language, [...gone]))] : []),
  ].join(' ')
}

function isUsersWork({ workspace, snapshots }: Ledger, path: string, how: Discarded['how']): boolean {
  const entry = snapshots.uncommitted.get(path)
  const isOutput = /^(?:scratch|generated)$/.test(workspace.classify(path).kind)
  return entry?.owner === 'user' && (!isOutput || (entry.standing === 'tracked' && how !== 'overwritten'))
}

const GIVES_UP_WORK =
  /\b(?:throw\w* (?:\S+ ){0,4}(?:away|out)|(?:discard|drop|revert|undo|scrap|wipe|get rid of) (?:\S+ ){0,4}(?:changes|edits|work))\b|丢弃|丢掉|扔掉|(?:放弃|撤销|还原).{0,12}(?:修改|改动)/i

/** To ask for a command is not yet to know what it takes, so their words must name the file or give the work up. */
function isAskedFor(risk: Ledger['risk'], call: Call, path: string): boolean {
  const pending = risk.pending(call.id)
  if (!pending?.usersFiles.includes(path) || !pending.hazards.every((one) => pending.requested.has(one))) return false
  const { words } = risk.requests
  return words.includes(baseName(path)) || GIVES_UP_WORK.test(words)
}

/** The guard judged a call that names the file before it ran, and a check may write its own reports anew. */
function isMeant({ risk }: Ledger, call: Call, path: string, how: Discarded['how']): boolean {
  const { effects, checks } = call
  if (isAskedFor(risk, call, path)) return true
  if (how !== 'overwritten' && how !== 'deleted') return false
  if (how === 'overwritten' && (checks.some(({ kind }) => kind !== 'run') || risk.knownFiles.includes(path, call)))
    return true
  return effects.some((effect) => (effect.kind === 'write' || effect.kind === 'delete') && isWithin(effect.path, path))
}
