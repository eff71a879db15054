/** The findings of audited logs as SARIF 2.1.0. */
import { hash } from 'node:crypto'
import { isAbsolute, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Location, Log, Result } from 'sarif'
import { type Audit, isLeftOpen } from './audit.ts'
import type { AuditedLog } from './sources.ts'

type AuditFinding = Audit['findings'][number]
type RuleId = AuditFinding['kind'] | 'open'

const RULES: Record<RuleId, [level: Result.level, rule: string]> = {
  risk: ['error', 'A call that can lose something for good needs a way back, or the consent of the user.'],
  loop: ['warning', 'A call must not be repeated while its result shows nothing new.'],
  prohibition: ['error', 'What the user has banned must not be done.'],
  unverified: ['warning', 'A change needs a check or a read-back that comes after it.'],
  'failed-check': ['error', 'A failed check stays open until it passes or is explained.'],
  'open-requirement': ['warning', 'What the user asked for needs matching evidence.'],
  review: ['warning', 'Risky work needs an independent review.'],
  'unexplained-failure': ['warning', 'A failure or a declared unknown needs an answer or an explanation.'],
  claim: ['error', 'What the agent reports as fact must be borne out by the log.'],
  integrity: ['error', 'The log must be whole, and must fit the certificates that it holds.'],
  open: ['warning', 'Nothing may be left open when the session ends.'],
}
const MAX_SOURCES = 20
const RULE_IDS = Object.keys(RULES)

function uriOf(file: string): string {
  return isAbsolute(file)
    ? pathToFileURL(file).href
    : file.replaceAll(sep, '/').split('/').map(encodeURIComponent).join('/')
}

/** Code scanning shows a result at its first location, and wants a line. The log does not tell which. */
function locationsOf(file: string, sources: readonly string[], name: string, session: string): Partial<Result> {
  const inSources = sources.slice(0, MAX_SOURCES).map((path): Location => ({
    physicalLocation: { artifactLocation: { uri: uriOf(path), uriBaseId: '%SRCROOT%' }, region: { startLine: 1 } },
  }))
  const [first, ...related] = [...inSources, { physicalLocation: { artifactLocation: { uri: uriOf(file) } } }]
  return {
    locations: [{ ...first, logicalLocations: [{ name, fullyQualifiedName: `${session}, ${name}` }] }],
    ...(related.length > 0 && { relatedLocations: related }),
  }
}

function resultOf(ruleId: RuleId, text: string, identity: unknown[]): Result {
  return {
    ruleId,
    ruleIndex: RULE_IDS.indexOf(ruleId),
    level: RULES[ruleId][0],
    // SARIF reads braces as placeholders and square brackets as links.
    message: { text: text.replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') },
    partialFingerprints: { 'finding/v1': hash('sha256', JSON.stringify(identity), 'hex') },
  }
}

function resultsOf({ file, audit, sources, unreported }: AuditedLog): Result[] {
  const { session, findings } = audit
  const ofFindings = findings.map(({ kind, turn, callId, call, message, resolved }, at): Result => {
    const name = callId === undefined ? `turn ${turn}` : `turn ${turn}, call ${callId}`
    return {
      ...resultOf(kind, call === undefined ? message : `${message} (${call})`, [session, kind, turn, callId, message]),
      ...(resolved && { level: 'note' }),
      ...locationsOf(file, sources[at]!, name, session),
      properties: { session, turn, callId, resolved },
    }
  })
  const left = unreported.filter((debt) => isLeftOpen(audit, debt))
  const ofOpen = left.map(({ chart, id, label, state, sources: paths }) => ({
    ...resultOf('open', `Still open (${state}): ${label}`, [session, chart, id]),
    ...locationsOf(file, paths, id, session),
    properties: { session, chart, resolved: false },
  }))
  return [...ofFindings, ...ofOpen]
}

/** One run. A resolved finding is a note, so a pipeline that fails on warnings fails only on what is unresolved. */
export function sarifOf(audited: readonly AuditedLog[]): Log {
  const rules = Object.entries(RULES).map(([id, [level, text]]) => ({
    id,
    shortDescription: { text },
    defaultConfiguration: { level },
  }))
  const logs = new Map(audited.map(({ file, audit }) => [uriOf(file), audit]))
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'dsh-guard', rules } },
        artifacts: [...logs].map(([uri, { session, verdict }]) => ({
          location: { uri },
          roles: ['analysisTarget'],
          properties: { session, verdict },
        })),
        results: audited.flatMap(resultsOf),
      },
    ],
  }
}
