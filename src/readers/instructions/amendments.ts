// Clauses that steer the contract instead of adding to it.
import { fold } from '../pattern.ts'
import type { Clause } from './clauses.ts'
import { isFiller } from './objects.ts'
import { scopesOf } from './scopes.ts'
import { subjectsOf } from './subjects.ts'
import { among, has, shapeOf, type Token } from './tokens.ts'
import type { Amendment, BanScope, MessageReading } from './types.ts'

const CHECKING =
  /^(?:(?:run|do|unit|word) )*(?:test|check|build|lint)(?: (?:test|run|do|it|this|anything))*(?:$| or | and )/
const SKIPS_CHECKS =
  /^no (?:tests?|testing|checks?) (?:needed|necessary|required)|^i(?:'ll| will) (?:test|verify|run the tests)\b.{0,20}\bmyself|^我自己来?(?:测试?|验证)/
const WAIVES = /\b(?:i|we)(?:'ll| will)? waive\b|^waive\b|\bi accept (?:the risk|it as is|that)|豁免|放弃验证/
const DROPS =
  /^(?:forget|never ?mind|nvm|disregard|(?:scratch|cancel|skip|drop) that|ignore (?:that|what i|my (?:last|previous|earlier))|(?:skip|drop) the (?!table|column|database|index)\S+(?: (?:part|step|task|requirement|request))?$)|^算了|^(?:取消|忽略)(?:刚才|之前|上面|上一)|(?:就算了|不用[管做改写]?了|不要了|不做了)$/
const LIFTS =
  /^(?:i )?(?:lift (?:the |that |my |ban )?(?:\w+ )?|(?:remove|cancel|end) (?:the |that |my )?(?:\w+ )?)(?:ban|restriction|rule|[ps]\d{3})|(?:解除|取消).{0,20}(?:限制|禁令|[ps]\d{3})|^[ps]\d{3} ?解除/
/** What was said may have been a request or a ban. */
const RETRACTS = /^(?:ignore|forget|disregard) what i said about /
const REPLACES = /\b(?:instead of|rather than) (.+)|\binstead$|^instead\b|^(?:还是)?改用/
const FAILING_TEST =
  /\b(?:write|add|create|start with|give me|need|want)\b.{0,30}\b(?:failing (?:\w+ )?tests?|red tests?|tests? (?:\w+ )?(?:- )?(?:that|which) (?:\w+ )?fails?)|\btests? should fail (?:first|for now)|(?:写|加|补|创建).{0,12}失败的(?:单元)?(?:测试|用例)/
/** "Wait for me", "ask me first", "until I say so", 等我确认. */
const WAITS =
  /\b(?:wait (?:for (?:i|the|confirm|any)|until i|i)|ask i (?:first|before)|first ask i|act the confirm|until i (?:look|tell|confirm))\b/
const DEFERS =
  /^(?:keep|act) .* (?:for|until) (?:later|then|another)\b|\bwill wait$|(?:do|rework|fix|tackle) .* later$|(?:later|always) then (?:word|do|fix|change|act)/

/** The clause's own words, from its substance on. */
const wordsOf = ({ text, body, mood }: Clause): string => {
  const words = fold(text.slice(0, 600))
  return mood === 'ban' || body.length === 0 ? words : words.slice(Math.max(words.indexOf(fold(body[0]!.text)), 0))
}
const substanceOf = (tokens: readonly Token[]): string => shapeOf(tokens.filter((token) => !isFiller(token)))

export function declinesChecks(clause: Clause): boolean {
  const { mood, body, isConditional } = clause
  if (isConditional || mood === 'question') return false
  if (SKIPS_CHECKS.test(wordsOf(clause))) return true
  if (mood === 'ban') return clause.force !== 'weak' && CHECKING.test(substanceOf(body))
  return body[0]?.sense === 'skip' && CHECKING.test(substanceOf(body.slice(1)))
}

/** Whether words that decline checks say so of the present task only. */
export function isForThisTask(text: string): boolean {
  return /\b(?:this time|this one|for now|for this|yet|here)\b|这次|本次|先|暂/i.test(text)
}

export function wantsFailingTest(clause: Clause): boolean {
  const words = fold(clause.text.slice(0, 600))
  return clause.mood === 'question'
    ? /^which should (?:still )?fail\b/.test(words)
    : clause.mood !== 'ban' && FAILING_TEST.test(words)
}

export function amendmentsOf(clause: Clause): Amendment[] {
  const { mood, body, text, topic } = clause
  if (clause.isConditional || mood === 'question') return []
  const amendment = (effect: Amendment['effect'], scope?: BanScope): Amendment => ({
    text,
    subjects: subjectsOf(text),
    effect,
    scope: scope?.type === 'unchecked' ? undefined : scope,
  })
  const forEachScope = (effect: Amendment['effect'], tokens: readonly Token[]): Amendment[] =>
    scopesOf(tokens, topic).map(({ scope }) => amendment(effect, scope))
  const words = wordsOf(clause)
  if (declinesChecks(clause) || (mood !== 'ban' && WAIVES.test(words))) return [amendment('waive')]
  if (clause.force === 'excuse')
    return forEachScope('drop', body).filter(({ subjects, scope }) => subjects.length > 0 || scope || DROPS.test(words))
  if (mood === 'ban') return []
  if (LIFTS.test(words)) return [amendment('lift')]
  if (RETRACTS.test(words)) return [amendment('lift'), amendment('drop')]
  if (DROPS.test(words)) return [amendment('drop')]
  if (mood === 'permission') return forEachScope('lift', body)
  if (/\bgo ahead and /i.test(text)) return forEachScope('lift', body).filter(({ scope }) => scope)
  // "I'll commit it myself"
  if ((body[0]?.sense === 'i' && words.endsWith('myself')) || words.includes('我自己'))
    return forEachScope(
      'drop',
      body.filter((token) => !among('will')(token)),
    ).filter(({ scope }) => scope?.type === 'action')
  const replaced = mood === 'statement' ? null : REPLACES.exec(words)
  return replaced ? [{ ...amendment('replace'), subjects: subjectsOf(replaced[1] ?? text) }] : []
}

export function waitOf({ mood, tokens, body, text }: Clause): MessageReading['waits'][number] | undefined {
  if (mood === 'question' || (mood === 'ban' && has(body, 'wait'))) return undefined
  if (WAITS.test(shapeOf(tokens))) return { kind: 'wait', text }
  return mood !== 'ban' && (DEFERS.test(shapeOf(body)) || /^(?:defer|postpone) |先放一?放|暂缓/i.test(text))
    ? { kind: 'defer', text }
    : undefined
}
