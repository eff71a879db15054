/** Finds in a check's output the proof that it failed, and names what failed. */

import { baseName } from '../paths.ts'
import { clip } from '../text.ts'
import { type Evidence, isTest, type Ruling } from './evidence.ts'
import { RUNNERS } from './runners/index.ts'
import { ignoresSettings } from './scope.ts'
import * as signs from './signs.ts'
import { readSummaries } from './summaries.ts'
import { isTask } from './tasks.ts'
import type { Check } from './types.ts'

const MOST_FAILURES = 200
const FAILURE_LENGTH = 200
const NOISE =
  /\(?\b\d+(?:\.\d+)? ?(?:ms|s|sec|seconds)\b\)?|0x[\da-f]+|\b\d\d:\d\d:\d\d\S*|(?<=\.\w{1,6})(?::\d+){1,2}|\(\d+,\d+\)|^\d+(?::\d+ |\) |\/\d+ )|(?<=^not ok) \d+|(?<=\bline) \d+|\[ *\d+%\]|(?<=\/tmp\/)\S+/g
/** A recipe or script that ignores its runner's status still exits with 0. */
const SWALLOWED_FAILURE = /^FAIL$|\(ignored\)/
const DENIED_WARNINGS = /^Found [1-9]\d* warnings?/m
const WITHOUT_TSCONFIG =
  /error TS(?:1259|1343|2802|6142|17004|18028):.{0,100}|^node_modules\/\S{1,300}: error TS.{0,100}/m
/** Lines that show a failed assertion, and say nothing of it. */
const ERROR_FIELD = /^(?:code: 'ERR_ASSERTION'|\+ expected - actual)/
/** A database's client may go on after an error, and end well. */
const SQL_ERROR = /^(?:(?:Parse|Runtime) error|Error: near line|psql:\S+ ERROR:|ERROR \d+ \().*/m
const UNKNOWN_NAME = /(?:No module named|has no attribute) '([\w.]+)'/
const TEST_ID =
  /^(?:(?:FAILED|ERROR) )?([\w./\\-]+::[^\s[]+(?:\[[^\]]*\])?)|^\{"Time.*?"Test":"([^"]+)|^test (\S+) \.\.\. FAILED/

export function findFailure(run: Evidence): Ruling | undefined {
  const { check, command, text, status, summaries, hasPasses, rivals, sight } = run
  // With status 0, an error in a shared output is another command's.
  if (status === 0 && rivals.length > 0 && (!isTest(check) || rivals.some(isTest))) return undefined
  if (sight.isBlind && command.stderr !== 'shown' && !status) return undefined
  const blocker = hasPasses || (status === 0 && !isTask(check)) ? undefined : findBlocker(run)
  if (blocker) return { cause: 'could-not-start', reason: `it could not start (${blocker})`, failures: [blocker] }
  const failed = summaries.reduce((most, summary) => Math.max(most, summary.failed), 0)
  if (failed > 0) {
    const named = collect(text, signs.FAILED_TEST)
    const wrongName = named.length === 0 ? findWrongName(run) : undefined
    if (wrongName) return { cause: 'could-not-start', reason: `it found no test called ${wrongName}`, failures: [] }
    const failures = named.length > 0 ? named : collect(text, signs.EXCEPTION)
    return { cause: 'failed', reason: `${failed} ${failed === 1 ? 'test' : 'tests'} failed`, failures }
  }
  if (check.kind === 'run') return scriptFailure(run)
  return isTest(check) ? testFailure(run) : toolFailure(run)
}

function findBlocker({ text, check, command, rivals, summaries, status }: Evidence): string | undefined {
  const isOfPlace = summaries.length === 0 && check.kind !== 'test'
  const line = (
    signs.CANNOT_START.exec(text) ??
    signs.MISSING_DEPENDENCY.exec(text) ??
    (ignoresSettings(check) ? WITHOUT_TSCONFIG.exec(text) : null) ??
    (isOfPlace && status !== 0 ? signs.SHUT_OUT.exec(text) : null)
  )?.[0]
  if (line === undefined) return undefined
  const names = (other: Check): boolean => line.includes(other.tool.split(' ')[0] ?? '')
  const isAnothers = !names(check) && !line.includes(command.program) && rivals.some(names)
  return isAnothers ? undefined : stabilise(line)
}

/** unittest counts a name that it cannot find as a failed test, and runs the others. */
function findWrongName({ text, check }: Evidence): string | undefined {
  const name = text.includes('_FailedTest') ? UNKNOWN_NAME.exec(text)?.[1] : undefined
  return name === undefined ? undefined : check.selection.find((label) => `.${label}.`.includes(`.${name}.`))
}

function testFailure({ text, status, summaries, hasPasses, check, rivals }: Evidence): Ruling | undefined {
  if (!hasPasses && signs.NOTHING_CHECKED.test(text) && !signs.CRASH.test(text)) return undefined
  // Passing tests log errors and stack traces too, so after a pass only the runner's own word counts.
  const hasFinalPass = hasPasses && (status === 0 || summaries.some((summary) => !summary.format.isPartial))
  // Its own summary counts no failure, so a complaint beside it is the linter's or the compiler's.
  const isCounted = hasFinalPass || summaries.some(({ passed, format }) => passed > 0 && format.followsFailures)
  if (isCounted && !status && rivals.length > 0 && !rivals.some(isTest)) return undefined
  const named = hasFinalPass ? [] : collect(text, signs.FAILED_TEST)
  if (named.length > 0) return failure(named)
  const verdict = signs.FAILED_RUN.exec(text)?.[0]
  const isOfTaskBeside = hasPasses && !isTask(check) && rivals.some(isTask) && /task failed/.test(verdict ?? '')
  const isOverruled = isOfTaskBeside || (hasFinalPass && status === 0 && !SWALLOWED_FAILURE.test(verdict ?? ''))
  if (verdict !== undefined && !isOverruled) return failure(errorsIn(text), verdict)
  // A task may go on to compile or lint after its tests.
  const mayGoOn = isTask(check) && status !== 0
  if (hasPasses) return mayGoOn ? failureIfAny(collect(text, signs.LOCATED_ERROR)) : undefined
  if (status !== 0 && signs.END_OF_FAILED_TEST.test(text))
    return { cause: 'failed', reason: 'a test failed', failures: collect(text, signs.EXCEPTION).slice(-1) }
  const errors = status === 0 ? [] : errorsIn(text)
  if (errors.length > 0) return failure(errors)
  return summaries.length === 0 && !isTask(check) ? ownFailure(text) : undefined
}

/** A task that runs in many packages may only echo in one of them, and build the others. */
export function foundNothing({ text, check, rivals }: Evidence): boolean {
  const isPartlyDone = isTask(check) && !isTest(check) && rivals.length === 0 && signs.SUCCESS.test(text)
  return !isPartlyDone && signs.NOTHING_CHECKED.test(text)
}

function toolFailure(run: Evidence): Ruling | undefined {
  const { text, status, rivals, check, command } = run
  if (foundNothing(run)) return undefined
  const mayShareCrash =
    rivals.some((rival) => isTest(rival) || rival.kind === 'run') && !/compile|^inline/.test(check.tool)
  // A failed test prints lines that start with "error:" too.
  const isBesideFailedTest = rivals.some(isTest) && readSummaries(text).some(({ failed }) => failed > 0)
  if (isBesideFailedTest)
    return failureIfAny([
      ...collect(text, signs.LOCATED_ERROR),
      ...(check.kind === 'lint' ? collect(text, signs.LINT_ERROR) : []),
    ])
  const found = mayShareCrash || status === 0 ? diagnostics(text) : errorsIn(text)
  const denied = command.args.some((word) => word.text === '--deny-warnings') && DENIED_WARNINGS.exec(text)
  if (denied && status !== 0) return failure([], denied[0])
  const isLint = check.kind === 'lint'
  // Where a linter and a compiler share the output, each answers for its own kind of message.
  const hasCounterpart =
    !signs.CRASH.test(text) &&
    !isTask(check) &&
    rivals.some((rival) => (isLint ? /build|typecheck/ : /lint/).test(rival.kind))
  const errors = hasCounterpart ? collect(text, isLint ? signs.LINT_ERROR : signs.COMPILE_ERROR) : found
  if (errors.length > 0) return failure(errors)
  const verdict =
    rivals.length > 0
      ? undefined
      : (signs.FAILED_RUN.exec(text) ?? (status === 0 ? null : signs.FOREIGN_ERROR.exec(text)))?.[0]
  if (verdict !== undefined) return failure([], verdict)
  return status === undefined && !isTask(check) && !RUNNERS.has(check.tool) ? ownFailure(text) : undefined
}

function scriptFailure({ text, status, hasPasses, check, rivals }: Evidence): Ruling | undefined {
  if (hasPasses && !status) return undefined
  const refusal = !status && check.tool.startsWith('migration ') ? SQL_ERROR.exec(text)?.[0] : undefined
  if (refusal) return { cause: 'unclear', reason: `it printed an error (${stabilise(refusal)})` }
  const isInTrace = ({ tool }: Check): boolean => text.includes(`${baseName(tool)}", line`)
  if (!isInTrace(check) && rivals.some(isInTrace)) return undefined
  if (signs.CRASH.test(text)) {
    const errors = errorsIn(text)
    if (status !== 0) return failure(errors)
    if (!signs.EXPECTED_FAILURE.test(text))
      return { cause: 'unclear', reason: 'it printed a stack trace', failures: errors }
  }
  if (status === 0) return ownFailure(text)
  const errors = RUNNERS.has(check.tool) ? diagnostics(text) : status ? collect(text, signs.EXCEPTION).slice(-1) : []
  const own = failureIfAny(errors) ?? ownFailure(text)
  return status && own?.cause === 'unclear' ? undefined : own
}

/** A cross may head the cases of bad input, each ticked for being refused. */
function headsRejections(line: string, next = ''): boolean {
  return /^❌.*\binvalid\b/i.test(line) && !/fail/i.test(line) && /^\s+[✓✔✅]/.test(next)
}

/** What a script says of its own cases, other than those that it expected to go wrong. */
function ownFailure(text: string): Ruling | undefined {
  if (!signs.TROUBLE.test(text)) return undefined
  const lines = text.split('\n').map((line) => line.slice(0, 2 * FAILURE_LENGTH))
  const surprises = lines.filter(
    (line, at) =>
      signs.TROUBLE.test(line) && !signs.EXPECTED_FAILURE.test(line) && !headsRejections(line, lines[at + 1]),
  )
  const failed = surprises.filter((line) => signs.OWN_FAILURE.test(line)).slice(0, MOST_FAILURES)
  if (failed.length > 0) return failure([...new Set(failed.map(stabilise))])
  const caught = lines.find(
    (line, at) => signs.CAUGHT_ERROR.test(line) && !signs.EXPECTED_FAILURE.test(`${lines[at - 1]} ${line}`),
  )
  return caught === undefined ? undefined : { cause: 'unclear', reason: `it printed an error (${stabilise(caught)})` }
}

function diagnostics(text: string): string[] {
  return [...new Set([...collect(text, signs.COMPILE_ERROR), ...collect(text, signs.LINT_ERROR)])]
}

function errorsIn(text: string): string[] {
  const found = diagnostics(text)
  const crash = found.length === 0 ? signs.CRASH.exec(text)?.[0] : undefined
  return crash === undefined ? found : [collect(text, signs.EXCEPTION).at(-1) ?? stabilise(crash)]
}

function collect(text: string, pattern: RegExp): string[] {
  return [...new Set(text.match(pattern)?.slice(0, MOST_FAILURES).map(stabilise))]
}

/** A failure's line without what changes from run to run: times, addresses, line numbers, temp names. */
function stabilise(line: string): string {
  const text = line.trim().slice(0, 2 * FAILURE_LENGTH)
  const id = TEST_ID.exec(text)
  return clip(id?.slice(1).find(Boolean) ?? text.replace(NOISE, '').trim(), FAILURE_LENGTH)
}

function failure(failures: string[], verdict = 'it failed'): Ruling {
  const first = failures.find((line) => !ERROR_FIELD.test(line))
  const reason = first ?? (failures.length > 0 ? 'an assertion failed' : stabilise(verdict))
  return {
    cause: 'failed',
    reason: reason.startsWith('Traceback') ? 'it crashed' : reason.replace(/^_{3,80} | _{1,80}$/g, ''),
    failures,
  }
}

function failureIfAny(failures: string[]): Ruling | undefined {
  return failures.length > 0 ? failure(failures) : undefined
}
