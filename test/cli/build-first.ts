// The tests run the command as users get it. From the source, each start would take four times as long.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

export function setup(): void {
  execFileSync(process.execPath, [join(import.meta.dirname, '../../.ci/build.mjs')])
}
