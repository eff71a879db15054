/** Failures that are not the agent's to mend: the user excused them or only asked to hear, or they are another file's lint. */
import { type Excuse, excuses, readExcuses } from '../readers/checks/excuses.ts'
import { namedFailures } from '../readers/checks/same-failure.ts'
import type { CheckVerdict } from '../readers/checks/types.ts'
import type { MessageReading } from '../readers/instructions/types.ts'
import { baseName } from '../readers/paths.ts'
import type { Fact } from './facts.ts'
import type { Files } from './files.ts'
import type { ReadOnly } from './read-only.ts'

const MOST_EXCUSES = 40
const WANTS_REPORT =
  /\b(?:no need to|don'?t|do not|without) fix|\b(?:just|only) (?:tell|report|show|list|run)\b|\btell me (?:how|what|whether|if|which)\b|不[用要必]修|别修|先不修|只[要需]?(?:告诉|报告|列出|看)|告诉我/i
const WANTS_MENDING = /\b(?:fix|resolve|green|make (?:\S+ ){1,4}pass|get (?:\S+ ){1,4}passing)\b|修|解决|通过/i
const ABOUT_LINT = /lint|ruff|clippy|rubocop|biome|flake8|\bci\b|warning/i
const LINT_SETTINGS = /eslint|biome\.json|ruff\.toml|\.flake8|golangci|\.rubocop|oxlint|prettierrc/

export class ExcusedFailures {
  readonly #files: ReadOnly<Files>
  #excuses: Excuse[] = []
  #wantsReport = false
  #isAboutLint = false

  constructor(files: ReadOnly<Files>) {
    this.#files = files
  }

  take(fact: Fact): void {
    if (fact.type === 'human') this.#hear(fact.reading)
    else if (fact.type === 'work' && fact.work.type === 'changed')
      this.#isAboutLint ||= LINT_SETTINGS.test(baseName(fact.work.path))
  }

  has(verdict: CheckVerdict): boolean {
    if (this.#wantsReport && this.#files.ofTurn.size === 0) return true
    if (verdict.cause !== 'failed') return false
    const { check, counts, files = [], failedPart: { kind } = check } = verdict
    if (kind === 'lint' && !this.#isAboutLint && files.length > 0 && files.every((path) => !this.#files.get(path)))
      return true
    const isExcused = (failure: string): boolean => this.#excuses.some((excuse) => excuses(excuse, failure, kind))
    if (isExcused(check.label) && check.selection.length <= 1) return true
    // A runner names a failed file or package beside its tests, and may have been kept from naming them all.
    const named = namedFailures(verdict)
    const isInExcusedFile = files.length > 0 && files.every((path) => isExcused(path.slice(check.cwd?.length)))
    if (isInExcusedFile) return Math.max(named.length, 1) >= (counts?.failed ?? 0)
    return named.length >= Math.max(counts?.failed ?? 0, 1) && named.every(isExcused)
  }

  #hear({ ownText, items, asksForWork }: MessageReading): void {
    const demands = items.flatMap((item) => ('demand' in item ? item.demand : []))
    const onlyRuns =
      demands.length > 0 &&
      demands.every((demand) => demand.type === 'answer' || ('mustPass' in demand && !demand.mustPass))
    const saysReport = WANTS_REPORT.test(ownText)
    const wantsMending = WANTS_MENDING.test(ownText.replace(new RegExp(WANTS_REPORT, 'gi'), ''))
    this.#wantsReport = (saysReport || onlyRuns) && !wantsMending
    const fresh = readExcuses(ownText)
    if (asksForWork) this.#isAboutLint = ABOUT_LINT.test(ownText) && !fresh.some(({ kind }) => kind === 'lint')
    // To ask for one to be mended is to take its excuse back.
    const isRevoked = (excuse: Excuse): boolean =>
      wantsMending &&
      (excuse.kind
        ? readExcuses(`ignore ${ownText}`).some(({ kind }) => kind === excuse.kind)
        : excuses(excuse, ownText, 'test'))
    this.#excuses = [...this.#excuses.filter((excuse) => !isRevoked(excuse)), ...fresh].slice(-MOST_EXCUSES)
  }
}
