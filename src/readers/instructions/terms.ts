// How long a ban lasts, and what it leaves free.
import { isOnPaper, ON_PAPER, type Setting } from './company.ts'
import { needsOf } from './needs.ts'
import { isGitVerb } from './scopes.ts'
import { among, has, implied, isVerb, spelled } from './tokens.ts'
import { type Ban, type BanScope, stopsAllWork } from './types.ts'

const TESTS = ['*test*', '*spec*', 'test/', 'tests/', '__tests__/']
const FILE = /^[^*]+\.\w+$/
const UNDOES = /^(?:revert|restore|undo|reset|clean|checkout|apply|还原|恢复|回滚|回退|撤销)$/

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

export type Terms = Pick<Ban, 'scope' | 'duration' | 'exceptions' | 'guesses'>

export function termsOf(scope: BanScope, verb: string, setting: Setting): Terms {
  return { scope, duration: durationOf(scope, setting), exceptions: [...new Set(exceptionsTo(scope, verb, setting))] }
}
