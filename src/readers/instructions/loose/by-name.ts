// Guesses at an object that does not resolve: calls that bear its name, or the one thing in it that is known.
import { namesIn } from '../names.ts'
import { fileScope, isFiller } from '../objects.ts'
import { action, command, commandScopes, isTool } from '../scopes.ts'
import { among, has, implied, isGrammar, isHan, isVerb, spelled, type Token } from '../tokens.ts'
import { type BannedOperation, type BanScope, FILE_OPERATIONS, type Guess, stopsAllWork } from '../types.ts'

const MAX_NAMES = 4
/** Words that say what sort of thing is named. */
const isSort = among(`file folder code content existing new other anything it this in repo app command use one ones
  component components module modules part parts layer logic structure cli tool tools connector page screen default raw
  old own flag`)

export const isLink = (token: Token | undefined): boolean =>
  !isHan(token) && among('in to of for from with about by at like related')(token)
export const isIdle = (token: Token): boolean => isFiller(token) || isSort(token) || isLink(token)
export const isRunning = among('run use do start open none')
export const isAction = among('commit push force-push merge rebase amend pull deploy publish install restart migrate')

/** In 甲的乙, the name is 乙. */
function namesOf(object: readonly Token[]): string[] {
  const from = object.findLastIndex(({ text }, at) => text === '的' && !object.slice(at + 1).every(isSort)) + 1
  const named = object.slice(from).filter((token) => !isIdle(token))
  const names = [...new Set(namesIn(named.map((token) => (isHan(token) ? token.text : ` ${token.text} `)).join('')))]
  return named.some(isGrammar) || names.length > MAX_NAMES ? [] : names
}

/** "Don't touch the payment module", "never use rimraf". */
export function guessesByName(verb: Token, object: readonly Token[]): Guess[] {
  const names = namesOf(object)
  const onFiles = (...operations: BannedOperation[]): Guess[] => [
    { scope: { type: 'file-kind', kind: 'any', operations }, names },
  ]
  const onCommands = (...words: string[]): Guess[] => [{ scope: command('*'), names: words }]
  if (/^(?:revert|回滚|回退|还原)$/.test(spelled(verb)))
    return ['revert', 'restore', 'reset'].map((name) => ({ scope: command('git', name), names: [] }))
  // "Don't clone it"
  if (object.every(isIdle) && !isVerb(verb) && verb.text !== '' && !isHan(verb)) return onCommands(verb.sense)
  if (object.every(isIdle))
    return verb.sense === 'delete' ? onFiles('delete') : verb.sense === 'run' ? onCommands('script') : []
  if (names.length === 0) return []
  if (verb.sense === 'create' || (among('write make add none')(verb) && has(object, 'file'))) return onFiles('create')
  if (verb.sense === 'commit') return [{ scope: action('commit', { path: '**' }), names: names.slice(-1) }]
  if (isRunning(verb)) return onCommands(...names)
  if (isAction(verb)) return onCommands(verb.sense, ...names)
  if (verb.sense === 'delete' && has(object, 'branch')) return onCommands(...names)
  if (among('delete move overwrite')(verb)) return onFiles(verb.sense as BannedOperation)
  return among('change rewrite affect')(verb) ? onFiles(...FILE_OPERATIONS) : []
}

function scopesOfWord(token: Token, verb: Token): BanScope[] {
  if (token.sense === 'PATH' && (verb.sense === 'commit' || verb.sense === 'include'))
    return [action('commit', { path: token.text })]
  if (token.sense === 'PATH' && verb.sense === 'use' && /\.(?:sh|ps1|py)$/.test(token.text))
    return [command(token.text)]
  if (token.sense === 'COMMAND') return commandScopes(token.text)
  if (token.sense === 'FLAG' || (isTool(token) && isRunning(verb)))
    return [command(token.sense === 'FLAG' ? token.text : spelled(token))]
  if (isAction(token)) return [action(token.sense)]
  if (token.sense === 'pr' && among('open create make none')(verb)) return [action('open-pr')]
  if (token.sense === 'server' && isRunning(verb)) return [action('serve')]
  const isOfFiles =
    among('change rewrite delete move overwrite write')(verb) || (token.sense !== 'PATH' && among('add create')(verb))
  const files = isOfFiles && fileScope(among('delete move overwrite create')(verb) ? verb : implied('change'), [token])
  return files && !stopsAllWork(files) ? [files] : []
}

/** The first of the words that names a file, a command or an action by itself. */
export function guessesByWord(verb: Token, words: readonly Token[]): Guess[] {
  const scopes = words.map((token) => scopesOfWord(token, verb)).find((found) => found.length > 0) ?? []
  return scopes.map((scope) => ({ scope, names: [] }))
}
