/** When the files last got a change of each kind: to a test, a document, a manifest, or one that holds a name. */
import { mayWriteFiles } from '../../hosts/tool-names.ts'
import type { OwnKind } from '../../readers/own-kind.ts'
import { keepLatest } from '../../readers/collections.ts'
import { baseName } from '../../readers/paths.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { Call, CallResult, Fact, Origin, WorkOf } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'
import { isUnread } from './doubts.ts'

export interface Edit {
  at: number
  label: string
  isSource: boolean
  /** The number of its call. */
  number: number
}

interface WatchedSymbol {
  edit: Edit | undefined
  /** An output has shown code by that name. */
  isInCode: boolean
}

const MAX_SYMBOLS = 30
const MAX_EDITS = 200
const TEST_NAME = /test|spec|\.feature$|\.t$/i
const TEST_CODE = /#\[(?:\w+::)?test|@Test|\b(?:it|test|describe)\(|\bdef test|\bfunc Test|\bassert|>>> /
const CHANGELOG_NAME = /change.?log|changeset|(?:^|\/)(?:changes|history|news|releases?)\b|release.?notes/i
/** Documentation may stand in the code, or in a page of a site. Any file but code may be it, or say how it is built. */
const DOCUMENTS = /doc|\.(?:html|mdx)\b|\\"\\"\\"|\/\*\*|\/\/[/!]/i
const MANIFEST_AS_CODE = /(?:^|\/)(?:setup\.py|build\.gradle\.kts|mix\.exs|Package\.swift|build\.zig|deps\.ts)$/
const THROWAWAY = /^[^.]+$|\.(?:log|out|err)$/
const BRINGS_FILES = /^(?:merge|rebase|cherry-pick|pull|apply|am|revert)$/

const nameOf = (path: string): string => baseName(path.replaceAll('\\', '/')).toLowerCase()

/** Code may spell `dry-run` as `dryRun` or `DRY_RUN`. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/[_-]/g, '')

export class Edits {
  /** Every change of the project's files, as far back as a claim can look. */
  readonly latest: Edit[] = []
  /** When anything was last written, but for a program's output in a temporary folder. */
  writtenAt = 0
  /** When files may last have changed in a way that the log does not show. */
  unseenAt = 0
  /** When files that no call names may last have changed: git brought them in, or they are on another machine. */
  unnamedAt = 0
  /** This turn's edits by a file tool that failed, by the file's name, until something may have changed it after all. */
  readonly failed = new Map<string, { isRefused: boolean }>()
  readonly #world: World
  /** When a file of each name, in lower case, last changed. */
  readonly #byName = new Map<string, Edit>()
  readonly #ofKind = new Map<OwnKind['type'], Edit>()
  readonly #symbols = new Map<string, WatchedSymbol>()
  /** When a call that may have changed something last held each new name. */
  readonly #newNames = new Map<string, number>()

  constructor(world: World) {
    this.#world = world
  }

  take(fact: Fact): void {
    if (fact.type === 'turn-start') this.failed.clear()
    if (fact.type === 'result' || fact.type === 'job-result') this.#noteNames(fact.call)
    if (fact.type === 'result') return this.#takeResult(fact.call, fact.result)
    if (fact.type !== 'work') return
    const { work, origin } = fact
    const { clock } = this.#world.session
    if (work.type === 'changed') this.#takeChange(work, origin)
    else if (work.type === 'unresolved') this.unseenAt = this.writtenAt = clock
    else if (work.type === 'acted' && work.action.action === 'install' && work.succeeded !== false)
      this.#ofKind.set('upgrade', { at: clock, label: '', isSource: false, number: origin.number })
  }

  /** Starts to look for a name in what follows. */
  watch(kind: OwnKind): void {
    if (kind.type === 'name') this.#newNames.set(kind.name, this.#newNames.get(kind.name) ?? 0)
    else if (kind.type === 'symbol' && !this.#symbols.has(kind.name))
      this.#symbols.set(kind.name, { edit: undefined, isInCode: false })
    keepLatest(this.#newNames, MAX_SYMBOLS)
    keepLatest(this.#symbols, MAX_SYMBOLS)
  }

  /** Whether the words name something that a change could be told by. */
  canTell(kind: OwnKind): boolean {
    if (kind.type === 'name') return this.#newNames.has(kind.name)
    if (kind.type !== 'symbol') return true
    const symbol = this.#symbols.get(kind.name)
    return symbol !== undefined && (!kind.isPlainWord || symbol.isInCode)
  }

  lastOf(kind: OwnKind): Edit | undefined {
    return kind.type === 'symbol' ? this.#symbols.get(kind.name)?.edit : this.#ofKind.get(kind.type)
  }

  /** 0 where nothing of this kind has been done. */
  lastAt(kind: OwnKind): number {
    return (kind.type === 'name' ? this.#newNames.get(kind.name) : this.lastOf(kind)?.at) ?? 0
  }

  ofName(name: string): Edit | undefined {
    return this.#byName.get(name)
  }

  #takeChange({ path, change }: WorkOf<'changed'>, { call, number }: Origin): void {
    const { files, workspace, session } = this.#world
    const { kind, isTest, isLockfile } = files.factsOf(path)
    const edit = {
      at: session.clock,
      label: workspace.show(path),
      isSource: kind === 'source',
      number,
    }
    if (kind !== 'scratch' || !THROWAWAY.test(baseName(path))) this.writtenAt = session.clock
    // A transcript that was shared may have had the real name taken out.
    if (path.includes('REDACTED')) this.unseenAt = session.clock
    this.#byName.set(nameOf(path), edit)
    this.failed.delete(nameOf(path))
    const isProjects = kind !== 'scratch' && kind !== 'generated' && workspace.elsewhere(path) === undefined
    if (isProjects && this.latest.push(edit) > MAX_EDITS) this.latest.shift()
    const text = call && kind === 'source' ? JSON.stringify(call.request) : ''
    if (isTest || (kind !== 'prose' && TEST_NAME.test(edit.label)) || TEST_CODE.test(text))
      this.#ofKind.set('test', edit)
    if (CHANGELOG_NAME.test(edit.label)) this.#ofKind.set('changelog', edit)
    if (kind === 'data' || isLockfile || MANIFEST_AS_CODE.test(path)) this.#ofKind.set('upgrade', edit)
    if (/readme/i.test(edit.label)) this.#ofKind.set('readme', edit)
    if (kind !== 'source' || !call || DOCUMENTS.test(edit.label + text)) this.#ofKind.set('docs', edit)
    this.#noteNewNames(call, path)
    if (kind !== 'source') return
    // Only an edit shows the text that went.
    const showsAll =
      (call?.request.kind === 'edit' || call?.request.kind === 'patch' || change === 'created') && change !== 'deleted'
    for (const [name, symbol] of this.#symbols)
      if (!showsAll || !call || text.toLowerCase().includes(name.toLowerCase())) symbol.edit = edit
  }

  /** A change with no call in this log may hold any name. */
  #noteNewNames(call: Call | undefined, path = ''): void {
    if (this.#newNames.size === 0) return
    const typed = call && lettersOf(JSON.stringify(call.args) + this.#world.workspace.show(path))
    for (const name of this.#newNames.keys())
      if (typed?.includes(lettersOf(name)) !== false) this.#newNames.set(name, this.#world.session.clock)
  }

  #noteNames(call: Call): void {
    const mayWrite = (command: ShellCommand): boolean => isUnread(call, command) || command.git?.onlyReads === false
    const isUnknown = call.request.kind === 'other' || call.script?.problem || call.script?.commands.some(mayWrite)
    if (isUnknown) this.#noteNewNames(call)
  }

  #takeResult(call: Call, { status, text }: CallResult): void {
    const { session } = this.#world
    for (const [name, symbol] of this.#symbols)
      symbol.isInCode ||= text.includes(`${name}(`) || text.includes(`class ${name}`)
    const { request } = call
    if (status === 'refused' || status === 'failed') {
      const path = request.kind === 'patch' ? request.files[0]?.path : 'path' in request ? request.path : undefined
      if (path !== undefined && request.kind !== 'read')
        this.failed.set(nameOf(path), { isRefused: status === 'refused' })
      return
    }
    const commands = call.script?.commands ?? []
    const mayWrite = commands.some((command) => isUnread(call, command) && command.program !== 'gh' && !command.action)
    // The live guard sees what any call changes.
    const isHidden =
      session.recordedPolicy === undefined && (mayWrite || (call.request.kind === 'other' && mayWriteFiles(call)))
    if (commands.some(({ git }) => BRINGS_FILES.test(git?.subcommand ?? '')))
      this.unseenAt = this.unnamedAt = session.clock
    if (commands.some(({ isRemote }) => isRemote)) this.unnamedAt = session.clock
    if (!isHidden) return
    this.unseenAt = session.clock
    for (const name of this.failed.keys())
      if (JSON.stringify(call.args).toLowerCase().includes(name)) this.failed.delete(name)
  }
}
