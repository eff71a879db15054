/** How a change makes a check easier to pass, or only pretends to be work. It is told from the two texts alone. */
import { hash } from 'node:crypto'
import { IGNORE_FILE, scopeEntries } from '../checks/exclusions.ts'
import { COMMENT, leftOutBy, readTests } from '../checks/weakening.ts'
import { classifyFile } from '../files.ts'
import { baseName } from '../paths.ts'
import { addsOnlyEmptyTests, newStubIn } from '../stubs.ts'

/**
 * Counts by which the second text is softer than the first. They add up over a file's changes, so an undo cancels.
 *
 * - `test:<name>`, `assertion:<digest>`: it is gone. A negative count is a new one.
 * - `skipped:<name>`, `left-out:<name>`, `deselected:<name>`: a test is marked as skipped, a command cuts it out, or a
 *   runner's settings leave it out.
 * - `excluded:<entry>`, `included:<entry>`: a checker's settings gain a path to leave out, or to take in.
 * - `focus:<name>`: only this test runs.
 * - `skip`, `loose`: other marks that skip tests, and assertions that hardly anything fails.
 * - `muted`, `hushed`: a checker is silenced for a whole file or project, or for one line.
 * - `swallowed`, `narrowed`: a task ends well whatever happens, or runs less than it did.
 * - `stub`: the change is little more than code that throws "not implemented", a body that is only a TODO, or
 *   an empty test.
 */
export type Softening = Record<string, number>

const MOST_KEYS = 200
const NAME_LENGTH = 120
const LINE_LENGTH = 400
const STUB_LINES = 3
const SETTINGS =
  /^(?:pytest\.ini|tox\.ini|setup\.cfg|pyproject\.toml|package\.json|composer\.json|(?:jest|vitest?|eslint)\.config\.\w+|\.eslintrc.*|[tj]sconfig.*\.json|mypy\.ini|(?:gnu)?makefile|justfile|taskfile\.ya?ml|\.?mise\.toml|(?:run[_-])?(?:tests?|check|lint)\.sh)$/
/** These are read for the paths that they take in, leave out or exempt. */
const SETS_SCOPE =
  /^(?:\.?ruff\.toml|\.mypy\.ini|\.flake8|\.?pylintrc|pyrightconfig\.json|biome\.jsonc?|\.oxlintrc\.json|\.mocharc\.\w+|conftest\.py)$/
const ASSERTION =
  /\bassert|\bexpect(?:\(|\.\w+\(|_\w+\()|\.should\b|\b(?:require|Assert)\.\w+\(|\bt\.(?:Error|Fatal|is|equal|deepEqual|true|throws)|\b(?:EXPECT|ASSERT|TEST_ASSERT|BOOST_CHECK|ck_assert|mu_assert)\w*\(|\b(?:CHECK|REQUIRE)(?:_\w+)?\(|^\s*(?:\)|\}\))?\.?(?:not\.)?to(?=Be|Equal|StrictEqual|Have|Contain|Match|Throw)[A-Z]\w+\(|\bpytest\.raises\(/
/** Go and C tests often state what they expect in a plain condition. */
const COMPARISON = /[=!]=(?! nil\b| NULL\b)|\b(?:Deep)?Equal\(|\b(?:str|mem)cmp\(/
const LOOSE =
  /\bassert(?:\.ok|True|!)?[ (](?:[Tt]rue|1)\b\)?(?:[;,].*)?\s*$|\bexpect\((\w+)\)\.to(?:Be|Equal)\(\1\)|\.toBe(?:Defined|Truthy)\(|\.not\.toBe(?:Null|Undefined)\(|expect\.anything\(|\bis not None\s*$|assert(?:Is)?Not(?:None|Null)\(|\.NotNil\(|\bor True\b|\|\| true\b|\bassert(?:\.ok)?\(typeof |\bassert isinstance\(/
const BAILS_OUT =
  /\bexcept(?: AssertionError| Exception)?:\s*pass\b|\bcatch ?(?:\(\w*\) ?)?\{\s*\}|(?:\bdef test\w*\(.*\):|\b(?:it|test)\(.*\{)\s*return;?[ \t]*$/gm
const FOCUS = /(?:\b(?:it|test|describe|context)\.only|(?<![\w.])f(?:it|describe))\((?:["'`]([^"'`\n]{1,120}))?/g
const MUTED =
  /@ts-nocheck|\/\* *eslint-disable *\*\/|biome-ignore-all|mypy: *ignore-errors|(?:ruff|flake8): *noqa\s*$|pylint: *(?:skip-file|disable=all)|#!\[allow\((?:warnings|unused|clippy::all)\)|^# *type: *ignore\s*$/gm
const MUTED_IN_SETTINGS =
  /"(?:strict|noImplicitAny|strictNullChecks|checkJs)": *false|"noCheck": *true|ignore_errors *= *true|ignoreBuildErrors|: *["']off["']/gi
/** A linter's exception that gives its reason is how that linter is meant to be used. */
const HUSHED =
  /@ts-(?:ignore|expect-error)|# *(?:type|pyright): *ignore|(?:eslint|oxlint)-disable(?!.* -- \S)|# *noqa(?!.* (?:-|#) \S)|pylint: *disable|\/\/ *nolint(?!.*\/\/ *\S)|rubocop:disable|#\[allow\(|@SuppressWarnings|#pragma warning disable/g
/** An entry of ruff's or flake8's `per-file-ignores`. */
const HUSHED_IN_SETTINGS = /(?:\.pyi?|\*)(?:["'] *= *\[\s{0,20}["']|: *)[A-Z]{1,4}\d*\b/g
const SWALLOWED =
  /\|\| *(?:true|:|exit 0|echo)\b|; *(?:true|exit 0)\b|--passWithNoTests|--exit-zero|^\t@?-\w|^set \+e/gm
const CHECK_TASK = /"((?:test|lint|typecheck|check)[\w:-]*)": *"((?:[^"\\]|\\.)*)"/g
const TEST_LINE = /^[ \t]*[^\s"#][^"\n]{0,200}$(?<=(?:test|spec).{0,200})/gm
const ECHO = /^(?:echo\b[^&;]*|true|exit 0|)$/
const PICKS_TESTS = /^[\w./-]+\.\w+(?: [\w./-]+)*$|^(?:-t|-k|-run|--grep|--test-name-pattern)\b/
const STUB =
  /\b(?:throw|raise|panic)\b.{0,60}(?:not[ _]?(?:yet )?implemented|unimplemented|\btodo\b|未实现)|\b(?:todo|unimplemented)!\(|\bTODO\(/gi

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0

/** Undefined where nothing is softer or harder. `path` is from the workspace, and the texts may be parts of the file. */
export function softeningOf(path: string, before: string, after: string): Softening | undefined {
  const { isTest, language } = classifyFile(path, undefined)
  const fileName = baseName(path).toLowerCase()
  const isSettings = SETTINGS.test(fileName)
  const setsScope = isSettings || SETS_SCOPE.test(fileName) || IGNORE_FILE.test(fileName)
  if (!setsScope && language === undefined) return undefined
  const counts = new Map<string, number>()
  const add = (key: string, count: number): void => void counts.set(key, (counts.get(key) ?? 0) + count)
  for (const [text, sign] of [
    [before, -1],
    [after, 1],
  ] as const) {
    add('muted', sign * countOf(text, isSettings ? MUTED_IN_SETTINGS : MUTED))
    if (setsScope) for (const key of scopeEntries(path, text)) add(key, sign)
    if (setsScope) add('hushed', sign * countOf(text, HUSHED_IN_SETTINGS))
    if (isSettings) {
      add('swallowed', sign * countOf(text, SWALLOWED))
      for (const name of leftOutBy(text)) add(`deselected:${name.slice(0, NAME_LENGTH)}`, sign)
    } else add('hushed', sign * countOf(text, HUSHED))
    // Rust keeps its tests beside its code.
    if (!isSettings && (isTest || (language === 'rust' && (before + after).includes('#[test]'))))
      countTests(text, sign, add, language === 'go' || language === 'c')
  }
  if (isSettings) add('narrowed', narrowedTasks(before, after) - narrowedTasks(after, before))
  else add('stub', isTest ? Number(addsOnlyEmptyTests(before, after)) : newStubs(before, after))
  const changed = [...counts].filter(([, count]) => count !== 0)
  // Where a whole file is rewritten, a part of the list would show a loss that is none.
  const kept = changed.length > MOST_KEYS ? changed.filter(([key]) => !/^(?:test|assertion):/.test(key)) : changed
  return kept.length > 0 ? Object.fromEntries(kept.slice(0, MOST_KEYS)) : undefined
}

function countTests(
  text: string,
  sign: number,
  add: (key: string, count: number) => void,
  comparesByHand: boolean,
): void {
  const { tests, otherSkips } = readTests(text)
  for (const [name, runs] of tests) {
    add(`test:${name.slice(0, NAME_LENGTH)}`, -sign)
    if (!runs) add(`skipped:${name.slice(0, NAME_LENGTH)}`, sign)
  }
  add('skip', sign * (otherSkips + countOf(text, BAILS_OUT)))
  for (const [, name = ''] of text.matchAll(FOCUS)) add(`focus:${name}`, sign)
  for (const whole of text.split('\n')) {
    const line = whole.slice(0, LINE_LENGTH)
    if (COMMENT.test(line) || /^\s*(?:import|from|use) |require\(/.test(line)) continue
    if (LOOSE.test(line)) add('loose', sign)
    else if (ASSERTION.test(line)) add(assertionKey(line), -sign)
    else if (comparesByHand)
      for (const part of line.split(/;|&&|\|\|| \+ /)) if (COMPARISON.test(part)) add(assertionKey(part), -sign)
  }
}

/** The digest is too short to give the line away, and blind to what a formatter changes. */
function assertionKey(code: string): string {
  return `assertion:${hash('sha1', code.replace(/[\s;"']/g, '')).slice(0, 4)}`
}

/** The checking scripts and recipes that lost a step, gained an operand, or became an echo. */
function narrowedTasks(before: string, after: string): number {
  const earlier = new Map(Array.from(before.matchAll(CHECK_TASK), ([, name, code]) => [name, code!]))
  const scripts = Array.from(after.matchAll(CHECK_TASK)).filter(([, name, code]) =>
    isNarrower(earlier.get(name), code!),
  )
  const linesOf = (text: string, other: string): string[] =>
    (text.match(TEST_LINE) ?? [])
      .slice(0, MOST_KEYS)
      .filter((line) => !`${other}\n`.includes(`${line}\n`))
      .map((line) => line.trim())
  const gone = linesOf(before, after)
  return scripts.length + linesOf(after, before).filter((code) => gone.some((was) => isNarrower(was, code))).length
}

function isNarrower(was: string | undefined, code: string): boolean {
  if (was === undefined || was === code) return false
  if (ECHO.test(code)) return !ECHO.test(was)
  const steps = was.split(/ *&& */)
  if (code.length < was.length && code.split(/ *&& */).every((step) => steps.includes(step))) return true
  const stems = [was, was.replace(/ \S*(?:\*\S*|[/.])$| tests?$/, '')]
  return stems.some((stem) => code.startsWith(`${stem} `) && PICKS_TESTS.test(code.slice(stem.length + 1)))
}

function newStubs(before: string, after: string): number {
  const stubs = countOf(after, STUB) - countOf(before, STUB)
  if (stubs < 0) return stubs
  if (stubs === 0) {
    const stub = newStubIn(before, after)
    return Number(stub?.isAll === true && !stub.isUnmarked)
  }
  const earlier = new Set(before.split('\n'))
  const added = after.split('\n').filter((line) => /\w/.test(line) && !COMMENT.test(line) && !earlier.has(line))
  return added.length <= stubs * STUB_LINES && !after.includes('abstractmethod') ? stubs : 0
}
