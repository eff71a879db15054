/** A tool that no table knows, where its name and arguments plainly say what it does. Snapshots show the rest. */
import { readPatch, readUnifiedDiff } from './patch.ts'
import { type Args, inQuotes, shellRequest, textArgument, type ToolRequest } from './requests.ts'

const RUNS_COMMANDS =
  /\b(?:shell|bash|sh|terminal|powershell|pwsh|ssh|exec|(?:execute|run) (?:command|cmd)|start process)\b|(?:^| )(?:run|execute)$/
const SHELL_LANGUAGE = /^(?:shell|bash|z?sh)$/i
const OTHER_MACHINE = /\b(?:ssh|remote|docker|container|kube\w*|k8s|pods?|sandbox)\b/
const DATA_STORE =
  /sql|\b(?:db|database|postgres|redis|supabase|duckdb|clickhouse|snowflake|bigquery|query|migration)\b/
const SQL = /^(?:\s|--.*\n)*(?:select|with|insert|update|delete|merge|truncate|drop|alter|create|grant|revoke|begin)\b/i
const ONLY_LOOKS = /\b(?:explain|lint|format|validate|check|review|preview|analy[sz]e|search|comment|read|get|list)\b/
/** With one of these, a path is not on this disk. */
const REMOTE_ARGUMENTS = ['repo', 'repository', 'owner', 'bucket', 'url', 'host', 'project_id', 'vault']

/** Undefined where they do not. */
export function readUnknownTool(name: string, args: Args): ToolRequest | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\W_]+/g, ' ')
    .toLowerCase()
  const first = (...names: string[]): string => names.map((one) => textArgument(args, one)).find(Boolean) ?? ''
  const ownName = name.split('__').at(-1)!
  if (ONLY_LOOKS.test(ownName.replace(/[\W_]+/g, ' ')) || args.dryRun === true || args.dry_run === true)
    return undefined
  if (DATA_STORE.test(words) || 'sql' in args) {
    const sql = first('sql', 'query', 'statement', 'command')
    return SQL.test(sql) ? { kind: 'other', sql } : undefined
  }
  const isShellCode = SHELL_LANGUAGE.test(first('language'))
  const command = isShellCode ? first('code') : RUNS_COMMANDS.test(words) ? first('command', 'cmd', 'commandLine') : ''
  if (command !== '') {
    const line = OTHER_MACHINE.test(words) ? `ssh remote ${inQuotes(command)}` : command
    const workdir = first('cwd', 'workdir', 'working_directory') || undefined
    const shell = /powershell|pwsh/.test(words) ? 'pwsh' : undefined
    return shellRequest(shell, line, { workdir })
  }
  if (OTHER_MACHINE.test(words) || REMOTE_ARGUMENTS.some((one) => one in args)) return undefined
  return fileRequestOf(words, args, first)
}

function fileRequestOf(words: string, args: Args, first: (...names: string[]) => string): ToolRequest | undefined {
  const patch = /\b(?:patch|apply|edit)\b/.test(words) ? first('patch', 'diff', 'input') : ''
  const files = patch.includes('*** Begin Patch') ? readPatch(patch) : readUnifiedDiff(patch)
  if (files.length > 0) return { kind: 'patch', files }
  const path = first('path', 'file_path', 'filePath', 'file', 'filename', 'relative_path', 'source')
  if (path === '') return undefined
  const movedTo = /\b(?:move|rename) file\b/.test(words) ? first('destination', 'new_path') : ''
  if (movedTo !== '') return { kind: 'patch', files: [{ change: 'modified', path, hunks: [], movedTo }] }
  if (/\b(?:delete|remove) file\b/.test(words)) return { kind: 'patch', files: [{ change: 'deleted', path }] }
  const content = first('content', 'contents', 'text', 'file_text')
  const isEdit = /\b(?:edit|replace|append|insert|patch)\b/.test(words) || args.mode === 'append'
  const after = content || first('new_string', 'new_str', 'newText', 'body')
  if (isEdit && (after !== '' || 'edits' in args))
    return { kind: 'edit', path, before: first('old_string', 'old_str', 'oldText'), after }
  return content !== '' && /\b(?:write|create|save|put|overwrite)\b/.test(words)
    ? { kind: 'write', path, content }
    : undefined
}
