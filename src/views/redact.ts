/**
 * The one door for all that the guard shows or writes. A secret's tag names its kind and is not derived from its
 * value, so a report gives nothing to test guesses against.
 */
import { stripVTControlCharacters } from 'node:util'
import type { LogEvent } from '../hosts/events.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { oncePer } from '../readers/collections.ts'
import { secretsByContext } from './secrets/find.ts'
import { KnownSecrets } from './secrets/known.ts'
import { SessionSecrets } from './secrets/session.ts'
import { MARK_START, type Span } from './secrets/span.ts'
import { shapedSecrets } from './secrets/tokens.ts'

/** Secrets decide nothing, so they are kept beside the ledger, where nothing that is derived from it can hold them. */
export const secretsOf = oncePer<Ledger, SessionSecrets>(() => new SessionSecrets())

/** Applies events to a ledger of which something will be shown. */
export function feed(ledger: Ledger, events: readonly LogEvent[]): void {
  const secrets = secretsOf(ledger)
  for (const event of events) secrets.hear(event)
  ledger.applyAll(events)
}

/** Spans that overlap become one, under the tag of the earliest listed. */
export function hide(text: string, spans: readonly Span[]): string {
  let hidden = ''
  let copied = 0
  for (const { start, end, tag } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start >= copied) hidden += `${text.slice(copied, start)}${MARK_START}${tag}>`
    copied = Math.max(copied, end)
  }
  return hidden + text.slice(copied)
}

/** Replaces each secret with `<redacted:kind>`: those that the text gives away, and those of the ledger's session. */
export function redact(text: string, ledger?: Ledger): string {
  return redactWith(text, ledger && secretsOf(ledger))
}

export function redactWith(text: string, known: KnownSecrets | undefined): string {
  const found = secretsByContext(text)
  const spans = [...shapedSecrets(text), ...found, ...(known?.spansIn(text) ?? [])]
  if (found.length === 0) return hide(text, spans)
  const own = new KnownSecrets()
  for (const { start, end } of found) own.add(text.slice(start, end))
  return hide(text, [...spans, ...own.spansIn(text)])
}

/** For text that was redacted before the session had shown all its secrets. */
export function redactAgain(text: string, ledger: Ledger): string {
  return hide(text, secretsOf(ledger).spansIn(text))
}

/**
 * Drops what could move a terminal's cursor or reorder its text. Newlines and tabs stay. Redact after this, since
 * a colour code can split a secret.
 */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '')
}

/** Logged text, made fit to show. */
export function shown(text: string, ledger?: Ledger): string {
  return redact(plainText(text), ledger)
}
