/** Whether the installed host offers each seam, read from its packages' code without running it. */
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { NEWEST_FORMAT } from '../../log/header.ts'
import { type Diagnosis, readManifest } from './diagnosis.ts'

const RUN_HOST = '0.1.0-rc.8'
const NO_GUARD = `The guard cannot work on this host. Upgrade the guard, or use DSH ${RUN_HOST}.`

/** The seam, the host package that has it, how its code shows it, and what is lost without it. */
const SEAMS: readonly (readonly [seam: string, hostPackage: string, sign: RegExp, loss: string])[] = [
  ['turn end', 'dsh-agent-loop', /agent\/turn-stopping/, NO_GUARD],
  ['next step', 'dsh-agent-loop', /agent\/pre-step/, NO_GUARD],
  ['tool hooks', 'dsh-tools', /tools\/pre-execute/, NO_GUARD],
  ['log events', 'dsh-session', /session\/event/, NO_GUARD],
  ['flush', 'dsh-session', /session\/flush/, 'Nothing can be certified. Upgrade the guard.'],
  ['hidden receipts', 'dsh-agent', /\bremove\(/, 'Receipts go to the model as one-line notices.'],
  ['read-backs', 'dsh-sandbox-policy', /read-only/, 'Commits and pushes are graded "supported", not "proved".'],
  ['approval', 'dsh-user-approval', /approval\/request/, 'CRITICAL calls are refused until you ask for them in chat.'],
  ['commands', 'dsh-commands', /command\/run/, '/context-guard is missing. Use dsh-guard audit, and waive in chat.'],
  ['goals', 'dsh-goal', /\bdisarm\(/, "A wait cannot stop a goal's rounds."],
  ['reviewer', 'dsh-subagent', /\bstart(?:Activation)?\(/, 'The model is asked to start the reviewer.'],
  ['settings', 'dsh-settings', /\bregister\(/, "Configure the guard in the profile's cordis.patch.yml."],
  ['live page', 'dsh-host-webserver', /\bregister\(/, 'Use dsh-guard report.'],
]

export function diagnoseHost(home: string): Diagnosis[] {
  const packages = join(home, 'profiles', 'node_modules', '@deepseek-ai')
  const version = readManifest(join(packages, 'dsh-agent-loop'))?.version
  if (version === undefined) {
    const remedy = 'Start dsh once, which links them. If its home is elsewhere, set DSH_HOME.'
    return [{ subject: 'host', status: 'fail', fact: `no DSH packages in ${packages}`, remedy }]
  }
  const codeOf = (name: string): string => {
    const entry = join(packages, name, readManifest(join(packages, name))?.main ?? 'lib/index.js')
    return existsSync(entry) ? readFileSync(entry, 'utf8') : ''
  }
  const format = Number(/SESSION_FORMAT_VERSION = (\d+)/.exec(codeOf('dsh-session'))?.[1] ?? 0)
  const host: Diagnosis =
    format > NEWEST_FORMAT
      ? { subject: 'host', status: 'fail', fact: `DSH ${version} writes log format ${format}`, remedy: NO_GUARD }
      : {
          subject: 'host',
          status: 'ok',
          fact: `DSH ${version}, log format ${format}${version === RUN_HOST ? '' : ` (tested on ${RUN_HOST})`}`,
        }
  const seams = SEAMS.map(([subject, name, sign, remedy]): Diagnosis =>
    sign.test(codeOf(name))
      ? { subject, status: 'ok', fact: `offered by ${name}` }
      : { subject, status: remedy === NO_GUARD ? 'fail' : 'off', fact: `not found in ${name}`, remedy },
  )
  return [host, ...seams]
}
