/** Certificates in words, and in the form in which they are recorded. */
import { hostProblemOf } from '../ledger/certificates/blockers.ts'
import { deriveCertificate } from '../ledger/certificates/derive.ts'
import { digestOf } from '../ledger/certificates/digest.ts'
import { gradeOf, GRADES } from '../ledger/items/item.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Certificate, HostIdentity } from '../log/receipts/certificates.ts'
import { redactStrings } from './redact-strings.ts'

/** The next certificate. Its digest is taken after redaction, so anyone can check it from the certificate alone. */
export function sealCertificate(ledger: Ledger, scope: Certificate['scope']): Certificate {
  const content = redactStrings(deriveCertificate(ledger, scope))
  return { ...content, digest: digestOf(content) }
}

/** "2 proved, 1 supported only". */
function countGrades(grades: readonly string[]): string[] {
  return GRADES.flatMap((grade) => {
    const count = grades.filter((given) => given === grade).length
    return count === 0 ? [] : `${count} ${grade === 'supported' ? 'supported only' : grade}`
  })
}

function verdictLine(verdict: string, parts: readonly string[]): string {
  return parts.length > 0 ? `${verdict}: ${parts.join(', ')}` : verdict
}

/** "certified: 2 proved, 1 supported only, 1 ban not checked". */
export function summaryOfCertificate({ items, bans, waivers }: Certificate): string {
  const counted = (count: number, noun: string, rest = ''): string[] =>
    count === 0 ? [] : [`${count} ${noun}${count === 1 ? '' : 's'}${rest}`]
  return verdictLine('certified', [
    ...countGrades(items.map(({ grade }) => grade)),
    ...counted(waivers.length, 'waiver'),
    ...counted(bans.filter(({ checked }) => !checked).length, 'ban', ' not checked'),
  ])
}

/** The session's standing on one line, whether or not a certificate has been recorded. */
export function certificationSummary(ledger: Ledger): string {
  const { certificates, activation } = ledger
  if (activation.isCorrupt) return 'corrupt'
  if (!certificates.isCertifiable) {
    return verdictLine('not certified', countGrades(certificates.covered('goal').items.map(gradeOf)))
  }
  const standing = certificates.current ?? (certificates.hasNewWork ? undefined : certificates.latest)
  return summaryOfCertificate(standing ?? sealCertificate(ledger, 'goal'))
}

/** For `/context-guard diagnose`. `host` is the one on record unless another is given. */
export function hostLockLines(ledger: Ledger, host: HostIdentity | undefined = ledger.certificates.host): string[] {
  if (!host) return ['Host: not on record yet.']
  const problem = hostProblemOf(ledger, host)
  const standing = ledger.policy.hostLock ? 'pinned by hostLock' : 'recorded; set hostLock to this digest to pin it'
  return [
    `Host: DSH ${host.version}, ${host.digest}`,
    problem ? `Host lock: nothing is certified. ${problem}` : `Host lock: ${standing}.`,
  ]
}
