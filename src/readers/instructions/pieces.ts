// A sentence is cut wherever a new instruction may start, with or without a comma.
import { isImperative, isLook } from './mood.ts'
import { isDeed, isLead, isNegator } from './negation.ts'
import { substanceOf } from './objects.ts'
import { isCheck, isGitVerb, isTool } from './scopes.ts'
import { among, dropWhile, isGrammar, isHan, isVerb, shapeOf, spelled, type Token } from './tokens.ts'

/** Grammar looks no further into one clause, which keeps the cost of reading linear. */
export const MAX_TOKENS = 120
const LOOK_AHEAD = 8

const isCue = (token: Token): boolean => isNegator(token) || token.sense === 'off-limits'

/** Whether a new piece starts at the first token of `rest`. `piece` is what has gathered before it. */
function startsPiece(piece: readonly Token[], rest: readonly Token[]): boolean {
  const [token, next] = [rest[0]!, rest[1]]
  const last = piece.at(-1)
  if (!last || !next || piece.every(isLead)) return false
  if (piece.length === 1 && last.sense === 'no' && isLead(token)) return true
  const isNegated = piece.some(isNegator)
  if (piece.some(isCue) && endsBan(piece, rest)) return true
  switch (token.sense) {
    case 'and':
      if (isCheck(next) && (isCheck(last) || last.sense === 'COMMAND')) return false
      if ((isHan(token) && /^[^并]$/.test(token.text)) || (isLook(next) && spelled(piece.at(-2)) === 'my')) return false
      return (isVerb(next) && !next.ending) || isLead(next) || isNegator(next) || among('i ensure only')(next)
    case 'but':
    case 'because':
      return true
    case 'so':
      return isNegator(next) || isLead(next) || isImperative([next]) || (isNegated && next.sense === 'allowed')
    case 'then':
      return /^(?:then|然后|接着|最后|完成后|改完|改完后|改好后)$/.test(spelled(token))
    case 'please':
    case 'canyou':
    case 'ensure':
      return !isHan(token) && !isNegated && !among('to what')(last) && !(piece[0]!.sense === 'what' && piece.length < 3)
    case 'without':
      return (
        !isNegated &&
        (next.ending === 'ing' ? isDeed(next) || next.sense === 'make' : next.sense === 'FLAG' && isImperative(piece))
      )
    default:
      return opensBan(piece, rest)
  }
}

/** After a name and a space, these go on with it: 的逻辑, 目录, 和 b.ts. */
const GOES_ON =
  /^(?:[的里下中内上这那等外和或与及、]|以外|之外|目录|文件|分支|参数|命令|脚本|代码|测试|提交|推|加进|加入|进|到)/
const isName = (token: Token): boolean => among('PATH COMMAND FLAG')(token) || isTool(token)
const isFinite = among('is will should cant not')

/** Whether the words are a clause of their own: an order, a question, or a subject with its verb. */
function opensClause(rest: readonly Token[]): boolean {
  const end = rest.findIndex((token, at) => at > 0 && among('this what i you in to of for or and')(token))
  const subject = rest.slice(1, end < 0 ? 5 : Math.min(end, 5))
  if (rest[0]!.sense === 'what') return spelled(rest[0]) !== 'which'
  if (rest[0]!.sense === 'while' || isFinite(rest[0])) return rest[1]?.sense === 'you'
  if (among('in to of for from with or and on by until before without if outside')(rest[0])) return false
  return (isImperative(rest) && rest.length > 2) || (spelled(rest[0]) !== 'that' && subject.some(isFinite))
}

/** A ban may run on into the next clause: "dont push its not ready", 先别改代码告诉我原因, 在不改接口的前提下加缓存. */
function endsBan(piece: readonly Token[], rest: readonly Token[]): boolean {
  const [token, last] = [rest[0]!, piece.at(-1)!]
  if (last.sense === 'provided') return isVerb(token)
  const reach = piece.slice(piece.findIndex(isCue))
  const verb = reach.find(isVerb) ?? reach.find(among('off-limits'))
  if (!verb || piece.some(among('until before without if'))) return false
  const shape = shapeOf(rest)
  const isAct = isGitVerb(last) || among('deploy publish')(last)
  const isPlace = !isGrammar(last) && among('to in')(piece.at(-2)) && reach.some(isGitVerb)
  const isWhole =
    isAct || isPlace || isName(last) || among('code implement file anything change pr yet test it also')(last)
  if (
    /^(?:just|only|first) (?:\S+ )?(?:look|tell|plan|please)/.test(shape) ||
    /^(?:its|as it is)$/.test(spelled(token))
  )
    return last !== verb || isWhole
  if (isHan(token)) {
    const isApart = token.start > last.end && last !== reach[0] && !GOES_ON.test(token.text) && token.sense !== 'any'
    const opens = /^(?:look|tell|should|yes already|(?:you )?please|only|first)\b/.test(shape) || token.text === '用'
    return (
      (isApart && (isAct || !isVerb(last))) ||
      (isWhole && opens) ||
      (isAct && token.start > last.end && isGitVerb(token))
    )
  }
  if (!isWhole || (isHan(last) && isVerb(last) && !isAct) || (last.text === 'git commit' && token.sense === 'the'))
    return false
  if (isName(last) && among('the this it i you they other anything')(token) && spelled(token) !== 'that') return true
  // In "files I changed" the second clause narrows the object. One with an object of its own does not.
  if (among('i you it they')(token)) {
    const cannotNarrow = among('yet it')(last) || (last === verb && token.sense === 'i')
    return cannotNarrow || /^(?:i|it) (?:will|should|just|only|is (?:\S+ )?(?:do|run) (?:it|this))\b/.test(shape)
  }
  // After a bare verb comes its object, and after a tool its subcommand.
  const isObject =
    last === verb
      ? isAct
        ? token.sense === 'PATH'
        : spelled(token) !== 'why'
      : isTool(last) && !among('the it')(rest[1])
  return (among('look tell just only please')(token) && !token.ending) || (!isObject && opensClause(rest))
}

/** "Fix it dont commit" and 先找原因不要修改 have no comma. In "check that they don't run", the subject is another. */
function opensBan(piece: readonly Token[], rest: readonly Token[]): boolean {
  const isForNow = among('first yet')(rest[0]) && isHan(rest[0])
  const [negator, ...after] = isForNow ? dropWhile(rest, among('first yet')) : rest
  const body = isNegator(negator) ? dropWhile(piece, (token) => isLead(token) || among('you only')(token)) : []
  const last = piece.at(-1)!
  const [verb] = dropWhile(after, among('yet also then please directly make'))
  if (body.length === 0 || last.text === '就') return false
  if (negator!.text[0] === '而' || (last.sense === 'or' && body.some(isNegator))) return true
  if (negator!.sense === 'no') {
    const isClosing = after.length === 1 && among('code change implement')(verb) && among('what only tell look')(last)
    return (
      isClosing ||
      /^(?:code )?change yet$/.test(shapeOf(after)) ||
      last.sense === 'with' ||
      (isGitVerb(last) && isGitVerb(verb))
    )
  }
  if (!isHan(negator)) {
    const isEmbedded = body.some(among('what if ensure so make they')) || !isImperative(body)
    const isPlural = /\w[^s]s$/.test(spelled(last)) && last.sense !== 'this'
    const isRelative = spelled(last) === 'that' && !among('of about do')(piece.at(-2))
    const hasSubject = among('i you they what people said')(last) || isRelative || (isPlural && isEmbedded)
    return (
      (negator!.sense === 'dont' || (negator!.sense === 'never' && !isEmbedded && !verb?.ending)) &&
      isDeed(verb) &&
      !hasSubject
    )
  }
  // What stands before the negation is its object or its occasion, unless it is a request or the ban has its own object.
  if (!isDeed(verb) || body.some(among('if until before after'))) return false
  const hasObject =
    /^(?:\S+ ){1,3}(?:code|any (?:file|change|anything))$/.test(shapeOf(after)) || among('directly yet')(after[0])
  const isWhole = hasObject || (isForNow && (isGitVerb(verb) || after.some(among('file PATH'))))
  if (isWhole && body.length > 2 && !body.some(among('in PATH'))) return true
  const isRequest = body.some(isLook) && !body.some(among('make the'))
  return isRequest || (isGitVerb(verb) && body.some(isVerb) && !body.some(among('PATH then the')))
}

/** "Use pnpm, not npm", "fix the code, not the tests" and "commit all except a.md" ban the verb's second object. */
function contrastIn(before: readonly Token[], [joint, ...object]: readonly Token[]): Token[] | undefined {
  if (!among('not instead outside')(joint) || isHan(joint)) return undefined
  const [verb, ...preferred] = dropWhile(before, isLead)
  const [unwanted, ...more] = substanceOf(object).filter((token) => token.sense !== 'for')
  if (!verb || verb.ending || more.length > 0 || preferred.some(isNegator)) return undefined
  const banning = (sense: string): Token[] => [
    { ...joint!, sense: 'dont', start: verb.start },
    { ...verb, sense },
  ]
  if (verb.sense === 'commit') return unwanted?.sense === 'PATH' ? banning('commit') : undefined
  if (joint!.sense === 'outside') return undefined
  if (verb.sense === 'use') return isTool(unwanted) && preferred.some(isTool) ? banning('use') : undefined
  const isOfFiles = among('PATH test')(unwanted) && preferred.some(among('PATH code'))
  return isOfFiles && among('change fix')(verb) ? banning('change') : undefined
}

function upToComma(sentence: readonly Token[], at: number): Token[] {
  const rest = sentence.slice(at, at + LOOK_AHEAD)
  const end = rest.findIndex(({ sense }) => sense === ',')
  return end < 0 ? rest : rest.slice(0, end)
}

/** An aside is left out, unless it makes an exception. One that holds a negation is a piece of its own. */
export function piecesOf(sentence: readonly Token[]): Token[][] {
  const pieces: Token[][] = [[]]
  const asides: Token[][] = []
  for (let at = 0; at < sentence.length; at++) {
    const token: Token = among(', :')(sentence[at - 1]) ? { ...sentence[at]!, isAfterPause: true } : sentence[at]!
    const piece = pieces.at(-1)!
    const length = token.sense === '(' ? sentence.slice(at, at + MAX_TOKENS).findIndex(among(')')) : -1
    if (length > 0 && !among('outside only until if')(sentence[at + 1])) {
      const aside = sentence.slice(at + 1, at + length)
      if (aside.some(isNegator)) asides.push(...piecesOf(aside))
      at += length
      if (piece.length > 0) piece.push({ ...piece.pop()!, end: sentence[at]!.end })
    } else if (token.sense === ',' || token.sense === ':') {
      // "Never: edit a.ts", "do not, under any circumstances, edit it", "can you: commit"
      const isFrame =
        piece.some(among('dont never canyou')) &&
        piece.every((one) => isLead(one) || (!isHan(one) && among('dont never')(one)))
      if (!isFrame) pieces.push([])
    } else if (piece.length >= MAX_TOKENS) piece.push({ ...piece.pop()!, end: token.end })
    else {
      const rest = upToComma(sentence, at)
      const contrast = contrastIn(piece.length > 0 ? piece : (pieces.at(-2) ?? []), rest)
      if (contrast || startsPiece(piece, rest)) pieces.push(contrast ?? [token])
      else if (token.sense !== '(' && token.sense !== ')') piece.push(token)
    }
  }
  return [...pieces, ...asides].filter((piece) => piece.length > 0)
}
