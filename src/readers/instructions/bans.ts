// A ban is a negation, an object and a duration. Some say too little alone, and take their force from the whole message.
import type { Clause } from './clauses.ts'
import type { Company } from './company.ts'
import { heldBackBy, withoutGate } from './gates.ts'
import { isEdit, isLook } from './mood.ts'
import { needsOf } from './needs.ts'
import { pathScope, substanceOf } from './objects.ts'
import { isCheck, isGitVerb, type Resolved, scopesOf } from './scopes.ts'
import { subjectsOf } from './subjects.ts'
import { among, has, implied, isHan, isVerb, shapeOf, spelled } from './tokens.ts'
import { type Ban, type BanScope, READ_ONLY, UNCHECKED } from './types.ts'

const TESTS = ['*test*', '*spec*', 'test/', 'tests/', '__tests__/']
const FILE = /^[^*]+\.\w+$/
const ON_PAPER = /\.(?:mdx?|txt)$|^(?:report|notes?|design|报告|设计)$/
const UNDOES = /^(?:revert|restore|undo|reset|clean|checkout|apply|还原|恢复|回滚|回退|撤销)$/

/** A ban's words in their message. */
interface Setting extends Company {
  clause: Clause
  /** It says "yet" or 先, or waits for the human's yes. */
  isForNow: boolean
  /** The clause beside it asks only for a look: "don't change it, just explain". */
  isOnlyLooking: boolean
}

export function stopsAllWork(scope: BanScope): boolean {
  return scope.type === 'read-only' || (scope.type === 'file-kind' && scope.kind === 'source')
}

const isOnPaper = ({ body }: Clause): boolean =>
  body.some((token) => among('docs plan readme changelog')(token) || ON_PAPER.test(spelled(token)))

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

/** Beside an order to commit, "no commit" is about some part of the work. */
const asksFor = (work: readonly Clause[], action: string): boolean =>
  work.flatMap(needsOf).some(({ scope, isCertain }) => isCertain && scope.type === 'action' && scope.action === action)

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
function scopeIn(resolved: Resolved, setting: Setting): BanScope {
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
  return isPlain && isForNow && work.length === 0 ? READ_ONLY : UNCHECKED
}

function durationOf(scope: BanScope, { clause, looks, work, edits, isForNow }: Setting): Ban['duration'] {
  const { tokens, force, mood } = clause
  const isQualified = tokens.some(among(stopsAllWork(scope) ? 'unasked directly existing' : 'unasked'))
  if (tokens.some(among('never ever')) && !isForNow && !isQualified) return 'never'
  // "Once I agree, then commit" is about one commit, and "not without asking" about every later case too.
  if (stopsAllWork(scope) || (mood !== 'ban' && has(tokens, 'then'))) return 'waiting'
  const isOnLeave = tokens.some((token) => /^(?:without|unless|未经|除非)$/.test(spelled(token)))
  if ('operations' in scope && isForNow && edits.length === 0 && !isOnLeave) return 'waiting'
  const isBlanket = 'words' in scope ? scope.words[0] === '*' : 'kind' in scope && scope.kind === 'any'
  if (isBlanket && looks && work.length === 0) return 'waiting'
  // "Only change a.ts" is about the task in hand, while "only touch src/" is a rule of the house.
  const isForTask = 'patterns' in scope && scope.isInverted && scope.patterns.every((path) => FILE.test(path))
  const isExcuse = force === 'excuse' || (force === 'weak' && /^(?:needed|necessary)$/.test(spelled(tokens.at(-1))))
  if (isForTask || tokens.some(among('this-time frontend backend')) || (isExcuse && !isForNow)) return 'task'
  return isForNow ? 'for-now' : 'standing'
}

/** Whether a wildcard or a folder may hold the path, and more besides. */
function mayHold(pattern: string, path: string): boolean {
  if (pattern.includes('*')) return path.includes(pattern.split('*').findLast((part) => /\w/.test(part)) ?? '')
  return !/\w\.\w+$/.test(pattern) && pattern !== path && (!path.includes('/') || path.includes(pattern))
}

/** What the message itself asks for stays free: "write NOTES.md and change no files". */
function exceptionsTo(scope: BanScope, verb: string, { work, edits, paths, isForNow }: Setting): string[] {
  if (scope.type === 'paths' && scope.isInverted) return paths.filter((path) => !scope.patterns.includes(path))
  if (scope.type === 'paths')
    return paths.filter((path) => scope.patterns.some((named) => mayHold(named.toLowerCase(), path.toLowerCase())))
  if (!stopsAllWork(scope)) return scope.type === 'file-kind' ? paths : []
  // Under "not yet", the other files that it names are the work that must wait.
  const files = paths.filter((path) => !isForNow || ON_PAPER.test(path.toLowerCase()))
  if (edits.some(({ body }) => has(body, 'test'))) files.push(...TESTS)
  if (scope.type !== 'read-only') return files
  if (verb === 'implement' || edits.some((edit) => isOnPaper(edit) && !has(edit.body, 'PATH'))) files.push('*.md')
  if (work.some(({ body }) => UNDOES.test(spelled(body.find(isVerb))))) files.push('git undo')
  for (const { scope: need, isCertain } of work.filter(({ isConditional }) => !isConditional).flatMap(needsOf))
    if (isCertain && need.type === 'action' && isGitVerb(implied(need.action))) files.push(`git ${need.action}`)
  return files
}

const asksOnlyToLook = ({ tokens, body }: Clause): boolean =>
  tokens.some(among('just only first')) && body.some(isLook) && !isEdit(body.find(isVerb))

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
  // "No changes" most often says what happened.
  const isBeside = (test: (other: Clause) => boolean): boolean => [previous, next].some((other) => other && test(other))
  const isReport =
    force === 'weak' &&
    shapeOf(tokens) === 'no change' &&
    !isBeside(({ body }) => body.some(isLook) || /^(?:what|question only)$/.test(shapeOf(body)))
  if ((clause.mood !== 'ban' && !held) || isReport) return []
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
  const found = scopesOf(reach, clause.topic).map((resolved) => ({ ...resolved, scope: scopeIn(resolved, setting) }))
  // "Don't edit, create or delete any files" is one pause, and all of it ends together.
  const isPause = found.some(({ scope }) => stopsAllWork(scope) && durationOf(scope, setting) === 'waiting')
  return [...new Map(found.map((one) => [JSON.stringify(one.scope), one])).values()]
    .filter(({ scope }) => scope !== UNCHECKED || isCarried)
    .map(({ scope, verb }) => {
      const duration = isPause ? 'waiting' : durationOf(scope, setting)
      const exceptions = [...new Set(exceptionsTo(scope, verb, setting))]
      return { kind: 'prohibition', text, subjects: subjectsOf(text), scope, duration, exceptions }
    })
}
