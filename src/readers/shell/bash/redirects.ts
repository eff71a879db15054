import type { HereDoc, Redirect, Redirection } from 'unbash'
import { spend } from '../limits.ts'
import { reads, writes } from '../targets.ts'
import type { FileEffect, Word } from '../types.ts'
import { aside, type Place, type Reading, type Stream, stream } from './state.ts'
import { expandQuoted, expandValue, expandWord } from './words.ts'

export interface Redirected {
  place: Place
  /** Asked after the command has been read, when the text that it wrote is known. */
  effects: () => FileEffect[]
}

const STANDARD_STREAMS = new Map([
  ['/dev/stdout', '1'],
  ['/dev/stderr', '2'],
])

/** Applies redirects from left to right, as the shell does. */
export function applyRedirects(reading: Reading, redirects: readonly Redirection[], outer: Place): Redirected {
  const place = { ...outer }
  const { cwd } = place.scope
  const opened: (() => FileEffect[])[] = []
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') place.stdin = stream('file', hereDocument(reading, redirect, aside(outer)))
    else if (!redirect.target) continue
    else if (redirect.type === 'HereString') {
      place.stdin = stream('file', `${expandValue(reading, redirect.target, aside(outer)).text}\n`)
    } else {
      const [target] = expandWord(reading, redirect.target, aside(outer))
      if (!target) continue
      if (redirect.operator[0] === '<') {
        place.stdin = undefined
        if (redirect.operator === '<') opened.push(() => reads([target], cwd))
        continue
      }
      const file = redirectOutput(redirect, target, place)
      const how = redirect.operator.endsWith('>>') ? 'append' : 'replace'
      if (file) opened.push(() => writes([target], cwd, how, file === place.stdout ? file.text : undefined))
    }
  }
  return { place, effects: () => opened.flatMap((effects) => effects()) }
}

/** Points the place's streams at the target, and returns the new stream if that is a file. */
function redirectOutput({ operator, descriptor }: Redirect, target: Word, place: Place): Stream | undefined {
  const copied = operator === '>&' && /^(?:\d+|-)$/.test(target.text) ? target.text : STANDARD_STREAMS.get(target.text)
  let to: Stream
  if (copied === '1') to = place.stdout
  else if (copied === '2') to = place.stderr
  else if (copied === '-' || target.text === '/dev/null') to = stream('discarded', undefined)
  else if (copied !== undefined || target.text.startsWith('>(')) to = stream('captured', undefined)
  else to = stream('file', '')
  const isBoth = operator[0] === '&' || (operator === '>&' && copied === undefined && !descriptor)
  const from = descriptor ? descriptor.type === 'FileDescriptor' && descriptor.value : 1
  if (isBoth || from === 1) place.stdout = to
  if (isBoth || from === 2) place.stderr = to
  return copied === undefined && to.kind === 'file' ? to : undefined
}

function hereDocument(reading: Reading, { body, delimiter, operator }: HereDoc, place: Place): string {
  spend(reading, body.text.length)
  let { text } = body
  if (body.parts) text = expandQuoted(reading, body.parts, place).text
  else if (!delimiter?.quoted) text = text.replace(/\\([$`\\])|\\\n/g, '$1')
  return operator === '<<-' ? text.replace(/^\t+/gm, '') : text
}
