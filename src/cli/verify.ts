import { readFile } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import { CERTIFICATE_FORMAT } from '../judges/certificates/derive.ts'
import { hasOwnDigest } from '../judges/digest.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { isSessionLog } from '../hosts/find-sessions.ts'
import { type Certificate, certificateSchema } from '../receipts/certificates.ts'
import { defaultDshHome, latestLogOf } from '../hosts/dsh/find-logs.ts'
import { listOf } from '../readers/text.ts'
import { describeIssue } from '../hosts/dsh/shapes.ts'
import { summaryOfCertificate } from '../views/certificate.ts'
import { statementOf, statementSchema } from '../views/in-toto.ts'
import { redactStrings } from '../views/redact-strings.ts'
import { compareCommit } from './commit-content.ts'
import { latestLog } from './latest.ts'
import { EXIT_FINDINGS, jsonText, paint, print, printWarnings, raiseExitStatus, safe } from './output.ts'
import { replay } from './replay.ts'

interface Presented {
  certificate: Certificate
  /** For an in-toto statement. */
  subject: unknown
}

async function readJson(file: string): Promise<unknown> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`${file}: ${error.code === 'ENOENT' ? 'There is no such file.' : error.message}`)
  })
  try {
    return JSON.parse(new TextDecoder().decode(bytes))
  } catch (error) {
    const cause = isSessionLog(file)
      ? "This is a session's log. The certificate comes first, then the log."
      : `This is not one JSON document in UTF-8: ${(error as Error).message}`
    throw new Error(`${file}: ${cause}`, { cause: error })
  }
}

async function readCertificate(file: string): Promise<Presented> {
  const json = await readJson(file)
  const statement = statementSchema.safeParse(json).data
  const body = statement ? statement.predicate : json
  const { error } = certificateSchema.safeParse(body)
  if (!error) return { certificate: body as Certificate, subject: statement?.subject }
  const { format } = Object(body)
  const cause =
    typeof format === 'number' && format > CERTIFICATE_FORMAT
      ? `It has certificate format ${format}, and this release reads up to ${CERTIFICATE_FORMAT}. Upgrade dsh-statechart-guard.`
      : `This is neither a certificate nor its in-toto statement (${describeIssue(error)}).`
  throw new Error(`${file}: ${cause}`)
}

function problemInItself({ certificate, subject }: Presented): string | undefined {
  if (!hasOwnDigest(certificate)) return 'It does not match its own digest, so it was changed after it was issued.'
  const isOfCertificate = !subject || isDeepStrictEqual(subject, statementOf(certificate).subject)
  return isOfCertificate ? undefined : "The statement's subjects are not those of its certificate."
}

function problemInLog({ digest, session }: Certificate, ledger: Ledger): string | undefined {
  const { certificates, activation } = ledger
  const { id } = ledger.session.header
  if (activation.isCorrupt) return `The log is corrupt. ${activation.instance.record.problem}`
  if (certificates.all.some(({ certificate }) => certificate.digest === digest)) return undefined
  return session === id ? 'The log does not hold it.' : `It is of session ${session}, and the log is of ${id}.`
}

/** A commit can be verified where the session's log is not at hand. */
async function ledgerOf(
  { session }: Certificate,
  named: string | undefined,
  needsLog: boolean,
): Promise<Ledger | undefined> {
  const log = named ?? (needsLog ? latestLog() : latestLogOf(process.cwd(), defaultDshHome(process.env)))
  if (log === undefined) return undefined
  const { ledger, warnings, damage } = await replay(log)
  if (named === undefined && !needsLog && ledger.session.header.id !== session) return undefined
  if (damage) throw damage
  printWarnings(warnings)
  return ledger
}

/** What was and was not checked. */
function depthOf({ format, rules }: Certificate, hasLog: boolean, isRederived: boolean): string[] {
  if (isRederived) return ['It was derived again from the log, and matches.']
  if (!hasLog) return ['Checked: its own digest.', 'Not checked: that a session issued it. Name its log for that.']
  const underOtherRules = `It was issued under rules ${safe(rules)}, so it was not derived again.`
  if (format > 1)
    return [
      underOtherRules,
      'Checked: its own digest, and that no entry before it was put in, moved, changed or removed.',
    ]
  return [
    underOtherRules,
    'Checked: its own digest, the entries that it cites, that each check came after its change, and that it lists the last edit of each file that a call names.',
    'Not checked: other entries that were put in or removed, such as a script that edits files. Format 1 has no digest of them.',
  ]
}

function unseenIn(certificate: Certificate): string[] {
  const gaps = certificate.format === 1 ? [] : certificate.unseen.filter(({ why }) => why !== 'by-products')
  return gaps.length > 0 ? [`Not seen: ${safe(listOf(gaps.map(({ path, why }) => `${path} (${why})`)))}.`] : []
}

/** Exits with 1 if the certificate does not hold, or the commit differs. It throws if an input cannot be read. */
export async function verify(
  certificateFile: string,
  log: string | undefined,
  { json, commit }: { json?: boolean; commit?: string },
): Promise<void> {
  const presented = await readCertificate(certificateFile)
  const { certificate } = presented
  const ledger = await ledgerOf(certificate, log, commit === undefined)
  const fault = problemInItself(presented) ?? (ledger && problemInLog(certificate, ledger))
  const comparison =
    commit === undefined || fault
      ? undefined
      : await compareCommit(certificate, commit, [certificateFile, log ?? []].flat())
  const problem = fault ?? comparison?.problem
  const recorded = ledger?.certificates.all.find((one) => one.certificate.digest === certificate.digest)
  const holds = problem === undefined
  const rederived = holds && recorded?.isRederived === true
  const current = holds && ledger?.certificates.current?.digest === certificate.digest
  const { id, session } = certificate
  const summary = summaryOfCertificate(certificate)
  if (!holds) raiseExitStatus(EXIT_FINDINGS)
  if (json) {
    const ofCommit = comparison && {
      commit: comparison.id,
      differs: comparison.differs,
      logChecked: ledger !== undefined,
    }
    const answer = holds ? { summary } : { problem }
    const result = { format: 1, certificate: id, session, holds, rederived, current, ...ofCommit, ...answer }
    return print([jsonText(redactStrings(result))])
  }
  if (!holds) {
    const verdict = paint('red', fault ? 'does not hold' : `does not hold for ${safe(commit!)}`)
    return print([
      `Certificate ${safe(id)} ${verdict}. ${safe(problem)}`,
      ...(comparison?.differs ?? []).map((path) => `  ${safe(path)}`),
    ])
  }
  const assurance = certificate.format === 1 || !certificate.assurance ? '' : ` (${safe(certificate.assurance)})`
  print([
    `Certificate ${safe(id)} of session ${safe(session)} ${paint('green', 'holds')} (${safe(summary)}).`,
    ...(comparison ? [`Commit ${comparison.id} has the content that was checked${assurance}.`] : []),
    ...(comparison?.others.map((root) => `Not compared: ${safe(root)}, where the session also changed source.`) ?? []),
    ...depthOf(certificate, ledger !== undefined, rederived),
    ...unseenIn(certificate),
    ...(current || comparison
      ? []
      : ['The session went on after it. dsh-guard audit gives the verdict on the whole log.']),
  ])
}
