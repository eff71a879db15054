// The second reading of a clause, for when not every word is accounted for. What is direct and resolves is a ban.
// The rest makes one guess, which only ever leads to a question to the human.
import type { Clause } from '../clauses.ts'
import { asksFor, isOnPaper, type Setting } from '../company.ts'
import { scopeIn } from '../force.ts'
import { isEdit, isLook } from '../mood.ts'
import { namesIn } from '../names.ts'
import { isCheck } from '../scopes.ts'
import { type Terms, termsOf } from '../terms.ts'
import { among, has, implied, isHan, isVerb, spelled, type Token } from '../tokens.ts'
import { stopsAllWork, UNCHECKED } from '../types.ts'
import { confinesIn } from './confines.ts'
import { type Cue, cuesIn, isCue } from './cues.ts'
import { pauseIn } from './pauses.ts'
import { type Reading, readingsOf } from './readings.ts'
import { takeoverIn } from './takeovers.ts'

type Weighed = Reading & Pick<Cue, 'force'>

/** Most clauses hold none of these, and need no second reading. */
export const mayHoldBack = (token: Token): boolean =>
  isCue(token) || among('wait later hold bit only just limit keep first before plan i ill PATH')(token)

/** Whether a reading is worth a question. What the message itself asks for is not. */
function mayMean({ scope, vague, force, names = [] }: Weighed, setting: Setting): boolean {
  const { clause, work, looks, isForNow } = setting
  const { tokens } = clause
  const isFirm = force === 'firm'
  const edits = setting.edits.filter((edit) => !isOnPaper(edit) && edit.text !== clause.text)
  if (vague === 'others' || (clause.isConditional && !(isFirm && (isForNow || has(tokens, 'ever'))))) return false
  // With nothing asked, "no changes to a.ts" is a remark.
  const isRemark = work.length === 0 && !isForNow && !tokens.some(isHan) && !has(tokens, 'i') && scope.type !== 'action'
  if (!isFirm && (isRemark || tokens.some(among('trouble they')))) return false
  if (stopsAllWork(scope)) {
    if (edits.length === 0) return vague === undefined || (isFirm && (looks || isForNow || setting.edits.length > 0))
    const isOfNewCode = scope.type === 'file-kind' && !tokens.some(among('existing other without'))
    return isFirm && vague !== 'pronoun' && (isForNow || isOfNewCode)
  }
  if (scope.type === 'command') return true
  if (scope.type === 'action')
    return (names.length > 0 || !asksFor(work, scope.action)) && (isFirm || !isCheck(implied(scope.action)))
  if (force === 'excuse' && !tokens.some(isEdit)) return false
  const asked = new Set(edits.flatMap(({ text }) => namesIn(text)))
  const named = scope.type === 'paths' && !scope.isInverted ? namesIn(scope.patterns[0]!) : names
  return named.length === 0 || !named.every((name) => asked.has(name))
}

/** "Answer, don't act". In "don't change it", the word may be about one thing. */
const stopsWork = ({ isDirect, force, verb, left, right }: Cue): boolean =>
  isDirect &&
  left.filter(isVerb).every(isLook) &&
  force === 'firm' &&
  (among('fix implement rewrite act')(verb) || (verb.sense === 'change' && !/^(?:it|th)/.test(spelled(right[0]))))

export function looseTermsOf(setting: Setting, previous: Clause | undefined, next: Clause | undefined): Terms[] {
  const { clause, looks, work } = setting
  const isQuestion = clause.mood === 'question'
  const cues = [...cuesIn(clause.tokens).filter(({ force }) => !isQuestion || force === 'firm'), ...takeoverIn(clause)]
  const earlier = clause.topic === undefined ? previous?.tokens : [implied('PATH', clause.topic)]
  const confines = confinesIn(clause, next)
  const readings: Weighed[] = confines
    ? [{ ...confines, force: 'firm' }]
    : cues.flatMap((cue) => readingsOf(cue, earlier).map((one) => ({ ...one, force: cue.force })))
  const sure = readings.flatMap((one) => {
    const own = { ...setting, clause: { ...clause, force: one.force } }
    const scope = one.names || isQuestion ? UNCHECKED : scopeIn(one, own)
    return scope === UNCHECKED ? [] : termsOf(scope, one.verb, own)
  })
  if (sure.length > 0) return sure

  const maybe = readings.filter((one) => mayMean(one, setting))
  const hasObject = maybe.some(({ scope, names = [] }) => names.length === 0 && !stopsAllWork(scope))
  const pause = hasObject
    ? undefined
    : pauseIn(
        setting,
        cues,
        readings.some(({ names = [] }) => names.length > 0),
      )
  if (pause && looks && work.every(({ text }) => text === clause.text) && cues.some(stopsWork))
    return [termsOf(pause, 'change', setting)]
  const guesses = pause ? [{ scope: pause, names: [] }] : maybe.map(({ scope, names = [] }) => ({ scope, names }))
  const [first] = guesses
  if (!first) return []
  return [
    {
      ...termsOf(first.names.length > 0 ? UNCHECKED : first.scope, maybe[0]?.verb ?? 'none', setting),
      scope: UNCHECKED,
      guesses,
    },
  ]
}
