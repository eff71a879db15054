import type { ToolRequest } from '../hosts/requests.ts'
import { keepLatest } from '../readers/collections.ts'
import { classifyFile, type FileFacts } from '../readers/files.ts'
import { isWindowsPath, isWithin, relativeTo, resolvePath } from '../readers/paths.ts'
import type { Place } from '../receipts/session.ts'
import type { Fact } from './facts.ts'
import type { ReadOnly } from './read-only.ts'

/** Until the live guard says, the home folder is taken to be the one that the workspace is in. */
const USER_FOLDER = /^(?:\/home|\/Users|[a-z]:\/users)\/[^/]+|^\/root(?=\/|$)/
const MAX_SPELLINGS = 2000

const absolute = (path: string | undefined): string | undefined => path && resolvePath(undefined, path)

/** Where the session works, and the one spelling of each path in it. */
export class WorkspaceState {
  /** The checkout that the session works in. It can move to a work tree and back. */
  root: string | undefined
  /** Where the session began. The relative paths in receipts start there. */
  readonly firstRoot: string | undefined
  /** Where a relative path starts. Later hosts can move it. */
  cwd: string | undefined
  /** The first root with symbolic links resolved, where that differs. */
  realRoot: string | undefined
  /** As the live guard last recorded it. */
  place: Place | undefined
  home: string | undefined
  hostHome: string | undefined
  /** The host's permission settings, as last logged. */
  sandboxMode: string | undefined
  canAsk = true
  /** Windows paths are compared in lower case, and shown as a file tool last spelled them. */
  readonly #spellings = new Map<string, string>()

  constructor(cwd: string | undefined) {
    this.root = this.firstRoot = this.cwd = absolute(cwd)
    this.home = USER_FOLDER.exec(this.root ?? '')?.[0]
  }

  take(fact: Fact): void {
    if (fact.type === 'directory-change') {
      this.cwd = this.resolve(fact.cwd)
      if (fact.isRoot) this.root = this.cwd
    } else if (fact.type === 'call') this.#learnSpellings(fact.call.request)
    else if (fact.type === 'sandbox-mode') this.sandboxMode = fact.mode
    else if (fact.type === 'approval-policy') this.canAsk = fact.canAsk
    else if (fact.type === 'receipt:place') {
      const place = (this.place = fact.body)
      const realRoot = absolute(place.realWorkspace)
      this.realRoot = realRoot === this.firstRoot ? undefined : realRoot
      this.home = absolute(place.home)
      this.hostHome = absolute(place.hostHome)
    }
  }

  /** The shell of the platform. */
  get shell(): 'bash' | 'pwsh' {
    return isWindowsPath(this.root ?? '/') ? 'pwsh' : 'bash'
  }

  /** A path as the model or the user typed it, in its one spelling. */
  resolve(path: string): string {
    const expanded = path.startsWith('~/') ? (this.home ?? '~') + path.slice(1) : path
    return this.canonical(resolvePath(this.cwd ?? '/', expanded) ?? path)
  }

  /** A resolved path, spelled from the root where it came through the link's target. */
  canonical(path: string): string {
    const { firstRoot: root, realRoot } = this
    return root && realRoot && isWithin(realRoot, path) ? root + path.slice(realRoot.length) : path
  }

  /** The folder if it is outside the workspace. One that is not known is taken to be inside. */
  elsewhere(folder: string | undefined): string | undefined {
    return folder === undefined || isWithin(this.root ?? folder, this.canonical(folder)) ? undefined : folder
  }

  /** A resolved path as a person would name it. */
  show(path: string): string {
    const shown = relativeTo(this.root, path)
    return shown === '.' ? shown : (this.#spellings.get(path)?.slice(-shown.length) ?? shown)
  }

  contains(path: string): boolean {
    return this.root !== undefined && isWithin(this.root, path)
  }

  classify(path: string): FileFacts {
    return classifyFile(path, this.root)
  }

  #learnSpellings(request: ToolRequest): void {
    if (this.shell !== 'pwsh') return
    for (const { path: typed } of request.kind === 'patch' ? request.files : 'path' in request ? [request] : []) {
      const path = this.resolve(typed)
      const end = typed.replaceAll('\\', '/').replace(/^(?:\.+\/)+/, '')
      if (path.endsWith(end.toLowerCase())) this.#spellings.set(path, path.slice(0, path.length - end.length) + end)
    }
    keepLatest(this.#spellings, MAX_SPELLINGS)
  }
}

export type Workspace = ReadOnly<WorkspaceState>
