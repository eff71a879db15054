// The clauses of a whole message. A line takes some of its force from the heading above it and from where it stands.
import type { Line } from './blocks.ts'
import { type Clause, clausesOf } from './clauses.ts'
import { isOrder } from './mood.ts'
import { substanceOf } from './objects.ts'
import { among, has, implied, isHan, isVerb, type Token } from './tokens.ts'

export interface PlacedClause extends Clause {
  origin: Line['origin']
  isQuotable?: boolean | undefined
}

/** Headings of orders to the agent. Any other list may describe a product, a story or options. */
const OF_ORDERS =
  /\b(?:steps|rules?|constraints?|requirements?|tasks?|notes?|things|items|criteria|boundaries|scope|important|instructions|to[ -]?(?:do|fix|address|change)|(?:do|follow|complete) (?:the following|these|this))\b|要求|注意|约束|规则|步骤|任务|待办|需求|限制|以下/i
const isFollowing = (token: Token): boolean =>
  among('do any the this of following')(token) || /^(?:以下|下面)/.test(token.text)

/** A bare path in such a list is not to be changed. */
const verbFor = ({ tokens }: Clause, { body }: Clause): Token[] =>
  isVerb(body[0]) ? [] : [tokens.find(among('change run use')) ?? implied(body[0]?.sense === 'PATH' ? 'change' : 'use')]

function underHeading(clause: Clause, heading: Clause): Clause {
  if (heading.mood === 'question')
    return { ...clause, mood: clause.mood === 'asked' || clause.force === 'firm' ? clause.mood : 'statement' }
  const isConditional = clause.isConditional || heading.isConditional
  if (isNegatedList(heading) && clause.mood !== 'ban')
    return {
      ...clause,
      mood: 'ban',
      force: 'firm',
      isConditional,
      body: [...verbFor(heading, clause), ...clause.body],
      tokens: [...heading.tokens, ...clause.tokens],
    }
  const isDirect =
    OF_ORDERS.test(heading.text) || (heading.mood === 'chatter' && heading.tokens.some(among('please canyou')))
  const isWanted =
    clause.mood === 'statement' &&
    (isOrder(heading.mood) || /to[ -]?(?:do|fix|address)|待办|任务|需求/i.test(heading.text))
  const isLoose = !isDirect && (clause.mood !== 'ban' || has(heading.tokens, 'should'))
  return {
    ...clause,
    mood: isWanted ? 'wish' : clause.mood,
    isConditional: isConditional || isLoose,
    isStanding: clause.isStanding || heading.isStanding,
  }
}

/** "Do not:", "never do the following:", "## Do not modify", "Off limits". */
function isNegatedList({ tokens }: Clause): boolean {
  const at = tokens.findIndex(among('dont never mustnt avoid forbidden off-limits cant'))
  return (
    at >= 0 &&
    at < 3 &&
    tokens.slice(at + 1).every((token) => isFollowing(token) || among('change file command run use')(token))
  )
}

/** "It" is the path that the clause before is about. */
function topicOf({ body, mood, text }: Clause): string | undefined {
  const paths = body.filter(among('PATH'))
  const isAbout =
    mood === 'statement' || body.some(isHan)
      ? (body[0] === paths[0] ||
          body.at(-1) === paths[0] ||
          body.indexOf(paths[0]!) < (mood === 'statement' ? 4 : 2)) &&
        !/generated (?:from|by)|[由从].*生成/i.test(text)
      : body.findIndex(among('PATH')) < 5 && (isVerb(body[0]) || body.length <= 2)
  return paths.length === 1 && isAbout ? paths[0]!.text : undefined
}

/** In "make check is slow, don't run it" and 以后不用跑了, what is not to run has just been named. */
function withCommand(clause: Clause, previous: Clause | undefined): Clause {
  if (clause.mood !== 'ban' || !previous) return clause
  const [verb, ...object] = substanceOf(clause.body).filter((token) => token.sense !== 'it')
  const [named, ...others] = previous.tokens.filter(among('COMMAND test build typecheck lint'))
  return verb?.sense === 'run' && object.length === 0 && named && others.length === 0 && !has(previous.tokens, 'PATH')
    ? { ...clause, body: [verb, named] }
    : clause
}

export function* clausesIn(lines: readonly Line[]): Generator<PlacedClause> {
  let heading: Clause | undefined
  for (const [at, { text, origin, isListed, isQuotable }] of lines.entries()) {
    if (origin === 'command') {
      const body = [{ sense: 'COMMAND', text: text.replace(/^\$ /, ''), start: 0, end: text.length }]
      yield { text, tokens: body, body, mood: 'imperative', isConditional: false, isStanding: false, origin }
      continue
    }
    let last: Clause | undefined
    let topic: string | undefined
    let isHeading = !isListed && /[:：?？]\*{0,2}$/.test(text)
    for (const clause of clausesOf(text)) {
      last = withCommand(clause, last)
      isHeading ||=
        !isListed &&
        lines[at + 1]?.isListed === true &&
        last.text === text &&
        last.tokens.length < 4 &&
        !isVerb(last.tokens[0]) &&
        isNegatedList(last)
      if (!(isHeading && isNegatedList(last)))
        yield { ...(isListed && heading ? underHeading(last, heading) : last), topic, origin, isQuotable }
      topic = topicOf(last) ?? (last.mood === 'ban' ? topic : undefined)
    }
    if (!isListed) heading = isHeading ? last : undefined
  }
}
