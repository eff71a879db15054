import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Language } from '../catalogue/language.ts'
import { defaultDshHome, headerOf, latestLogOf } from '../hosts/dsh/find-logs.ts'
import type { SessionHeader } from '../hosts/events.ts'
import { parsePolicy } from '../policy.ts'
import { callNumberOf, restore as restoreFiles, workspaceAbove } from '../snapshots/restore/restore.ts'
import { MEGABYTE, Store } from '../snapshots/store.ts'
import { print, printFailure, safe } from './output.ts'

interface Options {
  before?: string
  to?: string
  log?: string
  staged?: boolean
  lang: Language
}

/** What `restore` replaces is kept even in a full store. */
export function openStore(): Store {
  return new Store(defaultDshHome(process.env), () => ({ ...parsePolicy({}).snapshots, maxStoreMegabytes: Infinity }))
}

function sessionOf(log: string): SessionHeader {
  const header = headerOf(log)
  if (header) return header
  throw new Error(`${log}: ${existsSync(log) ? 'This is not a DSH session log.' : 'There is no such file.'}`)
}

export async function restore(paths: string[], options: Options): Promise<void> {
  const store = openStore()
  const before = callNumberOf(options.before)
  const here = workspaceAbove(store, process.cwd()) ?? process.cwd()
  const log = options.log ?? (before === undefined ? undefined : latestLogOf(here, defaultDshHome(process.env)))
  const session = log === undefined ? undefined : sessionOf(log)
  const workspace = session?.cwd ?? here
  // From another folder, the paths can only mean the session's own.
  const cwd = workspaceAbove(store, workspace) === here ? process.cwd() : workspace
  const to = options.to === undefined ? undefined : resolve(options.to)
  const request = { workspace, cwd, paths, session: session?.id, before, to, staged: options.staged }
  const { lines, failures } = await restoreFiles(store, { ...request, language: options.lang })
  if (lines.length > 0) print(lines.map(safe))
  for (const failure of failures) printFailure(safe(failure))
}

export async function describeStore(store: Store): Promise<string> {
  return `${((await store.size()) / MEGABYTE).toFixed(1)} MB in ${store.folder}`
}

export async function snapshots({ empty }: { empty?: boolean }): Promise<void> {
  const store = openStore()
  const held = await describeStore(store)
  if (empty) await store.empty()
  print([safe(empty ? `Removed ${held}.` : `The store holds ${held}.`)])
}
