/** What a call to one of the host's tools asks for, read from its name and arguments alone. */
import { readUnknownTool } from '../unknown-tools.ts'
import { readPatch } from '../patch.ts'
import { type Args, byToolName, OTHER, shellRequest, textArgument, todoRequest, type ToolRequest } from '../requests.ts'
import { PLUGIN_MANAGER, pluginRequest } from './plugin-manager.ts'

const NOTE_ARGUMENTS = ['description', 'justification', 'reason', 'plan', 'rollback_plan', 'verification_plan', 'note']

function commandRequest(shell: 'bash' | 'pwsh', args: Args): ToolRequest {
  return shellRequest(shell, textArgument(args, 'command'), {
    workdir: textArgument(args, 'workdir') || undefined,
    // Only the one-shot shell tools take a description, and they require it.
    persistentShell: 'description' in args ? undefined : shell,
    isBackground: args.run_in_background === true,
  })
}

function editorRequest(args: Args): ToolRequest {
  const path = textArgument(args, 'path')
  if (args.command === 'view') return { kind: 'read', path }
  if (args.command === 'create') return { kind: 'write', path, content: textArgument(args, 'file_text') }
  return { kind: 'edit', path, before: textArgument(args, 'old_str'), after: textArgument(args, 'new_str') }
}

const READERS = byToolName<(args: Args) => ToolRequest>({
  bash: (args) => commandRequest('bash', args),
  pwsh: (args) => commandRequest('pwsh', args),
  'read read_image': (args) => ({ kind: 'read', path: textArgument(args, 'file_path') }),
  str_replace_editor: editorRequest,
  write: (args) => ({ kind: 'write', path: textArgument(args, 'file_path'), content: textArgument(args, 'content') }),
  glob: (args) => ({ kind: 'glob', pattern: textArgument(args, 'pattern'), folder: textArgument(args, 'path') }),
  edit: (args) => ({
    kind: 'edit',
    path: textArgument(args, 'file_path'),
    before: textArgument(args, 'old_string'),
    after: textArgument(args, 'new_string'),
  }),
  terminal_send: (args) =>
    shellRequest(undefined, textArgument(args, 'text'), {
      persistentShell: `terminal ${textArgument(args, 'sessionId')}`,
      isBackground: args.run_in_background === true,
    }),
  apply_patch: (args) => ({ kind: 'patch', files: readPatch(textArgument(args, 'input')) }),
  [PLUGIN_MANAGER]: pluginRequest,
  grep: (args) => ({ kind: 'search', pattern: textArgument(args, 'pattern') }),
  run_code: (args) => ({ kind: 'program', code: textArgument(args, 'code') }),
  todo_write: (args) => todoRequest(args.todos, 'content'),
  update_goal: (args) => ({ kind: 'goal', completes: args.action === 'complete' }),
  'create_goal get_goal': () => ({ kind: 'goal', completes: false }),
  'subagent workflow': () => ({ kind: 'delegate' }),
  'ask_user_question exit_plan_mode': () => ({ kind: 'question' }),
})

export function readToolRequest(name: string, args: Args): ToolRequest {
  const request =
    READERS.get(name.startsWith('subagent') ? 'subagent' : name)?.(args) ?? readUnknownTool(name, args) ?? OTHER
  return 'path' in request && request.path === '' ? OTHER : request
}

export function isHostTool(name: string): boolean {
  return READERS.has(name)
}

/** Whether it is one of the host's tools that the guard need not read, and that changes no file. */
export function isQuietTool(name: string): boolean {
  return /^(?:web_(?:search|fetch)|job_(?:output|list)|wait_agent|skill|report|cordis_inspect_\w+)$/.test(name)
}

/** Whether the tool returns as soon as any message is queued for the agent's next step. */
export function waitsForInbox(name: string): boolean {
  return name === 'wait_agent'
}

export function readNotes(args: Args): string[] {
  return NOTE_ARGUMENTS.map((name) => args[name]).filter((value) => typeof value === 'string')
}
