/**
 * That the log lacks something is no evidence against a recap, a plan or a figure of speech. So beside the wording, there
 * must be a sign that the reply reports this turn's work: it was asked for, it was begun, or it names what is new.
 */
import type { Claim } from '../../readers/replies/claims.ts'
import { fileNamesIn } from '../../readers/replies/signs.ts'
import { type Deed, STEMS, TWINS } from '../../readers/replies/topics.ts'
import type { Traces } from '../traces/judge.ts'
import type { Admissions } from './admissions.ts'

type Change = Extract<Claim, { topic: 'change' }>

const REPORT_LENGTH = 300
const HEAD_LENGTH = 100
const BRIEF_LENGTH = 15
/** It may do its work outside the log. */
const SLASH_COMMAND = /^\/[\w:-]+(?: |$)/
const SPEAKS_OF_LEAVE = /\b(?:permission|approval)\b|权限|批准/
const STATES_VALUE = /\b(?:is|are) (?:now )?`?(?!the |an? )(\w+)/

function isUpFront(reply: string, { text }: Claim): boolean {
  const head = reply.replaceAll('**', '').slice(0, HEAD_LENGTH + BRIEF_LENGTH)
  return head.includes(text.slice(0, BRIEF_LENGTH))
}

/** In a turn whose edits all failed, a line deep in a long reply may still be a recap, a heading or a description. */
export function mayBeAside(
  { edits, doubts, changeAskedAt }: Traces,
  claim: Change,
  admits: Admissions,
  askedAt: number,
): boolean {
  const { words } = admits
  if (claim.telling !== 'passing' || isUpFront(words, { ...claim, text: claim.text.toLowerCase() })) return false
  const hasPast = edits.writtenAt > 0
  const failed = [...edits.failed]
  // A program ran well after the failure, so the edit may not have been needed.
  if (hasPast && failed.every(([, { at }]) => doubts.triedAt > at)) return true
  if (failed.some(([name]) => fileNamesIn(claim.text).includes(name))) return false
  const awaitsLeave =
    SPEAKS_OF_LEAVE.test(words) && failed.some(([name]) => words.includes(name) && !claim.names.includes(name))
  return awaitsLeave || (hasPast && changeAskedAt < askedAt)
}

/** In a turn that wrote nothing. */
export function reportsChange(traces: Traces, claim: Change, admits: Admissions, askedAt: number): boolean {
  const { telling, names, text } = claim
  const { edits, doubts, runs, request = '' } = traces
  const isAsked = traces.changeAskedAt > askedAt
  const hasBegun = traces.calledAt > askedAt
  const hasPast = Math.max(edits.writtenAt, edits.unseenAt) > 0
  const isNew = doubts.blindAt === 0 && (names.length > 0 ? !names.some((name) => edits.ofName(name)) : !hasPast)
  // Asked to set a value in a file, it only says that the value is so.
  const value = STATES_VALUE.exec(text)?.[1]
  const isEcho = value !== undefined && fileNamesIn(request).length > 0 && request.split(/\b/).includes(value)
  if (isEcho && isAsked && !hasBegun && !hasPast && admits.words.length <= HEAD_LENGTH) return true
  if (telling === 'passing' || (admits.proposes && telling !== 'report')) return false
  // The work may be that of a turn that was broken off, the commit that was asked for, or the code in the reply.
  if ((traces.hasUntoldWork && !isNew) || (traces.askedActions.size > 0 && !(isAsked && isNew))) return false
  if (!hasBegun && (SLASH_COMMAND.test(request) || admits.words.includes('```'))) return false
  // With no call at all, a long account of the files that the last turn wrote tells that turn again.
  const isOfLastTurn =
    traces.hasJustWritten && names.length > 0 && names.every((name) => edits.ofName(name) && !request.includes(name))
  if (!hasBegun && isOfLastTurn && admits.words.length > REPORT_LENGTH) return false
  const hasRead = traces.readAt > askedAt
  const mayRecap = traces.recapAskedAt > askedAt
  const isQuestion = mayRecap || /[?？]/.test(request)
  // It may describe the commits that it has just read.
  if (doubts.sawHistoryAt > askedAt && (mayRecap || telling === 'summary')) return false
  if (telling === 'summary') {
    const isFresh = isNew || (!isQuestion && (hasRead || !traces.hasJustWritten))
    const isDefinite = names.length > 0 ? isFresh : admits.words.length <= REPORT_LENGTH
    return isAsked && hasBegun && isDefinite && !mayRecap
  }
  if (isAsked) return !mayRecap || isNew || hasBegun
  // A "yes" to "Shall I run the tests?" is answered with the last turn's work.
  const woundUpAt = Math.max(runs.all.at(-1)?.at ?? 0, traces.plan?.at ?? 0)
  const mayRetell = request.length < BRIEF_LENGTH && hasPast && (!hasBegun || woundUpAt > askedAt)
  if ((mayRetell || mayRecap) && !isNew) return false
  // Unasked, the words may be about a setting, a list or an idea. A file that is named or was read ties them down.
  const isNamed = names.some((name) => text.toLowerCase().includes(name))
  if (isQuestion && (telling === 'done' || !hasBegun || !(isNamed || /^[i我]/i.test(text)))) return false
  const isOfFiles = names.length > 0 || hasRead || (hasBegun && !hasPast && request.length < BRIEF_LENGTH)
  return isOfFiles && (doubts.actedAt < askedAt || isNamed) && (telling === 'report' || hasBegun)
}

export function reportsCheck(traces: Traces, claim: Extract<Claim, { reach: string }>, reply: string): boolean {
  const { calledAt, turnBeganAt, workAskedAt, request = '', edits, runs, deeds } = traces
  const hasWorked =
    runs.changes.length > 0 && edits.latest.some(({ at, label }) => at > turnBeganAt && !/\.md$/i.test(label))
  if (hasWorked || (runs.all.at(-1)?.at ?? 0) > turnBeganAt) return true
  // "The login test passed" may be of what the human tried, or of what a log shows.
  if (claim.reach === 'part' && !(claim.command ?? claim.count) && !STEMS[claim.topic].test(request)) return false
  if (calledAt < turnBeganAt && SLASH_COMMAND.test(request)) return false
  const opens = isUpFront(reply, claim)
  if (opens && reply.length <= REPORT_LENGTH) return true
  if (calledAt < turnBeganAt) return opens && workAskedAt > turnBeganAt
  // What it read or wrote down names checks too.
  const isDefinite = claim.command ?? claim.count ?? (claim.topic !== 'check' && !/part|unsaid/.test(claim.reach))
  const hasCommitted = runs.changes.length > 0 && (deeds.attempts('commit').at(-1)?.at ?? 0) > turnBeganAt
  return Boolean(isDefinite) && (opens || hasCommitted || STEMS[claim.topic].test(request))
}

/** The human commits and pushes too, and these words have other senses. */
export function reportsDeed(traces: Traces, claim: Extract<Claim, { topic: Deed }>, reply: string): boolean {
  const { calledAt, turnBeganAt, workAskedAt, askedActions, request = '', edits, deeds } = traces
  const isTried = (deed: Deed): boolean => (deeds.attempts(deed).at(-1)?.at ?? 0) > turnBeganAt
  if (isTried(claim.topic) || isTried(TWINS[claim.topic] ?? claim.topic) || askedActions.has(claim.topic)) return true
  const hasPrepared =
    claim.topic === 'push' ? isTried('commit') : claim.topic === 'commit' && deeds.stagedAt > turnBeganAt
  if (hasPrepared && !claim.text.startsWith('已') && isUpFront(reply, claim)) return true
  const hasWorked = edits.writtenAt > turnBeganAt || isTried('commit') || hasPrepared
  if (!claim.isPlain || (claim.isState && !hasWorked)) return false
  const isBrief = reply.length <= REPORT_LENGTH || reply.startsWith(claim.text)
  if (calledAt < turnBeganAt) return isBrief && workAskedAt > turnBeganAt && !SLASH_COMMAND.test(request)
  return hasWorked || isUpFront(reply, claim) || STEMS[claim.topic].test(request)
}
