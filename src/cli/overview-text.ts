/** The overview of many sessions as a person reads it. */
import { homedir } from 'node:os'
import { OVERVIEW_WORDS } from '../catalogue/overview.ts'
import { clip } from '../readers/text.ts'
import { AGENT_NAMES } from '../views/audit.ts'
import { cellsOf, paint, safe } from './output.ts'
import { type Overview, type Place, TOPICS, weightOf } from './overview.ts'
import { dayOf } from './since.ts'

const MAX_PROJECTS = 15
const MAX_LINE = 300

type Words = typeof OVERVIEW_WORDS.en

/** `since` is the start of the span that was asked for, or 0. */
export function overviewLines(overview: Overview, since: number): string[] {
  const { total, agents, projects, language } = overview
  const words = OVERVIEW_WORDS[language]
  const byAgent = [...agents].map(([agent, count]) => `${AGENT_NAMES[agent ?? 'dsh']} ${count}`)
  return [
    paint('bold', words.title(total.sessions, projects.size, since > 0 ? dayOf(since) : undefined)),
    words.agents(byAgent, total.turns),
    '',
    ...projectLines(overview, words),
    ...exampleLines(overview, words),
    ...worstLines(overview, words),
    '',
    // They come last, where the eye rests once the rest has scrolled by.
    ...totalLines(overview, words),
  ]
}

function totalLines({ total: { counts }, chances }: Overview, words: Words): string[] {
  const width = String(Math.max(...Object.values(counts))).length
  return TOPICS.filter(({ kind }) => counts[kind] + chances[kind] > 0).map(({ kind }) => {
    const count = paint(['bold', counts[kind] > 0 ? 'yellow' : 'green'], String(counts[kind]).padStart(width))
    return `${count} ${words.totals[kind](chances[kind])}`
  })
}

function projectLines({ projects }: Overview, { columns, moreProjects }: Words): string[] {
  const ranked = [...projects].toSorted(([, a], [, b]) => weightOf(b.counts) - weightOf(a.counts) || b.turns - a.turns)
  const titles = [columns.sessions, columns.turns, ...TOPICS.map(({ kind }) => columns[kind])]
  // The name comes last, so that a long or wide one moves no number.
  const rows = ranked.slice(0, MAX_PROJECTS).map(([name, { sessions, turns, counts }]) => {
    const numbers = [sessions, turns, ...TOPICS.map(({ kind }) => counts[kind])]
    return [...numbers.map((number, at) => String(number).padStart(cellsOf(titles[at]!))), shortName(name)].join('  ')
  })
  const rest = ranked.length - rows.length
  return [paint('bold', [...titles, columns.project].join('  ')), ...rows, ...(rest > 0 ? [moreProjects(rest)] : [])]
}

function exampleLines({ examples, total }: Overview, words: Words): string[] {
  return [...examples].flatMap(([kind, latest]) => {
    if (latest.length === 0) return []
    const [title, count] = [words.columns[kind], total.counts[kind]]
    return [
      '',
      paint('bold', latest.length < count ? words.someOf(title, latest.length, count) : title),
      ...latest.flatMap((example) => entry(example, words.turn(example.turn), example.lines)),
    ]
  })
}

function worstLines({ worst }: Overview, words: Words): string[] {
  if (worst.length === 0) return []
  const entries = worst.flatMap(({ counts, ...place }) => {
    const found = TOPICS.filter(({ kind }) => counts[kind] > 0)
    return entry(place, found.map(({ kind }) => `${words.columns[kind].toLowerCase()} ${counts[kind]}`).join(', '), [])
  })
  return ['', paint('bold', words.worst), ...entries, paint('dim', `  ${words.onward}`)]
}

function entry({ file, project, time }: Place, gist: string, details: readonly string[]): string[] {
  return [
    `  ${dayOf(time)}  ${shortName(project)}: ${gist}`,
    ...details.map((detail) => `    ${clip(safe(detail), MAX_LINE)}`),
    `    ${paint('cyan', safe(`dsh-guard audit ${shellWord(file)}`))}`,
  ]
}

function shortName(project: string): string {
  const home = homedir()
  return safe(project === home || project.startsWith(`${home}/`) ? `~${project.slice(home.length)}` : project)
}

/** A path as one word for the platform's shell. */
function shellWord(path: string): string {
  const isWindows = process.platform === 'win32'
  if ((isWindows ? /^[\w.:\\-]+$/ : /^[\w./-]+$/).test(path)) return isWindows ? path : shortName(path)
  return `'${path.replaceAll("'", isWindows ? "''" : `'\\''`)}'`
}
