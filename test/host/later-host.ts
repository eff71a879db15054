// A DSH plugin that mounts the installed guard behind the interfaces of the newest DSH, with the older ones gone.
// The loop, tools, sandbox and log behind them are the real ones.
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import type { HostJson as Any } from './rig/host-types.ts'

const entry = createRequire(`${process.env.DSH_HOME}/profiles/headless/`).resolve('dsh-statechart-guard')
const guard = await import(pathToFileURL(entry).href)

export const name = 'later-host'
export const inject = guard.inject

/** `target`, but for the members of `changes`. */
const altered = (target: Any, changes: object): Any =>
  new Proxy(target, { get: (_, key) => Reflect.get(key in changes ? changes : target, key) })

function refuseKeys(what: string, value: object, allowed: string[]): void {
  const extra = Object.keys(value).find((key) => !allowed.includes(key))
  if (extra !== undefined) throw new Error(`${what} has the unknown key ${extra}`)
}

function presenter(format: number) {
  const fronts = new WeakMap<object, Any>()
  const reals = new WeakMap<object, Any>()
  const front = (real: Any, make: () => object): Any => {
    if (!fronts.has(real)) reals.set(fronts.set(real, make()).get(real), real)
    return fronts.get(real)
  }
  const session = (real: Any): Any =>
    front(real, () => {
      const { seedLength = 0, ...header } = real.header
      return {
        id: real.id,
        header: { ...header, version: format, isSeeded: seedLength > 0 },
        inheritedEventCount: seedLength,
        snapshotEvents: () => real.events,
      }
    })
  const agent = (real: Any): Any =>
    real &&
    front(real, () => ({
      session: session(real.session),
      inbox: real.inbox,
      inject: (message: object) => real.inject(message),
      steer: (message: object) => real.steer(message),
    }))
  return {
    session,
    agent,
    payload: (payload: Any): Any => ({ ...payload, agent: agent(payload.agent) }),
    real: (value: object): Any => reals.get(value),
  }
}

function laterServices(ctx: Any, { real }: ReturnType<typeof presenter>): Record<string, (service: Any) => object> {
  return {
    shell: (shell) => ({
      resolve: (request: object) => shell.resolve(request),
      execute: async (spec: object) => ({ result: () => shell.run(spec) }),
    }),
    sandboxPolicy: (policy) => ({
      resolve: (request: Any) => policy.resolve({ ...request, session: real(request.session) }),
    }),
    subagents: (subagents) => ({
      async startActivation({ provider, label, request, signal, delivery }: Any) {
        refuseKeys('the request', request, ['parent', 'prompt', 'cwd', 'agentOptions', 'outputSchema', 'maxDepth'])
        if (delivery !== 'caller') throw new Error("the parent's model would be told")
        const run = await subagents.start(provider, { ...request, parent: real(request.parent), label, signal })
        return { childId: run.id, result: run.result, dispose: () => run.dispose() }
      },
    }),
    jobs: (jobs) => ({
      readAt: (id: string, _from: number, caller: string) => jobs.read(id, ctx.agents.get(caller)),
      list: (caller: string) => jobs.list(ctx.agents.get(caller)),
    }),
    goals: (goals) => ({
      get: (agent: object) => goals.get(real(agent)),
      disarm: (agent: object) => goals.disarm(real(agent)),
    }),
    settings: () => ({}),
  }
}

export function apply(ctx: Any, { format = 4, config }: { format?: number; config?: object } = {}): void {
  const shown = presenter(format)
  const services = laterServices(ctx, shown)
  const later = (scope: Any): Any =>
    altered(scope, {
      get(name: string) {
        const service = scope.get(name)
        return service && (services[name]?.(service) ?? service)
      },
      inject: (names: string[], use: Any) => scope.inject(names, (inner: Any) => use(later(inner))),
      on(event: string, listener: Any) {
        if (event === 'agent/session-start') return () => {}
        return scope.on(event === 'agent/created' ? 'agent/session-start' : event, (first: Any, ...rest: Any[]) =>
          listener(event === 'session/event' ? shown.session(first) : shown.payload(first), ...rest),
        )
      },
      agents: { get: (id: string) => shown.agent(ctx.agents.get(id)) },
      sessions: { flush: (session: object) => ctx.sessions.flush(shown.real(session)) },
      tools: {
        get: (name: string) => ctx.tools.get(name),
        register: (tool: Any) =>
          ctx.tools.register({
            ...tool,
            execute: (args: Any, execution: Any) => tool.execute(args, shown.payload(execution)),
          }),
      },
    })
  guard.apply(later(ctx), config)
}
