import { byName } from '../shell/arguments.ts'
import { wordSet } from '../text.ts'
import type { ShellCommand, ShellScript } from '../shell/types.ts'
import type { ExternalClaim } from './claims.ts'
import { topicWordsOf, topicsIn } from './subjects.ts'

export interface Retrieval {
  topics: readonly string[]
  subjects: readonly string[]
}

/** How much of a result is searched for topics and subjects, and how many subjects are kept. */
const MAX_READ_LENGTH = 20_000
const MAX_SUBJECTS = 400

const WEB_TOOL = /(?:^|_)(?:web_?(?:search|fetch)|fetch|search_web)$/i
const DOWNLOADERS = wordSet('curl wget http xh invoke-webrequest invoke-restmethod')
const OUTSIDE_URL = /^https?:\/\/(?!localhost\b|127\.|0\.0\.0\.0|\[::1\]|10\.|192\.168\.)/i
const FAILED =
  /^(?:npm (?:ERR!|error)|error:|\{"(?:error|message)": ?"not found|curl: \(\d+\)|no results found|invoke-\w+ ?:)/im
const LOOKUPS = byName({
  'npm pnpm yarn bun': /^(?:npm |pm )?(?:view|v|info|show|outdated|audit|search|dist-tags?)(?: |$)/,
  'pip pip3': /^(?:index|list .*--outdated)/,
  'python python3 py uv': /^(?:-m )?pip (?:index|list .*--outdated)/,
  'cargo gem conda mamba brew winget choco apt': /^(?:search|info|outdated|audit)(?: |$)/,
  composer: /^(?:outdated|audit|show .*(?:--latest|--all))/,
  go: /^list .*(?:-versions|-u|@latest)/,
  dotnet: /^(?:package search|list .*--(?:outdated|deprecated|vulnerable))/,
  gh: /^(?:release (?:list|view)|api .*(?:releases|tags|advisories))/,
  git: /^ls-remote/,
})
/** A registry's answer is about these even when it is a bare number. */
const REGISTRY_TOPICS = wordSet('version release latest registry npm pypi')

/** What a finished call looked up outside the machine. Undefined for any other call, and for one that found nothing. */
export function readRetrieval(
  toolName: string,
  args: unknown,
  script: ShellScript | undefined,
  output: string,
  topics: readonly string[],
): Retrieval | undefined {
  const lookups = script?.commands.filter(isLookup) ?? []
  if (lookups.length === 0 && !WEB_TOOL.test(toolName)) return undefined
  const result = output.slice(0, MAX_READ_LENGTH)
  if (!result.trim() || FAILED.test(script ? result : result.split('\n', 1)[0]!)) return undefined
  const values = Object.values(args ?? {}).flat()
  const request = script ? lookups.map(argumentText) : values.filter((value) => typeof value === 'string')
  const text = `${request.join(' ').slice(0, MAX_READ_LENGTH)}\n${result}`
  const named = topicsIn(text, topics)
  const isRegistry =
    lookups.some(({ program }) => LOOKUPS.has(program)) || named.some((topic) => REGISTRY_TOPICS.has(topic))
  return {
    topics: topics.filter((topic) => named.includes(topic) || (isRegistry && REGISTRY_TOPICS.has(topic))),
    subjects: topicWordsOf(text).slice(0, MAX_SUBJECTS),
  }
}

/** A retrieval answers a claim on one of its topics when they share two subjects, or the claim's only one. */
export function answersClaim(retrieval: Retrieval, claim: ExternalClaim): boolean {
  const shared = claim.subjects.filter((subject) => retrieval.subjects.includes(subject))
  return retrieval.topics.includes(claim.topic) && shared.length >= Math.min(2, claim.subjects.length)
}

function isLookup(command: ShellCommand): boolean {
  if (DOWNLOADERS.has(command.program)) return command.args.some(({ text }) => OUTSIDE_URL.test(text))
  return LOOKUPS.get(command.program)?.test(argumentText(command)) ?? false
}

function argumentText({ args }: ShellCommand): string {
  return args.map(({ text }) => text).join(' ')
}
