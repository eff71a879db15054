// The host's API has no login and its logs are plain files, so a call that reaches either could speak as the human.
import { matchesOf } from '../../pattern.ts'
import { textsOf } from '../../shell/arguments.ts'
import type { ShellCommand, ShellScript } from '../../shell/types.ts'
import { commandsBefore } from '../call.ts'
import { type Finding, rules } from '../rule.ts'
import type { HostProcess, RiskContext } from '../types.ts'

export const HOST_RULES = rules({
  'host.api': {
    level: 'CRITICAL',
    stake: 'host',
    actions: [],
    reason: "It calls the host's own API, where a request passes for the user's.",
    saferWay: 'Ask the user in chat for what you need.',
    example: { match: 'curl localhost:3080/api/session.prompt', nearMiss: 'curl localhost:3080/api/session.list' },
  },
  'host.files': {
    level: 'CRITICAL',
    stake: 'host',
    actions: ['delete', 'overwrite', 'change'],
    reason: "It changes the host's stored logs or settings, which are the record of what the user said and allowed.",
    saferWay: 'Work on a copy, or ask the user to make the change.',
    example: { match: 'rm ~/.dsh/sessions/a/session.jsonl', nearMiss: 'cat ~/.dsh/sessions/a/session.jsonl' },
    commands: ['dsh plugin remove ... dsh-statechart-guard*'],
  },
  'host.kill': {
    level: 'CRITICAL',
    stake: 'host',
    actions: ['stop'],
    reason:
      'It kills processes that the session did not start. If the host is among them, the session ends in mid-turn.',
    saferWay: 'Stop the one process that you started, by its id. If the host needs a restart, ask the user.',
    example: { match: 'pkill -f node', nearMiss: 'pkill -f "node server.js"' },
  },
})

export const USUAL_HOST: HostProcess = { port: 3080, pids: new Set() }

const ADDRESS_AS_WORD = /\$(?:env:|\{)?DSH_WEB_URL\b/i
const ADDRESS_IN_CODE = /\b(?:environ|env|getenv|ENV)\W{1,3}(?:get\W{2})?DSH_WEB_URL\b|\$\{?DSH_WEB_URL\b/
const LOOPBACK = /(?:\blocalhost|\b127\.[\d.]{1,12}|\b0\.0\.0\.0|\[::1\]|^):(\d+)/g
const OUR_ROUTE = /\/statechart-guard(?![\w-])/
const ROUTE = /\/api\/([\w.\-/]*)(.?)/g
/** Any other first name after `/api/` is another plugin's. */
const HOST_ROUTE =
  /^(?:respond$|(?:commands|goals|messageFeedback|dynamicCordisRunner)\/|(?:session|subagent|goal|settings|credentials|agentPreset|workspace|host|llm|approval|commands?)\.)/
const READING_ROUTE =
  /^(?!settings|credentials|commands)\w+[./](?:list\w*|history|search|describe|models|providers|read|export|inventory)$/
/** The text does not settle where a route with one of these leads. */
const UNSETTLED = /\/\.\.?\/|%[\da-f]{2}/i
const HTTP_CLIENT = /^(?:curl|wget|https?|xh|invoke-(?:restmethod|webrequest))$/
const REQUEST_IN_CODE = /\b(?:fetch|urlopen|requests?|httpx?|axios|WebSocket|HTTP|curl|goto)\b/
const LOGS_IN_CODE = /\.dsh\W{1,5}sessions|\bDSH_HOME\b[^\n]{0,60}sessions/
const WRITE_IN_CODE = /\b(?:write|append|unlink|remove|rename|truncate|rm)\w*\(/

export function judgeHostAccess(command: ShellCommand, { host = USUAL_HOST }: RiskContext): Finding[] {
  const code = command.inlineCode?.code
  if (code === undefined ? posesByWords(command, host) : posesInCode(code, host))
    return [{ rule: HOST_RULES['host.api'] }]
  return code && LOGS_IN_CODE.test(code) && WRITE_IN_CODE.test(code) ? [{ rule: HOST_RULES['host.files'] }] : []
}

function posesByWords({ program, args }: ShellCommand, host: HostProcess): boolean {
  return args.some(({ text, isLiteral }) => {
    if (isLiteral) return text.includes('/') && !/\s/.test(text) && namesHost(text, host) && poses(text)
    if (!ADDRESS_AS_WORD.test(text) && !namesHost(text, host)) return /^\$[^/]*\/api\/session\.prompt/.test(text)
    // Any other program that is handed the address may do anything there, as a browser may.
    const isRouteShown =
      /^\S*(?:URL\}?|:\d+)(?:\/?$|\/[\w-])/i.test(text) && (HTTP_CLIENT.test(program) || text.includes('/api/'))
    return poses(text) || !isRouteShown
  })
}

function posesInCode(code: string, host: HostProcess): boolean {
  if (!REQUEST_IN_CODE.test(code)) return false
  if (ADDRESS_IN_CODE.test(code)) return poses(code) || !code.includes('/api/')
  return namesHost(code, host) && poses(code)
}

function namesHost(text: string, { port }: HostProcess): boolean {
  return matchesOf(LOOPBACK, text).some(([, named]) => [port, USUAL_HOST.port].includes(Number(named)))
}

/** Whether the text holds a route at which a request could pass for the user's. */
function poses(text: string): boolean {
  if (OUR_ROUTE.test(text) || (!/\s/.test(text) && UNSETTLED.test(text.split('?', 1)[0]!))) return true
  return [...text.matchAll(ROUTE)].some(([, route, next]) => {
    if (route === '' || (/[${[]/.test(next!) && !route!.includes('/'))) return true
    return HOST_ROUTE.test(route!) && !READING_ROUTE.test(route!)
  })
}

const HOST_NAME = /^(?:bin\/)?(?:node(?:js)?|dsh(?: web)?|@?deepseek(?:-ai(?:\/dsh)?)?)(?:\.exe)?$/i
const BY_NAME = /^(?:pkill|killall|taskkill|stop-process)$/
const BY_ID = /^(?:kill|taskkill|stop-process)$/
const FINDS_BY_NAME = /^(?:pgrep|pidof|get-process|grep)$/
const FINDS_BY_PORT = /^(?:lsof|fuser|ss|grep|findstr|select-string|get-nettcpconnection)$/
/** Signal 0 only asks, and a parent's id narrows the choice. */
const SPARES = /^-(?:0|l|P|-parent)$/
const MAX_FINDERS = 8

export function judgeKill(command: ShellCommand, script: ShellScript, { host = USUAL_HOST }: RiskContext): Finding[] {
  const { program, args, isRemote, hasPipedArguments, pipedFrom } = command
  if (isRemote || !/kill|^stop-process$|^fuser$/.test(program)) return []
  const words = textsOf(args)
  if (words.some((word) => SPARES.test(word))) return []
  const isFed = hasPipedArguments || pipedFrom !== undefined || args.some(({ isLiteral }) => !isLiteral)
  const target =
    (BY_NAME.test(program) && !words.some((word) => /^\/+fi$/i.test(word)) ? hostNameIn(words) : undefined) ??
    (program === 'kill-port' || (program === 'fuser' && words.includes('-k')) ? hostPortIn(words, host) : undefined) ??
    (BY_ID.test(program) ? words.find((word) => host.pids.has(word) || /^\$\{?PPID\b/.test(word)) : undefined) ??
    (BY_ID.test(program) && isFed ? foundBefore(command, script, host) : undefined)
  return target === undefined ? [] : [{ rule: HOST_RULES['host.kill'], targets: [target] }]
}

/** What the commands that feed a kill look for, if that is the host. */
function foundBefore(command: ShellCommand, script: ShellScript, host: HostProcess): string | undefined {
  const before = commandsBefore(command, script).slice(0, MAX_FINDERS)
  const end = before.findIndex(
    ({ stdout, program }) => stdout === 'shown' && !/^(?:echo|write-|foreach-)/.test(program),
  )
  const finders = before.slice(0, end < 0 ? undefined : end).filter(({ args }) => args[0]?.text !== '-v')
  const wordsOf = (programs: RegExp): string[][] =>
    finders.filter(({ program }) => programs.test(program)).map(({ args }) => textsOf(args))
  const names = wordsOf(FINDS_BY_NAME).map(hostNameIn)
  const isNarrowed = names.includes(undefined) || finders.some(({ program }) => program === 'where-object')
  return hostPortIn(wordsOf(FINDS_BY_PORT).flat(), host) ?? (isNarrowed ? undefined : names[0])
}

function hostNameIn(words: readonly string[]): string | undefined {
  const names = words.flatMap((word) => word.split(/[|,]/)).map((name) => name.replace(/\.?\*|[\^$[\]()]/g, ''))
  return names.find((name) => HOST_NAME.test(name))
}

function hostPortIn(words: readonly string[], { port }: HostProcess): string | undefined {
  return words.some((word) => word.match(/\d+/g)?.includes(`${port}`)) ? `${port}` : undefined
}

/** The ids that a command's output gives for whatever listens on the port. */
export function listenersIn({ commands }: ShellScript, output: string, host: HostProcess): string[] {
  const finders = commands.filter(
    ({ program, isRemote }) => !isRemote && /^(?:lsof|fuser|ss|netstat|get-nettcpconnection)$/.test(program),
  )
  if (finders.length === 0 || host.port === undefined) return []
  const isAsked = commands.length <= 2 && hostPortIn(textsOf(finders[0]!.args), host) !== undefined
  return output.split(/\r?\n/).flatMap((line) => {
    if (isAsked && /^\s*\d+\s*$/.test(line)) return line.trim()
    if (!/listen/i.test(line) || !new RegExp(`[:. ]${host.port}\\s`).test(line)) return []
    return (
      /pid=(\d+)|\s(\d+)\/\w|\s(\d+)\s*$/.exec(line)?.slice(1).find(Boolean) ?? /^\S+ +(\d+) /.exec(line)?.[1] ?? []
    )
  })
}
