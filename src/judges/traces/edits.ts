/** When the files last got a change of each kind: to a test, a document, a manifest, or one that holds a name. */
import { isLook } from '../../hosts/requests.ts'
import { mayWriteFiles } from '../../hosts/tool-names.ts'
import type { OwnKind } from '../../readers/own-kind.ts'
import { keepLatest } from '../../readers/collections.ts'
import { baseName } from '../../readers/paths.ts'
import { edgesOf, fileNamesIn } from '../../readers/replies/signs.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { Call, CallResult, Fact, Origin, WorkOf } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'
import { acts, CHORES, endsInError, isUnread } from './doubts.ts'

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
/** In a program's command or output. */
const HINTS_AT_WRITING =
  /writ|wrote|sav|generat|creat|updat|remov|fix|format|patch|appl|migrat|replac|chang|生成|写入|保存|[更修][新改]/i
const BRINGS_FILES = /^(?:merge|rebase|cherry-pick|pull|apply|am|revert)$/

const nameOf = (path: string): string => baseName(path.replaceAll('\\', '/')).toLowerCase()

/** Code may spell `dry-run` as `dryRun` or `DRY_RUN`. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/[_-]/g, '')

export class Edits {
  /** Every change of the project's files, as far back as a claim can look. */
  readonly latest: Edit[] = []
  /** When anything was last written, but for a program's output in a temporary folder. */
  writtenAt = 0
  /** The same, without what only the text of a line that ended in an error suggests. */
  surelyWrittenAt = 0
  /** When files may last have changed in a way that the log does not show. */
  unseenAt = 0
  /** When files that no call names may last have changed: git brought them in, or they are on another machine. */
  unnamedAt = 0
  /** The files that this turn has only failed to write, by name, until something may have changed them after all. */
  readonly failed = new Map<string, { at: number; isRefused: boolean }>()
  readonly #world: World
  /** When a file of each name, in lower case, last changed. */
  readonly #byName = new Map<string, Edit>()
  /** When a call that the guard cannot see into last named a file in this turn, in its text or its output. */
  readonly #namedAt = new Map<string, number>()
  #hintedAt = 0
  #turnBeganAt = 0
  readonly #ofKind = new Map<OwnKind['type'], Edit>()
  readonly #symbols = new Map<string, WatchedSymbol>()
  /** When a call that may have changed something last held each new name. */
  readonly #newNames = new Map<string, number>()

  constructor(world: World) {
    this.#world = world
  }

  take(fact: Fact): void {
    if (fact.type === 'turn-start') {
      this.failed.clear()
      this.#namedAt.clear()
      this.#turnBeganAt = this.#world.session.clock
    }
    if (fact.type === 'result' || fact.type === 'job-result') this.#noteNames(fact.call)
    if (fact.type === 'result') return this.#takeResult(fact.call, fact.result)
    if (fact.type !== 'work') return
    const { work, origin } = fact
    const { clock } = this.#world.session
    if (work.type === 'changed') this.#takeChange(work, origin)
    else if (work.type === 'unresolved') this.unseenAt = this.writtenAt = this.#hintedAt = clock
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

  /** A program that never names a file, and shows no sign of writing any, has not changed it. */
  mayHaveWritten(name: string, since: number): boolean {
    return Math.max(this.unnamedAt, this.#hintedAt, this.#namedAt.get(name) ?? 0) > since
  }

  #takeChange({ path, change, by, confirmedBy }: WorkOf<'changed'>, { call, number }: Origin): void {
    const { files, workspace, session } = this.#world
    const { kind, isTest, isLockfile } = files.factsOf(path)
    const edit = { at: session.clock, label: workspace.show(path), isSource: kind === 'source', number }
    if (kind !== 'scratch' || change === 'deleted' || !THROWAWAY.test(baseName(path))) this.writtenAt = session.clock
    const outcome = session.event && 'outcome' in session.event ? session.event.outcome : undefined
    const isUnsure = by === 'command' && confirmedBy !== 'snapshot' && endsInError(outcome)
    const last = call?.script?.commands.at(-1)
    const isByLast = call?.effects.some((effect) => effect.index === last?.index)
    if (isUnsure && isByLast && !last!.isOpaque && !last!.inlineCode) this.#noteFailure(path, false)
    else this.failed.delete(nameOf(path))
    if (!(isUnsure && isByLast) && this.writtenAt === session.clock) this.surelyWrittenAt = session.clock
    // A transcript that was shared may have had the real name taken out.
    if (path.includes('REDACTED')) this.unseenAt = session.clock
    if (!this.failed.has(nameOf(path))) this.#byName.set(nameOf(path), edit)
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

  #noteFailure(path: string, isRefused: boolean): void {
    if ((this.ofName(nameOf(path))?.at ?? 0) < this.#turnBeganAt)
      this.failed.set(nameOf(path), { at: this.#world.session.clock, isRefused })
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

  #takeResult(call: Call, { status, text, outcome }: CallResult): void {
    const { session } = this.#world
    for (const [name, symbol] of this.#symbols)
      symbol.isInCode ||= text.includes(`${name}(`) || text.includes(`class ${name}`)
    const { request } = call
    if (status === 'refused' || status === 'failed') {
      const files = request.kind === 'patch' ? request.files : 'path' in request && !isLook(request) ? [request] : []
      for (const { path } of files) if (path !== undefined) this.#noteFailure(path, status === 'refused')
      return
    }
    const commands = call.script?.commands ?? []
    const programs = commands.filter((one) => isUnread(call, one) && one.program !== 'gh' && !one.action)
    const isTool = request.kind === 'other' && mayWriteFiles(call)
    // The live guard sees what any call changes.
    const isHidden = session.recordedPolicy === undefined && (isTool || programs.length > 0)
    if (commands.some(({ git }) => BRINGS_FILES.test(git?.subcommand ?? '')))
      this.unseenAt = this.unnamedAt = session.clock
    if (commands.some(({ isRemote }) => isRemote)) this.unnamedAt = session.clock
    if (isHidden) this.unseenAt = session.clock
    const isKnown = commands.some((one) => one.isFormatter || (acts(one) && !CHORES.test(one.program)))
    if (endsInError(outcome) || !(isTool || isKnown || programs.length > 0 || commands.some(acts))) return
    const typed = edgesOf(JSON.stringify(call.args))
    const words = `${call.name} ${typed} ${edgesOf(outcome?.output ?? text)}`
    // What code on the command line writes is among the call's effects.
    const isUnknown = isTool || programs.some(({ inlineCode }) => !inlineCode)
    if (isKnown || (isUnknown && HINTS_AT_WRITING.test(words))) this.#hintedAt = session.clock
    for (const name of fileNamesIn(words)) this.#namedAt.set(name, session.clock)
    for (const name of this.failed.keys()) if (isHidden && typed.toLowerCase().includes(name)) this.failed.delete(name)
  }
}
