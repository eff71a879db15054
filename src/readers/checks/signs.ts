/** Lines other than summaries that tell how a check went: the runners' own, and here the forms that several share. */

import { OUTPUTS } from './runners/index.ts'
import type { Signs } from './runners/runner.ts'

/** One pattern that matches where any of `patterns` matches at the start of a line, after its indent. */
export function anyLine(patterns: readonly RegExp[], flags = ''): RegExp {
  const alternatives = patterns.map((pattern) => pattern.source).join('|')
  return new RegExp(`^[ \\t]{0,40}(?![ \\t])(?:${alternatives}).*`, `m${flags}`)
}

const ofRunners = (kind: keyof Signs): RegExp[] => OUTPUTS.flatMap((output) => output[kind] ?? [])

/** A test runner names a test that failed. */
export const FAILED_TEST = anyLine(
  [
    ...ofRunners('failedTest'),
    /not ok \d+(?!.*# (?:TODO|todo))|[✕✘×] \S|\d+\) (?:[\w\\]+::\w+|Failure:|Error:|[a-z][\w ]{0,200}$)/,
  ],
  'g',
)

/** A runner or build tool says that the run as a whole failed. */
export const FAILED_RUN = anyLine([
  ...ofRunners('failedRun'),
  /FAILED: (?!0\b)|FAIL$|(?:\[\w+\] )?BUILD FAIL|Bail out!/,
  /error: (?:script|Recipe) .{1,200} (?:exited|failed)|(?:\[[\w:-]+\] )?ERROR (?:task failed| run failed)/,
])

const ERROR_AT_A_LINE =
  /(?!\w+_test\.go:\d+: )(?:\[ERROR\] )?\S[^\s:(]{0,300}(?::\\[^\s:(]{0,300})?(?::\d+(?::\d+)?:?|\(\d+,\d+\):|:\[\d+,\d+\]) (?:- )?(?:fatal )?error\b/

export const LOCATED_ERROR = anyLine([ERROR_AT_A_LINE, /\d+:\d+ +error /], 'g')

/** A compiler, bundler or type checker reports an error. */
export const COMPILE_ERROR = anyLine(
  [
    ...ofRunners('compileError'),
    ERROR_AT_A_LINE,
    /(?:[^\s:]{1,80} ?: )?(?:fatal )?error(?:\[[\w-]+\]| [A-Z]+\d+)?: /,
    /Found [1-9]\d* errors? in |[1-9]\d* (?:errors?(?: generated\.|$|, \d+ warning)|Error\(s\))|Build failed/,
  ],
  'g',
)

/** A linter or a format check objects. */
export const LINT_ERROR = anyLine(
  [
    ...ofRunners('lintError'),
    /\S{1,300}:\d+:\d+: (?:[A-Z]{1,4}\d{3,4}\b|[CWEF]: |undefined name|invalid syntax|error [\w-]+\()/,
    /Found [1-9]\d* errors?(?:\.| \(\d+ fixed, [1-9])|Found [1-9]\d* problems?|[1-9]\d* issues?[:.]$/,
  ],
  'g',
)

/** The program died of something that it did not catch. */
export const CRASH = anyLine([
  /Traceback \(most recent call last\)/,
  /File "[^"\n]{1,300}", line \d+/,
  /(?:Syntax|Indentation|Tab)Error: |E {3}[\w.]*Error\b|ImportError while |\+ expected - actual|code: 'ERR_ASSERTION'/,
  /Node\.js v\d+\.\d+|at .{1,300}\(node:internal\/modules\//,
  /panic: |fatal error: |goroutine \d+ \[running\]|exit status [1-9]/,
  /thread '.{1,200}' (?:\(\d+\) )?panicked at/,
  /Exception in thread "|Unhandled [Ee]xception/,
  /\S+:\d+:in [`'].{1,400}\(\w[\w:]*(?:Error|Exception)\)$/,
  /(?:PHP )?(?:Fatal|Parse) error: /,
  /(?:\S+: line \d+: +\d+ )?(?:Segmentation fault|Aborted|Bus error|Killed)(?: {2}| \(core|$)/,
  /\S.{0,300}Assertion .{1,300} failed\.|==\d+==ERROR: |BEGIN failed--/,
  /Execution of \S+ aborted due to|error: compilation failed|\S+:\d+: syntax error|\S+: (?:line )?\d+: (?:[Ss]yntax error|\S+: (?:unbound variable|parameter not set))/,
])

/** node:test and Mocha report failed tests after their summary, so a `tail` shows only how the last report ends. */
export const END_OF_FAILED_TEST = anyLine([
  /at .{1,300}\(node:internal\/test_runner\/|at Context\.<anonymous> \(|code: 'ERR_ASSERTION'|\+ expected - actual/,
  /operator: '(?:==|!=|ok|fail|throws|rejects|\w*(?:[Ee]qual|[Mm]atch))'/,
])

/** The end of a stack trace or of a long error, or a message that may have been fatal. Only an exit status can tell. */
export const TRACE_OF_ERROR = anyLine([
  /at [\w.$/<>]+\([\w. ]+(?::\d+)?\)$|at .{1,300} in \S+:line \d+$|\.{3} \d+ more$|from \S+:\d+:in |thrown in \S+ on line |note: .{0,60}RUST_BACKTRACE/,
  /~*\^[~^]*$|> \d+ \| |raise [\w.]+\(|\S.{0,300} at \S+\.(?:p[lm]|t) line \d+\.$|go get \S+$/,
  /(?:Type|Property|Argument of type) '.{1,300}' is (?:not assignable|missing)|[1-9]\d* errors? and \d+ warnings? potentially fixable/,
])

/** The line that names an exception. */
export const EXCEPTION = anyLine(
  [/(?:E +)?(?:[a-z_][\w.]*\.)?(?:[A-Z]\w*)?(?:Error|Exception|Exit|NotExist|Configured)(?: \[\w+\])?(?::|$)/],
  'g',
)

/** A cheap test for any line that the three patterns below could match. */
export const TROUBLE = /FAIL|MISMATCH|[✗✘❌]|ests? failed|ERROR|rror\b|Unexpected|Assertion/
/** A script's own word for a case that went wrong. */
export const OWN_FAILURE = /[✗✘❌]|(?<![\w/.-])(?:FAIL|FAILED|FAILURES?|MISMATCH)(?![\w/-]| = \d)|\b[Tt]ests? failed\b/
export const EXPECTED_FAILURE =
  /\b(?:as expected|expected(?:ly)? (?:to )?(?:fail|error|raise|exception)|should (?:fail|raise|error)|correctly|(?:before|without) (?:the )?fix|old (?:behaviou?r|bug|code)|pre-existing)|\(expected\)|\b(?:0|no) (?:tests? )?fail|(?:fail\w{0,9}|失败) ?[:=：] {0,8}0\b|❌ ?0\b|[✓✔✅]/i
/** A caught error that looks like a fault of the code, not like the refusal of bad input. */
export const CAUGHT_ERROR =
  /^\s*(?:ERROR\b|Unexpected (?:error|exception)|AssertionError|Assertion failed|Error\b.*(?:(?:Attribute|Name|Import|Reference|UnboundLocal|Recursion)Error|NoneType|has no attribute|is not (?:defined|a function)|unsupported operand|positional argument|unexpected keyword|No module named|Cannot read propert))/

export const CANNOT_START = anyLine([
  ...ofRunners('cannotStart'),
  /(?:\S+: ){1,2}(?:(?:line )?\d+: )?(?:\S+: )?(?:command not found|not found$|Permission denied$)/,
  /(?:\S*sh|timeout|env): .{1,300}No such file or directory$/,
  /\S+: No module named |\S+: can't open file |\S+: Error while finding module|Could not find '/,
  /(?:\S{1,80} ?: )?(?:The term )?'[^'\n]{1,200}' is not recognized as /,
  /Could not find command |Don't know how to build task |[Ee]rror: unknown (?:command|flag)|flag provided but not defined/,
  /(?:\S+: )?error: (?:unrecognized (?:arguments|subcommand)|no such (?:sub)?command|unexpected argument|could not find `Cargo)|[Ee]rror: [Uu]nknown option|\S+: bad option/,
])
export const MISSING_DEPENDENCY =
  /^(?:E +)?(?:ModuleNotFoundError: No module named|Error(?: \[ERR_MODULE_NOT_FOUND\])?: Cannot find (?:module|package) '[^./]|\S*AppRegistryNotReady: |\S*ImproperlyConfigured: (?:Requested setting|The SECRET_KEY)|AttributeError: (?:type object|module) '[\w.]+' has no attribute '(?:test_\w+|\w+Tests?)').*/m

/** The network, a daemon or the file system was closed to it, which says nothing about the code. */
export const SHUT_OUT =
  /(?:Operation not permitted|Read-only file system|[Nn]o such host|Could not resolve host|Temporary failure in name resolution|getaddrinfo E(?:NOTFOUND|AI_AGAIN)|Cannot connect to the Docker daemon|EADDRINUSE|[Aa]ddress already in use).{0,100}/

/** A line that starts with another language's word for an error. */
const ERROR_WORD =
  '(?:致命)?(?:错误|錯誤)|エラー|오류|[Оо]шибка|[Ff]ehler|[Ee]rreur|[Ee]rrore|[Ee]rro|[Bb]łąd|[Hh]ata|[Ll]ỗi'
export const FOREIGN_ERROR = new RegExp(
  `^[ \\t]{0,40}(?:\\S{1,300}[:：] ?)?(?:(?:Schwerwiegender )?(?:${ERROR_WORD})(?: fatale)?|Schwerwiegend|fatal(?= :)) ?[:：].*`,
  'm',
)

export const NOTHING_CHECKED = anyLine([
  ...ofRunners('nothing'),
  /(?:\[\w+\] |Error: )?No (?:tests?|test files?|specs?|examples|test suites?) (?:were |is )?(?:found|executed|defined|to run|matches|available|ran)/,
  /(?:\w+Error: )?No files (?:matching the pattern|found to lint)|Checked 0 files/,
])

/** A build, type check or lint says that it finished well. */
export const SUCCESS = anyLine([
  ...ofRunners('success'),
  /(?:\[INFO\] )?BUILD SUCCESS|0 errors\b|Found 0 errors|0 issues/,
])
