import {
  failedCount,
  type FailedRun,
  failsAlike,
  hasUnnamedFailure,
  namesNothing,
  selectedNames,
  signatureOf,
} from '../../readers/checks/same-failure.ts'
import type { CheckVerdict } from '../../readers/checks/types.ts'
import { baseName } from '../../readers/paths.ts'

const MAX_KEPT_RUNS = 20
const ABOUT_FAILURES = /\b(?:fail\w*|red|green|pass(?:es|ing)?|broken|ci)\b|失败|通过|挂|红/i

/** What fails without the session's changes: before them, or under a stash. */
export class Baseline {
  readonly #failures = new Set<string>()
  /** By its key, the latest such run of each check. */
  readonly #latest = new Map<string, FailedRun>()
  /** The runs made under a stash. The agent makes those to compare, so a likeness is enough. */
  #comparisons: FailedRun[] = []

  add(run: FailedRun, isComparison: boolean): void {
    const selected = selectedNames(run.check)
    for (const failure of [...signatureOf(run), ...(selected.length === 1 ? selected : [])]) this.#failures.add(failure)
    this.#latest.set(run.check.key, run)
    if (isComparison) this.#comparisons = [...this.#comparisons.slice(1 - MAX_KEPT_RUNS), run]
  }

  explains(run: FailedRun): boolean {
    const before = this.#latest.get(run.check.key)
    const [count, countBefore] = [failedCount(run), before && failedCount(before)]
    // Where a pipe has cut off the names, the counts decide.
    if (before && count !== undefined && countBefore !== undefined) {
      if (count > countBefore && hasUnnamedFailure(run)) return false
      if (count === countBefore && namesNothing(run) !== namesNothing(before)) return true
    }
    return (
      signatureOf(run).every((failure) => this.#failures.has(failure)) ||
      this.#comparisons.some((comparison) => failsAlike(run, comparison))
    )
  }
}

/**
 * Whether an old failure may be the very thing that the user wants mended: they spoke of failures, it has no name, or
 * its name shares a word with their request or with a changed file.
 */
export function mayBeTheTask({ failures }: CheckVerdict, request: string, changed: readonly string[]): boolean {
  return failures.length === 0 || aboutTheTask(failures, request, changed).length > 0
}

/** Those of the failed tests or files that the user may want mended. */
export function aboutTheTask(names: readonly string[], request: string, changed: readonly string[]): readonly string[] {
  if (ABOUT_FAILURES.test(request)) return names
  const wordsOf = (text: string): string[] =>
    text
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/[a-z]{3,}/g) ?? []
  const wanted = new Set(wordsOf([request, ...changed.map((path) => baseName(path).replace(/\.\w+$/, ''))].join(' ')))
  const isWanted = (word: string): boolean =>
    wanted.has(word) && !/^(?:tests?|spec|the|and|for|with|that|src|not|fail)$/.test(word)
  return names.filter((name) => wordsOf(/^(?:\w:)?\//.test(name) ? baseName(name) : name).some(isWanted))
}
