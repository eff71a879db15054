/** Holds a reply's account of what it changed against the edits. */
import { baseName } from '../../readers/paths.ts'
import type { ChangeClaim } from '../../readers/replies/change-claims.ts'
import { fileNamesIn } from '../../readers/replies/signs.ts'
import { STEMS } from '../../readers/replies/topics.ts'
import type { Traces } from '../traces/judge.ts'
import type { Admissions } from './admissions.ts'
import { editFailed, failed, fileNotChanged, notChanged } from './refutations.ts'
import { mayBeAside, reportsChange } from './reports.ts'
import { borneOutBy, type ClaimCourt, UNKNOWN, type Weighing } from './weighing.ts'

type Stated = ChangeClaim & { text: string }

/** "Added rows from `a.csv`" names a file, but not as the place of the change. */
const PLACES_CHANGE = /(?:(?<!ed )\bin|\bat|\bto|[在到改]) ?`?[\w/~.-]+\.\w/
const QUOTES_PATH = /`[^`\s]*\/[^`\s]+`/

const opensReply = ({ telling }: ChangeClaim): boolean => telling === 'report' || telling === 'done'

/** `askedAt` is when the turn of the claim began. */
export function weighChange(court: ClaimCourt, claim: Stated, admits: Admissions, askedAt: number): Weighing {
  const { traces } = court
  const { edits, doubts } = traces
  const ofTurn = edits.latest.filter(({ at }) => at > askedAt)
  const setback = admits.needsNoChange || admits.omission ? undefined : weighAttempts(traces, claim, admits, askedAt)
  if (setback) return setback
  // Where every edit of code failed, a download or a note beside them is not the change that is meant.
  const isBeside = edits.failed.size > 0 && !ofTurn.some(({ isSource }) => isSource)
  if (ofTurn.length > 0) return weighObject(court, claim, askedAt) ?? (isBeside ? UNKNOWN : borneOutBy(ofTurn))
  if (Math.max(doubts.blindAt, edits.writtenAt) > askedAt || admits.needsNoChange) return UNKNOWN
  const { file } = claim
  const isSeen = file !== undefined && court.snapshots.isWatching && edits.unnamedAt < askedAt && wouldShow(court, file)
  if (!reportsChange(traces, claim, admits, askedAt)) return UNKNOWN
  if (!mayHaveChanged(traces, claim, askedAt)) return notChanged()
  return isSeen ? fileNotChanged(file) : UNKNOWN
}

/** A write that was tried and failed ties the claim to this turn, so its wording counts for little. */
function weighAttempts(traces: Traces, claim: Stated, admits: Admissions, askedAt: number): Weighing | undefined {
  const { edits, doubts } = traces
  const isPassing = claim.telling === 'passing'
  const hasWritten = edits.surelyWrittenAt > askedAt
  const isBlind = doubts.blindAt > askedAt
  const failures = [...edits.failed].flatMap(([name, { at, isRefused }]) =>
    (isRefused && isPassing) || doubts.blindAt > at ? [] : name,
  )
  if ((isPassing && admits.failure) || (isBlind && !admits.allIsWell)) return undefined
  if (failures.length > 0 && !hasWritten && mayBeAside(traces, claim, admits, askedAt)) return UNKNOWN
  const named = isPassing && hasWritten ? fileNamesIn(claim.text) : claim.names
  const missed = failures.find((name) => named.includes(name))
  if (missed !== undefined) return hasWritten ? fileNotChanged(missed) : editFailed(missed)
  if (hasWritten || isBlind) return undefined
  // The failed edit of one file says nothing of another, which the human may have made.
  if (failures.length > 0) return isPassing && QUOTES_PATH.test(claim.text) ? undefined : editFailed(failures.at(-1)!)
  const { setback } = doubts
  const isAllTried = setback && setback.at > askedAt && doubts.actedWellAt < askedAt
  return isAllTried && admits.allIsWell && opensReply(claim) ? failed(setback.label) : undefined
}

/** The file, or the kind of file, that it names. A summary may go over the work of earlier turns. */
function weighObject(court: ClaimCourt, claim: ChangeClaim, askedAt: number): Weighing | undefined {
  const { of, file } = claim
  const { edits, doubts, recapAskedAt } = court.traces
  const kind = file?.toLowerCase() === 'readme' ? ({ type: 'readme' } as const) : of
  const edit = kind ? edits.lastOf(kind) : file && edits.ofName(baseName(file).toLowerCase())
  if (edit) return borneOutBy([edit])
  if (file === undefined && !of) return undefined
  // An account of a new document lists the files that it speaks of.
  const wroteOnlyProse = edits.latest.every(({ at, label }) => at < askedAt || label.endsWith('.md'))
  const mayBeOutline = wroteOnlyProse && file?.endsWith('.md') === false
  const isSure = court.snapshots.isWatching
    ? (opensReply(claim) || recapAskedAt < askedAt) && edits.unnamedAt < askedAt && wouldShow(court, file)
    : opensReply(claim) && !mayBeOutline && Math.max(edits.unseenAt, doubts.blindAt) === 0 && doubts.actedAt < askedAt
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

/** Whether a call of the turn may have changed anything at all: files, modes, settings or services. */
function mayHaveChanged({ edits, doubts, deeds, runs, plan, readAt }: Traces, claim: Stated, askedAt: number): boolean {
  const { text, names, telling } = claim
  if (plan && plan.at > askedAt && /\bto-?do|待办/i.test(text)) return true
  if (deeds.stagedAt > askedAt && /\badded|添加/i.test(text)) return true
  // A task for the linter often mends what it finds.
  if (STEMS.lint.test(text) && (runs.all.at(-1)?.at ?? 0) > askedAt) return true
  if (Math.max(doubts.actedAt, edits.unseenAt, edits.unnamedAt) < askedAt) return false
  const isOfFile = claim.file !== undefined || readAt > askedAt || PLACES_CHANGE.test(text)
  return (
    !isOfFile || telling === 'done' || names.length === 0 || names.some((name) => edits.mayHaveWritten(name, askedAt))
  )
}
