// One command's way through the rules: its own judge, then the tables, then its verbs.
import { baseName } from '../paths.ts'
import { type Call, callWith, isPreview } from './call.ts'
import { findRule, indexRules } from './patterns.ts'
import { type Finding, type Rule, setOf } from './rule.ts'
import { BACKUP_RULES } from './rules/backups.ts'
import { CLOUD_RULES } from './rules/cloud.ts'
import { CONTAINER_RULES } from './rules/containers.ts'
import { DATABASE_JUDGES } from './rules/database-clients.ts'
import { DATABASE_RULES } from './rules/databases.ts'
import { FILE_JUDGES } from './rules/file-commands.ts'
import { FILE_RULES } from './rules/files.ts'
import { GENERIC_RULES, judgeUnknownTool } from './rules/generic.ts'
import { GIT_JUDGES, GIT_RULES } from './rules/git.ts'
import { HOST_RULES } from './rules/host.ts'
import { HTTP_JUDGES, HTTP_RULES } from './rules/http.ts'
import { EVERYDAY_TOOLS } from './rules/ordinary.ts'
import { PUBLISHING_RULES } from './rules/publishing.ts'
import { SECRET_RULES } from './rules/secrets.ts'
import { SYSTEM_RULES } from './rules/system.ts'
import type { RiskContext } from './types.ts'

/** The first rule whose pattern matches decides. */
export const COMMAND_RULES: readonly Rule[] = [
  ...FILE_RULES,
  ...GIT_RULES,
  ...DATABASE_RULES,
  ...CONTAINER_RULES,
  ...SECRET_RULES,
  ...BACKUP_RULES,
  ...CLOUD_RULES,
  ...PUBLISHING_RULES,
  ...HTTP_RULES,
  ...SYSTEM_RULES,
  ...HOST_RULES,
  ...GENERIC_RULES,
]

const INDEX = indexRules(COMMAND_RULES)

const JUDGES = new Map(
  Object.entries({ ...FILE_JUDGES, ...GIT_JUDGES, ...DATABASE_JUDGES, ...HTTP_JUDGES }).flatMap(([programs, judge]) =>
    programs.split(' ').map((program) => [program, judge] as const),
  ),
)

const INTERPRETER = /^(?:python[\d.]*|py|node|tsx|ts-node|ruby|php)$/
const TASK_RUNNERS = setOf('npm pnpm yarn bun deno make gmake just task')
/** A task's name is the project's own word, so only one that names both a loss and data counts. */
const DESTRUCTIVE_TASK =
  /^(?=.*(?:\b|_)(?:db|database|migrate|schema|infra|prod|production)(?:\b|_))(?!.*test).*(?:\b|_)(?:drop|reset|wipe|destroy|nuke|purge|truncate|fresh)(?:\b|_)|^destroy$/

export function judgeCall(call: Call, context: RiskContext): readonly Finding[] {
  if (isPreview(call)) return []
  const inner = innerCall(call)
  if (inner) return judgeCall(inner, context)
  const judge = JUDGES.get(call.program)
  const judged = judge?.(call, context) ?? []
  if (judged.length > 0) return judged
  const listed = findRule(INDEX, call)
  if (listed) return isForTests(call, listed.rule) ? [] : [listed]
  if (TASK_RUNNERS.has(call.program)) return judgeTask(call, context)
  const isKnown = EVERYDAY_TOOLS.has(call.program) || INTERPRETER.test(call.program) || call.command.inlineCode
  return isKnown ? [] : judgeUnknownTool(call)
}

/** The script or module that an interpreter runs, or the family of a program such as `mkfs.ext4`. */
function innerCall(call: Call): Call | undefined {
  if (/^(?:mkfs\.|newfs_)/.test(call.program)) return callWith(call, 'mkfs', call.words)
  const [script] = call.operands
  if (!script || call.command.inlineCode || !INTERPRETER.test(call.program)) return undefined
  const name = baseName(script.lower)
  return INTERPRETER.test(name)
    ? undefined
    : callWith(call, name, call.words.slice(call.words.indexOf(script.text) + 1))
}

function judgeTask(call: Call, context: RiskContext): readonly Finding[] {
  const [first, second] = call.operands
  if (first && call.program !== 'npm' && !call.program.endsWith('make') && INDEX.has(first.lower)) {
    const tool = callWith(call, first.lower, call.words.slice(call.words.indexOf(first.text) + 1))
    return TASK_RUNNERS.has(tool.program) ? [] : judgeCall(tool, context)
  }
  const task = first?.lower === 'run' || first?.lower === 'task' ? second : first
  return task && DESTRUCTIVE_TASK.test(task.lower) ? judgeUnknownTool(callWith(call, call.program, [task.text])) : []
}

/** A test database is rebuilt by every run of the tests. */
function isForTests({ command, flags, words }: Call, rule: Rule): boolean {
  if (!rule.id.startsWith('databases.')) return false
  const settings = [...words, ...[...command.env].map(([name, value]) => `${name}=${value}`)]
  return flags.has('--env=test') || flags.has('--env=testing') || settings.some((text) => /^\w+_ENV=test$/.test(text))
}
