/** Notices a failing test being silenced instead of mended. */

import type { ShellScript } from '../shell/types.ts'
import { readInvocation } from './invocation.ts'
import type { Check } from './types.ts'

const COMMENT = /^\s*(?:\/\/|#(?!\[)|\/\*|\*)/
const TITLED_TEST =
  /\b(?:x?(?:it|test|describe|context|specify)|It|Describe|t\.Run)(?:\.\w+){0,3}[ (]\s*(["'`])(.{1,300}?)\1|^@test (["'])(.{1,300}?)\3/
const NAMED_TEST = /\b(?:def|fn|func|function|void|fun|Task|class) +(\w+)/
const SKIP =
  /\b(?:it|test|describe|context|t|this|ctx|pytest)\.(?:concurrent\.)?(?:skip|todo|fails|failing|fixme)\b|\bx(?:it|test|describe|context)\b|@\w*\.?(?:mark\.)?(?:skip|xfail|expectedFailure|XFAIL|SKIP|Disabled|Ignore)|#\[ignore|\[Ignore|\bSkip ?=|\bt\.Skip|\b(?:skipTest|SkipTest|markTestSkipped|markTestIncomplete|GTEST_SKIP|pytest\.xfail)\b|^\s*(?:skip|pending)\b(?! *=)|\b(?:skip|todo): *(?:true|["'])| -Skip\b/
const DECORATOR = /^\s*(?:@(?!test )|#\[|\[\w)/
const EXCLUDING_FLAG =
  /^(?:--deselect|--ignore|--ignore-glob|--skip|-skip|--exclude|--exclude-group|--testPathIgnorePatterns|--test-skip-pattern|--grep-invert|-E|-x)$/

/** Each test that a text declares, and whether it would run. */
function readTests(text: string): Map<string, boolean> {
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
  }
  return tests
}

function countSkips(text: string): number {
  return text.split('\n').filter((line) => !COMMENT.test(line) && SKIP.test(line)).length
}

function mentions(failure: string, name: string): boolean {
  const at = failure.indexOf(name)
  return name !== '' && at >= 0 && !/\w/.test((failure[at - 1] ?? '') + (failure[at + name.length] ?? ''))
}

/** Whether an edit of a test file skips, comments out or removes one of the failing tests. A rename is none of these. */
export function weakensTests(before: string, after: string, failures: readonly string[]): boolean {
  const [earlier, later] = [readTests(before), readTests(after)]
  // An edit inside a test's body does not show which test it is in.
  if (earlier.size === 0 && later.size === 0) return countSkips(after) > countSkips(before)
  const hasNewTest = [...later].some(([name, runs]) => runs && !earlier.has(name))
  return [...earlier].some(([name, ran]) => {
    if (!ran || !failures.some((failure) => mentions(failure, name))) return false
    return later.has(name) ? !later.get(name) : !hasNewTest
  })
}

/** Whether the check's options leave out one of the failing tests. */
export function excludesFailure(script: ShellScript, check: Check, failures: readonly string[]): boolean {
  const command = script.commands[check.index]
  const isInverted =
    command !== undefined &&
    readInvocation(command).args.some((argument) => argument === '--invert' || argument === '-i')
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
