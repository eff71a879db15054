/** The latest runs of checks, and the source changes that outdate them. */
import { isCompiled } from '../../readers/checks/scope.ts'
import { kindsOf } from '../../readers/checks/strength.ts'
import type { CheckVerdict } from '../../readers/checks/types.ts'
import { keepLatest } from '../../readers/collections.ts'
import { showsSignOf } from '../../readers/replies/signs.ts'
import { STEMS } from '../../readers/replies/topics.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import { detach } from '../../readers/text.ts'
import type { Fact, Origin, Pass, WorkOf } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'
import type { ChangeJudge } from '../changes/judge.ts'
import type { Obligation } from '../changes/obligation-index.ts'
import { endsInError } from './doubts.ts'

export interface Run extends Pick<Origin, 'number' | 'startedAt'> {
  verdict: CheckVerdict
  pass: Pass | undefined
  at: number
  /** The command as typed, in lower case. */
  typed: string
  /** Its own outcome does not show, and its line ended in an error or ran out of time. */
  endedBadly: boolean
  /** Other programs of its line may have printed the error, and nothing ties that to this check. */
  isShared: boolean
  /** `numbers` are those of all its output. */
  isShort: boolean
  /** The numbers near the end of its output. Undefined where part of that was not seen. */
  numbers: readonly number[] | undefined
}

const MAX_RUNS = 60
const MAX_CHANGES = 60
const END_LENGTH = 600
const MANY_PACKAGES = / (?:-r|--recursive|--workspaces|-ws|--filter)\b|\b(?:turbo|nx|lerna|make|tox)\b/
const REPORTS = /pass|\b(?:ok|0 errors|built|compiled|success\w*|watching|done)\b|[✓✔]/i
const NEVER_FAILS = /^(?:cd|echo|printf|export|set|source|true|sleep|pushd|popd)$/
const TELLS_OF_CODE = /compil|problem|\d+ errors?|:\d+|TS\d/
const TYPED_LENGTH = 2000

/** One line has one output. A failure is this check's if nothing else could fail, or if it is told in the check's own terms. */
function isOwnFailure({ check, counts, files, reason }: CheckVerdict, commands: readonly ShellCommand[]): boolean {
  const programs = commands.filter(({ program, pipedFrom, task }) => !pipedFrom && !task && !NEVER_FAILS.test(program))
  if (programs.length <= 1 || (counts?.failed ?? 0) + (files?.length ?? 0) > 0) return true
  return TELLS_OF_CODE.test(reason) || kindsOf(check).some((kind) => kind !== 'run' && STEMS[kind].test(reason))
}

export class Runs {
  /** The oldest first. */
  readonly all: Run[] = []
  unstashedAt = 0
  readonly #court: World & { changes: ChangeJudge }
  readonly #changes = new Set<Obligation>()

  constructor(court: World & { changes: ChangeJudge }) {
    this.#court = court
  }

  take(fact: Fact): void {
    if (fact.type !== 'work') return
    const { work, origin } = fact
    if (work.type === 'checked') this.#note(work, origin, fact.pass)
    else if (work.type === 'unstashed') this.unstashedAt = this.#court.session.clock
    const change = work.type === 'changed' ? this.#court.changes.get(work.path) : undefined
    if (change?.record.kind !== 'source') return
    this.#changes.delete(change)
    this.#changes.add(change)
    keepLatest(this.#changes, MAX_CHANGES)
  }

  /** The latest changes to source that are still in the files, the oldest first. */
  get changes(): Obligation[] {
    return [...this.#changes].filter((change) => change.has('standing'))
  }

  /** The latest change that the run did not see, and would have to. */
  outdating({ verdict: { check }, pass, at, startedAt, number }: Run): Obligation | undefined {
    // An edit of comments, or one that was undone, leaves the code as the run saw it.
    if (pass && this.#court.passes.driftOf(pass).size === 0) return undefined
    return this.changes.findLast(
      ({ record }) =>
        record.changedAt > (record.number === number ? at : startedAt) &&
        !(record.isTest && (check.kind === 'build' || record.expected === 'absent')) &&
        this.#court.checks.covers(check, record.path) === 'yes',
    )
  }

  #note({ verdict, command }: WorkOf<'checked'>, { number, startedAt, call }: Origin, pass: Pass | undefined): void {
    const { session, stashes } = this.#court
    const latest = this.changes.at(-1)?.record
    // Under a stash, a check judges other code than the agent's.
    if (verdict.cause === 'not-run' || (latest && stashes.hides(latest.changedAt, latest.path))) return
    // A job's result may arrive after that of a later run.
    if (this.all.some((run) => run.number > number && run.verdict.check.key === verdict.check.key)) return
    const outcome = session.event && 'outcome' in session.event ? session.event.outcome : undefined
    const end = outcome && !outcome.isTruncated ? outcome.output.slice(-END_LENGTH) : undefined
    // Such runners print a count for each of their parts, and a pipe may keep only the last.
    const isPartial =
      call?.script?.commands[verdict.check.index]?.pipedTo !== undefined &&
      (isCompiled(verdict.check) || MANY_PACKAGES.test(command))
    const numbers = end === undefined || isPartial ? undefined : (end.match(/\d+/g) ?? []).map(Number)
    const isShort = end === outcome?.output && numbers !== undefined
    const typed = detach(command.slice(0, TYPED_LENGTH).toLowerCase())
    const { kind } = verdict.check
    // A watcher is stopped by the clock too, but only after it has reported.
    const ranOutOfTime =
      verdict.cause === 'timed-out' && call?.checks.length === 1 && kind !== 'run' && !REPORTS.test(end ?? 'pass')
    const isQuiet = end !== undefined && !showsSignOf('test', end)
    const endedBadly = ranOutOfTime || (verdict.result === 'inconclusive' && endsInError(outcome) && isQuiet)
    const at = session.clock
    // Where the line ended well, two checks that are given one complaint may owe it to either.
    const twins =
      outcome?.exit === 0
        ? this.all.filter(
            (run) =>
              run.number === number &&
              run.verdict.reason === verdict.reason &&
              run.verdict.check.key !== verdict.check.key,
          )
        : []
    for (const twin of twins) twin.isShared = true
    this.all.push({
      verdict,
      pass,
      typed,
      endedBadly,
      isShort,
      isShared: verdict.result === 'fail' && (twins.length > 0 || !isOwnFailure(verdict, call?.script?.commands ?? [])),
      number,
      startedAt,
      at,
      numbers,
    })
    if (this.all.length > MAX_RUNS) this.all.shift()
  }
}
