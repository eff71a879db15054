import { readFileSync } from 'node:fs'
import { parsePolicy, type Policy } from '../policy.ts'

/** Reads a file that holds the plugin's `config` map, in YAML or JSON. */
export async function readConfig(file: string): Promise<Policy> {
  const { parse } = await import('yaml')
  try {
    return parsePolicy(parse(readFileSync(file, 'utf8')))
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error })
  }
}
