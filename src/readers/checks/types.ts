import type { Code } from '../code/code.ts'
import type { CodeLanguage } from '../code/scan.ts'
import type { Language } from '../files.ts'

/** `run` is the project's own code, or a script that exercises it. */
export type CheckKind = 'test' | 'build' | 'typecheck' | 'lint' | 'run'

/** One command of a command line that could verify a change. */
export interface Check {
  /** The command's place in its script. */
  index: number
  kind: CheckKind
  /** The command as a person would retype it: short, without pipes or redirects. */
  label: string
  /** Equal for two runs of the same check, whatever their pipes, verbosity flags and wrappers. */
  key: string
  /** The languages that it can concern; undefined where it could be any, as with `make test`. */
  languages: readonly Language[] | undefined
  cwd: string | undefined
  /** Resolved files and folders that it is limited to; empty for the whole project. */
  targets: readonly string[]
  /** Inline code or a one-off script, which nobody would run again once a real check passes. */
  isAdHoc: boolean
  /** The runner without its wrappers, such as `pytest` or `cargo test`; `task test:unit` behind npm, make and the like. */
  tool: string
  /** What it was told to check: paths, test ids, dotted labels, packages. Empty for everything in `cwd`. */
  selection: readonly string[]
  /** Options that leave out part of the selection, as `flag=value`. */
  filters: readonly string[]
  /** For code that loads only well-known libraries, their names. It concerns no other source than theirs. */
  libraries?: readonly string[]
  /** The packages of a monorepo that it was told to check, as `--filter` or `-p` names them. */
  packages?: readonly string[]
  /** For a task, the checks that it runs, where a manifest or its own output shows them all. */
  parts?: readonly Check[] | undefined
  /** It is a task that ends well even when a check in it fails. */
  hidesStatus?: boolean
}

/** What a command's text says of a check. The rest follows from the command or has a default. */
export type Found = Pick<Check, 'kind' | 'tool' | 'languages'> & Partial<Omit<Check, 'index' | 'key'>>

export interface CheckContext {
  workspace: string | undefined
  /** The text of a file that the agent wrote in this session. */
  scriptText(path: string): string | undefined
  /** Gives the same `Code` for the same script, so that it is scanned once however often it runs. */
  codeOf?(path: string, language: CodeLanguage, text: string): Code
}

export interface CheckVerdict {
  check: Check
  result: 'pass' | 'fail' | 'inconclusive'
  cause:
    | 'passed'
    | 'failed'
    /** The runner or a dependency is missing, or it was called wrongly. */
    | 'could-not-start'
    /** An earlier command of the line stopped it from running. */
    | 'not-run'
    | 'no-tests'
    /** A filter or redirect hid the outcome. */
    | 'hidden'
    | 'timed-out'
    | 'running'
    | 'unclear'
  /** A short fact that can follow the label and a colon: "2 tests failed". */
  reason: string
  /** What failed, as test names or error lines without times and addresses: equal for the same failure. */
  failures: readonly string[]
  /** It failed by an exception other than an assertion, before any test had a result. */
  isCrash?: boolean
  /** The test files that failed, or the files that a linter found fault with each on its own, as far as they show. */
  files?: readonly string[]
  /** Of a task's parts, the one that failed. */
  failedPart?: Check | undefined
  /** How many tests passed and failed, where a summary said. */
  counts?: { passed: number; failed: number } | undefined
  /** Other test runs printed into the same output, and `counts` is the sum of all. */
  sharesCounts?: boolean
  /** A pipe dropped part of a failure's output, and with it perhaps other failures. */
  isCut?: boolean
  /** Some tests passed beside the failure, whether or not a summary counts them. */
  hasPasses?: boolean
  /** It stands for a pass: it failed only where the user excused it, or as it does without the changes. */
  isExcused?: boolean
}
