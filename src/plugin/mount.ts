import type { Context } from '@deepseek-ai/cordis'
import { parsePolicy } from '../policy.ts'
import { actionsFeature } from './features/actions.ts'
import { adviceFeature } from './features/advice.ts'
import { bansFeature } from './features/bans.ts'
import { certificatesFeature } from './features/certificates.ts'
import { contractFeature } from './features/contract.ts'
import { unenforcedBansFeature } from './features/unenforced-bans.ts'
import { diagnosticsFeature } from './features/diagnostics.ts'
import { hooksFeature } from './features/hooks.ts'
import { pageFeature } from './features/page.ts'
import { placeFeature } from './features/place.ts'
import { projectsFeature } from './features/projects.ts'
import { promptFeature } from './features/prompt.ts'
import { reviewFeature } from './features/review.ts'
import { riskFeature } from './features/risk.ts'
import { settingsFeature } from './features/settings.ts'
import { rulesFeature } from './features/rules.ts'
import { snapshotsFeature } from './features/snapshots.ts'
import { subagentsFeature } from './features/subagents.ts'
import { Guard } from './guard.ts'
import { contentOf } from './live-config.ts'
import { followSessions, joinAgentLoop, joinToolPipeline } from './seams.ts'
import { registerTools } from './tools/register.ts'

/** Everything is registered on `ctx`, so the host unloads it all by disposing the plugin. */
export function mountGuard(ctx: Context, config: unknown): Guard {
  // Hooks run in this order. Certificates come last, when every other fact of the moment is on record.
  const features = [
    settingsFeature(config),
    promptFeature,
    diagnosticsFeature,
    snapshotsFeature,
    projectsFeature,
    hooksFeature,
    placeFeature,
    subagentsFeature,
    rulesFeature,
    bansFeature,
    riskFeature,
    actionsFeature,
    contractFeature,
    unenforcedBansFeature,
    adviceFeature,
    reviewFeature,
    pageFeature,
    certificatesFeature,
  ]
  const guard = new Guard(ctx, parsePolicy(contentOf(config)), features)
  followSessions(guard)
  joinAgentLoop(guard, features)
  joinToolPipeline(guard, features)
  for (const feature of features) feature.mount?.(ctx, guard)
  const tools = features.flatMap((feature) => feature.tools ?? [])
  registerTools(guard, tools)
  return guard
}
