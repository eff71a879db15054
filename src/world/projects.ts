/** The projects of the workspace: from the live guard's receipts, or else from the manifests that the log shows. */
import picomatch from 'picomatch'
import type { ToolResult } from '../hosts/events.ts'
import { replaced } from '../hosts/requests.ts'
import { entryIn } from '../readers/collections.ts'
import { baseName, isWithin, nearestIn, parentOf, resolvePath } from '../readers/paths.ts'
import { formatOf, type Manifest, readManifest } from '../readers/projects/manifests.ts'
import { detach, wordList } from '../readers/text.ts'
import type { Fact, ReadCall } from './facts.ts'
import type { Workspace } from './workspace.ts'

const MAX_MANIFESTS = 1000
const MAX_SHOWN_LENGTH = 100_000
const NUMBERED_LINE = /^ *\d+(?:: ?|→|\t)(.*)/gm
/** Where no manifest shows, these are the usual places of a monorepo's packages, and of git's worktrees. */
const USUAL_PACKAGE =
  /^\/(?:(?:packages|apps|crates|services|modules|libs|plugins)\/[^/]+|frontend|backend|client|server)(?=\/|$)/
const USUAL_WORKTREE = /^.*[/._-]worktrees?\/[^/]+/

export class Projects {
  /** The live guard has looked, so a folder without a manifest is no project. */
  isObserved = false
  readonly #workspace: Workspace
  /** By folder, then by path. */
  readonly #manifests = new Map<string, Map<string, Manifest>>()
  readonly #roots = new Set<string>()
  readonly #byName = new Map<string, string>()
  readonly #trees = new Set<string>()
  /** The text of each manifest that the log has shown, so that an edit can be followed. */
  readonly #shown = new Map<string, string>()
  readonly #needs = new Map<string, ReadonlySet<string>>()

  constructor(workspace: Workspace) {
    this.#workspace = workspace
  }

  take(fact: Fact): void {
    if (fact.type === 'receipt:projects') {
      this.isObserved = true
      for (const { path, ...manifest } of fact.body.manifests) this.#set(this.#workspace.resolve(path), manifest)
      for (const path of fact.body.gone) this.#set(this.#workspace.resolve(path), undefined)
      for (const path of fact.body.worktrees) this.#trees.add(this.#workspace.resolve(path))
    } else if (fact.type === 'result') this.learn(fact.call, fact.result)
  }

  learn(call: ReadCall, result: ToolResult): void {
    if (!this.isObserved && result.status === 'ran') this.#follow(call, result)
  }

  get hasManifests(): boolean {
    return this.#manifests.size > 0
  }

  manifestAt(path: string): Manifest | undefined {
    return this.#manifests.get(parentOf(path))?.get(path)
  }

  /** The manifests in a folder, by their paths. */
  manifestsIn(folder: string): ReadonlyMap<string, Manifest> {
    return this.#manifests.get(folder) ?? new Map()
  }

  /** The folder of the innermost project that holds the path; that of its working tree if there is none. */
  rootOf(path: string): string {
    const tree = this.treeOf(path)
    const usual =
      this.isObserved || !isWithin(tree, path) ? '' : (USUAL_PACKAGE.exec(path.slice(tree.length))?.[0] ?? '')
    const known = nearestIn(this.#roots, path)
    return known !== undefined && (known.length > tree.length + usual.length || !isWithin(tree, path))
      ? known
      : tree + usual
  }

  /** The git worktree that holds the path, or else the workspace. */
  treeOf(path: string): string {
    const { root = '/' } = this.#workspace
    const tree =
      nearestIn(this.#trees, path) ?? (path.includes('worktree') ? USUAL_WORKTREE.exec(path)?.[0] : undefined)
    const isOfWorkspace = tree === undefined || (isWithin(tree, root) && isWithin(root, path))
    return isOfWorkspace || (this.isObserved && isWithin(root, tree) && !this.#trees.has(tree)) ? root : tree
  }

  isRoot(folder: string): boolean {
    return this.#roots.has(folder)
  }

  /** The known projects that `--filter` or `-p` picks, by name, by pattern or by folder. */
  selectedBy(selector: string, cwd: string | undefined): string[] {
    const wanted = selector.replace(/^\.{3}\^?|\^?\.{3}$|[{}]|^:/g, '')
    const folder = resolvePath(cwd, wanted) ?? wanted
    if (/[*?]/.test(wanted)) {
      const matches = picomatch([wanted, folder], { noextglob: true })
      return [...this.#byName].flatMap(([name, root]) => (matches(name) || matches(root) ? root : []))
    }
    const named = this.#byName.get(wanted) ?? (this.#roots.has(folder) ? folder : undefined)
    return named ? [named] : [...this.#byName].flatMap(([name, root]) => (baseName(name) === wanted ? root : []))
  }

  /** The known projects below a folder. */
  rootsBelow(folder: string): string[] {
    const tree = this.treeOf(folder)
    return [...this.#roots].filter((root) => root !== folder && isWithin(folder, root) && this.treeOf(root) === tree)
  }

  /** The folders of all the projects that one depends on, however indirectly. */
  needsOf(root: string): ReadonlySet<string> {
    const kept = this.#needs.get(root)
    if (kept) return kept
    const needed = new Set([root])
    for (const folder of needed) {
      for (const { needs } of this.manifestsIn(folder).values())
        for (const need of needs)
          if (this.#byName.has(need) || /^(?:\w:)?\//.test(need)) needed.add(this.#byName.get(need) ?? need)
    }
    this.#needs.set(root, needed)
    return needed
  }

  /** The tasks that a runner finds from a folder. All but make look in the folders above it too. */
  tasksOf(runner: string, from: string): { folder: string; tasks: Manifest['tasks'] } | undefined {
    for (let folder = from; ; folder = parentOf(folder)) {
      for (const [path, { tasks }] of this.#manifests.get(folder) ?? [])
        if (wordList(formatOf(path)?.runners ?? '').includes(runner)) return { folder, tasks }
      // A manifest that the log has not shown may be nearer.
      if (!this.isObserved || runner.endsWith('make') || parentOf(folder) === folder) return undefined
    }
  }

  #set(path: string, manifest: Manifest | undefined): void {
    const folder = detach(parentOf(path))
    if (path.includes('/node_modules/') || (this.#manifests.size >= MAX_MANIFESTS && !this.#manifests.has(folder)))
      return
    const ofFolder = entryIn(this.#manifests, folder, () => new Map())
    if (manifest) ofFolder.set(detach(path), manifest)
    else ofFolder.delete(path)
    if ([...ofFolder.keys()].some((other) => !formatOf(other)?.isTaskList)) this.#roots.add(folder)
    else this.#roots.delete(folder)
    if (manifest?.name && this.treeOf(folder) === (this.#workspace.root ?? '/')) this.#byName.set(manifest.name, folder)
    this.#needs.clear()
  }

  #follow({ request, effects, script }: ReadCall, { text, outcome }: ToolResult): void {
    for (const effect of effects) {
      if (!('path' in effect) || !formatOf(effect.path)) continue
      const { path } = effect
      if (effect.kind === 'read') {
        const isPrintedAlone =
          script?.commands.length === 1 && script.commands[0]!.program === 'cat' && effects.length === 1
        const numbered = script ? '' : Array.from(text.matchAll(NUMBERED_LINE), (match) => match[1]).join('\n')
        const shown = isPrintedAlone && outcome?.exit === 0 ? outcome.output : numbered
        if (shown.length > (this.#shown.get(path)?.length ?? 0)) this.#show(path, shown)
      } else if (request.kind === 'edit') this.#show(path, replaced(this.#shown.get(path), request))
      else this.#show(path, effect.kind === 'write' && effect.how === 'replace' ? effect.content : undefined)
    }
    for (const { git } of script?.commands ?? [])
      if (git?.made?.by === 'worktree') this.#trees.add(detach(git.made.folder))
  }

  #show(path: string, text: string | undefined): void {
    const manifest = text === undefined || text.length > MAX_SHOWN_LENGTH ? undefined : readManifest(path, text)
    if (manifest && this.#shown.size < MAX_MANIFESTS) this.#shown.set(detach(path), detach(text!))
    else this.#shown.delete(path)
    if (manifest || this.manifestAt(path)) this.#set(path, manifest ?? { ...this.manifestAt(path)!, tasks: {} })
  }
}
