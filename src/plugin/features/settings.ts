/** Lets the host's settings service change the policy while sessions run. */
import type { Context } from '@deepseek-ai/cordis'
import { PLUGIN_NAME } from '../../log/events.ts'
import { parsePolicy, type Policy } from '../../policy.ts'
import { redact } from '../../views/redact.ts'
import type { Feature } from '../feature.ts'
import type { Guard } from '../guard.ts'

/** All that the service needs of a schema: it calls it to validate, and serialises it for the web client. */
type SettingsSchema = ((value: unknown) => Policy) & { toJSON(): object }

interface SettingsService {
  /** Later hosts keep settings in the plugin's own configuration. */
  register?(
    namespace: string,
    schema: SettingsSchema,
    options: { base: Policy },
  ): { get(): Policy; watch(listener: (next: Policy) => void): () => void }
}

/** Schemastery's serial form of "any value". The client draws no form for us, and writes are validated here. */
const SERIALISED_SCHEMA = { uid: 0, refs: { 0: { type: 'any', meta: {} } } }

export function settingsFeature(): Feature {
  return {
    mount(ctx, guard) {
      const base = guard.policy
      ctx.inject(['settings'], (scope: Context) => followSettings(scope.get('settings'), guard, base))
    },
  }
}

function followSettings(settings: SettingsService, guard: Guard, base: Policy): void {
  let isRegistered = false
  let lastProblem = ''
  // The host's logger prints nothing in the headless profile.
  function report(error: unknown): void {
    const problem = `${PLUGIN_NAME}: its settings were not applied. ${(error as Error).message}`
    if (problem !== lastProblem) process.stderr.write(`${redact(problem)}\n`)
    lastProblem = problem
  }
  function validate(value: unknown): Policy {
    try {
      const policy = parsePolicy(value)
      lastProblem = ''
      return policy
    } catch (error) {
      report(error)
      // A throw now would undo the registration, and mending the file would then need a restart.
      if (!isRegistered) return base
      throw error
    }
  }
  try {
    const schema = Object.assign(validate, { toJSON: () => SERIALISED_SCHEMA })
    const section = settings.register?.(PLUGIN_NAME, schema, { base })
    if (!section) return
    isRegistered = true
    guard.setPolicy(section.get())
    section.watch((policy) => guard.setPolicy(policy))
  } catch (error) {
    report(error)
  }
}
