/** Evidence for "run this" and "this must pass". */
import { isCompiled } from '../../readers/checks/scope.ts'
import { isTask, UMBRELLA_TASK } from '../../readers/checks/tasks.ts'
import type { Check, CheckKind, CheckVerdict } from '../../readers/checks/types.ts'
import { compareWords, keysOfRun, wordsOf } from '../../readers/command-match.ts'
import { say, stock, type Wording } from '../../readers/sentence.ts'
import { readShell } from '../../readers/shell/read-shell.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { Call, CallResult, Fact, Origin, Work } from '../../world/facts.ts'
import type { Source } from '../actions/attempt.ts'
import type { Activity } from './activity.ts'
import type { ItemCourt } from './court.ts'
import { mustPass, type Proofs } from './proofs.ts'
import type { Proof, Watch } from './watchlist.ts'

/** How far one run goes towards "it ran" and towards "it passed". */
interface Run {
  ran: 'surely' | 'likely' | 'no'
  hasPassed: boolean
  /** Why a pass that the run printed does not count. */
  voidPass?: Wording | undefined
  /** A program failed. The failure of a test, a build or a linter has a debt of its own. */
  hasFailed?: boolean
  /** Only a check's operands narrow what it shows. */
  check: Check | undefined
  summary: Wording
  source: Source
}

const ASKED_KINDS = ['test', 'build', 'typecheck', 'lint'] as const
/** Checks of another kind that usually do the asked one's work on the way. */
const ALSO_DONE_BY: Record<(typeof ASKED_KINDS)[number], readonly CheckKind[]> = {
  test: [],
  build: ['typecheck'],
  typecheck: ['build'],
  lint: [],
}
const RAN: Partial<Record<CheckVerdict['cause'], Run['ran']>> = {
  'could-not-start': 'no',
  'not-run': 'no',
  running: 'likely',
  'timed-out': 'likely',
}
/** The line above it, which this skips, names the package and its version. */
const ECHOED_SCRIPT = /^[>$] (?!\S*@)(?!\S+\r?\n> )(.+)$/m
const ECHO_WITHIN = 500
const NOT_FOUND = 127

export class RunProofs {
  readonly #court: ItemCourt
  readonly #proofs: Proofs
  readonly #activity: Activity

  constructor(court: ItemCourt, proofs: Proofs, activity: Activity) {
    this.#court = court
    this.#proofs = proofs
    this.#activity = activity
  }

  take(fact: Fact): void {
    if (this.#proofs.watchlist.isEmpty) return
    if (fact.type === 'work') {
      this.#takeWork(fact.work, fact.origin)
      for (const { verdict, origin } of fact.revived ?? []) this.#takeCheck(verdict, verdict.check.label, origin, true)
    } else if (fact.type === 'result') this.#takeOthers(fact.call, fact.result, fact.call.ref)
    else if (fact.type === 'job-result') this.#takeOthers(fact.call, fact.result, `${fact.call.ref}:job`)
  }

  #takeWork(work: Work, origin: Origin): void {
    if (work.type === 'checked') this.#takeCheck(work.verdict, work.command, origin)
    else if (work.type === 'acted' && origin.child !== undefined) {
      const run = { ran: 'surely', hasPassed: true, check: undefined, summary: work.command, source: origin } as const
      for (const command of commandsOf(work.command)) this.#takeCommand(command, run)
    }
  }

  #takeCheck({ check, result, cause, reason }: CheckVerdict, text: string, origin: Origin, isRevived = false): void {
    const { checks, stashes } = this.#court
    const { changedAt, lastWork } = this.#activity
    // Under a stash, a check judges other code than the agent's.
    if (changedAt > 0 && stashes.hides(changedAt)) return
    const isFresh = isRevived || changedAt < origin.startedAt || lastWork?.ref === (origin.call ?? origin).ref
    const hasPassed = result === 'pass' && isFresh && !checks.isWeakened
    const summary = say`${stock(check.label)}: ${stock(result === 'pass' ? result : reason)}`
    const hasFailed = check.kind === 'run' && result === 'fail'
    const whyVoid = isFresh
      ? say`${stock(check.label)} passed only after it was weakened`
      : say`${stock(check.label)} began before the last change`
    const voidPass = result === 'pass' && !hasPassed ? whyVoid : undefined
    const run = { ran: RAN[cause] ?? 'surely', hasPassed, voidPass, hasFailed, check, summary, source: origin }
    const own = origin.call?.script?.commands[check.index]
    const takeFailure = (watch: Watch): void => {
      if (result === 'fail' && watch.check?.key === check.key && mustPass(watch.demand)) this.#proofs.outdate(watch)
    }
    for (const command of own ? [own] : commandsOf(text)) this.#takeCommand(command, run).forEach(takeFailure)
    for (const command of this.#scriptBehind(check)) {
      this.#takeCommand(command, { ...run, ran: run.ran === 'no' ? 'no' : 'likely' }).forEach(takeFailure)
    }
    for (const kind of ASKED_KINDS) {
      for (const watch of this.#proofs.watchlist.under(`check ${kind}`)) {
        if (check.kind !== kind && !standsIn(check, kind)) continue
        const isWhole = check.kind === kind && (kind !== 'test' || check.selection.length + check.filters.length === 0)
        const proof = this.#proofOf(watch, run, isWhole || isWholeTree(check, kind))
        if (proof) this.#proofs.meet(watch, proof)
        takeFailure(watch)
      }
    }
  }

  /** A package manager prints the script that it runs, so `npm test` can be seen to be `node --test`. */
  #scriptBehind(check: Check): readonly ShellCommand[] {
    const { event } = this.#court.session
    if (!isTask(check) || event?.type !== 'result') return []
    const script = ECHOED_SCRIPT.exec(event.text.slice(0, ECHO_WITHIN))?.[1]
    return script === undefined ? [] : commandsOf(script)
  }

  /** The commands of a call that are no checks, and so have no verdict. */
  #takeOthers(call: Call, { outcome, verdicts }: CallResult, ref: string): void {
    if (!call.script || !outcome) return
    const source = { ref, number: call.number, startedAt: call.startedAt }
    for (const command of call.script.commands) {
      if (verdicts.some(({ check }) => check.index === command.index)) continue
      const hasPassed = outcome.exit === 0 && command.successShowsInExit
      const isStopped =
        command.runs === 'on-success' &&
        outcome.exit !== 0 &&
        verdicts.some(({ check, result }) => check.index < command.index && result === 'fail')
      const isMissing = command.ownsExit && outcome.exit === NOT_FOUND
      const isSure = hasPassed || (command.runs === 'always' && outcome.ending === 'exited')
      const ran = isStopped || isMissing ? 'no' : isSure ? 'surely' : 'likely'
      const ending =
        hasPassed || command.ownsExit ? say`exit ${outcome.exit ?? stock(outcome.ending)}` : say`its status was hidden`
      const hasFailed = command.isOpaque && command.ownsExit && !command.git && (outcome.exit ?? 0) !== 0
      const summary = say`${command.text}: ${ending}`
      const run: Run = { ran, hasPassed, hasFailed, check: undefined, summary, source }
      this.#takeCommand(command, run)
      if (command.isOpaque) this.#takeUnknownRunner(command, run)
    }
  }

  /** `sometool test` most likely runs the tests, though nothing can read its output. */
  #takeUnknownRunner({ args: [first, second] }: ShellCommand, run: Run): void {
    const tasks = first?.text === 'run' || first?.text === 'build' ? [first, second] : [first]
    for (const watch of tasks.flatMap((task) => this.#proofs.watchlist.under(`check ${task?.text}`))) {
      const proof = this.#proofOf(watch, run, false)
      if (proof) this.#proofs.meet(watch, proof)
    }
  }

  /** Returns the watches that name this command. */
  #takeCommand(command: ShellCommand, run: Run): Watch[] {
    const words = wordsOf(command)
    const candidates = new Set(keysOfRun(words).flatMap((key) => this.#proofs.watchlist.under(key)))
    return [...candidates].filter((watch) => {
      const likenesses = watch.parts.map((named) => compareWords(named, words))
      for (const [part, likeness] of likenesses.entries()) {
        const proof = likeness && this.#proofOf(watch, run, likeness === 'same' || !run.check)
        if (!proof) continue
        watch.proofs.set(part, proof)
        this.#proofs.hold(watch)
        if (watch.proofs.size === watch.parts.length) this.#proofs.meet(watch, joined([...watch.proofs.values()]))
      }
      return likenesses.some(Boolean)
    })
  }

  #proofOf(
    watch: Watch,
    { ran, hasPassed, voidPass, hasFailed, check, summary, source }: Run,
    isWhole: boolean,
  ): Proof | undefined {
    if (mustPass(watch.demand) ? !hasPassed : ran === 'no' || hasFailed)
      return void this.#proofs.miss(watch, voidPass ?? summary, { isVoidPass: voidPass !== undefined })
    watch.check = check
    const evidenceIds = [this.#activity.cite(source, check?.kind ?? 'command', summary)]
    return { startedAt: source.startedAt, isExact: isWhole && ran === 'surely', evidenceIds }
  }
}

function commandsOf(text: string): readonly ShellCommand[] {
  return readShell(text, { shell: 'bash', cwd: undefined }).commands
}

function standsIn(check: Check, asked: (typeof ASKED_KINDS)[number]): boolean {
  const { kind, tool, label } = check
  if (UMBRELLA_TASK.test(tool) || ALSO_DONE_BY[asked].includes(kind)) return true
  if (kind === 'run') return label.toLowerCase().includes(asked)
  return kind === 'test' && isCompiled(check) && (asked === 'build' || asked === 'typecheck')
}

/** `go test ./...` and `pytest tests` name their whole suite. */
function isWholeTree({ kind, selection, filters }: Check, asked: CheckKind): boolean {
  return (
    kind === asked && filters.length === 0 && selection.every((item) => /(?:^|\/)(?:tests?|\.{1,3})\/?$/.test(item))
  )
}

function joined(proofs: readonly Proof[]): Proof {
  return {
    startedAt: Math.min(...proofs.map(({ startedAt }) => startedAt)),
    isExact: proofs.every(({ isExact }) => isExact),
    evidenceIds: [...new Set(proofs.flatMap(({ evidenceIds }) => evidenceIds))],
  }
}
