/** Finds stored logs, by the names that the host gives their files and folders. */
import { readdirSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { decodeHeader } from './decode.ts'
import type { SessionHeader } from '../events.ts'
import { firstLines } from '../log-start.ts'

const LOG_NAME = /\.jsonl(?:\.zstd?)?$/i
/** The host's own name for a log. A migration writes `session.v2.jsonl` beside `session.jsonl`. */
const HOST_NAME = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/
const MAX_SLUG_LENGTH = 251
const MAX_HEADER_BYTES = 64 * 1024

export function defaultDshHome(env: Record<string, string | undefined>): string {
  const home = env.DSH_HOME?.trim() ? env.DSH_HOME : '~/.dsh'
  return resolve(home.replace(/^~(?=$|[\\/])/, homedir))
}

/** Every log under `folder`, sorted by path. Of a migrated log it gives only the newest format. */
export function findLogs(folder: string): string[] {
  const logs: string[] = []
  const newestOfFolder = new Map<string, { path: string; format: number }>()
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && LOG_NAME.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
  for (const path of paths.toSorted()) {
    const hostName = HOST_NAME.exec(basename(path))
    const format = Number(hostName?.[1] ?? 0)
    if (hostName === null) logs.push(path)
    else if (format >= (newestOfFolder.get(dirname(path))?.format ?? 0))
      newestOfFolder.set(dirname(path), { path, format })
  }
  return [...logs, ...Array.from(newestOfFolder.values(), ({ path }) => path)].toSorted()
}

/** Zero for a file that is gone, as an agent may clear old sessions at any time. */
export function writtenAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
}

export function newestFirst(paths: readonly string[]): string[] {
  return paths
    .map((path) => ({ path, written: writtenAt(path) }))
    .toSorted((a, b) => b.written - a.written)
    .map(({ path }) => path)
}

function projectFolder(cwd: string): string {
  const slug = cwd
    .replace(/[\\/:]+/g, '-')
    .replace(/[^\w.-]/g, (unit) => `~${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`)
    .replace(/^-+/, '')
  return `--${(slug || 'root').slice(0, MAX_SLUG_LENGTH)}--`
}

/** Undefined for a file that cannot be read as a log. */
export function headerOf(path: string): SessionHeader | undefined {
  try {
    return decodeHeader(JSON.parse(firstLines(path, MAX_HEADER_BYTES)[0]!))
  } catch {
    return undefined
  }
}

export function isHostsOwnName(path: string): boolean {
  return HOST_NAME.test(basename(path))
}

export function isDshLog(path: string): boolean {
  return headerOf(path) !== undefined || isHostsOwnName(path)
}

/** Folder names are lossy: `/a/b` and `/a-b` share one, so the header decides. */
function mayBeStartedIn(cwd: string, path: string): boolean {
  const header = headerOf(path)
  // Passing over an unreadable log would quietly put an older session in its place.
  return header === undefined || (!header.isSubagent && header.cwd === cwd)
}

/** The log last written of the sessions started in `cwd`, leaving out subagents. */
export function latestLogOf(cwd: string, dshHome: string): string | undefined {
  const folder = join(dshHome, 'sessions', projectFolder(cwd))
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined
  return newestFirst(findLogs(folder)).find((path) => mayBeStartedIn(cwd, path))
}
