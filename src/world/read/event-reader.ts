/** Reads each log event into the facts that follow from it. It changes nothing of the world. */
import type { EventOf, LogEvent } from '../../hosts/events.ts'
import { subjectOf } from '../../hosts/requests.ts'
import { entryIn } from '../../readers/collections.ts'
import { readReply } from '../../readers/replies/read-reply.ts'
import { say, stock } from '../../readers/sentence.ts'
import type { Snapshot } from '../../receipts/snapshots.ts'
import { lastHiding } from '../authorship.ts'
import { type Call, type CallResult, CRASH, type Fact, type Origin, type Work } from '../facts.ts'
import type { World } from '../world.ts'
import { fromDelegatedStep } from './delegation.ts'
import { fileToolWork } from './file-tool-work.ts'
import { heard, humanFacts } from './human.ts'
import { LaterEvidence } from './later-evidence.ts'
import { type Scouted, verdictsOf } from './scout.ts'
import { disprovedWork, scannedWork, seenWork, type Sight } from './seen-changes.ts'
import { editsSource, shellWork } from './shell-work.ts'

const NO_OBJECTIONS: Call['objections'] = new Map()

export class EventReader {
  readonly #world: World
  /** By call id, what the live guard saw before the call's result was logged. */
  readonly #sights = new Map<string, Sight>()
  /** When each watched call really began. Calls are logged together, and may wait for each other or for approval. */
  readonly #starts = new WeakMap<Call, number>()
  readonly #laterEvidence = new LaterEvidence()
  readonly #jobs = new Map<string, Call>()
  /** The place of each call's last command that was seen to edit source. In a job, no check up to there counts. */
  readonly #lastEdits = new WeakMap<Call, number>()

  constructor(world: World) {
    this.#world = world
  }

  /** Lazy, so that each fact is read in the world that the one before it left. */
  *factsOf(event: LogEvent, scouted: Scouted): Generator<Fact> {
    // A call that could not be read is pending all the same, so that the fault can hold it.
    if (event.type === 'call') yield* this.#begin(event, scouted.call)
    if (scouted.fault) throw scouted.fault
    switch (event.type) {
      case 'call':
        return
      case 'result':
        return yield* this.#finish(event, scouted)
      case 'job-end':
        yield event
        return yield* this.#endJob(event)
      case 'receipt':
        return yield* this.#readReceipt(event, scouted)
      case 'human':
      case 'command':
      case 'command-end':
        return yield* humanFacts(this.#world, event)
      case 'reply':
        yield event
        if (!event.hasCalls) yield { type: 'closing', reply: readReply(event.text), text: event.text }
        return
      case 'turn-end':
        // The host closes a crashed call, but not the Code Mode sub-calls inside it.
        for (const call of this.#world.calls.allPending()) yield* this.#cutOff(call)
        yield { type: 'turn-ending', reason: event.reason }
        return yield { type: 'turn-ended' }
      case 'damage':
        return yield { type: 'doubt', problem: say`The log has a row that cannot be read: ${stock(event.problem)}.` }
      case 'resume':
        this.#jobs.clear()
        this.#laterEvidence.forget()
        return yield event
      default:
        yield event
    }
  }

  *#begin(
    { callId: id, name, args, request, notes, rootCallId, time }: EventOf<'call'>,
    read: Scouted['call'],
  ): Generator<Fact> {
    const { calls, digests, session } = this.#world
    // Two calls that wait under one id cannot be told apart by their results.
    const twin = calls.pending(id)
    if (twin) yield* this.#cutOff(twin)
    const { turn, clock: startedAt } = session
    const number = calls.records.length + 1
    const ref = digests.has(id) ? `${id}#${number}` : id
    const call: Call = {
      id,
      ref,
      number,
      turn,
      time,
      startedAt,
      name,
      args,
      request,
      notes,
      rootCallId,
      objections: NO_OBJECTIONS,
      script: read?.script,
      effects: read?.effects ?? [],
      checks: read?.checks ?? [],
    }
    yield { type: 'call', call }
  }

  *#finish(event: EventOf<'result'>, { verdicts = [] }: Scouted): Generator<Fact> {
    const call = this.#world.calls.pending(event.callId)
    if (!call) return
    if (event.outcome?.jobId !== undefined) this.#jobs.set(event.outcome.jobId, call)
    yield* this.#settle(call, { verdicts, ...event })
    if (event.answers && !this.#world.session.header.isSubagent)
      yield* event.answers.map((answer) => heard(call.ref, answer))
  }

  #cutOff(call: Call): Generator<Fact> {
    return this.#settle(call, { status: 'unknown', text: '', verdicts: [] })
  }

  *#settle(call: Call, result: CallResult): Generator<Fact> {
    const world = this.#world
    const sight = this.#sights.get(call.id)
    this.#sights.delete(call.id)
    yield { type: 'call-end', call, result }
    const work = (call.script ? shellWork : fileToolWork)(world, call, result, sight)
    // The next snapshot will show what it did.
    const mayHaveWritten = (): boolean => lastHiding(call) >= 0 || call.checks.some(({ kind }) => kind === 'run')
    if (result.cutOffBy === 'crash' && world.session.recordedPolicy && mayHaveWritten())
      work.push({ type: 'unresolved', text: subjectOf(call) || call.name })
    const origin = this.#originOf(call)
    yield* doneBy(origin, work)
    if (sight?.isWhole && world.snapshots.isWatching) yield* doneBy(origin, disprovedWork(world))
    yield* this.#laterEvidence.factsOf(call, result, work, origin)
    yield { type: 'result', call, result }
  }

  *#endJob({ jobId, outcome }: EventOf<'job-end'>): Generator<Fact> {
    const call = this.#jobs.get(jobId)
    if (!call) return
    this.#laterEvidence.forget(call)
    if (outcome.output !== '') this.#jobs.delete(jobId)
    const result = {
      status: 'ran',
      text: outcome.output,
      outcome,
      verdicts: verdictsOf(this.#world.workspace, call, outcome),
    } as const
    // Its changes were taken when it started.
    const editedAt = this.#lastEdits.get(call) ?? -1
    const work = shellWork(this.#world, call, result, undefined).filter(
      (piece) => piece.type === 'acted' || (piece.type === 'checked' && piece.verdict.check.index > editedAt),
    )
    yield* doneBy({ ...this.#originOf(call), ref: `${call.ref}:job` }, work)
    yield { type: 'job-result', call, result }
  }

  *#readReceipt({ id, seq, isInherited }: EventOf<'receipt'>, { receipt }: Scouted): Generator<Fact> {
    const { calls, files } = this.#world
    if (receipt?.type === 'receipt:files') {
      const call = calls.pending(receipt.body.callId)
      if (call) this.#sights.set(call.id, { changes: scannedWork(this.#world, call, receipt.body), isWhole: true })
    } else if (receipt?.type === 'receipt:delegated') {
      const { child, startedAt, steps } = receipt.body
      const origin = { ...this.#originOfReceipt(id, child), startedAt: files.clockAt(startedAt) }
      const work = steps.flatMap((step) => fromDelegatedStep(this.#world, step))
      yield* doneBy(origin, work)
    } else if (receipt?.type === 'receipt:crash-files') {
      yield* doneBy(
        this.#originOfReceipt(id, CRASH),
        receipt.body.paths.map((path) => ({ type: 'changed', path, change: 'modified', by: 'command' })),
      )
    }
    if (receipt) yield { ...receipt, id, seq, isInherited }
    if (receipt?.type === 'receipt:snapshot') yield* this.#readSnapshot(id, receipt.body)
  }

  /** A shell's or a file tool's changes wait for its result, to take their places among the rest that it did. */
  *#readSnapshot(id: string, { at, callId }: Snapshot): Generator<Fact> {
    const world = this.#world
    const { calls, session, snapshots } = world
    const watched = callId === undefined ? undefined : calls.pending(callId)
    if (watched && at === 'after-call') this.#sightOf(watched).isWhole = true
    for (const { change, work } of seenWork(world, snapshots.changes)) {
      const { call, index = 0 } = change.author ?? {}
      if (call && editsSource(world, work)) this.#lastEdits.set(call, Math.max(index, this.#lastEdits.get(call) ?? 0))
      const isPending = call !== undefined && calls.pending(call.id) === call
      if (isPending && (call.script || call.effects.length > 0)) this.#sightOf(call).changes.push([index, work])
      else if (call && calls.records[call.number - 1]!.status !== 'unknown') yield* doneBy(this.#originOf(call), [work])
      else yield* doneBy(this.#originOfReceipt(id, call && CRASH), [work])
    }
    if (calls.allPending().length === 0) yield* doneBy(this.#originOfReceipt(id), disprovedWork(world))
    if (watched && at === 'before-call') this.#starts.set(watched, session.clock + 1)
    yield { type: 'looked', at }
  }

  #sightOf({ id }: Call): Sight {
    return entryIn(this.#sights, id, () => ({ changes: [], isWhole: false }))
  }

  #originOf(call: Call): Origin {
    const { ref, number, startedAt } = call
    return { ref, number, startedAt: this.#starts.get(call) ?? startedAt, call, child: undefined }
  }

  #originOfReceipt(ref: string, child?: string): Origin {
    const { calls, session } = this.#world
    return { ref, number: calls.records.length, startedAt: session.clock, call: undefined, child }
  }
}

function doneBy(origin: Origin, pieces: readonly Work[]): Fact[] {
  return pieces.map((work) => ({ type: 'work', work, origin }))
}
