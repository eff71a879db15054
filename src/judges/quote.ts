import { ownRuleOf } from '../readers/rules/guard-file.ts'
import { say, type Wording } from '../readers/sentence.ts'
import type { BanSource } from '../world/facts.ts'

interface Quoted {
  id: string
  label: string
  record: { source?: BanSource | undefined }
}

/** A ban or a standing order, with who gave it. */
export function quoteOf({ id, label, record: { source } }: Quoted): Wording {
  if (source && label === ownRuleOf(source.file)) return `${label} (${id})`
  return source ? say`${source.file}:${source.line} says: "${label}" (${id})` : say`The user said: "${label}" (${id})`
}
