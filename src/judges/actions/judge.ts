/** The ten stateful actions, whether ordinary tools or the guard's own carried them out. */
import { isTempPath } from '../../readers/files.ts'
import type { RequestedTarget, StatefulAction } from '../../readers/instructions/types.ts'
import { isWithin } from '../../readers/paths.ts'
import { readShell } from '../../readers/shell/read-shell.ts'
import type { ShellScript } from '../../readers/shell/types.ts'
import { detach } from '../../readers/text.ts'
import type { ResolutionBody } from '../../receipts/actions.ts'
import type { Call, Fact, Origin, WorkOf } from '../../world/facts.ts'
import type { Court, Judge } from '../judge.ts'
import { Attempt, type AttemptIndex, type Source } from './attempt.ts'
import { BranchHistory } from './branches.ts'
import { isFileAction, OrdinaryWork } from './ordinary-work.ts'
import { commandLine, commandOf, planOf } from './plan.ts'
import { isRequestedTarget } from './requested-target.ts'
import { ACTION_TOOL, actionArguments, EVIDENCE_TOOL, evidenceArguments } from './tool-arguments.ts'
import type { Keys, Role, RoleFacts, SettledAction } from './types.ts'

export const NO_VERIFIER = 'No plugin here can verify the running instance, so a restart cannot be proved.'

const HANDED_OFF = 'The restart has been handed off, and the new instance has not been seen yet.'
const OUTCOMES = { started: 'unclear', succeeded: 'succeeded', failed: 'none' } as const

export class ActionJudge implements Judge {
  readonly branches: BranchHistory
  hasVerifier = false
  readonly #court: Court
  readonly #attempts: AttemptIndex = { byId: new Map(), byEvidence: new Map(), settled: [] }
  readonly #ordinary: OrdinaryWork
  /** Repositories that the agent made in a temp folder to try something out. What happens there meets no request. */
  readonly #playgrounds = new Set<string>()
  /** By the host's id of the call that resolved each. Where a provider reuses ids, the latest. */
  readonly #explicit = new Map<string, Attempt>()
  readonly #restarts = new Set<Attempt>()

  constructor(court: Court) {
    this.#court = court
    this.branches = new BranchHistory(court)
    this.#ordinary = new OrdinaryWork(court, this.#attempts, this.branches)
  }

  take(fact: Fact): void {
    this.branches.take(fact)
    this.#ordinary.take(fact)
    switch (fact.type) {
      case 'call':
        return this.#notePlaygrounds(fact.call)
      case 'receipt:action-resolution':
        return this.#resolve(fact.body, fact.id)
      case 'receipt:action-effect': {
        const { id, callId, outcome } = fact.body
        const attempt = this.#attempts.byId.get(id)
        if (outcome === 'drifted') return attempt?.drift()
        return attempt?.act({ outcome: OUTCOMES[outcome], isDryRun: false }, this.#sourceOf(fact.id, callId), callId)
      }
      case 'receipt:action-state':
        return this.#readState(fact.body.id, fact.body.observed, fact.id)
      case 'receipt:restart-verifier':
        return void (this.hasVerifier = fact.body.isPresent)
      case 'turn-ended':
        // Only a hand-off outlasts its turn. Any other new instance after that is not this session's doing.
        for (const restart of this.#restarts) {
          if (!restart.isReady && !restart.instance.isIn('effect.unconfirmed')) this.#restarts.delete(restart)
        }
    }
  }

  /** Each action that has been proved or supported, in order. */
  get settled(): readonly SettledAction[] {
    return this.#attempts.settled
  }

  /** Only a change that a request waits for is worth an attempt of its own. */
  attemptChange(action: 'create' | 'modify', work: WorkOf<'changed'>, origin: Origin): void {
    this.#ordinary.attemptChange(action, work, origin)
  }

  /** Whether the action began after the request, in this session, on the target that the user asked for. */
  satisfies(
    requested: RequestedTarget,
    settled: Pick<SettledAction, 'action' | 'target' | 'observedState' | 'startedAt' | 'evidence'>,
    requestedAt: number,
  ): boolean {
    const { action, target, observedState, startedAt, evidence } = settled
    if (startedAt < requestedAt || evidence.some(({ isInherited }) => isInherited)) return false
    if (target.repository !== undefined && this.#playgrounds.has(target.repository)) return false
    if (!isRequestedTarget(requested, { ...target, ...observedState }, this.#court.workspace)) return false
    return action !== 'commit' || requested.branch !== undefined || this.branches.isMeant(target, requestedAt)
  }

  /** Why no evidence of this action can be had now, as a sentence. */
  whyUnavailable(action: StatefulAction): string | undefined {
    if (action !== 'restart') return undefined
    if (!this.hasVerifier) return NO_VERIFIER
    const { calls } = this.#court
    const { turn } = this.#court.session
    const isHandedOff = ({ plan, evidence }: Attempt): boolean =>
      plan !== undefined && calls.records[evidence.effect!.number - 1]?.turn === turn
    return this.unseenRestarts().some(isHandedOff) ? HANDED_OFF : undefined
  }

  /** Undefined for evidence that fills no role. */
  factsOf(evidenceId: string): RoleFacts | undefined {
    const attempt = this.#attempts.byEvidence.get(evidenceId)
    if (!attempt) return undefined
    const { action, target, settled } = attempt
    return { role: this.#court.evidence.get(evidenceId)!.kind as Role, action, target, settled }
  }

  /** By the id in its receipts. */
  attempt(id: string): Attempt | undefined {
    return this.#attempts.byId.get(id)
  }

  /** What the `context_guard_evidence` call with this id resolved. */
  resolvedBy(callId: string): Attempt | undefined {
    return this.#explicit.get(callId)
  }

  /** The explicit resolution that a write to this path would carry out. */
  plannedFile(path: string): Attempt | undefined {
    return this.#ordinary.plannedFile(path)
  }

  /** The restarts whose new instance has not been seen yet. */
  unseenRestarts(): Attempt[] {
    return [...this.#restarts].filter(({ awaitsState }) => awaitsState)
  }

  /** The resolution that a `context_guard_action` call will carry out. */
  plannedAttempt({ name, args }: Call): Attempt | undefined {
    const request = name === ACTION_TOOL ? actionArguments.safeParse(args).data : undefined
    const attempt = request && this.#explicit.get(request.resolution_call_id)
    return attempt?.action === request?.semantic_action ? attempt : undefined
  }

  /** The command that a `context_guard_action` call will run, to be judged as the same shell call would be. */
  plannedScript(call: Call): ShellScript | undefined {
    const attempt = this.plannedAttempt(call)
    if (!attempt?.plan) return undefined
    const { workspace } = this.#court
    const { program, args: words, cwd } = commandOf(attempt.action, attempt.target, attempt.plan, attempt.executable)
    const options = { shell: 'bash', cwd: cwd ?? workspace.root, home: workspace.home } as const
    return readShell(commandLine('bash', [program, ...words]), options)
  }

  #notePlaygrounds({ script }: Call): void {
    const { root } = this.#court.workspace
    for (const { git } of script?.commands ?? []) {
      const folder = git?.made?.by === 'init' ? git.made.folder : undefined
      if (folder && root && isTempPath(folder) && !isWithin(root, folder)) this.#playgrounds.add(detach(folder))
    }
  }

  #resolve({ id, callId, action, target, expected, step, executable }: ResolutionBody, ref: string): void {
    const call = this.#court.calls.pending(callId)
    // Once the call has its result, it is too late to say what was expected of it.
    if (!call || this.#attempts.byId.get(id)) return
    const attempt = new Attempt(this.#court, this.#attempts, id, action, target)
    attempt.resolve(expected, this.#sourceOf(ref, callId))
    if (action === 'restart') this.#restarts.add(attempt)
    const request = call.name === EVIDENCE_TOOL ? evidenceArguments.safeParse(call.args).data : undefined
    if (!request) return this.#ordinary.expect(call, attempt, step)
    attempt.plan = planOf(request, this.#court.workspace)
    attempt.executable = executable
    this.#explicit.set(callId, attempt)
    if (isFileAction(action)) this.#ordinary.planFile(attempt)
  }

  #readState(id: string, observed: Keys, ref: string): void {
    const attempt = this.#attempts.byId.get(id)
    const source = this.#sourceOf(ref, undefined)
    // The effect of a host tool comes with its result, and that of `context_guard_action` in a receipt before this one.
    if (attempt?.isReady && (!attempt.plan || isFileAction(attempt.action)))
      this.#ordinary.keepReadBack(attempt, observed, source)
    else attempt?.readState(observed, source)
  }

  #sourceOf(ref: string, callId: string | undefined): Source {
    const { calls } = this.#court
    const { clock } = this.#court.session
    const call = callId === undefined ? undefined : calls.pending(callId)
    return { ref, number: call?.number ?? calls.records.length, startedAt: call?.startedAt ?? clock }
  }
}
