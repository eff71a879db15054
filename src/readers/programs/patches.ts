import { readPatch } from '../../hosts/patch.ts'
import { type Arguments, hasFlag, literal } from '../shell/arguments.ts'
import { deletes, pathOf, transfers, writes } from '../shell/targets.ts'
import type { FileEffect, ProgramCall, Word } from './types.ts'

const FILE_HEADER =
  /^--- ([^\t\r\n]+)(?:\t.*)?\r?\n\+\+\+ ([^\t\r\n]+)|^rename from ([^\r\n]+)\r?\nrename to ([^\r\n]+)/gm

/** What a unified diff on standard input changes. `strip` is patch's `-p`; without one, only the base name counts. */
export function diffOnStdin(
  call: Arguments & Pick<ProgramCall, 'cwd' | 'stdin'>,
  strip: number | undefined,
  folder: Word | undefined,
): FileEffect[] | undefined {
  if (call.stdin === undefined || hasFlag(call, '-R', '--reverse')) return undefined
  const cwd = folder ? pathOf(folder, call.cwd) : call.cwd
  const stripped = (name: string): Word[] => [
    literal(
      name
        .trim()
        .split('/')
        .slice(strip ?? -1)
        .join('/'),
    ),
  ]
  const effects = [...call.stdin.matchAll(FILE_HEADER)].flatMap(([, before, after, from, to]) => {
    if (from && to) return transfers('move', [literal(from)], literal(to), cwd)
    if (after!.startsWith('/dev/null')) return deletes(stripped(before!), cwd, false)
    return writes(stripped(after!), cwd, before!.startsWith('/dev/null') ? 'replace' : 'edit')
  })
  return effects.length > 0 ? effects : undefined
}

/** What a patch in the `*** Begin Patch` format of `apply_patch` changes. */
export function envelopeEffects(patch: string, cwd: string | undefined): FileEffect[] {
  return readPatch(patch).flatMap((file) => {
    const named = [literal(file.path)]
    if (file.change === 'deleted') return deletes(named, cwd, false)
    if (file.change === 'created') return writes(named, cwd, 'replace')
    const moved = file.movedTo === undefined ? [] : transfers('move', named, literal(file.movedTo), cwd)
    return [...writes(named, cwd, 'edit'), ...moved]
  })
}
