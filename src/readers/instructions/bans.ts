// A ban is a negation, an object and a duration. Where the object or the force is in doubt, it is only a guess.
import type { Clause } from './clauses.ts'
import { type Company, isOnPaper, type Setting } from './company.ts'
import { scopeIn } from './force.ts'
import { heldBackBy, isTalk, withoutGate } from './gates.ts'
import { looseTermsOf, mayHoldBack } from './loose/loose-bans.ts'
import { isEdit, isLook, isOrder } from './mood.ts'
import { substanceOf } from './objects.ts'
import { scopesOf } from './scopes.ts'
import { subjectsOf } from './subjects.ts'
import { termsOf } from './terms.ts'
import { among, has, isHan, isVerb, shapeOf, spelled } from './tokens.ts'
import { type Ban, stopsAllWork, UNCHECKED } from './types.ts'

const KANA = /[\u3040-\u30ff]/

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
    !isBeside(
      (other) =>
        other.body.some(isLook) ||
        asksOnlyToLook(other) ||
        (other === previous && other.mood === 'question' && /edit/i.test(text)),
    )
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
  const resolved = clause.mood === 'ban' || held ? scopesOf(reach, clause.topic) : []
  const plain = resolved.map((one) => termsOf(scopeIn(one, setting), one.verb, setting))
  const loose = plain.some(({ scope }) => scope !== UNCHECKED) ? [] : looseTermsOf(setting, previous, next)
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
