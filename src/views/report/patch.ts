/** The difference between two reports, so that a live page fetches only what is new. It knows nothing of their fields. */
import { isRecord } from '../../hosts/json.ts'
import type { Patch } from './patch-types.ts'

type Piece = Extract<Patch, { pieces: unknown }>['pieces'][number]

export function patchOf(before: unknown, after: unknown): Patch {
  if (Array.isArray(before) && Array.isArray(after)) return { pieces: piecesOf(before, after) }
  if (!isRecord(before) || !isRecord(after)) return before === after ? null : { value: after }
  const fields = Object.entries(after).filter(([, value]) => value !== undefined)
  return { fields: Object.fromEntries(fields.map(([key, value]) => [key, patchOf(before[key], value)])) }
}

/** Rows are found by their content, since a sorted list moves them about. */
function piecesOf(before: readonly unknown[], after: readonly unknown[]): Piece[] {
  const texts = before.map((row) => JSON.stringify(row))
  let places: Map<string, number> | undefined
  const pieces: Piece[] = []
  after.forEach((row, index) => {
    const text = JSON.stringify(row)
    const last = pieces.at(-1)
    if (Array.isArray(last) && texts[last[1]] === text) return void last[1]++
    if (texts[index] === text) return void pieces.push([index, index + 1])
    const place = (places ??= new Map(texts.map((known, at) => [known, at]))).get(text)
    pieces.push(place === undefined ? patchOf(before[index], row) : [place, place + 1])
  })
  return pieces
}
