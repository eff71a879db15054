import { hash } from 'node:crypto'
import canonicalize from 'canonicalize'

/** A JSON copy that RFC 8785 accepts: a string cut in mid-character gets U+FFFD in its place. */
export function wellFormed<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, inner: unknown) =>
    typeof inner === 'string' ? inner.toWellFormed() : inner,
  )
}

/** The SHA-256 of a value's canonical JSON. */
export function digestOf(value: unknown): string {
  return hash('sha256', canonicalize(wellFormed(value))!, 'hex')
}

/** A certificate's own digest covers each of its other fields, also those that this release does not know. */
export function hasOwnDigest({ digest, ...content }: { digest: string }): boolean {
  return digestOf(content) === digest
}
