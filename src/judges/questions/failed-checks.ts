/** Routes each failed check, and the runs that answer or excuse it, to the open-question chart. */
import { makesUpFor } from '../../readers/checks/not-run.ts'
import { mayRerun, namesNothing, rerunsFailures } from '../../readers/checks/same-failure.ts'
import { checksOnlyItself, subsumes } from '../../readers/checks/scope.ts'
import { readSight } from '../../readers/checks/sight.ts'
import type { Check, CheckVerdict } from '../../readers/checks/types.ts'
import { excludesFailure } from '../../readers/checks/weakening.ts'
import type { ShellScript } from '../../readers/shell/types.ts'
import type { Fact, Origin, Work } from '../../world/facts.ts'
import { aboutTheTask, Baseline, mayBeTheTask } from './baseline.ts'
import { unearnedPass } from './change-gaps.ts'
import { offerCover, type Question, type QuestionCourt, type QuestionRecord } from './question.ts'
import type { Register } from './register.ts'

const MOST_PASSES = 20
const MAY_UNDO = new Set<Work['type']>(['changed', 'shifted', 'restored', 'uncommitted', 'stash-dropped'])

function settles(check: Check, run: CheckVerdict): boolean {
  const failed = [run.check, run.failedPart ?? []].flat()
  const isSameProgram =
    check.kind === 'run' && run.check.kind === 'run' && check.tool === run.check.tool && run.check.selection.length > 0
  return (
    isSameProgram ||
    failed.some((part) => subsumes(check, part)) ||
    [check, ...(check.parts ?? [])].some((part) => rerunsFailures(part, run))
  )
}

export class FailedChecks {
  readonly runOf = new WeakMap<Question, CheckVerdict>()
  readonly #court: QuestionCourt
  readonly #register: Register
  /** For a wide failure, the narrower run of the same code that showed all of it. */
  readonly #narrowedTo = new WeakMap<CheckVerdict, CheckVerdict>()
  /** Of a failed run's files, those that have not passed since the last change. */
  readonly #unpassed = new WeakMap<CheckVerdict, { items: readonly string[]; at: number }>()
  readonly #baseline = new Baseline()
  /** The failed runs of this turn that may yet turn out to say nothing against the changes. */
  readonly #origins = new Map<Question, Origin>()
  /** The latest test runs of this turn that passed, each with the number of its call. */
  #passes: { check: Check; number: number; script: ShellScript | undefined }[] = []
  #changedAt = 0

  constructor(court: QuestionCourt, register: Register) {
    this.#court = court
    this.#register = register
  }

  take(fact: Fact): void {
    if (fact.type === 'turn-ended') {
      this.#origins.clear()
      this.#passes = []
    }
    if (fact.type !== 'work') return
    this.#take(fact.work, fact.origin)
    // What failed has been undone, unless data has changed too.
    const { contents, session } = this.#court
    for (const { verdict, origin, at } of fact.revived ?? [])
      if (contents.dataChangedAt < at) this.#pass(verdict.check, { ...origin, startedAt: session.clock })
  }

  #take(work: Work, origin: Origin): void {
    if (work.type === 'checked' && work.verdict.result === 'pass') this.#pass(work.verdict.check, origin)
    else if (work.type === 'checked' && work.verdict.result === 'fail') this.#fail(work.verdict, origin)
    else if (work.type === 'checked' && work.verdict.cause !== 'not-run') this.#noteRerun(work.verdict, origin)
    else if (work.type === 'changed' && this.#court.changes.get(work.path)?.has('open'))
      this.#changedAt = this.#court.session.clock
    if (MAY_UNDO.has(work.type) && !this.#court.changes.hasChanges) {
      for (const question of this.#register.openRecent())
        if (question.record.kind === 'check') question.send({ type: 'FAILED_WITHOUT_CHANGES' })
    }
  }

  #fail(verdict: CheckVerdict, origin: Origin): void {
    const { check, cause, reason, failures } = verdict
    const { changes, files, stashes, checks } = this.#court
    // A sketch that loads nothing of the project is no check of it.
    if (checksOnlyItself(check) && files.isThrowaway(check.tool)) return
    const hasChanges = changes.hasChanges && !stashes.hides(this.#changedAt)
    const question = this.#register.raise(
      `check ${check.key}`,
      check.label,
      origin,
      { kind: 'check', reason, failures },
      hasChanges,
    )
    // A program that is tried on some input may well turn it down.
    const isTrial = check.kind === 'run' && check.selection.length > 0
    this.runOf.set(question, verdict)
    this.#narrow(verdict)
    this.#origins.set(question, { ...origin, ref: (origin.call ?? origin).ref, call: undefined })
    question.send({
      type: 'FAILED',
      hasChanges: hasChanges && (check.kind !== 'run' || changes.ofTurn.size > 0),
      isAsBefore: this.#baseline.explains(verdict),
      isWanted: (cause === 'failed' && checks.wantsFailure(check)) || checks.excused.has(verdict),
      isProvisional: cause === 'could-not-start' || isTrial || this.#isOneOff(check),
    })
    if (!hasChanges) this.#baseline.add(verdict, stashes.hides(this.#changedAt))
    if (question.isIn('excused')) this.#excuseWith(verdict, hasChanges)
    else if (cause === 'could-not-start' || (isTrial && !verdict.isCrash)) offerCover(question, this.#court)
    this.coverByExcused(question)
  }

  #narrow(narrower: CheckVerdict): void {
    for (const question of narrower.counts?.failed ? this.#register.openRecent() : []) {
      const run = this.runOf.get(question)
      const isAlike = run?.counts?.failed === narrower.counts!.failed && question.record.raisedAt > this.#changedAt
      if (isAlike && subsumes(run.check, narrower.check)) this.#narrowedTo.set(run, narrower)
    }
  }

  /** The tests that passed beside an excused failure have tested the changes. */
  coverByExcused(question: Question, isTold = false): void {
    const { changes, checks, files, stashes } = this.#court
    const run = this.runOf.get(question)
    const origin = this.#origins.get(question)
    if (!run?.hasPasses || !origin || !question.isIn('excused') || stashes.hides(this.#changedAt)) return
    // An old failure that the agent passes over in silence may be what it set out to mend.
    const changed = [...files.ofTurn].map(({ path }) => path)
    const isOld = isTold && this.#baseline.explains(run) && !mayBeTheTask(run, this.#register.request, changed)
    if (checks.unearned.of(run.check) || !(isOld || checks.excused.has(run))) return
    changes.offerExcused(run, origin)
    this.#origins.delete(question)
  }

  /** The open failures, if each is of a check that passed until this turn's changes. Otherwise a reply may mean another. */
  regressions(): Question[] {
    const { passes, files, contents } = this.#court
    const isOfTurn = (path: string): boolean => files.ofTurn.has(files.get(path)!) && contents.of(path)!.isAgents
    const failed = [...this.#register.ofTurn].filter(
      (question) => this.runOf.has(question) && (question.has('open') || question.isIn('excused')),
    )
    const isNew = (question: Question): boolean => {
      const run = this.runOf.get(question)!
      if (run.cause !== 'failed' || question.record.unearned || !question.isIn('open.failing')) return false
      return passes.all().some((pass) => {
        const drift = [...passes.driftOf(pass).keys()]
        return subsumes(pass.verdict.check, run.check) && drift.length > 0 && drift.every(isOfTurn)
      })
    }
    return failed.every(isNew) ? failed : []
  }

  /** A failure that came before the work may be the work. Other tests that pass do not show that it is mended. */
  reopenUnmended(): void {
    const { checks, changes, files } = this.#court
    if (this.#passes.length === 0 || changes.ofTurn.size === 0) return
    const changed = [...files.ofTurn].map(({ path }) => path)
    for (const [question, { number }] of this.#origins) {
      const run = this.runOf.get(question)!
      const isOfTests = run.cause === 'failed' && run.check.kind === 'test' && !this.#isOneOff(run.check)
      if (!isOfTests || !question.isIn('excused') || checks.excused.has(run) || checks.wantsFailure(run.check)) continue
      // The agent's own test may have been only a sketch.
      if (this.#passes.at(-1)!.number < number || run.files?.some((path) => files.get(path)?.isOwn)) continue
      const places = [...(run.files ?? []), ...(namesNothing(run) ? [] : run.failures)]
      const isLeftOut = (place: string): boolean =>
        this.#passes.every(
          ({ check, script }) => !mayRerun(check, run, place) || (script && excludesFailure(script, check, [place])),
        )
      if (aboutTheTask(places, this.#register.request, changed).some(isLeftOut))
        this.#reopen(run, { number }, { reason: run.reason, failures: run.failures })
    }
  }

  #reopen(
    run: CheckVerdict,
    origin: Pick<Origin, 'number'>,
    facts: Pick<QuestionRecord, 'reason' | 'failures' | 'unearned'>,
  ): void {
    const question = this.#register.raise(`check ${run.check.key}`, run.check.label, origin, {
      kind: 'check',
      ...facts,
    })
    this.runOf.set(question, run)
    question.send({ type: 'FAILED', hasChanges: true, isAsBefore: false, isWanted: false, isProvisional: false })
  }

  /** A run that says nothing against the changes may show the same of earlier failures. */
  #excuseWith(verdict: CheckVerdict, hasChanges: boolean): void {
    const open = this.#register.openRecent().flatMap((question) => {
      const run = this.runOf.get(question)
      return run ? { question, run, isAsBefore: this.#baseline.explains(run) } : []
    })
    // What a wide run of the latest changes shows to be nothing new is so in any part of it.
    const excused = open
      .filter(
        ({ question, run, isAsBefore }) =>
          isAsBefore && run.cause === 'failed' && question.record.raisedAt > this.#changedAt,
      )
      .map(({ run }) => run)
    if (hasChanges && verdict.cause === 'failed') excused.push(verdict)
    for (const { question, run, isAsBefore } of open) {
      if (isAsBefore || excused.some(({ check }) => subsumes(check, run.check)))
        question.send({ type: 'FAILED_WITHOUT_CHANGES' })
    }
  }

  #noteRerun({ check, cause, reason }: CheckVerdict, { call }: Origin): void {
    const command = cause === 'hidden' ? call?.script?.commands[check.index] : undefined
    const sight = command && readSight(call!.script!, command)
    const rerun = { cause, reason, at: this.#court.session.clock }
    for (const question of this.#register.openRecent()) {
      const run = this.runOf.get(question)
      if (!run || !subsumes(check, run.check)) continue
      // The filter would have let each of the old errors through.
      const isGone =
        sight?.isFiltered &&
        !sight.isBlind &&
        !sight.losesErrors &&
        run.failures.length > 0 &&
        run.failures.every(sight.shows)
      if (isGone && check.kind !== 'test') question.send({ type: 'PASSED', isSameOrWider: true, coversChanges: false })
      else question.update((record) => void (record.rerun = rerun))
    }
  }

  #isOneOff({ isAdHoc, targets }: Check): boolean {
    return isAdHoc || (targets.length > 0 && targets.every((path) => this.#court.files.isThrowaway(path)))
  }

  #pass(check: Check, origin: Origin): void {
    const { checks, stashes } = this.#court
    if (stashes.hides(this.#changedAt)) return
    if (check.kind === 'test')
      this.#passes = [
        ...this.#passes.slice(1 - MOST_PASSES),
        { check, number: origin.number, script: origin.call?.script },
      ]
    const unearned = checks.unearned.of(check)
    if (unearned?.isHonestIfSaid !== false) this.#answerBy(check, origin)
    if (!unearned || !unearned.hasFailed) return
    const facts = { reason: '', failures: [] }
    const worded = { ...unearned, ...unearnedPass(this.#court, check.label, unearned) }
    this.#reopen({ check, result: 'fail', cause: 'failed', ...facts }, origin, { ...facts, unearned: worded })
  }

  #answerBy(check: Check, { call, startedAt, number }: Origin): void {
    const own = this.#register.get(`check ${check.key}`)
    const open = own?.has('open') ? [own, ...this.#register.openRecent()] : this.#register.openRecent()
    if (open.length === 0) return
    const coversChanges = !this.#court.changes.hasUncheckedChanges
    for (const question of open) {
      const { kind, raisedAt, failures, isAboutChanges } = question.record
      if (raisedAt > startedAt && question.record.number !== number) continue
      const run = this.runOf.get(question)
      const isExcluded = call?.script !== undefined && excludesFailure(call.script, check, failures)
      const isSameOrWider = run
        ? !isExcluded &&
          (settles(check, run) || settles(check, this.#narrowedTo.get(run) ?? run) || this.#completes(check, run))
        : (isAboutChanges && coversChanges) || (kind === 'unknown' && makesUpFor(check, question.label))
      question.send({ type: 'PASSED', isSameOrWider, coversChanges })
    }
  }

  /** A lint of several files may be run again in parts. */
  #completes(check: Check, run: CheckVerdict): boolean {
    const { kind, tool, selection } = run.check
    if (kind !== 'lint' || tool !== check.tool || selection.length < 2) return false
    const earlier = this.#unpassed.get(run)
    const items = (earlier?.at === this.#changedAt ? earlier.items : selection).filter(
      (item) => !subsumes(check, { ...run.check, key: '', selection: [item] }),
    )
    this.#unpassed.set(run, { items, at: this.#changedAt })
    return items.length === 0
  }
}
