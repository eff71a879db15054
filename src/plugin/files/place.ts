import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { defaultDshHome } from '../../log/find-logs.ts'
import type { Place } from '../../log/receipts/session.ts'
import { showsProjectChecks } from '../../readers/files.ts'

/** `npm init` writes a test script that only echoes an error. */
const CHECK_SCRIPT = /"(?:test|build|lint|typecheck|check)"\s*:\s*"(?!echo )/

/** What the log does not say about where a session runs. */
export function observePlace(workspace: string | undefined): Place {
  const homes = { home: homedir(), hostHome: defaultDshHome(process.env) }
  if (workspace === undefined || !existsSync(workspace)) return { ...homes, hasChecks: false }
  const manifest = join(workspace, 'package.json')
  const hasChecks =
    showsProjectChecks(readdirSync(workspace).join('\n')) ||
    (existsSync(manifest) && CHECK_SCRIPT.test(readFileSync(manifest, 'utf8')))
  return { ...homes, realWorkspace: realpathSync(workspace), hasChecks }
}
