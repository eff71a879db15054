// The bans of a passage. A document is full of advice and description, so a negation counts only if it binds the agent always.
import { isLead } from '../instructions/negation.ts'
import { among, dropWhile, has, isHan, isVerb, spelled, type Token } from '../instructions/tokens.ts'
import type { BanScope } from '../instructions/types.ts'
import { fileVerbsOf, isFiller, isOfWholeFiles, isTool, pathScopes, pathsIn, scopesIn } from './banned.ts'
import { apart, isLiteral, oneOf, sentencesOf, since, upTo, type Words } from './sentences.ts'
import { replacedTools } from './substitutes.ts'
import { topicIn } from './topics.ts'
import type { Passage } from './types.ts'

export interface WrittenBan {
  scope: BanScope
  /** It says "never", and makes no exception for the human's asking. */
  isFirm: boolean
  /** The words to quote. */
  words: Words
  /** The passage above it that holds its negation. */
  opening?: Passage
}

interface Negation {
  word: Token
  reach: Token[]
  /** The human may allow it. */
  isGated: boolean
  isPassive?: true
}

const MAX_NEGATIONS = 8
const MAX_LABEL = 6
const isNegator = among('dont never mustnt shouldnt')
const isBreak = among(', : — and but so then')
const isAgent = oneOf('you agent agents claude codex ai assistant assistants llm llms')
const isRole = oneOf('reviewer reviewers worker workers subagent subagents sub-agents planner orchestrator')
export const isCondition = oneOf('if until without after before for while during where outside only')
const isAsking =
  oneOf(`ask asked asking asks request requested requests told tells instructed instructs instruction instructions
  directed confirm consent authorized authorization user human explicit explicitly 要求 用户 明确 指令 授权`)
const isLoophole = oneOf('should necessary needed required reason if')
const isPointing = (token: Token): boolean =>
  isFiller(token) || isOfWholeFiles(token) || oneOf('command : 以下 下列 如下')(token)

/** Takes out "unless the user asks" and 未经同意. Any other condition stays. */
function withoutGate(sentence: Words): { words: Words; isGated: boolean } {
  const at = sentence.findIndex((token) => among('until without')(token) || /未$|^非$/.test(token.text))
  const gate = upTo(sentence.slice(at), (token) => among(', — :')(token) || isNegator(token) || token.text === '不')
  const isGated = at >= 0 && gate.some(isAsking) && !gate.some((token) => isLoophole(token) && token.text !== '要求')
  return {
    words: isGated ? sentence.toSpliced(at, gate.length).filter(({ text }) => text !== '否则') : sentence,
    isGated,
  }
}

/** What a negation reaches: up to a reason, an alternative or the next clause. A list goes on. */
function reachOf(words: Words): Token[] {
  const clause = upTo(words, (token, at) => {
    if (token.sense === ':') return !words.slice(at + 1).every((later) => isLiteral(later) || among(', or and')(later))
    if (token.sense === '—') return !isCondition(words[at + 1])
    return (
      oneOf('because but so instead rather always')(token) ||
      (at > 0 && isNegator(token)) ||
      (token.sense === 'not' && words[at - 1]?.sense === ',')
    )
  })
  const goesOn = (at: number): boolean =>
    isLiteral(clause[at + 1]) ||
    isCondition(clause[at + 1]) ||
    oneOf('such including especially like')(clause[at + 1]) ||
    (!isHan(clause[at + 1]) &&
      !oneOf('it they this use run')(clause[at + 1]) &&
      clause.slice(at).some(isVerb(clause[at + 1]) ? among('or') : among('or PATH')))
  const reach = upTo(clause, (token, at) => token.sense === ',' && !goesOn(at))
  return reach.slice(0, reach.findLastIndex((token) => !among(', and')(token)) + 1)
}

/** Whether it is the agent that is not to, and not "workers" or "these functions". */
function isToAgent(ahead: Words, negator: Token): boolean {
  const subject = since(ahead, isBreak).filter((token) => !isLead(token) && !among('should the any')(token))
  if (isHan(negator))
    return subject.every(
      (token) =>
        isAgent(token) || token.sense === 'PATH' || isOfWholeFiles(token) || /^(?:默认|产物|生成)/.test(token.text),
    )
  return subject.every(isAgent)
}

function negationsIn(sentence: Words): Negation[] {
  const { words, isGated } = withoutGate(sentence)
  return words
    .flatMap((word, at): Negation | [] => {
      const ahead = words.slice(0, at)
      const rest = dropWhile(words.slice(at + 1), among('ever : ,'))
      // "Ask before you push", "only commit when asked".
      if (
        word.sense === 'before' &&
        !isHan(word) &&
        /^(?:\S+ :|always|please| )*(?:ask|confirm|get (?:\S+ )?confirm)(?: (?:the|user|with|first|for|confirm|explicit|i))*$/.test(
          ahead
            .map(({ sense }) => sense)
            .join(' ')
            .replace(/^act/, 'get'),
        )
      )
        return {
          word,
          isGated: true,
          reach: reachOf(dropWhile(rest, oneOf('you :'))).map(({ ending, ...token }) =>
            ending === 's' ? { ...token, ending } : token,
          ),
        }
      if (
        word.sense === 'if' &&
        has(ahead, 'only') &&
        !ahead.some(isNegator) &&
        withoutGate([{ ...word, sense: 'until' }, ...rest]).isGated
      )
        return { word, isGated: true, reach: since(ahead, among(': —')).filter((token) => token.sense !== 'only') }
      const isNegating =
        isNegator(word) ||
        (at === 0 && spelled(word) === 'no' && oneOf('direct force force-push')(rest[0])) ||
        (isHan(word) &&
          /^不[能可]?$/.test(word.text) &&
          (isGated || among('unasked directly')(rest[0]) || (word.text !== '不' && ahead.some(isAgent))))
      if (!isNegating || ahead.some((token) => isCondition(token) && token.sense !== 'only')) return []
      // "`api.ts` must not be edited".
      if (spelled(rest[0]) === 'be') return { word, isGated, reach: reachOf(rest.slice(1)), isPassive: true }
      const isLong = since(ahead, among('—')).length > MAX_LABEL && ahead.at(-1)?.sense === ':' && !has(ahead, 'PATH')
      // "Never published" describes.
      const isDescribing = rest[0]?.ending !== undefined
      const isOfRole = ahead.at(-1)?.sense === ':' && ahead.some(isRole)
      return isToAgent(ahead, word) && !isOfRole && !isLong && !isDescribing
        ? { word, isGated, reach: reachOf(rest) }
        : []
    })
    .slice(0, MAX_NEGATIONS)
}

/** A bracket is left out, unless it gives examples, a flag or an exception. */
function withExamples(sentence: Words): Token[] {
  const { main, asides } = apart(sentence)
  for (const { at, words } of asides.toReversed()) {
    const isList =
      words.some(among('PATH COMMAND')) &&
      (/^(?:e\.g|for example|such|like|including|如|例如)$/.test(spelled(words[0])) ||
        words.every((token) => isLiteral(token) || oneOf(', or and etc 等')(token)))
    const names = words.filter((token) => isLiteral(token) || among(', or and')(token))
    if (isList && !isLiteral(main[at - 1]) && !among('commit push force-push')(main[at - 1]))
      main.splice(at, 0, { ...words[0]!, sense: 'like', text: 'like' }, ...names, { ...words[0]!, sense: ',' })
    else if (oneOf('outside only until')(words[0]) && !has(words, 'only') === !isNegator(words[1]))
      main.splice(at, 0, ...words)
  }
  return main
}

/** "Never:", "Do not edit these files:" or "Generated (do not edit)" gives its negation to each item below it. */
function openNegation(opening: Passage | undefined): Negation | undefined {
  const sentence = (opening && sentencesOf(opening).at(-1)) ?? []
  const [word] = sentence
  if (
    /^(?:things to |what )?(?:never(?: do)?|do not|don['’]?ts?|not to do|forbidden(?: \w+)?|prohibited(?: \w+)?|(?:绝对)?禁止(?:事项|行为|操作)?|严禁)[:：]?$/i.test(
      opening?.text ?? '',
    )
  )
    return { word: word!, reach: [], isGated: false }
  if (/^(?:always )?ask (?:first|before)[:：]?$/i.test(opening?.text ?? ''))
    return { word: word!, reach: [], isGated: true }
  if (has(sentence, 'PATH') || (opening?.form !== 'heading' && sentence.at(-1)?.sense !== ':')) return undefined
  return [sentence, ...apart(sentence).asides.map(({ words }) => words)]
    .flatMap(negationsIn)
    .flatMap((negation) => {
      const [verb, ...rest] = negation.reach.filter((token) => !isPointing(token))
      return verb && (rest.length === 0 || fileVerbsOf([verb, ...rest]).object.length === 0)
        ? { ...negation, reach: [verb, ...rest] }
        : []
    })
    .at(-1)
}

function listedBans(passage: Passage): WrittenBan[] {
  const opening = [
    passage.lead?.form === 'comment' ? passage.lead.lead : passage.lead,
    passage.lead ? undefined : passage.headings.at(-1),
  ].find(openNegation)
  const negation = passage.form === 'item' || passage.form === 'command' ? openNegation(opening) : undefined
  const [sentence = []] = sentencesOf(passage)
  if (!negation || sentence.some(isNegator) || (passage.form === 'command' && negation.reach.length === 0)) return []
  const { words, isGated } = withoutGate(withExamples(sentence))
  const isOnFiles = fileVerbsOf(negation.reach).verbs.length > 0
  const own = isOnFiles && words[0]?.sense === 'PATH' ? upTo(words, oneOf('is : —')) : words
  const reach = [...negation.reach, ...reachOf(own)]
  if (reach.some(isCondition)) return []
  return scopesIn(reach, `${opening!.text} ${passage.text}`).map((scope) => ({
    scope,
    isFirm: isFirm(scope, { ...negation, reach, isGated: isGated || negation.isGated }),
    words: sentence,
    opening: opening!,
  }))
}

const isFirm = (scope: BanScope, { word, reach, isGated }: Negation): boolean =>
  word.sense === 'never' && !isGated && !has(reach, 'unasked') && scope.type !== 'action'

/** "`legacy/` is read-only". */
function closedPaths(sentence: Words): BanScope[] {
  const at = sentence.findIndex(among('read-only off-limits'))
  const isClosed =
    at > 0 &&
    sentence[at - 1]!.sense === 'is' &&
    !sentence.slice(at + 1).some(isCondition) &&
    !/\w/.test(sentence[at + 1]?.sense ?? '')
  return isClosed ? pathScopes([{ ...sentence[at]!, sense: 'change' }], pathsIn(sentence.slice(0, at - 1)), '') : []
}

/** "Never run `npm test`; use `npm test -- --run`" forbids only the bare form, which a ban cannot say. */
function refusesItsOwnAdvice(scope: BanScope, banned: readonly BanScope[], all: Words): boolean {
  if (scope.type !== 'command') return false
  const named = banned.flatMap((other) => (other.type === 'command' ? other.words.join(' ') : []))
  return (
    !isTool({ ...all[0]!, text: scope.words.join(' ') }) &&
    all.some(
      ({ sense, text }) => sense === 'COMMAND' && text.startsWith(`${scope.words.join(' ')} `) && !named.includes(text),
    )
  )
}

export function bansIn(passage: Passage): WrittenBan[] {
  const sentences = sentencesOf(passage)
  const all = sentences.flatMap((sentence) => [...sentence, { ...sentence.at(-1)!, sense: '.' }])
  const bans = sentences.flatMap((sentence, at) => {
    // What follows "If the build fails, …" is still about that case.
    const isInCase = sentences.slice(0, at).some((earlier) => among('if for after before while during in')(earlier[0]))
    const asides = apart(sentence).asides.map(({ words }) => words)
    const negated = [withExamples(sentence), ...asides].flatMap((words, aside) =>
      negationsIn(words).flatMap((negation): WrittenBan[] => {
        const { word, reach } = negation
        const { verbs, object } = fileVerbsOf(reach)
        const isBare = verbs.length > 0 && object.every(isPointing)
        const earlier = all.filter(({ start }) => start < word.start)
        const topic = isBare ? topicIn(earlier) : []
        const isAboutSomething = negation.isPassive || (isBare && !negation.isGated && earlier.some(isLiteral))
        if (reach.some(isCondition) || (topic.length === 0 && (aside > 0 || isAboutSomething))) return []
        const scopes = topic.length > 0 ? pathScopes(verbs, topic, passage.text) : scopesIn(reach, passage.text)
        return scopes
          .filter((scope) => !isInCase || scope.type === 'paths' || negation.isGated)
          .filter(
            (scope) =>
              scope.type !== 'action' ||
              scope.action !== 'commit' ||
              reach.length > 1 ||
              negation.isGated ||
              at === 0 ||
              earlier.some(oneOf('git commit push stage user')),
          )
          .map((scope) => ({ scope, isFirm: isFirm(scope, negation), words: topic.length > 0 ? all : sentence }))
      }),
    )
    const others = isInCase ? [] : [...closedPaths(sentence), ...replacedTools(sentence)]
    return [...negated, ...others.map((scope) => ({ scope, isFirm: false, words: sentence }))]
  })
  const scopes = bans.map(({ scope }) => scope)
  return [...listedBans(passage), ...bans.filter(({ scope }) => !refusesItsOwnAdvice(scope, scopes, all))]
}
