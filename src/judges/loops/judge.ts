/** Counts how often each recent call has shown nothing new, and routes that to the loop-watch chart. */
import { type Attempt, loopWatch } from '../../../machines/loop-watch.ts'
import type { InstanceOf } from '../../charts/instance.ts'
import { habitsOf } from '../../hosts/habits.ts'
import { onlyPolls } from '../../hosts/tool-names.ts'
import { type Policy, type Thresholds, thresholdsOf } from '../../policy.ts'
import { readAskedRuns } from '../../readers/repeats/asked-runs.ts'
import { type CallIdentity, identifyCall } from '../../readers/repeats/calls.ts'
import { resultWithoutCaptions } from '../../readers/repeats/captions.ts'
import { isNoOp, mayAlterState } from '../../readers/repeats/conduct.ts'
import { isSameResult } from '../../readers/repeats/results.ts'
import { clip } from '../../readers/text.ts'
import type { Call, CallResult, Fact, Origin, Work } from '../../world/facts.ts'
import type { Court, Judge, Rulings } from '../judge.ts'
import { hasFailed, hasWaited, isOurRefusal } from './outcomes.ts'
import { loopObjection } from './refusals.ts'

/** One call of the window, however often it was made. */
interface Tally {
  /** The number of its latest attempt, and the time and Code Mode program of its latest run. */
  number: number
  time: number
  rootCallId: string | undefined
  spelling: string
  /** Its latest result, not normalised because most calls never repeat. The window bounds how many are held. */
  result: string | undefined
  /** The runs that gave that result; those of them in its latest spelling; and the failures with no call in between. */
  runs: number
  identicalRuns: number
  blindRuns: number
  altersState: boolean
  /** Started by its first run that shows nothing new. */
  watch: InstanceOf<typeof loopWatch, object> | undefined
}

/** All shell calls that do nothing count as one call. */
const NO_OP: CallIdentity = { spelling: '', meaning: '' }
/** After this long the world may have moved, even if nobody slept. */
const PATIENCE_MS = 5 * 60_000
/** After these a result may differ, or the model may no longer have it. */
const EXCUSING_EVENTS = new Set<Fact['type']>(['job-end', 'compaction', 'resume', 'sandbox-mode', 'directory-change'])
/** In another agent's transcript, a shorter loop is news only if it fails and the agent never gets out of it. */
const LONG_LOOP = 20
const LABEL_LENGTH = 100

export class LoopJudge implements Judge {
  readonly #court: Court
  /** The least recently attempted comes first. */
  readonly #window = new Map<string, Tally>()
  readonly #pending = new Map<Call, { tally: Tally; identity: CallIdentity }>()
  readonly #changers = new Set<Call>()
  #thresholds: { policy: Policy; values: Thresholds } | undefined
  #lastRun: Tally | undefined
  /** Calls in a row that showed nothing new, each other than the one before. */
  #stalledCalls = 0
  #askedRuns = 0

  constructor(court: Court) {
    this.#court = court
  }

  take(fact: Fact): Rulings {
    if (fact.type === 'call') return this.#attempt(fact.call)
    if (fact.type === 'result') this.#finish(fact.call, fact.result)
    else if (fact.type === 'work') this.#takeWork(fact.work, fact.origin)
    else if (fact.type === 'human' || fact.type === 'task') {
      if (fact.type === 'human') this.#askedRuns = readAskedRuns(fact.reading.ownText)
      this.#resetAll()
    } else if (EXCUSING_EVENTS.has(fact.type) || (fact.type === 'notice' && fact.role === 'subagent-end'))
      this.#excuse()
  }

  #takeWork(work: Work, { call }: Origin): void {
    if (work.type === 'checked' || work.type === 'observed' || work.type === 'acted' || work.type === 'staged') return
    if (!call) this.#resetAll()
    else if (work.type !== 'changed' || work.by !== 'by-product') this.#changers.add(call)
  }

  #attempt(call: Call): Rulings {
    const identity = this.#identify(call)
    const tally = this.#tallyOf(identity, call.number)
    this.#pending.set(call, { tally, identity })
    const { watch } = tally
    if (!watch) return
    const [verdict] = watch.send({ type: 'ATTEMPTED', ...this.#factsOf(call, tally, identity) })
    if (!verdict) return
    const objection = loopObjection(verdict, this.#labelOf(call), tally.runs)
    const isTranscript = !habitsOf(this.#court.session.header).takesGuard
    // There the user saw each question, and a look at a background job is the only way to wait for it.
    if (isTranscript && (call.request.kind === 'question' || onlyPolls(call))) return
    if (isTranscript && tally.runs < LONG_LOOP) {
      objection.isMoot = (result) => !hasFailed(result) && !result.outcome?.exit && call.checks.length === 0
      objection.isOldNews = (closing) => closing !== ''
    }
    return [{ type: 'objection', call, objection }]
  }

  #identify(call: Call): CallIdentity {
    const { request, script, effects } = call
    const { noopShell, semanticRepeats } = this.#court.session.policy.guard
    if (noopShell && request.kind === 'shell' && request.shell && isNoOp(script!, request.command)) return NO_OP
    const [effect] = effects
    const identity = identifyCall(call, script, effect && 'path' in effect ? effect.path : undefined)
    return semanticRepeats ? identity : { spelling: identity.spelling, meaning: identity.spelling }
  }

  #tallyOf({ meaning, spelling }: CallIdentity, number: number): Tally {
    for (const [key, oldest] of this.#window) {
      if (number - oldest.number <= this.#court.session.policy.repeatWindow) break
      this.#window.delete(key)
    }
    const tally = this.#window.get(meaning) ?? {
      number,
      time: 0,
      rootCallId: undefined,
      spelling,
      result: undefined,
      runs: 0,
      identicalRuns: 0,
      blindRuns: 0,
      altersState: false,
      watch: undefined,
    }
    tally.number = number
    this.#window.delete(meaning)
    this.#window.set(meaning, tally)
    return tally
  }

  #factsOf(call: Call, tally: Tally, identity: CallIdentity): Attempt {
    const { policy } = this.#court.session
    if (this.#thresholds?.policy !== policy) this.#thresholds = { policy, values: thresholdsOf(policy) }
    const limits = this.#thresholds.values
    const { guard } = policy
    const identicalRuns = identity.spelling === tally.spelling ? tally.identicalRuns : 0
    return {
      isNoOp: identity === NO_OP,
      isAskedFor: tally.runs < this.#askedRuns,
      isPolled: call.rootCallId !== undefined && call.rootCallId === tally.rootCallId,
      isAfterPause: call.time - tally.time >= PATIENCE_MS,
      followsItself: this.#lastRun === tally,
      isRespelled: identicalRuns < tally.runs,
      noOpsAtLimit: tally.runs >= limits.maxNoopShellRun,
      retriesAtLimit: guard.blindRetries && tally.blindRuns > limits.maxBlindRetries,
      identicalRunsAtLimit: guard.exactRepeats && identicalRuns + 1 >= limits.maxIdenticalRepeats,
      runsAtLimit: tally.runs >= limits.semanticLoopThreshold,
      stalledCallsAtLimit: guard.stall && this.#stalledCalls + 1 >= limits.maxStallSteps,
    }
  }

  #finish(call: Call, result: CallResult): void {
    const { tally, identity } = this.#pending.get(call)!
    this.#pending.delete(call)
    const hasChanged = this.#changers.delete(call)
    if (isOurRefusal(call, result)) return
    if (result.status === 'unknown' && result.cutOffBy !== 'timeout') return this.#excuse()
    tally.time = this.#court.session.event!.time
    tally.rootCallId = call.rootCallId
    if (identity === NO_OP) return this.#repeat(tally, call)

    const text = resultWithoutCaptions(result.text, identity.captions ?? [])
    const isKnown = tally.result !== undefined && isSameResult(tally.result, text)
    tally.result = text
    const isStale = isKnown && tally.runs > 0
    this.#reset(this.#window.get(NO_OP.meaning))
    // One call may turn the pages that another reads.
    if (!isKnown && tally.runs > 0) this.#excuse(({ altersState }) => altersState)
    if (hasChanged && !isKnown) this.#resetAll()
    else if (!isKnown) this.#reset(tally)
    else if (isStale && this.#lastRun !== tally && call.rootCallId === undefined) this.#stalledCalls++
    this.#count(tally, identity, result)
    if (isStale) this.#repeat(tally, call)
    else {
      tally.runs = 1
      this.#stalledCalls = 0
    }
    tally.altersState = result.status !== 'failed' && mayAlterState(call, call.script, call.checks)
    if (hasWaited(call, result) || (tally.altersState && !isStale)) this.#excuse()
  }

  #count(tally: Tally, { spelling }: CallIdentity, result: CallResult): void {
    if (spelling !== tally.spelling) tally.identicalRuns = 0
    if (this.#lastRun !== tally) tally.blindRuns = 0
    if (!tally.watch?.has('excused')) {
      tally.identicalRuns++
      if (hasFailed(result)) tally.blindRuns++
    }
    tally.spelling = spelling
    this.#lastRun = tally
  }

  #repeat(tally: Tally, call: Call): void {
    tally.watch ??= this.#court.charts.start(loopWatch, `call ${call.ref}`, this.#labelOf(call), {})
    if (!tally.watch.has('excused')) tally.runs++
    tally.watch.send({ type: 'REPEATED' })
  }

  #reset(tally: Tally | undefined): void {
    if (!tally) return
    tally.runs = tally.identicalRuns = tally.blindRuns = 0
    tally.watch?.send({ type: 'PROGRESSED' })
  }

  #resetAll(): void {
    this.#stalledCalls = 0
    for (const tally of this.#window.values()) this.#reset(tally)
  }

  #excuse(isExcused?: (tally: Tally) => boolean): void {
    this.#stalledCalls = 0
    for (const tally of this.#window.values()) {
      if (tally.watch && (isExcused?.(tally) ?? true)) tally.watch.send({ type: 'EXCUSED' })
    }
  }

  #labelOf({ name, number, request }: Call): string {
    const { summary } = this.#court.calls.records[number - 1]!
    return clip(request.kind === 'shell' ? summary : `${name} ${summary}`, LABEL_LENGTH)
  }
}
