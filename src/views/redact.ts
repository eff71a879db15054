/** Makes text from a log safe to show. */
import { createHash } from 'node:crypto'
import { stripVTControlCharacters } from 'node:util'

const TOKEN = /\b(?:sk-[\w-]{20,}|gh[pousr]_\w{30,}|AKIA[A-Z0-9]{16})/g

export function redact(text: string): string {
  return text.replace(TOKEN, (secret) => `<redacted:${createHash('sha256').update(secret).digest('hex').slice(0, 6)}>`)
}

export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '')
}
