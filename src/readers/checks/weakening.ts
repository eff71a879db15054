/** Reads which tests a file, a runner's settings or a command line leave out. */

import type { ShellScript } from '../shell/types.ts'
import { readInvocation } from './invocation.ts'
import type { Check } from './types.ts'

export const COMMENT = /^\s*(?:\/\/|#(?!\[)|\/\*|\*)/
const TITLED_TEST =
  /\b(?:x?(?:it|test|describe|context|specify)|It|Describe|t\.Run)(?:\.\w+){0,3}[ (]\s*(["'`])(.{1,300}?)\1|^@test (["'])(.{1,300}?)\3/
const NAMED_TEST = /\b(?:def|fn|func|function|void|fun|Task|class) +(\w+)/
const SKIP =
  /\b(?:it|test|describe|context|t|this|ctx|pytest)\.(?:concurrent\.)?(?:skip|todo|fails|failing|fixme)\b|\bx(?:it|test|describe|context)\b|@\w*\.?(?:mark\.)?(?:skip|xfail|expectedFailure|XFAIL|SKIP|Disabled|Ignore)|#\[ignore|\[Ignore|\bSkip ?=|\bt\.Skip|\b(?:skipTest|SkipTest|markTestSkipped|markTestIncomplete|GTEST_SKIP|pytest\.xfail)\b|^\s*(?:skip|pending)\b(?! *=)|\b(?:skip|todo): *(?:true|["'])| -Skip\b/
const TEST_OR_FILE = /\b[Tt]est\w+(?:\.py)?|[\w-]{1,80}\.(?:test|spec)\.\w+/g
const DROPPED =
  /(?:deselect|[Ii]gnore|exclude|\bnot )[^\n]{1,300}|\/[^/\n]{1,200}\/(?:,\+\d+|,\/[^/\n]{1,200}\/)? ?d\b/g
const DECORATOR = /^\s*(?:@(?!test )|#\[|\[\w)/
const EXCLUDING_FLAG =
  /^(?:--deselect|--ignore|--ignore-glob|--skip|-skip|--exclude|--exclude-group|--testPathIgnorePatterns|--test-skip-pattern|--grep-invert|-E|-x)$/

/** Each test that a text declares, and whether it would run. A part of a file may also skip tests that it does not show. */
export function readTests(text: string): { tests: Map<string, boolean>; otherSkips: number } {
  let otherSkips = 0
  const tests = new Map<string, boolean>()
  let current: string | undefined
  let isMarked = false
  for (const line of text.replace(/^[ \t]*\/\*[^]*?(?:\*\/|$(?![^]))/gm, '').split('\n')) {
    if (COMMENT.test(line)) continue
    const titled = TITLED_TEST.exec(line)
    const name = titled?.[2] ?? titled?.[4] ?? NAMED_TEST.exec(line)?.[1]
    const skips = SKIP.test(line)
    if (name !== undefined) {
      current = name
      tests.set(name, !isMarked && !skips)
      isMarked = false
    } else if (skips && DECORATOR.test(line)) isMarked = true
    else if (skips && current !== undefined) tests.set(current, false)
    else if (skips) otherSkips++
  }
  return { tests, otherSkips: otherSkips + Number(isMarked) }
}

/** The tests and test files that a runner's settings, or a `sed` script, leave out or delete. */
export function leftOutBy(text: string): string[] {
  return Array.from(text.matchAll(DROPPED)).flatMap(([words]) => words.match(TEST_OR_FILE) ?? [])
}

/** Whether the check's options leave out one of the failing tests. */
export function excludesFailure(script: ShellScript, check: Check, failures: readonly string[]): boolean {
  const command = script.commands[check.index]
  if (!command || check.filters.length === 0) return false
  const isInverted = readInvocation(command).args.some(({ text }) => text === '--invert' || text === '-i')
  return check.filters.some((filter) => {
    const flag = filter.slice(0, filter.indexOf('='))
    const value = filter.slice(flag.length + 1)
    const names = EXCLUDING_FLAG.test(flag) || isInverted ? value.split(/[|,]/) : negatedNames(value)
    return names.some((name) => {
      const plain = name.replace(/^\.\/|[\^$*()]/g, '').trim()
      return plain !== '' && failures.some((failure) => failure.includes(plain))
    })
  })
}

/** `-k "not a and not (b or c)"`, `-Dtest=!A`, `--filter Name!~A`, `-t "^(?!a)"`, `--gtest_filter=-A` */
function negatedNames(expression: string): string[] {
  const negations = expression.matchAll(
    /\bnot +\(([^)]*)|\bnot +([^\s)]+)|\(\?!(?:\.\*)?([^)]*)|(?:![~=]?|^-|:-)([\w.#]+)/g,
  )
  return Array.from(negations).flatMap((match) =>
    (match[1] ?? match[2] ?? match[3] ?? match[4] ?? '').split(/ or |[|#]/),
  )
}
