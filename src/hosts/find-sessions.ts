/** Finds the sessions that DSH, Claude Code and Codex have stored on this machine. */
import { existsSync, readdirSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, relative, resolve } from 'node:path'
import { isProjectFolder } from './claude-code/files.ts'
import { defaultDshHome, findLogs, isDshLog, latestLogOf, newestFirst } from './dsh/find-logs.ts'
import type { SessionHeader } from './events.ts'
import { Opening } from './formats.ts'
import { parseJson } from './json.ts'
import { firstLines } from './log-start.ts'

/** A first message may hold images. */
const OPENING_SIZES = [128 * 1024, 32 * 1024 * 1024]

export interface Homes {
  dsh: string
  claudeCode: string
  codex: string
}

export function homesOf(env: Record<string, string | undefined>): Homes {
  const home = (set: string | undefined, usual: string): string => (set?.trim() ? resolve(set) : join(homedir(), usual))
  return {
    dsh: defaultDshHome(env),
    claudeCode: home(env.CLAUDE_CONFIG_DIR, '.claude'),
    codex: home(env.CODEX_HOME, '.codex'),
  }
}

const logsUnder = (folder: string): string[] => (existsSync(folder) ? findLogs(folder) : [])

function entriesOf(folder: string): string[] {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
  return isFolder ? readdirSync(folder).map((name) => join(folder, name)) : []
}

function transcriptsIn(project: string): string[] {
  return entriesOf(project).filter((path) => path.endsWith('.jsonl') && !basename(path).startsWith('agent-'))
}

function rolloutsOf({ codex }: Homes): string[] {
  return ['sessions', 'archived_sessions'].flatMap((folder) => logsUnder(join(codex, folder)))
}

/** The logs of all three agents, the one last written first. A transcript's audit takes in its subagents' work. */
export function findSessions(homes: Homes): string[] {
  return newestFirst([
    ...logsUnder(join(homes.dsh, 'sessions')),
    ...entriesOf(join(homes.claudeCode, 'projects')).flatMap(transcriptsIn),
    ...rolloutsOf(homes).filter((path) => !headerOf(path)?.isSubagent),
  ])
}

/** The log last written of the sessions that any of the agents started in `cwd`, leaving out subagents. */
export function latestSessionOf(cwd: string, homes: Homes): string | undefined {
  const ofDsh = latestLogOf(cwd, homes.dsh)
  const ofClaudeCode = entriesOf(join(homes.claudeCode, 'projects'))
    .filter((project) => isProjectFolder(basename(project), cwd))
    .flatMap(transcriptsIn)
  return newestFirst([...(ofDsh === undefined ? [] : [ofDsh]), ...ofClaudeCode, ...rolloutsOf(homes)]).find((path) => {
    if (path === ofDsh) return true
    const header = headerOf(path)
    return header?.cwd !== undefined && !header.isSubagent && relative(cwd, header.cwd) === ''
  })
}

export function isSessionLog(path: string): boolean {
  return isDshLog(path) || headerOf(path) !== undefined
}

/** Undefined for a file that cannot be read as a log. */
function headerOf(path: string): SessionHeader | undefined {
  try {
    for (const size of OPENING_SIZES) {
      const opening = new Opening(path)
      for (const line of firstLines(path, size)) {
        const row = parseJson(line)
        const decoder = row === undefined ? undefined : opening.take(row)
        if (decoder) return decoder.header
      }
      if (statSync(path).size <= size) break
    }
  } catch {
    // It is of another kind, or cannot be opened.
  }
  return undefined
}
