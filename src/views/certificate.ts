/** Certificates in words, and in the form in which they are recorded. */
import { countOf } from '../catalogue/language.ts'
import { deriveCertificate } from '../judges/certificates/derive.ts'
import { digestOf } from '../judges/digest.ts'
import { GRADES } from '../judges/items/item.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Certificate, NewCertificate } from '../receipts/certificates.ts'
import { redactStrings } from './redact-strings.ts'

/** The next certificate. Its digest is taken after redaction, so anyone can check it from the certificate alone. */
export function sealCertificate(ledger: Ledger, scope: Certificate['scope']): NewCertificate {
  const content = redactStrings(deriveCertificate(ledger, scope), ledger)
  return { ...content, digest: digestOf(content) }
}

/** "certified: 2 proved, 1 supported only, 1 ban not checked". */
export function summaryOfCertificate({ items, bans, waivers }: Certificate): string {
  const unchecked = bans.filter(({ checked }) => !checked).length
  const grades = GRADES.flatMap((grade) => {
    const count = items.filter((item) => item.grade === grade).length
    return count === 0 ? [] : `${count} ${grade === 'supported' ? 'supported only' : grade}`
  })
  const parts = [
    ...grades,
    ...(waivers.length > 0 ? [countOf(waivers.length, 'waiver')] : []),
    ...(unchecked > 0 ? [`${countOf(unchecked, 'ban')} not checked`] : []),
  ]
  return parts.length > 0 ? `certified: ${parts.join(', ')}` : 'certified'
}
