import { redact } from './redact.ts'

/** A JSON copy of `value` with every string redacted. Fields that are undefined are left out. */
export function redactStrings<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, inner: unknown) => (typeof inner === 'string' ? redact(inner) : inner))
}
