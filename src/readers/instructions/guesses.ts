// What a ban may mean where its words do not all resolve. A guess only ever leads to a question to the human.
import { HAN } from '../pattern.ts'
import { asksFor, type Setting } from './company.ts'
import { namesIn } from './names.ts'
import { isFiller, isManner } from './objects.ts'
import { action, command, isCheck, partOf, type Resolved, scopesOf } from './scopes.ts'
import { among, has, implied, isGrammar, isHan, isVerb, shapeOf, spelled, splitAt, type Token } from './tokens.ts'
import { FILE_OPERATIONS, type Guess, stopsAllWork, UNCHECKED } from './types.ts'

const MAX_NAMES = 3
const MAX_REACH = 12
/** After these the object is narrowed: "the tests in a.ts", "files that I changed". */
const narrows = among('in to of for from with about by on this what without before after like related')
const endsName = (token: Token): boolean =>
  !isHan(token) && (narrows(token) || (isGrammar(token) && !isFiller(token) && token.sense !== 'new'))
/** Words that say what sort of thing is named. */
const isSort = among(`file folder code content existing new other anything it this in repo app command use component
  components module modules part parts logic structure cli tool tools connector image page default raw old`)
const isRunning = among('run use do start open access involve execute')
const isAction = among('pull deploy install publish restart merge')

/** The ban as far as its words resolve, where what follows is a condition or talk and does not narrow it. */
export function withoutTail(reach: readonly Token[], topic?: string): Resolved[] {
  for (let length = Math.min(reach.length - 1, MAX_REACH); length > 0; length--) {
    const found = scopesOf(reach.slice(0, length), topic).filter(({ scope }) => scope !== UNCHECKED)
    if (found.length === 0) continue
    const next = reach[length]!
    if (among('until if i you just so as')(next)) return found
    const isTalk =
      reach.length - length > 2 && !reach.slice(length, length + 2).some(narrows) && !has(reach.slice(length), 'PATH')
    return isTalk && length > 1 && !isHan(next) && !found.some(({ vague }) => vague) ? found : []
  }
  return []
}

function namesOf(object: readonly Token[], isRun: boolean): string[] {
  const from = object.findLastIndex(({ text }, at) => text === '的' && !object.slice(at + 1).every(isSort)) + 1
  const words = object.slice(from)
  const end = words.findIndex((token, at) => at > 0 && endsName(token))
  // "The API in a.ts" is a part of a file.
  if (among(isRun ? 'this without' : 'in of for this with')(words[end]) && end < words.length - 1) return []
  const named = (end < 0 ? words : words.slice(0, end)).filter(
    (token) => !isFiller(token) && !isSort(token) && !(isHan(token) && token.text.length < 2),
  )
  const names = [...new Set(namesIn(named.map(({ text }) => text).join(' ')))]
  return named.some(isGrammar) || names.some((name) => HAN.test(name)) ? [] : names
}

/** "Don't touch the payment module", "never use rimraf": calls that bear the object's name. */
export function guessesByName(reach: readonly Token[]): Guess[] {
  let verb: Token | undefined
  return splitAt(reach.slice(0, MAX_REACH), among('or and')).flatMap((run): Guess | Guess[] => {
    const [own, rest] = partOf(run)
    const isOwn = verb === undefined || isVerb(own) || isRunning(own)
    const object = isOwn ? rest : run
    verb = isOwn ? own : verb
    const isRun = isRunning(verb) || isAction(verb)
    if (/^(?:revert|回滚|回退|还原)$/.test(spelled(verb)))
      return ['revert', 'restore', 'reset'].map((name) => ({ scope: command('git', name), names: [] }))
    const names = namesOf(object, isRun)
    if (!verb || names.length > MAX_NAMES || has(reach, 'outside')) return []
    if (
      verb.sense === 'delete' &&
      /^(?:the )?(?:anything|it|items|(?:this |any )?(?:file|code))(?: yet)?$/.test(shapeOf(object))
    )
      return { scope: { type: 'file-kind', kind: 'any', operations: ['delete'] }, names: [] }
    if (verb.sense === 'run' && names.length === 0 && object.some(among('it this')))
      return { scope: command('*'), names: ['script'] }
    if (names.length === 0) return []
    if (verb.sense === 'commit') return { scope: action('commit', { path: '**' }), names: names.slice(-1) }
    if (isRun) return { scope: command('*'), names: isAction(verb) ? [verb.sense, ...names] : names }
    const isChange = among('change rewrite')(verb) && !/^(?:set|turn|insert)$/.test(spelled(verb))
    if (isManner(verb) || !(isChange || among('delete create write move overwrite')(verb))) return []
    const operations = isChange ? [...FILE_OPERATIONS] : [verb.sense === 'write' ? 'create' : verb.sense]
    return { scope: { type: 'file-kind', kind: 'any', operations } as Guess['scope'], names }
  })
}

/** What words that refuse nothing may still mean. Only what the message does not itself ask for is guessed at. */
export function guessesOf(reach: readonly Token[], found: readonly Resolved[], setting: Setting): Guess[] {
  const { clause, work, edits, looks, reports, isForNow } = setting
  const { force = 'firm', isConditional, topic } = clause
  // oa-core 不能动
  const isNamedFirst = !isHan(clause.tokens[0]) && isHan(clause.tokens.at(-1))
  if (
    (isConditional && !(isForNow && force === 'firm')) ||
    (force === 'weak' && (reports || (work.length === 0 && !isForNow && !isNamedFirst))) ||
    has(reach, 'always')
  )
    return []
  const resolved = found.filter(({ scope }) => scope !== UNCHECKED)
  const scopes = (resolved.length > 0 ? resolved : withoutTail(reach, topic)).filter(({ scope, vague }) => {
    if (vague === 'others') return false
    if (stopsAllWork(scope))
      return (
        vague !== 'pronoun' &&
        force !== 'weak' &&
        ((isForNow && force === 'firm') || (edits.length === 0 && (looks || !vague)))
      )
    return (
      scope.type !== 'action' || !(asksFor(work, scope.action) || (force !== 'firm' && isCheck(implied(scope.action))))
    )
  })
  if (scopes.length > 0 || resolved.length > 0) return scopes.map(({ scope }) => ({ scope, names: [] }))
  if (force !== 'firm' && !among('change delete')(reach.find(isVerb))) return []
  const asked = new Set(work.flatMap(({ text }) => namesIn(text)))
  return guessesByName(reach).filter(
    ({ scope, names }) => scope.type === 'command' || names.length === 0 || !names.every((name) => asked.has(name)),
  )
}
