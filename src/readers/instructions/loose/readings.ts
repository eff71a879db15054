// The object of a cue. Next to the verb of a direct order it is plain, and anywhere else it is a guess.
import { isFiller } from '../objects.ts'
import { type Resolved, scopesOf } from '../scopes.ts'
import { among, dropWhile, has, implied, isGrammar, isHan, isVerb, spelled, type Token } from '../tokens.ts'
import { stopsAllWork, UNCHECKED } from '../types.ts'
import { guessesByName, guessesByWord, isAction, isIdle, isLink, isRunning } from './by-name.ts'
import type { Cue } from './cues.ts'

/** With `names`, even none, it is only a guess. */
export type Reading = Resolved & { names?: string[] }

const isLiteral = among('PATH COMMAND FLAG')

/** The words of the object that follows a verb, and what comes after them. */
function objectAfter(right: readonly Token[]): [object: Token[], tail: Token[]] {
  const words = dropWhile(right, (token) => isLink(token) || among('up also')(token))
  const end = words.findIndex((token, at) => {
    if (words[at - 1]?.sense === 'PATH' && isVerb(token) && !isHan(token)) return true
    if (isHan(token)) return among('i you but so because only first please if what trouble look always')(token)
    const isInner = among('the any or and')(token) || (among('this it')(token) && words.slice(0, at).every(isFiller))
    return isLink(token) || token.sense === 'as' || (isGrammar(token) && !isInner)
  })
  return end < 0 ? [words, []] : [words.slice(0, end), words.slice(end)]
}

/** Chinese, and a passive, put the object first. It is the last thing named there. */
function objectBefore(left: readonly Token[]): Token[] {
  const isSaid = (token: Token): boolean =>
    !isGrammar(token) && token.sense !== 'keep' && !(token.sense === 'word' && token.text.length < 2)
  const words = left.slice(0, left.findLastIndex(isSaid) + 1)
  const literal = words.findLastIndex((token) => isLiteral(token) || among('frontend backend')(token))
  // a.ts 的逻辑 is a part of the file.
  const isOwner = words.slice(literal + 1).some(({ text }, at, rest) => text === '的' && !rest.slice(at).every(isIdle))
  if (literal >= 0 && !isOwner && !has(words.slice(literal), 'other'))
    return [words[literal]!, ...words.slice(literal).filter(among('existing'))]
  return words.slice(words.findLastIndex((token) => !isIdle(token) && (isGrammar(token) || isVerb(token))) + 1)
}

const resolving = (verb: Token, object: readonly Token[]): Resolved[] =>
  scopesOf(verb.sense === 'none' ? object : [verb, ...object]).filter(({ scope }) => scope !== UNCHECKED)
const guessed = (found: readonly Resolved[]): Reading[] => found.map((one) => ({ ...one, names: [] }))

/** Whether what follows the object is other talk. In "the tests I am writing" it narrows it. */
function isOtherTalk(tail: readonly Token[], object: readonly Token[]): boolean {
  const narrows = among('i you they')(tail[0]) && object.at(-1)?.ending === 's'
  return !narrows && !tail.some(among('if while until before after without'))
}

/** The object resolves neither whole nor by its last word. `earlier` is the clause before. */
function guessesFor(
  { force, verb, left }: Cue,
  object: Token[],
  phrase: Token[],
  isVague: boolean,
  earlier: readonly Token[],
): Reading[] {
  // Weak words are common, and mostly tell how things are.
  const isNamed =
    force === 'firm'
      ? verb.sense !== 'none' || has(object, 'file') || object.length === 1
      : among('change delete')(verb) && verb.text !== ''
  const byName = isNamed && !object.some(isLiteral) ? guessesByName(verb, object) : []
  // An action with an object of its own is narrowed by it.
  const isWhole = isAction(verb) && object.every(isIdle)
  const pointsBack = isVague && !has(left, 'other') && force !== 'excuse' && among('change delete overwrite')(verb)
  const words = [
    ...(isWhole ? [verb] : []),
    ...object,
    ...phrase,
    ...((isVague || verb.sense === 'none') && !has(left, 'other') ? left.toReversed() : []),
    ...(pointsBack ? earlier.filter(among('PATH')).toReversed() : []),
  ]
  return (byName.length > 0 ? byName : guessesByWord(verb, words)).map((guess) => ({ ...guess, verb: verb.sense }))
}

export function readingsOf(cue: Cue, earlier: readonly Token[] = []): Reading[] {
  const { isDirect, verb, left, right } = cue
  // "Don't do anything to the menu"
  const [what, link, ...rest] = right.filter((token) => token.sense !== 'also')
  if (verb.sense === 'do' && what?.sense === 'anything' && among('to with')(link))
    return readingsOf({ ...cue, verb: implied('change', 'do'), right: rest }, earlier)
  const [after, tail] = objectAfter(right)
  const isVague = after.every((token) => isFiller(token) || among('it this one to')(token))
  const before = isVague ? objectBefore(left) : []
  const object = before.length > 0 ? before : after
  const phrase = isLink(tail[0]) ? tail.slice(0, 1 + objectAfter(tail.slice(1))[0].length) : []
  const placed = phrase.length > 0 ? resolving(verb, [...object, ...phrase]) : []
  if (placed.length > 0) return isDirect && phrase.length === tail.length ? placed : guessed(placed)

  // "The API in a.ts" is a part of a file, while "ssh for the client" is still ssh.
  const isPart =
    !phrase.every(isIdle) ||
    phrase.map(spelled).join(' ') === 'in the file' ||
    (!isVague && left.some(({ text }) => text === '在') && !has(left, 'before'))
  const isOfFiles = verb.sense === 'none' ? has(phrase, 'PATH') : !isRunning(verb) && !isAction(verb)
  const isNarrowed = among('this what without if')(tail[0]) && !isHan(tail[0])
  const isOwned = object.some(
    ({ text }, at) => text === '的' && object[at - 1]?.sense === 'PATH' && !object.slice(at).every(isIdle),
  )
  if (isNarrowed || isOwned || (isPart && isOfFiles && !object.every(isIdle))) return []

  // In 脚本不要删除文件, the ban is on the program.
  const isPlain =
    isDirect &&
    phrase.length === 0 &&
    !isPart &&
    isOtherTalk(tail, object) &&
    !(verb.sense === 'delete' && left.some(among('script repo')))
  const mayPause = verb.text !== '' && !isPart && !(isVague && has(earlier, 'PATH'))
  const whole = resolving(verb, object).filter(({ scope }) => mayPause || !stopsAllWork(scope))
  if (whole.length > 0) return isPlain && (object.length > 0 || left.every(isGrammar)) ? whole : guessed(whole)
  const head = object.findLast((token) => !isIdle(token))
  const literal =
    isPlain && isLiteral(head) && !object.slice(0, object.indexOf(head!)).some(({ text }) => text === '的')
      ? resolving(head!.sense === 'FLAG' ? implied('use') : verb, [head!])
      : []
  return literal.length > 0 ? literal : guessesFor(cue, object, phrase, isVague, earlier)
}
