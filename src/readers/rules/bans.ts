// The bans of a passage: those that it states, and those that it lists under a negation above it.
import { oncePer } from '../collections.ts'
import { isLead } from '../instructions/negation.ts'
import { among, has, isVerb, type Token } from '../instructions/tokens.ts'
import type { BanScope } from '../instructions/types.ts'
import { scopesIn } from './banned.ts'
import { fileVerbsOf, isOfWholeFiles, pathScopes, pathsIn } from './banned-paths.ts'
import { isCondition, isNegator, type Negation, negationsIn, reachOf, withoutGate } from './negations.ts'
import { apart, followsCase, isFiller, isLiteral, oneOf, sentencesOf, since, upTo, type Words } from './sentences.ts'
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

const LISTS_BANS =
  /^(?:[\d.]+ )?(?:things to |what )?(?:never(?: do)?|do not|don['’]?ts?|not to do|forbidden(?: \w+)?|prohibited(?: \w+)?|(?:绝对)?禁止(?:事项|行为|操作)?|严禁)[:：]?$/i
const LISTS_QUESTIONS = /^(?:always )?ask (?:first|before)[:：]?$/i
const GIVES_EXAMPLES = /^(?:e\.g|for example|such|like|including|如|例如)$/i
const isPointing = (token: Token): boolean =>
  isFiller(token) || isOfWholeFiles(token) || oneOf('command : 以下 下列 如下')(token)
const isName = (token: Token): boolean => isLiteral(token) || among(', or and')(token)

const isFirm = (scope: BanScope, { word, reach, isGated }: Negation): boolean =>
  word.sense === 'never' && !isGated && !has(reach, 'unasked') && scope.type !== 'action'

/** A bracket is left out, unless it gives examples or makes an exception. */
function withExamples(sentence: Words): Token[] {
  const { main, asides } = apart(sentence)
  for (const { at, words } of asides.toReversed()) {
    const first = words[0]!
    const isList = GIVES_EXAMPLES.test(first.text) || words.every((token) => isName(token) || oneOf('etc 等')(token))
    const isOfNoun = !isLiteral(main[at - 1]) && !among('commit push force-push')(main[at - 1])
    if (isList && isOfNoun && words.some(among('PATH COMMAND')))
      main.splice(at, 0, { ...first, sense: 'like' }, ...words.filter(isName), { ...first, sense: ',' })
    else if (among('outside until')(first)) main.splice(at, 0, ...words)
  }
  return main
}

/** "Never:", "Do not edit these files:" or "Generated (do not edit)" gives its negation to each item below it. */
const openNegation = oncePer((opening: Passage): Negation | undefined => {
  const sentence = sentencesOf(opening).at(-1) ?? []
  const isGated = LISTS_QUESTIONS.test(opening.text)
  if (isGated || LISTS_BANS.test(opening.text)) return { word: sentence[0]!, reach: [], isGated }
  if (has(sentence, 'PATH') || (opening.form !== 'heading' && sentence.at(-1)?.sense !== ':')) return undefined
  return [sentence, ...apart(sentence).asides.map(({ words }) => words)]
    .flatMap(negationsIn)
    .map((negation) => ({ ...negation, reach: negation.reach.filter((token) => !isPointing(token)) }))
    .findLast(({ reach }) => reach.length === 1 || (reach.length > 1 && fileVerbsOf(reach).object.length === 0))
})

function listedBans(passage: Passage): WrittenBan[] {
  const { form, lead, headings } = passage
  const opening = (lead?.form === 'comment' ? lead.lead : lead) ?? headings.at(-1)
  const open = opening && ['item', 'row', 'command'].includes(form) ? openNegation(opening) : undefined
  // A block or a table under a bare "Never" may as well show what to do instead.
  if (!opening || !open || (form !== 'item' && open.reach.length === 0)) return []
  const [sentence = []] = sentencesOf(passage)
  const { words, isGated } = withoutGate(withExamples(sentence))
  const reach = [...open.reach, ...reachOf(words[0]?.sense === 'PATH' ? upTo(words, among('is : —')) : words)]
  const negation = { ...open, reach, isGated: isGated || open.isGated }
  const scopes = reach.some((token) => isCondition(token) || isNegator(token))
    ? []
    : scopesIn(reach, `${opening.text} ${passage.text}`)
  return scopes.map((scope) => ({ scope, isFirm: isFirm(scope, negation), words: sentence, opening }))
}

/** "`legacy/` is read-only". */
function closedPaths(sentence: Words): BanScope[] {
  const [is, state, next] = sentence.slice(Math.max(sentence.findIndex(among('is')), 0))
  if (!among('read-only off-limits')(state) || (next && !among(', — (')(next)) || sentence.some(isCondition)) return []
  return pathScopes(
    [{ ...state!, sense: 'change' }],
    pathsIn(upTo(sentence, (token) => token === is)).filter((path) => path[0] !== '/'),
    '',
  )
}

/** "Never run `npm test`; use `npm test -- --run`" forbids only the bare form, which a ban cannot say. */
function refusesOwnAdvice(scope: BanScope, banned: readonly BanScope[], all: Words): boolean {
  if (scope.type !== 'command' || scope.words.length === 1) return false
  const named = banned.flatMap((other) => (other.type === 'command' ? other.words.join(' ') : []))
  return all.some(({ text }) => text.startsWith(`${scope.words.join(' ')} `) && !named.includes(text))
}

/** `all` is the whole passage. A negation in brackets speaks only of the files beside it. */
function statedBans(negation: Negation, sentence: Words, all: Words, passage: Passage, isAside: boolean): WrittenBan[] {
  const { word, reach, isGated, isPassive } = negation
  const { text } = passage
  if (reach.some(isCondition) || has(reach, 'only')) return []
  const { verbs, object } = fileVerbsOf(reach)
  const isBare = verbs.length > 0 && object.every(isPointing)
  const earlier = all.filter(({ start }) => start < word.start)
  const near = since(earlier, among('.'))
  const topic = isBare ? topicIn(has(near, 'PATH') ? near : earlier) : []
  if (topic.length > 0)
    return pathScopes(verbs, topic, text).map((scope) => ({ scope, isFirm: isFirm(scope, negation), words: all }))
  // A bare "do not commit" may be about a transaction, a file that was just named, or the list below.
  const isOfGit =
    !openNegation(passage) &&
    !earlier.some(isLiteral) &&
    (!has(earlier, '.') || earlier.some(oneOf('git commit push stage user')))
  if (isAside || isPassive || (isBare && !isGated && !isOfGit)) return []
  // Stopping all commits takes a whole sentence. After a label or before a list, the verb has an object there.
  const isWhole = near.every(isLead) && (/^[.!。！]/.test(text.slice(reach.at(-1)?.end)) || all.some(oneOf('user i')))
  if (reach.length === 1 && isVerb(reach[0]) && reach[0]!.sense !== 'force-push' && !isGated && !isWhole) return []
  return scopesIn(reach, text).map((scope) => ({ scope, isFirm: isFirm(scope, negation), words: sentence }))
}

export function bansIn(passage: Passage): WrittenBan[] {
  const sentences = sentencesOf(passage)
  const all = sentences.flatMap((sentence) => [...sentence, { ...sentence.at(-1)!, sense: '.' }])
  const bans = sentences.flatMap((sentence, at) => {
    if (sentences[at + 1]?.slice(0, 3).some(oneOf('exception exceptions except 例外'))) return []
    const isInCase = followsCase(sentences, at)
    const parts = [withExamples(sentence), ...apart(sentence).asides.map(({ words }) => words)]
    const negated = parts.flatMap((words, part) =>
      negationsIn(words).flatMap((negation) =>
        statedBans(negation, sentence, all, passage, part > 0).filter(
          ({ scope }) => !isInCase || negation.isGated || scope.type === 'paths',
        ),
      ),
    )
    const others = isInCase ? [] : [...closedPaths(sentence), ...replacedTools(sentence)]
    return [...negated, ...others.map((scope) => ({ scope, isFirm: false, words: sentence }))]
  })
  const scopes = bans.map(({ scope }) => scope)
  return [...listedBans(passage), ...bans.filter(({ scope }) => !refusesOwnAdvice(scope, scopes, all))]
}
