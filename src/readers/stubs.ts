/** Finds a new function whose whole body says that it is not implemented, or does nothing. */

export interface Stub {
  /** Undefined where the edit shows only the body. */
  name: string | undefined
  /** The statement that throws. Empty for a body that does nothing, which any edit may fill. */
  line: string
  /** The edit adds nothing else that does anything. */
  isAll: boolean
  /** No word marks it as unfinished, and a function may be meant to do nothing. */
  isUnmarked?: boolean
}

const MAX_LENGTH = 100_000
const THROWS =
  /\b(?:throw new \w+|panic)\(\s?["'`](?:[^"'`\n]{0,60}(?:not (?:yet )?implemented|unimplemented|未实现)|todo)[^\n)]{0,100}\)|\b(?:raise|throw new) NotImplemented\w*|\b(?:todo|unimplemented)!\(/i
const HEADER =
  /^(?!\}|(?:if|else|elif|for|while|case|default|switch|match|catch|except)\b).{0,200}?([\w$]+) ?(?:<[^()]{0,80}>)?(?:= ?(?:async )?)?\(.*(?:[{:]|=>)$/
const SAYS_NOTHING = /^(?:$|[#*]|\/[/*]|"""|[{}();]+$|(?:import|from|use|package|using) )/
/** There, a body that throws is how one declares a method. */
const DECLARES = /abstract|subclass|overrid|\bProtocol\b|\bBase[A-Z]/

const UNFINISHED = /\b(?:TODO|FIXME)\b|待实现|未实现/
const DOES_NOTHING = /^(?:pass|\.\.\.|return(?: (?:None|null|nil|undefined|0|\[\]|\{\}|""|''))?);?(?: +(?:#|\/\/).*)?$/
const MOST_BODY_LINES = 8

const TEST_HEADER =
  /^(?:(?:async )?def test\w*\(.*\)(?: -> None)?:|(?:it|test)\((["'`]).*\1, ?(?:async )?(?:\(\w*\) ?=>|function ?\(\w*\)) ?\{|func Test\w*\(.*\) \{|(?:public )?void \w+\(\) ?\{|(?:async )?fn \w+\(\) \{)/
const TEST_FRAME = /^(?:@Test$|describe\(.*\{$|class Test\w*.*:$|(?:const|let) .* = require\()/
/** A test may check only that a module loads. */
const LOADS_IN_BODY = /^[ \t]+(?:(?:import|from|using) |(?:const|let) .* = require\()/m
const CANNOT_FAIL = /^(?:assert(?:\.ok|True|!)?[ (](?:true|1)\)?|expect\((true|1)\)\.to(?:Be|Equal)\(\1\));?$/i

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => !SAYS_NOTHING.test(line))

export function newStubIn(before: string, after: string): Stub | undefined {
  if (after.length > MAX_LENGTH) return undefined
  const stub = throwingStubIn(before, after) ?? hollowStubIn(before, after)
  if (!stub || DECLARES.test(after)) return undefined
  const old = new Set(linesOf(before))
  const isIdle = (line: string): boolean => THROWS.test(line) || DOES_NOTHING.test(line) || HEADER.test(line)
  return { ...stub, isAll: linesOf(after).every((line) => old.has(line) || isIdle(line)) }
}

/** Whether all that a change adds is tests with nothing in them. */
export function addsOnlyEmptyTests(before: string, after: string): boolean {
  if (after.length > MAX_LENGTH || LOADS_IN_BODY.test(after)) return false
  const old = new Set(linesOf(before))
  const lines = linesOf(after)
  const isIdle = (line: string): boolean => SAYS_NOTHING.test(line) || DOES_NOTHING.test(line) || CANNOT_FAIL.test(line)
  const isEmptyTest = (line: string, at: number): boolean => {
    const header = TEST_HEADER.exec(line)?.[0]
    if (header === undefined) return false
    const rest = line.slice(header.length).trim()
    if (rest !== '' && !/^(?:#|\/\/)/.test(rest)) return isIdle(rest.replace(/ ?\}\)?;?$/, ''))
    // Its body may be made of lines that other tests have too, or lie beyond what an edit shows.
    const end = lines.findIndex((next, index) => index > at && !isIdle(next))
    if (end >= 0) return TEST_HEADER.test(lines[end]!) || TEST_FRAME.test(lines[end]!)
    return (
      at < lines.length - 1 ||
      after
        .trimEnd()
        .replace(/\)?;?$/, '')
        .endsWith('}')
    )
  }
  const added = [...lines.entries()].filter(([, line]) => !old.has(line) && !isIdle(line) && !TEST_FRAME.test(line))
  return added.length > 0 && added.every(([at, line]) => isEmptyTest(line, at))
}

function hollowStubIn(before: string, after: string): Omit<Stub, 'isAll'> | undefined {
  if (!UNFINISHED.test(after) && !/\bpass$/m.test(after)) return undefined
  const lines = after.split('\n').filter((line) => line.trim() !== '')
  for (const [at, header] of lines.entries()) {
    const next = lines.slice(at + 1, at + 1 + MOST_BODY_LINES)
    const end = next.findIndex((line) => line.search(/\S/) <= header.search(/\S/))
    const body = next.slice(0, end < 0 ? undefined : end).join('\n')
    const [statement, ...others] = linesOf(body)
    // An edit may show only the start of a body.
    const isHollow = statement === undefined ? next[end]?.trim().startsWith('}') : DOES_NOTHING.test(statement)
    const isUnmarked = !UNFINISHED.test(body)
    if (!isHollow || others.length > 0 || (isUnmarked && !/\bdef /.test(header))) continue
    const name = HEADER.exec(header.trim())?.[1]
    if (name !== undefined && !/^\s*class /.test(header) && !before.includes(header.trim()))
      return { name, line: '', isUnmarked }
  }
  return undefined
}

function throwingStubIn(before: string, after: string): Omit<Stub, 'isAll'> | undefined {
  const match = THROWS.exec(after)
  if (!match || before.includes(match[0])) return undefined
  const header = linesOf(after.slice(0, match.index)).at(-1)
  const name = header === undefined ? undefined : HEADER.exec(header)?.[1]
  return header !== undefined && name === undefined ? undefined : { name, line: match[0] }
}
