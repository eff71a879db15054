/** Routes what the human says to each ban that stands, then states the new ones. */
import { asksForFact, NAMES_NO_BAN, offersWork, ONLY_ONCE, proposalIn } from '../../readers/instructions/answers.ts'
import { scopesOfLiteral } from '../../readers/instructions/scopes.ts'
import { matchesSubjects } from '../../readers/instructions/subjects.ts'
import { type Amendment, type Guess, type MessageReading, stopsAllWork } from '../../readers/instructions/types.ts'
import { offerIn } from '../../readers/risk/given-commands.ts'
import { isLifted } from '../../readers/slash-command.ts'
import type { FactOf, HumanMessage } from '../../world/facts.ts'
import type { ConsentJudge } from '../consent.ts'
import type { Court } from '../judge.ts'
import type { Ban, BanBook } from './book.ts'
import { isOffered, overlapOf } from './endings.ts'
import { keysOfOffer } from './permits.ts'

type HearingCourt = Court & { consent: ConsentJudge }

/** The end of the agent's message, where it says what it would do next. */
const OFFER_LENGTH = 300
const BARE_YES_LENGTH = 8

export function hear(court: HearingCourt, book: BanBook, message: HumanMessage): void {
  const { id, reading } = message
  for (const amendment of reading.amendments) if (amendment.effect === 'lift') lift(court, book, amendment)
  for (const ban of [...book.active, ...book.setAside]) {
    if (!agrees(court, book, ban, message))
      book.send(ban, {
        type: 'REPLIED',
        reply: ban.record.duration === 'task' && reading.asksForWork ? 'work' : replyOf(court, message),
      })
    if (ban.has('active')) weighNeeds(court, book, ban, reading)
  }
  for (const item of reading.items) if (item.kind === 'prohibition') book.state({ ...item, sourceRef: id })
}

/** The host shows a project's rules after the message that they may give way to. */
export function hearLate(court: Court, book: BanBook, ban: Ban, { reading }: HumanMessage): void {
  const allowed = reading.amendments.flatMap(({ effect, scope }) =>
    effect === 'lift' && scope ? { scope, isCertain: true } : [],
  )
  weighNeeds(court, book, ban, { ...reading, needs: [...reading.needs, ...allowed] })
}

/** `/context-guard ban` and `lift`. Returns the bans that it set or ended. */
export function obey(book: BanBook, { id, verb, rest }: FactOf<'command'>): Ban[] {
  if (verb === 'ban' && rest.trim() !== '') {
    const terms = { text: `ban ${rest}`, subjects: [], duration: 'never' as const, exceptions: [], sourceRef: id }
    return scopesOfLiteral(rest).map((scope) => book.state({ ...terms, scope }))
  }
  const named = verb === 'lift' ? [...book.active, ...book.setAside].filter((ban) => isLifted(ban.id, rest)) : []
  for (const ban of named) book.send(ban, { type: 'LIFTED' })
  return named
}

function replyOf(
  { consent }: HearingCourt,
  { reading: { reply, ownText }, channel }: HumanMessage,
): Exclude<MessageReading['reply'], 'continue'> {
  const { asked, question } = consent.answer
  if (channel === 'plan') return 'go-ahead'
  // A question card is answered within the turn, and is most often about the plan.
  if (channel === 'answer')
    return offersWork(asked) && reply !== 'hold' ? 'go-ahead' : reply === 'hold' || reply === 'other' ? 'hold' : 'mixed'
  if (reply === 'go-ahead' && asksForFact(question) && ownText.length < BARE_YES_LENGTH) return 'hold'
  if (reply !== 'continue') return reply
  return offersWork(question || asked.slice(-OFFER_LENGTH)) ? 'go-ahead' : 'hold'
}

/** Whether the message is a yes to the agent's offer of the banned thing. */
function agrees(court: HearingCourt, book: BanBook, ban: Ban, { channel, reading }: HumanMessage): boolean {
  const { consent } = court
  const { text, asked, question, isYes, permitsCall } = consent.answer
  const proposal = channel === 'chat' ? proposalIn(asked) : asked
  if (channel === 'plan' || !(isYes || reading.reply === 'go-ahead')) return false
  if (!isYes || !isOffered(court, ban.record, proposal)) {
    const mayAgree =
      !stopsAllWork(ban.record.scope) && isOffered(court, ban.record, proposal || asked.slice(-OFFER_LENGTH))
    if (mayAgree) book.send(ban, { type: 'NEEDED', extent: 'maybe' })
    return false
  }
  const verdicts = book.send(ban, { type: 'AGREED', isForOnce: ONLY_ONCE.test(`${proposal} ${text}`) })
  if (verdicts.includes('permitOnce') && !permitsCall)
    for (const key of keysOfOffer(ban.id, offerIn(asked, question))) consent.noteAgreement(key, proposal)
  return true
}

function weighNeeds(court: Court, book: BanBook, ban: Ban, { needs, items }: MessageReading): void {
  const { scope, subjects, guesses = [] } = ban.record
  if (scope.type === 'unchecked') {
    const work = items.filter((item) => item.kind !== 'prohibition' && item.demand.type !== 'answer')
    const isNeeded = ({ scope, names }: Guess): boolean =>
      names.length === 0 &&
      needs.some((need) => need.isCertain && overlapOf(court, { ...ban.record, scope }, need.scope) === 'all')
    if (guesses.some(isNeeded)) book.send(ban, { type: 'NEEDED', extent: 'all' })
    else if (work.some((item) => matchesSubjects(subjects, item.subjects))) book.mention(ban)
    return
  }
  for (const need of needs) {
    const overlap = overlapOf(court, ban.record, need.scope)
    if (overlap === undefined) continue
    const extent = !need.isCertain ? 'maybe' : overlap === 'all' ? 'all' : 'part'
    if (book.send(ban, { type: 'NEEDED', extent, ...(ban.record.isFirm && { isFirm: true }) }).includes('except'))
      book.except(ban, overlap as string[])
  }
}

function lift(court: Court, book: BanBook, { scope, subjects }: Amendment): void {
  const ids = subjects.filter((subject) => /^p\d{3}$/.test(subject))
  const isVague = scope === undefined && subjects.every((subject) => NAMES_NO_BAN.test(subject))
  for (const ban of isVague ? [...book.active].slice(-1) : book.active) {
    const own = ban.record
    const isByWords = scope === undefined || own.scope.type === 'unchecked'
    const isNamed =
      isVague || (ids.length > 0 ? ids.includes(ban.id.toLowerCase()) : matchesSubjects(own.subjects, subjects))
    const overlap = isByWords ? (isNamed ? 'all' : undefined) : overlapOf(court, own, scope)
    if (overlap === 'all') book.send(ban, { type: 'LIFTED' })
    else if (overlap) book.except(ban, overlap)
    // "You can push now", after "don't push to main yet"
    else if (
      scope?.type === 'action' &&
      own.scope.type === 'action' &&
      own.scope.action === scope.action &&
      own.duration === 'for-now'
    )
      book.send(ban, { type: 'NEEDED', extent: 'all' })
  }
}
