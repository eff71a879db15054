/** An audit as a person reads it. */
import { AUDIT_WORDS } from '../catalogue/audit.ts'
import type { Language } from '../catalogue/language.ts'
import { REPORT_WORDS } from '../catalogue/report.ts'
import { inLanguage } from '../catalogue/sentences/in-language.ts'
import { STATE_WORDS } from '../catalogue/states.ts'
import { STATUS_WORDS } from '../catalogue/status.ts'
import { conditionsOf } from '../judges/certificates/blockers.ts'
import { isListed } from '../judges/changes/obligation-index.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Wording } from '../readers/sentence.ts'
import { type Audit, correctionGist, countLeft, settingInWords } from '../views/audit.ts'
import { debtsOf, quoted } from '../views/debts.ts'
import { findingsOf, type StandingFinding } from '../views/findings.ts'
import { headlineOf } from '../views/headline.ts'
import { redact } from '../views/redact.ts'
import { ORDER_STATES, placeOf } from '../views/rules.ts'
import { sessionVerdict } from '../views/verdict.ts'
import { cellsOf, paint, safe } from './output.ts'

const MAX_ROWS = 20
const VERDICT_COLOURS = { certified: 'green', incomplete: 'yellow', corrupt: 'red' } as const

function wordsIn(language: Language) {
  const { aside } = STATUS_WORDS[language]
  const tell = (wording: Wording): string => inLanguage(wording, language)
  return { ...REPORT_WORDS[language], ...STATE_WORDS[language], ...AUDIT_WORDS[language], aside, tell }
}

type Words = ReturnType<typeof wordsIn>

/** What the headline leaves out. It speaks of a certificate only where the log holds one. */
function caveatsOf({ verdict, findings, assurance }: Audit, ledger: Ledger, words: Words): string[] {
  if (verdict === 'corrupt') return []
  const { certificates, charts } = ledger
  if (verdict === 'incomplete') {
    const conditions = conditionsOf(ledger).map(({ fact }) => words.tell(fact))
    return charts.open.size > 0 ? [...conditions, words.stillOpen(charts.open.size)] : conditions
  }
  return [
    words.nothingOpen(findings.filter(({ resolved }) => !resolved).length),
    ...(certificates.current ? [words.certificateInLog(certificates.current.id)] : []),
    ...(assurance ? [words.notCorrectness] : []),
  ]
}

function headLines(audit: Audit, ledger: Ledger, language: Language): string[] {
  const { verdict, session, parent, turns, calls, guarded } = audit
  const words = wordsIn(language)
  const line = (text: string): string => safe(redact(text, ledger))
  const caveats = caveatsOf(audit, ledger, words).join(words.space)
  const setting = settingInWords(ledger, { ...words, guarded: words.mode })
  return [
    paint(['bold', VERDICT_COLOURS[verdict]], line(headlineOf(sessionVerdict(ledger), language))),
    ...(caveats === '' ? [] : [line(caveats)]),
    paint('dim', `${safe(session)}: ${words.size(turns, calls)}${words.comma}${setting}`),
    ...(parent === undefined ? [] : [words.subagent(safe(parent), guarded)]),
  ]
}

/** Each refused repeat is a finding, but a person needs to read of a loop only once. */
function withoutRepeats(findings: readonly StandingFinding[]): StandingFinding[] {
  const gist = ({ kind, turn, message }: StandingFinding): string =>
    `${kind} ${turn} ${message.replace(/\d+ times/, '')}`
  return findings.filter(
    (finding, at) => finding.kind !== 'loop' || at + 1 === findings.length || gist(finding) !== gist(findings[at + 1]!),
  )
}

function findingRows(ledger: Ledger, { inTurn, aside, state, tell, call: numbered, comma }: Words): string[][] {
  return withoutRepeats(findingsOf(ledger)).map(({ turn, kind, call, reason, outcome }) => [
    inTurn(turn),
    outcome === 'unresolved' ? state(kind) : aside(state(kind), state(outcome)),
    ...(call ? [`${numbered(call.number)}${comma}${call.name}: ${call.summary}`] : []),
    tell(reason),
  ])
}

type Item = Audit['items'][number]

const isRule = ({ kind, source }: Item): boolean => source !== undefined || kind === 'standing-order'

function itemRow({ id, kind, state, text, source }: Item, words: Words): string[] {
  const named = words.state((kind === 'standing-order' && ORDER_STATES[state]) || state)
  return [id, kind === 'prohibition' ? words.ban(named) : named, source ? `${placeOf(source)} ${text}` : text]
}

function changeRows({ changes }: Audit, ledger: Ledger, words: Words): string[][] {
  const obligations = ledger.changes.obligations().filter(isListed)
  return changes.map(({ state, path, deleted }, at) => {
    const cover = ledger.evidence.get(obligations[at]!.record.evidenceId ?? '')
    const name = deleted ? words.deleted(path) : path
    return [words.state(state), cover ? words.aside(name, words.tell(cover.wording)) : name]
  })
}

export function sessionLines(audit: Audit, ledger: Ledger, language: Language): string[] {
  const words = wordsIn(language)
  const { inTurn, state: named, tell } = words
  const conditions = new Set(conditionsOf(ledger).map(({ id }) => id))
  const sections: Record<keyof Words['sections'], string[][]> = {
    // The second line states the conditions of an incomplete session.
    open: debtsOf(ledger, language)
      .filter(({ id }) => audit.verdict === 'corrupt' || !conditions.has(id))
      .map(({ state, label }) => [named(state), label]),
    asked: audit.items.filter((item) => !isRule(item)).map((item) => itemRow(item, words)),
    rules: audit.items.filter(isRule).map((item) => itemRow(item, words)),
    changed: changeRows(audit, ledger, words),
    claimed: audit.claims.map(({ turn, state, text }) => [inTurn(turn), named(state), text]),
    findings: findingRows(ledger, words),
    cleared: audit.cleared.map(({ turn, command, ground }) => [
      inTurn(turn),
      words.aside(command, words.grounds[ground]),
    ]),
    corrections: ledger.turns.corrections.map((correction) => [
      inTurn(correction.turn),
      named(correction.heeded ? 'heeded' : 'not heeded'),
      tell(correctionGist(correction)),
    ]),
    waived: ledger.waivers.all.map(({ turn, debts, words: said }) => [
      inTurn(turn),
      words.waivedBy(quoted(debts.map(({ title }) => tell(title))).join(words.comma), said.trim()),
    ]),
    advice: ledger.advice.all.map(({ turn, kind, reason }) => [inTurn(turn), named(kind), tell(reason)]),
  }
  const body = Object.entries(sections).flatMap(([name, rows]) => {
    if (rows.length === 0) return []
    const earlier = rows.length > MAX_ROWS ? [words.earlier(rows.length - MAX_ROWS)] : []
    const latest = rows.slice(-MAX_ROWS).map((row) => row.map((cell) => redact(cell, ledger)))
    const title = paint('bold', words.sections[name as keyof typeof sections])
    return ['', title, ...[...earlier, ...rowLines(latest)].map((line) => `  ${line}`)]
  })
  return [...headLines(audit, ledger, language), ...body]
}

export type SummaryRow = [verdict: Audit['verdict'] | 'subagent', ...cells: string[]]

export function summaryRow(file: string, audit: Audit): SummaryRow {
  const { verdict, parent, findings, corrections, calls } = audit
  const { open, unresolved } = countLeft(audit)
  const counts = [open, unresolved, findings.length, corrections.length, calls]
  return [parent === undefined ? verdict : 'subagent', ...counts.map(String), file]
}

export function summaryLines(rows: readonly SummaryRow[], language: Language): string[] {
  const { columns, state, comma, totals } = wordsIn(language)
  const sessions = rows.filter(([verdict]) => verdict !== 'subagent')
  const verdicts = Object.keys(VERDICT_COLOURS).map(
    (verdict) => `${sessions.filter((row) => row[0] === verdict).length} ${state(verdict)}`,
  )
  const [heading, ...body] = table([columns, ...rows.map(([verdict, ...cells]) => [state(verdict), ...cells])])
  const total = totals(sessions.length, verdicts.join(comma), rows.length - sessions.length)
  return [paint('bold', heading!), ...body, '', total]
}

/** A fourth cell goes on a line of its own. */
function rowLines(rows: readonly string[][]): string[] {
  const lines = table(rows.map((row) => row.slice(0, 3)))
  return lines.flatMap((line, at) => [line, ...rows[at]!.slice(3).map((cell) => `    ${safe(cell)}`)])
}

function table(rows: readonly string[][]): string[] {
  const cells = rows.map((row) => row.map(safe))
  const widths = cells[0]!.map((_, column) => cells.reduce((width, row) => Math.max(width, cellsOf(row[column]!)), 0))
  const padded = (cell: string, column: number): string => cell + ' '.repeat(widths[column]! - cellsOf(cell))
  return cells.map((row) => [...row.slice(0, -1).map(padded), row.at(-1)].join('  '))
}
