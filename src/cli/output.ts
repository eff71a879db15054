/** All that the command line prints goes through here, redacted and free of control characters. */
import { styleText } from 'node:util'
import { shown } from '../views/redact.ts'

export const EXIT_FINDINGS = 1
export const EXIT_UNREADABLE = 2

/** Logged text, made safe for one line of a terminal. */
export function safe(text: string): string {
  return shown(text).replace(/\s*\n\s*/g, ' ')
}

/** What could move a terminal's cursor or reorder its text, and `JSON.stringify` leaves as it is. */
const UNSAFE_IN_JSON = /[\x7f-\x9f\p{Bidi_Control}]/gu

/** JSON that is safe to print. Escapes keep the value, and so a certificate's digest. */
export function jsonText(value: unknown, indent?: number): string {
  return JSON.stringify(value, undefined, indent).replace(
    UNSAFE_IN_JSON,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY ? styleText(style, text) : text
}

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`)
}

export function printError(message: string): void {
  process.stderr.write(`dsh-guard: ${shown(message)}\n`)
}
