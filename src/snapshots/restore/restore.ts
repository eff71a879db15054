/** `restore`, for the command line and the slash command alike. */
import { randomUUID } from 'node:crypto'
import type { Language } from '../../catalogue/language.ts'
import { absolute, below, bytesOfName, foldersUpFrom, realPathOf, statOf } from '../../disk/look.ts'
import { baseName, isWithin, parentOf, relativeTo } from '../../readers/paths.ts'
import { withCrlf } from '../attributes.ts'
import { Budget } from '../budget.ts'
import { withObjects } from '../commits.ts'
import { Journal, type Line } from '../journal.ts'
import type { Store } from '../store.ts'
import { filesAt, type Found, LAST_DESTROYED_RANK, lastDestroyed, lineBefore, rankOf } from './find.ts'
import { Answers, Obstacle, type Outcome } from './wording.ts'
import { checkTarget, isOnDisk, keepCurrent, MAX_FILE_BYTES, writeVersion } from './write-back.ts'

const RESTORE_MS = 120_000
/** What `restore` replaces is noted as a session of this name. */
const RESTORES = 'restore'

export interface RestoreRequest {
  workspace: string
  /** Where relative paths start. */
  cwd: string
  paths: readonly string[]
  /** Without one, every session of the workspace, and for `before` the one that took the latest snapshot. */
  session?: string | undefined
  before?: number | undefined
  to?: string | undefined
  staged?: boolean | undefined
  language?: Language | undefined
}

export interface RestoreAnswer {
  lines: string[]
  /** One for each thing that was asked for and not done. */
  failures: string[]
}

/** The nearest folder, from `cwd` up, in which a session took snapshots. */
export function workspaceAbove(store: Store, cwd: string): string | undefined {
  return foldersUpFrom(realPathOf(absolute(cwd))).find((folder) => statOf(store.journalsOf(folder)))
}

export function callNumberOf(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined
  const digits = /^#?([1-9]\d*)$/.exec(typed.normalize('NFKC').trim())?.[1]
  if (digits === undefined) throw new Error(`--before takes a call's number, counted from 1, and not "${typed}".`)
  return Number(digits)
}

export async function restore(store: Store, request: RestoreRequest): Promise<RestoreAnswer> {
  const { cwd, session, before, staged: isStaged = false } = request
  const workspace = realPathOf(absolute(request.workspace))
  const paths = request.paths.map((path) => resolveTyped(workspace, absolute(cwd, path)))
  const budget = new Budget(RESTORE_MS)
  const answers = new Answers(workspace, request.language ?? 'en')
  const journals = session === undefined ? Journal.allOf(store, workspace) : [Journal.of(store, workspace, session)]
  const histories = journals.map((journal) => journal.lines())
  if (histories.every(({ length }) => length === 0))
    return { lines: [], failures: [answers.words.noSnapshot(session === undefined ? workspace : undefined)] }
  histories.sort((a, b) => timeOfSession(b) - timeOfSession(a))
  const line = before === undefined ? undefined : lineBefore(histories[0]!, before)
  if (before !== undefined && !line) return { lines: [], failures: [answers.words.noCall(before)] }
  const found = line
    ? await filesAt(store, histories[0]!, line, { paths, isStaged, budget })
    : lastDestroyed(histories, isStaged)
  const isMissed = (one: Found): boolean =>
    line !== undefined || isStaged || (rankOf(one) <= LAST_DESTROYED_RANK && one.line.at !== 'restore')
  if (paths.length === 0) {
    const missed = [...found.values()].filter((one) => isMissed(one) || one.line.at === 'restore')
    return { lines: answers.listing(missed.filter(({ path, version }) => !isOnDisk(path, version))), failures: [] }
  }
  const failures: string[] = []
  const chosen = paths.flatMap((path) => {
    const files = [...found.values()].filter(
      (one) => isNamed(path, one.path) || (isWithin(path, one.path) && isMissed(one)),
    )
    if (files.length === 0) failures.push(answers.failure(path, new Obstacle('no-copy')))
    return files
  })
  const to = request.to === undefined ? undefined : realPathOf(absolute(cwd, request.to))
  const answer = await bringBack(store, workspace, [...new Set(chosen)], { to, budget, answers })
  const others = line || isStaged ? [] : [...lastDestroyed(histories, true).values()]
  const hasOtherStaged = others.some(
    ({ path, how, version, line: { id } }) =>
      how === 'unstaged' &&
      chosen.some((one) => one.path === path && one.line.id === id && one.version.id !== version.id),
  )
  const hint = hasOtherStaged ? [answers.words.otherStaged] : []
  return { lines: [...answer.lines, ...hint], failures: [...failures, ...answer.failures] }
}

function timeOfSession(lines: readonly Line[]): number {
  return lines.findLast(({ at }) => at !== 'restore')?.time ?? 0
}

/** The last name is not followed, since it may be the link that is meant. */
function resolveTyped(workspace: string, path: string): string {
  if (isWithin(workspace, path)) return path
  return realPathOf(path) === workspace ? workspace : below(realPathOf(parentOf(path)), baseName(path))
}

/** Bytes that are not UTF-8 reach a program as U+FFFD. */
function isNamed(typed: string, path: string): boolean {
  return typed === path || (typed.includes('\ufffd') && typed === bytesOfName(path).toString())
}

async function bringBack(
  store: Store,
  workspace: string,
  files: readonly Found[],
  { to, budget, answers }: { to: string | undefined; budget: Budget; answers: Answers },
): Promise<RestoreAnswer> {
  const committed = await readCommitted(store, files, budget)
  const journal = Journal.of(store, workspace, RESTORES)
  const outcome: Outcome = { restored: [], unchanged: [], hasReplaced: false }
  const failures: string[] = []
  store.settleUsage()
  for (const { path, version, hadCrlf, successor, how } of files) {
    try {
      const isInside = isWithin(workspace, path)
      if (!isInside && to === undefined) throw new Obstacle('outside')
      const target = below(to ?? workspace, isInside ? relativeTo(workspace, path) : path.replace(/^\/+|:/g, ''))
      checkTarget(to ?? workspace, target)
      if (isOnDisk(target, version)) {
        outcome.unchanged.push(target)
        continue
      }
      const bytes = store.read(version.copy ?? version.id) ?? committed.get(version.id)
      if (!bytes || version.notKept === 'filtered') throw new Obstacle(version.notKept ?? 'expired')
      const replaced = keepCurrent(store, target, version.id)
      // What a reset left there is still in git, and must not pass for the last thing destroyed.
      if (replaced && !(how === 'reverted' && replaced.id === successor)) {
        const losses = [{ path: target, version: replaced, how: 'overwritten' as const }]
        journal.add({ id: randomUUID(), time: Date.now(), at: 'restore', calls: 0, entries: [], losses })
        outcome.hasReplaced = true
      }
      writeVersion(target, version, hadCrlf ? withCrlf(bytes) : bytes)
      outcome.restored.push(target)
    } catch (error) {
      failures.push(answers.failure(path, error as Error))
    }
  }
  store.settleUsage()
  return { lines: answers.restored(outcome), failures }
}

async function readCommitted(store: Store, files: readonly Found[], budget: Budget): Promise<Map<string, Buffer>> {
  const contents = new Map<string, Buffer>()
  for (const objects of new Set(files.flatMap((one) => one.objects ?? []))) {
    const ids = files.filter((one) => one.objects === objects).map(({ version }) => version.id)
    await withObjects(store, objects, ids[0]!, (shadow) =>
      shadow.readObjects(ids, MAX_FILE_BYTES, budget, (id, bytes) => contents.set(id, bytes)),
    ).catch(() => {})
  }
  return contents
}
