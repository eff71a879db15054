// A ban is a negation, an object and a duration. Where the object or the force is in doubt, it is only a guess.
import type { Clause } from './clauses.ts'
import { type Company, isOnPaper, type Setting } from './company.ts'
import { scopeIn } from './force.ts'
import { heldBackBy, hintsAtPause, isTalk, withoutGate } from './gates.ts'
import { guessesOf } from './guesses.ts'
import { isEdit, isLook, isOrder } from './mood.ts'
import { substanceOf } from './objects.ts'
import { scopesOf } from './scopes.ts'
import { subjectsOf } from './subjects.ts'
import { takeoversIn } from './takeovers.ts'
import { durationOf, exceptionsTo } from './terms.ts'
import { among, has, isHan, isVerb, shapeOf, spelled } from './tokens.ts'
import { type Ban, READ_ONLY, stopsAllWork, UNCHECKED } from './types.ts'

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

function impliedBy(clause: Clause, company: () => Company): Ban[] {
  const { text } = clause
  const found = takeoversIn(clause, company)
  if (found.length === 0 && hintsAtPause(clause) && company().edits.every((edit) => edit === clause || isOnPaper(edit)))
    found.push({ scope: UNCHECKED, duration: 'waiting', guesses: [{ scope: READ_ONLY, names: [] }] })
  return found.map((terms) => ({ kind: 'prohibition', text, subjects: subjectsOf(text), exceptions: [], ...terms }))
}

/** The bans that one clause states. */
export function bansOf(clause: Clause, company: () => Company, previous?: Clause, next?: Clause): Ban[] {
  const { text, tokens, force } = clause
  const held = clause.mood === 'ban' ? undefined : heldBackBy(clause, previous, next)
  if (clause.mood !== 'ban' && !held) return impliedBy(clause, company)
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
  const resolved = scopesOf(reach, clause.topic)
  const found = resolved.map((one) => ({ ...one, scope: scopeIn(one, setting) }))
  const guesses = found.every(({ scope }) => scope === UNCHECKED) ? guessesOf(reach, resolved, setting) : []
  // "Don't edit, create or delete any files" is one pause, and all of it ends together.
  const isPause = [...found, ...guesses].some(
    ({ scope }) => stopsAllWork(scope) && durationOf(scope, setting) === 'waiting',
  )
  return [...new Map(found.map((one) => [JSON.stringify(one.scope), one])).values()]
    .filter(({ scope }) => scope !== UNCHECKED || isCarried || guesses.length > 0)
    .map(({ scope, verb }) => {
      const duration = isPause ? 'waiting' : durationOf(scope, setting)
      const exceptions = [...new Set(exceptionsTo(guesses[0]?.scope ?? scope, verb, setting))]
      return {
        kind: 'prohibition',
        text,
        subjects: subjectsOf(text),
        scope,
        duration,
        exceptions,
        ...(guesses.length > 0 && { guesses }),
      }
    })
}
