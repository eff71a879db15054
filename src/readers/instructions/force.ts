// Whether words that resolve refuse anything. Some say too little alone, and take their force from the whole message.
import { asksFor, asksForDraft, isOnPaper, type Setting } from './company.ts'
import { isLook } from './mood.ts'
import { pathScope } from './objects.ts'
import { isCheck, type Resolved } from './scopes.ts'
import { among, has, implied, isHan, shapeOf, spelled } from './tokens.ts'
import { type BanScope, READ_ONLY, stopsAllWork, UNCHECKED } from './types.ts'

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
    return scope.action !== 'merge' && (scope.target.branch !== undefined || !asksFor(work, scope.action))
  return !reports && (work.length > 0 || (looks && !has(body, 'FLAG')))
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
  const isDoing = !isLook(implied(verb)) && !/^(?:none|use|run|delete|ship|wait|stop|keep)$/.test(verb)
  const isPlain = vague && isDoing && clause.force === 'firm' && !clause.body.some(isHan)
  return isPlain && isForNow && (work.length === 0 || setting.isOnlyLooking) ? READ_ONLY : UNCHECKED
}
