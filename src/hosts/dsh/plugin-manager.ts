/** The tool `plugin_manager` does what `dsh plugin` does, so bans, risk and requests judge it as that command. */
import { PLUGIN_NAME, type ShellOutcome } from '../events.ts'
import { isRecord, parseJson } from '../json.ts'
import { mcpShellOutcome } from '../mcp.ts'
import { type Args, OTHER, quoted, shellRequest, textArgument, type ToolRequest } from '../requests.ts'

export const PLUGIN_MANAGER = 'plugin_manager'

function operationOf(args: Args): string | undefined {
  const target = textArgument(args, 'target')
  if (args.action === 'install_bundle') return `add ${quoted(target)}`
  if (args.action === 'remove_bundle') return `remove ${quoted(target)}`
  // The command cannot turn a plugin off, and a guard that is off is as good as removed.
  const turnsOff = (args.action === 'set_plugin' || args.action === 'set_bundle') && args.enabled === false
  return turnsOff && target.endsWith(PLUGIN_NAME) ? `remove dsh-${PLUGIN_NAME}` : undefined
}

export function pluginRequest(args: Args): ToolRequest {
  const operation = operationOf(args)
  return operation === undefined ? OTHER : shellRequest('bash', `dsh plugin ${operation}`)
}

/** A change that failed is no error of the tool. */
export function pluginOutcome(text: string): ShellOutcome {
  const report = parseJson(text)
  const application = isRecord(report) ? report.application : undefined
  const hasFailed = application === 'failed' || application === 'cancelled'
  return { ...mcpShellOutcome(text), exit: application === undefined ? undefined : Number(hasFailed) }
}
