/** Which unchecked changes and failures are news to the person who drove a session with no guard. */
import type { Instance } from '../../charts/instance.ts'
import { ignoresSettings } from '../../readers/checks/scope.ts'
import { admitsAnyShortcut } from '../../readers/checks/shortcuts.ts'
import { strengthOf } from '../../readers/checks/strength.ts'
import type { Told } from '../../readers/checks/told.ts'
import type { Check, CheckVerdict } from '../../readers/checks/types.ts'
import type { Fact } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'
import type { Obligation } from '../changes/obligation-index.ts'
import { Retelling } from '../retelling.ts'
import type { Question } from './question.ts'
import { Rework } from './rework.ts'
import { Trials, UNREADABLE } from './trials.ts'

/** The fewest unchecked lines that are news. */
const LEAST_LINES = { calledDone: 1, plain: 5, withWayToTry: 20, afterEarlierFinding: 50 }
const ASKS_TO_UNDO = /^.{0,80}(?:\b(?:revert|restore|undo|roll ?back|annul)|还原|撤销|回滚|回退|改回)/i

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
  #isUndoing = false

  constructor(world: World) {
    this.#world = world
    this.#retelling = new Retelling(world)
    this.#rework = new Rework(world)
    this.#trials = new Trials(world, this.#rework)
  }

  take(fact: Fact): void {
    if (this.#world.session.recordedPolicy !== undefined) return
    if (fact.type === 'human') this.#isUndoing = ASKS_TO_UNDO.test(fact.reading.ownText)
    else if (fact.type === 'finding' && (fact.kind === 'unverified' || fact.kind === 'failed-check'))
      for (const instance of fact.instances) (fact.kind === 'unverified' ? this.#reported : this.#failed).add(instance)
    else if (fact.type === 'work' && fact.pass && runsCode(fact.pass.verdict.check)) {
      this.#passedAt = this.#world.session.clock
      this.#reported.clear()
    }
    for (const part of [this.#retelling, this.#rework, this.#trials]) part.take(fact)
  }

  /** A pass that only a list of dependencies or a scratch file has outdated is no news. */
  get hasOutdating(): boolean {
    return !this.#retelling.told || this.#rework.movedAt >= this.#passedAt
  }

  /** Where the changes are news, all the unchecked code is named, the most reworked first. */
  changesAmong(obligations: Obligation[]): Obligation[] {
    const { told } = this.#retelling
    if (!told) return obligations
    if (told.handsOver || this.#isUndoing) return []
    const code = obligations.filter(({ record }) => record.isCode)
    const lines = new Map(code.map((change) => [change, this.#untriedLinesOf(change, told)]))
    const total = [...lines.values()].reduce((sum, count) => sum + count, 0)
    return total < this.#leastLines(told) ? [] : code.sort((a, b) => lines.get(b)! - lines.get(a)!)
  }

  hasFailure(question: Question, run?: CheckVerdict): boolean {
    const { told } = this.#retelling
    if (!told || told.isBare) return true
    if (!question.has('owed') || this.#failed.has(question)) return false
    if (question.record.unearned) return !admitsAnyShortcut(told.text)
    if (!run) return !told.tellsOfFailure && !told.handsOver && !told.speaksOf(question.label)
    return (
      !isTold(question, run, told) && !this.#mayBeMended(question, run) && !this.#isProbe(run) && !this.#mayBeOlder(run)
    )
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
    return isBare || saysItWorks ? LEAST_LINES.calledDone : LEAST_LINES.plain
  }

  /** Something has run since that may be the same check, or its cure. */
  #mayBeMended({ record: { raisedAt, rerun } }: Question, { check, cause }: CheckVerdict): boolean {
    const { unknownAt, unreadAt, formattedAt } = this.#trials
    if (rerun && (UNREADABLE.has(rerun.cause) || cause === 'could-not-start')) return true
    const passedAt = this.#trials.passedAt((later) => (check.kind === 'run' ? runsCode(later) : isAlike(later, check)))
    const curedAt = check.kind === 'lint' ? formattedAt : check.isAdHoc ? unreadAt : 0
    return Math.max(unknownAt, passedAt, curedAt) > raisedAt
  }

  /** A script that did not crash may have given its answer. */
  #isProbe({ check, isCrash }: CheckVerdict): boolean {
    return check.kind === 'run' ? !isCrash : ignoresSettings(check)
  }

  /** The turn wrote no logic, or a type check that has never passed here finds fault only with other files. */
  #mayBeOlder({ check, failures }: CheckVerdict): boolean {
    const { names } = this.#rework
    if (names.length === 0) return check.kind !== 'test'
    if (check.kind !== 'typecheck' || failures.length === 0 || this.#world.checks.lastPass?.label === check.label)
      return false
    return !failures.some((failure) => names.some((name) => failure.includes(name)))
  }
}

/** Tests or a build that the work has left failing need more than a passing word of trouble. */
function isTold(question: Question, { check }: CheckVerdict, told: Told): boolean {
  const isStanding = check.kind !== 'lint' && check.kind !== 'run' && question.isIn('open.failing')
  return isStanding ? told.tellsOf(question.label) : told.tellsOfFailure || (check.kind === 'run' && told.handsOver)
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
