// Whether a clause tells the agent not to do something, and which of its words the negation reaches.
import { wordSet } from '../text.ts'
import { among, dropWhile, has, implied, isGrammar, isHan, isVerb, shapeOf, spelled, type Token } from './tokens.ts'

export interface Negation {
  /** `weak` words also report facts ("no changes", 不能修改). An `excuse` frees the agent and forbids nothing. */
  force: 'firm' | 'weak' | 'excuse'
  /** The verb, then its object. */
  reach: Token[]
}

export const isNegator = among('dont never avoid mustnt shouldnt unwanted neednt cant not no without nothing')
/** Words that may stand before a clause's substance. */
export const isLead = among(`yes thanks hmm so and but also then now just please canyou first yet this-time always ever
  particle , :`)
export const isDeed = among(`change fix implement write create add delete move overwrite run use commit push force-push
  merge rebase amend publish deploy install restart stash stage build do rework rewrite`)
/** Words that make it plain that a negation is meant for the agent. */
const isUrging = (token: Token): boolean =>
  among('ensure please canyou careful said told important critical note rather reminder remember')(token) ||
  spelled(token) === 'try'
const isAddress = (token: Token): boolean =>
  isLead(token) || isUrging(token) || among('you i it is will this the no any maybe should')(token)
/** "Don't know" has lost its "I", and 别急 is a courtesy. */
export const STATES_OF_MIND =
  wordSet(`know think see understand like mind care remember recall believe have hesitate seem agree
  feel mean worry lift disturb apologize apologise thank seen heard been had 骗 急 着急 担心 客气 谢 生气 介意 知道`)
const CHANGE_ANYTHING = [implied('change'), implied('anything')]

const firm = (reach: Token[]): Negation => ({ force: 'firm', reach })
const weak = (reach: Token[]): Negation => ({ force: 'weak', reach })

export function negationIn(tokens: readonly Token[]): Negation | undefined {
  // The "no" of "no don't" and "no wait" answers, and denies nothing after it.
  const isDenied = (next: Token | undefined): boolean =>
    next !== undefined &&
    (among('any unasked directly')(next) ||
      !(isGrammar(next) || among('wait keep look use')(next) || spelled(next) === 'run'))
  const at = tokens.findIndex(
    (token, index) =>
      isNegator(token) && (token.sense !== 'no' || (isDenied(tokens[index + 1]) && tokens[index + 2]?.sense !== 'it')),
  )
  const read = isHan(tokens[at]) ? inChinese : inEnglish
  const negation = at < 0 ? undefined : read(tokens[at]!, tokens.slice(0, at), tokens.slice(at + 1))
  return negation ?? withoutNegator(dropWhile(tokens, isLead))
}

function inEnglish({ sense, text }: Token, before: Token[], after: Token[]): Negation | undefined {
  const reach = dropWhile(after, (token) => among('to you also ever , try_to')(token) || token.text === 'try')
  const [verb] = reach
  const subject = dropWhile(before, (token) => isLead(token) || token.sense === 'no')
  if ((sense === 'nothing' || has(after, 'other')) && isDeed(subject[0]) && subject.length === 1)
    return firm([subject[0]!, ...(sense === 'nothing' ? [implied('anything')] : []), ...after])
  if (!verb || STATES_OF_MIND.has(spelled(verb)) || /^(?:is|wo|are|ai)n/i.test(text)) return undefined
  if (/^(?:mustnt|shouldnt|cant)$/.test(sense)) return withModal(sense, subject, reach)
  if (!before.every((token) => isAddress(token) || (sense === 'no' && among('make do with')(token)))) return undefined
  const isUrged = before.some(isUrging)
  switch (sense) {
    case 'neednt':
      return { force: 'excuse', reach }
    case 'avoid':
    case 'unwanted':
      return verb.sense === 'is' || has(reach, 'what') ? undefined : firm(reach)
    case 'without':
      return subject.length === 0 && (verb.ending === 'ing' || verb.sense === 'FLAG' || reach.some(isDeed))
        ? firm(reach)
        : undefined
    case 'no':
      if (shapeOf(reach) === 'other file should change') return firm([implied('change'), ...reach.slice(0, 2)])
      return before.some(isVerb) || verb.ending === 'ing' || among('unasked directly rework')(verb)
        ? firm(reach)
        : weak(reach)
    case 'nothing':
      if (/^should (?:is )?change$/.test(shapeOf(reach))) return firm(CHANGE_ANYTHING)
      return has(reach, 'other') && has(reach, 'should') ? firm([implied('nothing'), ...reach]) : undefined
    default: {
      const isBaseForm =
        (!verb.ending || verb !== after[0]) && !/^(?:i|you|they|it)$|[^e]ed$|[ao]wn$/.test(spelled(verb))
      if (isBaseForm && (isUrged || (subject.length === 0 && sense !== 'not'))) return firm(reach)
      // "We don't change main yet", "not write docs"
      const isOurs = /^we(?: 're| are| will| 'll)?$/.test(subject.map(spelled).join(' '))
      if (
        isDeed(verb) &&
        (isOurs ? verb.ending !== 'ed' && !text.startsWith('did') : subject.length === 0 && isBaseForm)
      )
        return weak(reach)
      // "Changed but not pushed" describes.
      const isLone = reach.length === 1 && !isGrammar(verb) && !/[^e]ed$/.test(spelled(verb))
      return subject.length === 0 && sense === 'not' && isLone ? weak(reach) : undefined
    }
  }
}

/** "You must not", "a.ts should not be changed", "the format can't change". */
function withModal(modal: string, subject: Token[], reach: Token[]): Negation | undefined {
  const isOrder = modal !== 'cant'
  if (/^(?:you|we)$/.test(subject.map(spelled).join(' ')) && (isDeed(reach[0]) || reach[0]!.sense === 'make'))
    return (isOrder ? firm : weak)(reach)
  const [verb, ...rest] = dropWhile(reach, among('is'))
  if (isOrder && spelled(reach[0]) === 'be' && isDeed(verb)) return firm([verb!, ...subject, ...rest])
  return modal === 'mustnt' || shapeOf(reach) === 'change' ? firm([implied(modal), ...reach]) : undefined
}

/** Chinese may put the object first, so the words before the negation are in its reach too. */
function inChinese({ sense, text }: Token, before: Token[], after: Token[]): Negation | undefined {
  const topic = dropWhile(before, (token) => isAddress(token) && !among('this it')(token))
  const hasObject = after.some(among('code PATH'))
  const reach = [
    ...after.filter(
      ({ text }, at) => !/^(?:给我|一直|总是)$/.test(text) && !(text === '在' && at === 0 && isDeed(after[1])),
    ),
    ...topic.filter((token) => !hasObject || token.sense !== 'this'),
  ]
  // In 脚本不要删除文件, the ban is on the program.
  if (has(after, 'file') && topic.some(among('script repo')) && !has(topic, 'in')) reach.push(implied('word'))
  const [verb] = dropWhile(reach, among('then also please directly yet unasked carelessly'))
  const isReported = !has(topic, 'before') && /写着|说|提示/.test(topic.map(spelled).join(''))
  if (!verb || topic.includes(verb) || among('already the')(verb) || STATES_OF_MIND.has(verb.text) || isReported)
    return undefined
  // "It works without…", "if you don't…"
  const hasOutcome = after.some((token) => /^(?:就|也|会|能|的话|吗)$/.test(token.text))
  // With no object, 操作 is any work.
  if (
    verb.text === '操作' &&
    sense !== 'cant' &&
    !hasOutcome &&
    (after.length === 1 || among('only bit particle')(after[1]))
  )
    return { force: sense === 'neednt' ? 'excuse' : 'firm', reach: CHANGE_ANYTHING }
  if (sense === 'neednt') return hasOutcome ? undefined : { force: 'excuse', reach }
  if (sense === 'avoid' || sense === 'shouldnt') return topic.length === 0 ? weak(reach) : undefined
  if (sense !== 'not' && sense !== 'cant') return firm(reach)
  if (text[0] === '而' || (verb.text === '有' && has(after, 'change'))) return firm([implied('not'), ...reach])
  // With no word that turns it to the agent, 不能编译 and 程序不运行 tell of trouble.
  if (!isDeed(verb) && verb.sense !== 'open') return undefined
  if (hasOutcome || before.at(-1)?.text === '就' || reach.some(among('already trouble what'))) return undefined
  const isUrged = [...before, after[0]].some(among(sense === 'not' ? 'first yet this-time only' : 'you ever'))
  const isOfCode = sense === 'not' && topic.length === 0 && shapeOf(after) === 'write code'
  if (isUrged || isOfCode || (topic.length === 0 && has(after, 'any')) || has(topic, 'PATH')) return firm(reach)
  const isOfGit = sense === 'not' && topic.length === 0 && among('commit push merge')(verb)
  const isOfEdit = among('change write add create delete use do rework')(verb)
  return isOfGit || (isOfEdit && (sense === 'not' || topic.length === 0 || after.length === 1))
    ? weak(reach)
    : undefined
}

/** In "the same folder", the same is not what stays. */
const isUntouched = (token: Token, at: number, all: Token[]): boolean =>
  token.sense === 'untouched' && (at === all.length - 1 || spelled(token) !== 'the same')
const isFrame = among('keep should untouched off-limits read-only is limit only as for note')
const ONLY_CHANGES =
  /^(?:you |allowed )?(?:only (?:make )?change|change only|(?:limit|keep)? ?(?:the |any )?change (?:(?:should is )?limit )?(?=to|in))/
const READ_ONLY = /^(?:(?:you|this|is|the|keep|in|first|yet|please|only|mode|task|session|look|check|read-only) ?)*$/

/** "Leave a.ts alone", "only touch src/", "read-only", "force pushing is not allowed", "stop committing". */
function withoutNegator(tokens: Token[]): Negation | undefined {
  const [first, second] = tokens
  const named = [implied('change'), ...tokens.filter((token) => !isFrame(token))]
  if (tokens.some(among('only limit')) && ONLY_CHANGES.test(shapeOf(tokens)) && !tokens.some(among('already after'))) {
    const object = dropWhile(tokens.slice(tokens.findIndex(among('change')) + 1), among('only should is limit to in'))
    return firm([...CHANGE_ANYTHING, implied('outside'), ...object])
  }
  if (has(tokens, 'read-only')) {
    if (READ_ONLY.test(shapeOf(tokens)))
      return tokens.length > 1 || isHan(first) || first!.text.startsWith('READ') ? firm(CHANGE_ANYTHING) : undefined
    // Of one file, it may be a report about its permissions.
    const isOfFolder = named.some((token) => token.sense === 'folder' || token.text.endsWith('/'))
    const isRule = tokens.some(among('keep you')) || (isOfFolder && shapeOf(tokens).endsWith('is read-only'))
    return named.some(among('PATH folder')) && isRule ? firm(named) : undefined
  }
  const isKept = tokens.some((token) => token.sense === 'keep' && !token.ending) && tokens.some(isUntouched)
  if (has(tokens, 'not')) return undefined
  if (/^(?:keep|exclude) (?:PATH (?:and )?)+(?:out of|from) (?:the |this )?commit$/.test(shapeOf(tokens)))
    return firm([implied('commit'), ...tokens.filter(among('PATH and'))])
  if (isKept || /^(?:keep the )?off-limits|is off-limits|^(?:keep .*|\S+) off-limits$/.test(shapeOf(tokens)))
    return firm(named)
  if (tokens.at(-1)?.text === '不变') return weak(named)
  if (has(tokens, 'forbidden') && (first!.ending === 'ing' || among('force-push FLAG COMMAND')(first)))
    return firm(tokens.filter((token) => !among('is forbidden')(token)))
  const permitted = tokens.findIndex(among('to'))
  if (/^(?:it|you) is (?:\S+ )?forbidden to/.test(shapeOf(tokens))) return firm(tokens.slice(permitted + 1))
  if (shapeOf(tokens).endsWith(' uncommitted') && first?.sense === 'keep') return firm([implied('commit')])
  const stopped = first?.sense === 'stop' ? dropWhile(tokens.slice(1), among('try_to also')) : []
  const isGoingOn = isHan(first) || second?.ending === 'ing' || second?.sense === 'try_to'
  return isGoingOn && (isDeed(stopped[0]) || stopped[0]?.sense === 'make') ? firm(stopped) : undefined
}

const FEATURE =
  /\b(?:an?|new) (?:\S+ ){0,2}(?:flag|switch|option|button|mode|way|setting) (?:to|that|which)\b|^(?:let|allow) (?:the )?(?:users?|people|admins?)\b/

/** After these words, "without…" says what the product is to do, and binds the agent to nothing. */
export function describesFeature(tokens: readonly Token[]): boolean {
  return has(tokens, 'able') || FEATURE.test(tokens.map(spelled).join(' '))
}
