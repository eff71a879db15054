/** What is not worth watching once git has said that it does not track it. */
import { statOf } from '../disk/look.ts'
import { wordList, wordSet } from '../readers/text.ts'

const CACHES = wordList(
  `__pycache__ .pytest_cache .mypy_cache .ruff_cache .hypothesis .parcel-cache .turbo .nyc_output`,
)
const DEPENDENCIES = wordList(`node_modules .pnpm-store .venv .tox .nox .gradle .terraform`)
/** Left out even where no rule of the project ignores them. */
export const NEVER_SOURCE = [...CACHES, ...DEPENDENCIES]

const TREES = new Set([
  ...NEVER_SOURCE,
  ...wordSet(`venv vendor bower_components Pods deps .yarn .bundle .dart_tool .cache .next .nuxt .output .svelte-kit
    .angular .vite .build dist build _build out target bin obj coverage htmlcov DerivedData zig-out .zig-cache`),
])
const TREE_NAME = /\.egg-info$|^cmake-build-/
const FILE_NAME = /\.(?:py[co]|o|obj|a|so|class|tsbuildinfo|log|swp)$|(?:^|\/)\.(?:DS_Store|coverage|eslintcache)$/
/** A cache and a virtual environment say what they are, whatever they are called. */
export const TREE_MARKS = ['CACHEDIR.TAG', 'pyvenv.cfg']

export function isTreeName(name: string): boolean {
  return TREES.has(name) || TREE_NAME.test(name)
}

export function isMarkedTree(folder: string): boolean {
  return TREE_MARKS.some((name) => statOf(`${folder}/${name}`))
}

export function isCacheName(name: string): boolean {
  return CACHES.includes(name)
}

/** For an ignored file. */
export function isByProductFile(path: string): boolean {
  return FILE_NAME.test(path)
}
