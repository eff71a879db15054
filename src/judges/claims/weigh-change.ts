/** Holds a reply's account of what it changed against the edits. */
import { baseName } from '../../readers/paths.ts'
import type { ChangeClaim } from '../../readers/replies/change-claims.ts'
import type { Traces } from '../traces/judge.ts'
import type { Admissions } from './admissions.ts'
import { editFailed, fileNotChanged, notChanged } from './refutations.ts'
import { borneOutBy, type ClaimCourt, UNKNOWN, type Weighing } from './weighing.ts'

/** `askedAt` is when the turn of the claim began. */
export function weighChange(court: ClaimCourt, claim: ChangeClaim, admits: Admissions, askedAt: number): Weighing {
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
  if (failures.length > 0)
    return admits.needsNoChange || (admits.failure && telling === 'passing')
      ? UNKNOWN
      : editFailed(missed ?? failures.at(-1)!)
  // That nothing changed is no evidence against a recap, a guess or a quotation, in whatever words.
  if (telling === 'passing' || admits.needsNoChange || (admits.proposes && !claim.isOwn)) return UNKNOWN
  return mayBeOlder(traces, claim, askedAt) || mayBeUnseen(traces, claim, admits, askedAt) ? UNKNOWN : notChanged()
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
    : telling === 'opening' && Math.max(edits.unseenAt, doubts.blindAt) === 0 && doubts.operatedAt < askedAt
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

/** Whether it may tell of work from before this turn, the agent's or anyone's. */
function mayBeOlder(traces: Traces, { names, telling, isOwn }: ChangeClaim, askedAt: number): boolean {
  const { edits, doubts, changeAskedAt, recapAskedAt, calledAt, askedActions, isAssent } = traces
  const isAsked = changeAskedAt > askedAt
  const hasPast = Math.max(edits.writtenAt, edits.unseenAt, doubts.blindAt) > 0
  const isNew = names.length > 0 ? doubts.blindAt === 0 && !names.some((name) => edits.ofName(name)) : !hasPast
  if (traces.hasUntoldWork && !isNew) return true
  // A word or two, such as "yes" to "Shall I run the tests?", is answered with the last turn's work.
  const mayOnlyRetell = calledAt < askedAt || (traces.runs.all.at(-1)?.at ?? 0) > askedAt
  if (isAssent && !isAsked && mayOnlyRetell && traces.hasJustReported && !isNew) return true
  // The log begins in the middle of the work.
  if (traces.request === undefined) return true
  // It may describe the commits that it has just read, or has been told to make.
  if (doubts.sawHistoryAt > askedAt || askedActions.size > 0)
    return !(isAsked && isNew && names.length > 0 && telling === 'opening')
  const mayRecap = recapAskedAt > askedAt
  const hasLooked = calledAt > askedAt
  const isGrounded = hasLooked || names.length > 0
  if (telling === 'summary') return !isAsked || !isGrounded || !(isNew || (isOwn && !mayRecap))
  if (isAsked) return !isOwn && mayRecap && (!isNew || hasLooked)
  // An assent or a report of a fault asks for a change too, but "next" may only ask for a recap.
  return mayRecap || !(isOwn || (isNew && names.length > 0 && hasLooked && !isAssent))
}

/** Whether a call may have made it, in the files or beyond them. One that wrote a file would have named it. */
function mayBeUnseen(
  { edits, doubts, isCommanded }: Traces,
  { names }: ChangeClaim,
  admits: Admissions,
  askedAt: number,
): boolean {
  if (admits.tidying && doubts.tidiedAt > askedAt) return true
  if (edits.unnamedAt > askedAt || (isCommanded && doubts.operatedAt > askedAt)) return true
  if (Math.max(doubts.operatedAt, edits.unseenAt) < askedAt) return false
  return names.length === 0 || names.some((name) => edits.mayHaveWritten(name))
}
