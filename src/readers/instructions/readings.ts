// The object of a cue. Next to its verb, it may be plain. Failing that, the nearest thing that is named is a guess.
import type { Cue } from './cues.ts'
import { isEdit } from './mood.ts'
import { namesIn } from './names.ts'
import { fileScope, isFiller, isManner } from './objects.ts'
import { action, command, commandScopes, isCheck, isTool, type Resolved, scopesOf } from './scopes.ts'
import { among, dropWhile, has, implied, isGrammar, isHan, isVerb, spelled, type Token } from './tokens.ts'
import { type BanScope, FILE_OPERATIONS, type Guess, stopsAllWork, UNCHECKED } from './types.ts'

/** With `names`, it is only a guess. */
export type Reading = Resolved & { names?: string[] }

const MAX_NAMES = 4
const isLiteral = (token: Token): boolean => among('PATH COMMAND FLAG')(token) || isTool(token)
const isLink = (token: Token | undefined): boolean =>
  !isHan(token) && among('in to of for from with about by at as like related')(token)
/** Words that say what sort of thing is named. */
const isSort =
  among(`file folder code content existing new other anything it this in repo app command use one ones component
  components module modules part parts layer logic structure cli tool tools connector page screen default raw old own flag`)
const isIdle = (token: Token): boolean => isFiller(token) || isSort(token) || isLink(token)
const isRunning = among('run use do start open none')
const isAction = among('commit push force-push merge rebase amend pull deploy publish install restart migrate')

/** The words of the object that follows a verb, and what comes after them. */
function objectAfter(right: readonly Token[]): [object: Token[], tail: Token[]] {
  const words = dropWhile(right, (token) => isLink(token) || among('up also')(token))
  const end = words.findIndex((token, at) => {
    if (at > 0 && token.sense === 'tell' && !among('the any')(words[at - 1])) return true
    if (words[at - 1]?.sense === 'PATH' && isVerb(token) && among('the it')(words[at + 1])) return true
    if (isHan(token)) return among('i you but so because only first please if what trouble look always')(token)
    const isInner = among('the any or and')(token) || (among('this it')(token) && words.slice(0, at).every(isFiller))
    return isLink(token) || (isGrammar(token) && !isInner)
  })
  return end < 0 ? [words, []] : [words.slice(0, end), words.slice(end)]
}

/** Chinese, and a passive, put the object first. It is the last thing named there. */
function objectBefore(left: readonly Token[]): Token[] {
  const isSaid = (token: Token): boolean =>
    !isGrammar(token) && token.sense !== 'keep' && !(token.sense === 'word' && token.text.length < 2)
  const words = left.slice(0, left.findLastIndex(isSaid) + 1)
  const literal = words.findLastIndex((token) => isLiteral(token) || among('frontend backend')(token))
  const isOwner = words.slice(literal + 1).some(({ text }, at, rest) => text === '的' && !rest.slice(at).every(isIdle))
  if (literal >= 0 && !isOwner) return [words[literal]!]
  const isBreak = (token: Token): boolean => !isIdle(token) && (isGrammar(token) || (isVerb(token) && !isCheck(token)))
  return words.slice(words.findLastIndex(isBreak) + 1)
}

function namesOf(object: readonly Token[]): string[] {
  const from = object.findLastIndex(({ text }, at) => text === '的' && !object.slice(at + 1).every(isSort)) + 1
  const named = object.slice(from).filter((token) => !isIdle(token))
  const names = [...new Set(namesIn(named.map((token) => (isHan(token) ? token.text : ` ${token.text} `)).join('')))]
  return named.some(isGrammar) || names.length > MAX_NAMES ? [] : names
}

/** "Don't touch the payment module", "never use rimraf": calls that bear the object's name. */
function byName(verb: Token, object: readonly Token[]): Guess[] {
  const names = namesOf(object)
  const onFiles = (...operations: string[]): Guess[] => [
    { scope: { type: 'file-kind', kind: 'any', operations } as BanScope, names },
  ]
  if (/^(?:revert|回滚|回退|还原)$/.test(spelled(verb)))
    return ['revert', 'restore', 'reset'].map((name) => ({ scope: command('git', name), names: [] }))
  if (verb.sense === 'delete' && (object.every(isIdle) || (names.length === 0 && has(object, 'file'))))
    return onFiles('delete')
  if (verb.sense === 'run' && object.every(isIdle)) return [{ scope: command('*'), names: ['script'] }]
  const makes = among('create write make add none')(verb) && (has(object, 'file') || verb.sense === 'create')
  if (makes && (names.length > 0 || (has(object, 'new') && has(object, 'file')))) return onFiles('create')
  if (names.length === 0) return []
  if (verb.sense === 'commit') return [{ scope: action('commit', { path: '**' }), names: names.slice(-1) }]
  if (isRunning(verb) || isAction(verb))
    return [{ scope: command('*'), names: isAction(verb) ? [verb.sense, ...names] : names }]
  if (among('delete move overwrite')(verb)) return onFiles(verb.sense)
  return among('change rewrite affect')(verb) && !/^(?:set|turn|insert)$/.test(spelled(verb))
    ? onFiles(...FILE_OPERATIONS)
    : []
}

/** What one word bans by itself. */
function scopesOfWord(token: Token, verb: Token): BanScope[] {
  if (token.sense === 'COMMAND' && !isEdit(verb)) return commandScopes(token.text)
  if (token.sense === 'FLAG' || (isTool(token) && isRunning(verb))) return [command(spelled(token))]
  if (isAction(token) && token.ending !== 'ed') return [action(token.sense)]
  if (token.sense === 'pr' && among('open create make none')(verb)) return [action('open-pr')]
  if (token.sense === 'server' && (isRunning(verb) || !isVerb(verb))) return [action('serve')]
  const isOfFiles = !isManner(verb) && !isAction(verb) && (token.sense === 'PATH' || isVerb(verb))
  const files = isOfFiles && fileScope(among('delete move overwrite create')(verb) ? verb : implied('change'), [token])
  return files && !stopsAllWork(files) ? [files] : []
}

const resolving = (verb: Token, object: readonly Token[]): Resolved[] =>
  scopesOf([...(verb.sense === 'none' ? [] : [verb]), ...object]).filter(({ scope }) => scope !== UNCHECKED)

/** `earlier` is the clause before, to which a ban with no object may point. */
export function readingsOf({ force, isDirect, verb, left, right }: Cue, earlier: readonly Token[] = []): Reading[] {
  const guess = (found: readonly { scope: BanScope }[]): Reading[] =>
    found.map((one) => ({ verb: verb.sense, names: [], ...one }))
  const nearest = (words: readonly Token[]): Reading[] =>
    guess(
      (words.map((token) => scopesOfWord(token, verb)).find((scopes) => scopes.length > 0) ?? []).map((scope) => ({
        scope,
      })),
    )
  // "Don't do anything to the menu"
  if (verb.sense === 'do' && right[0]?.sense === 'anything' && among('to with')(right[1]))
    return readingsOf({ force, isDirect, verb: implied('change', 'do'), left, right: right.slice(2) }, earlier)
  const [after, tail] = objectAfter(right)
  const isVague =
    after.every((token) => isFiller(token) || among('it this one to')(token)) ||
    /^this (?:file|folder)$/.test(after.map(({ sense }) => sense).join(' '))
  const before = isVague ? objectBefore(left) : []
  const object = before.length > 0 ? before : after
  const phrase =
    isLink(tail[0]) && tail[0]!.sense !== 'as' ? tail.slice(0, 1 + objectAfter(tail.slice(1))[0].length) : []
  const placed = phrase.length > 0 ? resolving(verb, [...object, ...phrase]) : []
  if (placed.length > 0 && isVerb(verb)) return isDirect && phrase.length === tail.length ? placed : guess(placed)
  // "The API in a.ts" is a part of a file, while "ssh for the client" is still ssh.
  const isPart = !phrase.every(isIdle) || (!isVague && left.some(({ text }) => text === '在'))
  const isNarrowed = among('this what without if')(tail[0]) && !isHan(tail[0]) && tail.length > 1
  if (
    isNarrowed ||
    (has(phrase, 'file') && spelled(phrase[1]) === 'the' && phrase.length === 3) ||
    (isPart && !object.every(isIdle) && !isRunning(verb) && !isAction(verb))
  )
    return []
  if (isPart && verb.sense === 'none' && has(phrase, 'PATH') && !object.every(isIdle)) return []
  const mayNarrow = isLink(tail[0])
    ? tail[0]!.sense !== 'as'
    : among('i you they')(tail[0]) && object.at(-1)?.ending === 's'
  const goesOn = phrase.length === tail.length || (!mayNarrow && !tail.some(among('if until before after without')))
  const isPlain =
    isDirect &&
    !isPart &&
    goesOn &&
    phrase.every(isFiller) &&
    !(isHan(verb) && among('delete')(verb) && left.some(among('script repo')))
  const whole = resolving(verb, object).filter(
    ({ scope }) =>
      !stopsAllWork(scope) ||
      (verb.text !== '' && !isPart && earlier.every((token) => !isVague || token.sense !== 'PATH')),
  )
  if (whole.length > 0)
    return isPlain && (!isVague || before.length > 0 || !left.some((token) => !isGrammar(token))) ? whole : guess(whole)
  const literal = object.findLastIndex(isLiteral)
  if (
    isPlain &&
    isVerb(verb) &&
    literal >= 0 &&
    object.slice(literal + 1).every(isIdle) &&
    !object.some(({ text }) => text === '的')
  ) {
    const found = resolving(object[literal]!.sense === 'FLAG' ? implied('use') : verb, [object[literal]!])
    if (found.length > 0) return found
  }
  // Weak words are common, and mostly tell how things are.
  const isNamed =
    force === 'firm'
      ? verb.sense !== 'none' || has(object, 'file') || object.length === 1
      : among('change delete')(verb) && verb.text !== ''
  const named = isNamed ? guess(byName(verb, object)) : []
  if (named.length > 0 && !object.some((token) => among('PATH COMMAND FLAG')(token))) return named
  // An action with an object of its own is narrowed by it.
  const own = isAction(verb) && (object.every(isIdle) || before.length > 0 || force === 'weak') ? [verb] : []
  const near = nearest([...own, ...object, ...phrase, ...(isVague || verb.sense === 'none' ? left.toReversed() : [])])
  return near.length > 0 || !isVague || force === 'excuse' || !among('change delete overwrite')(verb)
    ? near
    : nearest(earlier.filter(among('PATH')).toReversed())
}
