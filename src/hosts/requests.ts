/** What a call asks for, whichever agent's tool carries it. */
import { isRecord } from './json.ts'

export type Args = Readonly<Record<string, unknown>>

/** A piece of a file's text, and what took its place. */
export interface Replacement {
  before: string
  after: string
}

export function replaced(text: string | undefined, { before, after }: Replacement): string | undefined {
  return text?.replace(before, () => after)
}

/** One file's part of a patch. */
export type FilePatch =
  | { change: 'created'; path: string; content: string }
  | { change: 'modified'; path: string; hunks: readonly Replacement[]; movedTo?: string }
  | { change: 'deleted'; path: string }

/** Paths are as the model typed them. Stored receipts hold digests of `write` and `edit`, so those gain no field. */
export type ToolRequest =
  | { kind: 'read'; path: string }
  | { kind: 'write'; path: string; content: string }
  | ({ kind: 'edit'; path: string } & Replacement)
  | { kind: 'patch'; files: readonly FilePatch[] }
  | { kind: 'glob'; pattern: string; folder: string }
  | { kind: 'search'; pattern: string }
  | {
      kind: 'shell'
      /** Undefined for a terminal, which runs the platform's shell. */
      shell: 'bash' | 'pwsh' | undefined
      command: string
      workdir: string | undefined
      /** Names the shell when it keeps its folder and variables between calls. */
      persistentShell: string | undefined
      isBackground: boolean
    }
  /** Code that makes calls of its own. */
  | { kind: 'program'; code: string }
  /** Work for other agents, which only their logs show. With `onlyLooks` they have no tool that edits. */
  | { kind: 'delegate'; onlyLooks?: true }
  | { kind: 'goal'; completes: boolean }
  /** `items` is the whole list, where the call gives it. */
  | { kind: 'todo'; items: readonly { text: string; isDone: boolean }[] | undefined }
  /** The human's answers come with the result. */
  | { kind: 'question' }
  /** One of the guard's own tools, or one that it does not know. `sql` is what it hands to a database. */
  | { kind: 'other'; sql?: string }

export interface ToolCall {
  /** As logged: for digests, for display, and for tools of the kind `other`. */
  name: string
  args: Args
  request: ToolRequest
  /** The arguments that speak to the reader and not to the tool, such as a description. */
  notes: readonly string[]
}

export const OTHER: ToolRequest = { kind: 'other' }

export type ShellRequest = Extract<ToolRequest, { kind: 'shell' }>

/** In the foreground, in a new shell and the session's folder, unless `details` say otherwise. */
export function shellRequest(
  shell: ShellRequest['shell'],
  command: string,
  details?: Partial<ShellRequest>,
): ShellRequest {
  return {
    kind: 'shell',
    shell,
    command,
    workdir: undefined,
    persistentShell: undefined,
    isBackground: false,
    ...details,
  }
}

/** `textField` holds each step's words. */
export function todoRequest(steps: unknown, textField: string): ToolRequest {
  const isStep = (step: unknown): step is Record<string, string> =>
    isRecord(step) && typeof step[textField] === 'string' && typeof step.status === 'string'
  const listed = Array.isArray(steps) && steps.every(isStep) ? steps : undefined
  return {
    kind: 'todo',
    items: listed?.map((step) => ({ text: step[textField]!, isDone: step.status === 'completed' })),
  }
}

/** Each key of `readers` is one tool's name, or several. */
export function byToolName<Reader>(readers: Record<string, Reader>): ReadonlyMap<string, Reader> {
  return new Map(Object.entries(readers).flatMap(([names, reader]) => names.split(' ').map((name) => [name, reader])))
}

export function isLook({ kind }: ToolRequest): boolean {
  return kind === 'read' || kind === 'glob' || kind === 'search'
}

/** What tells the call from others: its command, its paths, its pattern, or else its first note. */
export function subjectOf({ request, notes }: ToolCall): string {
  if (request.kind === 'shell') return request.command
  if (request.kind === 'other' && request.sql !== undefined) return request.sql
  if (request.kind === 'patch') return request.files.map(({ path }) => path).join(', ')
  return 'path' in request ? request.path : 'pattern' in request ? request.pattern : (notes[0] ?? '')
}

/** The argument if it is a string, and otherwise ''. */
export function textArgument(args: Args, name: string): string {
  const value = args[name]
  return typeof value === 'string' ? value : ''
}

/** A text as one word of a POSIX shell, in quotes whether or not it needs them. */
export function inQuotes(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`
}

/** A text as one word of a POSIX shell. */
export function quoted(word: string): string {
  return /^[\w./:=@%+-]+$/.test(word) ? word : inQuotes(word)
}
