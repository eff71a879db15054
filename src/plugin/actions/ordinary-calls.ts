/** Fills in the resolution and the state around an ordinary call, for the actions that an item is waiting for. */
import type { Attempt } from '../../judges/actions/attempt.ts'
import { FILE_ACTIONS, isFileAction } from '../../judges/actions/ordinary-work.ts'
import { statedTargets, stepsOf } from '../../judges/actions/stated-targets.ts'
import { runsUnknownProgram } from '../../world/authorship.ts'
import type { Call } from '../../world/facts.ts'
import { pathOf } from '../../readers/instructions/demands.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { type ResolutionBody, resolutionReceipt } from '../../receipts/actions.ts'
import { isWithin } from '../../readers/paths.ts'
import type { AfterRun, CallContext } from '../feature.ts'
import type { Probe } from './adapter.ts'
import { ADAPTERS, readState } from './adapters.ts'
import { foreseeFile } from './files.ts'

/** More than this in one call are left to their effect, so that a long script is not held up. */
const MAX_RESOLUTIONS = 32

type Foresight = Omit<ResolutionBody, 'id' | 'callId'>

export async function surroundCall({ live, call, execution }: CallContext): Promise<AfterRun | undefined> {
  // A background command's effect comes after its result, and a terminal's may.
  if (call.request.kind === 'shell' && (call.request.isBackground || !call.request.shell)) return undefined
  const { ledger } = live
  const probe = { live, signal: execution.signal }
  const written = writtenPaths(call)
  const foresights = [
    ...foreseeFiles(ledger, [...written, ...scriptedPaths(ledger, call)]),
    ...(await foreseeCommands(probe, call)),
  ]
  const attempts: (Attempt | undefined)[] = written.map((path) => ledger.actions.plannedFile(path))
  foresights.slice(0, MAX_RESOLUTIONS).forEach((foresight, order) => {
    const id = `${call.ref}/${order}`
    live.record(resolutionReceipt, { id, callId: call.id, ...foresight })
    attempts.push(ledger.actions.attempt(id))
  })
  if (!attempts.some(Boolean)) return undefined
  return async ({ isError }) => {
    if (!isError) for (const attempt of attempts) if (attempt) await readState(probe, attempt)
  }
}

function writtenPaths({ effects }: Call): string[] {
  return effects.flatMap((effect) => (effect.kind === 'write' ? effect.path : 'to' in effect ? effect.to : []))
}

/** A script may write any file, so those that this turn was asked for are looked at. */
function scriptedPaths({ items, workspace }: Ledger, call: Call): string[] {
  if (!FILE_ACTIONS.some((action) => items.wants(action)) || !runsUnknownProgram(call)) return []
  return items
    .inScope()
    .flatMap((item) => (item.has('open') && items.isOfTurn(item) ? (pathOf(item.record.demand) ?? []) : []))
    .map((path) => workspace.resolve(path))
    .filter((path) => isWithin(workspace.root ?? path, path))
}

function foreseeFiles({ items, workspace }: Ledger, paths: readonly string[]): Foresight[] {
  return [...new Set(paths)].flatMap((path) =>
    FILE_ACTIONS.filter((action) => items.wants(action, path)).map((action) => ({
      action,
      ...foreseeFile(action, path, workspace),
    })),
  )
}

async function foreseeCommands(probe: Probe, call: Call): Promise<Foresight[]> {
  const { items } = probe.live.ledger
  const foresights: Foresight[] = []
  for (const [step, { command, action: found }] of stepsOf(call).slice(0, MAX_RESOLUTIONS).entries()) {
    if (found.isDryRun) continue
    const { commands } = call.script!
    const place = { command, before: commands.slice(0, command.index), after: commands.slice(command.index + 1) }
    const resolved: Foresight[] = []
    const wanted = statedTargets(found).filter(({ action }) => items.wants(action))
    for (const stated of wanted) {
      const { action } = stated
      const resolution = isFileAction(action) ? undefined : await ADAPTERS[action].foresee?.(probe, stated, place)
      if (resolution) resolved.push({ action, step, ...resolution })
    }
    // The fold takes a command's targets from the receipts or from its text, not from both.
    if (resolved.length === wanted.length) foresights.push(...resolved)
  }
  return foresights
}
