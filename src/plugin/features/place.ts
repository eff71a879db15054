/** Records what the log cannot show of where the session runs. */
import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { defaultDshHome } from '../../hosts/dsh/find-logs.ts'
import { type Place, placeReceipt } from '../../receipts/session.ts'
import { showsProjectChecks } from '../../readers/files.ts'
import { entriesOf, textOf } from '../../disk/look.ts'
import type { Feature } from '../feature.ts'

/** `npm init` writes a test script that only echoes an error. */
const CHECK_SCRIPT = /"(?:test|build|lint|typecheck|check)"\s*:\s*"(?!echo )/
const MAX_MANIFEST_BYTES = 1_000_000

export const placeFeature: Feature = {
  attach(live) {
    const place = observePlace(live.ledger.session.header.cwd)
    if (!isDeepStrictEqual(place, live.ledger.workspace.place)) live.record(placeReceipt, place)
  },
}

export function observePlace(workspace: string | undefined): Place {
  const homes = { home: homedir(), hostHome: defaultDshHome(process.env) }
  if (workspace === undefined || !existsSync(workspace)) return { ...homes, hasChecks: false }
  const names = entriesOf(workspace).map(({ name }) => name)
  const manifest = textOf(join(workspace, 'package.json'), MAX_MANIFEST_BYTES) ?? ''
  const hasChecks = showsProjectChecks(names.join('\n')) || CHECK_SCRIPT.test(manifest)
  return { ...homes, realWorkspace: realpathSync(workspace), hasChecks }
}
