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
  name?: string
  version?: string
  dsh?: { profile?: { bundles?: string[] } }
}

/** Says which file could not be used. */
export class BadFile extends Error {
  readonly file: string

  constructor(file: string, cause: unknown) {
    super((cause as Error).message.split(/:?\n\n/)[0], { cause })
    this.file = file
  }
}

/** Undefined if there is no such file. */
export function readFile<Value>(file: string, read: (text: string) => Value): Value | undefined {
  try {
    return existsSync(file) ? read(readFileSync(file, 'utf8')) : undefined
  } catch (error) {
    throw new BadFile(file, error)
  }
}

export function readManifest(folder: string): Manifest | undefined {
  return readFile(join(folder, 'package.json'), JSON.parse)
}

/** One bad file does not end the examination of the rest. */
export function examine(subject: string, diagnose: () => Diagnosis[]): Diagnosis[] {
  try {
    return diagnose()
  } catch (error) {
    if (!(error instanceof BadFile)) throw error
    return [{ subject, status: 'fail', fact: error.message, remedy: `Correct ${error.file}` }]
  }
}
