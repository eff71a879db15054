// A pattern is a program, its subcommands in order, and its flags in any order:
//   docker|podman volume rm|prune --force|-f !--filter
// `|` separates alternatives, `*` stands for any characters, `...` for any operands, and `!` forbids a flag.
import { entryIn } from '../collections.ts'
import type { Call, Operand } from './call.ts'
import type { BuiltInRule, Finding, Rule } from './rule.ts'

interface Pattern {
  /** Undefined stands for `...`. */
  steps: (RegExp | undefined)[]
  flags: { names: string[]; isWanted: boolean }[]
}

interface Row {
  rule: Rule
  source: string
  /** Compiled on first use, since a session meets few of the programs. */
  pattern?: Pattern
}

export type RuleIndex = ReadonlyMap<string, Row[]>

export function indexRules(rules: readonly BuiltInRule[]): RuleIndex {
  const index = new Map<string, Row[]>()
  for (const rule of rules) {
    for (const source of rule.commands ?? []) {
      const row = { rule, source }
      for (const program of source.split(' ', 1).join().split('|')) entryIn(index, program, () => []).push(row)
    }
  }
  return index
}

/** The first rule that matches the call. */
export function findRule(index: RuleIndex, call: Call): Finding | undefined {
  for (const row of index.get(call.program) ?? []) {
    const { steps, flags } = (row.pattern ??= compile(row.source))
    if (!flags.every(({ names, isWanted }) => names.some((name) => call.flags.has(name)) === isWanted)) continue
    const matched = matchSteps(steps, call.operands)
    if (!matched) continue
    const riskyFlags = flags.flatMap(({ names }) => names.find((name) => call.flags.has(name)) ?? [])
    const phrase = [call.program, ...matched.map(({ text }) => text), ...riskyFlags].join(' ')
    return { rule: row.rule, phrase, targets: targetsOf(call, matched) }
  }
  return undefined
}

const NAMING_FLAG =
  /^--?[\w-]*(?:name|id|identifier|bucket|table|topic|queue|db|database|app|project|target|index)=(.+)/i

/** Flags that say where or how a command acts, and not on what. */
const SURROUNDINGS =
  /^(?:-o|--(?:region|zone|location|profile|context|namespace|timeout|grace-period|output|format|config|url|bootstrap-server))$/

/** What a call names besides the words that matched a rule. */
export function targetsOf(call: Call, matched: readonly Operand[]): string[] {
  const last = matched.at(-1)
  const rest = call.operands
    .slice(last ? call.operands.indexOf(last) + 1 : 0)
    .filter(({ after }) => !SURROUNDINGS.test(after ?? '') && (after !== '-n' || call.program === 'az'))
  return [...rest.map(({ text }) => text), ...call.words.flatMap((word) => NAMING_FLAG.exec(word)?.[1] ?? [])]
}

function compile(source: string): Pattern {
  const pattern: Pattern = { steps: [], flags: [] }
  for (const part of source.split(' ').slice(1)) {
    if (part[0] === '-') pattern.flags.push({ names: part.split('|'), isWanted: true })
    else if (part[0] === '!') pattern.flags.push({ names: part.slice(1).split('|'), isWanted: false })
    else if (part === '...') pattern.steps.push(undefined)
    else pattern.steps.push(new RegExp(`^(?:${part.replace(/[.+?$()]/g, '\\$&').replaceAll('*', '.*')})$`))
  }
  return pattern
}

function matchSteps(steps: Pattern['steps'], operands: readonly Operand[]): Operand[] | undefined {
  const matched: Operand[] = []
  let step = 0
  for (const operand of operands) {
    if (step === steps.length) break
    const isGap = steps[step] === undefined
    if (steps[isGap ? step + 1 : step]?.test(operand.lower)) {
      matched.push(operand)
      step += isGap ? 2 : 1
    } else if (!isGap && operand.after === undefined) return undefined
  }
  return step === steps.length ? matched : undefined
}
