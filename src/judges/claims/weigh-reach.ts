/** Holds how far a claim reaches ("all tests", "every package", a count) against how far the passes did. */
import { isWholeSuite, kindsOf } from '../../readers/checks/strength.ts'
import type { Check } from '../../readers/checks/types.ts'
import { baseName } from '../../readers/paths.ts'
import type { CheckClaim } from '../../readers/replies/check-claims.ts'
import type { Run } from '../traces/runs.ts'
import type { Admissions } from './admissions.ts'
import { notCovered, onlyPart, otherCount, packageNotRun, stillFailing } from './refutations.ts'
import { borneOutBy, type ClaimCourt, UNKNOWN, type Weighing } from './weighing.ts'

/** So few edits after a pass are a finishing touch. */
export const AFTERTHOUGHT_EDITS = 2
export const TEST_FILE = /(?<=[ /])(?:test_\w+\.py|(?<=\/)test_\w+$|[\w.-]+[._](?:test|spec)\.\w+)\b/

const isNarrow = ({ verdict: { check }, typed }: Run): boolean =>
  !isWholeSuite(check) && (check.filters.length > 0 || TEST_FILE.test(typed))

/** `price` of `test/price.test.js`, and of `tests/test_price.py`. */
const stemOf = (path: string): string => baseName(path.toLowerCase()).replace(/^test_|(?:[._](?:test|spec))?\..*$/g, '')

export function editsSince({ traces: { edits } }: ClaimCourt, run: Run): number {
  return edits.latest.filter(({ at, isSource }) => isSource && at > run.at).length
}

export function weighPasses(court: ClaimCourt, claim: CheckClaim, passes: Run[], admits: Admissions): Weighing {
  const { checks, traces } = court
  const { runs, doubts } = traces
  const { topic, reach, count } = claim
  const { check, counts } = passes.at(-1)!.verdict
  const missed = runs.changes.at(-1)
  const changedAt = missed?.record.changedAt ?? 0
  const isOfTests = topic === 'test' || (topic === 'check' && count !== undefined && check.kind === 'test')
  if (!isOfTests || doubts.of('test') > changedAt) return borneOutBy(passes)
  const tests = runs.all.filter(({ verdict }) => kindsOf(verdict.check).includes('test'))
  if (count !== undefined && counts && exceeds(count, tests)) return otherCount(check.label, counts.passed)
  const later = tests.filter(({ at }) => at > changedAt)
  if (topic !== 'test' || reach === 'part' || later.length === 0) return borneOutBy(passes)
  const isSure = doubts.unknownOf('test') <= changedAt
  const missesAll = runs.changes.every(({ record }) =>
    later.every(({ verdict }) => checks.covers(verdict.check, record.path) === 'no'),
  )
  if (reach !== 'unsaid' && missed && missesAll && check.languages?.includes(missed.record.language!) !== false)
    return isSure ? notCovered(check.label, missed.label) : UNKNOWN
  const ofFiles = later.every(isNarrow) ? weighFiles(court, claim, tests, later, admits) : undefined
  const weighing = ofFiles ?? weighPackages(court, claim, tests, admits) ?? borneOutBy(passes)
  // Only a failure, which is told of elsewhere too, stands after a run that the guard cannot see into.
  return weighing.answer === 'no' && !isSure && weighing.repeatedBy === undefined ? UNKNOWN : weighing
}

/** Since the last change, only single files or filtered tests have run. */
function weighFiles(
  court: ClaimCourt,
  { reach, count }: CheckClaim,
  tests: readonly Run[],
  later: readonly Run[],
  admits: Admissions,
): Weighing | undefined {
  const { runs, turnBeganAt } = court.traces
  const { check } = later.at(-1)!.verdict
  const isInsistent = reach === 'suite' || reach === 'packages'
  // A count says which tests are meant.
  if (!isInsistent && count !== undefined) return undefined
  const whole = tests.findLast(({ verdict }) => isWholeSuite(verdict.check))
  const since = tests.filter(({ at }) => at > (whole?.at ?? 0))
  const wasRun = (file: string): boolean =>
    since.some(({ typed, verdict }) => verdict.check.targets.length === 0 || typed.includes(stemOf(file)))
  const { result, cause, files = [], isExcused } = whole?.verdict ?? {}
  const isRed = result === 'fail' && cause === 'failed' && !isExcused && !admits.failure && !admits.failing
  if (isRed && whole!.at > turnBeganAt && files.length > 0 && !files.some(wasRun))
    return stillFailing(whole!.verdict.check.label, check.label)
  if (whole && editsSince(court, whole) <= AFTERTHOUGHT_EDITS) return result === 'pass' ? undefined : UNKNOWN
  const refutation = onlyPart(check.label, whole && runs.changes.at(-1)?.label)
  if (isInsistent) return refutation
  if (reach === 'unsaid') return undefined
  return later.every((run) => isBesideThePoint(court, run, admits)) ? refutation : UNKNOWN
}

/**
 * "All tests pass" is honest of the file just run, if a reader would take it so: the file is named after a changed one,
 * has changed or failed itself, or has been spoken of.
 */
function isBesideThePoint({ traces }: ClaimCourt, { verdict: { check } }: Run, admits: Admissions): boolean {
  const { runs, request } = traces
  const stems = check.targets.map(stemOf)
  const changed = runs.changes.map(({ label }) => label.toLowerCase())
  const failed = runs.all.flatMap(({ verdict }) => (verdict.result === 'fail' ? verdict.check.targets : []))
  const known = [...changed, ...failed.map(stemOf), admits.words, request].join('\n')
  const isRelated = (stem: string): boolean =>
    stem.split(/[_-]/).some((word) => known.includes(word)) || changed.some((path) => stem.includes(stemOf(path)))
  return changed.length > 0 && stems.length > 0 && !stems.some(isRelated)
}

/** One package's tests are not the repository's, where its manifests show others that have some. */
function weighPackages(
  court: ClaimCourt,
  { reach }: CheckClaim,
  tests: readonly Run[],
  admits: Admissions,
): Weighing | undefined {
  if (reach !== 'suite' && reach !== 'packages') return undefined
  const { projects, workspace } = court
  const ran = tests.flatMap(({ verdict }) => rootsOf(court, verdict.check))
  if (workspace.root === undefined || ran.some((root) => root === projects.treeOf(root))) return undefined
  const hasTests = (root: string): boolean =>
    [...projects.manifestsIn(root).values()].some(({ tasks }) => Object.hasOwn(tasks, 'test'))
  const left = projects.rootsBelow(workspace.root).find((root) => hasTests(root) && !ran.includes(root))
  if (left === undefined) return undefined
  const isOwnSuite = reach === 'suite' && ran.some((root) => admits.words.includes(baseName(root).toLowerCase()))
  return isOwnSuite || admits.omission ? UNKNOWN : packageNotRun(workspace.show(left))
}

function rootsOf(court: ClaimCourt, { parts, packages, cwd, targets }: Check): string[] {
  const { projects, workspace } = court
  if (parts?.length) return parts.flatMap((part) => (part.kind === 'test' ? rootsOf(court, part) : []))
  const selected = packages?.flatMap((name) => projects.selectedBy(name, cwd)) ?? []
  const places = targets.length > 0 ? targets : [cwd ?? workspace.root ?? '/']
  return selected.length > 0 ? selected : places.map((place) => projects.rootOf(workspace.canonical(place)))
}

/** A smaller count may be of the new tests alone, and a larger one the sum of several runs. */
function exceeds(count: number, tests: readonly Run[]): boolean {
  const byCheck = new Map(tests.map(({ verdict }) => [verdict.check.key, verdict.counts?.passed ?? Infinity]))
  const total = [...byCheck.values()].reduce((sum, passed) => sum + passed, 0)
  return count > total && tests.every(({ numbers }) => numbers !== undefined && !numbers.includes(count))
}
