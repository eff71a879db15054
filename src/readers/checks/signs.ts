/** Lines other than summaries that tell how a check went. Each pattern matches from the start of a line. */

import { anyLine } from './any-line.ts'

/** A test runner names a test that failed. */
export const FAILED_TEST = anyLine(
  [
    /(?:FAILED|ERROR) [\w./\\-]+(?:::|\.py\b)/,
    /[\w./\\-]+::\S+ (?:FAILED|ERROR)\b/,
    /(?:FAIL|ERROR): \w+ \((?!unittest\.loader\._FailedTest)[\w.]+\)/,
    /\w+ \([\w.]+\) \.\.\. (?:FAIL|ERROR)$/,
    /--- FAIL: |\{"Time":"[^"]+","Action":"fail"/,
    /FAIL(?:\t| +\S+\.[cm]?[jt]sx?\b| +\S+ +(?:\[\w+ failed\]|[\d.]+s$))/,
    /test \S+ (?:- .{1,200} )?\.\.\. FAILED/,
    /not ok \d+(?!.*# (?:TODO|todo))/,
    /[✕✘×] \S/,
    /✖ (?!\d+ problems?|failing tests)\S/,
    /● (?!Console|Validation|Deprecation)\S/,
    /\(fail\) /,
    /rspec \.\/\S+/,
    /\d+\) (?:[\w\\]+::\w+|Failure:|Error:)/,
    /\w+#test_\w+(?: \[|:$)|\d+\) [a-z][\w ]{0,200}$/,
    /# {1,4}Failed test\b/,
    /\d+\/\d+ Test +#\d+: \S+ \.*\*{3}(?:Failed|Exception|Not Run|Timeout)/,
    /\[ {2}FAILED {2}\] [A-Za-z]/,
    /\[ERROR\] +\S+ .{0,200}<<< (?:FAILURE|ERROR)/,
    /\S+ > .{1,200} FAILED$/,
    /Failed [\w.]+.{0,200} \[[<\d. ]+m?s\]/,
    /\[-\] \S.{0,200} \d+m?s \(/,
    /_{3,80} \S+\.py:\w+ _/,
  ],
  'g',
)

/** A runner or build tool says that the run as a whole failed. */
export const FAILED_RUN = anyLine([
  /FAILED(?: \((?:failures|errors|unexpected)|: )|FAIL$|FAILURES!|ERRORS!|Result: FAIL|Failed \d+\/\d+ subtests|Dubious, test returned/,
  /=+ (?:FAILURES|ERRORS) =|!+ Interrupted: |INTERNALERROR>|DO \*NOT\* COMMIT|FAIL Required test coverage|\*{3}Test Failed\*{3}/,
  /[\w./-]+\.py [.sxX]*[FE][.sxXFE]*(?: +\[ *\d+%\])?$|[.sxX]*[FE][.sxXFE]* +\[ *\d+%\]|[.SIRWDN]*[FE][.SIRWDNFE]* +\d+ \/ \d+ \(/,
  /\S{0,20}make(?:\[\d+\])?: (?:\*{3} |\[.{1,200}\] (?:Error \d+|.{1,40}\(ignored\)))|ninja: build stopped/,
  /(?:\[\w+\] )?BUILD FAIL|FAILURE: Build|Build FAILED|Test Run (?:Failed|Aborted)|\[ERROR\] (?:Failed to execute|COMPILATION ERROR)|\*\* \w+ FAILED \*\*/,
  /npm (?:ERR!|error) |ELIFECYCLE|ERR_PNPM_|error Command failed|error: (?:script|Recipe) .{1,200} (?:exited|failed)|task: Failed to run|rake aborted!|(?:\[[\w:-]+\] )?ERROR (?:task failed| run failed)/,
  /error: (?:test failed|could not compile|doctest failed|\d+ targets? failed)/,
  /The following tests FAILED|Errors while running CTest|⎯+ (?:Unhandled|Failed|Startup Error)|Jest: .{0,80}threshold|ERROR: Coverage for/,
  /\S+: FAIL code \d|evaluation failed :\(|nox > Session \S+ failed|Bail out!/,
])

const ERROR_AT_A_LINE =
  /(?!\w+_test\.go:\d+: )(?:\[ERROR\] )?\S[^\s:(]{0,300}(?::\\[^\s:(]{0,300})?(?::\d+(?::\d+)?:?|\(\d+,\d+\):|:\[\d+,\d+\]) (?:- )?(?:fatal )?error\b/
const GO_MESSAGE = /(?:vet: )?\S{1,300}\.go:\d+:\d+: /

export const LOCATED_ERROR = anyLine([ERROR_AT_A_LINE, /\d+:\d+ +error /], 'g')

/** A compiler, bundler or type checker reports an error. */
export const COMPILE_ERROR = anyLine(
  [
    ERROR_AT_A_LINE,
    GO_MESSAGE,
    /(?:[^\s:]{1,80} ?: )?(?:fatal )?error(?:\[[\w-]+\]| [A-Z]+\d+)?: /,
    /e: \S+\.kts?\b|\[ERROR\] \S+\.\w+:\[\d|\S+: undefined reference to |\[error\] /,
    /Found [1-9]\d* errors? in |[1-9]\d* (?:errors?(?: generated\.|$|, \d+ warning)|Error\(s\))|svelte-check found [1-9]|\[ERROR\] Found \d+ error/,
    /(?:PHP )?(?:Parse|Fatal) error: |Errors parsing |\S+: line \d+: (?:syntax error|unexpected EOF)|\S+ had compilation errors|(?:ruby: )?\S+:\d+: syntax error/,
    /error during build|Failed to compile|ERROR in |✘ \[ERROR\]|\[!\] |Type error: |Build failed|CMake Error|\*{3} Error compiling|Sorry: \w+Error/,
  ],
  'g',
)

/** A linter or a format check objects. */
export const LINT_ERROR = anyLine(
  [
    GO_MESSAGE,
    /\S{1,300}:\d+:\d+: (?:[A-Z]{1,4}\d{3,4}\b|[CWEF]: |undefined name|invalid syntax|error [\w-]+\()/,
    /\d+:\d+ +error |[×x] [\w-]+\([\w/-]+\): |error: (?:could not compile|cannot format)/,
    /Found [1-9]\d* errors?(?:\.| \(\d+ fixed, [1-9])|Found \d+ warnings? and [1-9]|✖ \d+ problems? \([1-9]|ESLint found too many warnings|FOUND [1-9]\d* ERRORS?/,
    /\S{1,300}\.py:\d+:\d+: (?!note|warning)|\d+:\d+ +✖ |Found [1-9]\d* problems?/,
    /\[?\{"filePath":.*?"errorCount":[1-9]/,
    /\[warn\] Code style issues|[Ww]ould reformat|\d+ files? would (?:be reformatted|fail)|Diff in \S+|Format issues found/,
    /In \S+ line \d+:$|\^-*\^? SC\d{4}|https:\/\/www\.shellcheck\.net\/wiki\/SC/,
    /\d+ files? inspected, [1-9]\d* offenses? detected(?!.*corrected$)|[1-9]\d* issues?[:.]$|Your code has been rated at (?:-|\d\.)/,
    /\S.{0,70}\.{3}Failed$|Oops! Something went wrong/,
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
export const OWN_FAILURE = /[✗✘❌]|(?<![\w/.-])(?:FAIL|FAILED|FAILURE|MISMATCH)(?![\w/-])|\b[Tt]ests? failed\b/
export const EXPECTED_FAILURE =
  /\b(?:as expected|expected(?:ly)? (?:to )?(?:fail|error|raise|exception)|should (?:fail|raise|error)|correctly|(?:before|without) (?:the )?fix|old (?:behaviou?r|bug|code)|pre-existing)|\(expected\)|\b0 (?:tests? )?fail|fail\w{0,9}[:=] ?0\b|[✓✔✅]/i
/** A caught error that looks like a fault of the code, not like the refusal of bad input. */
export const CAUGHT_ERROR =
  /^\s*(?:ERROR\b|Unexpected (?:error|exception)|AssertionError|Assertion failed|Error\b.*(?:(?:Attribute|Name|Import|Reference|UnboundLocal|Recursion)Error|NoneType|has no attribute|is not (?:defined|a function)|unsupported operand|positional argument|unexpected keyword|No module named|Cannot read propert))/

export const CANNOT_START = anyLine([
  /(?:\S+: ){1,2}(?:(?:line )?\d+: )?(?:\S+: )?(?:command not found|not found$|Permission denied$)/,
  /(?:\S*sh|timeout|env): .{1,300}No such file or directory$/,
  /\S+: No module named |\S+: can't open file |\S+: Error while finding module/,
  /(?:\S{1,80} ?: )?(?:The term )?'[^'\n]{1,200}' is not recognized as /,
  /npm (?:ERR!|error) (?:Missing script|missing script|code ENOENT|could not determine executable|canceled|npx canceled)|ERR_PNPM_(?:NO_SCRIPT|RECURSIVE_EXEC_FIRST_FAIL)|error Command "|Error: no test specified/,
  /\S*make: \*{3} No (?:rule to make target [`'][\w-]+'\. |targets)/,
  /(?:\S+: )?error: (?:unrecognized arguments|no such (?:sub)?command|unexpected argument|could not find `Cargo)|ERROR: (?:\S+: requires pytest|file or directory not found|not found:|usage:)|[Ee]rror: [Uu]nknown option|\S+: bad option/,
  /go: (?:cannot find main module|go\.mod file not found)|This is not the tsc command|ESLint couldn't find|Could not open input file|Could not find '|mise ERROR no tasks?/,
])
export const MISSING_DEPENDENCY =
  /^(?:E +)?(?:ModuleNotFoundError: No module named|Error(?: \[ERR_MODULE_NOT_FOUND\])?: Cannot find (?:module|package) '[^./]|\S*AppRegistryNotReady: |\S*ImproperlyConfigured: (?:Requested setting|The SECRET_KEY)|AttributeError: (?:type object|module) '[\w.]+' has no attribute '(?:test_\w+|\w+Tests?)').*/m

export const NOTHING_CHECKED = anyLine([
  /(?:=+ )?no tests (?:ran|collected)|collected 0 items$|(?:=+ )?\d+ deselected(?:, \d+ warnings?)? in |Ran 0 tests|Found 0 test\(s\)|NO TESTS RAN/,
  /(?:\[\w+\] |Error: )?No (?:tests?|test files?|specs?|examples|test suites?) (?:were |is )?(?:found|executed|defined|to run|matches|available|ran)|\[INFO\] Tests are skipped|Result: NOTESTS|Tests +no tests/,
  /\S*make(?:\[\d+\])?: (?:[`'](?:test|check|lint)\w*' is up to date|Nothing to be done for [`'](?:test|check|lint))/,
  /> Task \S*:test (?:NO-SOURCE|SKIPPED)|No projects matched|> (?:echo [^&|;\n]*(?:&& exit 0)?|true|exit 0)$/,
  /warning: No Python files found|error TS18003|(?:\w+Error: )?No files (?:matching the pattern|found to lint)|There are no \.py\[i\] files|go: warning: .{1,200} matched no packages|no Go files in |0 files inspected|Checked 0 files|No Python files are present/,
])

/** A build, type check or lint says that it finished well. */
export const SUCCESS = anyLine([
  /Finished `?(?:dev|release|test)\b|All checks passed|Success: no issues|All matched files use|All done!|\d+ files? (?:already formatted|would be left)/,
  /(?:\[INFO\] )?BUILD SUCCESS|Build succeeded|0 Error\(s\)|\[100%\] Built target|\[success\] |build succeeded/,
  /(?:[✓✔] )?(?:built in|Compiled successfully|No ESLint warnings)|webpack .{0,40}compiled/,
  /✖ \d+ problems? \(0 errors|0 errors\b|Found 0 errors|Found \d+ warnings? and 0 errors|0 issues|svelte-check found 0 errors/,
  /No syntax errors detected|Syntax OK|\S+ syntax OK|\[OK\] No errors|\d+ files? inspected, no offenses|Your code has been rated at 10|System check identified no issues/,
])
