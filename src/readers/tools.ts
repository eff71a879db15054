/** What a call to one of the host's tools asks for, read from its name and arguments alone. */
import type { ShellKind } from './shell/types.ts'

type Args = Readonly<Record<string, unknown>>

export type ToolRequest =
  | { kind: 'read'; path: string }
  | { kind: 'write'; path: string; content: string }
  | { kind: 'edit'; path: string; before: string; after: string }
  | { kind: 'glob'; pattern: string; folder: string }
  | {
      kind: 'shell'
      /** Undefined for a terminal, which runs the platform's shell. */
      shell: ShellKind | undefined
      command: string
      workdir: string | undefined
      /** Names the shell when it keeps its folder and variables between calls. */
      persistentShell: string | undefined
    }
  | { kind: 'other' }

const OTHER: ToolRequest = { kind: 'other' }

/** The argument if it is a string, and otherwise ''. */
export function textArgument(args: Args, name: string): string {
  const value = args[name]
  return typeof value === 'string' ? value : ''
}

function shellRequest(shell: ShellKind, args: Args): ToolRequest {
  return {
    kind: 'shell',
    shell,
    command: textArgument(args, 'command'),
    workdir: textArgument(args, 'workdir') || undefined,
    // Only the one-shot shell tools take a description, and they require it.
    persistentShell: 'description' in args ? undefined : shell,
  }
}

function editorRequest(args: Args): ToolRequest {
  const path = textArgument(args, 'path')
  if (args.command === 'view') return { kind: 'read', path }
  if (args.command === 'create') return { kind: 'write', path, content: textArgument(args, 'file_text') }
  return { kind: 'edit', path, before: textArgument(args, 'old_str'), after: textArgument(args, 'new_str') }
}

const readRequest = (args: Args): ToolRequest => ({ kind: 'read', path: textArgument(args, 'file_path') })

const READERS = new Map<string, (args: Args) => ToolRequest>([
  ['bash', (args) => shellRequest('bash', args)],
  ['pwsh', (args) => shellRequest('pwsh', args)],
  ['read', readRequest],
  ['read_image', readRequest],
  ['str_replace_editor', editorRequest],
  [
    'write',
    (args) => ({ kind: 'write', path: textArgument(args, 'file_path'), content: textArgument(args, 'content') }),
  ],
  ['glob', (args) => ({ kind: 'glob', pattern: textArgument(args, 'pattern'), folder: textArgument(args, 'path') })],
  [
    'edit',
    (args) => ({
      kind: 'edit',
      path: textArgument(args, 'file_path'),
      before: textArgument(args, 'old_string'),
      after: textArgument(args, 'new_string'),
    }),
  ],
  [
    'terminal_send',
    (args) => ({
      kind: 'shell',
      shell: undefined,
      command: textArgument(args, 'text'),
      workdir: undefined,
      persistentShell: `terminal ${textArgument(args, 'sessionId')}`,
    }),
  ],
])

export function readToolRequest(name: string, args: Args): ToolRequest {
  const request = READERS.get(name)?.(args) ?? OTHER
  return 'path' in request && request.path === '' ? OTHER : request
}
