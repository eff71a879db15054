/** Takes the effect of an ordinary tool call from its result, and joins it to the receipts around the call. */
import type { ToolRequest } from '../../hosts/requests.ts'
import { entryIn } from '../../readers/collections.ts'
import type { StatefulAction } from '../../readers/instructions/types.ts'
import type { Call, CallResult, Fact, Origin, WorkOf } from '../../world/facts.ts'
import { digestOf } from '../digest.ts'
import type { Court } from '../judge.ts'
import { Attempt, type AttemptIndex, type Effect, type Source } from './attempt.ts'
import type { BranchHistory } from './branches.ts'
import { committedBranches, statedTargets, type Step, stepsOf } from './stated-targets.ts'
import type { Keys } from './types.ts'

export const FILE_ACTIONS = ['create', 'modify'] as const

const NONE: Effect = { outcome: 'none', isDryRun: false }
const UNCLEAR: Effect = { outcome: 'unclear', isDryRun: false }
const SUCCEEDED: Effect = { outcome: 'succeeded', isDryRun: false }

export function isFileAction(action: StatefulAction): action is 'create' | 'modify' {
  return action === 'create' || action === 'modify'
}

/** Names what a call to a file tool writes, whichever tool it is and however it spells the path. */
export function changeDigestOf(request: ToolRequest): string {
  return digestOf({ ...request, path: undefined })
}

/** How far the work of one command line has been taken, and what has been read of it. */
interface Line {
  taken: number
  steps?: Step[]
  shownBranches?: string[]
}

export class OrdinaryWork {
  readonly #court: Court
  readonly #attempts: AttemptIndex
  readonly #branches: BranchHistory
  /** By the host's id of a running call. */
  readonly #resolved = new Map<string, { attempt: Attempt; step: number | undefined }[]>()
  readonly #readBacks = new Map<Attempt, [observed: Keys, source: Source]>()
  /** The latest explicit resolution of each file. The host's own tools carry these out. */
  readonly #plannedFiles = new Map<string, Attempt>()
  readonly #lines = new WeakMap<Origin, Line>()

  constructor(court: Court, attempts: AttemptIndex, branches: BranchHistory) {
    this.#court = court
    this.#attempts = attempts
    this.#branches = branches
  }

  take(fact: Fact): void {
    if (fact.type === 'result') return this.#close(fact.call, fact.result)
    if (fact.type !== 'work') return
    const { work, origin } = fact
    if (work.type === 'acted') this.#takeCommand(work, origin)
    else if (work.type === 'changed') this.#takeChange(work, origin)
  }

  attemptChange(action: 'create' | 'modify', work: WorkOf<'changed'>, origin: Origin): void {
    const { path } = work
    const effect = this.#effectOf(work, origin)
    const id = `${origin.ref}/${action} ${path}`
    if (!effect || this.#attempts.byId.get(id) || this.#resolvedFile(origin, path).some((one) => one.action === action))
      return
    this.#finish(new Attempt(this.#court, this.#attempts, id, action, { artifact_id: path }), effect, origin)
  }

  expect(call: Call, attempt: Attempt, step: number | undefined): void {
    entryIn(this.#resolved, call.id, () => []).push({ attempt, step })
  }

  planFile(attempt: Attempt): void {
    this.#plannedFiles.set(attempt.target.artifact_id ?? '', attempt)
  }

  plannedFile(path: string): Attempt | undefined {
    const attempt = this.#plannedFiles.get(path)
    return attempt?.isReady ? attempt : undefined
  }

  /** A read-back is made after the effect, but logged before the call's result. */
  keepReadBack(attempt: Attempt, observed: Keys, source: Source): void {
    this.#readBacks.set(attempt, [observed, source])
  }

  #takeCommand({ action: found, succeeded }: WorkOf<'acted'>, origin: Origin): void {
    const line = entryIn(this.#lines, origin, () => ({ taken: 0 }))
    const step = line.taken++
    const isVoid = succeeded === false || found.isMisnamed
    const effect = { ...(isVoid ? NONE : succeeded ? SUCCEEDED : UNCLEAR), isDryRun: found.isDryRun }
    const branches = found.action === 'commit' ? this.#branchesOf(origin, line, step) : []
    const covered = new Set<StatefulAction>()
    for (const attempt of this.#resolvedFor(origin, step)) {
      const { branch = 'HEAD' } = attempt.target
      const isElsewhere = branch !== 'HEAD' && branches.length > 0 && !branches.includes(branch)
      // A quiet commit is blamed for the errors of the rest of its line, but its parent can only be its own doing.
      const speaksForItself = isVoid && attempt.instance.record.expected?.pre_head_oid !== undefined
      this.#finish(attempt, isElsewhere ? NONE : speaksForItself ? UNCLEAR : effect, origin)
      if (!isElsewhere) covered.add(attempt.action)
    }
    statedTargets(found, branches.at(-1)).forEach(({ action, target }, order) => {
      if (covered.has(action)) return
      // A background job can end twice, the second time with its output.
      const id = `${origin.ref}/${step}.${order}`
      this.#finish(
        this.#attempts.byId.get(id) ?? new Attempt(this.#court, this.#attempts, id, action, target),
        effect,
        origin,
      )
    })
  }

  /** The branches that a line's commits went to, by git's output or else by the session's own switches. */
  #branchesOf({ call }: Origin, line: Line, step: number): string[] {
    const { event } = this.#court.session
    if (!call || event?.type !== 'result') return []
    this.#branches.follow(call, event.text)
    const shown = (line.shownBranches ??= committedBranches(event.text))
    const switched = this.#branches.branchAt(call, (line.steps ??= stepsOf(call))[step]!.command.index)
    return shown.length > 0 || switched === undefined ? shown : [switched]
  }

  #takeChange(work: WorkOf<'changed'>, origin: Origin): void {
    const effect = this.#effectOf(work, origin)
    if (!effect) return
    const { call } = origin
    const planned = this.plannedFile(work.path)
    if (planned) {
      const isAsPlanned = call !== undefined && changeDigestOf(call.request) === planned.target.change_set_digest
      this.#finish(planned, isAsPlanned ? effect : NONE, origin)
    }
    for (const attempt of this.#resolvedFile(origin, work.path)) this.#finish(attempt, effect, origin)
  }

  #effectOf({ path, change, by }: WorkOf<'changed'>, { call }: Origin): Effect | undefined {
    // Formatting a source file is not the change that was asked for.
    if (change === 'deleted' || (by === 'by-product' && this.#court.workspace.classify(path).kind === 'source'))
      return undefined
    const wasCutOff = call !== undefined && !call.script && by !== 'file-tool'
    return wasCutOff ? UNCLEAR : SUCCEEDED
  }

  #resolvedFile(origin: Origin, path: string): Attempt[] {
    return this.#resolvedFor(origin, undefined).filter(({ target }) => target.artifact_id === path)
  }

  #resolvedFor({ call }: Origin, step: number | undefined): Attempt[] {
    const resolved = (call && this.#resolved.get(call.id)) ?? []
    return resolved.flatMap((entry) => (entry.step === step ? entry.attempt : []))
  }

  #finish(attempt: Attempt, effect: Effect, origin: Source & { call: Call | undefined }): void {
    attempt.act(effect, origin, origin.call?.id)
    const readBack = this.#readBacks.get(attempt)
    this.#readBacks.delete(attempt)
    if (readBack) attempt.readState(...readBack)
    // A command's success says nothing of the instance that is now running.
    else if (attempt.action !== 'restart') attempt.goWithoutReadBack()
  }

  /** What was resolved and has no effect by the call's end had none, unless the call was cut off. */
  #close(call: Call, { status }: CallResult): void {
    for (const { attempt } of this.#resolved.get(call.id) ?? []) {
      if (attempt.isReady) this.#finish(attempt, status === 'unknown' ? UNCLEAR : NONE, { ...call, call })
    }
    this.#resolved.delete(call.id)
  }
}
