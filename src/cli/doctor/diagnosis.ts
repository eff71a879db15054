import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Diagnosis {
  subject: string
  /** `off` is something that the guard can do without, or that the user may have chosen. */
  status: 'ok' | 'off' | 'fail'
  fact: string
  remedy?: string
}

interface Manifest {
  version?: string
  main?: string
  dsh?: { profile?: { bundles?: string[] } }
}

export function readManifest(folder: string): Manifest | undefined {
  const file = join(folder, 'package.json')
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined
}
