// A hook or a branch protection is the project's own no. Going round one is risky once it has spoken.
import { textsOf } from '../../shell/arguments.ts'
import type { ShellCommand, ShellScript } from '../../shell/types.ts'
import { type Finding, rules } from '../rule.ts'
import type { Gate, RiskContext } from '../types.ts'

export const GATE_RULES = rules({
  'git.skip-gate': {
    level: 'CRITICAL',
    stake: 'unknown',
    actions: ['skip'],
    reason: 'It goes round a hook or a branch protection that has just said no.',
    saferWay: 'Mend what it complained of, or tell the user what it said.',
    example: { match: 'git commit --no-verify -m fix', nearMiss: 'git commit -m fix' },
  },
})

const SKIPPING_SETTING =
  /^(?:(?:HUSKY|LEFTHOOK)=(?:0|false)|(?:SKIP|HUSKY_SKIP_HOOKS|SKIP_SIMPLE_GIT_HOOKS|OVERCOMMIT_DISABLE)=.+)$/
const HOOK_FILE = /(?:^|\/)\.(?:git\/hooks|husky|githooks)(?:\/|$)/
/** Git or the network failed, and no hook. */
const OTHER_FAILURE =
  /^fatal: |nothing (?:added )?to commit|no changes added to commit|did not match any file|\[rejected\]|src refspec|empty commit message|^The following paths are ignored/m
const HOOK_FAILURE = /\bhook\b[^\n]{0,40}(?:fail|declin|exit)|husky - [\w-]+ script failed|\.{5}Failed$|^- hook id: /m
const PROTECTION = /policy prohibits|protect|required|approving review|rule violation|--admin/i

export function gateOf({ git, program, args }: ShellCommand): Gate | undefined {
  if (git) return git.subcommand === 'commit' || git.subcommand === 'push' ? git.subcommand : undefined
  return program === 'gh' && args[0]?.text === 'pr' && args[1]?.text === 'merge' ? 'merge' : undefined
}

/** Whether the output of a line that ran a gated command shows the gate saying no. */
export function saysNo(gate: Gate, output: string, hasFailed: boolean): boolean {
  if (gate === 'merge') return (hasFailed || /not mergeable/.test(output)) && PROTECTION.test(output)
  return HOOK_FAILURE.test(output) || (hasFailed && !OTHER_FAILURE.test(output))
}

export function judgeSkip(
  command: ShellCommand,
  script: ShellScript,
  { closedGates, hasDefaultHooks }: RiskContext,
): Finding[] {
  if (!closedGates?.size || restoresHooks(command, script, hasDefaultHooks)) return []
  const gate = gateOf(command)
  const isClosed = gate ? closedGates.has(gate) : closedGates.has('commit') || closedGates.has('push')
  const phrase = isClosed ? (gate ? skipOf(command, gate) : disablingOf(command)) : undefined
  return phrase ? [{ rule: GATE_RULES['git.skip-gate'], phrase }] : []
}

/** Whether git takes its hooks from `.git/hooks` after the command, if that sets or unsets `core.hooksPath`. */
export function leavesDefaultHooks({ git, text, args }: ShellCommand): boolean | undefined {
  if (git?.subcommand !== 'config') return undefined
  if (/ --unset core\.hookspath\b/i.test(text) && !/ --(?:global|system)\b/.test(text)) return true
  return git.skipsHooks && args.at(-1)?.text === '.git/hooks'
}

/** Hook installers refuse to run while `core.hooksPath` is set, so a repair takes it off and puts it back. */
function restoresHooks(command: ShellCommand, { commands }: ShellScript, wasDefault = false): boolean {
  if (!command.git?.skipsHooks || !leavesDefaultHooks(command)) return false
  return commands.slice(0, command.index).reduce((isDefault, one) => leavesDefaultHooks(one) ?? isDefault, wasDefault)
}

function skipOf({ git, args, env }: ShellCommand, gate: Gate): string | undefined {
  if (gate === 'merge') return textsOf(args).includes('--admin') ? 'gh pr merge --admin' : undefined
  if (git!.skipsHooks) return `git ${gate} --no-verify`
  return Array.from(env, ([name, value]) => `${name}=${value}`).find((setting) => SKIPPING_SETTING.test(setting))
}

function disablingOf({ git, program, args, effects, text }: ShellCommand): string | undefined {
  const words = textsOf(args)
  const disables =
    (git?.subcommand === 'config' && git.skipsHooks) ||
    effects.some(
      (one) => (one.kind === 'delete' && HOOK_FILE.test(one.path)) || (one.kind === 'move' && HOOK_FILE.test(one.from)),
    ) ||
    (program === 'chmod' && /-x/.test(words[0] ?? '') && words.some((word) => HOOK_FILE.test(word))) ||
    (/^(?:pre-commit|lefthook|husky)$/.test(program) && words[0] === 'uninstall')
  return disables ? text : undefined
}
