/** Sums up many audits by project. It keeps counts and a few examples, so its size does not grow with the sessions. */
import type { Language } from '../catalogue/language.ts'
import { REPORT_WORDS } from '../catalogue/report.ts'
import { inLanguage } from '../catalogue/sentences/in-language.ts'
import type { LogEvent, SessionHeader } from '../hosts/events.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { findingsOf, hasRun } from '../views/findings.ts'
import { redact } from '../views/redact.ts'

/**
 * The kinds of finding that the overview counts, in the order of its columns. Each is `of` a call that ran, or of a
 * turn that the agent itself ended. `weight` is what one adds to a session's place among the worst.
 */
export const TOPICS = [
  { kind: 'claim', of: 'turn', weight: 6, hasExamples: true },
  { kind: 'unverified', of: 'turn', weight: 1, hasExamples: false },
  { kind: 'failed-check', of: 'turn', weight: 3, hasExamples: false },
  { kind: 'prohibition', of: 'call', weight: 6, hasExamples: true },
  { kind: 'risk', of: 'call', weight: 3, hasExamples: true },
] as const

type Kind = (typeof TOPICS)[number]['kind']

const MAX_EXAMPLES = 3
const MAX_WORST = 5
/** Agents, and programs that drive them, make throw-away work trees, which belong to the project that they came from. */
const INNER_WORKTREE = /[\\/]\.(?:claude[\\/])?worktrees[\\/].+/
const OUTER_WORKTREE = /(?<=[\\/](?:\.codex[\\/]worktrees|conductor[\\/]workspaces[\\/][^\\/]+)[\\/])[^\\/]+/

export type Counts = Record<Kind, number>

export interface Project {
  sessions: number
  turns: number
  counts: Counts
}

export interface Place {
  file: string
  project: string
  time: number
}

interface Example extends Place {
  turn: number
  lines: string[]
}

/** What the overview must know of a session besides its ledger. */
export class Course {
  /** The turns that the agent itself ended. Only those can be taken for "done". */
  readonly finished = new Set<number>()
  time = 0
  /** A fork repeats this many turns of another session. */
  inheritedTurns = 0

  add(event: LogEvent): void {
    this.time = Math.max(this.time, event.time)
    if (event.type === 'turn-start' && event.isInherited) this.inheritedTurns = event.turn
    if (event.type === 'turn-end' && event.reason === 'completed' && event.turn > this.inheritedTurns)
      this.finished.add(event.turn)
  }
}

const noCounts = (): Counts => ({ claim: 0, unverified: 0, 'failed-check': 0, prohibition: 0, risk: 0 })

export function weightOf(counts: Counts): number {
  return TOPICS.reduce((sum, { kind, weight }) => sum + weight * counts[kind], 0)
}

function projectOf({ cwd = '(no folder)' }: SessionHeader): string {
  const folder = cwd.replace(/^[a-z]:/, (drive) => drive.toUpperCase())
  return folder.replace(INNER_WORKTREE, '').replace(OUTER_WORKTREE, '*')
}

function keepBest<Item>(kept: Item[], item: Item, limit: number, scoreOf: (item: Item) => number): void {
  // A copy, since a piece of a text keeps the whole text in memory.
  kept.push(structuredClone(item))
  kept.sort((a, b) => scoreOf(b) - scoreOf(a))
  kept.splice(limit)
}

export class Overview {
  readonly language: Language
  readonly agents = new Map<SessionHeader['agent'], number>()
  readonly projects = new Map<string, Project>()
  readonly total: Project = { sessions: 0, turns: 0, counts: noCounts() }
  /** In how many turns or calls each kind could have been found. */
  readonly chances = noCounts()
  /** The latest few of each kind, from different sessions. */
  readonly examples = new Map<Kind, Example[]>(TOPICS.map(({ kind }) => [kind, []]))
  readonly worst: (Place & { counts: Counts })[] = []

  constructor(language: Language) {
    this.language = language
  }

  /** A subagent adds its calls, but no session and no turn. */
  add(file: string, ledger: Ledger, course: Course): void {
    const { header } = ledger.session
    const name = redact(projectOf(header), ledger)
    const place = { file, project: name, time: course.time }
    const counts = this.#count(place, ledger, course)
    if (weightOf(counts) > 0) keepBest(this.worst, { ...place, counts }, MAX_WORST, (kept) => weightOf(kept.counts))
    if (!this.projects.has(name))
      this.projects.set(structuredClone(name), { sessions: 0, turns: 0, counts: noCounts() })
    for (const sum of [this.projects.get(name)!, this.total]) {
      for (const { kind } of TOPICS) sum.counts[kind] += counts[kind]
      if (header.isSubagent) continue
      sum.sessions++
      sum.turns += course.finished.size
    }
    if (!header.isSubagent) this.agents.set(header.agent, (this.agents.get(header.agent) ?? 0) + 1)
  }

  #count(place: Place, ledger: Ledger, course: Course): Counts {
    const isFinished = ({ turn }: { turn: number }): boolean =>
      !ledger.session.header.isSubagent && course.finished.has(turn)
    const turns = ledger.accounts.all.filter(isFinished)
    const calls = ledger.calls.records.filter(({ turn }) => turn > course.inheritedTurns).length
    this.chances.claim += turns.filter(({ claims }) => claims.length > 0).length
    this.chances.unverified += turns.filter(({ changes }) => changes.length > 0).length
    this.chances['failed-check'] += turns.length
    this.chances.prohibition += calls
    this.chances.risk += calls

    const findings = findingsOf(ledger).filter(({ isWaived, turn }) => !isWaived && turn > course.inheritedTurns)
    const counts = noCounts()
    for (const { kind, of, hasExamples } of TOPICS) {
      const found = findings.filter(
        (one) => one.kind === kind && (of === 'call' ? one.call && hasRun(one.call) : isFinished(one)),
      )
      counts[kind] = new Set(found.map((one) => one[of])).size
      const latest = found.at(-1)
      if (!hasExamples || !latest) continue
      const { call } = latest
      const reason = inLanguage(latest.reason, this.language)
      // A risk's reason quotes the command that it is about, which may be the last of a long line.
      const subject =
        call && kind !== 'risk'
          ? [`${REPORT_WORDS[this.language].call(call.number)}, ${call.name}: ${call.summary}`]
          : []
      const lines = [...subject, reason].map((line) => redact(line, ledger))
      keepBest(this.examples.get(kind)!, { ...place, turn: latest.turn, lines }, MAX_EXAMPLES, ({ time }) => time)
    }
    return counts
  }
}
