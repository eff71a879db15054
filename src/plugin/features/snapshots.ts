/** Takes a snapshot at each moment that the receipt names, and tells the user what was lost or is not being kept. */
import type { Context } from '@deepseek-ai/cordis'
import { asksForCertificate } from '../../judges/certifying-calls.ts'
import { oncePer } from '../../readers/collections.ts'
import type { Feature } from '../feature.ts'
import type { Guard } from '../guard.ts'
import type { LiveSession } from '../live-session.ts'
import { onlyReads } from '../snapshots/reach.ts'
import { storeOf, Watch } from '../snapshots/watch.ts'

const watchOf = oncePer((live: LiveSession) => new Watch(live))

export const snapshotsFeature: Feature = {
  mount: tidyOnExit,
  follow: (live, fact) => watchOf(live).follow(fact),
  beforeStep: (live) => watchOf(live).beforeStep(),
  // A certificate names the files as they are when it is asked for.
  beforeCall: ({ live, call }) =>
    onlyReads(live, call) && !asksForCertificate(call) ? undefined : watchOf(live).beforeCall(call),
  aroundCall: ({ live, call }) => (onlyReads(live, call) ? undefined : watchOf(live).aroundCall(call)),
  beforeStop: (live) => watchOf(live).beforeStop(),
}

/** A host that exits need not dispose its plugins. */
function tidyOnExit(ctx: Context, guard: Guard): void {
  const tidy = (): void => storeOf(guard).removeOwnWork()
  ctx.effect(() => {
    process.on('exit', tidy)
    return () => {
      process.off('exit', tidy)
      tidy()
    }
  })
}
