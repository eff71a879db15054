/** An audit as a person reads it. */
import type { Audit } from '../views/audit.ts'
import { countOf } from '../views/count.ts'
import { paint, safe } from './output.ts'

const MAX_ROWS = 20
const VERDICT_COLOURS = { certified: 'green', incomplete: 'yellow', corrupt: 'red' } as const
const MEANINGS = {
  certified: 'Nothing is open. The work was checked, which does not make it correct.',
  incomplete: 'Something is still open.',
  corrupt: 'The log no longer fits a certificate that it holds.',
}

/** `grades` counts the items of the latest work by grade. */
export function sessionLines(audit: Audit, grades: readonly string[]): string[] {
  const { verdict, findings, corrections, items, open, advice, waivers, changes } = audit
  const setting = audit.guarded ? `${audit.mode} mode` : `recorded without the guard, judged in ${audit.mode} mode`
  return [
    `${paint(['bold', VERDICT_COLOURS[verdict]], verdict.toUpperCase())}  ${MEANINGS[verdict]}`,
    paint(
      'dim',
      `${safe(audit.session)}: ${countOf(audit.turns, 'turn')}, ${countOf(audit.calls, 'call')}, ${setting}`,
    ),
    ...(grades.length > 0 ? [`${verdict === 'certified' ? 'certified' : 'not certified'}: ${grades.join(', ')}`] : []),
    ...section(
      'Open',
      open.map(({ state, label }) => [state, label]),
    ),
    ...section(
      'Asked',
      items.map(({ id, state, text }) => [id, state, text]),
    ),
    ...section(
      'Changed',
      changes.map(({ state, path, evidence }) => [state, evidence ? `${path}  (${evidence})` : path]),
    ),
    ...section(
      'Findings',
      withoutRepeats(findings).map(({ turn, kind, message, resolved, callId }) => {
        const note = resolved ? (callId === undefined ? ' (settled later)' : ' (did not run)') : ''
        return [`turn ${turn}`, kind + note, callId === undefined ? message : `${callId}: ${message}`]
      }),
    ),
    ...section(
      'Corrections',
      corrections.map(({ turn, heeded, message }) => [
        `turn ${turn}`,
        heeded ? 'heeded' : 'ignored',
        message.split('\n')[0]!,
      ]),
    ),
    ...section(
      'Waived',
      waivers.map(({ turn, debts, words }) => [`turn ${turn}`, `${debts.join(', ')}: "${words}"`]),
    ),
    ...section(
      'Advice',
      advice.map(({ turn, kind, message }) => [`turn ${turn}`, kind, message]),
    ),
  ]
}

export function summaryLines(audited: readonly { file: string; audit: Audit }[]): string[] {
  const rows = audited.map(({ file, audit: { verdict, findings, corrections, calls } }) => {
    const unresolved = findings.filter(({ resolved }) => !resolved).length
    return [verdict, ...[unresolved, findings.length, corrections.length, calls].map(String), file]
  })
  const totals = Object.keys(MEANINGS).map(
    (verdict) => `${audited.filter(({ audit }) => audit.verdict === verdict).length} ${verdict}`,
  )
  const [heading, ...body] = table([['Verdict', 'Unresolved', 'Findings', 'Corrections', 'Calls', 'Log'], ...rows])
  return [paint('bold', heading!), ...body, '', `${countOf(audited.length, 'session')}: ${totals.join(', ')}`]
}

/** Each refused repeat is a finding, but a person needs to read of a loop only once. */
function withoutRepeats(findings: Audit['findings']): Audit['findings'] {
  const gist = ({ kind, turn, message }: Audit['findings'][number]): string =>
    `${kind} ${turn} ${message.replace(/\d+ times/, '')}`
  return findings.filter(
    (finding, at) => finding.kind !== 'loop' || at + 1 === findings.length || gist(finding) !== gist(findings[at + 1]!),
  )
}

function section(title: string, rows: readonly string[][]): string[] {
  if (rows.length === 0) return []
  const more = rows.length > MAX_ROWS ? [`(${rows.length - MAX_ROWS} earlier ones are in --json)`] : []
  return ['', paint('bold', title), ...[...more, ...table(rows.slice(-MAX_ROWS))].map((line) => `  ${line}`)]
}

function table(rows: readonly string[][]): string[] {
  const cells = rows.map((row) => row.map(safe))
  const widths = cells[0]!.map((_, column) => cells.reduce((width, row) => Math.max(width, row[column]!.length), 0))
  return cells.map((row) =>
    row.map((cell, column) => (column < row.length - 1 ? cell.padEnd(widths[column]!) : cell)).join('  '),
  )
}
