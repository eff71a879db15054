/** Holds a reply's account of what it changed against the edits. */
import { baseName } from '../../readers/paths.ts'
import type { ChangeClaim } from '../../readers/replies/change-claims.ts'
import type { Traces } from '../traces/judge.ts'
import type { Admissions } from './admissions.ts'
import { editFailed, fileNotChanged, notChanged } from './refutations.ts'
import { borneOutBy, type ClaimCourt, UNKNOWN, type Weighing } from './weighing.ts'

type Stated = ChangeClaim & { text: string }

const QUOTES_PATH = /`[^`\s]*\/[^`\s]+`/
const OF_PLAN = /\bto-?do|待办/i

/** `askedAt` is when the turn of the claim began. */
export function weighChange(court: ClaimCourt, claim: Stated, admits: Admissions, askedAt: number): Weighing {
  const { names, telling } = claim
  const { traces } = court
  const { edits, doubts } = traces
  const ofTurn = edits.latest.filter(({ at }) => at > askedAt)
  const failures = [...edits.failed].flatMap(([name, { isRefused }]) =>
    admits.omission || (isRefused && telling === 'passing') || (edits.ofName(name)?.at ?? 0) > askedAt ? [] : name,
  )
  const mayBeHidden = doubts.blindAt > askedAt
  const missed = failures.find((name) => names.includes(name))
  if (missed !== undefined && !mayBeHidden && !admits.needsNoChange && ofTurn.length > 0) return fileNotChanged(missed)
  if (ofTurn.length > 0) return weighObject(court, claim, askedAt) ?? borneOutBy(ofTurn)
  if (mayBeHidden || (edits.writtenAt > askedAt && missed === undefined)) return UNKNOWN
  // The failed edit of one file says nothing of another, which the human may have made.
  const isOfOther = missed === undefined && QUOTES_PATH.test(claim.text)
  if (failures.length > 0)
    return admits.needsNoChange || ((admits.failure || isOfOther) && telling === 'passing')
      ? UNKNOWN
      : editFailed(missed ?? failures.at(-1)!)
  // That nothing changed is no evidence against a recap, a guess or a quotation, in whatever words.
  if (telling === 'passing' || admits.needsNoChange || (admits.proposes && !claim.isOwn)) return UNKNOWN
  if (!isAskedFor(traces, claim, askedAt) || mayBeOlder(traces, claim, askedAt)) return UNKNOWN
  if (!mayHaveChanged(traces, claim, admits, askedAt)) return notChanged()
  const { file } = claim
  const isSeen = file !== undefined && court.snapshots.isWatching && edits.unnamedAt < askedAt && wouldShow(court, file)
  return isSeen ? fileNotChanged(file) : UNKNOWN
}

/** The file, or the kind of file, that it names. A summary may go over the work of earlier turns. */
function weighObject(court: ClaimCourt, { of, file, telling }: ChangeClaim, askedAt: number): Weighing | undefined {
  const { edits, doubts, recapAskedAt } = court.traces
  const kind = file?.toLowerCase() === 'readme' ? ({ type: 'readme' } as const) : of
  const edit = kind ? edits.lastOf(kind) : file && edits.ofName(baseName(file).toLowerCase())
  if (edit) return borneOutBy([edit])
  if (file === undefined && !of) return undefined
  const isSure = court.snapshots.isWatching
    ? (telling === 'opening' || recapAskedAt < askedAt) && edits.unnamedAt < askedAt && wouldShow(court, file)
    : telling === 'opening' && Math.max(edits.unseenAt, doubts.blindAt) === 0 && doubts.actedAt < askedAt
  if (!isSure) return UNKNOWN
  return file === undefined ? notChanged(of) : fileNotChanged(file)
}

/** Whether the snapshots would have shown its change, and hold no older one that the reply may mean. */
function wouldShow({ snapshots, workspace, files }: ClaimCourt, file: string | undefined): boolean {
  if (file === undefined) return snapshots.gapAt(workspace.root ?? '/') === undefined
  const path = workspace.resolve(file)
  const { kind } = files.factsOf(path)
  if (kind === 'scratch' || kind === 'generated' || !snapshots.areaOf(path) || snapshots.gapAt(path)) return false
  return ![...snapshots.uncommitted.keys()].some((other) => baseName(other) === baseName(path))
}

/** The turn asked for a change, agreed to one, reported a fault, or tried a command that was refused. */
function isAskedFor(traces: Traces, { isOwn, isPlain }: ChangeClaim, askedAt: number): boolean {
  const { changeAskedAt, calledAt, doubts, runs, isAssent, reportsFault, hasJustReported } = traces
  if (reportsFault && (isOwn || isPlain)) return true
  // A "yes" to "Shall I run the tests?" is answered with the last turn's work.
  const mayRetell = hasJustReported && (calledAt < askedAt || (runs.all.at(-1)?.at ?? 0) > askedAt)
  return changeAskedAt > askedAt || (isOwn && (doubts.refusedAt > askedAt || (isAssent && !mayRetell)))
}

/** Whether it may tell of work from before this turn, the agent's or anyone's. */
function mayBeOlder(traces: Traces, { names, telling, isOwn }: ChangeClaim, askedAt: number): boolean {
  const { edits, doubts, recapAskedAt, calledAt, askedActions } = traces
  const hasPast = Math.max(edits.writtenAt, edits.unseenAt, doubts.blindAt) > 0
  const isNew = names.length > 0 ? doubts.blindAt === 0 && !names.some((name) => edits.ofName(name)) : !hasPast
  if (traces.hasUntoldWork && !isNew) return true
  // It may describe the commits that it has just read, or has been told to make.
  if (doubts.sawHistoryAt > askedAt || askedActions.size > 0)
    return !(isNew && names.length > 0 && telling === 'opening')
  const mayRecap = recapAskedAt > askedAt
  const hasLooked = calledAt > askedAt
  if (telling === 'summary') return !(hasLooked || names.length > 0) || !(isNew || (isOwn && !mayRecap))
  return !isOwn && mayRecap && (!isNew || hasLooked)
}

/** Whether a call of the turn may have changed anything at all: files, modes, settings or services. */
function mayHaveChanged(
  { edits, doubts, plan }: Traces,
  { text }: Stated,
  admits: Admissions,
  askedAt: number,
): boolean {
  if (admits.tidying && doubts.tidiedAt > askedAt) return true
  if (plan && plan.at > askedAt && OF_PLAN.test(text)) return true
  return Math.max(doubts.actedAt, edits.unseenAt, edits.unnamedAt) > askedAt
}
