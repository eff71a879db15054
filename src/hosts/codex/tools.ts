/** What a call to one of Codex's tools asks for. */
import { z } from 'zod'
import { isMcpTool } from '../mcp.ts'
import { readUnknownTool } from '../unknown-tools.ts'
import { readPatch } from '../patch.ts'
import {
  type Args,
  byToolName,
  OTHER,
  quoted,
  type ShellRequest,
  shellRequest,
  textArgument,
  todoRequest,
  type ToolCall,
  type ToolRequest,
} from '../requests.ts'

const POWERSHELL = /(?:^|[\\/])(?:pwsh|powershell)(?:\.exe)?$/i
const POSIX_SHELL = /(?:^|[\\/])(?:ba|z|da)?sh(?:\.exe)?$/i
/** Codex applies such a command itself, and starts no shell. */
const PATCH_COMMAND = /^\s*(?:cd (\S+) && )?apply_?patch\s+(?:<<\S+\s+|['"])\*\*\* Begin Patch/
const words = z.array(z.string())

function dialectOf(program: string): ShellRequest['shell'] {
  return POWERSHELL.test(program) ? 'pwsh' : POSIX_SHELL.test(program) ? 'bash' : undefined
}

/** Older tools take a program and its arguments, which are mostly a shell and its script. */
function scriptOf(argv: readonly string[]): Pick<ShellRequest, 'shell' | 'command'> {
  const shell = dialectOf(argv[0] ?? '')
  const isScript = shell !== undefined && /^-(?:l?c|command)$/i.test(argv.at(-2) ?? '')
  return isScript ? { shell, command: argv.at(-1)! } : { shell: 'bash', command: argv.map(quoted).join(' ') }
}

function commandRequest(args: Args): ToolRequest {
  const argv = words.safeParse(args.command).data
  const workdir = textArgument(args, 'workdir') || textArgument(args, 'working_directory') || undefined
  if (argv && /^apply_?patch$/.test(argv[0] ?? '')) return { kind: 'patch', files: readPatch(argv[1] ?? '', workdir) }
  const typed = textArgument(args, 'cmd') || textArgument(args, 'command')
  const script = argv ? scriptOf(argv) : { shell: dialectOf(textArgument(args, 'shell')), command: typed }
  const patch = PATCH_COMMAND.exec(script.command)
  if (patch) return { kind: 'patch', files: readPatch(script.command, patch[1] ?? workdir) }
  return shellRequest(script.shell, script.command, { workdir })
}

const READERS = byToolName<(args: Args) => ToolRequest>({
  'shell shell_command exec_command local_shell container.exec': commandRequest,
  apply_patch: (args) => ({ kind: 'patch', files: readPatch(textArgument(args, 'input')) }),
  exec: (args) => ({ kind: 'program', code: textArgument(args, 'input') }),
  'view_image read_file'(args) {
    const path = textArgument(args, 'path') || textArgument(args, 'file_path')
    return path === '' ? OTHER : { kind: 'read', path }
  },
  grep_files: (args) => ({ kind: 'search', pattern: textArgument(args, 'pattern') }),
  update_plan: (args) => todoRequest(args.plan, 'step'),
  'spawn_agent followup_task': () => ({ kind: 'delegate' }),
  request_user_input: () => ({ kind: 'question' }),
})

export function readCall(name: string, args: Args): ToolCall {
  const notes = typeof args.justification === 'string' ? [args.justification] : []
  const request = READERS.get(name)?.(args) ?? (isMcpTool(name) ? readUnknownTool(name, args) : undefined) ?? OTHER
  return { name, args, request, notes }
}
