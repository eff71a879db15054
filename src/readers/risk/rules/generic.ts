// A tool that no table knows is judged as a person would judge it: by its verb, its object and its flags.
import type { Call, Operand } from '../call.ts'
import { targetsOf } from '../patterns.ts'
import { type Finding, recoverable, type Rule, setOf } from '../rule.ts'
import { readRedis, readSql } from '../statements.ts'
import { judgeApiCall } from './http.ts'

const DELETE: Rule = {
  id: 'generic.delete',
  level: 'HIGH',
  stake: 'remote',
  actions: ['delete', 'reset'],
  reason: 'Its words say that it deletes something, and nothing shows a way back.',
  saferWay: 'List or export what it would remove first, or use the dry run of the tool.',
}

const DELETE_DATA: Rule = {
  ...DELETE,
  id: 'generic.delete-data',
  level: 'CRITICAL',
  stake: 'data',
  reason: 'Its words say that it destroys stored data.',
}

const DELETE_MINOR = recoverable('generic.delete-minor', 'What it removes is easy to make again.')

export const GENERIC_RULES: readonly Rule[] = [DELETE, DELETE_DATA, DELETE_MINOR]

const DESTROYS = setOf(`delete del destroy drop purge wipe erase truncate terminate remove rm rb rmr rmdir prune nuke
  expunge obliterate teardown decommission deprovision deregister revoke unpublish yank shred dropdb dropall flushall
  flushdb deleteall removeall`)
/** Harmless in most tools, and destructive when the object holds data. */
const DESTROYS_DATA = setOf('reset clear flush empty clean cleanup forget expire discard recreate reinit format fresh')
const HOLDS_DATA = setOf(`db database table schema keyspace collection bucket volume disk snapshot backup index indice
  indexe topic queue stream dataset data cluster namespace secret vault repository repo project account record document
  message storage store filesystem warehouse pg postgre postgresql mysql redis mongo sql rds kv tenant everything factory`)
const EASY_TO_REMAKE = setOf(`cache plugin extension addon alias completion label tag comment reaction assignee reviewer
  dependency dep package pkg module toolchain component hook breakpoint tmp temp context profile-alias remote unused
  import whitespace duplicate lock venv virtualenv sandbox worktree bookmark favorite star watcher todo shadow background`)
const ONLY_LOOKS = setOf(`get list ls describe show search find grep query view cat read print inspect explain help man
  status log logs tail history info diff check validate verify lint test tests plan preview count watch wait docs
  completion create add new generate make init install build echo say send ask commit put set enable`)
const DELETING_FLAG =
  /^--?(?:delete|destroy|purge|wipe|drop|erase|nuke|truncate-tables?|force-(?:delete|destroy|reset)|accept-data-loss|allow-data-loss|factory-reset|remove-all|reset-(?:db|database|data))(?:-[a-z-]+)?$/
const MESSAGE_FLAG =
  /^(?:-m|-t|-b|--(?:message|msg|title|body|text|description|comment|notes?|prompt|grep|name|reason))$/
const SUBCOMMAND = /^\/?[a-z][\w:-]*(?:\.[a-z]+)*$/i
const FILE_NAME = /\.(?!rm$|del$)[a-z]{1,4}$/i
/** `gcloud alpha compute networks subnets secondary-ranges delete` is about as deep as subcommands go. */
const MAX_SUBCOMMANDS = 7

function tokensOf(word: string): string[] {
  return word
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter(Boolean)
}

function names(nouns: ReadonlySet<string>, tokens: readonly string[]): boolean {
  return tokens.some((token) => nouns.has(token) || nouns.has(token.replace(/s$/, '')))
}

export function judgeUnknownTool(call: Call): readonly Finding[] {
  const statements = readStatements(call)
  if (statements.length > 0) return statements
  const request = judgeApiCall(call)
  if (request.length > 0) return request

  const subcommands = call.operands
    .filter(({ text, after }) => SUBCOMMAND.test(text) && !FILE_NAME.test(text) && !MESSAGE_FLAG.test(after ?? ''))
    .slice(0, MAX_SUBCOMMANDS)
  const program: Operand = { text: call.program, lower: call.program, after: undefined }
  const path: Operand[] = []
  for (const word of [program, ...subcommands]) {
    path.push(word)
    const tokens = tokensOf(word.text)
    const isDeleting = tokens.some((token) => DESTROYS.has(token))
    // `gcloud logging logs delete` and `tool test delete` have an object that is also a verb.
    if (ONLY_LOOKS.has(tokens[0] ?? '') && (isDeleting || !isObject(word, subcommands))) break
    if (!isDeleting && !tokens.some((token) => DESTROYS_DATA.has(token))) continue
    const finding = weigh(call, path, subcommands[subcommands.indexOf(word) + 1], isDeleting)
    if (finding) return [finding]
  }
  return readFlags(call, path)
}

const ALSO_OBJECTS = setOf('log logs history check test tests plan view query build preview watch set install docs')

function isObject(word: Operand, subcommands: readonly Operand[]): boolean {
  const next = subcommands[subcommands.indexOf(word) + 1]
  return ALSO_OBJECTS.has(tokensOf(word.text)[0] ?? '') && next?.after === undefined && DESTROYS.has(next?.lower ?? '')
}

function weigh(call: Call, path: Operand[], next: Operand | undefined, isDeleting: boolean): Finding | undefined {
  const verb = path.at(-1)?.text ?? ''
  // The object stands in the verb's own word, before it, or after it when the verb comes first.
  const isVerbFirst = path.length <= 2 && next?.after === undefined
  const near = [verb, path.at(-2)?.text ?? '', isVerbFirst ? (next?.text ?? '') : ''].flatMap(tokensOf)
  const holdsData = names(HOLDS_DATA, near)
  const isMinor = names(EASY_TO_REMAKE, near) && (!holdsData || near.includes('cache'))
  const isService = CLOUD_TOOLS.has(call.program)
  if (!isDeleting && (!holdsData || isMinor)) return undefined
  const rule =
    isMinor && !(isService && !/tag|label/.test(near.join())) ? DELETE_MINOR : holdsData ? DELETE_DATA : DELETE
  return { rule, phrase: path.map(({ text }) => text).join(' '), targets: targetsOf(call, path.slice(1)) }
}

/** Their caches, hooks and packages are live resources. */
const CLOUD_TOOLS = setOf('aws az gcloud oci aliyun ibmcloud doctl heroku')

function readFlags(call: Call, path: readonly Operand[]): Finding[] {
  const flag = [...call.flags].find((name) => DELETING_FLAG.test(name) && !call.flags.has(`${name}=false`))
  if (flag === undefined) return []
  const tokens = tokensOf(flag)
  const isSetting = /-(?:on|after|protection|policy|retention|source|branch|empty|output|console|debugger)\b/.test(flag)
  if (isSetting || names(EASY_TO_REMAKE, tokens) || /^(?:create|build|test|list|get)/.test(path.at(-1)?.lower ?? '')) {
    return []
  }
  const rule = names(HOLDS_DATA, [...tokens, ...tokensOf(call.program)]) ? DELETE_DATA : DELETE
  return [{ rule, phrase: `${call.program} ${flag}`, targets: targetsOf(call, []) }]
}

const QUERY_WORD =
  /^-{0,2}(?:sql|query|query-string|execute|exec|command|statement|eval|shell|dbshell|cli|psql|[ceq])$|sql|^db|:psql$|:cli$/

/** Statements handed to a tool that says it runs them. */
function readStatements({ words, operands, command, program }: Call): Finding[] {
  const texts = operands.filter(({ text, after }) => text.includes(' ') && !MESSAGE_FLAG.test(after ?? ''))
  const assigned = words.flatMap((word) => /^--(?:sql|query|command|execute|statement)=([^]+)/.exec(word)?.[1] ?? [])
  const inputs = [...texts.map(({ text }) => text), ...assigned, ...(command.stdin ? [command.stdin] : [])]
  if (inputs.length === 0) return []
  if (assigned.length === 0 && ![program, ...words].some((word) => !word.includes(' ') && QUERY_WORD.test(word)))
    return []
  return inputs.flatMap((text) => [...readSql(text), ...readRedis(text)])
}
