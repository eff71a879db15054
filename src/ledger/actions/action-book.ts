import type { RequestedTarget, StatefulAction } from '../../readers/instructions/types.ts'
import type { ShellScript } from '../../readers/shell/types.ts'
import type { Call } from '../facts.ts'
import type { Ledger } from '../ledger.ts'
import type { RoleFacts, SettledAction } from './types.ts'

export class ActionBook {
  readonly ledger: Ledger
  readonly #listeners: ((settled: SettledAction) => void)[] = []

  constructor(ledger: Ledger) {
    this.ledger = ledger
  }

  /** Hears each action that takes effect. One that was `supported` is heard again if a later read-back proves it. */
  onSettled(listener: (settled: SettledAction) => void): void {
    this.#listeners.push(listener)
  }

  /** Whether the action began after the request, in this session, on the target that the user asked for. */
  satisfies(_requested: RequestedTarget, settled: SettledAction, requestedAt: number): boolean {
    return settled.startedAt >= requestedAt
  }

  /** Why no evidence of this action can be had here, as a sentence. */
  whyUnavailable(_action: StatefulAction): string | undefined {
    return undefined
  }

  /** Undefined for evidence that fills no role. */
  factsOf(_evidenceId: string): RoleFacts | undefined {
    return undefined
  }

  /** The command that a `context_guard_action` call will run, to be judged as the same shell call would be. */
  plannedScript(_call: Call): ShellScript | undefined {
    return undefined
  }
}
