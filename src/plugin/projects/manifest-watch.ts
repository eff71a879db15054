/** Finds the workspace's manifests, and says which of them differ from what the log holds. */
import { isDeepStrictEqual } from 'node:util'
import type { z } from 'zod'
import { isWithin, parentOf, resolvePath } from '../../readers/paths.ts'
import { formatOf, type Manifest, readManifest } from '../../readers/projects/manifests.ts'
import type { projectsReceipt } from '../../receipts/projects.ts'
import { entriesOf, textOf } from '../../disk/look.ts'

type Projects = z.output<typeof projectsReceipt.schema>

/** A folder beyond these is looked at once a call or a change leads there. */
const MAX_WALKED_FOLDERS = 3000
const MAX_MANIFESTS = 1000
const MAX_MANIFEST_BYTES = 300_000
const NO_PROJECT = /^(?:\..*|node_modules|vendor|venv|site-packages|__pycache__|target|dist|Pods)$/

export class ManifestWatch {
  /** By folder, then by path. A folder that has been looked at has an entry. */
  readonly #found = new Map<string, Map<string, Manifest>>()
  readonly #recorded = new Map<string, Manifest>()
  readonly #walked = new Set<string>()
  readonly #stale = new Set<string>()

  /** What the log already holds may have changed since. */
  remember({ manifests, gone }: Projects): void {
    for (const { path, ...manifest } of manifests) {
      if (this.#found.has(parentOf(path))) continue
      this.#recorded.set(path, manifest)
      this.#stale.add(parentOf(path))
    }
    for (const path of gone) this.#recorded.delete(path)
  }

  /** The file has changed, or may have. */
  touch(path: string): void {
    if (formatOf(path)) this.#stale.add(parentOf(path))
    this.visit(parentOf(path))
  }

  /** Work goes on in this folder, so the manifests at and above it matter. */
  visit(folder: string): void {
    const tree = [...this.#walked].find((root) => isWithin(root, folder)) ?? folder
    for (let at = folder; !at.includes('/node_modules'); at = parentOf(at)) {
      if (!this.#found.has(at)) this.#stale.add(at)
      if (at === tree) break
    }
  }

  /** Undefined when there is nothing new to record. */
  look(root: string, worktrees: readonly string[]): Projects | undefined {
    const fresh = [root, ...worktrees].filter((tree) => !this.#walked.has(tree))
    for (const tree of fresh) this.#walk(tree)
    const hasChanged = [...this.#stale].filter((folder) => this.#read(folder).hasChanged).length > 0
    if (fresh.length === 0 && !hasChanged) return undefined
    const news = { ...this.#differences(), worktrees: fresh.filter((tree) => tree !== root) }
    return fresh.length + news.manifests.length + news.gone.length > 0 ? news : undefined
  }

  #walk(tree: string): void {
    this.#walked.add(tree)
    const folders = [tree]
    for (let at = 0; at < folders.length && at < MAX_WALKED_FOLDERS; at++)
      for (const folder of this.#read(folders[at]!).below) folders.push(folder)
  }

  #read(folder: string): { below: string[]; hasChanged: boolean } {
    const manifests = new Map<string, Manifest>()
    const below: string[] = []
    for (const entry of entriesOf(folder)) {
      const isWanted = entry.isDirectory() ? !NO_PROJECT.test(entry.name) : formatOf(entry.name)
      if (!isWanted) continue
      const path = resolvePath(folder, `./${entry.name}`)!
      if (entry.isDirectory()) below.push(path)
      else {
        const text = textOf(path, MAX_MANIFEST_BYTES) ?? ''
        // One that does not parse still marks a project.
        manifests.set(path, readManifest(path, text) ?? { needs: [], tasks: {} })
      }
    }
    const hasChanged = !isDeepStrictEqual(manifests, this.#found.get(folder) ?? new Map())
    this.#found.set(folder, manifests)
    this.#stale.delete(folder)
    return { below, hasChanged }
  }

  #differences(): Pick<Projects, 'manifests' | 'gone'> {
    const found = new Map([...this.#found.values()].flatMap((manifests) => [...manifests]).slice(0, MAX_MANIFESTS))
    const names = new Set([...found.values()].map(({ name }) => name))
    const gone = [...this.#recorded.keys()].filter((path) => !found.has(path))
    const manifests: Projects['manifests'] = []
    for (const [path, { name, needs, tasks }] of found) {
      // Only what it needs of the workspace's own projects is worth a place in the log.
      const manifest = {
        ...(name && { name }),
        needs: needs.filter((need) => names.has(need) || this.#found.has(need)),
        tasks,
      }
      if (!isDeepStrictEqual(manifest, this.#recorded.get(path))) manifests.push({ path, ...manifest })
      this.#recorded.set(path, manifest)
    }
    for (const path of gone) this.#recorded.delete(path)
    return { manifests, gone }
  }
}
