/** What the log shows the session to have made or copied. The live guard's look at the files overrides it. */
import { keepLatest } from '../readers/collections.ts'
import { baseName, isWithin, nearestIn, parentOf, resolvePath } from '../readers/paths.ts'
import { archiveOf } from '../readers/risk/backup-before.ts'
import { USUAL_FOLDER } from '../readers/risk/places.ts'
import { readArguments } from '../readers/shell/arguments.ts'
import type { ShellCommand } from '../readers/shell/types.ts'
import { detach, wordSet } from '../readers/text.ts'
import type { Call, CallResult, Fact } from './facts.ts'
import type { Files } from './files.ts'
import type { ReadOnly } from './read-only.ts'
import type { Session } from './session.ts'
import type { Workspace } from './workspace.ts'

const MAX_KEPT_COPIES = 200
const ENGINES = wordSet('docker podman')
const NAMED_CONTAINER =
  /\b(?:docker|podman) (?:container )?(?:run|create) .{0,2000}?--name[= ]["']?([\w.-]+)["']?(?:\s|$)/s
const ADDED_FILE = /^ create mode \d+ (.+)$/gm

type Parts = { session: ReadOnly<Session>; workspace: Workspace; files: ReadOnly<Files> }

export class OwnWork {
  readonly containers = new Set<string>()
  /** The files that the session's latest commit added. */
  lastCommitted: readonly string[] = []
  readonly #parts: Parts
  readonly #folders = new Set<string>()
  /** The folders in which the session has read a file that it did not make. */
  readonly #inhabited = new Set<string>()
  readonly #copies = new Map<string, { to: string; clock: number }>()

  constructor(parts: Parts) {
    this.#parts = parts
  }

  take(fact: Fact): void {
    if (fact.type === 'result') return this.#follow(fact.call, fact.result)
    if (fact.type !== 'work') return
    const { work } = fact
    if (work.type !== 'observed' || work.state !== 'present' || this.hasMade(work.path)) return
    for (let at = parentOf(work.path); !this.#inhabited.has(at); at = parentOf(at)) this.#inhabited.add(detach(at))
  }

  hasChanged(path: string): boolean {
    return this.#parts.files.get(path) !== undefined || nearestIn(this.#folders, path) !== undefined
  }

  hasMade(path: string): boolean {
    return this.#parts.files.get(path)?.isOwn === true || nearestIn(this.#folders, path) !== undefined
  }

  /** All that the log shows of the folder is the session's own, and there is some. */
  hasFilled(folder: string): boolean {
    return this.#parts.files.isAllOwn(folder) && this.mayBeNew(folder)
  }

  /** An earlier call copied the path or a folder above it, and neither side has changed since. */
  copyOf(path: string): string | undefined {
    const from = nearestIn(this.#copies, path)
    if (from === undefined) return undefined
    const copy = this.#copies.get(from)!
    const { files } = this.#parts
    const isStale = [...files.within(from), ...files.within(copy.to)].some(({ touchedAt }) => touchedAt > copy.clock)
    return isStale ? undefined : copy.to
  }

  /** Nothing in the log shows that the folder held anything before the session. */
  mayBeNew(folder: string): boolean {
    const { root } = this.#parts.workspace
    return !this.#inhabited.has(folder) && !USUAL_FOLDER.test(baseName(folder)) && !isWithin(folder, root ?? folder)
  }

  #follow({ script, effects }: Call, { outcome }: CallResult): void {
    if (!script || outcome?.exit !== 0) return
    for (const effect of effects) {
      if (effect.kind === 'copy' && script.commands[effect.index]!.successShowsInExit) {
        this.#noteCopy(effect.from, effect.to)
      } else if (effect.kind === 'delete') {
        for (const [from, { to }] of this.#copies) if (isWithin(effect.path, to)) this.#copies.delete(from)
      }
    }
    for (const command of script.commands) {
      this.#followContainer(command, outcome.output)
      if (command.isRemote) continue
      const archive = command.successShowsInExit ? archiveOf(command) : undefined
      for (const source of archive?.sources ?? []) this.#noteCopy(source, archive!.to)
      if (command.program === 'git') this.#followGit(command, outcome.output)
      else if (command.program === 'mkdir') {
        for (const { text, isLiteral } of readArguments(command.args).operands) {
          const folder = isLiteral && resolvePath(command.cwd, text)
          if (folder && this.mayBeNew(folder)) this.#noteFolder(folder)
        }
      }
    }
  }

  #noteCopy(from: string, to: string): void {
    this.#copies.delete(from)
    this.#copies.set(detach(from), { to: detach(to), clock: this.#parts.session.clock })
    keepLatest(this.#copies, MAX_KEPT_COPIES)
  }

  /** An engine refuses a name that is taken, so a container that started under one is new. */
  #followContainer({ program, wrappers, text }: ShellCommand, output: string): void {
    if (!ENGINES.has(program) && !wrappers.some((name) => ENGINES.has(name))) return
    const name = NAMED_CONTAINER.exec(text)?.[1]
    if (name && !wrappers.includes('ssh') && !output.includes('already in use')) this.containers.add(detach(name))
  }

  #followGit(command: ShellCommand, output: string): void {
    const git = command.git
    const isCloned = git?.made?.by === 'clone' && (command.successShowsInExit || output.includes('Cloning into'))
    if (isCloned || (git?.made?.by === 'worktree' && !output.includes('already exists'))) {
      this.#noteFolder(git.made!.folder)
    } else if (git?.subcommand === 'commit') {
      this.lastCommitted = [...output.matchAll(ADDED_FILE)].flatMap(
        ([, name]) => resolvePath(git.cwd, detach(name!)) ?? [],
      )
    }
  }

  /** Only where no guard could look: `mkdir -p` also succeeds on a folder that is full. */
  #noteFolder(folder: string): void {
    if (this.#parts.session.recordedPolicy === undefined) this.#folders.add(detach(folder))
  }
}
