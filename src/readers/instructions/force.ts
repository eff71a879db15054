// Whether words that resolve refuse anything. Some say too little alone, and take their force from the whole message.
import type { Clause } from './clauses.ts'
import { asksFor, isOnPaper, type Setting } from './company.ts'
import { hintsAtPause } from './gates.ts'
import { isEdit, isLook } from './mood.ts'
import { isNegator } from './negation.ts'
import { namesIn } from './names.ts'
import { cuesIn } from './cues.ts'
import { type Reading, readingsOf } from './readings.ts'
import { pathScope } from './objects.ts'
import { isCheck, type Resolved } from './scopes.ts'
import { among, has, implied, isGrammar, isHan, shapeOf, spelled, type Token } from './tokens.ts'
import { type BanScope, FILE_OPERATIONS, READ_ONLY, stopsAllWork, UNCHECKED } from './types.ts'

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
  const isAtTimes = clause.body.some((token) => /^(?:每次|always|every time)$/.test(spelled(token)))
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
      (work.length === 0 && !looks && !isForNow && !tokens.some(isHan) && clause.mood !== 'ban' && !has(tokens, 'i')))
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
    return !asksFor(work, scope.action) && (force === 'firm' || !isCheck(implied(scope.action)))
  if (scope.type === 'command') return true
  const asked = new Set(edits.flatMap(({ text }) => namesIn(text)))
  const named = scope.type === 'paths' && !scope.isInverted ? namesIn(scope.patterns[0]!) : names
  return named.length === 0 || !named.every((name) => asked.has(name))
}

const isOfWork = (token: Token): boolean =>
  among('implement code')(token) ||
  (among('change fix rewrite')(token) &&
    (isHan(token) ? token.text.length > 1 && token.text !== '更新' : !/^updat/i.test(token.text)))

/**
 * Where the message asks only for a look or a document, a question before an edit costs little. So any words that speak
 * of changes and of holding back, in whatever order, may be a pause.
 */
export function mayPause(setting: Setting): BanScope | undefined {
  const { clause, looks } = setting
  const { tokens, mood } = clause
  const edits = setting.edits.filter(({ text }) => text !== clause.text || isOnPaper(clause))
  if (!edits.every((edit) => isOnPaper(edit) || asksForDraft(edit))) return undefined
  const scope: BanScope =
    edits.length > 0 ? { type: 'file-kind', kind: 'source', operations: [...FILE_OPERATIONS] } : READ_ONLY
  if (hintsAtPause(clause)) return scope
  const holdsBack = (token: Token): boolean =>
    (isNegator(token) && token.sense !== 'cant' && !/^did/i.test(token.text)) ||
    among('wait later forbidden off-limits hold')(token)
  const isBare = (token: Token, at: number): boolean =>
    among('dont neednt')(token) &&
    !isLook(tokens[at + 1]) &&
    tokens.length > at + 1 &&
    tokens
      .slice(at + 1)
      .every(
        (next) =>
          isGrammar(next) ||
          isEdit(next) ||
          among('start anything go-ahead command')(next) ||
          isLook(next) ||
          next.text === '给我' ||
          spelled(next) === 'act',
      )
  // "The sidebar shouldn't be changed" is about one part.
  const hasObject =
    !tokens.some(among('implement code anything')) &&
    cuesIn(tokens).some((cue) => readingsOf(cue).some(({ names = [] }) => names.length > 0))
  const isTold =
    tokens.some(among('trouble if they')) || /\b(?:does|did|is not (?!to|necessary|wanted))/i.test(clause.text)
  if (
    mood === 'question' ||
    isTold ||
    !(looks || edits.length > 0 || /\bno (?:code|implement)\b/.test(shapeOf(tokens)))
  )
    return undefined
  return (tokens.some(holdsBack) && tokens.some(isOfWork) && !tokens.some(among('PATH other')) && !hasObject) ||
    (edits.length > 0 && tokens.some(holdsBack) && tokens.some(among('implement code'))) ||
    tokens.some(isBare)
    ? scope
    : undefined
}
