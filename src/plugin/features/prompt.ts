import { PLUGIN_NAME } from '../../hosts/events.ts'
import { policyText } from '../../views/policy-text.ts'
import type { Feature } from '../feature.ts'

/** After the host's sections on tools. */
const SECTION_ORDER = 180

/** The policy section of the system prompt. */
export const promptFeature: Feature = {
  mount(ctx, guard) {
    let dispose: (() => void) | undefined
    guard.followPolicy(() => {
      const { enabled, verbosity } = guard.policy.prompt
      const section = { name: `${PLUGIN_NAME}:policy`, order: SECTION_ORDER, text: policyText(verbosity) }
      dispose?.()
      dispose = enabled ? ctx.systemPrompt.section(section) : undefined
    })
  },
}
