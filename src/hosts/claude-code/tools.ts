/** What a call to one of Claude Code's tools asks for. */
import { z } from 'zod'
import { isMcpTool } from '../mcp.ts'
import { readUnknownTool } from '../unknown-tools.ts'
import {
  type Args,
  byToolName,
  OTHER,
  shellRequest,
  textArgument,
  todoRequest,
  type ToolCall,
  type ToolRequest,
} from '../requests.ts'

type Reader = (args: Args, cwd: string | undefined) => ToolRequest

const edits = z.array(z.object({ old_string: z.string(), new_string: z.string() }))

/** Each command gets a new shell, in the folder where the last one ended. */
function shell(dialect: 'bash' | 'pwsh'): Reader {
  return (args, workdir) =>
    shellRequest(dialect, textArgument(args, 'command'), { workdir, isBackground: args.run_in_background === true })
}

const pathOf = (args: Args): string => textArgument(args, 'file_path') || textArgument(args, 'notebook_path')

function edit(args: Args): ToolRequest {
  const after = textArgument(args, 'new_string') || textArgument(args, 'new_source')
  return { kind: 'edit', path: pathOf(args), before: textArgument(args, 'old_string'), after }
}

function multiEdit(args: Args): ToolRequest {
  const hunks = edits.safeParse(args.edits).data?.map((one) => ({ before: one.old_string, after: one.new_string }))
  return hunks && pathOf(args) ? { kind: 'patch', files: [{ change: 'modified', path: pathOf(args), hunks }] } : OTHER
}

const READERS = byToolName<Reader>({
  Bash: shell('bash'),
  PowerShell: shell('pwsh'),
  'Read NotebookRead': (args) => ({ kind: 'read', path: pathOf(args) }),
  Write: (args) => ({ kind: 'write', path: pathOf(args), content: textArgument(args, 'content') }),
  'Edit NotebookEdit': edit,
  MultiEdit: multiEdit,
  Glob: (args, cwd) => ({
    kind: 'glob',
    pattern: textArgument(args, 'pattern'),
    folder: textArgument(args, 'path') || (cwd ?? ''),
  }),
  Grep: (args) => ({ kind: 'search', pattern: textArgument(args, 'pattern') }),
  'TodoWrite TaskCreate TaskUpdate TaskList TaskGet': (args) => todoRequest(args.todos, 'content'),
  'Task Agent Workflow': (args) => ({
    kind: 'delegate',
    ...(/^(?:Explore|Plan)$/.test(textArgument(args, 'subagent_type')) && { onlyLooks: true }),
  }),
  'AskUserQuestion ExitPlanMode': () => ({ kind: 'question' }),
})

export function readCall(name: string, args: Args, cwd: string | undefined): ToolCall {
  const request = READERS.get(name)?.(args, cwd) ?? (isMcpTool(name) ? readUnknownTool(name, args) : undefined) ?? OTHER
  const notes = typeof args.description === 'string' ? [args.description] : []
  return { name, args, request: 'path' in request && request.path === '' ? OTHER : request, notes }
}
