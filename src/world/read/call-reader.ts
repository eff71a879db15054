/** Reads a call with what earlier calls left behind: the persistent shells' state and the scripts that the agent wrote. */
import type { ToolResult } from '../../hosts/events.ts'
import { type FilePatch, replaced, type ShellRequest, type ToolRequest } from '../../hosts/requests.ts'
import { findChecks } from '../../readers/checks/find-checks.ts'
import type { CheckContext } from '../../readers/checks/types.ts'
import type { CodeLanguage } from '../../readers/code/scan.ts'
import { keepLatest } from '../../readers/collections.ts'
import { resolvePath } from '../../readers/paths.ts'
import { Code } from '../../readers/code/code.ts'
import { readShell } from '../../readers/shell/read-shell.ts'
import type { FileEffect, ShellCommand, ShellState } from '../../readers/shell/types.ts'
import type { Call, ReadCall } from '../facts.ts'
import type { Projects } from '../projects.ts'
import type { ReadOnly } from '../read-only.ts'
import type { Workspace } from '../workspace.ts'
import { expandTasks } from './task-expansion.ts'

type Reading = Pick<Call, 'script' | 'effects' | 'checks'>

const MAX_KEPT_SCRIPTS = 200
const MAX_SCRIPT_LENGTH = 100_000
const SCRIPT_NAME = /\.(?:py|[cm]?[jt]s|rb|pl|php|sh)$/
const INTERPRETERS = [
  [/^python[\d.]*$|^py$/, 'python'],
  [/^(?:node|tsx|bun)$/, 'javascript'],
  [/^ruby$/, 'ruby'],
] as const

export class CallReader {
  readonly #workspace: Workspace
  readonly #shells = new Map<string, ShellState>()
  readonly #projects: ReadOnly<Projects>
  readonly #scripts = new Map<string, string>()
  readonly #codes = new Map<string, Code>()

  constructor(workspace: Workspace, projects: ReadOnly<Projects>) {
    this.#projects = projects
    this.#workspace = workspace
  }

  forgetShells(): void {
    this.#shells.clear()
  }

  read(request: ToolRequest): Reading {
    if (request.kind === 'shell') return this.#readShell(request)
    if (request.kind === 'patch')
      return { script: undefined, effects: request.files.flatMap((file) => this.#patchEffects(file)), checks: [] }
    if (!('path' in request)) return { script: undefined, effects: [], checks: [] }
    const path = this.#workspace.resolve(request.path)
    const effect: Call['effects'][number] =
      request.kind === 'read'
        ? { kind: 'read', path, index: 0 }
        : request.kind === 'write'
          ? { kind: 'write', path, how: 'replace', content: request.content, index: 0 }
          : { kind: 'write', path, how: 'edit', index: 0 }
    return { script: undefined, effects: [effect], checks: [] }
  }

  /** Takes in what a finished call leaves for later ones. */
  learn({ request, script, effects }: ReadCall, { status, outcome }: ToolResult): void {
    if (status !== 'ran') return
    if (request.kind === 'shell' && request.persistentShell !== undefined && script) {
      if (outcome?.isShellReset) this.#shells.delete(request.persistentShell)
      else this.#shells.set(request.persistentShell, script.endState)
    }
    for (const effect of effects) {
      if (effect.kind !== 'write' || !SCRIPT_NAME.test(effect.path)) continue
      if (effect.how === 'replace') this.#keepScript(effect.path, effect.content)
      else if (request.kind === 'edit') this.#keepScript(effect.path, replaced(this.#scripts.get(effect.path), request))
    }
  }

  #patchEffects(file: FilePatch): Call['effects'] {
    const path = this.#workspace.resolve(file.path)
    if (file.change === 'deleted') return [{ kind: 'delete', path, isRecursive: false, index: 0 }]
    if (file.change === 'created') return [{ kind: 'write', path, how: 'replace', content: file.content, index: 0 }]
    if (file.movedTo === undefined) return [{ kind: 'write', path, how: 'edit', index: 0 }]
    return [{ kind: 'move', from: path, to: this.#workspace.resolve(file.movedTo), index: 0 }]
  }

  #keepScript(path: string, text: string | undefined): void {
    this.#scripts.delete(path)
    if (text !== undefined && text.length <= MAX_SCRIPT_LENGTH) this.#scripts.set(path, text)
    keepLatest(this.#scripts, MAX_KEPT_SCRIPTS)
  }

  #readShell(request: ShellRequest): Reading {
    const workspace = this.#workspace
    const kept = request.persistentShell === undefined ? undefined : this.#shells.get(request.persistentShell)
    const typed = readShell(request.command, {
      shell: request.shell ?? workspace.shell,
      cwd: request.workdir === undefined ? (kept ?? workspace).cwd : workspace.resolve(request.workdir),
      home: workspace.home,
      variables: kept?.variables,
    })
    const script = expandTasks(typed, this.#projects, workspace.home)
    const effects: Call['effects'][number][] = []
    // A script is often written and run in one line.
    const scriptText = (path: string): string | undefined => {
      const written = effects.findLast(
        (effect) => effect.kind === 'write' && effect.how === 'replace' && effect.path === path,
      )
      return written?.kind === 'write' ? written.content : this.#scripts.get(path)
    }
    const context = { workspace: workspace.root, scriptText, codeOf: this.#codeOf }
    for (const command of script.commands) {
      for (const effect of [...command.effects, ...scriptEffects(command, context)]) {
        effects.push({ ...this.#canonical(effect), index: command.index })
      }
    }
    const checks = findChecks(script, context)
    // What a task clears away or writes on its way to a check is its own business.
    const isHousekeeping = ({ index }: { index: number }): boolean => {
      const outermost =
        script.commands[index]!.task && script.commands.find((later) => later.index > index && !later.task)
      return checks.some((check) => check.index === outermost?.index)
    }
    return { script, effects: script === typed ? effects : effects.filter((effect) => !isHousekeeping(effect)), checks }
  }

  readonly #codeOf = (path: string, language: CodeLanguage, text: string): Code => {
    const kept = this.#codes.get(path)
    if (kept?.code === text && kept.language === language) return kept
    if (this.#codes.size >= MAX_KEPT_SCRIPTS) this.#codes.clear()
    const code = new Code(language, text)
    if (text.length <= MAX_SCRIPT_LENGTH) this.#codes.set(path, code)
    return code
  }

  #canonical(effect: FileEffect): FileEffect {
    const workspace = this.#workspace
    if (workspace.realRoot === undefined || effect.kind === 'unresolved') return effect
    if ('path' in effect) return { ...effect, path: workspace.canonical(effect.path) }
    return { ...effect, from: workspace.canonical(effect.from), to: workspace.canonical(effect.to) }
  }
}

/** What a script that the session wrote does to files when this command runs it. */
function scriptEffects(command: ShellCommand, { scriptText, codeOf }: Required<CheckContext>): readonly FileEffect[] {
  if (!command.isOpaque || command.isRemote || command.inlineCode) return []
  const file = command.args.find(({ text }) => text[0] !== '-')
  if (!file || !SCRIPT_NAME.test(file.text)) return []
  const language = INTERPRETERS.find(([program]) => program.test(command.program))?.[1]
  const path = resolvePath(command.cwd, file.text) ?? ''
  const code = language && scriptText(path)
  const effects = language && code ? codeOf(path, language, code).effects(command.cwd) : []
  return effects.filter(({ kind }) => kind !== 'read')
}
