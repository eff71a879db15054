import { literal } from './arguments.ts'
import { deletes, transfers, writes } from './targets.ts'
import type { FileEffect, Word } from './types.ts'

const FILE_HEADER =
  /^--- ([^\t\r\n]+)(?:\t.*)?\r?\n\+\+\+ ([^\t\r\n]+)|^rename from ([^\r\n]+)\r?\nrename to ([^\r\n]+)/gm
const ENVELOPE_HEADER = /^\*\*\* (Add|Update|Delete) File: ([^\r\n]+)(?:\r?\n\*\*\* Move to: ([^\r\n]+))?/gm

/** What a unified diff changes. `strip` is patch's `-p`; without one, only the base name counts. */
export function diffEffects(diff: string, strip: number | undefined, cwd: string | undefined): FileEffect[] {
  const stripped = (name: string): Word[] => [
    literal(
      name
        .trim()
        .split('/')
        .slice(strip ?? -1)
        .join('/'),
    ),
  ]
  return [...diff.matchAll(FILE_HEADER)].flatMap(([, before, after, from, to]) => {
    if (from && to) return transfers('move', [literal(from)], literal(to), cwd)
    if (after!.startsWith('/dev/null')) return deletes(stripped(before!), cwd, false)
    return writes(stripped(after!), cwd, before!.startsWith('/dev/null') ? 'replace' : 'edit')
  })
}

/** What a patch in the `*** Begin Patch` format of `apply_patch` changes. */
export function envelopeEffects(patch: string, cwd: string | undefined): FileEffect[] {
  return [...patch.matchAll(ENVELOPE_HEADER)].flatMap(([, verb, name, newName]) => {
    const file = [literal(name!.trim())]
    if (verb === 'Delete') return deletes(file, cwd, false)
    const written = writes(file, cwd, verb === 'Add' ? 'replace' : 'edit')
    return newName ? [...written, ...transfers('move', file, literal(newName.trim()), cwd)] : written
  })
}
