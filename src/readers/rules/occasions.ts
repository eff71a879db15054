// When a check is owed. Where the occasion is one that no call shows, there is no order to keep.
import { filesIn } from '../instructions/objects.ts'
import { among, has, isHan, spelled, type Token } from '../instructions/tokens.ts'
import { oneOf, upTo, type Words } from './sentences.ts'
import type { Order } from './types.ts'

export type Occasion = Pick<Order, 'due' | 'when'>

const isEdit = oneOf('change write create add implement edits')
const isEnding =
  oneOf(`finish finishing finished complete completing completed completion done finalizing finalize ending concluding
  handoff hand-off handing returning stopping claiming declaring marking considering calling reporting wrapping 完成 完成后 结束 交付`)
export const isFinishing = (token: Token): boolean =>
  isEnding(token) || /^(?:tell|say|reply|respond)(?:ing)?$/.test(spelled(token))
const isPurpose = oneOf('catch ensure check keep avoid confirm prevent')
const isSubmitting = oneOf('push pr merge review submit submitting submission')
/** What may stand beside "after changes" and leave it meaning any change, or any task. */
const isOfAnyWork =
  oneOf(`the any you i is to in of and or code file anything always after if before bit already please should
  make do set series round batch task tasks work turn session it as up off back ready success feature user control
  manual significant substantive meaningful non-trivial nontrivial relevant ur youre with something everything this each every
  time step works also 任务 工作`)
const isOfShipping =
  oneOf(`commit push pr merge open create new main master remote branch requesting proposing sending filing
  review repo for , submit submitting submission git 发起 一次`)
export const isWhenDone = ({ text }: Token): boolean =>
  /^(?:改完|完成后|改好后|(?:when|once) (?:you.{1,5})?done)/i.test(text)
/** Titles of the list of what to run. */
const CHECKLISTS = [
  [/\bpre-?commit (?:check|verif|valid|require|gate|step)|\bcommit checklist/i, 'commit'],
  [/\b(?:pre-?(?:push|pr|merge|submi\w+)|pr|pull request) (?:check(?:list|s)|verif|valid|gate)/i, 'push'],
  [
    /\bdefinition of done\b|\b(?:task )?completion (?:checklist|requirements|criteria)|\bpost-(?:change|edit)\b/i,
    'change',
  ],
] as const

const always = (due: Occasion['due']): Occasion => ({ due, when: [] })

/** The words that a "before" or an "after" governs: those behind it in English, and those ahead of it in Chinese. */
function reachOf(sentence: Words, at: number): Token[] {
  const words = isHan(sentence[at]) ? sentence.slice(0, at).toReversed() : sentence.slice(at + 1)
  const isEnd = among(': — ( ) run use with ensure COMMAND please should so because')
  return upTo(words, (token, index) => {
    const next = words[index + 1]
    if (token.sense === ',')
      return next?.sense !== 'PATH' && !(words[index - 1]?.sense === 'PATH' && among('or and')(next))
    if (token.sense === 'and') return among('fix commit ensure check')(next) && !next!.ending
    return (
      isEnd(token) ||
      (spelled(token) === 'to' &&
        index > 0 &&
        (words[index - 1]!.sense !== 'change' || isPurpose(next)) &&
        !among('the any PATH code')(next))
    )
  })
}

function before(reach: Words): Occasion | 'other' {
  // "Before finishing a refactor" is about one kind of task.
  const isParticle = (token: Token): boolean => isHan(token) && token.text.length === 1
  if (!reach.every((token) => [isOfAnyWork, isEdit, isFinishing, isOfShipping, isParticle].some((test) => test(token))))
    return 'other'
  if (reach.some(isFinishing)) return always('change')
  if (has(reach, 'commit') && !(isHan(reach.at(-1)) && has(reach, 'pr'))) return always('commit')
  return reach.some(isSubmitting) ? always('push') : 'other'
}

function after(reach: Words): Occasion | 'other' {
  if (!reach.some((token) => isEdit(token) || isFinishing(token))) return 'other'
  const words = reach.filter(
    (token) => !isEdit(token) && !isFinishing(token) && !isOfAnyWork(token) && token.sense !== ',',
  )
  if (words.length === 0) return reach.some(among('add create')) && !has(reach, 'change') ? 'other' : always('change')
  const files = filesIn([...words, { ...words[0]!, sense: 'file', ending: 's' }])
  const patterns = files && 'patterns' in files ? files.patterns : []
  // A word such as "handler" may name a role, and no file.
  const isNamed =
    has(words, 'PATH') ||
    among('frontend backend')(words[0]) ||
    patterns.every((pattern) => /^\*\.\w{2,}$/.test(pattern))
  const isAnyChange = !reach.some(among('add create')) || has(reach, 'change')
  return patterns.length > 0 && isNamed && isAnyChange
    ? { due: 'change', when: patterns.map((pattern) => pattern.replace(/^\.\w{1,5}$/, '*$&')) }
    : 'other'
}

/** "If the source changes" and "for your changes" need not mean every change. */
function inCase(word: Token, reach: Words): Occasion | 'other' | undefined {
  const isFor = word.sense === 'for'
  if (isFor && oneOf('errors lint test type typescript regressions')(reach[0])) return undefined
  const occasion = isFor && !has(reach, 'change') ? 'other' : after(reach)
  const isOfAny = isHan(word) || reach.some((token) => isFinishing(token) || among(isFor ? 'any' : 'you any')(token))
  return occasion !== 'other' && (occasion.when.length > 0 || isOfAny) ? occasion : 'other'
}

function occasionAt(sentence: Words, at: number): Occasion | 'other' | undefined {
  const token = sentence[at]!
  if (token.sense === 'before') return before(reachOf(sentence, at))
  if (among('if for')(token)) return inCase(token, reachOf(sentence, at))
  if (token.sense === 'after' || spelled(token).startsWith('after ')) return after(reachOf(sentence, at))
  if (!isWhenDone(token)) return undefined
  const work = upTo(sentence.slice(at + 1), among(', : after should please run any then ensure'))
  return after([{ ...token, sense: 'change' }, ...(isHan(token) ? reachOf(sentence, at) : []), ...work])
}

/** Undefined if the words name no occasion, and `other` if they name one that the guard cannot see. */
export function occasionIn(sentence: Words): Occasion | 'other' | undefined {
  const occasions = sentence.flatMap((_, at) => occasionAt(sentence, at) ?? [])
  if (occasions.includes('other')) return 'other'
  const known = occasions as Occasion[]
  const due = (['push', 'commit', 'change'] as const).find((one) => known.some((occasion) => occasion.due === one))
  return due && { due, when: known.flatMap(({ when }) => when) }
}

export function occasionOfTitle(title: string): Occasion | undefined {
  const [, due] = (title.length < 60 && CHECKLISTS.find(([pattern]) => pattern.test(title))) || []
  return due && always(due)
}
