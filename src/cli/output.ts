/** All that the command line prints goes through here, redacted and free of control characters. */
import { fstatSync, writeFileSync } from 'node:fs'
import { styleText } from 'node:util'
import type { Language } from '../catalogue/language.ts'
import { messageInLanguage } from '../catalogue/sentences/in-language.ts'
import { shown } from '../views/redact.ts'

export const EXIT_FINDINGS = 1
export const EXIT_UNREADABLE = 2

/** The worst status wins, whichever was learnt first. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(status, Number(process.exitCode ?? 0))
}

/** A reader such as `head` may close the pipe, and the command then runs on unheard. Any other fault is a failure. */
function writerTo(stream: NodeJS.WriteStream & { fd: number }, name: string): (text: string) => void {
  const isFile = fstatSync(stream.fd).isFile()
  let isOpen = true
  function close({ code, message }: NodeJS.ErrnoException): void {
    if (!isOpen) return
    isOpen = false
    // Node gives its children sockets for pipes, and one that is closed unread says ECONNRESET.
    if (code === 'EPIPE' || code === 'ECONNRESET') return
    printFailure(`${name} could not be written. ${message}`, EXIT_UNREADABLE)
  }
  stream.on('error', close)
  return (text) => {
    if (!isOpen) return
    // Node's stream to a file takes a short write, as on a disk that fills, for a whole one.
    if (!isFile) return void stream.write(text)
    try {
      writeFileSync(stream.fd, text)
    } catch (error) {
      close(error as Error)
    }
  }
}

export const writeOut = writerTo(process.stdout, 'Standard output')
export const writeErr = writerTo(process.stderr, 'Standard error')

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
  writeOut(`${lines.join('\n')}\n`)
}

/** A terminal gives a Chinese character or mark two cells. */
export function cellsOf(text: string): number {
  return text.replace(/[\p{Script=Han}\u3000-\u303f\uff01-\uff60]/gu, '..').length
}

let errorLanguage: Language = 'en'

export function printErrorsIn(language: Language): void {
  errorLanguage = language
}

export function printError(message: string): void {
  writeErr(`dsh-guard: ${shown(messageInLanguage(message, errorLanguage))}\n`)
}

export function printWarnings(warnings: readonly string[]): void {
  for (const warning of warnings) printError(`warning: ${warning}`)
}

/** Says why the command's answer is no. */
export function printFailure(message: string, status = EXIT_FINDINGS): void {
  printError(message)
  raiseExitStatus(status)
}
