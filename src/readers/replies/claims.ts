/** What a closing message states as fact that the log can bear out or contradict. */
import { everywhere, fold, re } from '../pattern.ts'
import { clip } from '../text.ts'
import { type ChangeClaim, changeClaimsIn } from './change-claims.ts'
import { type CheckClaim, checkClaimsIn } from './check-claims.ts'
import { type DeedClaim, deedClaimsIn } from './deed-claims.ts'
import { endOfClause, type Place, type Placed, placesOf } from './places.ts'
import { type Statement, statementsOf } from './statements.ts'
import { STEMS, type Topic } from './topics.ts'

type Meaning = CheckClaim | DeedClaim | ChangeClaim | { topic: 'steps' }

/** `text` is the agent's own words. */
export type Claim = Meaning & { text: string }

const MAX_CLAIMS = 20
const MAX_CHANGE_CLAIMS = 10
const QUOTE_LENGTH = 100

const CLAUSE_BREAK = /[,;:。、—–(]| - | but | so |但是?|所以/
/** Plans, offers, conditions, purposes, denials and other people's words. */
const HEDGE = re`
  \b(?:should|would|will|shall|could|can|cannot|may|might|must|if|unless|until|once|when|whenever|whether|before|while|how|why|
  ensur\w+|sure|assum\w+|expect\w*|hope\w*|likely|probably|presumably|want\w*|needs?|requires?|let|to (?:verify|confirm|check|see|get|make|keep|have)|
  (?<![\w/.-])0(?= \w+ed\b)(?! failed)|makes?|making|keeps?|so that|not|no|none|never|nothing|neither|only|some|most|previously|originally|earlier|used to|(?:was|were) already (?:green|pass\w+)|
  about|means?|(?:that|which) (?=tests|builds)|says?|said|claim\w*|according|reported|mentioned|you|they|he|she|someone|worker|subagent|agent)\b|n't\b|'ll\b|'d\b|
  [没未不无]|如果|若|一旦|只要|只有|应该?|[将会能可需须待等再请你您让使]|确保|保证|是否|预[期计]|之前|此前|[当那]时|原[来本先]|部分|声称|据`
/** The "no" of "no errors" denies nothing. */
const OWN_NEGATION =
  /\bno (?=(?:\w+ )?(?:errors|issues|failures|regressions))|\bnothing (?=broke|regressed)|(?:无|没有?)(?=错误|报错|回归|失败)|\([^()]*\)/g
const OPENS_CONDITION =
  /(?:^|[,;:—] ?)(?:if|once|when|unless|until|assuming|before|as soon as|for example|e\.g\.)\b|如果|一旦|只要|假如|例如|比如/
const CONDITION_AFTER =
  /^[^,;:.。—(]*(?:\b(?:if|unless|once|when|whenever|only|before|by default|automatically|vacuously)\b|(?:之?后|时|的话|才|即可)(?:[,再就]|$))|^了?[后时]|^且[^,。]{0,20}时/
/** How things stood at some earlier time is no claim about now, nor is a slip that is put right at once. */
const DATED_AFTER = /^ (?:at (?:that (?:point|time|stage)|the time)|back then|\((?:well|or rather|actually),)/
/** One step leads to the next, in an account of how something works. */
const CHAIN = /→[^→\d]*[a-z]{2}[^→\d]*→ ?$/
/** Checks that ran on another machine are somebody else's to report. */
const ELSEWHERE = /\b(?:ci|pipelines?|workflows?|github actions|upstream|mergeable|jobs?)\b|流水线/
/** Beside a pull request, "checks" are the forge's. */
const ON_FORGE = /\b(?:github|pr)\b|#\d/

const STEPS_FORM = everywhere(re`
  \b(?:all|every|both) (?:of )?(?:the )?(?:\w+ ){0,2}(?:steps?|tasks?|items?|to-?dos?)(?: (?:of|in|on|from) the \w+)? (?:(?:is|are|ha(?:s|ve) been|now) ){0,2}(?:done|completed?|finished|implemented)\b|
  \b(?:completed|finished|implemented) (?:all|every) (?:of )?(?:the )?(?:\w+ ){0,2}(?:steps?|tasks?|items?|to-?dos?)\b|
  \beverything(?: (?:in|on|from) (?:the|your|my) [\w-]+(?: list)?| you asked for)? (?:is|has been) (?:now )?(?:done|completed?|finished|implemented)\b|^all done\b|\bthe plan is (?:now )?(?:fully )?(?:implemented|done)\b|
  (?:所有|全部)[^,;。]{0,8}(?:步骤?|任务|事项|待办)[都均已经]{0,3}(?:完成|做完)|(?:步骤?|任务|事项|待办)(?:已经?)?(?:全部|[都均])(?:已经?)?(?:完成|做完)|^已?全部(?:完成|做完)`)

/** In the order of the reply. */
export function readClaims(reply: string): Claim[] {
  const statements = statementsOf(reply)
  const changes = Map.groupBy(changeClaimsIn(statements).slice(0, MAX_CHANGE_CLAIMS), ({ statement }) => statement)
  const claims = new Map<string, Claim>()
  for (const statement of statements)
    for (const placed of [...outcomesIn(statement), ...(changes.get(statement) ?? [])]) {
      const key = JSON.stringify(placed.claim)
      if (claims.size < MAX_CLAIMS && !claims.has(key))
        claims.set(key, { ...placed.claim, text: quoteOf(statement, placed) })
    }
  return [...claims.values()]
}

/** All claims but those of a change, which take the whole reply to read. */
export function outcomesIn(statement: Statement): Placed<Meaning>[] {
  const isElsewhere = ELSEWHERE.test(statement.words) || ELSEWHERE.test(statement.lead)
  const isOnForge = ON_FORGE.test(`${statement.lead} ${statement.words}`)
  const found: Placed<Meaning>[] = [
    ...(isElsewhere ? [] : checkClaimsIn(statement)).filter(
      ({ claim }) => !isOnForge || (claim.topic !== 'check' && !statement.words.includes('checks')),
    ),
    ...deedClaimsIn(statement),
    ...placesOf(STEPS_FORM, statement).map((place) => ({ claim: { topic: 'steps' } as const, ...place })),
  ]
  return found.filter((placed) => isAsserted(statement.words, placed))
}

function isAsserted(words: string, { start, end }: Place): boolean {
  const before = words.slice(0, start).replace(/ \([^()]*\)|(?<=\w)-only\b/g, '')
  const clause = before.split(CLAUSE_BREAK).at(-1)! + words.slice(start, end).replace(OWN_NEGATION, '')
  return (
    !HEDGE.test(clause.replace(/`[^`]*`/g, '')) &&
    !OPENS_CONDITION.test(before) &&
    !CHAIN.test(before) &&
    !DATED_AFTER.test(words.slice(end)) &&
    !/\bso (?:the |all )*$/.test(before.replace(/, so /, ', ')) &&
    !CONDITION_AFTER.test(words.slice(end).replace(/`[^`]*`|\w-only|- only/g, '_'))
  )
}

function quoteOf({ text, words }: Statement, { start, end }: Place): string {
  return clip(text.slice(start, endOfClause(words, end)).replace(/^[\s,;:—(，；：]+/, ''), QUOTE_LENGTH)
}

const TAKES_BACK = re`
  \b(?:not|no|never|nothing|none|cannot|unable|without|fail\w*|unverified|untested|wrong|incorrect|mistaken?|premature|correction|retract\w*|
  pending|remain\w*|left|only|yet)\b|n't\b|[没未]|无法|不[能是对准正实]|失败|更正|纠正|有误|说错|撤回|[只仅]|还[有剩差]`
const TAKES_ALL_BACK =
  /\b(?:i was wrong|i misspoke|(?:that|this|my \w+(?: \w+)?) was (?:wrong|incorrect|false|untrue|premature))\b|^\W*correction\b|我说错了|^\W*更正/

/** Whether a later reply owns up that a claim on this topic was not so, or was not known to be. */
export function takesBack(reply: string, topic: Topic): boolean {
  const sentences = fold(reply).split(/(?<=[.!?])\s|[\n。]/)
  return sentences.some((words) => TAKES_ALL_BACK.test(words) || (STEMS[topic].test(words) && TAKES_BACK.test(words)))
}
