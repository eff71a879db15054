/** Compares what checks cover. */

import type { Language } from '../files.ts'
import { baseName, isWithin, resolvePath } from '../paths.ts'
import { isTask } from './tasks.ts'
import type { Check, CheckKind } from './types.ts'

/** Compilers that look at the named files alone. Others follow imports. */
export const PER_FILE = /^(?:py_compile|compileall|inline .*|luac|\w+ (?:--check|-[cln]))$/
/** Tasks that stand for a project's whole suite, build or lint, where `test:unit` is one part. */
const WHOLE_TASK = /^task (?:tests?|check|verify|ci|all|build|lint|typecheck|test:(?:all|ci|run))$/
/** The kinds of failure that a pass of each kind disproves. */
const SETTLES: Record<CheckKind, readonly CheckKind[]> = {
  test: ['test', 'build', 'run'],
  build: ['build'],
  typecheck: ['typecheck'],
  lint: ['lint'],
  run: [],
}
const MIGRATION = /migrat|alembic|schema|\.sql$/i
/** Their tests and builds cannot pass with a type error. */
const COMPILED = new Set<Language>(['go', 'rust', 'java', 'dotnet', 'c'])
/** Native code is tested through the language that wraps it. */
const WRAPPED: Partial<Record<Language, readonly Language[]>> = {
  c: ['python', 'javascript', 'ruby', 'php', 'go', 'rust'],
  rust: ['python'],
}

/** Whether a pass of `wider` settles a failure of `narrower`. */
export function subsumes(wider: Check, narrower: Check): boolean {
  if (wider.key === narrower.key) return true
  if (wider.parts?.some((part) => subsumes(part, narrower))) return true
  if (narrower.parts?.length && narrower.parts.every((part) => subsumes(wider, part))) return true
  if (
    wider.languages &&
    narrower.languages &&
    !wider.languages.some((language) => narrower.languages?.includes(language))
  )
    return false
  if (wider.kind !== narrower.kind) return settlesOtherKind(wider, narrower)
  if (wider.kind === 'run' || !standsFor(wider, narrower)) return false
  return (
    wider.filters.every(
      (filter) => narrower.filters.includes(filter) || filter === '-short' || spares(filter, wider, narrower),
    ) && selectsAllOf(wider, narrower)
  )
}

/** The filter leaves out a folder or a file, and the narrower check has nothing in it. */
function spares(filter: string, { cwd }: Check, { targets }: Check): boolean {
  const ignored = /^--ignore=([^*?]+)$/.exec(filter)?.[1]
  const path = ignored && resolvePath(cwd, ignored)
  return !!path && targets.length > 0 && !targets.some((target) => isWithin(path, target) || isWithin(target, path))
}

export function isCompiled({ languages }: Check): boolean {
  return languages?.every((language) => COMPILED.has(language)) ?? false
}

/** Given files, tsc ignores tsconfig.json, and objects to what only its settings allow. */
export function ignoresSettings({ tool, selection }: Check): boolean {
  return tool === 'tsc' && selection.some((item) => /\.tsx?$/.test(item))
}

function settlesOtherKind(wider: Check, narrower: Check): boolean {
  if (narrower.kind === 'run') return wider.kind === 'test' && narrower.isAdHoc
  if (narrower.kind === 'build' && PER_FILE.test(narrower.tool)) return wider.kind === 'test' || wider.kind === 'run'
  const settles =
    SETTLES[wider.kind].includes(narrower.kind) ||
    (narrower.kind === 'typecheck' &&
      (isCompiled(narrower) ? wider.kind !== 'lint' : wider.kind === 'build' && isBuildProject(narrower)))
  return settles && (isInFolderOf(wider, narrower.cwd) || isInFolderOf(narrower, wider.cwd))
}

/** `tsc -p tsconfig.build.json` is the build's own step. */
function isBuildProject({ selection }: Check): boolean {
  return selection.some((item) => item.endsWith('.build.json'))
}

/** One linter's pass says nothing of another's rules, while any runner of the same tests will do. */
function standsFor(wider: Check, narrower: Check): boolean {
  if (wider.tool === narrower.tool) return true
  if (isTask(wider)) return WHOLE_TASK.test(wider.tool) || (!isTask(narrower) && wider.kind !== 'test')
  if (wider.kind === 'lint') return narrower.tool === 'task lint'
  const isBrowser = (check: Check): boolean => /playwright|cypress|e2e/.test(check.tool)
  return isBrowser(wider) === isBrowser(narrower) && (!PER_FILE.test(wider.tool) || PER_FILE.test(narrower.tool))
}

function selectsAllOf(wider: Check, narrower: Check): boolean {
  if (wider.selection.length === 0) {
    return narrower.targets.length > 0
      ? narrower.targets.every((target) => isInFolderOf(wider, target))
      : isInFolderOf(wider, narrower.cwd) || (wider.tool === narrower.tool && wider.tool === 'runtests.py')
  }
  if (narrower.selection.length === 0)
    return (
      wider.kind === 'test' &&
      wider.selection.some((item) => /^tests?$/.test(baseName(item))) &&
      isInFolderOf(narrower, wider.cwd)
    )
  return narrower.selection.every((item) => wider.selection.some((outer) => contains(outer, item)))
}

/** Compares paths, test ids and dotted labels in one spelling, in which a label can sit anywhere in a path. */
function contains(outer: string, inner: string): boolean {
  const dotted = (item: string): string =>
    `.${item
      .replace(/^\^|\$$/g, '')
      .replace(/\.py\b/, '')
      .replace(/[/:#[]+/g, '.')
      .replace(/^\./, '')}.`
  return outer.includes('/') && inner.includes('/')
    ? dotted(inner).startsWith(dotted(outer))
    : dotted(inner).includes(dotted(outer)) || dotted(outer).endsWith(dotted(inner))
}

function isInFolderOf(check: Check, path: string | undefined): boolean {
  return check.cwd === undefined || path === undefined || isWithin(check.cwd, path)
}

/** False only where the check plainly cannot tell anything about the file. */
export function concerns(check: Check, path: string, language: Language | undefined): boolean {
  if (check.targets.includes(path) || isSettingsOf(check, path)) return true
  if (check.tool.startsWith('migration '))
    return check.targets.length > 0 ? check.targets.some((target) => isWithin(target, path)) : MIGRATION.test(path)
  if (language && check.libraries && !check.libraries.some((name) => path.includes(`/${name}/`))) return false
  const isPerFile =
    check.kind === 'lint' ||
    check.kind === 'run' ||
    PER_FILE.test(check.tool) ||
    (check.isAdHoc && check.kind === 'build')
  if (isPerFile && check.targets.length > 0 && !check.targets.some((target) => names(check, target, path))) return false
  if (language === undefined || check.languages === undefined) return true
  const runsCode = check.kind === 'test' || check.kind === 'run' || check.kind === 'build'
  return check.languages.some((own) => own === language || (runsCode && WRAPPED[language]?.includes(own)))
}

/** A tool that is run in a package takes its paths from that package's folder. */
function names({ packages, cwd }: Check, target: string, path: string): boolean {
  if (isWithin(target, path)) return true
  return (
    packages !== undefined &&
    cwd !== undefined &&
    isWithin(cwd, target) &&
    `${path}/`.includes(`${target.slice(cwd.length)}/`)
  )
}

/** A linter loads its own settings, whichever files it is given. */
function isSettingsOf(check: Check, path: string): boolean {
  const owner = /^\.?(\w+?)(?:\.config|rc)\.[cm]?[jt]s$/.exec(baseName(path))?.[1]
  return check.kind === 'lint' && owner === check.tool && isInFolderOf(check, path)
}

/** A program that loads nothing of the project. */
export function checksOnlyItself({ kind, tool, targets }: Check): boolean {
  return kind === 'run' && targets.includes(tool)
}
