/** A session as the auditor's page shows it. */
import type { Language } from '../../catalogue/language.ts'
import { VERDICT_WORDS } from '../../catalogue/verdict.ts'
import { conditionsOf } from '../../judges/certificates/blockers.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { settingInWords } from '../audit.ts'
import { findingsOf } from '../findings.ts'
import { detailOf, nameOf } from '../headline.ts'
import { shown } from '../redact.ts'
import { assuranceOf, sessionVerdict, type Verdict } from '../verdict.ts'
import { askedOf } from './asked-rows.ts'
import type { Excerpts } from './excerpts.ts'
import { findingRows, noteRows } from './finding-rows.ts'
import { Reading } from './reading.ts'
import { ruleRows } from './rule-rows.ts'
import type { Report, Row, Tone } from './types.ts'
import { changeRows, claimRows, openRows } from './work-rows.ts'

interface Options {
  language: Language
  /** Why the stored log could not be read to its end. */
  damage?: string | undefined
  warnings?: readonly string[]
}

const TONES: Partial<Record<Verdict['code'], Tone>> = {
  corrupt: 'bad',
  open: 'open',
  tested: 'good',
  ran: 'good',
  built: 'good',
}

function verdictInWords(reading: Reading): Report['verdict'] {
  const { ledger, language, words } = reading
  const verdict = sessionVerdict(ledger)
  const assurance = assuranceOf(ledger)
  const unresolved = findingsOf(ledger).filter((finding) => !finding.isResolved).length
  const caveats = ledger.certificates.isCertifiable
    ? [unresolved > 0 && words.unresolvedFindings(unresolved), assurance && words.notCorrectness]
    : [
        ...conditionsOf(ledger).map(({ kind, fact }) => kind !== 'corrupt' && reading.tell(fact)),
        verdict.code !== 'corrupt' && assurance && words.assurance(reading.state(assurance)),
      ]
  const waived = 'waived' in verdict ? verdict.waived : 0
  const detail = detailOf(verdict, language)
  return {
    name: nameOf(verdict, language),
    tone: TONES[verdict.code] ?? 'plain',
    meaning: shown(waived > 0 ? VERDICT_WORDS[language].waivers(detail, waived) : detail, ledger),
    caveat: shown(caveats.filter(Boolean).join(' '), ledger),
  }
}

/** A certificate only reveals the change. The entries that no longer fit its digests come before it. */
function alteredEntries({ ledger: { certificates, digests }, timeline }: Reading): number[] {
  const cited = certificates.all.find(({ problem }) => problem !== undefined)?.certificate.entries ?? []
  return cited.flatMap(({ ref, sha256 }) => (digests.of(ref) === sha256 ? [] : (timeline.entryOf(ref) ?? [])))
}

function distrustOf(reading: Reading, damage: string | undefined): Report['distrust'] {
  const { ledger, timeline, words } = reading
  const doubt = ledger.findings.all.find(({ kind, isResolved }) => kind === 'integrity' && !isResolved())
  const unread = damage === undefined ? [] : [damage, words.restUnread]
  if (!doubt && !damage) return undefined
  const entry = doubt ? Math.min(timeline.at(doubt.seq).entry, ...alteredEntries(reading)) : timeline.entries.length
  const { seq, turn } = timeline.entries[entry] ?? timeline.entries.at(-1)!
  const where = doubt ? [words.distrustFrom(seq, turn), reading.tell(doubt.reason)] : [words.trustUpTo(seq, turn)]
  return { entry, text: shown([...where, ...unread].join(' '), ledger) }
}

function factsOf({ ledger, words }: Reading): string[] {
  const { cwd, parentSession, isSubagent } = ledger.session.header
  return [
    ...(cwd === undefined ? [] : [shown(cwd)]),
    words.size(ledger.session.turn, ledger.calls.records.length),
    settingInWords(ledger, words),
    ...(parentSession ? [shown((isSubagent ? words.subagentOf : words.forkOf)(parentSession))] : []),
  ]
}

/** `excerpts` must have seen the events that the ledger has. */
export function reportOf(ledger: Ledger, excerpts: Excerpts, { language, damage, warnings = [] }: Options): Report {
  const reading = new Reading(ledger, excerpts, language)
  const { timeline, words } = reading
  const distrust = distrustOf(reading, damage)
  const safe = (rows: readonly Row[]): Row[] =>
    rows.map((row) => ({
      ...row,
      text: shown(row.text, ledger),
      detail: row.detail && shown(row.detail, ledger),
      source: row.source && shown(row.source, ledger),
      links: row.links.map((link) => ({ ...link, label: shown(link.label, ledger) })),
    }))
  const alteredFrom = ledger.activation.isCorrupt ? (distrust?.entry ?? 0) : Infinity
  const trusted = (rows: readonly Row[]): Row[] =>
    safe(rows).map((row) =>
      row.links.some(({ entry }) => entry >= alteredFrom) ? { ...row, tone: 'bad', isDoubted: true } : row,
    )
  const asked = askedOf(reading)
  return {
    language,
    session: shown(ledger.session.header.id),
    facts: factsOf(reading),
    verdict:
      damage === undefined ? verdictInWords(reading) : { name: words.damaged, tone: 'bad', meaning: words.noVerdict },
    distrust,
    warnings: warnings.map((warning) => shown(warning, ledger)),
    remarks: { asked: asked.remark },
    open: safe(openRows(reading)),
    asked: trusted(asked.rows),
    rules: trusted(ruleRows(reading)),
    changes: trusted(changeRows(reading)),
    claims: trusted(claimRows(reading)),
    findings: safe(findingRows(reading)),
    notes: safe(noteRows(reading)),
    entries: timeline.entries,
    instances: timeline.instances,
    moves: timeline.moves,
  }
}
