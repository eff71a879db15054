/** When the agent last looked, worked and changed something, on the session's clock. */
import type { ToolRequest } from '../../hosts/requests.ts'
import { isOurBookkeeping } from '../../hosts/tool-names.ts'
import { choresAskedIn, isChore } from '../../readers/instructions/chores.ts'
import { clipFacts, say, stock, type Wording } from '../../readers/sentence.ts'
import type { Call, CallResult, Fact, Origin, Work } from '../../world/facts.ts'
import type { Source } from '../actions/attempt.ts'
import type { Court } from '../judge.ts'

/** Calls that only keep the conversation's own judges, or whose inner calls count for them. */
const BOOKKEEPING = new Set<ToolRequest['kind']>(['goal', 'todo', 'program'])
const CLEAN_TREE = /^(?:nothing to commit|无文件要提交)/m
const LEVEL_WITH_REMOTE = /^Your branch is up[ -]to[ -]date with |^您的分支与上游分支 .{1,200} 一致/m

export class Activity {
  lookedAt = 0
  /** The latest change, stateful action or program of unknown effect. */
  lastWork: (Source & { summary: Wording }) | undefined
  /** The latest change that was neither scratch nor a by-product. */
  changedAt = 0
  passedAt = 0
  committedAt = 0
  /** When an action or a program last failed. */
  failedAt = 0
  /** When git last showed the tree or its history. */
  gitSeenAt = 0
  /** When git last showed that there was nothing to commit, and nothing to push. */
  cleanAt = 0
  levelAt = 0
  readonly #court: Court
  #chores: readonly string[] = []

  constructor(court: Court) {
    this.#court = court
  }

  take(fact: Fact): void {
    if (fact.type === 'work') this.#take(fact.work, fact.origin)
    else if (fact.type === 'result') this.#finish(fact.call, fact.result)
    else if (fact.type === 'human') {
      const requests = fact.reading.items.filter((item) => 'demand' in item && item.demand.type === 'general')
      if (requests.length > 0) this.#chores = choresAskedIn(requests.map(({ text }) => text).join('\n'))
    }
  }

  get workedAt(): number {
    return this.lastWork?.startedAt ?? 0
  }

  /** Whether it changed the project's own files. */
  isRealChange(work: Work): boolean {
    if (work.type !== 'changed') return work.type === 'unresolved'
    const kind = this.#court.files.factsOf(work.path).kind
    return work.by !== 'by-product' && kind !== 'scratch' && kind !== 'generated'
  }

  /** The id of evidence for this fact. Another judge may have just added it. */
  cite(source: Source, kind: string, summary: Wording): string {
    const { evidence } = this.#court
    const text = clipFacts(summary, 200)
    const last = evidence.all.at(-1)
    const isKnown = last?.ref === source.ref && last.kind === kind && last.summary === String(text)
    return isKnown ? last.id : evidence.add(source, kind, text).id
  }

  #take(work: Work, origin: Origin): void {
    const { workspace } = this.#court
    const { clock } = this.#court.session
    if (this.isRealChange(work)) this.changedAt = clock
    if (work.type === 'acted' && work.succeeded === false) this.failedAt = clock
    if (work.type === 'checked' && work.verdict.result === 'pass') this.passedAt = origin.startedAt
    else if (work.type === 'changed') {
      const isScratch = this.#court.files.factsOf(work.path).kind === 'scratch'
      // A real change is owed a check. Nothing would show whether a cut-off call cleared its build output.
      const isCutOff = origin.call && this.#court.calls.records[origin.number - 1]!.status === 'unknown'
      if (!isScratch && (!isCutOff || this.isRealChange(work)))
        this.#noteWork(origin, say`${workspace.show(work.path)} ${stock(work.change)}`)
    } else if (work.type === 'unresolved') this.#noteWork(origin, work.text)
    else if (work.type === 'acted' && work.succeeded !== false && !work.action.isDryRun) {
      if (work.action.action === 'commit' && work.succeeded) this.committedAt = clock
      this.#noteWork(origin, work.command)
    }
  }

  #finish(call: Call, { status, outcome }: CallResult): void {
    if (status !== 'ran' || BOOKKEEPING.has(call.request.kind) || isOurBookkeeping(call)) return
    this.lookedAt = Math.max(this.lookedAt, call.startedAt)
    if (!call.script || !outcome) return
    const { commands } = call.script
    const program = commands.find((command) =>
      command.isOpaque
        ? call.checks.every((run) => run.index !== command.index)
        : this.#chores.length > 0 && isChore(command, this.#chores),
    )
    if (program && outcome.exit === 0 && this.workedAt < call.startedAt) this.#noteWork(call, program.text)
    const git = commands.findLast((command) => command.program === 'git')
    if (program && outcome.exit !== 0) this.failedAt = this.#court.session.clock
    if (!git) return
    if (git.git?.onlyReads) this.gitSeenAt = this.#court.session.clock
    const isSilent = outcome.exit === 0 && outcome.output.trim() === '' && git.stdout === 'shown'
    const isSilentStatus = isSilent && git.git?.status?.isWhole && git.git.status.form !== 'long'
    if (isSilentStatus || CLEAN_TREE.test(outcome.output)) this.cleanAt = this.#court.session.clock
    if (LEVEL_WITH_REMOTE.test(outcome.output)) this.levelAt = this.#court.session.clock
  }

  #noteWork({ ref, number, startedAt }: Source, summary: Wording): void {
    if (startedAt >= this.workedAt) this.lastWork = { ref, number, startedAt, summary: clipFacts(summary, 200) }
  }
}
