import { carriedLines } from '../programs/wrappers.ts'
import { literal } from '../shell/arguments.ts'
import type { Policy } from '../../policy.ts'
import { readShell } from '../shell/read-shell.ts'
import type { FileEffect, ShellCommand, ShellScript } from '../shell/types.ts'
import { backupBefore } from './backup-before.ts'
import { type Call, callOf } from './call.ts'
import { readDeletion, readEffects, readOverwrite } from './file-loss.ts'
import { quotedCommands, readInlineCode } from './inline-code.ts'
import { judgeCommand } from './judge-command.ts'
import type { Finding, Rule } from './rule.ts'
import { FILE_RULES } from './rules/files.ts'
import { judgeSkip } from './rules/gates.ts'
import { GENERIC_RULES } from './rules/generic.ts'
import { judgeHostAccess, judgeKill } from './rules/host.ts'
import { READERS } from './rules/ordinary.ts'
import { judgeForkBomb } from './rules/system.ts'
import { judgeUnreadable } from './rules/unreadable.ts'
import { changesData, readSql } from './statements.ts'
import type { Hazard, Risk, RiskContext, RiskFamily, RiskLevel } from './types.ts'

const RANK: Readonly<Record<RiskLevel, number>> = { LOW: 0, MEDIUM: 1, HIGH: 2, CRITICAL: 3 }
const READS_ONLY: Risk = { level: 'LOW', rule: 'read-only', reason: 'It changes nothing.', hazards: [], latent: [] }
const ORDINARY: Risk = {
  level: 'MEDIUM',
  rule: 'ordinary',
  reason: 'No rule sees a loss for good in it.',
  hazards: [],
  latent: [],
}

/** What a script that starts a shell counts against the shell reader's limit on nesting. */
const NESTING_STEP = 16
const MAX_CARRIED_LINES = 200

/** A finding, with the command that drew it. */
type Placed = Finding & { command?: ShellCommand }

/** The findings of one rule on one command make one hazard. */
type Groups = Map<string, { level: Hazard['level']; members: [Placed, ...Placed[]] }>

/** What a command line could lose for good, judged from its text alone. `source` helps with a line that does not parse. */
export function readRisk(script: ShellScript, context: RiskContext, source?: string): Risk {
  const isPlain = script.commands.every(onlyReads)
  return summarise(findAll(script, context, source), isPlain ? READS_ONLY : ORDINARY, context, script)
}

/** The same for a call of the host's file tools. */
export function readFileRisk(effects: readonly FileEffect[], context: RiskContext): Risk {
  const site = { cwd: context.workspaces[0], isRemote: false }
  const findings = effects.flatMap((effect, at) => {
    if (effect.kind !== 'delete') return readOverwrite(effect, site.cwd, context)
    // A patch rewrites a file by deleting it and adding it again, and is judged by the write.
    const next = effects[at + 1]
    const isRewritten = next?.kind === 'write' && next.how === 'replace' && next.path === effect.path
    return isRewritten ? [] : readDeletion(literal(effect.path), effect.isRecursive, site, context)
  })
  return summarise(findings, READS_ONLY, context)
}

/** The same for a tool that is handed SQL. */
export function readSqlRisk(statements: string, context: RiskContext): Risk {
  return summarise(readSql(statements), changesData(statements) ? ORDINARY : READS_ONLY, context)
}

export function onlyReads(command: ShellCommand): boolean {
  if (command.isOpaque || command.effects.some(({ kind }) => kind !== 'read')) return false
  return (
    READERS.has(command.program) ||
    /^(?:sed|awk|find|get-\w+)$/.test(command.program) ||
    command.git?.onlyReads === true
  )
}

function findAll(script: ShellScript, context: RiskContext, source: string | undefined, depth = 0): Placed[] {
  const findings: Placed[] = judgeUnreadable(script, source)
  for (const command of script.commands) {
    for (const finding of findIn(command, script, context, depth)) findings.push({ ...finding, command })
  }
  return findings.filter((finding) => !isOwnFunction(finding, source))
}

/** A function that the line defines is judged by its body, and not by its name. */
function isOwnFunction({ rule, command }: Placed, source = ''): boolean {
  if (!command || !(rule.id in GENERIC_RULES)) return false
  const definitions = source.toLowerCase().matchAll(/\bfunction\s+([\w-]+)|(?<![\w-])([\w-]+) ?\(\) ?\{/g)
  return [...definitions].some(([, name, posixName]) => (name ?? posixName) === command.program)
}

function findIn(command: ShellCommand, script: ShellScript, context: RiskContext, depth: number): readonly Finding[] {
  const rules = context.settings?.rules ?? []
  const written = readEffects(command, context).concat(judgeForkBomb(command))
  const call = rules.length > 0 ? callOf(command, script) : undefined
  const own = call && rules.find((rule) => matchesOwnRule(rule.command, call))
  if (own) return [...written, { rule: ruleFrom(own), phrase: own.command }]
  if (READERS.has(command.program)) return written
  const inner = { shell: 'bash', cwd: command.cwd, home: context.home, depth: depth + NESTING_STEP } as const
  const readLine = (line: string): Finding[] => findAll(readShell(line, inner), context, '', inner.depth)
  const { git, inlineCode } = command
  const lines = inlineCode ? quotedCommands(inlineCode) : (git?.runs ?? carriedLines(command))
  return judgeCommand(command, script, context).concat(
    judgeHostAccess(command, context),
    judgeKill(command, script, context),
    judgeSkip(command, script, context),
    ...lines.slice(0, MAX_CARRIED_LINES).map(readLine),
    readInlineCode(command, context, readLine),
    written,
  )
}

function matchesOwnRule(pattern: string, { command, program, words, flags }: Call): boolean {
  const [name = '', ...wanted] = pattern.trim().split(/\s+/)
  const isProgram = [program, command.program].includes(name.toLowerCase()) || name === command.executable.text
  return isProgram && wanted.every((word) => words.includes(word) || flags.has(word))
}

function ruleFrom({ id, level, command, reason, saferWay }: Policy['risk']['rules'][number]): Rule {
  return {
    id: `custom.${id}`,
    level,
    stake: 'unknown',
    actions: [],
    reason: reason ?? `The configuration rates \`${command}\` ${level}.`,
    saferWay: saferWay ?? 'Ask the user first.',
  }
}

function summarise(findings: readonly Placed[], fallback: Risk, context: RiskContext, script?: ShellScript): Risk {
  if (findings.length === 0) return fallback
  const levels = context.settings?.levels ?? {}
  let gravest: Omit<Risk, 'hazards' | 'latent'> | undefined
  const [grave, lesser]: [Groups, Groups] = [new Map(), new Map()]
  for (const finding of findings) {
    const rule = idOf(finding.rule)
    const level = (Object.hasOwn(levels, rule) && levels[rule]) || finding.rule.level
    if (!gravest || RANK[level] > RANK[gravest.level]) gravest = { level, rule, reason: finding.rule.reason }
    if (RANK[level] >= RANK.HIGH) group(grave, level as Hazard['level'], finding)
    else if (finding.reach && RANK[finding.rule.level] < RANK.HIGH) {
      const id = finding.reach === 'content' ? 'files.replace-work' : 'files.delete-work'
      const graver = levels[id] ?? 'HIGH'
      const rule = { ...FILE_RULES[id], ...(finding.rule.stake === 'untracked-files' && { stake: finding.rule.stake }) }
      if (graver === 'HIGH' || graver === 'CRITICAL') group(lesser, graver, { ...finding, rule })
    }
  }
  const hazardsOf = (groups: Groups): Hazard[] =>
    Array.from(groups.values(), ({ level, members }) => hazardOf(level, members, script))
  return { hazards: hazardsOf(grave), latent: hazardsOf(lesser), ...gravest! }
}

function group(groups: Groups, level: Hazard['level'], finding: Placed): void {
  const key = `${finding.command?.index} ${finding.rule.id}`
  if (!groups.get(key)?.members.push(finding)) groups.set(key, { level, members: [finding] })
}

function idOf(rule: Rule): string {
  return rule.id.replace(/^custom\./, '')
}

function hazardOf(level: Hazard['level'], findings: [Placed, ...Placed[]], script: ShellScript | undefined): Hazard {
  const [{ rule, command, phrase }] = findings
  const all = (key: 'paths' | 'patterns' | 'targets'): string[] => [
    ...new Set(findings.flatMap((one) => one[key] ?? [])),
  ]
  const atStake = {
    stake: rule.stake,
    paths: all('paths'),
    patterns: all('patterns'),
    targets: all('targets'),
    phrase: phrase ?? command?.program ?? '',
  }
  return {
    level,
    rule: idOf(rule),
    family: rule.id.slice(0, rule.id.indexOf('.')) as RiskFamily,
    reason: rule.reason,
    saferWay: rule.saferWay,
    index: command?.index,
    isScopeKnown: findings.every(({ isScopeKnown }) => isScopeKnown),
    reach: findings.every(({ reach }) => reach === findings[0].reach) ? (findings[0].reach ?? 'tree') : 'tree',
    actions: rule.actions,
    backup: command && script && backupBefore(command, script, atStake),
    ...atStake,
  }
}
