/** What .gitattributes and the settings make of a file on its way into a commit, done here so that no filter runs. */
import { hash } from 'node:crypto'
import { nameOf } from '../disk/look.ts'
import type { Budget } from './budget.ts'
import { isOn, type Settings } from './repository.ts'
import type { Shadow } from './shadow.ts'

const ASKED = ['text', 'eol', 'filter', 'linguist-generated']
const CRLF = Buffer.from('\r\n')

export interface Attributes {
  /** Whether CRLF becomes LF. `auto` spares a binary file, and one that the index holds with CRLF. */
  text: 'always' | 'auto' | 'never'
  isCheckedOutWithCrlf: boolean
  filter: string | undefined
  isGenerated: boolean
}

export function attributesFrom(given: Record<string, string>, { core }: Settings): Attributes {
  const { text, eol, filter, 'linguist-generated': generated } = given
  const isInput = core.autocrlf?.toLowerCase() === 'input'
  const isAutomatic = text === 'auto' || (text === undefined && eol === undefined && (isInput || isOn(core.autocrlf)))
  const kind = isAutomatic ? 'auto' : text === 'unset' || (text ?? eol) === undefined ? 'never' : 'always'
  const native = process.platform === 'win32' ? 'crlf' : 'lf'
  const fallback = isOn(core.autocrlf) ? 'crlf' : isInput ? 'lf' : (core.eol ?? native).replace('native', native)
  return {
    text: kind,
    isCheckedOutWithCrlf: kind !== 'never' && (eol ?? fallback) === 'crlf',
    filter: filter === 'unset' ? undefined : filter,
    isGenerated: generated === 'set' || generated === 'true',
  }
}

/** By paths from the area's root. */
export async function askAttributes(
  shadow: Shadow,
  paths: readonly string[],
  budget: Budget,
): Promise<Map<string, Record<string, string>>> {
  const answers = new Map(paths.map((path) => [path, {} as Record<string, string>]))
  const output = await shadow.runOnPaths(['check-attr', ...ASKED], paths, budget)
  for (const [, path, name, value] of output.matchAll(/([^\0]*)\0([^\0]*)\0([^\0]*)\0/g))
    if (value !== 'unspecified') answers.get(nameOf(path!))![name!] = value!
  return answers
}

/** The bytes that git would commit. */
export function asCommitted(bytes: Buffer, { text, filter }: Attributes): Buffer {
  if (filter === 'lfs' && bytes.length > 0 && !bytes.subarray(0, 30).includes('version https://git-lfs'))
    return Buffer.from(
      `version https://git-lfs.github.com/spec/v1\noid sha256:${hash('sha256', bytes)}\nsize ${bytes.length}\n`,
    )
  if (text === 'never' || !bytes.includes(CRLF)) return bytes
  const content = bytes.toString('latin1')
  return text === 'auto' && /\0|\r(?!\n)/.test(content)
    ? bytes
    : Buffer.from(content.replaceAll('\r\n', '\n'), 'latin1')
}

/** A committed text as a checkout writes it. Git leaves alone one that has carriage returns already. */
export function withCrlf(bytes: Buffer): Buffer {
  const content = bytes.toString('latin1')
  return /[\0\r]/.test(content) ? bytes : Buffer.from(content.replaceAll('\n', '\r\n'), 'latin1')
}
