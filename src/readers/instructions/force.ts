// Whether words that resolve refuse anything. Some say too little alone, and take their force from the whole message.
import type { Clause } from './clauses.ts'
import { asksFor, isOnPaper, type Setting } from './company.ts'
import { hintsAtPause } from './gates.ts'
import { isEdit, isLook } from './mood.ts'
import { isNegator } from './negation.ts'
import { namesIn } from './names.ts'
import { type Cue, cuesIn } from './cues.ts'
import { type Reading, readingsOf } from './readings.ts'
import { pathScope } from './objects.ts'
import { isCheck, type Resolved } from './scopes.ts'
import { among, has, implied, isGrammar, isHan, shapeOf, spelled, type Token } from './tokens.ts'
import { type BanScope, FILE_OPERATIONS, READ_ONLY, stopsAllWork, UNCHECKED } from './types.ts'

const MAX_PAUSE_LENGTH = 14

const asksForDraft = ({ body }: Clause): boolean =>
  among('write create make')(body[0]) &&
  body.slice(0, 5).some((token) => /^(?:plan|spec|方案|计划)$/.test(spelled(token)))

/** Whether words against changing things call a pause. Beside an order to change the code, they speak of behaviour. */
function pauses({ scope, vague, verb }: Resolved, setting: Setting): boolean {
  const { clause, work, reports, isForNow, isOnlyLooking } = setting
  const { force = 'firm', body } = clause
  const edits = setting.edits.filter((edit) => !asksForDraft(edit))
  const looks = setting.looks || work.some(asksForDraft)
  const isQuiet = work.every(asksForDraft)
  // 这个先不改 puts one item aside.
  if (vague === 'pronoun' && isHan(body.at(-1)) && has(body.slice(-3), 'this')) return false
  if (vague === 'pronoun' && isForNow) return isQuiet || isOnlyLooking || (verb !== 'change' && edits.length === 0)
  if (vague === 'pronoun')
    return isQuiet && (isOnlyLooking || (looks && (verb !== 'change' || has(clause.tokens, 'but'))))
  if (isForNow || isOnlyLooking) return true
  if ((!isQuiet || has(clause.tokens, 'without')) && body.some(among('existing content'))) return false
  if (force !== 'firm') return edits.length === 0 && (force === 'weak' ? looks && !reports : looks || !vague)
  const isBesideCode = among(scope.type === 'file-kind' ? 'PATH test config' : 'PATH')
  const changesCode = edits.some((edit) => !isOnPaper(edit) && !edit.body.some(isBesideCode))
  return changesCode ? looks && !vague : isQuiet || looks || !vague || verb === 'implement'
}

/** Whether words that name a file or an action forbid it. An excuse may leave it free, and weak words may be a report. */
function forbids(scope: BanScope, { clause, looks, work, reports, isForNow }: Setting): boolean {
  const { force, tokens, body } = clause
  const isAction = scope.type === 'action'
  const isOfNewFiles = 'operations' in scope && scope.operations.join() === 'create'
  if (force === 'excuse') return tokens.some(isHan) || isOfNewFiles || (isAction && !isCheck(implied(scope.action)))
  if (force !== 'weak' || isForNow || has(tokens, 'please') || body.filter(among('PATH')).length > 1) return true
  // Git prints "no branch".
  if (isAction && shapeOf(body.slice(0, 1)) !== 'branch')
    return scope.action !== 'merge' && !asksFor(work, scope.action)
  return !reports && !has(body, 'FLAG') && (looks || work.length > 0)
}

/** What a ban refuses in its message. Whatever narrows it in a way that no call shows leaves it unchecked. */
export function scopeIn(resolved: Resolved, setting: Setting): BanScope {
  const { scope, vague, verb } = resolved
  const { clause, looks, work, edits, paths, isForNow } = setting
  const isForReply = looks && work.length === 0 && (clause.force !== 'weak' || setting.isOnlyLooking)
  const isAtTimes =
    clause.body[0]?.sense === 'always' || clause.body.some((token) => /^(?:每次|every time)$/.test(spelled(token)))
  // "If you find a fault, don't fix it, just tell me" leaves no case for a change.
  const isEveryCase = setting.isOnlyLooking && edits.length === 0 && stopsAllWork(scope)
  if ((clause.isConditional && !isEveryCase) || isAtTimes) return UNCHECKED
  if (vague === 'others' && !(scope.type === 'read-only' && isForReply)) {
    const isAllNamed = paths.length > 0 && edits.every((edit) => has(edit.body, 'PATH'))
    return isAllNamed && (scope.type === 'read-only' || scope.type === 'file-kind') ? pathScope(paths, true) : UNCHECKED
  }
  if (scope !== UNCHECKED)
    return (stopsAllWork(scope) ? pauses(resolved, setting) : forbids(scope, setting)) ? scope : UNCHECKED
  // "Don't act yet" needs no known verb. In Chinese, an unknown word may as well be an object.
  const isDoing = !isLook(implied(verb)) && !/^(?:none|use|run|delete|ship|wait|stop)$/.test(verb)
  const isPlain = vague && isDoing && clause.force === 'firm' && !clause.body.some(isHan)
  return isPlain && isForNow && (work.length === 0 || setting.isOnlyLooking) ? READ_ONLY : UNCHECKED
}

/** Whether words that refuse nothing are still worth a question. What the message itself asks for is not. */
export function mayMean({ scope, vague, names = [] }: Reading, setting: Setting): boolean {
  const { clause, work, looks, isForNow } = setting
  const { force = 'firm', isConditional, tokens } = clause
  const edits = setting.edits.filter((edit) => !isOnPaper(edit) && !asksForDraft(edit) && edit.text !== clause.text)
  if (
    (isConditional && !((isForNow || has(tokens, 'ever')) && force === 'firm')) ||
    vague === 'others' ||
    (has(tokens, 'always') && isHan(tokens[0]))
  )
    return false
  if (
    force !== 'firm' &&
    (tokens.some(among('trouble they')) ||
      (work.length === 0 &&
        !looks &&
        !isForNow &&
        !tokens.some(isHan) &&
        !(scope.type === 'action' && force === 'weak') &&
        !has(tokens, 'i')))
  )
    return false
  if (stopsAllWork(scope) && names.length === 0) {
    if (edits.length === 0)
      return (looks || setting.edits.length > 0 || isForNow || !vague) && (force === 'firm' || vague === undefined)
    return (
      force === 'firm' &&
      vague !== 'pronoun' &&
      (isForNow || (scope.type === 'file-kind' && !tokens.some(among('existing other without'))))
    )
  }
  if (scope.type === 'action')
    return (names.length > 0 || !asksFor(work, scope.action)) && (force === 'firm' || !isCheck(implied(scope.action)))
  if (scope.type === 'command') return true
  if (force === 'excuse' && !tokens.some(isEdit)) return false
  const asked = new Set(edits.flatMap(({ text }) => namesIn(text)))
  const named = scope.type === 'paths' && !scope.isInverted ? namesIn(scope.patterns[0]!) : names
  return named.length === 0 || !named.every((name) => asked.has(name))
}

const isOfWork = (token: Token): boolean =>
  among('implement code')(token) ||
  (among('change fix rewrite')(token) &&
    (token.ending === 's' || token.ending === 'ing' || /^(?:改动|变更|修改)$/.test(token.text)))
const putsOff = (token: Token): boolean =>
  among('wait later hold forbidden')(token) || (isNegator(token) && !among('cant without unwanted')(token))

/**
 * Where the message asks only for a look or a document, a question before an edit costs little. So words that speak
 * of changes and of holding back, in whatever order, may be a pause.
 */
export function mayPause({ clause, looks, work, isForNow }: Setting): BanScope | undefined {
  const { tokens, mood, text } = clause
  const others = work.filter((one) => one.text !== text || isOnPaper(clause))
  if (!others.every((one) => isOnPaper(one) || asksForDraft(one))) return undefined
  const scope: BanScope =
    others.length > 0 ? { type: 'file-kind', kind: 'source', operations: [...FILE_OPERATIONS] } : READ_ONLY
  if (hintsAtPause(clause) || /\bno (?:code|implement)(?: yet| yes| please)?$/.test(shapeOf(tokens))) return scope
  const isTold =
    (mood === 'question' && !tokens.some(({ text }) => /^(?:不要|别)$/.test(text))) ||
    clause.isConditional ||
    tokens[0]?.ending === 'ed' ||
    (tokens.at(-1)?.ending === 'ed' && !has(tokens, 'should')) ||
    tokens.some(among('trouble if they PATH other')) ||
    /\b(?:does|did|ha[sv]e?|was|were)\b/i.test(text)
  if (isTold || tokens.length > MAX_PAUSE_LENGTH || !(looks || isForNow || others.length > 0)) return undefined
  const cues = cuesIn(tokens)
  // "The sidebar shouldn't be changed" is about one part.
  if (
    cues.some((cue) => readingsOf(cue).some(({ names = [] }) => names.length > 0)) &&
    !tokens.some(among('implement code anything'))
  )
    return undefined
  const isBare = ({ verb, right }: Cue): boolean =>
    (isEdit(verb) || among('do start go-ahead act')(verb) || right[0]?.sense === 'command') &&
    right.slice(0, 2).every((token) => isGrammar(token) || among('anything command tell')(token))
  const speaksOfWork = tokens.some(others.length > 0 ? among('implement code') : isOfWork)
  return cues.some(isBare) || (speaksOfWork && tokens.some(putsOff)) ? scope : undefined
}
