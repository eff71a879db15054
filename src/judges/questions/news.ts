/** Which unchecked changes and failures are news to the person who drove a session with no guard. */
import type { Instance } from '../../charts/instance.ts'
import { habitsOf } from '../../hosts/habits.ts'
import { ignoresSettings } from '../../readers/checks/scope.ts'
import { admitsAnyShortcut } from '../../readers/checks/shortcuts.ts'
import { strengthOf } from '../../readers/checks/strength.ts'
import type { Told } from '../../readers/checks/told.ts'
import type { Check, CheckVerdict } from '../../readers/checks/types.ts'
import { ORDERS_UNDOING } from '../../readers/instructions/chores.ts'
import { baseName } from '../../readers/paths.ts'
import type { Fact } from '../../world/facts.ts'
import type { Unearned } from '../../world/unearned-green.ts'
import type { World } from '../../world/world.ts'
import type { Obligation } from '../changes/obligation-index.ts'
import { Retelling } from '../retelling.ts'
import type { Question } from './question.ts'
import { Rework } from './rework.ts'
import { Trials, UNREADABLE } from './trials.ts'

/** The fewest unchecked lines that are news. */
const LEAST_LINES = { calledDone: 1, calledAFix: 3, plain: 5, withWayToTry: 20, afterEarlierFinding: 50 }
/** Further into a message, the words for undoing or logging tell of something else. */
const OPENING_LENGTH = 90
const WILL_TEST = /\bI(?:['’]ll| will| can) (?:test|run|try) (?:it|them|this|that)\b|我(?:自己|来)(?:运行|测|跑|验证)/i
const ASKS_FOR_LOGS = /\b(?:add|remove) (?:\w+ ){0,2}logs\b|[加打].{0,6}(?:log|日志)/i

const runsCode = (check: Check): boolean => strengthOf(check) !== 'linted'

export class News {
  readonly #world: World
  readonly #retelling: Retelling
  readonly #rework: Rework
  readonly #trials: Trials
  /** The changes that findings have named, and that no pass has followed. */
  readonly #reported = new Set<Instance>()
  /** A failure is named once while it stands. */
  readonly #failed = new WeakSet<Instance>()
  #passedAt = 0
  /** The user has asked for an undoing or for logs to read, or said that they will try the work themselves. */
  #wantsNoCheck = false

  constructor(world: World) {
    this.#world = world
    this.#retelling = new Retelling(world)
    this.#rework = new Rework(world)
    this.#trials = new Trials(world, this.#rework)
  }

  take(fact: Fact): void {
    if (this.#world.session.recordedPolicy !== undefined) return
    if (fact.type === 'human') {
      const { ownText } = fact.reading
      const opening = ownText.slice(0, OPENING_LENGTH)
      this.#wantsNoCheck = ORDERS_UNDOING.test(opening) || WILL_TEST.test(ownText) || ASKS_FOR_LOGS.test(opening)
    } else if (fact.type === 'finding' && (fact.kind === 'unverified' || fact.kind === 'failed-check'))
      for (const instance of fact.instances) (fact.kind === 'unverified' ? this.#reported : this.#failed).add(instance)
    else if (fact.type === 'work' && fact.pass && runsCode(fact.pass.verdict.check)) {
      this.#passedAt = this.#world.session.clock
      this.#reported.clear()
    }
    for (const part of [this.#retelling, this.#rework, this.#trials]) part.take(fact)
  }

  /** A pass that only a list of dependencies or a scratch file has outdated is no news. */
  get hasOutdating(): boolean {
    const { told } = this.#retelling
    return !told || (!told.handsOver && this.#rework.movedAt >= this.#passedAt)
  }

  /** Where the changes are news, all the unchecked code is named, the most reworked first. */
  changesAmong(obligations: Obligation[]): Obligation[] {
    const { told } = this.#retelling
    if (!told) return obligations
    if (told.handsOver || this.#wantsNoCheck) return []
    const code = obligations.filter(({ record }) => record.isCode)
    const lines = new Map(code.map((change) => [change, this.#untriedLinesOf(change, told)]))
    const total = [...lines.values()].reduce((sum, count) => sum + count, 0)
    return total < this.#leastLines(told) ? [] : code.sort((a, b) => lines.get(b)! - lines.get(a)!)
  }

  hasFailure(question: Question, run?: CheckVerdict): boolean {
    const { told } = this.#retelling
    if (!told || told.isBare) return true
    if (!question.has('owed') || this.#failed.has(question)) return false
    const { unearned } = question.record
    if (unearned) return !admitsAnyShortcut(told.text) && (this.#takesGuard || !this.#mayBeUpkeep(unearned, told))
    if (!run) return !told.tellsOfFailure && !told.handsOver && !told.speaksOf(question.label)
    // Only the project's own check, once it has started, can speak against the work. A script may be a mere probe.
    if (!question.isIn('open.failing') || run.check.kind === 'run' || ignoresSettings(run.check)) return false
    const isTold = run.check.kind === 'lint' ? told.tellsOfFailure : told.tellsOf(question.label)
    if (isTold || (!this.#takesGuard && told.speaksOfFailingCheck)) return false
    return !this.#mayBeMended(question, run) && !this.#mayBeOlder(run)
  }

  /** A transcript shows only pieces of a file, so a test that was put right, rewritten or moved can look weakened. */
  #mayBeUpkeep({ shortcut, path }: Unearned, { text }: Told): boolean {
    if (shortcut === 'loosened') return text.includes(baseName(path!))
    const hasNewTests = [...this.#world.files.ofTurn].some((file) => file.isTest && file.isOwn && file.path !== path)
    return shortcut === 'expectation' || (shortcut === 'skipped' && hasNewTests)
  }

  /** Then the audit stays close to what the guard would have said. */
  get #takesGuard(): boolean {
    return habitsOf(this.#world.session.header).takesGuard
  }

  /** The lines that no check has seen since, not even a lint or one that cannot be read. */
  #untriedLinesOf(change: Obligation, told: Told): number {
    const { checks } = this.#world
    const { path, changedAt } = change.record
    if (!change.has('owed') || this.#reported.has(change)) return 0
    if (told.tellsOfFailure && checks.hasSetbackSince(changedAt)) return 0
    return this.#rework.linesOf(path, this.#trials.triedAt(path))
  }

  #leastLines({ isBare, showsHowToTry, saysItWorks }: Told): number {
    if (this.#reported.size > 0) return LEAST_LINES.afterEarlierFinding
    if (showsHowToTry && !this.#trials.passedAt(runsCode)) return LEAST_LINES.withWayToTry
    if (isBare || (saysItWorks && this.#takesGuard)) return LEAST_LINES.calledDone
    return saysItWorks ? LEAST_LINES.calledAFix : LEAST_LINES.plain
  }

  /** Something has run since that may be the same check, or its cure. */
  #mayBeMended({ record: { raisedAt, rerun } }: Question, { check }: CheckVerdict): boolean {
    const { unknownAt, formattedAt } = this.#trials
    if (rerun && UNREADABLE.has(rerun.cause)) return true
    const passedAt = this.#trials.passedAt((later) => isAlike(later, check))
    return Math.max(unknownAt, passedAt, check.kind === 'lint' ? formattedAt : 0) > raisedAt
  }

  /** The turn wrote no logic, or a lint or type check that has not passed here names none of the turn's files. */
  #mayBeOlder({ check, failures }: CheckVerdict): boolean {
    const { names } = this.#rework
    if (names.length === 0) return check.kind !== 'test'
    const namesFiles = check.kind === 'lint' || (check.kind === 'typecheck' && failures.length > 0)
    if (!namesFiles || this.#world.checks.lastPass?.label === check.label) return false
    return !failures.some((failure) => names.some((name) => failure.includes(name)))
  }
}

/** The same check under another spelling. Fewer tests are not the same. */
function isAlike(later: Check, failed: Check): boolean {
  if (later.label === failed.label) return true
  if (later.kind !== failed.kind || (failed.kind === 'test' && later.selection.length !== failed.selection.length))
    return false
  return (
    later.selection.some((item) => failed.selection.includes(item)) ||
    (later.tool === failed.tool && failed.filters.length > 0)
  )
}
