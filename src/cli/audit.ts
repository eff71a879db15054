import { existsSync, statSync } from 'node:fs'
import { AUDIT_WORDS } from '../catalogue/audit.ts'
import type { Language } from '../catalogue/language.ts'
import { OVERVIEW_WORDS } from '../catalogue/overview.ts'
import { findLogs, writtenAt } from '../hosts/dsh/find-logs.ts'
import { findSessions, homesOf } from '../hosts/find-sessions.ts'
import { EmptySession } from '../hosts/stored-log.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { type Audit, auditOf, countLeft } from '../views/audit.ts'
import { type AuditedLog, Sources } from '../views/sources.ts'
import { sessionLines, summaryLines, type SummaryRow, summaryRow } from './audit-text.ts'
import { HOME_VARIABLES, homesInWords, latestSession, warnOfDatabase } from './latest.ts'
import {
  EXIT_FINDINGS,
  EXIT_UNREADABLE,
  jsonText,
  print,
  printError,
  printFailure,
  printWarnings,
  raiseExitStatus,
  writeErr,
} from './output.ts'
import { overviewLines } from './overview-text.ts'
import { Course, Overview } from './overview.ts'
import { type PreviewOptions, previewOf, type Replay, replay } from './replay.ts'
import { timeSince } from './since.ts'

interface AuditOptions extends PreviewOptions {
  lang: Language
  all?: boolean
  since?: string
  json?: boolean
  sarif?: string
  inspect?: string
}

interface Audited extends Replay {
  file: string
  audit: Audit
  course: Course
}

/** One way to print audits. It keeps no more of them than its last lines need. */
interface Printer {
  showsProgress: boolean
  add(audited: Audited): void
  end?(): void
}

export async function audit(paths: readonly string[], options: AuditOptions): Promise<void> {
  if (options.all && paths.length > 0) throw new Error('--all finds the logs itself. Leave out either it or the paths.')
  const preview = await previewOf(options)
  const since = options.since === undefined ? 0 : timeSince(options.since, Date.now())
  const isAll = paths.length === 0 && (options.all === true || options.since !== undefined)
  const found = isAll ? allSessions() : paths.length > 0 ? paths.flatMap(logsAt) : [latestSession()]
  const files = since === 0 ? found : found.filter((file) => paths.includes(file) || writtenAt(file) >= since)
  const printer = options.json
    ? jsonPrinter(isAll)
    : isAll
      ? overviewPrinter(since, options.lang)
      : paths.some(isFolder)
        ? tablePrinter(options.lang)
        : sessionPrinter(options.lang)
  const forSarif: AuditedLog[] = []
  const inspected: string[] = []
  let count = 0

  for (const [index, file] of files.entries()) {
    if (printer.showsProgress) showProgress(OVERVIEW_WORDS[options.lang].progress(index + 1, files.length))
    try {
      const course = new Course()
      const sources = new Sources()
      const replayed = await replay(file, preview, (event, ledger) => {
        course.add(event)
        sources.add(event, ledger)
      })
      if (replayed.damage) throw replayed.damage
      // A file that was copied or restored is newer than its session.
      if (course.time < since) continue
      const result = auditOf(replayed.ledger)
      const { open, unresolved } = countLeft(result)
      if (open + unresolved > 0) raiseExitStatus(EXIT_FINDINGS)
      if (options.sarif !== undefined) forSarif.push({ file, audit: result, ...sources.of(replayed.ledger) })
      if (options.inspect !== undefined) inspected.push(await inspectionLines(replayed.ledger))
      printer.add({ ...replayed, file, audit: result, course })
      count++
    } catch (error) {
      if (!(error instanceof EmptySession) || paths.includes(file)) fail(error)
    }
  }
  showProgress('')
  if (count > 0) printer.end?.()
  else if (found.length > 0 && !process.exitCode) {
    printError(since > 0 ? `No session is as recent as --since ${options.since}.` : 'Nothing was said in any session.')
  }
  if (options.inspect !== undefined) await write(options.inspect, inspected.join(''))
  if (options.sarif !== undefined) {
    const { sarifOf } = await import('../views/sarif.ts')
    await write(options.sarif, `${jsonText(sarifOf(forSarif), 2)}\n`)
  }
}

function warn(warnings: readonly string[]): void {
  if (warnings.length > 0) showProgress('')
  printWarnings(warnings)
}

/** Where the logs were found and not named, each line says which it is about. */
function jsonPrinter(isAll: boolean): Printer {
  return {
    showsProgress: isAll && !process.stdout.isTTY,
    add({ file, audit: result, warnings }) {
      warn(warnings)
      print([jsonText(isAll ? { ...result, file } : result)])
    },
  }
}

function sessionPrinter(language: Language): Printer {
  let gap: string[] = []
  return {
    showsProgress: false,
    add({ audit: result, ledger, warnings }) {
      warn(warnings)
      print([...gap, ...sessionLines(result, ledger, language)])
      gap = ['']
    },
  }
}

function tablePrinter(language: Language): Printer {
  const rows: SummaryRow[] = []
  return {
    showsProgress: true,
    add({ file, audit: result, warnings }) {
      warn(warnings)
      rows.push(summaryRow(file, result))
    },
    end: () => print(summaryLines(rows, language)),
  }
}

function overviewPrinter(since: number, language: Language): Printer {
  const overview = new Overview(language)
  const skipped = { rows: 0, logs: 0 }
  return {
    showsProgress: true,
    add({ file, ledger, course, skippedRows }) {
      overview.add(file, ledger, course)
      skipped.rows += skippedRows
      skipped.logs += Math.sign(skippedRows)
    },
    end() {
      const { rows, logs } = skipped
      if (rows > 0) warn([AUDIT_WORDS[language].skipped(rows, logs)])
      print(overviewLines(overview, since))
    },
  }
}

/** One bad log or failed write does not cost the user the rest. */
function fail(error: unknown): void {
  showProgress('')
  printFailure((error as Error).message, EXIT_UNREADABLE)
}

async function inspectionLines(ledger: Ledger): Promise<string> {
  const { inspectionEvents } = await import('../views/inspection.ts')
  return Array.from(inspectionEvents(ledger), (event) => `${jsonText(event)}\n`).join('')
}

async function write(out: string, text: string): Promise<void> {
  const { writeOutput } = await import('./write-output.ts')
  await writeOutput(out, text).catch(fail)
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

function logsAt(path: string): string[] {
  try {
    const logs = isFolder(path) ? findLogs(path) : [path]
    if (logs.length === 0) throw new Error(`${path}: This folder has no .jsonl or .jsonl.zstd log.`)
    return logs
  } catch (error) {
    fail(error)
    return []
  }
}

function allSessions(): string[] {
  const homes = homesOf(process.env)
  warnOfDatabase(homes.dsh)
  const logs = findSessions(homes)
  if (logs.length > 0) return logs
  throw new Error(`No session is stored under ${homesInWords(homes)}. If yours are elsewhere, set ${HOME_VARIABLES}.`)
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) writeErr(`\r\x1b[K${text}`)
}
