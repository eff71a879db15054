/** Whether the plugin is installed, switched on and well configured in each profile. */
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { z } from 'zod'
import { PLUGIN_NAME } from '../../log/events.ts'
import { parsePolicy } from '../../policy.ts'
import { type Diagnosis, readManifest } from './diagnosis.ts'

const PACKAGE = 'dsh-statechart-guard'
const PREDECESSOR = /(?:completion|context|reliability)-guard|sbjw/
const patchRows = z.array(
  z.object({ id: z.string().optional(), disabled: z.unknown().optional(), config: z.unknown().optional() }),
)

export function profileNames(home: string): string[] {
  const folder = join(home, 'profiles')
  return existsSync(folder) ? readdirSync(folder).filter((name) => existsSync(join(folder, name, 'package.json'))) : []
}

export function diagnoseProfile(home: string, name: string): Diagnosis {
  const folder = join(home, 'profiles', name)
  const subject = `profile ${name}`
  const add = `dsh plugin --profile ${name} add <path to the ${PACKAGE} tarball>`
  const bundles = readManifest(folder)?.dsh?.profile?.bundles ?? []
  const version = readManifest(join(folder, 'node_modules', PACKAGE))?.version
  if (!bundles.includes(PACKAGE)) return { subject, status: 'off', fact: 'not installed', remedy: `Run: ${add}` }
  if (version === undefined)
    return { subject, status: 'fail', fact: 'listed, but its files are missing', remedy: `Run: ${add}` }

  const predecessor = bundles.find((bundle) => PREDECESSOR.test(bundle))
  if (predecessor !== undefined) {
    const remedy = `Run: dsh plugin --profile ${name} remove ${predecessor}`
    return { subject, status: 'fail', fact: `${predecessor} is installed too, and has the same tool names`, remedy }
  }
  const patch = join(folder, 'cordis.patch.yml')
  try {
    const text = existsSync(patch) ? readFileSync(patch, 'utf8') : ''
    const rows = patchRows.parse(parse(text, { logLevel: 'error' }) ?? []).filter(({ id }) => id === PLUGIN_NAME)
    if (rows.findLast((row) => 'disabled' in row)?.disabled === true) {
      return {
        subject,
        status: 'off',
        fact: `${version} is installed but disabled`,
        remedy: `Take "disabled: true" out of ${patch}`,
      }
    }
    const { mode } = parsePolicy(rows.findLast((row) => 'config' in row)?.config)
    return { subject, status: 'ok', fact: `${version} is installed, in ${mode} mode` }
  } catch (error) {
    return { subject, status: 'fail', fact: (error as Error).message, remedy: `Correct ${patch}` }
  }
}
