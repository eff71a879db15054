// A ban is a negation, an object and a duration. Where the object or the force is in doubt, it is only a guess.
import type { Clause } from './clauses.ts'
import { type Company, isOnPaper, type Setting } from './company.ts'
import { confinesIn } from './confines.ts'
import { type Cue, cuesIn } from './cues.ts'
import { mayMean, mayPause, scopeIn } from './force.ts'
import { heldBackBy, isTalk, withoutGate } from './gates.ts'
import { isNegator } from './negation.ts'
import { type Reading, readingsOf } from './readings.ts'
import { isEdit, isLook, isOrder } from './mood.ts'
import { substanceOf } from './objects.ts'
import { scopesOf } from './scopes.ts'
import { subjectsOf } from './subjects.ts'
import { takeoverIn } from './takeovers.ts'
import { durationOf, exceptionsTo } from './terms.ts'
import { among, has, implied, isHan, isVerb, shapeOf, spelled, type Token } from './tokens.ts'
import { type Ban, type BanScope, stopsAllWork, UNCHECKED } from './types.ts'

/** "Just explain", "let's talk", "thoughts". */
const asksOnlyToLook = ({ tokens, body, mood }: Clause): boolean =>
  (tokens.some(among('just only first')) && body.some(isLook) && !isEdit(body.find(isVerb))) ||
  (isOrder(mood) && isTalk(body[0])) ||
  /^(?:your )?(?:thoughts?|question)(?: only)?$/.test(body.map(spelled).join(' '))

/** With nothing asked, "no more warnings" and "we don't have to pick" are remarks, as "don't worry" always is. */
function isRemark({ clause: { force, text, tokens }, work, isForNow }: Setting): boolean {
  if (/\bworry about\b|不[用要]?管/i.test(text)) return true
  if (force !== 'weak' && !(force === 'excuse' && /^(?:i|we|but|really)\b/i.test(text))) return false
  return (work.length === 0 && !isForNow && !has(tokens, 'please')) || (has(tokens, 'now') && !isHan(tokens[0]))
}

const KANA = /[\u3040-\u30ff]/

type Terms = Pick<Ban, 'scope' | 'duration' | 'exceptions' | 'guesses'>

function termsOf(scope: BanScope, verb: string, setting: Setting): Terms {
  return { scope, duration: durationOf(scope, setting), exceptions: [...new Set(exceptionsTo(scope, verb, setting))] }
}

/** Every word is accounted for. */
function plainTerms(reach: readonly Token[], setting: Setting): Terms[] {
  return scopesOf(reach, setting.clause.topic).map((one) => termsOf(scopeIn(one, setting), one.verb, setting))
}

/** Only the words around a cue are. What is firm and resolves is a ban, and the rest makes one guess. */
function looseTerms(setting: Setting, previous?: Clause, next?: Clause): Terms[] {
  const { clause } = setting
  const cues = [
    ...cuesIn(clause.tokens).filter(({ force }) => clause.mood !== 'question' || force === 'firm'),
    ...takeoverIn(clause),
  ]
  const confines = confinesIn(clause, next).map((one) => ({ ...one, force: 'firm' as const }))
  const readings: (Reading & { force: Cue['force'] })[] =
    confines.length > 0
      ? confines
      : cues.flatMap((cue) =>
          readingsOf(cue, clause.topic === undefined ? previous?.tokens : [implied('PATH', clause.topic)]).map(
            (one) => ({ ...one, force: cue.force }),
          ),
        )
  const within = (force: Cue['force']): Setting => ({ ...setting, clause: { ...clause, force } })
  const sure = readings
    .filter(({ names, force }) => !names && force !== 'weak' && clause.mood !== 'question')
    .map((one) => termsOf(scopeIn(one, within(one.force)), one.verb, within(one.force)))
    .filter(({ scope }) => scope !== UNCHECKED)
  const maybe = sure.length > 0 ? [] : readings.filter((one) => mayMean(one, within(one.force)))
  const pause =
    sure.length > 0 || maybe.some(({ scope, names = [] }) => names.length === 0 && !stopsAllWork(scope))
      ? undefined
      : mayPause(setting)
  // Where nothing but a look is asked, a plain "don't" with no object leaves no doubt.
  const isPlain = cues.some(
    ({ isDirect, force, verb, right }) =>
      isDirect &&
      force === 'firm' &&
      among('change fix implement rewrite act')(verb) &&
      !(verb.sense === 'change' && among('this it')(right[0]) && !isHan(verb)),
  )
  if (
    pause &&
    isPlain &&
    setting.looks &&
    setting.work.every(({ text }) => text === clause.text) &&
    !maybe.some(({ scope }) => scope.type === 'paths')
  )
    return [termsOf(pause, 'change', setting)]
  const guesses = pause ? [{ scope: pause, names: [] }] : maybe.map(({ scope, names = [] }) => ({ scope, names }))
  const [first] = guesses
  if (!first) return sure
  const terms = termsOf(first.names.length > 0 ? UNCHECKED : first.scope, maybe[0]?.verb ?? 'none', setting)
  return [{ ...terms, scope: UNCHECKED, guesses }]
}

/** Most clauses hold none of these, and need no closer reading. */
const mayHoldBack = (token: Token): boolean =>
  isNegator(token) ||
  among(
    'forbidden off-limits untouched read-only wait stop skip later hold bit only just limit keep first before plan i ill PATH',
  )(token)

/** The bans that one clause states. */
export function bansOf(clause: Clause, company: () => Company, previous?: Clause, next?: Clause): Ban[] {
  const { text, tokens, force } = clause
  const held = clause.mood === 'ban' ? undefined : heldBackBy(clause, previous, next)
  // Japanese writes 不要 and 別 for other things.
  if ((clause.mood !== 'ban' && !held && !tokens.some(mayHoldBack)) || KANA.test(text)) return []
  // "No changes" most often says what happened.
  const isBeside = (test: (other: Clause) => boolean): boolean => [previous, next].some((other) => other && test(other))
  const isReport =
    force === 'weak' &&
    shapeOf(tokens) === 'no change' &&
    !isBeside((other) => other.body.some(isLook) || asksOnlyToLook(other))
  // 以后不用跑 make check 了 frees the agent of a duty.
  const isRelease = force === 'excuse' && has(clause.body, 'run') && has(clause.body, 'COMMAND')
  if (isReport || (isRelease && (clause.isStanding || has(tokens, 'already')))) return []
  const [reach, isGated] = held ? [held, true] : withoutGate(clause.body)
  const isMarker = among(force === 'firm' ? 'yet now' : 'yet')
  const isForNow = isGated || tokens.some((token) => isMarker(token) || token.text === '先')
  const own = held ? { ...clause, isConditional: false } : clause
  const setting = { ...company(), clause: own, isForNow, isOnlyLooking: isBeside(asksOnlyToLook) }
  // Beside an order to edit, "only review" is about some part of the work.
  if (held && setting.edits.length > 0 && among('only just')(tokens[0]) && !tokens.some(among('plan yet first after')))
    return []
  // "Add the page. But first create a doc with a plan" gives the order of the work.
  const isSequence = /^but first create .*docs/.test(shapeOf(tokens)) && !has(tokens, 'i')
  if (held && isSequence && setting.edits.some((edit) => !isOnPaper(edit))) return []
  const isCarried = !held && !isRemark(setting) && !substanceOf(reach).every(among('it this'))
  const plain = clause.mood === 'ban' || held ? plainTerms(reach, setting) : []
  const loose = plain.some(({ scope }) => scope !== UNCHECKED) ? [] : looseTerms(setting, previous, next)
  const found = loose.length > 0 ? loose : plain.filter(({ scope }) => scope !== UNCHECKED || isCarried)
  // "Don't edit, create or delete any files" is one pause, and all of it ends together.
  const isPause = found.some(({ scope, duration }) => stopsAllWork(scope) && duration === 'waiting')
  return [...new Map(found.map((one) => [JSON.stringify(one.scope), one])).values()].map((terms) => ({
    kind: 'prohibition',
    text,
    subjects: subjectsOf(text),
    ...terms,
    ...(isPause && { duration: 'waiting' }),
  }))
}
