// The stages in order: own lines, tokens, clauses and their moods, then what each clause asks, bans or takes back.
import { ridersOf } from '../own-kind.ts'
import { amendmentsOf, declinesChecks, waitOf, wantsFailingTest } from './amendments.ts'
import { ASKS_FOR_ACCOUNT } from './answers.ts'
import { bansOf } from './bans.ts'
import { type Line, ownLines } from './blocks.ts'
import { type Company, companyOf } from './company.ts'
import { checkableIn, demandsOf, isAcceptance, isCheckableDemand, methodOf } from './demands.ts'
import { clausesIn, type PlacedClause } from './lists.ts'
import { isOrder } from './mood.ts'
import { needsOf } from './needs.ts'
import { isAssent, replyIn } from './reply.ts'
import { subjectsOf } from './subjects.ts'
import { among, has, isHan, shapeOf } from './tokens.ts'
import {
  type Ban,
  type Demand,
  type Instruction,
  type MessageReading,
  type Request,
  stopsAllWork,
  UNCHECKED,
} from './types.ts'

const MAX_MESSAGE_LENGTH = 4_000_000
/** Counted apart for checkable items and for the rest, so that a long paste cannot crowd out a ban after it. */
const MAX_ITEMS = 200
/** People put their own order within this many clauses of either end of what they paste. */
const MARGIN = 20
const RETRY = /^重[新启啟]/
const STILL_FAILS = /[还還]是(?:不行|[报報][错錯]|失[败敗])(?![的就])/
/** "Commit: 4f2a9c1" names a commit that exists. */
const CITES_COMMIT = /^commit[:： ]{1,3}`?(?=[a-f]{0,39}\d)[\da-f]{7,40}`?\.?$/i
const REBIND = /^(?:confirm rebind|确认重绑定)\s+([\w-]+)$/i

/** Whether evidence can prove a request, or a ban can refuse a call. */
export function isCheckable(item: Instruction): boolean {
  return item.kind === 'prohibition' ? item.scope.type !== 'unchecked' : isCheckableDemand(item.demand)
}

function request(clause: PlacedClause, demand: Demand): Request {
  const { text, mood, origin } = clause
  // 附带更新日志 has no verb of command, and is an order all the same.
  const isWish = mood === 'wish' && !(/^[附带配外连]/.test(text) && ridersOf(text).length > 0)
  const isTentative =
    !isCheckableDemand(demand) &&
    (isWish || mood === 'statement' || origin !== 'own' || clause.isQuotable === true || clause.isConditional)
  const kind = isAcceptance(clause) ? 'acceptance' : 'requirement'
  return {
    kind,
    text,
    subjects: subjectsOf(text),
    demand,
    method: methodOf(clause),
    ...(isTentative && { isTentative }),
  }
}

function requestsOf(clause: PlacedClause): Request[] {
  const { mood, origin, body } = clause
  if (mood === 'question') return [request(clause, { type: 'answer', isQuestion: true })]
  if (origin === 'own' && ASKS_FOR_ACCOUNT.test(clause.text)) return [request(clause, { type: 'answer' })]
  if (CITES_COMMIT.test(clause.text)) return []
  if (!isOrder(mood) || (origin === 'doubtful' && mood === 'wish' && !body.some(isHan))) return []
  if (clause.isStanding && !clause.isConditional) {
    const owed = checkableIn({ body, mood: 'imperative' }).filter((demand) => 'mustPass' in demand)
    if (owed.length > 0) return [{ ...request(clause, { type: 'general' }), isTentative: true }]
  }
  const demands = demandsOf(clause)
  // In "fix a.ts + regression test", the change of the file proves only the first half.
  if (demands.every(isCheckableDemand) && ridersOf(clause.text).length > 0) demands.push({ type: 'general' })
  // A plan also lists manual steps and what the product must do, so only its files and checks are taken at their word.
  const binds =
    origin === 'plan'
      ? has(body, 'PATH') || /test|lint|build|check|fmt|测试/.test(clause.text)
      : origin === 'own' || origin === 'command'
  return (
    (binds && !clause.isQuotable) || !demands.some(isCheckableDemand) ? demands : [{ type: 'general' } as const]
  ).map((demand) => request(clause, demand))
}

const inDoubt = (ban: Ban): Ban =>
  isCheckable(ban) ? { ...ban, scope: UNCHECKED, guesses: [{ scope: ban.scope, names: [] }] } : ban

/** What the human did not type for this moment binds less: a document has rules for steps that may never come. */
function fromOrigin(ban: Ban, { origin, force }: PlacedClause, isClosing: boolean): Ban[] {
  // People type on straight after what they paste.
  if (origin === 'own' || (origin === 'doubtful' && isClosing && force === 'firm' && ban.duration === 'waiting'))
    return [ban]
  if (origin === 'doubtful' || force !== 'firm' || stopsAllWork(ban.scope))
    return force === 'firm'
      ? [origin === 'doubtful' && isClosing ? inDoubt(ban) : { ...ban, scope: UNCHECKED, guesses: undefined }]
      : []
  return [{ ...ban, duration: 'task' }]
}

/** "Run the tests and make sure they pass" is one demand. Returns whether the clause was spent on the one before. */
function tightens(previous: Instruction | undefined, { body, isConditional }: PlacedClause): boolean {
  if (!previous || previous.kind === 'prohibition' || !('mustPass' in previous.demand) || isConditional) return false
  const words = body.filter((token) => !among('this it they any also')(token))
  if (!/^(?:ensure|check|confirm) (?:act|passing)$/.test(shapeOf(words))) return false
  previous.demand.mustPass = true
  return true
}

/** 重新 push + 重启还是不行 tells what the user has tried. */
function tellsOfRetry(clause: PlacedClause, next: PlacedClause | undefined): boolean {
  return (
    RETRY.test(clause.text) && [clause, next].some((one) => one && !one.isConditional && STILL_FAILS.test(one.text))
  )
}

/** The steps that follow "write a skill that…" or "write a doc outlining a plan" are its content, until the message turns to what comes next. */
const ASKS_FOR_RECIPE =
  /\b(?:create|write|make) an? (?:new )?(?:skill|slash command) (?:that|which)\b|\b(?:create|write|make) an? (?:new )?doc(?:ument)? (?:\S+ ){0,2}(?:outlining|describing) (?:a|the) plan\b/i
const LEAVES_RECIPE = /^(?:and )?(?:then|also|finally|afterwards|after that|when (?:you are |you're )?done)\b/i

function collect(reading: MessageReading, clauses: readonly PlacedClause[]): void {
  const counts = { checkable: 0, other: 0 }
  const said = new Set<string>()
  let known: Company | undefined
  const company = (): Company =>
    (known ??= companyOf(clauses.filter(({ origin }) => origin !== 'doubtful').slice(0, MAX_ITEMS)))
  let isInRecipe = false
  clauses.forEach((clause, at) => {
    isInRecipe &&= !LEAVES_RECIPE.test(clause.text)
    const amendments = clause.origin === 'own' ? amendmentsOf(clause) : []
    const wait = waitOf(clause)
    if (reading.amendments.length < MAX_ITEMS) reading.amendments.push(...amendments)
    if (wait && reading.waits.length < MAX_ITEMS) reading.waits.push(wait)
    if (clause.origin !== 'doubtful' && reading.needs.length < MAX_ITEMS) reading.needs.push(...needsOf(clause))
    reading.declinesChecks ||= clause.origin === 'own' && declinesChecks(clause)
    reading.wantsFailingTest ||= wantsFailingTest(clause)

    const onlySteers =
      wait || amendments.some(({ effect, scope }) => effect !== 'replace' && (effect !== 'lift' || !scope))
    const requests =
      onlySteers || tellsOfRetry(clause, clauses[at + 1]) || tightens(reading.items.at(-1), clause)
        ? []
        : requestsOf(isInRecipe ? { ...clause, isQuotable: true } : clause)
    isInRecipe ||= ASKS_FOR_RECIPE.test(clause.text)
    // Deep in a long text, "plan first" is a line of a guide.
    const isBuried = clause.mood !== 'ban' && at >= MARGIN && at < clauses.length - MARGIN
    const bans = bansOf(clause, company, clauses[at - 1], clauses[at + 1]).flatMap((ban): Ban[] =>
      isBuried && stopsAllWork(ban.scope) && clause.origin === 'own'
        ? [{ ...ban, scope: { type: 'unchecked' } }]
        : fromOrigin(ban, clause, at >= clauses.length - 3),
    )
    // "Only change the wording" names no file, and says what to do.
    const isAim =
      clause.mood === 'ban' && has(clause.body, 'outside') && has(clause.tokens, 'only') && !bans.some(isCheckable)
    // "Then commit" stays owed, though it waits.
    const isSpent =
      bans.some(({ guesses, duration }) => !guesses && (clause.mood === 'ban' || duration !== 'task')) &&
      clause.tokens[0]!.sense !== 'then'
    const asked = isSpent ? requests.filter(({ demand }) => demand.type === 'answer') : requests
    const isSaid = (ban: Ban): boolean =>
      isCheckable(ban) && said.size === said.add(JSON.stringify([ban.scope, ban.duration])).size
    for (const item of isAim
      ? [request(clause, { type: 'general' }), ...bans.filter(({ guesses }) => guesses)]
      : [...asked, ...bans.filter((ban) => !isSaid(ban))]) {
      if (++counts[isCheckable(item) ? 'checkable' : 'other'] <= MAX_ITEMS) reading.items.push(item)
      else reading.overLimit = `The message has more than ${MAX_ITEMS} instructions; the later ones are not tracked.`
    }
  })
}

function readLines(lines: readonly Line[]): MessageReading {
  const clauses = [...clausesIn(lines)]
  const reading: MessageReading = {
    items: [],
    amendments: [],
    isAssent: isAssent(clauses),
    reply: 'other',
    needs: [],
    asksForWork: false,
    declinesChecks: false,
    wantsFailingTest: false,
    waits: [],
    confirmsRebind: undefined,
    ownText: lines.map((line) => line.text).join('\n'),
  }
  collect(reading, clauses)
  const { items, amendments } = reading
  // In "never mind, skip the README" the second clause says what the first one means.
  if (amendments.some(({ effect, subjects }) => effect === 'drop' && subjects.length > 0))
    reading.amendments = amendments.filter(
      ({ effect, subjects, scope }) => effect !== 'drop' || subjects.length > 0 || scope,
    )
  reading.asksForWork = items.some((item) => item.kind !== 'prohibition' && item.demand.type !== 'answer')
  const holdsAgain = items.some(
    (item) =>
      item.kind === 'prohibition' && stopsAllWork(item.scope) && item.exceptions.every((name) => name.includes('*')),
  )
  // Beside a pause, "just explain" adds nothing to it.
  if (items.some((item) => item.kind === 'prohibition' && stopsAllWork(item.scope)))
    reading.items = items.filter(
      (item) => !('guesses' in item && item.guesses?.some(({ scope }) => stopsAllWork(scope))),
    )
  // Beside "change nothing yet", a wish says what the answer is to be about.
  for (const item of holdsAgain ? items : [])
    if (item.kind !== 'prohibition' && item.isTentative) item.demand = { type: 'answer' }
  reading.reply = holdsAgain ? 'hold' : replyIn(clauses.filter(({ origin }) => origin !== 'doubtful'))
  return reading
}

/** Reads one human message. It never throws, and takes time linear in the message's length. */
export function readMessage(text: string): MessageReading {
  if (text.length > MAX_MESSAGE_LENGTH)
    return {
      ...readLines([]),
      overLimit: `The message is longer than ${MAX_MESSAGE_LENGTH} characters and was not read.`,
    }
  const confirmsRebind = REBIND.exec(text.trim())?.[1]
  return confirmsRebind === undefined
    ? readLines(ownLines(text))
    : { ...readLines([]), confirmsRebind, ownText: text.trim() }
}

/** The answer to a question card picks among the agent's words, and so asks for nothing that could go unmet. */
export function readAnswer(text: string): MessageReading {
  const reading = readMessage(text)
  return { ...reading, items: reading.items.filter((item) => item.kind === 'prohibition') }
}
