// When a check is owed. Where the occasion is one that no call shows, there is no order to keep.
import { filesIn } from '../instructions/objects.ts'
import { among, has, isHan, spelled, type Token } from '../instructions/tokens.ts'
import { oneOf, upTo, type Words } from './sentences.ts'
import type { Order } from './types.ts'

export type Occasion = Pick<Order, 'due' | 'when'>

const isEdit = oneOf('change write create add implement edits 改完 改完后 改好后')
const isFinishing =
  oneOf(`finish finishing finished complete completing completed completion done finalizing finalize ending concluding
  handoff hand-off handing returning stopping claiming declaring marking considering calling reporting wrapping 完成 完成后 结束 交付`)
const isSubmitting = oneOf('push pr merge submit submitting submission')
/** What may stand beside "after changes" and leave it meaning any change, or any task. */
const isOfAnyWork =
  oneOf(`the any you i is to in of and or code file anything always after if before bit already please should
  make do set series round batch task tasks work turn session it as up off back ready success feature user control
  significant substantive meaningful non-trivial nontrivial relevant 任务 工作`)
const isOnlyOfSome = oneOf('publish deploy start tag tagging major large big milestone')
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
  const isEnd = among(': — ( ) run use ensure COMMAND please should so because')
  return upTo(words, (token, index) => {
    const next = words[index + 1]
    if (token.sense === ',')
      return next?.sense !== 'PATH' && !(words[index - 1]?.sense === 'PATH' && among('or and')(next))
    if (token.sense === 'and') return among('fix commit ensure check')(next) && !next!.ending
    return (
      isEnd(token) ||
      (spelled(token) === 'to' &&
        index > 0 &&
        words[index - 1]!.sense !== 'change' &&
        !among('the any PATH code')(next))
    )
  })
}

function before(reach: Words): Occasion | 'other' {
  if (reach.some(isOnlyOfSome)) return 'other'
  const isOfShipping = oneOf(
    'commit push pr merge open create new to main master remote branch requesting review for , submit submitting submission git 发起 一次',
  )
  // "Before finishing a refactor" is about one kind of task.
  if (
    !reach.every(
      (token) =>
        isOfAnyWork(token) ||
        isEdit(token) ||
        isFinishing(token) ||
        isOfShipping(token) ||
        (isHan(token) && token.text.length === 1),
    )
  )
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
    has(words, 'PATH') || among('frontend backend')(words[0]) || patterns.every((pattern) => /^\*\.\w+$/.test(pattern))
  const isAnyChange = !reach.some(among('add create')) || has(reach, 'change')
  return patterns.length > 0 && isNamed && isAnyChange
    ? { due: 'change', when: patterns.map((pattern) => pattern.replace(/^\.\w{1,4}$/, '*$&')) }
    : 'other'
}

/** Undefined if the words name no occasion, and `other` if they name one that the guard cannot see. */
export function occasionIn(sentence: Words): Occasion | 'other' | undefined {
  const occasions = sentence.flatMap((token, at): Occasion | 'other' | [] => {
    const word = spelled(token)
    if (token.sense === 'before') return before(reachOf(sentence, at))
    if (/^(?:改完|完成后|改好后|when (?:you.{1,4})?done)/.test(word))
      return after([
        token,
        ...reachOf(sentence, at),
        ...(word === '改完' ? upTo(sentence.slice(at + 1), among(', after should please run any')) : []),
        { ...token, sense: 'change' },
      ])
    if (among('after if')(token) || word.startsWith('after ')) return after(reachOf(sentence, at))
    if (token.sense !== 'for') return []
    const reach = reachOf(sentence, at)
    return reach.some(isEdit) ? after(reach) : oneOf('errors lint test type regressions')(reach[0]) ? [] : 'other'
  })
  if (occasions.includes('other')) return 'other'
  const known = occasions as Occasion[]
  const due = (['push', 'commit', 'change'] as const).find((one) => known.some((occasion) => occasion.due === one))
  return due && { due, when: known.flatMap(({ when }) => when) }
}

export function occasionOfTitle(title: string): Occasion | undefined {
  const [, due] = (title.length < 60 && CHECKLISTS.find(([pattern]) => pattern.test(title))) || []
  return due && always(due)
}
