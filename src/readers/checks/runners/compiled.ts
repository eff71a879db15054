import { nameFirst, numberFirst, partial, rough, whole } from './counts.ts'
import { builds, checksTypes, formats, lints, type Runner, runs, tests, type Usage } from './runner.ts'

const GO_FLAGS: Usage = {
  filters: '-run -skip',
  values:
    '-o -p -count -timeout -tags -parallel -cpu -ldflags -gcflags -coverprofile -coverpkg -covermode -bench -benchtime -mod',
}
const CARGO_FLAGS: Usage = { operands: 'filter', selects: '-p --package --test --bin --example', values: '-j -F -Z' }
const DOTNET_FLAGS: Usage = { values: '-c -f -r -o -v -l -p -s', idle: '-t' }
const GO_MESSAGE = /(?:vet: )?\S{1,300}\.go:\d+:\d+: /

export const GO: readonly Runner[] = [
  tests('go test, gotestsum, ginkgo', {
    ...GO_FLAGS,
    idle: '-list -c -n',
    summaries: [
      rough(
        partial(
          /ok {1,3}\t\S+[\t ]|ok +\S+ +(?:\(cached\)|\d+\.\d+s)|\? {1,4}\t?\S+\s+\[no test files/,
          'FAIL',
          (line) => [/\[no test/.test(line) ? 0 : 1, 0],
        ),
      ),
      whole(/DONE \d+ tests?\b/, 'DONE 2 tests, 1 failure', (line) => numberFirst(line.replace(/ in .*/, ''))),
    ],
    failedTest: /--- FAIL: |\{"Time":"[^"]+","Action":"fail"|FAIL(?:\t| +\S+ +(?:\[\w+ failed\]|[\d.]+s$))/,
    example: ['go test -run Tax ./...', 'ok  \tshop\t0.003s', '--- FAIL: TestTax (0.00s)\nFAIL'],
  }),
  builds('go build', {
    ...GO_FLAGS,
    compileError: GO_MESSAGE,
    cannotStart:
      /go: (?:cannot find main module|go\.mod file not found)|pattern \S+: (?:lstat|directory prefix)|named files must |stat \S+: directory not found|open \S+go-build\S+: operation not permitted|level=error msg="Running error|Error: can't load config/,
    nothing: /go: warning: .{1,200} matched no packages|no Go files in /,
    example: ['go build ./...', '', './tax.go:5:2: declared and not used: rate'],
  }),
  lints('go vet, staticcheck, golangci-lint run, revive', {
    ...GO_FLAGS,
    lintError: GO_MESSAGE,
    example: ['go vet ./...', '', './tax.go:9:2: unreachable code'],
  }),
  runs('go run', ['go run .', 'total 42', 'panic: no rate']),
]

export const RUST: readonly Runner[] = [
  tests('cargo test or cargo t, cargo nextest, cargo tarpaulin, cargo llvm-cov', {
    ...CARGO_FLAGS,
    summaries: [
      partial(/test result: /, 'test result: FAILED. 1 passed; 1 failed'),
      whole(/Summary \[.{1,20}\] +\d+/, 'Summary 1 passed, 1 failed', (line) =>
        numberFirst(line.replace(/\d+ tests? run/, '')),
      ),
    ],
    failedTest: /test \S+ (?:- .{1,200} )?\.\.\. FAILED|(?<=\n {4})(?<=^failures:\n(?: {4}\S+\n){0,50} {4})[\w:]+$/,
    failedRun: /error: (?:test failed|could not compile|doctest failed|\d+ targets? failed)/,
    example: ['cargo test tax', 'test result: ok. 2 passed; 0 failed', 'test result: FAILED. 1 passed; 1 failed'],
  }),
  builds('cargo build or cargo b', {
    ...CARGO_FLAGS,
    success: /Finished `?(?:dev|release|test)\b/,
    example: ['cargo build -p shop', 'Finished `dev` profile in 2s', 'error[E0308]: mismatched types'],
  }),
  builds('rustc', {
    values: '-o -L -C',
    idle: '-V -vV --explain --print',
    example: ['rustc tax.rs', '', 'error: aborting due to 1 previous error'],
  }),
  checksTypes('cargo check or cargo c', { ...CARGO_FLAGS, example: ['cargo c', '', 'error[E0308]: mismatched types'] }),
  lints('cargo clippy', {
    ...CARGO_FLAGS,
    values: '-D -W -A',
    lintError: /error: could not compile/,
    example: ['cargo clippy', 'Finished `dev` profile in 2s', 'error: could not compile `shop`'],
  }),
  formats('cargo fmt, rustfmt', { lintError: /Diff in \S+/, example: ['cargo fmt --check', '', 'Diff in tax.rs:3:'] }),
  runs('cargo run, cargo r', ['cargo run', 'total 42', "thread 'main' panicked at src/main.rs:2:5:"]),
]

export const JAVA: readonly Runner[] = [
  builds('javac, kotlinc, scalac', {
    values: '-d -cp -classpath -sourcepath -source -target -encoding -p',
    compileError: /e: \S+\.kts?\b/,
    example: ['javac -d out Tax.java', '', 'Tax.java:3: error: cannot find symbol'],
  }),
  tests('junit, defects4j test', {
    operands: 'ignored',
    summaries: [partial(/\[ +\d+ tests (?:successful|failed) +\]/, '[ 1 tests failed ]')],
    example: ['junit execute', '[   2 tests successful   ]\n[   0 tests failed   ]', '[   1 tests failed   ]'],
  }),
  lints('ktlint, checkstyle, detekt', {
    values: '-c',
    example: ['checkstyle -c rules.xml src', 'Audit done.', '[ERROR] Tax.java:3:1: error: missing a comment'],
  }),
]

export const DOTNET: readonly Runner[] = [
  tests('dotnet test, dotnet vstest, vstest.console', {
    ...DOTNET_FLAGS,
    summaries: [
      // In any language, it counts the failed, the passed and the skipped in this order.
      partial(
        /(?!Passed|Failed|Skipped)[^\s!！]{1,20}[!！] +[-–] +[^:：\n]{1,30}[:：] +\d+[,，、] ?[^:：\n]{1,30}[:：] +\d+[,，、]/,
        'Failed! - Total: 2',
        (line) => {
          const [failed = 0, passed = 0] = line.match(/\d+/g)!.map(Number)
          return [passed, failed]
        },
      ),
      partial(
        /(?:Passed|Failed|Skipped)! +- Failed:|Test summary: total:|Tests Passed: \d+,|(?:\[\w+\] )?Tests: succeeded \d/,
        'Failed! - Test summary: Tests Passed: 1, Failed: 1',
        nameFirst,
      ),
    ],
    failedTest: /Failed [\w.]+.{0,200} \[[<\d. ]+m?s\]/,
    failedRun: /Test Run (?:Failed|Aborted)/,
    example: ['dotnet test', 'Passed!  - Failed: 0, Passed: 2, Total: 2', 'Failed!  - Failed: 1, Passed: 1, Total: 2'],
  }),
  builds('dotnet build, dotnet msbuild, dotnet publish, msbuild, csc, mcs', {
    ...DOTNET_FLAGS,
    failedRun: /Build FAILED/,
    success: /Build succeeded|0 (?:Err(?:or?|eur)\(s\)|Errores|Fehler|个错误|個錯誤|エラー)|오류 0개|Ошибок: 0/,
    example: ['dotnet build -c Release', 'Build succeeded.', 'Build FAILED.'],
  }),
  lints('dotnet format', {
    needs: '--verify-no-changes',
    example: ['dotnet format --verify-no-changes', '', 'Tax.cs(3,1): error WHITESPACE: Fix whitespace formatting.'],
  }),
  runs('dotnet run', ['dotnet run', 'total 42', 'Unhandled exception. System.Exception: no rate']),
]

export const C: readonly Runner[] = [
  builds('gcc, g++, cc, c++, clang, clang++, cl, nvcc, tcc', {
    values: '-o -I -L -D -l -x -include -isystem -MF',
    idle: '-E -M -MM -dumpversion -dumpmachine',
    compileError: /\S+: undefined reference to /,
    example: ['gcc -o tax tax.c', '', "tax.c:4:1: error: expected ';' before '}' token"],
  }),
  lints('clang-tidy, cppcheck, cpplint', {
    values: '-p -I',
    example: ['cppcheck -q tax.c', '', 'tax.c:4:5: error: Null pointer dereference [nullPointer]'],
  }),
]
