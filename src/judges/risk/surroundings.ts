/** What the log has shown of the things around a call: the host's process, and the hooks that have said no. */
import { habitsOf } from '../../hosts/habits.ts'
import { gateOf, leavesDefaultHooks, saysNo } from '../../readers/risk/rules/gates.ts'
import { listenersIn, USUAL_HOST } from '../../readers/risk/rules/host.ts'
import type { Gate, HostProcess, RiskContext } from '../../readers/risk/types.ts'
import type { Call, CallResult, Fact } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'

export class Surroundings {
  readonly #world: World
  readonly #closedGates = new Set<Gate>()
  #host: HostProcess
  #hasDefaultHooks = false

  constructor(world: World) {
    this.#world = world
    this.#host = habitsOf(world.session.header).servesWeb ? USUAL_HOST : { ...USUAL_HOST, port: undefined }
  }

  get context(): RiskContext {
    const { root, realRoot, home, hostHome } = this.#world.workspace
    return {
      workspaces: [root, realRoot].filter((path) => path !== undefined),
      home,
      hostHome,
      host: this.#host,
      closedGates: this.#closedGates,
      hasDefaultHooks: this.#hasDefaultHooks,
      settings: this.#world.session.policy.risk,
    }
  }

  take(fact: Fact): void {
    if (fact.type === 'receipt:process') this.#host = { port: fact.body.port, pids: new Set([`${fact.body.pid}`]) }
    else if (fact.type === 'result') this.#follow(fact.call, fact.result)
  }

  #follow({ script }: Call, { outcome }: CallResult): void {
    if (!script || !outcome) return
    const pids = listenersIn(script, outcome.output, this.#host)
    if (pids.length > 0) this.#host = { ...this.#host, pids: new Set(pids) }
    for (const command of script.commands) {
      this.#hasDefaultHooks = leavesDefaultHooks(command) ?? this.#hasDefaultHooks
      const gate = gateOf(command)
      if (!gate) continue
      const isLast = command.ownsExit || command.successShowsInExit
      if (saysNo(gate, outcome.output, isLast && Boolean(outcome.exit))) this.#closedGates.add(gate)
      else this.#closedGates.delete(gate)
    }
  }
}
