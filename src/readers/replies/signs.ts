/** Signs, in a call that the guard cannot read, that it may have done what a reply later claims. */
import { re } from '../pattern.ts'
import type { ShellCommand } from '../shell/types.ts'
import type { CheckTopic, Deed } from './topics.ts'

type Shown = CheckTopic | Deed

const EDGE_LENGTH = 3000
const MAX_NAME_LENGTH = 60
const NAMING_WORDS = 4

/** A line that names the tool beside an outcome, or echoes its command as task runners do. */
const reported = (tool: RegExp): RegExp =>
  new RegExp(
    re`${tool}(?:(?<=(?:^\s{0,8}(?:\S{1,60} )?[$>] |[✓✔✅]|\b(?:running|no) )[^\n]{0,60}${tool})|
      [^\n]{0,90}(?:pass|\bok\b|clean|done|succe|complete|finished|\b(?:0|no) (?:err|iss|prob)|exit\D{0,8}0|[✓✔✅]|通过|\.\.\.))`,
    'im',
  )

const IN_OUTPUT: Record<Shown, RegExp> = {
  test: /\b[1-9]\d* (?:tests? )?pass|\b[Tt]ests?\b.{0,40}\b(?:[Pp]ass|green|ok\b)|\bPASS(?:ED)?\b|\bPassed\b|^ok\s|^OK$|通过/m,
  typecheck: reported(/type.?check|cargo.check|\btsc\b|mypy|pyright|validity of types|typescript/),
  lint: reported(/lint|\b(?:biome|ruff|clippy|vet)\b/),
  build:
    /\b(?:built\b|build\b.{0,90}(?:succe|pass|complete|finished|\bok\b)|compiled|compiling|compilation complete)|(?:编译|构建)(?:成功|完成)/i,
  commit: /^\W{0,8}(?:\w+ ){0,2}(?<!be )committed\b|^\[[^\n\]]{1,200} [0-9a-f]{7,}\] |已提交/im,
  push: /^\W{0,8}(?:\w+ ){0,2}pushed\b|^To (?:https?:|git@|github)|已推送/im,
  pr: /\/(?:pulls?|merge_requests)\/\d/,
  publish: /\bpublish|\breleased\b|发布/i,
  deploy: /\bdeploy|部署/i,
  migrate: /\bmigrat|迁移/i,
}

/** Where a program prints its command and its outcome. */
export function edgesOf(output: string): string {
  return output.length > EDGE_LENGTH * 2 ? `${output.slice(0, EDGE_LENGTH)}\n${output.slice(-EDGE_LENGTH)}` : output
}

export function showsSignOf(topic: Shown, edges: string): boolean {
  return IN_OUTPUT[topic].test(edges)
}

/** A task of a known kind prints ticks of its own. Only a count of passes shows that it also ran tests. */
export function showsTestCount(edges: string): boolean {
  return /\b\d+ (?:tests? )?pass|\btests?\b.{0,40}\bpass|^(?:ok |PASS\b)/im.test(edges)
}

const FILE_NAME =
  /(?<![\w.-])[\w.-]{1,80}\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|java|kt|swift|cs|cpp|[ch]|lua|sh|sql|vue|s?css|html|mdx?|txt|csv|json|ya?ml|toml|xml)\b/gi

/** Without their folders, in lower case. */
export function fileNamesIn(text: string): string[] {
  return (text.match(FILE_NAME) ?? []).map((name) => name.toLowerCase())
}

/** The words that say what a command is for, without the messages and code that it carries. */
export function nameOf({ executable, args }: ShellCommand): string {
  const words = args.map(({ text }) => text).filter((text) => text.length < MAX_NAME_LENGTH && !/\s/.test(text))
  return [executable.text, ...words.slice(0, NAMING_WORDS)].join(' ')
}
