/** Reads from a runner's arguments what it was told to check and what to leave out. */

import { resolvePath } from '../paths.ts'
import { wordSet } from '../text.ts'
import type { Runner } from './runners.ts'
import type { Check } from './types.ts'

export type Scope = Pick<Check, 'targets' | 'selection' | 'filters'>

const IDLE_FLAGS = wordSet(`--version -version --help -help -h -? --collect-only --collectonly --list --listTests
  --list-tests --list-suites --list-groups --showConfig --dry-run --dry --no-run`)
const FILTER_FLAGS = wordSet(`--filter --grep --deselect --ignore --ignore-glob --skip --exclude --tests --shard
  --gtest_filter -Dtest -Dit.test`)
const FILTER_SWITCHES = wordSet(`--lf --last-failed --onlyChanged --onlyFailures --only-failures --changed --lib --doc
  --ignored --rerun-failed --invert -short`)
const VALUE_FLAGS = wordSet(`--config --config-file --configuration --reporter --reporters --test-reporter --format
  --output-format --formatter --timeout --testTimeout --test-timeout --tb --maxfail --durations --rootdir --root --dir
  --settings --parallel --verbosity --workers --maxWorkers --jobs --require --import --loader --env --environment --pool
  --target --features --profile --manifest-path --color --edition --outDir --outfile --out --output --logger --framework
  --module --moduleResolution --jsx --types --ext --max-warnings --select --extend-select --disable --enable --rcfile
  --max-line-length --line-length --python-version --cov --cov-report --junitxml --seed --retries --test-threads --level
  --bootstrap --release --ds --message-format --log-level --import-mode --rule --memory-limit`)
const LOOKS_LIKE_PATH = /[\\/]|^\.{1,2}$|\.(?:py|[cm]?[jt]sx?|rb|php|go|rs|feature)(?:$|:)/
const TEST_ID = /::.*|(?<=\.\w{1,8}):\d+$/
const WILDCARD = /(?:^|[\\/])(?:\.\.\.$|[^\\/*?]*[*?].*)/

export function flagName(argument: string): string {
  const end = argument.indexOf('=')
  return end < 0 ? argument : argument.slice(0, end)
}

/** Whether these arguments make a tool print, list or rewrite instead of checking. */
export function checksNothing(args: readonly string[], runner?: Runner): boolean {
  const flags = args.map(flagName)
  if (runner?.needs) return !flags.some((flag) => runner.needs?.includes(flag))
  return flags.some((flag) => IDLE_FLAGS.has(flag) || runner?.idle?.includes(flag))
}

export function readScope(args: readonly string[], runner: Runner, cwd: string | undefined): Scope {
  const targets: string[] = []
  const selection: string[] = []
  const filters: string[] = []

  function select(operand: string, bare: Runner['operands']): void {
    if (bare === 'ignored' || /^\d*$/.test(operand)) return
    if (bare && !LOOKS_LIKE_PATH.test(operand)) {
      selection.push(operand)
      return
    }
    const id = TEST_ID.exec(operand)?.[0] ?? ''
    const spelled = operand.slice(0, operand.length - id.length).replace(WILDCARD, '') || '.'
    const path = resolvePath(cwd, spelled)
    if (path !== undefined) targets.push(path)
    selection.push((path ?? spelled) + id)
  }

  for (let at = 0; at < args.length; at++) {
    const argument = args[at] ?? ''
    const flag = flagName(argument)
    const value = (): string => (flag === argument ? (args[++at] ?? '') : argument.slice(flag.length + 1))
    if (argument[0] !== '-') select(argument, runner.operands)
    else if (runner.selects?.includes(flag)) selection.push(value())
    else if (FILTER_FLAGS.has(flag) || runner.filters?.includes(flag)) filters.push(`${flag}=${value()}`)
    else if (FILTER_SWITCHES.has(flag)) filters.push(flag)
    else if ((VALUE_FLAGS.has(flag) || runner.values?.includes(flag)) && args[at + 1]?.[0] !== '-') value()
  }
  const isWhole = cwd !== undefined && selection.includes(cwd)
  return { targets: isWhole ? [] : targets, selection: isWhole ? [] : selection.sort(), filters: filters.sort() }
}
