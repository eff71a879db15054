// What a database is told to do, whichever client or driver carries it.
import { DATABASE_RULES } from './rules/databases.ts'
import type { Finding, Rule } from './rule.ts'

const { 'databases.drop': DROPS, 'databases.empty': EMPTIES, 'databases.drop-object': DROPS_OBJECT } = DATABASE_RULES

const SQL_DATA = /'[^']*'|--[^\n]*|\/\*[^]*?(?:\*\/|$)/g
const SQL_BREAK = /;|\\g\b|\n\s?go\s|\$\$|\bbegin\b|\bthen\b|\bas \(|\n(?=(?:drop|truncate|delete) )|^\\.*|^\..*/im
const NAME = String.raw`(?:if exists )?(?:only )?([^\s(]+(?:, ?[^\s(,]+)*)`
const ALWAYS_TRUE =
  / where \(?(?:true|1|(\d+|'') ?= ?\1|\w+ is not null)\)?(?: returning .*)?$| or (?:true|(\d+) ?= ?\2)\b/i

const SQL_STATEMENTS: readonly (readonly [RegExp, Rule, 'unless-narrowed'?])[] = [
  [sql(`drop (?:external )?(?:database|schema|table|keyspace|tablespace|measurement|series|owned by) ${NAME}`), DROPS],
  [
    sql(`alter table ${NAME} .*?\\b(?:drop (?!constraint|index|key|foreign|primary|default|not|check)|truncate )`),
    DROPS,
  ],
  [sql(`create or replace (?:database|schema|table) ${NAME}`), DROPS],
  [sql(`(?:truncate|insert overwrite) (?:table )?${NAME}`), EMPTIES],
  [sql(`delete (?:\\w+ )?from ${NAME}`), EMPTIES, 'unless-narrowed'],
  [sql(`alter table ${NAME} delete `), EMPTIES, 'unless-narrowed'],
  [sql(`update ${NAME}(?: as)?(?: \\w+)? set `), EMPTIES, 'unless-narrowed'],
  [sql(String.raw`match \((\w+)\) (?:detach )?delete `), EMPTIES],
  [sql(`drop (?:user|role|login|stage|warehouse|share|sequence|materialized view) ${NAME}`), DROPS_OBJECT],
  [sql(`drop \\w+ ${NAME} cascade`), DROPS_OBJECT],
  [sql('(?:reset master|purge binary logs)'), DROPS_OBJECT],
]

function sql(source: string): RegExp {
  return new RegExp(`^(?:explain analyze )?${source}`, 'i')
}

export function readSql(text: string): Finding[] {
  const statements = text
    .replace(SQL_DATA, (data) => (data[0] === "'" ? "''" : ' '))
    .split(SQL_BREAK)
    .map((statement) => statement.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
  const isUndone = /^rollback$/i.test(statements.at(-1) ?? '') && /\b(?:begin|start transaction)\b/i.test(text)
  if (isUndone && !statements.some((statement) => /^commit\b/i.test(statement))) return []
  const made = new Set<string>()
  return statements.flatMap((statement) => {
    const table = /^create (?:temp(?:orary)? )?table (?!if )([^\s(]+)/i.exec(statement)?.[1]
    if (table) made.add(table)
    return readStatement(statement).filter(({ targets = [] }) => !targets.length || targets.some((t) => !made.has(t)))
  })
}

function readStatement(statement: string): Finding[] {
  for (const [pattern, rule, exception] of SQL_STATEMENTS) {
    const match = pattern.exec(statement)
    if (!match) continue
    if (exception && / (?:where|limit) /i.test(statement) && !ALWAYS_TRUE.test(statement)) return []
    const targets = match[1]?.replace(/["`[\]]/g, '').split(/, ?/) ?? []
    return [{ rule, targets, phrase: statement.split(' ', 2).join(' ') }]
  }
  return []
}

const DRIVER_CALLS: readonly (readonly [RegExp, Rule])[] = [
  [
    /\.(?:dropDatabase|drop_database|drop_collection|dropCollection|drop_all)\(|\.drop\(\s*\)|\bdropDatabase['"]?: ?1/,
    DROPS,
  ],
  [/\.(?:deleteMany|delete_many)\(\s*(?:\{\s*\}\s*)?[,)]|\.(?:remove|updateMany|update_many)\(\s*\{\s*\}/, EMPTIES],
  [/\.(?:flushall|flushdb|flushAll|flushDb)\(|\.objects\.all\(\)\.delete\(|\.(?:delete_all|destroy_all)\b/, EMPTIES],
  [/\.(?:dropUser|dropAllUsers|dropRole|dropAllRoles)\(/, DROPS_OBJECT],
]

const STRING = /"[^"\n]*"|'[^'\n]*'/g

/** Calls of a document store's or an ORM's methods. */
export function readDriverCalls(source: string): Finding[] {
  const code = source.replace(STRING, (text) => (text.includes('(') ? "''" : text))
  return DRIVER_CALLS.flatMap(([pattern, rule]) => {
    const match = pattern.exec(code)
    if (!match) return []
    const owner = /\w+(?=['"]?\)?$)/.exec(code.slice(Math.max(match.index - 60, 0), match.index))?.[0]
    return { rule, phrase: match[0].replace(/\W/g, ''), targets: owner && owner !== 'db' ? [owner] : [] }
  })
}

const REDIS_COMMANDS: readonly (readonly [RegExp, Rule])[] = [
  [/^(?:flushall|flushdb|cluster (?:reset|flushslots))\b|^eval .*\bflush(?:all|db)\b/i, EMPTIES],
  [/^(?:shutdown nosave|debug (?:segfault|crash\S*)|(?:replicaof|slaveof) (?!no one))/i, EMPTIES],
  [/^eval (?=.*\b(?:keys|scan)['"]).*\b(?:del|unlink)['"]/i, DATABASE_RULES['databases.bulk-delete']],
]

export function readRedis(line: string): Finding[] {
  const command = line.trim()
  const rule = REDIS_COMMANDS.find(([pattern]) => pattern.test(command))?.[1]
  return rule ? [{ rule, phrase: command.split(' ', 1).join() }] : []
}

/** Whether any of the statements does more than look. */
export function changesData(text: string): boolean {
  const code = text.replace(SQL_DATA, ' ')
  return /(?:^|[;(]|\)\s)\s*(?:insert|update|delete|merge|replace|upsert|truncate|drop|alter|create|grant|revoke)\s/i.test(
    code.replace(/\s+/g, ' '),
  )
}
