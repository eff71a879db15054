/** Adds to each difference what the content and git's history say of it. Where they cannot be read, it adds nothing. */
import { bytesOf, nameOf, statOf } from '../disk/look.ts'
import { relativeTo } from '../readers/paths.ts'
import { compareVersions, MAX_COMPARED_LENGTH } from '../readers/versions/compare.ts'
import type { VersionFacts } from '../receipts/snapshots.ts'
import type { Budget } from './budget.ts'
import type { Difference } from './difference.ts'
import { outputOf } from './git.ts'
import type { Mirror } from './mirror.ts'
import type { Observer } from './observer.ts'
import type { Move } from './repository.ts'
import { areaOf, type State } from './state.ts'
import { type FileVersion, isSameContent, MODES } from './version.ts'
import { MEGABYTE, type Store } from './store.ts'

const MAX_COMPARED_BYTES = 50 * MEGABYTE
const BRINGS_HISTORY = /^(?:checkout|pull|merge|rebase|reset|clone)$/

export interface Change extends Difference {
  isFromHistory: boolean
  facts: VersionFacts
  /** A checkout writes `before` with CRLF, which its commit does not have. */
  hadCrlf: boolean
}

export interface Context {
  store: Store
  observer: Observer
  was: State
  is: State
  moves: ReadonlyMap<string, readonly Move[]>
  budget: Budget
}

export async function describeChanges(differences: readonly Difference[], context: Context): Promise<Change[]> {
  const { observer, store, was, is } = context
  const changes = differences.map((one): Change => ({ ...one, isFromHistory: false, facts: {}, hadCrlf: false }))
  for (const change of changes) {
    const { before, path } = change
    const isBorrowed = before && !before.copy && !before.notKept && !store.renew(before.id)
    const objects = isBorrowed ? (areaOf(was.areas, path) ?? areaOf(is.areas, path))?.objects : undefined
    if (objects && !statOf(objects)) change.before = { ...before!, notKept: 'unreadable' }
    else if (before?.copy) store.renew(before.copy)
  }
  for (const [root, group] of Map.groupBy(changes, ({ path }) => areaOf(is.areas, path)?.root)) {
    const mirror = root === undefined ? undefined : observer.mirrorOf(root)
    if (mirror) await addHistory(mirror, group, context).catch(() => {})
    await addFacts(mirror, group, context).catch(() => {})
  }
  return changes
}

async function addHistory(mirror: Mirror, changes: readonly Change[], { moves, budget }: Context): Promise<void> {
  const { root, shadow } = mirror
  await mirror.learnAttributes(
    changes.map(({ path }) => relativeTo(root, path)),
    budget,
  )
  for (const change of changes) {
    const { isGenerated, isCheckedOutWithCrlf, filter } = mirror.attributesOf(relativeTo(root, change.path))
    if (isGenerated) change.facts.isGenerated = true
    if (!change.before || change.before.copy || change.before.mode === MODES.link) continue
    change.hadCrlf = isCheckedOutWithCrlf
    if (filter) change.before = { ...change.before, notKept: 'filtered' }
  }
  const steps = moves.get(root) ?? []
  const commits = steps.filter(({ verb }) => !BRINGS_HISTORY.test(verb))
  if (commits.length === steps.length) return
  const input = commits.map(({ from, to }) => (/^0+$/.test(from) ? `${to}\n` : `${to} ${from}\n`)).join('')
  const args = ['diff-tree', '--stdin', '--root', '-r', '-z', '--name-only', '--no-commit-id']
  const authored = new Set(
    input &&
      outputOf(await shadow.run(args, { budget, input }))
        .split('\0')
        .map(nameOf),
  )
  for (const change of changes) {
    const { path, after, headBefore, headAfter } = change
    change.isFromHistory =
      isSameContent(after, headAfter) && !isSameContent(headBefore, headAfter) && !authored.has(relativeTo(root, path))
  }
}

async function addFacts(
  mirror: Mirror | undefined,
  changes: readonly Change[],
  { store, budget }: Context,
): Promise<void> {
  const isText = (version: FileVersion | undefined): boolean => version?.mode !== MODES.link
  const compared = changes.filter(({ before, after }) => isText(before) && isText(after))
  const committed = new Map<string, Buffer>()
  let left = MAX_COMPARED_BYTES
  const ids = compared.flatMap(({ before }) => (before && !before.copy && !before.notKept ? before.id : []))
  await mirror?.shadow.readObjects(ids, MAX_COMPARED_LENGTH, budget, (id, bytes) => {
    if ((left -= bytes.length) >= 0) committed.set(id, bytes)
  })
  for (const change of compared) {
    if (budget.needsPause) await budget.pause()
    const { path, before, after } = change
    const was = before && (committed.get(before.id) ?? store.read(before.copy ?? before.id, MAX_COMPARED_LENGTH))
    const kept = after?.copy && !after.notKept ? store.read(after.copy, MAX_COMPARED_LENGTH) : undefined
    const is = after && (kept ?? bytesOf(path, MAX_COMPARED_LENGTH))
    if ((before && !was) || (after && !is)) continue
    if (was?.includes(0) || is?.includes(0)) continue
    const isConverted = mirror !== undefined && mirror.attributesOf(relativeTo(mirror.root, path)).text !== 'never'
    const textOf = (bytes: Buffer | undefined): string | undefined =>
      isConverted ? bytes?.toString().replaceAll('\r\n', '\n') : bytes?.toString()
    Object.assign(change.facts, compareVersions(path, textOf(was), textOf(is)))
  }
}
