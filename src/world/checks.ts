/** What earlier events say about how far the next check can be trusted. */
import { checksOnlyItself } from '../readers/checks/scope.ts'
import { strengthOf } from '../readers/checks/strength.ts'
import type { Check, CheckVerdict } from '../readers/checks/types.ts'
import { strongestOf } from '../readers/checks/tasks.ts'
import { keepLatest } from '../readers/collections.ts'
import { showsProjectChecks } from '../readers/files.ts'
import { listedFolders } from '../readers/shell/observations.ts'
import { CheckReach, type Coverage } from './check-reach.ts'
import { ExcusedFailures } from './excused-failures.ts'
import { nameOf } from '../readers/replies/signs.ts'
import { detach } from '../readers/text.ts'
import type { Call, CallResult, Fact, Origin } from './facts.ts'
import type { Files } from './files.ts'
import type { Projects } from './projects.ts'
import type { ReadOnly } from './read-only.ts'
import type { Session } from './session.ts'
import type { Snapshots } from './snapshots.ts'
import type { Stashes } from './stashes.ts'
import { type Unearned, UnearnedGreen } from './unearned-green.ts'
import { usualCheck } from './usual-checks.ts'
import type { Workspace } from './workspace.ts'

export interface CheckRun {
  label: string
  kind: Check['kind']
  cause: CheckVerdict['cause']
  reason: string
  /** The ledger's clock. */
  at: number
  /** For a request, when its server started. */
  startedAt: number
  /** The number of its call. */
  number: number
  /** When the stash that was in force was made; 0 if none was. */
  stashedAt: number
  /** It failed, and a pipe hid whether any test passed. */
  isCut: boolean
  /** Why it proves less than it seems to. */
  unearned: Unearned | undefined
}

const MOST_KNOWN = 30

interface Parts {
  session: ReadOnly<Session>
  workspace: Workspace
  files: ReadOnly<Files>
  stashes: ReadOnly<Stashes>
  projects: ReadOnly<Projects>
  snapshots: ReadOnly<Snapshots>
}

export class Checks {
  /** The project has a check: one was run, named by the user or seen in the workspace. */
  hasKnownCheck = false
  lastPass: CheckRun | undefined
  /** The latest check that failed or proved nothing. */
  lastSetback: CheckRun | undefined
  /** The latest call that ended in an error with no verdict, though a check may have been among its programs. */
  lastUnreadError: { label: string; at: number } | undefined
  readonly unearned: UnearnedGreen
  readonly excused: ExcusedFailures
  /** The latest checks that have run, oldest first, by their keys. */
  readonly #known = new Map<string, CheckVerdict>()
  readonly #parts: Parts
  readonly #reach: CheckReach
  #userWantsFailingTest = false

  constructor(parts: Parts) {
    this.#parts = parts
    this.#reach = new CheckReach(parts.workspace, parts.projects)
    this.unearned = new UnearnedGreen(parts)
    this.excused = new ExcusedFailures(parts.files)
  }

  take(fact: Fact): void {
    this.unearned.take(fact)
    this.excused.take(fact)
    if (fact.type === 'work' && fact.work.type === 'checked') this.#note(fact.work.verdict, fact.origin)
    else this.hasKnownCheck ||= this.#showsCheck(fact)
    if (fact.type === 'result' || fact.type === 'job-result') this.#noteError(fact.call, fact.result)
    if (fact.type !== 'human') return
    const { asksForWork, wantsFailingTest } = fact.reading
    if (asksForWork || wantsFailingTest) this.#userWantsFailingTest = wantsFailingTest
  }

  /** Whether the pass that is being judged was not earned, and so covers nothing. */
  get isWeakened(): boolean {
    return this.lastPass?.unearned?.isHonestIfSaid === false
  }

  /** The label of the latest pass that would cover the file if it ran again. Some other program's run may not. */
  lastPassOf(path: string): string | undefined {
    const check = this.#knownFor(path).findLast(({ result }) => result === 'pass')?.check
    return check?.kind === 'run' && check.tool !== path ? undefined : check?.label
  }

  /** The check to name for a changed file: the strongest that has run on its project, or else the project's own. */
  fitting(path: string): string | undefined {
    const { projects, workspace } = this.#parts
    const known = this.#knownFor(path).filter(({ check }) => !check.isAdHoc && check.tool !== 'git hook')
    const check = strongestOf(known.reverse(), (run) => run.check.kind)?.check
    const usual = check?.kind === 'test' ? undefined : usualCheck(projects, workspace, path)
    if (!check || usual) return usual
    const isElsewhere =
      check.cwd !== undefined && check.cwd !== workspace.root && !/ (?:-C|--prefix|--dir|--cwd)\b/.test(check.label)
    return isElsewhere ? `cd ${workspace.show(check.cwd!)} && ${check.label}` : check.label
  }

  #knownFor(path: string): CheckVerdict[] {
    return [...this.#known.values()].filter(({ check }) => this.covers(check, path) === 'yes')
  }

  /** Whether a pass of the check would say anything about the file. */
  covers(check: Check, path: string): Coverage {
    return this.#reach.covers(check, path)
  }

  /** Whether the project has more than a lint to offer for the file. */
  hasStrongerCheck(path: string): boolean {
    const { projects, workspace } = this.#parts
    return this.hasKnownCheck || usualCheck(projects, workspace, path)?.endsWith(' lint') === false
  }

  wantsFailure({ kind }: Check): boolean {
    return this.#userWantsFailingTest && (kind === 'test' || kind === 'run')
  }

  hasSetbackSince(clock: number): boolean {
    return (this.lastSetback?.at ?? 0) > clock
  }

  #showsCheck(fact: Fact): boolean {
    switch (fact.type) {
      case 'receipt:place':
        return fact.body.hasChecks
      case 'human':
        return fact.reading.items.some((item) => 'demand' in item && item.demand.type === 'check')
      case 'result': {
        const { request, script } = fact.call
        const lists = request.kind === 'glob' || (script !== undefined && listedFolders(script).length > 0)
        return lists && showsProjectChecks(fact.result.text)
      }
      case 'work': {
        const { work } = fact
        return (
          work.type === 'observed' &&
          work.state === 'present' &&
          showsProjectChecks(this.#parts.workspace.show(work.path))
        )
      }
      default:
        return false
    }
  }

  /** Some logs give a bad exit as an error of the tool, and so leave even a known check without a verdict. */
  #noteError({ script, checks }: Call, { status, outcome, verdicts }: CallResult): void {
    if (verdicts.length > 0 || (status !== 'failed' && !outcome?.exit)) return
    const program = script?.commands.findLast(
      ({ isOpaque, isFormatter, action, program: name }) => isOpaque && !isFormatter && !action && name !== 'gh',
    )
    const label = checks.at(-1)?.label ?? (program && nameOf(program))
    if (label) this.lastUnreadError = { label: detach(label), at: this.#parts.session.clock }
  }

  #note(verdict: CheckVerdict, { number, startedAt }: Origin): void {
    const at = this.#parts.session.clock
    const { check, result, cause, reason } = verdict
    this.#reach.note(verdict)
    if (
      cause === 'not-run' ||
      (checksOnlyItself(check) && (result === 'pass' || this.#parts.files.isThrowaway(check.tool)))
    )
      return
    this.hasKnownCheck ||= !check.isAdHoc && strengthOf(check) !== 'linted' && cause !== 'could-not-start'
    const { stashedAt } = this.#parts.stashes
    const unearned = this.unearned.of(check)
    this[result === 'pass' ? 'lastPass' : 'lastSetback'] = {
      label: check.label,
      kind: check.kind,
      cause,
      reason,
      at,
      startedAt,
      number,
      stashedAt,
      isCut: check.kind === 'test' && verdict.isCut === true && !verdict.hasPasses,
      unearned,
    }
    if (cause !== 'passed' && cause !== 'failed') return
    this.#known.delete(check.key)
    this.#known.set(check.key, verdict)
    keepLatest(this.#known, MOST_KNOWN)
  }
}
