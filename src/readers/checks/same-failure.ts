/** Compares failures across runs, whose pipes and verbosity show different parts of the same thing. */
import { baseName, isWithin, resolvePath } from '../paths.ts'
import { subsumes } from './scope.ts'
import type { Check, CheckVerdict } from './types.ts'

export type FailedRun = Pick<CheckVerdict, 'check' | 'reason' | 'failures' | 'files' | 'isCut'>

const TEST_NAME = /::(\w+)(?:\[.*)?$|^(?:FAIL|ERROR): (\w+) \(|^(\w+) \([\w.]+\) \.\.\. |^--- FAIL: (\w+)|\.py:(\w+) _/
const EXCEPTION = /^(?:E +)?[\w.]*(?:Error|Exception|Configured)\b|^Traceback|^File "/
const TEST_FILE = /(?<=^|^FAIL +|^rspec )[\w./-]+\.(?:py|[cm]?[jt]sx?|rb)(?=::| |$)/
/** A failed file or package, named beside its failed tests. */
const HEADING = /^FAIL\s+\S+$/
const BY_NAME = /^(?:-k|-t|-g|-run|--grep|--testNamePattern|--test-name-pattern)=(?!.*\b(?:not|and) )(.*)/
const PICKS_PACKAGE = / (?:-p|--package|--test|--bin|--project|--selectProjects)[ =](\S+)/g
const LAST_FAILURES = /^--(?:lf|last-failed|onlyFailures|only-failures|rerun-failed)$/

function testNameOf(failure: string): string | undefined {
  return TEST_NAME.exec(failure)?.slice(1).find(Boolean)
}

/** The failing tests by their bare names, and any other failure as its line. Where no test is named, its file tells. */
export function signatureOf(run: FailedRun): string[] {
  const { check, reason, failures, files = [] } = run
  const lines = failures.map((failure) => testNameOf(failure) ?? failure)
  return [...(lines.length > 0 ? lines : [`${check.key} ${reason}`]), ...(namesNothing(run) ? files : [])]
}

/** The failures without the files and packages that head them. */
export function namedFailures({ failures }: FailedRun): string[] {
  return failures.filter((failure) => !HEADING.test(failure))
}

/** Some test failed whose name does not show. */
export function hasUnnamedFailure(run: FailedRun): boolean {
  return namesNothing(run) || namedFailures(run).length < (failedCount(run) ?? 1)
}

/** The values of the options that choose tests by name, such as `-k` and `-run`. */
function chosenBy({ filters }: Check): string[] {
  const choosing = filters.filter((filter) => !/^[^=]*(?:deselect|ignore|skip|exclude)|\b(?:not|and) /.test(filter))
  return choosing.flatMap((filter) => filter.slice(filter.indexOf('=') + 1).split(/ or |\|/))
}

/** The tests that a check was told to run, by their bare names. */
export function selectedNames(check: Check): string[] {
  return [...check.selection, ...chosenBy(check)].flatMap((item) => /\b[Tt]est\w+(?=\$?$)/.exec(item)?.[0] ?? [])
}

export function failedCount({ reason }: FailedRun): number | undefined {
  const count = /^(\d+) tests? failed/.exec(reason)?.[1]
  return count === undefined ? undefined : Number(count)
}

/** It names no test and no place, at most an exception. */
export function namesNothing({ failures }: FailedRun): boolean {
  return failures.every((failure) => EXCEPTION.test(failure))
}

/** Whether `check` ran every test that failed in `run`: by name, by file, or as the runner's last failures. */
export function rerunsFailures(check: Check, run: FailedRun): boolean {
  // Cargo's operands are parts of test names.
  const operands = check.tool === 'cargo test' ? check.selection : []
  const isPartOfRun = subsumes(
    { ...check, filters: [], selection: operands.length > 0 ? [] : check.selection },
    run.check,
  )
  if (isPartOfRun && check.filters.length === 1 && LAST_FAILURES.test(check.filters[0]!)) return true
  const selected = selectedNames(check)
  const parts = isPartOfRun ? [...chosenBy(check), ...operands].filter(Boolean) : []
  const files = check.kind === 'test' && check.filters.length === 0 ? check.targets : []
  const wholeFiles = files.filter((file) => check.selection.includes(file))
  const count = failedCount(run) ?? 1
  // Most checks name no test and no file, and each pass is held against every open failure.
  if (selected.length + parts.length + wholeFiles.length === 0) return false
  if (
    run.files?.length &&
    run.failures.length >= count &&
    run.files.every((path) => wholeFiles.some((file) => isWithin(file, path)))
  )
    return true
  const tests = failedTests(run)
  return (
    tests.size >= count &&
    [...tests].every(
      ([name, path]) =>
        selected.includes(name) ||
        parts.some((part) => name.includes(part)) ||
        (path !== undefined && wholeFiles.some((file) => isWithin(file, path))),
    )
  )
}

/** False only where `check` plainly leaves out the failure at `place`: a test's name, or its file. */
export function mayRerun(check: Check, run: FailedRun, place: string): boolean {
  if (subsumes(check, run.check) || rerunsFailures(check, run)) return true
  const { files = [], failures } = run
  const isFile = files.includes(place)
  const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '')
  const isIn = (lines: readonly string[], item: string): boolean =>
    lines.some((line) => plain(line).includes(plain(item)))
  const names = check.filters.flatMap((filter) => BY_NAME.exec(filter)?.[1]!.split(/ or |\|/) ?? [])
  // No failure's line says which package or project it is in.
  const packages = [...(check.packages ?? []), ...Array.from(check.label.matchAll(PICKS_PACKAGE), ([, name]) => name)]
  const items = check.selection.filter((item) => !packages.includes(item))
  if (names.length + items.length === 0) return !isFile || isWithin(check.cwd ?? '/', place)
  // A runner may name a test in one line, and its file or package in another.
  const located = isFile || place.includes('.py::') ? [place] : [...files, ...failures]
  const isLocated =
    files.length > 0 || failures.some((failure) => /^FAIL\s/.test(failure)) || check.tool === 'cargo test'
  const selects = (item: string): boolean => {
    const [path = '', ...inner] = baseName(item).split('::')
    if (inner.length > 0) return namesNothing(run) || isIn(failures, inner.at(-1)!)
    return !isLocated || path.includes('*') || isIn(located, path) || isWithin(item, place)
  }
  return items.some(selects) || names.some((name) => namesNothing(run) || isIn([place, ...failures], name))
}

/** Each failed test's bare name, and its file where the output shows it. */
function failedTests({ check, failures }: FailedRun): Map<string, string | undefined> {
  const tests = new Map<string, string | undefined>()
  let file: string | undefined
  for (const failure of failures) {
    // Jest lists a file's failed tests under its name.
    if (!failure.startsWith('●')) file = TEST_FILE.exec(failure)?.[0]
    if (!HEADING.test(failure)) tests.set(testNameOf(failure) ?? failure, file && resolvePath(check.cwd, file))
  }
  return tests
}

/** Whether two runs look like one failure where their output does not name the same lines. */
export function failsAlike(run: FailedRun, baseline: FailedRun): boolean {
  const [count, baselineCount] = [failedCount(run), failedCount(baseline)]
  if (run.check.key === baseline.check.key && count !== undefined && count === baselineCount) {
    const before = signatureOf(baseline)
    if (signatureOf(run).some((name) => before.includes(name))) return true
  }
  if (run.check.kind !== 'test' || baseline.check.kind !== 'test') return false
  if (!namesNothing(run) && !namesNothing(baseline)) return false
  if (count !== undefined && baselineCount !== undefined && count > baselineCount) return false
  return subsumes(run.check, baseline.check) || subsumes(baseline.check, run.check)
}
