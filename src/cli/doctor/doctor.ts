import { defaultDshHome } from '../../log/find-logs.ts'
import { EXIT_FINDINGS, paint, print, safe } from '../output.ts'
import type { Diagnosis } from './diagnosis.ts'
import { diagnoseProfile, profileNames } from './profiles.ts'
import { diagnoseHost } from './seams.ts'

const COLOURS = { ok: 'green', off: 'yellow', fail: 'red' } as const

export function doctor({ profile }: { profile?: string }): void {
  const home = defaultDshHome(process.env)
  const known = profileNames(home)
  const names = profile === undefined ? (known.length > 0 ? known : ['web']) : [profile]
  const profiles = names.map((name) => diagnoseProfile(home, name))
  const all = [...profiles, ...diagnoseHost(home)]
  const isGuarded = profiles.some(({ status }) => status === 'ok') && all.every(({ status }) => status !== 'fail')
  const width = Math.max(...all.map(({ subject }) => subject.length))
  const linesOf = ({ subject, status, fact, remedy }: Diagnosis): string[] => [
    `${paint(COLOURS[status], status.padEnd(4))}  ${safe(subject).padEnd(width)}  ${safe(fact)}`,
    ...(remedy === undefined ? [] : [`${' '.repeat(width + 8)}${safe(remedy)}`]),
  ]
  print([...all.flatMap(linesOf), '', isGuarded ? 'The guard is ready.' : 'The guard is not ready.'])
  if (!isGuarded) process.exitCode = EXIT_FINDINGS
}
