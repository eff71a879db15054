/** The plugin, as DSH loads it. */
import type { Context } from '@deepseek-ai/cordis'
import { PLUGIN_NAME } from './log/events.ts'
import { mountGuard } from './plugin/mount.ts'
import { parsePolicy } from './policy.ts'

export type { RestartVerifier } from './plugin/actions/restart-verifier.ts'
export { Config } from './policy.ts'

export const name = PLUGIN_NAME

export const inject = ['agents', 'sessions', 'systemPrompt', 'tools']

export function apply(ctx: Context, config?: unknown): void {
  mountGuard(ctx, parsePolicy(config))
}
