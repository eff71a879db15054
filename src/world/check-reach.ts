/** Which files a check can say something about: those of its own project and worktree, and of what that depends on. */
import { concerns } from '../readers/checks/scope.ts'
import { isTask } from '../readers/checks/tasks.ts'
import type { Check, CheckVerdict } from '../readers/checks/types.ts'
import { entryIn } from '../readers/collections.ts'
import { isTempPath, languageOfFile } from '../readers/files.ts'
import { baseName, isWithin, parentOf, resolvePath } from '../readers/paths.ts'
import type { Projects } from './projects.ts'
import type { ReadOnly } from './read-only.ts'
import type { Workspace } from './workspace.ts'

export type Coverage = 'yes' | 'no' | 'unknown'

/** Other packages may well import one in such a place, whether or not a manifest shows it. */
const LIBRARY = /\/(?:libs?|crates)\/|[/-](?:shared|common|core|lib|utils?|types|sdk|ui|config|db|schemas?|protocol)\//
/** A tool that is run in such a folder still works on the project above. */
const PART_OF_PROJECT = /(?:^|\/)(?:src|lib|tests?|specs?|__tests__|e2e|build|out|dist|scripts|docs?|te?mp)(?:\/|$)/

const SHELL_SCRIPT = /\.(?:sh|bash|ps1|bat|cmd)$/
const RUNS_CODE = /run|start|launch|main|demo|example|repro|debug|verif|valid|check|test|smoke|try|bench|eval|train/i

function best(answers: readonly Coverage[]): Coverage {
  return answers.includes('yes') ? 'yes' : answers.includes('unknown') ? 'unknown' : 'no'
}

export class CheckReach {
  readonly #workspace: Workspace
  readonly #projects: ReadOnly<Projects>
  /** By a check's key, the other projects in which it has reported an error. */
  readonly #reached = new Map<string, Set<string>>()

  constructor(workspace: Workspace, projects: ReadOnly<Projects>) {
    this.#workspace = workspace
    this.#projects = projects
  }

  note({ check, failures }: CheckVerdict): void {
    for (const failure of failures) {
      const path = failure.startsWith('../') ? resolvePath(check.cwd, failure.split(':', 1)[0]!) : undefined
      if (path) entryIn(this.#reached, check.key, () => new Set()).add(this.#projects.rootOf(path))
    }
  }

  covers(check: Check, path: string): Coverage {
    if (check.targets.includes(path) || this.#reached.get(check.key)?.has(this.#projects.rootOf(path))) return 'yes'
    if (check.parts && check.packages === undefined) return best(check.parts.map((part) => this.covers(part, path)))
    if (!concerns(check, path, languageOfFile(path))) return 'no'
    const { root } = this.#workspace
    if (root === undefined) return 'yes'
    // Nothing shows that a shell script of any other name loads the code.
    const isOtherScript = SHELL_SCRIPT.test(check.tool) && !RUNS_CODE.test(baseName(check.tool))
    if (check.kind === 'run' && isOtherScript && !SHELL_SCRIPT.test(path))
      return isWithin(root, check.tool) ? 'unknown' : 'no'
    const cwd = this.#workspace.canonical(check.cwd ?? this.#projects.treeOf(path))
    if (check.packages) return best(check.packages.map((name) => this.#packageCovers(check, name, cwd, path)))
    const places = check.targets.length > 0 ? check.targets.map((target) => this.#workspace.canonical(target)) : [cwd]
    return best(places.map((place) => this.#placeCovers(check, place, path)))
  }

  #packageCovers(check: Check, name: string, cwd: string, path: string): Coverage {
    const projects = this.#projects
    if (projects.treeOf(cwd) !== projects.treeOf(path)) return 'no'
    const roots = projects.treeOf(cwd) === this.#workspace.root ? projects.selectedBy(name, cwd) : []
    if (roots.length > 0) return best(roots.map((root) => this.#projectCovers(check, root, path)))
    const own = projects.rootOf(path)
    const word = baseName(name.replace(/\.{3}|^:/g, '')).toLowerCase()
    const folders = path.slice(projects.treeOf(path).length).toLowerCase().split('/').slice(1, -1)
    if (/[*!]/.test(name) || folders.some((folder) => word === folder || word.endsWith(`-${folder}`))) return 'yes'
    return own === projects.treeOf(path) || (own.includes('/packages/') && LIBRARY.test(`${own}/`))
      ? 'unknown'
      : this.#guess(check, '', path)
  }

  #placeCovers(check: Check, place: string, path: string): Coverage {
    const projects = this.#projects
    const root = this.#workspace.root!
    const tree = projects.treeOf(place)
    if (tree !== projects.treeOf(path)) return check.kind === 'run' && check.isAdHoc ? 'unknown' : 'no'
    if (!isWithin(tree, place)) {
      // In a temp folder, it is more likely a trial of this project than another one.
      const isSibling = parentOf(place) === parentOf(root) && parentOf(place) !== '/' && !isTempPath(place)
      return isSibling && check.kind !== 'run' && check.targets.length === 0 && isWithin(root, path) ? 'no' : 'yes'
    }
    // Where no manifest shows, a package script that ran in a folder shows that there is one.
    const isOwnRoot =
      !projects.isObserved &&
      place === check.cwd &&
      isTask(check) &&
      check.languages?.[0] === 'javascript' &&
      !PART_OF_PROJECT.test(place.slice(tree.length))
    return this.#projectCovers(check, isOwnRoot ? place : projects.rootOf(place), path)
  }

  #projectCovers(check: Check, root: string, path: string): Coverage {
    const projects = this.#projects
    const own = projects.rootOf(path)
    // Go's tools stop at a nested module.
    const isNestedModule = own !== root && check.tool.startsWith('go ') && projects.manifestAt(`${own}/go.mod`)
    if (projects.needsOf(root).has(own) && own !== projects.treeOf(path)) return 'yes'
    if (isWithin(root, path)) return isNestedModule ? 'no' : 'yes'
    // Settings in a folder above hold for the projects below it.
    if (root === projects.treeOf(path) || isWithin(parentOf(path), root) || projects.needsOf(root).has(own))
      return 'yes'
    // A script, or a suite that drives a whole system, reaches whatever it likes.
    if (check.kind === 'run' || /playwright|cypress|e2e/.test(check.tool + root))
      return projects.isRoot(own) && projects.isObserved ? 'unknown' : 'yes'
    return projects.isObserved && projects.isRoot(own) && own !== projects.treeOf(path)
      ? 'no'
      : this.#guess(check, root, path)
  }

  /** No manifest says whether the check's project needs the file. */
  #guess({ languages }: Check, root: string, path: string): Coverage {
    const tree = this.#projects.treeOf(path)
    const local = `${parentOf(path).slice(tree.length).split('/').slice(0, 3).join('/')}/`
    const isBelowApps = root.startsWith(`${tree}/apps/`) && local.startsWith('/packages/')
    const hasOwnImports =
      languages !== undefined && languages[0] !== 'javascript' && this.#projects.rootOf(path) === tree
    return LIBRARY.test(local) || isBelowApps || hasOwnImports ? 'unknown' : 'no'
  }
}
